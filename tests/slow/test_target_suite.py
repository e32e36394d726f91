"""The example target's conformance suite, on TableHLO and on XLA:CPU."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from jax.extend.backend import get_backend
from jaxlib import xla_client

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("npu")
    shutil.copy(ROOT / "examples" / "dialect" / "npu.yaml", folder)
    options = "--extra", folder, "--output", folder / "out", "--suite"
    subprocess.run([sys.executable, "-m", "generator", *options], cwd=ROOT, check=True)
    made = folder / "out" / "targets" / "npu"
    assert (made / "untested.txt").read_text() == ""
    assert "`npu_no_dilation`" in made.with_suffix(".md").read_text()
    return {path.stem: path.read_text() for path in made.glob("*.mlir")}


def passes_here(text):
    command = [ROOT / "build" / "tablehlo", "run", "-"]
    return subprocess.check_output(command, input=text, text=True) == "tensor<i1> true\n"


def passes_on_xla(text):
    client = get_backend("cpu")
    devices = xla_client.DeviceList(tuple(client.devices()[:1]))
    executable = client.compile_and_load(text, devices, xla_client.CompileOptions())
    return bool(np.asarray(executable.execute([])[0]))


def test_each_claim_has_a_program(suite):
    assert {"add_i1", "add_bf16", "convert_f32_i8", "gather_i8", "pad_f32"} <= suite.keys()
    assert "convolution_i8" not in suite


@pytest.mark.parametrize("passes", [passes_here, passes_on_xla])
def test_the_suite_passes(suite, passes):
    assert [name for name, text in suite.items() if not passes(text)] == []


@pytest.mark.parametrize(
    ("name", "wrong"), [("add_i8", "subtract"), ("tanh_bf16", "sine"), ("ceil_f32", "floor")]
)
def test_a_wrong_op_fails(suite, name, wrong):
    right = f"= stablehlo.{name.partition('_')[0]} "
    assert not passes_here(suite[name].replace(right, f"= stablehlo.{wrong} ", 1))
