/* Packing all of B ahead of its use, once for all the multiplications that would pack it alike. */
#include <string.h>

#include "fast/matmul/plan.h"

/* All that panels depend on but B's contents, in words so that it compares as bytes. */
typedef struct recipe {
    uintptr_t address, kernels, dtype, widening, partner;
    uintptr_t columns, column_step, panel;
    uintptr_t depth[THLO_MATMUL_MOST_LOOPS][2];
} recipe;

static recipe recipe_of(const thlo_matmul *m, const void *b)
{
    recipe r = {(uintptr_t)b,
                (uintptr_t)m->kernels,
                m->b_dtype,
                m->b.widening,
                (uintptr_t)m->b.partner,
                m->columns,
                (uintptr_t)thlo_walk_step(&m->b_columns),
                m->panel,
                {{0}}};
    for (size_t i = 0; i < m->b_depth.count; i++) {
        r.depth[i][0] = m->b_depth.at[i].size;
        r.depth[i][1] = (uintptr_t)m->b_depth.at[i].stride;
    }
    return r;
}

bool thlo_matmul_packs_alike(const thlo_matmul *first, const thlo_matmul *second)
{
    const recipe a = recipe_of(first, NULL), b = recipe_of(second, NULL);
    return !memcmp(&a, &b, sizeof a);
}

size_t thlo_matmul_panels_size(const thlo_matmul *m, size_t side)
{
    if (!m->panels_pay || side == m->swapped)
        return 0;
    return thlo_matmul_round(m->columns, m->kernels->width) * m->depth * m->kernels->size;
}

thlo_status thlo_matmul_pack_constant(const thlo_request *request, thlo_matmul *m,
                                      const void *constant)
{
    const size_t size = thlo_matmul_panels_size(m, !m->swapped);
    if (!constant || !size)
        return THLO_OK;
    const recipe key = recipe_of(m, constant);
    void *tables = thlo_allocate(request->arena->ctx, m->packed_a_at);
    bool is_new = false;
    void *panels =
        tables ? thlo_cache_take(request->cache, (thlo_string){(const char *)&key, sizeof key},
                                 size, &is_new)
               : NULL;
    if (panels && is_new)
        thlo_matmul_pack_panels(m, constant, panels, tables);
    thlo_release(request->arena->ctx, tables);
    m->b_panels = panels;
    if (panels && m->unit && m->unit->least_exponent)
        m->least_b_exponent = m->unit->least_exponent(panels, 1, 0, size / m->kernels->size);
    return panels ? THLO_OK : thlo_out_of_memory(request->diag);
}
