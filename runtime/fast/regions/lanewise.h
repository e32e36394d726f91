/* A region on scalars, run on many lanes at once: each of its ops is one call of a vector loop. */
#ifndef THLO_FAST_REGIONS_LANEWISE_H
#define THLO_FAST_REGIONS_LANEWISE_H

#include "fast/indexing/movers.h"

enum { THLO_MOST_LANES = 2048, THLO_MOST_LANEWISE_ARGUMENTS = 16 };

typedef struct thlo_lanewise {
    size_t scratch_size;
    thlo_scalar scalar; /* if the one result is just this function of the two arguments */
    bool gives_second;  /* the one result is the second argument */
    bool approximates;  /* so that a lane's last bits may depend on its place among the lanes */
    uint32_t arguments_read; /* a bit for each; the others may be NULL */

    const thlo_region *region;
    size_t result_count, step_count, tails, fewest_in_block;
    const struct thlo_lane_step *steps;
    const struct thlo_lane_value *results;
} thlo_lanewise;

/* Compiles what it takes to compute `wanted` from the region's arguments. *out is NULL if the
 * region is long, or holds anything but elementwise ops on unquantized scalars. */
thlo_status thlo_compile_lanewise(const thlo_request *request, const thlo_region *region,
                                  thlo_value *const *wanted, size_t count,
                                  const thlo_lanewise **out);

/* The same for all that one of the op's regions returns. */
thlo_status thlo_compile_body(const thlo_request *request, size_t region,
                              const thlo_lanewise **out);

/* Whether a region folds values of `type` at `position` without converting. */
bool thlo_folds_as_is(const thlo_region *region, size_t position, const thlo_type *type);

/* On at most THLO_MOST_LANES lanes. A result may be the very array of an argument. */
void thlo_run_lanewise(const thlo_lanewise *program, char *scratch, const void *const *arguments,
                       void *const *results, size_t count);

/* The scalar function that a compare op is, and whether it takes its operands the other way. */
thlo_scalar thlo_comparison_of(const thlo_op *compare, bool *swapped);

#endif
