/* The custom calls by which frameworks ask for the first few elements of a sort. */
#ifndef THLO_KERNELS_TOP_K_CALLS_H
#define THLO_KERNELS_TOP_K_CALLS_H

#include "ir/module.h"

#define THLO_TOP_K_TARGET "mhlo.topk"
#define THLO_APPROXIMATE_TOP_K_TARGET "ApproxTopK"

typedef struct thlo_top_k_call {
    size_t axis;
    thlo_region *comparator; /* NULL if the call is just chlo.top_k */
} thlo_top_k_call;

/* Checks a call of either target on static types. Returns NULL, or what the call lacks. */
const char *thlo_read_top_k_call(const thlo_op *op, const thlo_type *const *operands,
                                 const thlo_type *const *results, thlo_top_k_call *out);

#endif
