/* One worker's share of a matrix multiplication, for the files that run one. */
#ifndef THLO_FAST_MATMUL_TASK_H
#define THLO_FAST_MATMUL_TASK_H

#include "fast/matmul/plan.h"

typedef struct span {
    size_t first, count;
} span;

/* The offsets of a span of a walk. Small batches ask for the same span again and again. */
typedef struct table {
    ptrdiff_t *at;
    span holds;
} table;

typedef struct task {
    const thlo_matmul *m;
    const thlo_matmul_call *call;
    size_t worker;
    char *scratch;
    bool lifts;         /* A, as it is packed */
    const void *panels; /* all of B, packed; or NULL */
    span batches, rows, columns, slice;
    table a_rows, c_rows, b_columns, a_depth, b_depth, next_depth;
    ptrdiff_t *packed_rows, *packed_depth, *sum_rows, *packed_columns;
    const void **next_b, **ahead; /* pieces to fetch: for a panel, and for one of its tiles */
} task;

static inline ptrdiff_t offset_of(const thlo_walk *walk, size_t index)
{
    ptrdiff_t offset = 0;
    for (size_t i = walk->count - 1; i && index; index /= walk->at[i--].size)
        offset += (ptrdiff_t)(index % walk->at[i].size) * walk->at[i].stride;
    return offset + (ptrdiff_t)index * walk->at[0].stride;
}

static inline const ptrdiff_t *count_by(ptrdiff_t *to, ptrdiff_t first, ptrdiff_t stride,
                                        size_t count)
{
    for (size_t i = 0; i < count; i++, first += stride)
        to[i] = first;
    return to;
}

static inline const ptrdiff_t *offsets(table *t, const thlo_walk *walk, span wanted)
{
    if (!wanted.count || (t->holds.first == wanted.first && t->holds.count == wanted.count))
        return t->at;
    t->holds = wanted;
    const size_t size = walk->at[walk->count - 1].size;
    size_t left = size - (walk->count == 1 ? 0 : wanted.first % size);
    for (size_t done = 0; done < wanted.count; done += left, left = size)
        count_by(t->at + done, offset_of(walk, wanted.first + done), thlo_walk_step(walk),
                 thlo_matmul_min(left, wanted.count - done));
    return t->at;
}

static inline span span_within(size_t first, size_t most, size_t end)
{
    return (span){first, thlo_matmul_min(most, end - first)};
}

static inline void *moved(const void *base, ptrdiff_t offset, size_t size)
{
    return (char *)base + offset * (ptrdiff_t)size;
}

static inline size_t vectors_in(const thlo_matmul *m, size_t columns)
{
    return ((columns - 1) >> __builtin_ctzl(m->kernels->width)) + 1;
}

void thlo_matmul_place_tables(task *t);

/* Points the tile at a block of A, which it packs if need be. */
void thlo_matmul_take_a(task *t, const void *a, span depth, thlo_tile *tile);

/* `sums + sum_rows[i]` is where the block's row `i` starts. */
void thlo_matmul_multiply_block(task *t, size_t batch, void *sums, const ptrdiff_t *sum_rows);

/* Panels of B: packing one, and finding one among all those of the task. */
void thlo_matmul_pack_b(task *t, const void *b, span depth, span panel, void *to);
const void *thlo_matmul_packed_panel(const task *t, span depth, span panel);

/* Moves on to the panel of B that is likely to be read after this one. False if there is none. */
bool thlo_matmul_find_next_b(const task *t, span *depth, span *panel);

/* unit_block.c: thlo_matmul_multiply_block for a unit. The rows of the sums lie evenly apart. */
void thlo_matmul_multiply_words(task *t, const void *a, const void *b, void *sums,
                                const ptrdiff_t *sum_rows);

/* subnormals.c. The second does as thlo_matmul_multiply_block. */
bool thlo_matmul_finds_subnormals(const thlo_matmul *m, const float *a);
void thlo_matmul_multiply_lifted(task *t, size_t batch, float *sums, const ptrdiff_t *sum_rows);

#endif
