/* Verifying a module: every op, and where it stands. */
#include "base/float_mode.h"
#include "rules/precedents.h"
#include "rules/rules.h"

typedef struct verifier {
    thlo_arena scratch;
    thlo_diag *diag;
    thlo_status status;
    size_t reports_left;
    thlo_precedents precedents;
} verifier;

static thlo_status check_place(const thlo_op *op, thlo_diag *diag)
{
    const thlo_op *owner = op->parent->owner;
    const bool in_symbol_table = !owner || thlo_op_has(owner, THLO_TRAIT_SYMBOL_TABLE);
    if (thlo_op_has(op, THLO_TRAIT_TERMINATOR) && (op->next || in_symbol_table))
        return thlo_op_fail(diag, op, THLO_INVALID, "structure", "%s must be the last op of a body",
                            op->name);
    const thlo_string symbol = thlo_op_symbol(op);
    if (symbol.at && in_symbol_table && thlo_map_find(&op->parent->symbols, symbol) != op)
        return thlo_op_fail(diag, op, THLO_INVALID, "structure", "@%.*s is defined twice",
                            THLO_SPAN(symbol));
    return THLO_OK;
}

static thlo_status check_rules(verifier *v, const thlo_op *op)
{
    if (thlo_has_precedent(&v->precedents, op))
        return THLO_OK;
    const thlo_mark mark = thlo_arena_mark(&v->scratch);
    thlo_rules rules;
    thlo_rules_start(&rules, op, &v->scratch);
    const thlo_status status = thlo_check_op(&rules, v->diag);
    thlo_arena_rewind(&v->scratch, mark);
    if (status == THLO_OK && !rules.looked_around)
        thlo_add_precedent(&v->precedents, op);
    return status;
}

static void verify_op(verifier *v, const thlo_op *op)
{
    thlo_status status = check_place(op, v->diag);
    if (status == THLO_OK)
        status = check_rules(v, op);
    if (status != THLO_OK) {
        v->status = status;
        v->reports_left = status == THLO_INVALID ? v->reports_left - 1 : 0;
    }
}

static void verify_region(verifier *v, const thlo_region *region)
{
    for (const thlo_op *op = region->first; op && v->reports_left; op = op->next) {
        verify_op(v, op);
        for (size_t i = 0; i < op->region_count; i++)
            verify_region(v, op->regions[i]);
    }
}

thlo_status thlo_verify(const thlo_module *module, thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    verifier v = {.scratch = {.ctx = module->ctx},
                  .diag = diag,
                  .reports_left = diag ? module->ctx->max_diagnostics : 1};
    verify_region(&v, module->top);
    thlo_arena_free(&v.scratch);
    return v.status;
}
