"""The JAX recipe of docs/recipes.md, as it is written there and by way of jax.export."""

import re
from pathlib import Path

import jax
import numpy as np
import pytest

PAGE = Path(__file__).parents[2] / "docs" / "recipes.md"


@pytest.mark.parametrize("batch", [None, "2", "batch"])
def test_weights_find_their_arguments(tablehlo, tmp_path, monkeypatch, batch):
    monkeypatch.chdir(tmp_path)
    made = {}
    exec(re.search(r"## JAX\n\n```python\n(.*?)```", PAGE.read_text(), re.S)[1], made)
    if batch:
        x = jax.ShapeDtypeStruct(jax.export.symbolic_shape(f"{batch}, 4"), np.float32)
        exported = jax.export.export(jax.jit(made["predict"]))(made["params"], x)
        Path("model.mlir").write_bytes(exported.serialize())
    flags = ("--inputs", "weights.safetensors", "--input", "x.npy", "--output", "y.npy")
    done = tablehlo("run", "model.mlir", *flags)
    assert done.returncode == 0, done.stderr
    np.testing.assert_allclose(np.load("y.npy"), made["expected"], rtol=1e-5)
