/* Reading meshes, shardings and replica groups. Dialects change these often, so one that is not
 * understood stays opaque text, which only an op that needs it refuses. */
#include "text/parser.h"

/* Appends to a vector that the module keeps. */
#define ADD(p, vector, item)                                                                       \
    do {                                                                                           \
        __typeof__(*(vector).at) added_ = (item);                                                  \
        if (!THLO_PUSH((p)->arena, vector, added_))                                                \
            thlo_parser_out_of_memory(p);                                                          \
    } while (0)

static bool accept_key(thlo_parser *p, const char *key)
{
    if (!thlo_accept(p, key))
        return false;
    thlo_expect(p, "=");
    return true;
}

static void parse_part(thlo_parser *p, thlo_named_axis *axis)
{
    axis->is_part = true;
    thlo_expect(p, "(");
    axis->pre_size = thlo_read_int(p);
    thlo_expect(p, ")");
    axis->size = thlo_read_int(p);
}

/* StableHLO's `<name = "x", size = 2>` and `<name = "x", sub_axis_info = (1)2>`. */
static thlo_named_axis parse_axis_fields(thlo_parser *p)
{
    thlo_named_axis axis = {.name = thlo_string_of("")};
    thlo_expect(p, "<");
    for (size_t i = 0; thlo_next_item(p, i, ">"); i++) {
        if (accept_key(p, "name")) {
            axis.name = thlo_read_string(p);
        } else if (accept_key(p, "size")) {
            axis.size = thlo_read_int(p);
        } else {
            thlo_expect(p, "sub_axis_info =");
            const bool in_full = thlo_accept(p, "#stablehlo<sub_axis_info");
            parse_part(p, &axis);
            thlo_expect(p, in_full ? ">" : "");
        }
    }
    return axis;
}

static thlo_named_axis parse_mesh_axis(thlo_parser *p)
{
    if (thlo_peek(p) != '"') {
        thlo_accept(p, "#stablehlo.mesh_axis");
        return parse_axis_fields(p);
    }
    thlo_named_axis axis = {.name = thlo_read_string(p)};
    thlo_expect(p, "=");
    axis.size = thlo_read_int(p);
    return axis;
}

static const thlo_attr *parse_device_ids(thlo_parser *p)
{
    if (thlo_peek(p) == '[')
        return thlo_ints_attr(p, thlo_parse_ints(p));
    const thlo_attr *ids = thlo_parse_attr(p);
    if (ids->kind != THLO_ATTR_ELEMENTS || !ids->data || ids->type->rank != 1 ||
        !thlo_dtype_is_integer(ids->type->element.dtype))
        thlo_expected(p, "a list of ids");
    return ids;
}

static thlo_written_mesh parse_bare_mesh(thlo_parser *p)
{
    thlo_expect(p, "<");
    thlo_written_mesh mesh = {.is_shardy = !accept_key(p, "axes")};
    thlo_expect(p, "[");
    while (thlo_next_item(p, mesh.axes.count, "]"))
        ADD(p, mesh.axes, parse_mesh_axis(p));
    if (thlo_accept(p, ", device_ids ="))
        mesh.device_ids = parse_device_ids(p);
    thlo_expect(p, ">");
    return mesh;
}

static thlo_written_mesh parse_mesh_or_symbol(thlo_parser *p)
{
    if (thlo_peek(p) == '@') {
        const thlo_string name = thlo_read_symbol(p);
        const char *kept = thlo_need(p, thlo_arena_string(p->arena, name.at, name.size));
        return (thlo_written_mesh){.symbol = {kept, name.size}};
    }
    if (thlo_accept(p, "mesh"))
        return parse_bare_mesh(p);
    const thlo_placement *mesh = thlo_placement_of(thlo_parse_attr(p), THLO_PLACEMENT_MESH);
    if (!mesh)
        thlo_expected(p, "a mesh");
    return mesh->mesh;
}

/* `{"a", "b":(1)2, ?}` */
static thlo_written_dimension parse_axis_set(thlo_parser *p)
{
    thlo_written_dimension set = {.priority = THLO_NO_PRIORITY};
    thlo_expect(p, "{");
    for (size_t i = 0; thlo_next_item(p, i, "}"); i++) {
        if (thlo_accept(p, "?")) {
            set.is_open = true;
            continue;
        }
        thlo_named_axis axis = {.name = thlo_read_string(p)};
        if (thlo_accept(p, ":"))
            parse_part(p, &axis);
        ADD(p, set.axes, axis);
    }
    return set;
}

static thlo_written_sharding parse_sharding(thlo_parser *p)
{
    thlo_expect(p, "<");
    thlo_written_sharding sharding = {.mesh = parse_mesh_or_symbol(p)};
    thlo_expect(p, ", [");
    while (thlo_next_item(p, sharding.dimensions.count, "]")) {
        thlo_written_dimension dimension = parse_axis_set(p);
        if (thlo_peek(p) == 'p') {
            p->at++;
            dimension.priority = thlo_read_size(p);
        }
        ADD(p, sharding.dimensions, dimension);
    }
    while (thlo_next_item(p, 1, ">")) {
        if (accept_key(p, "replicated")) {
            sharding.replicated = parse_axis_set(p).axes;
            continue;
        }
        thlo_expect(p, "unreduced =");
        for (size_t i = 0; i < THLO_UNREDUCED_KINDS; i++)
            if (thlo_accept(p, thlo_unreduced_names[i]))
                sharding.unreduced_kind = i;
        sharding.unreduced = parse_axis_set(p).axes;
    }
    return sharding;
}

static void parse_replica_groups(thlo_parser *p, thlo_placement *groups)
{
    bool has_mesh = false, has_axes = false;
    thlo_expect(p, "<");
    for (size_t i = 0; thlo_next_item(p, i, ">"); i++) {
        if (!has_mesh && accept_key(p, "mesh")) {
            groups->mesh = parse_mesh_or_symbol(p);
            has_mesh = true;
            continue;
        }
        thlo_expect(p, has_axes ? ">" : "axes = [");
        while (thlo_next_item(p, groups->axes.count, "]")) {
            thlo_expect(p, "#stablehlo.axis_ref");
            ADD(p, groups->axes, parse_axis_fields(p));
        }
        has_axes = true;
    }
    if (!has_mesh || !has_axes)
        thlo_expected(p, "a mesh and its axes");
}

static void parse_bare(thlo_parser *p, void *out)
{
    thlo_placement *placement = out;
    switch (placement->kind) {
    case THLO_PLACEMENT_MESH:
        placement->mesh = parse_bare_mesh(p);
        break;
    case THLO_PLACEMENT_SHARDING:
        ADD(p, placement->shardings, parse_sharding(p));
        break;
    case THLO_PLACEMENT_SHARDINGS:
        thlo_expect(p, "[");
        while (thlo_next_item(p, placement->shardings.count, "]"))
            ADD(p, placement->shardings, parse_sharding(p));
        break;
    case THLO_PLACEMENT_MANUAL_AXES:
        placement->axes = parse_axis_set(p).axes;
        break;
    case THLO_PLACEMENT_REPLICA_GROUPS:
        parse_replica_groups(p, placement);
        break;
    }
}

const thlo_attr *thlo_parse_bare_placement(thlo_parser *p, thlo_placement_kind kind)
{
    thlo_placement placement = {.kind = kind};
    if (!thlo_attempt(p, parse_bare, &placement))
        return NULL;
    return thlo_need(p, thlo_attr_new_placement(p->arena, &placement));
}

const thlo_attr *thlo_parse_placement(thlo_parser *p, thlo_string name)
{
    static const struct {
        const char *name, *opening, *closing;
        thlo_placement_kind kind;
    } spellings[] = {
        {"#sdy.sharding", "", "", THLO_PLACEMENT_SHARDING},
        {"#sdy.sharding_per_value", "<", ">", THLO_PLACEMENT_SHARDINGS},
        {"#sdy.mesh", "", "", THLO_PLACEMENT_MESH},
        {"#sdy", "<manual_axes", ">", THLO_PLACEMENT_MANUAL_AXES},
        {"#stablehlo.mesh", "", "", THLO_PLACEMENT_MESH},
        {"#stablehlo.replica_group_mesh_axes", "", "", THLO_PLACEMENT_REPLICA_GROUPS},
    };
    const char *from = p->at;
    for (size_t i = 0; i < THLO_COUNT_OF(spellings); i++) {
        if (!thlo_string_is(name, spellings[i].name) || !thlo_accept(p, spellings[i].opening))
            continue;
        const thlo_attr *attr = thlo_parse_bare_placement(p, spellings[i].kind);
        if (attr && thlo_accept(p, spellings[i].closing))
            return attr;
    }
    p->at = from;
    return NULL;
}
