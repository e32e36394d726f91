/* What the tuned path does to each element, on vectors or one element at a time. */
#ifndef THLO_FAST_TILES_OPERATION_H
#define THLO_FAST_TILES_OPERATION_H

#include "fast/tiles/chain.h"
#include "kernels/elementwise.h"

/* A function of single elements. Without either loop, it is a conversion. */
typedef struct thlo_operation {
    thlo_vector_fn *vector;
    thlo_loop_fn *plain;                  /* used if there is no vector loop */
    thlo_small_convert_fn *small_convert; /* the same, for a conversion */
    thlo_dtype to, from;
    thlo_link_choice link;
} thlo_operation;

/* As a thlo_loop_fn, for an operation without a vector loop. */
static inline void thlo_operation_apply_plain(const thlo_operation *operation, void *result,
                                              const void *const *operands, size_t count)
{
    if (operation->plain)
        operation->plain(result, operands, count);
    else
        for (size_t i = 0; i < count; i++)
            thlo_store(operation->to, result, i, thlo_load(operation->from, operands[0], i));
}

thlo_loop_fn *thlo_select_loop(size_t element_size);

/* As a thlo_vector_fn. */
void thlo_operation_apply(const thlo_operation *operation, void *result, const thlo_stream *streams,
                          const uint16_t *operands, size_t count);

#endif
