/* Takes the buffers, and places them in one arena so that two overlap only if they are never needed
 * at once. Each goes into the smallest hole that fits:
 *
 *     a: steps 0-1, 64 bytes;  b: steps 1-2, 64;  c: steps 2-3, 64    =>    a at 0, b at 64, c at 0
 */
#include <string.h>

#include "plan/buffers.h"

/* Keeping few holes keeps the time linear. A hole that is forgotten only wastes memory. */
enum { MOST_HOLES = 256 };

typedef struct hole {
    size_t offset, size;
} hole;

/* The free space below `top`, by offset. */
typedef struct space {
    size_t count, top;
    hole *holes;
} space;

typedef struct ending {
    const thlo_buffer *buffer;
    const struct ending *next;
} ending;

static size_t padded(const thlo_buffer *buffer)
{
    return (buffer->size + THLO_CACHE_LINE - 1) / THLO_CACHE_LINE * THLO_CACHE_LINE;
}

static void remove_hole(space *s, size_t index)
{
    memmove(s->holes + index, s->holes + index + 1, (--s->count - index) * sizeof(hole));
}

/* The smallest hole of at least `size`, or s->count. */
static size_t best_fit(const space *s, size_t size)
{
    size_t best = s->count;
    for (size_t i = 0; i < s->count; i++)
        if (s->holes[i].size >= size &&
            (best == s->count || s->holes[i].size < s->holes[best].size))
            best = i;
    return best;
}

static size_t take(space *s, size_t size)
{
    const size_t best = best_fit(s, size);
    if (best == s->count) {
        s->top += size;
        return s->top - size;
    }
    const size_t offset = s->holes[best].offset;
    s->holes[best] = (hole){offset + size, s->holes[best].size - size};
    if (!s->holes[best].size)
        remove_hole(s, best);
    return offset;
}

static void give_back(space *s, hole freed)
{
    size_t i = 0;
    while (i < s->count && s->holes[i].offset < freed.offset)
        i++;
    if (i < s->count && freed.offset + freed.size == s->holes[i].offset) {
        freed.size += s->holes[i].size;
        remove_hole(s, i);
    }
    if (i && s->holes[i - 1].offset + s->holes[i - 1].size == freed.offset) {
        i--;
        freed = (hole){s->holes[i].offset, s->holes[i].size + freed.size};
        remove_hole(s, i);
    }
    if (freed.offset + freed.size == s->top) {
        s->top = freed.offset;
        return;
    }
    memmove(s->holes + i + 1, s->holes + i, (s->count++ - i) * sizeof(hole));
    s->holes[i] = freed;
    if (s->count > MOST_HOLES)
        remove_hole(s, best_fit(s, 0));
}

/* Buffers come in the order of their first steps. */
void thlo_lay_out_arena(thlo_graph *g, thlo_placement *placement, size_t step_count)
{
    const size_t buffers = placement->buffers.count;
    space *s =
        &(space){.holes = THLO_MAKE(g, hole, (buffers < MOST_HOLES ? buffers : MOST_HOLES) + 1)};
    const ending **endings = THLO_MAKE(g, const ending *, step_count);
    size_t step = 0;
    for (size_t i = 0; i < placement->buffers.count; i++) {
        thlo_buffer *buffer = placement->buffers.at[i];
        if (!buffer->in_arena || !buffer->size)
            continue;
        for (; step < buffer->first_step; step++)
            for (const ending *e = endings[step]; e; e = e->next)
                give_back(s, (hole){e->buffer->offset, padded(e->buffer)});
        if (buffer->size > PTRDIFF_MAX / 2 || s->top > PTRDIFF_MAX / 2)
            thlo_leave_to_interpreter(g, "a tensor is too large for any memory");
        buffer->offset = take(s, padded(buffer));
        placement->arena_size = s->top > placement->arena_size ? s->top : placement->arena_size;
        ending *e = THLO_MAKE(g, ending, 1);
        *e = (ending){buffer, endings[buffer->last_step]};
        endings[buffer->last_step] = e;
    }
}
