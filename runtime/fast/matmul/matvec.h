/* A matrix times one vector, or a few. The matrix may be stored as narrow floats or as quantized
 * integers, and is never widened in memory. Like a matrix multiplication, a problem is a nest of
 * loops. Weights of 4 bits, two to a byte and with a scale for each 32, are:
 *
 *     size   vector  matrix  scale  shift  result
 *     2048        0    1024     64      0       1     the columns
 *       64       32      16      1      0       0     the groups
 *       16        2       1      0      0       0     the bytes of a group
 *        2        1       0      0      4       0     the halves of a byte */
#ifndef THLO_FAST_MATMUL_MATVEC_H
#define THLO_FAST_MATMUL_MATVEC_H

#include "fast/matmul/matmul.h"
#include "fast/matmul/matvec_loops.h"

/* What a loop has a stride in. All before the shift are operands. */
typedef enum thlo_matvec_array {
    THLO_MATVEC_VECTOR,
    THLO_MATVEC_MATRIX,
    THLO_MATVEC_PARAMETERS, /* the zero, the scale and the bias, in f32 */
    THLO_MATVEC_SHIFT = THLO_MATVEC_PARAMETERS + THLO_PARAMETERS, /* of the field, in bits */
    THLO_MATVEC_RESULT,
    THLO_MATVEC_ARRAYS
} thlo_matvec_array;

typedef struct thlo_matvec_loop {
    size_t size;
    ptrdiff_t strides[THLO_MATVEC_ARRAYS];
} thlo_matvec_loop;

typedef struct thlo_matvec_nest {
    size_t count;
    thlo_matvec_loop at[THLO_MATMUL_MOST_LOOPS];
} thlo_matvec_nest;

/* The attributes of a dot that dequantizes. Its five operands have one shape, with a dimension for
 * each loop. */
typedef struct thlo_dequantizing_attrs {
    const int64_t *result_strides, *shift_strides;
    thlo_field field;
    thlo_scaling scaling;
} thlo_dequantizing_attrs;

thlo_prepare_fn thlo_prepare_dequantizing_dot;

/* The field that is a whole element of an integer type of one byte. */
thlo_field thlo_field_of(thlo_dtype dtype);

/* Leaves `out` alone unless `problem`, which has the loops of a dot, is better done this way. */
thlo_status thlo_prepare_matvec(const thlo_request *request, const thlo_matmul_problem *problem,
                                thlo_fast *out);

#endif
