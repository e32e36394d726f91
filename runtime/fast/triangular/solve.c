/* The tuned triangular solve. Transposing and reversing turn each form into `lower * x = b`. The
 * triangle is packed once, and then each panel of b is solved by itself. */
#include "fast/matmul/matmul.h"
#include "fast/triangular/panels.h"

typedef struct solver {
    thlo_triangles t;
    thlo_orientation a, b;
    size_t sides;                    /* the columns of b, as it is oriented */
    size_t panel_size, triangles_at; /* in bytes; the scratch has each worker's panel first */
    bool unit_diagonal;
} solver;

typedef struct one_solve {
    const solver *s;
    const char *a, *b;
    char *x, *triangle, *panels;
} one_solve;

static void pack_triangle(void *state, size_t index, size_t worker)
{
    (void)worker;
    const one_solve *job = state;
    const thlo_triangles *t = &job->s->t;
    thlo_pack_panel(t, thlo_triangle_panel(t, job->triangle, index), job->a,
                    thlo_triangle_block(t, job->s->a, index));
}

static void solve_panel(void *state, size_t index, size_t worker)
{
    const one_solve *job = state;
    const solver *s = job->s;
    const size_t width = s->t.loops->width, first = index * width;
    const thlo_panel_block block = {s->b, first, s->t.order,
                                    thlo_matmul_min(width, s->sides - first)};
    char *panel = job->panels + worker * s->panel_size;
    thlo_pack_panel(&s->t, panel, job->b, block);
    s->t.loops->solve(panel, job->triangle, 0, s->t.order, s->unit_diagonal);
    thlo_unpack_panel(&s->t, job->x, panel, block);
}

typedef struct all_solves {
    const solver *s;
    const thlo_buffers *buffers;
} all_solves;

static void solve_matrix(void *state, size_t matrix, size_t worker, thlo_pool *pool)
{
    const solver *s = ((const all_solves *)state)->s;
    const thlo_buffers *buffers = ((const all_solves *)state)->buffers;
    const size_t offset = matrix * s->t.order * s->t.loops->size; /* for each column */
    char *const scratch = buffers->scratch;
    one_solve job = {s,
                     (const char *)buffers->operands[0] + offset * s->t.order,
                     (const char *)buffers->operands[1] + offset * s->sides,
                     (char *)buffers->results[0] + offset * s->sides,
                     scratch + s->triangles_at + worker * s->t.packed_size,
                     scratch + worker * s->panel_size};
    thlo_parallel_for(pool, s->t.panels, pack_triangle, &job);
    thlo_parallel_for(pool, thlo_matmul_ceil(s->sides, s->t.loops->width), solve_panel, &job);
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const solver *s = state;
    thlo_for_each_matrix(&s->t, buffers->pool, solve_matrix, &(all_solves){s, buffers});
}

/* `x * a = b` is `transpose(a) * transpose(x) = transpose(b)`. The loops take the transpose of a
 * lower triangle, and an upper triangle becomes a lower one if its rows and columns are reversed.
 */
static void orient(solver *s, const thlo_triangular_solve_attrs *attrs)
{
    const ptrdiff_t order = (ptrdiff_t)s->t.order, sides = (ptrdiff_t)s->sides;
    const bool is_transposed =
        (attrs->transpose_a != THLO_TRANSPOSE_NO_TRANSPOSE) == attrs->left_side;
    s->a = is_transposed ? (thlo_orientation){0, order, 1} : (thlo_orientation){0, 1, order};
    s->b = attrs->left_side ? (thlo_orientation){0, sides, 1} : (thlo_orientation){0, 1, order};
    if (attrs->lower == is_transposed) {
        s->a = (thlo_orientation){order * order - 1, -s->a.down, -s->a.across};
        s->b = (thlo_orientation){(order - 1) * s->b.down, -s->b.down, s->b.across};
    }
}

thlo_status thlo_fast_triangular_solve(const thlo_request *request, thlo_fast *out)
{
    const thlo_triangular_solve_attrs *attrs = request->attrs;
    const thlo_type *b = request->operands[1].type;
    const size_t sides = (size_t)b->dims[b->rank - (attrs->left_side ? 1 : 2)];
    const thlo_triangles t = thlo_describe_triangles(request, sides);
    if (!t.loops)
        return THLO_OK;
    solver *s = THLO_NEW(request->arena, solver, 1);
    if (!s)
        return thlo_out_of_memory(request->diag);
    *s = (solver){.t = t, .sides = sides, .unit_diagonal = attrs->unit_diagonal};
    orient(s, attrs);
    s->panel_size = thlo_matmul_round(t.order * t.loops->width * t.loops->size, THLO_CACHE_LINE);
    s->triangles_at = request->workers * s->panel_size;
    *out = (thlo_fast){.run = run,
                       .state = s,
                       .scratch_size = s->triangles_at +
                                       (t.matrices_each ? request->workers : 1) * t.packed_size};
    return THLO_OK;
}
