/* Gives each stored array a buffer. A result overwrites an operand that its step is the last to
 * read, if it can; and what ends up as an output or a carried value is made in that place. */
#include "plan/graph.h"

static thlo_buffer *add_buffer(thlo_graph *g, size_t size, size_t step)
{
    thlo_buffer *buffer = THLO_MAKE(g, thlo_buffer, 1);
    *buffer = (thlo_buffer){
        .slot = g->buffers.count, .size = size, .first_step = step, .last_step = step};
    THLO_APPEND(g, g->buffers, buffer);
    return buffer;
}

static thlo_buffer *add_arena_buffer(thlo_graph *g, size_t size, size_t step)
{
    thlo_buffer *buffer = add_buffer(g, size, step);
    buffer->in_arena = true;
    return buffer;
}

/* Whether the node has read each element of operand k by the time it writes that of its result. */
static bool reads_in_step(const thlo_node *node, size_t k)
{
    return (node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
            (node->overwrites && k == 0)) &&
           thlo_view_is_whole(node->operands[k]);
}

static void note_use(thlo_graph *g, const thlo_node *node, size_t k)
{
    thlo_array *array = node->operands[k].array;
    bool tangled = !reads_in_step(node, k);
    size_t step = node->group->step;
    if (array->constant && !array->buffer) {
        array->buffer = add_buffer(g, 0, 0);
        array->buffer->constant = array->constant;
    }
    array = array->within ? array->within : array;
    if (!array->producer)
        return;
    for (const thlo_block *block = node->block; block != array->block; block = block->parent)
        step = block->end->group->step, tangled = true;
    if (step > array->last_step)
        array->last_step = step, array->tangled = false, array->last_node = 0;
    if (step == array->last_step) {
        array->tangled |= tangled;
        array->last_node = node->index > array->last_node ? node->index : array->last_node;
    }
}

static void find_last_uses(thlo_graph *g)
{
    for (size_t step = 0; step < g->steps.count; step++)
        for (const thlo_node *node = g->steps.at[step]->first; node; node = node->next) {
            for (size_t k = 0; k < node->operand_count; k++)
                note_use(g, node, k);
            for (size_t k = 0; k < node->result_count; k++)
                node->results[k]->last_step = step;
        }
}

static bool may_overwrite(const thlo_node *node, const thlo_array *operand)
{
    const thlo_array *result = node->results[0];
    return operand->stored && !operand->within && operand->last_step == node->group->step &&
           !operand->tangled && operand->last_node <= node->index &&
           operand->count == result->count && operand->element_size == result->element_size;
}

typedef int preference_fn(const thlo_array *operand, const thlo_array *result);

/* Of the operands that result k may overwrite, the one that `prefer` rates highest, above 0. */
static thlo_array *find_donor(const thlo_node *node, size_t k, preference_fn *prefer)
{
    if (node->kind == THLO_NODE_JOIN)
        return node->operands[k].array;
    if (k || (node->kind != THLO_NODE_MAP && !node->overwrites))
        return NULL;
    thlo_array *best = NULL;
    int best_rating = 0;
    for (const thlo_node *reader = node->group->first; reader != node->next; reader = reader->next)
        for (size_t i = 0; i < reader->operand_count; i++) {
            thlo_array *operand = reader->operands[i].array;
            if (!may_overwrite(node, operand))
                continue;
            /* A kernel's result is still in the cache when its epilogue runs. */
            const int rating = prefer(operand, node->results[0]) *
                               (operand->producer->group == node->group ? 3 : 2);
            if (rating > best_rating)
                best = operand, best_rating = rating;
        }
    return best;
}

static int as_heir_of_wish(const thlo_array *operand, const thlo_array *result)
{
    return operand->pinned ? 2 * (operand->pinned == result->wish) : !operand->wish;
}

/* A wish passes back along a chain of arrays that can each overwrite the one before. */
static void pass_wishes_back(const thlo_graph *g)
{
    for (size_t step = g->steps.count; step--;)
        for (const thlo_node *node = g->steps.at[step]->first; node; node = node->next)
            for (size_t k = 0; k < node->result_count; k++) {
                thlo_array *result = node->results[k];
                result->wish = result->pinned ? result->pinned : result->wish;
                thlo_array *donor = result->wish ? find_donor(node, k, as_heir_of_wish) : NULL;
                if (donor && !donor->pinned)
                    donor->wish = result->wish;
            }
}

static int as_donor(const thlo_array *operand, const thlo_array *result)
{
    if (operand->buffer->occupant != operand)
        return 0;
    return result->wish && operand->buffer == result->wish->buffer ? 2 : !operand->reserved;
}

static thlo_buffer *choose_buffer(thlo_graph *g, const thlo_node *node, size_t k)
{
    thlo_array *result = node->results[k];
    const size_t step = node->group->step;
    if (node->kind == THLO_NODE_JOIN) {
        result->reserved = node->operands[k].array->reserved;
        return node->operands[k].array->buffer;
    }
    if (result->within)
        return add_buffer(g, 0, step);
    const thlo_array *donor = find_donor(node, k, as_donor);
    thlo_buffer *wished = result->wish ? result->wish->buffer : NULL;
    result->reserved =
        wished && (result->pinned || !wished->occupant || wished->occupant->last_step < step ||
                   (donor && donor->buffer == wished));
    if (result->reserved)
        return wished;
    return donor ? donor->buffer : add_arena_buffer(g, result->count * result->element_size, step);
}

void thlo_assign_buffers(thlo_graph *g)
{
    for (size_t i = 0; i < g->inputs.count; i++)
        g->inputs.at[i]->buffer = add_buffer(g, 0, 0);
    for (size_t i = 0; i < g->outputs.count; i++)
        g->outputs.at[i]->buffer = add_buffer(g, 0, 0);
    find_last_uses(g);
    pass_wishes_back(g);
    for (size_t step = 0; step < g->steps.count; step++)
        for (const thlo_node *node = g->steps.at[step]->first; node; node = node->next) {
            if (node->kind == THLO_NODE_TUNED)
                node->group->scratch = add_arena_buffer(g, node->fast.scratch_size, step);
            for (size_t k = 0; k < node->result_count; k++) {
                thlo_array *result = node->results[k];
                if (!result->stored)
                    continue;
                thlo_buffer *buffer = result->buffer = choose_buffer(g, node, k);
                buffer->occupant = result;
                if (result->last_step > buffer->last_step)
                    buffer->last_step = result->last_step;
            }
        }
}
