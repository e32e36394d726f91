/* The loops around the microkernels. */
#include "kernels/fast/matmul_plan.h"

typedef struct span {
    size_t first, count;
} span;

/* The offsets of a span of a walk. Small batches ask for the same span again and again. */
typedef struct table {
    ptrdiff_t *at;
    span holds;
} table;

typedef struct job {
    const thlo_matmul *m;
    const thlo_matmul_call *call;
} job;

typedef struct task {
    const thlo_matmul *m;
    const thlo_matmul_call *call;
    size_t worker;
    char *scratch;
    span batches, rows, columns, slice;
    table a_rows, c_rows, b_columns, a_depth, b_depth, next_depth;
    ptrdiff_t *packed_rows, *packed_depth, *sum_rows, *packed_columns;
} task;

size_t thlo_matmul_table_entries(const thlo_matmul *m)
{
    return 4 * m->row_block + m->column_block + m->panel + 4 * m->depth_block +
           2 * THLO_TILE_LOOKAHEAD;
}

static ptrdiff_t *take_entries(ptrdiff_t **next, size_t count)
{
    *next += count;
    return *next - count;
}

static void place_tables(task *t)
{
    const thlo_matmul *m = t->m;
    ptrdiff_t *next = (ptrdiff_t *)t->scratch;
    t->a_rows.at = take_entries(&next, m->row_block);
    t->c_rows.at = take_entries(&next, m->row_block);
    t->packed_rows = take_entries(&next, m->row_block);
    t->sum_rows = take_entries(&next, m->row_block);
    t->b_columns.at = take_entries(&next, m->column_block);
    t->packed_columns = take_entries(&next, m->panel);
    t->a_depth.at = take_entries(&next, m->depth_block);
    t->packed_depth = take_entries(&next, m->depth_block);
    t->b_depth.at = take_entries(&next, m->depth_block + THLO_TILE_LOOKAHEAD);
    t->next_depth.at = take_entries(&next, m->depth_block + THLO_TILE_LOOKAHEAD);
}

static ptrdiff_t offset_of(const thlo_walk *walk, size_t index)
{
    ptrdiff_t offset = 0;
    for (size_t i = walk->count - 1; i && index; index /= walk->at[i--].size)
        offset += (ptrdiff_t)(index % walk->at[i].size) * walk->at[i].stride;
    return offset + (ptrdiff_t)index * walk->at[0].stride;
}

static const ptrdiff_t *count_by(ptrdiff_t *to, ptrdiff_t first, ptrdiff_t stride, size_t count)
{
    for (size_t i = 0; i < count; i++, first += stride)
        to[i] = first;
    return to;
}

static const ptrdiff_t *offsets(table *t, const thlo_walk *walk, span wanted)
{
    if (!wanted.count || (t->holds.first == wanted.first && t->holds.count == wanted.count))
        return t->at;
    t->holds = wanted;
    const size_t size = walk->at[walk->count - 1].size;
    size_t left = size - (walk->count == 1 ? 0 : wanted.first % size);
    for (size_t done = 0; done < wanted.count; done += left, left = size)
        count_by(t->at + done, offset_of(walk, wanted.first + done), thlo_walk_step(walk),
                 thlo_matmul_min(left, wanted.count - done));
    return t->at;
}

static span span_within(size_t first, size_t most, size_t end)
{
    return (span){first, thlo_matmul_min(most, end - first)};
}

static void *moved(const void *base, ptrdiff_t offset, size_t size)
{
    return (char *)base + offset * (ptrdiff_t)size;
}

/* Points the tile at a block of A. If that must be packed, it keeps the order that it has. */
static void take_a(task *t, const void *a, span depth, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    tile->a = a;
    tile->a_rows = offsets(&t->a_rows, &m->a_rows, t->rows);
    if (m->form == THLO_FORM_INNER && !m->pack_a) {
        tile->a = moved(a, (ptrdiff_t)depth.first, m->a.size);
        return;
    }
    tile->a_depth = offsets(&t->a_depth, &m->a_depth, depth);
    if (!m->pack_a)
        return;
    const bool by_rows = m->form == THLO_FORM_INNER || thlo_walk_step(&m->a_rows) != 1;
    const size_t pitch = (by_rows ? m->depth_block : m->row_block) + THLO_PACKED_SLACK;
    m->kernels->pack(&(thlo_packing){
        .to = t->scratch + m->packed_a_at,
        .pitch = pitch,
        .from = a,
        .encoding = &m->a,
        .rows = by_rows ? tile->a_rows : tile->a_depth,
        .columns = by_rows ? tile->a_depth : tile->a_rows,
        .row_count = by_rows ? t->rows.count : depth.count,
        .column_count = by_rows ? depth.count : t->rows.count,
    });
    tile->a = t->scratch + m->packed_a_at;
    tile->a_rows = count_by(t->packed_rows, 0, by_rows ? (ptrdiff_t)pitch : 1, t->rows.count);
    tile->a_depth = count_by(t->packed_depth, 0, by_rows ? 1 : (ptrdiff_t)pitch, depth.count);
}

static void pack_b(task *t, const void *b, span depth, span panel, void *to)
{
    const thlo_matmul *m = t->m;
    const bool dense = thlo_walk_is_dense(&m->b_columns);
    m->kernels->pack(&(thlo_packing){
        .to = to,
        .pitch = thlo_matmul_round(panel.count, m->kernels->width),
        .from = dense ? moved(b, (ptrdiff_t)panel.first, m->b.size) : b,
        .encoding = &m->b,
        .rows = offsets(&t->b_depth, &m->b_depth, depth),
        .columns =
            offsets(&t->b_columns, &m->b_columns, (span){dense ? 0 : panel.first, panel.count}),
        .row_count = depth.count,
        .column_count = panel.count,
        .zero_fill = true,
    });
}

static size_t panel_offset(const thlo_matmul *m, span depth, span panel)
{
    return panel.first * m->depth + depth.first * thlo_matmul_round(panel.count, m->kernels->width);
}

void thlo_matmul_pack_panels(const thlo_matmul *m, const void *b, void *panels, void *scratch)
{
    task t = {.m = m, .scratch = scratch};
    place_tables(&t);
    for (size_t k = 0; k < m->depth; k += m->depth_block)
        for (size_t column = 0; column < m->columns; column += m->panel) {
            const span depth = span_within(k, m->depth_block, m->depth);
            const span panel = span_within(column, m->panel, m->columns);
            pack_b(&t, b, depth, panel,
                   moved(panels, (ptrdiff_t)panel_offset(m, depth, panel), m->kernels->size));
        }
}

/* Finds the part of B that is likely to be read after this one, and returns its depth. */
static size_t look_ahead(task *t, const void *b, span depth, span panel, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    const size_t end = t->slice.first + t->slice.count;
    size_t column = panel.first + panel.count;
    if (column == t->columns.first + t->columns.count) {
        const bool deeper = depth.first + depth.count < end;
        column = deeper ? t->columns.first : column;
        depth =
            span_within(deeper ? depth.first + depth.count : t->slice.first, m->depth_block, end);
    }
    if (column + panel.count > m->columns)
        return 0;
    tile->ahead = moved(b, (ptrdiff_t)column, m->b.size);
    tile->ahead_rows = offsets(&t->next_depth, &m->b_depth, depth);
    return depth.count;
}

/* The first tile packs a B that it can read in place, and the others fetch the next panel. */
static void multiply_outer(task *t, const void *b, span depth, span panel, thlo_tile tile)
{
    const thlo_matmul *m = t->m;
    const size_t vectors = (uint32_t)(panel.count - 1) / (uint32_t)m->kernels->width + 1;
    const size_t tiles = thlo_matmul_ceil(t->rows.count, THLO_TILE_ROWS);
    void *packed = t->scratch + m->packed_b_at;
    size_t ahead = 0, share = 0;
    tile.b = packed;
    if (m->b_panels) {
        tile.b = moved(m->b_panels, (ptrdiff_t)panel_offset(m, depth, panel), m->kernels->size);
    } else if (m->b_in_place && panel.count == vectors * m->kernels->width && depth.count) {
        tile.b = moved(b, (ptrdiff_t)panel.first, m->b.size);
        tile.b_depth = offsets(&t->b_depth, &m->b_depth, depth);
        if (tiles > 1) {
            count_by(t->b_depth.at + depth.count, 0, 0, THLO_TILE_LOOKAHEAD);
            tile.b_copy = packed;
            ahead = look_ahead(t, b, depth, panel, &tile);
            share = thlo_matmul_ceil(ahead, tiles - 1);
        }
    } else {
        pack_b(t, b, depth, panel, packed);
    }
    /* The rows are shared out evenly, as a tile of one or two would be slow. */
    const size_t least = (uint32_t)t->rows.count / (uint32_t)tiles;
    for (size_t i = 0; i < tiles; i++) {
        const size_t rows = least + (i < t->rows.count - least * tiles);
        m->kernels->outer[rows - 1][vectors - 1](&tile);
        tile.a_rows += rows;
        tile.c_rows += rows;
        if (tile.b_depth) {
            tile.b = packed;
            tile.b_depth = NULL;
        }
        if (tile.ahead_count)
            tile.ahead_rows += tile.ahead_count;
        tile.ahead_count = thlo_matmul_min(share, ahead);
        ahead -= tile.ahead_count;
    }
}

static void multiply_inner(task *t, const void *b, span depth, span panel, thlo_tile tile)
{
    const thlo_matmul *m = t->m;
    tile.b = moved(b, (ptrdiff_t)depth.first, m->b.size);
    tile.b_depth = offsets(&t->b_columns, &m->b_columns, panel);
    if (!m->b_in_place) {
        char *packed = t->scratch + m->packed_b_at;
        for (size_t j = 0; j < panel.count; j++)
            m->kernels->widen(packed + j * m->depth_block * m->kernels->size,
                              moved(tile.b, tile.b_depth[j], m->b.size), 1, depth.count, &m->b);
        tile.b = packed;
        tile.b_depth = count_by(t->packed_columns, 0, (ptrdiff_t)m->depth_block, panel.count);
    }
    m->kernels->inner(&tile);
}

static void multiply_lanewise(task *t, const void *b, span depth, span panel, thlo_tile tile)
{
    const thlo_matmul *m = t->m;
    pack_b(t, b, depth, panel, t->scratch + m->packed_b_at);
    tile.a = moved(tile.a, (ptrdiff_t)panel.first, m->a.size);
    tile.b = t->scratch + m->packed_b_at;
    m->kernels->lanewise(&tile);
}

/* `sums + sum_rows[i]` is where the block's row `i` starts. */
static void multiply_block(task *t, size_t batch, void *sums, const ptrdiff_t *sum_rows)
{
    const thlo_matmul *m = t->m;
    const void *lhs = t->call->lhs, *rhs = t->call->rhs;
    const void *a = moved(m->swapped ? rhs : lhs, offset_of(&m->a_batch, batch), m->a.size);
    const void *b = moved(m->swapped ? lhs : rhs, offset_of(&m->b_batch, batch), m->b.size);
    const size_t end = t->slice.first + t->slice.count;
    const size_t step = m->form == THLO_FORM_INNER && m->b_in_place ? m->column_block : m->panel;
    size_t k = t->slice.first;
    do {
        const span depth = span_within(k, m->depth_block, end);
        thlo_tile tile = {.c_rows = sum_rows,
                          .rows = t->rows.count,
                          .depth = depth.count,
                          .resume = k > t->slice.first};
        take_a(t, a, depth, &tile);
        for (size_t done = 0; done < t->columns.count; done += step) {
            tile.columns = thlo_matmul_min(step, t->columns.count - done);
            tile.c = moved(sums, (ptrdiff_t)done, m->kernels->size);
            const span panel = {t->columns.first + done, tile.columns};
            if (m->form == THLO_FORM_OUTER)
                multiply_outer(t, b, depth, panel, tile);
            else if (m->form == THLO_FORM_INNER)
                multiply_inner(t, b, depth, panel, tile);
            else
                multiply_lanewise(t, b, depth, panel, tile);
        }
        k += depth.count;
    } while (k < end);
}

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
    const size_t stripe = block / m->column_blocks;
    *t = (task){
        .m = m,
        .call = j->call,
        .worker = j->call->pool ? worker : j->call->worker,
        .scratch = (char *)j->call->scratch + worker * m->worker_size,
        .batches = span_within(stripe / m->row_blocks * m->batch_block, m->batch_block, m->batches),
        .rows = span_within(stripe % m->row_blocks * m->row_block, m->row_block, m->rows),
        .columns =
            span_within(block % m->column_blocks * m->column_block, m->column_block, m->columns),
        .slice = {0, m->depth},
    };
    place_tables(t);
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
            multiply_block(&t, batch, moved(t.call->result, first, m->kernels->size), rows);
        } else {
            multiply_block(&t, batch, t.scratch + m->sums_at, rows);
            deliver(&t, batch, t.scratch + m->sums_at, m->column_block);
        }
        run_epilogue(&t, batch);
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
        multiply_block(&t, batch, slice_sums(&t, slice, batch), t.sum_rows);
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
    job j = {m, call};
    thlo_pool *pool = m->parallel ? call->pool : NULL;
    if (m->slices > 1)
        thlo_parallel_for(pool, m->slices * m->blocks, do_slice, &j);
    thlo_parallel_for(pool, m->blocks, m->slices > 1 ? add_slices : do_block, &j);
}
