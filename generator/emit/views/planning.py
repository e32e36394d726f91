"""How each op is traced, and the rewrites that the planner tries."""

from dataclasses import dataclass
from functools import cached_property

from ...errors import TableError
from ...table.kinds import PlannedAs, Trait
from ...table.model import Op
from .. import kernels
from . import BaseView

# The code that each way of planning takes is `thlo_<prefix>_<op>`.
HOOK_PREFIXES = {
    PlannedAs.VIEW: "rearrange",
    PlannedAs.ELEMENTWISE: "compute",
    PlannedAs.TRACED: "trace",
}


@dataclass(frozen=True)
class Tracing:
    op: Op
    planned_as: PlannedAs
    hook: str  # the prefix of its hook, or ""
    numbers: tuple[str, ...] = ()  # as for its kernel; with any, the hook is generated


@dataclass(frozen=True)
class Rewrite:
    name: str
    op: str  # the identifier of the op whose nodes it is offered, or "unknown" for all nodes


class View(BaseView):
    def _tracing(self, op: Op) -> Tracing:
        """A row without `plan` is planned as the code that exists for it allows."""
        hooks = self.sources.hooks
        hooked = [way for way, prefix in HOOK_PREFIXES.items() if (prefix, op.identifier) in hooks]
        is_scalar = bool(op.broadcasts) or Trait.ELEMENTWISE in op.traits
        way = op.plan or [*hooked, PlannedAs.ELEMENTWISE if is_scalar else PlannedAs.KERNEL][0]
        if way in hooked:
            return Tracing(op, way, HOOK_PREFIXES[way])
        if way in HOOK_PREFIXES and not (way is PlannedAs.ELEMENTWISE and is_scalar):
            wanted = f"thlo_{HOOK_PREFIXES[way]}_{op.identifier}"
            raise TableError(op.origin, f"has `plan: {way}`, but no C file defines `{wanted}`")
        numbers = kernels.scalar_numbers(op, self.sources) if way is PlannedAs.ELEMENTWISE else []
        return Tracing(op, way, HOOK_PREFIXES[way] if numbers else "", tuple(numbers))

    @cached_property
    def tracings(self) -> list[Tracing]:
        found = [self._tracing(op) for op in self.table.ops if op.key in self.selection.ops]
        return [each for each in found if each.planned_as is not PlannedAs.KERNEL]

    @cached_property
    def rewrites(self) -> list[Rewrite]:
        """A name starts with `any` or with its op's, the longest that fits."""
        owners = {op.identifier: op.identifier for op in self.table.ops} | {"any": "unknown"}
        found = []
        for name in [name for prefix, name in self.sources.hooks if prefix == "rewrite"]:
            if fitting := [start for start in owners if name.startswith(f"{start}_")]:
                found.append(Rewrite(name, owners[max(fitting, key=len)]))
        left_out = {op.identifier for op in self.table.ops if op.key not in self.selection.ops}
        return [each for each in found if each.op not in left_out]
