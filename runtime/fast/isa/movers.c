#include "fast/indexing/movers.h"

#include <string.h>

/* From this many bytes on, the C library's copy is the faster. */
enum { LONG_RUN = 512, ROWS_AHEAD = 4 };

static inline void copy_bytes(void *restrict to, const void *restrict from, size_t size)
{
    enum { PIECE = THLO_CACHE_LINE_BYTES };
    if (size < PIECE || size >= LONG_RUN) {
        memcpy(to, from, size);
        return;
    }
    for (size_t done = 0; done + PIECE < size; done += PIECE) {
        memcpy((char *)to + done, (const char *)from + done, PIECE);
        __asm__(""); /* or the loop becomes a call again */
    }
    memcpy((char *)to + size - PIECE, (const char *)from + size - PIECE, PIECE);
}

/* Runs that are short, but too long for the loops of short rows, are taken across instead. */
static void copy_rows(void *to, const void *from, const thlo_course *outer,
                      const thlo_course *inner, size_t size)
{
    const bool turned = (inner->count == 1 || inner->count > THLO_SHORT_ROW) && inner->count < 8 &&
                        outer->count > inner->count;
    const thlo_course *rows = turned ? inner : outer, *run = turned ? outer : inner;
    const thlo_plane plane = {(size_t)rows->count, (size_t)run->count, rows->to, run->to,
                              rows->from,          run->from};
    THLO_FOR_ISA(thlo_vector_plane)(size)(to, from, &plane);
}

#define SIZE 1
#include "fast/isa/movers_of_size.inc"
#define SIZE 2
#include "fast/isa/movers_of_size.inc"
#define SIZE 4
#include "fast/isa/movers_of_size.inc"
#define SIZE 8
#include "fast/isa/movers_of_size.inc"
#define SIZE 16
#include "fast/isa/movers_of_size.inc"

/* Runs `statement` with `index` set to that part of index `i`; the usual types get loops of their
 * own. */
#define FOR_EACH_INDEX(part, count, statement)                                                     \
    do {                                                                                           \
        const int64_t step = (part).step;                                                          \
        if (INDEXES_BY(part, THLO_I32) && step == 1)                                               \
            EACH_AS(count, ((const int32_t *)(part).first)[i], statement)                          \
        else if (INDEXES_BY(part, THLO_I32))                                                       \
            EACH_AS(count, ((const int32_t *)(part).first)[i * step], statement)                   \
        else if (INDEXES_BY(part, THLO_UI32))                                                      \
            EACH_AS(count, ((const uint32_t *)(part).first)[i * step], statement)                  \
        else if (INDEXES_BY(part, THLO_I64))                                                       \
            EACH_AS(count, ((const int64_t *)(part).first)[i * step], statement)                   \
        else                                                                                       \
            EACH_AS(count, any_index(&(part), i), statement)                                       \
    } while (0)
#define INDEXES_BY(part, type) (THLO_KEEPS_DTYPE(type) && (part).dtype == (type))
#define EACH_AS(count, load, statement)                                                            \
    for (int64_t i = 0; i < (int64_t)(count); i++) {                                               \
        const int64_t index = (load);                                                              \
        statement;                                                                                 \
    }

static int64_t any_index(const thlo_index_part *part, int64_t i)
{
    const int64_t size = (int64_t)thlo_dtypes[part->dtype].size;
    return thlo_load_index(part->dtype, (const char *)part->first + i * part->step * size, 0);
}

static void add_clamped(int64_t *restrict offsets, size_t count, const thlo_index_part *given)
{
    const thlo_index_part part = *given;
    FOR_EACH_INDEX(part, count, offsets[i] += thlo_clamp_index(index, 0, part.most) * part.stride);
}

/* A place that wraps past INT64_MAX is outside, as it should be. */
static inline int64_t checked(int64_t offset, uint64_t place, int64_t most, int64_t stride)
{
    const int64_t moved = (int64_t)((uint64_t)offset + place * (uint64_t)stride);
    return ((offset < 0) | (place > (uint64_t)most)) ? -1 : moved;
}

static void add_checked(int64_t *restrict offsets, size_t count, const thlo_index_part *given,
                        int64_t shift, int64_t shift_step)
{
    const thlo_index_part part = *given;
    FOR_EACH_INDEX(part, count,
                   offsets[i] =
                       checked(offsets[i], (uint64_t)index + (uint64_t)(shift + i * shift_step),
                               part.most, part.stride));
}

static void count_up(int64_t *to, size_t count, int64_t first, int64_t step)
{
    for (size_t i = 0; i < count; i++, first += step)
        to[i] = first;
}

const thlo_mover_table THLO_FOR_ISA(thlo_mover_table) = {
    .by_size = {{1, copy_1, take_1, choose_1},
                {2, copy_2, take_2, choose_2},
                {4, copy_4, take_4, choose_4},
                {8, copy_8, take_8, choose_8},
                {16, copy_16, take_16, choose_16}},
    .count_up = count_up,
    .add_clamped = add_clamped,
    .add_checked = add_checked,
};
