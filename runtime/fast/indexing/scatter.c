/* Scatter in place, a run at a time. Each task owns a stretch of the result and reads all the
 * indices, so that updates meet in their own order on any number of threads. */
#include <string.h>

#include "fast/indexing/positions.h"
#include "fast/regions/serial_folds.h"

enum {
    BYTES_PER_TASK = 256 << 10,
    TASKS_PER_WORKER = 4,
    RUN_COST = 128, /* what a task pays to look at one run, in bytes moved */
    SHORT_RUN = 3,
    SHORT_STRIDED_RUN = 32,
};

typedef struct scatter {
    thlo_positions positions;
    thlo_scatterer elements;
    const thlo_movers *movers;
    bool input_is_splat, has_short_runs;
    size_t count, per_task;     /* elements of the result */
    size_t packed, worker_size; /* in a worker's scratch, which starts with the body's */
} scatter;

typedef struct stretch {
    const scatter *s;
    char *scratch, *result;
    const char *updates;
    int64_t low, high;
} stretch;

static void fold_in_lanes(const stretch *own, int64_t target, int64_t source, int64_t length)
{
    const scatter *s = own->s;
    const int64_t step = s->positions.run.windows, size = (int64_t)s->movers->size;
    for (int64_t done = 0; done < length; done += THLO_MOST_LANES) {
        const size_t count = thlo_at_most((size_t)(length - done), THLO_MOST_LANES);
        void *held = own->result + (target + done) * size;
        const void *const arguments[] = {
            held, thlo_packed(s->movers, own->scratch + s->packed,
                              own->updates + (source + done * step) * size, step, count)};
        thlo_run_lanewise(s->elements.body, own->scratch, arguments, &held, count);
    }
}

/* Cuts the runs down to the stretch, and returns how many are left. */
static size_t keep_own_runs(const stretch *own, thlo_runs *runs, size_t count)
{
    const thlo_position_axis run = own->s->positions.run;
    const int64_t low = own->low, high = own->high;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) { /* without a branch, which could not be predicted */
        const int64_t target = runs->operand[i];
        const int64_t past = target + (run.part == THLO_NO_PART ? run.size : runs->length[i]);
        const int64_t first = target > low ? target : low, end = past < high ? past : high;
        runs->operand[kept] = first;
        runs->windows[kept] = runs->windows[i] + (first - target) * run.windows;
        runs->length[kept] = end - first;
        kept += (target >= 0) & (first < end);
    }
    return kept;
}

static void fold_long_runs(const stretch *own, thlo_runs *runs, size_t count)
{
    const thlo_serial_folds *serial = own->s->elements.serial;
    const thlo_position_axis run = own->s->positions.run;
    const bool is_serial = serial && run.windows == 1;
    const bool owns_all =
        is_serial && run.part == THLO_NO_PART && own->s->per_task >= own->s->count;
    for (size_t i = 0; owns_all && i < count; i++)
        runs->length[i] = run.size;
    const size_t kept = owns_all ? count : keep_own_runs(own, runs, count);
    if (is_serial)
        serial->scatter_runs(own->result, own->updates, runs, kept);
    else
        for (size_t i = 0; i < kept; i++)
            fold_in_lanes(own, runs->operand[i], runs->windows[i], runs->length[i]);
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

    thlo_runs runs;
    for (size_t first = 0; first < s->positions.count; first += THLO_POSITIONS_AT_ONCE) {
        const size_t count = thlo_at_most(THLO_POSITIONS_AT_ONCE, s->positions.count - first);
        thlo_find_runs(&s->positions, buffers->operands[1], first, count, &runs);
        (s->has_short_runs ? fold_short_runs : fold_long_runs)(&own, &runs, count);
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

static bool has_short_runs(const scatter *s)
{
    const thlo_position_axis *run = &s->positions.run;
    const int64_t longest = !s->elements.serial ? 1
                            : run->windows == 1 ? SHORT_RUN
                                                : SHORT_STRIDED_RUN;
    return run->part == THLO_NO_PART && run->size <= longest;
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
    const thlo_lanewise *program;
    THLO_TRY(thlo_compile_body(request, 0, THLO_LANES_GIVE_VALUES, &program));
    if (!program)
        return THLO_OK;
    s.elements = thlo_scatterer_of(program, request->isa, result->element.dtype);
    s.has_short_runs = has_short_runs(&s);
    s.per_task = thlo_whole_lines(thlo_pieces(s.count, task_count(&s, request->workers)));
    s.worker_size = s.elements.body->scratch_size;
    s.packed = thlo_reserve(&s.worker_size, THLO_MOST_LANES * s.movers->size);
    out->scratch_size = s.worker_size * request->workers;
    out->in_place = !s.input_is_splat;
    return thlo_offer(request, out, run_scatter, &s, sizeof s);
}
