"""Finds generated files that are not what the table gives, and the op and label in each."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..project import Regeneration
from .report import Gap

FUNCTION = re.compile(
    r"\bthlo_(?:verify|infer_of|decode)_(\w+)\(thlo_rules|^Test\(op_(\w+),"
    r"|^static void (\w+)_check_([a-z]\d+)\w*\("
)


def _place_of_difference(found: list[str], wanted: list[str]) -> tuple[int, str, str]:
    """The first line that differs, with the op's identifier and the label that it lies under."""
    identifier = label = ""
    for number, line in enumerate(wanted, 1):
        if function := FUNCTION.search(line):
            identifier = function[1] or function[2] or function[3]
            label = (function[4] or "").upper()
        if number > len(found) or found[number - 1] != line:
            return number, identifier, label
    return len(wanted) + 1, "", ""


def stale_files(root: Path, fresh: Regeneration) -> Iterator[Gap]:
    names = {op.identifier: op.name for op in fresh.table.ops}
    for path, wanted in fresh.stale.items():
        found = path.read_text("utf-8", errors="replace") if path.exists() else ""
        line, identifier, label = _place_of_difference(
            found.splitlines(), wanted.decode().splitlines()
        )
        problem = f"differs from what the table gives, at {path.relative_to(root)}:{line}"
        yield Gap(names.get(identifier, "generated/"), label, problem)
    for path in fresh.orphans:
        yield Gap(
            "generated/", "", f"holds {path.relative_to(root)}, which the table does not give"
        )
