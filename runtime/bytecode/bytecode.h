/* Portable artifacts: what the layer above may ask of the reader and the writer. */
#ifndef THLO_BYTECODE_BYTECODE_H
#define THLO_BYTECODE_BYTECODE_H

#include "ir/module.h"

/* Bytecode holds as MLIR text whatever a dialect gives no code. The caller lends the means to read
 * and write that, so that neither front end stands on the other. */
typedef struct thlo_embedded_text {
    thlo_status (*parse_type)(thlo_module *, const char *, const thlo_type **, thlo_diag *);
    thlo_status (*parse_attr)(thlo_module *, const char *, const thlo_attr **, thlo_diag *);
    void (*add_attr)(thlo_text *, const thlo_attr *);
} thlo_embedded_text;

typedef struct thlo_bytes {
    const uint8_t *at;
    size_t size;
    bool lent; /* they outlive the module, and may be changed */
} thlo_bytes;

bool thlo_is_bytecode(thlo_bytes bytes);

/* Fills a module that is still empty. */
thlo_status thlo_read_bytecode(thlo_module *module, thlo_bytes bytes,
                               const thlo_embedded_text *text, thlo_diag *diag);

/* As thlo_serialize, for a module that has been verified. */
thlo_status thlo_write_bytecode(const thlo_module *module, const char *target_version,
                                const thlo_embedded_text *text, thlo_write_fn *write, void *user,
                                thlo_diag *diag);

#endif
