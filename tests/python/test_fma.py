"""`fma` rounds once, in every float type. The right values come from exact fractions."""

from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from elements import FLOATS, Op, apply, assert_identical, bits_of, every_value, on_both_paths

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def rounded(exact, name):
    """To the type's precision, with ties to even. Casting that only settles overflow."""
    info = ml_dtypes.finfo(FLOATS[name])
    power = exact.numerator.bit_length() - exact.denominator.bit_length()
    power -= abs(exact) < Fraction(2) ** power
    step = Fraction(2) ** (max(power, info.minexp) - info.nmant)
    nearest = round(exact / step) * step
    size = float(abs(nearest)) if abs(nearest) < 2**1024 else np.inf
    return -size if exact < 0 else size


def exact_fma(a, b, c, name):
    def one(a, b, c):
        if not np.isfinite([a, b, c]).all():
            return c if np.isfinite([a, b]).all() else a * b + c
        exact = Fraction(a) * Fraction(b) + Fraction(c)
        return rounded(exact, name) if exact else a * b + c

    wide = zip(*(each.astype(np.float64) for each in (a, b, c)), strict=True)
    return np.array([one(*each) for each in wide]).astype(FLOATS[name])


def triples(name, count=384):
    """Any bits; products that `c` nearly cancels; and ties that the least `c` must break."""
    random, dtype = np.random.default_rng(0), FLOATS[name]
    if bits_of(name) <= 16:
        a, b, c = random.choice(every_value(name), (3, count))
    else:
        a, b, c = (
            np.frombuffer(random.bytes(3 * count * dtype.itemsize), dtype).reshape(3, -1).copy()
        )
    info, third = ml_dtypes.finfo(dtype), count // 3
    a[third:] = 1 + float(info.eps) * random.integers(0, 2 ** min(info.nmant, 20), 2 * third)
    b[third:] = a[: third - 1 : -1]
    c[third:] = (-a[third:].astype(np.float64) * b[third:].astype(np.float64)).astype(dtype)
    b[-third:] = 1.5
    a[-third:] *= dtype.type(2.0 ** (info.maxexp - 3))
    c[-third:] = float(info.smallest_subnormal) * random.choice([-1, 1], third)
    return a, b, c


@on_both_paths
@pytest.mark.parametrize("name", [name for name in FLOATS if not name.endswith("FNU")])
def test_fma_rounds_once(run_program, name, flags):
    a, b, c = triples(name)
    (result,) = apply(run_program, [Op("fma", 3)], a, b, c, flags=flags)
    assert_identical(result, exact_fma(a, b, c, name))


@on_both_paths
def test_fma_in_a_region_rounds_once(run_program, flags):
    """1.5 * 1.0078125 lies between two bf16, and f32 cannot see the 2^-100 that decides."""
    text = """func.func @main(%x: tensor<64x1xbf16>) -> tensor<64xbf16> {
      %start = stablehlo.constant dense<1.5> : tensor<bf16>
      %y = stablehlo.reduce(%x init: %start) across dimensions = [1]
          : (tensor<64x1xbf16>, tensor<bf16>) -> tensor<64xbf16>
        reducer(%a: tensor<bf16>, %b: tensor<bf16>) {
          %tiny = stablehlo.constant dense<-7.888609e-31> : tensor<bf16>
          %r = stablehlo.fma %a, %b, %tiny : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
        }
      return %y : tensor<64xbf16> }"""
    (result,) = run_program(text, np.full((64, 1), 1.0078125, FLOATS["bf16"]), flags=flags)
    assert_identical(result.view(FLOATS["bf16"]), np.full(64, 1.5078125))


@on_both_paths
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_whole_powers_of_two_are_exact(run_program, dtype, flags):
    info = np.finfo(dtype)
    powers = np.arange(info.minexp - info.nmant, info.maxexp)
    values = np.ldexp(dtype(1), powers)
    assert_identical(*apply(run_program, [Op("exp2")], powers.astype(dtype), flags=flags), values)
    assert_identical(*apply(run_program, [Op("log2")], values, flags=flags), powers.astype(dtype))
