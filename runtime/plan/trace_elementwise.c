/* Ops that work on each element by itself. As in the plain kernels, a narrow float is widened for
 * each op and rounded after it. */
#include "kernels/compare.h"
#include "plan/trace.h"

static thlo_dtype lane_of(thlo_dtype dtype)
{
    return thlo_dtypes[dtype].lane;
}

thlo_view thlo_add_convert(thlo_graph *g, thlo_view view, thlo_dtype to)
{
    const thlo_dtype_info *source = &thlo_dtypes[view.dtype], *target = &thlo_dtypes[to];
    if (view.dtype == to || (thlo_dtype_is_integer(view.dtype) && thlo_dtype_is_integer(to) &&
                             source->bits == target->bits)) {
        view.dtype = to;
        return view;
    }
    if (target->kind == THLO_KIND_COMPLEX && source->kind != THLO_KIND_COMPLEX) {
        const thlo_view zero = thlo_add_number(g, target->part, thlo_number_real(0));
        const thlo_view parts[] = {thlo_add_convert(g, view, target->part),
                                   thlo_view_expand(g, zero, thlo_view_shape(view))};
        return thlo_add_convert(g, thlo_add_scalar(g, THLO_SCALAR_COMPLEX, parts, 2), to);
    }
    const bool is_scalar = thlo_view_count(view) == 1;
    const thlo_operation operation = {
        .vector = is_scalar ? NULL : THLO_PICK_FOR_ISA(thlo_vector_convert, g->isa)(to, view.dtype),
        .to = to,
        .from = view.dtype};

    /* Where f32 holds the operand exactly, going through it still rounds once. */
    const bool is_exact = view.dtype != THLO_F32 && source->size <= 2;
    if (!operation.vector && !is_scalar && is_exact && to != THLO_F32 &&
        (source->kind == THLO_KIND_FLOAT || target->kind == THLO_KIND_FLOAT))
        return thlo_add_convert(g, thlo_add_convert(g, view, THLO_F32), to);
    return thlo_add_map(g, operation, &view, 1);
}

/* The constant that every element of the view is, or NULL. */
static const void *sole_constant(thlo_view view)
{
    for (size_t i = 0; i < view.rank; i++)
        if (view.dims[i] != 1 && view.strides[i])
            return NULL;
    return thlo_view_constant(view);
}

/* The node that shifts 32 bits by a constant to give `view`, and that constant; or NULL. */
static const thlo_node *find_shift(thlo_view view, thlo_link_code direction, uint64_t *distance)
{
    const thlo_node *node = view.array->producer;
    if (!node || node->kind != THLO_NODE_MAP || node->operation.link != direction ||
        !thlo_view_is_whole(view) || !sole_constant(node->operands[1]))
        return NULL;
    *distance = thlo_load_bits(sizeof(uint32_t), sole_constant(node->operands[1]), 0);
    return thlo_view_is_whole(node->operands[0]) ? node : NULL;
}

/* Hashes and random generators spell a rotation as `x << n | x >> (32 - n)`. */
static bool add_rotation(thlo_graph *g, thlo_view lhs, thlo_view rhs, thlo_view *result)
{
    uint64_t up = 0, down = 0;
    const thlo_node *left = find_shift(lhs, THLO_LINK_SHIFT_LEFT, &up);
    const thlo_node *right = find_shift(rhs, THLO_LINK_SHIFT_RIGHT, &down);
    if (!left || !right || up + down != 32 || left->operands->array != right->operands->array)
        return false;
    const thlo_operation rotation = {.vector = THLO_PICK_FOR_ISA(thlo_vector_rotate, g->isa),
                                     .to = lhs.dtype,
                                     .link = THLO_LINK_ROTATE};
    *result =
        thlo_view_reshape(g, thlo_add_map(g, rotation, left->operands, 2), thlo_view_shape(lhs));
    return true;
}

thlo_view thlo_add_scalar(thlo_graph *g, thlo_scalar scalar, const thlo_view *operands,
                          size_t count)
{
    scalar = thlo_scalar_for(scalar, operands[0].dtype);
    const thlo_dtype lane = lane_of(operands[0].dtype);
    const thlo_loop loop = thlo_loops[scalar][lane];
    thlo_view widened[THLO_MOST_SCALAR_OPERANDS], rotated;
    if (scalar == THLO_SCALAR_OR && (add_rotation(g, operands[0], operands[1], &rotated) ||
                                     add_rotation(g, operands[1], operands[0], &rotated)))
        return rotated;
    for (size_t k = 0; k < count; k++)
        widened[k] = thlo_add_convert(g, operands[k], lane);
    thlo_vector_fn *vector = THLO_PICK_FOR_ISA(thlo_vector_math, g->isa)(scalar, lane);
    vector = vector ? vector : THLO_PICK_FOR_ISA(thlo_vector_loop, g->isa)(scalar, lane);
    const thlo_operation operation = {vector, loop.run, thlo_loop_result(loop, lane), lane,
                                      thlo_link_for(scalar, lane)};
    return thlo_add_map(g, operation, widened, count);
}

bool thlo_is_fusable(const thlo_op *op)
{
    if (op->result_count != 1 || !op->operand_count ||
        op->operand_count > THLO_MOST_SCALAR_OPERANDS)
        return false;
    const thlo_element result = op->results[0].type->element;
    const thlo_dtype last = op->operands[op->operand_count - 1]->type->element.dtype;
    for (size_t k = op->opcode == THLO_OP_SELECT; k < op->operand_count; k++) {
        const thlo_element element = op->operands[k]->type->element;
        if (element.quant || result.quant || element.dtype != last)
            return false;
    }
    switch (op->opcode) {
    case THLO_OP_CONVERT:
    case THLO_OP_SELECT:
    case THLO_OP_COMPARE:
        return true;
    case THLO_OP_BITCAST_CONVERT:
        return thlo_dtypes[last].bits == thlo_dtypes[result.dtype].bits &&
               thlo_dtypes[last].kind != THLO_KIND_COMPLEX;
    default:
        return thlo_kernels[op->opcode].run == thlo_run_elementwise &&
               thlo_loops[thlo_kernels[op->opcode].scalar][lane_of(last)].run;
    }
}

static thlo_view trace_compare(const thlo_site *site, const thlo_view *operands)
{
    bool swapped;
    const thlo_scalar scalar = thlo_compare_scalar(site->attrs, lane_of(operands->dtype), &swapped);
    const thlo_view ordered[] = {operands[swapped], operands[!swapped]};
    return thlo_add_scalar(site->g, scalar, ordered, 2);
}

static thlo_view trace_select(thlo_graph *g, const thlo_view *operands)
{
    const thlo_dtype dtype = operands[1].dtype;
    const uint8_t *pred = sole_constant(operands[0]);
    if (pred)
        return operands[*pred ? 1 : 2];
    const thlo_operation operation = {
        .vector = THLO_PICK_FOR_ISA(thlo_vector_select, g->isa)(thlo_dtypes[dtype].size),
        .plain = thlo_select_loop(thlo_dtypes[dtype].size),
        .to = dtype};
    return thlo_add_map(g, operation, operands, 3);
}

static bool trace_map(const thlo_site *site)
{
    const thlo_region *body = site->op->regions[0];
    const thlo_element element = site->op->results[0].type->element;
    bool quantized = element.quant != NULL;
    for (size_t k = 0; k < site->op->operand_count; k++)
        quantized |= site->op->operands[k]->type->element.quant != NULL;
    if (quantized || !thlo_view_count(site->operands[0]) || !thlo_region_is_lanewise(body))
        return false;
    site->results[0] =
        thlo_add_convert(site->g, *thlo_trace_lanes(site, body, site->operands), element.dtype);
    return true;
}

bool thlo_trace_elementwise(const thlo_site *site)
{
    const thlo_op *op = site->op;
    if (op->opcode == THLO_OP_MAP)
        return trace_map(site);
    if (!thlo_is_fusable(op))
        return false;

    /* Some operands of select and clamp may be scalars. */
    const thlo_dims shape = thlo_view_shape(site->operands[op->operand_count > 1]);
    thlo_view operands[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < op->operand_count; k++)
        operands[k] = thlo_view_expand(site->g, site->operands[k], shape);

    const thlo_dtype dtype = op->results[0].type->element.dtype;
    thlo_view result = operands[0];
    if (op->opcode == THLO_OP_BITCAST_CONVERT)
        result.dtype = dtype;
    else if (op->opcode == THLO_OP_COMPARE)
        result = trace_compare(site, operands);
    else if (op->opcode == THLO_OP_SELECT)
        result = trace_select(site->g, operands);
    else if (op->opcode != THLO_OP_CONVERT)
        result =
            thlo_add_scalar(site->g, thlo_kernels[op->opcode].scalar, operands, op->operand_count);
    site->results[0] = thlo_add_convert(site->g, result, dtype);
    return true;
}
