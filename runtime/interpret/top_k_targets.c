/* Running the custom calls of kernels/top_k_calls.h, one of which calls a function. */
#include "interpret/custom_call.h"
#include "interpret/interpreter.h"
#include "kernels/sorting.h"
#include "kernels/targets.h"
#include "kernels/top_k_calls.h"

static thlo_status sort_by_function(thlo_call *call, thlo_top_k_call *found)
{
    thlo_op op = *call->op;
    op.regions = &found->comparator;
    op.region_count = 1;
    thlo_frame frame = {.machine = call->frame->machine,
                        .values =
                            THLO_NEW(call->scratch, thlo_tensor *, found->comparator->value_count)};
    if (!frame.values)
        return thlo_out_of_memory(call->diag);
    thlo_call sorting = *call;
    sorting.op = &op;
    sorting.frame = &frame;
    sorting.apply = thlo_apply_region;
    return thlo_sort_by_region(&sorting, found->axis,
                               (thlo_tensors){call->operands, op.result_count},
                               (thlo_tensors){call->results, op.result_count});
}

static thlo_status top_k(thlo_call *call)
{
    const size_t operands = call->op->operand_count, count = operands + call->op->result_count;
    const thlo_type **types = THLO_NEW(call->scratch, const thlo_type *, count);
    if (!types)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < count; i++)
        types[i] = (i < operands ? call->operands[i] : call->results[i - operands])->type;
    thlo_top_k_call found;
    const char *lacking = thlo_read_top_k_call(call->op, types, types + operands, &found);
    if (lacking)
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL, "@%.*s needs %s",
                            THLO_SPAN(thlo_target_name(call->op)), lacking);
    return found.comparator ? sort_by_function(call, &found) : thlo_top_k(call);
}

thlo_target_fn *thlo_find_target_top_k(thlo_string name)
{
    return thlo_string_is(name, THLO_TOP_K_TARGET) ||
                   thlo_string_is(name, THLO_APPROXIMATE_TOP_K_TARGET)
               ? top_k
               : NULL;
}
