/* The inner loops of matrix multiplication, for each instruction set and each type of sum.
 * Operands are reached through tables of offsets, so that one loop serves any layout, the
 * overlapping windows of a convolution included. All offsets and sizes are in elements. */
#ifndef THLO_FAST_MATMUL_MICROKERNELS_H
#define THLO_FAST_MATMUL_MICROKERNELS_H

#include <stddef.h>

#include "fast/fast.h"

enum {
    THLO_TILE_ROWS = 6,
    THLO_TILE_MOST_VECTORS = 4,
    THLO_TILE_LOOKAHEAD = 8, /* entries that `b_depth` has beyond `depth` */
};

/* c[c_rows[i] + j] = the sum over k of a[a_rows[i] + a_depth[k]] * b[b_depth[k] + j]. */
typedef struct thlo_tile {
    const void *a, *b;
    void *c;
    const ptrdiff_t *a_rows, *a_depth, *c_rows;
    const ptrdiff_t *b_depth; /* NULL if `b` is packed: its rows are whole vectors, end to end */
    size_t rows, columns, depth;
    bool resume; /* the sums start from `c` */

    void *b_copy; /* if set, an unpacked `b` is packed there as it is read */

    /* While reading a packed `b`, fetch these pieces into the cache: at most one for each step of
     * the depth, and each as long as the widest row of a tile. */
    const void *const *ahead;
    size_t ahead_count;

    /* If a turn has several steps, it also fetches from here, and the next so many bytes on. */
    const char *next_panel;
    size_t next_panel_step;
} thlo_tile;

typedef void thlo_tile_fn(const thlo_tile *tile);

/* How stored elements become the type of the sums. */
typedef enum thlo_widening {
    THLO_WIDEN_NOTHING,
    THLO_WIDEN_F16,
    THLO_WIDEN_BF16,
    THLO_WIDEN_F32,
    THLO_WIDEN_I8,
    THLO_WIDEN_UI8,
    THLO_WIDEN_I16,
    THLO_WIDEN_UI16,
    THLO_WIDEN_BY_TABLE, /* any other type of one byte */
    /* Two bytes make one element: either at `partner` bytes apart, or side by side. */
    THLO_WIDEN_I8_PAIR,
    THLO_WIDEN_UI8_PAIR,
    THLO_WIDEN_I8_NEIGHBOURS,
    THLO_WIDEN_UI8_NEIGHBOURS,
    /* A unit's word is put together as it is: from parts `partner` elements apart, or whole. */
    THLO_WIDEN_FOUR_BYTES,
    THLO_WIDEN_TWO_HALVES,
    THLO_WIDEN_WORD,
} thlo_widening;

typedef struct thlo_encoding {
    thlo_widening widening;
    size_t size;
    const void *table;
    ptrdiff_t partner;
    uint32_t flipped; /* bits of a word */
} thlo_encoding;

/* to[i * pitch + j] = from[rows[i] + columns[j]], widened. */
typedef struct thlo_packing {
    void *to;
    size_t pitch;
    const void *from;
    const thlo_encoding *encoding;
    const ptrdiff_t *rows, *columns;
    size_t row_count, column_count;
    bool zero_fill; /* each row up to `pitch`, which is the next whole vector */
} thlo_packing;

typedef struct thlo_microkernels {
    size_t size;            /* of a sum, in bytes */
    size_t width;           /* sums in a vector */
    size_t vectors;         /* the most in a row of an outer tile */
    size_t steps_in_a_turn; /* of the loop of a nearly full tile */

    /* By rows and vectors, each less one.  */
    thlo_tile_fn *outer[THLO_TILE_ROWS][THLO_TILE_MOST_VECTORS];
    /* As `outer`, but `a` moves along with the columns: a[a_rows[i] + a_depth[k] + j]. */
    thlo_tile_fn *lanewise;
    /* Vectors run along the depth: a[a_rows[i] + k] * b[b_depth[j] + k]. */
    thlo_tile_fn *inner;

    void (*pack)(const thlo_packing *packing);
    void (*widen)(void *to, const void *from, ptrdiff_t stride, size_t count,
                  const thlo_encoding *encoding);
    void (*narrow)(void *to, thlo_dtype dtype, ptrdiff_t stride, const void *sums, size_t count);
    void (*add)(void *sums, const void *more, size_t count);
} thlo_microkernels;

THLO_DECLARE_FOR_ISAS(const thlo_microkernels, thlo_microkernels_f32);
THLO_DECLARE_FOR_ISAS(const thlo_microkernels, thlo_microkernels_f64);
THLO_DECLARE_FOR_ISAS(const thlo_microkernels, thlo_microkernels_i32);
extern const thlo_microkernels thlo_microkernels_pairs_avx2, thlo_microkernels_pairs_avx512;

#endif
