/* Calling one of an op's regions many times, on tensors that are made once. */
#ifndef THLO_KERNELS_BODY_H
#define THLO_KERNELS_BODY_H

#include "kernels/elements.h"

typedef struct thlo_body {
    thlo_call *call;
    size_t region;
    thlo_tensor **arguments, **results;
} thlo_body;

/* Each argument and result gets the region's element type, and `shape`. */
thlo_status thlo_body_start(thlo_body *body, thlo_call *call, size_t region, thlo_dims shape);

static inline thlo_status thlo_body_run(thlo_body *body)
{
    return body->call->apply(body->call, body->region, body->arguments, body->results);
}

/* What a predicate has just returned. */
static inline bool thlo_body_holds(const thlo_body *body)
{
    return thlo_index_at(body->results[0], 0) != 0;
}

/* The op that a body consists of, if that is one scalar function of the body's two arguments and
 * all three have one type. The arguments stand in order, unless the op commutes. Otherwise
 * THLO_OP_UNKNOWN. */
thlo_opcode thlo_sole_op(const thlo_region *body);

/* That op's function, or THLO_SCALAR_NONE. */
static inline thlo_scalar thlo_sole_function(const thlo_region *body)
{
    return thlo_kernels[thlo_sole_op(body)].scalar;
}

#endif
