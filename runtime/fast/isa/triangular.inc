/* The loops of fast/triangular/, written once for any SUM. A panel is two vectors wide. */
#include <tgmath.h>

#include "fast/isa/matmul_vector.inc"
#include "fast/triangular/triangular.h"

enum { ROWS = THLO_SOLVED_AT_ONCE, HALVES = 2, PANEL = HALVES * WIDTH };

/* The square of the triangle that some rows have on the diagonal. Only its upper half counts. */
typedef SUM corner[ROWS][ROWS];

/* Its elements lie PANEL apart. */
INLINE SUM *column_of(const SUM *triangle, size_t column)
{
    return (SUM *)triangle + thlo_panel_start(column / PANEL, PANEL) + column % PANEL;
}

/* Takes from some rows what all the rows above contribute. Rows that are missing repeat the last.
 */
static void subtract_rows_above(SUM *panel, const SUM *triangle, size_t first, size_t rows)
{
    if (!first)
        return;
    const SUM *factors[ROWS];
    vector sums[ROWS][HALVES];
    EACH(i, ROWS)
    {
        factors[i] = column_of(triangle, first + lesser(i, rows - 1));
        EACH(half, HALVES) sums[i][half] = (vector){0};
    }
    for (size_t at = 0; at < first * PANEL; at += PANEL) {
        const vector above[] = {load(panel + at), load(panel + at + WIDTH)};
        EACH(i, ROWS)
        {
            EACH(half, HALVES)
            sums[i][half] = multiply_add(splat(factors[i][at]), above[half], sums[i][half]);
        }
    }
    EACH(i, ROWS)
    {
        for (size_t half = 0; half < HALVES && i < rows; half++) {
            SUM *row = panel + (first + i) * PANEL + half * WIDTH;
            store(row, load(row) - sums[i][half]);
        }
    }
}

static void substitute(SUM *first_row, corner u, size_t rows, bool unit_diagonal)
{
    vector found[ROWS][HALVES];
    EACH(i, ROWS)
    {
        if (i == rows)
            return;
        EACH(half, HALVES)
        {
            SUM *row = first_row + i * PANEL + half * WIDTH;
            vector rest = load(row);
            EACH(k, i) rest = multiply_add(splat(-u[k][i]), found[k][half], rest);
            store(row, found[i][half] = unit_diagonal ? rest : rest / splat(u[i][i]));
        }
    }
}

static void read_corner(corner u, const SUM *triangle, size_t first, size_t rows)
{
    for (size_t i = 0; i < rows; i++)
        for (size_t k = 0; k <= i; k++)
            u[k][i] = column_of(triangle, first + i)[(first + k) * PANEL];
}

static void solve(void *panel, const void *triangle, size_t first, size_t end, bool unit_diagonal)
{
    for (; first < end; first += ROWS) {
        const size_t rows = lesser(ROWS, end - first);
        corner u = {{0}};
        read_corner(u, triangle, first, rows);
        subtract_rows_above(panel, triangle, first, rows);
        substitute((SUM *)panel + first * PANEL, u, rows, unit_diagonal);
    }
}

/* Returns how many rows it could do. */
static size_t factor_corner(corner u, size_t rows)
{
    for (size_t i = 0; i < rows; i++) {
        if (!(u[i][i] > 0))
            return i;
        u[i][i] = sqrt(u[i][i]);
        for (size_t j = i + 1; j < rows; j++) {
            u[i][j] /= u[i][i];
            for (size_t k = i + 1; k <= j; k++)
                u[k][j] -= u[i][k] * u[i][j];
        }
    }
    return rows;
}

/* What this leaves below the diagonal is never read. */
static size_t factor(void *triangle, size_t first, size_t end)
{
    for (; first < end; first += ROWS) {
        const size_t rows = lesser(ROWS, end - first), leftmost = first / PANEL * PANEL;
        for (size_t column = leftmost; column < end; column += PANEL)
            subtract_rows_above(column_of(triangle, column), triangle, first,
                                lesser(rows, column + PANEL - first));
        corner u = {{0}};
        read_corner(u, triangle, first, rows);
        const size_t done = factor_corner(u, rows);
        for (size_t column = leftmost; column < end && first + done < end; column += PANEL)
            substitute(column_of(triangle, column) + first * PANEL, u,
                       lesser(done, column + PANEL - first), false);
        for (size_t i = 0; i < rows; i++)
            for (size_t k = 0; k <= i; k++)
                column_of(triangle, first + i)[(first + k) * PANEL] = u[k][i];
        if (done < rows)
            return first + done + 1;
    }
    return 0;
}

const thlo_triangular_loops THLO_FOR_ISA(LOOPS) = {sizeof(SUM), PANEL, solve, factor};
