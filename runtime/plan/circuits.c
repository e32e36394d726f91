/* Regions on scalars, applied to whole tensors: each gate of the region's circuit becomes a map. */
#include "plan/circuits.h"

const thlo_circuit *thlo_circuit_of(thlo_graph *g, const thlo_region *region)
{
    const thlo_circuit *circuit;
    thlo_ensure(g, thlo_compile_region(&g->arena, region, &circuit, g->diag));
    return circuit;
}

static thlo_view add_gate(thlo_graph *g, const thlo_gate *gate, const thlo_view *made,
                          const thlo_view *frame)
{
    thlo_view operands[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < gate->operand_count; k++)
        operands[k] = made[gate->operands[k]];
    switch (gate->kind) {
    case THLO_GATE_CONSTANT:
        return thlo_add_constant(g, gate->dtype, (thlo_dims){0}, gate->constant);
    case THLO_GATE_OUTER:
        return frame[gate->outer->id];
    case THLO_GATE_CONVERT:
        return thlo_add_convert(g, operands[0], gate->dtype);
    case THLO_GATE_BITCAST:
        operands[0].dtype = gate->dtype;
        return operands[0];
    case THLO_GATE_SELECT:
        return thlo_add_map(g, (thlo_map_function){.kind = THLO_MAP_SELECT, .to = gate->dtype},
                            operands, gate->operand_count);
    default:
        return thlo_add_scalar(g, gate->function, operands, gate->operand_count);
    }
}

thlo_view *thlo_add_circuit(thlo_graph *g, const thlo_circuit *circuit, const thlo_view *arguments,
                            const thlo_view *frame)
{
    const thlo_dims shape = thlo_view_shape(arguments[0]);
    thlo_view *made = THLO_MAKE(g, thlo_view, circuit->gate_count);
    for (size_t n = 0; n < circuit->gate_count; n++) {
        const thlo_gate *gate = &circuit->gates[n];
        made[n] = gate->kind == THLO_GATE_ARGUMENT
                      ? thlo_add_convert(g, arguments[n], gate->dtype)
                      : thlo_view_expand(g, add_gate(g, gate, made, frame), shape);
    }
    thlo_view *results = THLO_MAKE(g, thlo_view, circuit->result_count);
    for (size_t k = 0; k < circuit->result_count; k++)
        results[k] = made[circuit->results[k]];
    return results;
}
