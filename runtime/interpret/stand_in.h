/* A call that is another way to spell an op: `custom_call @mhlo.erf`, or `composite "chlo.erf"`. */
#ifndef THLO_INTERPRET_STAND_IN_H
#define THLO_INTERPRET_STAND_IN_H

#include "ir/module.h"

/* Sets *out to a verified op with the call's operands and results, in `arena`, or to NULL. */
typedef thlo_status thlo_op_finder(const thlo_op *call, thlo_arena *arena, const thlo_op **out,
                                   thlo_diag *diag);

/* It is an error if the call names an op, and breaks that op's rules. */
thlo_op_finder thlo_op_for_custom_call;

/* One that does not fit the op of its name is left to its decomposition. */
thlo_op_finder thlo_op_for_composite;

#endif
