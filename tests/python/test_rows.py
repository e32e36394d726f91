"""The table's own rows are written out, and a table with YAML aliases loads all the same."""

from project_copy import ROOT
from ruamel.yaml import YAML
from ruamel.yaml.events import AliasEvent

from generator.project import Project

ALIASED = """format: 1
ops:
  acme.twice:
    summary: Has one rule under two labels.
    cost: free
    inputs:
      X1: &tensor {name: operand, type: tensor}
    outputs:
      O1: {<<: *tensor, name: result}
    example: {operand: 2xf32, result: 2xf32}
    rules:
      S1: &vector {rule: rank(operand) == 1, broken_by: {operand: f32}}
      S2: *vector
"""


def test_no_row_of_the_table_is_an_alias():
    aliases = [
        f"{path.name}:{event.start_mark.line + 1}"
        for path in sorted((ROOT / "spec").rglob("*.yaml"))
        for event in YAML(typ="safe").parse(path.read_bytes())
        if isinstance(event, AliasEvent)
    ]
    assert aliases == [], "write these out, or share them through a template or a function"


def test_aliases_still_load(tmp_path):
    (tmp_path / "acme.yaml").write_text(ALIASED)
    table, _ = Project(ROOT, tmp_path / "out", tmp_path).read()
    [op] = [op for op in table.ops if op.key == "acme.twice"]
    assert [rule.versions[0].text for rule in op.rules] == ["rank(operand) == 1"] * 2
    assert op.results[0].kinds == ("tensor",)
