/* Versions as text, and the blanks that stand in for absent attributes. */
#include "bytecode/versions.h"

#include <string.h>

#include "ir/number.h"

bool thlo_opset_read(const char *text, thlo_opset *out)
{
    unsigned numbers[3] = {0};
    for (size_t i = 0; i < THLO_COUNT_OF(numbers); i++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits < 1 || digits > 3 || text[digits] != (i < 2 ? '.' : '\0'))
            return false;
        for (size_t j = 0; j < digits; j++)
            numbers[i] = 10 * numbers[i] + (unsigned)(text[j] - '0');
        text += digits + 1;
    }
    *out = THLO_OPSET(numbers[0], numbers[1]);
    return true;
}

static bool is_empty(const thlo_attr *attr)
{
    size_t count = 1;
    switch (attr->kind) {
    case THLO_ATTR_STRING:
        return !attr->text.size;
    case THLO_ATTR_ARRAY:
    case THLO_ATTR_DICTIONARY:
        return !attr->entries.count;
    case THLO_ATTR_DENSE_ARRAY:
        return !attr->count;
    case THLO_ATTR_ELEMENTS:
        return thlo_shape_count(thlo_type_shape(attr->type), &count) && !count;
    default:
        return false;
    }
}

static bool holds_only(const thlo_attr *attr, int64_t fill)
{
    switch (attr->kind) {
    case THLO_ATTR_ENUM:
        return (int64_t)attr->count == fill;
    case THLO_ATTR_ARRAY:
    case THLO_ATTR_STRUCT:
        for (size_t i = 0; i < attr->entries.count; i++)
            if (!attr->entries.at[i].value || !holds_only(attr->entries.at[i].value, fill))
                return false;
        return true;
    case THLO_ATTR_SCALAR:
    case THLO_ATTR_DENSE_ARRAY:
    case THLO_ATTR_ELEMENTS:
        for (size_t i = 0; attr->data && i < attr->count; i++)
            if (thlo_attr_real(attr, i) != (double)fill)
                return false;
        return attr->data && !is_empty(attr);
    default:
        return false;
    }
}

bool thlo_is_blank(const thlo_stored_attr *stored, const thlo_attr *attr)
{
    switch (stored->blank) {
    case THLO_BLANK_EMPTY:
        return is_empty(attr);
    case THLO_BLANK_VALUE:
    case THLO_BLANK_REPEATED:
        return holds_only(attr, stored->fill);
    case THLO_BLANK_NONE:
        return attr->kind == THLO_ATTR_TYPE && thlo_is_none_type(attr->type);
    default:
        return false;
    }
}

static thlo_attr *filled_numbers(thlo_arena *arena, thlo_dtype dtype, int64_t fill, size_t count)
{
    int64_t *values = THLO_NEW(arena, int64_t, count);
    for (size_t i = 0; values && i < count; i++)
        values[i] = fill;
    return values
               ? thlo_attr_new_ints(arena, THLO_ATTR_DENSE_ARRAY, dtype, (thlo_dims){values, count})
               : NULL;
}

static const thlo_attr *scalar(thlo_arena *arena, thlo_dtype dtype, int64_t value)
{
    return thlo_attr_new_ints(arena, THLO_ATTR_SCALAR, dtype, (thlo_dims){&value, 1});
}

/* Rows of pairs, as all the table's matrices with a default are. */
static const thlo_attr *filled_matrix(thlo_arena *arena, int64_t fill, size_t rows)
{
    const int64_t shape[] = {(int64_t)rows, 2};
    thlo_attr *attr = filled_numbers(arena, THLO_I64, fill, rows != 0);
    if (!attr)
        return NULL;
    attr->kind = THLO_ATTR_ELEMENTS;
    attr->type = thlo_tensor_type(arena, THLO_I64, (thlo_dims){shape, 2});
    return attr->type ? attr : NULL;
}

static const thlo_attr *filled_item(thlo_arena *arena, const thlo_attr_info *info, int64_t fill,
                                    size_t length)
{
    thlo_attr *attr = NULL;
    switch (info->form) {
    case THLO_AS_INT:
        return scalar(arena, THLO_I64, fill);
    case THLO_AS_INT32:
        return scalar(arena, THLO_I32, fill);
    case THLO_AS_BOOL:
    case THLO_AS_FLAG:
        return scalar(arena, THLO_I1, fill);
    case THLO_AS_FLOAT32:
        return scalar(arena, THLO_F32, fill);
    case THLO_AS_FLOAT64:
        return scalar(arena, THLO_F64, fill);
    case THLO_AS_INTS:
        return filled_numbers(arena, THLO_I64, fill, length);
    case THLO_AS_BOOLS:
        return filled_numbers(arena, THLO_I1, fill, length);
    case THLO_AS_MATRIX:
        return filled_matrix(arena, fill, length);
    case THLO_AS_DICTIONARY:
        return thlo_attr_new(arena, THLO_ATTR_DICTIONARY);
    case THLO_AS_ENUM:
        if ((attr = thlo_attr_new(arena, THLO_ATTR_ENUM))) {
            attr->enumeration = info->enumeration;
            attr->count = (size_t)fill;
        }
        return attr;
    case THLO_AS_STRUCT:
        attr = thlo_attr_new_struct(arena, info->structure);
        for (size_t i = 0; attr && i < attr->entries.count; i++)
            if (!(attr->entries.at[i].value =
                      filled_item(arena, &info->structure->fields[i], fill, 0)))
                return NULL;
        return attr;
    default:
        return thlo_attr_new_text(arena, THLO_ATTR_STRING, thlo_string_of(""));
    }
}

const thlo_attr *thlo_blank_attr(thlo_arena *arena, const thlo_stored_attr *stored, size_t length)
{
    static const thlo_type none = {.kind = THLO_TYPE_OPAQUE, .text = "none"};
    static const thlo_attr none_attr = {.kind = THLO_ATTR_TYPE, .type = &none};
    if (stored->blank == THLO_BLANK_NONE)
        return &none_attr;
    if (!stored->info.list)
        return filled_item(arena, &stored->info, stored->fill, length);
    thlo_attr *array = thlo_attr_new(arena, THLO_ATTR_ARRAY);
    thlo_entry *items = THLO_NEW(arena, thlo_entry, length);
    if (!array || !items)
        return NULL;
    for (size_t i = 0; i < length; i++)
        if (!(items[i].value = filled_item(arena, &stored->info, stored->fill, 0)))
            return NULL;
    array->entries = (thlo_entries){items, length};
    return array;
}
