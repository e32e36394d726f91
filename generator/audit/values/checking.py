"""Runs the trials of each dtype of an op, on the plain kernels and on the tuned path."""

import re
import runpy
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import numpy as np

from ...table.model import Op, Table
from ..probing import Probe
from . import meanings, reference, references
from .elements import Elements, NoSuchTypeError
from .trials import Cell, Trial

DIALECT_FILE = "references.py"
NO_ANSWER = "has no outside answer"
REFUSAL = re.compile(r" stops with (\w+_[icsxuo]\d+|unsupported):")
PATHS = ("the plain kernel", "the tuned path")


@dataclass(frozen=True)
class Comparison:
    dtype: str
    values: int  # how many were compared, on each path
    problem: str  # "" if they agree

    @property
    def is_unanswered(self) -> bool:
        """Whether one side has no answer. A reason can excuse that, but never a wrong value."""
        return self.problem.startswith(NO_ANSWER) or bool(REFUSAL.search(self.problem))


class Checker:
    def __init__(self, table: Table, probe: Probe, extra: Path | None) -> None:
        self._table, self._probe, self._elements = table, probe, Elements(table)
        for module in iter_modules(references.__path__):
            import_module(f"{references.__name__}.{module.name}")
        if extra and (extra / DIALECT_FILE).exists():
            runpy.run_path(str(extra / DIALECT_FILE), {"reference": reference.reference})

    def _trials(self, op: Op, dtype: str) -> Iterator[Trial]:
        cell = Cell(op, dtype, self._elements)
        random = np.random.default_rng(zlib.crc32(f"{op.name} {dtype}".encode()))
        for source in (meanings.trials, *reference.SOURCES[op.key]):
            yield from source(self._table, cell, random)

    @np.errstate(all="ignore")
    def compare(self, op: Op, dtypes: Sequence[str]) -> list[Comparison]:
        trials: list[tuple[str, Trial]] = []
        problems = {}
        for dtype in dtypes:
            try:
                trials += [(dtype, trial) for trial in self._trials(op, dtype)]
            except (NoSuchTypeError, meanings.MeaningError) as error:
                problems[dtype] = f"{NO_ANSWER}: {error}"
        counts = dict.fromkeys(dtypes, 0)
        outcomes = self._probe.run([trial.job for _, trial in trials])
        for (dtype, trial), (plain, tuned) in zip(trials, outcomes, strict=True):
            counts[dtype] += sum(answer.size for _, answer in trial.answers or ())
            for path, outcome in zip(
                PATHS, [plain] if plain == tuned else [plain, tuned], strict=False
            ):
                if dtype not in problems and (fault := trial.fault(outcome)):
                    problems[dtype] = f"on {path} {fault}"
        lacking = f"{NO_ANSWER}; give the row a `means`, or the op a reference"
        return [
            Comparison(dtype, count, problems.get(dtype, "" if count else lacking))
            for dtype, count in counts.items()
        ]
