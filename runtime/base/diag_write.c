/* Diagnostics as a person reads them. */
#include <string.h>

#include "base/diag.h"

enum { EXCERPT_BEFORE = 80, EXCERPT_WIDTH = 200 };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Adds text that came from a user, and returns how many columns it fills. */
static size_t add_visibly(thlo_text *text, thlo_string string)
{
    size_t columns = 0;
    for (size_t i = 0; i < string.size; i++) {
        const unsigned char byte = (unsigned char)string.at[i];
        const unsigned char after = i + 1 < string.size ? (unsigned char)string.at[i + 1] : 0;
        const size_t before = text->size;
        if (byte == '\t') {
            thlo_text_add(text, " ");
        } else if (byte < ' ' || byte == 0x7F) {
            thlo_text_format(text, "\\%02X", byte);
        } else if (byte == 0xC2 && after >= 0x80 && after < 0xA0) { /* a C1 control, in UTF-8 */
            thlo_text_format(text, "\\C2\\%02X", after);
            i++;
        } else {
            thlo_text_bytes(text, &string.at[i], 1);
        }
        columns += continues_character((char)byte) ? 0 : text->size - before;
    }
    return columns;
}

static void add_string(thlo_text *text, const char *before, const char *string)
{
    thlo_text_add(text, before);
    add_visibly(text, thlo_string_of(string));
}

static thlo_string find_line(thlo_string source, size_t number)
{
    const char *start = source.at, *const end = source.at + source.size;
    for (;;) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        if (--number == 0) {
            const char *stop = newline ? newline : end;
            return (thlo_string){start,
                                 (size_t)(stop - start) - (stop > start && stop[-1] == '\r')};
        }
        if (!newline)
            return (thlo_string){end, 0};
        start = newline + 1;
    }
}

static void add_excerpt(thlo_text *text, thlo_string source, const thlo_error *error)
{
    const thlo_string line = find_line(source, error->line);
    if (!line.size)
        return;
    const size_t caret = error->column - 1 < line.size ? error->column - 1 : line.size;
    size_t first = caret > EXCERPT_BEFORE ? caret - EXCERPT_BEFORE : 0;
    size_t last = line.size - first > EXCERPT_WIDTH ? first + EXCERPT_WIDTH : line.size;
    while (first < caret && continues_character(line.at[first]))
        first++;
    while (last > caret && last < line.size && continues_character(line.at[last]))
        last--;
    thlo_text_format(text, "%7zu | %s", error->line, first ? "..." : "");
    const size_t columns = add_visibly(text, (thlo_string){line.at + first, caret - first});
    add_visibly(text, (thlo_string){line.at + caret, last - caret});
    thlo_text_format(text, "%s\n        | %*s^\n", last < line.size ? "..." : "",
                     (int)columns + (first ? 3 : 0), "");
}

static void add_entry(thlo_text *text, const thlo_diag_entry *entry, thlo_string source)
{
    const thlo_error *error = &entry->error;
    add_string(text, "", error->file);
    if (error->line)
        thlo_text_format(text, ":%zu:%zu", error->line, error->column);
    add_string(text, *error->file || error->line ? ": error[" : "error[", error->label);
    add_string(text, "]: ", entry->message);
    for (size_t i = 0; i < entry->values.count; i++) {
        add_string(text, "\n    ", entry->values.at[i].name);
        add_string(text, " = ", entry->values.at[i].text);
    }
    thlo_text_add(text, "\n");
    if (source.at && error->line && strcmp(error->label, "format") != 0)
        add_excerpt(text, source, error);
    if (*error->origin) {
        add_string(text, "    from ", error->origin);
        thlo_text_add(text, "\n");
    }
}

thlo_status thlo_diag_write(const thlo_diag *diag, const char *source, size_t source_size,
                            thlo_write_fn *write, void *user)
{
    if (!diag)
        return THLO_OK;
    thlo_text text = {.ctx = diag->arena.ctx};
    for (size_t i = 0; i < thlo_diag_count(diag); i++)
        add_entry(&text, thlo_diag_at(diag, i), (thlo_string){source, source_size});
    const thlo_status status = thlo_text_flush(&text, write, user);
    thlo_text_free(&text);
    return status;
}
