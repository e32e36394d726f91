/* Cholesky factorizations and triangular solves of f32 and f64, for the two ops and for LAPACK's
 * potrf and trsm. Both come down to forward substitution, `x[i] = (b[i] - sum of u[k][i] * x[k]) /
 * u[i][i]`, where each x is a row of a panel: a few columns of a matrix, packed row after row.
 *
 * The upper triangle u is packed in panels too. Each ends with the last row that it needs:
 *
 *     0 1 2
 *       1 2
 *         2
 */
#ifndef THLO_FAST_TRIANGULAR_TRIANGULAR_H
#define THLO_FAST_TRIANGULAR_TRIANGULAR_H

#include "fast/fast.h"

/* Rows are found this many at a time. Each range of rows below starts at a multiple of it. */
enum { THLO_SOLVED_AT_ONCE = 6 };

/* Where a panel of the triangle starts, in elements. */
static inline size_t thlo_panel_start(size_t panel, size_t width)
{
    return panel * (panel + 1) / 2 * width * width;
}

typedef struct thlo_triangular_loops {
    size_t size, width; /* bytes in an element, and columns in a panel */

    /* Finds the rows from `first` to `end` of a panel, given those above. */
    void (*solve)(void *panel, const void *triangle, size_t first, size_t end, bool unit_diagonal);

    /* Factors the square from `first` to `end` on the diagonal, given the rows above. Returns 0, or
     * the number from 1 of the first row whose pivot is not positive. */
    size_t (*factor)(void *triangle, size_t first, size_t end);
} thlo_triangular_loops;

THLO_DECLARE_FOR_ISAS(const thlo_triangular_loops, thlo_triangular_loops_f32);
THLO_DECLARE_FOR_ISAS(const thlo_triangular_loops, thlo_triangular_loops_f64);

/* As thlo_fast_cholesky, with the same attributes. But the other triangle is the operand's, and a
 * second result says which pivot, if any, was not positive. */
thlo_prepare_fn thlo_prepare_potrf;

thlo_prepare_fn thlo_fast_cholesky, thlo_fast_triangular_solve;

#endif
