/* Integer division, which no instruction set has for vectors. A double holds any quotient of 32
 * bits exactly enough to be rounded toward zero. A divisor that is one repeated scalar becomes a
 * multiplication, at any width. */
#include "fast/isa/vector_loop.h"
#include "kernels/scalars.h"

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-signed-char-misuse): some arguments are types */

#define FOR_EACH_ELEMENT(T, statement)                                                             \
    for (T *out = result, *end = out + count; out < end; out += THLO_BLOCK) {                      \
        const T *dividends = (const T *)a.at, *divisors = (const T *)b.at;                         \
        THLO_INDEPENDENT                                                                           \
        for (size_t i = 0; i < THLO_BLOCK; i++) {                                                  \
            const T x = dividends[i], d = divisors[i];                                             \
            statement;                                                                             \
        }                                                                                          \
        a.at += a.step, b.at += b.step;                                                            \
    }

/* Dividing by 0, or by -1, which may overflow, is left to the scalar function. */
#define IS_AWKWARD(T, d) (((d) == 0) | ((d) == (T)-1))

#define QUOTIENT(T, Wide, q) (T)(q)
#define REMAINDER(T, Wide, q) (T)(x - (Wide)(q)*d)

#ifdef __AVX2__
#include <immintrin.h>

/* The size of an i32 has 31 bits, so that a multiplier of 32 is enough. False for a divisor of -1,
 * 0 or 1. */
static bool divide_i32_by_magic(void *result, thlo_stream dividends, int32_t divisor, size_t count,
                                bool gives_remainder)
{
    const uint32_t size = divisor < 0 ? -(uint32_t)divisor : (uint32_t)divisor;
    if (size < 2)
        return false;
    const int shift = 31 - __builtin_clz(size - 1);
    const __m256i multiplier = _mm256_set1_epi64x((int64_t)((1ULL << (32 + shift)) / size + 1));
    const __m256i d = _mm256_set1_epi32(divisor), shifts = _mm256_set1_epi32(shift);
    __m256i *out = result;
    for (size_t done = 0; done < count; done += THLO_BLOCK, dividends.at += dividends.step)
        for (size_t i = 0; i < THLO_BLOCK * sizeof(int32_t) / sizeof *out; i++) {
            const __m256i x = _mm256_loadu_si256((const __m256i *)dividends.at + i);
            const __m256i sizes = _mm256_abs_epi32(x);
            const __m256i even = _mm256_mul_epu32(sizes, multiplier);
            const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(sizes, 32), multiplier);
            const __m256i high = _mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xAA);
            const __m256i q =
                _mm256_sign_epi32(_mm256_sign_epi32(_mm256_srlv_epi32(high, shifts), x), d);
            _mm256_storeu_si256(
                out++, gives_remainder ? _mm256_sub_epi32(x, _mm256_mullo_epi32(q, d)) : q);
        }
    return true;
}
#define DONE_BY_MAGIC(T, gives_remainder)                                                          \
    (!b.step && sizeof(T) == sizeof(int32_t) && (T)-1 < 1 &&                                       \
     divide_i32_by_magic(result, a, (int32_t) * (const T *)b.at, count, gives_remainder))
#else
#define DONE_BY_MAGIC(T, gives_remainder) false
#endif

/* The reciprocal is a little large, so that a whole quotient is never just missed. */
#define DEFINE_IN_DOUBLES(name, T, Wide, RESULT, gives_remainder)                                  \
    static void name(void *result, const thlo_stream *streams, const uint16_t *operands,           \
                     size_t count)                                                                 \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[1]];                            \
        if (DONE_BY_MAGIC(T, gives_remainder))                                                     \
            return;                                                                                \
        if (b.step || IS_AWKWARD(T, *(const T *)b.at)) {                                           \
            FOR_EACH_ELEMENT(T, const Wide q = (Wide)((double)x / (IS_AWKWARD(T, d) ? 1 : d));     \
                             const T special = d ? thlo_##name(x, (T)-1) : thlo_##name(x, 0);      \
                             out[i] = IS_AWKWARD(T, d) ? special : RESULT(T, Wide, q))             \
        } else {                                                                                   \
            const double reciprocal = (1 + 0x1p-50) / *(const T *)b.at;                            \
            FOR_EACH_ELEMENT(T, (void)d; out[i] = RESULT(T, Wide, (Wide)(x * reciprocal)))         \
        }                                                                                          \
    }

#define IN_DOUBLES(X)                                                                              \
    X(i8, I8, int8_t, int32_t)                                                                     \
    X(ui8, UI8, uint8_t, int32_t)                                                                  \
    X(i16, I16, int16_t, int32_t)                                                                  \
    X(ui16, UI16, uint16_t, int32_t)                                                               \
    X(i32, I32, int32_t, int32_t)                                                                  \
    X(ui32, UI32, uint32_t, uint32_t)

#define DEFINE_BOTH_IN_DOUBLES(lane, LANE, T, Wide)                                                \
    DEFINE_IN_DOUBLES(divide_##lane, T, Wide, QUOTIENT, false)                                     \
    DEFINE_IN_DOUBLES(remainder_##lane, T, Wide, REMAINDER, true)
IN_DOUBLES(DEFINE_BOTH_IN_DOUBLES)

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 uint128;

/* Granlund and Montgomery's multiplier of 65 bits, less its top bit. The divisor is 2 or more. */
typedef struct magic {
    uint64_t multiplier;
    int shift;
} magic;

static magic magic_of(uint64_t divisor)
{
    const int bits = 64 - __builtin_clzll(divisor - 1);
    return (magic){(uint64_t)(((((uint128)1 << bits) - divisor) << 64) / divisor + 1), bits - 1};
}

static inline uint64_t divide_by_magic(uint64_t x, magic m)
{
    const uint64_t high = (uint64_t)((uint128)x * m.multiplier >> 64);
    return (high + ((x - high) >> 1)) >> m.shift;
}

/* `sign` is all ones to negate, or 0. */
static inline uint64_t with_sign(uint64_t x, uint64_t sign)
{
    return (x ^ sign) - sign;
}

#define SIGN_OF(is_signed, x) ((is_signed) ? -((uint64_t)(x) >> 63) : 0)
#define SIZE_OF(is_signed, x) with_sign((uint64_t)(x), SIGN_OF(is_signed, x))

#define DEFINE_BY_MAGIC(name, T, is_signed, RESULT)                                                \
    static void name(void *result, const thlo_stream *streams, const uint16_t *operands,           \
                     size_t count)                                                                 \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[1]];                            \
        const uint64_t size = SIZE_OF(is_signed, *(const T *)b.at);                                \
        if (b.step || size < 2) {                                                                  \
            FOR_EACH_ELEMENT(T, out[i] = thlo_##name(x, d))                                        \
            return;                                                                                \
        }                                                                                          \
        const magic m = magic_of(size);                                                            \
        FOR_EACH_ELEMENT(T, out[i] = RESULT(T, uint64_t,                                           \
                                            with_sign(divide_by_magic(SIZE_OF(is_signed, x), m),   \
                                                      SIGN_OF(is_signed, x ^ d))))                 \
    }

#define BY_MAGIC(X) X(i64, I64, int64_t, true) X(ui64, UI64, uint64_t, false)
#define DEFINE_BOTH_BY_MAGIC(lane, LANE, T, is_signed)                                             \
    DEFINE_BY_MAGIC(divide_##lane, T, is_signed, QUOTIENT)                                         \
    DEFINE_BY_MAGIC(remainder_##lane, T, is_signed, REMAINDER)
BY_MAGIC(DEFINE_BOTH_BY_MAGIC)
#else
#define BY_MAGIC(X)
#endif

/* NOLINTEND(bugprone-macro-parentheses, bugprone-signed-char-misuse) */

#define CASES(lane, LANE, ...)                                                                     \
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_##LANE):                                               \
        return THLO_IF_KEPT(THLO_SCALAR_DIVIDE, THLO_##LANE, divide_##lane);                       \
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_##LANE):                                            \
        return THLO_IF_KEPT(THLO_SCALAR_REMAINDER, THLO_##LANE, remainder_##lane);

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_division)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
        IN_DOUBLES(CASES)
        BY_MAGIC(CASES)
    default:
        return NULL;
    }
}
