/* The tuned Cholesky factorization, which finds the upper factor a band of rows at a time. One
 * worker factors the band's square on the diagonal, and then all solve the panels to the right of
 * it. */
#include <math.h>
#include <string.h>

#include "fast/matmul/matmul.h"
#include "fast/triangular/panels.h"
#include "ir/number.h"

enum { LEAST_BAND = 8 * THLO_SOLVED_AT_ONCE };

typedef struct factorizer {
    thlo_triangles t;
    thlo_orientation orientation;
    thlo_dtype dtype;
    bool is_potrf;
} factorizer;

typedef struct one_factor {
    const factorizer *f;
    const char *a;
    char *result, *triangle;
    size_t first, end; /* of the band */
} one_factor;

static void pack_panel(void *state, size_t index, size_t worker)
{
    (void)worker;
    const one_factor *job = state;
    const thlo_triangles *t = &job->f->t;
    thlo_pack_panel(t, thlo_triangle_panel(t, job->triangle, index), job->a,
                    thlo_triangle_block(t, job->f->orientation, index));
}

static void solve_panel(void *state, size_t index, size_t worker)
{
    (void)worker;
    const one_factor *job = state;
    const thlo_triangles *t = &job->f->t;
    char *panel = thlo_triangle_panel(t, job->triangle, job->end / t->loops->width + index);
    t->loops->solve(panel, job->triangle, job->first, job->end, false);
}

static void unpack_panel(void *state, size_t index, size_t worker)
{
    (void)worker;
    const one_factor *job = state;
    const thlo_triangles *t = &job->f->t;
    thlo_unpack_panel(t, job->result, thlo_triangle_panel(t, job->triangle, index),
                      thlo_triangle_block(t, job->f->orientation, index));
}

/* Returns 0, or the number of the pivot that is not positive. */
static size_t factor_bands(one_factor *job, thlo_pool *pool)
{
    const thlo_triangles *t = &job->f->t;
    const size_t band = thlo_matmul_round(LEAST_BAND, 3 * t->loops->width);
    for (job->first = 0;; job->first = job->end) {
        job->end = thlo_matmul_min(job->first + band, t->order);
        const size_t failure = t->loops->factor(job->triangle, job->first, job->end);
        if (failure || job->end == t->order)
            return failure;
        thlo_parallel_for(pool, t->panels - job->end / t->loops->width, solve_panel, job);
    }
}

static void fill_other_triangle(const one_factor *job)
{
    const size_t order = job->f->t.order, size = job->f->t.loops->size;
    const bool is_lower = job->f->orientation.down == 1;
    for (size_t row = 0; row < order; row++) {
        const size_t offset = (row * order + (is_lower ? row + 1 : 0)) * size;
        const size_t bytes = (is_lower ? order - row - 1 : row) * size;
        if (job->f->is_potrf)
            memcpy(job->result + offset, job->a + offset, bytes);
        else
            memset(job->result + offset, 0, bytes);
    }
}

typedef struct all_factors {
    const factorizer *f;
    const thlo_buffers *buffers;
} all_factors;

static void factor_matrix(void *state, size_t matrix, size_t worker, thlo_pool *pool)
{
    const factorizer *f = ((const all_factors *)state)->f;
    const thlo_buffers *buffers = ((const all_factors *)state)->buffers;
    const size_t count = f->t.order * f->t.order, offset = matrix * count * f->t.loops->size;
    one_factor job = {f, (const char *)buffers->operands[0] + offset,
                      (char *)buffers->results[0] + offset,
                      .triangle = (char *)buffers->scratch + worker * f->t.packed_size};
    thlo_parallel_for(pool, f->t.panels, pack_panel, &job);
    const size_t failure = factor_bands(&job, pool);
    thlo_parallel_for(pool, f->t.panels, unpack_panel, &job);
    fill_other_triangle(&job);
    if (f->is_potrf)
        ((int32_t *)buffers->results[1])[matrix] = (int32_t)failure;
    for (size_t i = 0; failure && !f->is_potrf && i < count; i++)
        thlo_store(f->dtype, job.result, i, thlo_number_real(NAN));
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const factorizer *f = state;
    thlo_for_each_matrix(&f->t, buffers->pool, factor_matrix, &(all_factors){f, buffers});
}

static thlo_status prepare(const thlo_request *request, bool is_potrf, thlo_fast *out)
{
    const thlo_type *type = request->operands[0].type;
    const ptrdiff_t order = type->dims[type->rank - 1];
    const thlo_triangles t = thlo_describe_triangles(request, (size_t)order / 3);
    if (!t.loops)
        return THLO_OK;
    factorizer *f = THLO_NEW(request->arena, factorizer, 1);
    if (!f)
        return thlo_out_of_memory(request->diag);
    const bool is_lower = ((const thlo_cholesky_attrs *)request->attrs)->lower;
    *f = (factorizer){t,
                      is_lower ? (thlo_orientation){0, 1, order} : (thlo_orientation){0, order, 1},
                      type->element.dtype, is_potrf};
    *out = (thlo_fast){.run = run,
                       .state = f,
                       .scratch_size = (t.matrices_each ? request->workers : 1) * t.packed_size};
    return THLO_OK;
}

thlo_status thlo_fast_cholesky(const thlo_request *request, thlo_fast *out)
{
    return prepare(request, false, out);
}

thlo_status thlo_prepare_potrf(const thlo_request *request, thlo_fast *out)
{
    return prepare(request, true, out);
}
