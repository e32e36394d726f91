#include "kernels/parameters.h"

thlo_status thlo_map_with_parameters(thlo_call *call, thlo_scalar scalar,
                                     const thlo_number *parameters, size_t count)
{
    const size_t operand_count = call->op->operand_count;
    const thlo_element lane = {.dtype = thlo_lane_of(call->operands[0])};
    const thlo_tensor *arguments[THLO_MOST_SCALAR_OPERANDS];
    for (size_t k = 0; k < operand_count; k++)
        arguments[k] = call->operands[k];
    for (size_t k = 0; k < count; k++) {
        thlo_tensor *number = thlo_scratch_tensor(call, lane, (thlo_dims){0});
        if (!number)
            return thlo_out_of_memory(call->diag);
        thlo_store(lane.dtype, number->data, 0, parameters[k]);
        arguments[operand_count + k] = number;
    }
    return thlo_map_scalar(call, scalar, arguments, operand_count + count, call->results[0]);
}
