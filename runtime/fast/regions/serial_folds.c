#include "fast/regions/serial_folds.h"

thlo_scatterer thlo_scatterer_of(const thlo_lanewise *body, thlo_isa isa, thlo_dtype dtype)
{
    return (thlo_scatterer){body, thlo_serial_folds_of(body, isa, dtype),
                            thlo_loops[body->scalar][dtype].run, thlo_dtypes[dtype].size};
}

void thlo_scatter_elements(const thlo_scatterer *scatterer, char *scratch, void *to,
                           const int64_t *targets, const void *from, const int64_t *sources,
                           size_t count, int64_t low, int64_t high)
{
    if (scatterer->serial) {
        scatterer->serial->scatter_elements(to, targets, from, sources, count, low, high);
        return;
    }
    const int64_t size = (int64_t)scatterer->size;
    for (size_t i = 0; i < count; i++) {
        if (targets[i] < low || targets[i] >= high)
            continue;
        void *held = (char *)to + targets[i] * size;
        const void *const arguments[] = {held, (const char *)from + sources[i] * size};
        if (scatterer->sole_loop)
            scatterer->sole_loop(held, arguments, 1);
        else
            thlo_run_lanewise(scatterer->body, scratch, arguments, &held, 1);
    }
}
