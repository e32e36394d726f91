/* Folds in which each step may need the one before, so that lanes are of no use. The commonest
 * bodies have a loop each. */
#ifndef THLO_FAST_REGIONS_SERIAL_FOLDS_H
#define THLO_FAST_REGIONS_SERIAL_FOLDS_H

#include "fast/indexing/positions.h"
#include "fast/regions/lanes.h"

/* The running fold of `count` elements that lie `step` apart in both arrays. */
typedef void thlo_scan_fn(void *to, const void *from, const void *init, int64_t step, size_t count);

typedef struct thlo_serial_folds {
    thlo_scan_fn *scan; /* or NULL */

    /* Folds from[sources[i]] into to[targets[i]], for the targets from `low` up to `high`. */
    void (*scatter_elements)(void *to, const int64_t *targets, const void *from,
                             const int64_t *sources, size_t count, int64_t low, int64_t high);

    /* Folds in whole runs, which are contiguous in both arrays. It skips those at a negative place.
     */
    void (*scatter_runs)(void *to, const void *from, const thlo_runs *runs, size_t count);
} thlo_serial_folds;

typedef const thlo_serial_folds *thlo_find_serial_folds_fn(const thlo_lanewise *body,
                                                           thlo_dtype dtype);
THLO_DECLARE_FINDER(thlo_find_serial_folds_fn, thlo_find_serial_folds);

/* NULL if this body has none. */
static inline const thlo_serial_folds *thlo_serial_folds_of(const thlo_lanewise *body, thlo_isa isa,
                                                            thlo_dtype dtype)
{
    return THLO_PICK_FOR_ISA(thlo_find_serial_folds, isa)(body, dtype);
}

/* A body that folds single elements into their places, by the fastest way that it allows. */
typedef struct thlo_scatterer {
    const thlo_lanewise *body;
    const thlo_serial_folds *serial;
    thlo_loop_fn *sole_loop; /* of a body that is one op in a lane, or NULL */
    size_t size;
} thlo_scatterer;

thlo_scatterer thlo_scatterer_of(const thlo_lanewise *body, thlo_isa isa, thlo_dtype dtype);

/* As `scatter_elements` above; `scratch` is the body's. */
void thlo_scatter_elements(const thlo_scatterer *scatterer, char *scratch, void *to,
                           const int64_t *targets, const void *from, const int64_t *sources,
                           size_t count, int64_t low, int64_t high);

#endif
