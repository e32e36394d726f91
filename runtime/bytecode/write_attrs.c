/* Encoding attributes: as VHLO's, or as MLIR's own for modules and the ops of other dialects. */
#include <string.h>

#include "bytecode/writer.h"
#include "ir/number.h"
#include "ir/placement.h"

/* From this size on, a constant's elements go straight from the module to the output. */
enum { LEAST_UNCOPIED = 1 << 10, BYTE_BITS = 8 };

static size_t finish(thlo_writer *w, size_t mark)
{
    return thlo_pool_top(w, &w->attrs, mark, THLO_IN_VHLO);
}

static size_t begin(thlo_writer *w, unsigned code)
{
    const size_t mark = w->out.size;
    thlo_emit_number(w, code);
    return mark;
}

static size_t store_string(thlo_writer *w, thlo_string string)
{
    const size_t mark = begin(w, THLO_VHLO_STRING);
    thlo_emit_string(w, string);
    return finish(w, mark);
}

size_t thlo_store_builtin_string(thlo_writer *w, thlo_string string)
{
    const size_t mark = begin(w, THLO_BUILTIN_STRING);
    thlo_emit_string(w, string);
    return thlo_pool_top(w, &w->attrs, mark, THLO_IN_BUILTIN);
}

size_t thlo_store_builtin_attr(thlo_writer *w, const thlo_attr *attr)
{
    if (attr->kind == THLO_ATTR_STRING)
        return thlo_store_builtin_string(w, attr->text);
    const size_t mark = w->out.size;
    thlo_attr inline_elements = *attr; /* since the text has no section of resources */
    inline_elements.text = (thlo_string){0};
    const bool is_resource = attr->kind == THLO_ATTR_ELEMENTS && attr->data;
    w->embedded->add_attr(&w->out, is_resource ? &inline_elements : attr);
    return thlo_store_text(w, &w->attrs, mark);
}

static size_t store_foreign(thlo_writer *w, const thlo_attr *attr)
{
    thlo_require(w, thlo_feature_since[THLO_FEATURE_OTHER_DIALECTS],
                 attr->kind == THLO_ATTR_UNIT ? "holding a unit attribute"
                                              : "holding an attribute of another dialect");
    return thlo_store_builtin_attr(w, attr);
}

static size_t store_scalar(thlo_writer *w, const thlo_attr *attr)
{
    const thlo_dtype_info *info = &thlo_dtypes[attr->type->element.dtype];
    if (!thlo_stored_dtypes[attr->type->element.dtype].since)
        return store_foreign(w, attr);
    const uint64_t all = thlo_load_bits(info->size, attr->data, 0);
    const uint64_t bits = all & (UINT64_MAX >> (64 - info->bits));
    const size_t mark = w->out.size;
    if (info->kind == THLO_KIND_BOOLEAN) {
        thlo_emit_number(w, THLO_VHLO_BOOLEAN);
        thlo_emit_number(w, bits);
        return finish(w, mark);
    }
    thlo_emit_number(w, info->kind == THLO_KIND_FLOAT ? THLO_VHLO_FLOAT : THLO_VHLO_INTEGER);
    thlo_emit_number(w, thlo_store_vhlo_type(w, attr->type));
    if (info->bits <= BYTE_BITS)
        thlo_emit_byte(w, (uint8_t)bits);
    else
        thlo_emit_signed(w, (int64_t)bits);
    return finish(w, mark);
}

static void emit_booleans(thlo_writer *w, const uint8_t *values, size_t count)
{
    thlo_emit_number(w, (count + BYTE_BITS - 1) / BYTE_BITS);
    for (size_t first = 0; first < count; first += BYTE_BITS) {
        unsigned packed = 0;
        for (size_t i = first; i < count && i < first + BYTE_BITS; i++)
            packed |= (unsigned)(values[i] != 0) << (i - first);
        thlo_emit_byte(w, count == 1 && packed ? UINT8_MAX : (uint8_t)packed); /* a splat */
    }
}

/* Constants that share their elements, as those of one resource do, share the entry. */
static size_t store_uncopied(thlo_writer *w, size_t mark, thlo_string elements)
{
    thlo_text_bytes(&w->out, (const char *)&elements.at, sizeof elements.at);
    const size_t index = finish(w, mark);
    thlo_encoded *entry = &w->attrs.entries.at[index];
    if (!entry->elements.at)
        entry->bytes.size -= sizeof elements.at;
    entry->elements = elements;
    return index;
}

static size_t store_elements(thlo_writer *w, const thlo_type *type, const thlo_attr *attr)
{
    if (!attr->data)
        thlo_cannot_write(w, "%s cannot be written: the resource %.*s has no contents", w->op->name,
                          THLO_SPAN(attr->text));
    size_t count = 0;
    thlo_shape_count(thlo_type_shape(type), &count);
    count = count ? attr->count : 0;
    const size_t mark = begin(w, THLO_VHLO_TENSOR);
    thlo_emit_number(w, thlo_store_vhlo_type(w, type));
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    if (info->kind == THLO_KIND_BOOLEAN) {
        emit_booleans(w, attr->data, count);
        return finish(w, mark);
    }
    const thlo_string elements = {attr->data, count * info->size};
    thlo_emit_number(w, elements.size);
    if (elements.size >= LEAST_UNCOPIED)
        return store_uncopied(w, mark, elements);
    thlo_text_bytes(&w->out, elements.at, elements.size);
    return finish(w, mark);
}

static size_t store_dense_array(thlo_writer *w, const thlo_attr *attr)
{
    const thlo_dtype dtype = attr->type->element.dtype;
    const int64_t size = (int64_t)attr->count;
    const thlo_type type = {
        .kind = THLO_TYPE_TENSOR, .element = {.dtype = dtype}, .rank = 1, .dims = &size};
    return dtype == THLO_I64 || dtype == THLO_I1 ? store_elements(w, &type, attr)
                                                 : store_foreign(w, attr);
}

/* A struct's absent fields are left out. */
static size_t store_collection(thlo_writer *w, thlo_entries entries, bool named)
{
    const size_t mark = begin(w, named ? THLO_VHLO_DICTIONARY : THLO_VHLO_ARRAY);
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++)
        count += entries.at[i].value != NULL;
    thlo_emit_number(w, count);
    for (size_t i = 0; i < entries.count; i++) {
        if (!entries.at[i].value)
            continue;
        if (named)
            thlo_emit_number(w, store_string(w, thlo_string_of(entries.at[i].name)));
        thlo_emit_number(w, thlo_store_vhlo_attr(w, entries.at[i].value));
    }
    return finish(w, mark);
}

static void emit_field(thlo_writer *w, const thlo_attr *value, const thlo_attr_info *info)
{
    if (info->form == THLO_AS_INTS)
        thlo_emit_number(w, value->count);
    if (info->form == THLO_AS_INTS || info->form == THLO_AS_INT)
        for (size_t i = 0; i < value->count; i++)
            thlo_emit_signed(w, thlo_attr_int(value, i));
    else if (info->form == THLO_AS_FLOAT64)
        thlo_emit_double(w, thlo_attr_real(value, 0));
    else
        thlo_emit_number(w, thlo_store_vhlo_attr(w, value));
}

/* An enum or a struct. */
static size_t store_of_the_table(thlo_writer *w, const thlo_attr *attr)
{
    const thlo_stored_kind *kind = thlo_stored_kinds;
    while (kind->code &&
           (kind->structure != attr->structure || kind->enumeration != attr->enumeration))
        kind++;
    const thlo_attr_info whole = {.form = THLO_AS_STRUCT, .structure = attr->structure};
    if (!kind->code || (attr->structure && !thlo_attr_fits(attr, &whole)))
        return store_foreign(w, attr);
    const size_t mark = begin(w, kind->code);
    if (attr->structure) {
        thlo_require(w, kind->since, attr->structure->name);
        for (size_t i = 0; i < attr->entries.count; i++)
            emit_field(w, attr->entries.at[i].value, &attr->structure->fields[i]);
    } else {
        thlo_require(w, kind->since, attr->enumeration->name);
        thlo_require(w, kind->cases_since[attr->count], attr->enumeration->cases[attr->count]);
        thlo_emit_number(w, kind->first + attr->count);
    }
    return finish(w, mark);
}

static size_t store_axis(thlo_writer *w, const thlo_named_axis *axis, unsigned code)
{
    const size_t mark = begin(w, code);
    thlo_emit_number(w, store_string(w, axis->name));
    if (code == THLO_VHLO_MESH_AXIS) {
        thlo_emit_signed(w, axis->size);
        return finish(w, mark);
    }
    thlo_emit_number(w, axis->is_part);
    if (axis->is_part) {
        const size_t part = begin(w, THLO_VHLO_AXIS_PART);
        thlo_emit_signed(w, axis->pre_size);
        thlo_emit_signed(w, axis->size);
        thlo_emit_number(w, finish(w, part));
    }
    return finish(w, mark);
}

static size_t store_axes(thlo_writer *w, thlo_named_axes axes, unsigned code)
{
    const size_t mark = begin(w, THLO_VHLO_ARRAY);
    thlo_emit_number(w, axes.count);
    for (size_t i = 0; i < axes.count; i++)
        thlo_emit_number(w, store_axis(w, &axes.at[i], code));
    return finish(w, mark);
}

static size_t store_mesh(thlo_writer *w, const thlo_written_mesh *mesh)
{
    if (mesh->symbol.at)
        return store_string(w, mesh->symbol);
    const size_t mark = begin(w, THLO_VHLO_MESH);
    thlo_emit_number(w, store_axes(w, mesh->axes, THLO_VHLO_MESH_AXIS));
    thlo_emit_number(w, mesh->device_ids ? thlo_store_vhlo_attr(w, mesh->device_ids) << 1 | 1 : 0);
    return finish(w, mark);
}

static size_t store_opaque(thlo_writer *w, const thlo_attr *attr)
{
    const thlo_placement *groups = thlo_placement_of(attr, THLO_PLACEMENT_REPLICA_GROUPS);
    const thlo_placement *mesh = thlo_placement_of(attr, THLO_PLACEMENT_MESH);
    if (!groups && (!mesh || mesh->mesh.is_shardy))
        return store_foreign(w, attr);
    thlo_require(w, thlo_feature_since[THLO_FEATURE_MESH], "grouping along the axes of a mesh");
    if (mesh)
        return store_mesh(w, &mesh->mesh);
    const size_t mark = begin(w, THLO_VHLO_REPLICA_GROUPS);
    thlo_emit_number(w, store_mesh(w, &groups->mesh));
    thlo_emit_number(w, store_axes(w, groups->axes, THLO_VHLO_AXIS));
    return finish(w, mark);
}

static size_t store_type(thlo_writer *w, const thlo_type *type)
{
    const size_t mark = begin(w, THLO_VHLO_TYPE);
    thlo_emit_number(w, thlo_store_vhlo_type(w, type));
    return finish(w, mark);
}

size_t thlo_store_vhlo_attr(thlo_writer *w, const thlo_attr *attr)
{
    switch (attr->kind) {
    case THLO_ATTR_SCALAR:
        return store_scalar(w, attr);
    case THLO_ATTR_DENSE_ARRAY:
        return store_dense_array(w, attr);
    case THLO_ATTR_ELEMENTS:
        return store_elements(w, attr->type, attr);
    case THLO_ATTR_STRING:
    case THLO_ATTR_SYMBOL:
        return store_string(w, attr->text);
    case THLO_ATTR_TYPE:
        return store_type(w, attr->type);
    case THLO_ATTR_ARRAY:
    case THLO_ATTR_DICTIONARY:
        return store_collection(w, attr->entries, attr->kind == THLO_ATTR_DICTIONARY);
    case THLO_ATTR_ENUM:
    case THLO_ATTR_STRUCT:
        return store_of_the_table(w, attr);
    default:
        return store_opaque(w, attr);
    }
}
