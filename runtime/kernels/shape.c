/* Kernels that make a tensor, or rearrange one. */
#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_constant(thlo_call *call, const thlo_constant_attrs *attrs,
                                 thlo_tensor *output)
{
    const thlo_attr *value = attrs->value;
    if (!value->data)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "the resource %.*s has no contents here", THLO_SPAN(value->text));
    const thlo_tensor stored = {.type = output->type, .data = (void *)value->data};
    for (size_t i = 0; i < output->count; i++)
        thlo_move(output, i, &stored, value->count == 1 ? 0 : i);
    return THLO_OK;
}

thlo_status thlo_kernel_iota(thlo_call *call, const thlo_iota_attrs *attrs, thlo_tensor *output)
{
    (void)call;
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < output->count; i++, thlo_next_index(index, thlo_shape_of(output)))
        thlo_set(output, i, thlo_number_int(index[attrs->iota_dimension]));
    return THLO_OK;
}

thlo_status thlo_kernel_broadcast_in_dim(thlo_call *call, const thlo_broadcast_in_dim_attrs *attrs,
                                         const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    const thlo_axes own = thlo_strides_of(operand);
    thlo_axes strides = {.count = result->type->rank};
    for (size_t axis = 0; axis < own.count; axis++)
        if (operand->type->dims[axis] != 1)
            strides.at[attrs->broadcast_dimensions.at[axis]] = own.at[axis];
    thlo_copy_strided(result, operand, 0, thlo_dims_of(&strides));
    return THLO_OK;
}

thlo_status thlo_kernel_reshape(thlo_call *call, const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        thlo_move(result, i, operand, i);
    return THLO_OK;
}

thlo_status thlo_kernel_transpose(thlo_call *call, const thlo_transpose_attrs *attrs,
                                  const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    const thlo_axes own = thlo_strides_of(operand);
    const thlo_axes strides = thlo_pick(thlo_dims_of(&own), attrs->permutation);
    thlo_copy_strided(result, operand, 0, thlo_dims_of(&strides));
    return THLO_OK;
}

thlo_status thlo_kernel_slice(thlo_call *call, const thlo_slice_attrs *attrs,
                              const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    thlo_axes strides = thlo_strides_of(operand);
    const int64_t first = thlo_offset(attrs->start_indices.at, thlo_dims_of(&strides));
    for (size_t axis = 0; axis < strides.count; axis++) /* a stride past the end may be any size */
        strides.at[axis] *= result->type->dims[axis] > 1 ? attrs->strides.at[axis] : 0;
    thlo_copy_strided(result, operand, first, thlo_dims_of(&strides));
    return THLO_OK;
}
