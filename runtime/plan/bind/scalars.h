/* Writing a plan's instructions for the register machine. steps.c offers it each group in turn. */
#ifndef THLO_PLAN_BIND_SCALARS_H
#define THLO_PLAN_BIND_SCALARS_H

#include "plan/bind/assembler.h"
#include "plan/bind/bind.h"

typedef struct thlo_scalar_writer {
    const thlo_binder *binder;
    thlo_assembler assembler;
    struct thlo_array_home *homes;         /* by array */
    THLO_VECTOR(thlo_register_move) moves; /* into holders, which wait for the jump */
} thlo_scalar_writer;

thlo_scalar_writer thlo_start_scalars(const thlo_binder *binder);

/* Whether the instructions do all of the group. */
bool thlo_is_scalar_group(const thlo_group *group);

/* For such a group. A jump back goes on at the step that `first_steps` has for its target. */
void thlo_write_scalar_group(thlo_scalar_writer *w, const thlo_group *group,
                             const size_t *first_steps);

/* For any other copy: the bytes by which its starts move piece k, and the stores of that piece if
 * it has few elements. */
thlo_register thlo_write_shift(thlo_scalar_writer *w, const thlo_node *node, size_t k);
bool thlo_write_small_piece(thlo_scalar_writer *w, const thlo_node *node, size_t k);

#endif
