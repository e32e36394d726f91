/* Reporting errors. Every function accepts a NULL `diag`, and returns the status to pass on. */
#ifndef THLO_BASE_DIAG_H
#define THLO_BASE_DIAG_H

#include "base/text.h"

/* All that an error says besides its message. Strings may be NULL, and are copied. */
typedef struct thlo_error {
    thlo_status status;
    const char *label; /* NULL: a word for the status */
    const char *op;
    const char *file;
    const char *origin;
    size_t line, column;
} thlo_error;

typedef struct thlo_named_value {
    const char *name, *text;
} thlo_named_value;

typedef struct thlo_diag_entry {
    thlo_error error;
    const char *message;
    THLO_VECTOR(thlo_named_value) values;
} thlo_diag_entry;

struct thlo_diag {
    thlo_arena arena;
    THLO_VECTOR(thlo_diag_entry) entries;
    bool out_of_memory; /* stands for one last entry, which takes no memory to record */
};

thlo_status thlo_fail(thlo_diag *diag, thlo_status status, const char *format, ...) THLO_PRINTF(3);
thlo_status thlo_vfail(thlo_diag *diag, thlo_error error, const char *format, va_list arguments);
thlo_status thlo_out_of_memory(thlo_diag *diag);

/* For each turn of a loop that a program can make endless. */
static inline thlo_status thlo_check_cancelled(const thlo_context *ctx, thlo_diag *diag)
{
    return ctx->cancelled ? thlo_fail(diag, THLO_CANCELLED, "the run was cancelled") : THLO_OK;
}

/* Attaches a named value to the newest error, and empties `text` for the next. */
void thlo_diag_show(thlo_diag *diag, const char *name, thlo_text *text);

/* Never NULL: an index out of range gives an empty entry. */
const thlo_diag_entry *thlo_diag_at(const thlo_diag *diag, size_t index);

#endif
