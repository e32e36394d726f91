"""The audit's parts that need no build. tests/slow/test_audit.py runs it whole."""

import numpy as np
import pytest
from project_copy import ROOT

from generator.audit import cases, mutants, rewrites, seeds
from generator.audit.probing import Block, Failure
from generator.audit.reasons import Reasons
from generator.audit.values import meanings
from generator.audit.values.elements import Elements
from generator.audit.values.trials import Trial
from generator.errors import TableError
from generator.project import Project

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # NumPy on NaNs and overflow


@pytest.fixture(scope="module")
def table():
    return Project(ROOT, ROOT / "generated").read()[0]


def row(table, key):
    return next(op for op in table.ops if op.key == key)


def test_a_chain_has_every_small_change(table):
    found = mutants.Mutants(table, row(table, "slice")).scored()
    assert {each.formula for each in found if each.place == "C4"} == {
        "True",
        "0 <= strides",
        "-1 < strides",
        "1 < strides",
    }
    assert {
        "start_indices <= limit_indices <= shape(operand)",
        "0 <= start_indices and limit_indices <= shape(operand)",
        "0 <= limit_indices <= start_indices <= shape(operand)",
        "rank(operand) < 7",
    } <= {each.formula for each in found}
    assert len({each.name for each in found}) == len(found)


@pytest.mark.parametrize(
    ("formula", "count"),
    [("a == b", 0), ("common([f(a), f(b)])", 0), ("a + 1 + b", 0), ("a < b", 1), ("[*a, *b]", 1)],
)
def test_symmetric_names_are_not_exchanged(formula, count):
    exchanges = rewrites.exchanged(rewrites.parsed(formula), lambda name: ["a", "b"])
    assert len(list(exchanges)) == count


def test_cases_come_back_as_stored(table, tmp_path):
    op, path = row(table, "slice"), tmp_path / "slice.jsonl"
    stored = seeds.start(table, op)
    stored.cases = [
        cases.Case({"strides": [1, 0]}, "", ("C4", "C4", "ok", "C4"), "invalid"),
        *(cases.Case({"operand": "2x5x$T"}, each, ("I1",) * 4) for each in ("index", "per_axis")),
    ]
    stored.save(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    loaded = cases.load(table, op, path)
    assert loaded.cases == stored.cases
    assert (
        "tensor<2x5x!quant.uniform<i8:f32:0, {0.5, 0.5}>>" in loaded.program(loaded.cases[2]).text
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2, "base": {}}', ":1: this audit reads format 1, not 2"),
        ('{"format": 1, "base": {}}\n["ok ok", "", {}]', ":2: expected JSON like"),
        ('{"format": 1, "base": {}}\n<<<<<<< ours', ":2: expected JSON like"),
    ],
)
def test_a_bad_file_of_cases_names_its_line(table, tmp_path, text, message):
    (tmp_path / "cases").write_text(text)
    with pytest.raises(TableError, match=message):
        cases.load(table, row(table, "slice"), tmp_path / "cases")


def test_a_reason_covers_only_what_it_lists(tmp_path):
    entry = 'format = 1\n[[same]]\nops = ["dyn*"]\nmutants = ["C1: xs[0] -> *"]\n'
    (tmp_path / "reasons.toml").write_text(entry + 'why = "They are alike."')
    reasons = Reasons(tmp_path)
    assert reasons.why("same", "dynamic_pad", "C1: xs[0] -> xs[-1]") == "They are alike."
    assert not reasons.why("same", "pad", "C1: xs[0] -> xs[-1]")
    assert not reasons.why("same", "dynamic_pad", "C1: xs0 -> xs[-1]")
    assert not reasons.why("differs", "dynamic_pad", "C1: xs[0] -> xs[-1]")
    (tmp_path / "reasons.toml").write_text(entry)
    with pytest.raises(TableError, match="and `why`"):
        Reasons(tmp_path)


def test_means_takes_only_the_side_that_applies(table):
    names = {"a": np.array([7, 7, -128], object), "b": np.array([2, 0, -1], object)}
    i8 = Elements(table)["i8"]
    assert i8.rounded(meanings.evaluate("a // b if b != 0 else -1", names, i8)).tolist() == [
        3,
        -1,
        -128,
    ]


@pytest.mark.parametrize("formula", ["__import__('os')", "a.real", "load(a)", "c", "a +", "a // 0"])
def test_means_is_no_general_python(table, formula):
    with pytest.raises(meanings.MeaningError):
        meanings.evaluate(formula, {"a": np.array([1], object)}, Elements(table)["i8"])


@pytest.mark.parametrize(
    ("dtype", "answer", "found", "within", "agrees"),
    [
        ("f32", 1.0, 1 + 2**-23, 0, False),
        ("f32", 1.0, 1 + 2**-23, 4, True),
        ("f64", 1.0, 1 + 2**-40, 4, False),
        ("bf16", 1.0, 1 + 2**-7, 4, False),
        ("bf16", 1 + 2**-8 + 2**-40, 1 + 2**-7, 0, True),  # by way of f32 it would round down
        ("f32", 0.0, -0.0, 0, False),
        ("f32", np.nan, np.nan, 0, True),
        ("f32", 1.0, np.nan, 4, False),
        ("f32", np.inf, 3e38, 4, False),
        ("c64", 1 + 1j, 1 - 1j, 4, False),
        ("ui4", 17.0, 1.0, 0, False),
    ],
)
def test_what_counts_as_the_same_value(table, dtype, answer, found, within, agrees):
    element = Elements(table)[dtype]
    trial = Trial("", [], [(element, np.array([answer]))], within)
    assert (not trial.fault([Block((1,), element.encode(np.array([found])).tobytes())])) == agrees
    assert "stops with crash" in trial.fault(Failure("crash", "dies of signal 8"))
