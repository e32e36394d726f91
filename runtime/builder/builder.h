/* The builder's state, and how the generated functions hand it an op's inputs. */
#ifndef THLO_BUILDER_BUILDER_H
#define THLO_BUILDER_BUILDER_H

#include <tablehlo/builder.h>

#include "ir/module.h"

/* A function or a region that ops are being added to. */
typedef struct thlo_open_body {
    thlo_region *region;
    const thlo_attr *function_name; /* NULL for a region */
    struct thlo_open_body *outer;
    size_t depth;
    THLO_VECTOR(thlo_region *) ended; /* regions that wait for an op of this body */
} thlo_open_body;

typedef struct thlo_given_attr {
    const char *name;
    const thlo_attr_info *info; /* NULL if it was given by name */
    const thlo_attr *value;
} thlo_given_attr;

/* What has been given for the next op. It lives in the builder's scratch arena. */
typedef struct thlo_next_op {
    THLO_VECTOR(thlo_value *) operands;
    THLO_VECTOR(size_t) group_sizes; /* of the operands, if a typed function gave them */
    THLO_VECTOR(thlo_region *) regions;
    THLO_VECTOR(const thlo_type *) result_types;
    THLO_VECTOR(thlo_given_attr) attrs;
    bool spoiled; /* by a failure that is already reported */
} thlo_next_op;

struct thlo_builder {
    thlo_module *module;
    thlo_arena scratch;
    thlo_diag *diag;
    thlo_status status;
    thlo_open_body *body;
    size_t failed_bodies; /* begun since `body`, and not yet ended */
    const thlo_location *loc;
    thlo_next_op next;
};

/* builder.c */
bool thlo_builder_note(thlo_builder *builder, thlo_status status);  /* true for THLO_OK */
void *thlo_builder_need(thlo_builder *builder, const void *memory); /* notes a NULL */
bool thlo_builder_got(thlo_builder *builder, const void *handle); /* reports a NULL if it is news */
void thlo_builder_drop_next(thlo_builder *builder);

/* Reports THLO_USAGE, and gives NULL. */
#define THLO_MISUSE(builder, ...)                                                                  \
    (thlo_builder_note(builder, thlo_fail((builder)->diag, THLO_USAGE, __VA_ARGS__)), NULL)

/* inputs.c. Each adds to the next op, or spoils it. */
void thlo_give_operands(thlo_builder *builder, const thlo_value *const *values, size_t count);
void thlo_give_regions(thlo_builder *builder, const thlo_region *const *regions, size_t count);
void thlo_give_result_types(thlo_builder *builder, const thlo_type *const *types, size_t count);
void thlo_give_attr(thlo_builder *builder, const thlo_attr_info *info, const thlo_attr *value);
void thlo_give_integer(thlo_builder *builder, const thlo_attr_info *info, int64_t value);
void thlo_give_real(thlo_builder *builder, const thlo_attr_info *info, double value);
void thlo_give_integers(thlo_builder *builder, const thlo_attr_info *info, const int64_t *values,
                        size_t count);
void thlo_give_matrix(thlo_builder *builder, const thlo_attr_info *info, const int64_t *values,
                      size_t rows, size_t columns);
void thlo_give_text(thlo_builder *builder, const thlo_attr_info *info, const char *text);
void thlo_give_type(thlo_builder *builder, const thlo_attr_info *info, const thlo_type *type);

/* The next op's attributes, with each field inside its struct. */
thlo_status thlo_gather_attrs_given(thlo_builder *builder, thlo_opcode opcode, thlo_entries *out);

/* add_op.c. Builds the next op, and drops what was given for it. */
const thlo_op *thlo_add_op(thlo_builder *builder, thlo_opcode opcode);

#endif
