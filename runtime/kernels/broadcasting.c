/* CHLO's ops that stretch their operands to the result's shape and then work element by element. */
#include "kernels/elementwise.h"
#include "kernels/index.h"
#include "kernels/prototypes.h"

/* `operand` in the shape of `result`; or NULL without memory. Its dimensions go to `dimensions`, or
 * with none to the last ones. */
static const thlo_tensor *stretch(thlo_call *call, const thlo_tensor *operand,
                                  const int64_t *dimensions, const thlo_tensor *result)
{
    const thlo_element element = operand->type->element;
    if (element.quant) /* a quantization dimension would move */
        operand = thlo_in_lane(call, operand, element.quant->expressed);
    thlo_tensor *copy =
        operand ? thlo_scratch_tensor(call, operand->type->element, thlo_shape_of(result)) : NULL;
    if (!copy)
        return NULL;
    const thlo_axes own = thlo_strides_of(operand);
    thlo_axes strides = {.count = result->type->rank};
    for (size_t i = 0; i < own.count; i++)
        if (operand->type->dims[i] != 1)
            strides.at[dimensions ? (size_t)dimensions[i] : strides.count - own.count + i] =
                own.at[i];
    thlo_copy_strided(copy, operand, 0, thlo_dims_of(&strides));
    return copy;
}

/* `dimensions` places the operand of lower rank, or else the first. */
static thlo_status stretch_both(thlo_call *call, thlo_dims dimensions, const thlo_tensor *lhs,
                                const thlo_tensor *rhs, const thlo_tensor *out[2])
{
    const bool places_lhs = lhs->type->rank <= rhs->type->rank;
    out[0] = stretch(call, lhs, places_lhs ? dimensions.at : NULL, call->results[0]);
    out[1] = stretch(call, rhs, places_lhs ? NULL : dimensions.at, call->results[0]);
    return out[0] && out[1] ? THLO_OK : thlo_out_of_memory(call->diag);
}

thlo_status thlo_run_broadcasting(thlo_call *call)
{
    const thlo_dims *dimensions = call->attrs; /* the only attribute of these ops */
    const thlo_tensor *operands[2];
    THLO_TRY(stretch_both(call, *dimensions, call->operands[0], call->operands[1], operands));
    return thlo_map_scalar(call, thlo_kernels[call->op->opcode].broadcasts, operands, 2,
                           call->results[0]);
}

thlo_status thlo_kernel_chlo_broadcast_next_after(thlo_call *call,
                                                  const thlo_chlo_broadcast_next_after_attrs *attrs,
                                                  const thlo_tensor *lhs, const thlo_tensor *rhs,
                                                  thlo_tensor *result)
{
    const thlo_tensor *operands[2];
    THLO_TRY(stretch_both(call, attrs->broadcast_dimensions, lhs, rhs, operands));
    return thlo_kernel_chlo_next_after(call, operands[0], operands[1], result);
}

thlo_status thlo_kernel_chlo_broadcast_compare(thlo_call *call,
                                               const thlo_chlo_broadcast_compare_attrs *attrs,
                                               const thlo_tensor *lhs, const thlo_tensor *rhs,
                                               thlo_tensor *result)
{
    const thlo_tensor *operands[2];
    THLO_TRY(stretch_both(call, attrs->broadcast_dimensions, lhs, rhs, operands));
    /* The two dialects list the cases of their enums in one order. */
    const thlo_compare_attrs comparison = {
        .comparison_direction = (thlo_comparison_direction)attrs->comparison_direction,
        .compare_type = (thlo_comparison_type)attrs->compare_type};
    return thlo_kernel_compare(call, &comparison, operands[0], operands[1], result);
}

thlo_status thlo_kernel_chlo_broadcast_select(thlo_call *call, const thlo_tensor *pred,
                                              const thlo_tensor *on_true,
                                              const thlo_tensor *on_false, thlo_tensor *result)
{
    pred = stretch(call, pred, NULL, result);
    on_true = stretch(call, on_true, NULL, result);
    on_false = stretch(call, on_false, NULL, result);
    if (!pred || !on_true || !on_false)
        return thlo_out_of_memory(call->diag);
    return thlo_kernel_select(call, pred, on_true, on_false, result);
}
