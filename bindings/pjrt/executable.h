/* A compiled program, with the devices that it runs on. */
#ifndef TABLEHLO_PJRT_EXECUTABLE_H
#define TABLEHLO_PJRT_EXECUTABLE_H

#include <tablehlo/reader.h>

#include "buffers.h"

/* How a tensor is split among the partitions: a cut for each dimension, and a last one into the
 * terms of a sum that is left unreduced. NULL where all hold it whole. */
typedef struct cut {
    int64_t pieces;
    const int64_t *piece_of; /* by partition; NULL if there is one piece */
} cut;

/* One argument or result, after tuples are flattened. */
typedef struct port {
    const thlo_type *type;
    bool is_token;
    size_t tensor; /* its place among the library's inputs or outputs, which leave tokens out */
    const cut *cuts;
    int memory_kind;
    bool is_donated;
    int64_t alias; /* the library's output that may overwrite a donated argument, or -1 */
} port;

/* The arguments or the results, with what a client asks of them laid out as it expects. */
typedef struct ports {
    port *at;
    size_t count, tensor_count;
    int *element_types;
    int64_t *dims; /* of one device's part, end to end */
    size_t *ranks;
    const char **memory_kinds, **shardings;
    size_t *memory_kind_sizes, *sharding_sizes;
} ports;

struct pjrt_executable {
    atomic_size_t handles;
    atomic_bool is_deleted;
    pjrt_client *client;
    struct kept_memory *kept;
    thlo_module *module;
    thlo_program *program;
    const thlo_op *function;
    const thlo_region *scope; /* that holds the function, and the meshes */
    const char *name;
    size_t replicas, partitions, device_count;
    pjrt_device **devices; /* by `replica * partitions + partition` */
    pjrt_logical_id *logical_ids;
    text assignment; /* an xla.DeviceAssignmentProto */
    ports arguments, results;
};

/* Zeroed memory that goes with the executable, or NULL. */
void *keep(pjrt_executable *executable, size_t count, size_t size);

/* The function or the mesh of that name, or NULL. */
const thlo_op *find_symbol(const pjrt_executable *executable, const char *name);

/* executable.c */
pjrt_error *client_compile(pjrt_compile *args);
pjrt_error *executable_another_handle(pjrt_ask_pointer *args);
pjrt_error *executable_destroy(pjrt_subject *args);
pjrt_error *executable_delete(pjrt_subject *args);
pjrt_error *executable_is_deleted(pjrt_ask_flag *args);
pjrt_error *executable_name(pjrt_ask_list *args);
pjrt_error *executable_replicas(pjrt_ask_size *args);
pjrt_error *executable_partitions(pjrt_ask_size *args);
pjrt_error *executable_devices(pjrt_ask_list *args);
pjrt_error *executable_logical_ids(pjrt_ask_list *args);
pjrt_error *executable_assignment(pjrt_borrow_list *args);

/* assignment.c */
pjrt_error *assign_devices(pjrt_executable *executable, const char *options, size_t size);

/* ports.c */
pjrt_error *describe_ports(pjrt_executable *executable, thlo_diag *diag);
pjrt_error *output_count(pjrt_ask_size *args);
pjrt_error *output_element_types(pjrt_ask_list *args);
pjrt_error *output_dims(pjrt_ask_lists *args);
pjrt_error *output_memory_kinds(pjrt_ask_lists *args);
pjrt_error *output_shardings(pjrt_ask_lists *args);
pjrt_error *parameter_memory_kinds(pjrt_ask_lists *args);
pjrt_error *parameter_shardings(pjrt_ask_lists *args);

/* shardings.c. `attr` is Shardy's sharding of a value of `type`, or a list with it at `index`. */
pjrt_error *read_sharding(pjrt_executable *executable, const thlo_attr *attr, size_t index,
                          const thlo_type *type, const cut **out);
/* What a partition holds of a port with cuts. Tiles are numbered in row-major order. */
size_t tile_of(const port *p, size_t partition);
size_t term_of(const port *p, size_t partition);
void write_op_sharding(const pjrt_executable *executable, const port *of, text *to);

/* propagation.c: chooses how to split each result whose sharding the program leaves open. */
pjrt_error *propagate_shardings(pjrt_executable *executable, const cut **of_results);

/* execute.c */
pjrt_error *execute(pjrt_execute *args);

#endif
