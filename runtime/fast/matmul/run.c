/* Sharing a matrix multiplication out as tasks, and bringing their sums to the result. */
#include "fast/matmul/task.h"

typedef struct job {
    const thlo_matmul *m;
    const thlo_matmul_call *call;
    bool lifts;
    size_t column_block, column_blocks;
} job;

static ptrdiff_t result_offset(const task *t, size_t batch)
{
    return (ptrdiff_t)t->call->first + offset_of(&t->m->c_batch, batch);
}

/* Moves a block's sums, whose rows are `pitch` apart, to their places in the result. */
static void deliver(task *t, size_t batch, const void *sums, size_t pitch)
{
    const thlo_matmul *m = t->m;
    const thlo_walk *walk = &m->c_columns;
    const ptrdiff_t *rows = offsets(&t->c_rows, &m->c_rows, t->rows);
    const size_t run = walk->at[walk->count - 1].size, size = thlo_dtypes[m->result].size;
    for (size_t done = 0, count; done < t->columns.count; done += count) {
        const size_t column = t->columns.first + done;
        const ptrdiff_t first = result_offset(t, batch) + offset_of(walk, column);
        count = thlo_matmul_min(run - column % run, t->columns.count - done);
        for (size_t i = 0; i < t->rows.count; i++)
            m->kernels->narrow(moved(t->call->result, first + rows[i], size), m->result,
                               thlo_walk_step(walk),
                               moved(sums, (ptrdiff_t)(i * pitch + done), m->kernels->size), count);
    }
}

static void run_epilogue(task *t, size_t batch)
{
    const thlo_epilogue *epilogue = t->call->epilogue;
    if (!epilogue)
        return;
    const thlo_walk *walk = &t->m->c_rows;
    const size_t run = walk->at[walk->count - 1].size;
    const size_t stride = run > 1 ? (size_t)thlo_walk_step(walk) : t->columns.count;
    for (size_t done = 0, count; done < t->rows.count; done += count) {
        const size_t row = t->rows.first + done;
        const size_t first = (size_t)(result_offset(t, batch) + offset_of(walk, row));
        count = thlo_matmul_min(run - row % run, t->rows.count - done);
        epilogue->run(epilogue->state, t->worker, first + t->columns.first, t->columns.count, count,
                      stride);
    }
}

static void start_task(task *t, const job *j, size_t block, size_t worker)
{
    const thlo_matmul *m = j->m;
    const size_t stripe = block / j->column_blocks;
    *t = (task){
        .m = m,
        .call = j->call,
        .worker = j->call->pool ? worker : j->call->worker,
        .scratch = (char *)j->call->scratch + worker * m->worker_size,
        .panels = j->call->panels ? j->call->panels : m->b_panels,
        .batches = span_within(stripe / m->row_blocks * m->batch_block, m->batch_block, m->batches),
        .rows = span_within(stripe % m->row_blocks * m->row_block, m->row_block, m->rows),
        .columns =
            span_within(block % j->column_blocks * j->column_block, j->column_block, m->columns),
        .slice = {0, m->depth},
    };
    thlo_matmul_place_tables(t);
}

static void do_block(void *state, size_t block, size_t worker)
{
    task t;
    start_task(&t, state, block, worker);
    const thlo_matmul *m = t.m;
    const ptrdiff_t *rows = m->c_in_place
                                ? offsets(&t.c_rows, &m->c_rows, t.rows)
                                : count_by(t.sum_rows, 0, (ptrdiff_t)m->column_block, t.rows.count);
    for (size_t batch = t.batches.first; batch < t.batches.first + t.batches.count; batch++) {
        if (m->c_in_place) {
            const ptrdiff_t first = result_offset(&t, batch) + (ptrdiff_t)t.columns.first;
            void *sums = moved(t.call->result, first, m->kernels->size);
            if (((const job *)state)->lifts)
                thlo_matmul_multiply_lifted(&t, batch, sums, rows);
            else
                thlo_matmul_multiply_block(&t, batch, sums, rows);
        } else {
            thlo_matmul_multiply_block(&t, batch, t.scratch + m->sums_at, rows);
            deliver(&t, batch, t.scratch + m->sums_at, m->column_block);
        }
        run_epilogue(&t, batch);
    }
}

/* Takes one tile through some batches that lie a constant step apart. */
static void repeat_tile(const thlo_matmul *m, thlo_tile_fn *multiply, thlo_tile tile,
                        size_t batches)
{
    const size_t size = m->kernels->size;
    const ptrdiff_t a = thlo_walk_step(&m->a_batch), b = thlo_walk_step(&m->b_batch),
                    c = thlo_walk_step(&m->c_batch);
    for (multiply(&tile); --batches; multiply(&tile)) {
        tile.a = moved(tile.a, a, size);
        tile.b = moved(tile.b, b, size);
        tile.c = moved(tile.c, c, size);
    }
}

static void multiply_small(task *t, span batches)
{
    const thlo_matmul *m = t->m;
    const size_t size = m->kernels->size;
    const void *lhs = t->call->lhs, *rhs = t->call->rhs;
    const void *b = moved(m->swapped ? lhs : rhs, offset_of(&m->b_batch, batches.first), size);
    thlo_tile tile = {
        .b = b,
        .c = moved(t->call->result, result_offset(t, batches.first) + (ptrdiff_t)t->columns.first,
                   size),
        .c_rows = offsets(&t->c_rows, &m->c_rows, t->rows),
        .rows = t->rows.count,
        .columns = t->columns.count,
        .depth = m->depth,
    };
    thlo_matmul_take_a(t,
                       moved(m->swapped ? rhs : lhs, offset_of(&m->a_batch, batches.first), size),
                       t->slice, &tile);
    if (m->form == THLO_FORM_INNER) {
        tile.b_depth = offsets(&t->b_columns, &m->b_columns, t->columns);
        repeat_tile(m, m->kernels->inner, tile, batches.count);
        return;
    }
    tile.b_depth = offsets(&t->b_depth, &m->b_depth, t->slice);
    for (size_t row = 0; row < t->rows.count; row += THLO_TILE_ROWS)
        for (size_t column = 0; column < t->columns.count; column += m->panel) {
            const size_t rows = thlo_matmul_min(THLO_TILE_ROWS, t->rows.count - row);
            thlo_tile part = tile;
            part.a_rows += row;
            part.c_rows += row;
            part.b = moved(b, (ptrdiff_t)(t->columns.first + column), size);
            part.c = moved(tile.c, (ptrdiff_t)column, size);
            part.columns = thlo_matmul_min(m->panel, t->columns.count - column);
            repeat_tile(m, m->kernels->outer[rows - 1][vectors_in(m, part.columns) - 1], part,
                        batches.count);
        }
}

/* Small matrices are not packed, and cost little more than a call of a microkernel each. */
static void do_small_block(void *state, size_t block, size_t worker)
{
    task t;
    start_task(&t, state, block, worker);
    const thlo_matmul *m = t.m;
    const size_t end = t.batches.first + t.batches.count, each = m->rows * m->columns;
    for (size_t batch = t.batches.first; batch < end;) {
        const span run = span_within(batch, m->batch_run - batch % m->batch_run, end);
        multiply_small(&t, run);
        batch += run.count;
        const thlo_epilogue *epilogue = t.call->epilogue;
        const bool dense = t.rows.count * t.columns.count == each && m->c_rows.count == 1 &&
                           (m->rows == 1 || thlo_walk_step(&m->c_rows) == (ptrdiff_t)m->columns);
        if (epilogue && dense && run.count > 1)
            epilogue->run(epilogue->state, t.worker, (size_t)result_offset(&t, run.first), each,
                          run.count, (size_t)thlo_walk_step(&m->c_batch));
        else if (epilogue)
            for (size_t i = run.first; i < batch; i++)
                run_epilogue(&t, i);
    }
}

/* Where a slice keeps the sums of the task's block. */
static void *slice_sums(const task *t, size_t slice, size_t batch)
{
    const thlo_matmul *m = t->m;
    const size_t row = (slice * m->batches + batch) * m->rows + t->rows.first;
    return (char *)t->call->scratch + m->slices_at +
           (row * m->columns + t->columns.first) * m->kernels->size;
}

static void do_slice(void *state, size_t index, size_t worker)
{
    const thlo_matmul *m = ((const job *)state)->m;
    const size_t slice = index / m->blocks;
    task t;
    start_task(&t, state, index % m->blocks, worker);
    t.slice = span_within(slice * m->slice_depth, m->slice_depth, m->depth);
    count_by(t.sum_rows, 0, (ptrdiff_t)m->columns, t.rows.count);
    for (size_t batch = t.batches.first; batch < t.batches.first + t.batches.count; batch++)
        thlo_matmul_multiply_block(&t, batch, slice_sums(&t, slice, batch), t.sum_rows);
}

static void add_slices(void *state, size_t block, size_t worker)
{
    task t;
    start_task(&t, state, block, worker);
    const thlo_matmul *m = t.m;
    for (size_t batch = t.batches.first; batch < t.batches.first + t.batches.count; batch++) {
        char *sums = slice_sums(&t, 0, batch);
        for (size_t slice = 1; slice < m->slices; slice++) {
            const char *more = slice_sums(&t, slice, batch);
            for (size_t i = 0; i < t.rows.count; i++) {
                const size_t row = i * m->columns * m->kernels->size;
                m->kernels->add(sums + row, more + row, t.columns.count);
            }
        }
        deliver(&t, batch, sums, m->columns);
        run_epilogue(&t, batch);
    }
}

void thlo_matmul_run(const thlo_matmul *m, const thlo_matmul_call *call)
{
    job j = {m, call, false, m->column_block, m->column_blocks};
    thlo_pool *pool = m->parallel ? call->pool : NULL;
    if (m->samples && thlo_matmul_finds_subnormals(m, m->swapped ? call->rhs : call->lhs)) {
        j = (job){m, call, true, m->lifted_block, thlo_matmul_ceil(m->columns, m->lifted_block)};
        thlo_parallel_for(pool, m->blocks / m->column_blocks * j.column_blocks, do_block, &j);
        return;
    }
    if (m->slices > 1)
        thlo_parallel_for(pool, m->slices * m->blocks, do_slice, &j);
    thlo_parallel_for(pool, m->blocks,
                      m->slices > 1 ? add_slices
                      : m->small    ? do_small_block
                                    : do_block,
                      &j);
}
