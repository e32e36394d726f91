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

thlo_opcode thlo_sole_op(const thlo_region *body)
{
    const thlo_op *op = body->first;
    if (body->argument_count != 2 || op->next != body->last || op->operand_count != 2 ||
        !thlo_kernels[op->opcode].scalar || body->last->operand_count != 1 ||
        body->last->operands[0] != op->results)
        return THLO_OP_UNKNOWN;
    const thlo_value *lhs = &body->arguments[0], *rhs = &body->arguments[1];
    const bool swapped = thlo_op_has(op, THLO_TRAIT_COMMUTATIVE) && op->operands[0] == rhs;
    const bool is_sole = op->operands[swapped] == lhs && op->operands[!swapped] == rhs &&
                         thlo_type_equal(lhs->type, op->results->type) &&
                         thlo_type_equal(rhs->type, op->results->type);
    return is_sole ? op->opcode : THLO_OP_UNKNOWN;
}
