/* Ops that pass values on, or choose what runs next, rather than compute. */
#include <string.h>

#include "interpret/interpreter.h"
#include "interpret/stand_in.h"
#include "kernels/elements.h"
#include "kernels/prototypes.h"

static thlo_status call_function(thlo_call *call, const thlo_attr *symbol)
{
    const thlo_op *callee = thlo_symbol_find(call->op, symbol->text);
    return thlo_eval_function(call->frame->machine, callee, call->operands, call->results);
}

thlo_status thlo_control_func_call(thlo_call *call)
{
    const thlo_func_call_attrs *attrs = call->attrs;
    return call_function(call, attrs->callee);
}

thlo_status thlo_control_composite(thlo_call *call)
{
    const thlo_composite_attrs *attrs = call->attrs;
    const thlo_op *meant;
    THLO_TRY(thlo_op_for_composite(call->op, call->scratch, &meant, call->diag));
    return meant ? thlo_eval_op(call->frame, meant, call->operands, call->results)
                 : call_function(call, attrs->decomposition);
}

const thlo_region *thlo_chosen_branch(const thlo_op *op, int64_t selector)
{
    const size_t last = op->region_count - 1;
    if (op->operands[0]->type->element.dtype == THLO_I1)
        return op->regions[selector ? 0 : last];
    return op->regions[selector < 0 || (size_t)selector > last ? last : (size_t)selector];
}

thlo_status thlo_control_case(thlo_call *call)
{
    const thlo_region *branch = thlo_chosen_branch(call->op, thlo_index_at(call->operands[0], 0));
    return thlo_eval_region(call->frame, branch, NULL, call->results);
}

thlo_status thlo_control_if(thlo_call *call)
{
    return thlo_control_case(call);
}

/* The op that gave the witness has failed the run if it does not hold. */
thlo_status thlo_control_shape_assuming(thlo_call *call)
{
    return thlo_eval_region(call->frame, call->op->regions[0], NULL, call->results);
}

static void share_all(thlo_tensor **to, thlo_tensor *const *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = thlo_tensor_share(from[i]);
}

/* The results hold the carried values throughout. */
thlo_status thlo_control_while(thlo_call *call)
{
    const thlo_op *op = call->op;
    thlo_tensor **next = THLO_NEW(call->scratch, thlo_tensor *, op->result_count);
    if (!next)
        return thlo_out_of_memory(call->diag);
    share_all(call->results, call->operands, op->result_count);
    for (;;) {
        thlo_tensor *condition;
        THLO_TRY(thlo_eval_region(call->frame, op->regions[0], call->results, &condition));
        const bool holds = thlo_index_at(condition, 0) != 0;
        thlo_tensor_free(condition);
        if (!holds)
            return THLO_OK;
        THLO_TRY(thlo_eval_region(call->frame, op->regions[1], call->results, next));
        thlo_drop_all(call->results, op->result_count);
        memcpy(call->results, next, op->result_count * sizeof(void *));
    }
}

thlo_status thlo_control_tuple(thlo_call *call)
{
    THLO_TRY(thlo_tensor_create(call->scratch->ctx, call->op->results[0].type, NULL, call->results,
                                call->diag));
    share_all(thlo_members(call->results[0]), call->operands, call->op->operand_count);
    return THLO_OK;
}

thlo_status thlo_control_get_tuple_element(thlo_call *call)
{
    const thlo_get_tuple_element_attrs *attrs = call->attrs;
    share_all(call->results, thlo_members(call->operands[0]) + attrs->index, 1);
    return THLO_OK;
}

thlo_status thlo_control_optimization_barrier(thlo_call *call)
{
    share_all(call->results, call->operands, call->op->result_count);
    return THLO_OK;
}

/* Ops run in order, so a token has nothing to wait for. */
thlo_status thlo_control_create_token(thlo_call *call)
{
    return thlo_tensor_create(call->scratch->ctx, call->op->results[0].type, NULL, call->results,
                              call->diag);
}

thlo_status thlo_control_after_all(thlo_call *call)
{
    return thlo_control_create_token(call);
}
