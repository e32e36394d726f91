/* The matrix multiply's planner. It takes a nest of loops with their strides, and gives the
 * thlo_matmul that run.c follows. For x[128, 576] times the transpose of w[1536, 576], on AVX-512:
 *
 *     size   lhs   rhs  result
 *      128   576     0    1536   =>  rows of A, 6 to a tile
 *     1536     0   576       1   =>  columns of B, 64 to a panel; they lie apart, so B is packed
 *      576     1     1       0   =>  the depth, in 2 blocks of 288
 *
 * The steps, in the order of thlo_matmul_prepare:
 *   1. The form (form.c), which sorts the loops into batches, rows, columns and depth.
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
    UNIT_BLOCK = 512, /* of rows and of columns; a unit is so fast that packing again would tell */
    TASK_WORK = 1 << 13, /* multiply-adds of vectors that are worth handing to another thread */
};

/* The size of equal parts of `size`, in whole `unit`s, that are no larger than `most`. */
static size_t even_part(size_t size, size_t most, size_t unit)
{
    const size_t parts = size ? thlo_matmul_ceil(size, thlo_matmul_round(most, unit)) : 0;
    return parts ? thlo_matmul_round(thlo_matmul_ceil(size, parts), unit) : unit;
}

static size_t columns_in_panel(const thlo_matmul *m)
{
    const thlo_microkernels *kernels = m->kernels;
    if (m->form == THLO_FORM_INNER)
        return INNER_PANEL;
    const size_t widest = m->unit                         ? m->unit->panel
                          : m->form == THLO_FORM_LANEWISE ? LANEWISE_PANEL_BYTES / kernels->size
                                                          : kernels->vectors * kernels->width;
    return even_part(m->columns, widest, kernels->width);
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
    m->row_block =
        even_part(m->rows, goes_deep ? thlo_matmul_min(fitting, THLO_ROW_BLOCK) : THLO_ROW_BLOCK,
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
    thlo_matmul_choose_form(request, problem, m);
    m->panel = columns_in_panel(m);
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
