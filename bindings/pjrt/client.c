#include "client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>

const char *const memory_kinds[MEMORY_KINDS] = {"device", "pinned_host", "unpinned_host"};

typedef struct attached_data {
    const void *key;
    void *data;
    void (*destroy)(void *);
    struct attached_data *next;
} attached_data;

static void *get_data(pjrt_memory *memory, const void *key)
{
    pthread_mutex_lock(&memory->device->client->lock);
    const attached_data *each = memory->attached;
    while (each && each->key != key)
        each = each->next;
    pthread_mutex_unlock(&memory->device->client->lock);
    return each ? each->data : NULL;
}

/* Newer data hides older data of the same key, and both go with the client. */
static void set_data(pjrt_memory *memory, const void *key, void *data, void (*destroy)(void *))
{
    attached_data *added = malloc(sizeof *added);
    if (!added)
        return;
    pthread_mutex_lock(&memory->device->client->lock);
    *added = (attached_data){key, data, destroy, memory->attached};
    memory->attached = added;
    pthread_mutex_unlock(&memory->device->client->lock);
}

static const pjrt_memory_methods memory_methods = {
    sizeof memory_methods, NULL, sizeof(pjrt_memory), get_data, set_data,
};

static void free_client(pjrt_client *client)
{
    for (size_t i = 0; i < client->device_count * MEMORY_KINDS; i++) {
        for (attached_data *each = client->memory_list[i]->attached, *next; each; each = next) {
            next = each->next;
            if (each->destroy)
                each->destroy(each->data);
            free(each);
        }
    }
    free(client->memory_list);
    free(client->device_list);
    free(client->devices);
    thlo_context_free(client->ctx);
    pthread_mutex_destroy(&client->lock);
    free(client);
}

static pjrt_error *make_devices(pjrt_client *client, int64_t count)
{
    if (count < 1 || count > THLO_MOST_PROCESSES)
        return fail(PJRT_INVALID_ARGUMENT, "TableHLO can have 1 to %d devices, not %lld",
                    THLO_MOST_PROCESSES, (long long)count);
    client->devices = calloc((size_t)count, sizeof(pjrt_device));
    client->device_list = calloc((size_t)count, sizeof(pjrt_device *));
    client->memory_list = calloc((size_t)count * MEMORY_KINDS, sizeof(pjrt_memory *));
    if (!client->devices || !client->device_list || !client->memory_list)
        return out_of_memory();
    for (int id = 0; id < count; id++) {
        pjrt_device *device = client->device_list[id] = &client->devices[id];
        device->client = client;
        device->id = id;
        snprintf(device->name, sizeof device->name, "TableHloDevice(id=%d)", id);
        for (int kind = 0; kind < MEMORY_KINDS; kind++) {
            pjrt_memory *memory = &device->memories[kind];
            *memory = (pjrt_memory){.methods = &memory_methods, .device = device, .kind = kind};
            snprintf(memory->name, sizeof memory->name, "%s of device %d", memory_kinds[kind], id);
            client->memory_list[id * MEMORY_KINDS + kind] = memory;
        }
    }
    client->device_count = (size_t)count;
    return NULL;
}

/* The client's option `name`, or else the environment's `variable`, or else *value as it is. */
static pjrt_error *read_setting(const pjrt_create_client *args, const char *name,
                                const char *variable, int64_t *value)
{
    for (size_t i = 0; i < args->option_count; i++) {
        const pjrt_named_value *option = &args->options[i];
        if (option->name_size != strlen(name) || memcmp(option->name, name, strlen(name)) != 0)
            continue;
        if (option->kind != PJRT_VALUE_INTEGER)
            return fail(PJRT_INVALID_ARGUMENT, "the option `%s` takes an integer", name);
        *value = option->integer;
        return NULL;
    }
    const char *written = variable ? getenv(variable) : NULL;
    if (!written || !*written)
        return NULL;
    char *end;
    *value = strtoll(written, &end, 10);
    return *end ? fail(PJRT_INVALID_ARGUMENT, "%s takes an integer, not `%s`", variable, written)
                : NULL;
}

static pjrt_error *set_up(pjrt_client *client, const pjrt_create_client *args)
{
    int64_t devices = 1, threads = 0, reference = 0, host_callback = 0;
    TRY(read_setting(args, "devices", "TABLEHLO_DEVICES", &devices));
    TRY(read_setting(args, "threads", "TABLEHLO_THREADS", &threads));
    TRY(read_setting(args, "reference", "TABLEHLO_REFERENCE", &reference));
    TRY(read_setting(args, "host_callback", NULL, &host_callback));
    if (thlo_context_new(NULL, NULL, NULL, &client->ctx) != THLO_OK)
        return out_of_memory();
    if (thlo_context_set(client->ctx, THLO_OPTION_THREADS, threads) != THLO_OK)
        return fail(PJRT_INVALID_ARGUMENT, "TableHLO cannot use %lld threads", (long long)threads);
    thlo_context_set(client->ctx, THLO_OPTION_REFERENCE, reference != 0);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): no kind of option holds a pointer. */
    client->host_callback = (host_callback_fn *)(intptr_t)host_callback;
    if (host_callback)
        TRY(register_host_callbacks(client));
    return make_devices(client, devices);
}

pjrt_error *client_create(pjrt_create_client *args)
{
    pjrt_client *client = calloc(1, sizeof *client);
    if (!client || pthread_mutex_init(&client->lock, NULL) != 0) {
        free(client);
        return out_of_memory();
    }
    pjrt_error *error = set_up(client, args);
    if (error)
        free_client(client);
    else
        args->client = client;
    return error;
}

pjrt_error *client_destroy(pjrt_subject *args)
{
    if (args->subject)
        free_client(args->subject);
    return NULL;
}

pjrt_error *answer_text(pjrt_ask_list *args, const char *answer)
{
    args->items = answer;
    args->count = strlen(answer);
    return NULL;
}

pjrt_error *platform_name(pjrt_ask_list *args)
{
    return answer_text(args, "tablehlo");
}

pjrt_error *platform_version(pjrt_ask_list *args)
{
    return answer_text(args, thlo_version());
}

pjrt_error *client_devices(pjrt_ask_list *args)
{
    const pjrt_client *client = args->subject;
    args->items = client->device_list;
    args->count = client->device_count;
    return NULL;
}

pjrt_error *client_memories(pjrt_ask_list *args)
{
    const pjrt_client *client = args->subject;
    args->items = client->memory_list;
    args->count = client->device_count * MEMORY_KINDS;
    return NULL;
}

pjrt_error *client_find_device(pjrt_find_device *args)
{
    if (args->id < 0 || (size_t)args->id >= args->client->device_count)
        return fail(PJRT_INVALID_ARGUMENT, "there is no device %d", args->id);
    args->device = &args->client->devices[args->id];
    return NULL;
}

pjrt_error *client_default_assignment(pjrt_default_assignment *args)
{
    const int64_t count = (int64_t)args->replicas * args->partitions;
    if (count < 1 || (size_t)count > args->client->device_count || (size_t)count > args->capacity)
        return fail(PJRT_INVALID_ARGUMENT, "%d replicas of %d partitions do not fit %zu devices",
                    args->replicas, args->partitions, args->client->device_count);
    for (int id = 0; id < count; id++)
        args->device_ids[id] = id;
    return NULL;
}

pjrt_error *device_id(pjrt_ask_int *args)
{
    args->answer = ((const pjrt_device *)args->subject)->id;
    return NULL;
}

pjrt_error *device_name(pjrt_ask_list *args)
{
    return answer_text(args, ((const pjrt_device *)args->subject)->name);
}

pjrt_error *device_memories(pjrt_ask_list *args)
{
    const pjrt_device *device = args->subject;
    args->items = &device->client->memory_list[(size_t)device->id * MEMORY_KINDS];
    args->count = MEMORY_KINDS;
    return NULL;
}

pjrt_error *device_default_memory(pjrt_ask_pointer *args)
{
    args->answer = ((const pjrt_device *)args->subject)->memories;
    return NULL;
}

pjrt_error *memory_id(pjrt_ask_int *args)
{
    const pjrt_memory *memory = args->subject;
    args->answer = memory->device->id * MEMORY_KINDS + memory->kind;
    return NULL;
}

pjrt_error *memory_kind(pjrt_ask_list *args)
{
    return answer_text(args, memory_kinds[((const pjrt_memory *)args->subject)->kind]);
}

pjrt_error *memory_kind_id(pjrt_ask_int *args)
{
    args->answer = ((const pjrt_memory *)args->subject)->kind;
    return NULL;
}

pjrt_error *memory_name(pjrt_ask_list *args)
{
    return answer_text(args, ((const pjrt_memory *)args->subject)->name);
}

pjrt_error *memory_devices(pjrt_ask_list *args)
{
    args->items = &((const pjrt_memory *)args->subject)->device;
    args->count = 1;
    return NULL;
}
