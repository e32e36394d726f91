/* The `{-# dialect_resources: {builtin: {name: "0x..."}} #-}` section, and the constants in it. */
#include <string.h>

#include "text/parser.h"

/* A blob starts with its alignment, in four bytes. */
enum { BLOB_PREFIX = sizeof "\"0x00000000" - 1 };

static thlo_string read_key(thlo_parser *p)
{
    const thlo_string key = thlo_peek(p) == '"' ? thlo_read_string(p) : thlo_read_word(p);
    if (!key.size)
        thlo_expected(p, "a resource's name");
    thlo_expect(p, ":");
    return key;
}

static void parse_group(thlo_parser *p, bool holds_elements)
{
    thlo_expect(p, "{");
    for (size_t i = 0; thlo_next_item(p, i, "}"); i++) {
        const thlo_string key = read_key(p);
        if (thlo_peek(p) != '"') {
            thlo_read_word(p);
            continue;
        }
        if (holds_elements)
            *(const void **)thlo_need(p, thlo_map_slot(&p->blobs, &p->tables, key)) = p->at;
        thlo_skip_brackets(p);
    }
}

void thlo_parse_resources(thlo_parser *p)
{
    const char *from = p->at;
    if (!thlo_accept(p, "{-#"))
        thlo_expected(p, "an op");
    for (size_t i = 0; thlo_next_item(p, i, "#-}"); i++) {
        const bool of_dialects = thlo_string_is(read_key(p), "dialect_resources");
        thlo_expect(p, "{");
        for (size_t j = 0; thlo_next_item(p, j, "}"); j++)
            parse_group(p, thlo_string_is(read_key(p), "builtin") && of_dialects);
    }
    const thlo_string section = {from, (size_t)(p->at - from)};
    if (!THLO_PUSH(&p->tables, p->resource_sections, section))
        thlo_parser_out_of_memory(p);
}

static void keep_sections(thlo_parser *p)
{
    size_t size = 0;
    for (size_t i = 0; i < p->resource_sections.count; i++)
        size += p->resource_sections.at[i].size + 1;
    char *text = size ? thlo_need(p, thlo_arena_take(p->arena, size)) : NULL;
    p->module->resources = text;
    for (size_t i = 0; text && i < p->resource_sections.count; i++) {
        const thlo_string section = p->resource_sections.at[i];
        memcpy(text, section.at, section.size);
        text += section.size;
        *text++ = i + 1 < p->resource_sections.count ? '\n' : '\0';
    }
}

static void fill(thlo_parser *p, thlo_attr *attr, const char *blob)
{
    const char *quote = memchr(blob + 1, '"', (size_t)(p->end - blob - 1));
    p->at = blob;
    if (quote - blob < BLOB_PREFIX || memcmp(blob, "\"0x", 3) != 0)
        THLO_SYNTAX_ERROR(p, "a resource is `0x`, its alignment, and then hexadecimal bytes");
    const thlo_string digits = {blob + BLOB_PREFIX, (size_t)(quote - blob) - BLOB_PREFIX};
    /* Unlike `dense<"0x...">`, a resource is never a splat, and never has its bits packed. */
    const thlo_dtype_info *info = &thlo_dtypes[attr->type->element.dtype];
    size_t count;
    if (!thlo_shape_count(thlo_type_shape(attr->type), &count) || digits.size % (2 * info->size) ||
        digits.size / (2 * info->size) != count)
        THLO_SYNTAX_ERROR(
            p, "the resource %.*s has %zu bytes, which are not all the elements of its type",
            THLO_SPAN(attr->text), digits.size / 2);
    const thlo_attr *read = thlo_elements_from_hex(p, attr->type, digits);
    attr->data = read->data;
    attr->count = read->count;
}

/* One without a blob, such as `__elided__`, stays empty: it verifies, but cannot run. */
void thlo_fill_resources(thlo_parser *p)
{
    keep_sections(p);
    thlo_map filled = {0}; /* so that constants which share a resource share its elements */
    for (size_t i = 0; i < p->resource_users.count; i++) {
        thlo_attr *attr = p->resource_users.at[i];
        const char *blob = thlo_map_find(&p->blobs, attr->text);
        const thlo_attr **first = thlo_need(p, thlo_map_slot(&filled, &p->tables, attr->text));
        if (*first && thlo_type_equal((*first)->type, attr->type))
            *attr = **first;
        else if (blob)
            fill(p, attr, blob);
        *first = attr;
    }
}
