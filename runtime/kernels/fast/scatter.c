/* Scatter in place, a run at a time. Each task owns a stretch of the result and reads all the
 * indices, so that updates meet in their own order on any number of threads. */
#include <string.h>

#include "kernels/fast/positions.h"
#include "kernels/fast/serial_folds.h"

enum {
    BYTES_PER_TASK = 256 << 10,
    TASKS_PER_WORKER = 4,
    RUN_COST = 128, /* what a task pays to look at one run, in bytes moved */
    SHORT_RUN = 8,
    RUNS_AHEAD = 4,
};

typedef struct scatter {
    thlo_positions positions;
    thlo_scatterer elements;
    const thlo_movers *movers;
    bool input_is_splat;
    size_t count, per_task;     /* elements of the result */
    size_t packed, worker_size; /* in a worker's scratch, which starts with the body's */
} scatter;

typedef struct stretch {
    const scatter *s;
    char *scratch, *result;
    const char *updates;
    int64_t low, high;
} stretch;

static void fold_run(const stretch *own, int64_t target, int64_t source, int64_t length)
{
    const scatter *s = own->s;
    const int64_t step = s->positions.run.windows, size = (int64_t)s->movers->size;
    const int64_t end = target + length < own->high ? target + length : own->high;
    for (int64_t at = target > own->low ? target : own->low; at < end; at += THLO_MOST_LANES) {
        const size_t count = thlo_at_most((size_t)(end - at), THLO_MOST_LANES);
        void *held = own->result + at * size;
        const void *const arguments[] = {
            held, thlo_packed(s->movers, own->scratch + s->packed,
                              own->updates + (source + (at - target) * step) * size, step, count)};
        thlo_run_lanewise(s->elements.body, own->scratch, arguments, &held, count);
    }
}

static void fold_long_runs(const stretch *own, thlo_runs *runs, size_t count)
{
    const size_t size = own->s->movers->size;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) { /* without a branch, which could not be predicted */
        const int64_t target = runs->operand[i], length = runs->length[i];
        runs->operand[kept] = target;
        runs->windows[kept] = runs->windows[i];
        runs->length[kept] = length;
        kept += (target >= 0) & (target < own->high) & (target + length > own->low);
    }
    for (size_t i = 0; i < kept; i++) {
        if (i + RUNS_AHEAD < kept)
            thlo_prefetch_run(own->result + (size_t)runs->operand[i + RUNS_AHEAD] * size,
                              (size_t)runs->length[i + RUNS_AHEAD] * size);
        fold_run(own, runs->operand[i], runs->windows[i], runs->length[i]);
    }
}

/* Runs that cannot partly overlap may go in side by side: all first elements, then all second. */
static void fold_short_runs(const stretch *own, thlo_runs *runs, size_t count)
{
    const thlo_position_axis *run = &own->s->positions.run;
    const int64_t size = (int64_t)own->s->movers->size;
    for (int64_t i = 0; i < run->size; i++)
        thlo_scatter_elements(&own->s->elements, own->scratch, own->result + i * size,
                              runs->operand, own->updates + i * run->windows * size, runs->windows,
                              count, own->low > i ? own->low - i : 0, own->high - i);
}

static void scatter_stretch(void *work, size_t task, size_t worker)
{
    const scatter *s = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    const size_t low = task * s->per_task, length = thlo_at_most(s->per_task, s->count - low);
    const size_t size = s->movers->size;
    const stretch own = {s,
                         (char *)buffers->scratch + worker * s->worker_size,
                         buffers->results[0],
                         buffers->operands[2],
                         (int64_t)low,
                         (int64_t)(low + length)};
    if (s->input_is_splat)
        thlo_fill_with(s->movers, own.result + low * size, buffers->operands[0], length);
    else if (buffers->operands[0] != own.result)
        memcpy(own.result + low * size, (const char *)buffers->operands[0] + low * size,
               length * size);

    const thlo_position_axis *run = &s->positions.run;
    const bool is_short =
        run->part == THLO_NO_PART && run->size < (s->elements.serial ? SHORT_RUN : 2);
    thlo_runs runs;
    for (size_t first = 0; first < s->positions.count; first += THLO_POSITIONS_AT_ONCE) {
        const size_t count = thlo_at_most(THLO_POSITIONS_AT_ONCE, s->positions.count - first);
        thlo_find_runs(&s->positions, buffers->operands[1], first, count, &runs);
        (is_short ? fold_short_runs : fold_long_runs)(&own, &runs, count);
    }
}

static void run_scatter(const void *state, const thlo_buffers *buffers)
{
    const scatter *s = state;
    thlo_parallel_for(buffers->pool, thlo_pieces(s->count, s->per_task), scatter_stretch,
                      &(thlo_work){state, buffers});
}

static bool is_splat(const thlo_layout *layout)
{
    for (size_t axis = 0; axis < layout->type->rank; axis++)
        if (layout->type->dims[axis] > 1 && layout->strides[axis])
            return false;
    return true;
}

static size_t task_count(const scatter *s, size_t workers)
{
    const size_t runs = s->positions.count;
    const size_t bytes = (s->count + runs * (size_t)s->positions.run.size) * s->movers->size;
    const size_t worth = bytes / (BYTES_PER_TASK + runs * RUN_COST);
    if (workers == 1 || worth < 2 || s->elements.body->approximates)
        return 1;
    return worth < workers ? worth : thlo_at_most(worth / workers, TASKS_PER_WORKER) * workers;
}

thlo_status thlo_fast_scatter(const thlo_request *request, thlo_fast *out)
{
    if (request->results.count != 1)
        return THLO_OK;
    const thlo_layout *input = &request->operands[0], *updates = &request->operands[2];
    const thlo_type *result = request->results.at[0];
    const thlo_region *body = request->op->regions[0];
    const thlo_indexing numbers = thlo_scatter_indexing(request->attrs);
    const thlo_axes strides = thlo_packed_strides(result);
    scatter s = {.movers = thlo_movers_for(request->isa, result->element.dtype),
                 .count = thlo_count_of(result)};
    if (!thlo_folds_as_is(body, 0, input->type) || !thlo_folds_as_is(body, 0, updates->type) ||
        !thlo_folds_as_is(body, 0, result) ||
        !thlo_plan_positions(&s.positions, request->isa, &numbers,
                             &(thlo_layout){.type = result, .strides = strides.at},
                             &request->operands[1], updates, NULL))
        return THLO_OK;
    s.input_is_splat = !thlo_is_packed(input);
    if (s.input_is_splat && !is_splat(input))
        return THLO_OK;
    THLO_TRY(thlo_compile_body(request, 0, &s.elements.body));
    if (!s.elements.body)
        return THLO_OK;
    s.elements.serial = thlo_serial_folds_of(s.elements.body, result->element.dtype);
    s.elements.size = s.movers->size;
    s.per_task = thlo_whole_lines(thlo_pieces(s.count, task_count(&s, request->workers)));
    s.worker_size = s.elements.body->scratch_size;
    s.packed = thlo_reserve(&s.worker_size, THLO_MOST_LANES * s.movers->size);
    out->scratch_size = s.worker_size * request->workers;
    out->in_place = !s.input_is_splat;
    return thlo_offer(request, out, run_scatter, &s, sizeof s);
}
