/* Decoding attributes: VHLO's, and MLIR's own, which modules and other dialects' ops have. */
#include <string.h>

#include "bytecode/reader.h"

static thlo_attr *new_attr(thlo_reader *r, thlo_attr_kind kind)
{
    thlo_attr *attr = THLO_TAKE(r, r->arena, thlo_attr, 1);
    attr->kind = kind;
    return attr;
}

static const thlo_attr *text_attr(thlo_reader *r, thlo_attr_kind kind, thlo_string text)
{
    thlo_attr *attr = new_attr(r, kind);
    attr->text = text;
    return attr;
}

static const thlo_attr *type_attr(thlo_reader *r, thlo_cursor *from)
{
    thlo_attr *attr = new_attr(r, THLO_ATTR_TYPE);
    attr->type = thlo_take_type(r, from);
    return attr;
}

static thlo_attr *integer_attr(thlo_reader *r, thlo_dtype dtype, int64_t value)
{
    const thlo_dims one = {&value, 1};
    return thlo_have(r, thlo_attr_new_ints(r->arena, THLO_ATTR_SCALAR, dtype, one));
}

void thlo_sort_names(thlo_reader *r, thlo_entries entries)
{
    thlo_entries_sort(entries);
    for (size_t i = 1; i < entries.count; i++)
        if (strcmp(entries.at[i - 1].name, entries.at[i].name) == 0)
            thlo_corrupt(r, "two attributes have one name");
}

static const thlo_attr *collection(thlo_reader *r, thlo_cursor *from, thlo_attr_kind kind)
{
    thlo_attr *attr = new_attr(r, kind);
    attr->entries.count = thlo_take_count(r, from);
    attr->entries.at = THLO_TAKE(r, r->arena, thlo_entry, attr->entries.count);
    for (size_t i = 0; i < attr->entries.count; i++) {
        if (kind == THLO_ATTR_DICTIONARY) {
            const thlo_string name = thlo_take_string_attr(r, from);
            thlo_add_weight(r, name.size);
            if (!name.size || strlen(name.at) != name.size)
                thlo_corrupt(r, "an attribute has no name");
            attr->entries.at[i].name = name.at;
        }
        attr->entries.at[i].value = thlo_take_attr(r, from);
    }
    if (kind == THLO_ATTR_DICTIONARY)
        thlo_sort_names(r, attr->entries);
    return attr;
}

static const thlo_attr *elements(thlo_reader *r, thlo_cursor *from)
{
    const uint8_t *room = from->at - 1; /* the code's last byte */
    const thlo_type *type = thlo_take_type(r, from);
    return thlo_decode_elements(r, type, thlo_take_blob(r, from), room);
}

/* One without contents keeps its name: it verifies, but cannot run. */
static const thlo_attr *resource(thlo_reader *r, thlo_cursor *from)
{
    const thlo_type *type = thlo_take_type(r, from);
    const size_t index = thlo_take_index(r, from, r->resources.count);
    const thlo_resource *held = &r->resources.at[index];
    thlo_attr *attr = thlo_decode_elements(r, type, held->blob, held->blob.at);
    if (!attr->data)
        attr->text = held->name;
    return attr;
}

static const thlo_attr *field(thlo_reader *r, thlo_cursor *from, const thlo_attr_info *info)
{
    if (info->form == THLO_AS_INTS) {
        const thlo_dims values = thlo_take_integers(r, from);
        return thlo_have(r, thlo_attr_new_ints(r->arena, THLO_ATTR_DENSE_ARRAY, THLO_I64, values));
    }
    if (info->form == THLO_AS_INT)
        return integer_attr(r, THLO_I64, thlo_take_signed(r, from));
    if (info->form != THLO_AS_FLOAT64)
        return thlo_take_attr(r, from);
    thlo_attr *real = integer_attr(r, THLO_F64, 0);
    *(double *)real->data = thlo_take_double(r, from);
    return real;
}

static const thlo_attr *of_the_table(thlo_reader *r, thlo_cursor *from,
                                     const thlo_stored_kind *kind)
{
    if (kind->structure) {
        thlo_attr *attr = thlo_have(r, thlo_attr_new_struct(r->arena, kind->structure));
        for (size_t i = 0; i < attr->entries.count; i++)
            attr->entries.at[i].value = field(r, from, &kind->structure->fields[i]);
        return attr;
    }
    const uint64_t number = thlo_take_index(r, from, INT32_MAX);
    if (!kind->enumeration)
        return integer_attr(r, THLO_I32, (int64_t)number);
    if (number < kind->first || number - kind->first >= kind->enumeration->count)
        thlo_unknown_code(r, "vhlo", kind->enumeration->name, number);
    thlo_attr *attr = new_attr(r, THLO_ATTR_ENUM);
    attr->enumeration = kind->enumeration;
    attr->count = number - kind->first;
    return attr;
}

const thlo_attr *thlo_decode_vhlo_attr(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    switch (code) {
    case THLO_VHLO_ARRAY:
        return collection(r, from, THLO_ATTR_ARRAY);
    case THLO_VHLO_DICTIONARY:
        return collection(r, from, THLO_ATTR_DICTIONARY);
    case THLO_VHLO_BOOLEAN:
        return integer_attr(r, THLO_I1, (int64_t)thlo_take_index(r, from, 2));
    case THLO_VHLO_FLOAT:
    case THLO_VHLO_INTEGER:
        return thlo_decode_scalar(r, from);
    case THLO_VHLO_STRING:
        return text_attr(r, THLO_ATTR_STRING, thlo_take_string(r, from));
    case THLO_VHLO_TENSOR:
        return elements(r, from);
    case THLO_VHLO_TYPE:
        return type_attr(r, from);
    default:
        for (const thlo_stored_kind *kind = thlo_stored_kinds; kind->code; kind++)
            if (kind->code == code)
                return of_the_table(r, from, kind);
        return thlo_decode_vhlo_placement(r, from, code);
    }
}

const thlo_attr *thlo_decode_builtin_attr(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    switch (code) {
    case THLO_BUILTIN_ARRAY:
        return collection(r, from, THLO_ATTR_ARRAY);
    case THLO_BUILTIN_DICTIONARY:
        return collection(r, from, THLO_ATTR_DICTIONARY);
    case THLO_BUILTIN_STRING:
        return text_attr(r, THLO_ATTR_STRING, thlo_take_string(r, from));
    case THLO_BUILTIN_SYMBOL:
        return text_attr(r, THLO_ATTR_SYMBOL, thlo_take_string_attr(r, from));
    case THLO_BUILTIN_TYPE:
        return type_attr(r, from);
    case THLO_BUILTIN_UNIT:
        return new_attr(r, THLO_ATTR_UNIT);
    case THLO_BUILTIN_INTEGER:
    case THLO_BUILTIN_FLOAT:
        return thlo_decode_scalar(r, from);
    case THLO_BUILTIN_RESOURCE:
        return resource(r, from);
    case THLO_BUILTIN_DENSE_ARRAY:
        return thlo_decode_dense_array(r, from);
    case THLO_BUILTIN_ELEMENTS:
        return elements(r, from);
    default:
        return NULL;
    }
}
