#include "fast/regions/circuit.h"

#include "kernels/compare.h"

enum {
    MOST_OPS = 4 * THLO_MOST_GATES, /* some ops make no gate, and calls multiply them */
    DEEPEST_CALL = 8,
    DEEPEST_CONSTANT = 4, /* ops between a region and an outer constant that it uses */
};

typedef struct compiler {
    thlo_arena *arena;
    THLO_VECTOR(thlo_gate) gates;
    size_t op_count, depth;
    bool declined, out_of_memory;
} compiler;

typedef struct binding {
    const thlo_value *value;
    size_t gate;
} binding;

/* The gates of the values of one region, or of one call. */
typedef THLO_VECTOR(binding) bindings;

static bool has_stopped(const compiler *c)
{
    return c->declined || c->out_of_memory;
}

static bool is_plain_scalar(const thlo_type *type)
{
    return type->kind == THLO_TYPE_TENSOR && !type->rank && !type->element.quant;
}

static size_t add_gate(compiler *c, thlo_gate gate)
{
    c->declined |= c->gates.count >= THLO_MOST_GATES;
    c->out_of_memory |= !THLO_PUSH(c->arena, c->gates, gate);
    return has_stopped(c) ? 0 : c->gates.count - 1;
}

static size_t converted(compiler *c, size_t from, thlo_dtype dtype)
{
    if (has_stopped(c) || c->gates.at[from].dtype == dtype)
        return from;
    return add_gate(c, (thlo_gate){THLO_GATE_CONVERT, dtype, 1, .operands = {from}});
}

static void bind(compiler *c, bindings *known, const thlo_value *value, size_t gate)
{
    c->declined |= !is_plain_scalar(value->type) ||
                   (!has_stopped(c) && c->gates.at[gate].dtype != value->type->element.dtype);
    c->out_of_memory |= !THLO_PUSH(c->arena, *known, ((binding){value, gate}));
}

static thlo_scalar comparison_of(const thlo_op *op, thlo_dtype lane, bool *swapped)
{
    const thlo_attr *type = thlo_entries_find(op->attrs, "compare_type");
    const thlo_compare_attrs attrs = {
        (thlo_comparison_direction)thlo_entries_find(op->attrs, "comparison_direction")->count,
        type ? (thlo_comparison_type)type->count : THLO_COMPARISON_TYPE_NOTYPE};
    return thlo_compare_scalar(&attrs, lane, swapped);
}

static size_t add_function(compiler *c, const thlo_op *op, const size_t *operands, bool compares)
{
    const thlo_dtype given = c->gates.at[operands[0]].dtype, lane = thlo_dtypes[given].lane;
    bool swapped = false;
    thlo_gate gate = {.kind = THLO_GATE_FUNCTION,
                      .operand_count = op->operand_count,
                      .function = compares ? comparison_of(op, lane, &swapped)
                                           : thlo_scalar_for(thlo_kernels[op->opcode].scalar,
                                                             op->results->type->element.dtype),
                      .compares = compares};
    const thlo_loop loop = thlo_loops[gate.function][lane];
    c->declined |= !loop.run;
    for (size_t k = 0; k < op->operand_count; k++) {
        c->declined |= c->gates.at[operands[k]].dtype != given;
        gate.operands[swapped ? 1 - k : k] = converted(c, operands[k], lane);
    }
    gate.dtype = thlo_loop_result(loop, lane);
    return add_gate(c, gate);
}

static size_t add_constant(compiler *c, const thlo_op *op, thlo_dtype dtype)
{
    const thlo_attr *value = thlo_entries_find(op->attrs, "value");
    c->declined |=
        !value->data || thlo_dtypes[value->type->element.dtype].size != thlo_dtypes[dtype].size;
    return add_gate(c, (thlo_gate){THLO_GATE_CONSTANT, dtype, .constant = value->data});
}

static size_t add_bitcast(compiler *c, size_t from, thlo_dtype dtype)
{
    const thlo_dtype_info *source = &thlo_dtypes[c->gates.at[from].dtype];
    c->declined |= source->bits != thlo_dtypes[dtype].bits || source->kind == THLO_KIND_COMPLEX;
    return add_gate(c, (thlo_gate){THLO_GATE_BITCAST, dtype, 1, .operands = {from}});
}

static size_t add_select(compiler *c, const size_t *operands, thlo_dtype dtype)
{
    const size_t on_true = converted(c, operands[1], dtype);
    const size_t on_false = converted(c, operands[2], dtype);
    return add_gate(
        c, (thlo_gate){THLO_GATE_SELECT, dtype, 3, .operands = {operands[0], on_true, on_false}});
}

static size_t gate_of_op(compiler *c, const thlo_op *op, const size_t *operands)
{
    const thlo_dtype dtype = op->results[0].type->element.dtype;
    if (thlo_op_has(op, THLO_TRAIT_CONSTANT))
        return add_constant(c, op, dtype);
    c->declined |= !op->operand_count;
    if (has_stopped(c))
        return 0;
    switch (op->opcode) {
    case THLO_OP_BROADCAST_IN_DIM:
    case THLO_OP_RESHAPE:
    case THLO_OP_CONVERT:
        return converted(c, operands[0], dtype);
    case THLO_OP_BITCAST_CONVERT:
        return add_bitcast(c, operands[0], dtype);
    case THLO_OP_SELECT:
        return add_select(c, operands, dtype);
    default:
        return converted(c, add_function(c, op, operands, op->opcode == THLO_OP_COMPARE), dtype);
    }
}

static bool is_made_of_constants(const thlo_value *value, size_t depth)
{
    const thlo_op *op = value->op;
    if (!op || !is_plain_scalar(value->type) || thlo_op_has(op, THLO_TRAIT_CONSTANT))
        return op && is_plain_scalar(value->type);
    bool constant = depth && op->operand_count <= THLO_MOST_SCALAR_OPERANDS &&
                    (thlo_op_has(op, THLO_TRAIT_ELEMENTWISE) ||
                     op->opcode == THLO_OP_BROADCAST_IN_DIM || op->opcode == THLO_OP_RESHAPE);
    for (size_t k = 0; constant && k < op->operand_count; k++)
        constant = is_made_of_constants(op->operands[k], depth - 1);
    return constant;
}

static void compile_op(compiler *c, bindings *known, const thlo_op *op);

static size_t gate_of(compiler *c, bindings *known, const thlo_value *value)
{
    for (size_t i = known->count; i--;)
        if (known->at[i].value == value)
            return known->at[i].gate;
    if (is_made_of_constants(value, DEEPEST_CONSTANT))
        compile_op(c, known, value->op);
    else
        bind(c, known, value,
             add_gate(c, (thlo_gate){THLO_GATE_OUTER, value->type->element.dtype, .outer = value}));
    return has_stopped(c) ? 0 : known->at[known->count - 1].gate;
}

/* The gates of an op's operands; NULL once compiling has stopped. */
static size_t *operand_gates(compiler *c, bindings *known, const thlo_op *op)
{
    c->declined |= (c->op_count += 1 + op->operand_count / THLO_MOST_SCALAR_OPERANDS) > MOST_OPS;
    size_t *gates = has_stopped(c) ? NULL : THLO_NEW(c->arena, size_t, op->operand_count);
    c->out_of_memory |= !gates && !c->declined;
    for (size_t k = 0; gates && k < op->operand_count && !has_stopped(c); k++)
        gates[k] = gate_of(c, known, op->operands[k]);
    return has_stopped(c) ? NULL : gates;
}

/* Returns the gates that the region gives, or NULL. */
static const size_t *compile_region(compiler *c, const thlo_region *region, const size_t *arguments)
{
    bindings known = {0};
    c->declined |= !region->last || c->depth++ == DEEPEST_CALL;
    for (size_t k = 0; k < region->argument_count && !has_stopped(c); k++)
        bind(c, &known, &region->arguments[k], arguments[k]);
    for (const thlo_op *op = region->first; op != region->last && !has_stopped(c); op = op->next)
        compile_op(c, &known, op);
    c->depth--;
    return has_stopped(c) ? NULL : operand_gates(c, &known, region->last);
}

static void compile_op(compiler *c, bindings *known, const thlo_op *op)
{
    const size_t *operands = operand_gates(c, known, op);
    if (operands && op->opcode == THLO_OP_FUNC_CALL) {
        const thlo_op *callee = thlo_symbol_find(op, thlo_entries_find(op->attrs, "callee")->text);
        const size_t *results = compile_region(c, callee->regions[0], operands);
        for (size_t k = 0; results && k < op->result_count; k++)
            bind(c, known, &op->results[k], results[k]);
        return;
    }
    c->declined |= op->result_count != 1 || op->operand_count > THLO_MOST_SCALAR_OPERANDS ||
                   !is_plain_scalar(op->results->type);
    if (operands && !has_stopped(c))
        bind(c, known, op->results, gate_of_op(c, op, operands));
}

thlo_status thlo_compile_region(thlo_arena *arena, const thlo_region *region,
                                const thlo_circuit **out, thlo_diag *diag)
{
    *out = NULL;
    compiler c = {.arena = arena};
    size_t *arguments = THLO_NEW(arena, size_t, region->argument_count);
    thlo_circuit *circuit = THLO_NEW(arena, thlo_circuit, 1);
    if (!arguments || !circuit)
        return thlo_out_of_memory(diag);
    for (size_t k = 0; k < region->argument_count && !has_stopped(&c); k++)
        arguments[k] = add_gate(&c, (thlo_gate){.kind = THLO_GATE_ARGUMENT,
                                                .dtype = region->arguments[k].type->element.dtype});
    const size_t *results = compile_region(&c, region, arguments);
    if (!results)
        return c.out_of_memory ? thlo_out_of_memory(diag) : THLO_OK;
    *circuit = (thlo_circuit){region->argument_count, c.gates.count, region->last->operand_count,
                              c.gates.at, results};
    *out = circuit;
    return THLO_OK;
}
