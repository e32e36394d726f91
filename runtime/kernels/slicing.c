/* Kernels that cut a box out of a tensor, write one into it, or put a border around it. */
#include "kernels/index.h"
#include "kernels/prototypes.h"

static void slice(thlo_tensor *result, const thlo_tensor *operand, const int64_t *start,
                  const int64_t *steps)
{
    thlo_axes strides = thlo_strides_of(operand);
    const int64_t first = thlo_offset(start, thlo_dims_of(&strides));
    for (size_t axis = 0; axis < strides.count; axis++) /* a step past the end may be any size */
        strides.at[axis] *= result->type->dims[axis] > 1 ? steps[axis] : 0;
    thlo_copy_strided(result, operand, first, thlo_dims_of(&strides));
}

thlo_status thlo_kernel_slice(thlo_call *call, const thlo_slice_attrs *attrs,
                              const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    slice(result, operand, attrs->start_indices.at, attrs->strides.at);
    return THLO_OK;
}

thlo_status thlo_kernel_real_dynamic_slice(thlo_call *call, const thlo_tensor *operand,
                                           const thlo_tensor *start_indices,
                                           const thlo_tensor *limit_indices,
                                           const thlo_tensor *strides, thlo_tensor *result)
{
    (void)call;
    (void)limit_indices;
    const thlo_axes start = thlo_axes_in(start_indices), steps = thlo_axes_in(strides);
    slice(result, operand, start.at, steps.at);
    return THLO_OK;
}

/* The offset of a box's corner, clamped so that the box lies inside `operand`. */
static int64_t corner_offset(const thlo_tensor *operand, const thlo_tensor *box,
                             thlo_tensors start_indices, const thlo_axes *strides)
{
    int64_t offset = 0;
    for (size_t axis = 0; axis < start_indices.count; axis++)
        offset +=
            strides->at[axis] * thlo_clamp_index(thlo_index_at(start_indices.at[axis], 0), 0,
                                                 operand->type->dims[axis] - box->type->dims[axis]);
    return offset;
}

thlo_status thlo_kernel_dynamic_slice(thlo_call *call, const thlo_dynamic_slice_attrs *attrs,
                                      const thlo_tensor *operand, thlo_tensors start_indices,
                                      thlo_tensor *result)
{
    (void)call;
    (void)attrs;
    const thlo_axes strides = thlo_strides_of(operand);
    thlo_copy_strided(result, operand, corner_offset(operand, result, start_indices, &strides),
                      thlo_dims_of(&strides));
    return THLO_OK;
}

thlo_status thlo_kernel_dynamic_update_slice(thlo_call *call, const thlo_tensor *operand,
                                             const thlo_tensor *update, thlo_tensors start_indices,
                                             thlo_tensor *result)
{
    (void)call;
    const thlo_axes strides = thlo_strides_of(operand);
    for (size_t i = 0; i < result->count; i++)
        thlo_move(result, i, operand, i);
    thlo_place_strided(result, update, corner_offset(operand, update, start_indices, &strides),
                       thlo_dims_of(&strides));
    return THLO_OK;
}

/* The offset in `operand` of what lands at `index` of the result, or -1 for padding. */
static int64_t unpadded_offset(const thlo_tensor *operand, const int64_t *index, const int64_t *low,
                               const int64_t *interior)
{
    int64_t offset = 0;
    for (size_t axis = 0; axis < operand->type->rank; axis++) {
        const int64_t size = operand->type->dims[axis];
        const int64_t spacing = size > 1 ? interior[axis] + 1 : 1;
        const int64_t source = thlo_window_source(index[axis], 1, 0, 1, low[axis], spacing, size);
        if (source < 0)
            return -1;
        offset = offset * size + source;
    }
    return offset;
}

static void pad(thlo_tensor *result, const thlo_tensor *operand, const thlo_tensor *padding_value,
                const int64_t *low, const int64_t *interior)
{
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index, thlo_shape_of(result))) {
        const int64_t offset = operand->count ? unpadded_offset(operand, index, low, interior) : -1;
        thlo_move(result, i, offset < 0 ? padding_value : operand, offset < 0 ? 0 : (size_t)offset);
    }
}

thlo_status thlo_kernel_pad(thlo_call *call, const thlo_pad_attrs *attrs,
                            const thlo_tensor *operand, const thlo_tensor *padding_value,
                            thlo_tensor *result)
{
    (void)call;
    pad(result, operand, padding_value, attrs->edge_padding_low.at, attrs->interior_padding.at);
    return THLO_OK;
}

thlo_status thlo_kernel_dynamic_pad(thlo_call *call, const thlo_tensor *operand,
                                    const thlo_tensor *padding_value,
                                    const thlo_tensor *edge_padding_low,
                                    const thlo_tensor *edge_padding_high,
                                    const thlo_tensor *interior_padding, thlo_tensor *result)
{
    (void)call;
    (void)edge_padding_high;
    const thlo_axes low = thlo_axes_in(edge_padding_low), interior = thlo_axes_in(interior_padding);
    pad(result, operand, padding_value, low.at, interior.at);
    return THLO_OK;
}
