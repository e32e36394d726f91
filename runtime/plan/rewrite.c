/* Takes the traced graph, and gives it with the patterns of rewrites/ applied, in one walk. */
#include "plan/rewrite.h"

size_t thlo_read_count(const thlo_rewriter *r, const thlo_array *array)
{
    if (array->id < r->old_array_count)
        return r->read_counts[array->id];
    return array->inherited_reads ? array->inherited_reads : 1;
}

const thlo_node *thlo_made_by_map(thlo_view view, thlo_map_kind kind)
{
    const thlo_node *node = view.array->producer;
    return node && node->kind == THLO_NODE_MAP && node->function.kind == kind &&
                   node->function.to == view.dtype
               ? node
               : NULL;
}

const thlo_node *thlo_made_by_scalar(thlo_view view, thlo_scalar scalar)
{
    const thlo_node *node = thlo_made_by_map(view, THLO_MAP_SCALAR);
    return node && node->function.scalar == scalar ? node : NULL;
}

bool thlo_has_quantized_values(const thlo_op *op)
{
    bool quantized = false;
    for (size_t k = 0; k < op->operand_count; k++)
        quantized |= op->operands[k]->type->element.quant != NULL;
    for (size_t k = 0; k < op->result_count; k++)
        quantized |= op->results[k].type->element.quant != NULL;
    return quantized;
}

void thlo_replace_result(thlo_rewriter *r, const thlo_node *node, size_t k, thlo_view view)
{
    view.array->inherited_reads += r->read_counts[node->results[k]->id];
    r->replacements[node->results[k]->id] =
        thlo_ensure_memory(r->g, thlo_arena_copy(&r->g->arena, &view, sizeof view));
}

static void append_proposal(thlo_graph *g, thlo_kernel_call *call, thlo_proposal proposal)
{
    thlo_proposal **link = &call->proposals;
    while (*link)
        link = &(*link)->next;
    proposal.operands =
        thlo_ensure_memory(g, thlo_arena_copy(&g->arena, proposal.operands,
                                              proposal.operand_count * sizeof(thlo_view)));
    proposal.next = NULL;
    *link = thlo_ensure_memory(g, thlo_arena_copy(&g->arena, &proposal, sizeof proposal));
}

void thlo_propose(thlo_rewriter *r, thlo_node *node, thlo_proposal proposal)
{
    append_proposal(r->g, node->call, proposal);
}

thlo_view thlo_add_kernel(thlo_graph *g, thlo_proposal proposal, thlo_dtype dtype, thlo_dims shape)
{
    const thlo_type **type = THLO_MAKE_KEPT(g, const thlo_type *, 1);
    *type = thlo_ensure_memory(g, (void *)thlo_tensor_type(g->kept, dtype, shape));
    thlo_node *node = thlo_add_node(g, THLO_NODE_OP, proposal.operands, proposal.operand_count, 1);
    node->call = THLO_MAKE(g, thlo_kernel_call, 1);
    *node->call = (thlo_kernel_call){.result_types = {type, 1}, .is_proposed_only = true};
    append_proposal(g, node->call, proposal);
    return thlo_add_result(g, node, 0, dtype, shape);
}

static const thlo_view *replacement_of(const thlo_rewriter *r, const thlo_array *array)
{
    return array->id < r->old_array_count ? r->replacements[array->id] : NULL;
}

/* A map of one whole array and some constants can take any shape, and so the replacement's. */
static bool take_shape(thlo_graph *g, thlo_node *node, size_t k, thlo_view replacement)
{
    bool fits = node->kind == THLO_NODE_MAP && thlo_has_plain_loop(node->function) &&
                thlo_view_is_whole(node->operands[k]);
    for (size_t i = 0; fits && i < node->operand_count; i++)
        fits = i == k || thlo_view_splat(node->operands[i]);
    replacement.dtype = node->operands[k].dtype;
    for (size_t i = 0; fits && i < node->operand_count; i++)
        node->operands[i] =
            i == k ? replacement
                   : thlo_view_reshape(g, node->operands[i], thlo_view_shape(replacement));
    return fits;
}

/* A window and a take read at offsets that the view does not show, so they need the same layout. */
static void follow_replacements(thlo_rewriter *r, thlo_node *node)
{
    for (size_t k = 0; k < node->operand_count; k++) {
        thlo_view *operand = &node->operands[k];
        const thlo_view *replacement = replacement_of(r, operand->array);
        const bool reaches_out =
            (node->kind == THLO_NODE_WINDOW && k == 0) ||
            (node->kind == THLO_NODE_MAP && node->function.kind == THLO_MAP_TAKE && k == 1);
        if (!replacement ||
            (!reaches_out && thlo_view_compose(r->g, *operand, *replacement, operand)) ||
            take_shape(r->g, node, k, *replacement))
            continue;
        const thlo_view dense = thlo_make_dense(r->g, *replacement);
        operand->array = dense.array;
        operand->offset += dense.offset;
    }
    if (node->kind == THLO_NODE_WINDOW) {
        thlo_array *whole = node->operands[0].array;
        node->results[0]->within = whole->within ? whole->within : whole;
    }
}

static bool is_replaced(const thlo_rewriter *r, const thlo_node *node)
{
    bool replaced = false;
    for (size_t k = 0; k < node->result_count; k++)
        replaced |= replacement_of(r, node->results[k]) != NULL;
    return replaced;
}

/* Control flow, and the copies that it and the outputs rest on, must stay as they are. */
static bool is_offered(const thlo_rewrite *rewrite, const thlo_node *node)
{
    if (rewrite->opcode != THLO_OP_UNKNOWN)
        return node->kind == THLO_NODE_OP && node->op->opcode == rewrite->opcode;
    return node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
           node->kind == THLO_NODE_ACCUMULATE || node->kind == THLO_NODE_OP ||
           (node->kind == THLO_NODE_PLACE && (node->operand_count > 1 || !node->overwrites));
}

static void count_read(void *read_counts, thlo_view *view)
{
    ((size_t *)read_counts)[view->array->id]++;
}

void thlo_rewrite_graph(thlo_graph *g, thlo_text *log)
{
    thlo_drop_dead_nodes(g);
    thlo_rewriter r = {g, g->array_count, THLO_MAKE(g, size_t, g->array_count),
                       THLO_MAKE(g, const thlo_view *, g->array_count)};
    const thlo_nodes nodes = thlo_take_nodes(g);
    for (size_t i = 0; i < nodes.count; i++)
        thlo_visit_reads(nodes.at[i], count_read, r.read_counts);
    for (size_t i = 0; i < nodes.count; i++) {
        thlo_node *node = nodes.at[i];
        thlo_go_to_node(g, node);
        follow_replacements(&r, node);
        for (const thlo_rewrite *each = thlo_rewrites; each->name; each++) {
            if (!is_offered(each, node) || !each->apply(&r, node))
                continue;
            if (log)
                thlo_text_format(log, "// %s applies at line %u\n", each->name, node->op->line);
            if (is_replaced(&r, node))
                break;
        }
        thlo_put_back(g, node);
    }
    thlo_drop_dead_nodes(g);
}
