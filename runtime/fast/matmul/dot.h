/* What the kernels that a dot may take share. */
#ifndef THLO_FAST_MATMUL_DOT_H
#define THLO_FAST_MATMUL_DOT_H

#include "fast/matmul/matmul.h"

/* Gives the loops of the dot that `request` describes, and no types yet. False if it is empty, or
 * has an algorithm that rounds. */
bool thlo_describe_dot(const thlo_request *request, thlo_matmul_problem *out);

/* `problem` has the loops of a dot with a complex result. */
thlo_status thlo_prepare_complex_dot(const thlo_request *request,
                                     const thlo_matmul_problem *problem, thlo_fast *out);
thlo_status thlo_prepare_direct_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                    thlo_fast *out);

#endif
