/* The inner loop of dot_direct.c. */
#ifndef THLO_FAST_MATMUL_DOT_DIRECT_H
#define THLO_FAST_MATMUL_DOT_DIRECT_H

#include "fast/matmul/matmul.h"

enum { THLO_MOST_DIRECT_TERMS = 4, THLO_LONGEST_DIRECT_ROW = 8 };

/* For each step of `along`, adds lhs[k] * rhs[k] to a sum, for one k after the other. */
typedef struct thlo_direct_terms {
    void *sums;
    const void *lhs[THLO_MOST_DIRECT_TERMS], *rhs[THLO_MOST_DIRECT_TERMS];
    size_t count;
    thlo_matmul_loop along;
    size_t row; /* for a loop in rows: each step does so many neighbours in the sums and in `rhs` */
    bool resume; /* the sums start from what they hold, and not from 0 */
} thlo_direct_terms;

typedef void thlo_direct_fn(const thlo_direct_terms *terms);

/* NULL for a dtype without a loop. */
typedef thlo_direct_fn *thlo_find_direct_fn(thlo_dtype dtype, bool in_rows);
THLO_DECLARE_FINDER(thlo_find_direct_fn, thlo_find_direct_loop);

#endif
