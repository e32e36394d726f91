/* The inner loops of a matrix times a vector. They decode the matrix in registers, so that it is
 * read once and in the bytes that it is stored in. Sums are f32, and strides are in elements. */
#ifndef THLO_FAST_MATMUL_MATVEC_LOOPS_H
#define THLO_FAST_MATMUL_MATVEC_LOOPS_H

#include <stddef.h>

#include "fast/fast.h"

typedef enum thlo_storage {
    THLO_STORED_F32,
    THLO_STORED_BF16,
    THLO_STORED_F16,
    THLO_STORED_I8,
    THLO_STORED_FIELD, /* some bits of a byte */
} thlo_storage;

/* What becomes of a stored integer q. Each operation rounds, as the program's own ops would. */
typedef enum thlo_scaling {
    THLO_SCALED,         /* q * scale */
    THLO_SCALED_TO_BF16, /* the same, rounded to bf16 */
    THLO_AFFINE,         /* (q - zero) * scale + bias */
} thlo_scaling;

/* q = ((byte >> shift & mask) ^ sign) - base. */
typedef struct thlo_field {
    int32_t shift, mask, sign, base;
} thlo_field;

enum { THLO_ZERO, THLO_SCALE, THLO_BIAS, THLO_PARAMETERS };

typedef struct thlo_parameter {
    const float *first;
    ptrdiff_t per_column, per_group;
} thlo_parameter;

/* sums[j] += the sum over g and k of vector[g * run + k] * the decoded matrix[j, g, k]. */
typedef struct thlo_matvec_block {
    float *sums;
    const float *vector;
    const char *matrix;
    size_t columns, groups, run;
    ptrdiff_t per_column, per_group, per_step; /* of the matrix */
    thlo_storage storage;
    thlo_scaling scaling;
    thlo_field field;
    thlo_parameter parameters[THLO_PARAMETERS];
} thlo_matvec_block;

typedef void thlo_matvec_fn(const thlo_matvec_block *block);

/* Both are NULL if the instruction set cannot decode the storage. */
typedef struct thlo_matvec_loops {
    thlo_matvec_fn *along;  /* `per_step` is 1 */
    thlo_matvec_fn *across; /* `per_column` is 1, and each parameter's is 0 or 1 */
} thlo_matvec_loops;

typedef thlo_matvec_loops thlo_find_matvec_fn(thlo_storage storage, thlo_scaling scaling);
THLO_DECLARE_FINDER(thlo_find_matvec_fn, thlo_find_matvec_loops);

#endif
