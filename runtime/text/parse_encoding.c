/* What follows a shaped type's elements: the bounds of its sizes, or attributes that are kept as
 * text. */
#include <string.h>

#include "text/parser.h"
#include "text/printer.h"

static void parse_bounds(thlo_parser *p, thlo_type *type, const char *closing)
{
    thlo_int_list bounds = {0};
    while (thlo_next_item(p, bounds.count, closing))
        THLO_KEEP(p, bounds, thlo_read_size(p));
    if (bounds.count != type->rank)
        THLO_SYNTAX_ERROR(p, "a tensor of rank %zu has %zu bounds", type->rank, bounds.count);
    for (size_t i = 0; i < bounds.count; i++) {
        if (bounds.at[i] == THLO_DYNAMIC)
            continue;
        if (type->dims[i] != THLO_DYNAMIC)
            THLO_SYNTAX_ERROR(p, "dimension %zu is static, so its bound must be `?`", i);
        if (!type->bounds)
            type->bounds =
                thlo_need(p, thlo_arena_copy(p->arena, bounds.at, bounds.count * sizeof(int64_t)));
    }
}

static bool accept_bounds(thlo_parser *p, thlo_type *type)
{
    static const char *const spellings[][2] = {
        {"#stablehlo.bounds<", ">"},
        {"#stablehlo<bounds<", "> >"},
        {"#stablehlo.type_extensions<bounds = [", "] >"},
        {"#stablehlo<type_extensions<bounds = [", "] > >"},
        {"#mhlo.type_extensions<bounds = [", "] >"},
    };
    for (size_t i = 0; i < THLO_COUNT_OF(spellings); i++) {
        if (thlo_accept(p, spellings[i][0])) {
            parse_bounds(p, type, spellings[i][1]);
            return true;
        }
    }
    return false;
}

static void read_bounds_or_keep(thlo_parser *p, void *type)
{
    if (accept_bounds(p, type))
        ((thlo_type *)type)->text = NULL;
}

/* The type's text came from an alias, and may turn out to be bounds. */
static void reread(thlo_parser *p, thlo_type *type)
{
    const char *at = p->at, *end = p->end;
    const thlo_string skipped = p->skipped;
    p->at = type->text;
    p->end = p->at + strlen(p->at);
    const bool fits = thlo_attempt(p, read_bounds_or_keep, type);
    p->at = at, p->end = end, p->skipped = skipped;
    if (!fits)
        THLO_SYNTAX_ERROR(p, "%.200s does not suit this tensor's sizes", type->text);
}

/* The text is as the printer would write it, so that two spellings give one type. */
void thlo_parse_encoding(thlo_parser *p, thlo_type *type)
{
    if (accept_bounds(p, type))
        return;
    thlo_entry_list attrs = {0};
    do
        THLO_KEEP(p, attrs, ((thlo_entry){.value = thlo_parse_attr(p)}));
    while (type->kind == THLO_TYPE_BUFFER && thlo_accept(p, ","));
    thlo_text text = {.ctx = p->module->ctx};
    for (size_t i = 0; i < attrs.count; i++) {
        thlo_text_comma(&text, i);
        thlo_text_attr(&text, attrs.at[i].value);
    }
    type->text = thlo_keep_made_text(p, &text);
    reread(p, type);
}
