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
    if (p->module->resources)
        THLO_SYNTAX_ERROR(p, "a text has one section of resources");
    for (size_t i = 0; thlo_next_item(p, i, "#-}"); i++) {
        const bool of_dialects = thlo_string_is(read_key(p), "dialect_resources");
        thlo_expect(p, "{");
        for (size_t j = 0; thlo_next_item(p, j, "}"); j++)
            parse_group(p, thlo_string_is(read_key(p), "builtin") && of_dialects);
    }
    p->module->resources = thlo_keep_text(p, from);
}

static void fill(thlo_parser *p, thlo_attr *attr, const char *blob)
{
    const char *quote = memchr(blob + 1, '"', (size_t)(p->end - blob - 1));
    p->at = blob;
    if (quote - blob < BLOB_PREFIX || memcmp(blob, "\"0x", 3) != 0)
        THLO_SYNTAX_ERROR(p, "a resource is `0x`, its alignment, and then hexadecimal bytes");
    const thlo_attr *read = thlo_elements_from_hex(
        p, attr->type, (thlo_string){blob + BLOB_PREFIX, (size_t)(quote - blob) - BLOB_PREFIX});
    attr->data = read->data;
    attr->count = read->count;
}

/* One without a blob, such as `__elided__`, stays empty: it verifies, but cannot run. */
void thlo_fill_resources(thlo_parser *p)
{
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
