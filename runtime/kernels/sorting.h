/* Stable sorting, by any comparison. */
#ifndef THLO_KERNELS_SORTING_H
#define THLO_KERNELS_SORTING_H

#include "kernels/index.h"

typedef struct thlo_comparison {
    thlo_status (*goes_before)(void *state, size_t lhs, size_t rhs, bool *before);
    void *state;
} thlo_comparison;

/* Puts the first `kept` items in place, and may swap the arrays. Even if the comparison is no
 * order, no item comes twice. */
thlo_status thlo_merge_sort(const thlo_comparison *order, size_t **items, size_t **spare,
                            size_t count, size_t kept);

/* Sorts the lines along `axis` by the op's region. Each result takes as much of each as it holds.
 */
thlo_status thlo_sort_by_region(thlo_call *call, size_t axis, thlo_tensors inputs,
                                thlo_tensors results);

/* chlo.top_k, on a call with its operand and results. */
thlo_status thlo_top_k(thlo_call *call);

#endif
