/* The common conversions, with the very results of thlo_store. */
#include "fast/isa/vector_loop.h"

#ifdef __F16C__
#include <immintrin.h>
#endif

/* Each source, as X(to, To, from, From). */
#define FROM_INTEGERS(X, to, To)                                                                   \
    X(to, To, I8, int8_t)                                                                          \
    X(to, To, UI8, uint8_t)                                                                        \
    X(to, To, I16, int16_t)                                                                        \
    X(to, To, UI16, uint16_t)                                                                      \
    X(to, To, I32, int32_t)                                                                        \
    X(to, To, UI32, uint32_t)                                                                      \
    X(to, To, I64, int64_t)                                                                        \
    X(to, To, UI64, uint64_t)

/* Integers wrap, so a signed result has the bits of the unsigned one. */
#define CASTS(X)                                                                                   \
    FROM_INTEGERS(X, UI8, uint8_t)                                                                 \
    FROM_INTEGERS(X, UI16, uint16_t)                                                               \
    FROM_INTEGERS(X, UI32, uint32_t)                                                               \
    FROM_INTEGERS(X, UI64, uint64_t)                                                               \
    FROM_INTEGERS(X, F32, float)                                                                   \
    FROM_INTEGERS(X, F64, double)                                                                  \
    X(F32, float, F64, double)                                                                     \
    X(F64, double, F32, float)

#define TRUTHS(X)                                                                                  \
    FROM_INTEGERS(X, I1, uint8_t) X(I1, uint8_t, F32, float) X(I1, uint8_t, F64, double)

#define TO_INTEGERS(X, from, From)                                                                 \
    X(I8, int8_t, from, From, INT8_MIN, INT8_MAX)                                                  \
    X(UI8, uint8_t, from, From, 0, UINT8_MAX)                                                      \
    X(I16, int16_t, from, From, INT16_MIN, INT16_MAX)                                              \
    X(UI16, uint16_t, from, From, 0, UINT16_MAX)                                                   \
    X(I32, int32_t, from, From, INT32_MIN, INT32_MAX)                                              \
    X(UI32, uint32_t, from, From, 0, UINT32_MAX)                                                   \
    X(I64, int64_t, from, From, INT64_MIN, INT64_MAX)                                              \
    X(UI64, uint64_t, from, From, 0, UINT64_MAX)

#define SATURATIONS(X) TO_INTEGERS(X, F32, float) TO_INTEGERS(X, F64, double)

#define DEFINE_CAST(to, To, from, From) THLO_VECTOR_LOOP_1(to##_of_##from, To, From, (To)in0[i])
#define DEFINE_TRUTH(to, To, from, From) THLO_VECTOR_LOOP_1(to##_of_##from, To, From, in0[i] != 0)

/* As a float, `most` may round up; nothing between the two is a float. NaN gives 0. */
#define DEFINE_SATURATION(to, To, from, From, least, most)                                         \
    static inline To saturate_##to##_of_##from(From value)                                         \
    {                                                                                              \
        const bool low = value <= (From)(least), high = value >= (From)(most);                     \
        const To inside = (To)(low || high || value != value ? 0 : value);                         \
        return low ? (least) : high ? (most) : inside;                                             \
    }                                                                                              \
    THLO_VECTOR_LOOP_1(to##_of_##from, To, From, saturate_##to##_of_##from(in0[i]))

/* NOLINTBEGIN(bugprone-signed-char-misuse): these bytes are numbers */
CASTS(DEFINE_CAST)
/* NOLINTEND(bugprone-signed-char-misuse) */
TRUTHS(DEFINE_TRUTH)
SATURATIONS(DEFINE_SATURATION)

/* The result is in the high half. */
static inline uint32_t round_to_bf16(uint32_t bits)
{
    const uint32_t nearest = bits + 0x7FFF + (bits >> 16 & 1), nan = (bits & 1U << 31) | 0x7FC00000;
    return (bits & INT32_MAX) > 0x7F800000 ? nan : nearest;
}

typedef uint32_t float_bits __attribute__((may_alias));
THLO_VECTOR_LOOP_1(F32_of_BF16, float_bits, uint16_t, (uint32_t)in0[i] << 16)
THLO_VECTOR_LOOP_1(BF16_of_F32, uint16_t, float_bits, (uint16_t)(round_to_bf16(in0[i]) >> 16))
THLO_VECTOR_LOOP_1(through_bf16, float_bits, float_bits, round_to_bf16(in0[i]) & 0xFFFF0000)

void THLO_FOR_ISA(thlo_vector_round_to_bf16)(void *result, const thlo_stream *streams,
                                             const uint16_t *operands, size_t count)
{
    through_bf16(result, streams, operands, count);
}

#ifdef __F16C__
static void F32_of_F16(void *result, const thlo_stream *streams, const uint16_t *operands,
                       size_t count)
{
    thlo_stream in = streams[operands[0]];
    for (float *out = result, *end = out + count; out < end; out += THLO_BLOCK, in.at += in.step)
        for (size_t i = 0; i < THLO_BLOCK / 8; i++)
            _mm256_storeu_ps(out + 8 * i,
                             _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)in.at + i)));
}

static void F16_of_F32(void *result, const thlo_stream *streams, const uint16_t *operands,
                       size_t count)
{
    thlo_stream in = streams[operands[0]];
    for (uint16_t *out = result, *end = out + count; out < end; out += THLO_BLOCK, in.at += in.step)
        for (size_t i = 0; i < THLO_BLOCK; i += 8)
            _mm_storeu_si128((__m128i *)(out + i),
                             _mm256_cvtps_ph(_mm256_loadu_ps((const float *)in.at + i),
                                             _MM_FROUND_TO_NEAREST_INT));
}
#elif defined(THLO_NEON)
THLO_VECTOR_LOOP_1(F32_of_F16, float, __fp16, (float)in0[i])
THLO_VECTOR_LOOP_1(F16_of_F32, __fp16, float, (__fp16)in0[i])
#endif

static thlo_dtype as_unsigned(thlo_dtype dtype)
{
    switch (dtype) {
    case THLO_I8:
        return THLO_UI8;
    case THLO_I16:
        return THLO_UI16;
    case THLO_I32:
        return THLO_UI32;
    case THLO_I64:
        return THLO_UI64;
    default:
        return dtype;
    }
}

/* An unsigned dtype here also stands for its signed twin, and UI8 for I1. */
#define KEEPS(dtype)                                                                               \
    (THLO_KEEPS_DTYPE(dtype) || THLO_KEEPS_LANE(dtype) ||                                          \
     ((dtype) == THLO_UI8 && THLO_KEEPS_SIZE(1)) ||                                                \
     ((dtype) == THLO_UI16 && THLO_KEEPS_DTYPE(THLO_I16)) ||                                       \
     ((dtype) == THLO_UI32 && THLO_KEEPS_DTYPE(THLO_I32)) ||                                       \
     ((dtype) == THLO_UI64 && THLO_KEEPS_DTYPE(THLO_I64)))

#define CASE(to, To, from, ...)                                                                    \
    case THLO_PAIR(THLO_##to, THLO_##from):                                                        \
        return KEEPS(THLO_##to) && KEEPS(THLO_##from) ? to##_of_##from : NULL;

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_convert)(thlo_dtype to, thlo_dtype from)
{
    from = from == THLO_I1 ? THLO_UI8 : from;
    switch (THLO_PAIR(thlo_dtype_is_integer(from) ? as_unsigned(to) : to, from)) {
        CASTS(CASE)
        TRUTHS(CASE)
        SATURATIONS(CASE)
        CASE(F32, float, BF16, uint16_t)
        CASE(BF16, uint16_t, F32, float)
#if defined(__F16C__) || defined(THLO_NEON)
        CASE(F32, float, F16, uint16_t)
        CASE(F16, uint16_t, F32, float)
#endif
    default:
        return NULL;
    }
}
