/* Stable sorting of the lines along one dimension, by any comparison. */
#ifndef THLO_KERNELS_SORTING_H
#define THLO_KERNELS_SORTING_H

#include "kernels/index.h"

typedef struct thlo_sorter {
    /* Whether the inputs' element at offset `lhs` goes before that at `rhs`. */
    thlo_status (*goes_before)(void *state, size_t lhs, size_t rhs, bool *before);
    void *state;
    size_t axis;
    thlo_tensors inputs, results; /* each result takes as much of each sorted line as it can hold */
    thlo_tensor *positions;       /* NULL, or one more result: where each element came from */
} thlo_sorter;

thlo_status thlo_sort_lines(thlo_call *call, const thlo_sorter *sorter);

/* The greatest elements along the last dimension, in total order. */
thlo_status thlo_top_k(thlo_call *call, thlo_tensor *operand, thlo_tensor *values,
                       thlo_tensor *indices);

#endif
