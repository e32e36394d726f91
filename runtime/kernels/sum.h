/* Float sums, whose error does not grow like their length. docs/numerics.md gives the bound. */
#ifndef THLO_KERNELS_SUM_H
#define THLO_KERNELS_SUM_H

#include "kernels/body.h"

enum {
    THLO_SHORT_FOLD = 32, /* elements; up to here every kernel folds in index order */
    THLO_LONGEST_RUN = 64 /* the most terms that any kernel adds one after another */
};

/* Whether folding elements of this type with this function is a float sum. */
static inline bool thlo_is_float_sum(thlo_scalar function, thlo_element element)
{
    const thlo_dtype_kind kind = thlo_dtypes[element.dtype].kind;
    return function == THLO_SCALAR_ADD && !element.quant &&
           (kind == THLO_KIND_FLOAT || kind == THLO_KIND_COMPLEX);
}

static inline bool thlo_body_is_float_sum(const thlo_region *body)
{
    return thlo_is_float_sum(thlo_sole_function(body), body->arguments[0].type->element);
}

typedef struct thlo_partial_sum {
    double real, imaginary;
} thlo_partial_sum;

/* Terms are added in order to a run of THLO_SHORT_FOLD, and finished runs are added in pairs, as
 * a binary counter carries. Each addition rounds to the lane: f32 for every narrower float. */
typedef struct thlo_sum {
    bool in_f32;
    size_t run_length;
    uint64_t finished_runs;
    thlo_partial_sum run;
    thlo_partial_sum levels[64]; /* the sum of 2^k runs, where bit k of `finished_runs` is set */
} thlo_sum;

void thlo_sum_start(thlo_sum *sum, thlo_dtype dtype, thlo_number first);
void thlo_sum_add(thlo_sum *sum, thlo_number term);
thlo_number thlo_sum_total(const thlo_sum *sum);

#endif
