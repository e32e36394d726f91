/* Spelling meshes, shardings and replica groups as MLIR does. */
#include "ir/placement.h"

const char thlo_unreduced_names[THLO_UNREDUCED_KINDS][4] = {"sum", "max", "min"};

static void add_part(thlo_text *text, const char *before, const thlo_named_axis *axis)
{
    if (axis->is_part)
        thlo_text_format(text, "%s(%lld)%lld", before, (long long)axis->pre_size,
                         (long long)axis->size);
}

static void add_axes(thlo_text *text, const char *before, thlo_named_axes axes, const char *after)
{
    thlo_text_add(text, before);
    for (size_t i = 0; i < axes.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_quote(text, axes.at[i].name);
        add_part(text, ":", &axes.at[i]);
    }
    thlo_text_add(text, after);
}

static void add_device_ids(thlo_text *text, const thlo_attr *ids)
{
    const bool dense = ids->kind == THLO_ATTR_ELEMENTS, listed = !dense || ids->count > 1;
    thlo_text_add(text, dense ? ", device_ids=dense<" : ", device_ids=");
    thlo_text_add(text, listed ? "[" : "");
    for (size_t i = 0; i < ids->count; i++) {
        thlo_text_comma(text, i);
        thlo_text_int(text, thlo_attr_int(ids, i));
    }
    thlo_text_add(text, listed ? "]" : "");
    if (dense) {
        thlo_text_add(text, "> : ");
        thlo_text_type(text, ids->type);
    }
}

static void add_bare_mesh(thlo_text *text, const thlo_written_mesh *mesh)
{
    thlo_text_add(text, mesh->is_shardy ? "<[" : "<axes=[");
    for (size_t i = 0; i < mesh->axes.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_add(text, mesh->is_shardy ? "" : "<name = ");
        thlo_text_quote(text, mesh->axes.at[i].name);
        thlo_text_add(text, mesh->is_shardy ? "=" : ", size = ");
        thlo_text_int(text, mesh->axes.at[i].size);
        thlo_text_add(text, mesh->is_shardy ? "" : ">");
    }
    thlo_text_add(text, "]");
    if (mesh->device_ids)
        add_device_ids(text, mesh->device_ids);
    thlo_text_add(text, ">");
}

static const char *mesh_name(const thlo_written_mesh *mesh)
{
    return mesh->is_shardy ? "#sdy.mesh" : "#stablehlo.mesh";
}

static void add_mesh_or_symbol(thlo_text *text, const char *name, const thlo_written_mesh *mesh)
{
    if (mesh->symbol.at) {
        thlo_text_symbol(text, mesh->symbol);
    } else {
        thlo_text_add(text, name);
        add_bare_mesh(text, mesh);
    }
}

static void add_sharding(thlo_text *text, const thlo_written_sharding *sharding)
{
    thlo_text_add(text, "<");
    add_mesh_or_symbol(text, "mesh", &sharding->mesh);
    thlo_text_add(text, ", [");
    for (size_t i = 0; i < sharding->dimensions.count; i++) {
        const thlo_written_dimension *dimension = &sharding->dimensions.at[i];
        const char *open_end = dimension->axes.count ? ", ?}" : "?}";
        add_axes(text, i ? ", {" : "{", dimension->axes, dimension->is_open ? open_end : "}");
        if (dimension->priority != THLO_NO_PRIORITY)
            thlo_text_format(text, "p%lld", (long long)dimension->priority);
    }
    thlo_text_add(text, "]");
    if (sharding->replicated.count)
        add_axes(text, ", replicated={", sharding->replicated, "}");
    if (sharding->unreduced.count) {
        const size_t kind = sharding->unreduced_kind;
        thlo_text_format(text, ", unreduced=%s", kind ? thlo_unreduced_names[kind] : "");
        add_axes(text, "{", sharding->unreduced, "}");
    }
    thlo_text_add(text, ">");
}

static void add_replica_groups(thlo_text *text, const thlo_placement *groups)
{
    thlo_text_add(text, "<mesh = ");
    add_mesh_or_symbol(text, mesh_name(&groups->mesh), &groups->mesh);
    thlo_text_add(text, ", axes = [");
    for (size_t i = 0; i < groups->axes.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_add(text, "#stablehlo.axis_ref<name = ");
        thlo_text_quote(text, groups->axes.at[i].name);
        add_part(text, ", sub_axis_info = ", &groups->axes.at[i]);
        thlo_text_add(text, ">");
    }
    thlo_text_add(text, "]>");
}

void thlo_text_bare_placement(thlo_text *text, const thlo_placement *placement)
{
    switch (placement->kind) {
    case THLO_PLACEMENT_MESH:
        add_bare_mesh(text, &placement->mesh);
        break;
    case THLO_PLACEMENT_SHARDING:
        add_sharding(text, placement->shardings.at);
        break;
    case THLO_PLACEMENT_SHARDINGS:
        thlo_text_add(text, "[");
        for (size_t i = 0; i < placement->shardings.count; i++) {
            thlo_text_comma(text, i);
            add_sharding(text, &placement->shardings.at[i]);
        }
        thlo_text_add(text, "]");
        break;
    case THLO_PLACEMENT_MANUAL_AXES:
        add_axes(text, "{", placement->axes, "}");
        break;
    case THLO_PLACEMENT_REPLICA_GROUPS:
        add_replica_groups(text, placement);
        break;
    }
}

void thlo_text_placement(thlo_text *text, const thlo_placement *placement)
{
    static const char *const around[][2] = {
        [THLO_PLACEMENT_MESH] = {NULL, ""},
        [THLO_PLACEMENT_SHARDING] = {"#sdy.sharding", ""},
        [THLO_PLACEMENT_SHARDINGS] = {"#sdy.sharding_per_value<", ">"},
        [THLO_PLACEMENT_MANUAL_AXES] = {"#sdy<manual_axes", ">"},
        [THLO_PLACEMENT_REPLICA_GROUPS] = {"#stablehlo.replica_group_mesh_axes", ""},
    };
    const char *before = around[placement->kind][0];
    thlo_text_add(text, before ? before : mesh_name(&placement->mesh));
    thlo_text_bare_placement(text, placement);
    thlo_text_add(text, around[placement->kind][1]);
}

const thlo_attr *thlo_attr_new_placement(thlo_arena *arena, const thlo_placement *placement)
{
    thlo_text text = {.ctx = arena->ctx};
    thlo_text_placement(&text, placement);
    const thlo_string spelled = {text.at, text.size};
    thlo_attr *attr = text.failed ? NULL : thlo_attr_new_text(arena, THLO_ATTR_OPAQUE, spelled);
    thlo_text_free(&text);
    if (attr)
        attr->placement = thlo_arena_copy(arena, placement, sizeof *placement);
    return attr && attr->placement ? attr : NULL;
}
