/* Hoists work out of loops. A node whose operands are all made before its loop moves to just before
 * it:
 *
 *     loop { w2 = divide(w, norm); h = dot(h, w2) }  =>  w2 = divide(w, norm); loop { h = dot(h,
 * w2) }
 *
 * Nodes with side effects stay, and so do those of a branch, which may never be taken. A loop that
 * does not turn at all pays for at most one turn. A cheap map stays too if it would write much more
 * than it reads, since the tiles that use it make it faster than they could load it. */
#include "plan/stages.h"

enum { SMALL_BYTES = 1 << 16 };

typedef struct hoister {
    thlo_graph *g;
    thlo_block **loops;    /* by node: the outermost loop that it leaves, or NULL */
    bool *is_wanted_whole; /* by array: a reader is hoisted, or needs it in memory */
} hoister;

/* A lone copy that may overwrite belongs to control flow or to an output. */
static bool may_move(const thlo_node *node)
{
    if (node->kind == THLO_NODE_PLACE)
        return node->operand_count > 1 || !node->overwrites;
    return !node->needed && node->kind != THLO_NODE_LABEL;
}

/* The block that an array is in, once its node has moved. */
static const thlo_block *block_of(const hoister *h, const thlo_array *array)
{
    const thlo_block *left = array->producer ? h->loops[array->producer->index] : NULL;
    return left ? left->parent : array->producer ? array->block : NULL;
}

static thlo_block *outermost_loop(const hoister *h, const thlo_node *node)
{
    thlo_block *left = NULL;
    for (thlo_block *loop = node->block; loop->top; left = loop, loop = loop->parent)
        for (size_t k = 0; k < node->operand_count; k++)
            if (block_of(h, node->operands[k].array) == loop)
                return left;
    return left;
}

static bool is_better_made_again(const thlo_node *node)
{
    if (node->kind != THLO_NODE_MAP || thlo_ops[node->op->opcode].cost == THLO_COST_TRANSCENDENTAL)
        return false;
    size_t read = 0;
    for (size_t k = 0; k < node->operand_count; k++)
        read += node->operands[k].array->count * node->operands[k].array->element_size;
    const size_t written = node->results[0]->count * node->results[0]->element_size;
    return written > SMALL_BYTES && written >= 2 * read;
}

/* Is given the nodes from last to first. */
static void reconsider(const hoister *h, const thlo_node *node)
{
    if (h->loops[node->index] && is_better_made_again(node) &&
        !h->is_wanted_whole[node->results[0]->id])
        h->loops[node->index] = NULL;
    const bool is_tiled = node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
                          node->kind == THLO_NODE_ACCUMULATE;
    for (size_t k = 0; k < node->operand_count; k++)
        h->is_wanted_whole[node->operands[k].array->id] |=
            h->loops[node->index] || !is_tiled || !thlo_view_is_whole(node->operands[k]);
}

static void move_before(thlo_graph *g, thlo_node *node, const thlo_block *loop)
{
    node->block = loop->parent;
    for (size_t k = 0; k < node->result_count; k++)
        node->results[k]->block = loop->parent;
    thlo_go_to_node(g, node);
    thlo_put_back(g, node);
}

void thlo_hoist(thlo_graph *g)
{
    const hoister h = {g, THLO_MAKE(g, thlo_block *, g->nodes.count),
                       THLO_MAKE(g, bool, g->array_count)};
    bool any = false;
    for (size_t i = 0; i < g->nodes.count; i++)
        if (may_move(g->nodes.at[i]))
            any |= (h.loops[i] = outermost_loop(&h, g->nodes.at[i])) != NULL;
    if (!any)
        return;
    const thlo_nodes nodes = thlo_take_nodes(g);
    for (size_t i = nodes.count; i--;)
        reconsider(&h, nodes.at[i]);
    for (size_t i = 0; i < nodes.count; i++) {
        thlo_node *node = nodes.at[i];
        const thlo_block *loop = node->block;
        if (h.loops[i])
            continue;
        for (size_t k = i; loop->top == node && nodes.at[k] != loop->end; k++)
            if (h.loops[k] == loop)
                move_before(g, nodes.at[k], loop);
        thlo_go_to_node(g, node);
        thlo_put_back(g, node);
    }
}
