/* Ops that no artifact has, but that one op of StableHLO can stand in for, as their rows say:
 *
 *     chlo.square %x   =>   stablehlo.multiply %x, %x
 *     chlo.erf %x      =>   stablehlo.custom_call @mhlo.erf(%x) {mhlo.attributes = {}, ...}
 */
#include <string.h>

#include "bytecode/writer.h"
#include "ir/entries.h"

static bool is_named_by(thlo_opcode opcode, const char *name)
{
    for (size_t i = 0; i < thlo_ops[opcode].attr_count; i++)
        if (strcmp(thlo_ops[opcode].attrs[i].name, name) == 0)
            return true;
    return false;
}

static void set(thlo_writer *w, thlo_entries *entries, const char *name, const thlo_attr *value)
{
    if (!thlo_entries_set(&w->scratch, entries, name, value))
        thlo_got(w, NULL);
}

static const thlo_attr *scalar(thlo_writer *w, thlo_dtype dtype, int64_t value)
{
    return thlo_attr_new_ints(&w->scratch, THLO_ATTR_SCALAR, dtype, (thlo_dims){&value, 1});
}

/* XLA's form for an op of its own: a call by that name, with the op's settings in a dictionary. */
static void make_call(thlo_writer *w, const thlo_op *op, const thlo_stand_in *how, thlo_op *call)
{
    thlo_attr *settings = thlo_got(w, thlo_attr_new(&w->scratch, THLO_ATTR_DICTIONARY));
    for (size_t i = 0; i < how->setting_count; i++) {
        const thlo_attr *own = thlo_entries_find(op->attrs, how->settings[i]);
        set(w, &settings->entries, how->settings[i], own ? own : scalar(w, THLO_I1, true));
    }
    set(w, &call->attrs, "call_target_name",
        thlo_attr_new_text(&w->scratch, THLO_ATTR_STRING, thlo_string_of(how->call)));
    set(w, &call->attrs, "mhlo.attributes", settings);
    set(w, &call->attrs, "mhlo.version", scalar(w, THLO_I64, 1));
}

static bool is_valid(thlo_writer *w, const thlo_op *op)
{
    thlo_rules rules;
    thlo_rules_start(&rules, op, &w->scratch);
    const thlo_status status = thlo_check_op(&rules, NULL);
    if (status == THLO_NO_MEMORY)
        thlo_got(w, NULL);
    return status == THLO_OK;
}

const thlo_op *thlo_stand_in_for(thlo_writer *w, const thlo_op *op)
{
    const thlo_stand_in *how = thlo_stored_ops[op->opcode].stand_in;
    if (!how || (how->applies && !thlo_holds_of_op(w, how->applies)))
        return op;
    thlo_op *other = thlo_got(w, thlo_arena_copy(&w->scratch, op, sizeof *op));
    other->opcode = how->opcode;
    for (size_t i = 0; i < op->attrs.count; i++) {
        const char *name = op->attrs.at[i].name;
        if (is_named_by(op->opcode, name) && !is_named_by(other->opcode, name) &&
            !thlo_entries_remove(&w->scratch, &other->attrs, name))
            thlo_got(w, NULL);
    }
    if (how->operand_count) {
        other->operand_count = how->operand_count;
        other->operands = thlo_got(w, THLO_NEW(&w->scratch, thlo_value *, how->operand_count));
        for (size_t i = 0; i < how->operand_count; i++)
            other->operands[i] = op->operands[how->operands[i]];
    }
    if (how->call)
        make_call(w, op, how, other);
    return is_valid(w, other) ? other : op;
}
