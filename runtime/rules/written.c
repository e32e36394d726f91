/* Built-ins that look into strings, and into attributes that may have several forms. */
#include <string.h>

#include "ir/entries.h"
#include "rules/support.h"

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

thlo_term thlo_f_is_namespaced(thlo_rules *r, thlo_term name)
{
    (void)r;
    THLO_PASS_FAULT(name);
    const thlo_string text = name->string;
    bool valid = text.size && is_letter(text.at[0]), past_dialect = false;
    for (size_t i = 1; valid && i < text.size; i++) {
        const char c = text.at[i];
        past_dialect |= c == '.';
        valid = c == '.' ? text.at[i - 1] != '.' && i + 1 < text.size
                         : is_letter(c) || (c >= '0' && c <= '9') || c == '_' ||
                               (c == '$' && past_dialect);
    }
    return thlo_bool(valid && past_dialect);
}

thlo_term thlo_f_holds_string(thlo_rules *r, thlo_term written)
{
    (void)r;
    THLO_PASS_FAULT(written);
    return thlo_bool(written->attr->kind == THLO_ATTR_STRING);
}

thlo_term thlo_f_holds_dictionary(thlo_rules *r, thlo_term written)
{
    (void)r;
    THLO_PASS_FAULT(written);
    return thlo_bool(written->attr->kind == THLO_ATTR_DICTIONARY);
}

thlo_term thlo_f_holds_ui64(thlo_rules *r, thlo_term written)
{
    (void)r;
    THLO_PASS_FAULT(written);
    const thlo_attr *attr = written->attr;
    return thlo_bool(attr->kind == THLO_ATTR_SCALAR && attr->type->element.dtype == THLO_UI64);
}

thlo_term thlo_f_attribute_items(thlo_rules *r, thlo_term written)
{
    THLO_PASS_FAULT(written);
    return thlo_attr_term(r, written->attr, &(thlo_attr_info){.form = THLO_AS_ANY, .list = true});
}

thlo_term thlo_f_index_elements(thlo_rules *r, thlo_term written)
{
    THLO_PASS_FAULT(written);
    const thlo_attr *attr = written->attr;
    if (attr->kind != THLO_ATTR_ELEMENTS || !attr->data || attr->type->rank != 1 ||
        attr->type->element.dtype != THLO_INDEX || attr->type->dims[0] > THLO_MAX_RANK)
        return THLO_FAULT("an attribute is not a list of dimensions, as dense `index` elements");
    const size_t count = (size_t)attr->type->dims[0];
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0; items && i < count; i++)
        items[i] = thlo_int(r, thlo_attr_int(attr, i));
    return thlo_list(r, items, count);
}

thlo_term thlo_f_has_dialect_keys(thlo_rules *r, thlo_term dictionary)
{
    (void)r;
    THLO_PASS_FAULT(dictionary);
    const thlo_entries entries = dictionary->attr->entries;
    for (size_t i = 0; i < entries.count; i++)
        if (!entries.at[i].name || !strchr(entries.at[i].name, '.'))
            return thlo_bool(false);
    return thlo_bool(true);
}

thlo_term thlo_f_other_attributes(thlo_rules *r)
{
    const thlo_op_info *info = &thlo_ops[r->op->opcode];
    thlo_attr *others = thlo_attr_new(r->arena, THLO_ATTR_DICTIONARY);
    if (!others)
        return thlo_no_memory(r);
    others->entries = r->op->attrs;
    for (size_t i = 0; i < info->attr_count; i++)
        if (!thlo_entries_remove(r->arena, &others->entries, info->attrs[i].name))
            return thlo_no_memory(r);
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_ATTR, .attr = others});
}

thlo_term thlo_f_parent_name(thlo_rules *r)
{
    const thlo_op *parent = thlo_op_in_place(r)->parent->owner;
    return thlo_word(r, parent ? parent->name : "");
}
