/* Encoding locations. One gets its index when it is first met, and its bytes at the end, so that a
 * long chain of call sites takes no recursion. */
#include "bytecode/writer.h"

size_t thlo_store_location(thlo_writer *w, const thlo_location *location)
{
    /* MLIR has no fusion of fewer than two. */
    while ((location = thlo_location_meant(location)) && location->kind == THLO_LOCATION_FUSED &&
           location->part_count < 2 && !location->metadata)
        location = location->part_count ? location->parts[0] : NULL;
    size_t index;
    if (thlo_recall(&w->attrs, location, &index))
        return index;
    const thlo_pending_location pending = {location,
                                           thlo_pool_append(w, &w->attrs, (thlo_encoded){0})};
    if (!THLO_PUSH(&w->arena, w->pending_locations, pending))
        thlo_got(w, NULL);
    return thlo_remember(w, &w->attrs, location, pending.index);
}

/* A location says nothing of what a program does, so a version without ranges gets their starts. */
static void emit_file(thlo_writer *w, const thlo_location *file)
{
    const bool is_range =
        thlo_location_is_range(file) && w->target >= thlo_feature_since[THLO_FEATURE_RANGES];
    const uint32_t positions[] = {file->line, file->column, file->end_line, file->end_column};
    thlo_emit_number(w, is_range ? THLO_BUILTIN_FILE_RANGE : THLO_BUILTIN_FILE);
    thlo_emit_number(w, thlo_store_builtin_string(w, file->name));
    if (is_range)
        thlo_emit_number(w, THLO_COUNT_OF(positions));
    for (size_t i = 0; i < (is_range ? THLO_COUNT_OF(positions) : 2); i++)
        thlo_emit_number(w, positions[i]);
}

static void emit_location(thlo_writer *w, const thlo_location *location)
{
    if (!location) {
        thlo_emit_number(w, THLO_BUILTIN_UNKNOWN_LOCATION);
        return;
    }
    if (location->kind == THLO_LOCATION_FILE) {
        emit_file(w, location);
    } else if (location->kind == THLO_LOCATION_NAME) {
        thlo_emit_number(w, THLO_BUILTIN_NAME);
        thlo_emit_number(w, thlo_store_builtin_string(w, location->name));
    } else if (location->kind == THLO_LOCATION_CALL_SITE) {
        thlo_emit_number(w, THLO_BUILTIN_CALL_SITE);
    } else {
        thlo_emit_number(w, location->metadata ? THLO_BUILTIN_FUSED_WITH_METADATA
                                               : THLO_BUILTIN_FUSED);
        thlo_emit_number(w, location->part_count);
    }
    for (size_t i = 0; i < location->part_count; i++)
        thlo_emit_number(w, thlo_store_location(w, location->parts[i]));
    if (location->metadata)
        thlo_emit_number(w, thlo_store_builtin_attr(w, location->metadata));
}

void thlo_finish_locations(thlo_writer *w)
{
    while (w->pending_locations.count) {
        const thlo_pending_location next = w->pending_locations.at[--w->pending_locations.count];
        const size_t mark = w->out.size;
        emit_location(w, next.location);
        const size_t size = w->out.size - mark;
        const char *kept =
            w->out.failed ? NULL : thlo_arena_copy(&w->arena, w->out.at + mark, size);
        w->attrs.entries.at[next.index].bytes = (thlo_string){thlo_got(w, kept), size};
        w->out.size = mark;
    }
}
