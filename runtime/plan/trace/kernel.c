/* Ops that are left to a kernel, which kernels.c chooses later, or else to the interpreter.
 *
 * The interpreter serves one op at a time. A result that is no static tensor stays in a box: a
 * place outside the arena for a value as the interpreter keeps it. An op that reads a box is
 * interpreted too, and the ops around them are planned as ever. */
#include "plan/trace/trace.h"

typedef THLO_VECTOR(const thlo_value *) values;
typedef THLO_VECTOR(thlo_view) views;

static bool is_inside(const thlo_region *region, const thlo_op *op)
{
    while (region->owner && region->owner != op)
        region = region->owner->parent;
    return region->owner == op;
}

/* Finds the outer values that the regions of `root` use, and whether running them could do more
 * than compute. */
static bool inspect(thlo_tracer *tracer, const thlo_op *root, const thlo_op *op, values *read)
{
    bool acts = thlo_kernels[op->opcode].makes_results ||
                thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS | THLO_TRAIT_CHECKED_AT_RUN |
                                    THLO_TRAIT_COMMUNICATES);
    for (size_t k = 0; k < op->operand_count && op != root; k++)
        if (op->operands[k]->captured && !is_inside(op->operands[k]->region, root))
            THLO_APPEND(tracer->g, *read, op->operands[k]);
    for (size_t i = 0; i < op->region_count; i++)
        for (const thlo_op *inner = op->regions[i]->first; inner; inner = inner->next) {
            tracer->work++;
            acts |= inspect(tracer, root, inner, read);
        }
    return acts;
}

/* Adds the tensors, tokens or box that make up a value. */
static void add_leaves(thlo_graph *g, thlo_view view, views *leaves)
{
    for (size_t k = 0; !view.array && k < view.rank; k++)
        add_leaves(g, view.members[k], leaves);
    if (view.array)
        THLO_APPEND(g, *leaves, view);
}

/* The declared type, with the shapes that the members of a tuple really have. */
static const thlo_type *exact_type(thlo_graph *g, thlo_view view, const thlo_type *declared)
{
    if (declared->kind == THLO_TYPE_TOKEN)
        return declared;
    thlo_type type = *declared;
    const thlo_type **members = THLO_MAKE(g, const thlo_type *, declared->members.count);
    for (size_t k = 0; k < declared->members.count; k++)
        members[k] = exact_type(g, view.members[k], declared->members.at[k]);
    type.members.at = members;
    if (view.array)
        type.kind = THLO_TYPE_TENSOR, type.rank = view.rank, type.dims = view.dims,
        type.bounds = NULL;
    return thlo_ensure_memory(g, (void *)thlo_type_copy(g->kept, &type));
}

static thlo_view add_result(thlo_tracer *tracer, thlo_node *node, size_t k, const thlo_type *type)
{
    const thlo_dims nothing = {(const int64_t[]){0}, 1};
    if (type->kind == THLO_TYPE_TENSOR && !thlo_reason_to_box(type))
        return thlo_add_result(tracer->g, node, k, type->element.dtype, thlo_type_shape(type));
    const thlo_view view = thlo_add_result(tracer->g, node, k, THLO_I1, nothing);
    if (type->kind != THLO_TYPE_TOKEN)
        view.array->box = ++tracer->g->box_count;
    return view;
}

static const char *reason_to_interpret(const thlo_trace_site *site, values read)
{
    for (size_t k = 0; k < read.count; k++) {
        const thlo_view view = site->frame[read.at[k]->id];
        if (!view.array)
            return "it takes a tuple";
        if (view.array->box)
            return THLO_READS_A_BOX;
    }
    for (size_t k = 0; k < site->op->result_count; k++)
        if (site->op->results[k].type->kind == THLO_TYPE_TUPLE)
            return "it gives a tuple";
    return NULL;
}

thlo_node *thlo_trace_as_kernel(const thlo_trace_site *site, const char *reason)
{
    thlo_graph *g = site->g;
    const thlo_op *op = site->op;
    values read = {0};
    for (size_t k = 0; k < op->operand_count; k++)
        THLO_APPEND(g, read, op->operands[k]);
    const bool acts = inspect(site->tracer, op, op, &read);
    views leaves = {0};
    for (size_t k = 0; k < read.count; k++)
        add_leaves(g, site->frame[read.at[k]->id], &leaves);

    thlo_kernel_call *call = THLO_MAKE(g, thlo_kernel_call, 1);
    const thlo_type **results = THLO_MAKE_KEPT(g, const thlo_type *, op->result_count);
    *call = (thlo_kernel_call){.attrs = thlo_attrs_of(g, op, g->kept),
                               .result_types = {results, op->result_count},
                               .read = read.at,
                               .read_count = read.count,
                               .depth = site->tracer->depth - site->tracer->first_depth,
                               .note = reason ? reason : reason_to_interpret(site, read)};
    if (call->note) {
        thlo_require_exact_dtypes(g, call->note);
        call->read_types = THLO_MAKE_KEPT(g, const thlo_type *, read.count);
    }
    for (size_t k = 0; k < read.count && call->note; k++) {
        const thlo_view view = site->frame[read.at[k]->id];
        call->read_types[k] = thlo_view_is_box(view) ? NULL : exact_type(g, view, read.at[k]->type);
    }

    const thlo_node_kind kind = call->note ? THLO_NODE_INTERPRETED : THLO_NODE_OP;
    thlo_node *node = thlo_add_node(g, kind, leaves.at, leaves.count, op->result_count);
    node->call = call;
    node->needed = acts || !op->result_count || call->note;
    for (size_t k = 0; k < op->result_count; k++)
        site->results[k] = add_result(site->tracer, node, k, results[k] = op->results[k].type);
    return node;
}
