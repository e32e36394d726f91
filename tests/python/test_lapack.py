"""JAX's LAPACK custom calls."""

import jax
import numpy as np
import pytest
from jax.lax import linalg
from xla_programs import Batch, draw, expect_close


def factorizations(square, tall, wide):
    """Vectors that are free to take any sign or phase are given by their absolute values."""
    hermitian = square @ square.conj().mT + 4 * np.eye(4, dtype=square.dtype)
    values, left, right = linalg.eig(square)
    vectors, spectrum = linalg.eigh(hermitian, lower=False)
    yield linalg.cholesky(hermitian)
    yield linalg.triangular_solve(hermitian, wide, left_side=True, lower=True)
    yield linalg.triangular_solve(hermitian, wide.mT, transpose_a=True, conjugate_a=True)
    yield linalg.tridiagonal_solve(square[:, 0], hermitian[:, 1] + 40, square[:, 2], tall)
    yield linalg.lu(tall)[:2], linalg.qr(tall), linalg.qr(tall.mT, pivoting=True)
    yield linalg.ormqr(tall, wide[:, 0, :3], square, left=False, transpose=True)
    yield values, abs(left), square @ right - right * values[:, None], abs(vectors), spectrum
    yield jax.tree.map(abs, (linalg.svd(tall), linalg.svd(tall.mT, full_matrices=False)))
    yield jax.tree.map(abs, linalg.svd(tall, algorithm=linalg.SvdAlgorithm.QR))
    yield linalg.svd(wide, compute_uv=False, full_matrices=False)
    yield jax.tree.map(abs, linalg.schur(square))
    yield linalg.hessenberg(square), linalg.tridiagonal(hermitian)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.complex64, np.complex128])
def test_every_routine_agrees_with_jax(dtype, run_program):
    rng = np.random.default_rng(3)
    inputs = [draw(rng, [2, 4, columns], dtype) for columns in (4, 3, 130)]
    with jax.enable_x64():
        lowered = jax.jit(lambda *xs: jax.tree.leaves(list(factorizations(*xs)))).lower(*inputs)
        wanted = lowered.compile({"xla_backend_optimization_level": 0})(*inputs)
    found = run_program(lowered.as_text(), *inputs)
    for index, (a, b) in enumerate(zip(found, wanted, strict=True)):
        expect_close(a, b, f"result {index}")


def call(name, operands, results, **settings):
    """`results` are shapes of f32, or shapes with a dtype."""
    config = ", ".join(
        f"{key} = {ord(value)} : ui8" if isinstance(value, str) else f"{key} = {value} : i32"
        for key, value in settings.items()
    )
    attributes = f'call_target_name = "lapack_{name}_ffi", mhlo.backend_config = {{{config}}}'
    results = [each if isinstance(each, tuple) else (each, np.float32) for each in results]
    return Batch().add("custom_call", operands, attributes, *results)


@pytest.fixture
def run_call(tablehlo, tmp_path):
    def run(batch):
        arguments = ["run", "-", "--output-dir", tmp_path]
        for index, array in enumerate(batch.inputs):
            np.save(tmp_path / f"{index}.npy", array)
            arguments += ["--input", tmp_path / f"{index}.npy"]
        done = tablehlo(*arguments, text=batch.text)
        assert "illegal value" not in done.stdout + done.stderr  # LAPACK's own complaint
        return done, [np.load(path) for path in sorted(tmp_path.glob("output_*.npy"))]

    return run


def iterative_calls(a):
    n = a.shape[-1]
    matrix, vector, info = [2, n, n], [2, n], ([2], np.int32)
    vectors = (matrix, np.complex64)
    return [
        call("ssyevd", [a], [matrix, vector, info], mode="V", uplo="L"),
        call("sgesdd", [a], [matrix, vector, matrix, matrix, info], mode="A"),
        call("sgesvd", [a], [matrix, vector, matrix, matrix, info], mode="S"),
        call("sgees", [a], [matrix, matrix, vector, vector, info, info], mode="V", sort="N"),
        call(
            "sgeev",
            [a],
            [vector, vector, vectors, vectors, info],
            compute_left="V",
            compute_right="N",
        ),
    ]


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_matrix_that_is_not_finite_fails_alone_and_quietly(bad, run_call):
    a = draw(np.random.default_rng(1), [2, 30, 30], np.float32)
    a[0, 5, 2] = a[0, 2, 5] = bad
    for batch in iterative_calls(a):
        done, results = run_call(batch)
        info = results[len(batch.results) - 1]
        assert (done.returncode, done.stderr) == (0, "")
        assert info[0] < 0 == info[1]
        assert np.isnan(results[1][0]).all()
        assert np.isfinite(results[1][1]).all()


def test_the_unread_triangle_may_hold_anything(run_call):
    a = np.array([[2, np.nan], [1, 2]], np.float32)
    _, results = run_call(call("ssyevd", [a], [[2, 2], [2], ([], "i4")], mode="N", uplo="L"))
    expect_close(results[1], [1, 3])


def test_empty_matrices_succeed(run_call):
    for batch in iterative_calls(np.zeros([2, 0, 0], np.float32)):
        done, results = run_call(batch)
        assert (done.returncode, done.stderr) == (0, "")
        assert results[len(batch.results) - 1].tolist() == [0, 0]


def test_info_names_the_failing_pivot(run_call):
    a = np.diag([1, 0, 1]).astype(np.float32)
    assert run_call(call("spotrf", [a], [[3, 3], ([], "i4")], uplo="U"))[1][1] == 2
    assert run_call(call("sgetrf", [a], [[3, 3], ([3], "i4"), ([], "i4")]))[1][2] == 2


SQUARE, WIDE, INFO = np.eye(2, dtype=np.float32), np.ones([2, 3], np.float32), ([], np.int32)
SOLVE = {"uplo": "L", "trans_x": "N", "diag": "N"}


@pytest.mark.parametrize(
    ("batch", "status", "message"),
    [
        (call("dpotrf", [SQUARE], [[2, 2], INFO], uplo="L"), 1, "operand 0 to hold f64"),
        (call("spotrf", [WIDE], [[2, 3], INFO], uplo="L"), 1, "[..., n, n]"),
        (call("spotrf", [SQUARE], [[3, 3], INFO], uplo="L"), 1, "result 0"),
        (call("spotrf", [SQUARE], [[2, 2]], uplo="L"), 1, "more results"),
        (call("spotrf", [SQUARE] * 2, [[2, 2], INFO], uplo="L"), 1, "fewer operands"),
        (call("spotrf", [SQUARE], [[2, 2], INFO], uplo="X"), 1, "one of LU"),
        (call("spotrf", [SQUARE], [[2, 2], INFO]), 1, "`uplo`"),
        (call("strsm", [SQUARE, WIDE], [[2, 3]], side="R", **SOLVE), 1, "if side =="),
        (call("sorgqr", [WIDE, SQUARE[0]], [[2, 3]]), 1, "m >= n >= k"),
        (
            call("sormqr", [SQUARE, WIDE[0], WIDE], [[2, 3]], left=1, transpose=0),
            1,
            "k <= min(q, r)",
        ),
        (call("sgehrd", [SQUARE], [[2, 2], [1], INFO], low=1, high=3), 1, "high <= n"),
        (call("sgesdd", [WIDE], [[2, 3], [2], [2, 2], [2, 3], INFO], mode="A"), 1, "if mode =="),
        (call("sgeqrf", [np.ones([2**31, 0], "f4")], [[2**31, 0], [0]]), 3, "32 bits"),
        (call("cgeqrg", [SQUARE], [[2, 2]]), 3, "@lapack_cgeqrg_ffi"),
    ],
)
def test_what_lapack_would_object_to_is_refused_first(batch, status, message, run_call):
    done, _ = run_call(batch)
    assert done.returncode == status
    assert message in done.stderr
