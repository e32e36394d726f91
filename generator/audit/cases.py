"""Stored cases: programs, each with the verdicts that it had when someone last accepted them.

An op's cases are one file of JSON lines. The first holds the values that all start from, so that
an edit to the row's example changes none. Each further line is a list: the verdicts, jaxlib's, the
edits and, if those hold `$T`, the dtypes that it stands for. docs/auditing.md has an example.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..emit.programs import Program, Tensor
from ..errors import Origin, TableError
from ..table.model import Op, Table
from .graph import MODES

FORMAT = 1
VALID = "ok"
BESIDE_THE_POINT = "?"  # the text does not parse, or another op in it is wrong
BARE = "bare "  # before the type of a number that is no tensor
GRID = ("num_replicas", "num_partitions")
OPEN_ELEMENT = re.compile(r"((?:[\d?]+x)*)\$T")

Values = dict[str, Any]
Verdicts = tuple[str, ...]  # for each of MODES: VALID, or the label of the first diagnostic


@dataclass(frozen=True)
class Case:
    edits: Values
    dtype: str = ""
    verdicts: Verdicts = ()  # empty until they are recorded
    jaxlib: str = ""  # "valid" or "invalid", if it has given a verdict

    @property
    def description(self) -> str:
        return json.dumps(self.edits) + (f" with $T = {self.dtype}" if self.dtype else "")

    @property
    def is_disputed(self) -> bool:
        ours = self.verdicts[MODES.index("upstream")]
        return bool(self.jaxlib) and (self.jaxlib == "valid") != (ours == VALID)


def verdicts_text(verdicts: Verdicts) -> str:
    return verdicts[0] if len(set(verdicts)) == 1 else " ".join(verdicts)


def element_text(table: Table, dtype: str, shape: str) -> str:
    if dtype == "per_axis":
        first = shape.partition("x")[0]
        scales = ["0.5"] * (int(first) if first.isdigit() else 1)
        return f"!quant.uniform<i8:f32:0, {{{', '.join(scales)}}}>"
    return table.dtypes[dtype].spelling if dtype in table.dtypes else "!quant.uniform<i8:f32, 0.5>"


@dataclass
class Stored:
    table: Table
    op: Op
    base: Values
    cases: list[Case] = field(default_factory=list)

    def values(self, case: Case) -> Values:
        edits = case.edits
        if case.dtype:
            text = OPEN_ELEMENT.sub(
                lambda found: found[1] + element_text(self.table, case.dtype, found[1]),
                json.dumps(edits),
            )
            edits = json.loads(text)
        return self.base | edits

    def program(self, case: Case) -> Program:
        values = dict.fromkeys(self.op.example or ()) | self.values(case)
        for port in self.op.attributes:
            if port.form.kind == "elements" and isinstance(values.get(port.name), str):
                values[port.name] = _filled(str(values[port.name]))
        text = {key: values.get(key) or "" for key in ("setup", "closing", "prelude")}
        return Program(self.op, values | text | {key: values.get(key) or 0 for key in GRID})

    def save(self, path: Path) -> None:
        groups: dict[str, list[str]] = defaultdict(list)
        for case in self.cases:
            line = [verdicts_text(case.verdicts), case.jaxlib, case.edits]
            groups[_compact(line)] += [case.dtype] if case.dtype else []
        lines = [
            f'{line[:-1]},"{" ".join(dtypes)}"]' if dtypes else line
            for line, dtypes in groups.items()
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        head = _compact({"format": FORMAT, "base": self.base})
        path.write_text("".join(f"{line}\n" for line in (head, *sorted(lines))), "utf-8")


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _filled(written: str) -> str:
    """Dense elements whose values do not matter are written as a type alone."""
    tensor = Tensor.parse(written)
    if tensor.contents or written.startswith("dense"):
        return written
    stored = tensor.storage
    one = "(1.0, 1.0)" if "complex" in stored else "1" if re.match("u?i", stored) else "1.0"
    return f"{written} = {one}"


def path_of(folder: Path, op: Op) -> Path:
    return folder / f"{op.key}.jsonl"


def _cases_on(line: str) -> Iterable[Case]:
    text, jaxlib, edits, *dtypes = json.loads(line)
    words = tuple(text.split())
    if len(words) not in (0, 1, len(MODES)) or not isinstance(edits, dict):
        raise ValueError(line)
    verdicts = words * len(MODES) if len(words) == 1 else words
    return [Case(edits, dtype, verdicts, jaxlib) for dtype in "".join(dtypes).split() or [""]]


def load(table: Table, op: Op, path: Path) -> Stored | None:
    if not path.exists():
        return None
    stored = None
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        try:
            if stored and line.strip():
                stored.cases += _cases_on(line)
            elif not stored:
                head = json.loads(line)
                if head["format"] != FORMAT:
                    problem = f"this audit reads format {FORMAT}, not {head['format']}"
                    raise TableError(Origin(str(path), number), problem)
                stored = Stored(table, op, dict(head["base"]))
        except (ValueError, TypeError, KeyError, AttributeError):
            wanted = '["C1", "", {edits}]' if stored else '{"format": 1, "base": {values}}'
            raise TableError(Origin(str(path), number), f"expected JSON like {wanted}") from None
    return stored
