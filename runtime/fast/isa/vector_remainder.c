/* The remainder of f32, which is exact in f64 while the quotient has no more bits than an f32. */
#define THLO_VECTOR_F64
#include "fast/isa/vector_patched.h"

INLINE V v_remainder(V x, V y)
{
    const V size = v_abs(x), divisor = v_abs(y), quotient = size / divisor;
    const V rest = size - (quotient + ROUNDER - ROUNDER) * divisor;
    return ONLY_WHERE(LESS(quotient, v_all(0x1p24)),
                      v_flip(CHOOSE(LESS(rest, v_all(0)), rest + divisor, rest), x));
}

DEFINE_PATCHED(remainder_loop, 2, float, THLO_F32, THLO_SCALAR_REMAINDER, v_remainder(x, y))

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_remainder)(thlo_scalar scalar, thlo_dtype lane)
{
    const bool fits = scalar == THLO_SCALAR_REMAINDER && lane == THLO_F32;
    return fits ? THLO_IF_KEPT(THLO_SCALAR_REMAINDER, THLO_F32, remainder_loop) : NULL;
}
