/* What fuse.c finds: which nodes run together. */
#ifndef THLO_PLAN_FUSE_H
#define THLO_PLAN_FUSE_H

#include "plan/graph.h"

/* Nodes that run as one step, at the place of the last of them. */
typedef struct thlo_group {
    thlo_node **nodes; /* in order, but with any `kernel` first */
    size_t size;
    thlo_node *last;
    thlo_node *kernel; /* a tuned kernel that has the other nodes as its epilogue */
    bool has_iota;
    size_t count, row; /* as in thlo_fusion */
    size_t step;       /* its place among the groups */
} thlo_group;

typedef struct thlo_grouping {
    THLO_VECTOR(thlo_group *) groups;
    thlo_group **by_node; /* NULL for a dead node */
    bool *is_stored;      /* by array: a node writes it to memory, and not only to a tile */
} thlo_grouping;

const thlo_grouping *thlo_fuse(thlo_graph *g);

static inline const thlo_group *thlo_group_of(const thlo_grouping *grouping, const thlo_node *node)
{
    return grouping->by_node[node->index];
}

#endif
