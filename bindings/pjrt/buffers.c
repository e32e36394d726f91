#include "buffers.h"

#include <stdlib.h>

#include "elements.h"
#include "events.h"

pjrt_error *new_tensor(pjrt_client *client, thlo_dtype dtype, const int64_t *dims, size_t rank,
                       void *data, thlo_tensor **out)
{
    thlo_diag *diag;
    *out = NULL;
    if (thlo_diag_new(client->ctx, &diag) != THLO_OK)
        return out_of_memory();
    const thlo_status status = thlo_tensor_new(client->ctx, dtype, dims, rank, data, out, diag);
    pjrt_error *error = error_from(status, diag);
    thlo_diag_free(diag);
    return error;
}

storage *new_storage(thlo_tensor *tensor)
{
    storage *stored = calloc(1, sizeof *stored);
    if (!stored) {
        thlo_tensor_free(tensor);
        return NULL;
    }
    stored->shares = 1;
    stored->tensor = tensor;
    return stored;
}

void release_storage(storage *stored)
{
    if (!stored || --stored->shares > 0)
        return;
    void *data = thlo_tensor_data(stored->tensor);
    thlo_tensor_free(stored->tensor);
    if (stored->release)
        stored->release(data, stored->user);
    free(stored);
}

pjrt_error *new_buffer(pjrt_memory *memory, storage *stored, int element_type, pjrt_buffer **out)
{
    const size_t rank = element_type == ELEMENT_TOKEN ? 0 : thlo_tensor_rank(stored->tensor);
    pjrt_buffer *buffer = *out = calloc(1, sizeof *buffer + rank * sizeof(int64_t));
    if (!buffer)
        return out_of_memory();
    stored->shares++;
    buffer->memory = memory;
    buffer->storage = stored;
    buffer->element_type = element_type;
    buffer->bytes = thlo_tensor_bytes(stored->tensor);
    buffer->rank = rank;
    for (size_t axis = 0; axis < rank; axis++)
        buffer->dims[axis] = thlo_tensor_shape(stored->tensor)[axis];
    return NULL;
}

pjrt_error *new_token(pjrt_memory *memory, pjrt_buffer **out)
{
    thlo_tensor *nothing;
    TRY(new_tensor(memory->device->client, THLO_I1, (int64_t[]){0}, 1, NULL, &nothing));
    storage *stored = new_storage(nothing);
    pjrt_error *error = stored ? new_buffer(memory, stored, ELEMENT_TOKEN, out) : out_of_memory();
    release_storage(stored);
    return error;
}

static void lock(const pjrt_buffer *buffer)
{
    pthread_mutex_lock(&buffer->memory->device->client->lock);
}

/* The share goes after the lock does, since that may call the client. */
static void unlock(pjrt_buffer *buffer)
{
    storage *unused = buffer->is_deleted && !buffer->loans ? buffer->storage : NULL;
    if (unused)
        buffer->storage = NULL;
    pthread_mutex_unlock(&buffer->memory->device->client->lock);
    release_storage(unused);
}

static pjrt_error *deleted_error(void)
{
    return fail(PJRT_INVALID_ARGUMENT, "Buffer has been deleted or donated.");
}

pjrt_error *hold_buffer(pjrt_buffer *buffer, storage **out)
{
    lock(buffer);
    *out = buffer->is_deleted ? NULL : buffer->storage;
    if (*out)
        (*out)->shares++;
    unlock(buffer);
    return *out ? NULL : deleted_error();
}

void delete_buffer(pjrt_buffer *buffer)
{
    lock(buffer);
    buffer->is_deleted = true;
    unlock(buffer);
}

/* A client may destroy a buffer that it has lent, and take it back only later. */
void free_buffer(pjrt_buffer *buffer)
{
    if (!buffer)
        return;
    lock(buffer);
    buffer->is_deleted = buffer->is_destroyed = true;
    const bool is_lent = buffer->loans > 0;
    unlock(buffer);
    if (!is_lent)
        free(buffer);
}

pjrt_error *buffer_lend(pjrt_subject *args)
{
    pjrt_buffer *buffer = args->subject;
    lock(buffer);
    const bool is_deleted = buffer->is_deleted;
    buffer->loans += !is_deleted;
    unlock(buffer);
    return is_deleted ? deleted_error() : NULL;
}

pjrt_error *buffer_take_back(pjrt_subject *args)
{
    pjrt_buffer *buffer = args->subject;
    lock(buffer);
    const bool was_lent = buffer->loans > 0;
    buffer->loans -= was_lent;
    const bool is_unused = buffer->is_destroyed && !buffer->loans;
    unlock(buffer);
    if (is_unused)
        free(buffer);
    return was_lent ? NULL : fail(PJRT_INVALID_ARGUMENT, "the buffer has no external reference");
}

pjrt_error *buffer_destroy(pjrt_subject *args)
{
    free_buffer(args->subject);
    return NULL;
}

pjrt_error *buffer_delete(pjrt_subject *args)
{
    delete_buffer(args->subject);
    return NULL;
}

pjrt_error *buffer_is_deleted(pjrt_ask_flag *args)
{
    pjrt_buffer *buffer = args->subject;
    lock(buffer);
    args->answer = buffer->is_deleted;
    unlock(buffer);
    return NULL;
}

pjrt_error *buffer_data(pjrt_ask_pointer *args)
{
    pjrt_buffer *buffer = args->subject;
    lock(buffer);
    const storage *stored = buffer->storage;
    args->answer = stored ? thlo_tensor_data(stored->tensor) : NULL;
    unlock(buffer);
    return stored ? NULL : deleted_error();
}

pjrt_error *buffer_element_type(pjrt_ask_int *args)
{
    args->answer = ((const pjrt_buffer *)args->subject)->element_type;
    return NULL;
}

pjrt_error *buffer_dims(pjrt_ask_list *args)
{
    const pjrt_buffer *buffer = args->subject;
    args->items = buffer->dims;
    args->count = buffer->rank;
    return NULL;
}

pjrt_error *buffer_bytes(pjrt_ask_size *args)
{
    args->answer = ((const pjrt_buffer *)args->subject)->bytes;
    return NULL;
}

pjrt_error *buffer_device(pjrt_ask_pointer *args)
{
    args->answer = ((const pjrt_buffer *)args->subject)->memory->device;
    return NULL;
}

pjrt_error *buffer_memory(pjrt_ask_pointer *args)
{
    args->answer = ((const pjrt_buffer *)args->subject)->memory;
    return NULL;
}

pjrt_error *buffer_ready_event(pjrt_ask_pointer *args)
{
    args->answer = ready_event();
    return NULL;
}

pjrt_error *buffer_layout(pjrt_ask_layout *args)
{
#define EIGHT_BELOW(n) (n) - 1, (n)-2, (n)-3, (n)-4, (n)-5, (n)-6, (n)-7, (n)-8
    static const int64_t descending[MOST_RANK] = {
        EIGHT_BELOW(64), EIGHT_BELOW(56), EIGHT_BELOW(48), EIGHT_BELOW(40),
        EIGHT_BELOW(32), EIGHT_BELOW(24), EIGHT_BELOW(16), EIGHT_BELOW(8),
    };
#undef EIGHT_BELOW
    const size_t rank = args->buffer->rank;
    args->layout.numbers = descending + MOST_RANK - rank;
    args->layout.rank = rank;
    args->layout.tile_sizes = NULL;
    args->layout.tile_ranks = NULL;
    args->layout.tile_count = 0;
    args->layout.kind = PJRT_LAYOUT_BY_ORDER;
    return NULL;
}
