/* Lets branches update an outer array in place, as a loop does what it carries:
 *
 *     if (p) { give update(a, row) } else { give a }
 *         =>    holder = copy(a);  if (p) { give update(holder, row) } else { give holder }
 *
 * Where the branches are the last to read `a`, buffers.c then finds that no copy is needed. */
#include <string.h>

#include "plan/trace/trace.h"

/* The operand whose buffer the node may keep for `result`, or NULL. */
static const thlo_view *updated_operand(const thlo_node *node, const thlo_array *result)
{
    for (size_t k = 0; node->kind == THLO_NODE_JOIN && k < node->result_count; k++)
        if (node->results[k] == result)
            return &node->operands[k];
    const bool may_overwrite =
        node->overwrites || (node->kind == THLO_NODE_OP && node->operand_count);
    return may_overwrite && node->results[0] == result ? node->operands : NULL;
}

/* The array from before the branch that `given` is, or is an update of; or NULL. */
static thlo_array *origin_of(const thlo_node *branch, thlo_array *given)
{
    thlo_array *array = given;
    while (array->producer && array->producer->index > branch->index) {
        const thlo_view *operand = updated_operand(array->producer, array);
        if (!operand || !thlo_view_is_whole(*operand) || operand->array->within ||
            operand->array->count != given->count ||
            operand->array->element_size != given->element_size)
            return NULL;
        array = operand->array;
    }
    return array->producer ? array : NULL;
}

/* Sets, by holder, the outer array that some branch gives for it. No array serves two. */
static bool find_origins(const thlo_graph *g, const thlo_node *branch, thlo_node *const *exits,
                         thlo_array **origins)
{
    const size_t count = branch->result_count;
    bool any = false;
    for (size_t i = 0; i < branch->target_count; i++)
        for (size_t k = 0; k < count; k++) {
            /* The copies that are pinned to the holders come last before the jump. */
            thlo_array *given = g->nodes.at[exits[i]->index - count + k]->results[0];
            if (origins[k] || given->count <= THLO_FEW_ELEMENTS)
                continue;
            thlo_array *origin = origin_of(branch, given);
            for (size_t other = 0; origin && other < count; other++)
                origin = origins[other] == origin ? NULL : origin;
            any |= (origins[k] = origin) != NULL;
        }
    return any;
}

static void read_holders(thlo_node *node, const thlo_node *label, thlo_array *const *origins)
{
    for (size_t k = 0; k < label->result_count; k++) {
        for (size_t i = 0; i < node->operand_count; i++)
            if (node->operands[i].array == origins[k])
                node->operands[i].array = label->results[k];
    }
    if (node->kind == THLO_NODE_WINDOW) {
        thlo_array *whole = node->operands[0].array;
        node->results[0]->within = whole->within ? whole->within : whole;
    }
}

/* The holder, which was a result of the branch, becomes a copy of `origin`. */
static void fill_holder(thlo_graph *g, thlo_array *holder, thlo_array *origin)
{
    const thlo_view whole = thlo_view_of(g, origin, holder->dtype, holder->shape);
    holder->producer = thlo_add_copy(g, whole).array->producer;
    holder->producer->results[0] = holder;
}

void thlo_take_over_outer_arrays(thlo_graph *g, thlo_node *branch, thlo_node *const *exits)
{
    thlo_array **origins = THLO_MAKE(g, thlo_array *, branch->result_count);
    if (!find_origins(g, branch, exits, origins))
        return;
    for (size_t i = 0; i < branch->target_count; i++)
        for (size_t n = branch->targets[i]->index; n < exits[i]->index; n++)
            read_holders(g->nodes.at[n], branch->targets[i], origins);

    /* The copies go in before the branch. */
    const size_t moved_count = g->nodes.count - branch->index;
    thlo_node **moved = THLO_MAKE(g, thlo_node *, moved_count);
    memcpy(moved, g->nodes.at + branch->index, moved_count * sizeof(thlo_node *));
    g->nodes.count = branch->index;
    size_t left = 0;
    for (size_t k = 0; k < branch->result_count; k++) {
        if (origins[k])
            fill_holder(g, branch->results[k], origins[k]);
        else
            branch->results[left++] = branch->results[k];
    }
    branch->result_count = left;
    for (size_t n = 0; n < moved_count; n++) {
        moved[n]->index = g->nodes.count;
        THLO_APPEND(g, g->nodes, moved[n]);
    }
}
