"""Float sums keep to the bound in docs/numerics.md, on both paths, whichever axes they run along."""

import math

import ml_dtypes
import numpy as np
import pytest
from elements import DTYPES, NAMES, assert_identical, on_both_paths, tensor, type_of
from grid_programs import body


def terms(name, *shape):
    """Near a tenth, so that the errors of a sum in index order pile up rather than cancel."""
    tenths = 0.1 + 1e-3 * (np.random.default_rng(0).random(shape) < 0.01)
    return (tenths * (1 - 3j if "complex" in name else 1)).astype(DTYPES[name])


def widest(x):
    return x.astype(np.clongdouble) if x.dtype.kind == "c" else x.astype(float) * np.longdouble(1)


def exactly(add_up, x):
    """The sum of the terms' leading bits is exact, and that of the rest too small to matter."""
    leading = np.round(widest(x) * 2**24) / 2**24
    return add_up(leading) + add_up(widest(x) - leading)


def assert_within_bound(found, exact, count):
    """The terms' parts each have one sign, so the sum of their sizes is the size of their sum."""
    info = ml_dtypes.finfo(found.dtype)
    lane = min(float(info.eps), 2.0**-23) / 2
    last_rounding = float(info.eps) / 2 if info.bits < 32 else 0
    bound = 12 * math.log2(count + 1) * lane + last_rounding
    for part in (np.real, np.imag):
        assert np.all(abs(part(widest(found) - exact)) <= bound * abs(part(exact)))


def fold(run_program, op, attributes, x, shape, flags, init=0):
    name = NAMES[x.dtype]
    scalar, result = tensor((), name), tensor(shape, name)
    text = f"""func.func @main(%x: {type_of(x)}, %init: {scalar}) -> {result} {{
      %y = "stablehlo.{op}"(%x, %init) {body("add", name)} {{{attributes}}}
        : ({type_of(x)}, {scalar}) -> {result}
      return %y : {result}
    }}"""
    return run_program(text, x, np.array(init, x.dtype), flags=flags)[0].view(x.dtype)


def integers(values):
    return f"array<i64: {', '.join(map(str, values))}>"


def reduce(run_program, x, axes, flags, init=0):
    shape = np.delete(x.shape, axes)
    return fold(run_program, "reduce", f"dimensions = {integers(axes)}", x, shape, flags, init)


def cumsum(run_program, x, axis, flags, backwards=False):
    window, padding = np.ones(x.ndim, int), np.zeros((x.ndim, 2), int)
    window[axis], padding[axis, int(backwards)] = x.shape[axis], x.shape[axis] - 1
    attributes = (
        f"window_dimensions = {integers(window)},"
        f" padding = dense<{padding.tolist()}> : {tensor(padding.shape, 'i64')}"
    )
    return fold(run_program, "reduce_window", attributes, x, x.shape, flags)


TYPES = ["bf16", "f16", "f32", "f64", "complex<f32>"]


@on_both_paths
@pytest.mark.parametrize(
    ("name", "shape", "axes"),
    [(name, (20_000, 2), (0,)) for name in TYPES]
    + [
        ("f32", (300_000,), (0,)),
        ("f32", (3, 8191), (1,)),
        ("f32", (17, 110, 110, 3), (1, 2)),
        ("f32", (16, 6000, 5), (1,)),
        ("f32", (6000, 70), (0,)),
        ("f32", (100, 2, 300), (0, 2)),
        ("bf16", (2, 1000), (1,)),
    ],
)
def test_reduce(run_program, name, shape, axes, flags):
    x = terms(name, *shape)
    found = reduce(run_program, x, axes, flags)
    assert_within_bound(found, exactly(lambda v: v.sum(axes), x), x.size // found.size)


@pytest.mark.parametrize("shape", [(16, 5000, 33), (1, 9000, 256)])
def test_tuned_reduce_of_wide_rows(run_program, shape):
    x = np.full(shape, 0.1, np.float32)
    found = reduce(run_program, x, (1,), [])
    assert_within_bound(found, widest(x[:, 0]) * shape[1], shape[1])


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("columns", [1, 20])
@pytest.mark.parametrize("name", TYPES)
def test_tuned_cumsum(run_program, name, columns, backwards):
    x, way = terms(name, 10_000, columns), -1 if backwards else 1
    found = cumsum(run_program, x, 0, [], backwards)
    assert_within_bound(found, exactly(lambda v: v[::way].cumsum(0)[::way], x), len(x))


@on_both_paths
@pytest.mark.parametrize("name", TYPES)
def test_large_windows(run_program, name, flags):
    x = terms(name, 2, 10_000, 2)
    window = integers((1, 10_000, 1))
    found = fold(run_program, "reduce_window", f"window_dimensions = {window}", x, (2, 1, 2), flags)
    assert_within_bound(found, exactly(lambda v: v.sum(1, keepdims=True), x), 10_000)


@on_both_paths
def test_narrow_floats_are_rounded_once(run_program, flags):
    ones = np.ones(400, DTYPES["bf16"])
    assert_identical(cumsum(run_program, ones, 0, flags), np.arange(1, 401).astype(ones.dtype))
    assert_identical(reduce(run_program, ones[:2], (0,), flags, init=256), np.array(258))
    assert_identical(reduce(run_program, ones[:257], (0,), flags, init=1), np.array(258))


@on_both_paths
def test_short_sums_keep_their_order(run_program, flags):
    x = np.random.default_rng(0).normal(size=(32, 3)).astype(np.float32)
    assert_identical(reduce(run_program, x, (0,), flags), x.cumsum(0)[-1])
    assert_identical(cumsum(run_program, x, 0, flags), x.cumsum(0))


@on_both_paths
@pytest.mark.parametrize("name", ["f32", "f64"])
def test_infinities_and_negative_zeros_survive(run_program, name, flags):
    x = np.ones((100, 17), DTYPES[name])
    x[70, :2], x[80, 1] = np.inf, -np.inf
    with np.errstate(invalid="ignore"):
        assert_identical(cumsum(run_program, x, 0, flags), x.cumsum(0))
        assert_identical(cumsum(run_program, x[:, 0].copy(), 0, flags), x[:, 0].cumsum())
    zeros = np.full(100, -0.0, x.dtype)
    assert_identical(reduce(run_program, zeros, (0,), flags, init=-0.0), np.array(-0.0))


@on_both_paths
@pytest.mark.parametrize(("name", "members"), [("f16", 9), ("f32", 70)])
def test_all_reduce(run_program, name, members, flags):
    """Member 0 holds so much that each of the others' ones is lost if it is added alone."""
    scalar = tensor((), name)
    large = 2 ** (np.finfo(DTYPES[name]).nmant + 1)
    text = f"""module attributes {{mhlo.num_replicas = {members} : i32}} {{
      func.func @main() -> {scalar} {{
        %id = stablehlo.replica_id : tensor<ui32>
        %other = stablehlo.convert %id : (tensor<ui32>) -> tensor<i1>
        %one = stablehlo.constant dense<1.0> : {scalar}
        %large = stablehlo.constant dense<{large}.0> : {scalar}
        %x = stablehlo.select %other, %one, %large : tensor<i1>, {scalar}
        %y = "stablehlo.all_reduce"(%x) {body("add", name)}
          {{replica_groups = dense<> : tensor<0x0xi64>}} : ({scalar}) -> {scalar}
        return %y : {scalar}
    }} }}"""
    found = float(run_program(text, flags=flags)[0])
    assert found - large == (8 if name == "f16" else 36)
