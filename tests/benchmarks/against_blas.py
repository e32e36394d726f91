"""The system's OpenBLAS. Call it in a new process, since its threads go on spinning."""

import ctypes
import statistics
import timeit
from functools import partial

import numpy as np

from .case import ROUNDS, Case

ROW_MAJOR, AS_IS, TRANSPOSED = 101, 111, 112


def openblas_ms(case: Case, runs: int) -> tuple[float, str]:
    """Times the case's one matrix product. Also gives the version and the kernel in use."""
    blas = ctypes.CDLL("libopenblas.so.0")
    blas.openblas_get_config.restype = blas.openblas_get_corename.restype = ctypes.c_char_p
    name, version = blas.openblas_get_config().decode().split()[:2]
    lhs, rhs = (np.load(path) for path in case.files("input"))
    (m, k), n = lhs.shape, rhs.shape[1]
    result = np.empty((m, n), np.float32)
    a, b, c = (ctypes.c_void_p(array.ctypes.data) for array in (lhs, rhs, result))
    one, zero = ctypes.c_float(1), ctypes.c_float(0)
    multiply = (
        partial(blas.cblas_sgemv, ROW_MAJOR, TRANSPOSED, k, n, one, b, n, a, 1, zero, c, 1)
        if m == 1
        else partial(
            blas.cblas_sgemm, ROW_MAJOR, AS_IS, AS_IS, m, n, k, one, a, k, b, n, zero, c, n
        )
    )
    rounds = [timeit.repeat(multiply, number=1, repeat=runs) for _ in range(ROUNDS)]
    case.check([result], rtol=1e-3, atol=1e-3)
    kernel = blas.openblas_get_corename().decode()
    return 1e3 * min(map(statistics.median, rounds)), f"{name} {version} ({kernel} kernel)"
