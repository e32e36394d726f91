/* Element types as PJRT numbers them, and copying elements between layouts. */
#ifndef TABLEHLO_PJRT_ELEMENTS_H
#define TABLEHLO_PJRT_ELEMENTS_H

#include "errors.h"

enum { MOST_RANK = 64 };

/* A token has no elements. We hold one as an empty tensor of booleans. */
enum { ELEMENT_TOKEN = 23 };

bool has_dtype(int element_type, thlo_dtype *dtype);
pjrt_error *element_of_dtype(thlo_dtype dtype, int *element_type);

/* All strides are in bytes. */
void row_major_strides(const thlo_tensor *tensor, int64_t *strides);

/* Those that `layout` gives the tensor's shape; NULL stands for row-major order. */
pjrt_error *strides_of_layout(const pjrt_layout *layout, const thlo_tensor *tensor,
                              int64_t *strides);

bool is_row_major(const thlo_tensor *tensor, const int64_t *strides);

/* Copies a block that has the shape and the dtype of `like`. */
void copy_elements(char *to, const int64_t *to_strides, const char *from,
                   const int64_t *from_strides, const thlo_tensor *like);

/* Both have one shape and dtype. */
void add_elements(thlo_tensor *sum, const thlo_tensor *term);

#endif
