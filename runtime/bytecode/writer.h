/* The writer's state and its parts. An error jumps out of all of them, as in the reader.
 *
 * `out` is a stack. The ops are at its bottom. An attribute or a type is encoded on top of them,
 * after those that it refers to have come and gone, and is then moved to its pool for an index. */
#ifndef THLO_BYTECODE_WRITER_H
#define THLO_BYTECODE_WRITER_H

#include <setjmp.h>

#include "bytecode/bytecode.h"
#include "bytecode/format.h"
#include "bytecode/versions.h"

/* An artifact lists these two dialects first. */
typedef enum thlo_encoding {
    THLO_IN_BUILTIN = 0,
    THLO_IN_VHLO = 1,
    THLO_IN_TEXT = 2, /* MLIR text, which counts as the builtin dialect's */
} thlo_encoding;

typedef struct thlo_encoded {
    thlo_encoding encoding;
    thlo_string bytes;
    thlo_string elements; /* of a large constant: they follow `bytes`, and are never copied */
    size_t padding;       /* bytes by which its code is widened, to align the elements */
} thlo_encoded;

/* Things that are stored once each, and referred to by index. */
typedef struct thlo_entry_pool {
    THLO_VECTOR(thlo_encoded) entries;
    thlo_map by_bytes, by_address;
} thlo_entry_pool;

typedef struct thlo_pending_location {
    const thlo_location *location;
    size_t index;
} thlo_pending_location;

typedef struct thlo_writer {
    const thlo_module *module;
    const thlo_embedded_text *embedded;
    thlo_arena arena;   /* for as long as writing lasts */
    thlo_arena scratch; /* for as long as the current op lasts */
    thlo_text out;

    thlo_opset target, needed; /* the second is the oldest that holds all that was met */
    unsigned format;
    thlo_entry_pool strings, dialects, op_names, attrs, types, properties;
    thlo_map aliases;
    THLO_VECTOR(thlo_pending_location) pending_locations;
    const thlo_op *op; /* being written, for errors */

    thlo_diag *diag;
    thlo_status status;
    jmp_buf bail;
} thlo_writer;

/* write_basics.c */
_Noreturn void thlo_cannot_write(thlo_writer *w, const char *format, ...) THLO_PRINTF(2);
void *thlo_got(thlo_writer *w, const void *memory); /* stops at NULL, as a lack of memory */
/* Stops unless the target has `feature`, which came with `since`. */
void thlo_require(thlo_writer *w, thlo_opset since, const char *feature);

void thlo_emit_byte(thlo_writer *w, uint8_t byte);
void thlo_emit_number(thlo_writer *w, uint64_t number);
void thlo_emit_signed(thlo_writer *w, int64_t number);
void thlo_emit_double(thlo_writer *w, double number);
void thlo_emit_string(thlo_writer *w, thlo_string string);
size_t thlo_encode_number(char bytes[9], uint64_t number, size_t least_size); /* gives its size */

/* Moves what is above `mark` on the stack to `pool`, unless it is there, and gives its index. */
size_t thlo_pool_top(thlo_writer *w, thlo_entry_pool *pool, size_t mark, thlo_encoding encoding);
size_t thlo_pool_string(thlo_writer *w, thlo_entry_pool *pool, thlo_string string);
size_t thlo_pool_append(thlo_writer *w, thlo_entry_pool *pool, thlo_encoded entry);

/* By address, so that what a module shares is encoded once. */
bool thlo_recall(const thlo_entry_pool *pool, const void *address, size_t *index);
size_t thlo_remember(thlo_writer *w, thlo_entry_pool *pool, const void *address, size_t index);

/* write_types.c, write_attrs.c and write_locations.c each give an index. */
size_t thlo_store_vhlo_type(thlo_writer *w, const thlo_type *type);
size_t thlo_store_builtin_type(thlo_writer *w, const thlo_type *type);
size_t thlo_store_vhlo_attr(thlo_writer *w, const thlo_attr *attr);
size_t thlo_store_builtin_attr(thlo_writer *w, const thlo_attr *attr);
size_t thlo_store_builtin_string(thlo_writer *w, thlo_string string);
size_t thlo_store_text(thlo_writer *w, thlo_entry_pool *pool, size_t mark); /* that is on top */
size_t thlo_store_location(thlo_writer *w, const thlo_location *location);
void thlo_finish_locations(thlo_writer *w);

/* write_properties.c. Each is an index, or SIZE_MAX if the op has none. */
typedef struct thlo_stored_attrs {
    size_t dictionary, properties;
} thlo_stored_attrs;

thlo_stored_attrs thlo_store_attrs_of_op(thlo_writer *w, const thlo_op *op);
bool thlo_holds_of_op(thlo_writer *w, thlo_formula *formula); /* of w->op, for certain */

/* write_stand_ins.c. Gives `op` itself if nothing can stand in for it. */
const thlo_op *thlo_stand_in_for(thlo_writer *w, const thlo_op *op);

/* write_ops.c */
void thlo_emit_ops(thlo_writer *w);

#endif
