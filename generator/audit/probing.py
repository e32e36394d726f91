"""Asks the built library questions in batches, through the program in probe/."""

import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

TIME_LIMIT = 120  # seconds, for one batch

Field = int | str | bytes


class ProbeError(Exception):
    """The probe did not answer, which a fault in the library can cause."""


@dataclass(frozen=True)
class Block:
    """A tensor, as the C API passes it."""

    shape: tuple[int, ...]
    data: bytes


@dataclass(frozen=True)
class Job:
    text: str
    inputs: Sequence[Block]  # a set for each process
    grid: tuple[int, int] = (1, 1)


@dataclass(frozen=True)
class Failure:
    label: str
    message: str


Outcome = list[Block] | Failure


def encode(fields: Iterable[Field]) -> bytes:
    def one(field: Field) -> bytes:
        if isinstance(field, int):
            return b"%d " % field
        data = field.encode() if isinstance(field, str) else field
        return b"%d:%s " % (len(data), data)

    return b"".join(map(one, fields))


class _Answer:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def number(self, end: bytes = b" ") -> int:
        start, self._at = self._at, self._data.index(end, self._at) + 1
        return int(self._data[start : self._at - 1])

    def string(self) -> bytes:
        size = self.number(b":")
        self._at += size + 1
        return self._data[self._at - size - 1 : self._at - 1]

    def outcome(self) -> Outcome:
        if self.number():
            return Failure(self.string().decode(), self.string().decode(errors="replace"))
        return [
            Block(tuple(self.number() for _ in range(self.number())), self.string())
            for _ in range(self.number())
        ]


@dataclass(frozen=True)
class Probe:
    path: Path

    def _call(self, command: str, request: bytes) -> tuple[bytes, str]:
        """What it wrote, and what went wrong."""
        try:
            done = subprocess.run(
                [self.path, command], input=request, capture_output=True, timeout=TIME_LIMIT
            )
        except subprocess.TimeoutExpired as late:
            return late.stdout or b"", f"gives no answer in {TIME_LIMIT} s"
        if done.returncode < 0:
            return done.stdout, f"dies of signal {-done.returncode}"
        said = done.stderr.decode(errors="replace").strip()
        return done.stdout, f"fails: {said}" if done.returncode else ""

    def judge(self, request: bytes) -> list[str]:
        """A line for each program; see probe/judge.c."""
        answer, trouble = self._call("judge", request)
        if trouble:
            raise ProbeError(f"the verifier {trouble}")
        return answer.decode().splitlines()

    def run(self, jobs: Sequence[Job]) -> list[tuple[Outcome, Outcome]]:
        """On the plain kernels and on the tuned path. A job that ends the process fails alone."""
        outcomes: list[tuple[Outcome, Outcome]] = []
        while rest := jobs[len(outcomes) :]:
            fields: list[Field] = [len(rest)]
            for job in rest:
                fields += [*job.grid, job.text, len(job.inputs)]
                for block in job.inputs:
                    fields += [len(block.shape), *block.shape, block.data]
            data, trouble = self._call("run", encode(fields))
            answer = _Answer(data)
            try:
                for _ in rest:
                    outcomes.append((answer.outcome(), answer.outcome()))
            except ValueError:
                outcomes.append((Failure("crash", trouble),) * 2)
        return outcomes
