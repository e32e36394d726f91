"""Races one case against XLA:CPU. Call it in a new process, so that the memory is its own."""

import re
import statistics
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax.extend.backend import get_backend
from jaxlib import xla_client

from .case import ROUNDS, RUNS, Case


@dataclass(frozen=True)
class Pair:
    """One measure, of TableHLO and of its rival."""

    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs


@dataclass(frozen=True)
class Race:
    warm_ms: Pair
    first_ms: Pair
    peak_bytes: Pair


def memory_bytes(field: str) -> int:
    [kilobytes] = re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return 1024 * int(kilobytes)


class Xla:
    """A case compiled by XLA:CPU, with its inputs already on the device."""

    def __init__(self, case: Case) -> None:
        jax.numpy.linalg.cholesky(np.eye(2))  # starts the compiler and loads LAPACK, untimed
        client = get_backend("cpu")
        devices = xla_client.DeviceList(tuple(client.devices()[:1]))
        text = case.program.read_text()
        self.loaded = [np.load(path) for path in case.files("input")]  # kept, so not reused
        self.inputs = jax.block_until_ready(jax.device_put(self.loaded))
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
        before = memory_bytes("VmRSS")
        start = time.perf_counter()
        self.executable = client.compile_and_load(text, devices, xla_client.CompileOptions())
        self.run()
        self.first_ms = 1e3 * (time.perf_counter() - start)
        self.median_ms(RUNS)
        self.peak_bytes = memory_bytes("VmHWM") - before

    def run(self) -> Any:
        results = self.executable.execute(self.inputs)
        for result in results:
            result.block_until_ready()
        return results

    def median_ms(self, runs: int) -> float:
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            self.run()
            times.append(1e3 * (time.perf_counter() - start))
        return statistics.median(times)


def race(case: Case, rtol: float, atol: float, runs: int = RUNS) -> Race:
    xla = Xla(case)
    case.check([np.asarray(result) for result in xla.run()], rtol, atol)
    theirs, ours = zip(
        *((xla.median_ms(runs), case.bench(runs)) for _ in range(ROUNDS)), strict=True
    )
    firsts = [report["parse_ms"] + report["compile_ms"] + report["first_run_ms"] for report in ours]
    return Race(
        warm_ms=Pair(min(report["median_ms"] for report in ours), min(theirs)),
        first_ms=Pair(statistics.median(firsts), xla.first_ms),
        peak_bytes=Pair(max(report["peak_bytes"] for report in ours), xla.peak_bytes),
    )
