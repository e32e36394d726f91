/* Inner loops of the kernels that move elements without arithmetic, for each instruction set.
 * Steps and offsets count elements. */
#ifndef THLO_FAST_INDEXING_MOVERS_H
#define THLO_FAST_INDEXING_MOVERS_H

#include "fast/tiles/vectors.h"

enum { THLO_CACHE_LINE_BYTES = 64 };

/* Any element may be moved as one of these. */
typedef uint8_t __attribute__((may_alias)) thlo_word_1;
typedef uint16_t __attribute__((may_alias)) thlo_word_2;
typedef uint32_t __attribute__((may_alias)) thlo_word_4;
typedef uint64_t __attribute__((may_alias, aligned(4))) thlo_word_8;
typedef struct __attribute__((may_alias)) thlo_word_16 {
    uint64_t halves[2];
} thlo_word_16;

/* One dimension of a copy. */
typedef struct thlo_course {
    int64_t count, to, from;
} thlo_course;

/* For elements of one size. */
typedef struct thlo_movers {
    size_t size;
    void (*copy)(void *to, const void *from, const thlo_course *rows, const thlo_course *run);

    /* Packs the runs that start at `offsets`. */
    void (*take)(void *to, const void *from, const int64_t *offsets, size_t count,
                 const thlo_course *run);

    /* `to` may be either choice. */
    void (*choose)(void *to, const uint8_t *pred, const void *on_true, const void *on_false,
                   size_t count);
} thlo_movers;

/* One part of each of some indices. */
typedef struct thlo_index_part {
    const void *first;
    thlo_dtype dtype;
    int64_t step;         /* from one index to the next */
    int64_t most, stride; /* of the dimension that it is for */
} thlo_index_part;

typedef struct thlo_mover_table {
    thlo_movers by_size[5]; /* 1, 2, 4, 8 and 16 bytes */
    void (*count_up)(int64_t *to, size_t count, int64_t first, int64_t step);

    /* Both add index times stride to each offset. The first clamps the index. The second adds
     * `shift + i * shift_step` to it, and makes the offset -1 for good if that lies outside. */
    void (*add_clamped)(int64_t *offsets, size_t count, const thlo_index_part *part);
    void (*add_checked)(int64_t *offsets, size_t count, const thlo_index_part *part, int64_t shift,
                        int64_t shift_step);
} thlo_mover_table;

THLO_DECLARE_FOR_ISAS(const thlo_mover_table, thlo_mover_table);

static inline const thlo_movers *thlo_movers_for(thlo_isa isa, thlo_dtype dtype)
{
    return &THLO_PICK_FOR_ISA(thlo_mover_table, isa)
                ->by_size[__builtin_ctzll(thlo_dtypes[dtype].size)];
}

static inline void thlo_fill_with(const thlo_movers *movers, void *to, const void *element,
                                  size_t count)
{
    movers->copy(to, element, &(thlo_course){1, 0, 0}, &(thlo_course){(int64_t)count, 1, 0});
}

/* `count` elements that lie `step` apart, side by side: where they are, or else in `room`. */
static inline const void *thlo_packed(const thlo_movers *movers, void *room, const void *from,
                                      int64_t step, size_t count)
{
    if (step == 1 || count == 1)
        return from;
    movers->copy(room, from, &(thlo_course){1, 0, 0}, &(thlo_course){(int64_t)count, 1, step});
    return room;
}

/* Asks for the start of a run; the CPU follows a longer one by itself. */
static inline void thlo_prefetch_run(const void *from, size_t bytes)
{
    for (size_t line = 0; line < 8 && line * THLO_CACHE_LINE_BYTES < bytes; line++)
        __builtin_prefetch((const char *)from + line * THLO_CACHE_LINE_BYTES);
}

static inline size_t thlo_whole_lines(size_t bytes)
{
    return (bytes + THLO_CACHE_LINE_BYTES - 1) / THLO_CACHE_LINE_BYTES * THLO_CACHE_LINE_BYTES;
}

/* Hands out the next `bytes` of a worker's scratch, as an offset. */
static inline size_t thlo_reserve(size_t *used, size_t bytes)
{
    const size_t offset = *used;
    *used +=
        thlo_whole_lines(bytes) + THLO_CACHE_LINE_BYTES; /* keeps arrays out of one cache set */
    return offset;
}

static inline size_t thlo_at_most(size_t value, size_t limit)
{
    return value < limit ? value : limit;
}

/* How many pieces of `size` cover `total`. */
static inline size_t thlo_pieces(size_t total, size_t size)
{
    return (total + size - 1) / size;
}

static inline size_t thlo_count_of(const thlo_type *type)
{
    return thlo_index_count(thlo_type_shape(type));
}

/* Whether a layout is dense and row-major. */
static inline bool thlo_is_packed(const thlo_layout *layout)
{
    int64_t stride = 1;
    for (size_t axis = layout->type->rank; axis-- > 0; stride *= layout->type->dims[axis])
        if (layout->type->dims[axis] > 1 && layout->strides[axis] != stride)
            return false;
    return true;
}

/* Copies an operand's layout into the kernel's own memory. */
static inline thlo_status thlo_keep_layout(const thlo_request *request, size_t operand,
                                           thlo_layout *out)
{
    const thlo_layout *given = &request->operands[operand];
    *out = (thlo_layout){.type = thlo_type_copy(request->arena, given->type),
                         .strides = thlo_arena_copy(request->arena, given->strides,
                                                    given->type->rank * sizeof *given->strides)};
    return out->type && out->strides ? THLO_OK : thlo_out_of_memory(request->diag);
}

/* Keeps a kernel's `state`, of `size` bytes, and offers `run`. */
static inline thlo_status thlo_offer(const thlo_request *request, thlo_fast *out,
                                     void (*run)(const void *, const thlo_buffers *),
                                     const void *state, size_t size)
{
    out->state = thlo_arena_copy(request->arena, state, size);
    out->run = run;
    return out->state ? THLO_OK : thlo_out_of_memory(request->diag);
}

/* What the tasks of one run share. */
typedef struct thlo_work {
    const void *state;
    const thlo_buffers *buffers;
} thlo_work;

#endif
