"""What docs/dialects.md promises to kernels outside the tree is still there."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDERS = ("runtime", "runtime/include", "generated", "generated/include")


def test_each_helper_is_declared_under_both_names_of_the_header():
    tables = (ROOT / "docs" / "dialects.md").read_text().partition("## Plain kernels")[2]
    cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", tables))
    names = re.findall(r"`(\w+)`", cells)
    assert len(names) > 15
    for header in ("fast/fast.h", "kernels/fast/fast.h"):
        command = ["cc", "-E", "-dD", "-xc", "-", *(f"-I{ROOT / each}" for each in FOLDERS)]
        source = f'#include "kernels/index.h"\n#include "{header}"\n'
        declared = subprocess.check_output(command, input=source, text=True)
        assert [name for name in names if not re.search(rf"\b{name}\b", declared)] == []
