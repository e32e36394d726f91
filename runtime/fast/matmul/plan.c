/* The matrix multiply's planner. It takes a nest of loops with their strides, and gives the
 * thlo_matmul that run.c follows. For x[128, 576] times the transpose of w[1536, 576], on AVX-512:
 *
 *     size   lhs   rhs  result
 *      128   576     0    1536   =>  rows of A, 6 to a tile
 *     1536     0   576       1   =>  columns of B, 64 to a panel; they lie apart, so B is packed
 *      576     1     1       0   =>  the depth, in 2 blocks of 288
 *
 * The steps, in the order of thlo_matmul_prepare:
 *   1. The form: which operand is B, and whether vectors run along the columns or the depth. Each
 *      of the six choices sorts the loops into batches, rows, columns and depth; the cheapest wins.
 *      For bytes and bf16, a unit (units.h) competes too.
 *   2. Slices of the depth, if the result alone gives the threads too little to share.
 *   3. Blocks that fit the caches, made smaller until each worker has several.
 *   4. What is read in place and what is packed. A constant B is packed here, once. */
#include "fast/matmul/plan.h"

#include <stdlib.h>

enum {
    DEPTH_BLOCK = 384,              /* a packed panel stays well within the second-level cache */
    NARROW_DEPTH_BLOCK = 768,       /* so that a narrow tile lasts long enough to repay its start */
    NARROW_BLOCK_BYTES = 320 << 10, /* of A, which then must stay in a smaller second-level cache */
    STREAMED_DEPTH_BLOCK = 8,       /* as many rows of B as the hardware follows at once */
    STREAMED_COLUMNS = 4096,
    INNER_DEPTH_BLOCK = 1024,
    INNER_PANEL = 8,
    ROW_BLOCK = 264,
    LEAST_ROW_BLOCK = 24,
    COLUMN_BLOCK = 256,
    LANEWISE_PANEL_BYTES = 1024,
    CROWDED_BYTES = 1024,  /* a stride at which rows crowd into few of the cache's sets */
    NEAR_BYTES = 64 << 10, /* an operand of this size is not worth fetching ahead */
    FAR_A_BYTES = 2 << 20, /* up to here, the hardware fetches the rows of A well enough */
    SMALL_PRODUCTS = 1 << 15,
    PAGE_BYTES = 4096,
    TASKS_PER_WORKER = 4,
    MOST_SLICES = 16,
    SAMPLE_WORK = 1 << 14, /* beside which one look for subnormals costs nothing */
    LEAST_SAMPLES = 2,
    MOST_SAMPLES = 32,
    UNIT_START = 1000, /* the cost of one small product */
    UNIT_BLOCK = 512,  /* of rows and of columns; a unit is so fast that packing again would tell */
    TASK_WORK = 1 << 13, /* multiply-adds of vectors that are worth handing to another thread */
};

typedef enum array { A, B, C } array;

typedef struct nests {
    thlo_matmul_nest batch, rows, columns, depth;
} nests;

static size_t reach(thlo_matmul_loop loop)
{
    return (size_t)(loop.result ? loop.result : labs(loop.lhs) + labs(loop.rhs));
}

/* Unless `last`, the loops that reach furthest go outermost. */
static void insert(thlo_matmul_nest *nest, thlo_matmul_loop loop, bool last)
{
    size_t place = nest->count++;
    for (; !last && place && reach(nest->at[place - 1]) < reach(loop); place--)
        nest->at[place] = nest->at[place - 1];
    nest->at[place] = loop;
}

static void find_walk(thlo_walk *walk, const thlo_matmul_nest *nest, array which)
{
    walk->count = !nest->count, walk->at[0].size = 1, walk->at[0].stride = 0;
    for (size_t i = 0; i < nest->count; i++) {
        const thlo_matmul_loop *loop = &nest->at[i];
        const ptrdiff_t stride = which == A ? loop->lhs : which == B ? loop->rhs : loop->result;
        size_t size = loop->size;
        if (i && thlo_walk_step(walk) == stride * (ptrdiff_t)size)
            size *= walk->at[--walk->count].size;
        walk->at[walk->count].size = size;
        walk->at[walk->count++].stride = stride;
    }
}

/* How many elements at a time follow one another. */
static size_t run_of(const thlo_walk *walk)
{
    return thlo_walk_step(walk) == 1 ? walk->at[walk->count - 1].size : 1;
}

/* Makes batches of the outer columns, where that leaves long enough rows that are dense. */
static void keep_columns_dense(nests *n, array which, size_t least)
{
    thlo_walk walk;
    find_walk(&walk, &n->columns, which);
    if (run_of(&walk) < least)
        return;
    const thlo_matmul_nest all = n->columns;
    size_t left = thlo_matmul_size_of(&all);
    n->columns.count = 0;
    for (size_t i = 0; i < all.count; left /= all.at[i++].size)
        insert(left > run_of(&walk) ? &n->batch : &n->columns, all.at[i], false);
}

/* Sorts the loops by their role in `m`'s form. False if the problem does not have that form. */
static bool arrange(const thlo_matmul_problem *problem, thlo_matmul *m)
{
    const thlo_matmul_types *types = &problem->types;
    m->a = m->swapped ? types->rhs : types->lhs;
    m->b = m->swapped ? types->lhs : types->rhs;
    m->a_dtype = m->swapped ? types->rhs_dtype : types->lhs_dtype;
    m->b_dtype = m->swapped ? types->lhs_dtype : types->rhs_dtype;
    nests n;
    n.batch.count = n.rows.count = n.columns.count = n.depth.count = 0;
    for (size_t i = 0; i < problem->loops.count; i++) {
        thlo_matmul_loop loop = problem->loops.at[i];
        if (m->swapped)
            loop = (thlo_matmul_loop){loop.size, loop.rhs, loop.lhs, loop.result};
        const bool is_column =
            m->form == THLO_FORM_LANEWISE ? loop.lhs == 1 && !n.columns.count : !loop.lhs;
        insert(!loop.result ? &n.depth
               : !loop.rhs  ? &n.rows
               : is_column  ? &n.columns
                            : &n.batch,
               loop, !loop.result && types->in_order);
    }
    keep_columns_dense(&n, C, 2 * m->kernels->width);
    /* Too few rows cannot repay the packing of B. */
    if (m->form == THLO_FORM_OUTER && thlo_matmul_size_of(&n.rows) <= THLO_TILE_ROWS &&
        !m->b.widening)
        keep_columns_dense(&n, B, m->kernels->width / 2 + 1);
    m->batch_run = 1;
    for (size_t i = n.batch.count;
         i-- &&
         (i + 1 == n.batch.count || thlo_matmul_continues(n.batch.at[i], n.batch.at[i + 1]));)
        m->batch_run *= n.batch.at[i].size;
    m->batches = thlo_matmul_size_of(&n.batch);
    m->rows = thlo_matmul_size_of(&n.rows);
    m->columns = thlo_matmul_size_of(&n.columns);
    m->depth = thlo_matmul_size_of(&n.depth);
    find_walk(&m->a_batch, &n.batch, A);
    find_walk(&m->b_batch, &n.batch, B);
    find_walk(&m->c_batch, &n.batch, C);
    find_walk(&m->a_rows, &n.rows, A);
    find_walk(&m->c_rows, &n.rows, C);
    find_walk(&m->b_columns, &n.columns, B);
    find_walk(&m->c_columns, &n.columns, C);
    find_walk(&m->a_depth, &n.depth, A);
    find_walk(&m->b_depth, &n.depth, B);
    if (m->form == THLO_FORM_INNER)
        return !types->in_order && thlo_walk_is_dense(&m->b_depth);
    return m->form == THLO_FORM_OUTER || (m->columns > 1 && !m->a.widening);
}

/* Whether all of B, packed, would be little larger than B. */
static bool has_panels(const thlo_matmul *m)
{
    return m->b_batch.count == 1 && !thlo_walk_step(&m->b_batch) && m->depth &&
           thlo_walk_step(&m->b_depth) && thlo_walk_step(&m->b_columns) &&
           m->b_columns.count == 1 && 2 * m->columns >= m->kernels->width;
}

/* A unit works on whole tiles, and always packs A. */
static double unit_cost_of(const thlo_matmul *m)
{
    const double width = (double)m->kernels->width;
    const double vectors = (double)thlo_matmul_ceil(m->columns, m->kernels->width);
    const double rows = (double)thlo_matmul_round(m->rows, m->unit->tile_rows);
    const double depth = (double)thlo_matmul_round(m->depth, THLO_UNIT_DEPTH);
    const double run = (double)run_of(&m->a_depth);
    const double packing = run >= 4 ? 2 / width + 3 / run : 1.5;
    return UNIT_START + rows * vectors * (depth * m->unit->step_cost + 3) +
           (double)m->rows * (double)m->depth * packing;
}

/* Rough cycles. They need only tell a good form from a bad one. */
static double cost_of(const thlo_matmul *m, bool b_is_constant)
{
    const double rows = (double)m->rows, columns = (double)m->columns, depth = (double)m->depth;
    const double width = (double)m->kernels->width;
    const double vectors = (double)thlo_matmul_ceil(m->columns, m->kernels->width);
    double cycles = 50 + (thlo_walk_is_dense(&m->c_columns) ? 0 : rows * (2 * columns + 10));
    if (m->form == THLO_FORM_INNER) {
        /* A tile is wider than it is high, so the larger operand streams better as B. Many rows
         * of A do not stay in the first-level cache beside it. */
        const double step =
            m->rows > m->columns || m->rows > THLO_TILE_ROWS ? 2 * rows : 1.2 * rows + 0.7;
        cycles += columns * (step * depth / width + 6 * rows);
        cycles += thlo_walk_is_dense(&m->a_depth) ? 0 : rows * depth;
    } else {
        const double run = (double)run_of(&m->b_columns);
        const double packing = run >= 4                                   ? 1 / width + 3 / run
                               : run_of(&m->b_depth) >= 8 && columns >= 8 ? 0.7
                                                                          : 1.5;
        const double step = m->form == THLO_FORM_LANEWISE ? 1.5 * vectors : vectors + 0.3;
        cycles += m->unit ? unit_cost_of(m) : rows * step * (depth + 3);
        if (!b_is_constant || m->form != THLO_FORM_OUTER || !has_panels(m))
            cycles += packing * columns * depth * (double)thlo_matmul_ceil(m->rows, ROW_BLOCK);
    }
    return cycles * (double)m->batches;
}

/* Returns its cost. */
static double choose_form(const thlo_matmul_problem *problem, thlo_matmul *m)
{
    const thlo_matmul_form last = m->unit ? THLO_FORM_OUTER : THLO_FORM_INNER;
    thlo_matmul_form best_form = THLO_FORM_OUTER;
    bool is_best_swapped = false;
    double least = -1;
    for (m->form = THLO_FORM_OUTER; m->form <= last; m->form++)
        for (int swapped = 0; swapped < 2; swapped++) {
            m->swapped = swapped;
            const bool constant = swapped ? problem->lhs_constant : problem->rhs_constant;
            if (arrange(problem, m) && (least < 0 || cost_of(m, constant) < least)) {
                least = cost_of(m, constant);
                best_form = m->form, is_best_swapped = swapped;
            }
        }
    m->form = best_form, m->swapped = is_best_swapped;
    arrange(problem, m);
    return least;
}

/* Takes a unit in place of the form that `m` has, if that costs less. */
static void consider_unit(const thlo_request *request, const thlo_matmul_problem *problem,
                          double cost, thlo_matmul *m)
{
    const thlo_context *ctx = request->arena->ctx;
    if (!m->depth || cost < thlo_matmul_threshold(ctx, UNIT_START) * (double)m->batches)
        return;
    thlo_matmul with_unit = {.kernels = problem->types.kernels,
                             .unit = thlo_unit_for(request, &problem->types),
                             .result = m->result};
    thlo_matmul_problem words = *problem;
    if (!with_unit.unit || !thlo_matmul_make_words(&words) ||
        thlo_matmul_threshold(ctx, choose_form(&words, &with_unit)) >= cost)
        return;
    *m = with_unit;
    const bool alike = (thlo_dtypes[m->a_dtype].kind == THLO_KIND_SIGNED) ==
                       (thlo_dtypes[m->b_dtype].kind == THLO_KIND_SIGNED);
    m->a.flipped = m->unit->needs_unlike_signs && alike ? THLO_TOP_BITS : 0;
}

/* The size of equal parts of `size`, in whole `unit`s, that are no larger than `most`. */
static size_t even_part(size_t size, size_t most, size_t unit)
{
    const size_t parts = size ? thlo_matmul_ceil(size, thlo_matmul_round(most, unit)) : 0;
    return parts ? thlo_matmul_round(thlo_matmul_ceil(size, parts), unit) : unit;
}

static bool is_far(const thlo_matmul *m, size_t elements)
{
    return elements * m->kernels->size > NEAR_BYTES;
}

/* With so few rows, each element of B is used once, and memory sets the pace. */
static bool is_streamed(const thlo_matmul *m)
{
    return m->form == THLO_FORM_OUTER && !m->unit && m->rows <= THLO_TILE_ROWS &&
           thlo_walk_is_dense(&m->b_columns) && m->columns > 2 * m->panel &&
           m->depth > 4 * STREAMED_DEPTH_BLOCK && is_far(m, m->depth * m->columns);
}

static double work_of(const thlo_matmul *m)
{
    const double width = (double)m->kernels->width;
    const double across = m->form == THLO_FORM_INNER
                              ? (double)m->columns / width
                              : (double)thlo_matmul_ceil(m->columns, m->kernels->width);
    /* Reading B counts as two more rows. */
    const double rows = (double)m->rows * (m->unit ? m->unit->step_cost : 1) + 2;
    return (double)m->batches * rows * across * (double)(m->depth + 4);
}

/* A small result of long sums offers too few tasks, so the depth is cut as well. As that changes
 * the order of the sums, it must not depend on the workers. */
static void choose_slices(thlo_matmul *m, bool in_order)
{
    const bool streamed = is_streamed(m);
    const size_t columns = streamed ? STREAMED_COLUMNS : m->kernels->vectors * m->kernels->width;
    const size_t tasks = m->batches * thlo_matmul_ceil(m->rows, 4 * LEAST_ROW_BLOCK) *
                         thlo_matmul_ceil(m->columns, columns);
    const size_t least_depth = streamed ? 8 * STREAMED_DEPTH_BLOCK : DEPTH_BLOCK;
    size_t slices = 1;
    while (!in_order && tasks < 8 && 2 * slices * tasks <= MOST_SLICES &&
           m->depth >= 2 * slices * least_depth && work_of(m) >= 2.0 * (double)slices * TASK_WORK)
        slices *= 2;
    m->slice_depth = even_part(m->depth, thlo_matmul_ceil(m->depth, slices), m->kernels->width);
    m->slices = m->depth ? thlo_matmul_ceil(m->depth, m->slice_depth) : 1;
}

static void count_blocks(thlo_matmul *m)
{
    m->row_blocks = thlo_matmul_ceil(m->rows, m->row_block);
    m->column_blocks = thlo_matmul_ceil(m->columns, m->column_block);
    m->blocks = thlo_matmul_ceil(m->batches, m->batch_block) * m->row_blocks * m->column_blocks;
}

static void choose_unit_blocks(thlo_matmul *m)
{
    m->depth_block = even_part(m->slice_depth, m->unit->depth_block, THLO_UNIT_DEPTH);
    m->column_block = even_part(m->columns, UNIT_BLOCK, m->panel);
    m->row_block = even_part(m->rows, UNIT_BLOCK / 2, m->unit->tile_rows);
}

/* Fewer rows to a block cost nothing if B is packed already. */
static void choose_blocks(thlo_matmul *m, bool b_is_constant)
{
    const bool streamed = is_streamed(m);
    const bool goes_deep = has_narrow_tiles(m) && b_is_constant && m->form == THLO_FORM_OUTER &&
                           !streamed && has_panels(m);
    const size_t most_depth = m->form == THLO_FORM_INNER ? INNER_DEPTH_BLOCK
                              : goes_deep                ? NARROW_DEPTH_BLOCK
                              : streamed
                                  ? STREAMED_DEPTH_BLOCK * (m->b.size < m->kernels->size ? 2 : 1)
                                  : DEPTH_BLOCK;
    m->depth_block = even_part(m->slice_depth, most_depth, m->form == THLO_FORM_INNER ? 16 : 8);
    m->column_block = even_part(m->columns, streamed ? STREAMED_COLUMNS : COLUMN_BLOCK, m->panel);
    const size_t fitting = NARROW_BLOCK_BYTES / (m->depth_block * m->kernels->size);
    m->row_block = even_part(m->rows, goes_deep ? thlo_matmul_min(fitting, ROW_BLOCK) : ROW_BLOCK,
                             THLO_TILE_ROWS);
}

/* Makes the blocks smaller until each worker has several. */
static void share_blocks(thlo_matmul *m, size_t workers)
{
    const size_t tile_rows = m->unit ? m->unit->tile_rows : THLO_TILE_ROWS;
    const double work = work_of(m), batch_work = work / (double)m->batches;
    m->batch_block = batch_work < TASK_WORK ? (size_t)(TASK_WORK / batch_work) : 1;
    m->parallel = workers > 1 && work >= 2 * TASK_WORK;
    for (count_blocks(m); m->parallel; count_blocks(m)) {
        const size_t tasks = m->blocks * m->slices;
        const size_t wanted = TASKS_PER_WORKER * workers * (tasks % workers ? 2 : 1);
        if (tasks >= wanted || (tasks % workers == 0 && work < 2.0 * (double)tasks * TASK_WORK))
            break;
        if (m->column_block > m->panel && (m->column_block > m->row_block / 2 || m->rows < 96))
            m->column_block = even_part(m->columns, m->column_block / 2, m->panel);
        else if (m->row_block >= 2 * LEAST_ROW_BLOCK)
            m->row_block = even_part(m->rows, m->row_block / 2, tile_rows);
        else if (m->column_block > m->panel)
            m->column_block -= m->panel;
        else
            break;
    }
}

static void choose_packing(thlo_matmul *m, double small_products)
{
    const size_t size = m->kernels->size;
    const bool inner = m->form == THLO_FORM_INNER;
    const bool crowded = (size_t)labs(thlo_walk_step(&m->a_depth)) * size % CROWDED_BYTES == 0 &&
                         m->column_block > m->panel && thlo_walk_step(&m->a_rows) == 1;
    m->pack_a = m->a.widening ||
                (inner ? !thlo_walk_is_dense(&m->a_depth) : m->form == THLO_FORM_OUTER && crowded);
    m->b_in_place = !m->b.widening && m->form != THLO_FORM_LANEWISE &&
                    (inner || thlo_walk_is_dense(&m->b_columns));
    m->c_in_place = m->slices == 1 && thlo_dtypes[m->result].size == size &&
                    thlo_walk_is_dense(&m->c_columns) && (!m->unit || m->c_rows.count == 1);
    m->small = !m->pack_a && m->b_in_place && m->c_in_place && m->depth <= m->depth_block &&
               (m->rows <= THLO_TILE_ROWS ||
                (double)m->rows * (double)m->columns * (double)m->depth <= small_products);
    m->fetch_a = !m->pack_a && thlo_walk_is_dense(&m->a_depth) &&
                 m->batches * m->rows * m->depth * size > FAR_A_BYTES;
    /* Narrow tiles come back to A so often that fetching it each time costs more than it saves. */
    m->a_is_crowded =
        !has_narrow_tiles(m) && (size_t)labs(thlo_walk_step(&m->a_rows)) * size % PAGE_BYTES == 0;
    m->fetch_b = is_far(m, m->depth * m->columns);
    /* A streamed B is read only once anyway. */
    m->panels_pay = m->form == THLO_FORM_OUTER && !m->small && !is_streamed(m) && has_panels(m);
}

static void choose_sampling(thlo_matmul *m, thlo_isa isa, size_t workers)
{
    const double samples = work_of(m) / SAMPLE_WORK;
    if (m->form != THLO_FORM_OUTER || m->result != THLO_F32 || m->a.widening || !m->c_in_place ||
        m->rows <= THLO_TILE_ROWS || !m->depth || samples < LEAST_SAMPLES)
        return;
    m->samples = samples < MOST_SAMPLES ? (size_t)samples : MOST_SAMPLES;
    m->lifting = THLO_PICK_FOR_ISA(thlo_lifting_loops, isa);
    const size_t stripes = m->blocks / m->column_blocks;
    size_t parts = thlo_matmul_ceil(m->columns, 2 * (size_t)COLUMN_BLOCK);
    while (stripes * parts % workers && stripes * parts < TASKS_PER_WORKER * workers)
        parts++;
    m->lifted_block = thlo_matmul_round(thlo_matmul_ceil(m->columns, parts), m->panel);
}

static size_t lines(size_t bytes)
{
    return thlo_matmul_round(bytes, THLO_CACHE_LINE);
}

static void lay_out_scratch(thlo_matmul *m, size_t workers)
{
    const size_t size = m->kernels->size;
    const size_t packed_a = m->row_block * (m->depth_block + THLO_PACKED_SLACK);
    const bool own_sums = !m->c_in_place && m->slices == 1;
    m->packed_a_at = lines(thlo_matmul_table_entries(m) * sizeof(ptrdiff_t));
    m->packed_b_at = m->packed_a_at + (m->pack_a || m->samples ? lines(packed_a * size) : 0);
    m->sums_at = m->packed_b_at + lines(m->panel * m->depth_block * size);
    m->worker_size = m->sums_at + (own_sums ? lines(m->row_block * m->column_block * size) : 0);
    m->slices_at = m->worker_size * (m->parallel ? workers : 1);
    m->scratch_size = m->slices_at;
    if (m->slices > 1)
        m->scratch_size += lines(m->slices * m->batches * m->rows * m->columns * size);
}

thlo_status thlo_matmul_prepare(const thlo_request *request, const thlo_matmul_problem *problem,
                                size_t workers, const thlo_matmul **out)
{
    *out = NULL;
    if (problem->too_deep)
        return THLO_OK;
    thlo_matmul *m = THLO_NEW(request->arena, thlo_matmul, 1);
    if (!m)
        return thlo_out_of_memory(request->diag);
    thlo_matmul_problem paired = *problem;
    thlo_matmul_make_pairs(&paired, request->isa);
    m->kernels = paired.types.kernels, m->result = problem->types.result;
    const double cost = choose_form(&paired, m);
    if (THLO_KEEPS_NARROW)
        consider_unit(request, problem, cost, m);
    const thlo_microkernels *kernels = m->kernels;
    const size_t widest = m->unit                         ? m->unit->panel
                          : m->form == THLO_FORM_LANEWISE ? LANEWISE_PANEL_BYTES / kernels->size
                                                          : kernels->vectors * kernels->width;
    m->panel =
        m->form == THLO_FORM_INNER ? INNER_PANEL : even_part(m->columns, widest, kernels->width);
    choose_slices(m, problem->types.in_order);
    const void *b_constant = m->swapped ? problem->lhs_constant : problem->rhs_constant;
    if (m->unit)
        choose_unit_blocks(m);
    else
        choose_blocks(m, b_constant != NULL);
    share_blocks(m, workers);
    choose_packing(m, thlo_matmul_threshold(request->arena->ctx, SMALL_PRODUCTS));
    if (!problem->types.in_order)
        choose_sampling(m, request->isa, workers);
    lay_out_scratch(m, workers);

    *out = m;
    return thlo_matmul_pack_constant(request, m, b_constant);
}

size_t thlo_matmul_scratch_size(const thlo_matmul *matmul)
{
    return matmul->scratch_size;
}

bool thlo_matmul_takes_epilogue(const thlo_matmul *matmul)
{
    return thlo_walk_is_dense(&matmul->c_columns);
}
