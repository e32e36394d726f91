/* Copying a block of any layout into rows of SUM. */
#include "fast/isa/matmul_convert.inc"

enum { SQUARE = 8, SHORTEST_RUN = 4, CHUNK = 32 };

/* to[i * pitch + j] = columns[j][i]. */
INLINE void transpose_square(SUM *to, size_t pitch, const SUM *const *columns)
{
#if defined(__AVX2__) && SUM_BITS == 32
    UNROLLED
    for (size_t i = 0; i < SQUARE; i += 4) {
        __m256 in[4];
        UNROLLED
        for (size_t j = 0; j < 4; j++)
            in[j] = _mm256_loadu2_m128((const float *)columns[j + 4] + i,
                                       (const float *)columns[j] + i);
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
        UNROLLED
    for (size_t j = 0; j < SQUARE; j++)
        to[i * pitch + j] = columns[j][i];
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
        UNROLLED
        for (size_t j = 0; j < SQUARE; j++) {
            columns[j] = source(p, row, column + j);
            if (p->encoding->widening) {
                widen(wide[j], columns[j], 1, count, p->encoding);
                columns[j] = wide[j];
            }
        }
        SUM *to = (SUM *)p->to + row * pitch + column;
        for (size_t i = 0; i < count; i += SQUARE, to += SQUARE * pitch) {
            transpose_square(to, pitch, columns);
            UNROLLED
            for (size_t j = 0; j < SQUARE; j++)
                columns[j] += SQUARE;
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
                    to[j] = widened(p->from, first + columns[j], *p->encoding);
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
            thlo_packing run = *p;
            run.to = to + column;
            run.from = (const char *)p->from + p->columns[column] * (ptrdiff_t)p->encoding->size;
            widen_rows(&run, 1, count);
        } else {
            const SUM *from = (const SUM *)p->from + p->columns[column];
            for (size_t row = 0; row < p->row_count; row++)
                copy_run(to + row * p->pitch + column, from + p->rows[row], count);
        }
    }
}
