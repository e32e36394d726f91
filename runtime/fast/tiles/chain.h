/* Chains: runs of common ops on f32, f64 and 32-bit integers. A chain takes a few vectors at a time
 * through all its links, and keeps the latest value in registers, where separate loops would store
 * and load it. It also overlaps the waits for memory with arithmetic. */
#ifndef THLO_FAST_TILES_CHAIN_H
#define THLO_FAST_TILES_CHAIN_H

#include "fast/links.h"
#include "fast/tiles/vectors.h"

/* Links for truths that are kept as masks: elements as wide as the chain's, of all ones or zeros.
 * These are as the generated lists of fast/links.h. */
#define THLO_ORDER_LINKS_(X, KIND, Vector)                                                         \
    X(LESS_##KIND, 2, (Vector)x < (Vector)y)                                                       \
    X(LESS_##KIND##_SWAPPED, 2, (Vector)y < (Vector)x)                                             \
    X(AT_MOST_##KIND, 2, (Vector)x <= (Vector)y)                                                   \
    X(AT_MOST_##KIND##_SWAPPED, 2, (Vector)y <= (Vector)x)
#define THLO_MASK_LINKS(X)                                                                         \
    THLO_ORDER_LINKS_(X, FLOAT, V)                                                                 \
    THLO_ORDER_LINKS_(X, SIGNED, VI)                                                               \
    THLO_ORDER_LINKS_(X, UNSIGNED, VU)                                                             \
    X(EQUAL_FLOAT, 2, x == y)                                                                      \
    X(UNEQUAL_FLOAT, 2, x != y)                                                                    \
    X(EQUAL_BITS, 2, (VI)x == (VI)y)                                                               \
    X(UNEQUAL_BITS, 2, (VI)x != (VI)y)                                                             \
    X(AND_MASK, 2, ((VI)x & (VI)y))                                                                \
    X(OR_MASK, 2, (VI)x | (VI)y)                                                                   \
    X(NOT_MASK, 1, EACH_ABREAST(x, ~(VI)))                                                         \
    X(SELECT_BY, 3, BLEND(x, y, z))                                                                \
    X(SELECT_IF, 3, BLEND(y, x, z))                                                                \
    X(SELECT_UNLESS, 3, BLEND(y, z, x))

#define THLO_LINK_CODE_(code, ...) THLO_LINK_##code,

/* What a link makes of the latest value and, for those with more operands, of its streams. */
typedef enum thlo_link_code {
    THLO_LINK_END, /* also stands for an op without a link */
    THLO_LINK_LOAD,
    THLO_LINK_STORE,
    THLO_LINK_PREFETCH, /* what the stream will be for the next tile */
    THLO_LINK_ROTATE,
    THLO_LINK_ROUND_TO_BF16,
    THLO_MASK_LINKS(THLO_LINK_CODE_) THLO_FLOAT_LINKS(THLO_LINK_CODE_)
        THLO_INTEGER_LINKS(THLO_LINK_CODE_)
} thlo_link_code;

/* The most blocks that a chain takes through its links at once. */
enum { THLO_CHAIN_BLOCKS = 4 };

/* A value that only its own chain reads is local. Each pass through the links uses the same few
 * blocks for it, which so stay in the first-level cache. */
typedef struct thlo_link {
    uint16_t code, stream, last_stream; /* the last is for a third operand */
    int8_t moves, last_moves;           /* all ones, or 0 if that stream is local */
} thlo_link;

/* The thlo_link_code of a function, by which of its operands is the latest value. */
typedef struct thlo_link_choice {
    uint8_t as_first, as_second, operand_count, as_third;
} thlo_link_choice;

typedef struct thlo_chained_function {
    thlo_scalar scalar;
    thlo_dtype lane;
    thlo_link_choice link;
} thlo_chained_function;

/* Generated from the rows' `chains`; ends with THLO_SCALAR_NONE. */
extern const thlo_chained_function thlo_chained_functions[];

/* `count` is rounded up to whole blocks. The streams that it stores to say where. */
typedef void thlo_chain_fn(const thlo_link *links, const thlo_stream *streams, size_t count);

typedef struct thlo_chain {
    thlo_chain_fn *run;
    const thlo_link *links;
    size_t length;          /* in instructions */
    const uint16_t *stored; /* those of them whose results go to an array too */
    size_t stored_count;
} thlo_chain;

/* By the bits of an element. NULL for an instruction set with too few registers. */
typedef thlo_chain_fn *thlo_find_chain_fn(void);
THLO_DECLARE_FINDER(thlo_find_chain_fn, thlo_vector_chain_32);
THLO_DECLARE_FINDER(thlo_find_chain_fn, thlo_vector_chain_64);

#endif
