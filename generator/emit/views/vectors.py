"""What the tuned path gets for each scalar function: vector loops, links and instructions."""

from dataclasses import dataclass
from functools import cached_property

from ...errors import TableError
from ...table.kinds import Cost, PlannedAs, Trait
from ...table.model import Op
from .. import kernels
from . import BaseView, kept

# Each lane costs a loop for every function and instruction set. The rest use the plain loops.
LANES = ("i1", "i8", "ui8", "i16", "ui16", "i32", "ui32", "i64", "ui64", "f32", "f64")
REGISTER_LANES = ("i1", "i32", "ui32", "i64", "ui64", "f32", "f64")
CHAINED_LANES = {"float": ("f32", "f64"), "integer": ("i32", "ui32")}


@dataclass(frozen=True)
class Link:
    code: str
    function: str  # of runtime/fast/isa/chain_links.h
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class LinkChoice:
    scalar: str
    lane: str
    code: str  # if the latest value is the first operand
    swapped: str  # if it is the second
    arity: int


def _links_of(op: Op, kind: str) -> list[Link]:
    """One link, and a second if it matters which of the first two operands is the latest value."""
    if Trait.ELEMENTWISE not in op.traits:
        raise TableError(op.origin, "has `chains`, which is for elementwise ops")
    name, arity = f"{op.identifier}_{kind}", len(op.operands)
    links = [Link(name.upper(), f"link_{name}", ("x", "y", "z")[:arity])]
    if arity > 1 and Trait.COMMUTATIVE not in op.traits:
        links.append(Link(f"{name.upper()}_SWAPPED", f"link_{name}", ("y", "x", "z")[:arity]))
    return links


class View(BaseView):
    @cached_property
    def _kept(self) -> kept.View:
        return kept.View(**self.fields)

    @cached_property
    def loops(self) -> list[kernels.Loop]:
        table, sources = self.table, self.sources
        lanes = [lane for lane in kernels.lanes(table, sources) if lane.dtype.name in LANES]
        costly = {op.identifier for op in table.ops if op.cost is Cost.TRANSCENDENTAL}
        groups = kernels.loops(table, lanes, sources)
        loops = (loop for name, group in groups.items() if name not in costly for loop in group)
        return list(filter(self._kept.has_vector, loops))

    @cached_property
    def folds(self) -> list[kernels.Loop]:
        commutative = {op.identifier for op in self.table.ops if Trait.COMMUTATIVE in op.traits}
        return [loop for loop in self.loops if loop.scalar.name in commutative]

    @property
    def register_functions(self) -> list[kernels.Loop]:
        return [loop for loop in self.loops if loop.lane.dtype.name in REGISTER_LANES]

    @cached_property
    def _chained(self) -> list[tuple[Op, str, list[Link]]]:
        ops = [op for op in self.table.ops if self._kept.has_tuned(op.identifier)]
        return [(op, kind, _links_of(op, kind)) for op in ops for kind in op.chains]

    @property
    def links(self) -> dict[str, list[Link]]:
        """By the kind of element."""
        return {
            kind: [link for _, own, links in self._chained if own == kind for link in links]
            for kind in CHAINED_LANES
        }

    @property
    def link_choices(self) -> list[LinkChoice]:
        return [
            LinkChoice(op.identifier, lane, links[0].code, links[-1].code, len(op.operands))
            for op, kind, links in self._chained
            for lane in CHAINED_LANES[kind]
        ]

    @cached_property
    def gate_makers(self) -> dict[str, str]:
        """By op, the `thlo_gates_<name>` that compiles it within a region on scalars."""
        found = {}
        for op in self._kept.ops:
            if ("gates", op.identifier) in self.sources.hooks:
                found[op.identifier] = op.identifier
            elif Trait.CONSTANT in op.traits:
                found[op.identifier] = "of_constant"
            elif op.plan in (PlannedAs.VIEW, PlannedAs.IDENTITY):
                found[op.identifier] = "of_view"
        return found
