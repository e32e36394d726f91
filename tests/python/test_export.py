"""The table as data: `--json`, and users' own templates."""

import json
import subprocess
import sys

import jsonschema
import pytest
from conftest import ROOT

from generator.emit import user_templates
from generator.errors import BadTableError


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    extra = tmp_path_factory.mktemp("extra")
    (extra / "npu.yaml").write_text((ROOT / "examples/dialect/npu.yaml").read_text())
    command = [sys.executable, "-m", "generator", "--json", "--extra", extra]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_it_keeps_to_its_schema(table):
    schema = json.loads((ROOT / "spec" / "export-schema.json").read_text())
    jsonschema.validate(table | {"ops": table["ops"][::8]}, schema)


def test_it_says_what_the_row_does(table, tablehlo):
    ops = {op["name"]: op for op in table["ops"]}
    assert len(ops) == len(json.loads(tablehlo("ops", "--json").stdout))
    slice_ = ops["stablehlo.slice"]
    assert [each["label"] for each in slice_["inputs"]] == ["I1", "I2", "I3", "I4"]
    assert [each["form"] for each in slice_["attributes"]] == ["ints"] * 3
    rules = {rule["diagnostic"]: rule["variants"][0]["formulas"] for rule in slice_["rules"]}
    assert rules["slice_c4"] == ["0 < strides"]
    assert (slice_["since"], ops["stablehlo.composite"]["since"]) == ("0.9.0", "0.19.0")
    declares = [ops[f"stablehlo.{n}"]["caller_declares"] for n in ("slice", "convert", "reshape")]
    assert declares == ["nothing", "element", "types"]
    assert "f32" not in ops["stablehlo.popcnt"]["operands"][0]["dtypes"]
    assert table["targets"]["npu"]["ops"]["stablehlo.gather"]["dtypes"]["start_indices"] == ["i32"]


def test_templates(table, tmp_path):
    (tmp_path / "ops").mkdir()
    (tmp_path / "_names.j2").write_text("{% macro of(op) %}{{ op.identifier|camel }}{% endmacro %}")
    (tmp_path / "ops/EACH_OP.txt.j2").write_text('{% import "_names.j2" as n %}{{ n.of(op) }}')
    (tmp_path / "format.j2").write_text("\N{BYTE ORDER MARK}{{ table.format }}")
    texts = user_templates.render(tmp_path, table)
    assert len(texts) == len(table["ops"]) + 1
    assert (texts["format"], texts["ops/dot_general.txt"]) == ("1", "DotGeneral")


@pytest.mark.parametrize(
    ("text", "message"),
    [("{{ table.opps }}", "opps"), ("{% for %}", "Expected"), ("{{ 1 // 0 }}", "ZeroDivision")],
)
def test_a_mistake_in_a_template_has_its_line(table, tmp_path, text, message):
    (tmp_path / "mine.j2").write_text(f"first\n{text}\n")
    with pytest.raises(BadTableError, match=f"mine.j2:2: .*{message}"):
        user_templates.render(tmp_path, table)
