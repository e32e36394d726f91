/* The dimension numbers that gather and scatter share. Both pair each element of a tensor of
 * windows (gather's result, scatter's updates) with a place in the operand. */
#ifndef THLO_KERNELS_INDEXING_H
#define THLO_KERNELS_INDEXING_H

#include "ir/attrs.h"

typedef struct thlo_indexing {
    thlo_dims window_dims;    /* of the windows: those that run along a window */
    thlo_dims collapsed_dims; /* of the operand: those that windows lack */
    thlo_dims operand_batching_dims, indices_batching_dims;
    thlo_dims start_dims; /* of the operand: the one that each part of an index is for */
    size_t vector_dim;
} thlo_indexing;

/* From the attributes of gather or dynamic_gather. */
#define THLO_GATHER_INDEXING(attrs)                                                                \
    ((thlo_indexing){(attrs)->offset_dims, (attrs)->collapsed_slice_dims,                          \
                     (attrs)->operand_batching_dims, (attrs)->start_indices_batching_dims,         \
                     (attrs)->start_index_map, (size_t)(attrs)->index_vector_dim})

static inline thlo_indexing thlo_scatter_indexing(const thlo_scatter_attrs *attrs)
{
    return (thlo_indexing){
        attrs->update_window_dims,           attrs->inserted_window_dims,
        attrs->input_batching_dims,          attrs->scatter_indices_batching_dims,
        attrs->scatter_dims_to_operand_dims, (size_t)attrs->index_vector_dim};
}

#endif
