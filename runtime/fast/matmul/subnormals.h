/* Many CPUs take a hundred times as long over a product with a subnormal factor, and the tails of
 * a GELU or a softmax are full of them. If a sample of A shows any, A is lifted by a power of two
 * as it is packed, and the sums are lowered again. That changes no rounding, except to spare
 * partial sums that would have been subnormal. Sums that overflow when lifted are taken again. */
#ifndef THLO_FAST_MATMUL_SUBNORMALS_H
#define THLO_FAST_MATMUL_SUBNORMALS_H

#include "fast/matmul/microkernels.h"

typedef struct thlo_lifting {
    void (*lift)(float *factors, size_t count);
    bool (*lower)(float *sums, size_t count); /* returns whether all are finite */
} thlo_lifting;

THLO_DECLARE_FOR_ISAS(const thlo_lifting, thlo_lifting_loops);

#endif
