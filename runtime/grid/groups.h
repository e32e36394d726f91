/* A process's place in the grid, the groups that it belongs to, and exchanging data with one. */
#ifndef THLO_GRID_GROUPS_H
#define THLO_GRID_GROUPS_H

#include "grid/transport.h"

/* What the ids in an op's groups or pairs stand for: the specification's four strategies. */
typedef enum thlo_strategy {
    THLO_CROSS_REPLICA,
    THLO_CROSS_PARTITION,
    THLO_CROSS_REPLICA_AND_PARTITION,
    THLO_FLATTENED_IDS,
} thlo_strategy;

static inline thlo_strategy thlo_channel_strategy(int64_t channel)
{
    return channel > 0 ? THLO_CROSS_PARTITION : THLO_CROSS_REPLICA;
}

/* For all_gather, all_reduce and reduce_scatter. */
static inline thlo_strategy thlo_joint_strategy(int64_t channel, bool global_ids)
{
    if (global_ids)
        return THLO_FLATTENED_IDS;
    return channel > 0 ? THLO_CROSS_REPLICA_AND_PARTITION : THLO_CROSS_REPLICA;
}

typedef struct thlo_place {
    thlo_process *process; /* NULL when it runs alone, as the one process of a 1x1 grid */
    uint32_t rank, replicas, partitions;
} thlo_place;

thlo_place thlo_place_of(const thlo_call *call);

/* This process's id, and the rank of the process that has `id` as far as this one is concerned. */
int64_t thlo_own_id(thlo_place place, thlo_strategy strategy);
uint32_t thlo_rank_of_id(thlo_place place, thlo_strategy strategy, int64_t id);

/* The op's rules have seen to it that the ids are distinct and in range. None at all mean one group
 * of everyone. */
thlo_status thlo_find_group(thlo_call *call, const thlo_attr *replica_groups,
                            thlo_strategy strategy, thlo_group *out);

uint64_t thlo_mix(uint64_t fingerprint, uint64_t value);
uint64_t thlo_mix_type(uint64_t fingerprint, const thlo_type *type);

/* Stands for the op's kind, its channel, its other numbers, and the kinds of op in its regions. */
thlo_purpose thlo_purpose_of(const thlo_op *op);

/* Runs `exchange`, whose purpose it fills in, with those who do the same for a tensor of `type`. */
thlo_status thlo_communicate(thlo_call *call, const thlo_type *type, thlo_exchange exchange);

#endif
