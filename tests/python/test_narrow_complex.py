"""Complex numbers of f16 and bf16 compute in `complex<f32>`, and round each part once."""

import numpy as np
import pytest
from elements import FLOATS, assert_identical, on_both_paths

PROGRAM = """func.func @main(%x: REAL, %y: REAL) -> (REAL, REAL, REAL) {
  %z = stablehlo.complex %x, %y : COMPLEX
  %w = stablehlo.convert %x : (REAL) -> COMPLEX
  %r = OP
  %real = stablehlo.real %r : (COMPLEX) -> REAL
  %imag = stablehlo.imag %r : (COMPLEX) -> REAL
  %size = stablehlo.abs %w : (COMPLEX) -> REAL
  return %real, %imag, %size : REAL, REAL, REAL }"""
OPS = {
    "stablehlo.multiply %z, %w : COMPLEX": lambda z: z * z.real,
    "stablehlo.dot %z, %z : (COMPLEX, COMPLEX) -> COMPLEX": lambda z: z @ z,
    "stablehlo.fft %z, type = FFT, length = [32] : (COMPLEX) -> COMPLEX": np.fft.fft,
}


@on_both_paths
@pytest.mark.parametrize("op", OPS, ids=lambda op: op.split()[0])
@pytest.mark.parametrize("part", ["f16", "bf16"])
def test_ops(run_program, part, op, flags):
    dtype = FLOATS[part]
    x, y = np.random.default_rng(0).integers(-9, 10, (2, 32, 32)).astype(dtype)
    text = PROGRAM.replace("OP", op).replace("REAL", f"tensor<32x32x{part}>")
    text = text.replace("COMPLEX", f"tensor<32x32xcomplex<{part}>>")
    real, imag, size = (each.view(dtype) for each in run_program(text, x, y, flags=flags))
    wanted = OPS[op](x.astype(float) + 1j * y.astype(float))
    for found, exact in ((real, wanted.real), (imag, wanted.imag)):
        np.testing.assert_allclose(
            found.astype(float), exact.astype(dtype).astype(float), atol=1e-6
        )
    assert_identical(size, abs(x))
