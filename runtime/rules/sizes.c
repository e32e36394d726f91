/* Built-ins about dynamic sizes, and the operands that give them. */
#include "rules/support.h"

thlo_term thlo_f_bound_of(thlo_rules *r, thlo_term size)
{
    THLO_PASS_FAULT(size);
    return size->high == INT64_MAX ? size : thlo_int(r, size->high);
}

thlo_term thlo_f_is_given(thlo_rules *r, thlo_term operand)
{
    THLO_PASS_FAULT(operand);
    if (!operand->operand || !thlo_type_is_static(operand->type))
        return thlo_bool(false);
    const size_t index = operand->operand - 1;
    const thlo_op *source = thlo_op_in_place(r)->operands[index]->op;
    return thlo_bool((r->operand_values && r->operand_values[index]) || r->running ||
                     (source && thlo_op_has(source, THLO_TRAIT_CONSTANT)));
}
