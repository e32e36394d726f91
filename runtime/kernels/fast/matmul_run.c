/* The loops around the microkernels. */
#include "kernels/fast/matmul_plan.h"

#include <string.h>

enum { LONGEST_BURST = 48 };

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
    const void **next_b, **ahead; /* pieces to fetch: for a panel, and for one of its tiles */
} task;

size_t thlo_matmul_table_entries(const thlo_matmul *m)
{
    return 4 * m->row_block + m->column_block + m->panel + 7 * m->depth_block + THLO_TILE_LOOKAHEAD;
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
    t->next_depth.at = take_entries(&next, m->depth_block);
    t->next_b = (const void **)take_entries(&next, 2 * m->depth_block);
    t->ahead = (const void **)take_entries(&next, m->depth_block);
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

/* Points the tile at a block of A. */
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
    const size_t pitch = m->depth_block + THLO_PACKED_SLACK;
    m->kernels->pack(&(thlo_packing){
        .to = t->scratch + m->packed_a_at,
        .pitch = pitch,
        .from = a,
        .encoding = &m->a,
        .rows = tile->a_rows,
        .columns = tile->a_depth,
        .row_count = t->rows.count,
        .column_count = depth.count,
    });
    tile->a = t->scratch + m->packed_a_at;
    tile->a_rows = count_by(t->packed_rows, 0, (ptrdiff_t)pitch, t->rows.count);
    tile->a_depth = count_by(t->packed_depth, 0, 1, depth.count);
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

/* Adds the pieces that cover `bytes` from `first` to a list that has room for `most`. */
static size_t list_pieces(const thlo_matmul *m, const void **list, size_t count, size_t most,
                          const char *first, size_t bytes)
{
    const size_t piece = m->kernels->vectors * m->kernels->width * m->kernels->size;
    for (size_t done = 0; done < bytes && count < most; done += piece)
        list[count++] = first + done;
    return count;
}

/* Lists the pieces of the panel of B that is likely to be read after this one. */
static size_t list_next_b(task *t, const void *b, span depth, span panel)
{
    const thlo_matmul *m = t->m;
    const size_t end = t->slice.first + t->slice.count, most = 2 * m->depth_block;
    size_t column = panel.first + panel.count, count = 0;
    if (column == t->columns.first + t->columns.count) {
        const bool deeper = depth.first + depth.count < end;
        column = deeper ? t->columns.first : column;
        depth =
            span_within(deeper ? depth.first + depth.count : t->slice.first, m->depth_block, end);
    }
    if (column == m->columns || !depth.count)
        return 0;
    panel = span_within(column, m->panel, m->columns);
    if (m->b_panels) {
        const size_t size = m->kernels->size;
        return list_pieces(m, t->next_b, 0, most,
                           (const char *)m->b_panels + panel_offset(m, depth, panel) * size,
                           depth.count * panel.count * size);
    }
    if (thlo_walk_is_dense(&m->b_columns)) {
        const ptrdiff_t *rows = offsets(&t->next_depth, &m->b_depth, depth);
        const char *first = moved(b, (ptrdiff_t)column, m->b.size);
        for (const size_t size = m->b.size; count < depth.count; count++)
            t->next_b[count] = moved(first, rows[count], size);
    } else if (thlo_walk_is_dense(&m->b_depth)) {
        for (size_t j = 0; j < panel.count; j++) {
            const ptrdiff_t first = offset_of(&m->b_columns, column + j) + (ptrdiff_t)depth.first;
            count = list_pieces(m, t->next_b, count, most, moved(b, first, m->b.size),
                                depth.count * m->b.size);
        }
    }
    return count;
}

/* Lists the pieces of A and C that the tile after one of `rows` reads, if `left` rows remain. */
static size_t list_next_tile(task *t, const thlo_tile *tile, size_t rows, size_t left)
{
    const thlo_matmul *m = t->m;
    size_t count = 0;
    for (size_t i = rows; i < rows + thlo_matmul_min(left, THLO_TILE_ROWS); i++) {
        if (tile->resume && count < tile->depth)
            t->ahead[count++] = moved(tile->c, tile->c_rows[i], m->kernels->size);
        count = list_pieces(m, t->ahead, count, tile->depth,
                            moved(tile->a, tile->a_rows[i] + tile->a_depth[0], m->a.size),
                            tile->depth * m->a.size);
    }
    return count;
}

static size_t vectors_in(const thlo_matmul *m, size_t columns)
{
    return ((columns - 1) >> __builtin_ctzl(m->kernels->width)) + 1;
}

/* The first tile packs a B that it can read in place, and the others fetch what comes next. */
static void multiply_outer(task *t, const void *b, span depth, span panel, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    const size_t vectors = vectors_in(m, panel.count);
    const size_t tiles = thlo_matmul_ceil(t->rows.count, THLO_TILE_ROWS);
    void *packed = t->scratch + m->packed_b_at;
    tile->b = packed;
    if (m->b_panels) {
        tile->b = moved(m->b_panels, (ptrdiff_t)panel_offset(m, depth, panel), m->kernels->size);
    } else if (m->b_in_place) {
        tile->b = moved(b, (ptrdiff_t)panel.first, m->b.size);
        tile->b_depth = offsets(&t->b_depth, &m->b_depth, depth);
    } else {
        pack_b(t, b, depth, panel, packed);
    }
    if (tiles == 1) {
        m->kernels->outer[t->rows.count - 1][vectors - 1](tile);
        return;
    }
    count_by(t->b_depth.at + depth.count, 0, 0, THLO_TILE_LOOKAHEAD);
    tile->b_copy = packed;

    const bool a_is_new = m->fetch_a && (panel.first == t->columns.first || m->a_is_crowded);
    const size_t pieces = m->fetch_b ? list_next_b(t, b, depth, panel) : 0;
    const size_t share = thlo_matmul_ceil(pieces, tiles - 1);
    /* The rows are shared out evenly, as a tile of one or two would be slow. */
    const size_t least = t->rows.count / tiles;
    for (size_t i = 0, left = t->rows.count, fetched = 0; i < tiles; i++) {
        const size_t rows = least + (i < t->rows.count - least * tiles);
        left -= rows;
        const size_t own = a_is_new ? list_next_tile(t, tile, rows, left) : 0;
        const size_t count =
            thlo_matmul_min(thlo_matmul_min(pieces, i * share) - fetched, depth.count - own);
        const void **next = t->next_b + fetched;
        /* Each piece may be on a page of its own, and misses in the TLB overlap if they come
         * together. */
        for (size_t j = 0; count <= LONGEST_BURST && j < count; j++)
            __builtin_prefetch(next[j], 0, 2);
        if (own)
            memcpy(t->ahead + own, next, count * sizeof *next);
        tile->ahead = own ? t->ahead : next;
        tile->ahead_count = own + count;
        fetched += count;
        m->kernels->outer[rows - 1][vectors - 1](tile);
        tile->a_rows += rows;
        tile->c_rows += rows;
        if (tile->b_depth) {
            tile->b = packed;
            tile->b_depth = NULL;
        }
    }
}

static void multiply_inner(task *t, const void *b, span depth, span panel, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    tile->b = moved(b, (ptrdiff_t)depth.first, m->b.size);
    tile->b_depth = offsets(&t->b_columns, &m->b_columns, panel);
    if (!m->b_in_place) {
        char *packed = t->scratch + m->packed_b_at;
        for (size_t j = 0; j < panel.count; j++)
            m->kernels->widen(packed + j * m->depth_block * m->kernels->size,
                              moved(tile->b, tile->b_depth[j], m->b.size), 1, depth.count, &m->b);
        tile->b = packed;
        tile->b_depth = count_by(t->packed_columns, 0, (ptrdiff_t)m->depth_block, panel.count);
    }
    m->kernels->inner(tile);
}

static void multiply_lanewise(task *t, const void *b, span depth, span panel, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    pack_b(t, b, depth, panel, t->scratch + m->packed_b_at);
    tile->a = moved(tile->a, (ptrdiff_t)panel.first, m->a.size);
    tile->b = t->scratch + m->packed_b_at;
    m->kernels->lanewise(tile);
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
        thlo_tile block = {.c_rows = sum_rows,
                           .rows = t->rows.count,
                           .depth = depth.count,
                           .resume = k > t->slice.first};
        take_a(t, a, depth, &block);
        for (size_t done = 0; done < t->columns.count; done += step) {
            thlo_tile tile = block;
            tile.columns = thlo_matmul_min(step, t->columns.count - done);
            tile.c = moved(sums, (ptrdiff_t)done, m->kernels->size);
            const span panel = {t->columns.first + done, tile.columns};
            if (m->form == THLO_FORM_OUTER)
                multiply_outer(t, b, depth, panel, &tile);
            else if (m->form == THLO_FORM_INNER)
                multiply_inner(t, b, depth, panel, &tile);
            else
                multiply_lanewise(t, b, depth, panel, &tile);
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
    take_a(t, moved(m->swapped ? rhs : lhs, offset_of(&m->a_batch, batches.first), size), t->slice,
           &tile);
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
    thlo_parallel_for(pool, m->blocks,
                      m->slices > 1 ? add_slices
                      : m->small    ? do_small_block
                                    : do_block,
                      &j);
}
