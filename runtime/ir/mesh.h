/* What meshes, shardings and replica groups mean: names are looked up, axes are laid out over the
 * devices, and all is checked. ir/placement.h has them as they were written. */
#ifndef THLO_IR_MESH_H
#define THLO_IR_MESH_H

#include "ir/module.h"

enum { THLO_MOST_AXES = 64, THLO_MOST_DEVICES = 1 << 22 };

/* An axis or a part of one. Along it, place `p` of the mesh stands at `p / stride % size`. */
typedef struct thlo_mesh_axis {
    thlo_string name;
    int64_t size, stride;
} thlo_mesh_axis;

typedef THLO_VECTOR(thlo_mesh_axis) thlo_mesh_axes;

typedef struct thlo_mesh {
    thlo_mesh_axes axes;
    int64_t size;
    THLO_VECTOR(int64_t) device_ids; /* by place; empty if each device has its place's number */
} thlo_mesh;

typedef struct thlo_sharding {
    thlo_mesh mesh;
    THLO_VECTOR(thlo_mesh_axes) dimensions; /* the axes that split each, from major to minor */
    thlo_mesh_axes unreduced;
    size_t unreduced_kind;
} thlo_sharding;

typedef THLO_VECTOR(thlo_sharding) thlo_shardings;

/* Starts with `op`, from which names are looked up, and `arena`, which holds what is read. */
typedef struct thlo_mesh_reader {
    const thlo_op *op;
    thlo_arena *arena;
    const thlo_attr *meshes; /* NULL, or a dictionary of meshes that no op declares */
    const char *fault;       /* NULL while all is well. What was read is meaningless otherwise. */
    bool out_of_memory;
    bool well_formed; /* of replica groups: any fault matters only to a run */
} thlo_mesh_reader;

/* `#sdy.mesh<...>` or `#stablehlo.mesh<...>`. */
thlo_mesh thlo_read_mesh(thlo_mesh_reader *reader, const thlo_attr *attr);

/* `#sdy.sharding<...>` or `#sdy.sharding_per_value<...>`. Given `#sdy<manual_axes{...}>`, only
 * those axes are kept. */
thlo_shardings thlo_read_shardings(thlo_mesh_reader *reader, const thlo_attr *attr,
                                   const thlo_attr *manual_axes);

/* A matrix of ids, or `#stablehlo.replica_group_mesh_axes<...>` as one. */
thlo_matrix thlo_read_replica_groups(thlo_mesh_reader *reader, const thlo_attr *attr);

static inline int64_t thlo_mesh_device(const thlo_mesh *mesh, int64_t place)
{
    return mesh->device_ids.count ? mesh->device_ids.at[place] : place;
}

/* Axes that do not overlap, taken as one: its size, where a place stands along it, and the place
 * that differs from `place` only in standing at `index`. */
int64_t thlo_mesh_axes_size(thlo_mesh_axes axes);
int64_t thlo_mesh_axes_index(thlo_mesh_axes axes, int64_t place);
int64_t thlo_mesh_axes_move(thlo_mesh_axes axes, int64_t place, int64_t index);

#endif
