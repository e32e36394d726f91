"""The lines of docs/other-languages.md that generate, compile and run a builder for Rust."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]


def test_the_example(tmp_path):
    shutil.copytree(ROOT / "examples" / "rust", tmp_path / "examples" / "rust")
    (tmp_path / "build").symlink_to(ROOT / "build")
    page = (ROOT / "docs" / "other-languages.md").read_text()
    lines = re.search(r"for Rust.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    lines = lines.replace("tablehlo-gen", f'PYTHONPATH="{ROOT}" "{sys.executable}" -m generator')
    done = subprocess.run(["sh", "-ec", lines], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "error[transpose_c2]" in done.stderr and "warning" not in done.stderr
    np.save(tmp_path / "x.npy", np.float32([[1, 2, 3], [-1, 0, 0]]))
    command = ["build/tablehlo", "run", "rows.mlir", "--input", "x.npy"]
    assert (
        subprocess.check_output(command, cwd=tmp_path, text=True) == "tensor<2xf32> [14.0, 1.0]\n"
    )
