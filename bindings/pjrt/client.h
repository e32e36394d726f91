/* The client, with its devices and their memories. All of them are the host's CPUs and memory. */
#ifndef TABLEHLO_PJRT_CLIENT_H
#define TABLEHLO_PJRT_CLIENT_H

#include <pthread.h>

#include "errors.h"
#include "host_callbacks.h"

enum { MEMORY_KINDS = 3 };
extern const char *const memory_kinds[MEMORY_KINDS]; /* the default first */

struct pjrt_memory {
    const pjrt_memory_methods *methods;
    pjrt_device *device;
    int kind;
    char name[48];
    struct attached_data *attached; /* by the client */
};

struct pjrt_device {
    pjrt_client *client;
    int id;
    char name[32];
    pjrt_memory memories[MEMORY_KINDS];
};

struct pjrt_client {
    thlo_context *ctx;
    pthread_mutex_t lock; /* over each buffer's hold on its storage, and each memory's data */
    host_callback_fn *host_callback;
    size_t device_count;
    pjrt_device *devices;
    pjrt_device **device_list;
    pjrt_memory **memory_list; /* device by device */
};

pjrt_error *answer_text(pjrt_ask_list *args, const char *answer);

pjrt_error *client_create(pjrt_create_client *args);
pjrt_error *client_destroy(pjrt_subject *args);
pjrt_error *platform_name(pjrt_ask_list *args);
pjrt_error *platform_version(pjrt_ask_list *args);
pjrt_error *client_devices(pjrt_ask_list *args);
pjrt_error *client_memories(pjrt_ask_list *args);
pjrt_error *client_find_device(pjrt_find_device *args);
pjrt_error *client_default_assignment(pjrt_default_assignment *args);

pjrt_error *device_id(pjrt_ask_int *args);
pjrt_error *device_name(pjrt_ask_list *args);
pjrt_error *device_memories(pjrt_ask_list *args);
pjrt_error *device_default_memory(pjrt_ask_pointer *args);

pjrt_error *memory_id(pjrt_ask_int *args);
pjrt_error *memory_kind(pjrt_ask_list *args);
pjrt_error *memory_kind_id(pjrt_ask_int *args);
pjrt_error *memory_name(pjrt_ask_list *args);
pjrt_error *memory_devices(pjrt_ask_list *args);

#endif
