/* Buffers. One holds a share of a storage, and so does each run that reads it. A buffer that is
 * lent, as to a NumPy array, keeps its share even when it is deleted. A run overwrites a donated
 * storage only if its own share is the last. */
#ifndef TABLEHLO_PJRT_BUFFERS_H
#define TABLEHLO_PJRT_BUFFERS_H

#include <stdatomic.h>

#include "client.h"

typedef struct storage {
    atomic_size_t shares;
    thlo_tensor *tensor;
    bool is_borrowed; /* the memory is the client's, and is never written to */
    void (*release)(void *data, void *user);
    void *user;
} storage;

struct pjrt_buffer {
    pjrt_memory *memory;
    storage *storage; /* NULL once it is deleted and no longer lent */
    bool is_deleted, is_destroyed;
    size_t loans; /* PJRT's external references */
    int element_type;
    size_t bytes, rank;
    int64_t dims[];
};

/* With `data` NULL, the tensor owns new memory. */
pjrt_error *new_tensor(pjrt_client *client, thlo_dtype dtype, const int64_t *dims, size_t rank,
                       void *data, thlo_tensor **out);

/* Takes `tensor`, and frees it if it gives NULL. The caller has the one share. */
storage *new_storage(thlo_tensor *tensor);
void release_storage(storage *stored); /* takes NULL */

pjrt_error *new_buffer(pjrt_memory *memory, storage *stored, int element_type, pjrt_buffer **out);
pjrt_error *new_token(pjrt_memory *memory, pjrt_buffer **out);

/* Gives the caller a share, unless the buffer is deleted. */
pjrt_error *hold_buffer(pjrt_buffer *buffer, storage **out);
void delete_buffer(pjrt_buffer *buffer);
void free_buffer(pjrt_buffer *buffer); /* takes NULL */

pjrt_error *buffer_destroy(pjrt_subject *args);
pjrt_error *buffer_delete(pjrt_subject *args);
pjrt_error *buffer_is_deleted(pjrt_ask_flag *args);
pjrt_error *buffer_element_type(pjrt_ask_int *args);
pjrt_error *buffer_dims(pjrt_ask_list *args);
pjrt_error *buffer_bytes(pjrt_ask_size *args);
pjrt_error *buffer_device(pjrt_ask_pointer *args);
pjrt_error *buffer_memory(pjrt_ask_pointer *args);
pjrt_error *buffer_ready_event(pjrt_ask_pointer *args);
pjrt_error *buffer_data(pjrt_ask_pointer *args);
pjrt_error *buffer_layout(pjrt_ask_layout *args);
pjrt_error *buffer_lend(pjrt_subject *args);
pjrt_error *buffer_take_back(pjrt_subject *args);

/* transfers.c */
pjrt_error *buffer_from_host(pjrt_from_host *args);
pjrt_error *buffer_as_view(pjrt_create_view *args);
pjrt_error *buffer_as_empty(pjrt_create_empty *args);
pjrt_error *buffer_to_host(pjrt_to_host *args);
pjrt_error *buffer_copy_to_memory(pjrt_copy *args);
pjrt_error *buffer_copy_to_device(pjrt_copy *args);

#endif
