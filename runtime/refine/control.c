/* Refining branches and loops, whose results have a shape that covers every way through them. */
#include "kernels/elements.h"
#include "refine/refiner.h"

/* The most that a size can be, or THLO_DYNAMIC. */
static int64_t most_of(const thlo_type *type, size_t axis)
{
    return type->dims[axis] != THLO_DYNAMIC || !type->bounds ? type->dims[axis]
                                                             : type->bounds[axis];
}

static bool covers_axis(const thlo_type *wide, const thlo_type *type, size_t axis)
{
    const int64_t most = most_of(wide, axis);
    if (wide->dims[axis] != THLO_DYNAMIC)
        return wide->dims[axis] == type->dims[axis];
    return most == THLO_DYNAMIC ||
           (most_of(type, axis) != THLO_DYNAMIC && most_of(type, axis) <= most);
}

/* A bound that grew with each turn of a loop would never settle, so only branches raise one. */
typedef enum widening { RAISE_BOUNDS, DROP_BOUNDS, FORGET_SIZES } widening;

static int64_t raised_bound(const thlo_type *lhs, const thlo_type *rhs, size_t axis)
{
    const int64_t left = most_of(lhs, axis), right = most_of(rhs, axis);
    const bool both_static = lhs->dims[axis] != THLO_DYNAMIC && rhs->dims[axis] != THLO_DYNAMIC;
    if (both_static || left == THLO_DYNAMIC || right == THLO_DYNAMIC)
        return THLO_DYNAMIC;
    return left > right ? left : right;
}

/* A type that covers both: `type` itself if that does. NULL when memory has run out. */
static const thlo_type *widened(thlo_arena *arena, const thlo_type *type, const thlo_type *other,
                                widening how)
{
    thlo_type *made = thlo_arena_copy(arena, type, sizeof *type);
    int64_t *dims = THLO_NEW(arena, int64_t, 2 * type->rank);
    const thlo_type **members = THLO_NEW(arena, const thlo_type *, type->members.count);
    if (!made || !dims || !members)
        return NULL;
    int64_t *bounds = dims + type->rank;
    made->dims = dims;
    made->bounds = NULL;
    made->members.at = members;
    for (size_t axis = 0; axis < type->rank; axis++) {
        const bool stays = how != FORGET_SIZES && covers_axis(type, other, axis);
        dims[axis] = stays ? type->dims[axis] : THLO_DYNAMIC;
        if (stays)
            bounds[axis] = type->bounds ? type->bounds[axis] : THLO_DYNAMIC;
        else
            bounds[axis] = how == RAISE_BOUNDS ? raised_bound(type, other, axis) : THLO_DYNAMIC;
        made->bounds = bounds[axis] == THLO_DYNAMIC ? made->bounds : bounds;
    }
    for (size_t i = 0; i < type->members.count; i++)
        if (!(members[i] = widened(arena, type->members.at[i], other->members.at[i], how)))
            return NULL;
    return thlo_type_equal(made, type) ? type : made;
}

/* Widens `types` to cover what the region returns, and says whether that changed one. */
static thlo_status cover_returned(const thlo_cursor *at, const thlo_region *from, widening how,
                                  const thlo_type **types, bool *changed)
{
    for (size_t i = 0; i < from->last->operand_count; i++) {
        const thlo_type *returned = thlo_fact_of(at, from->last->operands[i])->copy->type;
        const thlo_type *wider =
            types[i] ? widened(&at->r->scratch, types[i], returned, how) : returned;
        if (!wider)
            return thlo_out_of_memory(at->r->diag);
        *changed |= wider != types[i];
        types[i] = wider;
    }
    return THLO_OK;
}

static thlo_status replace(thlo_cursor *at, thlo_refine_site *site, const thlo_cursor *inner,
                           const thlo_type *const *types)
{
    const thlo_op *op = site->op;
    thlo_region **regions = THLO_NEW(&at->r->scratch, thlo_region *, op->region_count);
    if (!regions)
        return thlo_out_of_memory(at->r->diag);
    for (size_t i = 0; i < op->region_count; i++)
        regions[i] = inner[i].region;
    for (size_t i = 0; i < op->result_count; i++)
        THLO_TRY(thlo_sharpen(at->r, op, types[i], &site->result_types[i]));
    thlo_op_parts parts = thlo_site_parts(site);
    parts.regions = regions;
    parts.region_count = op->region_count;
    return thlo_replace(at, op, &parts);
}

/* The branch that runs, if that is known and what it returns can stand for the results. */
static const thlo_region *known_branch(const thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    if (!site->contents[0])
        return NULL;
    const thlo_region *branch = thlo_chosen_branch(op, thlo_index_at(site->contents[0], 0));
    for (size_t i = 0; i < op->result_count; i++)
        if (!thlo_element_equal(branch->last->operands[i]->type->element,
                                op->results[i].type->element))
            return NULL;
    return branch;
}

thlo_status thlo_inline_region(thlo_cursor *at, const thlo_op *op, const thlo_region *branch)
{
    THLO_TRY(thlo_refine_ops(at, branch));
    for (size_t i = 0; i < op->result_count; i++) {
        thlo_fact fact = *thlo_fact_of(at, branch->last->operands[i]);
        const thlo_type *type = op->results[i].type;
        THLO_TRY(thlo_sharpen(at->r, op, fact.copy->type, &type));
        THLO_TRY(thlo_cast(at, op, type, &fact.copy));
        *thlo_fact_of(at, &op->results[i]) = fact;
    }
    return THLO_OK;
}

thlo_status thlo_refine_case(thlo_cursor *at, thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    /* Outside functions, linking counts on the ops staying in their regions. */
    const thlo_region *known = at->instance == &at->r->roots ? NULL : known_branch(site);
    if (known)
        return thlo_inline_region(at, op, known);
    thlo_cursor *inner = THLO_NEW(&at->r->scratch, thlo_cursor, op->region_count);
    const thlo_type **types = THLO_NEW(&at->r->scratch, const thlo_type *, op->result_count);
    if (!inner || !types)
        return thlo_out_of_memory(at->r->diag);
    bool changed = false;
    for (size_t i = 0; i < op->region_count; i++) {
        THLO_TRY(thlo_open_region(at, op->regions[i], false, NULL, &inner[i]));
        THLO_TRY(thlo_refine_ops(&inner[i], op->regions[i]));
        THLO_TRY(cover_returned(at, op->regions[i], RAISE_BOUNDS, types, &changed));
    }
    for (size_t i = 0; i < op->region_count; i++)
        THLO_TRY(thlo_close_region(&inner[i], op->regions[i], types));
    return replace(at, site, inner, types);
}

/* The contents of a carried value that the body hands on untouched, as JAX does with sizes. */
static thlo_tensor *unchanged_contents(const thlo_refine_site *loop, size_t index)
{
    const thlo_region *body = loop->op->regions[1];
    return body->last->operands[index] == &body->arguments[index] ? loop->contents[index] : NULL;
}

/* Contents always come with a static type. */
static void learn_contents(const thlo_cursor *at, const thlo_refine_site *loop,
                           const thlo_value *originals)
{
    for (size_t i = 0; i < loop->op->operand_count; i++) {
        thlo_fact *fact = thlo_fact_of(at, &originals[i]);
        fact->contents = thlo_type_is_static(fact->copy->type) ? unchanged_contents(loop, i) : NULL;
    }
}

static thlo_status refine_loop_region(thlo_cursor *at, const thlo_refine_site *loop,
                                      const thlo_region *from, const thlo_type *const *carried,
                                      thlo_cursor *inner)
{
    THLO_TRY(thlo_open_region(at, from, false, carried, inner));
    learn_contents(inner, loop, from->arguments);
    return thlo_refine_ops(inner, from);
}

/* Supposes that the carried values keep the shapes that they start with, and gives up on each size
 * that the body then changes. */
thlo_status thlo_refine_while(thlo_cursor *at, thlo_refine_site *site)
{
    thlo_refiner *r = at->r;
    const thlo_op *op = site->op;
    const thlo_region *cond = op->regions[0], *body = op->regions[1];
    const thlo_type **carried =
        thlo_arena_copy(&r->scratch, site->operand_types, op->operand_count * sizeof(void *));
    if (!carried)
        return thlo_out_of_memory(r->diag);
    const size_t callee_count = at->instance->callees.count;
    thlo_cursor inner[2];
    for (bool changed = true; changed;) {
        for (size_t i = 0; i < op->operand_count && r->visits > r->allowance; i++)
            if (!(carried[i] = widened(&r->scratch, carried[i], carried[i], FORGET_SIZES)))
                return thlo_out_of_memory(r->diag);
        changed = false;
        at->instance->callees.count = callee_count;
        THLO_TRY(refine_loop_region(at, site, body, carried, &inner[1]));
        THLO_TRY(cover_returned(at, body, DROP_BOUNDS, carried, &changed));
    }
    THLO_TRY(thlo_close_region(&inner[1], body, carried));
    THLO_TRY(refine_loop_region(at, site, cond, carried, &inner[0]));
    THLO_TRY(thlo_close_region(&inner[0], cond, NULL));
    THLO_TRY(thlo_loosen(at, site, carried));
    THLO_TRY(replace(at, site, inner, carried));
    learn_contents(at, site, op->results);
    return THLO_OK;
}

thlo_status thlo_refine_if(thlo_cursor *at, thlo_refine_site *site)
{
    return thlo_refine_case(at, site);
}
