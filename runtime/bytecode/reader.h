/* The reader's state and its parts. As in the parser, an error jumps out of all of them, which is
 * safe because everything that they allocate is in arenas or in the reader itself.
 *
 * Nothing in a file is trusted. A count is checked against the bytes that are left, and all that a
 * file makes the reader build is charged to an allowance that grows with the file's size. */
#ifndef THLO_BYTECODE_READER_H
#define THLO_BYTECODE_READER_H

#include <setjmp.h>

#include "bytecode/bytecode.h"
#include "bytecode/format.h"
#include "bytecode/versions.h"

typedef struct thlo_cursor {
    const uint8_t *at, *end;
} thlo_cursor;

typedef enum thlo_progress { THLO_UNREAD, THLO_BEING_READ, THLO_READ } thlo_progress;

/* An attribute or a type, which is decoded when it is first used. */
typedef struct thlo_coded {
    thlo_cursor bytes;
    const char *dialect;
    bool is_text;
    thlo_progress progress, location_progress;
    uint32_t depth;
    size_t weight; /* how many attributes and types it stands for, written out in full */
    const void *meaning;
    const thlo_location *location;
} thlo_coded;

typedef struct thlo_coded_list {
    thlo_coded *at;
    size_t count;
} thlo_coded_list;

/* The name of an op in the file, which is looked up when it is first used. */
typedef struct thlo_op_kind {
    const char *dialect;
    thlo_string mnemonic;
    bool registered;  /* its writer knew it, so its properties are no dictionary */
    const char *name; /* as the module has it; NULL until it is looked up */
    bool is_cast;
    thlo_opcode opcode, twin; /* a twin has the same name, and is meant within its own dialect */
    thlo_opset version;       /* in which its revision came */
} thlo_op_kind;

typedef struct thlo_resource {
    thlo_string name;
    thlo_cursor blob; /* NULL if it has none */
} thlo_resource;

/* The attributes of the last op that had some properties or dictionary. Most ops repeat them. */
typedef struct thlo_known_attrs {
    const thlo_op_kind *kind;
    size_t dictionary, weight;
    thlo_entries attrs;
} thlo_known_attrs;

typedef struct thlo_reader {
    thlo_bytes file;
    const thlo_embedded_text *embedded;
    thlo_module *module;
    thlo_arena *arena;  /* the module's */
    thlo_arena tables;  /* for as long as reading lasts */
    thlo_arena scratch; /* for as long as the current op lasts */
    thlo_text text;     /* for spelling one thing at a time */

    uint64_t format;
    const char *producer;
    thlo_cursor sections[THLO_SECTION_COUNT];
    size_t string_count, dialect_count, kind_count, property_count;
    thlo_string *strings;
    const char **dialects;
    thlo_op_kind *kinds;
    thlo_coded_list attrs, types;
    thlo_cursor *properties;
    thlo_known_attrs *known_attrs; /* by properties, and after those by dictionary */
    THLO_VECTOR(thlo_resource) resources;

    THLO_VECTOR(thlo_value *) values; /* of the regions that are open; NULL until defined */
    THLO_VECTOR(size_t) open_locations;
    size_t depth, deepest, spent, weight;
    const char *op_name; /* of the op being read, for errors */
    const thlo_location *op_location;

    thlo_diag *diag;
    thlo_status status;
    jmp_buf bail;
} thlo_reader;

#define THLO_NO_INDEX SIZE_MAX

/* read_basics.c: errors, memory and numbers. */
_Noreturn void thlo_reject(thlo_reader *r, thlo_status status, const char *format, ...)
    THLO_PRINTF(3);
_Noreturn void thlo_corrupt(thlo_reader *r, const char *what);
_Noreturn void thlo_unknown_code(thlo_reader *r, const char *dialect, const char *what,
                                 uint64_t code);
_Noreturn void thlo_too_new(thlo_reader *r, const char *what);
void *thlo_have(thlo_reader *r, const void *memory); /* rejects NULL as a lack of memory */
void thlo_spend(thlo_reader *r, size_t count, size_t size);
void thlo_add_weight(thlo_reader *r, size_t weight);
void thlo_descend(thlo_reader *r, size_t levels); /* undo with `r->depth -= levels` */
void *thlo_take_items(thlo_reader *r, thlo_arena *arena, size_t count, size_t size);
#define THLO_TAKE(r, arena, type, count) ((type *)thlo_take_items(r, arena, count, sizeof(type)))
thlo_string thlo_keep_spelling(thlo_reader *r); /* moves r->text into the module */

thlo_cursor thlo_take_bytes(thlo_reader *r, thlo_cursor *from, uint64_t size);
uint8_t thlo_take_byte(thlo_reader *r, thlo_cursor *from);
uint64_t thlo_take_long_number(thlo_reader *r, thlo_cursor *from);
int64_t thlo_take_signed(thlo_reader *r, thlo_cursor *from);
double thlo_take_double(thlo_reader *r, thlo_cursor *from);
size_t thlo_take_count(thlo_reader *r, thlo_cursor *from); /* of items of at least a byte each */
size_t thlo_check_count(thlo_reader *r, const thlo_cursor *from, uint64_t count);
size_t thlo_check_index(thlo_reader *r, uint64_t index, size_t count);
thlo_string thlo_take_string(thlo_reader *r, thlo_cursor *from);
thlo_dims thlo_take_integers(thlo_reader *r, thlo_cursor *from);
thlo_cursor thlo_take_blob(thlo_reader *r, thlo_cursor *from);

/* The count of a number's bytes is one more than that of its lowest bits that are zero. */
static inline uint64_t thlo_take_number(thlo_reader *r, thlo_cursor *from)
{
    if (from->at < from->end && *from->at & 1)
        return *from->at++ >> 1;
    return thlo_take_long_number(r, from);
}

static inline size_t thlo_take_index(thlo_reader *r, thlo_cursor *from, size_t count)
{
    return thlo_check_index(r, thlo_take_number(r, from), count);
}

static inline size_t thlo_cursor_size(thlo_cursor cursor)
{
    return (size_t)(cursor.end - cursor.at);
}

/* read_sections.c */
thlo_cursor thlo_take_section(thlo_reader *r, thlo_cursor *from, unsigned *id);

/* read_entries.c. The `take` functions read an index, and give what it stands for. */
const thlo_attr *thlo_attr_at(thlo_reader *r, uint64_t index);
const thlo_type *thlo_type_at(thlo_reader *r, uint64_t index);
const thlo_attr *thlo_take_attr(thlo_reader *r, thlo_cursor *from);
const thlo_type *thlo_take_type(thlo_reader *r, thlo_cursor *from);
thlo_string thlo_take_string_attr(thlo_reader *r, thlo_cursor *from);
/* The bytes of an attribute that is only a part of another, after its code, which must be `code`.
 */
thlo_cursor thlo_open_part(thlo_reader *r, uint64_t index, const char *dialect, uint64_t code);

/* read_types.c, read_attrs.c and read_placements.c decode the bytes after a code. */
const thlo_type *thlo_decode_vhlo_type(thlo_reader *r, thlo_cursor *from, uint64_t code);
const thlo_type *thlo_decode_builtin_type(thlo_reader *r, thlo_cursor *from, uint64_t code);
const thlo_attr *thlo_decode_vhlo_attr(thlo_reader *r, thlo_cursor *from, uint64_t code);
const thlo_attr *thlo_decode_builtin_attr(thlo_reader *r, thlo_cursor *from, uint64_t code);
const thlo_attr *thlo_decode_shardy_attr(thlo_reader *r, thlo_cursor *from, uint64_t code);
const thlo_attr *thlo_decode_vhlo_placement(thlo_reader *r, thlo_cursor *from, uint64_t code);
void thlo_sort_names(thlo_reader *r, thlo_entries entries); /* rejects a repeat */

/* read_elements.c. `room` is the first byte before `blob` that the elements may be moved onto. */
thlo_attr *thlo_decode_elements(thlo_reader *r, const thlo_type *type, thlo_cursor blob,
                                const uint8_t *room);
const thlo_attr *thlo_decode_scalar(thlo_reader *r, thlo_cursor *from);
const thlo_attr *thlo_decode_dense_array(thlo_reader *r, thlo_cursor *from);

/* read_locations.c */
const thlo_location *thlo_location_at(thlo_reader *r, uint64_t index);

/* read_properties.c. Either index may be THLO_NO_INDEX. */
thlo_entries thlo_attrs_of_op(thlo_reader *r, const thlo_op_kind *kind, size_t properties,
                              size_t dictionary);

/* read_ops.c */
void thlo_read_ops(thlo_reader *r);

#endif
