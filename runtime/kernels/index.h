/* Walking over the indices of a shape. */
#ifndef THLO_KERNELS_INDEX_H
#define THLO_KERNELS_INDEX_H

#include "kernels/elements.h"

/* A shape, an index, strides or a list of dimensions, by value. */
typedef struct thlo_axes {
    size_t count;
    int64_t at[THLO_MAX_RANK];
} thlo_axes;

static inline thlo_dims thlo_dims_of(const thlo_axes *axes)
{
    return (thlo_dims){axes->at, axes->count};
}

static inline thlo_dims thlo_shape_of(const thlo_tensor *tensor)
{
    return thlo_type_shape(tensor->type);
}

static inline int64_t thlo_clamp_index(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* Row-major, in elements; all zero for an empty tensor. */
thlo_axes thlo_strides_of(const thlo_tensor *tensor);

bool thlo_dims_contain(thlo_dims dims, int64_t value);

bool thlo_dims_match(thlo_dims lhs, thlo_dims rhs);

/* The dimensions below `rank` that are in neither list, in order. */
thlo_axes thlo_other_dimensions(size_t rank, thlo_dims first, thlo_dims second);

/* `values[positions]`. */
thlo_axes thlo_pick(thlo_dims values, thlo_dims positions);

/* The number of indices of a part of a tensor's shape. */
size_t thlo_index_count(thlo_dims shape);

/* Steps to the next index in row-major order, and from the last back to all zeros. */
void thlo_next_index(int64_t *index, thlo_dims shape);

/* The sum of index times stride. */
int64_t thlo_offset(const int64_t *index, thlo_dims strides);

/* result[index] = operand's element at `first + thlo_offset(index, strides)`. */
void thlo_copy_strided(thlo_tensor *result, const thlo_tensor *operand, int64_t first,
                       thlo_dims strides);

/* The other way round: each element of `operand` goes to `first + thlo_offset(index, strides)`. */
void thlo_place_strided(thlo_tensor *result, const thlo_tensor *operand, int64_t first,
                        thlo_dims strides);

/* The elements of an integer tensor that has one for each dimension of another. */
thlo_axes thlo_axes_in(const thlo_tensor *vector);

/* Where element `step` of window `window` lies in an operand of `size` that is dilated and then
 * padded by `low`; or -1 if it lies on padding or in a hole. */
int64_t thlo_window_source(int64_t window, int64_t stride, int64_t step, int64_t window_dilation,
                           int64_t low, int64_t base_dilation, int64_t size);

typedef struct thlo_span {
    int64_t first, count;
} thlo_span;

/* The part of an operand of `size`, padded by `low`, under `length` elements from `start` on. */
thlo_span thlo_window_span(int64_t start, int64_t length, int64_t low, int64_t size);

#endif
