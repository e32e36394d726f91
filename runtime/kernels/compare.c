#include "kernels/compare.h"

#include "kernels/elementwise.h"
#include "kernels/prototypes.h"

thlo_scalar thlo_compare_scalar(const thlo_compare_attrs *attrs, thlo_dtype lane, bool *swapped)
{
    const thlo_comparison_direction direction = attrs->comparison_direction;
    const bool total = attrs->compare_type == THLO_COMPARISON_TYPE_TOTALORDER &&
                       thlo_dtypes[lane].kind == THLO_KIND_FLOAT;
    *swapped =
        direction == THLO_COMPARISON_DIRECTION_GT || direction == THLO_COMPARISON_DIRECTION_GE;
    switch (direction) {
    case THLO_COMPARISON_DIRECTION_EQ:
        return total ? THLO_SCALAR_TOTAL_EQUAL : THLO_SCALAR_EQUAL;
    case THLO_COMPARISON_DIRECTION_NE:
        return total ? THLO_SCALAR_TOTAL_UNEQUAL : THLO_SCALAR_UNEQUAL;
    case THLO_COMPARISON_DIRECTION_LT:
    case THLO_COMPARISON_DIRECTION_GT:
        return total ? THLO_SCALAR_TOTAL_LESS : THLO_SCALAR_LESS;
    default:
        return total ? THLO_SCALAR_TOTAL_AT_MOST : THLO_SCALAR_AT_MOST;
    }
}

thlo_status thlo_kernel_compare(thlo_call *call, const thlo_compare_attrs *attrs,
                                const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result)
{
    bool swapped;
    const thlo_scalar scalar = thlo_compare_scalar(attrs, thlo_lane_of(lhs), &swapped);
    const thlo_tensor *const operands[] = {swapped ? rhs : lhs, swapped ? lhs : rhs};
    return thlo_map_scalar(call, scalar, operands, 2, result);
}
