#include "ir/attr.h"

#include <stdlib.h>
#include <string.h>

#include "ir/number.h"

const thlo_attr *thlo_entries_find(thlo_entries entries, const char *name)
{
    for (size_t i = 0; i < entries.count; i++)
        if (strcmp(entries.at[i].name, name) == 0)
            return entries.at[i].value;
    return NULL;
}

static int by_name(const void *lhs, const void *rhs)
{
    return strcmp(((const thlo_entry *)lhs)->name, ((const thlo_entry *)rhs)->name);
}

void thlo_entries_sort(thlo_entries entries)
{
    if (entries.count > 1)
        qsort(entries.at, entries.count, sizeof *entries.at, by_name);
}

const thlo_attr *thlo_attr_find(thlo_entries entries, const thlo_attr_info *info)
{
    const thlo_attr *attr = thlo_entries_find(entries, info->name);
    if (!attr || !info->field)
        return attr;
    return attr->structure == info->structure ? thlo_entries_find(attr->entries, info->field)
                                              : NULL;
}

static bool holds(const thlo_attr *attr, thlo_attr_kind kind, thlo_dtype dtype)
{
    return attr->kind == kind && attr->data && attr->type->element.dtype == dtype;
}

static bool is_whole_struct(const thlo_attr *attr, const thlo_struct_info *info)
{
    if (attr->structure != info)
        return false;
    for (size_t i = 0; i < info->count; i++)
        if (attr->entries.at[i].value ? !thlo_attr_fits(attr->entries.at[i].value, &info->fields[i])
                                      : !(info->optional >> i & 1))
            return false;
    return true;
}

static bool item_fits(const thlo_attr *attr, const thlo_attr_info *info)
{
    switch (info->form) {
    case THLO_AS_ANY:
        return true;
    case THLO_AS_INT:
        return holds(attr, THLO_ATTR_SCALAR, THLO_I64);
    case THLO_AS_INT32:
        return holds(attr, THLO_ATTR_SCALAR, THLO_I32);
    case THLO_AS_INTS:
        return holds(attr, THLO_ATTR_DENSE_ARRAY, THLO_I64);
    case THLO_AS_BOOL:
        return holds(attr, THLO_ATTR_SCALAR, THLO_I1);
    case THLO_AS_BOOLS:
        return holds(attr, THLO_ATTR_DENSE_ARRAY, THLO_I1);
    case THLO_AS_FLAG:
        return attr->kind == THLO_ATTR_UNIT;
    case THLO_AS_FLOAT32:
        return holds(attr, THLO_ATTR_SCALAR, THLO_F32);
    case THLO_AS_FLOAT64:
        return holds(attr, THLO_ATTR_SCALAR, THLO_F64);
    case THLO_AS_MATRIX:
        return holds(attr, THLO_ATTR_ELEMENTS, THLO_I64) && attr->type->rank == 2;
    case THLO_AS_ELEMENTS:
        return attr->kind == THLO_ATTR_ELEMENTS || attr->kind == THLO_ATTR_SCALAR;
    case THLO_AS_STRING:
        return attr->kind == THLO_ATTR_STRING;
    case THLO_AS_SYMBOL:
        return attr->kind == THLO_ATTR_SYMBOL;
    case THLO_AS_TYPE:
        return attr->kind == THLO_ATTR_TYPE;
    case THLO_AS_SIGNATURE:
        return attr->kind == THLO_ATTR_TYPE && attr->type->kind == THLO_TYPE_FUNCTION;
    case THLO_AS_DICTIONARY:
        return attr->kind == THLO_ATTR_DICTIONARY;
    case THLO_AS_ENUM:
        return attr->enumeration == info->enumeration;
    case THLO_AS_STRUCT:
        return is_whole_struct(attr, info->structure);
    }
    return false;
}

bool thlo_attr_fits(const thlo_attr *attr, const thlo_attr_info *info)
{
    if (!info->list)
        return item_fits(attr, info);
    if (attr->kind != THLO_ATTR_ARRAY)
        return false;
    for (size_t i = 0; i < attr->entries.count; i++)
        if (!item_fits(attr->entries.at[i].value, info))
            return false;
    return true;
}

int64_t thlo_attr_int(const thlo_attr *attr, size_t index)
{
    return thlo_load_index(attr->type->element.dtype, attr->data, attr->count == 1 ? 0 : index);
}

thlo_attr *thlo_attr_new(thlo_arena *arena, thlo_attr_kind kind)
{
    thlo_attr *attr = THLO_NEW(arena, thlo_attr, 1);
    if (attr)
        attr->kind = kind;
    return attr;
}

thlo_attr *thlo_attr_new_text(thlo_arena *arena, thlo_attr_kind kind, thlo_string text)
{
    thlo_attr *attr = thlo_attr_new(arena, kind);
    if (!attr)
        return NULL;
    attr->text = (thlo_string){thlo_arena_string(arena, text.at, text.size), text.size};
    return attr->text.at ? attr : NULL;
}

thlo_attr *thlo_attr_new_ints(thlo_arena *arena, thlo_attr_kind kind, thlo_dtype dtype,
                              thlo_dims values)
{
    const thlo_type type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}};
    thlo_attr *attr = thlo_attr_new(arena, kind);
    void *data = thlo_arena_array(arena, values.count, thlo_dtypes[dtype].size);
    if (!attr || !data)
        return NULL;
    for (size_t i = 0; i < values.count; i++)
        thlo_store(dtype, data, i, thlo_number_int(values.at[i]));
    attr->data = data;
    attr->count = values.count;
    attr->type = thlo_arena_copy(arena, &type, sizeof type);
    return attr->type ? attr : NULL;
}

/* Sets the value that a field of a sparse struct has when it is left out, if there is one. */
static bool set_blank(thlo_arena *arena, const thlo_attr_info *field, const thlo_attr **out)
{
    static const int64_t zero = 0;
    if (field->form == THLO_AS_INTS)
        *out = thlo_attr_new_ints(arena, THLO_ATTR_DENSE_ARRAY, THLO_I64, (thlo_dims){0});
    else if (field->form == THLO_AS_INT || field->form == THLO_AS_FLOAT64)
        *out = thlo_attr_new_ints(arena, THLO_ATTR_SCALAR,
                                  field->form == THLO_AS_INT ? THLO_I64 : THLO_F64,
                                  (thlo_dims){&zero, 1});
    else
        return true;
    return *out != NULL;
}

thlo_attr *thlo_attr_new_struct(thlo_arena *arena, const thlo_struct_info *info)
{
    thlo_attr *attr = thlo_attr_new(arena, THLO_ATTR_STRUCT);
    thlo_entry *fields = THLO_NEW(arena, thlo_entry, info->count);
    if (!attr || !fields)
        return NULL;
    for (size_t i = 0; i < info->count; i++) {
        fields[i].name = info->fields[i].name;
        if (info->sparse && !set_blank(arena, &info->fields[i], &fields[i].value))
            return NULL;
    }
    attr->structure = info;
    attr->entries = (thlo_entries){fields, info->count};
    return attr;
}
