/* Sums in index order and without FMA, a few vectors of a row at a time. */
#include "fast/matmul/dot_small.h"

#define SUM float
#define SUM_BITS 32
#include "fast/isa/matmul_vector.inc"

enum { MOST_VECTORS = 4 }; /* enough for one addition to be done before its sum is needed again */

/* The last vector has `rest` lanes. */
INLINE void multiply_columns(const thlo_small_product s, const float *a, const float *b, float *c,
                             size_t vectors, size_t rest)
{
    for (size_t i = 0; i < s.rows; i++, c += s.columns) {
        const float *row = a + (ptrdiff_t)i * s.a_row;
        vector sums[MOST_VECTORS];
        EACH(v, vectors) sums[v] = (vector){0};
        for (ptrdiff_t k = 0; k < (ptrdiff_t)s.depth; k++) {
            const float *across = b + k * s.b_step;
            const vector down = splat(row[k * s.a_step]);
            EACH(v, vectors)
            sums[v] += down * (v + 1 < vectors ? load(across + v * WIDTH)
                                               : load_first(across + v * WIDTH, rest));
        }
        EACH(v, vectors) store_first(c + v * WIDTH, sums[v], v + 1 < vectors ? WIDTH : rest);
    }
}

void THLO_FOR_ISA(thlo_multiply_small)(const thlo_small_product *shape, const float *a,
                                       const float *b, float *c)
{
    const size_t most = (size_t)MOST_VECTORS * WIDTH;
    for (size_t first = 0; first < shape->columns; first += most) {
        const size_t count = lesser(most, shape->columns - first);
        EACH(whole, MOST_VECTORS)
        {
            if ((count - 1) / WIDTH == whole)
                multiply_columns(*shape, a, b + first, c + first, whole + 1, count - whole * WIDTH);
        }
    }
}
