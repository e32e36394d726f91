#include "fast/regions/lanes.h"

#include <string.h>

#include "fast/tiles/operation.h"
#include "kernels/body.h"

enum { FEW_LANES = 12, TAIL_SIZE = THLO_BLOCK * THLO_LARGEST_ELEMENT };

typedef enum home { IN_ARGUMENT, IN_SCRATCH, IN_CONSTANT } home;

typedef struct thlo_lane_value {
    home home;
    thlo_dtype dtype;
    size_t at; /* which argument, or where in the scratch */
    const void *constant;
} value;

typedef struct thlo_lane_step {
    thlo_operation operation; /* a conversion to the same dtype copies */
    size_t count;
    value operands[THLO_MOST_SCALAR_OPERANDS], result;
} step;

typedef struct binder {
    const thlo_request *request;
    thlo_lane_use use;
    thlo_lanewise *program;
    step *steps;
    value values[THLO_MOST_GATES];
} binder;

static value add_step(binder *b, step next)
{
    const thlo_dtype dtype = next.operation.to;
    const size_t at =
        thlo_reserve(&b->program->scratch_size, THLO_MOST_LANES * thlo_dtypes[dtype].size);
    next.result = (value){IN_SCRATCH, dtype, at, NULL};
    b->steps[b->program->step_count++] = next;
    return next.result;
}

static thlo_operation operation_of(binder *b, const thlo_gate *gate, thlo_dtype from)
{
    const thlo_isa isa = b->request->isa;
    const size_t size = thlo_dtypes[gate->dtype].size;
    thlo_operation operation = {.to = gate->dtype, .from = from};
    if (gate->kind == THLO_GATE_SELECT) {
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_select, isa)(size);
        operation.plain = thlo_select_loop(size);
    } else if (gate->kind == THLO_GATE_CONVERT) {
        /* One element at a time, a conversion is slower than a whole block. */
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_convert, isa)(gate->dtype, from);
        b->program->fewest_in_block = operation.vector ? 1 : b->program->fewest_in_block;
    } else {
        if (b->use == THLO_LANES_GIVE_VALUES)
            operation.vector = thlo_approximate_loop(isa, gate->function, from);
        b->program->approximates |= operation.vector != NULL;
        if (!operation.vector)
            operation.vector = thlo_exact_loop(isa, gate->function, from);
        operation.plain = thlo_loops[gate->function][from].run;
    }
    return operation;
}

static thlo_status bind_gate(binder *b, const thlo_gate *gate, size_t index)
{
    value *out = &b->values[index];
    if (gate->kind == THLO_GATE_ARGUMENT) {
        b->program->arguments_read |= 1U << index;
        b->program->argument_sizes[index] = thlo_dtypes[gate->dtype].size;
        *out = (value){IN_ARGUMENT, gate->dtype, index, NULL};
    } else if (gate->kind == THLO_GATE_CONSTANT) {
        const thlo_movers *movers = thlo_movers_for(b->request->isa, gate->dtype);
        void *lanes = thlo_arena_take(b->request->arena, THLO_MOST_LANES * movers->size);
        if (!lanes)
            return thlo_out_of_memory(b->request->diag);
        thlo_fill_with(movers, lanes, gate->constant, THLO_MOST_LANES);
        *out = (value){IN_CONSTANT, gate->dtype, 0, lanes};
    } else if (gate->kind == THLO_GATE_BITCAST) {
        *out = b->values[gate->operands[0]];
        out->dtype = gate->dtype;
    } else {
        step next = {.count = gate->operand_count};
        for (size_t k = 0; k < next.count; k++)
            next.operands[k] = b->values[gate->operands[k]];
        next.operation = operation_of(b, gate, next.operands[0].dtype);
        *out = add_step(b, next);
    }
    return THLO_OK;
}

/* False if an outer value is among them. */
static bool mark_needed(const thlo_circuit *circuit, const size_t *wanted, size_t count,
                        bool *needed)
{
    for (size_t i = 0; i < count; i++)
        needed[wanted[i]] = true;
    for (size_t n = circuit->gate_count; n--;) {
        const thlo_gate *gate = &circuit->gates[n];
        if (needed[n] && gate->kind == THLO_GATE_OUTER)
            return false;
        for (size_t k = 0; needed[n] && k < gate->operand_count; k++)
            needed[gate->operands[k]] = true;
    }
    return true;
}

static thlo_status bind_lanes(const thlo_request *request, const thlo_circuit *circuit,
                              const size_t *wanted, size_t count, thlo_lane_use use,
                              thlo_lanewise **out)
{
    *out = NULL;
    bool needed[THLO_MOST_GATES] = {0};
    if (circuit->argument_count > THLO_MOST_LANEWISE_ARGUMENTS ||
        count > THLO_MOST_LANEWISE_ARGUMENTS || !mark_needed(circuit, wanted, count, needed))
        return THLO_OK;
    thlo_lanewise *program = THLO_NEW(request->arena, thlo_lanewise, 1);
    value *results = THLO_NEW(request->arena, value, count);
    binder b = {request, use, program,
                .steps = THLO_NEW(request->arena, step, circuit->gate_count + count)};
    if (!program || !results || !b.steps)
        return thlo_out_of_memory(request->diag);
    *program = (thlo_lanewise){
        .fewest_in_block = FEW_LANES, .result_count = count, .steps = b.steps, .results = results};
    for (size_t n = 0; n < circuit->gate_count; n++)
        if (needed[n])
            THLO_TRY(bind_gate(&b, &circuit->gates[n], n));

    /* Several results wait in the scratch until all are known, since they may overwrite
     * arguments. */
    for (size_t i = 0; i < count; i++) {
        const value found = b.values[wanted[i]];
        const step copy = {{.to = found.dtype, .from = found.dtype}, 1, .operands = {found}};
        results[i] = count > 1 && found.home == IN_ARGUMENT ? add_step(&b, copy) : found;
    }
    program->tails =
        thlo_reserve(&program->scratch_size, (circuit->argument_count + count) * TAIL_SIZE);
    program->gives_second = count == 1 && results[0].home == IN_ARGUMENT && results[0].at == 1;
    *out = program;
    return THLO_OK;
}

thlo_status thlo_bind_lanes(const thlo_request *request, const thlo_circuit *circuit,
                            const size_t *wanted, size_t count, thlo_lane_use use,
                            const thlo_lanewise **out)
{
    thlo_lanewise *program;
    const thlo_status status = bind_lanes(request, circuit, wanted, count, use, &program);
    *out = program;
    return status;
}

thlo_status thlo_compile_body(const thlo_request *request, size_t region, thlo_lane_use use,
                              const thlo_lanewise **out)
{
    const thlo_region *body = request->op->regions[region];
    const thlo_circuit *circuit;
    thlo_lanewise *program = NULL;
    THLO_TRY(thlo_compile_region(request->arena, body, &circuit, request->diag));
    if (circuit)
        THLO_TRY(
            bind_lanes(request, circuit, circuit->results, circuit->result_count, use, &program));
    if (program)
        program->scalar = thlo_sole_function(body);
    *out = program;
    return THLO_OK;
}

thlo_status thlo_bind_gate(const thlo_request *request, thlo_gate gate, thlo_dtype dtype,
                           const thlo_lanewise **out)
{
    const size_t count = gate.operand_count;
    thlo_gate gates[THLO_MOST_SCALAR_OPERANDS + 1];
    for (size_t k = 0; k < count; k++) {
        gates[k] = (thlo_gate){.kind = THLO_GATE_ARGUMENT, .dtype = dtype};
        gate.operands[k] = k;
    }
    gates[count] = gate;
    const thlo_circuit circuit = {count, count + 1, 1, gates, &count};
    thlo_lanewise *program;
    THLO_TRY(bind_lanes(request, &circuit, &count, 1, THLO_LANES_GIVE_VALUES, &program));
    program->scalar = gate.function;
    *out = program;
    return THLO_OK;
}

bool thlo_folds_as_is(const thlo_region *region, size_t position, const thlo_type *type)
{
    const thlo_type *held = region->arguments[position].type;
    const thlo_type *added = region->arguments[region->argument_count / 2 + position].type;
    return !held->rank && !held->element.quant &&
           thlo_element_equal(held->element, type->element) &&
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
    const thlo_operation *operation = &now->operation;
    if (!operation->plain && operation->from == operation->to)
        memcpy(to, in[0], count * thlo_dtypes[operation->to].size);
    else
        thlo_operation_apply_plain(operation, to, in, count);
}

static void run_vector_step(const step *now, void *to, const void *const *in, size_t count)
{
    static const uint16_t in_order[THLO_MOST_SCALAR_OPERANDS] = {0, 1, 2};
    thlo_stream streams[THLO_MOST_SCALAR_OPERANDS];
    for (size_t j = 0; j < now->count; j++)
        streams[j] = (thlo_stream){in[j], THLO_BLOCK * thlo_dtypes[now->operands[j].dtype].size};
    now->operation.vector(to, streams, in_order, count);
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
        if (now->operation.vector && count % THLO_BLOCK == 0)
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
        const size_t size = program->argument_sizes[n];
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
