"""Which scalar functions get vector loops on the tuned path."""

from functools import cached_property

from ...table.kinds import Cost, Trait
from .. import kernels
from . import BaseView

# Each lane costs a loop for every function and instruction set. The rest use the plain loops.
LANES = ("i1", "i8", "ui8", "i16", "ui16", "i32", "ui32", "i64", "ui64", "f32", "f64")


class View(BaseView):
    @cached_property
    def loops(self) -> list[kernels.Loop]:
        table, sources = self.table, self.sources
        lanes = [lane for lane in kernels.lanes(table, sources) if lane.dtype.name in LANES]
        costly = {op.identifier for op in table.ops if op.cost is Cost.TRANSCENDENTAL}
        groups = kernels.loops(table, lanes, sources)
        return [loop for name, group in groups.items() if name not in costly for loop in group]

    @cached_property
    def folds(self) -> list[kernels.Loop]:
        commutative = {op.identifier for op in self.table.ops if Trait.COMMUTATIVE in op.traits}
        return [loop for loop in self.loops if loop.scalar.name in commutative]
