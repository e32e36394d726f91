/* Reading `loc(...)`. Its text is kept too, so that it prints as it was written. */
#include "text/parser.h"

/* `#name` as a location. Ops may use it before it is defined. */
typedef struct location_alias {
    thlo_location *location;
    bool used_by_an_alias;
} location_alias;

static thlo_location *new_location(thlo_parser *p, thlo_location_kind kind, size_t part_count)
{
    return thlo_need(p, thlo_location_new(p->arena, kind, part_count));
}

static location_alias *find_alias(thlo_parser *p, thlo_string name)
{
    location_alias **slot = thlo_need(p, thlo_map_slot(&p->locations, &p->tables, name));
    if (!*slot) {
        thlo_location *location = new_location(p, THLO_LOCATION_ALIAS, 1);
        location->text = thlo_need(p, thlo_arena_string(p->arena, name.at, name.size));
        *slot = thlo_need(p, THLO_NEW(&p->tables, location_alias, 1));
        (*slot)->location = location;
    }
    return *slot;
}

static uint32_t read_position(thlo_parser *p)
{
    const int64_t value = thlo_read_int(p);
    if (value < 0 || value > UINT32_MAX)
        thlo_expected(p, "a line or a column");
    return (uint32_t)value;
}

/* What follows `"file":` in `"file":1`, `"file":1:2`, `"file":1:2 to :5` or `"file":1:2 to 3:5`. */
static thlo_location *parse_file(thlo_parser *p, thlo_string name)
{
    thlo_location *file = new_location(p, THLO_LOCATION_FILE, 0);
    file->name = name;
    file->end_line = file->line = read_position(p);
    file->end_column = file->column = thlo_accept(p, ":") ? read_position(p) : 0;
    if (thlo_accept(p, "to")) {
        if (thlo_peek(p) != ':')
            file->end_line = read_position(p);
        thlo_expect(p, ":");
        file->end_column = read_position(p);
    }
    return file;
}

static thlo_location *parse_location(thlo_parser *p);

static thlo_location *parse_name_or_file(thlo_parser *p)
{
    const thlo_string name = thlo_read_string(p);
    if (thlo_accept(p, ":"))
        return parse_file(p, name);
    thlo_location *named = new_location(p, THLO_LOCATION_NAME, 1);
    named->name = name;
    if (thlo_accept(p, "(")) {
        named->parts[0] = parse_location(p);
        thlo_expect(p, ")");
    }
    return named;
}

/* A loop, since each caller is a call site again, as deep as the producer's stack was. */
static thlo_location *parse_call_sites(thlo_parser *p)
{
    thlo_location *first = new_location(p, THLO_LOCATION_CALL_SITE, 2), *site = first;
    size_t open = 1;
    for (;; open++) {
        site->parts[0] = parse_location(p);
        thlo_expect(p, "at");
        if (!thlo_accept(p, "callsite("))
            break;
        thlo_location *caller = new_location(p, THLO_LOCATION_CALL_SITE, 2);
        site->parts[1] = caller;
        site = caller;
    }
    site->parts[1] = parse_location(p);
    while (open--)
        thlo_expect(p, ")");
    return first;
}

static thlo_location *parse_fused(thlo_parser *p)
{
    const thlo_attr *metadata = NULL;
    if (thlo_accept(p, "<")) {
        metadata = thlo_parse_attr(p);
        thlo_expect(p, ">");
    }
    THLO_VECTOR(const thlo_location *) parts = {0};
    thlo_expect(p, "[");
    while (thlo_next_item(p, parts.count, "]"))
        THLO_KEEP(p, parts, parse_location(p));
    thlo_location *fused = new_location(p, THLO_LOCATION_FUSED, parts.count);
    fused->metadata = metadata;
    for (size_t i = 0; i < parts.count; i++)
        fused->parts[i] = parts.at[i];
    return fused;
}

static thlo_location *parse_location(thlo_parser *p)
{
    if (thlo_peek(p) == '#') {
        location_alias *alias = find_alias(p, thlo_read_sigil_name(p, '#'));
        alias->used_by_an_alias |= p->in_alias;
        return alias->location;
    }
    thlo_location *location = NULL;
    thlo_nest(p);
    if (thlo_peek(p) == '"')
        location = parse_name_or_file(p);
    else if (thlo_accept(p, "callsite("))
        location = parse_call_sites(p);
    else if (thlo_accept(p, "fused"))
        location = parse_fused(p);
    else
        thlo_expect(p, "unknown");
    p->depth--;
    return location;
}

static void parse_bracketed(thlo_parser *p, void *out)
{
    thlo_expect(p, "(");
    thlo_location *location = parse_location(p);
    thlo_expect(p, ")");
    *(thlo_location **)out = location;
}

const thlo_location *thlo_parse_loc(thlo_parser *p)
{
    if (thlo_peek(p) != 'l' || !thlo_sees(p, "loc("))
        return NULL;
    thlo_expect(p, "loc");
    thlo_peek(p);
    const char *inside = p->at + 1;
    thlo_location *location = NULL;
    if (!thlo_attempt(p, parse_bracketed, &location))
        thlo_skip_brackets(p);
    if (!location)
        location = new_location(p, THLO_LOCATION_UNKNOWN, 0);
    if (!location->text)
        location->text =
            thlo_need(p, thlo_arena_string(p->arena, inside, (size_t)(p->at - 1 - inside)));
    return location;
}

const thlo_attr *thlo_parse_location_alias(thlo_parser *p, thlo_string name)
{
    const char *from = p->at;
    p->in_alias = true;
    const thlo_location *meaning = thlo_parse_loc(p);
    p->in_alias = false;
    /* As in MLIR, one alias sees only those before it. That rules out cycles. */
    location_alias *alias = find_alias(p, name);
    if (!alias->used_by_an_alias)
        alias->location->parts[0] = meaning;
    return thlo_opaque_attr(p, from);
}
