/* What the kernels that a dot may take share. */
#ifndef THLO_FAST_MATMUL_DOT_H
#define THLO_FAST_MATMUL_DOT_H

#include "fast/matmul/matmul.h"

/* Up to this many products, the results are the plain kernel's bit for bit. */
enum { THLO_IN_ORDER_PRODUCTS = 4096 };

/* Gives the loops of the dot that `request` describes, and no types yet. False if it is empty,
 * scaled or sparse, or has an algorithm that rounds. */
bool thlo_describe_dot(const thlo_request *request, thlo_matmul_problem *out);

thlo_prepare_fn thlo_fast_dot_general;

/* A dot whose operands have one shape, with a dimension for each loop. Its attributes are the
 * result's stride for each, as int64_t. */
thlo_prepare_fn thlo_prepare_dot_of_loops;

/* These are given the loops of the dot, without types. */
thlo_status thlo_prepare_complex_dot(const thlo_request *request,
                                     const thlo_matmul_problem *problem, thlo_fast *out);
thlo_status thlo_prepare_direct_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                    thlo_fast *out);
thlo_status thlo_prepare_small_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                   thlo_fast *out);

/* For a dot_general with scales or with sparse factors. */
thlo_prepare_fn thlo_prepare_compressed_dot;

#endif
