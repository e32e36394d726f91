"""Approximate functions meet the bounds in docs/numerics.md."""

import numpy as np
import pytest
from elements import COMPLEX, FLOATS, Op, apply, assert_identical, on_both_paths, pairs
from scipy import special

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # NumPy on NaNs and overflow
inf, nan = np.inf, np.nan
PLAIN = ["--reference"]


def whole_line(dtype):
    """All magnitudes of either sign, and more points where functions turn or have poles."""
    info, random = np.finfo(dtype), np.random.default_rng(0)
    near_one = np.geomspace(info.eps / 2, 1, 500)
    spread = 2 ** random.uniform(np.log2(info.smallest_subnormal), info.maxexp, 3000)
    sizes = [spread, random.uniform(0, 40, 3000), random.uniform(0, 2, 2000)]
    sizes += [1 - near_one, 1 + near_one, np.arange(0, 30, 0.5), [info.max, inf, nan]]
    values = np.concatenate(sizes).astype(dtype)
    return np.concatenate([values, -values])


def worst_error(actual, exact, floor=0):
    """In units of the type's epsilon, relative to the result's size or to `floor` if that is more."""
    info, rounded = np.finfo(actual.dtype), exact.astype(actual.dtype)
    finite = np.isfinite(rounded)
    assert_identical(actual[~finite], rounded[~finite])
    size = np.maximum(np.maximum(abs(exact), floor), info.tiny)
    return float((abs(actual - exact) / size)[finite].max() / info.eps)


def extended(function):
    return lambda *operands: function(*(x * np.longdouble(1) for x in operands))


def digamma(x):
    """SciPy's, but reflected here, since its own reflection loses digits beside the poles."""
    pi = np.arccos(np.longdouble(-1))
    reflected = special.digamma(1 - x) - pi / np.tan(pi * (x - np.rint(x)))
    return np.where(x > 0, special.digamma(x), np.where(x == np.floor(x), nan, reflected))


ELEMENTARY = {
    "exponential": np.exp,
    "exp2": np.exp2,
    "log2": np.log2,
    "exponential_minus_one": np.expm1,
    "log": np.log,
    "log_plus_one": np.log1p,
    "logistic": lambda x: 1 / (1 + np.exp(-x)),
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "cbrt": np.cbrt,
    "sine": np.sin,
    "cosine": np.cos,
    "tan": np.tan,
    "tanh": np.tanh,
    **{f"chlo.{name}": getattr(np, name) for name in ("tan", "sinh", "cosh")},
    **{
        f"chlo.a{name}": getattr(np, f"arc{name}")
        for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")
    },
}


@on_both_paths
@pytest.mark.parametrize("name", ["f32", "f64"])
def test_elementary_functions(run_program, name, flags):
    x = whole_line(FLOATS[name])
    results = apply(run_program, [Op(op) for op in ELEMENTARY], x, flags=flags)
    for (op, function), result in zip(ELEMENTARY.items(), results, strict=True):
        assert worst_error(result, extended(function)(x)) <= 3, op


@on_both_paths
@pytest.mark.parametrize("name", ["f32", "f64"])
def test_power_and_atan2(run_program, name, flags):
    line = whole_line(FLOATS[name])
    x, y = pairs(
        np.concatenate([line[::150], [0, -0.0, 1, -1, 3, inf, -inf, nan]], dtype=line.dtype)
    )
    power, angle = apply(run_program, [Op("power", 2), Op("atan2", 2)], x, y, flags=flags)
    assert worst_error(power, extended(np.power)(x, y)) <= 3
    assert worst_error(angle, extended(np.arctan2)(x, y)) <= 3


@on_both_paths
@pytest.mark.parametrize("name", ["f32", "f64"])
@pytest.mark.parametrize(
    ("op", "function", "floor", "bounds"),
    [
        ("erf", special.erf, 0, {"f32": 3, "f64": 3}),
        ("erfc", special.erfc, 1e-290, {"f32": 3, "f64": 300}),  # SciPy's own error, far out
        ("erf_inv", special.erfinv, 0, {"f32": 2, "f64": 4}),
        ("lgamma", special.gammaln, 1, {"f32": 1, "f64": 16}),
        ("digamma", digamma, 1, {"f32": 1, "f64": 32}),
        ("bessel_i1e", special.i1e, 0, {"f32": 1, "f64": 16}),
    ],
)
def test_special_functions(run_program, name, op, function, floor, bounds, flags):
    x = whole_line(FLOATS[name])
    if op == "lgamma":  # SciPy overflows early at both ends
        size = abs(x.astype(np.float64))
        x = x[~((size > 1e305) | ((size < 1e-308) & (size > 0)))]
    [result] = apply(run_program, [Op(f"chlo.{op}")], x, flags=flags)
    assert worst_error(result, function(x.astype(np.float64)), floor) <= bounds[name]


def summed_zeta(x, q):
    """SciPy's zeta, with the terms below 1 added one by one."""
    count = np.maximum(np.ceil(1 - q), 0)
    terms = [np.where(k < count, (q + np.longdouble(k)) ** -x, 0) for k in range(int(count.max()))]
    return sum(terms) + special.zeta(x, q + count), sum(map(abs, terms))


@pytest.mark.parametrize(("name", "bound"), [("f32", 1), ("f64", 32)])
def test_zeta_and_polygamma(run_program, name, bound):
    random, dtype = np.random.default_rng(0), FLOATS[name]
    x = (1 + 10 ** random.uniform(-6, 1.5, 4000)).astype(dtype)
    q = (10 ** random.uniform(-6, 7, 4000)).astype(dtype)
    [zeta] = apply(run_program, [Op("chlo.zeta", 2)], x, q, flags=PLAIN)
    assert worst_error(zeta, special.zeta(x.astype(float), q.astype(float))) <= bound

    order = random.integers(1, 20, 4000).astype(float)
    at = random.uniform(-20, 40, 4000).astype(dtype)
    [result] = apply(run_program, [Op("chlo.polygamma", 2)], order.astype(dtype), at, flags=PLAIN)
    total, cancelling = summed_zeta(order + 1, at.astype(float))
    scale = special.factorial(order)
    assert worst_error(result, (-1) ** (order + 1) * scale * total, scale * cancelling) <= bound


@pytest.mark.parametrize(
    ("op", "cases"),
    [
        ("zeta", [(1, 2, inf), (0.5, 2, nan), (2.5, -0.5, nan), (2, -3, inf), (3, -3, nan)]),
        ("zeta", [(inf, 1, 1), (inf, 2, 0), (1e300, 0.5, inf), (2, inf, 0), (2, nan, nan)]),
        ("zeta", [(2, -1e15 - 0.5, np.pi**2), (2, 1e300, 1e-300), (1e300, 1e300, 0)]),
        ("polygamma", [(-1, 2, nan), (1.5, 2, nan), (1, 0, inf), (2, -1, nan), (0, 0, nan)]),
    ],
)
def test_poles_and_extremes(run_program, op, cases):
    lhs, rhs, expected = np.array(cases, float).T.copy()
    [result] = apply(run_program, [Op(f"chlo.{op}", 2)], lhs, rhs, flags=PLAIN)
    np.testing.assert_allclose(result, expected, rtol=1e-14)


def series(coefficient, direct):
    """A function that vanishes at 0, where its direct formula cancels."""

    def function(z):
        return np.where(abs(z) < 0.1, sum(coefficient(k) * z**k for k in range(1, 20)), direct(z))

    return function


COMPLEX_FUNCTIONS = ELEMENTARY | {
    "sqrt": np.sqrt,
    "cbrt": lambda z: z ** (1 / np.longdouble(3)),
    "exponential_minus_one": series(lambda k: 1 / special.factorial(k), lambda z: np.exp(z) - 1),
    "log_plus_one": series(lambda k: -((-1) ** k) / k, lambda z: np.log(1 + z)),
    "chlo.square": np.square,
    "chlo.conj": np.conj,
}


@pytest.mark.parametrize("name", COMPLEX)
def test_complex_functions(run_program, name):
    random = np.random.default_rng(0)
    parts = random.choice([-1, 1], (2, 3000)) * 10 ** random.uniform(-9, 1.5, (2, 3000))
    z = (parts[0] + 1j * parts[1]).astype(COMPLEX[name])
    results = apply(run_program, [Op(op) for op in COMPLEX_FUNCTIONS], z, flags=PLAIN)
    for (op, function), result in zip(COMPLEX_FUNCTIONS.items(), results, strict=True):
        assert worst_error(result, extended(function)(z)) <= 4, op


def test_complex_atan2_is_an_angle_of_the_point(run_program):
    y, x = pairs(np.array([1 + 2j, -3 + 0.5j, 0.25 - 1j, 2, -1]))
    [angle] = apply(run_program, [Op("atan2", 2)], y, x, flags=PLAIN)
    radius = np.sqrt(x * x + y * y + 0j)
    np.testing.assert_allclose([radius * np.cos(angle), radius * np.sin(angle)], [x, y], rtol=1e-13)


def test_the_asin_acos_kernel_gives_asin(run_program):
    real, imaginary = pairs(np.array([-1e200, -3, -0.5, 1e-200, 1, 2.5]))
    z = real + 1j * imaginary
    [w] = apply(run_program, [Op("chlo._asin_acos_kernel")], z, flags=PLAIN)
    asin = np.arctan2(real, w.real) + 1j * np.copysign(w.imag, imaginary)
    np.testing.assert_allclose(asin, np.arcsin(z), rtol=1e-14)


@on_both_paths
@pytest.mark.parametrize(
    ("target", "function"), [("lgamma", special.gammaln), ("digamma", special.digamma)]
)
def test_functions_that_jax_calls_by_name(run_program, tablehlo, target, function, flags):
    text = f"""func.func @main(%x: tensor<99xf32>) -> tensor<99xf32> {{
      %y = stablehlo.custom_call @cpu_{target}_ffi(%x) : (tensor<99xf32>) -> tensor<99xf32>
      return %y : tensor<99xf32> }}"""
    x = np.linspace(0.1, 30, 99, dtype=np.float32)
    assert worst_error(run_program(text, x, flags=flags)[0], function(x.astype(float))) <= 1
    of_integers = f"""func.func @main() -> tensor<99xf32> {{
      %x = stablehlo.iota dim = 0 : tensor<99xi32>
      %y = stablehlo.custom_call @cpu_{target}_ffi(%x) : (tensor<99xi32>) -> tensor<99xf32>
      return %y : tensor<99xf32> }}"""
    assert "a tensor of float" in tablehlo("run", "-", *flags, text=of_integers).stderr
