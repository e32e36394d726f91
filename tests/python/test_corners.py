"""Faults that other implementations have had. The first line of each file says what must happen."""

from pathlib import Path

import pytest

CORNERS = sorted((Path(__file__).parents[1] / "corners").glob("*.mlir"))
# A run fails on a check, but for these.
REFUSED = {
    "resource_shorter_than_its_type": "syntax",
    "second_of_two_modules_fails_its_check": "entry",
}


@pytest.mark.parametrize("path", CORNERS, ids=lambda path: path.stem)
def test_corner(tablehlo, path):
    kind, *rest = path.read_text().partition("\n")[0].removeprefix("// expect:").split()
    label = rest.pop(0) if kind == "invalid" else "-"
    runs = [("run",), ("run", "--reference")] if kind in ("pass", "fail") else [("verify",)]
    for command in runs:
        done = tablehlo(*command, path, *rest)
        assert done.returncode == (0 if kind in ("pass", "valid") else 1), done.stderr
        assert kind != "fail" or f"error[{REFUSED.get(path.stem, 'check')}]" in done.stderr
        assert label == "-" or f"error[{label}]" in done.stderr
