/* Takes the groups, and gives each stored array a buffer. A result overwrites an operand that its
 * step is the last to read, if it can; and what ends up as an output or a carried value is made in
 * that place:
 *
 *     %1 = dot(..);  %2 = sort(%1);  output = copy(%2)    =>    all three in the output, no copy
 */
#include "plan/buffers.h"

/* What is known of one array. */
typedef struct life {
    size_t last_step, last_node;
    bool read_out_of_order;  /* by its last step, which therefore may not overwrite it */
    thlo_array *destination; /* if it has this array's buffer, a copy is saved */
    bool reserved;           /* only an array with that destination may take its buffer over */
} life;

typedef struct assigner {
    thlo_graph *g;
    const thlo_grouping *grouping;
    thlo_placement *placement;
    life *lives;
} assigner;

static life *life_of(const assigner *a, const thlo_array *array)
{
    return &a->lives[array->id];
}

static thlo_buffer *buffer_of(const assigner *a, const thlo_array *array)
{
    return array ? a->placement->buffer_of[array->id] : NULL;
}

static size_t step_of(const assigner *a, const thlo_node *node)
{
    return thlo_group_of(a->grouping, node)->step;
}

static thlo_buffer *add_buffer(const assigner *a, size_t size, size_t step)
{
    thlo_buffer *buffer = THLO_MAKE(a->g, thlo_buffer, 1);
    *buffer = (thlo_buffer){
        .slot = a->placement->buffers.count, .size = size, .first_step = step, .last_step = step};
    THLO_APPEND(a->g, a->placement->buffers, buffer);
    return buffer;
}

static thlo_buffer *add_arena_buffer(const assigner *a, size_t size, size_t step)
{
    thlo_buffer *buffer = add_buffer(a, size, step);
    buffer->in_arena = true;
    return buffer;
}

/* Whether the node has read each element of operand k by the time it writes that of its result. */
static bool reads_in_order(const thlo_node *node, size_t k)
{
    return (node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
            (node->overwrites && k == 0)) &&
           thlo_view_is_whole(node->operands[k]);
}

static void note_use(const assigner *a, const thlo_node *node, size_t k)
{
    const thlo_array *array = node->operands[k].array;
    bool out_of_order = !reads_in_order(node, k);
    size_t step = step_of(a, node);
    if (array->constant && !buffer_of(a, array)) {
        a->placement->buffer_of[array->id] = add_buffer(a, 0, 0);
        buffer_of(a, array)->constant = array->constant;
    }
    array = array->within ? array->within : array;
    if (!array->producer)
        return;
    for (const thlo_block *block = node->block; block != array->block; block = block->parent)
        step = step_of(a, block->end), out_of_order = true;
    life *l = life_of(a, array);
    if (step > l->last_step)
        *l = (life){.last_step = step};
    if (step == l->last_step) {
        l->read_out_of_order |= out_of_order;
        l->last_node = node->index > l->last_node ? node->index : l->last_node;
    }
}

static void find_last_uses(const assigner *a, const thlo_group *group)
{
    for (size_t i = 0; i < group->size; i++) {
        const thlo_node *node = group->nodes[i];
        for (size_t k = 0; k < node->operand_count; k++)
            note_use(a, node, k);
        for (size_t k = 0; k < node->result_count; k++)
            life_of(a, node->results[k])->last_step = group->step;
    }
}

static bool may_overwrite(const assigner *a, const thlo_node *node, const thlo_array *operand)
{
    const thlo_array *result = node->results[0];
    const life *l = life_of(a, operand);
    return a->grouping->is_stored[operand->id] && !operand->within &&
           l->last_step == step_of(a, node) && !l->read_out_of_order &&
           l->last_node <= node->index && operand->count == result->count &&
           operand->element_size == result->element_size;
}

typedef int preference_fn(const assigner *a, const thlo_array *operand, const thlo_array *result);

/* Of the operands that result k may overwrite, the one that `prefer` rates highest, above 0. */
static thlo_array *find_donor(const assigner *a, const thlo_node *node, size_t k,
                              preference_fn *prefer)
{
    if (node->kind == THLO_NODE_JOIN)
        return node->operands[k].array;
    if (k || (node->kind != THLO_NODE_MAP && !node->overwrites))
        return NULL;
    const thlo_group *group = thlo_group_of(a->grouping, node);
    thlo_array *best = NULL;
    int best_rating = 0;
    for (size_t n = 0; !n || group->nodes[n - 1] != node; n++)
        for (size_t i = 0; i < group->nodes[n]->operand_count; i++) {
            thlo_array *operand = group->nodes[n]->operands[i].array;
            if (!may_overwrite(a, node, operand))
                continue;
            /* A kernel's result is still in the cache when its epilogue runs. */
            const int rating = prefer(a, operand, node->results[0]) *
                               (thlo_group_of(a->grouping, operand->producer) == group ? 3 : 2);
            if (rating > best_rating)
                best = operand, best_rating = rating;
        }
    return best;
}

static int as_bound_for_the_same(const assigner *a, const thlo_array *operand,
                                 const thlo_array *result)
{
    return operand->pinned ? 2 * (operand->pinned == life_of(a, result)->destination)
                           : !life_of(a, operand)->destination;
}

/* A destination passes back along a chain of arrays that can each overwrite the one before. */
static void pass_destinations_back(const assigner *a, const thlo_group *group)
{
    for (size_t i = 0; i < group->size; i++)
        for (size_t k = 0; k < group->nodes[i]->result_count; k++) {
            const thlo_array *result = group->nodes[i]->results[k];
            life *l = life_of(a, result);
            l->destination = result->pinned ? result->pinned : l->destination;
            const thlo_array *donor =
                l->destination ? find_donor(a, group->nodes[i], k, as_bound_for_the_same) : NULL;
            if (donor && !donor->pinned)
                life_of(a, donor)->destination = l->destination;
        }
}

static int as_donor(const assigner *a, const thlo_array *operand, const thlo_array *result)
{
    const thlo_buffer *buffer = buffer_of(a, operand);
    if (buffer->occupant != operand)
        return 0;
    return buffer == buffer_of(a, life_of(a, result)->destination) ? 2
                                                                   : !life_of(a, operand)->reserved;
}

static thlo_buffer *choose_buffer(const assigner *a, const thlo_node *node, size_t k)
{
    const thlo_array *result = node->results[k];
    life *l = life_of(a, result);
    const size_t step = step_of(a, node);
    if (node->kind == THLO_NODE_JOIN) {
        l->reserved = life_of(a, node->operands[k].array)->reserved;
        return buffer_of(a, node->operands[k].array);
    }
    if (result->within)
        return add_buffer(a, 0, step);
    thlo_buffer *donated = buffer_of(a, find_donor(a, node, k, as_donor));
    thlo_buffer *final = buffer_of(a, l->destination);
    l->reserved = final && (result->pinned || !final->occupant ||
                            life_of(a, final->occupant)->last_step < step || donated == final);
    if (l->reserved)
        return final;
    return donated ? donated : add_arena_buffer(a, result->count * result->element_size, step);
}

static void choose_buffers(const assigner *a, const thlo_group *group)
{
    for (size_t i = 0; i < group->size; i++) {
        const thlo_node *node = group->nodes[i];
        if (node->kind == THLO_NODE_TUNED)
            a->placement->scratch_of[group->step] =
                add_arena_buffer(a, node->call->tuned.scratch_size, group->step);
        for (size_t k = 0; k < node->result_count; k++) {
            const thlo_array *result = node->results[k];
            if (!a->grouping->is_stored[result->id])
                continue;
            thlo_buffer *buffer = a->placement->buffer_of[result->id] = choose_buffer(a, node, k);
            buffer->occupant = result;
            if (life_of(a, result)->last_step > buffer->last_step)
                buffer->last_step = life_of(a, result)->last_step;
        }
    }
}

const thlo_placement *thlo_assign_buffers(thlo_graph *g, const thlo_grouping *grouping)
{
    const size_t steps = grouping->groups.count;
    thlo_placement *placement = THLO_MAKE(g, thlo_placement, 1);
    placement->buffer_of = THLO_MAKE(g, thlo_buffer *, g->array_count);
    placement->scratch_of = THLO_MAKE(g, thlo_buffer *, steps);
    const assigner a = {g, grouping, placement, THLO_MAKE(g, life, g->array_count)};
    for (size_t i = 0; i < g->inputs.count; i++)
        placement->buffer_of[g->inputs.at[i]->id] = add_buffer(&a, 0, 0);
    for (size_t i = 0; i < g->outputs.count; i++)
        placement->buffer_of[g->outputs.at[i]->id] = add_buffer(&a, 0, 0);
    for (size_t step = 0; step < steps; step++)
        find_last_uses(&a, grouping->groups.at[step]);
    for (size_t step = steps; step--;)
        pass_destinations_back(&a, grouping->groups.at[step]);
    for (size_t step = 0; step < steps; step++)
        choose_buffers(&a, grouping->groups.at[step]);
    thlo_lay_out_arena(g, placement, steps);
    return placement;
}
