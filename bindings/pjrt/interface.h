/* The part of the PJRT C interface, at version 0.112, that this plugin uses.
 *
 * A client calls through a table of functions. Each takes one struct, reads the first fields and
 * fills in the rest. Many of those structs have the same layout, so one declaration here serves all
 * of them, and a struct stops at the last field that we touch. Every handle is opaque to the client
 * but errors and memories, which start with a table of their own. */
#ifndef TABLEHLO_PJRT_INTERFACE_H
#define TABLEHLO_PJRT_INTERFACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PJRT_MAJOR = 0, PJRT_MINOR = 112, PJRT_FUNCTION_COUNT = 138 };

typedef struct pjrt_error pjrt_error;
typedef struct pjrt_event pjrt_event;
typedef struct pjrt_client pjrt_client;
typedef struct pjrt_device pjrt_device; /* also its own description */
typedef struct pjrt_memory pjrt_memory;
typedef struct pjrt_buffer pjrt_buffer;
typedef struct pjrt_executable pjrt_executable; /* loaded or not */

/* `size` counts the bytes that the client knows of. Structs only grow. */
typedef struct pjrt_header {
    size_t size;
    const void *extensions;
} pjrt_header;

#define PJRT_HAS(args, field)                                                                      \
    ((args)->header.size > (size_t)((const char *)&(args)->field - (const char *)(args)))

typedef void pjrt_function(void);

typedef struct pjrt_api {
    pjrt_header header;
    pjrt_header version_header;
    int major, minor;
    pjrt_function *functions[PJRT_FUNCTION_COUNT];
} pjrt_api;

enum { PJRT_SHARDINGS_EXTENSION = 19 };

typedef struct pjrt_shardings_extension {
    size_t size;
    int type;
    const void *next;
    pjrt_function *of_parameters, *of_outputs;
} pjrt_shardings_extension;

typedef enum pjrt_code {
    PJRT_CANCELLED = 1,
    PJRT_INVALID_ARGUMENT = 3,
    PJRT_RESOURCE_EXHAUSTED = 8,
    PJRT_UNIMPLEMENTED = 12,
    PJRT_INTERNAL = 13
} pjrt_code;

typedef struct pjrt_error_methods {
    size_t size, instance_size;
    const void *extensions;
    void (*destroy)(pjrt_error *error);
    void (*message)(const pjrt_error *error, const char **text, size_t *size);
    pjrt_code (*code)(const pjrt_error *error);
    void (*visit_payloads)(const pjrt_error *error, pjrt_function *visit, void *user);
} pjrt_error_methods;

typedef struct pjrt_memory_methods {
    size_t size;
    const void *extensions;
    size_t instance_size;
    void *(*get_data)(pjrt_memory *memory, const void *key);
    void (*set_data)(pjrt_memory *memory, const void *key, void *data, void (*destroy)(void *));
} pjrt_memory_methods;

enum { PJRT_VALUE_INTEGER = 1, PJRT_VALUE_INTEGERS = 2 };

typedef struct pjrt_named_value {
    pjrt_header header;
    const char *name;
    size_t name_size;
    int kind;
    union {
        int64_t integer;
        const int64_t *integers;
    };
    size_t count;
} pjrt_named_value;

/* ---- Functions that act on one handle, or ask one thing of it ---- */

typedef struct pjrt_subject {
    pjrt_header header;
    void *subject;
} pjrt_subject;

typedef struct pjrt_ask_flag {
    pjrt_header header;
    void *subject;
    bool answer;
} pjrt_ask_flag;

typedef struct pjrt_ask_int {
    pjrt_header header;
    void *subject;
    int answer;
} pjrt_ask_int;

typedef struct pjrt_ask_size {
    pjrt_header header;
    void *subject;
    size_t answer;
} pjrt_ask_size;

typedef struct pjrt_ask_pointer {
    pjrt_header header;
    void *subject;
    const void *answer;
} pjrt_ask_pointer;

/* The items, or the characters of a text, stay the subject's. */
typedef struct pjrt_ask_list {
    pjrt_header header;
    void *subject;
    const void *items;
    size_t count;
} pjrt_ask_list;

/* The same, for a client that hands `owner` to `release` when it is done with the list. */
typedef struct pjrt_borrow_list {
    pjrt_header header;
    void *subject;
    const void *items;
    size_t count;
    void *owner;
    void (*release)(void *owner);
} pjrt_borrow_list;

/* `count` lists, and the length of each. Sizes stand end to end, and texts behind pointers. */
typedef struct pjrt_ask_lists {
    pjrt_header header;
    void *subject;
    size_t count;
    const void *lists;
    const size_t *lengths;
} pjrt_ask_lists;

/* ---- The others ---- */

typedef struct pjrt_plugin_attributes {
    pjrt_header header;
    const pjrt_named_value *values;
    size_t count;
} pjrt_plugin_attributes;

typedef struct pjrt_description_attributes {
    pjrt_header header;
    pjrt_device *device;
    size_t count;
    const pjrt_named_value *values;
} pjrt_description_attributes;

typedef void pjrt_listener_fn(pjrt_error *error, void *user);

typedef struct pjrt_listen {
    pjrt_header header;
    pjrt_event *event;
    pjrt_listener_fn *listener;
    void *user;
} pjrt_listen;

typedef struct pjrt_create_client {
    pjrt_header header;
    const pjrt_named_value *options;
    size_t option_count;
    void *key_value_store[4]; /* for clients on several hosts */
    pjrt_client *client;
} pjrt_create_client;

typedef struct pjrt_find_device {
    pjrt_header header;
    pjrt_client *client;
    int id;
    pjrt_device *device;
} pjrt_find_device;

typedef struct pjrt_default_assignment {
    pjrt_header header;
    pjrt_client *client;
    int replicas, partitions;
    size_t capacity;
    int *device_ids;
} pjrt_default_assignment;

enum { PJRT_LAYOUT_BY_ORDER = 0, PJRT_LAYOUT_BY_STRIDES = 1 };

typedef struct pjrt_layout {
    pjrt_header header;
    pjrt_header inner_header;
    const int64_t *numbers; /* dimensions from minor to major, or strides in bytes */
    size_t rank;
    const int64_t *tile_sizes;
    const size_t *tile_ranks;
    size_t tile_count;
    int kind;
} pjrt_layout;

typedef struct pjrt_ask_layout {
    pjrt_header header;
    pjrt_buffer *buffer;
    pjrt_layout layout;
} pjrt_ask_layout;

/* From this promise on, the host's memory stays unchanged until the buffer says that it is done. */
enum { PJRT_HOST_MEMORY_MAY_BE_KEPT = 2 };

typedef struct pjrt_from_host {
    pjrt_header header;
    pjrt_client *client;
    const void *data;
    int element_type;
    const int64_t *dims;
    size_t rank;
    const int64_t *strides; /* in bytes; none for row-major order */
    size_t stride_count;
    int promise;
    pjrt_device *device;
    pjrt_memory *memory;
    const pjrt_layout *layout;
    pjrt_event *done_with_data;
    pjrt_buffer *buffer;
} pjrt_from_host;

typedef struct pjrt_create_view {
    pjrt_header header;
    pjrt_client *client;
    void *data;
    const int64_t *dims;
    size_t rank;
    int element_type;
    const pjrt_layout *layout;
    pjrt_device *device;
    void (*release)(void *data, void *user);
    void *user;
    intptr_t stream;
    pjrt_buffer *buffer;
    pjrt_memory *memory;
} pjrt_create_view;

typedef struct pjrt_create_empty {
    pjrt_header header;
    pjrt_client *client;
    const int64_t *dims;
    size_t rank;
    int element_type;
    const pjrt_layout *layout;
    pjrt_device *device;
    pjrt_memory *memory;
    pjrt_buffer *buffer;
} pjrt_create_empty;

typedef struct pjrt_to_host {
    pjrt_header header;
    pjrt_buffer *buffer;
    const pjrt_layout *layout;
    void *data; /* NULL to ask for the size */
    size_t size;
    pjrt_event *done;
} pjrt_to_host;

typedef struct pjrt_copy {
    pjrt_header header;
    pjrt_buffer *buffer;
    void *destination; /* a device or a memory */
    pjrt_buffer *copy;
} pjrt_copy;

typedef struct pjrt_program {
    pjrt_header header;
    const char *code;
    size_t code_size;
    const char *format;
    size_t format_size;
} pjrt_program;

typedef struct pjrt_compile {
    pjrt_header header;
    pjrt_client *client;
    const pjrt_program *program;
    const char *options; /* an xla.CompileOptionsProto */
    size_t options_size;
    pjrt_executable *executable;
} pjrt_compile;

typedef struct pjrt_logical_id {
    int replica, partition;
} pjrt_logical_id;

typedef struct pjrt_execute_options {
    pjrt_header header;
    void *send_callbacks, *receive_callbacks;
    size_t send_count, receive_count;
    int launch_id;
    const int64_t *kept_arguments; /* not to be donated, whatever the program says */
    size_t kept_count;
} pjrt_execute_options;

typedef struct pjrt_execute {
    pjrt_header header;
    pjrt_executable *executable;
    const pjrt_execute_options *options;
    pjrt_buffer *const *const *arguments; /* by device */
    size_t device_count, argument_count;
    pjrt_buffer **const *results; /* by device */
    pjrt_event **done;            /* one for each device, or NULL */
    pjrt_device *only_device;     /* or NULL, for those that it was compiled for */
} pjrt_execute;

#endif
