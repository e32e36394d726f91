/* What keeps subnormals in sums of bf16, which AMX alone would flush: finding the blocks in which
 * any could arise, and summing those with vectors. */
#include "fast/matmul/units.h"

#if defined(THLO_UNITS) && defined(__AVX512F__)
#define SUM float
#define SUM_BITS 32
#define SUM_SUFFIX ps
#include "fast/isa/matmul_vector.inc"

enum { FRACTION_BITS = 7, MAGNITUDE = 0x7fff, INFINITE = 0x7f80, ROWS = 8 };

unsigned thlo_least_bf16_exponent(const uint32_t *words, size_t rows, size_t pitch, size_t count)
{
    const __m512i one = _mm512_set1_epi16(1);
    /* One less than a magnitude of 0 wraps around, and so is never the least. */
    __m512i below_least = _mm512_set1_epi16(INFINITE - 1), most = _mm512_setzero_si512();
    for (size_t i = 0; i < rows; i++, words += pitch)
        for (size_t k = 0; k < count; k += WIDTH) {
            const __m512i magnitudes = _mm512_loadu_si512(words + k) & _mm512_set1_epi16(MAGNITUDE);
            below_least = _mm512_min_epu16(below_least, _mm512_sub_epi16(magnitudes, one));
            most = _mm512_max_epu16(most, magnitudes);
        }
    if (_mm512_cmpge_epu16_mask(most, _mm512_set1_epi16(INFINITE)))
        return 0;
    const __m512i in_words = _mm512_min_epu16(below_least, _mm512_srli_epi32(below_least, 16));
    return (_mm512_reduce_min_epu32(in_words) + 1) >> FRACTION_BITS;
}

INLINE vector first_of(__m512i pairs)
{
    return (vector)_mm512_slli_epi32(pairs, 16);
}

INLINE vector second_of(__m512i pairs)
{
    return (vector)(pairs & _mm512_set1_epi32(-0x10000));
}

/* AMX sums the first halves of a run of words, and the second halves, and then adds the two. */
INLINE void add_run(const thlo_word_block *block, const uint32_t *a, const uint32_t *b,
                    size_t count, vector *sums)
{
    vector firsts[ROWS], seconds[ROWS];
    EACH(i, ROWS) firsts[i] = seconds[i] = (vector){0};
    for (size_t k = 0; k < count; k++) {
        const __m512i across = _mm512_loadu_si512(b + k * block->b_pitch);
        EACH(i, ROWS)
        {
            const __m512i down = _mm512_set1_epi32((int)a[i * block->a_pitch + k]);
            firsts[i] = multiply_add(first_of(down), first_of(across), firsts[i]);
            seconds[i] = multiply_add(second_of(down), second_of(across), seconds[i]);
        }
    }
    EACH(i, ROWS) sums[i] += firsts[i] + seconds[i];
}

void thlo_multiply_bf16_as_amx(const thlo_word_block *block)
{
    for (size_t row = 0; row < block->rows; row += ROWS)
        for (size_t column = 0; column < block->columns; column += WIDTH) {
            const size_t rows = lesser(ROWS, block->rows - row);
            const size_t columns = lesser(WIDTH, block->columns - column);
            float *c = (float *)block->c + row * block->c_pitch + column;
            vector sums[ROWS] = {0};
            for (size_t i = 0; block->resume && i < rows; i++)
                sums[i] = load_first(c + i * block->c_pitch, columns);
            for (size_t k = 0; k < block->depth; k += THLO_UNIT_DEPTH)
                add_run(block, block->a + row * block->a_pitch + k,
                        block->b + k * block->b_pitch + column,
                        lesser(THLO_UNIT_DEPTH, block->depth - k), sums);
            for (size_t i = 0; i < rows; i++)
                store_first(c + i * block->c_pitch, sums[i], columns);
        }
}
#endif
