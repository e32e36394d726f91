/* Gather as copies of runs, which threads share by their place in the result. */
#include "fast/indexing/positions.h"

enum { BYTES_AT_ONCE = 32 << 10, BYTES_PER_TASK = 128 << 10, RUN_COST = 16 /* in bytes */ };

typedef struct gather {
    thlo_positions positions;
    const thlo_movers *movers;
    size_t at_once, per_task; /* runs */
} gather;

static void gather_part(void *work, size_t task, size_t worker)
{
    const gather *g = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    const thlo_course run = {g->positions.run.size, 1, g->positions.run.operand};
    const size_t length = (size_t)run.count;
    const size_t end = thlo_at_most((task + 1) * g->per_task, g->positions.count);
    thlo_runs runs;
    for (size_t first = task * g->per_task; first < end; first += g->at_once) {
        const size_t count = thlo_at_most(g->at_once, end - first);
        thlo_find_runs(&g->positions, buffers->operands[1], first, count, &runs);
        g->movers->take((char *)buffers->results[0] + first * length * g->movers->size,
                        buffers->operands[0], runs.operand, count, &run);
        if (buffers->epilogue)
            buffers->epilogue->run(buffers->epilogue->state, worker, first * length, count * length,
                                   1, count * length);
    }
}

static void run_gather(const void *state, const thlo_buffers *buffers)
{
    const gather *g = state;
    thlo_parallel_for(buffers->pool, thlo_pieces(g->positions.count, g->per_task), gather_part,
                      &(thlo_work){state, buffers});
}

thlo_status thlo_fast_gather(const thlo_request *request, thlo_fast *out)
{
    const thlo_gather_attrs *attrs = request->attrs;
    const thlo_indexing numbers = THLO_GATHER_INDEXING(attrs);
    const thlo_dims slice_sizes = attrs->slice_sizes;
    const thlo_layout *operand = &request->operands[0];
    const thlo_type *result = request->results.at[0];
    const thlo_axes strides = thlo_packed_strides(result);
    gather g = {.movers = thlo_movers_for(request->isa, result->element.dtype)};
    if (!slice_sizes.count || thlo_dims_contain(slice_sizes, 0) ||
        operand->type->element.dtype != result->element.dtype ||
        !thlo_plan_positions(&g.positions, request->isa, &numbers, operand, &request->operands[1],
                             &(thlo_layout){.type = result, .strides = strides.at}, slice_sizes.at))
        return THLO_OK;
    const size_t run_bytes = (size_t)g.positions.run.size * g.movers->size;
    g.at_once = thlo_at_most(thlo_pieces(BYTES_AT_ONCE, run_bytes), THLO_POSITIONS_AT_ONCE);
    g.per_task = thlo_pieces(BYTES_PER_TASK, run_bytes + RUN_COST);
    out->takes_epilogue = true;
    return thlo_offer(request, out, run_gather, &g, sizeof g);
}
