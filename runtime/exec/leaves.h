/* The tensors that cross a function's boundary, and the checks on what a caller gives for them. */
#ifndef THLO_EXEC_LEAVES_H
#define THLO_EXEC_LEAVES_H

#include "ir/module.h"
#include "ir/tensor.h"

typedef THLO_VECTOR(const thlo_type *) thlo_leaves;

/* Appends the tensors of `types`: tuples are flattened and tokens left out. Any other type is an
 * error at `function`. */
thlo_status thlo_add_leaves(thlo_arena *arena, const thlo_op *function, thlo_types types,
                            thlo_leaves *leaves, thlo_diag *diag);

/* Gives the tensors of `types` the shapes that start at *dims. False when memory has run out. */
bool thlo_set_leaf_shapes(thlo_arena *arena, thlo_types *types, const int64_t **dims);

/* `role` and `index` name the tensor in the error. */
thlo_status thlo_check_tensor(const thlo_tensor *tensor, const thlo_type *wanted, const char *role,
                              size_t index, thlo_diag *diag);

/* Makes *output a new tensor for a result of `type`, or checks that the one given suits it. */
thlo_status thlo_prepare_output(const thlo_context *ctx, const thlo_type *type, size_t index,
                                thlo_tensor **output, thlo_diag *diag);

/* A new tensor of the context's like `given`: over the same data or, if that has stray bits, over a
 * copy without them. */
thlo_status thlo_borrow_tensor(const thlo_context *ctx, const thlo_tensor *given, thlo_tensor **out,
                               thlo_diag *diag);

#endif
