#include "base/diag.h"

#include <string.h>

static const char *word_for(thlo_status status)
{
    static const char words[][12] = {
        [THLO_INVALID] = "invalid",
        [THLO_BAD_INPUT] = "input",
        [THLO_CHECK_FAILED] = "check",
        [THLO_USAGE] = "usage",
        [THLO_IO] = "io",
        [THLO_UNSUPPORTED] = "unsupported",
        [THLO_LIMIT] = "limit",
        [THLO_NO_MEMORY] = "memory",
        [THLO_CANCELLED] = "cancelled",
    };
    return words[status];
}

static const char *keep(thlo_diag *diag, const char *string)
{
    if (!string)
        return "";
    const char *copy = thlo_arena_string(&diag->arena, string, strlen(string));
    diag->out_of_memory |= !copy;
    return copy ? copy : "";
}

thlo_status thlo_vfail(thlo_diag *diag, thlo_error error, const char *format, va_list arguments)
{
    if (!diag || diag->out_of_memory)
        return error.status;
    thlo_text message = {.ctx = diag->arena.ctx};
    thlo_text_vformat(&message, format, arguments);
    thlo_diag_entry entry = {.error = error, .message = keep(diag, thlo_text_string(&message))};
    entry.error.label = keep(diag, error.label ? error.label : word_for(error.status));
    entry.error.op = keep(diag, error.op);
    entry.error.file = keep(diag, error.file);
    entry.error.origin = keep(diag, error.origin);
    if (message.failed || diag->out_of_memory || !THLO_PUSH(&diag->arena, diag->entries, entry))
        diag->out_of_memory = true;
    thlo_text_free(&message);
    return error.status;
}

thlo_status thlo_fail(thlo_diag *diag, thlo_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    thlo_vfail(diag, (thlo_error){.status = status}, format, arguments);
    va_end(arguments);
    return status;
}

thlo_status thlo_out_of_memory(thlo_diag *diag)
{
    if (diag)
        diag->out_of_memory = true;
    return THLO_NO_MEMORY;
}

void thlo_diag_show(thlo_diag *diag, const char *name, thlo_text *text)
{
    if (diag && diag->entries.count && !diag->out_of_memory) {
        const thlo_named_value value = {keep(diag, name), keep(diag, thlo_text_string(text))};
        thlo_diag_entry *entry = &diag->entries.at[diag->entries.count - 1];
        if (text->failed || !THLO_PUSH(&diag->arena, entry->values, value))
            diag->out_of_memory = true;
    }
    text->size = 0;
}

thlo_status thlo_diag_new(thlo_context *ctx, thlo_diag **out)
{
    *out = thlo_allocate(ctx, sizeof **out);
    if (!*out)
        return THLO_NO_MEMORY;
    **out = (thlo_diag){.arena = {.ctx = ctx}};
    return THLO_OK;
}

void thlo_diag_clear(thlo_diag *diag)
{
    if (!diag)
        return;
    thlo_arena_free(&diag->arena);
    *diag = (thlo_diag){.arena = diag->arena};
}

void thlo_diag_free(thlo_diag *diag)
{
    if (!diag)
        return;
    thlo_arena_free(&diag->arena);
    thlo_release(diag->arena.ctx, diag);
}

size_t thlo_diag_count(const thlo_diag *diag)
{
    return diag ? diag->entries.count + diag->out_of_memory : 0;
}

const thlo_diag_entry *thlo_diag_at(const thlo_diag *diag, size_t index)
{
    static const thlo_diag_entry none = {.error = {THLO_OK, "", "", "", "", 0, 0}, .message = ""};
    static const thlo_diag_entry no_memory = {.error = {THLO_NO_MEMORY, "memory", "", "", "", 0, 0},
                                              .message = "out of memory"};
    static const thlo_diag_entry at_limit = {
        .error = {THLO_NO_MEMORY, "limit", "", "", "", 0, 0},
        .message = "this needs more than the limit on all memory (max-memory)"};
    if (index >= thlo_diag_count(diag))
        return &none;
    if (index < diag->entries.count)
        return &diag->entries.at[index];
    return diag->arena.ctx->met_memory_limit ? &at_limit : &no_memory;
}

thlo_status thlo_diag_status(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.status;
}

const char *thlo_diag_label(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.label;
}

const char *thlo_diag_op(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.op;
}

const char *thlo_diag_message(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->message;
}

const char *thlo_diag_origin(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.origin;
}

size_t thlo_diag_line(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.line;
}

size_t thlo_diag_column(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->error.column;
}

size_t thlo_diag_value_count(const thlo_diag *diag, size_t index)
{
    return thlo_diag_at(diag, index)->values.count;
}

const char *thlo_diag_value_name(const thlo_diag *diag, size_t index, size_t value)
{
    const thlo_diag_entry *entry = thlo_diag_at(diag, index);
    return value < entry->values.count ? entry->values.at[value].name : "";
}

const char *thlo_diag_value_text(const thlo_diag *diag, size_t index, size_t value)
{
    const thlo_diag_entry *entry = thlo_diag_at(diag, index);
    return value < entry->values.count ? entry->values.at[value].text : "";
}
