"""Comparisons and selects that the tuned path joins into chains, on the values at the edges."""

import operator

import numpy as np
import pytest
from elements import type_of

DIRECTIONS = {name: getattr(operator, name.lower()) for name in "LT LE GT GE EQ NE".split()}


def edge_pairs(dtype):
    if np.dtype(dtype).kind == "f":
        edges = [np.nan, -np.inf, -1, -0.0, 0, np.finfo(dtype).smallest_subnormal, 1, np.inf]
    else:
        least, most = np.iinfo(dtype).min, np.iinfo(dtype).max
        edges = [least, least + 1, 0, 1, most // 2, most // 2 + 1, most - 1, most]
    edges = np.array(edges, dtype)
    return [np.resize(each.ravel(), 2500) for each in np.meshgrid(edges, edges)]


@pytest.mark.parametrize("dtype", ["f4", "f8", "i4", "u4", "i8", "u8", "i2"])
@pytest.mark.parametrize("keeps_truth", [False, True])
def test_selects_by_comparisons(run_program, dtype, keeps_truth):
    """Each comparison has the value before it on either side, and each select in every place."""
    x, y = edge_pairs(dtype)
    lines, wanted = [], []
    for name, holds in DIRECTIONS.items():
        lines.append(f"""
          %p{name} = stablehlo.compare {name}, %x, %y : (!t, !t) -> !b
          %a{name} = stablehlo.select %p{name}, %x, %y : !b, !t
          %q{name} = stablehlo.compare {name}, %y, %a{name} : (!t, !t) -> !b
          %n{name} = stablehlo.not %q{name} : !b
          %o{name} = stablehlo.or %n{name}, %p{name} : !b
          %e{name} = stablehlo.xor %o{name}, %q{name} : !b
          %r{name} = stablehlo.and %e{name}, %o{name} : !b
          %b{name} = stablehlo.select %r{name}, %y, %x : !b, !t
          %c{name} = stablehlo.select %q{name}, %b{name}, %y : !b, !t
          %d{name} = stablehlo.select %p{name}, %y, %c{name} : !b, !t""")
        p = holds(x, y)
        q = holds(y, np.where(p, x, y))
        either = ~q | p
        wanted.append(np.where(p, y, np.where(q, np.where((either ^ q) & either, y, x), y)))
    names, types = [f"%d{name}" for name in DIRECTIONS], ["!t"] * len(DIRECTIONS)
    if keeps_truth:
        names, types, wanted = [*names, "%qNE"], [*types, "!b"], [*wanted, q]
    text = f"""!t = {type_of(x)}
    !b = {type_of(p)}
    func.func @main(%x: !t, %y: !t) -> ({", ".join(types)}) {{ {"".join(lines)}
      return {", ".join(names)} : {", ".join(types)} }}"""
    for found, expected in zip(run_program(text, x, y), wanted, strict=True):
        assert found.tobytes() == expected.tobytes()


@pytest.mark.parametrize("divisor", [2, -2, 3, 7, -7, 1000, 2**16, 2**30 + 1, 2**31 - 1, -(2**31)])
def test_i32_division_by_a_constant(run_program, divisor):
    multiples = np.random.default_rng(0).integers(-(2**31), 2**31, 300) // divisor * divisor
    near = np.concatenate([multiples - 1, multiples, multiples + 1, [-(2**31), 2**31 - 1, 0, -1]])
    x = near.clip(-(2**31), 2**31 - 1)
    text = f"""!t = tensor<{len(x)}xi32>
    func.func @main(%x: !t) -> (!t, !t) {{
      %d = stablehlo.constant dense<{divisor}> : !t
      %q = stablehlo.divide %x, %d : !t
      %r = stablehlo.remainder %x, %d : !t
      return %q, %r : !t, !t }}"""
    quotient, remainder = run_program(text, x.astype(np.int32))
    np.testing.assert_array_equal(remainder, np.fmod(x, divisor))
    np.testing.assert_array_equal(quotient, (x - np.fmod(x, divisor)) // divisor)


@pytest.mark.parametrize("dtype", ["f8", "i8", "c8"])
@pytest.mark.parametrize("also_selects", ["f4", "i2", "f8"])
def test_a_narrow_comparison_selects_wide_elements(run_program, dtype, also_selects):
    x, y = edge_pairs("f4")
    wide, other = (np.arange(len(x)).astype(each) for each in (dtype, also_selects))
    text = f"""!t = {type_of(x)}
    !b = {type_of(x < y)}
    !w = {type_of(wide)}
    !o = {type_of(other)}
    func.func @main(%x: !t, %y: !t, %w: !w, %o: !o) -> !w {{
      %p = stablehlo.compare LT, %x, %y : (!t, !t) -> !b
      %n = stablehlo.negate %o : !o
      %s = stablehlo.select %p, %n, %o : !b, !o
      %c = stablehlo.convert %s : (!o) -> !w
      %d = stablehlo.add %w, %c : !w
      %e = stablehlo.add %d, %w : !w
      %z = stablehlo.select %p, %e, %d : !b, !w
      return %z : !w }}"""
    (found,) = run_program(text, x, y, wide, other)
    np.testing.assert_array_equal(found, np.where(x < y, wide, 2 * wide))


@pytest.mark.parametrize("dtype", ["i1", "i4", "u4", "i8", "u8"])
@pytest.mark.parametrize(
    ("operands", "is_reused"), [("%x, %y", True), ("%y, %x", False), ("%x, %turned", False)]
)
def test_a_remainder_reuses_only_its_own_quotient(
    run_program, tablehlo, dtype, operands, is_reused
):
    x, y = edge_pairs(dtype)
    y[::5] = np.array(-1).astype(dtype)
    text = f"""!t = {type_of(x)}
    func.func @main(%x: !t, %y: !t) -> (!t, !t) {{
      %turned = stablehlo.reverse %y, dims = [0] : !t
      %q = stablehlo.divide %x, %y : !t
      %r = stablehlo.remainder {operands} : !t
      return %q, %r : !t, !t }}"""
    assert ("map remainder" not in tablehlo("plan", "-", text=text).stdout) == is_reused
    np.testing.assert_array_equal(
        run_program(text, x, y), run_program(text, x, y, flags=["--reference"])
    )
