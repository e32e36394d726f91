/* The little of the protobuf wire format that XLA's options and shardings need. */
#ifndef TABLEHLO_PJRT_PROTOBUF_H
#define TABLEHLO_PJRT_PROTOBUF_H

#include "errors.h"

typedef struct message {
    const uint8_t *at, *end;
    bool is_damaged;
} message;

typedef struct field {
    uint64_t number;
    uint64_t value; /* if it is a varint */
    message inside; /* if it has a length; otherwise `at` is NULL */
} field;

/* Both give false at the end, or on damage. */
bool read_varint(message *m, uint64_t *value);
bool read_field(message *m, field *out);

void write_number(text *to, unsigned number, uint64_t value);
void write_message(text *to, unsigned number, const text *inside);

#endif
