/* Applying the functions of scalar/ to arrays and to tensors. */
#ifndef THLO_KERNELS_ELEMENTWISE_H
#define THLO_KERNELS_ELEMENTWISE_H

#include "kernels/elements.h"

enum { THLO_MOST_SCALAR_OPERANDS = 3 };

/* A scalar function's return type, by the name that it has there. */
typedef enum thlo_gives {
    THLO_GIVES_T,
    THLO_GIVES_BOOL,
    THLO_GIVES_REAL,
    THLO_GIVES_COMPLEX
} thlo_gives;

/* `result` may be one of the operands. */
typedef void thlo_loop_fn(void *result, const void *const *operands, size_t count);

typedef struct thlo_loop {
    thlo_loop_fn *run; /* NULL where the function is not defined */
    thlo_gives gives;
} thlo_loop;

/* Generated, by function and lane. */
extern const thlo_loop *const thlo_loops[THLO_SCALAR_COUNT];

/* Generated: what takes a function's place for floats narrower than their lane, if anything. */
extern const thlo_scalar thlo_scalars_before_narrowing[THLO_SCALAR_COUNT];

/* The function that computes `scalar` in the lane of `dtype`, for a result of that dtype. */
static inline thlo_scalar thlo_scalar_for(thlo_scalar scalar, thlo_dtype dtype)
{
    const thlo_scalar narrow = thlo_scalars_before_narrowing[scalar];
    return narrow && thlo_dtypes[dtype].lane != dtype ? narrow : scalar;
}

thlo_dtype thlo_loop_result(thlo_loop loop, thlo_dtype lane);

/* Computes in the operands' lane, and rounds once into `result`. An operand of rank 0 is repeated.
 */
thlo_status thlo_map_scalar(thlo_call *call, thlo_scalar scalar, const thlo_tensor *const *operands,
                            size_t count, thlo_tensor *result);

/* The kernel of every op that is just a scalar function. */
thlo_status thlo_run_elementwise(thlo_call *call);

/* The kernel of every op whose row says which one it `broadcasts`. */
thlo_status thlo_run_broadcasting(thlo_call *call);

#endif
