"""The Python distribution, installed into new environments."""

import shutil
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from conftest import ROOT, run

QUICK_BUILD = "-Csetup-args=-Doptimization=0", "-Csetup-args=-Disas=baseline"
RUN_TEXT = """
import sys, numpy, tablehlo
print(tablehlo.compile(sys.stdin.read())(numpy.arange(3, dtype="float32")).tolist())
"""
BUILD_ROLL = """
import numpy, tablehlo
b = tablehlo.Builder()
b.function("main", [], lambda: b.acme_roll(b.constant(numpy.int32([1, 2, 3])), 1, 0))
print(tablehlo.compile(b.finish())().tolist())
"""
RUN_EXPORT = """
import jax, numpy, tablehlo
x = numpy.arange(3, dtype="float32")
print(tablehlo.compile(jax.export.export(jax.jit(lambda x: {"y": x @ x}))(x))(x)["y"])
"""
RUN_JAX = "import jax; print(jax.default_backend(), jax.numpy.arange(3).sum())"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_install(source, repository, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    commands = tmp_path / "env" / "bin"
    if source == "wheel":
        dialect = shutil.copytree(ROOT / "examples" / "dialect", tmp_path / "dialect")
        options = "--no-deps", f"-Csetup-args=-Dextra_ops={dialect}", "--wheel-dir", tmp_path
        run(commands / "pip", "wheel", *QUICK_BUILD, *options, repository)
        assert [path.name.split("-")[2:4] for path in tmp_path.glob("*.whl")] == [["py3", "none"]]
    wanted = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}"
    run(commands / "pip", "install", "--no-compile", *QUICK_BUILD, wanted)

    exported = jax.export.export(jax.jit(lambda x: jnp.maximum(x * x, 1)))(np.ones(3, np.float32))
    text = exported.mlir_module()
    assert run(commands / "python", "-c", RUN_TEXT, cwd=tmp_path, text=text) == "[1.0, 1.0, 4.0]\n"
    run(commands / "tablehlo", "verify", "-", text=text)

    run(commands / "tablehlo-gen", "--output", "out", cwd=tmp_path)
    for checked_in in (ROOT / "generated").rglob("*.[ch]"):
        made = tmp_path / "out" / checked_in.relative_to(ROOT / "generated")
        assert made.read_text() == checked_in.read_text(), made

    (tmp_path / "npu").mkdir()
    shutil.copy(ROOT / "examples" / "dialect" / "npu.yaml", tmp_path / "npu")
    run(commands / "tablehlo-gen", "--extra", "npu", "--output", "made", "--suite", cwd=tmp_path)
    run(
        commands / "tablehlo",
        "verify",
        "-",
        "--target",
        "npu",
        text=text,
        TABLEHLO_TARGETS=tmp_path / "made/targets",
    )
    assert "true" in run(commands / "tablehlo", "run", tmp_path / "made/targets/npu/add_f32.mlir")
    if source == "wheel":
        assert run(commands / "python", "-c", BUILD_ROLL, cwd=tmp_path) == "[3, 1, 2]\n"

    run(commands / "pip", "install", "--no-compile", f"jax=={jax.__version__}")
    assert run(commands / "python", "-c", RUN_EXPORT, cwd=tmp_path) == "5.0\n"
    for platforms, default in (("", "cpu"), ("tablehlo", "tablehlo")):
        found = run(commands / "python", "-c", RUN_JAX, cwd=tmp_path, JAX_PLATFORMS=platforms)
        assert found == f"{default} 3\n"
