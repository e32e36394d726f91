"""`tablehlo plan`, and the page of the manual that shows it."""

import re
from pathlib import Path

import numpy as np
import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "execution.md").read_text()
LAYER = re.search(r"(?s)```mlir\n(.*?)```", PAGE)[1]
SECTIONS = dict(re.findall(r"(?s)### (\w+)\n(.*?)(?=\n##)", PAGE))
ANY_ROWS = """func.func @main(%x: tensor<?x40xf32>) -> tensor<?x40xf32> {
  %y = stablehlo.tanh %x : tensor<?x40xf32>
  return %y : tensor<?x40xf32>
}"""


@pytest.mark.parametrize("stage", SECTIONS)
def test_the_manual_shows_what_a_stage_prints(tablehlo, stage):
    done = tablehlo("plan", "-", "--stage", stage, text=LAYER)
    assert done.returncode == 0, done.stderr
    assert "// stablehlo.dot_general, line 5" in done.stdout
    for listing in re.findall(r"(?s)```\n(.*?)```", SECTIONS[stage]):
        assert listing in re.sub(r"  //.*", "", done.stdout)


def test_an_unknown_stage_is_answered_with_those_of_the_manual(tablehlo):
    done = tablehlo("plan", "-", "--stage", "link", text=LAYER)
    assert done.returncode == 2
    assert f"the stages are {', '.join(SECTIONS)}" in done.stderr


def test_a_dynamic_program_has_a_plan_for_given_types(tablehlo):
    assert "planned for each set of input shapes" in tablehlo("plan", "-", text=ANY_ROWS).stdout
    done = tablehlo("plan", "-", "--arg-type", "tensor<3x40xf32>", text=ANY_ROWS)
    assert "f32[3,40] in output 0 = map tanh" in done.stdout


def test_what_inputs_gives_is_constant(tablehlo, tmp_path):
    np.savez(tmp_path / "bias.npz", input_2=np.ones(32, "f4"))
    done = tablehlo("plan", "-", "--inputs", tmp_path / "bias.npz", text=LAYER)
    assert "f32[32] = constant" in done.stdout, done.stderr


def test_the_plan_of_an_artifact_has_its_producers_lines(tablehlo, tmp_path):
    text = LAYER.replace("%sum : !m", '%sum : !m loc("model.py":12:9)')
    tablehlo("serialize", "-", "--output", tmp_path / "layer.mlirbc", text=text)
    assert (
        "// stablehlo.tanh, from model.py:12:9"
        in tablehlo("plan", tmp_path / "layer.mlirbc").stdout
    )
