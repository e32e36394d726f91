"""Float and complex ops whose results are exact, and their corners."""

import ml_dtypes
import numpy as np
import pytest
from elements import (
    COMPLEX,
    FLOATS,
    NARROW_FLOATS,
    Op,
    apply,
    assert_identical,
    bits_of,
    every_value,
    on_both_paths,
    pairs,
)

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # NumPy on NaNs and overflow
inf, nan = np.inf, np.nan


def corners(name):
    """Every value of a type of up to 8 bits; otherwise those where ops go wrong."""
    if bits_of(name) <= 8:
        return every_value(name)
    info = ml_dtypes.finfo(FLOATS[name])
    sizes = [0, info.smallest_subnormal, info.tiny, 0.5 - float(info.eps) / 4, 0.5, 1, 1.5, 2.5, 7]
    sizes += [2.0**info.nmant - 0.5, 2.0**info.nmant + 1, info.max, inf, nan]
    values = np.array([float(size) for size in sizes])
    return np.concatenate([values, -values]).astype(FLOATS[name])


def maximum(a, b):
    return np.where((a == 0) & (b == 0), a + b, np.maximum(a, b))


def round_away(a):
    fraction, whole = np.modf(a)
    return np.copysign(abs(whole) + (abs(fraction) >= 0.5), a)


UNARY = {
    "negate": np.negative,
    "abs": np.abs,
    "sign": lambda a: np.where(a == 0, a, np.sign(a)),
    "floor": np.floor,
    "ceil": np.ceil,
    "round_nearest_even": np.rint,
    "round_nearest_afz": round_away,
    "sqrt": np.sqrt,
    "real": np.real,
    "imag": np.imag,
    "chlo.square": np.square,
}
TESTS = {
    "is_finite": np.isfinite,
    "chlo.is_inf": np.isinf,
    "chlo.is_neg_inf": np.isneginf,
    "chlo.is_pos_inf": np.isposinf,
}
BINARY = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "remainder": np.fmod,
    "maximum": maximum,
    "minimum": lambda a, b: -maximum(-a, -b),
}


@on_both_paths
@pytest.mark.parametrize("name", [name for name in FLOATS if not name.endswith("FNU")])
def test_exact_ops_round_once(run_program, name, flags):
    lhs, rhs = pairs(corners(name))
    cases = [(Op(op), meaning) for op, meaning in UNARY.items()]
    cases += [(Op(op, 1, "i1"), meaning) for op, meaning in TESTS.items()]
    cases += [(Op(op, 2), meaning) for op, meaning in BINARY.items()]
    results = apply(run_program, [op for op, _ in cases], lhs, rhs, flags=flags)
    operands = lhs.astype(np.float64), rhs.astype(np.float64)
    for (op, meaning), result in zip(cases, results, strict=True):
        exact = meaning(*operands[: op.arity])
        if bits_of(name) < 8:  # no NaN to give
            exact = np.where(np.isnan(exact), -0.0, exact)
        assert_identical(result, exact.astype(result.dtype), op.name)


def compare(direction, kind):
    attributes = f"comparison_direction = #stablehlo<comparison_direction {direction}>"
    return Op(
        "compare", 2, "i1", f"{attributes}, compare_type = #stablehlo<comparison_type {kind}>"
    )


@on_both_paths
@pytest.mark.parametrize("name", ["f8E5M2", "bf16", "f16", "f32", "f64"])
def test_total_order_ranks_zeros_and_nans(run_program, name, flags):
    dtype = FLOATS[name]
    unsigned = np.dtype(f"u{dtype.itemsize}")
    sign = unsigned.type(2 ** (bits_of(name) - 1))
    nans = np.array([np.array(nan, dtype).view(unsigned), sign - 1], unsigned)
    sizes = np.concatenate([np.array([0, 1, inf], dtype).view(unsigned), nans])
    ascending = np.concatenate([sizes[::-1] | sign, sizes]).view(dtype)
    ops = [compare(direction, "TOTALORDER") for direction in ("LT", "EQ", "GE", "NE")]
    *total, equal = apply(
        run_program, [*ops, compare("EQ", "FLOAT")], *pairs(ascending), flags=flags
    )
    i, j = pairs(np.arange(len(ascending)))
    np.testing.assert_array_equal(total, [i < j, i == j, i >= j, i != j])
    np.testing.assert_array_equal(equal, np.equal(*pairs(ascending.astype(np.float64))))


@on_both_paths
def test_clamp_gives_nan_for_any_nan(run_program, flags):
    low, operand, high = np.array([[nan, 0, 0, 0], [1, nan, 1, -0.0], [2, 2, nan, 2]], np.float32)
    [result] = apply(run_program, [Op("clamp", 3)], low, operand, high, flags=flags)
    assert_identical(result, [nan, nan, nan, 0])


@pytest.mark.parametrize("name", NARROW_FLOATS)
def test_next_after_visits_every_value(run_program, name):
    values = every_value(name).astype(np.float64)
    values = np.unique(values[~np.isnan(values)]).astype(FLOATS[name])
    for way in (values, values[::-1]):
        end = np.full_like(way, way[-1])
        [result] = apply(run_program, [Op("chlo.next_after", 2)], way, end)
        np.testing.assert_array_equal(result, np.append(way[1:], way[-1]))


@pytest.mark.parametrize("name", ["f32", "f64"])
def test_next_after_is_numpys(run_program, name):
    lhs, rhs = pairs(corners(name))
    [result] = apply(run_program, [Op("chlo.next_after", 2)], lhs, rhs)
    assert_identical(result, np.nextafter(lhs, rhs))


@on_both_paths
@pytest.mark.parametrize("name", COMPLEX)
@pytest.mark.parametrize(
    ("op", "operands", "expected"),
    [
        ("sqrt", [complex(-4, -0.0)], complex(0, -2)),
        ("sqrt", [complex(-4, 0.0)], complex(0, 2)),
        ("log", [complex(-1, -0.0)], complex(0, -np.pi)),
        ("log_plus_one", [complex(-2, -0.0)], complex(0, -np.pi)),
        ("power", [0j, 0j], 1),
        ("divide", [1 + 1j, 0j], complex(inf, inf)),
        ("exponential", [complex(-inf, inf)], complex(nan, nan)),
        ("remainder", [7 - 8j, 2 + 1j], 1 - 1j),
        ("sign", [0j], 0),
        ("sign", [complex(inf, nan)], complex(nan, nan)),
        ("sign", [3 - 4j], 0.6 - 0.8j),
        ("maximum", [1 + 2j, 1 + 3j], 1 + 3j),
        ("minimum", [1 + 9j, 2 + 3j], 1 + 9j),
    ],
)
def test_complex_corners(run_program, name, op, operands, expected, flags):
    arrays = [np.array([operand], COMPLEX[name]) for operand in operands]
    [result] = apply(run_program, [Op(op, len(arrays))], *arrays, flags=flags)
    assert_identical(result, np.array([expected], COMPLEX[name]))


def test_complex_keeps_infinities_and_signed_zeros(run_program):
    real, imaginary = pairs(corners("f32"))
    [result] = apply(run_program, [Op("complex", 2, "complex<f32>")], real, imaginary)
    assert_identical(result.real, real)
    assert_identical(result.imag, imaginary)


@on_both_paths
@pytest.mark.parametrize("name", ["bf16", "f32", "f64"])
def test_the_weak_order_is_how_numpy_sorts(run_program, name, flags):
    values = corners(name)
    ranks = np.unique(values.astype(np.float64), return_inverse=True)[1]
    directions = {"EQ": np.equal, "NE": np.not_equal, "LT": np.less, "GE": np.greater_equal}
    attributes = "comparison_direction = #stablehlo<comparison_direction {}>, compare_type = #stablehlo<comparison_type WEAKORDER>"
    ops = [Op("compare", 2, "i1", attributes.format(each)) for each in directions]
    results = apply(run_program, ops, *pairs(values), flags=flags)
    for function, result in zip(directions.values(), results, strict=True):
        assert_identical(result, function(*pairs(ranks)))


@on_both_paths
@pytest.mark.parametrize("has_nans", [False, True])
def test_sorting_by_the_weak_order(run_program, has_nans, flags):
    values = np.tile(corners("f32"), 4)
    values = values[has_nans | ~np.isnan(values)]
    tensor = f"tensor<{len(values)}xf32>"
    text = f"""func.func @main(%x: {tensor}) -> {tensor} {{
      %y = "stablehlo.sort"(%x) ({{ ^bb0(%a: tensor<f32>, %b: tensor<f32>):
        %less = stablehlo.compare LT, %a, %b, WEAKORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
        stablehlo.return %less : tensor<i1> }}) : ({tensor}) -> {tensor}
      return %y : {tensor} }}"""
    assert_identical(*run_program(text, values, flags=flags), np.sort(values, kind="stable"))
