"""dot_general with block scales, zero points and sparse factors, against NumPy on dense ones."""

import numpy as np
import pytest
from elements import FLOATS, on_both_paths, type_of

M, K, N = 24, 96, 20


def program(operands, attributes, result=f"tensor<{M}x{N}xf32>"):
    types = [type_of(each) for each in operands]
    names = [f"%a{i}" for i in range(len(types))]
    return f"""func.func @main({", ".join(map(": ".join, zip(names, types, strict=True)))}) -> {result} {{
      %r = stablehlo.dot_general %a0, %a1, [{", ".join(names[2:])}], contracting_dims = [1] x [0]
          {{{attributes}}} : ({", ".join(types)}) -> {result}
      return %r : {result} }}"""


def draw(seed, *shape, dtype=np.float32, low=-4, high=5):
    return np.random.default_rng(seed).integers(low, high, shape).astype(dtype)


@on_both_paths
@pytest.mark.parametrize("dtype", [FLOATS["f8E4M3FN"], np.int8], ids=["f8", "i8"])
@pytest.mark.parametrize(
    ("settings", "count", "blocks"),
    [
        ("", 3, np.arange(K) // 32),
        (", block_sizes = [1, 40]", 4, np.arange(K) // 40),
        (
            ", strides = [0, 4], steps = [0, 2]",
            24,
            np.tile([0, 0, 1, 1], 24) + np.arange(K) // 8 * 2,
        ),
    ],
    ids=["even", "padded", "strided"],
)
def test_block_scales(run_program, dtype, settings, count, blocks, flags):
    lhs, rhs = draw(0, M, K, dtype=dtype), draw(1, K, N, dtype=dtype)
    scales, zeros = 2 ** draw(2, M, count), draw(3, M, count, dtype=np.int8)
    by_column = 2 ** draw(4, 2, N, low=-1, high=2)
    operands = [lhs, rhs, scales.astype(FLOATS["f8E8M0FNU"]), zeros, by_column]
    config = f"lhs = <scale_idx = 2, zero_idx = 3{settings}>, rhs = <scale_idx = 4>"
    text = program(operands, f"block_scaling_config = #stablehlo.block_scaling_config<{config}>")
    (found,) = run_program(text, *operands, flags=flags)
    left = (lhs.astype(float) - zeros[:, blocks]) * scales[:, blocks]
    np.testing.assert_array_equal(found, left @ (rhs.astype(float) * by_column.repeat(K // 2, 0)))


def sparsity(stride, index=2):
    fields = f"num_non_zero = 1, block_size = 4, dimension = 0, stride = {stride}, idx = {index}"
    return f"sparsity_config = #stablehlo.sparsity_config<rhs = <{fields}>>"


@on_both_paths
@pytest.mark.parametrize("stride", [1, 3])
def test_a_sparse_factor_is_scaled_as_it_is_stored(run_program, stride, flags):
    lhs, stored, scales = draw(0, M, K), draw(1, K // 4, N), draw(2, 2, N)
    slots = draw(3, K // 4, N, dtype=np.int32, low=-1, high=5)  # two of these are outside a group
    groups = np.arange(K).reshape(-1, 4, stride).transpose(0, 2, 1).reshape(-1, 4)
    dense = np.zeros((K, N))
    for (row, column), slot in np.ndenumerate(slots):
        if 0 <= slot < 4:
            dense[groups[row, slot], column] = stored[row, column] * scales[row // 12, column]
    scaling = "block_scaling_config = #stablehlo.block_scaling_config<rhs = <scale_idx = 2>>"
    operands = [lhs, stored, scales, slots]
    text = program(operands, f"{scaling}, {sparsity(stride, 3)}")
    np.testing.assert_array_equal(*run_program(text, *operands, flags=flags), lhs @ dense)


@on_both_paths
@pytest.mark.parametrize("slots", ["24x1xi8", "24x20xf32"])
def test_slots_that_do_not_fit_are_refused(tablehlo, slots, flags):
    text = f"""func.func @main() -> tensor<24x20xf32> {{
      %a = stablehlo.iota dim = 0 : tensor<24x96xf32>
      %b = stablehlo.iota dim = 0 : tensor<24x20xf32>
      %s = stablehlo.iota dim = 1 : tensor<{slots}>
      %r = stablehlo.dot_general %a, %b, [%s], contracting_dims = [1] x [0] {{{sparsity(1)}}}
          : (tensor<24x96xf32>, tensor<24x20xf32>, tensor<{slots}>) -> tensor<24x20xf32>
      return %r : tensor<24x20xf32> }}"""
    done = tablehlo("run", "-", *flags, text=text)
    assert done.returncode == 1
    assert "indices of a sparse operand" in done.stderr
