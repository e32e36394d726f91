/* Refining one op that computes: its row is asked again, about the more exact operands. */
#include "interpret/custom_call.h"
#include "ir/entries.h"
#include "refine/refiner.h"
#include "rules/rules.h"

static bool are_static(const thlo_type *const *types, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!thlo_type_is_static(types[i]))
            return false;
    return true;
}

static void start_rules(thlo_refiner *r, const thlo_refine_site *site, thlo_rules *rules)
{
    thlo_rules_start(rules, site->op, &r->scratch);
    rules->operand_types = (thlo_types){site->operand_types, site->op->operand_count};
    rules->result_types = (thlo_types){site->result_types, site->op->result_count};
    rules->operand_values = site->contents;
}

/* Passes a lack of memory on, and tells of any other failure only through *passed. */
static thlo_status attempt(thlo_refiner *r, thlo_status status, bool *passed)
{
    *passed = status == THLO_OK;
    return status == THLO_NO_MEMORY ? thlo_out_of_memory(r->diag) : THLO_OK;
}

/* Takes the inferred types if the op also verifies with them. */
static thlo_status adopt(thlo_refiner *r, thlo_refine_site *site, thlo_types inferred,
                         bool *adopted)
{
    thlo_refine_site trial = *site;
    trial.result_types =
        thlo_arena_copy(&r->scratch, site->result_types, inferred.count * sizeof(void *));
    if (!trial.result_types)
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < inferred.count; i++)
        THLO_TRY(thlo_sharpen(r, site->op, inferred.at[i], &trial.result_types[i]));
    thlo_rules rules;
    start_rules(r, &trial, &rules);
    THLO_TRY(attempt(r, thlo_check_op(&rules, NULL), adopted));
    if (*adopted)
        *site = trial;
    return THLO_OK;
}

static thlo_status infer(thlo_refiner *r, thlo_refine_site *site, bool running, bool *adopted)
{
    thlo_rules rules;
    start_rules(r, site, &rules);
    rules.running = running;
    THLO_TRY(attempt(r, thlo_infer_op(&rules, NULL), adopted));
    return *adopted ? adopt(r, site, rules.result_types, adopted) : THLO_OK;
}

/* The operands are too exact for the op. That is an error if it could not run on them. Otherwise it
 * only wants two types to be the very same, say, and the declared ones serve. */
static thlo_status refuse_or_keep(thlo_cursor *at, thlo_refine_site *site)
{
    if (!thlo_kernels[site->op->opcode].makes_results &&
        are_static(site->operand_types, site->op->operand_count)) {
        thlo_rules rules;
        start_rules(at->r, site, &rules);
        rules.running = true;
        THLO_TRY(thlo_infer_op(&rules, at->r->diag));
    }
    return thlo_keep_op(at, site);
}

static bool has_news(const thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    bool news = !are_static(site->result_types, op->result_count);
    for (size_t i = 0; i < op->operand_count; i++)
        news |= site->operand_types[i] != op->operands[i]->type ||
                (site->contents[i] && thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN));
    return news;
}

thlo_status thlo_refine_op(thlo_cursor *at, thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    bool suited = true, done = false;
    if (has_news(site))
        THLO_TRY(infer(at->r, site, false, &suited));
    if (!suited)
        return refuse_or_keep(at, site);
    /* Some rules give a shape only to a run, since upstream does not check it. */
    if (are_static(site->operand_types, op->operand_count) &&
        !are_static(site->result_types, op->result_count))
        THLO_TRY(infer(at->r, site, true, &suited));
    if (at->r->folds)
        THLO_TRY(thlo_fold(at, site, &done));
    if (!done)
        THLO_TRY(thlo_make_static(at, site, &done));
    return done ? THLO_OK : thlo_replace_with_regions(at, site, thlo_site_parts(site));
}

/* An assertion whose operands are all known either fails now or is not needed. */
static thlo_status settle_assertion(thlo_refiner *r, const thlo_refine_site *site, bool *done)
{
    const thlo_op *op = site->op;
    *done = !op->result_count && thlo_string_is(thlo_target_name(op), "shape_assertion");
    for (size_t i = 0; i < op->operand_count; i++)
        *done &= site->contents[i] != NULL;
    r->machine.diag = r->diag;
    return *done ? thlo_eval_op(&(thlo_frame){.machine = &r->machine}, op, site->contents, NULL)
                 : THLO_OK;
}

/* Static results need no operands to give their shapes, nor those operands layouts. */
static bool drop_shape_operands(thlo_arena *arena, const thlo_op *op, thlo_op_parts *parts)
{
    parts->operand_count = thlo_target_operand_count(op);
    if (!thlo_entries_remove(arena, &parts->attrs, THLO_SHAPE_OPERANDS))
        return false;
    const thlo_attr *layouts = thlo_entries_find(parts->attrs, "operand_layouts");
    if (!layouts || layouts->entries.count < parts->operand_count)
        return true;
    thlo_attr *fewer = thlo_arena_copy(arena, layouts, sizeof *layouts);
    if (fewer)
        fewer->entries.count = parts->operand_count;
    return thlo_entries_set(arena, &parts->attrs, "operand_layouts", fewer);
}

thlo_status thlo_refine_custom_call(thlo_cursor *at, thlo_refine_site *site)
{
    thlo_refiner *r = at->r;
    const thlo_op *op = site->op;
    bool suited = false, done = false;
    THLO_TRY(settle_assertion(r, site, &done));
    if (done)
        return THLO_OK;
    const thlo_type **inferred = THLO_NEW(&r->scratch, const thlo_type *, op->result_count);
    if (!inferred)
        return thlo_out_of_memory(r->diag);
    THLO_TRY(thlo_infer_custom_call(op, (thlo_types){site->operand_types, op->operand_count},
                                    site->contents, &r->scratch, inferred, r->diag));
    THLO_TRY(adopt(r, site, (thlo_types){inferred, op->result_count}, &suited));
    if (!suited)
        return thlo_keep_op(at, site);
    THLO_TRY(thlo_make_static(at, site, &done));
    if (done)
        return THLO_OK;
    thlo_op_parts parts = thlo_site_parts(site);
    if (thlo_target_operand_count(op) < op->operand_count &&
        are_static(site->result_types, op->result_count) &&
        !drop_shape_operands(&r->copy->arena, op, &parts))
        return thlo_out_of_memory(r->diag);
    return thlo_replace_with_regions(at, site, parts);
}
