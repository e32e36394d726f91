/* A vector of SUM, as wide as the instruction set has. */
#include <string.h>

#include "fast/isa/features.h"
#include "fast/matmul/microkernels.h"
#include "kernels/unrolling.h"

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#define VECTORS 4 /* 24 of the 32 registers hold sums */
#define FUSED THLO_JOIN_(_mm512_fmadd, SUM_SUFFIX)
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define VECTORS 2 /* 12 of 16 */
#define FUSED THLO_JOIN_(_mm256_fmadd, SUM_SUFFIX)
#elif defined(THLO_NEON)
#define VECTOR_BYTES 16
#define VECTORS 4 /* 24 of 32 */
#define FUSED (vector) THLO_JOIN_(THLO_NEON_FMA, SUM_SUFFIX)
#else
#define VECTOR_BYTES 16
#define VECTORS 2
#endif

#ifdef NARROW_TILES
#undef VECTORS
#define VECTORS 1
#endif

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define EACH(index, count)                                                                         \
    UNROLLED                                                                                       \
    for (size_t index = 0; (index) < (count); (index)++)

typedef SUM vector __attribute__((vector_size(VECTOR_BYTES)));
typedef SUM loose_vector __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
enum { WIDTH = VECTOR_BYTES / sizeof(SUM), WORDS = SUM_BITS / 32 };

INLINE size_t lesser(size_t a, size_t b)
{
    return a < b ? a : b;
}

INLINE vector load(const SUM *from)
{
    return *(const loose_vector *)from;
}

INLINE void store(SUM *to, vector value)
{
    *(loose_vector *)to = value;
}

INLINE vector splat(SUM value)
{
    return value - (vector){0};
}

/* The baseline rounds twice, as the plain kernels do. */
INLINE vector multiply_add(vector a, vector b, vector sum)
{
#if defined(FUSED) && defined(SUM_SUFFIX)
    return FUSED(a, b, sum);
#elif defined(SUM_OF_PAIRS) && VECTOR_BYTES == 64
    return sum + (vector)_mm512_madd_epi16((__m512i)a, (__m512i)b);
#elif defined(SUM_OF_PAIRS)
    return sum + (vector)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#else
    return a * b + sum;
#endif
}

#if VECTOR_BYTES == 64
INLINE __mmask16 first_lanes(size_t count)
{
    return (__mmask16)_bzhi_u32(0xffff, (unsigned)count * WORDS);
}
#elif VECTOR_BYTES == 32
INLINE __m256i first_lanes(size_t count)
{
    return _mm256_cmpgt_epi32(_mm256_set1_epi32((int)count * WORDS),
                              _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}
#endif

/* The first `count` lanes, and zeros. */
INLINE vector load_first(const SUM *from, size_t count)
{
#if VECTOR_BYTES == 64
    return (vector)_mm512_maskz_loadu_epi32(first_lanes(count), from);
#elif VECTOR_BYTES == 32
    return (vector)_mm256_maskload_ps((const float *)from, first_lanes(count));
#else
    if (count == WIDTH)
        return load(from);
    vector value = {0};
    UNROLLED
    for (size_t i = 0; i < WIDTH - 1; i++)
        if (i < count)
            value[i] = from[i];
    return value;
#endif
}

INLINE void store_first(SUM *to, vector value, size_t count)
{
#if VECTOR_BYTES == 64
    _mm512_mask_storeu_epi32(to, first_lanes(count), (__m512i)value);
#else
    if (count == WIDTH) {
        store(to, value);
        return;
    }
#if VECTOR_BYTES == 32
    _mm256_maskstore_ps((float *)to, first_lanes(count), (__m256)value);
#else
    UNROLLED
    for (size_t i = 0; i < WIDTH - 1; i++)
        if (i < count)
            to[i] = value[i];
#endif
#endif
}

INLINE SUM sum_of_lanes(vector value)
{
    typedef SUM quarter __attribute__((vector_size(16)));
    const union {
        vector whole;
        quarter parts[VECTOR_BYTES / 16];
    } split = {value};
    quarter sum = split.parts[0];
    UNROLLED
    for (size_t i = 1; i < VECTOR_BYTES / 16; i++)
        sum += split.parts[i];
#if SUM_BITS == 64
    return sum[0] + sum[1];
#else
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
#endif
}
