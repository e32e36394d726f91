/* Loops that move elements without reading them as numbers, by element size. */
#include "fast/isa/vector_loop.h"

enum { LONG_RUN_BYTES = 512 };

/* Any element may be moved as one of these, and a complex one is aligned only as its parts are. */
typedef uint8_t word1;
typedef uint16_t word2 __attribute__((may_alias));
typedef uint32_t word4 __attribute__((may_alias));
typedef uint64_t word8 __attribute__((may_alias, aligned(4)));
typedef struct __attribute__((may_alias)) word16 {
    uint64_t halves[2];
} word16;

/* To repeat an element along a short row, a whole line is written, and the next rows then overwrite
 * what was too much. */
static inline ptrdiff_t rows_that_may_overshoot(const thlo_plane *p, size_t size)
{
    const size_t row_size = p->columns * size;
    const bool suits = p->from_column == 0 && p->to_column == 1 &&
                       p->to_row == (ptrdiff_t)p->columns && row_size && row_size < THLO_CACHE_LINE;
    return suits ? (ptrdiff_t)p->rows - (ptrdiff_t)(THLO_CACHE_LINE / row_size) : 0;
}

#define DEFINE_PLANE(size)                                                                         \
    THLO_FOR_SIZE(size)                                                                            \
    static void plane_##size(void *target, const void *source, const thlo_plane *plane)            \
    {                                                                                              \
        if (copy_by_shuffles(target, source, plane, size))                                         \
            return;                                                                                \
        const thlo_plane p = *plane;                                                               \
        const ptrdiff_t columns = (ptrdiff_t)p.columns;                                            \
        const ptrdiff_t overshooting_rows = rows_that_may_overshoot(plane, size);                  \
        for (ptrdiff_t row = 0; row < (ptrdiff_t)p.rows; row++) {                                  \
            word##size *restrict to = (word##size *)target + row * p.to_row;                       \
            const word##size *restrict from = (const word##size *)source + row * p.from_row;       \
            if (p.to_column == 1 && p.from_column == 1 && columns * (size) >= LONG_RUN_BYTES) {    \
                memcpy(to, from, p.columns *(size));                                               \
            } else if (p.to_column == 1 && p.from_column == 1) {                                   \
                copy_short((char *)to, (const char *)from, p.columns *(size));                     \
            } else if (row < overshooting_rows) {                                                  \
                const word##size value = *from;                                                    \
                for (ptrdiff_t i = 0; i < THLO_CACHE_LINE / (size); i++)                           \
                    to[i] = value;                                                                 \
            } else if (p.to_column == 1 && p.from_column == 0) {                                   \
                const word##size value = *from;                                                    \
                for (ptrdiff_t i = 0; i < columns; i++)                                            \
                    to[i] = value;                                                                 \
            } else if (p.to_column == 1 && p.from_column == -1) {                                  \
                for (ptrdiff_t i = 0; i < columns; i++)                                            \
                    to[i] = from[-i];                                                              \
            } else {                                                                               \
                for (ptrdiff_t i = 0; i < columns; i++)                                            \
                    to[i * p.to_column] = from[i * p.from_column];                                 \
            }                                                                                      \
        }                                                                                          \
    }

/* Copies pieces of a fixed size, of which the last may overlap the one before. */
static inline void copy_pieces(char *to, const char *from, size_t size, size_t piece)
{
    for (size_t done = 0; done + piece < size; done += piece)
        memcpy(to + done, from + done, piece);
    memcpy(to + size - piece, from + size - piece, piece);
}

static inline void copy_short(char *to, const char *from, size_t size)
{
    if (size >= 64)
        copy_pieces(to, from, size, 64);
    else if (size >= 16)
        copy_pieces(to, from, size, 16);
    else if (size >= 4)
        copy_pieces(to, from, size, 4);
    else
        copy_pieces(to, from, size, 1);
}

static inline bool copy_by_shuffles(void *to, const void *from, const thlo_plane *p, size_t size)
{
    const bool makes = p->columns >= 2 && p->columns <= THLO_SHORT_ROW;
    const bool takes = p->to_column == 1 && p->from_column >= 2 && p->from_column <= THLO_SHORT_ROW;
    const bool transposes =
        p->from_row == 1 && p->to_column == 1 && (p->from_column > 1 || p->from_column < -1);
    if (size > sizeof(uint64_t) || !THLO_KEEPS_SIZE(size) || !(makes || takes))
        return transposes && THLO_FOR_ISA(thlo_transpose_plane)(to, from, p, size);
    const thlo_short_row_loops *loops = &THLO_FOR_ISA(thlo_short_rows)[__builtin_ctzll(size)];
    (makes ? loops->make_rows : loops->take_columns)(to, from, p);
    return true;
}

DEFINE_PLANE(1)
DEFINE_PLANE(2)
DEFINE_PLANE(4)
DEFINE_PLANE(8)
DEFINE_PLANE(16)

/* Both choices are read first, so that the compiler need not branch. */
#define DEFINE_SELECT(size)                                                                        \
    static inline word##size choose_##size(uint8_t pred, word##size on_true, word##size on_false)  \
    {                                                                                              \
        return pred ? on_true : on_false;                                                          \
    }                                                                                              \
    THLO_FOR_SIZE(size)                                                                            \
    THLO_VECTOR_LOOP(select_##size, 3, word##size, uint8_t, word##size,                            \
                     choose_##size(in0[i], in1[i], in2[i]))

DEFINE_SELECT(1)
DEFINE_SELECT(2)
DEFINE_SELECT(4)
DEFINE_SELECT(8)
DEFINE_SELECT(16)

#define DEFINE_TAKE(size)                                                                          \
    THLO_FOR_SIZE(size)                                                                            \
    static void take_##size(void *result, const thlo_stream *streams, const uint16_t *operands,    \
                            size_t count)                                                          \
    {                                                                                              \
        const word##size *table = (const void *)streams[operands[1]].at;                           \
        thlo_stream offsets = streams[operands[0]];                                                \
        for (size_t done = 0; done < count; done += THLO_BLOCK, offsets.at += offsets.step) {      \
            const size_t taken = count - done < THLO_BLOCK ? count - done : THLO_BLOCK;            \
            for (size_t i = 0; i < taken; i++)                                                     \
                ((word##size *)result)[done + i] = table[((const int32_t *)offsets.at)[i]];        \
        }                                                                                          \
    }

DEFINE_TAKE(1)
DEFINE_TAKE(2)
DEFINE_TAKE(4)
DEFINE_TAKE(8)
DEFINE_TAKE(16)

#define DEFINE_IOTA(bits)                                                                          \
    static void iota_##bits(void *result, const thlo_stream *streams, const uint16_t *operands,    \
                            size_t count)                                                          \
    {                                                                                              \
        uint##bits##_t next = (uint##bits##_t) * (const int64_t *)streams[operands[0]].at;         \
        for (uint##bits##_t *out = result, *end = out + count; out < end; out += THLO_BLOCK)       \
            for (size_t i = 0; i < THLO_BLOCK; i++)                                                \
                out[i] = next++;                                                                   \
    }

DEFINE_IOTA(32)
DEFINE_IOTA(64)

thlo_plane_fn *THLO_FOR_ISA(thlo_vector_plane)(size_t element_size)
{
    static thlo_plane_fn *const by_log[] = {plane_1, plane_2, plane_4, plane_8, plane_16};
    return by_log[__builtin_ctzll(element_size)];
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_select)(size_t element_size)
{
    static thlo_vector_fn *const by_log[] = {select_1, select_2, select_4, select_8, select_16};
    return by_log[__builtin_ctzll(element_size)];
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_take)(size_t element_size)
{
    static thlo_vector_fn *const by_log[] = {take_1, take_2, take_4, take_8, take_16};
    return by_log[__builtin_ctzll(element_size)];
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_iota)(thlo_dtype dtype)
{
    return dtype == THLO_I32 ? iota_32 : iota_64;
}

THLO_VECTOR_LOOP(select_by_narrow_mask, 3, word8, int32_t, word8,
                 in2[i] ^ ((in1[i] ^ in2[i]) & (uint64_t)(int64_t)in0[i]))

void THLO_FOR_ISA(thlo_vector_select_by_narrow_mask)(void *result, const thlo_stream *streams,
                                                     const uint16_t *operands, size_t count)
{
    select_by_narrow_mask(result, streams, operands, count);
}

THLO_VECTOR_LOOP_2(rotate, uint32_t, word4, in0[i] << (in1[i] & 31) | in0[i] >> (-in1[i] & 31))

void THLO_FOR_ISA(thlo_vector_rotate)(void *result, const thlo_stream *streams,
                                      const uint16_t *operands, size_t count)
{
    rotate(result, streams, operands, count);
}
