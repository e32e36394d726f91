/* The tuned path: a function with static types, compiled to steps over planned buffers.
 * docs/execution.md tells how. */
#ifndef THLO_PLAN_PLAN_H
#define THLO_PLAN_PLAN_H

#include <tablehlo/steps.h>

#include "interpret/interpreter.h"

typedef struct thlo_plan thlo_plan;

/* Sets *out to NULL, without failing, if the function is one for the interpreter. The function's
 * module must outlive the plan. */
thlo_status thlo_plan_new(const thlo_region *body, const thlo_type *signature, thlo_plan **out,
                          thlo_diag *diag);
void thlo_plan_free(thlo_plan *plan);

typedef struct thlo_observer {
    thlo_step_fn *after_step;
    void *user;
} thlo_observer;

/* All tensors exist and have the plan's types. Several threads may run one plan at once. */
thlo_status thlo_plan_run(thlo_plan *plan, thlo_machine *machine, thlo_tensor *const *inputs,
                          thlo_tensor *const *outputs, thlo_observer observer);

#endif
