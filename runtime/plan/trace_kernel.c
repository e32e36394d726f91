/* Ops that are left to a kernel: a tuned one if it accepts, or else the plain one. */
#include "plan/trace.h"

enum { SHORTEST_LOOKED_UP_ROW = 16 };

typedef THLO_VECTOR(const thlo_value *) values;

static bool is_inside(const thlo_region *region, const thlo_op *op)
{
    while (region->owner && region->owner != op)
        region = region->owner->parent;
    return region->owner == op;
}

/* Finds the outer values that the regions of `root` use, and whether running them could do more
 * than compute. */
static bool inspect(thlo_graph *g, const thlo_op *root, const thlo_op *op, values *captured)
{
    bool acts = thlo_kernels[op->opcode].makes_results ||
                thlo_ops[op->opcode].cost == THLO_COST_COMMUNICATION ||
                thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS | THLO_TRAIT_CHECKED_AT_RUN);
    for (size_t k = 0; k < op->operand_count && op != root; k++)
        if (op->operands[k]->captured && !is_inside(op->operands[k]->region, root))
            THLO_APPEND(g, *captured, op->operands[k]);
    for (size_t i = 0; i < op->region_count; i++)
        for (const thlo_op *inner = op->regions[i]->first; inner; inner = inner->next, g->work++)
            acts |= inspect(g, root, inner, captured);
    return acts;
}

static void add_results(const thlo_site *site, thlo_node *node)
{
    for (size_t k = 0; k < site->op->result_count; k++) {
        const thlo_type *type = site->op->results[k].type;
        const bool is_token = type->kind == THLO_TYPE_TOKEN;
        const thlo_dims shape =
            is_token ? (thlo_dims){(const int64_t[]){0}, 1} : thlo_type_shape(type);
        if (type->kind == THLO_TYPE_TUPLE)
            thlo_give_up(site->g, THLO_UNSUPPORTED);
        site->results[k] = thlo_add_result(site->g, node, k, type->element.dtype, shape);
    }
}

static thlo_fast offer(const thlo_site *site, const void *attrs, const thlo_view *operands)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    thlo_layout *layouts = THLO_KEEP(g, thlo_layout, op->operand_count);
    const thlo_type **results = THLO_KEEP(g, const thlo_type *, op->result_count);
    for (size_t k = 0; k < op->operand_count; k++) {
        const thlo_view view = operands[k];
        const int64_t *dense = thlo_dense_strides(g, thlo_view_shape(view));
        int64_t *strides = THLO_KEEP(g, int64_t, view.rank);
        for (size_t i = 0; i < view.rank; i++)
            strides[i] = view.dims[i] == 1 || !view.array->count ? dense[i] : view.strides[i];
        const thlo_type *type = op->operands[k]->type;
        if (view.dtype != type->element.dtype)
            type = thlo_need_memory(
                g, (void *)thlo_tensor_type(g->kept, view.dtype, thlo_type_shape(type)));
        layouts[k] = (thlo_layout){type, strides, thlo_view_constant(view)};
    }
    for (size_t k = 0; k < op->result_count; k++)
        results[k] = op->results[k].type;
    const thlo_request request = {op,      attrs,  layouts,    {results, op->result_count},
                                  g->kept, g->isa, g->workers, g->diag};
    thlo_fast fast = {0};
    thlo_need(g, thlo_fast_kernels[op->opcode](&request, &fast));
    return fast;
}

/* A contraction widens its operands as it packs them, so it can read what was widened for it. */
static thlo_view before_widening(const thlo_op *op, thlo_view view)
{
    const thlo_node *node = view.array->producer;
    if ((op->opcode != THLO_OP_DOT_GENERAL && op->opcode != THLO_OP_CONVOLUTION) ||
        op->results[0].type->element.dtype != THLO_F32 || view.dtype != THLO_F32 || !node ||
        node->kind != THLO_NODE_MAP || node->operand_count != 1 || node->operation.to != THLO_F32 ||
        !thlo_view_is_whole(node->operands[0]))
        return view;
    const thlo_dtype narrow = node->operands[0].dtype;
    if (narrow == THLO_BF16 || narrow == THLO_F16 || narrow == THLO_I8)
        view.array = node->operands[0].array, view.dtype = narrow;
    return view;
}

/* The length of the rows of `table[indices]`; 0 for any other op, or if the rows are short. */
static size_t looked_up_row(const thlo_site *site, const thlo_view *operands)
{
    if (site->op->opcode != THLO_OP_GATHER)
        return 0;
    const thlo_gather_attrs *attrs = site->attrs;
    const thlo_view table = operands[0];
    const thlo_type *result = site->op->results[0].type;
    bool whole_rows = attrs->start_index_map.count == 1 && attrs->start_index_map.at[0] == 0 &&
                      attrs->collapsed_slice_dims.count == 1 &&
                      attrs->collapsed_slice_dims.at[0] == 0 &&
                      !attrs->operand_batching_dims.count && attrs->slice_sizes.at[0] == 1 &&
                      !result->element.quant && result->element.dtype == table.dtype &&
                      thlo_view_is_dense(table) && thlo_view_is_dense(operands[1]);
    size_t length = 1;
    for (size_t i = 1; i < table.rank && whole_rows; length *= (size_t)table.dims[i++])
        whole_rows = attrs->slice_sizes.at[i] == table.dims[i] &&
                     attrs->offset_dims.at[i - 1] == (int64_t)(result->rank - table.rank + i);
    return whole_rows && length >= SHORTEST_LOOKED_UP_ROW ? length : 0;
}

bool thlo_trace_tuned(const thlo_site *site)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    if (!thlo_fast_kernels[op->opcode] || thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN))
        return false;
    for (size_t k = 0; k < op->operand_count; k++)
        if (op->operands[k]->type->kind != THLO_TYPE_TENSOR)
            return false;
    const void *attrs = thlo_attrs_of(g, op, g->kept);
    thlo_view *operands = THLO_MAKE(g, thlo_view, op->operand_count);
    bool unusual = false;
    for (size_t k = 0; k < op->operand_count; k++) {
        operands[k] = before_widening(op, site->operands[k]);
        unusual |= !thlo_view_is_dense(operands[k]) || operands[k].dtype != site->operands[k].dtype;
    }
    thlo_fast fast = offer(site, attrs, operands);
    if (!fast.run && unusual) {
        for (size_t k = 0; k < op->operand_count; k++)
            operands[k] = thlo_make_dense(g, site->operands[k]);
        fast = offer(site, attrs, operands);
    }
    if (!fast.run)
        return false;
    thlo_node *node =
        thlo_add_node(g, THLO_NODE_TUNED, operands, op->operand_count, op->result_count);
    node->fast = fast;
    node->looks_up = looked_up_row(site, operands);
    node->overwrites = fast.in_place;
    node->needed = thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS);
    add_results(site, node);
    return true;
}

void thlo_trace_plain(const thlo_site *site)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    values captured = {0};
    const bool acts = inspect(g, op, op, &captured);
    const size_t count = op->operand_count + captured.count;
    thlo_view *operands = THLO_MAKE(g, thlo_view, count);
    for (size_t k = 0; k < count; k++) {
        const thlo_view view = k < op->operand_count
                                   ? site->operands[k]
                                   : site->frame[captured.at[k - op->operand_count]->id];
        if (!view.array)
            thlo_give_up(g, THLO_UNSUPPORTED);
        operands[k] = thlo_make_dense(g, view);
    }
    thlo_node *node = thlo_add_node(g, THLO_NODE_PLAIN, operands, count, op->result_count);
    node->attrs = thlo_attrs_of(g, op, g->kept);
    node->captured = captured.at;
    node->needed = acts || !op->result_count;
    add_results(site, node);
}
