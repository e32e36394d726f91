/* The microkernels, written once for any SUM. Their sums stay in registers because `rows` and
 * `vectors` are constants wherever these functions are inlined. */
#include "fast/isa/matmul_packs.inc"

enum { LINE = THLO_CACHE_LINE / sizeof(SUM), INNER_ROWS = 3, INNER_COLUMNS = 2 * VECTORS };

/* A loop's own instructions count, the more so on a core that two threads share, so a turn takes
 * two steps. With more, or with wide tiles of integers, the compiler runs out of registers. */
#ifdef SUM_SUFFIX
enum { STEPS_IN_A_TURN = VECTOR_BYTES >= 32 && VECTORS > 1 ? 2 : 1 };
#else
enum { STEPS_IN_A_TURN = VECTOR_BYTES == 32 && VECTORS == 2 ? 2 : 1 };
#endif

typedef vector tile_sums[THLO_TILE_ROWS][VECTORS];

/* If `rest` is not 0, the last vector of `b` has only so many lanes. */
INLINE void add_outer_product(tile_sums sums, const SUM *const *a, ptrdiff_t step, const SUM *b,
                              size_t rest, SUM *copy, size_t rows, size_t vectors)
{
    vector across[VECTORS];
    EACH(v, vectors)
    {
        across[v] =
            v + 1 < vectors || !rest ? load(b + v * WIDTH) : load_first(b + v * WIDTH, rest);
        if (copy)
            store(copy + v * WIDTH, across[v]);
    }
    EACH(i, rows)
    {
        const vector down = splat(a[i][step]);
        EACH(v, vectors)
        sums[i][v] = multiply_add(down, across[v], sums[i][v]);
    }
}

/* Where a tile is in its sums, and in the panel that it fetches. */
typedef struct progress {
    const ptrdiff_t *step;
    const SUM *b;
    const char *next_panel;
    size_t next_panel_step;
} progress;

INLINE void take_turns(tile_sums sums, const SUM *const *a, progress *p, size_t turns, size_t steps,
                       size_t rows, size_t vectors)
{
    for (; turns; turns--, p->step += steps, p->b += steps * vectors * WIDTH) {
        if (steps > 1) {
            __builtin_prefetch(p->next_panel, 0, 2);
            p->next_panel += p->next_panel_step;
        }
        EACH(k, steps)
        add_outer_product(sums, a, p->step[k], p->b + k * vectors * WIDTH, 0, NULL, rows, vectors);
    }
}

INLINE void sum_packed(const thlo_tile *t, tile_sums sums, const SUM *const *a, size_t rows,
                       size_t vectors)
{
    progress p = {t->a_depth, t->b, t->next_panel ? t->next_panel : t->b, t->next_panel_step};
    /* Most tiles are nearly full. */
    const size_t steps = rows >= THLO_TILE_ROWS - 1 && vectors == VECTORS ? STEPS_IN_A_TURN : 1;
    /* The fetches are spread out, since a burst of them would stall the loads. */
    const size_t gap = t->ahead_count ? (uint32_t)(t->depth / steps) / (uint32_t)t->ahead_count : 0;
    for (size_t fetched = 0; fetched < t->ahead_count; fetched++) {
        const SUM *ahead = t->ahead[fetched];
        EACH(line, (VECTORS * WIDTH + LINE - 1) / LINE)
        __builtin_prefetch(ahead + line * LINE, 0, 2);
        __builtin_prefetch(ahead + VECTORS * WIDTH - 1, 0, 2);
        take_turns(sums, a, &p, gap ? gap : fetched % steps, steps, rows, vectors);
    }
    const size_t left = t->depth - (size_t)(p.step - t->a_depth);
    take_turns(sums, a, &p, left / steps, steps, rows, vectors);
    take_turns(sums, a, &p, left % steps, 1, rows, vectors);
}

INLINE void sum_unpacked(const thlo_tile *t, tile_sums sums, const SUM *const *a, size_t rows,
                         size_t vectors)
{
    const SUM *const b = t->b;
    const ptrdiff_t *const a_depth = t->a_depth, *const b_depth = t->b_depth;
    const size_t depth = t->depth, rest = t->columns - (vectors - 1) * WIDTH;
    if (!rest)
        __builtin_unreachable();
    SUM *copy = t->b_copy;
    if (!copy) {
        for (size_t k = 0; k < depth; k++)
            add_outer_product(sums, a, a_depth[k], b + b_depth[k], rest, NULL, rows, vectors);
        return;
    }
    for (size_t k = 0; k < depth; k++, copy += vectors * WIDTH) {
        EACH(line, (vectors * WIDTH + LINE - 1) / LINE)
        __builtin_prefetch(b + b_depth[k + THLO_TILE_LOOKAHEAD] + line * LINE);
        add_outer_product(sums, a, a_depth[k], b + b_depth[k], rest, copy, rows, vectors);
    }
}

INLINE void outer(const thlo_tile *t, size_t rows, size_t vectors)
{
    const size_t last = vectors - 1, rest = t->columns - last * WIDTH;
    const SUM *a[THLO_TILE_ROWS];
    tile_sums sums;
    EACH(i, rows)
    {
        a[i] = (const SUM *)t->a + t->a_rows[i];
        const SUM *c = (const SUM *)t->c + t->c_rows[i];
        if (t->resume) {
            EACH(v, vectors)
            sums[i][v] = v < last ? load(c + v * WIDTH) : load_first(c + v * WIDTH, rest);
        } else {
            EACH(v, vectors)
            {
                sums[i][v] = (vector){0};
                __builtin_prefetch(c + v * WIDTH, 1);
            }
        }
    }
    if (t->b_depth)
        sum_unpacked(t, sums, a, rows, vectors);
    else
        sum_packed(t, sums, a, rows, vectors);
    EACH(i, rows)
    {
        SUM *c = (SUM *)t->c + t->c_rows[i];
        EACH(v, vectors)
        {
            if (v < last)
                store(c + v * WIDTH, sums[i][v]);
            else
                store_first(c + v * WIDTH, sums[i][v], rest);
        }
    }
}

/* One vector's width of some rows. */
INLINE void lanewise_rows(const thlo_tile *t, size_t row, size_t rows, size_t column, size_t count)
{
    const size_t pitch = (t->columns + WIDTH - 1) / WIDTH * WIDTH;
    const SUM *a[THLO_TILE_ROWS], *b = (const SUM *)t->b + column;
    SUM *const c = (SUM *)t->c + column;
    vector sums[THLO_TILE_ROWS];
    EACH(i, rows)
    {
        a[i] = (const SUM *)t->a + t->a_rows[row + i] + column;
        sums[i] = t->resume ? load_first(c + t->c_rows[row + i], count) : (vector){0};
    }
    for (size_t k = 0; k < t->depth; k++, b += pitch) {
        const vector across = load(b);
        EACH(i, rows)
        {
            const SUM *from = a[i] + t->a_depth[k];
            sums[i] = multiply_add(count == WIDTH ? load(from) : load_first(from, count), across,
                                   sums[i]);
        }
    }
    EACH(i, rows)
    store_first(c + t->c_rows[row + i], sums[i], count);
}

INLINE void lanewise_across(const thlo_tile *t, size_t row, size_t rows)
{
    size_t column = 0;
    for (; column + WIDTH <= t->columns; column += WIDTH)
        lanewise_rows(t, row, rows, column, WIDTH);
    if (column < t->columns)
        lanewise_rows(t, row, rows, column, t->columns - column);
}

static void lanewise(const thlo_tile *tile)
{
    const thlo_tile t = *tile;
    size_t row = 0;
    for (; row + THLO_TILE_ROWS <= t.rows; row += THLO_TILE_ROWS)
        lanewise_across(&t, row, THLO_TILE_ROWS);
    for (; row + 3 <= t.rows; row += 3)
        lanewise_across(&t, row, 3);
    for (; row < t.rows; row++)
        lanewise_across(&t, row, 1);
}

typedef vector inner_sums[INNER_ROWS][INNER_COLUMNS];

INLINE void add_lanes(inner_sums sums, const SUM *const *a, const SUM *const *b, size_t k,
                      size_t count, size_t rows, size_t columns)
{
    vector down[INNER_ROWS];
    EACH(i, rows)
    down[i] = count == WIDTH ? load(a[i] + k) : load_first(a[i] + k, count);
    EACH(j, columns)
    {
        const vector across = count == WIDTH ? load(b[j] + k) : load_first(b[j] + k, count);
        EACH(i, rows)
        sums[i][j] = multiply_add(down[i], across, sums[i][j]);
    }
}

INLINE void inner_tile(const thlo_tile *t, size_t row, size_t rows, size_t column, size_t columns)
{
    const SUM *a[INNER_ROWS], *b[INNER_COLUMNS];
    inner_sums sums;
    EACH(i, rows)
    a[i] = (const SUM *)t->a + t->a_rows[row + i];
    EACH(j, columns)
    {
        b[j] = (const SUM *)t->b + t->b_depth[column + j];
        EACH(i, rows)
        sums[i][j] = (vector){0};
    }
    size_t k = 0;
    for (; k + WIDTH <= t->depth; k += WIDTH)
        add_lanes(sums, a, b, k, WIDTH, rows, columns);
    if (k < t->depth)
        add_lanes(sums, a, b, k, t->depth - k, rows, columns);
    const bool resume = t->resume;
    EACH(i, rows)
    {
        SUM *c = (SUM *)t->c + t->c_rows[row + i] + column;
        EACH(j, columns)
        c[j] = (resume ? c[j] : 0) + sum_of_lanes(sums[i][j]);
    }
}

INLINE void inner_down(const thlo_tile *t, size_t column, size_t columns)
{
    size_t row = 0;
    for (; row + INNER_ROWS <= t->rows; row += INNER_ROWS)
        inner_tile(t, row, INNER_ROWS, column, columns);
    for (; row < t->rows; row++)
        inner_tile(t, row, 1, column, columns);
}

static void inner(const thlo_tile *t)
{
    size_t column = 0;
    for (; column + INNER_COLUMNS <= t->columns; column += INNER_COLUMNS)
        inner_down(t, column, INNER_COLUMNS);
    for (; column < t->columns; column++)
        inner_down(t, column, 1);
}

static void add(void *restrict sums, const void *restrict more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((SUM *)sums)[i] += ((const SUM *)more)[i];
}

#if VECTORS == 4
#define FOR_VECTORS(X, rows) X(rows, 1) X(rows, 2) X(rows, 3) X(rows, 4)
#elif VECTORS == 2
#define FOR_VECTORS(X, rows) X(rows, 1) X(rows, 2)
#else
#define FOR_VECTORS(X, rows) X(rows, 1)
#endif
#define FOR_TILES(X)                                                                               \
    FOR_VECTORS(X, 1)                                                                              \
    FOR_VECTORS(X, 2) FOR_VECTORS(X, 3) FOR_VECTORS(X, 4) FOR_VECTORS(X, 5) FOR_VECTORS(X, 6)

#define DEFINE_OUTER(rows, vectors)                                                                \
    static void outer_##rows##_##vectors(const thlo_tile *tile)                                    \
    {                                                                                              \
        outer(tile, rows, vectors);                                                                \
    }
#define LIST_OUTER(rows, vectors) [(rows)-1][(vectors)-1] = outer_##rows##_##vectors,

FOR_TILES(DEFINE_OUTER)

const thlo_microkernels THLO_FOR_ISA(MICROKERNELS) = {
    .size = sizeof(SUM),
    .width = WIDTH,
    .vectors = VECTORS,
    .steps_in_a_turn = STEPS_IN_A_TURN,
    .outer = {FOR_TILES(LIST_OUTER)},
    .lanewise = lanewise,
    .inner = inner,
    .pack = pack,
    .widen = widen,
    .narrow = narrow,
    .add = add,
};
