/* What a verified custom_call says about its target and its results' shapes. */
#ifndef THLO_INTERPRET_CUSTOM_CALL_H
#define THLO_INTERPRET_CUSTOM_CALL_H

#include "ir/module.h"
#include "ir/tensor.h"

/* The attribute under which JAX lists, for each result, the operand that holds its shape. */
#define THLO_SHAPE_OPERANDS "indices_of_shape_operands"

thlo_string thlo_target_name(const thlo_op *op);

/* THLO_UNSUPPORTED, naming the target, if it is neither registered nor built in. */
thlo_status thlo_check_target(const thlo_op *op, thlo_diag *diag);

/* The op that the target stands for, unless a user has registered it; or THLO_OP_UNKNOWN. */
thlo_opcode thlo_opcode_called(const thlo_op *op);

/* Whether the op is known to give its one operand back, as `@Sharding` does. */
bool thlo_custom_call_is_identity(const thlo_op *op);

/* How many operands are the target's own. Those that follow hold the results' shapes. */
size_t thlo_target_operand_count(const thlo_op *op);

/* Sets `results` to the declared types, with the shapes that follow from aliases, identities and
 * shape operands. `values` holds each operand's contents or NULL. New types are in `arena`. */
thlo_status thlo_infer_custom_call(const thlo_op *op, thlo_types operands,
                                   thlo_tensor *const *values, thlo_arena *arena,
                                   const thlo_type **results, thlo_diag *diag);

#endif
