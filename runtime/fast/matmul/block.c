/* The loops around the microkernels: packing, and fetching ahead. */
#include <string.h>

#include "fast/matmul/task.h"

enum { LONGEST_BURST = 48 };

size_t thlo_matmul_table_entries(const thlo_matmul *m)
{
    return 4 * m->row_block + m->column_block + m->panel + 7 * m->depth_block + THLO_TILE_LOOKAHEAD;
}

static ptrdiff_t *take_entries(ptrdiff_t **next, size_t count)
{
    *next += count;
    return *next - count;
}

void thlo_matmul_place_tables(task *t)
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

void thlo_matmul_take_a(task *t, const void *a, span depth, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    tile->a = a;
    tile->a_rows = offsets(&t->a_rows, &m->a_rows, t->rows);
    if (m->form == THLO_FORM_INNER && !m->pack_a) {
        tile->a = moved(a, (ptrdiff_t)depth.first, m->a.size);
        return;
    }
    tile->a_depth = offsets(&t->a_depth, &m->a_depth, depth);
    if (!m->pack_a && !t->lifts)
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
    for (size_t i = 0; t->lifts && i < t->rows.count; i++)
        m->lifting->lift((float *)(t->scratch + m->packed_a_at) + i * pitch, depth.count);
    tile->a = t->scratch + m->packed_a_at;
    tile->a_rows = count_by(t->packed_rows, 0, (ptrdiff_t)pitch, t->rows.count);
    tile->a_depth = count_by(t->packed_depth, 0, 1, depth.count);
}

void thlo_matmul_pack_b(task *t, const void *b, span depth, span panel, void *to)
{
    const thlo_matmul *m = t->m;
    const bool dense = thlo_walk_is_dense(&m->b_columns);
    (m->unit ? m->unit->pack : m->kernels->pack)(&(thlo_packing){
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
    thlo_matmul_place_tables(&t);
    for (size_t k = 0; k < m->depth; k += m->depth_block)
        for (size_t column = 0; column < m->columns; column += m->panel) {
            const span depth = span_within(k, m->depth_block, m->depth);
            const span panel = span_within(column, m->panel, m->columns);
            thlo_matmul_pack_b(
                &t, b, depth, panel,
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

bool thlo_matmul_find_next_b(const task *t, span *depth, span *panel)
{
    const thlo_matmul *m = t->m;
    const size_t end = t->slice.first + t->slice.count;
    size_t column = panel->first + panel->count;
    if (column == t->columns.first + t->columns.count) {
        const size_t below = depth->first + depth->count;
        column = below < end ? t->columns.first : column;
        *depth = span_within(below < end ? below : t->slice.first, m->depth_block, end);
    }
    *panel = span_within(column, m->panel, m->columns);
    return panel->count && depth->count;
}

const void *thlo_matmul_packed_panel(const task *t, span depth, span panel)
{
    return (const char *)t->panels + panel_offset(t->m, depth, panel) * t->m->kernels->size;
}

/* A packed panel is one run of memory, which `tiles` tiles can fetch with no list. Gives the bytes
 * that each of them fetches, or 0 if they are too few or too small for that. */
static size_t share_out_next_b(const task *t, span depth, span panel, size_t tiles, thlo_tile *tile)
{
    const size_t turn = t->m->kernels->steps_in_a_turn, turns = turn > 1 ? depth.count / turn : 0;
    if (!t->panels || !turns || vectors_in(t->m, panel.count) < t->m->kernels->vectors ||
        tiles <= turn * lines_in_tile_row(t->m) || !thlo_matmul_find_next_b(t, &depth, &panel))
        return 0;
    tile->next_panel = thlo_matmul_packed_panel(t, depth, panel);
    tile->next_panel_step =
        thlo_matmul_ceil(depth.count * panel.count * t->m->kernels->size, tiles * turns);
    return tile->next_panel_step * turns;
}

/* Lists the pieces of the next panel of B. */
static size_t list_next_b(task *t, const void *b, span depth, span panel)
{
    const thlo_matmul *m = t->m;
    if (!thlo_matmul_find_next_b(t, &depth, &panel))
        return 0;
    const size_t most = 2 * m->depth_block, column = panel.first;
    size_t count = 0;
    if (t->panels)
        return list_pieces(m, t->next_b, 0, most, thlo_matmul_packed_panel(t, depth, panel),
                           depth.count * panel.count * m->kernels->size);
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

/* Adds the pieces of the epilogue's addend for a tile of `rows`, which it would else wait for. */
static size_t list_addend(task *t, const thlo_tile *tile, size_t rows, size_t count)
{
    const char *addend = t->call->epilogue->addend;
    const char *first = addend + ((const char *)tile->c - (const char *)t->call->result);
    for (size_t i = 0; i < rows && count < tile->depth; i++)
        t->ahead[count++] = moved(first, tile->c_rows[i], t->m->kernels->size);
    return count;
}

/* The first tile packs a B that it can read in place, and the others fetch what comes next. */
static void multiply_outer(task *t, const void *b, span depth, span panel, thlo_tile *tile)
{
    const thlo_matmul *m = t->m;
    const size_t vectors = vectors_in(m, panel.count);
    const size_t tiles = thlo_matmul_ceil(t->rows.count, THLO_TILE_ROWS);
    void *packed = t->scratch + m->packed_b_at;
    tile->b = packed;
    if (t->panels) {
        tile->b = thlo_matmul_packed_panel(t, depth, panel);
    } else if (m->b_in_place) {
        tile->b = moved(b, (ptrdiff_t)panel.first, m->b.size);
        tile->b_depth = offsets(&t->b_depth, &m->b_depth, depth);
    } else {
        thlo_matmul_pack_b(t, b, depth, panel, packed);
    }
    if (tiles == 1) {
        m->kernels->outer[t->rows.count - 1][vectors - 1](tile);
        return;
    }
    count_by(t->b_depth.at + depth.count, 0, 0, THLO_TILE_LOOKAHEAD);
    tile->b_copy = packed;

    const bool a_is_new = m->fetch_a && (panel.first == t->columns.first || m->a_is_crowded);
    /* A caller that gives panels keeps them in the cache. */
    const bool fetches_b = m->fetch_b && !t->call->panels;
    const size_t run = fetches_b ? share_out_next_b(t, depth, panel, tiles, tile) : 0;
    const size_t pieces = fetches_b && !run ? list_next_b(t, b, depth, panel) : 0;
    const size_t share = thlo_matmul_ceil(pieces, tiles - 1);
    const thlo_epilogue *epilogue = t->call->epilogue;
    const bool fetches_addend = epilogue && epilogue->addend_size == m->kernels->size &&
                                m->c_in_place && !has_narrow_tiles(m) &&
                                depth.first + depth.count == m->depth;
    /* The rows are shared out evenly, as a tile of one or two would be slow. */
    const size_t least = t->rows.count / tiles;
    for (size_t i = 0, left = t->rows.count, fetched = 0; i < tiles; i++) {
        const size_t rows = least + (i < t->rows.count - least * tiles);
        left -= rows;
        size_t own = a_is_new ? list_next_tile(t, tile, rows, left) : 0;
        if (fetches_addend)
            own = list_addend(t, tile, rows, own);
        const size_t count =
            thlo_matmul_min(thlo_matmul_min(pieces, i * share) - fetched, depth.count - own);
        const void **next = t->next_b + fetched;
        /* Each unpacked piece may be on a page of its own, and misses in the TLB overlap if they
         * come together. */
        for (size_t j = 0; !t->panels && count <= LONGEST_BURST && j < count; j++)
            __builtin_prefetch(next[j], 0, 2);
        if (own)
            memcpy(t->ahead + own, next, count * sizeof *next);
        tile->ahead = own ? t->ahead : next;
        tile->ahead_count = own + count;
        fetched += count;
        m->kernels->outer[rows - 1][vectors - 1](tile);
        tile->a_rows += rows;
        tile->c_rows += rows;
        if (run)
            tile->next_panel += run;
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
    thlo_matmul_pack_b(t, b, depth, panel, t->scratch + m->packed_b_at);
    tile->a = moved(tile->a, (ptrdiff_t)panel.first, m->a.size);
    tile->b = t->scratch + m->packed_b_at;
    m->kernels->lanewise(tile);
}

void thlo_matmul_multiply_block(task *t, size_t batch, void *sums, const ptrdiff_t *sum_rows)
{
    const thlo_matmul *m = t->m;
    const void *lhs = t->call->lhs, *rhs = t->call->rhs;
    const void *a = moved(m->swapped ? rhs : lhs, offset_of(&m->a_batch, batch), m->a.size);
    const void *b = moved(m->swapped ? lhs : rhs, offset_of(&m->b_batch, batch), m->b.size);
    if (THLO_KEEPS_NARROW && m->unit) {
        thlo_matmul_multiply_words(t, a, b, sums, sum_rows);
        return;
    }
    const size_t end = t->slice.first + t->slice.count;
    const size_t step = m->form == THLO_FORM_INNER && m->b_in_place ? m->column_block : m->panel;
    size_t k = t->slice.first;
    do {
        const span depth = span_within(k, m->depth_block, end);
        thlo_tile block = {.c_rows = sum_rows,
                           .rows = t->rows.count,
                           .depth = depth.count,
                           .resume = k > t->slice.first};
        thlo_matmul_take_a(t, a, depth, &block);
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
