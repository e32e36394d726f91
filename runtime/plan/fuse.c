/* Takes the graph, and gathers its nodes into groups that each make one pass over memory:
 *
 *     %1 = dot(..);  %2 = add(%1, bias);  %3 = tanh(%2)    =>    one group, which stores only %3
 *
 * It goes from the last node to the first. A node can only join the first group that reads it. That
 * moves it later, but past none of its readers, so the groups stay in a valid order. */
#include "plan/fuse.h"

enum { LARGEST_GROUP = 512 }; /* nodes */

/* How a group reads an array. A larger number is the length of the rows that it is spread along. */
enum { READ_OTHERWISE = 0, READ_WHOLE = 1 };

/* What is known of one array. */
typedef struct usage {
    size_t row;         /* the length of the rows that it is derived from by folding, or 0 */
    thlo_group *reader; /* the first */
    size_t read_as;
    bool read_later;
} usage;

static size_t how_read(thlo_view view)
{
    if (thlo_view_is_whole(view))
        return READ_WHOLE;
    thlo_stride spans[THLO_MAX_RANK];
    const size_t count = thlo_view_spans(view, spans);
    const bool spreads =
        !view.offset && !view.array->within && spans[count - 1].from == 0 &&
        (count == 1 ? view.array->count == 1
                    : count == 2 && spans[0].from == 1 && spans[0].size == view.array->count);
    return spreads ? spans[count - 1].size : READ_OTHERWISE;
}

static bool is_tiled(const thlo_node *node)
{
    return node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
           node->kind == THLO_NODE_ACCUMULATE;
}

static void note_read(usage *array, thlo_group *group, size_t how)
{
    if (array->reader == group) {
        array->read_as = array->read_as == how ? how : READ_OTHERWISE;
        return;
    }
    array->read_later |= array->reader != NULL;
    if (!array->reader || group->last->index < array->reader->last->index)
        array->reader = group, array->read_as = how;
}

static void note_reads(usage *usages, const thlo_node *node, thlo_group *group)
{
    for (size_t k = 0; k < node->operand_count; k++) {
        const thlo_view view = node->operands[k];
        size_t how = is_tiled(node) ? how_read(view) : READ_OTHERWISE;
        if (node->kind != THLO_NODE_MAP && how != READ_WHOLE)
            how = READ_OTHERWISE;
        note_read(&usages[view.array->id], group, how);
    }
}

static bool is_live(const usage *usages, const thlo_node *node)
{
    bool live = node->needed;
    for (size_t k = 0; k < node->result_count; k++)
        live |= usages[node->results[k]->id].reader || node->results[k]->pinned;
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
    group->has_iota = !group->kernel;
    return group->has_iota;
}

static bool try_join(thlo_node *node, const usage *use)
{
    thlo_group *group = use->reader;
    const thlo_array *result = node->results[0];
    const size_t how = use->read_as;
    if (how == READ_OTHERWISE || group->last->block != node->block ||
        group->size >= LARGEST_GROUP || group->last->direct)
        return false;
    switch (node->kind) {
    case THLO_NODE_MAP:
        if (how == READ_WHOLE)
            return node->operand_count || take_iota(group);
        return (use->row == how && group->count == result->count * how &&
                take_rows(group, group->count, how));
    case THLO_NODE_FOLD_ROWS:
        return (how == READ_WHOLE || (how == use->row && group->count == result->count * how)) &&
               take_rows(group, result->count * use->row, use->row);
    case THLO_NODE_TUNED:
        if (node->call->looked_up_row && how == READ_WHOLE &&
            thlo_view_is_dense(node->operands[0]) && thlo_view_is_dense(node->operands[1])) {
            node->kind = THLO_NODE_LOOK_UP;
            return true;
        }
        if (how != READ_WHOLE || !node->call->tuned.takes_epilogue || node->overwrites ||
            node->needed || node->result_count != 1 || group->kernel || group->row ||
            group->has_iota || group->last->kind != THLO_NODE_MAP)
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

static void find_rows(usage *usages, const thlo_node *node)
{
    if (node->kind == THLO_NODE_FOLD_ROWS)
        usages[node->results[0]->id].row = node->accumulation.length;
    for (size_t k = 0; k < node->operand_count && node->kind == THLO_NODE_MAP; k++) {
        const size_t row = usages[node->operands[k].array->id].row;
        if (row && thlo_view_is_whole(node->operands[k]))
            usages[node->results[0]->id].row = row;
    }
}

/* Results of a function, or of a turn of a loop, are often made from the same values though neither
 * reads the other. So a map that is only to be handed on may join the maps that come right after
 * it. That would cost a kernel its epilogue, if one makes an operand. */
static bool may_join_next(const thlo_node *node, const usage *use, const thlo_group *next)
{
    const thlo_node *reader = use->reader ? use->reader->last : NULL;
    bool may = next && reader && node->kind == THLO_NODE_MAP && node->operand_count &&
               !node->direct && reader->kind == THLO_NODE_PLACE && reader->operand_count == 1 &&
               reader->overwrites && next->last->index < reader->index &&
               next->last->kind == THLO_NODE_MAP && next->last->block == node->block &&
               next->count == node->results[0]->count && !next->kernel && !next->row && !use->row &&
               next->size < LARGEST_GROUP;
    for (size_t k = 0; may && k < node->operand_count; k++) {
        const thlo_node *producer = node->operands[k].array->producer;
        may = !producer || producer->kind != THLO_NODE_TUNED;
    }
    return may;
}

/* `next` is the group that runs first of those so far, not counting direct maps. */
static void place_node(thlo_graph *g, thlo_grouping *grouping, usage *usages, thlo_node *node,
                       thlo_group **next)
{
    const usage *use = node->result_count ? &usages[node->results[0]->id] : NULL;
    const bool joins = use && use->reader && try_join(node, use);
    thlo_group *group = joins ? use->reader : *next;
    if (!joins && !(use && may_join_next(node, use, *next))) {
        group = start_group(g, node);
        *next = node->direct ? *next : group;
    }
    grouping->by_node[node->index] = group;
    group->size++;
    for (size_t k = 0; k < node->result_count; k++) {
        const size_t id = node->results[k]->id;
        grouping->is_stored[id] = !joins || node == group->kernel || usages[id].read_later;
    }
    note_reads(usages, node, group);
}

/* Is given the nodes in order. */
static void list_node(thlo_graph *g, thlo_grouping *grouping, thlo_node *node)
{
    thlo_group *group = grouping->by_node[node->index];
    if (!group->nodes) {
        group->nodes = THLO_MAKE(g, thlo_node *, group->size);
        group->nodes[0] = group->kernel;
        group->size = group->kernel != NULL;
    }
    if (node != group->kernel)
        group->nodes[group->size++] = node;
    if (node == group->last) {
        group->step = grouping->groups.count;
        THLO_APPEND(g, grouping->groups, group);
    }
}

const thlo_grouping *thlo_fuse(thlo_graph *g)
{
    thlo_grouping *grouping = THLO_MAKE(g, thlo_grouping, 1);
    grouping->by_node = THLO_MAKE(g, thlo_group *, g->nodes.count);
    grouping->is_stored = THLO_MAKE(g, bool, g->array_count);
    usage *usages = THLO_MAKE(g, usage, g->array_count);
    for (size_t i = 0; i < g->nodes.count; i++)
        find_rows(usages, g->nodes.at[i]);
    thlo_group *next = NULL;
    for (size_t i = g->nodes.count; i--;)
        if (is_live(usages, g->nodes.at[i]))
            place_node(g, grouping, usages, g->nodes.at[i], &next);
    for (size_t i = 0; i < g->nodes.count; i++)
        if (grouping->by_node[i])
            list_node(g, grouping, g->nodes.at[i]);
    return grouping;
}
