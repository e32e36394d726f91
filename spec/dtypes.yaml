# Element types, and the sets of them that rows name under `of`. Each set also gives formulas a
# predicate: `is_float(operand)`.
format: 1

dtypes:
  i1: {kind: boolean, bits: 1}
  i2: {kind: signed, bits: 2}
  i4: {kind: signed, bits: 4}
  i8: {kind: signed, bits: 8}
  i16: {kind: signed, bits: 16}
  i32: {kind: signed, bits: 32}
  i64: {kind: signed, bits: 64}
  ui2: {kind: unsigned, bits: 2}
  ui4: {kind: unsigned, bits: 4}
  ui8: {kind: unsigned, bits: 8}
  ui16: {kind: unsigned, bits: 16}
  ui32: {kind: unsigned, bits: 32}
  ui64: {kind: unsigned, bits: 64}
  f4E2M1FN: {kind: float, bits: 4, exponent: 2, mantissa: 1, bias: 1, specials: finite}
  f6E2M3FN: {kind: float, bits: 6, exponent: 2, mantissa: 3, bias: 1, specials: finite}
  f6E3M2FN: {kind: float, bits: 6, exponent: 3, mantissa: 2, bias: 3, specials: finite}
  f8E3M4: {kind: float, bits: 8, exponent: 3, mantissa: 4, bias: 3}
  f8E4M3: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 7}
  f8E4M3FN: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 7, specials: nan_only}
  f8E4M3FNUZ: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 8, specials: unsigned_zero}
  f8E4M3B11FNUZ: {kind: float, bits: 8, exponent: 4, mantissa: 3, bias: 11, specials: unsigned_zero}
  f8E5M2: {kind: float, bits: 8, exponent: 5, mantissa: 2, bias: 15}
  f8E5M2FNUZ: {kind: float, bits: 8, exponent: 5, mantissa: 2, bias: 16, specials: unsigned_zero}
  f8E5M3FNU: {kind: float, bits: 8, exponent: 5, mantissa: 3, bias: 15, specials: nan_only}  # no bit is left for a sign
  f8E8M0FNU: {kind: float, bits: 8, exponent: 8, mantissa: 0, bias: 127, specials: exponent_only}
  bf16: {kind: float, bits: 16, exponent: 8, mantissa: 7, bias: 127}
  f16: {kind: float, bits: 16, exponent: 5, mantissa: 10, bias: 15}
  f32: {kind: float, bits: 32, exponent: 8, mantissa: 23, bias: 127}
  f64: {kind: float, bits: 64, exponent: 11, mantissa: 52, bias: 1023}
  c32: {kind: complex, bits: 32, part: f16, lane: c64, spelling: complex<f16>}
  bc32: {kind: complex, bits: 32, part: bf16, lane: c64, spelling: complex<bf16>}
  c64: {kind: complex, bits: 64, part: f32, spelling: complex<f32>}
  c128: {kind: complex, bits: 128, part: f64, spelling: complex<f64>}
  # Not among the specification's tensor element types, so in none of the sets below.
  index: {kind: signed, bits: 64, lane: i64}
  si8: {kind: signed, bits: 8, lane: i8}
  si16: {kind: signed, bits: 16, lane: i16}
  si32: {kind: signed, bits: 32, lane: i32}
  si64: {kind: signed, bits: 64, lane: i64}
  tf32: {kind: float, bits: 19, exponent: 8, mantissa: 10, bias: 127}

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
