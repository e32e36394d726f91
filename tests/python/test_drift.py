"""Finding where a specification's text has moved since the rows were written."""

import json

import pytest

from generator.audit import specification

TEXT = """## Ops

### halve

#### Semantics

Halves.

#### Inputs

| Label | Name      | Type   | Constraints |
|-------|-----------|--------|-------------|
| (I1)  | `operand` | tensor | (C1)        |

#### Outputs

| Name     | Type                   |
|----------|------------------------|
| `result` | tensor of integer type |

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
    return [str(gap) for gap in specification.drift(then, now, lambda op: f"{op}.c")]


def test_rewrapping_is_no_drift(tmp_path):
    assert drift(tmp_path, "=\n  type", "= type") == []
    assert drift(tmp_path, "|-------|", "|-----------|") == []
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


def test_any_other_part_names_the_kernel_to_reread(tmp_path):
    advice = "has changed in this specification; reread halve.c"
    assert drift(tmp_path, "Halves.", "Doubles.") == [f"stablehlo.halve Semantics {advice}"]
    assert drift(tmp_path, "of integer", "of boolean") == [f"stablehlo.halve Outputs {advice}"]
    remark = "#### Constraints\n\nThese hold only of scalars.\n"
    assert drift(tmp_path, "#### Constraints\n", remark) == [
        f"stablehlo.halve Constraints {advice}"
    ]


@pytest.mark.parametrize(
    ("description", "sets"),
    [
        ("tensor or per-tensor quantized tensor", "unquantized per_tensor"),
        ("variadic number of tensors, quantized tensors or tokens", "unquantized quantized"),
        ("tensor of signed integer or floating-point type", "signed float"),
        ("0-dimensional tensor of type `si32`", "i32"),
        ("quantized tensor", "quantized"),
        ("1-dimensional tensor constant of type `si64`", None),
    ],
)
def test_the_dtypes_of_a_tensor_are_read(tmp_path, description, sets):
    (tmp_path / "spec").write_text(TEXT.replace("tensor of integer type", description))
    assert specification.read(tmp_path / "spec").dtypes["halve"].get("result") == sets


def test_a_record_without_parts_still_opens(tmp_path):
    (tmp_path / "spec").write_text(TEXT)
    now = specification.read(tmp_path / "spec")
    (tmp_path / "specification.json").write_text(json.dumps({"format": 1, "ops": now.ops}))
    assert list(specification.drift(specification.recorded(tmp_path), now, str)) == []
