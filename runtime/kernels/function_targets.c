#include "kernels/function_targets.h"

#include "kernels/elementwise.h"
#include "kernels/targets.h"

static thlo_scalar function_called(thlo_string name)
{
    return thlo_string_is(name, "cpu_lgamma_ffi")    ? THLO_SCALAR_CHLO_LGAMMA
           : thlo_string_is(name, "cpu_digamma_ffi") ? THLO_SCALAR_CHLO_DIGAMMA
                                                     : THLO_SCALAR_NONE;
}

static thlo_string name_of(const thlo_op *op)
{
    return thlo_entries_find(op->attrs, "call_target_name")->text;
}

thlo_scalar thlo_target_function(const thlo_op *op, const thlo_type *operand,
                                 const thlo_type *result)
{
    const bool fits = operand->kind == THLO_TYPE_TENSOR && !operand->element.quant &&
                      thlo_dtypes[operand->element.dtype].kind == THLO_KIND_FLOAT &&
                      thlo_type_equal(operand, result);
    return fits ? function_called(name_of(op)) : THLO_SCALAR_NONE;
}

static thlo_status apply_function(thlo_call *call)
{
    const thlo_op *op = call->op;
    const thlo_scalar function =
        op->operand_count && op->result_count == 1
            ? thlo_target_function(op, call->operands[0]->type, call->results[0]->type)
            : THLO_SCALAR_NONE;
    if (!function)
        return thlo_op_fail(call->diag, op, THLO_INVALID, NULL,
                            "@%.*s needs a tensor of floats, and a result of the same type",
                            THLO_SPAN(name_of(op)));
    return thlo_map_scalar(call, function, (const thlo_tensor *const *)call->operands, 1,
                           call->results[0]);
}

thlo_target_fn *thlo_find_target_functions(thlo_string name)
{
    return function_called(name) ? apply_function : NULL;
}
