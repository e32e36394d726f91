"""Finding where a specification's text has moved since the rows were written."""

from generator.audit import specification

TEXT = """## Ops

### halve

#### Semantics

Halves.

#### Inputs

| Label | Name      | Type   | Constraints |
|-------|-----------|--------|-------------|
| (I1)  | `operand` | tensor | (C1)        |

#### Constraints

* (C1) `type(operand) =
  type(result)`.
* If it is quantized:
  * (C2) The scale is given by:
    * half the operand's.

## Execution
"""


def drift(tmp_path, old, new):
    for name, text in (("then", TEXT), ("now", TEXT.replace(old, new))):
        (tmp_path / name).write_text(text)
    then, now = (specification.read(tmp_path / name) for name in ("then", "now"))
    return [str(gap) for gap in specification.drift(then, now)]


def test_rewrapping_and_prose_are_no_drift(tmp_path):
    assert drift(tmp_path, "=\n  type", "= type") == []
    assert drift(tmp_path, "Halves.", "Takes half.") == []
    assert drift(tmp_path, "\n", "\r\n") == []


def test_a_constraint_includes_its_conditions_and_its_items(tmp_path):
    changed = ["stablehlo.halve C2 has changed in this specification since its row was written"]
    assert drift(tmp_path, "If it is", "Unless it is") == changed
    assert drift(tmp_path, "half the", "twice the") == changed


def test_ops_inputs_and_labels_that_come_and_go(tmp_path):
    assert drift(tmp_path, "(C2)", "(C3)") == [
        "stablehlo.halve C2 is not in this specification",
        "stablehlo.halve C3 is new in this specification",
    ]
    assert drift(tmp_path, "| tensor |", "| token |")[0].startswith(
        "stablehlo.halve I1 has changed"
    )
    assert (
        drift(tmp_path, "### halve", "### half")[0] == "stablehlo.half is new in this specification"
    )
