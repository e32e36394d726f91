import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.staged_package import stage

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("TABLEHLO", ROOT / "build" / "tablehlo"))


def run_tablehlo(*arguments, text=None):
    """Runs the command, with `text` as its standard input."""
    command = [BINARY, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)


@pytest.fixture
def tablehlo():
    return run_tablehlo


@pytest.fixture
def run_program(tmp_path):
    """Runs a program's text on NumPy arrays, and returns its results."""
    import numpy as np

    def run(text, *inputs, flags=()):
        for stale in tmp_path.glob("output_*.npy"):
            stale.unlink()
        arguments = ["run", "-", "--output-dir", tmp_path, *flags]
        for index, array in enumerate(inputs):
            np.save(tmp_path / f"input_{index}.npy", array)
            arguments += ["--input", tmp_path / f"input_{index}.npy"]
        done = run_tablehlo(*arguments, text=text)
        assert done.returncode == 0, done.stderr
        count = len(list(tmp_path.glob("output_*.npy")))
        return [np.load(tmp_path / f"output_{index}.npy") for index in range(count)]

    return run


@pytest.fixture(scope="session")
def thlo(tmp_path_factory):
    """The Python package, over the library of this build."""
    site = tmp_path_factory.mktemp("site")
    stage(BINARY.parent, site, with_plugin=False)
    sys.path.insert(0, str(site))
    yield importlib.import_module("tablehlo")
    sys.path.remove(str(site))
