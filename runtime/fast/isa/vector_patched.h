/* Loops whose vector formula covers the usual arguments only. It gives a NaN for any other, and
 * the plain function then does those elements again. */
#ifndef THLO_FAST_ISA_VECTOR_PATCHED_H
#define THLO_FAST_ISA_VECTOR_PATCHED_H

#include "fast/isa/vector_math.h"
#include "kernels/elementwise.h"

enum { LANES = sizeof(V) / sizeof(T) };

#define ONLY_WHERE(mask, value) CHOOSE(mask, value, v_all(NAN))
#define HAS_NAN(x) (!EVERY(EQUAL(x, x)))

/* NOLINTBEGIN(bugprone-macro-parentheses, misc-redundant-expression): some arguments are types */

/* Defines a thlo_vector_fn on elements of type E, which may be narrower than T. `expression` reads
 * the vectors x and y. */
#define DEFINE_PATCHED(name, arity, E, lane, scalar, expression)                                   \
    static void name(void *result, const thlo_stream *streams, const uint16_t *operands,           \
                     size_t count)                                                                 \
    {                                                                                              \
        typedef E stored __attribute__((vector_size(LANES * sizeof(E)), aligned(sizeof(E))));      \
        thlo_stream a = streams[operands[0]], b = streams[operands[(arity)-1]];                    \
        for (E *out = result, *end = out + count; out < end; out += THLO_BLOCK) {                  \
            for (size_t i = 0; i < THLO_BLOCK; i += LANES) {                                       \
                const E *lhs = (const E *)a.at + i, *rhs = (const E *)b.at + i;                    \
                const V x = __builtin_convertvector(*(const stored *)lhs, V);                      \
                const V y = __builtin_convertvector(*(const stored *)rhs, V);                      \
                (void)y;                                                                           \
                const V z = expression;                                                            \
                if (HAS_NAN(z)) {                                                                  \
                    E lanes[LANES];                                                                \
                    *(stored *)lanes = __builtin_convertvector(z, stored);                         \
                    for (size_t k = 0; k < LANES; k++)                                             \
                        if (lanes[k] != lanes[k])                                                  \
                            thlo_loops[scalar][lane].run(lanes + k,                                \
                                                         (const void *[]){lhs + k, rhs + k}, 1);   \
                    memcpy(out + i, lanes, sizeof lanes);                                          \
                } else {                                                                           \
                    *(stored *)(out + i) = __builtin_convertvector(z, stored);                     \
                }                                                                                  \
            }                                                                                      \
            a.at += a.step, b.at += b.step;                                                        \
        }                                                                                          \
    }

/* NOLINTEND(bugprone-macro-parentheses, misc-redundant-expression) */

#endif
