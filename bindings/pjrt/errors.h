/* Errors. A function gives NULL, or an error that its caller then owns. */
#ifndef TABLEHLO_PJRT_ERRORS_H
#define TABLEHLO_PJRT_ERRORS_H

#include <tablehlo/tablehlo.h>

#include "interface.h"

#define TRY(call)                                                                                  \
    do {                                                                                           \
        pjrt_error *const error_ = (call);                                                         \
        if (error_)                                                                                \
            return error_;                                                                         \
    } while (0)

pjrt_error *fail(pjrt_code code, const char *format, ...) __attribute__((format(printf, 2, 3)));
pjrt_error *out_of_memory(void);
void discard_error(pjrt_error *error); /* takes NULL */

/* NULL for THLO_OK. Otherwise all that `diag` says, with labels and the user's source lines. */
pjrt_error *error_from(thlo_status status, const thlo_diag *diag);

/* Text that grows. It starts zeroed, and `at` is its owner's to free. */
typedef struct text {
    char *at; /* ends in a zero, once anything is written */
    size_t size, capacity;
    bool out_of_memory;
} text;

int append_text(void *to, const char *piece, size_t size); /* a thlo_write_fn */

void error_destroy(pjrt_subject *args);
void error_message(pjrt_ask_list *args);
pjrt_error *error_code(pjrt_ask_int *args);

#endif
