/* Taking slices at indices that the program computes. */
#include "kernels/index.h"
#include "kernels/prototypes.h"

/* Sets `start` to where the slice for one batch index begins. */
static void find_start(const thlo_gather_attrs *attrs, const thlo_tensor *operand,
                       const thlo_tensor *start_indices, const thlo_axes *batch_index,
                       int64_t *start)
{
    const thlo_axes strides = thlo_strides_of(start_indices);
    const size_t vector_dim = (size_t)attrs->index_vector_dim;
    int64_t index[THLO_MAX_RANK + 1] = {0};
    for (size_t i = 0; i < batch_index->count; i++)
        index[i + (i >= vector_dim)] = batch_index->at[i];
    for (size_t i = 0; i < attrs->start_index_map.count; i++) {
        const int64_t axis = attrs->start_index_map.at[i];
        index[vector_dim] = (int64_t)i;
        const int64_t wanted =
            thlo_index_at(start_indices, (size_t)thlo_offset(index, thlo_dims_of(&strides)));
        start[axis] =
            thlo_clamp_index(wanted, 0, operand->type->dims[axis] - attrs->slice_sizes.at[axis]);
    }
    for (size_t i = 0; i < attrs->operand_batching_dims.count; i++)
        start[attrs->operand_batching_dims.at[i]] = index[attrs->start_indices_batching_dims.at[i]];
}

thlo_status thlo_kernel_gather(thlo_call *call, const thlo_gather_attrs *attrs,
                               const thlo_tensor *operand, const thlo_tensor *start_indices,
                               thlo_tensor *result)
{
    const thlo_axes strides = thlo_strides_of(operand);
    const thlo_axes batch_dims =
        thlo_other_dimensions(result->type->rank, attrs->offset_dims, (thlo_dims){0});
    const thlo_axes sliced_dims = thlo_other_dimensions(
        operand->type->rank, attrs->collapsed_slice_dims, attrs->operand_batching_dims);
    thlo_axes index = {.count = result->type->rank};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index.at, thlo_shape_of(result))) {
        const thlo_axes batch_index = thlo_pick(thlo_dims_of(&index), thlo_dims_of(&batch_dims));
        int64_t source[THLO_MAX_RANK] = {0};
        find_start(attrs, operand, start_indices, &batch_index, source);
        for (size_t j = 0; j < sliced_dims.count; j++)
            source[sliced_dims.at[j]] += index.at[attrs->offset_dims.at[j]];
        for (size_t axis = 0; axis < strides.count; axis++)
            if (source[axis] >= operand->type->dims[axis])
                return thlo_op_fail(
                    call->diag, call->op, THLO_UNSUPPORTED, NULL,
                    "a slice of size 0 is collapsed, which leaves the result undefined");
        thlo_move(result, i, operand, (size_t)thlo_offset(source, thlo_dims_of(&strides)));
    }
    return THLO_OK;
}
