"""convert, bitcast_convert and reduce_precision, against ml_dtypes and NumPy."""

import ml_dtypes
import numpy as np
import pytest
from elements import (
    COMPLEX,
    DTYPES,
    FLOATS,
    INTEGERS,
    NARROW_FLOATS,
    Op,
    apply,
    assert_identical,
    bits_of,
    every_value,
    on_both_paths,
)

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # NumPy on NaNs and overflow
SMALL = [name for name in DTYPES if name not in COMPLEX and bits_of(name) <= 16]


def saturated(exact, target):
    limits = ml_dtypes.iinfo(DTYPES[target])
    wide = np.int64 if limits.min else np.uint64
    too_large = exact >= float(limits.max + 1)
    inside = np.where(np.isnan(exact) | too_large, 0, np.maximum(exact, limits.min))
    return np.where(too_large, wide(limits.max), inside.astype(wide))


def nearest_power_of_two(exact):
    """ml_dtypes rounds the values between its two least powers up, even below their midpoint."""
    below_midpoint = (exact > 2.0**-127) & (exact < 1.5 * 2.0**-127)
    return np.where(below_midpoint, 2.0**-127, exact).astype(DTYPES["f8E8M0FNU"])


def converted(values, source, target):
    exact = values.astype(np.float64)
    if target in INTEGERS:
        return saturated(exact, target) if source in FLOATS else exact.astype(np.int64)
    if target == "f8E8M0FNU":
        return nearest_power_of_two(exact)
    if target in FLOATS and bits_of(target) < 8:  # ml_dtypes' zero for a NaN varies in sign
        return np.where(np.isnan(exact), -0.0, exact).astype(DTYPES[target])
    return exact.astype(DTYPES[target])


@on_both_paths
@pytest.mark.parametrize("source", SMALL)
def test_every_small_value_converts_to_every_type(run_program, source, flags):
    values = every_value(source)
    results = apply(run_program, [Op("convert", 1, name) for name in DTYPES], values, flags=flags)
    for target, result in zip(DTYPES, results, strict=True):
        assert_identical(result, converted(values, source, target), target)


@on_both_paths
@pytest.mark.parametrize("source", ["f32", "f64"])
def test_wide_floats_saturate_into_integers(run_program, source, flags):
    edges = np.array(
        [2.0**bits for bits in (0, 1, 3, 7, 8, 15, 16, 31, 32, 63, 64)], FLOATS[source]
    )
    values = np.concatenate([edges, np.nextafter(edges, 0), [np.inf, np.nan]], dtype=edges.dtype)
    values = np.concatenate([values, -values])
    results = apply(run_program, [Op("convert", 1, name) for name in INTEGERS], values, flags=flags)
    for target, result in zip(INTEGERS, results, strict=True):
        assert_identical(result, saturated(values.astype(np.float64), target), target)


@on_both_paths
@pytest.mark.parametrize("source", ["f32", "f64"])
def test_narrowing_rounds_once_beside_every_midpoint(run_program, source, flags):
    for target, dtype in NARROW_FLOATS.items():
        values = every_value(target).astype(FLOATS[source])
        values = np.unique(values[np.isfinite(values) & (values > 0)])
        below, above = values[:-1], values[1:]
        middle = below + (above - below) / 2
        beside = np.concatenate([np.nextafter(middle, below), np.nextafter(middle, above)])
        [result] = apply(run_program, [Op("convert", 1, target)], beside, flags=flags)
        assert_identical(result, np.concatenate([below, above]).astype(dtype), target)


@on_both_paths
@pytest.mark.parametrize(
    ("source", "value", "target", "expected"),
    [
        ("i32", 2**30 + 2**22 + 1, "bf16", 2**30 + 2**23),
        ("i64", -(2**62 + 2**54 + 1), "bf16", -(2**62 + 2**55)),
        ("i64", 2**62 + 2**38 + 1, "f32", 2**62 + 2**39),
        ("ui64", 2**63 + 2**39 + 1, "f32", 2**63 + 2**40),
        ("ui64", 2**64 - 1, "f64", 2.0**64),
        ("i64", 2**40 + 0x181, "i8", -127),
        ("i32", -1, "ui64", 2**64 - 1),
        ("ui32", 2**32 - 1, "i64", 2**32 - 1),
        ("i64", 2**40, "i1", True),
        ("f64", 5e-324, "i1", True),
        ("complex<f32>", 1j, "i1", False),
        ("complex<f64>", -2.5 + 9j, "i8", -2),
        ("complex<f64>", 0.5 + 1e300j, "complex<f32>", complex(0.5, np.inf)),
    ],
)
def test_wide_conversions(run_program, source, value, target, expected, flags):
    values = np.array([value], DTYPES[source])
    [result] = apply(run_program, [Op("convert", 1, target)], values, flags=flags)
    assert result.tolist() == [expected]


@on_both_paths
@pytest.mark.parametrize("part", ["i1", "ui2", "ui4", "f4E2M1FN", "ui8", "ui16"])
def test_bitcast_puts_the_first_element_in_the_lowest_bits(run_program, part, flags):
    words, bits = np.array([0x12345678, 0xFEDC0A91], np.uint32), bits_of(part)
    expected = [[int(word) >> at & (2**bits - 1) for at in range(0, 32, bits)] for word in words]
    split = Op("bitcast_convert", 1, part, shape=(2, 32 // bits))
    [parts] = apply(run_program, [split], words, flags=flags)
    assert parts.view(f"u{parts.itemsize}").tolist() == expected
    [joined] = apply(
        run_program, [Op("bitcast_convert", 1, "ui32", shape=(2,))], parts, flags=flags
    )
    assert joined.tolist() == words.tolist()


def test_bitcast_follows_a_dynamic_shape(run_program):
    text = """func.func @main(%a: tensor<?xui16>) -> tensor<?x2xui8> {
      %0 = stablehlo.bitcast_convert %a : (tensor<?xui16>) -> tensor<?x2xui8>
      return %0 : tensor<?x2xui8> }"""
    [result] = run_program(text, np.array([1, 512, 259], np.uint16))
    assert result.tolist() == [[1, 0], [0, 2], [3, 1]]


def reduce_precision(exponent, mantissa):
    attributes = f"exponent_bits = {exponent} : i32, mantissa_bits = {mantissa} : i32"
    return Op("reduce_precision", attributes=attributes)


@on_both_paths
def test_reduce_precision_is_conversion_for_normal_numbers(run_program, flags):
    values = every_value("f16")
    values = values[~(abs(values) < 2.0**-6)]
    [result] = apply(run_program, [reduce_precision(4, 3)], values, flags=flags)
    assert_identical(result, values.astype(DTYPES["f8E4M3"]))


@on_both_paths
def test_reduce_precision_at_its_limits(run_program, flags):
    values = np.array([np.nan, 1.5, 3, 6, -(2.0**-15), 1e-45, 3.4e38], np.float32)
    ops = [reduce_precision(5, 0), reduce_precision(8, 7), reduce_precision(2**31 - 1, 2**31 - 1)]
    powers, like_bf16, untouched = apply(run_program, ops, values, flags=flags)
    assert_identical(powers, [np.inf, 2, 2, 8, -0.0, 0, np.inf])
    assert_identical(like_bf16, values.astype(ml_dtypes.bfloat16))
    assert_identical(untouched, values)


def test_reduce_precision_on_bits_gives_the_plain_results(run_program):
    rng = np.random.default_rng(0)
    formats = [(e, m) for e in (1, 2, 5, 7, 8, 10, 11) for m in (0, 1, 3, 7, 9, 10, 22, 23, 51, 60)]
    ops = [reduce_precision(*widths) for widths in formats]
    for name in ("f16", "bf16", "f32", "f64"):
        width = bits_of(name)
        bits = rng.integers(0, 2**width, 4000, dtype=np.uint64)
        ties = bits >> (shifts := rng.integers(0, width - 4, 4000, dtype=np.uint64)) << shifts
        patterns = np.concatenate([bits, ties, ties + 1, ties - 1]).astype(f"u{width // 8}")
        special = np.array([0, -0.0, np.inf, -np.inf, np.nan, 1, 2, 4], FLOATS[name])
        values = np.concatenate([patterns.view(FLOATS[name]), special])
        plain = apply(run_program, ops, values, flags=["--reference"])
        for found, wanted in zip(apply(run_program, ops, values), plain, strict=True):
            assert_identical(found, wanted)


@pytest.mark.parametrize(
    ("dtype", "applies"),
    [("bf16", True), ("f64", True), ("f8E4M3FN", False), ("!quant.uniform<i8:f32, 0.5>", False)],
)
def test_reduce_precision_works_on_the_bits_of_wider_floats_alone(tablehlo, dtype, applies):
    text = f"""func.func @main(%x: tensor<99x{dtype}>) -> tensor<99x{dtype}> {{
      %y = stablehlo.reduce_precision %x, format = e3m1 : tensor<99x{dtype}>
      return %y : tensor<99x{dtype}>
    }}"""
    planned = tablehlo("plan", "-", "--stage", "rewrite", text=text)
    assert planned.returncode == 0, planned.stderr
    assert ("reduce_precision_on_bits" in planned.stdout) == applies


@pytest.mark.parametrize("source", ["i32", "ui32"])
def test_integers_round_once_into_narrow_floats(run_program, source):
    """Beside each tie of bf16, and so far out that f32 would first round onto the tie."""
    ties = np.array([(257 + 2 * k) << shift for k in range(8) for shift in range(23)])
    values = np.concatenate([ties, ties + 1, ties - 1, -ties - 1]).astype(INTEGERS[source])
    ops = [Op("convert", 1, name) for name in NARROW_FLOATS]
    plain = apply(run_program, ops, values, flags=["--reference"])
    for found, wanted in zip(apply(run_program, ops, values), plain, strict=True):
        assert_identical(found, wanted)
