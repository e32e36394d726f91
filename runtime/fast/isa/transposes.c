/* Transposing a square of elements at a time, in registers. Zipping row i with row i + N / 2, as
 * many times as N has factors of two, transposes N rows of N. */
#include "fast/indexing/movers.h"
#include "fast/isa/vector_loop.h"
#include "kernels/unrolling.h"

#define ZIP_2(a, b, k) __builtin_shufflevector(a, b, k, 2 + (k))
#define ZIP_4(a, b, k) __builtin_shufflevector(a, b, k, 4 + (k), 1 + (k), 5 + (k))
#define ZIP_8(a, b, k)                                                                             \
    __builtin_shufflevector(a, b, k, 8 + (k), 1 + (k), 9 + (k), 2 + (k), 10 + (k), 3 + (k),        \
                            11 + (k))

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */

/* The last square along each side may overlap the one before. */
#define DEFINE_TRANSPOSE(size, E, N)                                                               \
    typedef E row_##size __attribute__((vector_size(N * size), aligned(1), may_alias));            \
    INLINE void square_##size(E *to, const E *from, ptrdiff_t to_row, ptrdiff_t from_column)       \
    {                                                                                              \
        row_##size rows[N], zipped[N];                                                             \
        UNROLLED                                                                                   \
        for (int i = 0; i < N; i++)                                                                \
            rows[i] = *(const row_##size *)(from + i * from_column);                               \
        UNROLLED                                                                                   \
        for (int round = 0; round < __builtin_ctz(N); round++) {                                   \
            UNROLLED                                                                               \
            for (int i = 0; i < N; i += 2) {                                                       \
                zipped[i] = ZIP_##N(rows[i / 2], rows[(i + N) / 2], 0);                            \
                zipped[i + 1] = ZIP_##N(rows[i / 2], rows[(i + N) / 2], N / 2);                    \
            }                                                                                      \
            UNROLLED                                                                               \
            for (int i = 0; i < N; i++)                                                            \
                rows[i] = zipped[i];                                                               \
        }                                                                                          \
        UNROLLED                                                                                   \
        for (int i = 0; i < N; i++)                                                                \
            *(row_##size *)(to + i * to_row) = rows[i];                                            \
    }                                                                                              \
    static bool transpose_##size(void *to, const void *from, thlo_plane p)                         \
    {                                                                                              \
        if (p.rows < N || p.columns < N)                                                           \
            return false;                                                                          \
        for (size_t down = 0; down < p.rows; down += N)                                            \
            for (size_t across = 0; across < p.columns; across += N) {                             \
                const ptrdiff_t row = (ptrdiff_t)thlo_at_most(down, p.rows - N);                   \
                const ptrdiff_t column = (ptrdiff_t)thlo_at_most(across, p.columns - N);           \
                square_##size((E *)to + row * p.to_row + column,                                   \
                              (const E *)from + row + column * p.from_column, p.to_row,            \
                              p.from_column);                                                      \
            }                                                                                      \
        return true;                                                                               \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_TRANSPOSE(1, uint8_t, 8)
DEFINE_TRANSPOSE(2, uint16_t, 8)

/* Only AVX-512 zips across the halves of a wider register in one instruction. */
#ifdef __AVX512F__
DEFINE_TRANSPOSE(4, uint32_t, 8)
DEFINE_TRANSPOSE(8, uint64_t, 4)
#else
DEFINE_TRANSPOSE(4, uint32_t, 4)
DEFINE_TRANSPOSE(8, uint64_t, 2)
#endif

bool THLO_FOR_ISA(thlo_transpose_plane)(void *to, const void *from, const thlo_plane *plane,
                                        size_t element_size)
{
    switch (element_size) {
    case 1:
        return THLO_KEEPS_SIZE(1) && transpose_1(to, from, *plane);
    case 2:
        return THLO_KEEPS_SIZE(2) && transpose_2(to, from, *plane);
    case 4:
        return transpose_4(to, from, *plane);
    default:
        return THLO_KEEPS_SIZE(8) && element_size == 8 && transpose_8(to, from, *plane);
    }
}
