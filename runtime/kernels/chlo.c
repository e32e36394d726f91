/* CHLO's kernels that are more than a scalar function. */
#include <math.h>

#include "kernels/elements.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_chlo_constant(thlo_call *call, const thlo_chlo_constant_attrs *attrs,
                                      thlo_tensor *output)
{
    return thlo_kernel_constant(call, &(thlo_constant_attrs){.value = attrs->value}, output);
}

thlo_status thlo_kernel_chlo_constant_like(thlo_call *call,
                                           const thlo_chlo_constant_like_attrs *attrs,
                                           const thlo_tensor *operand, thlo_tensor *result)
{
    (void)operand;
    return thlo_kernel_constant(call, &(thlo_constant_attrs){.value = attrs->value}, result);
}

/* In every float type, the next magnitude has the next bit pattern. */
static double next_after(thlo_dtype dtype, double from, double toward)
{
    if (isunordered(from, toward))
        return NAN;
    if (from == toward)
        return toward;
    const double side = from == 0 ? toward : from;
    const uint64_t magnitude = thlo_float_encode(dtype, fabs(from));
    const bool grows = (toward > from) == (side > 0);
    return copysign(thlo_float_decode(dtype, grows ? magnitude + 1 : magnitude - 1), side);
}

thlo_status thlo_kernel_chlo_next_after(thlo_call *call, const thlo_tensor *lhs,
                                        const thlo_tensor *rhs, thlo_tensor *result)
{
    const thlo_dtype dtype = lhs->type->element.dtype;
    if (thlo_dtypes[dtype].kind != THLO_KIND_FLOAT)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL, "%s has no kernel for %s",
                            call->op->name, thlo_dtypes[dtype].name);
    for (size_t i = 0; i < result->count; i++)
        thlo_set(result, i,
                 thlo_number_real(next_after(dtype, thlo_get(lhs, i).real, thlo_get(rhs, i).real)));
    return THLO_OK;
}
