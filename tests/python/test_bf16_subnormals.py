"""AMX flushes subnormals to zero, and a dot of bf16 must keep them all the same."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

ROWS, DEPTH, COLUMNS = 200, 1200, 150  # several blocks each way, and none of them whole
LHS, RHS = f"tensor<{ROWS}x{DEPTH}xbf16>", f"tensor<{DEPTH}x{COLUMNS}xbf16>"
SUMS = f"tensor<{ROWS}x{COLUMNS}xf32>"


@pytest.fixture(params=["argument", "constant"])
def dot(request, run_program):
    def run(x, w, *flags):
        x, w = x.astype(bfloat16), w.astype(bfloat16)
        constant = f'stablehlo.constant dense<"0x{w.tobytes().hex()}"> : {RHS}'
        text = f"""func.func @main(%x: {LHS}, %argument: {RHS}) -> {SUMS} {{
          %constant = {constant}
          %y = stablehlo.dot %x, %{request.param} : ({LHS}, {RHS}) -> {SUMS}
          return %y : {SUMS}
        }}"""
        return run_program(text, x, w, flags=flags)[0]

    return run


def small_integers():
    rng = np.random.default_rng(0)
    return [rng.integers(-3, 4, shape).astype(float) for shape in [(ROWS, DEPTH), (DEPTH, COLUMNS)]]


@pytest.mark.parametrize(
    ("left", "right"), [(-133, 20), (20, -133), (-70, -70), (-64, -63), (-56, -56), (-120, -8)]
)
def test_tiny_factors_and_products_count_in_full(dot, left, right):
    x, w = small_integers()
    x[7] *= 2.0**left
    w[:, 70] *= 2.0**right
    np.testing.assert_array_equal(dot(x, w), (x @ w).astype(np.float32))


def test_normal_products_may_cancel_to_a_subnormal(dot):
    x, w = np.zeros((ROWS, DEPTH)), np.zeros((DEPTH, COLUMNS))
    x[:, :2] = np.array([1 + 2.0**-7, -1]) * 2.0**-57
    w[:2] = np.array([[1 + 2.0**-7], [1 + 2.0**-6]]) * 2.0**-56
    np.testing.assert_array_equal(dot(x, w), np.float32(2.0**-127))


def test_a_subnormal_sum_outlasts_the_ordinary_blocks_after_it(dot):
    x, w = small_integers()
    x[0], w[0] = 0, 2.0**-70
    x[0, 0] = 2.0**-70
    np.testing.assert_array_equal(dot(x, w)[0], np.float32(2.0**-140))


@pytest.mark.parametrize("unusual", [1e-39, np.inf, np.nan])
def test_an_unusual_factor_changes_no_other_sum(dot, unusual):
    """Or results would depend on the blocks, and so on the number of threads."""
    rng = np.random.default_rng(0)
    x, w = rng.standard_normal((ROWS, DEPTH)), rng.standard_normal((DEPTH, COLUMNS))
    usual = dot(x, w)
    w[3, 0] = unusual
    alone, shared = dot(x, w, "--threads", "1"), dot(x, w, "--threads", "5")
    assert alone.tobytes() == shared.tobytes()
    np.testing.assert_array_equal(alone[:, 1:], usual[:, 1:])
    assert np.isfinite(alone[:, 0]).all() == np.isfinite(unusual)
