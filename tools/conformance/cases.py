"""Upstream's test files, cut into cases that each say how the command must end."""

import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

OK, INVALID = 0, 1
TIME_LIMIT = 120  # seconds
# The types of other dialects, tensors without a rank, and the ops that test upstream's own C++.
OUT_OF_SCOPE = re.compile(r"sparse_tensor|\bllvm\.|<\*x|\bhlo_test_broadcast\.")
NEEDS_ARGUMENTS = "api_input_arguments.mlir"  # they stand on the command line of upstream's tool
SEPARATOR = re.compile(r"^(?:// )?// -----$", re.MULTILINE)


@dataclass(frozen=True)
class Case:
    name: str  # the file and its first line
    text: str
    command: tuple[str, ...]
    status: int
    labels: tuple[str, ...] = ()  # a diagnostic must have one of these

    def failure(self, binary: Path) -> str | None:
        try:
            done = call(binary, self.command, self.text)
        except subprocess.TimeoutExpired:
            return f"no answer in {TIME_LIMIT} s"
        said = done.stderr.partition("\n")[0][:160]
        if done.returncode != self.status:
            return f"exit {done.returncode}, wanted {self.status}: {said}"
        if self.labels and not set(re.findall(r"error\[(\w+)\]", done.stderr)) & set(self.labels):
            return f"wanted {' or '.join(self.labels)}: {said}"
        return None


def call(binary: Path, command: tuple[str, ...], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(binary), *command, "-"],
        input=text,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=TIME_LIMIT,
    )


def sections(upstream: Path, pattern: str) -> Iterator[tuple[str, str]]:
    for path in sorted(upstream.glob(pattern)):
        if path.name == NEEDS_ARGUMENTS:
            continue
        line = 1
        for text in SEPARATOR.split(path.read_text("utf-8")):
            code = re.sub(r"//.*", "", text)
            if code.strip() and not OUT_OF_SCOPE.search(code):
                yield f"{path.relative_to(upstream).as_posix()}:{line}", text
            line += text.count("\n")


def verdicts(upstream: Path) -> Iterator[Case]:
    for name, text in sections(upstream, "tests/*.mlir"):
        if not name.startswith("tests/infer_"):
            yield Case(name, text, ("verify",), INVALID if "expected-error" in text else OK)


def labels(upstream: Path) -> Iterator[Case]:
    """Invalid programs whose function's name, such as slice_c2_c3, says what they break."""
    for case in verdicts(upstream):
        code = re.sub(r"//.*", "", case.text)
        named = re.search(r"func @([a-z_0-9]+?)((?:_[ci]\d+)+)\w*\(", code)
        if named and case.status == INVALID and f"stablehlo.{named[1]}" in code:
            wanted = tuple(f"{named[1]}_{code}" for code in named[2].split("_")[1:])
            yield Case(case.name, case.text, case.command, INVALID, wanted)


def _succeeding(command: str, pattern: str) -> Callable[[Path], Iterator[Case]]:
    return lambda upstream: (Case(*each, (command,), OK) for each in sections(upstream, pattern))


SETS: dict[str, Callable[[Path], Iterator[Case]]] = {
    "verdicts": verdicts,
    "labels": labels,
    "dynamic": _succeeding("verify", "testdata/dynamic/*.mlir"),
    "interpret": _succeeding("run", "tests/interpret/**/*.mlir"),
    "math": _succeeding("run", "tests/math/*.mlir"),
    "testdata": _succeeding("run", "testdata/*.mlir"),
    "quantized": _succeeding("run", "testdata/quantized/*.mlir"),
}
