/* Values at run time: tensors, and also tuples, futures and tokens. */
#ifndef THLO_IR_TENSOR_H
#define THLO_IR_TENSOR_H

#include "base/diag.h"
#include "ir/type.h"

struct thlo_tensor {
    const thlo_type *type; /* static */
    void *data;            /* dense and row-major; for a tuple or a future, its members */
    size_t count;          /* of elements or members */
    const thlo_context *ctx;
    size_t references; /* 0 in a view, whose memory someone else manages */
};

typedef struct thlo_tensors {
    thlo_tensor *const *at;
    size_t count;
} thlo_tensors;

static inline size_t thlo_element_size(const thlo_tensor *tensor)
{
    return thlo_dtypes[tensor->type->element.dtype].size;
}

static inline void *thlo_element_at(const thlo_tensor *tensor, size_t index)
{
    return (char *)tensor->data + index * thlo_element_size(tensor);
}

static inline thlo_tensor **thlo_members(const thlo_tensor *tuple)
{
    return tuple->data;
}

/* Whether a static tensor keeps to the context's limit; and what to say, with the limit, if not. */
bool thlo_tensor_fits(const thlo_context *ctx, const thlo_type *type, size_t *count);
#define THLO_TENSOR_TOO_LARGE "a tensor is past the limit of %zu bytes (max-tensor-bytes)"

/* A value of `type` with one reference, over `data` or, if that is NULL, over new memory. A
 * tuple's members start as NULL. The shape is copied; the rest of the type is borrowed. */
thlo_status thlo_tensor_create(const thlo_context *ctx, const thlo_type *type, void *data,
                               thlo_tensor **out, thlo_diag *diag);

/* Kernels take a boolean's byte to be 0 or 1, but for a caller any other is true as well. These
 * find such bytes, and make them 1. */
bool thlo_has_stray_bits(const thlo_tensor *tensor);
void thlo_clear_stray_bits(thlo_tensor *tensor);

/* Adds a reference, which thlo_tensor_free drops. Not for use from several threads. */
static inline thlo_tensor *thlo_tensor_share(thlo_tensor *tensor)
{
    tensor->references += tensor->references != 0;
    return tensor;
}

#endif
