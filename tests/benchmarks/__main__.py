"""Measures TableHLO beside XLA, MLIR and OpenBLAS, and writes the figures of docs/performance.md."""

import argparse
import shutil
import tempfile
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

import jax
import numpy as np

from . import artifacts, report
from .against_blas import openblas_ms
from .against_mlir import interpreter_ms, ops_per_second
from .against_xla import Pair, Race, race
from .case import ROOT, ROUNDS, Case
from .hard_programs import HARD
from .layers import normal
from .programs import WORKLOADS

T = TypeVar("T")
Shaped = tuple[Callable[..., Any], list[tuple[int, ...]]]

INTERPRETED: dict[str, Shaped] = {
    "Dot, 128 x 128": (jax.numpy.dot, [(128, 128), (128, 128)]),
    "GELU, 64K elements": (jax.nn.gelu, [(65_536,)]),
    "Softmax, 256 x 256": (jax.nn.softmax, [(256, 256)]),
}
THREADED: dict[str, Shaped] = {
    "Dot, 1024 x 1024": (jax.numpy.dot, [(1024, 1024), (1024, 1024)]),
    "GELU, 4M elements": (jax.nn.gelu, [(2048, 2048)]),
}
PRODUCTS = ((1024, 1024, 1024), (128, 3072, 768), (3136, 64, 576), (32, 1024, 256), (1, 3072, 768))
PRODUCT_RUNS = 40
PROGRAMS = WORKLOADS | HARD
OP_COUNTS = (50_000, 200_000)


def in_new_process(function: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def export_shaped(scratch: Path, name: str, shaped: Shaped) -> Case:
    function, shapes = shaped
    rng = np.random.default_rng(0)
    return Case.export(scratch / name, function, [normal(rng, *shape) for shape in shapes])


def race_workload(scratch: Path, name: str) -> Race:
    workload = PROGRAMS[name]
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    case = Case.export(scratch / name, *workload.build(rng))
    result = in_new_process(race, case, workload.rtol, workload.atol)
    shutil.rmtree(case.folder)
    return result


def show(name: str, pair: Pair, unit: str) -> None:
    ours, theirs = report.both(pair)
    print(f"  {name:28} {ours:>9} against {theirs:>7} {unit}", flush=True)


def measure_the_rest(scratch: Path, figures: report.Figures) -> None:
    print("Parsing and verifying, against MLIR", flush=True)
    for count in OP_COUNTS:
        figures.parsing[count] = ops_per_second(scratch, count)
        show(f"{count:,} ops", figures.parsing[count], "ops/s")
    print("Reading an artifact, against jaxlib; and its memory, against its size", flush=True)
    figures.reading = artifacts.ops_per_second(scratch, max(OP_COUNTS))
    show(f"{max(OP_COUNTS):,} ops", figures.reading, "ops/s")
    figures.loading = in_new_process(artifacts.peak_and_size, scratch)
    show("Weights", figures.loading, "bytes")
    print("Against upstream's interpreter", flush=True)
    for name, shaped in INTERPRETED.items():
        figures.interpreter[name] = interpreter_ms(export_shaped(scratch, name, shaped))
        show(name, figures.interpreter[name], "ms")
    print("Two threads against one", flush=True)
    for name, shaped in THREADED.items():
        case = export_shaped(scratch, name, shaped)
        rounds = [[case.bench(threads=n)["median_ms"] for n in (2, 1)] for _ in range(ROUNDS)]
        figures.threads[name] = Pair(*map(min, zip(*rounds, strict=True)))
        show(name, figures.threads[name], "ms")
    print("Matrix products, against OpenBLAS", flush=True)
    for m, n, k in PRODUCTS:
        name = f"{m} x {n} x {k}"
        case = export_shaped(scratch, name, (jax.numpy.dot, [(m, k), (k, n)]))
        warm = in_new_process(race, case, 1e-3, 1e-3, PRODUCT_RUNS).warm_ms
        blas_ms, figures.blas = in_new_process(openblas_ms, case, PRODUCT_RUNS)
        times = warm.ours, warm.theirs, blas_ms
        figures.products[name] = tuple(2e-6 * m * n * k / ms for ms in times)
        show(name, Pair(warm.ours, blas_ms), "ms")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PROGRAM", help="race these, and write nothing")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in PROGRAMS]:
        parser.error(f"no program {', '.join(unknown)}; there are {', '.join(PROGRAMS)}")
    figures = report.Figures()
    with tempfile.TemporaryDirectory() as scratch:
        print("Warm runs, against XLA:CPU", flush=True)
        for name in names or PROGRAMS:
            races = figures.hard if name in HARD else figures.races
            races[name] = race_workload(Path(scratch), name)
            show(name, races[name].warm_ms, "ms")
        if names:
            return
        measure_the_rest(Path(scratch), figures)
    report.write(figures, ROOT / "docs" / "performance.md")
    print(f"\n{report.summary(figures)}\n\nWrote docs/performance.md and docs/performance.svg")


if __name__ == "__main__":
    main()
