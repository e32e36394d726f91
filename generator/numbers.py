"""The numbers of dtypes, opcodes and labels. The lock file only grows, so that they never move."""

import json
from dataclasses import dataclass
from pathlib import Path

from .model import Table

LOCK_FILE = "numbers.lock"
FIRST_NUMBER = {"dtypes": 0, "ops": 1, "labels": 1}  # 0 is the unknown op, and no label


@dataclass(frozen=True)
class Numbers:
    dtypes: dict[str, int]
    ops: dict[str, int]
    labels: dict[str, int]  # by "stablehlo.slice C3"

    @property
    def lock_text(self) -> str:
        return json.dumps({"format": 1, **vars(self)}, indent=1) + "\n"


def assign(table: Table, lock: Path) -> Numbers:
    locked = json.loads(lock.read_bytes()) if lock.exists() else {}
    wanted = {
        "dtypes": list(table.dtypes),
        "ops": [op.name for op in table.ops],
        "labels": [f"{op.name} {label}" for op in table.ops for label in op.labels],
    }
    numbers = {kind: dict(locked.get(kind, {})) for kind in wanted}
    for kind, names in wanted.items():
        for name in names:
            numbers[kind].setdefault(name, FIRST_NUMBER[kind] + len(numbers[kind]))
    return Numbers(**numbers)
