/* Attributes and types by index. Each is decoded once, by its dialect, when it is first used. */
#include <string.h>

#include "bytecode/reader.h"

static bool is_of(const thlo_coded *entry, const char *dialect)
{
    return strcmp(entry->dialect, dialect) == 0;
}

static const void *parse_text(thlo_reader *r, const thlo_coded *entry, bool is_type)
{
    if (entry->bytes.at == entry->bytes.end || entry->bytes.end[-1])
        thlo_corrupt(r, "a text has no end");
    const char *text = (const char *)entry->bytes.at;
    const thlo_type *type = NULL;
    const thlo_attr *attr = NULL;
    const thlo_status status = is_type ? r->embedded->parse_type(r->module, text, &type, NULL)
                                       : r->embedded->parse_attr(r->module, text, &attr, NULL);
    if (status == THLO_NO_MEMORY)
        thlo_have(r, NULL);
    if (status != THLO_OK)
        thlo_reject(r, status, "this artifact holds text that cannot be read: %.200s", text);
    thlo_add_weight(r, thlo_cursor_size(entry->bytes));
    return is_type ? (const void *)type : attr;
}

static const void *decode(thlo_reader *r, const thlo_coded *entry, bool is_type)
{
    if (entry->is_text)
        return parse_text(r, entry, is_type);
    thlo_cursor from = entry->bytes;
    const uint64_t code = thlo_take_number(r, &from);
    const void *meaning = NULL;
    if (is_of(entry, "vhlo"))
        meaning = is_type ? (const void *)thlo_decode_vhlo_type(r, &from, code)
                          : thlo_decode_vhlo_attr(r, &from, code);
    else if (is_of(entry, "builtin"))
        meaning = is_type ? (const void *)thlo_decode_builtin_type(r, &from, code)
                          : thlo_decode_builtin_attr(r, &from, code);
    else if (is_of(entry, "sdy") && !is_type)
        meaning = thlo_decode_shardy_attr(r, &from, code);
    else if (is_of(entry, "stablehlo") && is_type && code == THLO_STABLEHLO_TYPE_TOKEN)
        meaning = thlo_decode_vhlo_type(r, &from, THLO_VHLO_TYPE_TOKEN);
    if (!meaning)
        thlo_unknown_code(r, entry->dialect, is_type ? "type" : "attribute", code);
    if (from.at != from.end)
        thlo_corrupt(r, "an attribute or a type has bytes left over");
    return meaning;
}

/* An entry that is used again counts again, towards both the depth and the weight, since whatever
 * walks the module will meet it again. */
static const void *meaning_of(thlo_reader *r, thlo_coded *entry, bool is_type)
{
    if (entry->progress == THLO_READ) {
        thlo_descend(r, entry->depth);
        r->depth -= entry->depth;
        thlo_add_weight(r, entry->weight);
        return entry->meaning;
    }
    if (entry->progress == THLO_BEING_READ)
        thlo_corrupt(r, "an attribute or a type holds itself");
    const size_t weight = r->weight, deepest = r->deepest;
    entry->progress = THLO_BEING_READ;
    r->deepest = r->depth;
    thlo_descend(r, 1);
    thlo_add_weight(r, 1);
    entry->meaning = decode(r, entry, is_type);
    r->depth--;
    entry->depth = (uint32_t)(r->deepest - r->depth);
    entry->weight = r->weight - weight;
    entry->progress = THLO_READ;
    r->deepest = deepest > r->deepest ? deepest : r->deepest;
    return entry->meaning;
}

const thlo_attr *thlo_attr_at(thlo_reader *r, uint64_t index)
{
    return meaning_of(r, &r->attrs.at[thlo_check_index(r, index, r->attrs.count)], false);
}

const thlo_type *thlo_type_at(thlo_reader *r, uint64_t index)
{
    return meaning_of(r, &r->types.at[thlo_check_index(r, index, r->types.count)], true);
}

const thlo_attr *thlo_take_attr(thlo_reader *r, thlo_cursor *from)
{
    return thlo_attr_at(r, thlo_take_number(r, from));
}

const thlo_type *thlo_take_type(thlo_reader *r, thlo_cursor *from)
{
    return thlo_type_at(r, thlo_take_number(r, from));
}

thlo_string thlo_take_string_attr(thlo_reader *r, thlo_cursor *from)
{
    const thlo_attr *attr = thlo_take_attr(r, from);
    if (attr->kind != THLO_ATTR_STRING)
        thlo_corrupt(r, "a name is not a string");
    return attr->text;
}

thlo_cursor thlo_open_part(thlo_reader *r, uint64_t index, const char *dialect, uint64_t code)
{
    const thlo_coded *entry = &r->attrs.at[thlo_check_index(r, index, r->attrs.count)];
    thlo_cursor from = entry->bytes;
    if (entry->is_text || !is_of(entry, dialect) || thlo_take_number(r, &from) != code)
        thlo_corrupt(r, "a part of an attribute is not of the kind that belongs there");
    thlo_add_weight(r, thlo_cursor_size(entry->bytes));
    return from;
}
