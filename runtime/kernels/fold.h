/* Folding elements with an op's region, which takes N accumulators and N new elements. */
#ifndef THLO_KERNELS_FOLD_H
#define THLO_KERNELS_FOLD_H

#include "kernels/elements.h"

typedef struct thlo_fold {
    thlo_call *call;
    size_t region, count;
    thlo_tensor **scalars; /* the region's 2N arguments, and then its N results */
} thlo_fold;

thlo_status thlo_fold_start(thlo_fold *fold, thlo_call *call, size_t region);

/* Each works on element `index` of N tensors, converting to and from the region's types. */
void thlo_fold_load(thlo_fold *fold, thlo_tensors from, size_t index);
thlo_status thlo_fold_add(thlo_fold *fold, thlo_tensors from, size_t index);
void thlo_fold_store(const thlo_fold *fold, thlo_tensors to, size_t index);

#endif
