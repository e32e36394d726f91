/* A dot with very short sums, or a small complex one, as its own loops: a long one is innermost.
 * Each sum is taken just as the plain kernel takes it. */
#include "fast/matmul/dot_direct.h"
#include "fast/matmul/dot.h"

enum { CHUNK = 256, LONG_LOOP = 32, TASK_PRODUCTS = 1 << 14 };

/* A unit of work is a chunk of the loop `along`, at one place in the result's other loops. */
typedef struct direct_dot {
    thlo_direct_fn *add_terms;
    ptrdiff_t size;
    thlo_matmul_loop along;
    thlo_matmul_nest outer, depth;
    size_t row, places, units, steps, task_units;
} direct_dot;

typedef struct job {
    const direct_dot *dot;
    const thlo_buffers *buffers;
} job;

static void do_unit(const direct_dot *dot, const thlo_buffers *buffers, size_t unit)
{
    const size_t first = unit / dot->places * CHUNK;
    const thlo_matmul_place start =
        thlo_matmul_step(thlo_matmul_walk((thlo_matmul_place){0}, &dot->outer, unit % dot->places),
                         dot->along, first);
    thlo_direct_terms terms = {.sums = (char *)buffers->results[0] + start.result * dot->size,
                               .along = dot->along,
                               .row = dot->row};
    terms.along.size = thlo_matmul_min(CHUNK, dot->along.size - first);
    for (size_t k = 0; k < dot->steps; terms.resume = true) {
        for (terms.count = 0; terms.count < THLO_MOST_DIRECT_TERMS && k < dot->steps;
             terms.count++) {
            const thlo_matmul_place at = thlo_matmul_walk(start, &dot->depth, k++);
            terms.lhs[terms.count] = (const char *)buffers->operands[0] + at.lhs * dot->size;
            terms.rhs[terms.count] = (const char *)buffers->operands[1] + at.rhs * dot->size;
        }
        dot->add_terms(&terms);
    }
}

static void do_task(void *state, size_t task, size_t worker)
{
    (void)worker;
    const job *j = state;
    const size_t end = thlo_matmul_min((task + 1) * j->dot->task_units, j->dot->units);
    for (size_t unit = task * j->dot->task_units; unit < end; unit++)
        do_unit(j->dot, j->buffers, unit);
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const direct_dot *dot = state;
    thlo_parallel_for(buffers->pool, thlo_matmul_ceil(dot->units, dot->task_units), do_task,
                      &(job){dot, buffers});
}

thlo_status thlo_prepare_direct_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                    thlo_fast *out)
{
    const thlo_dtype dtype = request->results.at[0]->element.dtype;
    thlo_direct_fn *add_terms =
        THLO_PICK_FOR_ISA(thlo_find_direct_loop, request->isa)(dtype, false);
    if (problem->too_deep || !add_terms || request->results.at[0]->element.quant ||
        request->operands[0].type->element.dtype != dtype ||
        request->operands[1].type->element.dtype != dtype)
        return THLO_OK;
    direct_dot *dot = THLO_NEW(request->arena, direct_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    *dot = (direct_dot){
        .add_terms = add_terms, .size = (ptrdiff_t)thlo_dtypes[dtype].size, .along = {.size = 1}};
    thlo_direct_fn *add_rows = THLO_PICK_FOR_ISA(thlo_find_direct_loop, request->isa)(dtype, true);
    for (size_t i = 0; i < problem->loops.count; i++) {
        thlo_matmul_loop loop = problem->loops.at[i];
        if (add_rows && loop.result == 1 && !loop.lhs && loop.rhs == 1 &&
            loop.size <= THLO_LONGEST_DIRECT_ROW) {
            dot->add_terms = add_rows;
            dot->row = loop.size;
            continue;
        }
        const bool is_long_and_dense = loop.result == 1 && loop.size >= LONG_LOOP;
        if (is_long_and_dense || (loop.result && loop.size >= dot->along.size)) {
            const thlo_matmul_loop shorter = dot->along;
            dot->along = loop;
            loop = shorter;
        }
        thlo_matmul_nest *nest = loop.result ? &dot->outer : &dot->depth;
        if (loop.size > 1)
            nest->at[nest->count++] = loop;
    }
    dot->places = thlo_matmul_size_of(&dot->outer);
    dot->units = dot->places * thlo_matmul_ceil(dot->along.size, CHUNK);
    dot->steps = thlo_matmul_size_of(&dot->depth);
    dot->task_units =
        thlo_matmul_ceil(TASK_PRODUCTS, thlo_matmul_min(CHUNK, dot->along.size) * dot->steps);
    *out = (thlo_fast){.run = run, .state = dot};
    return THLO_OK;
}
