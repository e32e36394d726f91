/* Finds all that a module needs and a target lacks. A first pass over the ops counts each lack and
 * remembers where it was first met; each is then reported once. */
#include <string.h>

#include "rules/support.h"
#include "targets/target.h"

/* With neither a rule nor a dtype, it is the op itself that the target lacks. */
typedef struct lack {
    const thlo_op *first, *last; /* of the ops that need it */
    const thlo_attr *rule;
    const char *dtype;
    size_t uses;
} lack;

typedef struct checker {
    const thlo_target *target;
    thlo_arena kept, scratch;
    thlo_text text;
    thlo_map by_key;
    THLO_VECTOR(lack *) lacks;
    bool out_of_memory;
} checker;

static void note(checker *c, const thlo_op *op, const thlo_attr *rule, const char *dtype)
{
    c->text.size = 0;
    thlo_text_format(&c->text, "%s %p %s", op->name, (const void *)rule, dtype ? dtype : "");
    thlo_string key = {thlo_text_string(&c->text), c->text.size};
    lack *found = c->text.failed ? NULL : thlo_map_find(&c->by_key, key);
    if (!found) {
        key.at = c->text.failed ? NULL : thlo_arena_copy(&c->kept, key.at, key.size);
        found = thlo_arena_copy(&c->kept, &(lack){op, NULL, rule, dtype, 0}, sizeof *found);
        void **slot = key.at && found ? thlo_map_slot(&c->by_key, &c->kept, key) : NULL;
        if (!slot || !THLO_PUSH(&c->kept, c->lacks, found)) {
            c->out_of_memory = true;
            return;
        }
        *slot = found;
    }
    found->uses += found->last != op;
    found->last = op;
}

static const char *element_name(thlo_element element)
{
    if (!element.quant)
        return thlo_dtypes[element.dtype].name;
    return element.quant->dimension == THLO_PER_TENSOR ? "per_tensor" : "per_axis";
}

static void check_type(checker *c, const thlo_op *op, const thlo_type *type,
                       const thlo_attr *dtypes)
{
    for (size_t i = 0; i < type->members.count; i++)
        check_type(c, op, type->members.at[i], dtypes);
    if (!thlo_type_is_shaped(type))
        return;
    const char *name = element_name(type->element);
    for (size_t i = 0; i < thlo_item_count(dtypes); i++)
        if (strcmp(thlo_item_text(thlo_item_at(dtypes, i)), name) == 0)
            return;
    note(c, op, NULL, name);
}

/* `claimed` has the dtypes of each group. Where it is silent, the target's own apply. */
static void check_groups(checker *c, const thlo_op *op, thlo_types types, thlo_groups groups,
                         const thlo_attr *claimed)
{
    size_t next = 0;
    for (size_t group = 0; group < groups.count && group < thlo_item_count(claimed); group++)
        for (size_t left = thlo_group_range(groups, types.count, group).count; left; left--)
            check_type(c, op, types.at[next++], thlo_item_at(claimed, group));
    while (next < types.count)
        check_type(c, op, types.at[next++], c->target->dtypes);
}

/* A guard that faults does not apply, and a rule that only may be false passes, as in the table. */
static thlo_term outcome_of(thlo_rules *r, const thlo_attr *rule)
{
    const thlo_attr *when = thlo_item_named(rule, "when");
    const thlo_term guard = when ? thlo_evaluate(r, when) : thlo_bool(true);
    if (guard->kind != THLO_TERM_TRUTH || guard->truth != THLO_TRUE)
        return thlo_bool(true);
    return thlo_evaluate(r, thlo_item_named(rule, "holds"));
}

static void check_rules(checker *c, thlo_rules *r, const thlo_attr *rules)
{
    for (size_t i = 0; i < thlo_item_count(rules); i++) {
        const thlo_term outcome = outcome_of(r, thlo_item_at(rules, i));
        if (outcome->kind != THLO_TERM_TRUTH || outcome->truth == THLO_FALSE)
            note(c, r->op, thlo_item_at(rules, i), NULL);
    }
}

/* Modules, functions, calls and returns are how any program is written down. */
static bool is_structure(const thlo_op *op)
{
    return thlo_op_has(op, THLO_TRAIT_TERMINATOR) || thlo_op_has(op, THLO_TRAIT_SYMBOL_TABLE) ||
           (op->opcode != THLO_OP_UNKNOWN && strncmp(op->name, "func.", strlen("func.")) == 0);
}

static void check_op(checker *c, const thlo_op *op)
{
    const thlo_attr *claim = thlo_item_named(c->target->ops, op->name);
    if (!claim && is_structure(op) && !op->region_count)
        return; /* it only passes on values that are checked where they are made */
    if (!claim && !is_structure(op))
        note(c, op, NULL, NULL);
    const thlo_mark mark = thlo_arena_mark(&c->scratch);
    const thlo_op_info *info = &thlo_ops[op->opcode];
    thlo_rules r;
    thlo_rules_start(&r, op, &c->scratch);
    if (!r.out_of_memory) {
        check_groups(c, op, r.operand_types, info->operands, thlo_item_named(claim, "operands"));
        check_groups(c, op, r.result_types, info->results, thlo_item_named(claim, "results"));
        for (size_t i = 0; i < op->region_count; i++)
            for (size_t j = 0; j < op->regions[i]->argument_count; j++)
                check_type(c, op, op->regions[i]->arguments[j].type, c->target->dtypes);
        check_rules(c, &r, c->target->rules);
        check_rules(c, &r, thlo_item_named(claim, "rules"));
    }
    c->out_of_memory |= r.out_of_memory;
    thlo_arena_rewind(&c->scratch, mark);
}

static void check_region(checker *c, const thlo_region *region)
{
    for (const thlo_op *op = region->first; op && !c->out_of_memory; op = op->next) {
        check_op(c, op);
        for (size_t i = 0; i < op->region_count; i++)
            check_region(c, op->regions[i]);
    }
}

static void report_rule(checker *c, const thlo_op *op, const thlo_attr *rule, thlo_diag *diag)
{
    thlo_rules r;
    thlo_rules_start(&r, op, &c->scratch);
    const thlo_term outcome = r.out_of_memory ? thlo_no_memory(&r) : outcome_of(&r, rule);
    const bool faulted = outcome->kind == THLO_TERM_FAULT;
    const char *why = thlo_item_text(thlo_item_named(rule, "why"));
    thlo_op_fail(diag, op, THLO_UNSUPPORTED, thlo_item_text(thlo_item_named(rule, "label")),
                 "on %s, %s needs %s%s%s%s%s", c->target->name, op->name,
                 thlo_item_text(thlo_item_named(rule, "text")), faulted ? ", but " : "",
                 faulted ? outcome->fault : "", *why ? ". " : "", why);
    const thlo_attr *shown = thlo_item_named(rule, "shown");
    for (size_t i = 0; i < thlo_item_count(shown) && !r.out_of_memory; i++) {
        const thlo_attr *pair = thlo_item_at(shown, i);
        const thlo_term value = thlo_evaluate(&r, thlo_item_at(pair, 1));
        if (value->kind != THLO_TERM_FAULT) {
            thlo_text_term(&c->text, value);
            thlo_diag_show(diag, thlo_item_text(thlo_item_at(pair, 0)), &c->text);
        }
    }
    c->out_of_memory |= r.out_of_memory;
}

static void report(checker *c, const lack *each, thlo_diag *diag)
{
    const thlo_op *op = each->first;
    c->text.size = 0;
    if (each->rule) {
        report_rule(c, op, each->rule, diag);
    } else {
        thlo_text_format(&c->text, "%s_%s", c->target->name, each->dtype ? "dtype" : "op");
        thlo_op_fail(diag, op, THLO_UNSUPPORTED, thlo_text_string(&c->text), "%s has no %s%s%s",
                     c->target->name, op->name, each->dtype ? " on " : "",
                     each->dtype ? each->dtype : "");
        c->text.size = 0;
    }
    thlo_text_int(&c->text, (int64_t)each->uses);
    thlo_diag_show(diag, "uses", &c->text);
}

thlo_status thlo_verify_for_target(const thlo_module *module, const thlo_target *target,
                                   thlo_diag *diag)
{
    THLO_TRY(thlo_verify(module, diag));
    const thlo_context *ctx = module->ctx;
    checker c = {
        .target = target, .kept = {.ctx = ctx}, .scratch = {.ctx = ctx}, .text = {.ctx = ctx}};
    check_region(&c, module->top);
    for (size_t i = 0; i < c.lacks.count && !c.out_of_memory; i++)
        report(&c, c.lacks.at[i], diag);
    const bool out_of_memory = c.out_of_memory || c.text.failed;
    thlo_text_free(&c.text);
    thlo_arena_free(&c.scratch);
    thlo_arena_free(&c.kept);
    if (out_of_memory)
        return thlo_out_of_memory(diag);
    return c.lacks.count ? THLO_UNSUPPORTED : THLO_OK;
}
