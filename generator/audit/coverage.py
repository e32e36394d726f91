"""What the C tests were seen to do with one op: its example, and the lines of its code."""

import re
from functools import cache
from pathlib import Path

from ..table.model import Op, Table
from .observe import Function, Observations
from .report import Coverage


@cache
def lines_of(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines() if path.exists() else []


class TestedCode:
    def __init__(self, root: Path, table: Table, seen: Observations) -> None:
        self._root, self._table, self._seen = root, table, seen
        self.ran = bool(seen.outcomes)

    def example(self, op: Op) -> str:
        suite = f"op_{op.identifier}"
        runs = self._seen.outcomes.get(f"{suite}/example_runs")
        valid = self._seen.outcomes.get(f"{suite}/example_is_valid")
        if runs == "SKIPPED" or valid is None:
            return "pending" if valid else "none"
        if valid != "PASSED" or runs not in (None, "PASSED"):
            return "fails"
        return "runs" if runs else "verifies"

    def firing(self, op: Op, label: str) -> list[str]:
        """The tests that passed, and saw the label first."""
        sightings = self._seen.sightings.get(("label", op.name), [])
        return [each.test for each in sightings if each.detail == op.diagnostic(label)]

    def _own_functions(self, op: Op) -> list[Function]:
        """Its generated and hand-written functions, and the static ones that those call."""
        name = op.identifier
        roots = [
            f"thlo_{kind}_{name}" for kind in ("verify", "infer_of", "decode", "kernel", "control")
        ]
        roots += [
            f"{prefix}{name}_{dtype}" for dtype in self._table.dtypes for prefix in ("", "thlo_")
        ]
        roots += ["thlo_run_broadcasting"] if op.broadcasts else []
        found = [f for root in roots for f in self._seen.functions.get(root, [])]
        for function in found:
            text = "\n".join(lines_of(self._root / function.file)[function.first : function.last])
            called = set(re.findall(r"\b(?!thlo_)(\w+)\(", text))
            helpers = [f for each in sorted(called) for f in self._seen.functions.get(each, [])]
            found += [f for f in helpers if f.file == function.file and f not in found]
        return found

    def coverage(self, op: Op) -> Coverage:
        lines: dict[tuple[str, int], bool] = {}
        for function in self._own_functions(op):
            for number, ran in function.lines.items():
                lines[function.file, number] = lines.get((function.file, number), False) or ran
        missed = [f"{file}:{number}" for (file, number), ran in sorted(lines.items()) if not ran]
        return Coverage(len(lines), len(lines) - len(missed), missed)
