"""An error in the table gives its file, line and op, and the likely fix."""

import shutil
import subprocess
from pathlib import Path

import pytest

from generator.emit import c_text, markdown
from generator.errors import BadTableError
from generator.table.build import read_table

SPEC = Path(__file__).parents[2] / "spec"
ROW = """format: 1
ops:
  halve:
    summary: Halves.
    cost: memory
    syntax: "$operand, axes = $axes : @signature"
    inputs:
      I1: {name: operand, type: tensor, of: [float]}
      I2: {name: axes, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example: {operand: 2xf32, axes: [0], result: 2xf32}
    rules:
      C1:
        rule: type(result) = type(operand)
        broken_by: {result: 3xf32}
      C2:
        rule: 0 <= axes < rank(operand)
        broken_by: {axes: [1]}
"""


@pytest.fixture
def read(tmp_path):
    spec = tmp_path / "spec"
    spec.mkdir()
    for name in ("schema.json", "dtypes.yaml", "builtins.yaml", "versions.yaml"):
        shutil.copy(SPEC / name, spec)

    def read(text):
        (spec / "row.yaml").write_text(text)
        return read_table([spec], ("signature",), ())

    return read


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("summary:", "sumary:", 4, "unknown key `sumary`; did you mean `summary`?"),
        ("cost: memory", "cost: memroy", 5, "did you mean `memory`?"),
        ("[float]", "[floats]", 8, "unknown dtype or set `floats`; did you mean `float`?"),
        ("type: ints", "type: intz", 9, "unknown type `intz`; did you mean `int"),
        ("rank(operand)", "rank(operant)", 18, "unknown name `operant`; did you mean `operand`?"),
        ("rank(operand)", "rnak(operand)", 18, "did you mean `rank`?"),
        ("rank(operand)", "rank(axes)", 18, "`rank` takes (type), but is given a list[int]"),
        ("0 <= axes < rank(operand)", "rank(operand)", 18, "its sort is int, but bool is needed"),
        ("0 <= axes < rank(operand)", "is_known(axes)", 18, "wrap it in all(...)"),
        ("0 <= axes < rank(operand)", "0 <= axes <", 18, "cannot read"),
        ("= type(operand)", "= type(result)", 15, "a definition may not read `result`"),
        ("= type(operand)", "= shape(operand)", 15, "is a type, not a list[int]"),
        ("C2:", "C3:", 3, "C2 is missing before C3"),
        ("C2:", "C1:", 17, "`C1` is repeated; it is also on line 14"),
        ("C2:", "c2:", 17, "`c2` should match"),
        ("        broken_by: {axes: [1]}\n", "", 17, "C2 has no counterexample; add `broken_by`"),
        ("{axes: [1]}", "{axis: [1]}", 19, "did you mean `axes`?"),
        ("$operand,", "$operands,", 6, "did you mean `operand`?"),
        (", axes = $axes", "", 6, "cannot be read back: it leaves out `$axes`"),
        (" : @signature", "", 6, "it gives no result types"),
        (", axes = $axes", "[[, $axes]], done", 6, "what follows a `[[...]]` starts as it does"),
        (", axes = $axes", " [[$axes]]", 6, "starts with text, an operand or an enum"),
        ("result, type: tensor", "result, type: tensor, optional: true", 11, "make it `variadic`"),
        ("rank(operand)", "rank(operand) * 0.5", 18, "but is given a real"),
        ("rank(operand)", "1e999", 18, "no such construct"),
        ("    cost: memory\n", "    like: unray\n", 5, "unknown template `unray`"),
    ],
)
def test_error(read, old, new, line, message):
    with pytest.raises(BadTableError) as raised:
        read(ROW.replace(old, new, 1))
    assert f"spec/row.yaml:{line}: halve: " in str(raised.value)
    assert message in str(raised.value)


def with_operands(second, third, syntax):
    ports = f"""      I2: {{name: bias, type: tensor, {second}}}
      I3: {{name: scale, type: tensor, {third}}}
      I4: {{name: axes, type: ints}}
"""
    row = ROW.replace("      I2: {name: axes, type: ints}\n", ports)
    return row.replace("$operand,", f"{syntax},")


@pytest.mark.parametrize(
    ("second", "third", "syntax", "message"),
    [
        ("optional: true", "variadic: true", "$operand", "cannot be optional beside `scale`"),
        ("optional: true", "of: [f32]", "$operand[[, $bias]], $scale", "starts as it does"),
        ("variadic: true", "of: [f32]", "$operand, $bias, $scale", "take the operand after it"),
    ],
)
def test_operands_that_cannot_be_told_apart(read, second, third, syntax, message):
    with pytest.raises(BadTableError, match=message):
        read(with_operands(second, third, syntax))


@pytest.mark.parametrize(
    ("rule", "when"),
    [
        ("rank(bias) == 1", "is_present(bias)"),
        ("not is_present(bias) or rank(bias) == 1", ""),
        ("rank(scale) == 1", ""),
    ],
)
def test_a_rule_on_an_optional_operand_waits_for_it(read, rule, when):
    row = with_operands("optional: true", "of: [f32]", "$operand[[, $bias]], scale = $scale")
    op = read(row.replace("0 <= axes < rank(operand)", rule)).ops[0]
    assert op.rules[1].versions[0].when == when


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("{kind: signed, bits: 12}", "no kernel can store 12"),
        ("{kind: float, bits: 8}", "needs an `exponent`"),
        ("{kind: float, bits: 16, exponent: 10, mantissa: 5, bias: 511}", "say `lane: f64`"),
        ("{kind: complex, bits: 64, part: i32}", "a float `part`"),
        ("{kind: signed, bits: 8, lane: i9}", "`i9`, which is no dtype"),
    ],
)
def test_a_dtype_that_no_kernel_can_hold(read, row, message):
    with pytest.raises(BadTableError, match=message):
        read(f"{ROW}dtypes:\n  mine: {row}\n")


def test_all_errors_come_in_one_run(read):
    second = ROW.partition("ops:\n")[2].replace("halve", "other").replace("summary", "sumary")
    with pytest.raises(BadTableError) as raised:
        read(ROW.replace("rank(", "rnak(").replace("= type(", "= typ(") + second)
    assert len(str(raised.value).splitlines()) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\n", "reads format 1"),
        ("format: '1'\n", "without quotes"),
        ("", "format: 1"),
        ("ops: [\n", "not valid YAML"),
        ("format: 1\nops:\n\thalve: {}\n", "not tabs"),
        ("format:\N{NO-BREAK SPACE}1\nops: {}\n", "no-break space"),
        ("```yaml\nformat: 1\n```\n", "Markdown fence"),
    ],
)
def test_a_file_that_is_no_table(read, text, message):
    with pytest.raises(BadTableError, match=message):
        read(text)


@pytest.mark.parametrize("name", ["not", "and", "on", "no", "null", "true"])
def test_an_op_may_have_a_name_that_yaml_knows(read, name):
    assert read(ROW.replace("halve", name)).ops[0].name == f"stablehlo.{name}"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("halve: {arity: 2}", "its arity is 2 here but 1 at spec/row.yaml:3"),
        ("halve: {arity: 1, commutative: true}", "its commutative is True here but False"),
        ("half: {arity: 1, op: halve}", "its name is half here but halve"),
        ("halv: {arity: 1}", "did you mean `halve`?"),
        ("halve: {arity: 1, differs: {arity: None.}}", "its arity does not differ"),
    ],
)
def test_xla_opcodes_must_agree_with_their_ops(read, row, message):
    with pytest.raises(BadTableError) as raised:
        read(f"{ROW}hlo:\n  {row}\n")
    assert message in str(raised.value)


def test_a_recorded_difference_from_xla_is_accepted(read):
    table = read(f"{ROW}hlo:\n  half: {{arity: 1, op: halve, differs: {{name: Shorter.}}}}\n")
    assert table.hlo[0].op.key == "halve"


def test_text_stays_text_in_c(tmp_path):
    text = 'a "quote", \\ ??/ ???! */ /* %s\ngröße \x01' + "7"
    source = f"#include <stdio.h>\n/* {c_text.comment(text)} */\n"
    source += f"int main(void) {{ return fputs({c_text.string(text)}, stdout) < 0; }}\n"
    compile_ = ["cc", "-std=c11", "-Wall", "-Werror", "-xc", "-", "-o", tmp_path / "echo"]
    subprocess.run(compile_, input=source.encode(), check=True)
    assert subprocess.check_output([tmp_path / "echo"]).decode() == text


def test_text_stays_text_in_markdown():
    assert markdown.text("# <b>a|b</b> [x](y) *z* snake_case") == (
        r"\# \<b\>a\|b\</b\> \[x\](y) \*z\* snake_case"
    )
    assert markdown.code_span("a`b") == "`` a`b ``"
    assert markdown.fenced("```", "") == "````\n```\n````"
