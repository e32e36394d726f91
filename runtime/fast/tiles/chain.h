/* Chains: runs of common ops on 32-bit elements. A chain takes a few vectors at a time through all
 * its links, and keeps the latest value in registers, where separate loops would store and load
 * it. It also overlaps the waits for memory with arithmetic. */
#ifndef THLO_FAST_TILES_CHAIN_H
#define THLO_FAST_TILES_CHAIN_H

#include "fast/tiles/vectors.h"

/* What a link makes of the latest value and, for those with two operands, of its stream. Each
 * gives just what its op's vector loop does. */
typedef enum thlo_link_code {
    THLO_LINK_END, /* also stands for an op without a link */
    THLO_LINK_LOAD,
    THLO_LINK_STORE,
    THLO_LINK_PREFETCH, /* what the stream will be for the next tile */

    THLO_LINK_NEGATE,
    THLO_LINK_ABS,
    THLO_LINK_SQUARE,
    THLO_LINK_EXP,
    THLO_LINK_TANH,
    THLO_LINK_LOGISTIC,
    THLO_LINK_SQRT,

    THLO_LINK_ADD,
    THLO_LINK_SUBTRACT,
    THLO_LINK_SUBTRACT_FROM,
    THLO_LINK_MULTIPLY,
    THLO_LINK_DIVIDE,
    THLO_LINK_DIVIDE_INTO,
    THLO_LINK_MAXIMUM,
    THLO_LINK_MINIMUM,

    THLO_LINK_ADD_INTEGER,
    THLO_LINK_MULTIPLY_INTEGER,
    THLO_LINK_AND,
    THLO_LINK_OR,
    THLO_LINK_XOR,
    THLO_LINK_SHIFT_LEFT,
    THLO_LINK_SHIFT_RIGHT,
    THLO_LINK_ROTATE,
} thlo_link_code;

typedef struct thlo_link {
    uint16_t code, stream;
} thlo_link;

thlo_link_code thlo_link_for(thlo_scalar scalar, thlo_dtype lane);

static inline bool thlo_link_is_unary(thlo_link_code code)
{
    return code < THLO_LINK_ADD;
}

/* The link that takes the operands the other way round, or THLO_LINK_END. */
thlo_link_code thlo_link_swapped(thlo_link_code code);

/* `count` is rounded up to whole blocks. The streams that it stores to say where. */
typedef void thlo_chain_fn(const thlo_link *links, const thlo_stream *streams, size_t count);

/* NULL for an instruction set with too few registers. */
typedef thlo_chain_fn *thlo_find_chain_fn(void);
THLO_DECLARE_FOR_ISAS(thlo_find_chain_fn, thlo_vector_chain);

#endif
