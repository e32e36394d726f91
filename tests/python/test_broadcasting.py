"""CHLO's broadcasting, against NumPy's."""

import itertools

import numpy as np
import pytest
from elements import Op, apply

SHAPES = [(), (1,), (3,), (0,), (2, 1), (1, 3), (2, 1, 3)]


def counting(shape, step):
    return np.array(np.arange(np.prod(shape, dtype=int)).reshape(shape) * step, np.int32)


def program(lhs, rhs, result):
    lhs, rhs, result = (f"tensor<{shape}f32>" for shape in (lhs, rhs, result))
    return f"""func.func @main(%a: {lhs}, %b: {rhs}) {{
      %0 = chlo.broadcast_add %a, %b : ({lhs}, {rhs}) -> {result}
      return }}"""


def test_shapes_align_at_their_ends(run_program):
    for left, right in itertools.product(SHAPES, repeat=2):
        if {left[-1:], right[-1:]} == {(0,), (3,)}:
            continue
        lhs, rhs = counting(left, 100), counting(right, 1)
        op = Op("chlo.broadcast_subtract", 2, shape=(lhs - rhs).shape)
        np.testing.assert_array_equal(apply(run_program, [op], lhs, rhs)[0], lhs - rhs)


def test_broadcast_dimensions_place_the_operand_of_lower_rank(run_program):
    high, low = counting((2, 5, 1), 100), counting((3, 2), 1)
    op = Op(
        "chlo.broadcast_subtract", 2, None, "broadcast_dimensions = array<i64: 2, 0>", (2, 5, 3)
    )
    expected = high - low.T[:, None, :]
    np.testing.assert_array_equal(apply(run_program, [op], high, low)[0], expected)
    np.testing.assert_array_equal(apply(run_program, [op], low, high)[0], -expected)


@pytest.mark.parametrize(
    ("lhs", "rhs", "inferred"),
    [("?x", "?x3x", "?x3x"), ("0x", "?x1x", "?x0x"), ("1x", "4x?x", "4x?x")],
)
def test_a_known_size_other_than_one_settles_an_unknown(tablehlo, lhs, rhs, inferred):
    done = tablehlo("infer", "-", text=program(lhs, rhs, "?x?x"))
    assert f") -> tensor<{inferred}f32>" in done.stdout, done.stderr


def test_unknown_sizes_that_clash_are_refused_at_the_run(tablehlo, tmp_path):
    for size in (2, 3):
        np.save(tmp_path / f"{size}.npy", np.zeros(size, np.float32))
    inputs = ["--input", tmp_path / "2.npy", "--input", tmp_path / "3.npy"]
    done = tablehlo("run", "-", *inputs, text=program("?x", "?x", "?x"))
    assert done.returncode == 1
    assert "error[broadcast_add_s2]" in done.stderr
