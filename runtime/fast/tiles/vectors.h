/* The precompiled loops that tiles are computed with, for each instruction set. */
#ifndef THLO_FAST_TILES_VECTORS_H
#define THLO_FAST_TILES_VECTORS_H

#include "fast/fast.h"

/* Loops work on whole blocks of this many elements, so they have no tails. */
enum { THLO_BLOCK = 64 };

static inline size_t thlo_whole_blocks(size_t count)
{
    return (count + THLO_BLOCK - 1) / THLO_BLOCK * THLO_BLOCK;
}

/* Blocks that lie `step` bytes apart. With a step of 0, one block repeats a scalar. */
typedef struct thlo_stream {
    const char *at;
    size_t step;
} thlo_stream;

/* Operand k is streams[operands[k]]. `count` is rounded up to whole blocks, and `result` may be
 * one of the operands. */
typedef void thlo_vector_fn(void *result, const thlo_stream *streams, const uint16_t *operands,
                            size_t count);

/* The loops of a reduction, over a dense matrix of `rows` by `columns`. */
typedef void thlo_fold_fn(void *result, const void *matrix, size_t rows, size_t columns);
typedef struct thlo_folder {
    thlo_fold_fn *each_row;    /* sets an element for each row, which is not empty */
    thlo_fold_fn *each_column; /* adds to what `result` holds for each column */
} thlo_folder;

/* Two dimensions of a copy, with strides in elements. */
typedef struct thlo_plane {
    size_t rows, columns;
    ptrdiff_t to_row, to_column, from_row, from_column;
} thlo_plane;
typedef void thlo_plane_fn(void *to, const void *from, const thlo_plane *plane);

enum { THLO_SHORT_ROW = 4 }; /* elements */

/* What a thlo_plane_fn hands on to, where rows have from 2 to THLO_SHORT_ROW elements. */
typedef struct thlo_short_row_loops {
    thlo_plane_fn *take_columns; /* `from_column` is that length, and `to_column` is 1 */
    thlo_plane_fn *make_rows;    /* `columns` is that length */
} thlo_short_row_loops;
typedef thlo_short_row_loops thlo_short_rows_by_size[4]; /* 1, 2, 4 and 8 bytes */
THLO_DECLARE_FOR_ISAS(const thlo_short_rows_by_size, thlo_short_rows);

/* The same where `from_row` and `to_column` are 1. False if the plane is too narrow. */
typedef bool thlo_transpose_fn(void *to, const void *from, const thlo_plane *plane,
                               size_t element_size);
THLO_DECLARE_FOR_ISAS(thlo_transpose_fn, thlo_transpose_plane);

/* Each finder gives NULL, or zeros, where it has no loop. */
typedef thlo_vector_fn *thlo_find_vector_fn(thlo_scalar scalar, thlo_dtype lane);
typedef thlo_folder thlo_find_folder_fn(thlo_scalar scalar, thlo_dtype lane);
typedef thlo_vector_fn *thlo_find_convert_fn(thlo_dtype to, thlo_dtype from);
typedef thlo_vector_fn *thlo_find_select_fn(size_t element_size);
typedef thlo_plane_fn *thlo_find_plane_fn(size_t element_size);

/* A loop that gives just what the plain one does, and one that gives nearly that. */
thlo_vector_fn *thlo_exact_loop(thlo_isa isa, thlo_scalar scalar, thlo_dtype lane);
thlo_vector_fn *thlo_approximate_loop(thlo_isa isa, thlo_scalar scalar, thlo_dtype lane);

/* The families that those two look in. Each is a file of isa/, and the first is generated. */
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_loop);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_compare);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_division);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_remainder);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_c64);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_c128);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_math);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_math_in_f64); /* a part of the above */
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_angles_f32);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_angles_f64);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_gamma);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_math_c64);
THLO_DECLARE_FINDER(thlo_find_vector_fn, thlo_vector_math_c128);

THLO_DECLARE_FINDER(thlo_find_folder_fn, thlo_vector_folder);
THLO_DECLARE_FINDER(thlo_find_convert_fn, thlo_vector_convert);
THLO_DECLARE_FINDER(thlo_find_select_fn, thlo_vector_select);
THLO_DECLARE_FINDER(thlo_find_plane_fn, thlo_vector_plane);

/* A conversion to or from a narrow type, which has no loop of its own above. */
typedef void thlo_small_convert_fn(void *result, thlo_stream in, size_t count, thlo_dtype to,
                                   thlo_dtype from);
typedef thlo_small_convert_fn *thlo_find_small_convert_fn(thlo_dtype to, thlo_dtype from);
THLO_DECLARE_FINDER(thlo_find_small_convert_fn, thlo_vector_small_convert);

/* Reads at I32 offsets, the first operand, from where the second points. It stops at `count`. */
THLO_DECLARE_FINDER(thlo_find_select_fn, thlo_vector_take);

/* Converts f32 to bf16 and back. */
THLO_DECLARE_FOR_ISAS(thlo_vector_fn, thlo_vector_round_to_bf16);

/* Selects elements of 8 bytes by masks of 4. */
THLO_DECLARE_FOR_ISAS(thlo_vector_fn, thlo_vector_select_by_narrow_mask);

/* Rotates 32 bits to the left. */
THLO_DECLARE_FOR_ISAS(thlo_vector_fn, thlo_vector_rotate);

/* Its one operand is a block that starts with the first value, as an int64_t. I32 or I64. */
typedef thlo_vector_fn *thlo_find_iota_fn(thlo_dtype dtype);
THLO_DECLARE_FINDER(thlo_find_iota_fn, thlo_vector_iota);

#endif
