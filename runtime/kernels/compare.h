#ifndef THLO_KERNELS_COMPARE_H
#define THLO_KERNELS_COMPARE_H

#include "ir/attrs.h"
#include "kernels/scalar_ids.h"

/* The scalar function that a comparison is, and whether it takes the operands the other way round.
 */
thlo_scalar thlo_compare_scalar(const thlo_compare_attrs *attrs, thlo_dtype lane, bool *swapped);

#endif
