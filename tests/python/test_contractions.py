"""The rewrites of dots and convolutions: each applies to the spellings that it should, leaves its
near misses alone, and gives what the plain kernels do."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from numpy._core._multiarray_umath import __cpu_features__

F32, BF16 = jnp.float32, jnp.bfloat16
MACHINES = [
    ("--threads", "1"),
    ("--threads", "3"),
]
OLDER_MACHINES = [("--threads", "2", "--max-isa", isa) for isa in ("avx2", "baseline")]
RNG = np.random.default_rng(0)


def normal(*shape):
    return RNG.standard_normal(shape).astype(np.float32)


def stored(dtype, *shape):
    return RNG.integers(np.iinfo(dtype).min, np.iinfo(dtype).max + 1, shape).astype(dtype)


def export(function, *inputs):
    return jax.jit(function, keep_unused=True).lower(*inputs).as_text(), inputs


@pytest.fixture
def check(tablehlo, run_program):
    """Compares with the plain kernels, and returns the program's kernels as `plan` lists them."""

    def run(text, inputs, error=2e-6, flags=("--no-thresholds",)):
        plain = run_program(text, *inputs, flags=["--reference"])
        machines = [*MACHINES, OLDER_MACHINES[len(text) % 2]]
        found = [run_program(text, *inputs, flags=[*flags, *machine]) for machine in machines]
        for alone, shared in zip(found[0], found[1], strict=True):
            np.testing.assert_array_equal(alone, shared)
        for results in found:
            for got, want in zip(results, plain, strict=True):
                largest = np.abs(want[np.isfinite(want)].astype(np.complex128)).max()
                np.testing.assert_allclose(got, want, rtol=0, atol=error * largest)
        planned = tablehlo("plan", "-", "--stage", "kernels", *flags, text=text)
        assert planned.returncode == 0, planned.stderr
        return planned.stdout

    return run


def halves(packed, axis=-1, join=jnp.stack):
    return join([packed & 15, packed >> 4], axis)


def in_groups(values, scale):
    return (values.astype(F32).reshape(*scale.shape[:2], -1) * scale).reshape(len(scale), -1)


def quarters(packed):
    return jnp.stack([(packed >> shift) & 3 for shift in (6, 4, 2)] + [packed & 3], -1)


N, K = 37, 120
I8, U8, ROWS, GROUPS = stored(np.int8, N, K), stored(np.uint8, N, K), normal(N, 1), normal(N, 3, 1)

# Each makes a matrix from bytes and parameters.
DECODED = {
    "bytes": (lambda q: q.astype(F32), I8),
    "scale of each row": (lambda q, s: q.astype(F32) * s, I8, ROWS),
    "scale first": (lambda q, s: s * q, U8, ROWS),
    "one scale": (lambda q: q.astype(F32) * 0.37, I8),
    "groups": (in_groups, I8, GROUPS),
    "zero points": (lambda q, s: (q - s * 9) * s, U8, ROWS),
    "scale and bias": (lambda q, s: q * s + (s + 1), U8, ROWS),
    "offset in integers": (lambda q, s: (q.astype(jnp.int32) - 128) * s, U8, ROWS),
    "rounded to bf16": (lambda q, s: (q.astype(BF16) * s.astype(BF16)).astype(F32), I8, ROWS),
    "int4": (lambda q, s: q.astype(jnp.int4).astype(F32) * s, I8, ROWS),
    "neighbouring halves": (lambda q, s: in_groups(halves(q).astype(F32) - 8, s), U8, GROUPS),
    "distant halves": (lambda q, s: halves(q, -1, jnp.concatenate) * s, U8, ROWS),
    "halves of two rows": (lambda q: halves(q, 1).reshape(-1, K) * F32(3), U8),
    "signed halves": (lambda q, s: in_groups(jnp.stack([q << 4 >> 4, q >> 4], -1), s), I8, GROUPS),
    "quarters": (lambda q, s: in_groups(quarters(q), s), U8, GROUPS),
    "some rows": (lambda q, s: (q * s)[3:30, 8:], I8, ROWS),
    "backwards": (lambda q, s: (q * s)[::-1], I8, ROWS),
}
NOT_DECODED = {
    "divided": (lambda q, s: q / s, I8, ROWS),
    "scaled twice": (lambda q, s: q * s * (s + 1), I8, ROWS),
    "taken from the zero point": (lambda q, s: (s - q) * s, I8, ROWS),
    "a scale for each element": (lambda q, s: q * s, I8, normal(N, K)),
    "rounded to f16": (lambda q, s: (q * s).astype(jnp.float16).astype(F32), I8, ROWS),
    "more than bf16 holds": (lambda q, s: (q.astype(F32) + 300).astype(BF16) * s, U8, ROWS),
    "8-bit floats": (
        lambda q: lax.bitcast_convert_type(q & 0xB7, jnp.float8_e4m3fn).astype(F32),
        U8,
    ),
    "wider than a byte": (lambda q, s: q * s, stored(np.int16, N, K), ROWS),
}
# The kernel may take the result of these integer ops as its bytes, but must not look through them.
BYTES_OF_THEIR_OWN = {
    "an offset that wraps": (lambda q, s: (q - 8) * s, U8, ROWS),
    "a mask with a gap": (lambda q, s: (q & 13) * s, U8, ROWS),
    "a mask after an offset": (lambda q, s: ((q - 3) & 15) * s, U8, ROWS),
    "halves of unlike sign": (lambda q, s: in_groups(halves(q), s), I8, GROUPS),
    "halves of other bytes": (lambda q, s: jnp.hstack([q & 15, q[::-1] >> 4]) * s, U8, ROWS),
    "uneven shifts": (lambda q, s: jnp.hstack([q & 3, q >> 2 & 3, q >> 6]) * s, U8, ROWS),
    "a shift left alone": (lambda q, s: (q << 2) * s, I8, ROWS),
    "saturated": (lambda q, s: q.astype(F32).astype(jnp.uint8).astype(jnp.int8) * s, I8, ROWS),
}


def times_vectors(case, vectors=1):
    weights, *inputs = case
    depth = jax.eval_shape(weights, *inputs).shape[1]
    return export(
        lambda x, *rest: jnp.tanh(x @ weights(*rest).T / 999), normal(vectors, depth), *inputs
    )


@pytest.mark.parametrize("name", DECODED)
def test_weights_are_decoded_as_they_are_read(check, name):
    kernels = check(*times_vectors(DECODED[name], 1 + len(name) % 3), error=2e-5)
    assert "decoded_weights" in kernels
    assert "place" not in kernels.partition("decoded_weights")[0]


@pytest.mark.parametrize("name", NOT_DECODED)
def test_other_formulas_are_made_in_bands(check, name):
    kernels = check(*times_vectors(NOT_DECODED[name]), error=2e-5)
    assert "decoded_weights" not in kernels
    assert ("in_bands" in kernels) == (name != "a scale for each element")


@pytest.mark.parametrize("name", BYTES_OF_THEIR_OWN)
def test_integer_ops_that_are_no_field_still_count(check, name):
    check(*times_vectors(BYTES_OF_THEIR_OWN[name]), error=2e-5)


@pytest.mark.parametrize("groups", [1, 6])
def test_weights_stored_by_rows_of_the_depth_are_decoded(check, groups):
    def f(x, q, scale, zero):
        return x @ ((q.reshape(groups, -1, 1100) - zero) * scale).reshape(-1, 1100)

    inputs = normal(1 + groups, 150), stored(np.uint8, 150, 1100), *normal(2, groups, 1, 1100)
    assert "decoded_weights" in check(*export(f, *inputs), flags=())


def test_scales_that_are_not_finite_reach_the_sums(check):
    scale = ROWS.copy()
    scale[:3, 0] = np.inf, np.nan, np.uint32(0x7FFFFFFF).view(np.float32)
    case = (lambda q, s: (q * s).astype(BF16).astype(F32), I8, scale)
    assert "decoded_weights" in check(*times_vectors(case), error=2e-5)


def test_many_vectors_meet_weights_made_in_bands(check):
    case = in_groups, stored(np.int8, 700, K), normal(700, 3, 1)
    assert "in_bands" in check(*times_vectors(case, 20), error=2e-5, flags=())


def attend(q, k, v, weigh=jax.nn.softmax):
    return weigh(q @ k.mT / 4) @ v


def causal(scores):
    return jax.nn.softmax(jnp.where(jnp.tri(*scores.shape[-2:], dtype=bool), scores, -jnp.inf))


def heads_inside(q, k, v):
    q, k, v = (x.transpose(1, 0, 2) for x in (q, k, v))
    return jnp.einsum("hqk,khd->qhd", jax.nn.softmax(jnp.einsum("qhd,khd->hqk", q, k)), v)


def weights_too(q, k, v):
    weights = jax.nn.softmax(q @ k.mT)
    return weights @ v, weights


def in_a_loop(q, k, v):
    return lax.map(
        lambda each: attend(*each), tuple(jnp.concatenate([x[:, :50]] * 3) for x in (q, k, v))
    )


QKV = normal(3, 55, 4), normal(3, 67, 4), normal(3, 67, 20)
BANDED = {
    "softmax": attend,
    "causal": lambda *x: attend(*x, causal),
    "capped": lambda *x: attend(*x, lambda s: jax.nn.softmax(5 * jnp.tanh(s / 5))),
    "no folds": lambda *x: attend(*x, jax.nn.sigmoid),
    "narrow weights": lambda q, k, v: jnp.matmul(
        jnp.round(jnp.round(q) @ jnp.round(k).mT).astype(BF16) * 3,
        v.astype(BF16),
        preferred_element_type=F32,
    ),
    "heads inside": heads_inside,
    "keys of one head": lambda q, k, v: attend(q, k[0], v),
    "an epilogue": lambda q, k, v: jnp.tanh(attend(q, k, v)) + v[:, :55],
    "in a loop": in_a_loop,
    "as JAX has it": lambda q, k, v: jax.nn.dot_product_attention(
        *(x.transpose(1, 0, 2) for x in (q, k, v[..., :4])), is_causal=True
    ),
    "with shared keys": lambda q, k, v: jax.nn.dot_product_attention(
        *(x.transpose(1, 0, 2) for x in (jnp.concatenate([q, -q]), k, v[..., :4]))
    ),
}
NOT_BANDED = {
    "folds down the columns": lambda *x: attend(*x, lambda s: jax.nn.softmax(s, -2)),
    "sums down the columns": lambda q, k, v: jax.nn.softmax(q @ k.mT).mT @ q,
    "rows in reverse": lambda *x: attend(*x, lambda s: jax.nn.softmax(s)[:, ::-1]),
    "some of the rows": lambda *x: attend(*x, lambda s: jax.nn.softmax(s)[:, :50]),
    "folds over all rows": lambda *x: attend(*x, lambda s: s - s.max((1, 2), keepdims=True)),
    "weights that are results": weights_too,
}


@pytest.mark.parametrize("name", BANDED | NOT_BANDED)
def test_attention_goes_by_bands_of_rows(check, name):
    kernels = check(*export((BANDED | NOT_BANDED)[name], *QKV), error=2e-5)
    assert ("in_bands" in kernels) == (name in BANDED)


@pytest.mark.parametrize("rows", [1, 5])
def test_heads_that_share_keys_do_not_copy_them(check, rows):
    def f(q, k):
        return q @ jnp.repeat(k, 3, 0).mT

    assert "looped_repeats" in check(*export(f, normal(6, rows, 32), normal(2, 50, 32)))


def conv(x, kernel, stride=1, groups=1):
    return lax.conv_general_dilated(x, kernel, (stride, stride), "SAME", feature_group_count=groups)


def pool(x, window, body=lax.max, start=-np.inf):
    return lax.reduce_window(x, start, body, window, (1, 1, 2, 2), [(0, 0), (0, 0), (1, 0), (0, 1)])


STEM, INNER, DEPTHWISE, MEAN = (
    normal(20, 3, 3, 3),
    normal(20, 20, 1, 3),
    normal(20, 1, 3, 3),
    normal(20, 1, 1),
)
AFTER_A_CONVOLUTION = {
    "a residual block": lambda x: jax.nn.relu(conv(jax.nn.relu(x - MEAN), INNER) * MEAN + x),
    "pooling": lambda x: conv(pool(x, (1, 1, 3, 2)), DEPTHWISE, 2, 20),
    "pooling features too": lambda x: pool(x, (1, 2, 3, 2), lax.add, 0.0),
    "a mean": lambda x: x * x.mean((2, 3), keepdims=True),
    "a reshape": lambda x: jnp.tanh(x.reshape(2, -1)) + 1,
    "joining": lambda x: jnp.concatenate([x, -x[:, :4]], 1)[..., 1:],
    "a dynamic slice": lambda x: lax.dynamic_slice_in_dim(x, x.argmax() % 7, 3, 1),
    "a loop": lambda x: lax.fori_loop(0, 9, lambda _, y: conv(y, INNER / 9) + x, x),
}


@pytest.mark.parametrize("name", AFTER_A_CONVOLUTION)
def test_convolutions_keep_their_features_last(check, name):
    program = export(lambda x: AFTER_A_CONVOLUTION[name](conv(x, STEM)), normal(2, 3, 9, 11))
    kernels = check(*program, error=2e-5)
    assert "features_last" in kernels
    if name in ("a residual block", "pooling"):
        assert kernels.count(" = place") + kernels.count(" = copy") == 1  # for the output


def test_a_kernel_is_dequantized_ahead_of_time(check):
    weights, scale = stored(np.int8, 64, 40, 3, 3), normal(64, 1, 1, 1)
    program = export(
        lambda x: conv(x, lax.convert_element_type(weights, F32) * jnp.asarray(scale)),
        normal(1, 40, 4, 5),
    )
    assert "xi8>" in program[0]
    kernels = check(*program)
    assert "features_last" in kernels
    assert "multiply" not in kernels


def test_a_kernel_that_is_an_argument_keeps_the_layout(check):
    assert "features_last" not in check(*export(conv, normal(2, 3, 9, 11), STEM))


@pytest.mark.parametrize(
    "precision", ["BF16_BF16_F32", "F16_F16_F32", "TF32_TF32_F32", "F64_F64_F64"]
)
def test_an_algorithm_rounds_the_factors(check, precision):
    name, _, sums = precision.lower().split("_")
    text = f"""func.func @main(%a: tensor<9x40xf32>, %b: tensor<40x33xf32>) -> tensor<9x33xf32> {{
      %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = {name}, rhs_precision_type = {name}, accumulation_type = {sums}, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<9x40xf32>, tensor<40x33xf32>) -> tensor<9x33xf32>
      return %c : tensor<9x33xf32>
    }}"""
    assert "plain" not in check(
        text, [normal(9, 40), normal(40, 33)], error=0 if sums == "f64" else 2e-6
    )


def test_a_complex_convolution_is_four_real_ones(check):
    signal, taps = (normal(n) + 1j * normal(n) for n in (300, 17))
    assert "plain" not in check(*export(jnp.convolve, signal, taps))


PER_ROW = ", ".join(f"{0.01 + row / 999}:{row % 5 - 2}" for row in range(24))
QUANTIZED = {
    "per tensor": ("f32", "i8:f32, 0.013"),
    "per row": ("f32", f"i8:f32:0, {{{PER_ROW}}}"),
    "unsigned": ("f32", "u8:f32, 0.013:131"),
    "4 bits": ("f32", "i4:f32, 0.3:-1"),
    "16 bits": ("f32", "i16<-999:999>:f32, 0.001:300"),
    "32 bits": ("f32", "i32:f32, 0.0000001:16777217"),
    "bf16": ("bf16", "i8:bf16, 0.013"),
    "f16": ("f16", "i16:f16, 0.013:2049"),
}


@pytest.mark.parametrize("name", QUANTIZED)
def test_quantizing_rounds_as_the_plain_kernels_do(check, name):
    real, quant = QUANTIZED[name]
    wide, values, q = (
        f"tensor<24x48x{each}>" for each in ("f32", real, f"!quant.uniform<{quant}>")
    )
    text = f"""func.func @main(%w: {wide}) -> {wide} {{
      %v = stablehlo.convert %w : ({wide}) -> {values}
      %q = stablehlo.uniform_quantize %v : ({values}) -> {q}
      %d = stablehlo.uniform_dequantize %q : ({q}) -> {values}
      %r = stablehlo.convert %d : ({values}) -> {wide}
      return %r : {wide}
    }}"""
    weights = normal(24, 48)
    weights[0, :6] = np.nan, np.inf, -np.inf, 1e-10, -0.0, np.finfo(np.float32).max
    assert "plain" not in check(text, [weights], error=0)


@pytest.mark.parametrize("vectors", [1, 7])
@pytest.mark.parametrize(
    "quant", ["i8:f32, 0.013", "i8:f32:0, {" + "0.01, 0.02, " * 11 + "0.3, 0.4}"]
)
def test_a_dot_reads_quantized_weights(check, quant, vectors):
    x, q, y = (
        f"tensor<{vectors}x48xf32>",
        f"tensor<24x48x!quant.uniform<{quant}>>",
        f"tensor<{vectors}x24xf32>",
    )
    text = f"""func.func @main(%x: {x}, %w: tensor<24x48xf32>) -> {y} {{
      %q = stablehlo.uniform_quantize %w : (tensor<24x48xf32>) -> {q}
      %y = stablehlo.dot_general %x, %q, contracting_dims = [1] x [1] : ({x}, {q}) -> {y}
      return %y : {y}
    }}"""
    kernels = check(text, [normal(vectors, 48), normal(24, 48)])
    assert ("decoded_weights" if vectors == 1 else "common_type") in kernels


def test_a_quantized_convolution_pads_with_real_zeros(check):
    """The scales are powers of two, so the sums are exact and round to the same steps."""
    x, w, y = "1x7x7x3x", "3x3x3x5x", "1x7x7x5x"
    qx, qw, qy = (f"!quant.uniform<i8:f32, {each}>" for each in ("0.125:9", "0.0625", "0.25:-3"))
    text = f"""func.func @main(%x: tensor<{x}f32>, %w: tensor<{w}f32>) -> tensor<{y}f32> {{
      %a = stablehlo.uniform_quantize %x : (tensor<{x}f32>) -> tensor<{x}{qx}>
      %b = stablehlo.uniform_quantize %w : (tensor<{w}f32>) -> tensor<{w}{qw}>
      %c = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {{pad = [[1, 1], [1, 1]]}} {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : (tensor<{x}{qx}>, tensor<{w}{qw}>) -> tensor<{y}{qy}>
      %y = stablehlo.uniform_dequantize %c : (tensor<{y}{qy}>) -> tensor<{y}f32>
      return %y : tensor<{y}f32>
    }}"""
    assert "plain" not in check(text, [normal(1, 7, 7, 3), normal(3, 3, 3, 5)], error=0)


def test_subnormal_factors_count_in_full(run_program):
    """Rows of subnormals alone, rows that mix them with others, and rows too large to be lifted."""
    x, w = np.abs(normal(300, 200)) * np.float32(1e-40), np.abs(normal(200, 130)) * np.float32(1e9)
    x[::3, ::2], x[1::30, 5], x[2, 7] = 1e-38, 1e27, np.inf
    x[::2] *= -1
    text, _ = export(jnp.matmul, x, w)
    found = [run_program(text, x, w, flags=machine)[0] for machine in MACHINES + OLDER_MACHINES]
    np.testing.assert_array_equal(found[0], found[1])
    for got in found:
        np.testing.assert_allclose(got, x.astype(float) @ w, rtol=1e-5)


def test_a_constant_that_many_dots_read_is_packed_once(run_program):
    """Packed for each of them, it would take 50 MB."""
    weights = np.eye(256, dtype=np.float32)[::-1]

    def f(x):
        for _ in range(201):
            x = lax.dot(x, weights)
        return x

    x = normal(8, 256)
    [got] = run_program(export(f, x)[0], x, flags=["--threads", "1", "--max-memory", 10_000_000])
    np.testing.assert_array_equal(got, x[:, ::-1])


@pytest.mark.parametrize("exponent", [2.0, -2.0, 2.5, np.float32([2, 3] * 12)])
def test_only_a_power_of_two_everywhere_is_a_square(check, exponent):
    x = np.concatenate([normal(20), np.float32([-0.0, np.inf, -np.inf, np.nan])])
    kernels = check(*export(lambda x: lax.pow(x, jnp.broadcast_to(exponent, 24)), x))
    assert ("map power" not in kernels) == np.array_equal(exponent, 2)


# Each takes the product, a residual and a value for each column.
EPILOGUES = {
    "a norm and a residual": lambda y, r, c: jnp.maximum((y - c) * c + r, 0),
    "a residual alone": lambda y, r, c: jnp.minimum(y + r, 1),
    "two results": lambda y, r, c: (y * c, y * c - r),
    "a value for each row": lambda y, r, c: y * r[:, :1] + c,
    "a shorter period": lambda y, r, c: y * jnp.tile(c[:32], c.size // 32) + r,
    "a longer period": lambda y, r, c: (y.reshape(-1, 2 * c.size) * r[:2].ravel() + 1).ravel(),
    "a narrower residual": lambda y, r, c: y * c + r.astype(BF16).astype(F32) * (r > 0),
}


@pytest.mark.parametrize("columns", [64, 256, 352, 576])
@pytest.mark.parametrize("name", EPILOGUES)
def test_an_epilogue_on_parts_of_rows(check, name, columns):
    def f(x, w, residual, by_column):
        return EPILOGUES[name](x @ w, residual, by_column)

    inputs = normal(300, 24), normal(24, columns), normal(300, columns), normal(columns)
    check(*export(f, *inputs), flags=())


def wide_dot(a, b, spec="ik,kj->ij"):
    sums = F32 if a.dtype in (BF16, F32) else jnp.int32
    return jnp.einsum(spec, a, b, preferred_element_type=sums)


# Whether it is padded, the product, and the shapes of its factors.
RAGGED_SUMS = {
    "an odd depth": (True, "ik,kj->ij", (40, 37), (37, 33)),
    "both transposed": (True, "ki,jk->ij", (39, 40), (33, 39)),
    "a batch": (True, "bik,bjk->bij", (3, 40, 17), (3, 33, 17)),
    "two odd sums": (True, "ilk,jlk->ij", (40, 3, 19), (33, 3, 19)),
    "whole words": (False, "ik,kj->ij", (40, 36), (36, 33)),
    "whole words together": (False, "ilk,jlk->ij", (40, 4, 19), (33, 4, 19)),
    "few rows": (False, "ik,kj->ij", (5, 37), (37, 330)),
    "a short sum": (False, "ik,kj->ij", (40, 7), (7, 33)),
}


@pytest.mark.skipif(not __cpu_features__.get("AVX2"), reason="only x86 takes bytes in pairs")
@pytest.mark.parametrize("name", RAGGED_SUMS)
def test_sums_of_bytes_are_padded_to_whole_words(check, name):
    applies, spec, left, right = RAGGED_SUMS[name]
    inputs = stored(np.int8, *left), stored(np.int8, *right)
    planned = check(*export(lambda a, b: wide_dot(a, b, spec), *inputs), error=0, flags=())
    assert ("whole_words" in planned) == applies


def test_padding_a_sum_of_bf16_makes_no_nan_of_an_infinity(check):
    a, b = normal(40, 37).astype(BF16), normal(37, 33).astype(BF16)
    a[3, -1] = b[-1, 5] = np.inf
    check(*export(wide_dot, a, b), flags=())


@pytest.mark.parametrize("dtype", [np.int16, np.float16, np.float32])
def test_other_sums_are_not_padded(check, dtype):
    inputs = stored(np.int8, 40, 37).astype(dtype), stored(np.int8, 37, 33).astype(dtype)
    text, _ = export(lambda a, b: lax.dot(a, b, preferred_element_type=F32), *inputs)
    assert "whole_words" not in check(text, inputs, flags=())


SMALL_DOTS = {
    "a matrix times a vector": (True, "ik,k->i", (96, 32), (32,)),
    "times a transpose": (True, "ik,jk->ij", (4, 5), (7, 5)),
    "a vector times a matrix": (False, "k,kj->j", (32,), (32, 96)),
    "a transpose times a vector": (False, "ki,k->i", (32, 75), (32,)),
    "two matrices": (False, "ik,kj->ij", (4, 5), (5, 7)),
    "a batch": (False, "bik,bk->bi", (2, 9, 8), (2, 8)),
    "two sums": (False, "ikl,lk->i", (9, 3, 4), (4, 3)),
}


@pytest.mark.parametrize("name", SMALL_DOTS)
def test_a_small_dot_turns_its_matrix_and_keeps_the_plain_bits(check, name):
    applies, spec, left, right = SMALL_DOTS[name]
    text, inputs = export(lambda a, b: wide_dot(a, b, spec) * 3, normal(*left), normal(*right))
    assert ("turned_matrix" in check(text, inputs, error=0, flags=())) == applies


def test_a_large_dot_does_not_turn_its_matrix(check):
    text, inputs = export(jnp.matmul, normal(96, 64), normal(64))
    assert "turned_matrix" not in check(text, inputs, flags=())
