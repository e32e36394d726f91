/* A growing piece of text. Running out of memory is remembered, so writers need not check. */
#ifndef THLO_BASE_TEXT_H
#define THLO_BASE_TEXT_H

#include <stdarg.h>

#include "base/map.h"

/* Starts as `(thlo_text){.ctx = ctx}`. */
typedef struct thlo_text {
    const thlo_context *ctx;
    char *at;
    size_t size, capacity;
    bool failed;
} thlo_text;

void thlo_text_bytes(thlo_text *text, const char *bytes, size_t size);
void thlo_text_add(thlo_text *text, const char *string);
void thlo_text_int(thlo_text *text, int64_t value);

/* Not for floats, which printf spells by the locale. */
void thlo_text_format(thlo_text *text, const char *format, ...) THLO_PRINTF(2);
void thlo_text_vformat(thlo_text *text, const char *format, va_list arguments);

/* Adds ", " unless `index` is 0. */
void thlo_text_comma(thlo_text *text, size_t index);

/* Adds `string` as an MLIR string literal. */
void thlo_text_quote(thlo_text *text, thlo_string string);

/* Adds `name` or `@name`, in quotes unless it is an MLIR identifier. */
void thlo_text_name(thlo_text *text, thlo_string name);
void thlo_text_symbol(thlo_text *text, thlo_string name);

/* Adds MLIR text that was kept as written. A control character, which only a string or a comment
 * there can hold, becomes the escape that means the same. */
void thlo_text_kept(thlo_text *text, const char *kept);

/* The text so far, NUL-terminated; "" if memory ran out. */
const char *thlo_text_string(const thlo_text *text);

/* Hands the text to `write` and empties it. */
thlo_status thlo_text_flush(thlo_text *text, thlo_write_fn *write, void *user);
void thlo_text_free(thlo_text *text);

#endif
