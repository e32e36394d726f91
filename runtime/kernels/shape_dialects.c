/* The ops of MLIR's `tensor`, `shape` and `cf` dialects. No rule reads their operands' contents, so
 * that they can be planned, and each kernel checks the positions and sizes that it is given. */
#include <inttypes.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"

static thlo_status refuse_position(thlo_call *call, int64_t position, int64_t count)
{
    return thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                        "%s needs a position below %" PRId64 ", but is given %" PRId64,
                        call->op->name, count, position);
}

thlo_status thlo_kernel_tensor_dim(thlo_call *call, const thlo_tensor *source,
                                   const thlo_tensor *position, thlo_tensor *result)
{
    const int64_t axis = thlo_index_at(position, 0), rank = (int64_t)source->type->rank;
    if (axis < 0 || axis >= rank)
        return refuse_position(call, axis, rank);
    thlo_set(result, 0, thlo_number_int(source->type->dims[axis]));
    return THLO_OK;
}

thlo_status thlo_kernel_tensor_extract(thlo_call *call, const thlo_tensor *source,
                                       thlo_tensors indices, thlo_tensor *result)
{
    size_t offset = 0;
    for (size_t axis = 0; axis < indices.count; axis++) {
        const int64_t position = thlo_index_at(indices.at[axis], 0),
                      size = source->type->dims[axis];
        if (position < 0 || position >= size)
            return refuse_position(call, position, size);
        offset = offset * (size_t)size + (size_t)position;
    }
    thlo_move(result, 0, source, offset);
    return THLO_OK;
}

thlo_status thlo_kernel_tensor_from_elements(thlo_call *call, thlo_tensors elements,
                                             thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < elements.count; i++)
        thlo_move(result, i, elements.at[i], 0);
    return THLO_OK;
}

thlo_status thlo_kernel_tensor_cast(thlo_call *call, const thlo_tensor *source, thlo_tensor *result)
{
    return thlo_kernel_reshape(call, source, result);
}

thlo_status thlo_kernel_shape_shape_of(thlo_call *call, const thlo_tensor *source,
                                       thlo_tensor *result)
{
    (void)call;
    for (size_t axis = 0; axis < result->count; axis++)
        thlo_set(result, axis, thlo_number_int(source->type->dims[axis]));
    return THLO_OK;
}

thlo_status thlo_kernel_shape_const_shape(thlo_call *call,
                                          const thlo_shape_const_shape_attrs *attrs,
                                          thlo_tensor *result)
{
    return thlo_kernel_constant(call, &(thlo_constant_attrs){attrs->extents}, result);
}

thlo_status thlo_kernel_shape_num_elements(thlo_call *call, const thlo_tensor *sizes,
                                           thlo_tensor *result)
{
    (void)call;
    uint64_t count = 1;
    for (size_t i = 0; i < sizes->count; i++)
        count *= (uint64_t)thlo_index_at(sizes, i);
    thlo_set(result, 0, thlo_number_int((int64_t)count));
    return THLO_OK;
}

/* The size that the shapes broadcast to, `back` dimensions before their last. */
static thlo_status broadcast_size(thlo_call *call, thlo_tensors shapes, size_t back, int64_t *size)
{
    *size = 1;
    for (size_t k = 0; k < shapes.count; k++) {
        const size_t rank = shapes.at[k]->count;
        const int64_t own = back < rank ? thlo_index_at(shapes.at[k], rank - 1 - back) : 1;
        if (own != 1 && *size != 1 && own != *size)
            return thlo_op_fail(call->diag, call->op, THLO_CHECK_FAILED, "shape",
                                "the sizes %" PRId64 " and %" PRId64 " do not broadcast together",
                                *size, own);
        *size = own == 1 ? *size : own;
    }
    return THLO_OK;
}

thlo_status thlo_kernel_shape_broadcast(thlo_call *call, thlo_tensors shapes, thlo_tensor *result)
{
    for (size_t back = 0; back < result->count; back++) {
        int64_t size;
        THLO_TRY(broadcast_size(call, shapes, back, &size));
        thlo_set(result, result->count - 1 - back, thlo_number_int(size));
    }
    return THLO_OK;
}

thlo_status thlo_kernel_shape_cstr_broadcastable(thlo_call *call, thlo_tensors shapes,
                                                 thlo_tensor *result)
{
    (void)result;
    int64_t size;
    for (size_t k = 0, back = 0; k < shapes.count; k++)
        for (; back < shapes.at[k]->count; back++)
            THLO_TRY(broadcast_size(call, shapes, back, &size));
    return THLO_OK;
}

thlo_status thlo_kernel_shape_const_witness(thlo_call *call,
                                            const thlo_shape_const_witness_attrs *attrs,
                                            thlo_tensor *result)
{
    (void)result;
    return attrs->passing ? THLO_OK
                          : thlo_op_fail(call->diag, call->op, THLO_CHECK_FAILED, "shape",
                                         "this witness is false");
}

thlo_status thlo_kernel_cf_assert(thlo_call *call, const thlo_cf_assert_attrs *attrs,
                                  const thlo_tensor *condition)
{
    return thlo_index_at(condition, 0) ? THLO_OK
                                       : thlo_op_fail(call->diag, call->op, THLO_CHECK_FAILED, NULL,
                                                      "%.*s", THLO_SPAN(attrs->msg));
}

static bool holds_integers(thlo_tensors values)
{
    return values.count == 1 && thlo_type_has_elements(values.at[0]->type) &&
           !values.at[0]->type->element.quant &&
           thlo_dtype_is_integer(thlo_tensor_dtype(values.at[0]));
}

thlo_status thlo_kernel_builtin_unrealized_conversion_cast(thlo_call *call, thlo_tensors inputs,
                                                           thlo_tensors results)
{
    if (!holds_integers(inputs) || !holds_integers(results) ||
        inputs.at[0]->count != results.at[0]->count)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "%s runs only from one value of integers to as many others",
                            call->op->name);
    for (size_t i = 0; i < results.at[0]->count; i++)
        thlo_move(results.at[0], i, inputs.at[0], i);
    return THLO_OK;
}
