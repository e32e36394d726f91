"""A program and its inputs in a folder, and the `tablehlo` command run on them."""

import json
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import numpy as np

from .layers import Host

ROOT = Path(__file__).resolve().parents[2]
TABLEHLO = ROOT / "build" / "tablehlo"
ROUNDS, RUNS = 3, 10


def tablehlo(*words: str | Path) -> str:
    return subprocess.run([TABLEHLO, *words], check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Case:
    folder: Path
    flags: tuple[str, ...] = ()  # for every call of the command

    @staticmethod
    def export(folder: Path, function: Callable[..., Any], inputs: Sequence[Host]) -> "Case":
        folder.mkdir()
        case = Case(folder)
        case.program.write_text(jax.jit(function, keep_unused=True).lower(*inputs).as_text())
        for index, value in enumerate(inputs):
            np.save(folder / f"input_{index}.npy", value)
        return case

    @property
    def program(self) -> Path:
        return self.folder / "program.mlir"

    def files(self, prefix: str) -> list[Path]:
        count = len(list(self.folder.glob(f"{prefix}_*.npy")))
        return [self.folder / f"{prefix}_{index}.npy" for index in range(count)]

    def call(self, verb: str, *flags: str | Path) -> str:
        inputs = [word for path in self.files("input") for word in ("--input", str(path))]
        return tablehlo(verb, self.program, *inputs, *self.flags, *flags)

    def bench(self, runs: int = RUNS, threads: int | None = None) -> dict[str, float]:
        flags = ["--threads", str(threads)] if threads else []
        report: dict[str, float] = json.loads(
            self.call("bench", "--runs", str(runs), "--json", *flags)
        )
        return report

    def check(self, wanted: Sequence[Host], rtol: float, atol: float) -> None:
        """A wrong result is not worth timing."""
        self.call("run", "--output-dir", self.folder)
        for path, value in zip(self.files("output"), wanted, strict=True):
            np.testing.assert_allclose(np.load(path), value, rtol, atol, err_msg=str(path))
