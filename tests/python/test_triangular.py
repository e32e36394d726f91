"""The tuned Cholesky factorization and triangular solve, as ops and as LAPACK's calls."""

import itertools

import numpy as np
import pytest
import scipy.linalg
from xla_programs import Batch, draw

# Around the rows that are found at once, the widths of panels, and the heights of bands.
ORDERS = [1, 2, 5, 6, 7, 9, 16, 17, 33, 48, 50, 97, 203]
TUNED_PATHS = [(), ("--threads", "3"), ("--max-isa", "avx2"), ("--max-isa", "baseline")]
BOOLEANS = [False, True]


def settings(**letters):
    entries = ", ".join(f"{key} = {ord(value)} : ui8" for key, value in letters.items())
    return f"mhlo.backend_config = {{{entries}}}"


def target(routine, array):
    return f'call_target_name = "lapack_{"sd"[array.itemsize // 8]}{routine}_ffi"'


def triangle(a, lower, other):
    kept = np.tri(a.shape[-1], dtype=bool)
    return np.where(kept if lower else kept.T, a, a.dtype.type(other))


def positive_definite(rng, batch, n, dtype):
    root = draw(rng, [*batch, n, n], np.float64)
    return (root @ root.mT / n + np.eye(n)).astype(dtype)


def add_factorizations(batch, a, lower):
    batch.add("cholesky", [a], f"lower = {str(lower).lower()}", (a.shape, a.dtype))
    call = f"{target('potrf', a)}, {settings(uplo='UL'[lower])}"
    batch.add("custom_call", [a], call, (a.shape, a.dtype), (a.shape[:-2], np.int32))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_cholesky_reads_and_writes_one_triangle(run_program, dtype):
    rng, batch, wanted = np.random.default_rng(0), Batch(), []
    for (n, lower), leading in zip(
        itertools.product(ORDERS, BOOLEANS), itertools.cycle([[], [3], [2, 4]])
    ):
        a = positive_definite(rng, leading, n, dtype)
        factor = np.linalg.cholesky(a.astype(np.float64), upper=not lower)
        add_factorizations(batch, triangle(a, lower, np.nan), lower)
        wanted += [factor, triangle(factor, lower, np.nan), np.zeros(leading)]
    batch.expect(run_program, wanted, TUNED_PATHS)


@pytest.mark.parametrize("pivot", [-1, np.nan])
@pytest.mark.parametrize("flags", [(), ("--reference",)])
def test_a_bad_pivot_fails_its_own_matrix(run_program, pivot, flags):
    rows = [0, 5, 6, 47, 48, 100, 109]
    a = positive_definite(np.random.default_rng(1), [len(rows) + 1], 110, np.float32)
    a[np.arange(len(rows)), rows, rows] = pivot
    batch = Batch()
    add_factorizations(batch, a, lower=True)
    of_op, of_call, info = run_program(batch.text, *batch.inputs, flags=flags)
    assert info.tolist() == [row + 1 for row in rows] + [0]
    assert np.isnan(of_op[:-1]).all()
    for factor in of_op[-1], np.tril(of_call[-1]):
        np.testing.assert_allclose(factor @ factor.T, a[-1], atol=1e-5)


def solved(a, b, left, lower, transpose, unit):
    solve = np.vectorize(
        scipy.linalg.solve_triangular,
        signature="(n,n),(n,k)->(n,k)",
        excluded={"trans", "lower", "unit_diagonal", "check_finite"},
    )
    options = {"lower": lower, "unit_diagonal": unit, "check_finite": False}
    a, b = a.astype(np.float64), b.astype(np.float64)
    if left:
        return solve(a, b, trans=int(transpose), **options)
    return solve(a, b.mT, trans=int(not transpose), **options).mT


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_form_of_solve(run_program, dtype):
    rng, batch, wanted = np.random.default_rng(2), Batch(), []
    forms = list(itertools.product(BOOLEANS, repeat=4)) * 3
    for form, n, sides in zip(
        forms, itertools.cycle(ORDERS), itertools.cycle([1, 2, 3, 8, 19, 33, 70])
    ):
        left, lower, transpose, unit = form
        leading = [[], [], [5]][rng.integers(3)]
        diagonal = np.where(np.eye(n, dtype=bool), np.nan if unit else 2, 0).astype(dtype)
        a = triangle(draw(rng, [*leading, n, n], dtype) / (2 * n) + diagonal, lower, np.nan)
        b = draw(rng, [*leading, *([n, sides] if left else [sides, n])], dtype)
        flags = f"left_side = {left}, lower = {lower}, unit_diagonal = {unit}".lower()
        kind = "TRANSPOSE" if transpose else "NO_TRANSPOSE"
        batch.add(
            "triangular_solve",
            [a, b],
            f"{flags}, transpose_a = #stablehlo<transpose {kind}>",
            (b.shape, dtype),
        )
        letters = settings(
            side="RL"[left],
            uplo="UL"[lower],
            trans_x=rng.choice(["T", "C"]) if transpose else "N",
            diag="NU"[unit],
        )
        batch.add("custom_call", [a, b], f"{target('trsm', a)}, {letters}", (b.shape, dtype))
        wanted += [solved(a, b, *form)] * 2
    batch.expect(run_program, wanted, TUNED_PATHS)


def test_the_threads_change_no_bit(run_program):
    rng, batch = np.random.default_rng(3), Batch()
    for leading in [], [3], [9]:
        add_factorizations(batch, positive_definite(rng, leading, 150, np.float32), lower=True)
    alone, shared = (run_program(batch.text, *batch.inputs, flags=("--threads", n)) for n in "14")
    assert [x.tobytes() for x in alone] == [x.tobytes() for x in shared]


@pytest.mark.parametrize(
    ("name", "dtype", "uplo", "shape", "is_tuned"),
    [
        ("spotrf", "f4", "L", [4, 4], True),
        ("dpotrf", "f8", "U", [2, 4, 4], True),
        ("cpotrf", "c8", "L", [4, 4], False),
        ("dpotrf", "f4", "L", [4, 4], False),
        ("spotrf", "f4", "X", [4, 4], False),
        ("spotrf", "f4", "L", [4, 5], False),
        ("spotrf", "f4", "L", [0, 4, 4], False),
        ("sgetrf", "f4", "L", [4, 4], False),
    ],
)
def test_only_a_real_call_that_fits_its_row_is_tuned(tablehlo, name, dtype, uplo, shape, is_tuned):
    call = f'call_target_name = "lapack_{name}_ffi", {settings(uplo=uplo)}'
    batch = Batch().add(
        "custom_call", [np.ones(shape, dtype)], call, (shape, dtype), (shape[:-2], "i4")
    )
    done = tablehlo("plan", "-", text=batch.text)
    assert done.returncode == 0, done.stderr
    assert (": tuned" in done.stdout) == is_tuned
