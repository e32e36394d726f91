/* What each op that chains does to a vector. A row's `chains` names the kinds
 * that it has here, as link_<op>_<kind>. Each gives just what the op's vector loop does. */
#ifndef THLO_FAST_ISA_CHAIN_LINKS_H
#define THLO_FAST_ISA_CHAIN_LINKS_H

#include "fast/isa/vector_abreast.h"

/* These instructions give 0 for a shift by the width or more, as the ops do. */
#ifdef __AVX512F__
#define SHIFT(name, x, y) _mm512_##name##_epi32((__m512i)(x), (__m512i)(y))
#define ROTATE(x, y) SHIFT(rolv, x, y)
#elif defined(THLO_NEON) /* a count is one signed byte, and shifts right if it is negative */
#define COUNT(y) ((int32x4_t)vminq_u32((uint32x4_t)(y), vdupq_n_u32(32)))
#define SHIFT_sllv(x, y) vshlq_u32((uint32x4_t)(x), COUNT(y))
#define SHIFT_srlv(x, y) vshlq_u32((uint32x4_t)(x), -COUNT(y))
#define SHIFT(name, x, y) SHIFT_##name(x, y)
#define ROTATE(x, y) (SHIFT(sllv, x, y) | SHIFT(srlv, x, 32 - (VU)(y)))
#else
#define SHIFT(name, x, y) _mm256_##name##_epi32((__m256i)(x), (__m256i)(y))
#define ROTATE(x, y) (SHIFT(sllv, x, y) | SHIFT(srlv, x, 32 - (VU)(y)))
#define OR_NAN(x, y, value) INTRINSIC(blendv)(value, v_all(NAN), INTRINSIC(cmp)(x, y, _CMP_UNORD_Q))
#endif

#if VECTOR_BYTES == 32
/* Given the intrinsic, GCC 12 first compares the mask with 0. The result takes the register of
 * `latest`, which is one of the three. */
INLINE V blended(V latest, V mask, V a, V b)
{
    V result;
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(result) : "x"(b), "xm"(a), "x"(mask), "0"(latest));
    return result;
}
#define BLEND(mask, a, b) blended(x, mask, a, b)
#else
#define BLEND(mask, a, b) (((VI)(mask) & (VI)(a)) | (~(VI)(mask) & (VI)(b)))
#endif

#ifndef THLO_VECTOR_F64
INLINE V rounded_to_bf16(V x)
{
    const VU nearest = ((VU)x + 0x7FFF + ((VU)x >> 16 & 1)) & 0xFFFF0000;
    /* NOLINTNEXTLINE(misc-redundant-expression): a NaN is unequal to itself */
    return CHOOSE(EQUAL(x, x), (V)nearest, (V)(((VU)x & 0x80000000) | 0x7FC00000));
}
#endif

/* A link with one operand is given an array of ABREAST vectors, and changes them in place. */
#define EACH_ABREAST(x, function) FOR_EACH_ABREAST(x)[i] = (V)function((x)[i])
#define SQUARED(x) ((x) * (x))
#define link_negate_float(x) EACH_ABREAST(x, -)
#define link_abs_float(x) EACH_ABREAST(x, v_abs)
#define link_chlo_square_float(x) EACH_ABREAST(x, SQUARED)
#define link_sqrt_float(x) EACH_ABREAST(x, v_sqrt)
#define link_exponential_float(x) exponentials(x)
#define link_tanh_float(x) tanhs(x)
#define link_logistic_float(x) logistics(x)

#define link_add_float(x, y) ((x) + (y))
#define link_subtract_float(x, y) ((x) - (y))
#define link_multiply_float(x, y) ((x) * (y))
#define link_divide_float(x, y) ((x) / (y))
#define link_fma_float(x, y, z) MUL_ADD(x, y, z)
#ifdef THLO_NEON /* its own are IEEE's: they keep a NaN, and +0 outranks -0 */
#ifdef THLO_VECTOR_F64
#define link_maximum_float(x, y) vmaxq_f64((float64x2_t)(x), (float64x2_t)(y))
#define link_minimum_float(x, y) vminq_f64((float64x2_t)(x), (float64x2_t)(y))
#else
#define link_maximum_float(x, y) vmaxq_f32((float32x4_t)(x), (float32x4_t)(y))
#define link_minimum_float(x, y) vminq_f32((float32x4_t)(x), (float32x4_t)(y))
#endif
#elif defined(__AVX512F__) /* `range` knows that +0 outranks -0, but drops a NaN */
#define EXTREME(x, y, which)                                                                       \
    INTRINSIC(mask_range)(v_all(NAN), INTRINSIC_MASK(cmp)(x, y, _CMP_ORD_Q), x, y, which)
#define link_maximum_float(x, y) EXTREME(x, y, 5)
#define link_minimum_float(x, y) EXTREME(x, y, 4)
#else
#define link_maximum_float(x, y)                                                                   \
    OR_NAN(x, y, INTRINSIC (and)(INTRINSIC(max)(x, y), INTRINSIC(max)(y, x)))
#define link_minimum_float(x, y)                                                                   \
    OR_NAN(x, y, INTRINSIC(or)(INTRINSIC(min)(x, y), INTRINSIC(min)(y, x)))
#endif

#define link_add_integer(x, y) ((VU)(x) + (VU)(y))
#define link_subtract_integer(x, y) ((VU)(x) - (VU)(y))
#define link_multiply_integer(x, y) ((VU)(x) * (VU)(y))
#define link_and_integer(x, y) ((VU)(x) & (VU)(y))
#define link_or_integer(x, y) ((VU)(x) | (VU)(y))
#define link_xor_integer(x, y) ((VU)(x) ^ (VU)(y))
#define link_shift_left_integer(x, y) SHIFT(sllv, x, y)
#define link_shift_right_logical_integer(x, y) SHIFT(srlv, x, y)

#endif
