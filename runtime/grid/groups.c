#include "grid/groups.h"

#include <string.h>

#include "ir/mesh.h"
#include "kernels/prototypes.h"

thlo_place thlo_place_of(const thlo_call *call)
{
    const thlo_machine *machine = call->frame->machine;
    if (!machine->process)
        return (thlo_place){.replicas = 1, .partitions = 1};
    return (thlo_place){machine->process, machine->process->rank, (uint32_t)machine->num_replicas,
                        (uint32_t)machine->num_partitions};
}

int64_t thlo_own_id(thlo_place place, thlo_strategy strategy)
{
    if (strategy == THLO_FLATTENED_IDS)
        return place.rank;
    return strategy == THLO_CROSS_PARTITION ? place.rank % place.partitions
                                            : place.rank / place.partitions;
}

uint32_t thlo_rank_of_id(thlo_place place, thlo_strategy strategy, int64_t id)
{
    const bool by_replica = strategy != THLO_CROSS_PARTITION && strategy != THLO_FLATTENED_IDS;
    const int64_t step = by_replica ? place.partitions : 1;
    return (uint32_t)(place.rank + (id - thlo_own_id(place, strategy)) * step);
}

thlo_status thlo_kernel_replica_id(thlo_call *call, thlo_tensor *result)
{
    *(uint32_t *)result->data = (uint32_t)thlo_own_id(thlo_place_of(call), THLO_CROSS_REPLICA);
    return THLO_OK;
}

thlo_status thlo_kernel_partition_id(thlo_call *call, thlo_tensor *result)
{
    *(uint32_t *)result->data = (uint32_t)thlo_own_id(thlo_place_of(call), THLO_CROSS_PARTITION);
    return THLO_OK;
}

/* The row that holds this process's id, or no ids if none does. `at` is NULL for all the ids. */
static thlo_dims own_row(thlo_matrix groups, thlo_place place, thlo_strategy strategy)
{
    if (!groups.rows || !groups.columns)
        return (thlo_dims){NULL, strategy == THLO_FLATTENED_IDS ? place.replicas * place.partitions
                                 : strategy == THLO_CROSS_PARTITION ? place.partitions
                                                                    : place.replicas};
    for (size_t i = 0; i < groups.rows * groups.columns; i++)
        if (groups.at[i] == thlo_own_id(place, strategy))
            return (thlo_dims){groups.at + i - i % groups.columns, groups.columns};
    return (thlo_dims){0};
}

thlo_status thlo_find_group(thlo_call *call, const thlo_attr *replica_groups,
                            thlo_strategy strategy, thlo_group *out)
{
    thlo_mesh_reader reader = {.op = call->op, .arena = call->scratch};
    const thlo_matrix groups = thlo_read_replica_groups(&reader, replica_groups);
    if (reader.out_of_memory)
        return thlo_out_of_memory(call->diag);
    if (reader.fault)
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, "grid",
                            "%s cannot form its groups: %s", call->op->name, reader.fault);
    const thlo_place place = thlo_place_of(call);
    const thlo_dims row = own_row(groups, place, strategy);
    const bool across = strategy == THLO_CROSS_REPLICA_AND_PARTITION;
    const uint32_t rounds = across ? place.partitions : 1;
    uint32_t *ranks = THLO_NEW(call->scratch, uint32_t, row.count * rounds);
    if (!ranks)
        return thlo_out_of_memory(call->diag);
    *out = (thlo_group){.ranks = ranks};
    for (uint32_t partition = 0; partition < rounds; partition++) {
        for (size_t i = 0; i < row.count; i++) {
            const int64_t id = row.at ? row.at[i] : (int64_t)i;
            if (id < 0) /* padding */
                continue;
            ranks[out->count] = across ? (uint32_t)id * place.partitions + partition
                                       : thlo_rank_of_id(place, strategy, id);
            out->index = ranks[out->count] == place.rank ? out->count : out->index;
            out->count++;
        }
    }
    return THLO_OK;
}

uint64_t thlo_mix(uint64_t fingerprint, uint64_t value)
{
    static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const uint64_t product = ((fingerprint + golden_ratio) ^ value) * golden_ratio;
    return product ^ product >> 32;
}

uint64_t thlo_mix_type(uint64_t fingerprint, const thlo_type *type)
{
    fingerprint = thlo_mix(thlo_mix(fingerprint, type->element.dtype), type->rank);
    for (size_t i = 0; i < type->rank; i++)
        fingerprint = thlo_mix(fingerprint, (uint64_t)type->dims[i]);
    return fingerprint;
}

thlo_purpose thlo_purpose_of(const thlo_op *op)
{
    uint64_t fingerprint = thlo_mix(0, op->opcode);
    const thlo_op_info *info = &thlo_ops[op->opcode];
    for (const thlo_attr_info *each = info->attrs; each < info->attrs + info->attr_count; each++) {
        if (each->form != THLO_AS_INT || (each->field && strcmp(each->field, "type") == 0))
            continue;
        const thlo_attr *number = thlo_attr_find(op->attrs, each);
        fingerprint = thlo_mix(fingerprint, number ? (uint64_t)thlo_attr_int(number, 0) : 0);
    }
    for (const thlo_op *inner = op->region_count ? op->regions[0]->first : NULL; inner;
         inner = inner->next)
        fingerprint = thlo_mix(fingerprint, inner->opcode);
    return (thlo_purpose){fingerprint, op->opcode, op->line};
}

thlo_status thlo_communicate(thlo_call *call, const thlo_type *type, thlo_exchange exchange)
{
    if (exchange.group.count == 1) {
        if (exchange.size)
            memcpy(exchange.target, exchange.source, exchange.size);
        return THLO_OK;
    }
    exchange.purpose = thlo_purpose_of(call->op);
    uint64_t fingerprint = thlo_mix_type(exchange.purpose.fingerprint, type);
    fingerprint = thlo_mix(thlo_mix(fingerprint, exchange.pattern), exchange.root);
    for (size_t i = 0; i < exchange.group.count; i++)
        fingerprint = thlo_mix(fingerprint, exchange.group.ranks[i]);
    exchange.purpose.fingerprint = thlo_mix(fingerprint, exchange.size);
    thlo_process *process = call->frame->machine->process;
    return process->transport->exchange(process, call->op, &exchange);
}
