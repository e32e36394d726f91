/* Locations, and errors at an op: where it stands in the text, and where it came from. */
#include "ir/location.h"

#include <tablehlo/values.h>

#include "ir/module.h"

/* Shared parts can make a few locations stand for a tree that no walk would finish. */
enum { MOST_PARTS_VISITED = 256 };

thlo_location *thlo_location_new(thlo_arena *arena, thlo_location_kind kind, size_t part_count)
{
    thlo_location *location = THLO_NEW(arena, thlo_location, 1);
    const thlo_location **parts = THLO_NEW(arena, const thlo_location *, part_count);
    if (!location || !parts)
        return NULL;
    *location = (thlo_location){.kind = kind, .part_count = part_count, .parts = parts};
    return location;
}

const thlo_location *thlo_location_meant(const thlo_location *location)
{
    for (int i = 0; i < MOST_PARTS_VISITED && location; i++) {
        if (location->kind != THLO_LOCATION_ALIAS)
            return location->kind == THLO_LOCATION_UNKNOWN ? NULL : location;
        location = location->parts[0];
    }
    return NULL;
}

thlo_string thlo_location_name(const thlo_location *location)
{
    location = thlo_location_meant(location);
    return location && location->kind == THLO_LOCATION_NAME ? location->name : thlo_string_of("");
}

static void add_part(thlo_text *text, const char *before, const thlo_location *part)
{
    thlo_text_add(text, before);
    thlo_text_kept(text, part ? part->text : "unknown");
}

static void add_position(thlo_text *text, const thlo_location *file)
{
    thlo_text_format(text, ":%u:%u", file->line, file->column);
    if (file->end_line != file->line)
        thlo_text_format(text, " to %u:%u", file->end_line, file->end_column);
    else if (file->end_column != file->column)
        thlo_text_format(text, " to :%u", file->end_column);
}

void thlo_text_location(thlo_text *text, const thlo_location *location,
                        void (*add_attr)(thlo_text *, const thlo_attr *))
{
    switch (location->kind) {
    case THLO_LOCATION_FILE:
        thlo_text_quote(text, location->name);
        add_position(text, location);
        break;
    case THLO_LOCATION_NAME:
        thlo_text_quote(text, location->name);
        if (location->parts[0]) {
            add_part(text, "(", location->parts[0]);
            thlo_text_add(text, ")");
        }
        break;
    case THLO_LOCATION_CALL_SITE:
        add_part(text, "callsite(", location->parts[0]);
        add_part(text, " at ", location->parts[1]);
        thlo_text_add(text, ")");
        break;
    case THLO_LOCATION_FUSED:
        thlo_text_add(text, location->metadata ? "fused<" : "fused");
        if (location->metadata)
            add_attr(text, location->metadata);
        thlo_text_add(text, location->metadata ? ">[" : "[");
        for (size_t i = 0; i < location->part_count; i++)
            add_part(text, i ? ", " : "", location->parts[i]);
        thlo_text_add(text, "]");
        break;
    default:
        add_part(text, "", location->part_count ? location->parts[0] : NULL);
    }
}

/* In a call site, that is the innermost frame. */
static const thlo_location *first_file(const thlo_location *location, int *budget)
{
    if (!location || location->kind == THLO_LOCATION_FILE)
        return location;
    for (size_t i = 0; i < location->part_count && (*budget)-- > 0; i++) {
        const thlo_location *found = first_file(location->parts[i], budget);
        if (found)
            return found;
    }
    return NULL;
}

static void add_origin(thlo_text *text, const thlo_op *op)
{
    int budget = MOST_PARTS_VISITED;
    const thlo_location *file = first_file(op->loc, &budget);
    if (file)
        thlo_text_format(text, "%s:%u:%u", file->name.at, file->line, file->column);
}

thlo_status thlo_op_fail(thlo_diag *diag, const thlo_op *op, thlo_status status, const char *label,
                         const char *format, ...)
{
    const thlo_module *module = op->parent->module;
    thlo_text origin = {.ctx = module->ctx};
    if (diag)
        add_origin(&origin, op);
    const thlo_error error = {.status = status,
                              .label = label,
                              .op = op->name,
                              .file = module->file,
                              .origin = thlo_text_string(&origin),
                              .line = op->line,
                              .column = op->column};
    va_list arguments;
    va_start(arguments, format);
    thlo_vfail(diag, error, format, arguments);
    va_end(arguments);
    thlo_text_free(&origin);
    return status;
}

thlo_status thlo_op_write_origin(const thlo_op *op, thlo_write_fn *write, void *user)
{
    if (!op)
        return THLO_USAGE;
    thlo_text text = {.ctx = op->parent->module->ctx};
    add_origin(&text, op);
    const thlo_status status = thlo_text_flush(&text, write, user);
    thlo_text_free(&text);
    return status;
}
