/* The shapes of the loops in vectors.h, written so that compilers vectorise them. */
#ifndef THLO_FAST_ISA_VECTOR_LOOP_H
#define THLO_FAST_ISA_VECTOR_LOOP_H

#include <string.h>

#include "fast/tiles/vectors.h"

/* For a switch over a function or a dtype, and a dtype. */
#define THLO_PAIR(first, dtype) ((int)(first)*THLO_DTYPE_COUNT + (int)(dtype))

/* A result may be an operand, but no element depends on another. */
#ifdef __clang__
#define THLO_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#pragma clang diagnostic ignored "-Wpass-failed"
#else
#define THLO_INDEPENDENT _Pragma("GCC ivdep")
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */

/* Defines a thlo_vector_fn. `expression` reads in0[i], in1[i] and in2[i]. */
#define THLO_VECTOR_LOOP(name, arity, Result, First, Other, expression)                            \
    static void name(void *result, const thlo_stream *streams, const uint16_t *operands,           \
                     size_t count)                                                                 \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[(arity) > 1]],                  \
                    c = streams[operands[(arity)-1]];                                              \
        for (Result *out = result, *end = out + count; out < end; out += THLO_BLOCK) {             \
            const First *in0 = (const void *)a.at;                                                 \
            const Other *in1 = (const void *)b.at, *in2 = (const void *)c.at;                      \
            (void)in1, (void)in2;                                                                  \
            THLO_INDEPENDENT                                                                       \
            for (size_t i = 0; i < THLO_BLOCK; i++)                                                \
                out[i] = expression;                                                               \
            a.at += a.step, b.at += b.step, c.at += c.step;                                        \
        }                                                                                          \
    }

#define THLO_VECTOR_LOOP_1(name, Result, T, value) THLO_VECTOR_LOOP(name, 1, Result, T, T, value)
#define THLO_VECTOR_LOOP_2(name, Result, T, value) THLO_VECTOR_LOOP(name, 2, Result, T, T, value)
#define THLO_VECTOR_LOOP_3(name, Result, T, value) THLO_VECTOR_LOOP(name, 3, Result, T, T, value)

/* A row is folded into this many partial results, which are then folded by halves. The order so
 * does not depend on the instruction set. A shorter row is folded in order. */
enum { THLO_PARTIALS = 64, THLO_FEW_PARTIALS = 16 };

#define THLO_FOLD_RUN_(combine, into, from, count)                                                 \
    THLO_INDEPENDENT                                                                               \
    _Pragma("GCC unroll 4") for (size_t i = 0; i < (count); i++)(into)[i] =                        \
        combine((into)[i], (from)[i]);

/* Defines the two loops of a thlo_folder. */
#define THLO_FOLD_LOOPS(name, T, combine)                                                          \
    static void name##_rows(void *result, const void *matrix, size_t rows, size_t columns)         \
    {                                                                                              \
        const T *in = matrix;                                                                      \
        for (T *out = result; rows; rows--, in += columns) {                                       \
            T partial[THLO_PARTIALS], total = in[0];                                               \
            size_t done = 1;                                                                       \
            if (columns >= THLO_PARTIALS) {                                                        \
                memcpy(partial, in, sizeof partial);                                               \
                for (done = THLO_PARTIALS; done + THLO_PARTIALS <= columns; done += THLO_PARTIALS) \
                    THLO_FOLD_RUN_(combine, partial, in + done, THLO_PARTIALS)                     \
                THLO_FOLD_RUN_(combine, partial, partial + 32, 32)                                 \
                THLO_FOLD_RUN_(combine, partial, partial + 16, 16)                                 \
                for (; done + THLO_FEW_PARTIALS <= columns; done += THLO_FEW_PARTIALS)             \
                    THLO_FOLD_RUN_(combine, partial, in + done, THLO_FEW_PARTIALS)                 \
                THLO_FOLD_RUN_(combine, partial, partial + 8, 8)                                   \
                THLO_FOLD_RUN_(combine, partial, partial + 4, 4)                                   \
                total = combine(combine(partial[0], partial[2]), combine(partial[1], partial[3])); \
            }                                                                                      \
            for (; done < columns; done++)                                                         \
                total = combine(total, in[done]);                                                  \
            *out++ = total;                                                                        \
        }                                                                                          \
    }                                                                                              \
    static void name##_columns(void *result, const void *matrix, size_t rows, size_t columns)      \
    {                                                                                              \
        T *out = result;                                                                           \
        for (const T *in = matrix; rows; rows--, in += columns) {                                  \
            THLO_INDEPENDENT                                                                       \
            for (size_t i = 0; i < columns; i++)                                                   \
                out[i] = combine(out[i], in[i]);                                                   \
        }                                                                                          \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
