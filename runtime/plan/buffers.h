/* What buffers.c and layout.c find: where each stored array lies. */
#ifndef THLO_PLAN_BUFFERS_H
#define THLO_PLAN_BUFFERS_H

#include "plan/fuse.h"

typedef struct thlo_buffer {
    size_t slot, size;
    size_t first_step, last_step;
    bool in_arena;
    size_t offset;        /* in the arena */
    const void *constant; /* or else it is an input, an output or a window */
    const thlo_array *occupant;
} thlo_buffer;

typedef struct thlo_placement {
    THLO_VECTOR(thlo_buffer *) buffers; /* by slot: the inputs, the outputs, and then the rest */
    thlo_buffer **buffer_of;            /* by array; NULL if it is not stored */
    thlo_buffer **scratch_of;           /* by group, for a tuned kernel */
    size_t arena_size;
} thlo_placement;

const thlo_placement *thlo_assign_buffers(thlo_graph *g, const thlo_grouping *grouping);
void thlo_lay_out_arena(thlo_graph *g, thlo_placement *placement, size_t step_count);

#endif
