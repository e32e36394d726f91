"""What refining shapes needs to know of each op: its static forms, and its hooks."""

from dataclasses import dataclass
from functools import cached_property

from ...errors import TableError, unknown
from ...table.model import Op, StaticForm
from . import BaseView

HOOK_PREFIXES = ("refine", "make_static", "fold_shape")


@dataclass(frozen=True)
class Counterpart:
    dynamic: Op
    static: Op
    target: str | None
    attributes: list[str]  # that each size operand becomes; "" if it only gives the result's type


class View(BaseView):
    def _counterpart(self, op: Op, form: StaticForm) -> Counterpart | None:
        """None if the static op has left the table."""
        ops = {each.name: each for each in self.table.ops}
        if form.op.name not in self.numbers.ops:
            raise TableError(op.origin, unknown("op", form.op.key, [o.key for o in ops.values()]))
        if not (static := ops.get(form.op.name)):
            return None
        sizes = form.sizes or [port.name for port in op.operands[len(static.operands) :]]
        kept = sizes if static is op else [attribute.spelled for attribute in static.attributes]
        return Counterpart(op, static, form.target, [n if n in kept else "" for n in sizes])

    @cached_property
    def counterparts(self) -> list[Counterpart]:
        found = (self._counterpart(op, form) for op in self.table.ops for form in op.static_forms)
        return [each for each in found if each]

    @cached_property
    def hooks(self) -> dict[str, list[str]]:
        """The prefixes of the hooks that an op has, by its identifier."""
        found = {
            op.identifier: [p for p in HOOK_PREFIXES if (p, op.identifier) in self.sources.hooks]
            for op in self.table.ops
            if op.key in self.selection.ops
        }
        return {name: prefixes for name, prefixes in found.items() if prefixes}
