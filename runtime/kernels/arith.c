/* The one op of MLIR's `arith` dialect that StableHLO programs use. */
#include "kernels/prototypes.h"

thlo_status thlo_kernel_arith_constant(thlo_call *call, const thlo_arith_constant_attrs *attrs,
                                       thlo_tensor *output)
{
    return thlo_kernel_constant(call, &(thlo_constant_attrs){attrs->value}, output);
}
