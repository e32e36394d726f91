/* Running sums that are kept in twice the precision of their terms, so that any number of terms
 * may be added in order. A sum of f32 is an f64. One of f64 is two: the sum, and what it has lost.
 */
#ifndef THLO_FAST_WINDOWS_WIDE_SUMS_H
#define THLO_FAST_WINDOWS_WIDE_SUMS_H

#include "fast/regions/serial_folds.h"

/* `sums` takes twice the bytes of `terms`. `totals`, which may be `terms`, gets them rounded. */
typedef void thlo_wide_sum_fn(double *sums, const void *terms, void *totals, size_t count);

typedef struct thlo_wide_sums {
    thlo_wide_sum_fn *start, *add;
    thlo_scan_fn *scan;
} thlo_wide_sums;

/* For f32, f64 or a complex type. */
typedef const thlo_wide_sums *thlo_find_wide_sums_fn(thlo_dtype dtype);
THLO_DECLARE_FINDER(thlo_find_wide_sums_fn, thlo_find_wide_sums);

#endif
