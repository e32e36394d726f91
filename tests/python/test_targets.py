"""Checking programs against a target, with the stock command and no C compiled."""

import json
import random
import re
import shutil

import pytest
from conftest import ROOT

from generator.emit import render
from generator.emit.views import BaseView, Views
from generator.errors import BadTableError
from generator.project import Project
from generator.selection import Selection
from generator.table.build import read_table

MORE = """format: 1
targets:
  picky:
    summary: Uses each construct of the rule language.
    of: [float, i1]
    ops:
      compare:
        of: [f32]
        rules:
          ordered: {rule: "comparison_direction not in [EQ, NE]", when: not is_present(compare_type)}
      concatenate:
        rules:
          small: {rule: "all([all([n < dim(t, 0) + 2 for n in shape(t)]) for t in inputs])"}
      batch_norm_inference:
        rules:
          epsilon: {rule: 0 < epsilon <= 0.1 and element_type(operand) == f32}
      reverse:
        rules:
          second: {rule: "dimensions[1] == 1", why: 'A "quoted" réason.'}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("targets")
    shutil.copy(ROOT / "examples/dialect/npu.yaml", folder)
    (folder / "more.yaml").write_text(MORE)
    table, sources = Project(ROOT, folder, folder).read()
    template = render._environment(ROOT / "templates").get_template("targets/EACH_TARGET.target.j2")
    views = Views(BaseView(table, sources, None, ROOT, Selection.whole(table)))
    for target in table.targets:
        (folder / f"{target.name}.target").write_text(template.render(target=target, views=views))
    return folder


@pytest.fixture
def lacks(tablehlo, folder):
    def lacks(arguments, body, target="npu"):
        text = f"func.func @main({arguments}) {{\n{body}\nreturn }}"
        path = folder / f"{target}.target"
        done = tablehlo("verify", "-", "--json", "--target", path, text=text)
        found = json.loads(done.stdout)["diagnostics"]
        assert done.returncode == (3 if found else 0), done.stderr
        return [(each["label"], each["op"], int(each["values"]["uses"])) for each in found]

    return lacks


def test_a_real_export_fits(tablehlo, folder, monkeypatch):
    monkeypatch.setenv("TABLEHLO_TARGETS", f"{folder / 'none'}::{folder}")
    done = tablehlo("verify", ROOT / "examples/demo/classifier.mlir", "--target", "npu")
    assert (done.returncode, done.stderr) == (0, "")


def test_each_lack_is_told_once_with_its_count(lacks):
    body = """%0 = stablehlo.sine %x : tensor<2xf32>
      %1 = stablehlo.sine %0 : tensor<2xf32>
      %2 = stablehlo.divide %n, %n : tensor<2xi32>
      %3 = stablehlo.convert %x : (tensor<2xf32>) -> tensor<2xf64>
      %4 = stablehlo.reshape %x : (tensor<2xf32>) -> tensor<1x1x1x1x1x2xf32>
      %5 = "other.op"() : () -> tensor<f32>"""
    assert lacks("%x: tensor<2xf32>, %n: tensor<2xi32>, %d: tuple<tensor<?xf32>>", body) == [
        ("npu_static_shapes", "func.func", 1),
        ("npu_op", "stablehlo.sine", 2),
        ("npu_dtype", "stablehlo.divide", 1),
        ("npu_dtype", "stablehlo.convert", 1),
        ("npu_rank", "stablehlo.reshape", 1),
        ("npu_op", "other.op", 1),
    ]


@pytest.mark.parametrize(("window", "size", "refused"), [("", 3, 0), ("rhs_dilate = [2]", 2, 1)])
def test_a_rule_sees_an_attribute_or_its_default(lacks, window, size, refused):
    body = f"""%0 = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {{{window}}}
      {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : (tensor<1x4x1xf32>, tensor<2x1x1xf32>) -> tensor<1x{size}x1xf32>"""
    found = lacks("%x: tensor<1x4x1xf32>, %w: tensor<2x1x1xf32>", body)
    assert found == [("npu_no_dilation", "stablehlo.convolution", 1)] * refused


NORM = """"stablehlo.batch_norm_inference"(%x, %v, %v, %v, %v) {{epsilon = {} : f32, feature_index = 0 : i64}}
  : (tensor<2x3xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x3xf32>"""
COMPARED = ": (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>"
ARGUMENTS = "%x: tensor<2x3xf32>, %y: tensor<1x3xf32>, %v: tensor<2xf32>"
PICKY = [
    (f"stablehlo.compare LT, %v, %v {COMPARED}", None),
    (f"stablehlo.compare EQ, %v, %v {COMPARED}", "picky_ordered"),
    (f"stablehlo.compare EQ, %v, %v, FLOAT {COMPARED}", None),
    ("stablehlo.concatenate %x, dim = 0 : (tensor<2x3xf32>) -> tensor<2x3xf32>", None),
    ("stablehlo.concatenate %y, dim = 0 : (tensor<1x3xf32>) -> tensor<1x3xf32>", "picky_small"),
    (NORM.format("0.1"), None),
    (NORM.format("0.10000001"), "picky_epsilon"),
    (NORM.format("0.0"), "picky_epsilon"),
    ("stablehlo.reverse %x, dims = [0, 1] : tensor<2x3xf32>", None),
    ("stablehlo.reverse %x, dims = [1] : tensor<2x3xf32>", "picky_second"),  # a fault
]


@pytest.mark.parametrize(("op", "label"), PICKY)
def test_the_rule_language(lacks, op, label):
    found = lacks(ARGUMENTS, f"%0 = {op}", "picky")
    assert [each[0] for each in found] == ([label] if label else [])


def test_an_invalid_program_is_told_so_first(tablehlo, folder):
    done = tablehlo("verify", ROOT / "examples/demo/broken.mlir", "--target", folder / "npu.target")
    assert done.returncode == 1 and "npu" not in done.stderr


@pytest.mark.parametrize(
    ("name", "message"),
    [("absent", "there is no target `absent`"), ("npu.yaml", "tablehlo-gen"), (".", "cannot read")],
)
def test_what_is_no_target(tablehlo, folder, monkeypatch, name, message):
    monkeypatch.chdir(folder)
    done = tablehlo("verify", ROOT / "examples/demo/classifier.mlir", "--target", name)
    assert done.returncode == 2 and message in done.stderr


def test_a_damaged_target_never_crashes(tablehlo, folder, tmp_path):
    program = "\n".join(f"%{index} = {op}" for index, (op, _) in enumerate(PICKY))
    program = f"func.func @main({ARGUMENTS}) {{\n{program}\nreturn }}"
    pieces = re.split(r'("\w+"|\b\d+\b)', (folder / "picky.target").read_text())
    chance = random.Random(1)
    for _ in range(60):
        damaged = list(pieces)
        for _ in range(3):
            damaged[chance.randrange(1, len(pieces), 2)] = chance.choice(pieces[1::2])
        (tmp_path / "damaged.target").write_text("".join(damaged))
        done = tablehlo("verify", "-", "--target", tmp_path / "damaged.target", text=program)
        assert done.returncode in (0, 2, 3), "".join(damaged)


@pytest.mark.parametrize(
    ("ops", "message"),
    [
        ("{hlave: }", "did you mean `halve`?"),
        ("{halve: {of: [f64]}}", "`f64` is not in the target's own `of`"),
        ("{halve: {of: [i32]}}", "takes none of these dtypes"),
        ("{halve: {of: {operant: [f32]}}}", "did you mean `operand`?"),
        ("{halve: {rules: {low: {rule: rank(operant) < 3}}}}", "did you mean `operand`?"),
        ("{halve: {rules: {op: {rule: 'True'}}}}", "the label `op` is taken"),
    ],
)
def test_a_mistake_in_a_target(tmp_path, ops, message):
    for name in ("schema.json", "dtypes.yaml", "builtins.yaml"):
        shutil.copy(ROOT / "spec" / name, tmp_path)
    (tmp_path / "mine.yaml").write_text(f"""format: 1
ops:
  halve: {{summary: Halves., cost: free, inputs: {{I1: {{name: operand, type: tensor, of: [float]}}}}}}
targets:
  mine: {{summary: Mine., of: [f32, i32], ops: {ops}}}
""")
    with pytest.raises(BadTableError) as raised:
        read_table([tmp_path], (), ())
    assert "mine.yaml:5: mine: " in str(raised.value) and message in str(raised.value)
