/* Scalar functions that take an op's attributes after its operands. */
#ifndef THLO_KERNELS_PARAMETERS_H
#define THLO_KERNELS_PARAMETERS_H

#include "kernels/elementwise.h"

/* The kernel of such an op. Each number is converted to the dtype that the op computes in. */
thlo_status thlo_map_with_parameters(thlo_call *call, thlo_scalar scalar,
                                     const thlo_number *parameters, size_t count);

#endif
