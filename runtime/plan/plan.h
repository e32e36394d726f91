/* The tuned path: a function with static types, compiled to steps over planned buffers.
 * docs/execution.md tells how. */
#ifndef THLO_PLAN_PLAN_H
#define THLO_PLAN_PLAN_H

#include "fast/cache.h"
#include "interpret/interpreter.h"

typedef struct thlo_plan thlo_plan;

#define THLO_NO_DONOR SIZE_MAX

/* What is settled about all the runs of a plan. Inputs and outputs are counted with tuples flat. */
typedef struct thlo_plan_givens {
    /* NULL, or for each input NULL or its dense data, which outlives the plan and stays the same.
     */
    const void *const *bound;

    /* NULL, or for each output THLO_NO_DONOR or the input whose memory it is. That input has the
     * output's type, is not bound, and shares its memory with nothing else. */
    const size_t *donors;

    /* NULL, or where plans share what they make of constants. Plans with one store are made and
     * freed one at a time. */
    thlo_cache *store;

    bool refined; /* its shapes are as exact as inference makes them */
} thlo_plan_givens;

/* Sets *out to NULL and *reason to why, without failing, if the function is one for the
 * interpreter. The function's module must outlive the plan. `givens` may be NULL. */
thlo_status thlo_plan_new(const thlo_region *body, const thlo_type *signature,
                          const thlo_plan_givens *givens, thlo_plan **out, const char **reason,
                          thlo_diag *diag);

/* How the error starts if a context that checks its plans finds one unsound. */
#define THLO_PLANNER_FAULT "a fault in TableHLO's planner"

/* The names of the stages, in order; then NULL. */
extern const char *const thlo_plan_stages[];

/* Plans as far as `stage`, and adds to `out` what that gives. For a function that is one for the
 * interpreter, it sets *reason instead. */
thlo_status thlo_plan_print(const thlo_region *body, const thlo_type *signature,
                            const thlo_plan_givens *givens, const char *stage, thlo_text *out,
                            const char **reason, thlo_diag *diag);

void thlo_plan_free(thlo_plan *plan);

/* All tensors exist and have the plan's types, but for outputs whose type is not static: those are
 * made, and left for the caller to free even if the run fails. Several threads may run one plan at
 * once. */
thlo_status thlo_plan_run(thlo_plan *plan, thlo_machine *machine, thlo_tensor *const *inputs,
                          thlo_tensor **outputs);

#endif
