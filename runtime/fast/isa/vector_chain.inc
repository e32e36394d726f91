#include "fast/isa/features.h"
#include "fast/tiles/chain.h"

/* A block of f64 would take all of NEON's registers. */
#if !defined(THLO_HAS_FMA) || (defined(THLO_NEON) && defined(THLO_VECTOR_F64))
#define RUN_CHAIN NULL
#else
#include "fast/isa/chain_links.h"
#include "kernels/unrolling.h"

/* The latest value takes half of the registers, but never less than a block. In f64 the functions
 * need more registers for themselves, and two blocks would spill. */
enum {
    PER_BLOCK = THLO_BLOCK * sizeof(T) / sizeof(V),
    VECTORS = sizeof(V) == 64 && sizeof(T) == 4 ? 16 : PER_BLOCK,
};

#define FOR_EACH_VECTOR                                                                            \
    UNROLLED                                                                                       \
    for (size_t i = 0; i < vectors; i++)
#define IN_STREAM(at, step) ((V *)((at) + i / PER_BLOCK * (step)) + i % PER_BLOCK)

#define APPLY(expression, third)                                                                   \
    FOR_EACH_VECTOR                                                                                \
    {                                                                                              \
        const V x = latest[i], y = *IN_STREAM(at, step), z = third;                                \
        (void)x, (void)y, (void)z;                                                                 \
        latest[i] = (V)(expression);                                                               \
    }

/* `expression` reads the latest value as x, and the streams as y and z. A polynomial has a scalar
 * as z in each link, and whole blocks of them all would not stay in the cache. */
#define LINK(code, operand_count, expression)                                                      \
    case THLO_LINK_##code: {                                                                       \
        const thlo_stream last = streams[link->last_stream];                                       \
        if ((operand_count) == 3 && last.step) {                                                   \
            APPLY(expression, *IN_STREAM(last.at + block * last.step, last.step))                  \
        } else {                                                                                   \
            APPLY(expression, v_all(*(const T *)last.at))                                          \
        }                                                                                          \
        break;                                                                                     \
    }

INLINE void run_links(const thlo_link *link, const thlo_stream *streams, size_t block,
                      size_t block_count, size_t vectors)
{
    V latest[VECTORS];
    FOR_EACH_VECTOR latest[i] = v_all(0);
    for (;; link++) {
        const size_t step = streams[link->stream].step;
        char *at = (char *)streams[link->stream].at + block * step;
        switch ((thlo_link_code)link->code) {
            LINK(LOAD, 2, y)
            THLO_FLOAT_LINKS(LINK)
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
    size_t block = 0;
    for (; block + at_once <= blocks; block += at_once)
        run_links(links, streams, block, blocks, VECTORS);
    for (; at_once > 1 && block < blocks; block++)
        run_links(links, streams, block, blocks, PER_BLOCK);
}

#define RUN_CHAIN run_chain
#endif
