"""The numbers of dtypes, opcodes and labels. A lock file only grows, so that they never move."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import BadTableError, Origin, TableError
from .model import HOME_DIALECT, Named, Op, Table

LOCK_FILE = "numbers.lock"
FIRST_NUMBER = {"dtypes": 0, "ops": 1, "labels": 1, "hlo": 0}  # 0 is the unknown op, and no label

# Out-of-tree rows start far enough on that the base table can grow beneath them.
FIRST_EXTRA_NUMBER = {"ops": 1024, "labels": 16384}


@dataclass(frozen=True)
class Lock:
    numbers: dict[str, dict[str, int]]  # by kind, and then by name
    retired: list[str]  # no longer in the table; their numbers are never given out again

    # How many ops, from the first, have builders that take operands, then attributes, then regions.
    # A lock without this key had only such ops. Later ones take their inputs in the row's order.
    grouped_builders: int

    # The C declarations of each retired op's attributes, which hand-written code may still use.
    retired_attrs: dict[str, str]

    @property
    def text(self) -> str:
        head = {"format": 1, "retired": self.retired, "grouped_builders": self.grouped_builders}
        tail = {"retired_attrs": self.retired_attrs} if self.retired_attrs else {}
        return json.dumps(head | self.numbers | tail, indent=1) + "\n"


@dataclass(frozen=True)
class Numbers:
    dtypes: dict[str, int]
    ops: dict[str, int]
    labels: dict[str, int]  # by "stablehlo.slice C3"
    hlo: dict[str, int]
    grouped_builders: frozenset[str]
    retired_attrs: dict[str, str]

    @property
    def last_op(self) -> int:
        return max(self.ops.values())


def _read(path: Path, kinds: dict[str, int], origin: Origin) -> Lock:
    restore = "restore it from version control"
    try:
        found = json.loads(path.read_bytes()) if path.exists() else {}
        numbers = {kind: dict(found.get(kind, {})) for kind in kinds}
        grouped = int(found.get("grouped_builders", len(numbers["ops"])))
        attrs = dict(found.get("retired_attrs", {}))
        lock = Lock(numbers, list(found.get("retired", [])), grouped, attrs)
    except (ValueError, TypeError, AttributeError) as error:
        raise BadTableError([TableError(origin, f"is damaged ({error}); {restore}")]) from None
    for kind, first in kinds.items():
        if list(numbers[kind].values()) != list(range(first, first + len(numbers[kind]))):
            message = f"the numbers of {kind} have been changed by hand; {restore}"
            raise BadTableError([TableError(origin, message)])
    return lock


def _last_attrs(lock: Path, op: str) -> str:
    """The row is gone by the time that it is retired, but what was generated from it is not."""
    header = lock.parent.parent / "generated" / "ir" / "attrs.h"
    struct = re.escape(f"thlo_{Named(op.removeprefix(f'{HOME_DIALECT}.')).identifier}_attrs")
    declarations = rf"enum {{[^}}]*}};\s*typedef struct {struct} {{[^}}]*}} {struct};"
    found = header.is_file() and re.search(declarations, header.read_text("utf-8"))
    return found[0] if found else ""


def _grow(path: Path, kinds: dict[str, int], wanted: dict[str, list[str]], retire: bool) -> Lock:
    origin = Origin(f"{path.parent.name}/{path.name}", 1)
    lock = _read(path, kinds, origin)
    for kind, first in kinds.items():
        for name in wanted[kind]:
            lock.numbers[kind].setdefault(name, first + len(lock.numbers[kind]))
    present = {kind: set(names) for kind, names in wanted.items()}
    gone = [name for kind in kinds for name in lock.numbers[kind] if name not in present[kind]]
    unexpected = [name for name in gone if name not in lock.retired]
    if unexpected and not retire:
        fix = "put it back or, if no release had it, run ./dev generate --retire"
        raise BadTableError(
            TableError(origin, f"{name} has left the table, which breaks programs using it; {fix}")
            for name in unexpected
            if " " not in name or name.split()[0] not in unexpected
        )
    attrs = {name: lock.retired_attrs.get(name) or _last_attrs(path, name) for name in gone}
    return Lock(lock.numbers, gone, lock.grouped_builders, {n: a for n, a in attrs.items() if a})


def numbered_ops(spec: Path) -> list[str]:
    origin = Origin(f"{spec.name}/{LOCK_FILE}", 1)
    return list(_read(spec / LOCK_FILE, FIRST_NUMBER, origin).numbers["ops"])


def _names(ops: list[Op]) -> dict[str, list[str]]:
    labels = [f"{op.name} {label}" for op in ops for label in op.labels]
    return {"ops": [op.name for op in ops], "labels": labels}


def assign(
    table: Table, spec: Path, extra: Path | None, retire: bool
) -> tuple[Numbers, dict[Path, str]]:
    """The numbers, and the new text of each lock file."""
    added = [op for op in table.ops if op.is_extra]
    wanted = _names([op for op in table.ops if not op.is_extra])
    wanted |= {"dtypes": list(table.dtypes), "hlo": [opcode.name for opcode in table.hlo]}
    locks = {spec / LOCK_FILE: _grow(spec / LOCK_FILE, FIRST_NUMBER, wanted, retire)}
    if extra:
        locks[extra / LOCK_FILE] = _grow(
            extra / LOCK_FILE, FIRST_EXTRA_NUMBER, _names(added), retire
        )
    numbers: dict[str, dict[str, int]] = {kind: {} for kind in FIRST_NUMBER}
    for lock in locks.values():
        for kind, found in lock.numbers.items():
            numbers[kind] |= found
    grouped = [
        name for lock in locks.values() for name in [*lock.numbers["ops"]][: lock.grouped_builders]
    ]
    retired_attrs = locks[spec / LOCK_FILE].retired_attrs
    assigned = Numbers(**numbers, grouped_builders=frozenset(grouped), retired_attrs=retired_attrs)
    return assigned, {path: lock.text for path, lock in locks.items()}
