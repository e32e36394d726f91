/* Ops that are left to a kernel. Which one is chosen later, in kernels.c. */
#include "plan/trace/trace.h"

typedef THLO_VECTOR(const thlo_value *) values;

static bool is_inside(const thlo_region *region, const thlo_op *op)
{
    while (region->owner && region->owner != op)
        region = region->owner->parent;
    return region->owner == op;
}

/* Finds the outer values that the regions of `root` use, and whether running them could do more
 * than compute. */
static bool inspect(thlo_tracer *tracer, const thlo_op *root, const thlo_op *op, values *captured)
{
    bool acts = thlo_kernels[op->opcode].makes_results ||
                thlo_ops[op->opcode].cost == THLO_COST_COMMUNICATION ||
                thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS | THLO_TRAIT_CHECKED_AT_RUN);
    for (size_t k = 0; k < op->operand_count && op != root; k++)
        if (op->operands[k]->captured && !is_inside(op->operands[k]->region, root))
            THLO_APPEND(tracer->g, *captured, op->operands[k]);
    for (size_t i = 0; i < op->region_count; i++)
        for (const thlo_op *inner = op->regions[i]->first; inner;
             inner = inner->next, tracer->work++)
            acts |= inspect(tracer, root, inner, captured);
    return acts;
}

static void add_results(const thlo_trace_site *site, thlo_node *node)
{
    for (size_t k = 0; k < site->op->result_count; k++) {
        const thlo_type *type = site->op->results[k].type;
        const bool is_token = type->kind == THLO_TYPE_TOKEN;
        const thlo_dims shape =
            is_token ? (thlo_dims){(const int64_t[]){0}, 1} : thlo_type_shape(type);
        if (type->kind == THLO_TYPE_TUPLE)
            thlo_leave_to_interpreter(site->g, "a kernel gives a tuple");
        site->results[k] = thlo_add_result(site->g, node, k, type->element.dtype, shape);
    }
}

void thlo_trace_as_kernel(const thlo_trace_site *site)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    values captured = {0};
    const bool acts = inspect(site->tracer, op, op, &captured);
    const size_t count = op->operand_count + captured.count;
    thlo_view *operands = THLO_MAKE(g, thlo_view, count);
    for (size_t k = 0; k < count; k++) {
        const thlo_view view = k < op->operand_count
                                   ? site->operands[k]
                                   : site->frame[captured.at[k - op->operand_count]->id];
        if (!view.array)
            thlo_leave_to_interpreter(g, "a kernel takes a tuple");
        operands[k] = view;
    }
    const thlo_type **types = THLO_MAKE_KEPT(g, const thlo_type *, op->result_count);
    for (size_t k = 0; k < op->result_count; k++)
        types[k] = op->results[k].type;
    thlo_node *node = thlo_add_node(g, THLO_NODE_OP, operands, count, op->result_count);
    node->call = THLO_MAKE(g, thlo_kernel_call, 1);
    *node->call = (thlo_kernel_call){.attrs = thlo_attrs_of(g, op, g->kept),
                                     .result_types = {types, op->result_count},
                                     .captured = captured.at};
    node->needed = acts || !op->result_count;
    add_results(site, node);
}
