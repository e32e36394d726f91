#include "fast/isa/features.h"
#include "fast/tiles/chain.h"

#ifndef THLO_HAS_FMA
#define RUN_CHAIN NULL
#else
#include "fast/isa/chain_links.h"
#include "kernels/unrolling.h"

/* The latest value takes half of the registers. That is several blocks, one, or a part of one. In
 * f64 the functions need more of AVX-512's registers for themselves. */
enum {
    PER_BLOCK = THLO_BLOCK * sizeof(T) / sizeof(V),
    VECTORS = sizeof(V) == 32 || (sizeof(V) == 64 && sizeof(T) == 8) ? 8 : 16,
};
_Static_assert(VECTORS <= THLO_CHAIN_BLOCKS * PER_BLOCK, "a local value has room for so many");

#define FOR_EACH_VECTOR                                                                            \
    UNROLLED                                                                                       \
    for (size_t i = 0; i < vectors; i++)
#define PLACE_IN(stream, moves) ((char *)(stream).at + (offset & (size_t)(moves)))

/* As bits, since it may be any element of this size. */
INLINE V repeated(const char *element)
{
    INTEGER bits;
    memcpy(&bits, element, sizeof bits);
    return (V)((VI){0} + bits);
}

/* Or loads that two branches share are done before either, and there are no registers for that. */
INLINE const V *read_only_here(const char *at)
{
    __asm__ volatile("" : "+r"(at));
    return (const V *)at;
}

#define GO_TO(next)                                                                                \
    link = (next);                                                                                 \
    goto *handlers[link->code]

/* A jump that may or may not be taken is cheaper than one that may go anywhere. */
#define GO_TO_IF(name, is_likely)                                                                  \
    if ((is_likely) && link[1].code == THLO_LINK_##name) {                                         \
        link++;                                                                                    \
        goto do_##name;                                                                            \
    }

#define APPLY(expression, second, third)                                                           \
    FOR_EACH_VECTOR                                                                                \
    {                                                                                              \
        const V x = latest[i], y = (second), z = (third);                                          \
        (void)x, (void)y, (void)z;                                                                 \
        latest[i] = (V)(expression);                                                               \
    }

/* Loads are the scarcest thing, so a scalar is read once, and not for each vector. */
#define EITHER_WAY(stream, moves, name, WITH_VECTORS, WITH_SCALAR)                                 \
    if ((stream).step) {                                                                           \
        const V *const name = read_only_here(PLACE_IN(stream, moves));                             \
        WITH_VECTORS                                                                               \
    } else {                                                                                       \
        const V name = repeated((stream).at);                                                      \
        WITH_SCALAR                                                                                \
    }

/* By the number of operands. `expression` reads the latest value as x, and the streams as y and z.
 */
#define APPLY_TO_1(statement)                                                                      \
    UNROLLED                                                                                       \
    for (size_t k = 0; k < vectors; k += ABREAST) {                                                \
        V *const x = latest + k;                                                                   \
        statement;                                                                                 \
    }
#define APPLY_TO_2(expression)                                                                     \
    const thlo_stream stream = streams[link->stream];                                              \
    EITHER_WAY(stream, link->moves, second, APPLY(expression, second[i], x),                       \
               APPLY(expression, second, x))
#define APPLY_WITH_THIRD(expression, second)                                                       \
    EITHER_WAY(streams[link->last_stream], link->last_moves, third,                                \
               APPLY(expression, second, third[i]), APPLY(expression, second, third))
#define APPLY_TO_3(expression)                                                                     \
    const thlo_stream stream = streams[link->stream];                                              \
    EITHER_WAY(stream, link->moves, second, APPLY_WITH_THIRD(expression, second[i]),               \
               APPLY_WITH_THIRD(expression, second))

#define HANDLE(name, operand_count, expression)                                                    \
    do_##name:                                                                                     \
    {                                                                                              \
        APPLY_TO_##operand_count(expression);                                                      \
        GO_TO_IF(name, (operand_count) == 3)                                                       \
        GO_TO_IF(STORE, true)                                                                      \
        GO_TO(link + 1);                                                                           \
    }
#define HANDLER(code, ...) [THLO_LINK_##code] = &&do_##code,

#if THLO_KEEPS_TRUTHS
#define LINKS_ON_MASKS THLO_MASK_LINKS
#else
#define LINKS_ON_MASKS(X)
#endif
#ifdef THLO_VECTOR_F64
#define LINKS_ON_32_BITS(X)
#else
#define LINKS_ON_32_BITS(X)                                                                        \
    X(ROTATE, 2, ROTATE(x, y))                                                                     \
    X(ROUND_TO_BF16, 1, EACH_ABREAST(x, rounded_to_bf16)) THLO_INTEGER_LINKS(X)
#endif
#define COMPUTING_LINKS(X) X(LOAD, 2, y) THLO_FLOAT_LINKS(X) LINKS_ON_MASKS(X) LINKS_ON_32_BITS(X)

#define RUN_LINKS run_most
#define AT_ONCE VECTORS
#include "fast/isa/vector_links.inc"

#if VECTOR_BYTES == 64 && !defined(THLO_VECTOR_F64)
#define RUN_LINKS run_single_blocks
#define AT_ONCE PER_BLOCK
#include "fast/isa/vector_links.inc"
#else
#define run_single_blocks run_most
#endif

static void run_chain(const thlo_link *links, const thlo_stream *streams, size_t count)
{
    const size_t size = thlo_whole_blocks(count) * sizeof(T),
                 most = size - size % (VECTORS * sizeof(V));
    run_most(links, streams, 0, most, size);
    if (most < size)
        run_single_blocks(links, streams, most, size, size);
}

#define RUN_CHAIN run_chain
#endif
