/* A map that reads a transpose can work in the order of memory instead, and hand the transpose on.
 * That keeps it in one fusion with what made its operand. It is done after a rewrite has chosen a
 * layout, and where vmap has put a transpose in the middle of a softmax:
 *
 *     exp(transpose(s) - transpose(max(s)))   =>   transpose(exp(s - max(s)))
 *
 * The program's other transposes are left where it put them. */
#include "plan/rewrites/contraction.h"

enum { FOLD_DISTANCE = 4 }; /* maps between a fold and what is spread along the rows */

bool thlo_replace_by_transpose(thlo_rewriter *r, const thlo_node *node, thlo_view made,
                               const thlo_axes *order)
{
    thlo_axes back = {.count = order->count};
    for (size_t i = 0; i < order->count; i++)
        back.at[order->at[i]] = (int64_t)i;
    thlo_replace_result(r, node, 0, thlo_view_permute(r->g, made, thlo_dims_of(&back)));
    return true;
}

/* Whether the view is a transpose of all of its array; and in what order its dimensions lie. */
static bool is_transpose(thlo_graph *g, thlo_view view, thlo_axes *order)
{
    if (thlo_view_is_dense(view) || thlo_view_count(view) != view.array->count)
        return false;
    order->count = view.rank;
    for (size_t i = 0; i < view.rank; i++) {
        size_t place = i;
        for (; place && view.dims[order->at[place - 1]] > 1 &&
               (view.dims[i] == 1 || view.strides[order->at[place - 1]] < view.strides[i]);
             place--)
            order->at[place] = order->at[place - 1];
        order->at[place] = (int64_t)i;
    }
    return thlo_view_is_whole(thlo_view_permute(g, view, thlo_dims_of(order)));
}

bool thlo_is_reordered(const thlo_rewriter *r, thlo_view view, thlo_axes *order)
{
    return view.array->id >= r->old_array_count && is_transpose(r->g, view, order);
}

static bool is_fold_of(const thlo_array *array, const thlo_array *rows)
{
    const thlo_node *node = array->producer;
    for (int distance = 0;
         node && node->kind == THLO_NODE_MAP && node->operand_count && distance < FOLD_DISTANCE;
         distance++) {
        const thlo_node *first = node->operands[0].array->producer;
        node = first ? first : node->operands[node->operand_count - 1].array->producer;
    }
    return node && node->kind == THLO_NODE_FOLD_ROWS && node->operands[0].array == rows &&
           thlo_view_is_whole(node->operands[0]);
}

static bool sets_the_order(const thlo_rewriter *r, const thlo_node *map, size_t k, thlo_axes *order)
{
    const thlo_view view = map->operands[k];
    return thlo_is_reordered(r, view, order) ||
           (map->operand_count == 2 && is_fold_of(map->operands[!k].array, view.array) &&
            is_transpose(r->g, view, order));
}

static bool reorder_map(thlo_rewriter *r, const thlo_node *node)
{
    thlo_axes order;
    size_t leader = 0;
    while (leader < node->operand_count && !sets_the_order(r, node, leader, &order))
        leader++;
    if (leader == node->operand_count)
        return false;
    thlo_view operands[THLO_MOST_SCALAR_OPERANDS];
    const thlo_dims shape = thlo_view_shape(node->operands[leader]);
    for (size_t k = 0; k < node->operand_count; k++)
        operands[k] = thlo_view_permute(r->g, thlo_view_reshape(r->g, node->operands[k], shape),
                                        thlo_dims_of(&order));
    return thlo_replace_by_transpose(
        r, node, thlo_add_map(r->g, node->function, operands, node->operand_count), &order);
}

/* Rows that are whole in memory are folded where they lie. Any others are copied first, since the
 * fold would take a cache line for each element. */
static bool reorder_fold(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_view view = node->operands[0];
    thlo_axes order;
    if (!thlo_is_reordered(r, view, &order))
        return false;
    const size_t last = view.rank - 1;
    if (node->kind != THLO_NODE_FOLD_ROWS || order.at[last] != (int64_t)last ||
        (size_t)view.dims[last] != node->accumulation.length) {
        node->operands[0] = thlo_make_dense(g, view);
        return true;
    }
    const thlo_view rows = thlo_view_permute(g, view, thlo_dims_of(&order));
    thlo_node *fold = thlo_add_node(g, THLO_NODE_FOLD_ROWS, &rows, 1, 1);
    fold->folds_by = node->folds_by;
    fold->accumulation = node->accumulation;
    order.count = last;
    return thlo_replace_by_transpose(
        r, node, thlo_add_result(g, fold, 0, node->results[0]->dtype, (thlo_dims){rows.dims, last}),
        &order);
}

bool thlo_rewrite_any_memory_order(thlo_rewriter *r, thlo_node *node)
{
    if (node->kind == THLO_NODE_FOLD_ROWS || node->kind == THLO_NODE_ACCUMULATE)
        return reorder_fold(r, node);
    return node->kind == THLO_NODE_MAP && thlo_has_plain_loop(node->function) &&
           reorder_map(r, node);
}
