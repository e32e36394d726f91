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

thlo_status thlo_kernel_reverse(thlo_call *call, const thlo_reverse_attrs *attrs,
                                const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    thlo_axes strides = thlo_strides_of(operand);
    int64_t first = 0;
    for (size_t i = 0; i < attrs->dimensions.count; i++) {
        const int64_t axis = attrs->dimensions.at[i];
        first += (operand->type->dims[axis] - 1) * strides.at[axis];
        strides.at[axis] = -strides.at[axis];
    }
    thlo_copy_strided(result, operand, first, thlo_dims_of(&strides));
    return THLO_OK;
}

thlo_status thlo_kernel_concatenate(thlo_call *call, const thlo_concatenate_attrs *attrs,
                                    thlo_tensors inputs, thlo_tensor *result)
{
    (void)call;
    const thlo_axes strides = thlo_strides_of(result);
    int64_t first = 0;
    for (size_t i = 0; i < inputs.count; i++) {
        thlo_place_strided(result, inputs.at[i], first, thlo_dims_of(&strides));
        first += inputs.at[i]->type->dims[attrs->dimension] * strides.at[attrs->dimension];
    }
    return THLO_OK;
}

thlo_status thlo_kernel_broadcast(thlo_call *call, const thlo_broadcast_attrs *attrs,
                                  const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    (void)attrs;
    for (size_t i = 0; i < result->count; i++)
        thlo_move(result, i, operand, i % operand->count);
    return THLO_OK;
}
