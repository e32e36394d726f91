/* Elements as unsigned keys that grow in the wanted order, and sorting by such keys. */
#ifndef THLO_FAST_SORTING_ORDER_KEYS_H
#define THLO_FAST_SORTING_ORDER_KEYS_H

#include "fast/indexing/movers.h"

typedef struct thlo_key_format {
    size_t size;
    uint64_t sign;     /* of a float: a bit under which the others count backwards; or 0 */
    uint64_t flipped;  /* the bits to flip at the end */
    uint64_t infinity; /* of floats that compare as numbers, so that -0 is +0; or 0 */
} thlo_key_format;

/* False for a dtype that has no such keys. */
bool thlo_key_format_of(thlo_dtype dtype, bool total, bool descending, thlo_key_format *out);

typedef struct thlo_key_loops {
    /* False if an element is a NaN that has no place in the order. */
    bool (*encode)(uint64_t *keys, const void *elements, size_t count,
                   const thlo_key_format *format);
    uint64_t (*least)(const void *elements, size_t count, const thlo_key_format *format);
} thlo_key_loops;

typedef thlo_key_loops thlo_key_loops_by_size[4];
THLO_DECLARE_FOR_ISAS(const thlo_key_loops_by_size, thlo_key_loops);

static inline const thlo_key_loops *thlo_key_loops_for(thlo_isa isa, const thlo_key_format *format)
{
    return &(*THLO_PICK_FOR_ISA(thlo_key_loops, isa))[__builtin_ctzll(format->size)];
}

/* An item's low half is its position in `keys`; the high half is the sort's to use. */
#define THLO_MOST_KEYS_IN_A_LINE UINT32_MAX

/* Stable, and linear in time. `spare` is as long as `items`. */
void thlo_sort_by_keys(uint64_t *items, uint64_t *spare, size_t count, const uint64_t *keys,
                       size_t key_size);

/* The lines of a tensor along one axis, shared out among tasks. */
typedef struct thlo_lines {
    size_t count, length, inner;   /* `inner` elements lie between neighbours of a dense line */
    size_t per_task, tasks, slots; /* scratch is needed for `slots` tasks at one time */
} thlo_lines;

thlo_lines thlo_lines_of(const thlo_type *type, size_t axis, size_t workers);

/* Where a line starts in a layout. */
int64_t thlo_line_start(const thlo_layout *layout, size_t axis, size_t line);

static inline size_t thlo_slot_of(const thlo_lines *lines, size_t task, size_t worker)
{
    return lines->tasks == lines->slots ? task : worker;
}

#endif
