/* Folding elements with an op's region, which takes N accumulators and N new elements. */
#ifndef THLO_KERNELS_FOLD_H
#define THLO_KERNELS_FOLD_H

#include "kernels/sum.h"

typedef struct thlo_fold {
    thlo_body body;
    size_t count;
    thlo_sum *sums; /* NULL, or one for each element of a row, in place of running the body */
} thlo_fold;

thlo_status thlo_fold_start(thlo_fold *fold, thlo_call *call, size_t region);

/* From here on a body that is one float `add` is not run, but summed as sum.h does. */
thlo_status thlo_fold_sum_accurately(thlo_fold *fold);

/* Each works on element `index` of N tensors, converting to and from the region's types. */
void thlo_fold_load(thlo_fold *fold, thlo_tensors from, size_t index);
thlo_status thlo_fold_add(thlo_fold *fold, thlo_tensors from, size_t index);
void thlo_fold_store(const thlo_fold *fold, thlo_tensors to, size_t index);

/* All three in turn. */
thlo_status thlo_fold_into(thlo_fold *fold, thlo_tensors to, size_t to_index, thlo_tensors from,
                           size_t from_index);

/* The same for a region on tensors of `shape`, whose elements lie `strides` apart from `first`. */
thlo_status thlo_fold_start_rows(thlo_fold *fold, thlo_call *call, size_t region, thlo_dims shape);
void thlo_fold_load_rows(thlo_fold *fold, thlo_tensors from, int64_t first, thlo_dims strides);
thlo_status thlo_fold_add_rows(thlo_fold *fold, thlo_tensors from, int64_t first,
                               thlo_dims strides);
void thlo_fold_store_rows(const thlo_fold *fold, thlo_tensors to, int64_t first, thlo_dims strides);

#endif
