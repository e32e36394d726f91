#include "kernels/body.h"

thlo_status thlo_body_start(thlo_body *body, thlo_call *call, size_t region, thlo_dims shape)
{
    const thlo_region *block = call->op->regions[region];
    const size_t taken = block->argument_count, count = taken + block->last->operand_count;
    thlo_tensor **tensors = THLO_NEW(call->scratch, thlo_tensor *, count);
    if (!tensors)
        return thlo_out_of_memory(call->diag);
    *body = (thlo_body){call, region, tensors, tensors + taken};
    for (size_t i = 0; i < count; i++) {
        const thlo_type *type =
            i < taken ? block->arguments[i].type : block->last->operands[i - taken]->type;
        if (type->rank != shape.count)
            return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                                "%s runs only with a body on scalars", call->op->name);
        if (!(tensors[i] = thlo_scratch_tensor(call, type->element, shape)))
            return thlo_out_of_memory(call->diag);
    }
    return THLO_OK;
}
