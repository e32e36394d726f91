"""The runtime's layers point one way."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FORMER_NAMES = ROOT / "runtime" / "kernels" / "fast"  # headers that only forward, for dialects
MAY_INCLUDE = {
    "base": set(),
    "ir": {"base"},
    "rules": {"base", "ir"},
    "builder": {"base", "ir", "rules"},
    "text": {"base", "ir", "rules", "builder"},
    "targets": {"base", "ir", "rules"},
    "bytecode": {"base", "ir", "rules"},
    "formats": {"base", "ir", "text", "bytecode"},
    "kernels": {"base", "ir"},
    "fast": {"base", "ir", "kernels"},
    "interpret": {"base", "ir", "rules", "text", "kernels"},
    "refine": {"base", "ir", "rules", "text", "kernels", "interpret"},
    "plan": {"base", "ir", "rules", "text", "kernels", "fast", "interpret"},
    "exec": {"base", "ir", "rules", "text", "kernels", "fast", "interpret", "refine", "plan"},
    "grid": {"base", "ir", "rules", "text", "kernels", "fast", "interpret", "plan", "exec"},
    "weights": {"base", "ir"},
    "cli": set(),  # the public headers alone
}

# The pool stands on `base` alone, so LAPACK's plain kernels may share a batch out over it.
THREADS = '#include "fast/pool.h"'


def source_of(path):
    text = path.read_text()
    return text.replace(THREADS, "") if path.parent.name == "lapack" else text


def test_every_folder_is_a_layer():
    folders = {path.name for path in (ROOT / "runtime").iterdir() if path.is_dir()}
    assert folders == {*MAY_INCLUDE, "include"}


@pytest.mark.parametrize("layer", MAY_INCLUDE)
def test_a_layer_includes_only_those_below_it(layer):
    files = [path for top in ("runtime", "generated") for path in (ROOT / top / layer).rglob("*.*")]
    assert files
    upward = [
        f"{path.relative_to(ROOT)} includes {other}/"
        for path in files
        for other in re.findall(r'#include "(\w+)/', source_of(path))
        if other not in {layer, *MAY_INCLUDE[layer]} and path.parent != FORMER_NAMES
    ]
    assert upward == []
