/* The stages of planning, which plan.c runs in turn. */
#ifndef THLO_PLAN_STAGES_H
#define THLO_PLAN_STAGES_H

#include "plan/buffers.h"
#include "plan/steps.h"

/* The machine that a plan is for. Only the stages after the rewrites know it. */
typedef struct thlo_plan_target {
    thlo_isa isa;
    size_t workers;
    thlo_cache_lease *cache;
} thlo_plan_target;

/* constants.c */
void thlo_precompute(thlo_graph *g, const thlo_plan_target *target);

/* kernels.c */
void thlo_choose_kernels(thlo_graph *g, const thlo_plan_target *target);

/* early_copies.c */
void thlo_copy_while_narrow(thlo_graph *g);

/* hoist.c */
void thlo_hoist(thlo_graph *g);

/* plan.c: plans a graph that `build` makes, and that needs no rewriting. */
typedef void thlo_graph_builder(thlo_graph *g, void *user);
thlo_status thlo_plan_of_graph(const thlo_context *ctx, thlo_graph_builder *build, void *user,
                               thlo_plan **out, thlo_diag *diag);

/* What the stages have made so far. The later parts start as NULL. */
typedef struct thlo_draft {
    thlo_graph *g;
    const thlo_grouping *grouping;
    const thlo_placement *placement;
    const thlo_plan *plan;
    const size_t *first_steps; /* of each group, and then the number of steps */
} thlo_draft;

/* check.c: gives up with an error in `diag` if the draft breaks what later stages rely on. */
void thlo_check_draft(const thlo_draft *draft, const char *stage);

/* print.c */
void thlo_print_draft(const thlo_draft *draft, thlo_text *out);

#endif
