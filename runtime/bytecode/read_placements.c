/* Decoding meshes, shardings and replica groups. Each part of one is an attribute of its own. */
#include "bytecode/reader.h"
#include "ir/placement.h"

/* Makes room in a vector for as many items as the next number says. */
#define RESERVE(r, from, vector)                                                                   \
    ((vector).capacity = (vector).count = thlo_take_count(r, from),                                \
     (vector).at = thlo_take_items(r, (r)->arena, (vector).count, sizeof *(vector).at))

static thlo_cursor take_part(thlo_reader *r, thlo_cursor *from, const char *dialect, uint64_t code)
{
    return thlo_open_part(r, thlo_take_number(r, from), dialect, code);
}

/* Names are spelled out in each placement's text. */
static thlo_string charged(thlo_reader *r, thlo_string name)
{
    thlo_spend(r, name.size, 1);
    return name;
}

static const thlo_attr *finish(thlo_reader *r, const thlo_placement *placement)
{
    const thlo_attr *attr = thlo_have(r, thlo_attr_new_placement(r->arena, placement));
    thlo_spend(r, attr->text.size, 1);
    return attr;
}

static void set_part(thlo_reader *r, thlo_named_axis *axis, thlo_cursor part)
{
    axis->is_part = true;
    axis->pre_size = thlo_take_signed(r, &part);
    axis->size = thlo_take_signed(r, &part);
}

static thlo_written_mesh take_mesh_or_symbol(thlo_reader *r, thlo_cursor *from)
{
    const thlo_attr *attr = thlo_take_attr(r, from);
    const thlo_placement *mesh = thlo_placement_of(attr, THLO_PLACEMENT_MESH);
    if (!mesh && attr->kind != THLO_ATTR_SYMBOL && attr->kind != THLO_ATTR_STRING)
        thlo_corrupt(r, "a mesh is neither named nor written out");
    charged(r, attr->text);
    return mesh ? mesh->mesh : (thlo_written_mesh){.symbol = attr->text};
}

/* ---- VHLO ---- */

static thlo_written_mesh take_vhlo_mesh(thlo_reader *r, thlo_cursor *from)
{
    thlo_written_mesh mesh = {0};
    thlo_cursor axes = take_part(r, from, "vhlo", THLO_VHLO_ARRAY);
    RESERVE(r, &axes, mesh.axes);
    for (size_t i = 0; i < mesh.axes.count; i++) {
        thlo_cursor axis = take_part(r, &axes, "vhlo", THLO_VHLO_MESH_AXIS);
        mesh.axes.at[i].name = charged(r, thlo_take_string_attr(r, &axis));
        mesh.axes.at[i].size = thlo_take_signed(r, &axis);
    }
    const uint64_t optional = thlo_take_number(r, from);
    const thlo_attr *ids = optional & 1 ? thlo_attr_at(r, optional >> 1) : NULL;
    if (ids && (ids->kind != THLO_ATTR_ELEMENTS || !ids->data || ids->type->rank != 1 ||
                !thlo_dtype_is_integer(ids->type->element.dtype)))
        thlo_corrupt(r, "the devices of a mesh are not a list of ids");
    mesh.device_ids = ids;
    return mesh;
}

static thlo_named_axes take_vhlo_axes(thlo_reader *r, thlo_cursor *from)
{
    thlo_named_axes axes;
    thlo_cursor list = take_part(r, from, "vhlo", THLO_VHLO_ARRAY);
    RESERVE(r, &list, axes);
    for (size_t i = 0; i < axes.count; i++) {
        thlo_cursor axis = take_part(r, &list, "vhlo", THLO_VHLO_AXIS);
        axes.at[i].name = charged(r, thlo_take_string_attr(r, &axis));
        if (thlo_take_number(r, &axis))
            set_part(r, &axes.at[i], take_part(r, &axis, "vhlo", THLO_VHLO_AXIS_PART));
    }
    return axes;
}

const thlo_attr *thlo_decode_vhlo_placement(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    thlo_placement placement = {.kind = THLO_PLACEMENT_MESH};
    if (code == THLO_VHLO_MESH) {
        placement.mesh = take_vhlo_mesh(r, from);
    } else if (code == THLO_VHLO_REPLICA_GROUPS) {
        placement.kind = THLO_PLACEMENT_REPLICA_GROUPS;
        placement.mesh = take_mesh_or_symbol(r, from);
        placement.axes = take_vhlo_axes(r, from);
    } else {
        return NULL;
    }
    return finish(r, &placement);
}

/* ---- Shardy ---- */

static thlo_written_mesh take_mesh(thlo_reader *r, thlo_cursor *from)
{
    thlo_written_mesh mesh = {.is_shardy = true};
    RESERVE(r, from, mesh.axes);
    for (size_t i = 0; i < mesh.axes.count; i++) {
        thlo_cursor axis = take_part(r, from, "sdy", THLO_SDY_MESH_AXIS);
        mesh.axes.at[i].name = charged(r, thlo_take_string(r, &axis));
        mesh.axes.at[i].size = thlo_take_signed(r, &axis);
    }
    const thlo_dims ids = thlo_take_integers(r, from);
    if (ids.count)
        mesh.device_ids =
            thlo_have(r, thlo_attr_new_ints(r->arena, THLO_ATTR_DENSE_ARRAY, THLO_I64, ids));
    return mesh;
}

static thlo_named_axes take_axes(thlo_reader *r, thlo_cursor *from)
{
    thlo_named_axes axes;
    RESERVE(r, from, axes);
    for (size_t i = 0; i < axes.count; i++) {
        thlo_cursor axis = take_part(r, from, "sdy", THLO_SDY_AXIS);
        axes.at[i].name = charged(r, thlo_take_string(r, &axis));
        const uint64_t optional = thlo_take_number(r, &axis);
        if (optional & 1)
            set_part(r, &axes.at[i], thlo_open_part(r, optional >> 1, "sdy", THLO_SDY_AXIS_PART));
    }
    return axes;
}

static thlo_written_sharding take_sharding(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    thlo_written_sharding sharding = {.mesh = take_mesh_or_symbol(r, from)};
    RESERVE(r, from, sharding.dimensions);
    for (size_t i = 0; i < sharding.dimensions.count; i++) {
        thlo_cursor part = take_part(r, from, "sdy", THLO_SDY_DIMENSION);
        thlo_written_dimension *dimension = &sharding.dimensions.at[i];
        dimension->axes = take_axes(r, &part);
        dimension->is_open = !thlo_take_byte(r, &part);
        const uint64_t optional = thlo_take_number(r, &part);
        dimension->priority = optional & 1 ? (int64_t)(optional >> 1) : THLO_NO_PRIORITY;
    }
    sharding.replicated = take_axes(r, from);
    if (code != THLO_SDY_SHARDING)
        sharding.unreduced = take_axes(r, from);
    if (code == THLO_SDY_SHARDING_WITH_REDUCTION) {
        const uint64_t kind = (uint64_t)thlo_take_signed(r, from);
        if (kind >= THLO_UNREDUCED_KINDS)
            thlo_unknown_code(r, "sdy", "reduction", kind);
        sharding.unreduced_kind = (size_t)kind;
    }
    return sharding;
}

static void take_shardings(thlo_reader *r, thlo_cursor *from, thlo_placement *all)
{
    RESERVE(r, from, all->shardings);
    for (size_t i = 0; i < all->shardings.count; i++) {
        const thlo_attr *attr = thlo_take_attr(r, from);
        const thlo_placement *one = thlo_placement_of(attr, THLO_PLACEMENT_SHARDING);
        if (!one)
            thlo_corrupt(r, "a list of shardings holds something else");
        charged(r, attr->text);
        all->shardings.at[i] = one->shardings.at[0];
    }
}

/* Shardy calls them i, j, ... z, z_1, z_2, ... */
static void add_factor(thlo_reader *r, int64_t factor)
{
    if (factor < 0)
        thlo_corrupt(r, "a sharding rule has a negative factor");
    if (factor <= 'z' - 'i')
        thlo_text_format(&r->text, "%c", 'i' + (int)factor);
    else
        thlo_text_format(&r->text, "z_%lld", (long long)factor - ('z' - 'i'));
}

static void add_tensor_factors(thlo_reader *r, thlo_cursor *from)
{
    for (size_t i = 0, count = thlo_take_count(r, from); i < count; i++) {
        thlo_cursor tensor = take_part(r, from, "sdy", THLO_SDY_TENSOR_FACTORS);
        thlo_text_add(&r->text, i ? ", [" : "[");
        for (size_t j = 0, rank = thlo_take_count(r, &tensor); j < rank; j++) {
            thlo_cursor dimension = take_part(r, &tensor, "sdy", THLO_SDY_DIMENSION_FACTORS);
            thlo_text_comma(&r->text, j);
            for (size_t left = thlo_take_count(r, &dimension); left; left--)
                add_factor(r, thlo_take_signed(r, &dimension));
        }
        thlo_text_add(&r->text, "]");
    }
}

/* A rule only guides a partitioner, so it is kept as text. */
static const thlo_attr *sharding_rule(thlo_reader *r, thlo_cursor *from)
{
    static const char *const sorts[] = {"reduction", "need_replication", "permutation",
                                        "blocked_propagation"};
    const thlo_dims sizes = thlo_take_integers(r, from);
    thlo_text_add(&r->text, "#sdy.op_sharding_rule<(");
    add_tensor_factors(r, from);
    thlo_text_add(&r->text, ")->(");
    add_tensor_factors(r, from);
    thlo_text_add(&r->text, ")");
    for (size_t i = 0; i < sizes.count; i++) {
        thlo_text_add(&r->text, i ? ", " : " {");
        add_factor(r, (int64_t)i);
        thlo_text_format(&r->text, "=%lld%s", (long long)sizes.at[i],
                         i + 1 < sizes.count ? "" : "}");
    }
    for (size_t sort = 0; sort < THLO_COUNT_OF(sorts); sort++) {
        const thlo_dims factors = thlo_take_integers(r, from);
        for (size_t i = 0; i < factors.count; i++) {
            if (!i)
                thlo_text_format(&r->text, " %s={", sorts[sort]);
            add_factor(r, factors.at[i]);
            thlo_text_add(&r->text, i + 1 < factors.count ? ", " : "}");
        }
    }
    thlo_text_add(&r->text, thlo_take_byte(r, from) ? ", custom>" : ">");
    thlo_attr *attr = THLO_TAKE(r, r->arena, thlo_attr, 1);
    *attr = (thlo_attr){.kind = THLO_ATTR_OPAQUE, .text = thlo_keep_spelling(r)};
    return attr;
}

const thlo_attr *thlo_decode_shardy_attr(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    thlo_placement placement = {0};
    switch (code) {
    case THLO_SDY_MESH:
        placement.kind = THLO_PLACEMENT_MESH;
        placement.mesh = take_mesh(r, from);
        break;
    case THLO_SDY_MANUAL_AXES:
        placement.kind = THLO_PLACEMENT_MANUAL_AXES;
        RESERVE(r, from, placement.axes);
        for (size_t i = 0; i < placement.axes.count; i++)
            placement.axes.at[i].name = charged(r, thlo_take_string_attr(r, from));
        break;
    case THLO_SDY_SHARDING:
    case THLO_SDY_UNREDUCED_SHARDING:
    case THLO_SDY_SHARDING_WITH_REDUCTION:
        placement.kind = THLO_PLACEMENT_SHARDING;
        placement.shardings.at = THLO_TAKE(r, r->arena, thlo_written_sharding, 1);
        placement.shardings.at[placement.shardings.count++] = take_sharding(r, from, code);
        break;
    case THLO_SDY_SHARDINGS:
    case THLO_SDY_UNREDUCED_SHARDINGS:
        placement.kind = THLO_PLACEMENT_SHARDINGS;
        take_shardings(r, from, &placement);
        break;
    case THLO_SDY_RULE:
        return sharding_rule(r, from);
    default:
        return NULL;
    }
    return finish(r, &placement);
}
