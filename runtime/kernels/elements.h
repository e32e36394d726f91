/* Reading and writing elements of any type, so that a kernel is written once. A tensor's lane is
 * the dtype that its arithmetic is done in: f32 for a narrower float, and for a quantized tensor
 * the lane of the type that it expresses. */
#ifndef THLO_KERNELS_ELEMENTS_H
#define THLO_KERNELS_ELEMENTS_H

#include "ir/number.h"
#include "kernels/call.h"

thlo_dtype thlo_lane_of(const thlo_tensor *tensor);

/* The value that an element stands for: these dequantize and quantize. */
thlo_number thlo_get(const thlo_tensor *tensor, size_t index);
void thlo_set(thlo_tensor *tensor, size_t index, thlo_number value);

/* A run of elements, as an array of `lane`. */
void thlo_read(const thlo_tensor *tensor, size_t first, size_t count, thlo_dtype lane, void *out);
void thlo_write(thlo_tensor *tensor, size_t first, size_t count, thlo_dtype lane, const void *in);

/* All of `tensor` as `lane`: itself if it already is, or else a scratch copy. NULL without memory.
 */
const thlo_tensor *thlo_in_lane(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane);

/* Copies one element's bits. Under mixed precision the dtypes may differ, and it converts. */
void thlo_move(thlo_tensor *to, size_t to_index, const thlo_tensor *from, size_t from_index);

/* Copies one element's value: as thlo_move, but between different scales it requantizes. */
void thlo_assign(thlo_tensor *to, size_t to_index, const thlo_tensor *from, size_t from_index);

/* An element of an integer tensor as a position. */
static inline int64_t thlo_index_at(const thlo_tensor *tensor, size_t index)
{
    return thlo_load_index(tensor->type->element.dtype, tensor->data, index);
}

#endif
