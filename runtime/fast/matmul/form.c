/* The form of a matrix multiplication: which operand is B, and whether vectors run along the
 * columns or the depth. Each of the six choices sorts the loops into batches, rows, columns and
 * depth, and the cheapest wins. For bytes and bf16, a unit (units.h) competes too. */
#include <stdlib.h>

#include "fast/matmul/plan.h"

enum { UNIT_START = 1000 }; /* the cost of one small product */

typedef enum array { A, B, C } array;

typedef struct nests {
    thlo_matmul_nest batch, rows, columns, depth;
} nests;

static size_t reach(thlo_matmul_loop loop)
{
    return (size_t)(loop.result ? loop.result : labs(loop.lhs) + labs(loop.rhs));
}

/* Unless `last`, the loops that reach furthest go outermost. */
static void insert(thlo_matmul_nest *nest, thlo_matmul_loop loop, bool last)
{
    size_t place = nest->count++;
    for (; !last && place && reach(nest->at[place - 1]) < reach(loop); place--)
        nest->at[place] = nest->at[place - 1];
    nest->at[place] = loop;
}

static void find_walk(thlo_walk *walk, const thlo_matmul_nest *nest, array which)
{
    walk->count = !nest->count, walk->at[0].size = 1, walk->at[0].stride = 0;
    for (size_t i = 0; i < nest->count; i++) {
        const thlo_matmul_loop *loop = &nest->at[i];
        const ptrdiff_t stride = which == A ? loop->lhs : which == B ? loop->rhs : loop->result;
        size_t size = loop->size;
        if (i && thlo_walk_step(walk) == stride * (ptrdiff_t)size)
            size *= walk->at[--walk->count].size;
        walk->at[walk->count].size = size;
        walk->at[walk->count++].stride = stride;
    }
}

/* How many elements at a time follow one another. */
static size_t run_of(const thlo_walk *walk)
{
    return thlo_walk_step(walk) == 1 ? walk->at[walk->count - 1].size : 1;
}

/* Makes batches of the outer columns, where that leaves long enough rows that are dense. */
static void keep_columns_dense(nests *n, array which, size_t least)
{
    thlo_walk walk;
    find_walk(&walk, &n->columns, which);
    if (run_of(&walk) < least)
        return;
    const thlo_matmul_nest all = n->columns;
    size_t left = thlo_matmul_size_of(&all);
    n->columns.count = 0;
    for (size_t i = 0; i < all.count; left /= all.at[i++].size)
        insert(left > run_of(&walk) ? &n->batch : &n->columns, all.at[i], false);
}

/* Sorts the loops by their role in `m`'s form. False if the problem does not have that form. */
static bool arrange(const thlo_matmul_problem *problem, thlo_matmul *m)
{
    const thlo_matmul_types *types = &problem->types;
    m->a = m->swapped ? types->rhs : types->lhs;
    m->b = m->swapped ? types->lhs : types->rhs;
    m->a_dtype = m->swapped ? types->rhs_dtype : types->lhs_dtype;
    m->b_dtype = m->swapped ? types->lhs_dtype : types->rhs_dtype;
    nests n;
    n.batch.count = n.rows.count = n.columns.count = n.depth.count = 0;
    for (size_t i = 0; i < problem->loops.count; i++) {
        thlo_matmul_loop loop = problem->loops.at[i];
        if (m->swapped)
            loop = (thlo_matmul_loop){loop.size, loop.rhs, loop.lhs, loop.result};
        const bool is_column =
            m->form == THLO_FORM_LANEWISE ? loop.lhs == 1 && !n.columns.count : !loop.lhs;
        insert(!loop.result ? &n.depth
               : !loop.rhs  ? &n.rows
               : is_column  ? &n.columns
                            : &n.batch,
               loop, !loop.result && types->in_order);
    }
    keep_columns_dense(&n, C, 2 * m->kernels->width);
    /* Too few rows cannot repay the packing of B. */
    if (m->form == THLO_FORM_OUTER && thlo_matmul_size_of(&n.rows) <= THLO_TILE_ROWS &&
        !m->b.widening)
        keep_columns_dense(&n, B, m->kernels->width / 2 + 1);
    m->batch_run = 1;
    for (size_t i = n.batch.count;
         i-- &&
         (i + 1 == n.batch.count || thlo_matmul_continues(n.batch.at[i], n.batch.at[i + 1]));)
        m->batch_run *= n.batch.at[i].size;
    m->batches = thlo_matmul_size_of(&n.batch);
    m->rows = thlo_matmul_size_of(&n.rows);
    m->columns = thlo_matmul_size_of(&n.columns);
    m->depth = thlo_matmul_size_of(&n.depth);
    find_walk(&m->a_batch, &n.batch, A);
    find_walk(&m->b_batch, &n.batch, B);
    find_walk(&m->c_batch, &n.batch, C);
    find_walk(&m->a_rows, &n.rows, A);
    find_walk(&m->c_rows, &n.rows, C);
    find_walk(&m->b_columns, &n.columns, B);
    find_walk(&m->c_columns, &n.columns, C);
    find_walk(&m->a_depth, &n.depth, A);
    find_walk(&m->b_depth, &n.depth, B);
    if (m->form == THLO_FORM_INNER)
        return !types->in_order && thlo_walk_is_dense(&m->b_depth);
    return m->form == THLO_FORM_OUTER || (m->columns > 1 && !m->a.widening);
}

/* A unit works on whole tiles, and always packs A. */
static double unit_cost_of(const thlo_matmul *m)
{
    const double width = (double)m->kernels->width;
    const double vectors = (double)thlo_matmul_ceil(m->columns, m->kernels->width);
    const double rows = (double)thlo_matmul_round(m->rows, m->unit->tile_rows);
    const double depth = (double)thlo_matmul_round(m->depth, THLO_UNIT_DEPTH);
    const double run = (double)run_of(&m->a_depth);
    const double packing = run >= 4 ? 2 / width + 3 / run : 1.5;
    return UNIT_START + rows * vectors * (depth * m->unit->step_cost + 3) +
           (double)m->rows * (double)m->depth * packing;
}

/* Rough cycles. They need only tell a good form from a bad one. */
static double cost_of(const thlo_matmul *m, bool b_is_constant)
{
    const double rows = (double)m->rows, columns = (double)m->columns, depth = (double)m->depth;
    const double width = (double)m->kernels->width;
    const double vectors = (double)thlo_matmul_ceil(m->columns, m->kernels->width);
    double cycles = 50 + (thlo_walk_is_dense(&m->c_columns) ? 0 : rows * (2 * columns + 10));
    if (m->form == THLO_FORM_INNER) {
        /* A tile is wider than it is high, so the larger operand streams better as B. Many rows
         * of A do not stay in the first-level cache beside it. */
        const double step =
            m->rows > m->columns || m->rows > THLO_TILE_ROWS ? 2 * rows : 1.2 * rows + 0.7;
        cycles += columns * (step * depth / width + 6 * rows);
        cycles += thlo_walk_is_dense(&m->a_depth) ? 0 : rows * depth;
    } else {
        const double run = (double)run_of(&m->b_columns);
        const double packing = run >= 4                                   ? 1 / width + 3 / run
                               : run_of(&m->b_depth) >= 8 && columns >= 8 ? 0.7
                                                                          : 1.5;
        const double step = m->form == THLO_FORM_LANEWISE ? 1.5 * vectors : vectors + 0.3;
        cycles += m->unit ? unit_cost_of(m) : rows * step * (depth + 3);
        if (!b_is_constant || m->form != THLO_FORM_OUTER || !has_panels(m))
            cycles += packing * columns * depth * (double)thlo_matmul_ceil(m->rows, THLO_ROW_BLOCK);
    }
    return cycles * (double)m->batches;
}

/* Returns its cost. */
static double take_cheapest_form(const thlo_matmul_problem *problem, thlo_matmul *m)
{
    const thlo_matmul_form last = m->unit ? THLO_FORM_OUTER : THLO_FORM_INNER;
    thlo_matmul_form best_form = THLO_FORM_OUTER;
    bool is_best_swapped = false;
    double least = -1;
    for (m->form = THLO_FORM_OUTER; m->form <= last; m->form++)
        for (int swapped = 0; swapped < 2; swapped++) {
            m->swapped = swapped;
            const bool constant = swapped ? problem->lhs_constant : problem->rhs_constant;
            if (arrange(problem, m) && (least < 0 || cost_of(m, constant) < least)) {
                least = cost_of(m, constant);
                best_form = m->form, is_best_swapped = swapped;
            }
        }
    m->form = best_form, m->swapped = is_best_swapped;
    arrange(problem, m);
    return least;
}

/* Takes a unit in place of the form that `m` has, if that costs less. */
static void consider_unit(const thlo_request *request, const thlo_matmul_problem *problem,
                          double cost, thlo_matmul *m)
{
    const thlo_context *ctx = request->arena->ctx;
    if (!m->depth || cost < thlo_matmul_threshold(ctx, UNIT_START) * (double)m->batches)
        return;
    thlo_matmul with_unit = {.kernels = problem->types.kernels,
                             .unit = thlo_unit_for(request, &problem->types),
                             .result = m->result};
    thlo_matmul_problem words = *problem;
    if (!with_unit.unit || !thlo_matmul_make_words(&words) ||
        thlo_matmul_threshold(ctx, take_cheapest_form(&words, &with_unit)) >= cost)
        return;
    *m = with_unit;
    const bool alike = (thlo_dtypes[m->a_dtype].kind == THLO_KIND_SIGNED) ==
                       (thlo_dtypes[m->b_dtype].kind == THLO_KIND_SIGNED);
    m->a.flipped = m->unit->needs_unlike_signs && alike ? THLO_TOP_BITS : 0;
}

void thlo_matmul_choose_form(const thlo_request *request, const thlo_matmul_problem *problem,
                             thlo_matmul *m)
{
    thlo_matmul_problem paired = *problem;
    thlo_matmul_make_pairs(&paired, request->isa);
    m->kernels = paired.types.kernels, m->result = problem->types.result;
    const double cost = take_cheapest_form(&paired, m);
    if (THLO_KEEPS_NARROW)
        consider_unit(request, problem, cost, m);
}
