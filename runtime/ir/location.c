/* Errors at an op: where it stands in the text, and where its producer says it came from. */
#include <string.h>

#include "ir/module.h"

/* Aliases may refer to each other without end. */
enum { MOST_ALIASES_FOLLOWED = 64 };

static const char name_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.-";

static const char *closing_quote(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return at;
}

/* Adds the first `"file":line:column` in `loc`. In a call site that is the innermost frame. */
static bool add_origin(thlo_text *text, const thlo_module *module, const char *loc, int *budget)
{
    for (const char *at = loc; *at; at++) {
        if (*at == '"') {
            const char *end = closing_quote(at);
            if (!*end)
                return false;
            if (end[1] == ':') {
                thlo_text_bytes(text, at + 1, (size_t)(end - at - 1));
                thlo_text_bytes(text, end + 1, strspn(end + 1, ":0123456789"));
                return true;
            }
            at = end;
        } else if (*at == '#' && (*budget)-- > 0) {
            const thlo_string name = {at, 1 + strspn(at + 1, name_characters)};
            const char *meaning = thlo_map_find(&module->alias_texts, name);
            if (meaning && add_origin(text, module, meaning, budget))
                return true;
        }
    }
    return false;
}

thlo_status thlo_op_fail(thlo_diag *diag, const thlo_op *op, thlo_status status, const char *label,
                         const char *format, ...)
{
    const thlo_module *module = op->parent->module;
    thlo_text origin = {.ctx = module->ctx};
    int budget = MOST_ALIASES_FOLLOWED;
    if (diag && op->loc)
        add_origin(&origin, module, op->loc, &budget);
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
