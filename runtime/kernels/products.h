/* Sums of products, for dots and convolutions: a row of sums grows by one product each at a time,
 * in the lane of the result and without fused multiply-adds. */
#ifndef THLO_KERNELS_PRODUCTS_H
#define THLO_KERNELS_PRODUCTS_H

#include "kernels/index.h"

typedef struct thlo_sums {
    thlo_dtype lane;
    size_t count, element_size;
    char *sums, *products;
} thlo_sums;

thlo_status thlo_sums_start(thlo_sums *row, thlo_call *call, thlo_dtype lane, size_t count);
void thlo_sums_clear(thlo_sums *row);

/* sums[i] += *factor * others[i]. */
void thlo_sums_add(thlo_sums *row, const void *factor, const void *others);

/* A scratch copy of `tensor` in `lane`, with its dimensions in the order of the three lists. */
const thlo_tensor *thlo_arranged(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane,
                                 thlo_dims first, thlo_dims second, thlo_dims third);

#endif
