/* Making buffers from the host's memory and from each other, and reading them back. */
#include <string.h>

#include "buffers.h"
#include "elements.h"
#include "events.h"

/* The host's memory is kept only where XLA:CPU would keep it. A NumPy array that is changed after
 * `device_put`, against PJRT's contract, then does no more harm here than there. */
enum { ALIGNMENT_TO_KEEP = 64 };

static pjrt_memory *memory_meant(pjrt_client *client, pjrt_device *device, pjrt_memory *memory)
{
    return memory ? memory : (device ? device : client->devices)->memories;
}

/* Takes `tensor`. */
static pjrt_error *buffer_of(thlo_tensor *tensor, pjrt_memory *memory, int element_type,
                             pjrt_buffer **out)
{
    storage *stored = new_storage(tensor);
    pjrt_error *error = stored ? new_buffer(memory, stored, element_type, out) : out_of_memory();
    release_storage(stored);
    return error;
}

static pjrt_error *check_row_major(const pjrt_layout *layout, const thlo_tensor *tensor)
{
    int64_t strides[MOST_RANK];
    TRY(strides_of_layout(layout, tensor, strides));
    return is_row_major(tensor, strides)
               ? NULL
               : fail(PJRT_UNIMPLEMENTED, "TableHLO keeps arrays in row-major order only");
}

/* With `data` NULL, the buffer has new memory. */
static pjrt_error *make_buffer(pjrt_memory *memory, int element_type, const int64_t *dims,
                               size_t rank, const pjrt_layout *layout, void *data,
                               pjrt_buffer **out)
{
    if (element_type == ELEMENT_TOKEN)
        return new_token(memory, out);
    thlo_dtype dtype;
    thlo_tensor *tensor;
    if (!has_dtype(element_type, &dtype))
        return fail(PJRT_UNIMPLEMENTED, "TableHLO lacks PJRT's element type %d", element_type);
    TRY(new_tensor(memory->device->client, dtype, dims, rank, data, &tensor));
    pjrt_error *error = check_row_major(layout, tensor);
    if (error) {
        thlo_tensor_free(tensor);
        return error;
    }
    TRY(buffer_of(tensor, memory, element_type, out));
    (*out)->storage->is_borrowed = data != NULL;
    return NULL;
}

static bool may_keep(const pjrt_from_host *args)
{
    thlo_dtype dtype;
    if (args->promise < PJRT_HOST_MEMORY_MAY_BE_KEPT || !args->data ||
        (uintptr_t)args->data % ALIGNMENT_TO_KEEP != 0 || !has_dtype(args->element_type, &dtype))
        return false;
    uint64_t stride = thlo_dtype_size(dtype);
    for (size_t axis = args->stride_count; axis-- > 0; stride *= (uint64_t)args->dims[axis]) {
        if (args->dims[axis] != 1 && (uint64_t)args->strides[axis] != stride)
            return false;
    }
    return true;
}

static void finish_with_data(void *data, void *event)
{
    (void)data;
    finish_event(event);
}

pjrt_error *buffer_from_host(pjrt_from_host *args)
{
    if (args->stride_count && args->stride_count != args->rank)
        return fail(PJRT_INVALID_ARGUMENT, "%zu strides are given for an array of rank %zu",
                    args->stride_count, args->rank);
    const bool keeps = may_keep(args);
    TRY(make_buffer(memory_meant(args->client, args->device, args->memory), args->element_type,
                    args->dims, args->rank, args->layout, keeps ? (void *)args->data : NULL,
                    &args->buffer));
    storage *stored = args->buffer->storage;
    args->done_with_data = keeps ? pending_event() : ready_event();
    if (!args->done_with_data) {
        free_buffer(args->buffer);
        return out_of_memory();
    }
    if (keeps) {
        stored->release = finish_with_data;
        stored->user = args->done_with_data;
        return NULL;
    }
    int64_t dense[MOST_RANK];
    row_major_strides(stored->tensor, dense);
    copy_elements(thlo_tensor_data(stored->tensor), dense, args->data,
                  args->stride_count ? args->strides : dense, stored->tensor);
    return NULL;
}

pjrt_error *buffer_as_view(pjrt_create_view *args)
{
    pjrt_memory *memory = PJRT_HAS(args, memory) ? args->memory : NULL;
    TRY(make_buffer(memory_meant(args->client, args->device, memory), args->element_type,
                    args->dims, args->rank, args->layout, args->data, &args->buffer));
    args->buffer->storage->release = args->release;
    args->buffer->storage->user = args->user;
    return NULL;
}

pjrt_error *buffer_as_empty(pjrt_create_empty *args)
{
    TRY(make_buffer(memory_meant(args->client, args->device, args->memory), args->element_type,
                    args->dims, args->rank, args->layout, NULL, &args->buffer));
    if (args->buffer->bytes)
        memset(thlo_tensor_data(args->buffer->storage->tensor), 0, args->buffer->bytes);
    return NULL;
}

static pjrt_error *read_tensor(const thlo_tensor *tensor, pjrt_to_host *args)
{
    const size_t bytes = thlo_tensor_bytes(tensor);
    if (args->size < bytes)
        return fail(PJRT_INVALID_ARGUMENT, "%zu bytes cannot hold a buffer of %zu", args->size,
                    bytes);
    if (bytes == 0)
        return NULL;
    int64_t dense[MOST_RANK], wanted[MOST_RANK];
    row_major_strides(tensor, dense);
    TRY(strides_of_layout(args->layout, tensor, wanted));
    if (args->layout && args->layout->kind == PJRT_LAYOUT_BY_STRIDES)
        TRY(check_row_major(args->layout, tensor));
    copy_elements(args->data, wanted, thlo_tensor_data(tensor), dense, tensor);
    return NULL;
}

pjrt_error *buffer_to_host(pjrt_to_host *args)
{
    args->done = ready_event();
    if (!args->data) {
        args->size = args->buffer->bytes;
        return NULL;
    }
    storage *stored;
    TRY(hold_buffer(args->buffer, &stored));
    pjrt_error *error = read_tensor(stored->tensor, args);
    release_storage(stored);
    return error;
}

static pjrt_error *copy_to(pjrt_memory *memory, pjrt_copy *args)
{
    pjrt_buffer *from = args->buffer;
    storage *stored;
    TRY(hold_buffer(from, &stored));
    pjrt_error *error =
        make_buffer(memory, from->element_type, from->dims, from->rank, NULL, NULL, &args->copy);
    if (!error && from->bytes)
        memcpy(thlo_tensor_data(args->copy->storage->tensor), thlo_tensor_data(stored->tensor),
               from->bytes);
    release_storage(stored);
    return error;
}

pjrt_error *buffer_copy_to_memory(pjrt_copy *args)
{
    return copy_to(args->destination, args);
}

pjrt_error *buffer_copy_to_device(pjrt_copy *args)
{
    return copy_to(((pjrt_device *)args->destination)->memories, args);
}
