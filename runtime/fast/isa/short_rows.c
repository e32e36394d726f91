/* Copies in which one side has rows of two to four elements. With the length a constant, compilers
 * make vector shuffles of them. */
#include "fast/indexing/movers.h"
#include "fast/isa/vector_loop.h"
#include "kernels/unrolling.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */

/* Each of these takes the length of the short rows as `k`. */
#define DEFINE_SHORT_ROWS(size, E)                                                                 \
    INLINE void take_columns_##size(E *to, const E *from, thlo_plane p, ptrdiff_t k)               \
    {                                                                                              \
        for (size_t row = 0; row < p.rows; row++) {                                                \
            E *column = to + (ptrdiff_t)row * p.to_row;                                            \
            const E *first = from + (ptrdiff_t)row * p.from_row;                                   \
            THLO_INDEPENDENT                                                                       \
            for (ptrdiff_t i = 0; i < (ptrdiff_t)p.columns; i++)                                   \
                column[i] = first[k * i];                                                          \
        }                                                                                          \
    }                                                                                              \
    INLINE void make_rows_##size(E *to, const E *from, thlo_plane p, ptrdiff_t k)                  \
    {                                                                                              \
        const ptrdiff_t rows = (ptrdiff_t)p.rows;                                                  \
        if (p.to_row == k && p.to_column == 1 && p.from_row == 1) {                                \
            THLO_INDEPENDENT                                                                       \
            for (ptrdiff_t i = 0; i < rows; i++) {                                                 \
                UNROLLED                                                                           \
                for (ptrdiff_t j = 0; j < k; j++)                                                  \
                    to[k * i + j] = from[i + j * p.from_column];                                   \
            }                                                                                      \
            return;                                                                                \
        }                                                                                          \
        const bool whole = p.to_column == 1 && p.from_column == 1;                                 \
        for (ptrdiff_t i = 0; whole && i < rows; i++)                                              \
            memcpy(to + i * p.to_row, from + i * p.from_row, (size_t)k * (size));                  \
        for (ptrdiff_t i = 0; !whole && i < rows; i++) {                                           \
            UNROLLED                                                                               \
            for (ptrdiff_t j = 0; j < k; j++)                                                      \
                to[i * p.to_row + j * p.to_column] = from[i * p.from_row + j * p.from_column];     \
        }                                                                                          \
    }                                                                                              \
    static void take_columns_of_##size(void *to, const void *from, const thlo_plane *p)            \
    {                                                                                              \
        WITH_CONSTANT(p->from_column, take_columns_##size, to, from, *p)                           \
    }                                                                                              \
    static void make_rows_of_##size(void *to, const void *from, const thlo_plane *p)               \
    {                                                                                              \
        WITH_CONSTANT(p->columns, make_rows_##size, to, from, *p)                                  \
    }

#define WITH_CONSTANT(length, function, ...)                                                       \
    if ((length) == 2)                                                                             \
        function(__VA_ARGS__, 2);                                                                  \
    else if ((length) == 3)                                                                        \
        function(__VA_ARGS__, 3);                                                                  \
    else                                                                                           \
        function(__VA_ARGS__, 4);

/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_SHORT_ROWS(1, thlo_word_1)
DEFINE_SHORT_ROWS(2, thlo_word_2)
DEFINE_SHORT_ROWS(4, thlo_word_4)
DEFINE_SHORT_ROWS(8, thlo_word_8)

#define IF_KEPT(size, loop) (THLO_KEEPS_SIZE(size) ? (loop) : NULL)
#define LOOPS(size)                                                                                \
    {                                                                                              \
        IF_KEPT(size, take_columns_of_##size), IF_KEPT(size, make_rows_of_##size)                  \
    }

const thlo_short_row_loops THLO_FOR_ISA(thlo_short_rows)[4] = {
    LOOPS(1),
    LOOPS(2),
    LOOPS(4),
    LOOPS(8),
};
