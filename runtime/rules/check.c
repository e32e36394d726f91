/* Checking one op: its structure by hand, its rules by generated code. */
#include <string.h>

#include "ir/kept.h"
#include "rules/support.h"

void thlo_rules_start(thlo_rules *r, const thlo_op *op, thlo_arena *arena)
{
    *r = (thlo_rules){.op = op,
                      .arena = arena,
                      .attrs_arena = arena,
                      .profile = op->parent->module->ctx->profile};
    const size_t operands = op->operand_count, results = op->result_count;
    const thlo_type **types = thlo_arena_take(arena, (operands + results) * sizeof(void *));
    if (!types) {
        r->out_of_memory = true;
        return;
    }
    for (size_t i = 0; i < operands; i++)
        types[i] = op->operands[i]->type;
    for (size_t i = 0; i < results; i++)
        types[operands + i] = op->results[i].type;
    r->operand_types = (thlo_types){types, operands};
    r->result_types = (thlo_types){types + operands, results};
}

bool thlo_breaks(thlo_rules *r, thlo_label label, const char *rule, thlo_term outcome)
{
    r->bounds = THLO_BOUNDS_USUAL;
    const bool faulted = outcome->kind == THLO_TERM_FAULT;
    if (!faulted && outcome->truth != THLO_FALSE)
        return false;
    if (r->verdict.label && (faulted || !r->verdict.fault))
        return false;
    r->verdict =
        (thlo_verdict){.label = label, .rule = rule, .fault = faulted ? outcome->fault : NULL};
    return true;
}

void thlo_show(thlo_rules *r, const char *name, thlo_term value)
{
    const thlo_shown shown = {name, value};
    r->out_of_memory |= !THLO_PUSH(r->arena, r->verdict.shown, shown);
}

bool thlo_applies(thlo_rules *r, thlo_term guard)
{
    return guard->kind == THLO_TERM_FAULT ? r->inferring : guard->truth == THLO_TRUE;
}

static bool is_allowed(const thlo_type *type, unsigned kinds, uint64_t dtypes)
{
    if (!(kinds >> type->kind & 1))
        return false;
    const unsigned inside =
        (kinds & THLO_ALLOW(TUPLE)) | THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(BUFFER);
    for (size_t i = 0; i < type->members.count; i++)
        if (!is_allowed(type->members.at[i], inside, dtypes))
            return false;
    return !thlo_type_has_elements(type) || thlo_element_in(type->element, dtypes);
}

static void refuse_input(thlo_rules *r, thlo_label label, const char *name, const char *wanted,
                         thlo_term found)
{
    if (thlo_breaks(r, label, wanted, thlo_bool(false))) {
        r->verdict.subject = name;
        thlo_show(r, name, found);
    }
}

void thlo_expect_values(thlo_rules *r, thlo_label label, const char *name, const char *wanted,
                        thlo_term values, unsigned kinds, uint64_t dtypes)
{
    bool allowed = values->kind != THLO_TERM_TYPE || is_allowed(values->type, kinds, dtypes);
    for (size_t i = 0; values->kind == THLO_TERM_LIST && i < values->count; i++)
        allowed &= is_allowed(values->items[i]->type, kinds, dtypes);
    if (!allowed)
        refuse_input(r, label, name, wanted, values);
}

void thlo_expect_attribute(thlo_rules *r, thlo_label label, const char *name, const char *wanted,
                           size_t index, bool required)
{
    const thlo_attr_info *info = &thlo_ops[r->op->opcode].attrs[index];
    const thlo_attr *attr = thlo_as_written(r, index);
    if (attr ? !thlo_attr_fits(attr, info) : required)
        refuse_input(r, label, name, wanted, thlo_attribute(r, index));
}

void thlo_expect_region(thlo_rules *r, thlo_label label, const char *name, thlo_term bodies)
{
    if (bodies->kind == THLO_TERM_FAULT)
        refuse_input(r, label, name, "a region that returns", bodies);
}

static thlo_status check_count(const thlo_op *op, thlo_groups groups, size_t found,
                               const char *noun, thlo_diag *diag)
{
    if (thlo_groups_accept(groups, found))
        return THLO_OK;
    const int fixed = groups.count - __builtin_popcount(groups.variadic);
    if (groups.at_most_one)
        return thlo_op_fail(diag, op, THLO_INVALID, "structure",
                            "%s needs %d or %d %ss, but has %zu", op->name, fixed, fixed + 1, noun,
                            found);
    return thlo_op_fail(diag, op, THLO_INVALID, "structure", "%s needs %s%d %s%s, but has %zu",
                        op->name, groups.variadic ? "at least " : "", fixed, noun,
                        fixed == 1 ? "" : "s", found);
}

static const char *dtype_left_out(const thlo_type *type)
{
    const char *found = NULL;
    for (size_t i = 0; i < type->members.count && !found; i++)
        found = dtype_left_out(type->members.at[i]);
    const bool is_left_out = thlo_type_is_shaped(type) && !THLO_KEEPS_DTYPE(type->element.dtype);
    return is_left_out ? thlo_dtype_name(type->element.dtype) : found;
}

static thlo_status check_kept(const thlo_rules *r, thlo_diag *diag)
{
    const char *missing = thlo_ops[r->op->opcode].is_left_out ? r->op->name : NULL;
    for (size_t i = 0; i < r->operand_types.count && !missing; i++)
        missing = dtype_left_out(r->operand_types.at[i]);
    for (size_t i = 0; i < r->result_types.count && !missing; i++)
        missing = dtype_left_out(r->result_types.at[i]);
    if (!missing)
        return THLO_OK;
    return thlo_op_fail(diag, r->op, THLO_UNSUPPORTED, NULL, THLO_LEFT_OUT, missing);
}

thlo_status thlo_check_structure(const thlo_rules *r, thlo_diag *diag)
{
    const thlo_op *op = r->op;
    const thlo_op_info *info = &thlo_ops[op->opcode];
    if (r->out_of_memory)
        return thlo_out_of_memory(diag);
    if (!THLO_KEEPS_ALL)
        THLO_TRY(check_kept(r, diag));
    THLO_TRY(check_count(op, info->operands, r->operand_types.count, "operand", diag));
    THLO_TRY(check_count(op, info->regions, op->region_count, "region", diag));
    if (!r->inferring || r->result_types.count)
        THLO_TRY(check_count(op, info->results, r->result_types.count, "result", diag));
    for (size_t i = 0; i < op->region_count && !thlo_op_has(op, THLO_TRAIT_SYMBOL_TABLE); i++) {
        const thlo_region *region = op->regions[i];
        if ((region->first || region->argument_count) && !thlo_region_terminator(region))
            return thlo_op_fail(diag, op, THLO_INVALID, "structure",
                                "a region of %s does not end in a return", op->name);
    }
    return THLO_OK;
}

thlo_status thlo_report_verdict(const thlo_rules *r, thlo_diag *diag)
{
    const thlo_verdict *verdict = &r->verdict;
    if (r->out_of_memory)
        return thlo_out_of_memory(diag);
    if (!verdict->label)
        return THLO_OK;
    const char *name = r->op->name;
    thlo_text text = {.ctx = r->arena->ctx};
    thlo_text_format(&text, "%s_%s", strchr(name, '.') + 1, thlo_label_codes[verdict->label]);
    const char *label = thlo_text_string(&text);
    if (verdict->subject)
        thlo_op_fail(diag, r->op, THLO_INVALID, label, "%s needs %s to be %s", name,
                     verdict->subject, verdict->rule);
    else
        thlo_op_fail(diag, r->op, THLO_INVALID, label, "%s needs %s%s%s", name, verdict->rule,
                     verdict->fault ? ", but " : "", verdict->fault ? verdict->fault : "");
    text.size = 0;
    for (size_t i = 0; i < verdict->shown.count; i++) {
        const thlo_shown *shown = &verdict->shown.at[i];
        if (shown->value->kind == THLO_TERM_FAULT && !verdict->subject)
            continue;
        thlo_text_term(&text, shown->value);
        thlo_diag_show(diag, shown->name, &text);
    }
    thlo_text_free(&text);
    return THLO_INVALID;
}

/* Such a type may be valid, but no rule can look into it. Of them, StableHLO's and CHLO's own ops
 * take only unranked tensors. */
static thlo_status refuse_foreign_types(const thlo_op *op, thlo_types types, thlo_diag *diag)
{
    for (size_t i = 0; i < types.count; i++)
        if (types.at[i]->kind == THLO_TYPE_OPAQUE &&
            (!thlo_dialect_is_known(thlo_string_of(op->name)) ||
             strncmp(types.at[i]->text, "tensor<*", strlen("tensor<*")) == 0))
            return thlo_op_fail(diag, op, THLO_UNSUPPORTED, NULL,
                                "TableHLO does not handle %s on %.200s", op->name,
                                types.at[i]->text);
    return THLO_OK;
}

thlo_status thlo_check_op(thlo_rules *r, thlo_diag *diag)
{
    if (r->op->opcode == THLO_OP_UNKNOWN)
        return THLO_OK;
    THLO_TRY(thlo_check_structure(r, diag));
    if (thlo_op_has(r->op, THLO_TRAIT_OPEN_TYPES)) {
        THLO_TRY(refuse_foreign_types(r->op, r->operand_types, diag));
        THLO_TRY(refuse_foreign_types(r->op, r->result_types, diag));
    }
    thlo_rule_table[r->op->opcode].verify(r);
    return thlo_report_verdict(r, diag);
}
