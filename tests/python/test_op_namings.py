"""The table is the only list of ops: hand-written C hardly names one."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
MOST_NAMINGS = 25  # may fall, and never rise
OPS = list(json.loads((ROOT / "spec/numbers.lock").read_text())["ops"])


def found_in_runtime(pattern):
    files = [path for path in (ROOT / "runtime").rglob("*") if path.suffix in {".c", ".h", ".inc"}]
    return [
        f"{path.relative_to(ROOT)}: {found}"
        for path in sorted(files)
        for found in re.findall(pattern, re.sub(r"(?s)/\*.*?\*/", "", path.read_text()))
    ]


def test_few_opcodes_are_named():
    names = (re.sub(r"\W", "_", op.removeprefix("stablehlo.")).upper() for op in OPS)
    namings = found_in_runtime(rf"\bTHLO_OP_(?:{'|'.join(names)})\b")
    assert namings
    assert len(namings) <= MOST_NAMINGS, "give the op a column or a hook:\n" + "\n".join(namings)


def test_no_op_is_named_by_a_string():
    found = found_in_runtime(f'"(?:{"|".join(map(re.escape, OPS))})"')
    # The targets of three custom calls are spelled as the check ops are.
    assert [each for each in found if not each.startswith('runtime/kernels/check.c: "check.')] == []
