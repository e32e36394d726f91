/* A prepared matrix multiplication: what form.c and plan.c decide, and run.c follows.
 * Vectors are read from the operand called B, and A is the other; C holds the sums. */
#ifndef THLO_FAST_MATMUL_PLAN_H
#define THLO_FAST_MATMUL_PLAN_H

#include "fast/matmul/matmul.h"
#include "fast/matmul/subnormals.h"
#include "fast/matmul/units.h"

/* One array's view of a nest, with the loops that it can take as one merged. */
typedef struct thlo_walk {
    size_t count; /* at least 1 */
    struct {
        size_t size;
        ptrdiff_t stride;
    } at[THLO_MATMUL_MOST_LOOPS];
} thlo_walk;

typedef enum thlo_matmul_form {
    THLO_FORM_OUTER,
    THLO_FORM_LANEWISE,
    THLO_FORM_INNER,
} thlo_matmul_form;

struct thlo_matmul {
    const thlo_microkernels *kernels;
    const thlo_unit *unit; /* if set, it takes the place of the outer tiles */
    thlo_matmul_form form;
    bool swapped; /* A is the right operand */
    thlo_encoding a, b;
    thlo_dtype a_dtype, b_dtype, result;

    size_t batches, rows, columns, depth;
    thlo_walk a_batch, b_batch, c_batch, a_rows, c_rows, b_columns, c_columns, a_depth, b_depth;

    /* A task does a block of batches, rows and columns over one slice of the depth. It goes through
     * the slice a block at a time, and through the columns a panel at a time. */
    size_t batch_block, row_block, column_block, slice_depth, depth_block, panel;
    size_t row_blocks, column_blocks, blocks, slices;
    bool parallel;

    bool small;            /* all is done in place, in one block of the depth */
    size_t batch_run;      /* batches at a time that lie a constant step apart in each array */
    bool fetch_a, fetch_b; /* ahead of their use, as they may be far from the cache */
    bool a_is_crowded;     /* its rows share too few of the cache's sets to stay there */
    bool pack_a;
    bool b_in_place;           /* B can be read where it is */
    bool c_in_place;           /* the result can hold the sums */
    bool panels_pay;           /* if many calls share B, all of it is worth packing */
    const void *b_panels;      /* all of a constant B, packed */
    unsigned least_b_exponent; /* in those, if the unit cares; otherwise 0 */

    size_t samples; /* of A, to look for subnormals in; or 0 */
    const thlo_lifting *lifting;
    size_t lifted_block; /* of columns; it is wide, since each task lifts its A anew */

    /* Scratch holds a part for each worker, and then the sums of each slice. These are bytes. */
    size_t packed_a_at, packed_b_at, sums_at, worker_size, slices_at, scratch_size;
};

/* Packed rows lie a cache line further apart than they need, to spread over the cache's sets. */
enum { THLO_PACKED_SLACK = 16 };

enum { THLO_ROW_BLOCK = 264 }; /* the most rows that one packing of B serves */

static inline ptrdiff_t thlo_walk_step(const thlo_walk *walk)
{
    return walk->at[walk->count - 1].stride;
}

static inline bool thlo_walk_is_dense(const thlo_walk *walk)
{
    return walk->count == 1 && (walk->at[0].stride == 1 || walk->at[0].size <= 1);
}

/* Whether all of B, packed, would be little larger than B. */
static inline bool has_panels(const thlo_matmul *m)
{
    return m->b_batch.count == 1 && !thlo_walk_step(&m->b_batch) && m->depth &&
           thlo_walk_step(&m->b_depth) && thlo_walk_step(&m->b_columns) &&
           m->b_columns.count == 1 && 2 * m->columns >= m->kernels->width;
}

/* The cache lines in a row of a full tile. */
static inline size_t lines_in_tile_row(const thlo_matmul *m)
{
    return m->kernels->vectors * m->kernels->width * m->kernels->size / THLO_CACHE_LINE;
}

/* AVX2's, which have far fewer sums than AVX-512's. */
static inline bool has_narrow_tiles(const thlo_matmul *m)
{
    return m->kernels->steps_in_a_turn > 1 && lines_in_tile_row(m) == 1;
}

/* Sets the kernels, the form, the types, the sizes and the walks. */
void thlo_matmul_choose_form(const thlo_request *request, const thlo_matmul_problem *problem,
                             thlo_matmul *m);

/* The entries of all the tables of offsets that one worker keeps. */
size_t thlo_matmul_table_entries(const thlo_matmul *m);

/* Sets `b_panels`, if that pays. `constant` is B, or NULL. */
thlo_status thlo_matmul_pack_constant(const thlo_request *request, thlo_matmul *m,
                                      const void *constant);

#endif
