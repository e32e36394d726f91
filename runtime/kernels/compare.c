#include "kernels/compare.h"

#include "kernels/elementwise.h"
#include "kernels/prototypes.h"

thlo_scalar thlo_compare_scalar(const thlo_compare_attrs *attrs, thlo_dtype lane, bool *swapped)
{
    static const struct order {
        thlo_scalar equal, unequal, less, at_most;
    } usual = {THLO_SCALAR_EQUAL, THLO_SCALAR_UNEQUAL, THLO_SCALAR_LESS, THLO_SCALAR_AT_MOST},
      total = {THLO_SCALAR_TOTAL_EQUAL, THLO_SCALAR_TOTAL_UNEQUAL, THLO_SCALAR_TOTAL_LESS,
               THLO_SCALAR_TOTAL_AT_MOST},
      weak = {THLO_SCALAR_WEAK_EQUAL, THLO_SCALAR_WEAK_UNEQUAL, THLO_SCALAR_WEAK_LESS,
              THLO_SCALAR_WEAK_AT_MOST};
    const thlo_comparison_direction direction = attrs->comparison_direction;
    const struct order *order = thlo_dtypes[lane].kind != THLO_KIND_FLOAT                ? &usual
                                : attrs->compare_type == THLO_COMPARISON_TYPE_TOTALORDER ? &total
                                : attrs->compare_type == THLO_COMPARISON_TYPE_WEAKORDER  ? &weak
                                                                                         : &usual;
    *swapped =
        direction == THLO_COMPARISON_DIRECTION_GT || direction == THLO_COMPARISON_DIRECTION_GE;
    switch (direction) {
    case THLO_COMPARISON_DIRECTION_EQ:
        return order->equal;
    case THLO_COMPARISON_DIRECTION_NE:
        return order->unequal;
    case THLO_COMPARISON_DIRECTION_LT:
    case THLO_COMPARISON_DIRECTION_GT:
        return order->less;
    default:
        return order->at_most;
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
