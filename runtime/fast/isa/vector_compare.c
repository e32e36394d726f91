/* Comparisons for AVX-512, whose masks become a block of booleans in one instruction. Compilers
 * take several for each vector. */
#include "fast/isa/vector_loop.h"

#ifndef __AVX512F__
thlo_vector_fn *THLO_FOR_ISA(thlo_vector_compare)(thlo_scalar scalar, thlo_dtype lane)
{
    (void)scalar, (void)lane;
    return NULL;
}
#else
#include <immintrin.h>

#define LOAD(at, k) _mm512_loadu_si512((const __m512i *)(at) + (k))
#define MASK_F32(a, b, k, test) _mm512_cmp_ps_mask((__m512)LOAD(a, k), (__m512)LOAD(b, k), test)
#define MASK_I32(a, b, k, test) _mm512_cmp_epi32_mask(LOAD(a, k), LOAD(b, k), test)
#define MASK_UI32(a, b, k, test) _mm512_cmp_epu32_mask(LOAD(a, k), LOAD(b, k), test)

#define DEFINE(function, lane, test)                                                               \
    static void function##_##lane(void *result, const thlo_stream *streams,                        \
                                  const uint16_t *operands, size_t count)                          \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[1]];                            \
        for (uint8_t *out = result, *end = out + count; out < end; out += THLO_BLOCK) {            \
            const __mmask32 low = _mm512_kunpackw(MASK_##lane(a.at, b.at, 1, test),                \
                                                  MASK_##lane(a.at, b.at, 0, test));               \
            const __mmask32 high = _mm512_kunpackw(MASK_##lane(a.at, b.at, 3, test),               \
                                                   MASK_##lane(a.at, b.at, 2, test));              \
            _mm512_storeu_si512(                                                                   \
                out, _mm512_maskz_mov_epi8(_mm512_kunpackd(high, low), _mm512_set1_epi8(1)));      \
            a.at += a.step, b.at += b.step;                                                        \
        }                                                                                          \
    }

#define OF_INTEGERS(X, lane)                                                                       \
    X(LESS, lane, _MM_CMPINT_LT)                                                                   \
    X(AT_MOST, lane, _MM_CMPINT_LE)                                                                \
    X(EQUAL, lane, _MM_CMPINT_EQ)                                                                  \
    X(UNEQUAL, lane, _MM_CMPINT_NE)
#define COMPARISONS(X)                                                                             \
    OF_INTEGERS(X, I32)                                                                            \
    OF_INTEGERS(X, UI32)                                                                           \
    X(LESS, F32, _CMP_LT_OQ)                                                                       \
    X(AT_MOST, F32, _CMP_LE_OQ)                                                                    \
    X(EQUAL, F32, _CMP_EQ_OQ)                                                                      \
    X(UNEQUAL, F32, _CMP_NEQ_UQ)

COMPARISONS(DEFINE)

#define CASE(function, lane, test)                                                                 \
    case THLO_PAIR(THLO_SCALAR_##function, THLO_##lane):                                           \
        return function##_##lane;

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_compare)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
        COMPARISONS(CASE)
    default:
        return NULL;
    }
}
#endif
