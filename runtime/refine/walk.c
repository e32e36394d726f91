/* Walking the regions of the original, and handing each op to the part that refines it. */
#include "refine/refiner.h"

thlo_status thlo_site_of(thlo_cursor *at, const thlo_op *op, thlo_refine_site *out)
{
    thlo_arena *scratch = &at->r->scratch;
    *out =
        (thlo_refine_site){.op = op,
                           .operands = THLO_NEW(scratch, thlo_value *, op->operand_count),
                           .operand_types = THLO_NEW(scratch, const thlo_type *, op->operand_count),
                           .result_types = THLO_NEW(scratch, const thlo_type *, op->result_count),
                           .contents = THLO_NEW(scratch, thlo_tensor *, op->operand_count)};
    if (!out->operands || !out->operand_types || !out->result_types || !out->contents)
        return thlo_out_of_memory(at->r->diag);
    for (size_t i = 0; i < op->operand_count; i++) {
        const thlo_fact *fact = thlo_fact_of(at, op->operands[i]);
        out->operands[i] = fact->copy;
        out->operand_types[i] = fact->copy->type;
        out->contents[i] = fact->contents;
    }
    for (size_t i = 0; i < op->result_count; i++)
        out->result_types[i] = op->results[i].type;
    at->r->visits += 1 + op->operand_count + op->result_count;
    return THLO_OK;
}

thlo_status thlo_open_region(const thlo_cursor *outer, const thlo_region *from, bool isolated,
                             const thlo_type *const *types, thlo_cursor *inner)
{
    thlo_refiner *r = outer->r;
    const thlo_type **arguments = THLO_NEW(&r->scratch, const thlo_type *, from->argument_count);
    *inner = *outer;
    inner->region = thlo_region_create(outer->region, isolated);
    if (from->scope == from)
        inner->facts = THLO_NEW(&r->scratch, thlo_fact, from->value_count);
    if (!arguments || !inner->region || !inner->facts)
        return thlo_out_of_memory(r->diag);
    r->visits += from->scope == from ? from->value_count : from->argument_count;
    for (size_t i = 0; i < from->argument_count; i++) {
        arguments[i] = from->arguments[i].type;
        if (types)
            THLO_TRY(thlo_sharpen(r, from->owner, types[i], &arguments[i]));
    }
    if (!thlo_region_set_arguments(inner->region, (thlo_types){arguments, from->argument_count}))
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < from->argument_count; i++) {
        inner->region->arguments[i].loc = from->arguments[i].loc;
        *thlo_fact_of(inner, &from->arguments[i]) =
            (thlo_fact){.copy = &inner->region->arguments[i]};
    }
    return THLO_OK;
}

thlo_status thlo_close_region(thlo_cursor *at, const thlo_region *from,
                              const thlo_type *const *types)
{
    const thlo_op *terminator = thlo_region_terminator(from);
    if (!terminator)
        return THLO_OK;
    thlo_refine_site site;
    THLO_TRY(thlo_site_of(at, terminator, &site));
    THLO_TRY(thlo_loosen(at, &site, types));
    thlo_op_parts parts = thlo_site_parts(&site);
    if (from->scope == from && at->region->scope != at->region)
        parts.opcode = THLO_OP_RETURN; /* a function's body has become an op's region */
    return thlo_replace(at, terminator, &parts);
}

thlo_status thlo_replace_with_regions(thlo_cursor *at, const thlo_refine_site *site,
                                      thlo_op_parts parts)
{
    const thlo_op *op = site->op;
    thlo_region **regions = THLO_NEW(&at->r->scratch, thlo_region *, op->region_count);
    if (!regions)
        return thlo_out_of_memory(at->r->diag);
    for (size_t i = 0; i < op->region_count; i++) {
        const thlo_region *from = op->regions[i];
        thlo_cursor inner;
        THLO_TRY(thlo_open_region(at, from, from->scope == from, NULL, &inner));
        THLO_TRY(thlo_refine_ops(&inner, from));
        THLO_TRY(thlo_close_region(&inner, from, NULL));
        regions[i] = inner.region;
    }
    parts.regions = regions;
    parts.region_count = op->region_count;
    THLO_TRY(thlo_keep_mentioned(at, op, parts.attrs));
    return thlo_replace(at, op, &parts);
}

thlo_status thlo_keep_op(thlo_cursor *at, thlo_refine_site *site)
{
    THLO_TRY(thlo_loosen(at, site, NULL));
    for (size_t i = 0; i < site->op->result_count; i++)
        site->result_types[i] = site->op->results[i].type;
    return thlo_replace_with_regions(at, site, thlo_site_parts(site));
}

static thlo_status refine(thlo_cursor *at, const thlo_op *op)
{
    thlo_refine_site site;
    THLO_TRY(thlo_site_of(at, op, &site));
    if (op->opcode == THLO_OP_UNKNOWN) /* its regions' arguments may have to match its operands */
        return op->region_count ? thlo_keep_op(at, &site)
                                : thlo_replace_with_regions(at, &site, thlo_site_parts(&site));
    thlo_refine_fn *hook = thlo_hooks_of_refining[op->opcode].refine;
    return hook ? hook(at, &site) : thlo_refine_op(at, &site);
}

thlo_status thlo_refine_ops(thlo_cursor *at, const thlo_region *from)
{
    thlo_refiner *r = at->r;
    r->depth++;
    for (const thlo_op *op = from->first; op != thlo_region_terminator(from); op = op->next) {
        const thlo_mark mark = thlo_arena_mark(&r->scratch);
        THLO_TRY(refine(at, op));
        thlo_arena_rewind(&r->scratch, mark);
    }
    r->depth--;
    return THLO_OK;
}
