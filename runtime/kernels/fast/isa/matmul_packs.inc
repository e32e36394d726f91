/* Moving elements between their stored types and layouts and arrays of SUM. */
#include "ir/number.h"
#include "kernels/fast/isa/matmul_vector.inc"

enum { SQUARE = 8, SHORTEST_RUN = 4, CHUNK = 32 };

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

INLINE SUM widened(const void *from, ptrdiff_t index, thlo_widening widening, const SUM *table)
{
    switch (widening) {
#ifdef SUM_SUFFIX
    case THLO_WIDEN_F16:
        return float_from_f16(((const uint16_t *)from)[index]);
    case THLO_WIDEN_BF16:
        return float_from_bits((uint32_t)((const uint16_t *)from)[index] << 16);
    case THLO_WIDEN_F32:
        return ((const float *)from)[index];
#endif
    case THLO_WIDEN_I8:
        return (SUM)((const int8_t *)from)[index]; /* NOLINT(bugprone-signed-char-misuse) */
    case THLO_WIDEN_UI8:
        return ((const uint8_t *)from)[index];
    case THLO_WIDEN_I16:
        return (SUM)((const int16_t *)from)[index];
    case THLO_WIDEN_UI16:
        return ((const uint16_t *)from)[index];
    case THLO_WIDEN_BY_TABLE:
        return table[((const uint8_t *)from)[index]];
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

INLINE void widen_as(SUM *restrict to, const void *restrict from, ptrdiff_t stride, size_t count,
                     thlo_widening widening, const SUM *table)
{
    size_t done = 0;
    if (stride == 1) {
        for (; done + CHUNK <= count; done += CHUNK)
            for (size_t i = 0; i < CHUNK; i++)
                to[done + i] = widened(from, (ptrdiff_t)(done + i), widening, table);
        for (; done + SQUARE <= count; done += SQUARE)
            for (size_t i = 0; i < SQUARE; i++)
                to[done + i] = widened(from, (ptrdiff_t)(done + i), widening, table);
    }
    for (; done < count; done++) {
        to[done] = widened(from, (ptrdiff_t)done * stride, widening, table);
        __asm__(""); /* Vectorizing this would only add code. */
    }
}

static void widen(void *to, const void *from, ptrdiff_t stride, size_t count,
                  const thlo_encoding *encoding)
{
#define CASE(widening)                                                                             \
    case widening:                                                                                 \
        widen_as(to, from, stride, count, widening, encoding->table);                              \
        break
    switch (encoding->widening) {
#ifdef SUM_SUFFIX
        CASE(THLO_WIDEN_F16);
        CASE(THLO_WIDEN_BF16);
        CASE(THLO_WIDEN_F32);
#endif
        CASE(THLO_WIDEN_I8);
        CASE(THLO_WIDEN_UI8);
        CASE(THLO_WIDEN_I16);
        CASE(THLO_WIDEN_UI16);
        CASE(THLO_WIDEN_BY_TABLE);
    default:
        if (stride == 1)
            copy_run(to, from, count);
        else
            widen_as(to, from, stride, count, THLO_WIDEN_NOTHING, NULL);
    }
#undef CASE
}

/* to[i * pitch + j] = columns[j][i]. */
INLINE void transpose_square(SUM *to, size_t pitch, const SUM *const *columns)
{
#if defined(__AVX2__) && SUM_BITS == 32
    UNROLLED for (size_t i = 0; i < SQUARE; i += 4)
    {
        __m256 in[4];
        UNROLLED for (size_t j = 0; j < 4; j++) in[j] =
            _mm256_loadu2_m128((const float *)columns[j + 4] + i, (const float *)columns[j] + i);
        const __m256 low[] = {_mm256_unpacklo_ps(in[0], in[1]), _mm256_unpacklo_ps(in[2], in[3])};
        const __m256 high[] = {_mm256_unpackhi_ps(in[0], in[1]), _mm256_unpackhi_ps(in[2], in[3])};
        float *out = (float *)to + i * pitch;
        _mm256_storeu_ps(out, _mm256_shuffle_ps(low[0], low[1], 0x44));
        _mm256_storeu_ps(out + pitch, _mm256_shuffle_ps(low[0], low[1], 0xee));
        _mm256_storeu_ps(out + 2 * pitch, _mm256_shuffle_ps(high[0], high[1], 0x44));
        _mm256_storeu_ps(out + 3 * pitch, _mm256_shuffle_ps(high[0], high[1], 0xee));
    }
#else
    for (size_t i = 0; i < SQUARE; i++)
        UNROLLED for (size_t j = 0; j < SQUARE; j++) to[i * pitch + j] = columns[j][i];
#endif
}

/* How many of the first offsets follow one another. */
INLINE size_t run_length(const ptrdiff_t *offsets, size_t count)
{
    size_t length = 1;
    while (length < count && offsets[length] == offsets[0] + (ptrdiff_t)length)
        length++;
    return length;
}

INLINE const void *source(const thlo_packing *p, size_t row, size_t column)
{
    return (const char *)p->from +
           (p->rows[row] + p->columns[column]) * (ptrdiff_t)p->encoding->size;
}

/* A square of rows that follow one another. */
static void pack_squares(const thlo_packing *p, size_t row, size_t rows, size_t column)
{
    SUM wide[SQUARE][CHUNK];
    const size_t pitch = p->pitch, step = p->encoding->widening ? CHUNK : rows;
    for (const size_t end = row + rows; row < end; row += step) {
        const size_t count = lesser(step, end - row);
        const SUM *columns[SQUARE];
        UNROLLED for (size_t j = 0; j < SQUARE; j++)
        {
            columns[j] = source(p, row, column + j);
            if (p->encoding->widening) {
                widen(wide[j], columns[j], 1, count, p->encoding);
                columns[j] = wide[j];
            }
        }
        SUM *to = (SUM *)p->to + row * pitch + column;
        for (size_t i = 0; i < count; i += SQUARE, to += SQUARE * pitch) {
            transpose_square(to, pitch, columns);
            UNROLLED for (size_t j = 0; j < SQUARE; j++) columns[j] += SQUARE;
        }
    }
}

/* Up to a square's width of columns that do not follow one another. */
static void pack_apart(const thlo_packing *p, size_t column, size_t count)
{
    const thlo_widening widening = p->encoding->widening;
    const ptrdiff_t *columns = p->columns + column;
    for (size_t row = 0; row < p->row_count;) {
        const size_t run = run_length(p->rows + row, p->row_count - row), end = row + run;
        if (count == SQUARE && run >= SQUARE) {
            pack_squares(p, row, run - run % SQUARE, column);
            row += run - run % SQUARE;
        }
        for (; row < end; row++) {
            SUM *to = (SUM *)p->to + row * p->pitch + column;
            const ptrdiff_t first = p->rows[row];
            if (widening)
                for (size_t j = 0; j < count; j++)
                    to[j] = widened(p->from, first + columns[j], widening, p->encoding->table);
            else
                for (size_t j = 0; j < count; j++)
                    to[j] = ((const SUM *)p->from)[first + columns[j]];
        }
    }
}

static void pack(const thlo_packing *packing)
{
    const thlo_packing copy = *packing, *p = &copy;
    SUM *const to = p->to;
    if (p->zero_fill && p->column_count < p->pitch)
        for (size_t row = 1; row <= p->row_count; row++)
            store(to + row * p->pitch - WIDTH, (vector){0});
    for (size_t column = 0, count; column < p->column_count; column += count) {
        count = run_length(p->columns + column, p->column_count - column);
        if (count < SHORTEST_RUN) {
            count = lesser(SQUARE, p->column_count - column);
            pack_apart(packing, column, count);
        } else if (p->encoding->widening) {
            for (size_t row = 0; row < p->row_count; row++) {
                __builtin_prefetch(source(p, lesser(row + SQUARE, p->row_count - 1), column));
                widen(to + row * p->pitch + column, source(p, row, column), 1, count, p->encoding);
            }
        } else {
            const SUM *from = (const SUM *)p->from + p->columns[column];
            for (size_t row = 0; row < p->row_count; row++)
                copy_run(to + row * p->pitch + column, from + p->rows[row], count);
        }
    }
}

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
#endif
    for (; i < count; i++)
        thlo_store(dtype, (char *)to + (ptrdiff_t)(i * thlo_dtypes[dtype].size) * stride, 0,
                   thlo_load(SUM_DTYPE, sums, i));
}

static void add(void *restrict sums, const void *restrict more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((SUM *)sums)[i] += ((const SUM *)more)[i];
}
