#include "interpret/stand_in.h"

#include <string.h>

#include "interpret/custom_call.h"
#include "interpret/target_rows.h"

static thlo_status respell(const thlo_op *call, thlo_opcode opcode, size_t operand_count,
                           const thlo_attr *attrs, thlo_arena *arena, const thlo_op **out,
                           thlo_diag *diag)
{
    thlo_op *op = thlo_arena_copy(arena, call, sizeof *call);
    if (!op)
        return thlo_out_of_memory(diag);
    op->opcode = opcode;
    op->name = thlo_ops[opcode].name;
    op->operand_count = operand_count;
    op->region_count = 0;
    op->attrs = attrs && attrs->kind == THLO_ATTR_DICTIONARY ? attrs->entries : (thlo_entries){0};
    thlo_rules rules;
    thlo_rules_start(&rules, op, arena);
    THLO_TRY(thlo_check_op(&rules, diag));
    *out = op;
    return THLO_OK;
}

thlo_status thlo_op_for_custom_call(const thlo_op *call, thlo_arena *arena, const thlo_op **out,
                                    thlo_diag *diag)
{
    *out = NULL;
    const thlo_opcode opcode = thlo_opcode_called(call);
    return opcode ? respell(call, opcode, thlo_target_operand_count(call),
                            thlo_entries_find(call->attrs, "mhlo.attributes"), arena, out, diag)
                  : THLO_OK;
}

static bool has_attribute(thlo_opcode opcode, const char *name)
{
    for (size_t i = 0; i < thlo_ops[opcode].attr_count; i++)
        if (strcmp(thlo_ops[opcode].attrs[i].name, name) == 0)
            return true;
    return false;
}

thlo_status thlo_op_for_composite(const thlo_op *call, thlo_arena *arena, const thlo_op **out,
                                  thlo_diag *diag)
{
    *out = NULL;
    const thlo_string name = thlo_entries_find(call->attrs, "name")->text;
    const thlo_attr *attrs = thlo_entries_find(call->attrs, "composite_attributes");
    const thlo_opcode opcode = thlo_opcode_find(name);
    bool fits = strncmp(name.at, "chlo.", strlen("chlo.")) == 0 && thlo_kernels[opcode].run &&
                !call->region_count;
    /* An attribute that the op lacks might change what the composite means. */
    for (size_t i = 0; fits && attrs && i < attrs->entries.count; i++)
        fits = has_attribute(opcode, attrs->entries.at[i].name);
    if (fits &&
        respell(call, opcode, call->operand_count, attrs, arena, out, NULL) == THLO_NO_MEMORY)
        return thlo_out_of_memory(diag);
    return THLO_OK;
}
