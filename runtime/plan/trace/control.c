/* Loops and branches become jumps.
 *
 * A value that control flow carries has one buffer, which a holder array keeps from before the
 * first jump until the join. Within, arrays are pinned to it: a label's result for what it holds
 * there, and a copy for what it is to hold next. buffers.c then makes most copies vanish. */
#include "plan/trace/trace.h"

/* A loop of up to this many turns is traced turn by turn, so that they can fuse. */
enum { MOST_UNROLLING = 8 };

static thlo_view *trace_part(const thlo_trace_site *site, size_t region, const thlo_view *arguments)
{
    return thlo_trace_region(site->tracer, site->frame, site->op->regions[region], arguments);
}

/* The values that a loop or a branch carries, with tuples flattened. */
typedef THLO_VECTOR(thlo_view) leaves;

static void flatten(thlo_graph *g, thlo_view view, leaves *flat)
{
    for (size_t k = 0; !view.array && k < view.rank; k++)
        flatten(g, view.members[k], flat);
    if (view.array && thlo_view_count(view))
        THLO_APPEND(g, *flat, view);
}

/* A value of `type` whose tensors, other than empty ones, are taken from *next on. */
static thlo_view unflatten(thlo_graph *g, const thlo_type *type, const thlo_view **next)
{
    if (type->kind == THLO_TYPE_TUPLE) {
        thlo_view *members = THLO_MAKE(g, thlo_view, type->members.count);
        for (size_t k = 0; k < type->members.count; k++)
            members[k] = unflatten(g, type->members.at[k], next);
        return (thlo_view){.rank = type->members.count, .members = members};
    }
    const thlo_dims shape = type->kind == THLO_TYPE_TOKEN ? (thlo_dims){(const int64_t[]){0}, 1}
                                                          : thlo_type_shape(type);
    size_t count;
    if (type->kind != THLO_TYPE_TOKEN && !thlo_type_is_static(type))
        thlo_leave_to_interpreter(g, "a size is not known before the run");
    if (thlo_shape_count(shape, &count) && !count)
        return thlo_add_empty(g, type->element.dtype, shape);
    return next ? *(*next)++ : thlo_add_array(g, type->element.dtype, shape);
}

/* Adds a node with a result like each of `models`, and returns those. */
static thlo_view *add_control(thlo_graph *g, thlo_node_kind kind, const thlo_view *operands,
                              size_t operand_count, const leaves *models)
{
    const size_t count = models ? models->count : 0;
    thlo_node *node = thlo_add_node(g, kind, operands, operand_count, count);
    thlo_view *results = THLO_MAKE(g, thlo_view, count);
    node->needed = true;
    for (size_t k = 0; k < count; k++)
        results[k] =
            thlo_add_result(g, node, k, models->at[k].dtype, thlo_view_shape(models->at[k]));
    return results;
}

static thlo_node *newest(const thlo_graph *g)
{
    return g->nodes.at[g->nodes.count - 1];
}

static thlo_node *with_targets(thlo_graph *g, size_t count)
{
    thlo_node *node = newest(g);
    node->targets = THLO_MAKE(g, thlo_node *, count);
    node->target_count = count;
    return node;
}

/* Starts a block with a label, and returns what the holders hold there. */
static thlo_view *open_block(thlo_graph *g, const leaves *holders)
{
    thlo_block *block = THLO_MAKE(g, thlo_block, 1);
    block->parent = g->block;
    g->block = block;
    thlo_view *held = add_control(g, THLO_NODE_LABEL, NULL, 0, holders);
    for (size_t k = 0; k < holders->count; k++)
        held[k].array->pinned = holders->at[k].array;
    return held;
}

/* Gives the holders their next values, and ends the block with a jump. One value may be what
 * another holder still holds, so all are copied before any is assigned. */
static thlo_node *close_block(thlo_graph *g, const leaves *holders, leaves next)
{
    if (next.count != holders->count)
        thlo_leave_to_interpreter(g, "a value is passed as another type than its own");
    for (size_t k = 0; k < next.count; k++) {
        const thlo_array *holder = holders->at[k].array;
        if (next.at[k].dtype != holders->at[k].dtype ||
            thlo_view_count(next.at[k]) != holder->count)
            thlo_leave_to_interpreter(g, "a value is passed as another type than its own");
        next.at[k] = thlo_add_copy(g, next.at[k]);
    }
    for (size_t k = 0; k < next.count; k++)
        thlo_add_copy(g, next.at[k]).array->pinned = holders->at[k].array;
    add_control(g, THLO_NODE_JUMP, NULL, 0, NULL);
    g->block = g->block->parent;
    return with_targets(g, 1);
}

/* The constant integer that `value` is, given the operands of the loop `site`. */
static bool find_integer(const thlo_trace_site *site, const thlo_value *value, int64_t *out)
{
    const thlo_op *op = value->op;
    const thlo_dtype dtype = value->type->element.dtype;
    const void *data = NULL;
    if (op && thlo_op_has(op, THLO_TRAIT_CONSTANT))
        data =
            ((const thlo_constant_attrs *)thlo_attrs_of(site->g, op, &site->g->arena))->value->data;
    else if (!op && value->region->owner == site->op)
        data = thlo_view_constant(site->operands[value - value->region->arguments]);
    if (!data || !thlo_dtype_is_integer(dtype))
        return false;
    *out = thlo_load_index(dtype, data, 0);
    return true;
}

/* A guess at how often a loop of the form `for (i = a; i < b; ...)` turns, or 0. */
static size_t guess_turns(const thlo_trace_site *site)
{
    const thlo_op *test = site->op->regions[0]->last->operands[0]->op;
    int64_t first, limit, turns;
    if (!test || test->operand_count != 2 || !find_integer(site, test->operands[0], &first) ||
        !find_integer(site, test->operands[1], &limit) ||
        __builtin_sub_overflow(limit, first, &turns))
        return 0;
    return turns > 0 && turns <= MOST_UNROLLING ? (size_t)turns : 0;
}

/* Traces turns for as long as the condition is known to hold. True if it then is known not to. */
static bool unroll(const thlo_trace_site *site, const thlo_view **carried)
{
    const size_t turns = guess_turns(site), outside = site->tracer->unrolling;
    bool acts = false;
    for (const thlo_op *op = site->op->regions[0]->first; op->next; op = op->next)
        acts |= !thlo_op_has(op, THLO_TRAIT_CONSTANT) && !thlo_is_fusable(op);
    if (!turns || acts || outside * turns > MOST_UNROLLING)
        return false;
    site->tracer->unrolling *= turns;
    const uint8_t *holds = thlo_view_constant(*trace_part(site, 0, *carried));
    for (size_t turn = 0; turn < turns && holds && *holds; turn++) {
        *carried = trace_part(site, 1, *carried);
        holds = thlo_view_constant(*trace_part(site, 0, *carried));
    }
    site->tracer->unrolling = outside;
    return holds && !*holds;
}

static bool is_invariant(const thlo_op *loop, size_t k)
{
    return loop->regions[1]->last->operands[k] == &loop->regions[1]->arguments[k];
}

/* `values`, with those that the loop changes replaced by `flat`. */
static thlo_view *with_carried(const thlo_trace_site *site, const thlo_view *values,
                               const thlo_view *flat)
{
    thlo_view *all = THLO_MAKE(site->g, thlo_view, site->op->result_count);
    for (size_t k = 0; k < site->op->result_count; k++)
        all[k] = is_invariant(site->op, k) ? values[k]
                                           : unflatten(site->g, site->op->operands[k]->type, &flat);
    return all;
}

static leaves carried_of(const thlo_trace_site *site, const thlo_view *values)
{
    leaves flat = {0};
    for (size_t k = 0; k < site->op->result_count; k++)
        if (!is_invariant(site->op, k))
            flatten(site->g, values[k], &flat);
    return flat;
}

static void trace_while(const thlo_trace_site *site)
{
    thlo_graph *g = site->g;
    const thlo_view *initial = site->operands;
    if (unroll(site, &initial)) {
        thlo_pass_on(site, initial);
        return;
    }
    const leaves holders = carried_of(site, initial);
    for (size_t k = 0; k < holders.count; k++)
        holders.at[k] = thlo_add_copy(g, holders.at[k]);
    const thlo_view *held = open_block(g, &holders);
    thlo_block *block = g->block;
    thlo_node *top = block->top = newest(g);
    const thlo_view *arguments = with_carried(site, initial, held);

    /* The test reads all that is held, since those are the results if the loop ends there. */
    thlo_view *tested = THLO_MAKE(g, thlo_view, 1 + holders.count);
    tested[0] = *trace_part(site, 0, arguments);
    for (size_t k = 0; k < holders.count; k++)
        tested[1 + k] = held[k];
    add_control(g, THLO_NODE_BRANCH, tested, 1 + holders.count, NULL);
    thlo_node *test = with_targets(g, 2);
    add_control(g, THLO_NODE_LABEL, NULL, 0, NULL);
    test->targets[0] = newest(g);

    close_block(g, &holders, carried_of(site, trace_part(site, 1, arguments)))->targets[0] = top;
    const thlo_view *results = add_control(g, THLO_NODE_JOIN, holders.at, holders.count, &holders);
    block->end = test->targets[1] = newest(g);
    thlo_pass_on(site, with_carried(site, initial, results));
}

static void trace_branches(const thlo_trace_site *site)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    const thlo_view choice = site->operands[0];
    if (choice.array->constant) {
        thlo_pass_on(site, trace_part(site,
                                      thlo_branch_taken(choice.dtype, thlo_view_constant(choice),
                                                        op->region_count),
                                      NULL));
        return;
    }
    leaves holders = {0};
    for (size_t k = 0; k < op->result_count; k++)
        flatten(g, unflatten(g, op->results[k].type, NULL), &holders);
    holders.at = add_control(g, THLO_NODE_BRANCH, &choice, 1, &holders);
    thlo_node *branch = with_targets(g, op->region_count);
    thlo_node **exits = THLO_MAKE(g, thlo_node *, op->region_count);
    for (size_t i = 0; i < op->region_count; i++) {
        open_block(g, &holders);
        branch->targets[i] = newest(g);
        const thlo_view *given = trace_part(site, i, NULL);
        leaves next = {0};
        for (size_t k = 0; k < op->result_count; k++)
            flatten(g, given[k], &next);
        exits[i] = close_block(g, &holders, next);
    }
    thlo_take_over_outer_arrays(g, branch, exits);
    const thlo_view *results = add_control(g, THLO_NODE_JOIN, holders.at, holders.count, &holders);
    for (size_t i = 0; i < op->region_count; i++)
        exits[i]->block->end = exits[i]->targets[0] = newest(g);
    for (size_t k = 0; k < op->result_count; k++)
        site->results[k] = unflatten(g, op->results[k].type, &results);
}

bool thlo_trace_while(const thlo_trace_site *site)
{
    trace_while(site);
    return true;
}

bool thlo_trace_if(const thlo_trace_site *site)
{
    trace_branches(site);
    return true;
}

bool thlo_trace_case(const thlo_trace_site *site)
{
    return thlo_trace_if(site);
}
