/* A complex dot that is small, or has very short sums, as its own loops. Each sum is taken just as
 * the plain kernel takes it. */
#include <complex.h>
#include <string.h>

#include "fast/matmul/dot.h"

enum { CHUNK = 512, TASK_PRODUCTS = 1 << 14 };

typedef void multiply_add_fn(void *sums, const void *lhs, const void *rhs, thlo_matmul_loop along);

/* A unit of work is a chunk of the loop `along`, at one place in the result's other loops. */
typedef struct direct_dot {
    multiply_add_fn *multiply_add;
    ptrdiff_t size;
    thlo_matmul_loop along;
    thlo_matmul_nest outer, depth;
    size_t chunks, units, steps, task_units;
} direct_dot;

typedef struct job {
    const direct_dot *dot;
    const thlo_buffers *buffers;
} job;

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_MULTIPLY_ADD(part)                                                                  \
    static void multiply_add_##part(void *sums, const void *lhs, const void *rhs,                  \
                                    thlo_matmul_loop along)                                        \
    {                                                                                              \
        part complex *restrict to = sums;                                                          \
        const part complex *a = lhs, *b = rhs;                                                     \
        for (ptrdiff_t i = 0; i < (ptrdiff_t)along.size; i++)                                      \
            to[i * along.result] += a[i * along.lhs] * b[i * along.rhs];                           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
DEFINE_MULTIPLY_ADD(float)
DEFINE_MULTIPLY_ADD(double)

static void do_unit(const direct_dot *dot, const thlo_buffers *buffers, size_t unit)
{
    const size_t first = unit % dot->chunks * CHUNK;
    thlo_matmul_loop along = dot->along;
    along.size = thlo_matmul_min(CHUNK, along.size - first);
    const thlo_matmul_place start = thlo_matmul_step(
        thlo_matmul_walk((thlo_matmul_place){0}, &dot->outer, unit / dot->chunks), along, first);
    for (size_t k = 0; k < dot->steps; k++) {
        const thlo_matmul_place at = thlo_matmul_walk(start, &dot->depth, k);
        dot->multiply_add((char *)buffers->results[0] + at.result * dot->size,
                          (const char *)buffers->operands[0] + at.lhs * dot->size,
                          (const char *)buffers->operands[1] + at.rhs * dot->size, along);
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
    memset(buffers->results[0], 0, dot->units / dot->chunks * dot->along.size * (size_t)dot->size);
    thlo_parallel_for(buffers->pool, thlo_matmul_ceil(dot->units, dot->task_units), do_task,
                      &(job){dot, buffers});
}

thlo_status thlo_prepare_direct_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                    thlo_fast *out)
{
    const thlo_dtype dtype = request->results.at[0]->element.dtype;
    if (problem->too_deep || (dtype != THLO_C64 && dtype != THLO_C128) ||
        request->operands[0].type->element.dtype != dtype ||
        request->operands[1].type->element.dtype != dtype)
        return THLO_OK;
    direct_dot *dot = THLO_NEW(request->arena, direct_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    *dot =
        (direct_dot){.multiply_add = dtype == THLO_C64 ? multiply_add_float : multiply_add_double,
                     .size = (ptrdiff_t)thlo_dtypes[dtype].size,
                     .along = {.size = 1}};
    for (size_t i = 0; i < problem->loops.count; i++) {
        thlo_matmul_loop loop = problem->loops.at[i];
        if (loop.result && loop.size >= dot->along.size) {
            const thlo_matmul_loop shorter = dot->along;
            dot->along = loop;
            loop = shorter;
        }
        thlo_matmul_nest *nest = loop.result ? &dot->outer : &dot->depth;
        if (loop.size > 1)
            nest->at[nest->count++] = loop;
    }
    dot->chunks = thlo_matmul_ceil(dot->along.size, CHUNK);
    dot->units = dot->chunks * thlo_matmul_size_of(&dot->outer);
    dot->steps = thlo_matmul_size_of(&dot->depth);
    dot->task_units =
        thlo_matmul_ceil(TASK_PRODUCTS, thlo_matmul_min(CHUNK, dot->along.size) * dot->steps);
    *out = (thlo_fast){.run = run, .state = dot};
    return THLO_OK;
}
