/* Checks what each stage promises to those after it. It runs in the tests, in the fuzzers and for
 * `tablehlo plan`, so that a faulty pass is caught where it goes wrong and not by a wrong result.
 */
#include "plan/stages.h"

typedef struct checker {
    const thlo_draft *draft;
    const char *stage;
    const thlo_node *node;
} checker;

static _Noreturn void fail(const checker *c, const char *fault)
{
    thlo_graph *g = c->draft->g;
    g->reason = NULL;
    thlo_give_up(g, thlo_op_fail(g->diag, c->node->op, THLO_UNSUPPORTED, NULL,
                                 THLO_PLANNER_FAULT ": after the stage `%s`, node %zu %s", c->stage,
                                 c->node->index, fault));
}

static void expect(const checker *c, bool holds, const char *fault)
{
    if (!holds)
        fail(c, fault);
}

static bool stays_within(const thlo_array *array, thlo_view view, int64_t lowest, int64_t highest)
{
    for (size_t i = 0; i < view.rank; i++)
        *(view.strides[i] < 0 ? &lowest : &highest) += (view.dims[i] - 1) * view.strides[i];
    return !thlo_view_count(view) || (lowest >= 0 && highest < (int64_t)array->count);
}

static void check_read(void *user, thlo_view *view)
{
    const checker *c = user;
    const thlo_nodes nodes = c->draft->g->nodes;
    const thlo_array *array = view->array;
    if (!array)
        fail(c, "reads no array");
    const thlo_node *producer = array->producer;
    expect(c, thlo_dtypes[view->dtype].size == array->element_size,
           "reads elements of another size than the array's");
    expect(c, array->within || stays_within(array, *view, view->offset, view->offset),
           "reads outside an array");
    expect(c,
           !producer || (producer->index < c->node->index && nodes.at[producer->index] == producer),
           "reads an array that no earlier node makes");
    expect(c, !producer || thlo_block_is_in_scope(array->block, c->node->block),
           "reads an array of a loop or a branch that has ended");
}

static void check_map(const checker *c)
{
    const thlo_node *node = c->node;
    const thlo_map_function function = node->function;
    expect(c, node->results[0]->dtype == function.to, "gives another dtype than its function");
    for (size_t k = 0; k < node->operand_count; k++) {
        const thlo_view operand = node->operands[k];
        expect(c, thlo_view_count(operand) == node->results[0]->count,
               "maps operands of another size than its result");
        expect(c, function.kind != THLO_MAP_CONVERT || operand.dtype == function.from,
               "converts from another dtype than its operand's");
    }
    expect(c, function.kind != THLO_MAP_SCALAR || thlo_plain_operation(function).plain,
           "applies a function that its dtype lacks");
}

static void check_place(const checker *c)
{
    const thlo_node *node = c->node;
    const size_t count = node->operand_count - node->start_count;
    for (size_t k = 0; k < count; k++) {
        thlo_view placed = node->operands[k];
        const int64_t first = node->pieces[k].offset;
        int64_t last = first;
        for (size_t i = 0; i < node->start_count && k + 1 == count; i++)
            last += node->starts[i].most * node->starts[i].stride;
        placed.strides = node->pieces[k].strides;
        expect(c, stays_within(node->results[0], placed, first, last), "writes outside its result");
    }
}

static void check_node(checker *c, size_t index)
{
    const thlo_node *node = c->node = c->draft->g->nodes.at[index];
    expect(c, node->index == index, "is not where its index says");
    thlo_visit_reads(node, check_read, c);
    for (size_t k = 0; k < node->result_count; k++)
        expect(c, node->results[k] && node->results[k]->producer == node, "lacks a result");
    if (node->kind == THLO_NODE_MAP)
        check_map(c);
    if (node->kind == THLO_NODE_PLACE)
        check_place(c);
    for (size_t k = 0; k < node->operand_count && node->kind == THLO_NODE_PLAIN; k++)
        expect(c, thlo_view_is_dense(node->operands[k]), "gives a plain kernel strides");
}

static void check_grouping(const checker *c, const thlo_group *group)
{
    const thlo_grouping *grouping = c->draft->grouping;
    for (size_t k = 0; k < c->node->operand_count; k++) {
        const thlo_array *array = c->node->operands[k].array;
        if (!array->producer)
            continue;
        const thlo_group *maker = thlo_group_of(grouping, array->producer);
        expect(c, maker && maker->step <= group->step, "runs before its operand is made");
        expect(c, maker == group || grouping->is_stored[array->id], "reads what is not stored");
    }
}

static bool overlap(const thlo_buffer *a, const thlo_buffer *b)
{
    return a->offset < b->offset + b->size && b->offset < a->offset + a->size;
}

/* Follows what each buffer holds, by its slot, from step to step. */
static void check_contents(const checker *c, const thlo_array **holds)
{
    const thlo_node *node = c->node;
    thlo_buffer *const *buffer_of = c->draft->placement->buffer_of;
    const thlo_group *group = thlo_group_of(c->draft->grouping, node);
    for (size_t k = 0; k < node->operand_count && node->kind != THLO_NODE_JOIN; k++) {
        const thlo_array *array = node->operands[k].array;
        array = array->within ? array->within : array;
        if (!array->producer || thlo_group_of(c->draft->grouping, array->producer) == group)
            continue;
        const thlo_buffer *buffer = buffer_of[array->id];
        expect(c, holds[buffer->slot] == array, "reads an array that has been overwritten");
        expect(c, group->step <= buffer->last_step, "reads a buffer that has been given up");
    }
    for (size_t k = 0; k < node->result_count; k++)
        if (buffer_of[node->results[k]->id])
            holds[buffer_of[node->results[k]->id]->slot] = node->results[k];
}

/* Buffers come in the order of their first steps. */
static void check_arena(checker *c)
{
    const thlo_placement *placement = c->draft->placement;
    const thlo_buffer **live =
        THLO_MAKE(c->draft->g, const thlo_buffer *, placement->buffers.count);
    size_t count = 0;
    for (size_t slot = 0; slot < placement->buffers.count; slot++) {
        const thlo_buffer *buffer = placement->buffers.at[slot];
        if (!buffer->in_arena || !buffer->size)
            continue;
        c->node = c->draft->grouping->groups.at[buffer->first_step]->last;
        expect(c, buffer->offset + buffer->size <= placement->arena_size, "leaves the arena");
        for (size_t i = count; i--;) {
            if (live[i]->last_step < buffer->first_step)
                live[i] = live[--count];
            else
                expect(c, !overlap(live[i], buffer), "is given memory that is in use");
        }
        live[count++] = buffer;
    }
}

void thlo_check_draft(const thlo_draft *draft, const char *stage)
{
    checker c = {draft, stage, NULL};
    const thlo_grouping *grouping = draft->grouping;
    for (size_t i = 0; i < draft->g->nodes.count && !grouping; i++)
        check_node(&c, i);
    const thlo_array **holds = THLO_MAKE(draft->g, const thlo_array *,
                                         draft->placement ? draft->placement->buffers.count : 0);
    for (size_t step = 0; grouping && step < grouping->groups.count; step++) {
        const thlo_group *group = grouping->groups.at[step];
        for (size_t i = 0; i < group->size; i++) {
            c.node = group->nodes[i];
            check_grouping(&c, group);
            if (draft->placement)
                check_contents(&c, holds);
        }
    }
    if (draft->placement)
        check_arena(&c);
}
