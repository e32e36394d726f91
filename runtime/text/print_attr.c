/* Printing attributes: in full, and bare, as pretty forms and struct fields write them. */
#include <string.h>

#include "ir/attrs.h"
#include "ir/number.h"
#include "text/syntax.h"

enum { MOST_ELEMENTS_LISTED = 100 };

static void add_element(thlo_text *text, const thlo_attr *attr, size_t index)
{
    thlo_text_element(text, attr->type->element.dtype, attr->data, index, false);
}

static void add_elements(thlo_text *text, const thlo_attr *attr)
{
    for (size_t i = 0; i < attr->count; i++) {
        thlo_text_comma(text, i);
        add_element(text, attr, i);
    }
}

static void add_nested(thlo_text *text, const thlo_attr *attr, size_t axis, size_t first)
{
    if (axis == attr->type->rank) {
        add_element(text, attr, first);
        return;
    }
    const size_t size = (size_t)attr->type->dims[axis];
    thlo_text_add(text, "[");
    for (size_t i = 0; i < size; i++) {
        thlo_text_comma(text, i);
        add_nested(text, attr, axis + 1, first * size + i);
    }
    thlo_text_add(text, "]");
}

static void add_hex(thlo_text *text, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "0123456789ABCDEF";
    thlo_text_add(text, "\"0x");
    for (size_t i = 0; i < size; i++)
        thlo_text_bytes(text, (char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15]}, 2);
    thlo_text_add(text, "\"");
}

static void add_dense(thlo_text *text, const thlo_attr *attr)
{
    const thlo_dtype_info *info = &thlo_dtypes[attr->type->element.dtype];
    thlo_text_add(text, attr->text.at ? "dense_resource<" : "dense<");
    if (attr->text.at)
        thlo_text_name(text, attr->text);
    else if (attr->count == 1)
        add_element(text, attr, 0);
    else if (attr->count > MOST_ELEMENTS_LISTED &&
             info->bits >= 8) /* MLIR's versions pack bits differently */
        add_hex(text, attr->data, attr->count * info->size);
    else if (attr->count)
        add_nested(text, attr, 0, 0);
    thlo_text_add(text, "> : ");
    thlo_text_type(text, attr->type);
}

static void add_array(thlo_text *text, const thlo_attr *attr,
                      void (*add)(thlo_text *, const thlo_attr *))
{
    thlo_text_add(text, "[");
    for (size_t i = 0; i < attr->entries.count; i++) {
        thlo_text_comma(text, i);
        add(text, attr->entries.at[i].value);
    }
    thlo_text_add(text, "]");
}

void thlo_text_entries(thlo_text *text, thlo_entries entries)
{
    thlo_text_add(text, "{");
    for (size_t i = 0; i < entries.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_name(text, thlo_string_of(entries.at[i].name));
        if (entries.at[i].value->kind != THLO_ATTR_UNIT) {
            thlo_text_add(text, " = ");
            thlo_text_attr(text, entries.at[i].value);
        }
    }
    thlo_text_add(text, "}");
}

static void add_fields(thlo_text *text, const thlo_attr *attr)
{
    const thlo_struct_info *info = attr->structure;
    const bool is_conv = info == &thlo_struct_conv;
    thlo_text_add(text, "<");
    if (!is_conv || !thlo_text_conv_layout(text, attr)) {
        thlo_text_add(text, is_conv ? "raw " : "");
        for (size_t i = 0, written = 0; i < info->count; i++) {
            const thlo_attr *value = attr->entries.at[i].value;
            if (!value || (info->sparse && value->kind == THLO_ATTR_DENSE_ARRAY && !value->count))
                continue;
            thlo_text_comma(text, written++);
            thlo_text_format(text, "%s = ", info->fields[i].name);
            const bool in_full = info->fields[i].enumeration || info->fields[i].structure ||
                                 info->fields[i].form == THLO_AS_ANY;
            (in_full ? thlo_text_attr : thlo_text_bare)(text, value);
        }
    }
    thlo_text_add(text, ">");
}

static void add_complex_number(thlo_text *text, const thlo_attr *attr)
{
    const thlo_dtype part = thlo_dtypes[attr->type->element.dtype].part;
    thlo_text_format(text, "#complex.number<:%s ", thlo_dtypes[part].name);
    thlo_text_element(text, part, attr->data, 0, false);
    thlo_text_add(text, ", ");
    thlo_text_element(text, part, attr->data, 1, false);
    thlo_text_add(text, ">");
}

static void add_enum(thlo_text *text, const thlo_attr *attr)
{
    const thlo_enum_info *info = attr->enumeration;
    thlo_text_format(text, info->dotted ? "#%s.%s<%s>" : "#%s<%s %s>", info->dialect, info->name,
                     info->cases[attr->count]);
}

void thlo_text_attr(thlo_text *text, const thlo_attr *attr)
{
    switch (attr->kind) {
    case THLO_ATTR_UNIT:
        thlo_text_add(text, "unit");
        break;
    case THLO_ATTR_SCALAR:
        if (thlo_dtypes[attr->type->element.dtype].kind == THLO_KIND_COMPLEX)
            add_complex_number(text, attr);
        else
            add_element(text, attr, 0);
        if (attr->type->element.dtype != THLO_I1)
            thlo_text_format(text, " : %s", thlo_dtypes[attr->type->element.dtype].name);
        break;
    case THLO_ATTR_DENSE_ARRAY:
        thlo_text_format(text, "array<%s%s", thlo_dtypes[attr->type->element.dtype].name,
                         attr->count ? ": " : "");
        add_elements(text, attr);
        thlo_text_add(text, ">");
        break;
    case THLO_ATTR_ELEMENTS:
        add_dense(text, attr);
        break;
    case THLO_ATTR_STRING:
        thlo_text_quote(text, attr->text);
        break;
    case THLO_ATTR_SYMBOL:
        thlo_text_symbol(text, attr->text);
        break;
    case THLO_ATTR_TYPE:
        thlo_text_type(text, attr->type);
        break;
    case THLO_ATTR_ARRAY:
        add_array(text, attr, thlo_text_attr);
        break;
    case THLO_ATTR_DICTIONARY:
        thlo_text_entries(text, attr->entries);
        break;
    case THLO_ATTR_ENUM:
        add_enum(text, attr);
        break;
    case THLO_ATTR_STRUCT:
        thlo_text_format(text, "#%s.%s", attr->structure->dialect, attr->structure->name);
        add_fields(text, attr);
        break;
    case THLO_ATTR_OPAQUE:
        thlo_text_kept(text, attr->text.at);
        break;
    }
}

void thlo_text_bare(thlo_text *text, const thlo_attr *attr)
{
    switch (attr->kind) {
    case THLO_ATTR_SCALAR:
        add_element(text, attr, 0);
        break;
    case THLO_ATTR_DENSE_ARRAY:
        thlo_text_add(text, "[");
        add_elements(text, attr);
        thlo_text_add(text, "]");
        break;
    case THLO_ATTR_ARRAY:
        add_array(text, attr, thlo_text_bare);
        break;
    case THLO_ATTR_ENUM:
        thlo_text_add(text, attr->enumeration->cases[attr->count]);
        break;
    case THLO_ATTR_STRUCT:
        if (attr->structure != &thlo_struct_conv || !thlo_text_conv_layout(text, attr))
            add_fields(text, attr);
        break;
    default:
        thlo_text_attr(text, attr);
    }
}
