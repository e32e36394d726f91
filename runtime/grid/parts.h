/* Getting tensors into the shape that transports take: parts that lie one after another. Memory
 * comes from the call's scratch, and NULL means that it has run out. */
#ifndef THLO_GRID_PARTS_H
#define THLO_GRID_PARTS_H

#include "kernels/call.h"

/* A tensor over `data`, or over new, uninitialised memory if that is NULL. It borrows `type`. */
thlo_tensor *thlo_view(thlo_arena *arena, const thlo_type *type, void *data);

/* `tensor` itself if it has that element type, or else a converted copy. */
const thlo_tensor *thlo_with_element(thlo_call *call, const thlo_tensor *tensor,
                                     thlo_element element);

/* The data of `tensor`, cut into `count` parts along `dimension`. */
const void *thlo_split_parts(thlo_call *call, const thlo_tensor *tensor, int64_t dimension,
                             size_t count);

/* Where to receive the parts that make up `result` along `dimension`, and then joining them. */
void *thlo_room_for_parts(thlo_call *call, thlo_tensor *result, int64_t dimension);
void thlo_join_parts(thlo_tensor *result, const void *parts, int64_t dimension, size_t count);

/* For a quantized tensor, the zero is the value that it stands for. */
void thlo_fill_with_zeros(thlo_tensor *tensor);

#endif
