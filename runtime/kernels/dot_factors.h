/* The factors of a dot_general that is given them compressed: scaled block by block, sparse, or
 * both. A factor is expanded to an ordinary tensor, and the ordinary dot does the rest. */
#ifndef THLO_KERNELS_DOT_FACTORS_H
#define THLO_KERNELS_DOT_FACTORS_H

#include "ir/attrs.h"
#include "kernels/index.h"

/* Positions count all the op's operands. That of a part which the factor lacks is 0. */
typedef struct thlo_factor {
    size_t position, scales, zero_points, slots;
    thlo_axes shape;                 /* once expanded */
    thlo_axes block, stride, step;   /* of the scaled blocks, along each dimension */
    int64_t sparse_dimension, group; /* one element of each `group` is stored, ... */
    int64_t spacing;                 /* ... and a group's elements lie this far apart */
} thlo_factor;

static inline bool thlo_dot_is_compressed(const thlo_dot_general_attrs *attrs)
{
    return attrs->block_scaling_config || attrs->sparsity_config;
}

/* Describes both factors, and raises *lane, that of the plain product, to hold their scales too.
 * False if a sparse one lacks an integer slot for each element, which no rule checks. */
bool thlo_describe_factors(const thlo_dot_general_attrs *attrs, const thlo_tensor *const *operands,
                           thlo_factor factors[2], thlo_dtype *lane);

/* `expanded` has the factor's shape, and a lane as its dtype. An element whose slot is outside its
 * group is left out. */
void thlo_expand_factor(const thlo_factor *factor, const thlo_tensor *const *operands,
                        thlo_tensor *expanded);

#endif
