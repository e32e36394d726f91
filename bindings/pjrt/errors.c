#include "errors.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pjrt_error {
    const pjrt_error_methods *methods;
    pjrt_code code;
    const char *message; /* lies just after the error */
};

void discard_error(pjrt_error *error)
{
    if (error != out_of_memory())
        free(error);
}

static void message_of(const pjrt_error *error, const char **message, size_t *size)
{
    *message = error->message;
    *size = strlen(error->message);
}

static pjrt_code code_of(const pjrt_error *error)
{
    return error->code;
}

static void visit_no_payloads(const pjrt_error *error, pjrt_function *visit, void *user)
{
    (void)error, (void)visit, (void)user;
}

static const pjrt_error_methods methods = {
    sizeof methods, sizeof(pjrt_error), NULL, discard_error, message_of, code_of, visit_no_payloads,
};

pjrt_error *out_of_memory(void)
{
    static pjrt_error error = {&methods, PJRT_RESOURCE_EXHAUSTED, "TableHLO is out of memory"};
    return &error;
}

pjrt_error *fail(pjrt_code code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    pjrt_error *error = length < 0 ? NULL : malloc(sizeof *error + (size_t)length + 1);
    if (!error)
        return out_of_memory();
    char *message = (char *)(error + 1);
    va_start(values, format);
    vsnprintf(message, (size_t)length + 1, format, values);
    va_end(values);
    *error = (pjrt_error){&methods, code, message};
    return error;
}

int append_text(void *to, const char *piece, size_t size)
{
    text *t = to;
    if (!t->out_of_memory && t->size + size >= t->capacity) {
        const size_t capacity = 2 * (t->size + size) + 64;
        char *larger = realloc(t->at, capacity);
        t->out_of_memory = !larger;
        if (larger) {
            t->at = larger;
            t->capacity = capacity;
        }
    }
    if (t->out_of_memory)
        return 1;
    if (size)
        memcpy(t->at + t->size, piece, size);
    t->size += size;
    t->at[t->size] = '\0';
    return 0;
}

static pjrt_code code_for(thlo_status status)
{
    switch (status) {
    case THLO_INVALID:
    case THLO_BAD_INPUT:
    case THLO_USAGE:
        return PJRT_INVALID_ARGUMENT;
    case THLO_UNSUPPORTED:
        return PJRT_UNIMPLEMENTED;
    case THLO_LIMIT:
    case THLO_NO_MEMORY:
        return PJRT_RESOURCE_EXHAUSTED;
    case THLO_CANCELLED:
        return PJRT_CANCELLED;
    default:
        return PJRT_INTERNAL;
    }
}

pjrt_error *error_from(thlo_status status, const thlo_diag *diag)
{
    if (status == THLO_OK)
        return NULL;
    text written = {0};
    thlo_diag_write(diag, NULL, 0, append_text, &written);
    pjrt_error *error = written.at ? fail(code_for(status), "%s", written.at) : out_of_memory();
    free(written.at);
    return error;
}

void error_destroy(pjrt_subject *args)
{
    discard_error(args->subject);
}

void error_message(pjrt_ask_list *args)
{
    const char *message;
    message_of(args->subject, &message, &args->count);
    args->items = message;
}

pjrt_error *error_code(pjrt_ask_int *args)
{
    args->answer = (int)code_of(args->subject);
    return NULL;
}
