/* Converting between stored types and SUM. */
#include "fast/isa/matmul_vector.inc"
#include "ir/number.h"

INLINE float float_from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

INLINE uint32_t bits_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Without branches, so that loops over it are vectorized. */
INLINE float float_from_f16(uint32_t half)
{
    const uint32_t magnitude = (half & 0x7fff) << 13;
    const uint32_t finite = bits_of_float(float_from_bits(magnitude) * 0x1p112F);
    const uint32_t special = magnitude >= 0x7c00 << 13 ? 0x7f800000 : 0;
    return float_from_bits(finite | special | (half & 0x8000) << 16);
}

INLINE uint16_t bf16_from_float(float value)
{
    const uint32_t bits = bits_of_float(value);
    const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
    return (uint16_t)((is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

#ifdef SUM_OF_PAIRS
INLINE SUM pair(int low, int high)
{
    return (uint16_t)low | (SUM)high << 16;
}

#define FOR_WIDENINGS(X)                                                                           \
    X(THLO_WIDEN_I8_PAIR)                                                                          \
    X(THLO_WIDEN_UI8_PAIR) X(THLO_WIDEN_I8_NEIGHBOURS) X(THLO_WIDEN_UI8_NEIGHBOURS)
#elif defined(SUM_OF_WORDS)
/* A word that is read whole may lie at any address. */
typedef uint32_t loose_word __attribute__((aligned(1), may_alias));

#define FOR_WIDENINGS(X) X(THLO_WIDEN_FOUR_BYTES) X(THLO_WIDEN_TWO_HALVES) X(THLO_WIDEN_WORD)
#else
#define FOR_INTEGERS(X)                                                                            \
    X(THLO_WIDEN_I8) X(THLO_WIDEN_UI8) X(THLO_WIDEN_I16) X(THLO_WIDEN_UI16) X(THLO_WIDEN_BY_TABLE)
#ifdef SUM_SUFFIX
#define FOR_WIDENINGS(X) FOR_INTEGERS(X) X(THLO_WIDEN_F16) X(THLO_WIDEN_BF16) X(THLO_WIDEN_F32)
#else
#define FOR_WIDENINGS FOR_INTEGERS
#endif
#endif

INLINE SUM widened(const void *from, ptrdiff_t index, thlo_encoding encoding)
{
    const int8_t *i8 = from;
    const uint8_t *ui8 = from;
    switch (encoding.widening) {
#ifdef SUM_OF_PAIRS
    case THLO_WIDEN_I8_PAIR:
        return pair(i8[index], i8[index + encoding.partner]);
    case THLO_WIDEN_UI8_PAIR:
        return pair(ui8[index], ui8[index + encoding.partner]);
    case THLO_WIDEN_I8_NEIGHBOURS:
        return pair(i8[2 * index], i8[2 * index + 1]);
    case THLO_WIDEN_UI8_NEIGHBOURS:
        return pair(ui8[2 * index], ui8[2 * index + 1]);
#endif
#ifdef SUM_OF_WORDS
    case THLO_WIDEN_FOUR_BYTES: {
        SUM word = encoding.flipped;
        EACH(i, 4) word ^= (SUM)ui8[index + (ptrdiff_t)i * encoding.partner] << 8 * i;
        return word;
    }
    case THLO_WIDEN_TWO_HALVES: {
        const uint16_t *half = (const uint16_t *)from + index;
        return *half | (SUM)half[encoding.partner] << 16;
    }
    case THLO_WIDEN_WORD:
        return ((const loose_word *)from)[index] ^ encoding.flipped;
#endif
#ifdef SUM_SUFFIX
    case THLO_WIDEN_F16:
        return float_from_f16(((const uint16_t *)from)[index]);
    case THLO_WIDEN_BF16:
        return float_from_bits((uint32_t)((const uint16_t *)from)[index] << 16);
    case THLO_WIDEN_F32:
        return ((const float *)from)[index];
#endif
    case THLO_WIDEN_I8:
        return (SUM)i8[index];
    case THLO_WIDEN_UI8:
        return ui8[index];
    case THLO_WIDEN_I16:
        return (SUM)((const int16_t *)from)[index];
    case THLO_WIDEN_UI16:
        return ((const uint16_t *)from)[index];
    case THLO_WIDEN_BY_TABLE:
        return ((const SUM *)encoding.table)[ui8[index]];
    default:
        return ((const SUM *)from)[index];
    }
}

INLINE void copy_run(SUM *to, const SUM *from, size_t count)
{
    for (; count > WIDTH; count -= WIDTH, to += WIDTH, from += WIDTH) {
        store(to, load(from));
        __asm__(""); /* Runs are short: the loop must not become a call of memcpy. */
    }
    store_first(to, load_first(from, count), count);
}

INLINE void widen_lanes(SUM *restrict to, const char *restrict from, thlo_encoding encoding)
{
    for (ptrdiff_t i = 0; i < WIDTH; i++)
        to[i] = widened(from, i, encoding);
}

#if defined(__AVX2__) && SUM_BITS == 32
#if VECTOR_BYTES == 64
#define EXTEND(how, part) ((words)_mm512_##how(part))
#define HALF(from) _mm256_loadu_si256((const void *)(from))
#define QUARTER(from) _mm_loadu_si128((const void *)(from))
#else
#define EXTEND(how, part) ((words)_mm256_##how(part))
#define HALF(from) _mm_loadu_si128((const void *)(from))
#define QUARTER(from) _mm_loadl_epi64((const void *)(from))
#endif

/* The compiler does not find these instructions by itself. */
INLINE void widen_vector(SUM *restrict to, const char *restrict from, thlo_encoding encoding)
{
    typedef int32_t words __attribute__((vector_size(VECTOR_BYTES)));
    vector value;
    switch (encoding.widening) {
#ifdef SUM_OF_PAIRS
    case THLO_WIDEN_I8_PAIR:
        value = (vector)(EXTEND(cvtepi8_epi32, QUARTER(from)) & 0xffff) |
                (vector)EXTEND(cvtepi8_epi32, QUARTER(from + encoding.partner)) << 16;
        break;
    case THLO_WIDEN_UI8_PAIR:
        value = (vector)EXTEND(cvtepu8_epi32, QUARTER(from)) |
                (vector)EXTEND(cvtepu8_epi32, QUARTER(from + encoding.partner)) << 16;
        break;
    case THLO_WIDEN_I8_NEIGHBOURS:
        value = (vector)EXTEND(cvtepi8_epi16, HALF(from));
        break;
    case THLO_WIDEN_UI8_NEIGHBOURS:
        value = (vector)EXTEND(cvtepu8_epi16, HALF(from));
        break;
#endif
#ifdef SUM_OF_WORDS
    case THLO_WIDEN_FOUR_BYTES:
        value = splat(encoding.flipped);
        EACH(i, 4)
        value ^= (vector)EXTEND(cvtepu8_epi32, QUARTER(from + (ptrdiff_t)i * encoding.partner))
                 << 8 * i;
        break;
    case THLO_WIDEN_TWO_HALVES:
        value = (vector)EXTEND(cvtepu16_epi32, HALF(from)) |
                (vector)EXTEND(cvtepu16_epi32, HALF(from + 2 * encoding.partner)) << 16;
        break;
    case THLO_WIDEN_WORD:
        value = *(const loose_vector *)from ^ encoding.flipped;
        break;
#endif
#ifdef SUM_SUFFIX
    case THLO_WIDEN_F16:
        value = (vector)EXTEND(cvtph_ps, HALF(from));
        break;
    case THLO_WIDEN_BF16:
        value = (vector)(EXTEND(cvtepu16_epi32, HALF(from)) << 16);
        break;
#endif
    case THLO_WIDEN_I8:
        value = __builtin_convertvector(EXTEND(cvtepi8_epi32, QUARTER(from)), vector);
        break;
    case THLO_WIDEN_UI8:
        value = __builtin_convertvector(EXTEND(cvtepu8_epi32, QUARTER(from)), vector);
        break;
    default:
        widen_lanes(to, from, encoding);
        return;
    }
    store(to, value);
}
#else
INLINE void widen_vector(SUM *restrict to, const char *restrict from, thlo_encoding encoding)
{
    widen_lanes(to, from, encoding);
}
#endif

INLINE void widen_run(SUM *restrict to, const void *restrict from, ptrdiff_t stride, size_t count,
                      thlo_encoding encoding)
{
    size_t done = 0;
    if (stride == 1)
        for (const char *next = from; done + WIDTH <= count;
             done += WIDTH, next += WIDTH * encoding.size)
            widen_vector(to + done, next, encoding);
    for (; done < count; done++) {
        to[done] = widened(from, (ptrdiff_t)done * stride, encoding);
        __asm__(""); /* Vectorizing this would only add code. */
    }
}

/* Widens `count` elements of each of the packing's rows, without regard to its columns. */
static void widen_rows(const thlo_packing *p, ptrdiff_t stride, size_t count)
{
    thlo_encoding encoding = *p->encoding;
    const ptrdiff_t size = (ptrdiff_t)encoding.size;
#define CASE(known)                                                                                \
    case known:                                                                                    \
        encoding.widening = known;                                                                 \
        for (size_t row = 0; row < p->row_count; row++)                                            \
            widen_run((SUM *)p->to + row * p->pitch, (const char *)p->from + p->rows[row] * size,  \
                      stride, count, encoding);                                                    \
        break;
    switch (encoding.widening) {
#if THLO_KEEPS_SIZE(1) || THLO_KEEPS_SIZE(2) ||                                                    \
    SUM_BITS == 64 /* or nothing is narrower than a sum */
        FOR_WIDENINGS(CASE)
#endif
        CASE(THLO_WIDEN_NOTHING)
    default:
        break;
    }
#undef CASE
}

static void widen(void *to, const void *from, ptrdiff_t stride, size_t count,
                  const thlo_encoding *encoding)
{
    if (stride == 1 && !encoding->widening)
        copy_run(to, from, count);
    else
        widen_rows(&(thlo_packing){.to = to,
                                   .from = from,
                                   .encoding = encoding,
                                   .rows = &(ptrdiff_t){0},
                                   .row_count = 1},
                   stride, count);
}

#ifndef SUM_OF_WORDS
static void narrow(void *restrict to, thlo_dtype dtype, ptrdiff_t stride, const void *restrict from,
                   size_t count)
{
    const SUM *sums = from;
    size_t i = 0;
    if (thlo_dtypes[dtype].size == sizeof(SUM)) {
        for (; i < count; i++)
            ((SUM *)to)[(ptrdiff_t)i * stride] = sums[i];
    }
#if defined(SUM_SUFFIX) && SUM_BITS == 32
    if (dtype == THLO_BF16)
        for (; i < count; i++)
            ((uint16_t *)to)[(ptrdiff_t)i * stride] = bf16_from_float(sums[i]);
#ifdef __F16C__
    if (dtype == THLO_F16) {
        for (; stride == 1 && i + 8 <= count; i += 8)
            _mm_storeu_si128((__m128i *)((uint16_t *)to + i),
                             _mm256_cvtps_ph(_mm256_loadu_ps(sums + i), _MM_FROUND_TO_NEAREST_INT));
        for (; i < count; i++)
            ((uint16_t *)to)[(ptrdiff_t)i * stride] = (uint16_t)_mm_cvtsi128_si32(
                _mm_cvtps_ph(_mm_set_ss(sums[i]), _MM_FROUND_TO_NEAREST_INT));
    }
#endif
#elif !defined(SUM_SUFFIX)
    if (thlo_dtypes[dtype].bits == 8)
        for (; i < count; i++)
            ((uint8_t *)to)[(ptrdiff_t)i * stride] = (uint8_t)sums[i];
    if (dtype == THLO_I1)
        for (; i < count; i++)
            ((uint8_t *)to)[(ptrdiff_t)i * stride] = sums[i] != 0;
#endif
    for (; i < count; i++)
        thlo_store(dtype, (char *)to + (ptrdiff_t)(i * thlo_dtypes[dtype].size) * stride, 0,
                   thlo_load(SUM_DTYPE, sums, i));
}
#endif
