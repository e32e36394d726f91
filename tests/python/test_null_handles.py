"""Every public function that only reads a fact from a handle takes NULL."""

import re
import subprocess
import sys
from pathlib import Path

from tools.public_api import declarations

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "build/bindings/python/libtablehlo.so"
# It starts with a handle that it cannot change, and takes nothing to write to.
ACCESSOR = re.compile(
    r".*\b(thlo_\w+)\(const thlo_\w+ \*(?:, (?:size_t|thlo_side|const char \*))*\);"
)
CALL_EACH = """
import ctypes, sys
library = ctypes.CDLL(sys.argv[1])
for name in sys.argv[2:]:
    print(name, flush=True)
    getattr(library, name)(None, None, None, None)
"""


def test_accessors_take_null():
    found = (ACCESSOR.fullmatch(text) for _, text in declarations([ROOT / "runtime/include"]))
    names = [each[1] for each in found if each]
    assert {"thlo_value_type", "thlo_op_attr", "thlo_tensor_data", "thlo_diag_label"} <= {*names}
    command = [sys.executable, "-S", "-c", CALL_EACH, LIBRARY, *names]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{done.stdout.split()[-1:]} {done.stderr}"
