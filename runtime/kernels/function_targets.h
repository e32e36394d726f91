/* The custom calls by which JAX asks for a function of each element. */
#ifndef THLO_KERNELS_FUNCTION_TARGETS_H
#define THLO_KERNELS_FUNCTION_TARGETS_H

#include "kernels/call.h"

/* The function that a custom call names, if it has one tensor of floats as its operand and another
 * of that type as its result. Otherwise THLO_SCALAR_NONE. */
thlo_scalar thlo_target_function(const thlo_op *op, const thlo_type *operand,
                                 const thlo_type *result);

#endif
