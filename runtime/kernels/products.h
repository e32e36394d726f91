/* Sums of products, for dots, convolutions and solvers: a row of sums grows by one product each at
 * a time, without fused multiply-adds. */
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

/* values[i] -= sums[i]. */
void thlo_sums_subtract(const thlo_sums *row, void *values);

/* values[i] /= *divisor, for as many values as the row has sums. */
void thlo_sums_divide(thlo_sums *row, void *values, const void *divisor);

/* `lane`, widened if need be for a float or complex `operand`. */
thlo_dtype thlo_covering_lane(thlo_dtype lane, thlo_dtype operand);

/* What a dot computes in: the result's lane, unless that would lose an operand's fraction, its
 * imaginary part or its precision. */
thlo_dtype thlo_product_lane(const thlo_tensor *lhs, const thlo_tensor *rhs,
                             const thlo_tensor *result);

/* The number of indices along some of a tensor's dimensions. */
size_t thlo_extent(const thlo_tensor *tensor, thlo_dims dimensions);

/* A batch of products of `rows` by `depth` and `depth` by `columns` matrices. The factors are in
 * one lane, and `result` is not empty. */
thlo_status thlo_multiply_matrices(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   size_t rows, size_t depth, size_t columns, thlo_tensor *result);

/* A scratch copy of `tensor` in `lane`, with its dimensions in the order of the three lists. */
thlo_tensor *thlo_arranged(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane,
                           thlo_dims first, thlo_dims second, thlo_dims third);

#endif
