/* Generated from spec/ by templates/kernels/scalars.h.j2. Edit those. */
/* Each scalar function, as thlo_<name>_<dtype>, for each dtype that arithmetic is done in. */
#ifndef THLO_KERNELS_SCALARS_H
#define THLO_KERNELS_SCALARS_H

#include "kernels/scalar/prelude.h"

#define SCALAR(name) thlo_##name##_i1
#define PART(name) thlo_##name##_i1
#define BITS 1
#define IS_SIGNED 0
#define T bool
#include "kernels/scalar/any.inc"
#include "kernels/scalar/boolean.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T

THLO_NARROW_INTEGER(i2, int8_t, 2, 2)
#define SCALAR(name) thlo_##name##_i2
#define PART(name) thlo_##name##_i2
#define BITS 2
#define IS_SIGNED 1
#define T int8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

THLO_NARROW_INTEGER(i4, int8_t, 4, 8)
#define SCALAR(name) thlo_##name##_i4
#define PART(name) thlo_##name##_i4
#define BITS 4
#define IS_SIGNED 1
#define T int8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_i8
#define PART(name) thlo_##name##_i8
#define BITS 8
#define IS_SIGNED 1
#define T int8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_i16
#define PART(name) thlo_##name##_i16
#define BITS 16
#define IS_SIGNED 1
#define T int16_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_i32
#define PART(name) thlo_##name##_i32
#define BITS 32
#define IS_SIGNED 1
#define T int32_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_i64
#define PART(name) thlo_##name##_i64
#define BITS 64
#define IS_SIGNED 1
#define T int64_t
#define U uint64_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

THLO_NARROW_INTEGER(ui2, uint8_t, 2, 0)
#define SCALAR(name) thlo_##name##_ui2
#define PART(name) thlo_##name##_ui2
#define BITS 2
#define IS_SIGNED 0
#define T uint8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

THLO_NARROW_INTEGER(ui4, uint8_t, 4, 0)
#define SCALAR(name) thlo_##name##_ui4
#define PART(name) thlo_##name##_ui4
#define BITS 4
#define IS_SIGNED 0
#define T uint8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_ui8
#define PART(name) thlo_##name##_ui8
#define BITS 8
#define IS_SIGNED 0
#define T uint8_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_ui16
#define PART(name) thlo_##name##_ui16
#define BITS 16
#define IS_SIGNED 0
#define T uint16_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_ui32
#define PART(name) thlo_##name##_ui32
#define BITS 32
#define IS_SIGNED 0
#define T uint32_t
#define U uint32_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_ui64
#define PART(name) thlo_##name##_ui64
#define BITS 64
#define IS_SIGNED 0
#define T uint64_t
#define U uint64_t
#include "kernels/scalar/any.inc"
#include "kernels/scalar/integer.inc"
#include "kernels/scalar/integer_chlo.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef U

#define SCALAR(name) thlo_##name##_f32
#define PART(name) thlo_##name##_f32
#define BITS 32
#define IS_SIGNED 0
#define T float
#define REAL float
#define COMPLEX float _Complex
#include "kernels/scalar/any.inc"
#include "kernels/scalar/float.inc"
#include "kernels/scalar/float_chlo.inc"
#include "kernels/scalar/float_functions.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef REAL
#undef COMPLEX

#define SCALAR(name) thlo_##name##_f64
#define PART(name) thlo_##name##_f64
#define BITS 64
#define IS_SIGNED 0
#define T double
#define REAL double
#define COMPLEX double _Complex
#include "kernels/scalar/any.inc"
#include "kernels/scalar/float.inc"
#include "kernels/scalar/float_chlo.inc"
#include "kernels/scalar/float_functions.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef REAL
#undef COMPLEX

#define SCALAR(name) thlo_##name##_c64
#define PART(name) thlo_##name##_f32
#define BITS 64
#define IS_SIGNED 0
#define T float _Complex
#define REAL float
#define COMPLEX float _Complex
#include "kernels/scalar/any.inc"
#include "kernels/scalar/complex.inc"
#include "kernels/scalar/complex_chlo.inc"
#include "kernels/scalar/complex_functions.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef REAL
#undef COMPLEX

#define SCALAR(name) thlo_##name##_c128
#define PART(name) thlo_##name##_f64
#define BITS 128
#define IS_SIGNED 0
#define T double _Complex
#define REAL double
#define COMPLEX double _Complex
#include "kernels/scalar/any.inc"
#include "kernels/scalar/complex.inc"
#include "kernels/scalar/complex_chlo.inc"
#include "kernels/scalar/complex_functions.inc"
#undef SCALAR
#undef PART
#undef BITS
#undef IS_SIGNED
#undef T
#undef REAL
#undef COMPLEX

#endif
