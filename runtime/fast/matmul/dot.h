#ifndef THLO_FAST_MATMUL_DOT_H
#define THLO_FAST_MATMUL_DOT_H

#include "fast/matmul/matmul.h"

/* `problem` has the loops of a dot with a complex result, and no types yet. */
thlo_status thlo_prepare_complex_dot(const thlo_request *request,
                                     const thlo_matmul_problem *problem, thlo_fast *out);

#endif
