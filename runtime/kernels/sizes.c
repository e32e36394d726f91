/* Kernels that read a size, or whose result took its shape from an operand before they ran. */
#include <inttypes.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_get_dimension_size(thlo_call *call,
                                           const thlo_get_dimension_size_attrs *attrs,
                                           const thlo_tensor *operand, thlo_tensor *result)
{
    const int64_t size = operand->type->dims[attrs->dimension];
    if (size > INT32_MAX)
        return thlo_op_fail(call->diag, call->op, THLO_LIMIT, NULL,
                            "the size %" PRId64 " does not fit in an i32", size);
    thlo_set(result, 0, thlo_number_int(size));
    return THLO_OK;
}

thlo_status thlo_kernel_set_dimension_size(thlo_call *call,
                                           const thlo_set_dimension_size_attrs *attrs,
                                           const thlo_tensor *operand, const thlo_tensor *size,
                                           thlo_tensor *result)
{
    (void)call;
    (void)size;
    const thlo_axes strides = thlo_strides_of(operand);
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index, thlo_shape_of(result))) {
        if (index[attrs->dimension] < operand->type->dims[attrs->dimension])
            thlo_move(result, i, operand, (size_t)thlo_offset(index, thlo_dims_of(&strides)));
        else
            thlo_set(result, i, thlo_number_int(0));
    }
    return THLO_OK;
}

thlo_status thlo_kernel_dynamic_iota(thlo_call *call, const thlo_dynamic_iota_attrs *attrs,
                                     const thlo_tensor *output_shape, thlo_tensor *result)
{
    (void)output_shape;
    return thlo_kernel_iota(call, &(thlo_iota_attrs){attrs->iota_dimension}, result);
}

thlo_status thlo_kernel_dynamic_broadcast_in_dim(thlo_call *call,
                                                 const thlo_dynamic_broadcast_in_dim_attrs *attrs,
                                                 const thlo_tensor *operand,
                                                 const thlo_tensor *output_dimensions,
                                                 thlo_tensor *result)
{
    (void)output_dimensions;
    const thlo_broadcast_in_dim_attrs fixed = {attrs->broadcast_dimensions};
    return thlo_kernel_broadcast_in_dim(call, &fixed, operand, result);
}

thlo_status thlo_kernel_dynamic_reshape(thlo_call *call, const thlo_tensor *operand,
                                        const thlo_tensor *output_shape, thlo_tensor *result)
{
    (void)output_shape;
    return thlo_kernel_reshape(call, operand, result);
}
