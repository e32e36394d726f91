/* Drops dead nodes and gathers the rest into groups, in one pass from the last node to the first.
 * A node can only join the first group that reads it. That moves it later, but past none of its
 * readers, so the groups stay in a valid order. */
#include "plan/graph.h"

enum { LARGEST_GROUP = 512 }; /* nodes */

static size_t how_read(thlo_view view)
{
    if (thlo_view_is_whole(view))
        return THLO_READ_WHOLE;
    thlo_stride spans[THLO_MAX_RANK];
    const size_t count = thlo_view_spans(view, spans);
    const bool spreads =
        !view.offset && !view.array->within && spans[count - 1].from == 0 &&
        (count == 1 ? view.array->count == 1
                    : count == 2 && spans[0].from == 1 && spans[0].size == view.array->count);
    return spreads ? spans[count - 1].size : THLO_READ_OTHERWISE;
}

static bool is_tiled(const thlo_node *node)
{
    return node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
           node->kind == THLO_NODE_ACCUMULATE;
}

static void note_read(thlo_array *array, thlo_group *group, size_t how)
{
    if (array->reader == group) {
        array->read_as = array->read_as == how ? how : THLO_READ_OTHERWISE;
        return;
    }
    array->read_later |= array->reader != NULL;
    if (!array->reader || group->last->index < array->reader->last->index)
        array->reader = group, array->read_as = how;
}

static void note_reads(const thlo_node *node)
{
    for (size_t k = 0; k < node->operand_count; k++) {
        const thlo_view view = node->operands[k];
        size_t how = is_tiled(node) ? how_read(view) : THLO_READ_OTHERWISE;
        if (node->kind != THLO_NODE_MAP && how != THLO_READ_WHOLE)
            how = THLO_READ_OTHERWISE;
        note_read(view.array, node->group, how);
    }
}

static bool is_live(const thlo_node *node)
{
    bool live = node->needed;
    for (size_t k = 0; k < node->result_count; k++)
        live |= node->results[k]->reader || node->results[k]->pinned;
    return live;
}

/* Whether the group's tiles are, or can still become, whole rows of `row` out of `count`. */
static bool take_rows(thlo_group *group, size_t count, size_t row)
{
    if (group->row)
        return group->count == count && group->row == row;
    if (group->kernel || group->last->kind == THLO_NODE_ACCUMULATE)
        return false;
    group->count = count, group->row = row;
    return true;
}

/* An iota needs tiles without gaps, which an epilogue does not get. */
static bool take_iota(thlo_group *group)
{
    group->counts = !group->kernel;
    return group->counts;
}

static bool try_join(thlo_node *node, thlo_group *group)
{
    const thlo_array *result = node->results[0];
    const size_t how = result->read_as;
    if (how == THLO_READ_OTHERWISE || group->last->block != node->block ||
        group->size >= LARGEST_GROUP || group->last->direct)
        return false;
    switch (node->kind) {
    case THLO_NODE_MAP:
        if (how == THLO_READ_WHOLE)
            return node->operand_count || take_iota(group);
        return (result->row == how && group->count == result->count * how &&
                take_rows(group, group->count, how));
    case THLO_NODE_FOLD_ROWS:
        return (how == THLO_READ_WHOLE ||
                (how == result->row && group->count == result->count * how)) &&
               take_rows(group, result->count * result->row, result->row);
    case THLO_NODE_TUNED:
        if (node->looks_up && how == THLO_READ_WHOLE) {
            node->kind = THLO_NODE_LOOK_UP;
            return true;
        }
        if (how != THLO_READ_WHOLE || !node->fast.takes_epilogue || node->overwrites ||
            node->needed || node->result_count != 1 || group->kernel || group->row ||
            group->counts || group->last->kind != THLO_NODE_MAP)
            return false;
        group->kernel = node;
        return true;
    default:
        return false;
    }
}

static thlo_group *start_group(thlo_graph *g, thlo_node *node)
{
    thlo_group *group = THLO_MAKE(g, thlo_group, 1);
    group->last = node;
    if (is_tiled(node))
        group->count = node->kind == THLO_NODE_MAP ? node->results[0]->count
                                                   : thlo_view_count(node->operands[0]);
    if (node->kind == THLO_NODE_FOLD_ROWS)
        group->row = node->accumulation.length;
    return group;
}

void thlo_fuse(thlo_graph *g)
{
    for (size_t i = g->nodes.count; i--;) {
        thlo_node *node = g->nodes.at[i];
        if (!is_live(node))
            continue;
        thlo_group *group = node->result_count ? node->results[0]->reader : NULL;
        const bool joins = group && try_join(node, group);
        node->group = group = joins ? group : start_group(g, node);
        if (node != group->kernel)
            node->next = group->first, group->first = node;
        group->size++;
        for (size_t k = 0; k < node->result_count; k++)
            node->results[k]->stored =
                !joins || node == group->kernel || node->results[k]->read_later;
        note_reads(node);
    }
    for (size_t i = 0; i < g->nodes.count; i++) {
        thlo_group *group = g->nodes.at[i]->group;
        if (!group || group->last != g->nodes.at[i])
            continue;
        if (group->kernel)
            group->kernel->next = group->first, group->first = group->kernel;
        group->step = g->steps.count;
        THLO_APPEND(g, g->steps, group);
    }
}
