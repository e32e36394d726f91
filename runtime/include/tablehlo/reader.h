/* Reading a module: its regions, ops, values, types and attributes.
 *
 * Every handle and string here belongs to the module, and lives as long as it does. An index out of
 * range gives NULL or 0. So does a NULL handle, whose text is "", whose kind is opaque, and which
 * is THLO_USAGE to write. Any number of threads may read one module at once. */
#ifndef TABLEHLO_READER_H
#define TABLEHLO_READER_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct thlo_region thlo_region;
typedef struct thlo_op thlo_op;
typedef struct thlo_value thlo_value;
typedef struct thlo_type thlo_type;
typedef struct thlo_attr thlo_attr;

/* ---- Regions and ops. As in MLIR, a `module` and a function are ops with one region. ---- */

const thlo_region *thlo_module_body(const thlo_module *module); /* the top of the text */

/* The function that thlo_compile would take for `entry`, or NULL. */
const thlo_op *thlo_module_function(const thlo_module *module, const char *entry);

size_t thlo_region_argument_count(const thlo_region *region);
const thlo_value *thlo_region_argument(const thlo_region *region, size_t index);
const thlo_op *thlo_region_first_op(const thlo_region *region);
const thlo_op *thlo_op_next(const thlo_op *op);

thlo_opcode thlo_op_opcode(const thlo_op *op); /* THLO_OP_UNKNOWN if the table lacks it */
const char *thlo_op_name(const thlo_op *op);
size_t thlo_op_line(const thlo_op *op);          /* 0 if it was not parsed */
const char *thlo_op_location(const thlo_op *op); /* the inside of its `loc(...)`, or "" */
size_t thlo_op_operand_count(const thlo_op *op);
const thlo_value *thlo_op_operand(const thlo_op *op, size_t index);
size_t thlo_op_result_count(const thlo_op *op);
const thlo_value *thlo_op_result(const thlo_op *op, size_t index);
size_t thlo_op_region_count(const thlo_op *op);
const thlo_region *thlo_op_region(const thlo_op *op, size_t index);

/* The attributes as written, sorted by name. */
size_t thlo_op_attr_count(const thlo_op *op);
const char *thlo_op_attr_name(const thlo_op *op, size_t index);

/* The attribute called `name`, or that field of one of the op's struct attributes; else NULL. */
const thlo_attr *thlo_op_attr(const thlo_op *op, const char *name);

/* ---- Values ---- */

const thlo_type *thlo_value_type(const thlo_value *value);
const thlo_op *thlo_value_op(const thlo_value *value); /* NULL for a region's argument */

/* A small number that no other value of the same function has, for indexing a side table. An op
 * that is isolated from above, as a function is, numbers the values inside it afresh. */
size_t thlo_value_id(const thlo_value *value);

/* ---- Types ---- */

typedef enum thlo_type_kind {
    THLO_TYPE_TENSOR = 0,
    THLO_TYPE_BUFFER = 1,  /* memref */
    THLO_TYPE_ELEMENT = 2, /* a bare `f32` */
    THLO_TYPE_TOKEN = 3,
    THLO_TYPE_TUPLE = 4,
    THLO_TYPE_FUTURE = 5,
    THLO_TYPE_FUNCTION = 6,
    THLO_TYPE_OPAQUE = 7 /* any other type, kept as text */
} thlo_type_kind;

thlo_type_kind thlo_type_kind_of(const thlo_type *type);
thlo_dtype thlo_type_dtype(const thlo_type *type); /* the storage type, if quantized */
size_t thlo_type_rank(const thlo_type *type);
const int64_t *thlo_type_dims(const thlo_type *type); /* -1 where a size is unknown */

/* The members of a tuple or a future, or the inputs of a function. */
size_t thlo_type_member_count(const thlo_type *type);
const thlo_type *thlo_type_member(const thlo_type *type, size_t index);
size_t thlo_type_output_count(const thlo_type *type);
const thlo_type *thlo_type_output(const thlo_type *type, size_t index);

/* Writes the whole type as MLIR does, bounds and scales included. */
thlo_status thlo_type_write(thlo_context *ctx, const thlo_type *type, thlo_write_fn *write,
                            void *user);

/* ---- Attributes ---- */

typedef enum thlo_attr_kind {
    THLO_ATTR_UNIT = 0,
    THLO_ATTR_SCALAR = 1,      /* one number */
    THLO_ATTR_DENSE_ARRAY = 2, /* numbers: array<i64: 1, 2> */
    THLO_ATTR_ELEMENTS = 3,    /* numbers: dense<...>, where a splat holds only one */
    THLO_ATTR_STRING = 4,      /* text */
    THLO_ATTR_SYMBOL = 5,      /* text */
    THLO_ATTR_TYPE = 6,
    THLO_ATTR_ARRAY = 7,      /* items */
    THLO_ATTR_DICTIONARY = 8, /* items with names */
    THLO_ATTR_ENUM = 9,       /* text, and one integer: the case in <tablehlo/enums.h> */
    THLO_ATTR_STRUCT = 10,    /* items with names; a field that is missing is NULL */
    THLO_ATTR_OPAQUE = 11     /* text: anything else, as it was written */
} thlo_attr_kind;

thlo_attr_kind thlo_attr_kind_of(const thlo_attr *attr);
const thlo_type *thlo_attr_type(const thlo_attr *attr); /* of its numbers, or the one it is */
size_t thlo_attr_count(const thlo_attr *attr);          /* of its numbers, items or bytes of text */
const void *thlo_attr_data(const thlo_attr *attr);      /* its numbers, laid out as a tensor's */
int64_t thlo_attr_integer(const thlo_attr *attr, size_t index); /* as `convert` would give it */
double thlo_attr_real(const thlo_attr *attr, size_t index);
const char *thlo_attr_text(const thlo_attr *attr); /* "" if it has none */
const thlo_attr *thlo_attr_item(const thlo_attr *attr, size_t index);
const char *thlo_attr_item_name(const thlo_attr *attr, size_t index);
thlo_status thlo_attr_write(thlo_context *ctx, const thlo_attr *attr, thlo_write_fn *write,
                            void *user);

#ifdef __cplusplus
}
#endif

#endif
