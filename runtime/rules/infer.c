/* Inferring one op's results: the row's definitions, completed by what the caller declared. */
#include "rules/support.h"

static void define(thlo_rules *r, size_t group, thlo_part part, thlo_definition definition)
{
    thlo_definition *kept = &r->definitions[group][part];
    if (!kept->value || kept->value->kind == THLO_TERM_FAULT)
        *kept = definition;
}

void thlo_define(thlo_rules *r, size_t group, thlo_part part, thlo_term value)
{
    define(r, group, part, (thlo_definition){value, false});
}

void thlo_define_each(thlo_rules *r, size_t group, thlo_part part, thlo_term values)
{
    define(r, group, part, (thlo_definition){values, true});
}

/* NULL if nothing defines the part. */
static thlo_term defined_part(const thlo_definition *definition, size_t index)
{
    const thlo_term value = definition->value;
    if (!value || !definition->each || value->kind == THLO_TERM_FAULT)
        return value;
    return index < value->count ? value->items[index] : THLO_FAULT("there are too many results");
}

/* A declared element type stands, since rules leave room for scales and for mixed precision; the
 * check that follows refuses one that does not fit. */
static thlo_term complete(thlo_rules *r, const thlo_definition *definitions, size_t index,
                          const thlo_type *declared)
{
    const thlo_term type = defined_part(&definitions[THLO_PART_TYPE], index);
    thlo_term shape = defined_part(&definitions[THLO_PART_SHAPE], index);
    thlo_term element = defined_part(&definitions[THLO_PART_ELEMENT], index);
    const thlo_term hint = declared ? thlo_type_term(r, declared) : NULL;
    if (type && (type->kind == THLO_TERM_FAULT || type->type->kind != THLO_TYPE_TENSOR))
        return hint ? thlo_meet(r, type, hint, false) : type;
    if (type) {
        shape = thlo_f_shape(r, type);
        element = thlo_element_of(r, type);
    }
    if (!hint)
        return shape && element ? thlo_f_tensor(r, shape, element)
                                : THLO_FAULT("they do not follow from its inputs");
    if (shape && declared->kind == THLO_TYPE_ELEMENT) /* the builder's caller named only that */
        return thlo_f_tensor(r, shape, thlo_element_term(r, declared->element));
    if (!shape || declared->kind != THLO_TYPE_TENSOR)
        return hint;
    return thlo_f_tensor(r, thlo_meet(r, shape, thlo_f_shape(r, hint), false),
                         thlo_element_of(r, hint));
}

static thlo_term group_size(thlo_rules *r, thlo_groups groups, size_t group)
{
    /* An op that is being run has all its results, even if that is none. */
    if (r->result_types.count || r->running || !(groups.variadic >> group & 1))
        return thlo_int(r, (int64_t)thlo_group_range(groups, r->result_types.count, group).count);
    for (int part = 0; part < THLO_PART_COUNT; part++)
        if (r->definitions[group][part].each)
            return thlo_f_len(r, r->definitions[group][part].value);
    return THLO_FAULT("their number does not follow from its inputs");
}

static thlo_term complete_all(thlo_rules *r)
{
    const thlo_groups groups = thlo_ops[r->op->opcode].results;
    THLO_VECTOR(thlo_term) types = {0};
    for (size_t group = 0; group < groups.count; group++) {
        const thlo_term size = group_size(r, groups, group);
        THLO_PASS_FAULT(size);
        for (size_t i = 0; i < (size_t)size->low; i++) {
            const thlo_type *declared =
                r->result_types.count ? r->result_types.at[types.count] : NULL;
            const thlo_term type = complete(r, r->definitions[group], i, declared);
            if (!THLO_PUSH(r->arena, types, type))
                return thlo_no_memory(r);
        }
    }
    return thlo_list_of(r, types.at, types.count);
}

/* Prefers the rule that is at fault to the mere news that inference failed. */
static thlo_status explain_failure(thlo_rules *r, const char *reason, thlo_diag *diag)
{
    thlo_rule_table[r->op->opcode].verify(r);
    if (r->out_of_memory || (r->verdict.label && r->verdict.fault != thlo_result(r, 0)->fault))
        return thlo_report_verdict(r, diag);
    return thlo_op_fail(diag, r->op, THLO_INVALID, "infer", "cannot infer the results of %s: %s",
                        r->op->name, reason);
}

thlo_status thlo_infer_op(thlo_rules *r, thlo_diag *diag)
{
    if (r->op->opcode == THLO_OP_UNKNOWN)
        return THLO_OK;
    thlo_definition definitions[THLO_MOST_GROUPS][THLO_PART_COUNT] = {0};
    r->inferring = true;
    THLO_TRY(thlo_check_structure(r, diag));
    r->definitions = definitions;
    if (thlo_rule_table[r->op->opcode].infer)
        thlo_rule_table[r->op->opcode].infer(r);
    const thlo_term inferred = complete_all(r);
    r->definitions = NULL;
    if (inferred->kind == THLO_TERM_FAULT) {
        r->inferring = !r->result_types.count;
        return explain_failure(r, inferred->fault, diag);
    }
    r->inferring = false;
    const thlo_type **types = THLO_NEW(r->arena, const thlo_type *, inferred->count);
    if (!types)
        return thlo_out_of_memory(diag);
    for (size_t i = 0; i < inferred->count; i++)
        types[i] = inferred->items[i]->type;
    r->result_types = (thlo_types){types, inferred->count};
    return thlo_check_op(r, diag);
}
