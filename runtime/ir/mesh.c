#include "ir/mesh.h"

#include <string.h>

enum { DECIMAL = 10, HEX = 16, DIGITS_PER_ID = 16 };

typedef thlo_mesh_reader reader;

/* After a fault nothing more is accepted, so every loop ends. */
static void fail(reader *r, const char *fault)
{
    r->fault = r->fault ? r->fault : fault;
    r->at = r->end;
}

static void need_memory(reader *r, bool has_memory)
{
    r->out_of_memory |= !has_memory;
    if (!has_memory)
        fail(r, "memory has run out");
}

static void open_text(reader *r, thlo_string text)
{
    r->end = text.at + text.size;
    r->at = r->fault ? r->end : text.at;
}

static void open_attr(reader *r, const thlo_attr *attr)
{
    open_text(r, attr && attr->kind == THLO_ATTR_OPAQUE ? attr->text : thlo_string_of(""));
}

static char peek(reader *r)
{
    for (bool in_comment = false; r->at < r->end; r->at++) {
        in_comment = *r->at != '\n' && (in_comment || *r->at == '/');
        if (!in_comment && !strchr(" \t\r\n", *r->at))
            return *r->at;
    }
    return '\0';
}

static bool accept(reader *r, const char *text)
{
    const size_t size = strlen(text);
    if (!peek(r) || (size_t)(r->end - r->at) < size || memcmp(r->at, text, size) != 0)
        return false;
    r->at += size;
    return true;
}

static void expect(reader *r, const char *text)
{
    if (!accept(r, text))
        fail(r, "it is not written as such an attribute is");
}

static bool accept_key(reader *r, const char *key)
{
    return accept(r, key) && (expect(r, "="), true);
}

static bool next_item(reader *r, size_t index, const char *closing)
{
    if (accept(r, closing))
        return false;
    if (index)
        expect(r, ",");
    return !r->fault;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static int64_t read_number(reader *r)
{
    if (!is_digit(peek(r)))
        fail(r, "a size or an id is not a number from 0 up");
    int64_t value = 0;
    for (; r->at < r->end && is_digit(*r->at); r->at++)
        value = value > INT32_MAX ? value : value * DECIMAL + (*r->at - '0');
    return value;
}

/* A string's contents as written, or a bare word. */
static thlo_string read_name(reader *r)
{
    const bool quoted = accept(r, "\"");
    const char *from = r->at;
    while (r->at < r->end && !strchr(quoted ? "\"" : " \t\r\n,<>/", *r->at))
        r->at += *r->at == '\\' && r->at + 1 < r->end ? 2 : 1;
    const thlo_string name = {from, (size_t)(r->at - from)};
    if (quoted)
        expect(r, "\"");
    return name;
}

static const thlo_mesh_axis *find_axis(thlo_mesh_axes axes, thlo_string name)
{
    for (size_t i = 0; i < axes.count; i++)
        if (axes.at[i].name.size == name.size && !memcmp(axes.at[i].name.at, name.at, name.size))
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

static void add_device(reader *r, thlo_mesh *mesh, int64_t id)
{
    need_memory(r, THLO_PUSH(r->arena, mesh->device_ids, id));
}

static thlo_mesh_axis read_mesh_axis(reader *r)
{
    thlo_mesh_axis axis = {.name = thlo_string_of("")};
    if (peek(r) == '"') {
        axis.name = read_name(r);
        expect(r, "=");
        axis.size = read_number(r);
        return axis;
    }
    accept(r, "#stablehlo.mesh_axis");
    expect(r, "<");
    for (size_t i = 0; next_item(r, i, ">"); i++) {
        if (accept_key(r, "name"))
            axis.name = read_name(r);
        else if (accept_key(r, "size"))
            axis.size = read_number(r);
        else
            expect(r, ">");
    }
    return axis;
}

/* MLIR writes a long list as the bytes of little-endian integers. */
static void read_hex_ids(reader *r, thlo_mesh *mesh)
{
    const thlo_string digits = read_name(r);
    for (size_t at = 2; at + DIGITS_PER_ID <= digits.size && !r->fault; at += DIGITS_PER_ID) {
        uint64_t id = 0;
        for (size_t i = DIGITS_PER_ID; i--;) {
            const char digit = digits.at[at + (i ^ 1)];
            id = id * HEX +
                 (uint64_t)(is_digit(digit) ? digit - '0' : (digit | ' ') - 'a' + DECIMAL);
        }
        add_device(r, mesh, (int64_t)id);
    }
}

static void read_device_ids(reader *r, thlo_mesh *mesh)
{
    const bool dense = accept(r, "dense") && accept(r, "<");
    if (accept(r, "["))
        while (next_item(r, mesh->device_ids.count, "]"))
            add_device(r, mesh, read_number(r));
    else if (peek(r) == '"')
        read_hex_ids(r, mesh);
    else if (peek(r) != '>')
        add_device(r, mesh, read_number(r));
    for (int brackets_left = dense ? 2 : 0; brackets_left && peek(r);) /* `> : tensor<...>` */
        brackets_left -= *r->at++ == '>';
}

static void lay_out(reader *r, thlo_mesh *mesh)
{
    mesh->size = 1;
    for (size_t i = mesh->axes.count; i-- && !r->fault;) {
        thlo_mesh_axis *axis = &mesh->axes.at[i];
        axis->stride = mesh->size;
        mesh->size *= axis->size;
        if (!mesh->size || mesh->size > THLO_MOST_DEVICES)
            fail(r, "a mesh has from 1 to 4194304 devices");
        if (find_axis(mesh->axes, axis->name) != axis)
            fail(r, "two axes of the mesh have one name");
    }
    if (!r->fault && mesh->device_ids.count && mesh->device_ids.count != (size_t)mesh->size)
        fail(r, "the mesh does not have one id for each device");
}

static thlo_mesh read_mesh(reader *r)
{
    thlo_mesh mesh = {0};
    if (!accept(r, "#stablehlo.mesh") && !accept(r, "#sdy.mesh"))
        expect(r, "mesh");
    expect(r, "<");
    accept_key(r, "axes");
    expect(r, "[");
    while (next_item(r, mesh.axes.count, "]"))
        add_axis(r, &mesh.axes, read_mesh_axis(r));
    if (accept(r, ",") && accept_key(r, "device_ids"))
        read_device_ids(r, &mesh);
    expect(r, ">");
    lay_out(r, &mesh);
    return mesh;
}

static thlo_mesh read_mesh_elsewhere(reader *r, thlo_string text)
{
    const thlo_string rest = {r->at, (size_t)(r->end - r->at)};
    open_text(r, text);
    const thlo_mesh mesh = read_mesh(r);
    open_text(r, rest);
    return mesh;
}

/* A mesh that is written out, or named by a symbol or an alias. */
static thlo_mesh read_mesh_or_name(reader *r)
{
    if (!accept(r, "@")) {
        reader ahead = *r;
        const char *alias = peek(&ahead) == '#' ? thlo_map_find(&r->op->parent->module->alias_texts,
                                                                read_name(&ahead))
                                                : NULL;
        r->at = alias ? ahead.at : r->at;
        return alias ? read_mesh_elsewhere(r, thlo_string_of(alias)) : read_mesh(r);
    }
    const thlo_op *owner = thlo_symbol_find(r->op, read_name(r));
    const thlo_attr *attr = owner ? thlo_entries_find(owner->attrs, "mesh") : NULL;
    attr = owner && !attr ? thlo_entries_find(owner->attrs, "stablehlo.mesh") : attr;
    r->well_formed = owner != NULL;
    if (attr && attr->kind == THLO_ATTR_OPAQUE)
        return read_mesh_elsewhere(r, attr->text);
    fail(r, "no mesh has that name");
    return (thlo_mesh){0};
}

thlo_mesh thlo_read_mesh(thlo_mesh_reader *reader, const thlo_attr *attr)
{
    open_attr(reader, attr);
    return read_mesh(reader);
}

/* An axis as it is referred to. `stride` holds the size of the parts before it, or 0 if whole. */
static void read_part(reader *r, thlo_mesh_axis *reference)
{
    expect(r, "(");
    reference->stride = read_number(r);
    expect(r, ")");
    reference->size = read_number(r);
    if (!reference->stride || !reference->size)
        fail(r, "a part of an axis is empty");
}

/* Finds a reference in the mesh, and adds it to the axes that are `taken`. */
static thlo_mesh_axis resolve(reader *r, const thlo_mesh *mesh, thlo_mesh_axis reference,
                              thlo_mesh_axes *taken)
{
    const thlo_mesh_axis *whole = r->fault ? NULL : find_axis(mesh->axes, reference.name);
    if (!whole) {
        fail(r, "the mesh has no axis of that name");
        return reference;
    }
    thlo_mesh_axis axis = *whole;
    if (reference.stride) {
        if (whole->size % reference.stride || whole->size / reference.stride % reference.size)
            fail(r, "a part does not divide its axis");
        axis.size = reference.size;
        axis.stride *= whole->size / reference.stride / reference.size;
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

/* `{"a", "b":(1)2, ?}`. Of the axes, those in `kept` are returned; all if that is NULL. */
static thlo_mesh_axes read_axis_set(reader *r, const thlo_mesh *mesh, const thlo_mesh_axes *kept,
                                    thlo_mesh_axes *taken)
{
    thlo_mesh_axes axes = {0};
    expect(r, "{");
    for (size_t i = 0; next_item(r, i, "}"); i++) {
        if (accept(r, "?"))
            continue;
        thlo_mesh_axis axis = {.name = read_name(r)};
        if (accept(r, ":"))
            read_part(r, &axis);
        axis = mesh ? resolve(r, mesh, axis, taken) : axis;
        if (!kept || find_axis(*kept, axis.name))
            add_axis(r, &axes, axis);
    }
    return axes;
}

static thlo_sharding read_sharding(reader *r, const thlo_mesh_axes *kept)
{
    thlo_mesh_axes taken = {0};
    expect(r, "<");
    thlo_sharding sharding = {.mesh = read_mesh_or_name(r)};
    expect(r, ",");
    expect(r, "[");
    while (next_item(r, sharding.dimensions.count, "]")) {
        const thlo_mesh_axes axes = read_axis_set(r, &sharding.mesh, kept, &taken);
        need_memory(r, THLO_PUSH(r->arena, sharding.dimensions, axes));
        if (accept(r, "p"))
            read_number(r);
    }
    while (next_item(r, 1, ">")) {
        const bool unreduced = accept_key(r, "unreduced");
        if (!unreduced && !accept_key(r, "replicated"))
            expect(r, ">");
        const thlo_mesh_axes axes = read_axis_set(r, &sharding.mesh, kept, &taken);
        sharding.unreduced = unreduced ? axes : sharding.unreduced;
    }
    return sharding;
}

thlo_shardings thlo_read_shardings(thlo_mesh_reader *reader, const thlo_attr *attr,
                                   const thlo_attr *manual_axes)
{
    thlo_mesh_axes manual = {0};
    if (manual_axes) {
        open_attr(reader, manual_axes);
        expect(reader, "#sdy<");
        expect(reader, "manual_axes");
        manual = read_axis_set(reader, NULL, NULL, NULL);
    }
    thlo_shardings all = {0};
    open_attr(reader, attr);
    const bool several = accept(reader, "#sdy.sharding_per_value<");
    expect(reader, several ? "[" : "#sdy.sharding");
    while (several ? next_item(reader, all.count, "]") : !all.count && !reader->fault) {
        const thlo_sharding sharding = read_sharding(reader, manual_axes ? &manual : NULL);
        need_memory(reader, THLO_PUSH(reader->arena, all, sharding));
    }
    return all;
}

static thlo_mesh_axis read_axis_ref(reader *r)
{
    thlo_mesh_axis reference = {.name = thlo_string_of("")};
    expect(r, "#stablehlo.axis_ref");
    expect(r, "<");
    for (size_t i = 0; next_item(r, i, ">"); i++) {
        if (accept_key(r, "name")) {
            reference.name = read_name(r);
        } else if (accept_key(r, "sub_axis_info")) {
            const bool in_full = accept(r, "#stablehlo<sub_axis_info");
            read_part(r, &reference);
            expect(r, in_full ? ">" : "");
        } else {
            expect(r, ">");
        }
    }
    return reference;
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

static thlo_matrix read_mesh_groups(reader *r)
{
    thlo_mesh mesh = {.size = 1};
    thlo_mesh_axes references = {0}, axes = {0};
    expect(r, "#stablehlo.replica_group_mesh_axes");
    expect(r, "<");
    for (size_t i = 0; i < 2; i++) {
        if (accept_key(r, "axes") && accept(r, "[")) {
            while (next_item(r, references.count, "]"))
                add_axis(r, &references, read_axis_ref(r));
        } else {
            expect(r, "mesh");
            expect(r, "=");
            mesh = read_mesh_or_name(r);
        }
        expect(r, i ? ">" : ",");
    }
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
    if (!attr || !thlo_attr_fits(attr, &matrix)) {
        open_attr(reader, attr);
        return read_mesh_groups(reader);
    }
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
