/* Binding, the last stage: groups become steps, and each function a loop of one instruction set. */
#ifndef THLO_PLAN_BIND_BIND_H
#define THLO_PLAN_BIND_BIND_H

#include "plan/buffers.h"
#include "plan/steps.h"

typedef struct thlo_binder {
    thlo_graph *g;
    const thlo_grouping *grouping;
    const thlo_placement *placement;
    thlo_isa isa;
    uint16_t *stream_of; /* by array, within the fusion that makes it */
    uint8_t *mask_sizes; /* by array: the bytes of each element if it is kept as a mask, or 0 */
} thlo_binder;

static inline thlo_address thlo_address_of(const thlo_binder *binder, thlo_view view)
{
    return (thlo_address){binder->placement->buffer_of[view.array->id]->slot,
                          view.offset * (ptrdiff_t)view.array->element_size};
}

/* steps.c: fills in the plan. Returns the first step of each group, and then the number of steps.
 */
const size_t *thlo_write_steps(thlo_graph *g, const thlo_grouping *grouping,
                               const thlo_placement *placement, thlo_isa isa, thlo_plan *plan);

/* fusion.c */
const thlo_fusion *thlo_build_fusion(const thlo_binder *binder, const thlo_group *group);

/* schedule.c: makes the chains, and gives each instruction's tile a home. */
thlo_instruction *thlo_order_instructions(thlo_graph *g, thlo_fusion *f,
                                          const thlo_instruction *all, size_t count);
void thlo_schedule_tiles(thlo_graph *g, thlo_isa isa, thlo_fusion *f, thlo_instruction *all);

/* masks.c. The first sets `mask_sizes` for a group. The second gives the links of a function that
 * makes or takes masks. */
void thlo_find_masks(const thlo_binder *binder, const thlo_group *group);
thlo_link_choice thlo_mask_link(thlo_map_function function);
/* Whether the node selects elements of 8 bytes by a mask of 4, which is a loop and no link. */
bool thlo_takes_narrow_mask(const thlo_binder *binder, const thlo_node *node);

/* loops.c */
thlo_chain_fn *thlo_chain_for_size(thlo_isa isa, size_t element_size); /* or NULL */
thlo_operation thlo_vector_operation(thlo_map_function function, thlo_isa isa);
thlo_folder thlo_vector_fold(const thlo_node *node, thlo_isa isa);

#endif
