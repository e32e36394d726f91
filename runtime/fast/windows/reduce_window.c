/* reduce_window with any elementwise body. Windows are folded tap by tap in the plain kernel's
 * order, a tile of them at once. Windows that spell a running fold take linear time instead.
 * Long float sums are kept in wide sums, and narrow floats are summed in f32 by narrow_sums.c. */
#include "fast/windows/reduce_window.h"

#include <string.h>

#include "fast/regions/serial_folds.h"
#include "fast/windows/wide_sums.h"
#include "fast/windows/window_tiles.h"
#include "kernels/sum.h"

enum { MOST_INPUTS = 4, STEPS_PER_TASK = 32 << 10, WIDE_ROW = 16, FEW_TAPS = 16 };

/* The input as `outer` blocks of `length` rows of `inner` elements, folded from row to row. */
typedef struct running_fold {
    size_t outer, length, inner;
    size_t blocks_at_once, columns_at_once;
    bool backwards;
    thlo_scan_fn *scan; /* folds one column, if the columns are too few for lanes; or NULL */
} running_fold;

typedef struct reduce_window {
    thlo_windows windows;
    running_fold running; /* of length 0 if the windows spell none */
    const thlo_lanewise *body;
    const thlo_wide_sums *wide_sums; /* for a long float sum, or NULL */
    size_t count, tiles_per_task;
    const thlo_movers *movers[MOST_INPUTS];
    size_t held[MOST_INPUTS], added[MOST_INPUTS], sums, worker_size; /* in a worker's scratch */
} reduce_window;

static void fold_tile(const reduce_window *r, const thlo_buffers *buffers, size_t index,
                      size_t worker)
{
    char *scratch = (char *)buffers->scratch + worker * r->worker_size;
    const void *const *inits = buffers->operands + r->count;
    double *sums = (double *)(scratch + r->sums);
    thlo_window_tile tile = thlo_window_tile_at(&r->windows, index);
    const void *arguments[2 * MOST_INPUTS] = {0};
    void *held[MOST_INPUTS] = {0};
    for (size_t n = 0; n < r->count; n++) {
        arguments[n] = held[n] = (char *)buffers->results[n] + tile.first * r->movers[n]->size;
        thlo_fill_with(r->movers[n], held[n], inits[n], tile.count);
    }
    for (size_t i = 0; i < r->windows.taps; i++) {
        thlo_tap tap;
        thlo_next_tap(&r->windows, &tile, &tap);
        for (size_t n = 0; n < r->count; n++)
            arguments[r->count + n] = thlo_read_tap(&tile, &tap, r->movers[n], buffers->operands[n],
                                                    inits[n], scratch + r->added[n]);
        if (r->wide_sums && i % THLO_LONGEST_RUN == 0) {
            /* The run so far goes into the wide sums, and this tap starts the next. */
            (i ? r->wide_sums->add : r->wide_sums->start)(sums, held[0], held[0], tile.count);
            /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a wide sum has one input */
            memcpy(held[0], arguments[1], tile.count * r->movers[0]->size);
        } else {
            thlo_run_lanewise(r->body, scratch, arguments, held, tile.count);
        }
    }
    if (r->wide_sums)
        r->wide_sums->add(sums, held[0], held[0], tile.count);
}

static void fold_tiles(void *work, size_t task, size_t worker)
{
    const reduce_window *r = ((thlo_work *)work)->state;
    const size_t end = thlo_at_most((task + 1) * r->tiles_per_task, r->windows.tile_count);
    for (size_t index = task * r->tiles_per_task; index < end; index++)
        fold_tile(r, ((thlo_work *)work)->buffers, index, worker);
}

/* Some columns of some blocks, from the row at `first` on. */
typedef struct strip {
    thlo_course blocks, columns; /* from the tensors to lanes */
    int64_t first, step;
} strip;

static void scan_each_column(const reduce_window *r, const thlo_buffers *buffers, const strip *s)
{
    const int64_t size = (int64_t)r->movers[0]->size;
    for (int64_t block = 0; block < s->blocks.count; block++)
        for (int64_t column = 0; column < s->columns.count; column++) {
            const int64_t at = (s->first + block * s->blocks.from + column) * size;
            r->running.scan((char *)buffers->results[0] + at,
                            (const char *)buffers->operands[0] + at, buffers->operands[1], s->step,
                            r->running.length);
        }
}

static void scan_in_lanes(const reduce_window *r, const thlo_buffers *buffers, const strip *s,
                          char *scratch)
{
    const size_t lanes = (size_t)(s->blocks.count * s->columns.count);
    const thlo_course back = {s->blocks.count, s->blocks.from, s->blocks.to};
    const size_t held_at = r->running.backwards ? r->count : 0, added_at = r->count - held_at;
    const bool in_a_row = s->blocks.count == 1; /* so that the lanes need no copies */
    const void *arguments[2 * MOST_INPUTS] = {0};
    void *held[MOST_INPUTS] = {0};
    for (size_t n = 0; n < r->count; n++) {
        arguments[held_at + n] = scratch + r->held[n];
        thlo_fill_with(r->movers[n], scratch + r->held[n], buffers->operands[r->count + n], lanes);
    }
    double *sums = (double *)(scratch + r->sums);
    if (r->wide_sums)
        r->wide_sums->start(sums, scratch + r->held[0], scratch + r->held[0], lanes);
    for (int64_t row = 0; row < (int64_t)r->running.length; row++) {
        const size_t at = (size_t)(s->first + row * s->step);
        for (size_t n = 0; n < r->count; n++) {
            const char *from = (const char *)buffers->operands[n] + at * r->movers[n]->size;
            char *to = (char *)buffers->results[n] + at * r->movers[n]->size;
            if (!in_a_row)
                r->movers[n]->copy(scratch + r->added[n], from, &s->blocks, &s->columns);
            arguments[added_at + n] = in_a_row ? from : scratch + r->added[n];
            held[n] = in_a_row ? to : scratch + r->held[n];
        }
        if (r->wide_sums)
            r->wide_sums->add(sums, arguments[added_at], held[0], lanes);
        else
            thlo_run_lanewise(r->body, scratch, arguments, held, lanes);
        for (size_t n = 0; n < r->count; n++) {
            arguments[held_at + n] = held[n];
            if (!in_a_row)
                r->movers[n]->copy((char *)buffers->results[n] + at * r->movers[n]->size, held[n],
                                   &back, &s->columns);
        }
    }
}

static void scan_strip(void *work, size_t task, size_t worker)
{
    const reduce_window *r = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    const running_fold *f = &r->running;
    const size_t across = thlo_pieces(f->inner, f->columns_at_once);
    const size_t block = task / across * f->blocks_at_once;
    const size_t column = task % across * f->columns_at_once;
    const int64_t columns = (int64_t)thlo_at_most(f->columns_at_once, f->inner - column);
    const strip s = {
        .blocks = {(int64_t)thlo_at_most(f->blocks_at_once, f->outer - block), columns,
                   (int64_t)(f->length * f->inner)},
        .columns = {columns, 1, 1},
        .first =
            (int64_t)((block * f->length + (f->backwards ? f->length - 1 : 0)) * f->inner + column),
        .step = f->backwards ? -(int64_t)f->inner : (int64_t)f->inner,
    };
    if (f->scan)
        scan_each_column(r, buffers, &s);
    else
        scan_in_lanes(r, buffers, &s, (char *)buffers->scratch + worker * r->worker_size);
}

/* Whether folding the init values into themselves changes nothing, so that it does not matter how
 * much padding a window holds. */
static bool inits_are_idempotent(const reduce_window *r, const thlo_buffers *buffers)
{
    const void *const *inits = buffers->operands + r->count;
    const void *arguments[2 * MOST_INPUTS] = {0};
    void *folded[MOST_INPUTS];
    for (size_t n = 0; n < r->count; n++) {
        arguments[n] = arguments[r->count + n] = inits[n];
        folded[n] = (char *)buffers->scratch + r->held[n];
    }
    thlo_run_lanewise(r->body, buffers->scratch, arguments, folded, 1);
    for (size_t n = 0; n < r->count; n++)
        if (memcmp(folded[n], inits[n], r->movers[n]->size) != 0)
            return false;
    return true;
}

static void run_reduce_window(const void *state, const thlo_buffers *buffers)
{
    const reduce_window *r = state;
    const running_fold *f = &r->running;
    thlo_work work = {state, buffers};
    if (f->length && inits_are_idempotent(r, buffers))
        thlo_parallel_for(buffers->pool,
                          thlo_pieces(f->outer, f->blocks_at_once) *
                              thlo_pieces(f->inner, f->columns_at_once),
                          scan_strip, &work);
    else
        thlo_parallel_for(buffers->pool, thlo_pieces(r->windows.tile_count, r->tiles_per_task),
                          fold_tiles, &work);
}

/* Whether each window reaches from its own index to one end of the axis. Running backwards
 * regroups the fold, which short windows are spared. */
static bool is_running(const thlo_window_axis *axis)
{
    return axis->step == 1 && axis->base_dilation == 1 && axis->window_dilation == 1 &&
           axis->count == axis->size && axis->taps >= axis->size &&
           (axis->low ? axis->low == axis->taps - 1 : axis->taps > FEW_TAPS);
}

static running_fold find_running_fold(const thlo_windows *windows)
{
    running_fold f = {.outer = 1, .inner = 1};
    for (size_t i = 0; i < windows->rank; i++) {
        const thlo_window_axis *axis = &windows->axes[i];
        if (thlo_axis_is_unspanned(axis)) {
            *(f.length ? &f.inner : &f.outer) *= (size_t)axis->size;
            continue;
        }
        if (f.length || !is_running(axis))
            return (running_fold){0};
        f.length = (size_t)axis->size;
        f.backwards = !axis->low;
    }
    return f;
}

static void share_running_fold(running_fold *f, thlo_scan_fn *scan, size_t workers)
{
    const size_t lines = thlo_pieces(STEPS_PER_TASK, f->length);
    const size_t lanes =
        thlo_at_most(THLO_MOST_LANES, lines > 256 ? thlo_whole_blocks(lines) : 256);
    const size_t fair = thlo_whole_blocks(thlo_pieces(f->outer * f->inner, workers));
    const bool is_narrow = f->inner < WIDE_ROW;
    f->scan = is_narrow ? scan : NULL;
    f->columns_at_once =
        thlo_at_most(thlo_at_most(f->inner, THLO_MOST_LANES), fair > lanes ? fair : lanes);
    f->blocks_at_once = is_narrow ? thlo_pieces(f->scan ? lines : lanes / 2, f->inner) : 1;
}

static bool suits(const thlo_request *request)
{
    const thlo_region *body = request->op->regions[0];
    const size_t count = request->results.count;
    bool suited = count <= MOST_INPUTS;
    for (size_t n = 0; suited && n < count; n++)
        suited = thlo_folds_as_is(body, n, request->operands[n].type) &&
                 thlo_folds_as_is(body, n, request->operands[count + n].type) &&
                 thlo_folds_as_is(body, n, request->results.at[n]) &&
                 (count == 1 || thlo_is_packed(&request->operands[n]));
    return suited;
}

static thlo_scan_fn *scan_of(const reduce_window *r, thlo_isa isa, thlo_dtype dtype)
{
    const thlo_serial_folds *serial = thlo_serial_folds_of(r->body, isa, dtype);
    return r->wide_sums ? r->wide_sums->scan : serial ? serial->scan : NULL;
}

thlo_status thlo_prepare_windows(const thlo_request *request, const thlo_lanewise *body,
                                 thlo_fast *out)
{
    const thlo_reduce_window_attrs *attrs = request->attrs;
    const thlo_type *result = request->results.at[0];
    const thlo_window_shape shape = {attrs->window_dimensions.at, attrs->window_strides.at,
                                     attrs->padding.at, attrs->base_dilations.at,
                                     attrs->window_dilations.at};
    reduce_window r = {.body = body, .count = request->results.count};
    if (!thlo_plan_windows(&r.windows, &request->operands[0], thlo_type_shape(result), &shape))
        return THLO_OK;
    r.running = find_running_fold(&r.windows);
    if (r.running.length && !thlo_is_packed(&request->operands[0]))
        return THLO_OK;
    if (thlo_body_is_float_sum(request->op->regions[0]) && r.windows.taps > THLO_LONGEST_RUN)
        r.wide_sums = THLO_PICK_FOR_ISA(thlo_find_wide_sums, request->isa)(result->element.dtype);
    if (r.running.length)
        share_running_fold(&r.running, scan_of(&r, request->isa, result->element.dtype),
                           request->workers);
    r.tiles_per_task = thlo_pieces(STEPS_PER_TASK * 4 / THLO_MOST_LANES, r.windows.taps);
    r.worker_size = r.body->scratch_size;
    for (size_t n = 0; n < r.count; n++) {
        r.movers[n] = thlo_movers_for(request->isa, request->results.at[n]->element.dtype);
        r.held[n] = thlo_reserve(&r.worker_size, THLO_MOST_LANES * r.movers[n]->size);
        r.added[n] = thlo_reserve(&r.worker_size, THLO_MOST_LANES * r.movers[n]->size);
    }
    if (r.wide_sums)
        r.sums = thlo_reserve(&r.worker_size, 2 * (THLO_MOST_LANES * r.movers[0]->size));
    out->scratch_size = r.worker_size * request->workers;
    return thlo_offer(request, out, run_reduce_window, &r, sizeof r);
}

thlo_status thlo_fast_reduce_window(const thlo_request *request, thlo_fast *out)
{
    const thlo_dtype dtype = request->results.at[0]->element.dtype;
    if (!suits(request))
        return THLO_OK;
    if (thlo_body_is_float_sum(request->op->regions[0]) && thlo_dtypes[dtype].lane != dtype)
        return thlo_prepare_narrow_sums(request, out);
    const thlo_lanewise *body;
    THLO_TRY(thlo_compile_body(request, 0, THLO_LANES_GIVE_VALUES, &body));
    return body ? thlo_prepare_windows(request, body, out) : THLO_OK;
}
