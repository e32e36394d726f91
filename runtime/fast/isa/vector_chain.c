#include "fast/tiles/chain.h"

#ifndef __FMA__
thlo_chain_fn *THLO_FOR_ISA(thlo_vector_chain)(void)
{
    return NULL;
}
#else
#include "fast/isa/vector_math.h"
#include "kernels/unrolling.h"

/* The latest value takes half of the registers. */
enum { VECTORS = sizeof(V) == 64 ? 16 : 8, PER_BLOCK = THLO_BLOCK * sizeof(T) / sizeof(V) };

/* These instructions give 0 for a shift by the width or more, as the ops do. */
#ifdef __AVX512F__
#define SHIFT(name, x, y) _mm512_##name##_epi32((__m512i)(x), (__m512i)(y))
#define ROTATE(x, y) SHIFT(rolv, x, y)
#define OR_NAN(x, y, value) CHOOSE(_mm512_cmp_ps_mask(x, y, _CMP_UNORD_Q), v_all(NAN), value)
#else
#define SHIFT(name, x, y) _mm256_##name##_epi32((__m256i)(x), (__m256i)(y))
#define ROTATE(x, y) (SHIFT(sllv, x, y) | SHIFT(srlv, x, 32 - (VU)(y)))
#define OR_NAN(x, y, value) _mm256_blendv_ps(value, v_all(NAN), _mm256_cmp_ps(x, y, _CMP_UNORD_Q))
#endif

INLINE V maximum(V x, V y)
{
    return OR_NAN(x, y, INTRINSIC(and)(INTRINSIC(max)(x, y), INTRINSIC(max)(y, x)));
}

INLINE V minimum(V x, V y)
{
    return OR_NAN(x, y, INTRINSIC(or)(INTRINSIC(min)(x, y), INTRINSIC(min)(y, x)));
}

#define FOR_EACH_VECTOR                                                                            \
    UNROLLED                                                                                       \
    for (size_t i = 0; i < vectors; i++)
#define IN_STREAM ((V *)(at + i / PER_BLOCK * step) + i % PER_BLOCK)

/* `expression` reads the latest value as x, and the stream as y. */
#define LINK(code, expression)                                                                     \
    case THLO_LINK_##code:                                                                         \
        FOR_EACH_VECTOR                                                                            \
        {                                                                                          \
            const V x = latest[i], y = *IN_STREAM;                                                 \
            (void)x, (void)y;                                                                      \
            latest[i] = (V)(expression);                                                           \
        }                                                                                          \
        break

INLINE void run_links(const thlo_link *link, const thlo_stream *streams, size_t block,
                      size_t block_count, size_t vectors)
{
    V latest[VECTORS];
    FOR_EACH_VECTOR latest[i] = v_all(0);
    for (;; link++) {
        const size_t step = streams[link->stream].step;
        char *at = (char *)streams[link->stream].at + block * step;
        switch ((thlo_link_code)link->code) {
            LINK(LOAD, y);
            LINK(NEGATE, -x);
            LINK(ABS, v_abs(x));
            LINK(SQUARE, x * x);
            LINK(EXP, v_exp(x));
            LINK(TANH, v_tanh(x));
            LINK(LOGISTIC, v_logistic(x));
            LINK(SQRT, v_sqrt(x));
            LINK(ADD, x + y);
            LINK(SUBTRACT, x - y);
            LINK(SUBTRACT_FROM, y - x);
            LINK(MULTIPLY, x * y);
            LINK(DIVIDE, x / y);
            LINK(DIVIDE_INTO, y / x);
            LINK(MAXIMUM, maximum(x, y));
            LINK(MINIMUM, minimum(x, y));
            LINK(ADD_INTEGER, (VU)x + (VU)y);
            LINK(MULTIPLY_INTEGER, (VU)x * (VU)y);
            LINK(AND, (VU)x & (VU)y);
            LINK(OR, (VU)x | (VU)y);
            LINK(XOR, (VU)x ^ (VU)y);
            LINK(SHIFT_LEFT, SHIFT(sllv, x, y));
            LINK(SHIFT_RIGHT, SHIFT(srlv, x, y));
            LINK(ROTATE, ROTATE(x, y));
        case THLO_LINK_STORE:
            FOR_EACH_VECTOR *IN_STREAM = latest[i];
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

thlo_chain_fn *THLO_FOR_ISA(thlo_vector_chain)(void)
{
    return run_chain;
}
#endif
