/* Window sums of narrow floats: the operand is widened, summed in f32, and rounded once. */
#include "fast/windows/reduce_window.h"

enum { ELEMENTS_PER_TASK = 16 * THLO_MOST_LANES };

typedef struct narrow_sums {
    thlo_fast in_f32;
    const thlo_lanewise *widen, *narrow;
    size_t narrow_size, operand_count, result_count;
    size_t operand, result, workers, worker_size; /* in the scratch, after that of `in_f32` */
} narrow_sums;

typedef struct conversion {
    const thlo_lanewise *program;
    char *to, *scratch;
    const char *from;
    size_t to_size, from_size, count, worker_size;
} conversion;

static void convert_part(void *state, size_t task, size_t worker)
{
    const conversion *c = state;
    const size_t end = thlo_at_most((task + 1) * ELEMENTS_PER_TASK, c->count);
    for (size_t first = task * ELEMENTS_PER_TASK; first < end; first += THLO_MOST_LANES)
        thlo_run_lanewise(c->program, c->scratch + worker * c->worker_size,
                          &(const void *){c->from + first * c->from_size},
                          &(void *){c->to + first * c->to_size},
                          thlo_at_most(THLO_MOST_LANES, end - first));
}

static void convert(const narrow_sums *s, const thlo_buffers *buffers, conversion c)
{
    c.scratch = (char *)buffers->scratch + s->workers;
    c.worker_size = s->worker_size;
    c.to_size = c.program == s->widen ? sizeof(float) : s->narrow_size;
    c.from_size = c.program == s->widen ? s->narrow_size : sizeof(float);
    thlo_parallel_for(buffers->pool, thlo_pieces(c.count, ELEMENTS_PER_TASK), convert_part, &c);
}

static void run_narrow_sums(const void *state, const thlo_buffers *buffers)
{
    const narrow_sums *s = state;
    char *operand = (char *)buffers->scratch + s->operand;
    char *result = (char *)buffers->scratch + s->result;
    float init;
    convert(
        s, buffers,
        (conversion){s->widen, operand, .from = buffers->operands[0], .count = s->operand_count});
    convert(s, buffers,
            (conversion){s->widen, (char *)&init, .from = buffers->operands[1], .count = 1});
    const thlo_buffers wide = {.operands = (const void *[]){operand, &init},
                               .results = (void *[]){result},
                               .scratch = buffers->scratch,
                               .pool = buffers->pool};
    s->in_f32.run(s->in_f32.state, &wide);
    convert(s, buffers,
            (conversion){s->narrow, buffers->results[0], .from = result, .count = s->result_count});
}

static thlo_status prepare_in_f32(const thlo_request *request, thlo_fast *out)
{
    thlo_type operand = *request->operands[0].type, init = *request->operands[1].type;
    thlo_type result = *request->results.at[0];
    operand.element.dtype = init.element.dtype = result.element.dtype = THLO_F32;
    const thlo_layout operands[] = {{.type = &operand, .strides = request->operands[0].strides},
                                    {.type = &init}};
    const thlo_type *results[] = {&result};
    thlo_request wide = *request;
    wide.operands = operands;
    wide.results.at = results;
    const thlo_gate add = {THLO_GATE_FUNCTION, THLO_F32, 2, .function = THLO_SCALAR_ADD};
    const thlo_lanewise *body;
    THLO_TRY(thlo_bind_gate(request, add, THLO_F32, &body));
    return thlo_prepare_windows(&wide, body, out);
}

thlo_status thlo_prepare_narrow_sums(const thlo_request *request, thlo_fast *out)
{
    const thlo_dtype dtype = request->results.at[0]->element.dtype;
    narrow_sums s = {.narrow_size = thlo_dtypes[dtype].size,
                     .operand_count = thlo_count_of(request->operands[0].type),
                     .result_count = thlo_count_of(request->results.at[0])};
    if (thlo_is_packed(&request->operands[0]))
        THLO_TRY(prepare_in_f32(request, &s.in_f32));
    if (!s.in_f32.run)
        return THLO_OK;
    thlo_gate convert = {.kind = THLO_GATE_CONVERT, .dtype = THLO_F32, .operand_count = 1};
    THLO_TRY(thlo_bind_gate(request, convert, dtype, &s.widen));
    convert.dtype = dtype;
    THLO_TRY(thlo_bind_gate(request, convert, THLO_F32, &s.narrow));
    s.worker_size = s.widen->scratch_size; /* the larger */
    out->scratch_size = s.in_f32.scratch_size;
    s.operand = thlo_reserve(&out->scratch_size, s.operand_count * sizeof(float));
    s.result = thlo_reserve(&out->scratch_size, s.result_count * sizeof(float));
    s.workers = thlo_reserve(&out->scratch_size, s.worker_size * request->workers);
    return thlo_offer(request, out, run_narrow_sums, &s, sizeof s);
}
