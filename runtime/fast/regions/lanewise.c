#include "fast/regions/lanewise.h"

#include <string.h>

#include "kernels/compare.h"
#include "kernels/elementwise.h"

enum { MOST_VALUES = 96, FEW_LANES = 12, TAIL_SIZE = THLO_BLOCK * THLO_LARGEST_ELEMENT };

typedef enum home { IN_ARGUMENT, IN_SCRATCH, IN_CONSTANT } home;

typedef struct thlo_lane_value {
    home home;
    thlo_dtype dtype;
    size_t at; /* which argument, or where in the scratch */
    const void *constant;
} value;

typedef struct thlo_lane_step {
    thlo_vector_fn *vector;
    thlo_loop_fn *plain;        /* with neither this nor a chooser, the step converts or copies */
    const thlo_movers *chooser; /* of a select, in place of a plain loop */
    size_t count;
    value operands[THLO_MOST_SCALAR_OPERANDS], result;
} step;

typedef struct compiler {
    const thlo_request *request;
    const thlo_region *region;
    THLO_VECTOR(step) steps;
    size_t scratch_size, visits, known_count;
    const thlo_value *known[MOST_VALUES];
    value values[MOST_VALUES];
    uint32_t arguments_read;
    bool approximates, converts, declined, out_of_memory;
} compiler;

static value decline(compiler *c)
{
    c->declined = true;
    return (value){0};
}

static value emit(compiler *c, step next, thlo_dtype dtype)
{
    const size_t at = thlo_reserve(&c->scratch_size, THLO_MOST_LANES * thlo_dtypes[dtype].size);
    next.result = (value){IN_SCRATCH, dtype, at, NULL};
    c->out_of_memory |= !THLO_PUSH(c->request->arena, c->steps, next);
    return next.result;
}

static value converted(compiler *c, value from, thlo_dtype dtype)
{
    if (from.dtype == dtype)
        return from;
    thlo_vector_fn *vector =
        THLO_PICK_FOR_ISA(thlo_vector_convert, c->request->isa)(dtype, from.dtype);
    c->converts |= vector != NULL;
    return emit(c, (step){.vector = vector, .count = 1, .operands = {from}}, dtype);
}

static value repeated(compiler *c, const thlo_attr *element, thlo_dtype dtype)
{
    const thlo_movers *movers = thlo_movers_for(c->request->isa, dtype);
    if (!element || !element->data)
        return decline(c);
    void *lanes = thlo_arena_take(c->request->arena, THLO_MOST_LANES * movers->size);
    if (lanes)
        thlo_fill_with(movers, lanes, element->data, THLO_MOST_LANES);
    c->out_of_memory |= !lanes;
    return (value){IN_CONSTANT, dtype, 0, lanes};
}

thlo_scalar thlo_comparison_of(const thlo_op *compare, bool *swapped)
{
    const thlo_attr *type = thlo_entries_find(compare->attrs, "compare_type");
    const thlo_compare_attrs attrs = {
        (thlo_comparison_direction)thlo_entries_find(compare->attrs, "comparison_direction")->count,
        type ? (thlo_comparison_type)type->count : THLO_COMPARISON_TYPE_NOTYPE};
    return thlo_compare_scalar(&attrs, thlo_dtypes[compare->operands[0]->type->element.dtype].lane,
                               swapped);
}

static value emit_function(compiler *c, const thlo_op *op, step next, thlo_dtype dtype)
{
    bool swapped = false;
    const thlo_scalar scalar = op->opcode == THLO_OP_COMPARE
                                   ? thlo_comparison_of(op, &swapped)
                                   : thlo_scalar_for(thlo_kernels[op->opcode].scalar, dtype);
    const thlo_dtype given = next.operands[0].dtype, lane = thlo_dtypes[given].lane;
    const thlo_loop loop = thlo_loops[scalar][lane];
    const step written = next;
    for (size_t i = 0; i < next.count; i++) {
        if (!loop.run || written.operands[i].dtype != given)
            return decline(c);
        next.operands[i] = converted(c, written.operands[swapped ? 1 - i : i], lane);
    }
    next.vector = THLO_PICK_FOR_ISA(thlo_vector_loop, c->request->isa)(scalar, lane);
    next.plain = loop.run;
    c->approximates |= thlo_ops[op->opcode].cost == THLO_COST_TRANSCENDENTAL;
    return converted(c, emit(c, next, thlo_loop_result(loop, lane)), dtype);
}

static value compile_op(compiler *c, const thlo_op *op, step next)
{
    const thlo_dtype dtype = op->results[0].type->element.dtype;
    if (thlo_op_has(op, THLO_TRAIT_CONSTANT))
        return repeated(c, thlo_entries_find(op->attrs, "value"), dtype);
    switch (op->opcode) {
    case THLO_OP_BROADCAST_IN_DIM:
    case THLO_OP_RESHAPE:
    case THLO_OP_CONVERT:
        return converted(c, next.operands[0], dtype);
    case THLO_OP_BITCAST_CONVERT:
        next.operands[0].dtype = dtype;
        return next.operands[0];
    case THLO_OP_SELECT:
        next.operands[1] = converted(c, next.operands[1], dtype);
        next.operands[2] = converted(c, next.operands[2], dtype);
        next.chooser = thlo_movers_for(c->request->isa, dtype);
        next.vector = THLO_PICK_FOR_ISA(thlo_vector_select, c->request->isa)(next.chooser->size);
        return emit(c, next, dtype);
    default:
        return next.count ? emit_function(c, op, next, dtype) : decline(c);
    }
}

static bool is_plain_scalar(const thlo_type *type)
{
    return type->kind == THLO_TYPE_TENSOR && !type->rank && !type->element.quant;
}

static value compile_value(compiler *c, const thlo_value *wanted)
{
    for (size_t i = 0; i < c->known_count; i++)
        if (c->known[i] == wanted)
            return c->values[i];
    const thlo_op *op = wanted->op;
    if (!is_plain_scalar(wanted->type) || (!op && wanted->region != c->region))
        return decline(c);
    if (!op) {
        const size_t position = (size_t)(wanted - c->region->arguments);
        c->arguments_read |= 1U << position;
        return (value){IN_ARGUMENT, wanted->type->element.dtype, position, NULL};
    }
    if (++c->visits > MOST_VALUES || op->operand_count > THLO_MOST_SCALAR_OPERANDS ||
        op->result_count != 1)
        return decline(c);
    step next = {.count = op->operand_count};
    for (size_t i = 0; i < next.count && !c->declined; i++)
        next.operands[i] = compile_value(c, op->operands[i]);
    if (c->declined)
        return decline(c);
    const value found = compile_op(c, op, next);
    c->known[c->known_count] = wanted;
    c->values[c->known_count++] = found;
    return found;
}

/* Ops that no wanted value reads are left out, which they must not be able to notice. */
static bool is_pure(const thlo_region *region)
{
    for (const thlo_op *op = region->first; op != region->last; op = op->next)
        if (op->region_count || thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS) ||
            op->opcode == THLO_OP_UNKNOWN || thlo_kernels[op->opcode].makes_results)
            return false;
    return true;
}

static thlo_scalar scalar_of(const thlo_region *region, const thlo_value *wanted)
{
    const thlo_op *op = wanted->op;
    const thlo_value *lhs = &region->arguments[0], *rhs = lhs + 1;
    if (!op || region->argument_count != 2 || op->operand_count != 2)
        return THLO_SCALAR_NONE;
    const bool turned =
        op->operands[0] == rhs && op->operands[1] == lhs && thlo_op_has(op, THLO_TRAIT_COMMUTATIVE);
    return turned || (op->operands[0] == lhs && op->operands[1] == rhs)
               ? thlo_kernels[op->opcode].scalar
               : THLO_SCALAR_NONE;
}

/* Several results wait in the scratch until all are known, since they may overwrite arguments. */
static void compile_results(compiler *c, thlo_value *const *wanted, size_t count, value *results)
{
    for (size_t i = 0; i < count && !c->declined; i++) {
        results[i] = compile_value(c, wanted[i]);
        if (count > 1 && results[i].home == IN_ARGUMENT)
            results[i] = emit(c, (step){.count = 1, .operands = {results[i]}}, results[i].dtype);
    }
}

thlo_status thlo_compile_lanewise(const thlo_request *request, const thlo_region *region,
                                  thlo_value *const *wanted, size_t count,
                                  const thlo_lanewise **out)
{
    *out = NULL;
    if (region->argument_count > THLO_MOST_LANEWISE_ARGUMENTS ||
        count > THLO_MOST_LANEWISE_ARGUMENTS || !is_pure(region))
        return THLO_OK;
    compiler c = {.request = request, .region = region};
    value *results = THLO_NEW(request->arena, value, count);
    thlo_lanewise *program = THLO_NEW(request->arena, thlo_lanewise, 1);
    if (results)
        compile_results(&c, wanted, count, results);
    if (!results || !program || c.out_of_memory)
        return thlo_out_of_memory(request->diag);
    const size_t tails =
        thlo_reserve(&c.scratch_size, (region->argument_count + count) * TAIL_SIZE);
    *program = (thlo_lanewise){
        .approximates = c.approximates,
        .fewest_in_block = c.converts ? 1 : FEW_LANES,
        .tails = tails,
        .region = region,
        .scratch_size = c.scratch_size,
        .scalar = count == 1 ? scalar_of(region, wanted[0]) : THLO_SCALAR_NONE,
        .gives_second = count == 1 && results[0].home == IN_ARGUMENT && results[0].at == 1,
        .arguments_read = c.arguments_read,
        .result_count = count,
        .step_count = c.steps.count,
        .steps = c.steps.at,
        .results = results,
    };
    *out = c.declined ? NULL : program;
    return THLO_OK;
}

thlo_status thlo_compile_body(const thlo_request *request, size_t region, const thlo_lanewise **out)
{
    const thlo_region *body = request->op->regions[region];
    return thlo_compile_lanewise(request, body, body->last->operands, body->last->operand_count,
                                 out);
}

bool thlo_folds_as_is(const thlo_region *region, size_t position, const thlo_type *type)
{
    const thlo_type *held = region->arguments[position].type;
    const thlo_type *added = region->arguments[region->argument_count / 2 + position].type;
    return is_plain_scalar(held) && thlo_element_equal(held->element, type->element) &&
           thlo_element_equal(added->element, type->element);
}

static inline const void *lanes_of(const value *v, const char *scratch,
                                   const void *const *arguments)
{
    return v->home == IN_ARGUMENT  ? arguments[v->at]
           : v->home == IN_SCRATCH ? scratch + v->at
                                   : v->constant;
}

static void run_plain_step(const step *now, void *to, const void *const *in, size_t count)
{
    const thlo_dtype source = now->operands[0].dtype, target = now->result.dtype;
    if (now->plain)
        now->plain(to, in, count);
    else if (now->chooser)
        now->chooser->choose(to, in[0], in[1], in[2], count);
    else if (source == target)
        memcpy(to, in[0], count * thlo_dtypes[source].size);
    else
        for (size_t i = 0; i < count; i++)
            thlo_store(target, to, i, thlo_load(source, in[0], i));
}

static void run_vector_step(const step *now, void *to, const void *const *in, size_t count)
{
    static const uint16_t in_order[THLO_MOST_SCALAR_OPERANDS] = {0, 1, 2};
    thlo_stream streams[THLO_MOST_SCALAR_OPERANDS];
    for (size_t j = 0; j < now->count; j++)
        streams[j] = (thlo_stream){in[j], THLO_BLOCK * thlo_dtypes[now->operands[j].dtype].size};
    now->vector(to, streams, in_order, count);
}

static void run_steps(const thlo_lanewise *program, char *scratch, const void *const *arguments,
                      void *const *results, size_t count)
{
    /* A lone result in the scratch is the last step's, which can write it where it belongs. */
    const bool direct = program->result_count == 1 && program->results[0].home == IN_SCRATCH;
    for (size_t i = 0; i < program->step_count; i++) {
        const step *now = &program->steps[i];
        const void *in[THLO_MOST_SCALAR_OPERANDS] = {0};
        for (size_t j = 0; j < now->count; j++)
            in[j] = lanes_of(&now->operands[j], scratch, arguments);
        void *to = direct && i + 1 == program->step_count ? results[0] : scratch + now->result.at;
        if (now->vector && count % THLO_BLOCK == 0)
            run_vector_step(now, to, in, count);
        else
            run_plain_step(now, to, in, count);
    }
    for (size_t i = 0; !direct && i < program->result_count; i++)
        memmove(results[i], lanes_of(&program->results[i], scratch, arguments),
                count * thlo_dtypes[program->results[i].dtype].size);
}

/* The lanes after the last whole block: one by one, or copied into a block of their own. */
static void run_tail(const thlo_lanewise *program, char *scratch, const void *const *arguments,
                     void *const *results, size_t first, size_t count)
{
    const bool padded = count >= program->fewest_in_block;
    const void *in[THLO_MOST_LANEWISE_ARGUMENTS];
    void *out[THLO_MOST_LANEWISE_ARGUMENTS];
    char *block = scratch + program->tails;
    for (uint32_t left = program->arguments_read; left; left &= left - 1, block += TAIL_SIZE) {
        const int n = __builtin_ctz(left);
        const size_t size = thlo_dtypes[program->region->arguments[n].type->element.dtype].size;
        in[n] = (const char *)arguments[n] + first * size;
        if (padded)
            in[n] = memcpy(memset(block, 0, THLO_BLOCK * size), in[n], count * size);
    }
    for (size_t n = 0; n < program->result_count; n++, block += TAIL_SIZE)
        out[n] = padded ? block
                        : (char *)results[n] + first * thlo_dtypes[program->results[n].dtype].size;
    run_steps(program, scratch, in, out, padded ? THLO_BLOCK : count);
    for (size_t n = 0; padded && n < program->result_count; n++) {
        const size_t size = thlo_dtypes[program->results[n].dtype].size;
        memcpy((char *)results[n] + first * size, out[n], count * size);
    }
}

void thlo_run_lanewise(const thlo_lanewise *program, char *scratch, const void *const *arguments,
                       void *const *results, size_t count)
{
    const size_t whole = !program->step_count || count < program->fewest_in_block
                             ? count
                             : count - count % THLO_BLOCK;
    if (whole)
        run_steps(program, scratch, arguments, results, whole);
    if (whole < count)
        run_tail(program, scratch, arguments, results, whole, count - whole);
}
