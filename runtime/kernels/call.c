#include "kernels/call.h"

static thlo_tensors group_of(thlo_groups groups, thlo_tensor *const *tensors, size_t total,
                             size_t group)
{
    const thlo_range range = thlo_group_range(groups, total, group);
    return (thlo_tensors){tensors + range.first, range.count};
}

thlo_tensors thlo_call_operands(const thlo_call *call, size_t group)
{
    return group_of(thlo_ops[call->op->opcode].operands, call->operands, call->op->operand_count,
                    group);
}

thlo_tensors thlo_call_results(const thlo_call *call, size_t group)
{
    return group_of(thlo_ops[call->op->opcode].results, call->results, call->op->result_count,
                    group);
}

thlo_tensor *thlo_call_operand(const thlo_call *call, size_t group)
{
    const thlo_tensors operands = thlo_call_operands(call, group);
    return operands.count ? operands.at[0] : NULL;
}

thlo_tensor *thlo_call_result(const thlo_call *call, size_t group)
{
    return thlo_call_results(call, group).at[0];
}

thlo_tensor *thlo_scratch_tensor(thlo_call *call, thlo_element element, thlo_dims shape)
{
    const thlo_type type = {
        .kind = THLO_TYPE_TENSOR, .element = element, .rank = shape.count, .dims = shape.at};
    thlo_tensor tensor = {.type = thlo_type_copy(call->scratch, &type), .ctx = call->scratch->ctx};
    if (!tensor.type || !thlo_shape_count(shape, &tensor.count))
        return NULL;
    tensor.data = thlo_arena_array(call->scratch, tensor.count, thlo_dtypes[element.dtype].size);
    return tensor.data ? thlo_arena_copy(call->scratch, &tensor, sizeof tensor) : NULL;
}
