/* The loop of dot_small.c. */
#ifndef THLO_FAST_MATMUL_DOT_SMALL_H
#define THLO_FAST_MATMUL_DOT_SMALL_H

#include "fast/fast.h"

/* c[i * columns + j] = the sum over k of a[i * a_row + k * a_step] * b[k * b_step + j]. */
typedef struct thlo_small_product {
    size_t rows, columns, depth;
    ptrdiff_t a_row, a_step, b_step;
} thlo_small_product;

typedef void thlo_small_product_fn(const thlo_small_product *shape, const float *a, const float *b,
                                   float *c);
THLO_DECLARE_FOR_ISAS(thlo_small_product_fn, thlo_multiply_small);

#endif
