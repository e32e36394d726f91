/* JAX's Python callbacks. XLA hands them to its own platforms alone, so the Python package keeps
 * them in a table, and gives the client one function that calls them by their index. */
#ifndef TABLEHLO_PJRT_HOST_CALLBACKS_H
#define TABLEHLO_PJRT_HOST_CALLBACKS_H

#include "errors.h"

typedef struct host_array {
    void *data;
    const int64_t *dims;
    size_t rank;
    int dtype; /* a thlo_dtype */
} host_array;

/* `arrays` holds the inputs and then the outputs, without tokens. Returns 1 if it has filled the
 * outputs, and otherwise 0, with the reason in `message`. */
typedef int host_callback_fn(uint64_t index, int takes_token, const host_array *arrays,
                             size_t input_count, size_t output_count, char *message,
                             size_t capacity);

pjrt_error *register_host_callbacks(pjrt_client *client);

#endif
