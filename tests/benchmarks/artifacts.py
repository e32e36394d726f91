"""Reading portable artifacts: the rate beside jaxlib's, and the memory that weights take."""

import subprocess
import sys
import timeit
from pathlib import Path

import numpy as np
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import func, stablehlo

from .against_mlir import PARSES, long_program
from .against_xla import Pair
from .case import TABLEHLO, tablehlo

WEIGHTS, WEIGHT_SHAPE = 125, (1000, 1000)  # 500 MB of f32

# A child's peak starts at its parent's size, so the command is started from a small process.
PEAK_OF_CHILD = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(1024 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def save(module: ir.Module, path: Path) -> bytes:
    artifact: bytes = stablehlo.serialize_portable_artifact(module, stablehlo.get_current_version())
    path.write_bytes(artifact)
    return artifact


def ops_per_second(folder: Path, count: int, repeats: int = PARSES) -> Pair:
    """jaxlib writes it, with a location for each op. Ours is timed as a whole process."""
    path, modules = folder / "long.mlirbc", []  # kept, so that freeing them is not timed
    with make_ir_context() as context:
        artifact = save(ir.Module.parse(long_program(count)), path)
        theirs = timeit.repeat(
            lambda: modules.append(stablehlo.deserialize_portable_artifact(context, artifact)),
            number=1,
            repeat=repeats,
        )
    ours = timeit.repeat(lambda: tablehlo("verify", path), number=1, repeat=repeats)
    return Pair(count / min(ours), count / min(theirs))


def peak_and_size(folder: Path) -> Pair:
    """The command's peak memory as it reads and verifies an artifact of weights, and its size."""
    path = folder / "weights.mlirbc"
    ramp = np.arange(np.prod(WEIGHT_SHAPE), dtype=np.float32).reshape(WEIGHT_SHAPE)
    with make_ir_context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            func.FuncOp.from_py_func(name="main")(
                lambda: [
                    stablehlo.constant(ir.DenseElementsAttr.get(ramp + n)) for n in range(WEIGHTS)
                ]
            )
        size = len(save(module, path))
    command = [sys.executable, "-S", "-c", PEAK_OF_CHILD, str(TABLEHLO), "verify", str(path)]
    peak = int(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    path.unlink()
    return Pair(peak, size)
