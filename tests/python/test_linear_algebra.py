"""Dots, convolutions, solvers, FFTs and random bits on random shapes and attributes."""

import itertools

import numpy as np
import pytest
from xla_programs import Batch, draw, i64s

INEXACT = [np.float32, np.float64, np.complex64, np.complex128]
EVERY_PATH = [("--reference",), (), ("--max-isa", "avx2"), ("--max-isa", "baseline")]


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def spelled(flag):
    return str(bool(flag)).lower()


def placed(sizes, places):
    """The shape that has sizes[i] at places[i]."""
    return [int(sizes[i]) for i in np.argsort(places)]


def test_dot_general(rng, run_program):
    batch = Batch()
    for dtype in [*INEXACT, np.float32, np.int32, np.int8, np.uint16] * 3:
        shared, rows, inner, columns = (list(rng.integers(1, 8, rng.integers(3))) for _ in range(4))
        numbers, operands, outer_sizes = [], [], []
        for side, outer in ("lhs", rows), ("rhs", columns):
            places = rng.permutation(len(shared + inner + outer)).tolist()
            used = places[: len(shared + inner)]
            shape = placed(shared + inner + outer, places)
            numbers.append(f"{side}_batching_dimensions = {used[: len(shared)]}")
            numbers.append(f"{side}_contracting_dimensions = {used[len(shared) :]}")
            operands.append(draw(rng, shape, dtype))
            outer_sizes += [n for axis, n in enumerate(shape) if axis not in used]
        result = (shared + outer_sizes, np.int32 if dtype == np.int8 else dtype)
        attribute = f"dot_dimension_numbers = #stablehlo.dot<{', '.join(numbers)}>"
        batch.add("dot_general", operands, attribute, result)
    batch.expect(run_program, batch.on_xla())


def add_convolution(batch, rng, dtype):
    spatial = int(rng.integers(0, 4))
    sizes, window = rng.integers(3, 8, spatial), rng.integers(1, 4, spatial)
    strides, lhs_dilation, rhs_dilation = rng.choice([1, 1, 2, 3], (3, spatial))
    padding = rng.integers(-1, 4, (spatial, 2))
    feature_groups, batch_groups = [(1, 1), (1, 1), (3, 1), (1, 2)][rng.integers(4)]
    count, inputs, outputs = rng.integers(1, 4, 3)
    outputs *= feature_groups * batch_groups
    padded = padding.sum(axis=1) + (sizes - 1) * lhs_dilation + 1
    places = np.maximum((padded - (window - 1) * rhs_dilation - 1) // strides + 1, 0)
    shapes, layouts = [], []
    for letters, own in [
        ("bf", [count * batch_groups, inputs * feature_groups, *sizes]),
        ("io", [inputs, outputs, *window]),
        ("bf", [count, outputs, *places]),
    ]:
        order, roles = rng.permutation(spatial + 2), [*letters, *map(str, range(spatial))]
        shapes.append([own[i] for i in order])
        layouts.append(f"[{', '.join(roles[i] for i in order)}]")
    attributes = (
        f"dimension_numbers = #stablehlo.conv<{layouts[0]}x{layouts[1]}->{layouts[2]}>, "
        f"feature_group_count = {feature_groups}, batch_group_count = {batch_groups}"
    )
    if spatial:
        attributes += (
            f", window_strides = {i64s(strides)}, lhs_dilation = {i64s(lhs_dilation)}, "
            f"rhs_dilation = {i64s(rhs_dilation)}, "
            f"padding = dense<{padding.tolist()}> : tensor<{spatial}x2xi64>"
        )
    operands = [draw(rng, shape, dtype) for shape in shapes[:2]]
    batch.add("convolution", operands, attributes, (shapes[2], dtype))


def test_convolution(rng, run_program):
    batch = Batch()
    for dtype in [np.float32, np.float32, np.float32, np.float64, np.complex64, np.int32] * 4:
        add_convolution(batch, rng, dtype)
    batch.expect(run_program, batch.on_xla())


def test_fft(rng, run_program):
    lengths = [[n] for n in (1, 2, 6, 8, 37, 41, 64, 82, 105, 512, 1009, 1536)] + [
        [5, 32],
        [43, 3, 4],
    ]
    batch = Batch()
    for length, kind in itertools.product(lengths, ["FFT", "IFFT", "RFFT", "IRFFT"]):
        real, complex_ = INEXACT[rng.integers(2) :: 2]
        shape = [*[[], [2], [19], [4, 8]][rng.integers(4)], *length]
        signal, spectrum = (shape, complex_), (shape, complex_)
        if "R" in kind:
            signal, spectrum = (shape, real), ([*shape[:-1], shape[-1] // 2 + 1], complex_)
        operand, result = (spectrum, signal) if "I" in kind else (signal, spectrum)
        attributes = f"fft_type = #stablehlo<fft_type {kind}>, fft_length = {i64s(length)}"
        batch.add("fft", [draw(rng, *operand)], attributes, result)
    batch.expect(run_program, batch.on_xla(), EVERY_PATH)


def test_fft_of_a_long_prime_length(rng, run_program):
    signal = draw(rng, [65537], np.complex128)
    attributes = "fft_type = #stablehlo<fft_type FFT>, fft_length = array<i64: 65537>"
    batch = Batch().add("fft", [signal], attributes, (signal.shape, signal.dtype))
    batch.expect(run_program, [np.fft.fft(signal)])


def test_triangular_solve(rng, run_program):
    batch = Batch()
    transposes = ["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]
    for left, lower, transpose in itertools.product([0, 1], [0, 1], transposes):
        dtype = np.complex64 if transpose == "ADJOINT" else INEXACT[rng.integers(4)]
        leading, n, m = [2] * int(rng.integers(2)), rng.integers(2, 6), rng.integers(1, 5)
        a = draw(rng, [*leading, n, n], dtype) / 2 + 3 * np.eye(n, dtype=dtype)
        b = draw(rng, [*leading, *([n, m] if left else [m, n])], dtype)
        attributes = (
            f"left_side = {spelled(left)}, lower = {spelled(lower)}, "
            f"unit_diagonal = {spelled(rng.integers(2))}, "
            f"transpose_a = #stablehlo<transpose {transpose}>"
        )
        batch.add("triangular_solve", [a, b], attributes, (b.shape, dtype))
    batch.expect(run_program, batch.on_xla())


def test_cholesky_reads_one_triangle_and_fails_one_matrix_at_a_time(rng, run_program):
    batch = Batch()
    for dtype, lower in zip(INEXACT, [True, False, True, False], strict=True):
        n = rng.integers(2, 7)
        root = draw(rng, [3, n, n], dtype)
        a = root @ root.conj().mT + np.eye(n, dtype=dtype)
        a[1, -1, -1] = -1
        a = np.where(np.tri(n, dtype=bool) if lower else np.tri(n, dtype=bool).T, a, 99)
        batch.add("cholesky", [a], f"lower = {spelled(lower)}", (a.shape, dtype))
    batch.expect(run_program, batch.on_xla())


def test_rng_bit_generator(rng, run_program):
    batch = Batch()
    algorithms = [("THREE_FRY", 2), ("THREE_FRY", 2), ("PHILOX", 2), ("PHILOX", 3), ("DEFAULT", 2)]
    shapes = itertools.cycle([[], [3, 5, 3], [7], [3, 4, 2], [0], [70, 301], [9001], [5, 9]])
    for (algorithm, words), dtype in itertools.product(algorithms, ["u1", "u4", "u8"]):
        state = rng.integers(0, 2**64, words, np.uint64)
        state[1] = 2**64 - 3  # so that the counter carries
        attribute = f"rng_algorithm = #stablehlo<rng_algorithm {algorithm}>"
        batch.add("rng_bit_generator", [state], attribute, ([words], "u8"), (next(shapes), dtype))
    batch.expect(run_program, batch.on_xla(), EVERY_PATH)


def test_batch_norms(rng, run_program):
    batch = Batch()
    for axis in range(3):
        x, gradient = draw(rng, [2, 3, 4, 5], np.float32)
        scale, offset, mean, root = draw(rng, [4, x.shape[axis]], np.float32)
        attributes = f"epsilon = 0.25 : f32, feature_index = {axis}"
        results = (x.shape, x.dtype), (mean.shape, x.dtype), (mean.shape, x.dtype)
        batch.add("batch_norm_inference", [x, scale, offset, mean, root**2], attributes, results[0])
        batch.add("batch_norm_training", [x, scale, offset], attributes, *results)
        batch.add("batch_norm_grad", [x, scale, mean, root**2, gradient], attributes, *results)
    batch.expect(run_program, batch.on_xla())


def test_einsums_agree_with_numpy(rng, run_program):
    batch, wanted = Batch(), []
    for config, *shapes in [
        ("bik,bkj->jbi", [2, 3, 4], [2, 4, 5]),
        ("ab,cd->", [2, 3], [4, 5]),
        ("iij,kj", [3, 3, 2], [4, 2]),
        ("...i, ...i -> ...", [2, 3, 4], [3, 4]),
        ("ik,kj->ij", [2, 0], [0, 3]),
        ("b...a", [2, 3, 4]),
        ("ii", [3, 3]),
    ]:
        operands = [draw(rng, shape, np.int32) for shape in shapes]
        wanted.append(np.einsum(config, *operands))
        op = "einsum" if len(shapes) == 2 else "unary_einsum"
        batch.add(op, operands, f'einsum_config = "{config}"', (wanted[-1].shape, np.int32))
    batch.expect(run_program, wanted)


def test_ragged_dot_in_each_mode(rng, run_program):
    lhs, rhs = draw(rng, [2, 5, 5], np.float32), draw(rng, [3, 2, 5, 4], np.float32)
    sizes = np.array([[2, 0, 2], [1, 9, 1]], np.int32)
    ends = sizes.cumsum(axis=1)[..., None]
    member = (ends - sizes[..., None] <= np.arange(5)) & (np.arange(5) < ends)
    batch, wanted = Batch(), []
    for ragged, factors, groups, result in [
        (1, rhs, sizes, np.einsum("bgm,bmk,gbkn->bmn", member, lhs, rhs)),
        (2, rhs[0], sizes, np.einsum("bgk,bmk,bkn->gbmn", member, lhs, rhs[0])),
        (0, rhs[0], sizes[0], lhs @ rhs[0]),
    ]:
        first = factors.ndim - 3
        numbers = (
            "ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], "
            f"rhs_batching_dimensions = [{first}], lhs_contracting_dimensions = [2], "
            f"rhs_contracting_dimensions = [{first + 1}], lhs_ragged_dimensions = [{ragged}], "
            f"rhs_group_dimensions = {[0] * first}>"
        )
        batch.add("chlo.ragged_dot", [lhs, factors, groups], numbers, (result.shape, np.float32))
        wanted.append(result)
    batch.expect(run_program, wanted)


DOT = (
    "dot_dimension_numbers = "
    "#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>"
)
CONVOLUTION = (
    "dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, "
    "feature_group_count = 1, batch_group_count = 1"
)


def test_narrow_floats_are_summed_in_f32(run_program):
    ones = np.ones(3000, np.float16)  # a sum in f16 would stop at 2048
    batch = Batch().add("dot_general", [ones, ones], DOT, ([], np.float16))
    batch.add(
        "convolution", [ones[None, :, None], ones[:, None, None]], CONVOLUTION, ([1, 1, 1], "f2")
    )
    batch.expect(run_program, [3000, [[[3000]]]])


def test_a_float_dot_is_converted_to_integers_last(run_program):
    halves = np.full(8, 0.5, np.float32)
    Batch().add("dot_general", [halves, halves], DOT, ([], np.int32)).expect(run_program, [2])


def test_an_algorithm_rounds_the_factors(run_program):
    algorithm = (
        "algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16,"
        " accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1,"
        " num_primitive_operations = 1, allow_imprecise_accumulation = false>"
    )
    x = np.array([257], np.float32)
    batch = Batch().add("dot_general", [x, x], f"{DOT}, {algorithm}", ([], np.float32))
    batch.expect(run_program, [256 * 256])


def test_padding_times_infinity_is_nan(run_program):
    x, kernel = np.ones([1, 2, 1], np.float32), np.array([[[np.inf]], [[1]]], np.float32)
    padding = "padding = dense<1> : tensor<1x2xi64>"
    batch = Batch().add("convolution", [x, kernel], f"{CONVOLUTION}, {padding}", ([1, 3, 1], "f4"))
    batch.add("dynamic_conv", [x, kernel, np.array([[1, 1]])], CONVOLUTION, ([1, 3, 1], "f4"))
    batch.expect(run_program, [[[[np.nan], [np.inf], [np.inf]]]] * 2)


def test_rng_has_its_distributions_and_repeats_from_run_to_run(run_program):
    batch, count = Batch(), 4000
    for name, a, b, dtype in [
        ("UNIFORM", -2, 3, np.int8),
        ("UNIFORM", 1000, 1002, np.float16),
        ("NORMAL", 5, 2, np.float32),
        ("NORMAL", 5, 2, np.float32),
    ]:
        operands = [np.array(a, dtype), np.array(b, dtype), np.array([count])]
        attribute = f"rng_distribution = #stablehlo<rng_distribution {name}>"
        batch.add("rng", operands, attribute, ([count], dtype))
    integers, coarse, normal, other = run_program(batch.text, *batch.inputs)
    np.testing.assert_allclose(np.bincount(integers + 2), [count / 5] * 5, rtol=0.15)
    assert set(coarse) == {1000, 1000.5, 1001, 1001.5}
    np.testing.assert_allclose([normal.mean(), normal.std()], [5, 2], rtol=0.05)
    assert abs(np.corrcoef(normal, other)[0, 1]) < 0.05
    np.testing.assert_array_equal(run_program(batch.text, *batch.inputs)[2], normal)
