#include "fast/regions/circuit.h"

#include "kernels/compare.h"

enum {
    MOST_OPS = 4 * THLO_MOST_GATES, /* some ops make no gate, and calls multiply them */
    DEEPEST_CALL = 8,
    DEEPEST_CONSTANT = 4, /* ops between a region and an outer constant that it uses */
};

typedef struct thlo_region_compiler {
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

static thlo_dtype result_dtype(const thlo_op *op)
{
    return op->results[0].type->element.dtype;
}

static bool add_function(compiler *c, const thlo_op *op, thlo_gate gate, const size_t *operands,
                         size_t *results)
{
    const thlo_dtype given = c->gates.at[operands[0]].dtype, lane = thlo_dtypes[given].lane;
    const thlo_loop loop = thlo_loops[gate.function][lane];
    gate.kind = THLO_GATE_FUNCTION;
    gate.dtype = thlo_loop_result(loop, lane);
    gate.operand_count = op->operand_count;
    for (size_t k = 0; k < op->operand_count; k++) {
        if (c->gates.at[operands[k]].dtype != given)
            return false;
        gate.operands[k] = converted(c, operands[k], lane);
    }
    results[0] = converted(c, add_gate(c, gate), result_dtype(op));
    return loop.run != NULL;
}

static bool gates_of_function(compiler *c, const thlo_op *op, const size_t *operands,
                              size_t *results)
{
    const thlo_scalar function = thlo_kernels[op->opcode].scalar;
    return function && op->operand_count <= THLO_MOST_SCALAR_OPERANDS &&
           add_function(c, op, (thlo_gate){.function = thlo_scalar_for(function, result_dtype(op))},
                        operands, results);
}

bool thlo_gates_compare(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    bool swapped;
    const thlo_dtype lane = thlo_dtypes[c->gates.at[operands[0]].dtype].lane;
    const thlo_gate gate = {.function = comparison_of(op, lane, &swapped), .compares = true};
    return add_function(c, op, gate, (size_t[]){operands[swapped], operands[!swapped]}, results);
}

bool thlo_gates_of_constant(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    (void)operands;
    const thlo_dtype dtype = result_dtype(op);
    const thlo_attr *value = thlo_entries_find(op->attrs, "value");
    results[0] = add_gate(c, (thlo_gate){THLO_GATE_CONSTANT, dtype, .constant = value->data});
    return value->data && thlo_dtypes[value->type->element.dtype].size == thlo_dtypes[dtype].size;
}

bool thlo_gates_convert(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    results[0] = converted(c, operands[0], result_dtype(op));
    return true;
}

/* There is only one way to rearrange a scalar. */
bool thlo_gates_of_view(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    return op->operand_count == 1 && op->result_count == 1 &&
           thlo_gates_convert(c, op, operands, results);
}

bool thlo_gates_bitcast_convert(compiler *c, const thlo_op *op, const size_t *operands,
                                size_t *results)
{
    const thlo_dtype to = result_dtype(op);
    const thlo_dtype_info *source = &thlo_dtypes[c->gates.at[operands[0]].dtype];
    results[0] = add_gate(c, (thlo_gate){THLO_GATE_BITCAST, to, 1, .operands = {operands[0]}});
    return source->bits == thlo_dtypes[to].bits && source->kind != THLO_KIND_COMPLEX;
}

bool thlo_gates_select(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    const thlo_dtype dtype = result_dtype(op);
    const size_t on_true = converted(c, operands[1], dtype);
    const size_t on_false = converted(c, operands[2], dtype);
    results[0] = add_gate(
        c, (thlo_gate){THLO_GATE_SELECT, dtype, 3, .operands = {operands[0], on_true, on_false}});
    return true;
}

static const size_t *compile_region(compiler *c, const thlo_region *region,
                                    const size_t *arguments);

bool thlo_gates_func_call(compiler *c, const thlo_op *op, const size_t *operands, size_t *results)
{
    const thlo_op *callee = thlo_symbol_find(op, thlo_entries_find(op->attrs, "callee")->text);
    const size_t *given = compile_region(c, callee->regions[0], operands);
    for (size_t k = 0; given && k < op->result_count; k++)
        results[k] = given[k];
    return given != NULL;
}

static bool is_made_of_constants(const thlo_value *value, size_t depth)
{
    const thlo_op *op = value->op;
    if (!op || !is_plain_scalar(value->type) || thlo_op_has(op, THLO_TRAIT_CONSTANT))
        return op && is_plain_scalar(value->type);
    bool constant = depth && op->operand_count && op->operand_count <= THLO_MOST_SCALAR_OPERANDS &&
                    op->result_count == 1 &&
                    (thlo_kernels[op->opcode].scalar || thlo_gate_makers[op->opcode]) &&
                    !thlo_kernels[op->opcode].makes_results;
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
    thlo_gates_fn *own = thlo_gate_makers[op->opcode];
    for (size_t k = 0; k < op->result_count; k++)
        c->declined |= !is_plain_scalar(op->results[k].type);
    const size_t *operands = operand_gates(c, known, op);
    size_t *results = operands ? THLO_NEW(c->arena, size_t, op->result_count) : NULL;
    c->out_of_memory |= operands && !results;
    if (results && !(own ? own : gates_of_function)(c, op, operands, results))
        c->declined = true;
    for (size_t k = 0; results && k < op->result_count && !has_stopped(c); k++)
        bind(c, known, &op->results[k], results[k]);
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
