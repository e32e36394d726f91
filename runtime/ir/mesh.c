#include "ir/mesh.h"

#include <string.h>

#include "ir/placement.h"

typedef thlo_mesh_reader reader;

static void fail(reader *r, const char *fault)
{
    r->fault = r->fault ? r->fault : fault;
}

static void need_memory(reader *r, bool has_memory)
{
    r->out_of_memory |= !has_memory;
    if (!has_memory)
        fail(r, "memory has run out");
}

/* After a fault, an empty one. */
static const thlo_placement *parts_of(reader *r, const thlo_attr *attr, thlo_placement_kind kind)
{
    static const thlo_placement empty;
    const thlo_placement *placement = thlo_placement_of(attr, kind);
    if (!placement)
        fail(r, "it is not written as such an attribute is");
    return placement ? placement : &empty;
}

static bool same_name(thlo_string lhs, thlo_string rhs)
{
    return lhs.size == rhs.size && memcmp(lhs.at, rhs.at, lhs.size) == 0;
}

static const thlo_mesh_axis *find_axis(thlo_mesh_axes axes, thlo_string name)
{
    for (size_t i = 0; i < axes.count; i++)
        if (same_name(axes.at[i].name, name))
            return &axes.at[i];
    return NULL;
}

static void add_axis(reader *r, thlo_mesh_axes *axes, thlo_mesh_axis axis)
{
    if (axes->count == THLO_MOST_AXES)
        fail(r, "there are over 64 axes");
    if (!r->fault)
        need_memory(r, THLO_PUSH(r->arena, *axes, axis));
}

static void lay_out(reader *r, thlo_mesh *mesh)
{
    mesh->size = 1;
    for (size_t i = mesh->axes.count; i-- && !r->fault;) {
        thlo_mesh_axis *axis = &mesh->axes.at[i];
        axis->stride = mesh->size;
        if (axis->size < 1 || axis->size > THLO_MOST_DEVICES / mesh->size)
            fail(r, "a mesh has from 1 to 4194304 devices");
        else
            mesh->size *= axis->size;
        if (find_axis(mesh->axes, axis->name) != axis)
            fail(r, "two axes of the mesh have one name");
    }
}

static void add_devices(reader *r, thlo_mesh *mesh, const thlo_attr *ids)
{
    const int64_t count = ids->type->rank ? ids->type->dims[0] : (int64_t)ids->count;
    if (count && count != mesh->size)
        fail(r, "the mesh does not have one id for each device");
    for (size_t i = 0; !r->fault && i < (size_t)count; i++) {
        const int64_t id = thlo_attr_int(ids, i);
        if (id < 0)
            fail(r, "an id is not a number from 0 up");
        need_memory(r, THLO_PUSH(r->arena, mesh->device_ids, id));
    }
}

static const thlo_written_mesh *look_up(reader *r, thlo_string symbol)
{
    static const thlo_written_mesh empty;
    const thlo_op *owner = thlo_symbol_find(r->op, symbol);
    const thlo_attr *attr = owner ? thlo_entries_find(owner->attrs, "mesh") : NULL;
    attr = owner && !attr ? thlo_entries_find(owner->attrs, "stablehlo.mesh") : attr;
    const bool has_more = r->meshes && r->meshes->kind == THLO_ATTR_DICTIONARY;
    for (size_t i = 0; !attr && has_more && i < r->meshes->entries.count; i++)
        if (thlo_string_is(symbol, r->meshes->entries.at[i].name))
            attr = r->meshes->entries.at[i].value;
    r->well_formed = owner != NULL;
    if (attr && attr->kind == THLO_ATTR_OPAQUE)
        return &parts_of(r, attr, THLO_PLACEMENT_MESH)->mesh;
    fail(r, "no mesh has that name");
    return &empty;
}

static thlo_mesh read_mesh(reader *r, const thlo_written_mesh *written)
{
    if (written->symbol.at)
        written = look_up(r, written->symbol);
    thlo_mesh mesh = {0};
    for (size_t i = 0; i < written->axes.count && !r->fault; i++) {
        const thlo_named_axis *axis = &written->axes.at[i];
        add_axis(r, &mesh.axes, (thlo_mesh_axis){.name = axis->name, .size = axis->size});
    }
    lay_out(r, &mesh);
    if (written->device_ids)
        add_devices(r, &mesh, written->device_ids);
    return mesh;
}

thlo_mesh thlo_read_mesh(thlo_mesh_reader *reader, const thlo_attr *attr)
{
    return read_mesh(reader, &parts_of(reader, attr, THLO_PLACEMENT_MESH)->mesh);
}

/* Finds a reference in the mesh, and adds it to the axes that are `taken`. */
static thlo_mesh_axis resolve(reader *r, const thlo_mesh *mesh, thlo_named_axis reference,
                              thlo_mesh_axes *taken)
{
    const thlo_mesh_axis *whole = r->fault ? NULL : find_axis(mesh->axes, reference.name);
    if (!whole) {
        fail(r, "the mesh has no axis of that name");
        return (thlo_mesh_axis){.name = reference.name};
    }
    thlo_mesh_axis axis = *whole;
    if (reference.is_part) {
        if (reference.pre_size < 1 || reference.size < 1) {
            fail(r, "a part of an axis is empty");
            return axis;
        }
        if (whole->size % reference.pre_size || whole->size / reference.pre_size % reference.size)
            fail(r, "a part does not divide its axis");
        axis.size = reference.size;
        axis.stride *= whole->size / reference.pre_size / reference.size;
    }
    for (size_t i = 0; i < taken->count && !r->fault; i++) {
        const thlo_mesh_axis *other = &taken->at[i];
        if (axis.stride % (other->stride * other->size) &&
            other->stride % (axis.stride * axis.size))
            fail(r, "an axis is used twice");
    }
    add_axis(r, taken, axis);
    return axis;
}

static bool is_among(thlo_string name, const thlo_named_axes *axes)
{
    for (size_t i = 0; i < axes->count; i++)
        if (same_name(axes->at[i].name, name))
            return true;
    return false;
}

/* Of the axes, those in `kept` are returned; all if that is NULL. */
static thlo_mesh_axes resolve_all(reader *r, const thlo_mesh *mesh, thlo_named_axes references,
                                  const thlo_named_axes *kept, thlo_mesh_axes *taken)
{
    thlo_mesh_axes axes = {0};
    for (size_t i = 0; i < references.count && !r->fault; i++) {
        const thlo_mesh_axis axis = resolve(r, mesh, references.at[i], taken);
        if (!kept || is_among(axis.name, kept))
            add_axis(r, &axes, axis);
    }
    return axes;
}

static thlo_sharding read_sharding(reader *r, const thlo_written_sharding *written,
                                   const thlo_named_axes *kept)
{
    thlo_mesh_axes taken = {0};
    thlo_sharding sharding = {.mesh = read_mesh(r, &written->mesh)};
    for (size_t i = 0; i < written->dimensions.count && !r->fault; i++) {
        const thlo_mesh_axes axes =
            resolve_all(r, &sharding.mesh, written->dimensions.at[i].axes, kept, &taken);
        need_memory(r, THLO_PUSH(r->arena, sharding.dimensions, axes));
    }
    resolve_all(r, &sharding.mesh, written->replicated, kept, &taken);
    sharding.unreduced_kind = written->unreduced_kind;
    sharding.unreduced = resolve_all(r, &sharding.mesh, written->unreduced, kept, &taken);
    return sharding;
}

thlo_shardings thlo_read_shardings(thlo_mesh_reader *reader, const thlo_attr *attr,
                                   const thlo_attr *manual_axes)
{
    const thlo_named_axes *kept =
        manual_axes ? &parts_of(reader, manual_axes, THLO_PLACEMENT_MANUAL_AXES)->axes : NULL;
    if (kept && kept->count > THLO_MOST_AXES)
        fail(reader, "there are over 64 axes");
    const thlo_placement *written = thlo_placement_of(attr, THLO_PLACEMENT_SHARDING);
    written = written ? written : parts_of(reader, attr, THLO_PLACEMENT_SHARDINGS);
    thlo_shardings all = {0};
    for (size_t i = 0; i < written->shardings.count && !reader->fault; i++) {
        const thlo_sharding sharding = read_sharding(reader, &written->shardings.at[i], kept);
        need_memory(reader, THLO_PUSH(reader->arena, all, sharding));
    }
    return all;
}

/* Each group spans `axes`, and they come in the order of their first places. */
static thlo_matrix spell_out(reader *r, const thlo_mesh *mesh, thlo_mesh_axes axes)
{
    int64_t *ids = r->fault ? NULL : THLO_NEW(r->arena, int64_t, (size_t)mesh->size);
    if (!ids) {
        need_memory(r, r->fault != NULL);
        return (thlo_matrix){0};
    }
    const int64_t columns = thlo_mesh_axes_size(axes);
    int64_t *next = ids;
    for (int64_t place = 0; place < mesh->size; place++)
        for (int64_t i = thlo_mesh_axes_index(axes, place) ? columns : 0; i < columns; i++)
            *next++ = thlo_mesh_device(mesh, thlo_mesh_axes_move(axes, place, i));
    return (thlo_matrix){ids, (size_t)(mesh->size / columns), (size_t)columns};
}

static thlo_matrix read_mesh_groups(reader *r, const thlo_attr *attr)
{
    const thlo_placement *groups = parts_of(r, attr, THLO_PLACEMENT_REPLICA_GROUPS);
    const thlo_mesh mesh = read_mesh(r, &groups->mesh);
    const thlo_named_axes references = groups->axes;
    thlo_mesh_axes axes = {0};
    bool all_found = !r->fault;
    for (size_t i = 0; i < references.count; i++) {
        all_found &= find_axis(mesh.axes, references.at[i].name) != NULL;
        resolve(r, &mesh, references.at[i], &axes);
    }
    r->well_formed |= all_found;
    return spell_out(r, &mesh, axes);
}

thlo_matrix thlo_read_replica_groups(thlo_mesh_reader *reader, const thlo_attr *attr)
{
    static const thlo_attr_info matrix = {.form = THLO_AS_MATRIX};
    if (!attr || !thlo_attr_fits(attr, &matrix))
        return read_mesh_groups(reader, attr);
    reader->well_formed = true;
    const size_t rows = (size_t)attr->type->dims[0], columns = (size_t)attr->type->dims[1];
    if (rows > THLO_MOST_DEVICES / (columns ? columns : 1)) {
        reader->well_formed = false;
        fail(reader, "there are over 4194304 ids");
        return (thlo_matrix){0};
    }
    int64_t *ids = THLO_NEW(reader->arena, int64_t, rows * columns);
    need_memory(reader, ids != NULL);
    for (size_t i = 0; ids && i < rows * columns; i++)
        ids[i] = thlo_attr_int(attr, i);
    return (thlo_matrix){ids, ids ? rows : 0, columns};
}

int64_t thlo_mesh_axes_size(thlo_mesh_axes axes)
{
    int64_t size = 1;
    for (size_t i = 0; i < axes.count; i++)
        size *= axes.at[i].size;
    return size;
}

int64_t thlo_mesh_axes_index(thlo_mesh_axes axes, int64_t place)
{
    int64_t index = 0;
    for (size_t i = 0; i < axes.count; i++)
        index = index * axes.at[i].size + place / axes.at[i].stride % axes.at[i].size;
    return index;
}

int64_t thlo_mesh_axes_move(thlo_mesh_axes axes, int64_t place, int64_t index)
{
    for (size_t i = axes.count; i--; index /= axes.at[i].size) {
        const thlo_mesh_axis *axis = &axes.at[i];
        place += (index % axis->size - place / axis->stride % axis->size) * axis->stride;
    }
    return place;
}
