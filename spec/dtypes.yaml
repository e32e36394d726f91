# Element types, and the sets of them that rows name under `of`. Each set also gives formulas a
# predicate: `is_float(operand)`.
format: 1

dtypes:
  i1: {kind: boolean, bits: 1, code: 0}
  i2: {kind: signed, bits: 2, code: 31, since: 1.2.0}
  i4: {kind: signed, bits: 4, code: 10}
  i8: {kind: signed, bits: 8, code: 11}
  i16: {kind: signed, bits: 16, code: 12}
  i32: {kind: signed, bits: 32, code: 13}
  i64: {kind: signed, bits: 64, code: 14}
  ui2: {kind: unsigned, bits: 2, code: 32, since: 1.2.0}
  ui4: {kind: unsigned, bits: 4, code: 15}
  ui8: {kind: unsigned, bits: 8, code: 16}
  ui16: {kind: unsigned, bits: 16, code: 17}
  ui32: {kind: unsigned, bits: 32, code: 18}
  ui64: {kind: unsigned, bits: 64, code: 19}
  f4E2M1FN: {kind: float, bits: 4, exponent: 2, mantissa: 1, bias: 1, specials: finite, code: 37, mlir_code: 29, since: 1.8.0}
  f6E2M3FN: {kind: float, bits: 6, exponent: 2, mantissa: 3, bias: 1, specials: finite, code: 38, mlir_code: 30, since: 1.8.0}
  f6E3M2FN: {kind: float, bits: 6, exponent: 3, mantissa: 2, bias: 3, specials: finite, code: 39, mlir_code: 31, since: 1.8.0}
  f8E3M4: {kind: float, bits: 8, exponent: 3, mantissa: 4, bias: 3, code: 36, mlir_code: 28, since: 1.7.0}
  f8E4M3: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 7, code: 35, mlir_code: 23, since: 1.7.0}
  f8E4M3FN: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 7, specials: nan_only, code: 6, mlir_code: 24}
  f8E4M3FNUZ: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 8, specials: unsigned_zero, code: 27, mlir_code: 26, since: 0.10.0}
  f8E4M3B11FNUZ: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 11, specials: unsigned_zero, code: 29, mlir_code: 27, since: 0.11.0}
  f8E5M2: {kind: float, bits: 8, exponent: 5, mantissa: 2, bias: 15, code: 7, mlir_code: 22}
  f8E5M2FNUZ: {kind: float, bits: 8, exponent: 5, mantissa: 2, bias: 16, specials: unsigned_zero, code: 28, mlir_code: 25, since: 0.10.0}
  f8E5M3FNU: {kind: float, bits: 8, exponent: 5, mantissa: 3, bias: 15, specials: nan_only, code: 43, since: 1.25.0}  # no bit is left for a sign
  f8E8M0FNU: {kind: float, bits: 8, exponent: 8, mantissa: 0, bias: 127, specials: exponent_only, code: 40, mlir_code: 32, since: 1.8.0}
  bf16: {kind: float, bits: 16, exponent: 8, mantissa: 7, bias: 127, code: 2, mlir_code: 3}
  f16: {kind: float, bits: 16, exponent: 5, mantissa: 10, bias: 15, code: 3, mlir_code: 4}
  f32: {kind: float, bits: 32, exponent: 8, mantissa: 23, bias: 127, code: 4, mlir_code: 5}
  f64: {kind: float, bits: 64, exponent: 11, mantissa: 52, bias: 1023, code: 5, mlir_code: 6}
  c32: {kind: complex, bits: 32, part: f16, lane: c64, spelling: complex<f16>}
  bc32: {kind: complex, bits: 32, part: bf16, lane: c64, spelling: complex<bf16>}
  c64: {kind: complex, bits: 64, part: f32, spelling: complex<f32>}
  c128: {kind: complex, bits: 128, part: f64, spelling: complex<f64>}
  # Not among the specification's tensor element types, so in none of the sets below.
  index: {kind: signed, bits: 64, lane: i64, code: 9, mlir_code: 1}
  si8: {kind: signed, bits: 8, lane: i8}
  si16: {kind: signed, bits: 16, lane: i16}
  si32: {kind: signed, bits: 32, lane: i32}
  si64: {kind: signed, bits: 64, lane: i64}
  tf32: {kind: float, bits: 19, exponent: 8, mantissa: 10, bias: 127, code: 34, mlir_code: 21, since: 1.6.0}

# `per_tensor` and `per_axis`, the two kinds of quantized type, are built in.
sets:
  boolean: [i1]
  signed: [i2, i4, i8, i16, i32, i64]
  unsigned: [ui2, ui4, ui8, ui16, ui32, ui64]
  integer: [signed, unsigned]
  float: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2,
          f8E5M2FNUZ, f8E5M3FNU, f8E8M0FNU, bf16, f16, f32, f64]
  complex: [c32, bc32, c64, c128]
  quantized: [per_tensor, per_axis]
  unquantized: [boolean, integer, float, complex]
  usual: [unquantized, per_tensor]  # what a tensor may hold where its row names no set
