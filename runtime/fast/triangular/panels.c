#include "fast/triangular/panels.h"

#include <stdlib.h>
#include <string.h>

#include "fast/matmul/matmul.h"

/* In multiply-adds. */
enum { TASK_WORK = 1 << 16, SHARED_WORK = 1 << 20 };

static bool is_dense(const thlo_layout *layout)
{
    int64_t stride = 1;
    bool dense = true;
    for (size_t i = layout->type->rank; i--; stride *= layout->type->dims[i])
        dense &= layout->strides[i] == stride;
    return dense && stride;
}

thlo_triangles thlo_describe_triangles(const thlo_request *request, size_t columns)
{
    const thlo_element element = request->results.at[0]->element;
    bool suits = !element.quant && (element.dtype == THLO_F32 || element.dtype == THLO_F64);
    for (size_t k = 0; k < request->op->operand_count; k++)
        suits &= is_dense(&request->operands[k]) &&
                 request->operands[k].type->element.dtype == element.dtype;
    if (!suits)
        return (thlo_triangles){0};
    const thlo_type *type = request->operands[0].type;
    const thlo_triangular_loops *loops =
        THLO_KEEPS_DTYPE(THLO_F64) && element.dtype == THLO_F64
            ? THLO_PICK_FOR_ISA(thlo_triangular_loops_f64, request->isa)
            : THLO_PICK_FOR_ISA(thlo_triangular_loops_f32, request->isa);
    thlo_triangles t = {.loops = loops,
                        .copy = THLO_PICK_FOR_ISA(thlo_vector_plane, request->isa)(loops->size),
                        .order = (size_t)type->dims[type->rank - 1],
                        .count = thlo_index_count((thlo_dims){type->dims, type->rank - 2})};
    t.panels = thlo_matmul_ceil(t.order, loops->width);
    t.packed_size =
        thlo_matmul_round(thlo_panel_start(t.panels, loops->width) * loops->size, THLO_CACHE_LINE);
    const double work = (double)t.order * (double)t.order * (double)(columns + loops->width);
    if (work < thlo_matmul_threshold(request->arena->ctx, SHARED_WORK) ||
        t.count >= 2 * request->workers)
        t.matrices_each = 1 + (size_t)(TASK_WORK / work);
    return t;
}

typedef struct batch {
    const thlo_triangles *t;
    thlo_matrix_fn *run;
    void *state;
} batch;

static void run_some(void *state, size_t index, size_t worker)
{
    const batch *b = state;
    const size_t first = index * b->t->matrices_each;
    for (size_t i = first; i < first + b->t->matrices_each && i < b->t->count; i++)
        b->run(b->state, i, worker, NULL);
}

void thlo_for_each_matrix(const thlo_triangles *t, thlo_pool *pool, thlo_matrix_fn *run,
                          void *state)
{
    if (t->matrices_each) {
        thlo_parallel_for(pool, thlo_matmul_ceil(t->count, t->matrices_each), run_some,
                          &(batch){t, run, state});
        return;
    }
    for (size_t i = 0; i < t->count; i++)
        run(state, i, 0, pool);
}

thlo_panel_block thlo_triangle_block(const thlo_triangles *t, thlo_orientation matrix, size_t panel)
{
    const size_t first = panel * t->loops->width,
                 end = thlo_matmul_min(first + t->loops->width, t->order);
    return (thlo_panel_block){matrix, first, end, end - first};
}

char *thlo_triangle_panel(const thlo_triangles *t, char *triangle, size_t panel)
{
    return triangle + thlo_panel_start(panel, t->loops->width) * t->loops->size;
}

/* Copies in the order that the loops are quickest at: along the target, and forward. */
static void copy_plane(const thlo_triangles *t, char *to, const char *from, thlo_plane p)
{
    const ptrdiff_t size = (ptrdiff_t)t->loops->size;
    if (labs(p.to_row) < labs(p.to_column))
        p = (thlo_plane){p.columns, p.rows, p.to_column, p.to_row, p.from_column, p.from_row};
    if (p.to_column < 0) {
        const ptrdiff_t last = ((ptrdiff_t)p.columns - 1) * size;
        to += last * p.to_column, from += last * p.from_column;
        p.to_column = -p.to_column, p.from_column = -p.from_column;
    }
    if (p.from_row < 0) {
        const ptrdiff_t last = ((ptrdiff_t)p.rows - 1) * size;
        to += last * p.to_row, from += last * p.from_row;
        p.to_row = -p.to_row, p.from_row = -p.from_row;
    }
    t->copy(to, from, &p);
}

static ptrdiff_t offset_of(const thlo_triangles *t, thlo_panel_block block)
{
    return (block.matrix.first + (ptrdiff_t)block.first_column * block.matrix.across) *
           (ptrdiff_t)t->loops->size;
}

void thlo_pack_panel(const thlo_triangles *t, char *panel, const char *matrix,
                     thlo_panel_block block)
{
    const size_t width = t->loops->width;
    if (block.columns < width)
        memset(panel, 0, block.rows * width * t->loops->size);
    copy_plane(t, panel, matrix + offset_of(t, block),
               (thlo_plane){block.rows, block.columns, (ptrdiff_t)width, 1, block.matrix.down,
                            block.matrix.across});
}

void thlo_unpack_panel(const thlo_triangles *t, char *matrix, const char *panel,
                       thlo_panel_block block)
{
    copy_plane(t, matrix + offset_of(t, block), panel,
               (thlo_plane){block.rows, block.columns, block.matrix.down, block.matrix.across,
                            (ptrdiff_t)t->loops->width, 1});
}
