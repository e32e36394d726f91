/* Which device runs each replica and partition, as XLA's compile options say. */
#include <stdlib.h>

#include "executable.h"
#include "protobuf.h"

/* Fields of CompileOptionsProto, ExecutableBuildOptionsProto and DeviceAssignmentProto. */
enum { BUILD_OPTIONS = 3 };
enum { DEVICE_ORDINAL = 1, REPLICAS = 4, PARTITIONS = 5, ASSIGNMENT = 9 };
enum { REPLICA_COUNT = 1, PARTITION_COUNT = 2, PARTITION_DEVICES = 3, DEVICE_IDS = 1 };

static pjrt_error *damaged(void)
{
    return fail(PJRT_INVALID_ARGUMENT, "the compile options are not a valid CompileOptionsProto");
}

static pjrt_error *place(pjrt_executable *e, size_t replica, size_t partition, uint64_t id)
{
    if (replica >= e->replicas || partition >= e->partitions)
        return fail(PJRT_INVALID_ARGUMENT, "the device assignment is larger than the grid");
    if (id >= e->client->device_count)
        return fail(PJRT_INVALID_ARGUMENT, "there is no device %lld", (long long)id);
    const size_t process = replica * e->partitions + partition;
    e->devices[process] = &e->client->devices[id];
    e->logical_ids[process] = (pjrt_logical_id){(int)replica, (int)partition};
    return NULL;
}

/* A repeated number may be packed, or come as one field each. */
static pjrt_error *read_partition(pjrt_executable *e, size_t partition, message m)
{
    size_t replica = 0;
    for (field f; read_field(&m, &f);) {
        if (f.number == DEVICE_IDS && !f.inside.at)
            TRY(place(e, replica++, partition, f.value));
        for (uint64_t id; f.number == DEVICE_IDS && read_varint(&f.inside, &id);)
            TRY(place(e, replica++, partition, id));
    }
    return m.is_damaged ? damaged() : NULL;
}

static pjrt_error *read_assignment(pjrt_executable *e, message m)
{
    size_t partition = 0;
    for (field f; read_field(&m, &f);) {
        if (f.number == PARTITION_DEVICES)
            TRY(read_partition(e, partition++, f.inside));
    }
    for (size_t i = 0; i < e->device_count; i++) {
        if (!e->devices[i])
            return fail(PJRT_INVALID_ARGUMENT, "the device assignment is smaller than the grid");
    }
    return m.is_damaged ? damaged() : NULL;
}

static pjrt_error *write_assignment(pjrt_executable *e)
{
    write_number(&e->assignment, REPLICA_COUNT, e->replicas);
    write_number(&e->assignment, PARTITION_COUNT, e->partitions);
    for (size_t partition = 0; partition < e->partitions; partition++) {
        text ids = {0};
        for (size_t i = partition; i < e->device_count; i += e->partitions)
            write_number(&ids, DEVICE_IDS, (uint64_t)e->devices[i]->id);
        write_message(&e->assignment, PARTITION_DEVICES, &ids);
        free(ids.at);
    }
    return e->assignment.out_of_memory ? out_of_memory() : NULL;
}

pjrt_error *assign_devices(pjrt_executable *e, const char *options, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)options;
    message all = {bytes, size ? bytes + size : bytes, false}, build = {0}, assignment = {0};
    for (field f; read_field(&all, &f);)
        build = f.number == BUILD_OPTIONS ? f.inside : build;
    uint64_t replicas = 1, partitions = 1, first = 0;
    for (field f; read_field(&build, &f);) {
        replicas = f.number == REPLICAS && f.value ? f.value : replicas;
        partitions = f.number == PARTITIONS && f.value ? f.value : partitions;
        first = f.number == DEVICE_ORDINAL && f.value <= INT32_MAX ? f.value : first;
        assignment = f.number == ASSIGNMENT ? f.inside : assignment;
    }
    if (all.is_damaged || build.is_damaged)
        return damaged();
    if (replicas > e->client->device_count / partitions)
        return fail(PJRT_INVALID_ARGUMENT,
                    "%llu replicas of %llu partitions do not fit %zu devices: see TABLEHLO_DEVICES",
                    (unsigned long long)replicas, (unsigned long long)partitions,
                    e->client->device_count);
    if (replicas > 1 && partitions > 1)
        return fail(PJRT_UNIMPLEMENTED, "TableHLO runs replicas or partitions, but not both");
    e->replicas = replicas;
    e->partitions = partitions;
    e->device_count = replicas * partitions;
    e->devices = keep(e, e->device_count, sizeof(pjrt_device *));
    e->logical_ids = keep(e, e->device_count, sizeof *e->logical_ids);
    if (!e->devices || !e->logical_ids)
        return out_of_memory();
    if (assignment.at)
        TRY(read_assignment(e, assignment));
    for (size_t i = 0; i < e->device_count && !assignment.at; i++)
        TRY(place(e, i / partitions, i % partitions, e->device_count == 1 ? first : i));
    return write_assignment(e);
}
