/* Building a module op by op. Each op is inferred and verified as it is added.
 *
 * A call that fails returns NULL, appends the reason to the builder's diagnostics and leaves the
 * module as it was. Given such a NULL, a later call fails too and says nothing more, so calls can
 * be nested and checked once. Handles belong to the builder that made them, and then to its module.
 * One thread per builder at a time. <tablehlo/ops.h> has a typed function for each op. */
#ifndef TABLEHLO_BUILDER_H
#define TABLEHLO_BUILDER_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct thlo_builder thlo_builder;

/* `name` stands for the module in diagnostics. `diag` must outlive the builder, or be NULL. */
thlo_status thlo_builder_new(thlo_context *ctx, const char *name, thlo_builder **out,
                             thlo_diag *diag);
void thlo_builder_free(thlo_builder *builder);

/* The first failure since this was last called. Taking it marks it as dealt with. */
thlo_status thlo_builder_take_status(thlo_builder *builder);

/* Hands over the functions as one `module` op, and frees the builder whatever the outcome. Fails
 * with any status that was not taken, or if a body is still open. */
thlo_status thlo_builder_finish(thlo_builder *builder, thlo_module **out);

/* ---- Types and attributes. Those from text cover all that MLIR can spell. ---- */

const thlo_type *thlo_make_type(thlo_builder *builder, const char *text);
const thlo_type *thlo_make_element_type(thlo_builder *builder, thlo_dtype dtype);
const thlo_type *thlo_make_tensor_type(thlo_builder *builder, thlo_dtype dtype,
                                       const int64_t *shape, size_t rank); /* -1: unknown */

const thlo_attr *thlo_make_attr(thlo_builder *builder, const char *text);
const thlo_attr *thlo_make_integer(thlo_builder *builder, thlo_dtype dtype, int64_t value);
const thlo_attr *thlo_make_real(thlo_builder *builder, thlo_dtype dtype, double value);
const thlo_attr *thlo_make_integers(thlo_builder *builder, const int64_t *values, size_t count);
const thlo_attr *thlo_make_string(thlo_builder *builder, const char *text, size_t size);

/* Copies `size` bytes, laid out as a tensor's: all the elements, or one to stand for them all. */
const thlo_attr *thlo_make_elements(thlo_builder *builder, const thlo_type *type, const void *data,
                                    size_t size);

/* ---- Settings for the next op that is built or inferred, function that is ended, or module that
 * is finished. They are dropped once it has been tried. ---- */

/* `name` is an attribute's, or that of a field of one of the op's struct attributes. */
void thlo_builder_set_attr(thlo_builder *builder, const char *name, const thlo_attr *value);

/* Whole types are checked and kept. An element type leaves its shape to be inferred. */
void thlo_builder_set_result_types(thlo_builder *builder, const thlo_type *const *types,
                                   size_t count);

/* This one lasts until it is set again; a NULL `file` clears it. */
void thlo_builder_set_location(thlo_builder *builder, const char *file, size_t line, size_t column);

/* ---- Bodies. Ops go into the one that was begun last. Each `begin` needs its `end`, even if
 * it failed. Both give the body, whose arguments thlo_region_argument gives. ---- */

/* A function can be begun inside any body, and called once it has ended. */
const thlo_region *thlo_begin_function(thlo_builder *builder, const char *name,
                                       const thlo_type *const *argument_types, size_t count);
const thlo_region *thlo_end_function(thlo_builder *builder, const thlo_value *const *results,
                                     size_t count);

/* A region sees the values around it, and ends in a return that the caller builds. Once it has
 * ended, it can be given to one op of the body around it. */
const thlo_region *thlo_begin_region(thlo_builder *builder, const thlo_type *const *argument_types,
                                     size_t count);
const thlo_region *thlo_end_region(thlo_builder *builder);

/* ---- Any op by name, such as "stablehlo.slice". One of a dialect that the table lacks is built
 * unchecked. ---- */

const thlo_op *thlo_build(thlo_builder *builder, const char *name,
                          const thlo_value *const *operands, size_t operand_count,
                          const thlo_region *const *regions, size_t region_count);

/* Adds nothing, and gives the function type from the operands to the results. */
const thlo_type *thlo_builder_infer(thlo_builder *builder, const char *name,
                                    const thlo_type *const *operand_types, size_t operand_count,
                                    const thlo_region *const *regions, size_t region_count);

#ifdef __cplusplus
}
#endif

#endif
