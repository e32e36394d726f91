/* The attributes that place values on devices, as they were written: meshes, Shardy's shardings,
 * and StableHLO's replica groups along the axes of a mesh. ir/mesh.h works out what they mean.
 *
 * Such an attribute is opaque to the public reader, and has its parts under `placement`. */
#ifndef THLO_IR_PLACEMENT_H
#define THLO_IR_PLACEMENT_H

#include "ir/attr.h"

/* `"x"=4` in a mesh. Elsewhere `"x"`, or the part `"x":(pre_size)size` of it. */
typedef struct thlo_named_axis {
    thlo_string name;
    bool is_part;
    int64_t pre_size, size;
} thlo_named_axis;

typedef THLO_VECTOR(thlo_named_axis) thlo_named_axes;

/* `@symbol`, or a mesh that is written out. */
typedef struct thlo_written_mesh {
    thlo_string symbol; /* its `at` is NULL if the mesh is written out */
    bool is_shardy;     /* rather than StableHLO's */
    thlo_named_axes axes;
    const thlo_attr *device_ids; /* integers, or NULL */
} thlo_written_mesh;

enum { THLO_NO_PRIORITY = -1 };

/* `{"x", "y", ?}p1` */
typedef struct thlo_written_dimension {
    thlo_named_axes axes;
    bool is_open;
    int64_t priority;
} thlo_written_dimension;

/* How the partial values along unreduced axes combine, numbered as Shardy does. */
enum { THLO_UNREDUCED_SUM, THLO_UNREDUCED_MAX, THLO_UNREDUCED_MIN, THLO_UNREDUCED_KINDS };
extern const char thlo_unreduced_names[THLO_UNREDUCED_KINDS][4];

typedef struct thlo_written_sharding {
    thlo_written_mesh mesh;
    THLO_VECTOR(thlo_written_dimension) dimensions;
    thlo_named_axes replicated, unreduced;
    size_t unreduced_kind;
} thlo_written_sharding;

typedef enum thlo_placement_kind {
    THLO_PLACEMENT_MESH,           /* #sdy.mesh, #stablehlo.mesh: `mesh` */
    THLO_PLACEMENT_SHARDING,       /* #sdy.sharding: one of `shardings` */
    THLO_PLACEMENT_SHARDINGS,      /* #sdy.sharding_per_value: `shardings` */
    THLO_PLACEMENT_MANUAL_AXES,    /* #sdy<manual_axes>: `axes` */
    THLO_PLACEMENT_REPLICA_GROUPS, /* #stablehlo.replica_group_mesh_axes: `mesh` and `axes` */
} thlo_placement_kind;

typedef struct thlo_placement {
    thlo_placement_kind kind;
    thlo_written_mesh mesh;
    thlo_named_axes axes;
    THLO_VECTOR(thlo_written_sharding) shardings;
} thlo_placement;

/* The parts of `attr` if it is of that kind, or else NULL. `attr` may be NULL. */
static inline const thlo_placement *thlo_placement_of(const thlo_attr *attr,
                                                      thlo_placement_kind kind)
{
    return attr && attr->placement && attr->placement->kind == kind ? attr->placement : NULL;
}

/* As an attribute in full, or as Shardy's pretty forms write it: without its name. */
void thlo_text_placement(thlo_text *text, const thlo_placement *placement);
void thlo_text_bare_placement(thlo_text *text, const thlo_placement *placement);

/* An attribute with a copy of `placement` itself, and its text. NULL when memory has run out. */
const thlo_attr *thlo_attr_new_placement(thlo_arena *arena, const thlo_placement *placement);

#endif
