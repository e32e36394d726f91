"""Which scalar functions get vector loops on the tuned path."""

from ...sources import Sources
from ...table.model import Table
from .. import kernels

# Each lane costs a loop for every function and instruction set. The rest use the plain loops.
LANES = ("i1", "i8", "ui8", "i32", "ui32", "i64", "ui64", "f32", "f64")


def names(table: Table, sources: Sources) -> dict[str, object]:
    lanes = [lane for lane in kernels.lanes(table, sources) if lane.dtype.name in LANES]
    ops = {op.identifier: op for op in table.ops}
    loops = [
        loop
        for name, group in kernels.loops(table, lanes, sources).items()
        if name not in ops or ops[name].cost != "transcendental"
        for loop in group
    ]
    commutative = {name for name, op in ops.items() if "commutative" in op.traits}
    folds = [loop for loop in loops if loop.scalar.name in commutative]
    return {"vector_loops": loops, "vector_folds": folds}
