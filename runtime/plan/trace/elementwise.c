/* Ops that work on each element by itself. As in the plain kernels, a narrow float is widened for
 * each op and rounded after it. */
#include "kernels/compare.h"
#include "plan/trace/trace.h"

static thlo_dtype lane_of(thlo_dtype dtype)
{
    return thlo_dtypes[dtype].lane;
}

bool thlo_is_fusable(const thlo_op *op)
{
    const thlo_tracing *tracing = &thlo_tracings[op->opcode];
    if (tracing->planned_as != THLO_PLANNED_AS_ELEMENTWISE || op->result_count != 1 ||
        !op->operand_count || op->operand_count > THLO_MOST_SCALAR_OPERANDS)
        return false;
    const thlo_type *result = op->results[0].type;
    const thlo_dtype last = op->operands[op->operand_count - 1]->type->element.dtype;
    for (size_t k = 0; k < op->operand_count; k++) {
        const thlo_type *type = op->operands[k]->type;
        const bool is_predicate = tracing->compute && type->element.dtype == THLO_I1;
        const bool is_repeated = op->operand_count > 1 && !type->rank;
        if (type->kind != THLO_TYPE_TENSOR || type->element.quant || result->element.quant ||
            (type->element.dtype != last && !is_predicate) ||
            (type->rank != result->rank && !is_repeated))
            return false;
    }
    return tracing->compute || thlo_loops[thlo_kernels[op->opcode].scalar][lane_of(last)].run;
}

bool thlo_trace_as_elementwise(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    if (!thlo_is_fusable(op))
        return false;
    if (thlo_give_if_empty(site))
        return true;

    /* Some operands, as of select and clamp, may be scalars. */
    thlo_dims shape = {0};
    for (size_t k = 0; k < op->operand_count; k++)
        shape = site->operands[k].rank ? thlo_view_shape(site->operands[k]) : shape;
    thlo_view operands[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < op->operand_count; k++)
        operands[k] = thlo_view_expand(site->g, site->operands[k], shape);

    thlo_trace_site expanded = *site;
    expanded.operands = operands;
    thlo_compute_fn *compute = thlo_tracings[op->opcode].compute;
    const thlo_view result = compute ? compute(&expanded)
                                     : thlo_add_scalar(site->g, thlo_kernels[op->opcode].scalar,
                                                       operands, op->operand_count);
    site->results[0] = thlo_add_convert(site->g, result, op->results[0].type->element.dtype);
    return true;
}

thlo_view thlo_add_scalar_with_parameters(const thlo_trace_site *site, thlo_scalar scalar,
                                          const thlo_number *parameters, size_t count)
{
    const size_t operand_count = site->op->operand_count;
    const thlo_dtype lane = lane_of(site->operands->dtype);
    if (!thlo_loops[scalar][lane].run)
        thlo_leave_to_interpreter(site->g, "its scalar function does not take this dtype");
    thlo_view arguments[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < operand_count; k++)
        arguments[k] = site->operands[k];
    for (size_t k = 0; k < count; k++)
        arguments[operand_count + k] = thlo_view_expand(
            site->g, thlo_add_number(site->g, lane, parameters[k]), thlo_view_shape(arguments[0]));
    return thlo_add_scalar(site->g, scalar, arguments, operand_count + count);
}

thlo_view thlo_compute_convert(const thlo_trace_site *site)
{
    return site->operands[0];
}

/* The ranks agree, so the elements are equally wide. */
thlo_view thlo_compute_bitcast_convert(const thlo_trace_site *site)
{
    thlo_view view = site->operands[0];
    view.dtype = site->op->results[0].type->element.dtype;
    return view;
}

thlo_view thlo_compute_compare(const thlo_trace_site *site)
{
    const thlo_view *operands = site->operands;
    bool swapped;
    const thlo_scalar scalar = thlo_compare_scalar(site->attrs, lane_of(operands->dtype), &swapped);
    const thlo_view ordered[] = {operands[swapped], operands[!swapped]};
    return thlo_add_scalar(site->g, scalar, ordered, 2);
}

/* As two maps, which chain. */
thlo_view thlo_compute_clamp(const thlo_trace_site *site)
{
    const thlo_view least = site->operands[0], operand = site->operands[1],
                    most = site->operands[2];
    const thlo_view raised =
        thlo_add_scalar(site->g, THLO_SCALAR_MAXIMUM, (thlo_view[]){operand, least}, 2);
    return thlo_add_scalar(site->g, THLO_SCALAR_MINIMUM, (thlo_view[]){raised, most}, 2);
}

thlo_view thlo_compute_select(const thlo_trace_site *site)
{
    const uint8_t *pred = thlo_view_splat(site->operands[0]);
    if (pred)
        return site->operands[*pred ? 1 : 2];
    const thlo_map_function function = {.kind = THLO_MAP_SELECT, .to = site->operands[1].dtype};
    return thlo_add_map(site->g, function, site->operands, 3);
}

bool thlo_trace_map(const thlo_trace_site *site)
{
    const thlo_circuit *body = thlo_circuit_of(site->g, site->op->regions[0]);
    const thlo_element element = site->op->results[0].type->element;
    bool quantized = element.quant != NULL;
    for (size_t k = 0; k < site->op->operand_count; k++)
        quantized |= site->op->operands[k]->type->element.quant != NULL;
    if (quantized || !thlo_view_count(site->operands[0]) || !body)
        return false;
    site->results[0] = thlo_add_convert(
        site->g, *thlo_add_circuit(site->g, body, site->operands, site->frame), element.dtype);
    return true;
}
