/* Decoding locations. Each becomes an alias of the module, as it would in MLIR's text, so that what
 * they share stays shared. A chain of call sites may be very long, so this keeps its own stack. */
#include <string.h>

#include "bytecode/reader.h"

enum { MOST_POSITIONS = 4 };

static uint32_t take_position(thlo_reader *r, thlo_cursor *from)
{
    return (uint32_t)thlo_take_number(r, from);
}

/* A line; a line and a column; those and a last column; or a first and a last of both. */
static void take_positions(thlo_reader *r, thlo_cursor *from, thlo_location *file, size_t count)
{
    file->line = count >= 1 ? take_position(r, from) : 0;
    file->column = count >= 2 ? take_position(r, from) : 0;
    file->end_line = count == MOST_POSITIONS ? take_position(r, from) : file->line;
    file->end_column = count >= 3 ? take_position(r, from) : file->column;
}

/* Reads up to the indices of its parts. One of a kind that is not known is an unknown location. */
static thlo_location take_head(thlo_reader *r, const thlo_coded *entry, thlo_cursor *from,
                               bool *has_metadata)
{
    *from = entry->bytes;
    const bool coded = !entry->is_text && strcmp(entry->dialect, "builtin") == 0;
    const uint64_t code = coded ? thlo_take_number(r, from) : THLO_BUILTIN_UNKNOWN_LOCATION;
    thlo_location head = {.kind = THLO_LOCATION_UNKNOWN};
    *has_metadata = code == THLO_BUILTIN_FUSED_WITH_METADATA;
    if (code == THLO_BUILTIN_FILE || code == THLO_BUILTIN_FILE_RANGE) {
        head.kind = THLO_LOCATION_FILE;
        head.name = thlo_take_string_attr(r, from);
        const bool is_point = code == THLO_BUILTIN_FILE;
        take_positions(r, from, &head, is_point ? 2 : thlo_take_index(r, from, MOST_POSITIONS + 1));
    } else if (code == THLO_BUILTIN_NAME) {
        head = (thlo_location){.kind = THLO_LOCATION_NAME, .part_count = 1};
        head.name = thlo_take_string_attr(r, from);
    } else if (code == THLO_BUILTIN_CALL_SITE) {
        head = (thlo_location){.kind = THLO_LOCATION_CALL_SITE, .part_count = 2};
    } else if (code == THLO_BUILTIN_FUSED || *has_metadata) {
        head = (thlo_location){.kind = THLO_LOCATION_FUSED, .part_count = thlo_take_count(r, from)};
    }
    return head;
}

static void push(thlo_reader *r, size_t index)
{
    if (r->attrs.at[index].location_progress == THLO_BEING_READ)
        thlo_corrupt(r, "a location holds itself");
    if (r->attrs.at[index].location_progress == THLO_UNREAD &&
        !THLO_PUSH(&r->tables, r->open_locations, index))
        thlo_have(r, NULL);
}

static const char *alias_name(thlo_reader *r, size_t number)
{
    char name[sizeof "#loc18446744073709551615"];
    char *at = name + sizeof name;
    do
        *--at = (char)('0' + number % 10);
    while (number /= 10);
    at -= strlen("#loc");
    memcpy(at, "#loc", strlen("#loc")); /* NOLINT(bugprone-not-null-terminated-result) */
    return thlo_have(r, thlo_arena_string(r->arena, at, (size_t)(name + sizeof name - at)));
}

static const thlo_location *build(thlo_reader *r, thlo_location head, thlo_cursor from,
                                  bool has_metadata)
{
    thlo_location *location = THLO_TAKE(r, r->arena, thlo_location, 1);
    *location = head;
    location->parts = THLO_TAKE(r, r->arena, const thlo_location *, head.part_count);
    for (size_t i = 0; i < head.part_count; i++)
        location->parts[i] = r->attrs.at[thlo_take_index(r, &from, r->attrs.count)].location;
    location->metadata = has_metadata ? thlo_take_attr(r, &from) : NULL;
    location->text = alias_name(r, r->module->aliases.count);
    const thlo_alias alias = {.name = location->text, .location = location};
    if (!THLO_PUSH(r->arena, r->module->aliases, alias))
        thlo_have(r, NULL);
    return location;
}

/* A location is met twice: first to put its parts on the stack, and then to be built from them. */
static void visit_top(thlo_reader *r)
{
    const size_t height = r->open_locations.count;
    thlo_coded *entry = &r->attrs.at[r->open_locations.at[height - 1]];
    if (entry->location_progress != THLO_READ) {
        thlo_cursor from;
        bool has_metadata;
        const thlo_location head = take_head(r, entry, &from, &has_metadata);
        if (entry->location_progress == THLO_UNREAD) {
            entry->location_progress = THLO_BEING_READ;
            thlo_cursor parts = from;
            for (size_t i = 0; i < head.part_count; i++)
                push(r, thlo_take_index(r, &parts, r->attrs.count));
            if (r->open_locations.count > height)
                return;
        }
        if (head.kind != THLO_LOCATION_UNKNOWN)
            entry->location = build(r, head, from, has_metadata);
        entry->location_progress = THLO_READ;
    }
    r->open_locations.count--;
}

const thlo_location *thlo_location_at(thlo_reader *r, uint64_t index)
{
    push(r, thlo_check_index(r, index, r->attrs.count));
    while (r->open_locations.count)
        visit_top(r);
    return r->attrs.at[index].location;
}
