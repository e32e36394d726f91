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
#define IN_STREAM(at, step) ((V *)((at) + i / PER_BLOCK * (step)) + i % PER_BLOCK)
#define PLACE_IN(stream, moves)                                                                    \
    ((char *)(stream).at + (block & (size_t)(moves)) * (stream).step + within)

#define APPLY(expression, third)                                                                   \
    FOR_EACH_VECTOR                                                                                \
    {                                                                                              \
        const V x = latest[i], y = *IN_STREAM(at, step), z = third;                                \
        (void)x, (void)y, (void)z;                                                                 \
        latest[i] = (V)(expression);                                                               \
    }

/* As bits, since it may be any element of this size. */
INLINE V repeated(const char *element)
{
    INTEGER bits;
    memcpy(&bits, element, sizeof bits);
    return (V)((VI){0} + bits);
}

/* `expression` reads the latest value as x, and the streams as y and z. A polynomial has a scalar
 * as z in each link, and whole blocks of them all would not stay in the cache. */
#define LINK(code, operand_count, expression)                                                      \
    case THLO_LINK_##code: {                                                                       \
        const thlo_stream last = streams[link->last_stream];                                       \
        if ((operand_count) == 3 && last.step) {                                                   \
            const char *const last_at = PLACE_IN(last, link->last_moves);                          \
            APPLY(expression, *IN_STREAM(last_at, last.step))                                      \
        } else {                                                                                   \
            const V scalar = repeated(last.at);                                                    \
            APPLY(expression, scalar)                                                              \
        }                                                                                          \
        break;                                                                                     \
    }

/* Takes `vectors` vectors through the links, from `within` bytes into a block. */
INLINE void run_links(const thlo_link *link, const thlo_stream *streams, size_t block,
                      size_t within, size_t block_count, size_t vectors)
{
    V latest[VECTORS];
    FOR_EACH_VECTOR latest[i] = v_all(0);
    for (;; link++) {
        const size_t step = streams[link->stream].step;
        char *at = PLACE_IN(streams[link->stream], link->moves);
        switch ((thlo_link_code)link->code) {
            LINK(LOAD, 2, y)
            THLO_FLOAT_LINKS(LINK)
#if THLO_KEEPS_TRUTHS
            THLO_MASK_LINKS(LINK)
#endif
#ifndef THLO_VECTOR_F64
            LINK(ROTATE, 2, ROTATE(x, y))
            LINK(ROUND_TO_BF16, 1, rounded_to_bf16(x))
            THLO_INTEGER_LINKS(LINK)
#endif
        case THLO_LINK_STORE:
            FOR_EACH_VECTOR *IN_STREAM(at, step) = latest[i];
            break;
        case THLO_LINK_PREFETCH:
            for (size_t i = 0; i < vectors * sizeof(V); i += THLO_CACHE_LINE)
                __builtin_prefetch(at + block_count * step + i, 0, 2);
            break;
        case THLO_LINK_END:
            return;
        default:
            __builtin_unreachable();
        }
    }
}

static void run_chain(const thlo_link *links, const thlo_stream *streams, size_t count)
{
    const size_t blocks = thlo_whole_blocks(count) / THLO_BLOCK, at_once = VECTORS / PER_BLOCK;
    const size_t part = at_once ? PER_BLOCK : VECTORS;
    size_t block = 0;
    for (; at_once > 1 && block + at_once <= blocks; block += at_once)
        run_links(links, streams, block, 0, blocks, VECTORS);
    for (size_t i = block * PER_BLOCK; i < blocks * PER_BLOCK; i += part)
        run_links(links, streams, i / PER_BLOCK, i % PER_BLOCK * sizeof(V), blocks, part);
}

#define RUN_CHAIN run_chain
#endif
