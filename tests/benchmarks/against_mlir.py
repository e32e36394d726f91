"""Upstream's parser, verifier and interpreter, as jaxlib holds them, beside TableHLO's."""

import time
import timeit
from pathlib import Path

import numpy as np
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from .against_xla import Pair
from .case import ROUNDS, Case, tablehlo

# In a virtual machine, memory that is touched for the first time can triple a parse.
PARSES = 7
MATRIX = "tensor<8x8xf32>"
OPS = (
    f"stablehlo.add {{x}}, %w : {MATRIX}",
    f"stablehlo.tanh {{x}} : {MATRIX}",
    f"stablehlo.multiply {{x}}, %w : {MATRIX}",
    f"stablehlo.transpose {{x}}, dims = [1, 0] : ({MATRIX}) -> {MATRIX}",
    f"stablehlo.dot_general {{x}}, %w, contracting_dims = [1] x [0] : ({MATRIX}, {MATRIX}) -> {MATRIX}",
    f"stablehlo.maximum {{x}}, %w : {MATRIX}",
    f"stablehlo.broadcast_in_dim {{x}}, dims = [0, 1] : ({MATRIX}) -> {MATRIX}",
    f"stablehlo.reshape {{x}} : ({MATRIX}) -> {MATRIX}",
)


def long_program(count: int) -> str:
    lines = [f"func.func @main(%0: {MATRIX}, %w: {MATRIX}) -> {MATRIX} {{"]
    lines += [f"  %{i + 1} = " + OPS[i % len(OPS)].format(x=f"%{i}") for i in range(count)]
    return "\n".join([*lines, f"  return %{count} : {MATRIX}", "}", ""])


def ops_per_second(folder: Path, count: int) -> Pair:
    """Ours is timed as a whole process. MLIR verifies as it parses."""
    text, path = long_program(count), folder / "long.mlir"
    path.write_text(text)
    ours = min(timeit.repeat(lambda: tablehlo("verify", path), number=1, repeat=PARSES))
    modules = []  # kept, so that freeing them is not timed
    with make_ir_context():
        theirs = timeit.repeat(
            lambda: modules.append(ir.Module.parse(text)), number=1, repeat=PARSES
        )
    return Pair(count / ours, count / min(theirs))


def interpreter_ms(case: Case) -> Pair:
    with make_ir_context(), ir.Location.unknown():
        module = ir.Module.parse(case.program.read_text())
        inputs = [ir.DenseElementsAttr.get(np.load(path)) for path in case.files("input")]
        start = time.perf_counter()
        results = stablehlo.eval_module(module, inputs)
        theirs = 1e3 * (time.perf_counter() - start)
        case.check([np.array(result) for result in results], rtol=1e-4, atol=1e-4)
    return Pair(min(case.bench(runs=100)["median_ms"] for _ in range(ROUNDS)), theirs)
