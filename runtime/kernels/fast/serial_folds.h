/* Folds in which each step may need the one before, so that lanes are of no use. The commonest
 * bodies have a loop each. */
#ifndef THLO_KERNELS_FAST_SERIAL_FOLDS_H
#define THLO_KERNELS_FAST_SERIAL_FOLDS_H

#include "kernels/fast/lanewise.h"

typedef struct thlo_serial_folds {
    /* The running fold of `count` elements that lie `step` apart in both arrays. */
    void (*scan)(void *to, const void *from, const void *init, int64_t step, size_t count);

    /* Folds from[sources[i]] into to[targets[i]], for the targets from `low` up to `high`. */
    void (*scatter)(void *to, const int64_t *targets, const void *from, const int64_t *sources,
                    size_t count, int64_t low, int64_t high);
} thlo_serial_folds;

/* NULL if this body has none. */
const thlo_serial_folds *thlo_serial_folds_of(const thlo_lanewise *body, thlo_dtype dtype);

/* A body that folds single elements into their places, by the fastest way that it allows. */
typedef struct thlo_scatterer {
    const thlo_lanewise *body;
    const thlo_serial_folds *serial;
    size_t size;
} thlo_scatterer;

/* As `scatter` above; `scratch` is the body's. */
void thlo_scatter_elements(const thlo_scatterer *scatterer, char *scratch, void *to,
                           const int64_t *targets, const void *from, const int64_t *sources,
                           size_t count, int64_t low, int64_t high);

#endif
