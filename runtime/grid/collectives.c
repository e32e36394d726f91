/* The collectives that only move data. */
#include "grid/groups.h"
#include "grid/parts.h"
#include "kernels/elements.h"
#include "kernels/prototypes.h"

static thlo_status gather(thlo_call *call, thlo_group group, const thlo_tensor *operand,
                          int64_t dimension, thlo_tensor *result)
{
    operand = thlo_with_element(call, operand, result->type->element);
    void *parts = thlo_room_for_parts(call, result, dimension);
    if (!operand || !parts)
        return thlo_out_of_memory(call->diag);
    const thlo_exchange exchange = {THLO_GATHER, group, .source = operand->data, .target = parts,
                                    .size = thlo_tensor_bytes(operand)};
    THLO_TRY(thlo_communicate(call, operand->type, exchange));
    thlo_join_parts(result, parts, dimension, group.count);
    return THLO_OK;
}

thlo_status thlo_kernel_all_gather(thlo_call *call, const thlo_all_gather_attrs *attrs,
                                   thlo_tensors operands, thlo_tensors results)
{
    thlo_group group;
    THLO_TRY(thlo_find_group(call, attrs->replica_groups,
                             thlo_joint_strategy(attrs->channel_id, attrs->use_global_device_ids),
                             &group));
    for (size_t i = 0; i < results.count; i++)
        THLO_TRY(gather(call, group, operands.at[i], attrs->all_gather_dim, results.at[i]));
    return THLO_OK;
}

static thlo_status deal(thlo_call *call, const thlo_all_to_all_attrs *attrs, thlo_group group,
                        const thlo_tensor *operand, thlo_tensor *result)
{
    operand = thlo_with_element(call, operand, result->type->element);
    const void *dealt =
        operand ? thlo_split_parts(call, operand, attrs->split_dimension, group.count) : NULL;
    void *parts = thlo_room_for_parts(call, result, attrs->concat_dimension);
    if (!dealt || !parts)
        return thlo_out_of_memory(call->diag);
    const thlo_exchange exchange = {THLO_DEAL, group, .source = dealt, .target = parts,
                                    .size = thlo_tensor_bytes(operand) / group.count};
    THLO_TRY(thlo_communicate(call, operand->type, exchange));
    thlo_join_parts(result, parts, attrs->concat_dimension, group.count);
    return THLO_OK;
}

thlo_status thlo_kernel_all_to_all(thlo_call *call, const thlo_all_to_all_attrs *attrs,
                                   thlo_tensors operands, thlo_tensors results)
{
    thlo_group group;
    THLO_TRY(thlo_find_group(call, attrs->replica_groups, thlo_channel_strategy(attrs->channel_id),
                             &group));
    for (size_t i = 0; i < results.count; i++)
        THLO_TRY(deal(call, attrs, group, operands.at[i], results.at[i]));
    return THLO_OK;
}

thlo_status thlo_kernel_collective_broadcast(thlo_call *call,
                                             const thlo_collective_broadcast_attrs *attrs,
                                             thlo_tensors operands, thlo_tensors results)
{
    thlo_exchange exchange = {.pattern = THLO_BROADCAST};
    THLO_TRY(thlo_find_group(call, attrs->replica_groups, thlo_channel_strategy(attrs->channel_id),
                             &exchange.group));
    for (size_t i = 0; i < results.count; i++) {
        thlo_tensor *result = results.at[i];
        if (!exchange.group.count) {
            thlo_fill_with_zeros(result);
            continue;
        }
        const thlo_tensor *operand = thlo_with_element(call, operands.at[i], result->type->element);
        if (!operand)
            return thlo_out_of_memory(call->diag);
        if (attrs->has_dynamic_root)
            exchange.root = (size_t)thlo_index_at(operands.at[results.count], i);
        exchange.source = operand->data;
        exchange.target = result->data;
        exchange.size = thlo_tensor_bytes(result);
        THLO_TRY(thlo_communicate(call, result->type, exchange));
    }
    return THLO_OK;
}
