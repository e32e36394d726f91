#include "fast/matmul/bands.h"

#include <stdlib.h>
#include <string.h>

enum {
    BAND_BYTES = 192 << 10, /* leaves room in the second-level cache for the other operands */
    ROW_UNIT = 12,          /* whole tiles */
    LEAST_BAND_ROWS = 48,   /* so that reading the other operands for each band costs little */
    LEAST_BANDS = 8,
    LEAST_ROWS = 16,
};

/* One of the dots, cut into bands. */
typedef struct stage {
    thlo_matmul_nest batches;
    thlo_matmul_loop rows;
    thlo_matmul_problem inner; /* the loops within a row */
    size_t sizes[2];           /* of the operands' elements */
    size_t steady;             /* the operand that all bands of a batch share */
    const thlo_matmul *full, *last;
    size_t panels_at;
} stage;

typedef struct banded_dot {
    const thlo_band_attrs *attrs;
    stage first, last;
    size_t row_length, band_rows, bands; /* `bands` of each batch */
    size_t sums_in_row;            /* rows of the last dot's matrix that lie within one of these */
    size_t scores_size, made_size; /* of an element */

    /* In a worker's scratch, which starts with its `worker` and the slots. */
    size_t tiles_at, made_at, scores_at, matmul_at, worker_size;
} banded_dot;

/* What a stage's panels were packed from, and for. */
typedef struct packed {
    const thlo_matmul *matmul;
    const void *operand;
} packed;

typedef struct worker {
    bool has_started;
    packed first, last;
    char *slots[];
} worker;

typedef struct job {
    const banded_dot *dot;
    const thlo_buffers *buffers;
} job;

typedef struct band {
    size_t batch, first_row, rows;
} band;

static thlo_matmul_place place_of(const stage *s, band b)
{
    return thlo_matmul_step(thlo_matmul_walk((thlo_matmul_place){0}, &s->batches, b.batch), s->rows,
                            b.first_row);
}

static const void *element_at(const stage *s, size_t side, const void *first, thlo_matmul_place at)
{
    return (const char *)first + (side ? at.rhs : at.lhs) * (ptrdiff_t)s->sizes[side];
}

/* The steady operand is packed for a worker's first band of a batch, and kept for its next. */
static void multiply(const banded_dot *dot, const stage *s, band b, char *scratch, packed *kept,
                     thlo_matmul_call call)
{
    const thlo_matmul *matmul = b.rows == dot->band_rows ? s->full : s->last;
    const void *steady = s->steady ? call.rhs : call.lhs;
    call.scratch = scratch + dot->matmul_at;
    if (dot->bands > 1 && thlo_matmul_panels_size(matmul, s->steady)) {
        const bool fits = kept->matmul && thlo_matmul_packs_alike(kept->matmul, matmul);
        if (!fits || kept->operand != steady)
            thlo_matmul_pack_panels(matmul, steady, scratch + s->panels_at, call.scratch);
        *kept = (packed){matmul, steady};
        call.panels = scratch + s->panels_at;
    }
    thlo_matmul_run(matmul, &call);
}

static void start_worker(const job *j, worker *w)
{
    const thlo_band_attrs *attrs = j->dot->attrs;
    *w = (worker){.has_started = true};
    for (size_t i = 0; i < attrs->slot_count; i++)
        w->slots[i] =
            (char *)(i < attrs->operand_count ? j->buffers->operands : attrs->constants)[i];
    /* Loops compute on whole blocks, and so on the unused ends of tiles. */
    memset((char *)w + j->dot->tiles_at, 0, attrs->fusion->worker_size);
}

/* Where an array would start, if its element `first` were at `part`. */
static char *start_of_whole(const char *part, size_t first, size_t size)
{
    return (char *)((uintptr_t)part - first * size); /* NOLINT(performance-no-int-to-ptr) */
}

static void do_band(void *state, size_t index, size_t worker_index)
{
    const job *j = state;
    const banded_dot *dot = j->dot;
    const thlo_band_attrs *attrs = dot->attrs;
    const void *const *operands = j->buffers->operands;
    char *scratch = (char *)j->buffers->scratch + worker_index * dot->worker_size;
    worker *w = (worker *)scratch;
    if (!w->has_started)
        start_worker(j, w);
    const size_t rows = dot->last.rows.size, first_row = index % dot->bands * dot->band_rows;
    const band b = {index / dot->bands, first_row,
                    thlo_matmul_min(dot->band_rows, rows - first_row)};
    const size_t first = (b.batch * rows + first_row) * dot->row_length;
    const size_t count = b.rows * dot->row_length;

    if (attrs->first) {
        const stage *s = &dot->first;
        const thlo_matmul_place at = place_of(s, b);
        multiply(dot, s, b, scratch, &w->first,
                 (thlo_matmul_call){.lhs = element_at(s, 0, operands[THLO_BAND_FIRST_LHS], at),
                                    .rhs = element_at(s, 1, operands[THLO_BAND_FIRST_RHS], at),
                                    .result = scratch + dot->scores_at});
        memset(scratch + dot->scores_at + count * dot->scores_size, 0,
               THLO_BLOCK * dot->scores_size);
        w->slots[attrs->scores_slot] =
            start_of_whole(scratch + dot->scores_at, first, dot->scores_size);
    }

    char *made = scratch + dot->made_at;
    w->slots[attrs->made_slot] = start_of_whole(made, first, dot->made_size);
    const thlo_fusion_job fusion = {
        .fusion = attrs->fusion, .slots = w->slots, .memory = scratch + dot->tiles_at};
    thlo_fusion_run_part(&fusion, 0, first, count, 1, count);

    const thlo_matmul_place at = place_of(&dot->last, b);
    const void *other = element_at(&dot->last, !attrs->side, operands[THLO_BAND_OTHER], at);
    multiply(dot, &dot->last, b, scratch, &w->last,
             (thlo_matmul_call){.lhs = attrs->side ? other : made,
                                .rhs = attrs->side ? made : other,
                                .result = j->buffers->results[0],
                                .first = (size_t)at.result,
                                .worker = worker_index,
                                .epilogue = j->buffers->epilogue});
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const banded_dot *dot = state;
    for (size_t i = 0; i < thlo_pool_workers(buffers->pool); i++)
        ((worker *)((char *)buffers->scratch + i * dot->worker_size))->has_started = false;
    thlo_parallel_for(buffers->pool, thlo_matmul_size_of(&dot->last.batches) * dot->bands, do_band,
                      &(job){dot, buffers});
}

/* ---- Preparing ---- */

enum { IN_RESULT = 2 }; /* after the operands */

static ptrdiff_t stride_in(thlo_matmul_loop loop, size_t array)
{
    return array == IN_RESULT ? loop.result : array ? loop.rhs : loop.lhs;
}

/* The fewest elements of the last dot's made operand that hold whole sums. */
static size_t row_length_of(const thlo_matmul_problem *last, size_t side)
{
    size_t length = 1;
    for (const thlo_matmul_loop *loop = last->loops.at; loop < last->loops.at + last->loops.count;
         loop++) {
        const size_t extent = (size_t)labs(stride_in(*loop, side)) * loop->size;
        length = !loop->result && extent > length ? extent : length;
    }
    return length;
}

/* Finds the loops that go from row to row of `array`, which has `count` elements. False unless
 * they pass each row once and in order, and the other loops stay within a row. */
static bool find_rows(const thlo_matmul_problem *problem, size_t array, size_t row_length,
                      size_t count, stage *s)
{
    *s = (stage){.inner = {.types = problem->types},
                 .sizes = {problem->types.lhs.size, problem->types.rhs.size}};
    thlo_matmul_nest *outer = &s->batches;
    size_t reach = 0;
    for (size_t i = 0; i < problem->loops.count; i++) {
        const thlo_matmul_loop loop = problem->loops.at[i];
        const ptrdiff_t stride = stride_in(loop, array);
        if (stride < 0)
            return false;
        if ((size_t)stride < row_length) {
            thlo_matmul_add_loop(&s->inner, loop);
            reach += (size_t)stride * (loop.size - 1);
            continue;
        }
        size_t place = outer->count++;
        for (; place && stride_in(outer->at[place - 1], array) < stride; place--)
            outer->at[place] = outer->at[place - 1];
        outer->at[place] = loop;
    }
    size_t covered = row_length;
    for (size_t i = outer->count; i--; covered *= outer->at[i].size)
        if ((size_t)stride_in(outer->at[i], array) != covered)
            return false;
    if (problem->too_deep || !outer->count || reach >= row_length || covered != count)
        return false;
    s->rows = outer->at[--outer->count];
    s->steady = array == IN_RESULT ? s->rows.lhs != 0 : !array;
    return !stride_in(s->rows, s->steady);
}

/* Makes batches of all but `count` rows. */
static bool keep_rows(stage *s, size_t count)
{
    const thlo_matmul_place step = thlo_matmul_step((thlo_matmul_place){0}, s->rows, count);
    if (s->rows.size % count)
        return false;
    s->batches.at[s->batches.count++] =
        (thlo_matmul_loop){s->rows.size / count, step.lhs, step.rhs, step.result};
    s->rows.size = count;
    return true;
}

/* A few rows, such as those of heads that share their keys, are no band: they become one row. */
static bool find_last_rows(banded_dot *dot)
{
    const thlo_band_attrs *attrs = dot->attrs;
    const size_t count = attrs->fusion->count;
    dot->row_length = row_length_of(attrs->last, attrs->side);
    dot->sums_in_row = 1;
    if (!find_rows(attrs->last, attrs->side, dot->row_length, count, &dot->last))
        return false;
    stage wider;
    while (
        dot->sums_in_row * dot->last.rows.size < LEAST_BAND_ROWS &&
        find_rows(attrs->last, attrs->side, dot->row_length * dot->last.rows.size, count, &wider)) {
        dot->row_length *= dot->last.rows.size;
        dot->sums_in_row *= dot->last.rows.size;
        dot->last = wider;
    }
    return true;
}

static bool cut_alike(banded_dot *dot)
{
    const thlo_band_attrs *attrs = dot->attrs;
    const size_t count = attrs->fusion->count, fused_row = attrs->fusion->row;
    if (!find_last_rows(dot) || (fused_row && dot->row_length % fused_row))
        return false;
    if (!attrs->first)
        return true;
    if (!find_rows(attrs->first, IN_RESULT, dot->row_length, count, &dot->first))
        return false;
    const size_t rows = thlo_matmul_min(dot->first.rows.size, dot->last.rows.size);
    return keep_rows(&dot->first, rows) && keep_rows(&dot->last, rows);
}

/* The order of the sums may follow the bands, so these must not depend on the workers. */
static void choose_bands(banded_dot *dot)
{
    const size_t rows = dot->last.rows.size, batches = thlo_matmul_size_of(&dot->last.batches);
    const size_t fitting = BAND_BYTES / (dot->row_length * dot->made_size);
    const size_t shared = thlo_matmul_ceil(rows, thlo_matmul_ceil(LEAST_BANDS, batches));
    size_t most = thlo_matmul_min(fitting, shared);
    const size_t least = thlo_matmul_ceil(LEAST_BAND_ROWS, dot->sums_in_row);
    most = most < least ? least : most;
    const size_t even = thlo_matmul_ceil(rows, thlo_matmul_ceil(rows, most));
    /* Rows that are the columns of the result are taken a vector at a time. */
    const size_t unit =
        thlo_matmul_ceil(dot->last.rows.result == 1 ? THLO_BLOCK : ROW_UNIT, dot->sums_in_row);
    dot->band_rows = thlo_matmul_min(thlo_matmul_round(even, unit), rows);
    dot->bands = thlo_matmul_ceil(rows, dot->band_rows);
}

static thlo_status prepare_rows(const thlo_request *request, const stage *s, size_t rows,
                                const thlo_matmul **out)
{
    thlo_matmul_problem problem = s->inner;
    thlo_matmul_add_loop(&problem,
                         (thlo_matmul_loop){rows, s->rows.lhs, s->rows.rhs, s->rows.result});
    return thlo_matmul_prepare(request, &problem, 1, out);
}

static thlo_status prepare_stage(const thlo_request *request, const banded_dot *dot, stage *s)
{
    const size_t rest = s->rows.size % dot->band_rows;
    THLO_TRY(prepare_rows(request, s, dot->band_rows, &s->full));
    s->last = s->full;
    return rest ? prepare_rows(request, s, rest, &s->last) : THLO_OK;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* Returns where `size` more bytes of a worker's scratch start. */
static size_t reserve(banded_dot *dot, size_t size)
{
    const size_t at = dot->worker_size;
    dot->worker_size += thlo_matmul_round(size, THLO_CACHE_LINE);
    return at;
}

/* Returns the scratch that its multiplications need. */
static size_t reserve_panels(banded_dot *dot, stage *s)
{
    const size_t size = larger(thlo_matmul_panels_size(s->full, s->steady),
                               thlo_matmul_panels_size(s->last, s->steady));
    s->panels_at = reserve(dot, dot->bands > 1 ? size : 0);
    return larger(thlo_matmul_scratch_size(s->full), thlo_matmul_scratch_size(s->last));
}

/* The fusion writes over the scores that it has read, a tile behind where it is reading. */
static void lay_out_scratch(banded_dot *dot)
{
    const thlo_band_attrs *attrs = dot->attrs;
    const size_t elements = dot->band_rows * dot->row_length + THLO_BLOCK;
    const bool follows = dot->made_size <= dot->scores_size;
    reserve(dot, sizeof(worker) + attrs->slot_count * sizeof(char *));
    dot->tiles_at = reserve(dot, attrs->fusion->worker_size);
    dot->made_at =
        reserve(dot, (follows ? attrs->fusion->tile + THLO_BLOCK : elements) * dot->made_size);
    dot->scores_at = reserve(dot, elements * dot->scores_size);
    const size_t first = attrs->first ? reserve_panels(dot, &dot->first) : 0;
    dot->matmul_at = reserve(dot, larger(first, reserve_panels(dot, &dot->last)));
}

thlo_status thlo_prepare_banded_dot(const thlo_request *request, thlo_fast *out)
{
    const thlo_band_attrs *attrs = request->attrs;
    banded_dot *dot = THLO_NEW(request->arena, banded_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    dot->attrs = attrs;
    if (!cut_alike(dot) || (double)(dot->last.rows.size * dot->sums_in_row) <
                               thlo_matmul_threshold(request->arena->ctx, LEAST_ROWS))
        return THLO_OK;
    dot->made_size = dot->last.sizes[attrs->side];
    dot->scores_size = attrs->first ? thlo_dtypes[attrs->first->types.result].size : 0;
    choose_bands(dot);
    if (attrs->first)
        THLO_TRY(prepare_stage(request, dot, &dot->first));
    THLO_TRY(prepare_stage(request, dot, &dot->last));
    if (!dot->last.full || !dot->last.last ||
        (attrs->first && (!dot->first.full || !dot->first.last)))
        return THLO_OK;
    lay_out_scratch(dot);
    *out = (thlo_fast){.run = run,
                       .state = dot,
                       .scratch_size = request->workers * dot->worker_size,
                       .takes_epilogue = thlo_matmul_takes_epilogue(dot->last.full) &&
                                         thlo_matmul_takes_epilogue(dot->last.last)};
    return THLO_OK;
}
