/* Watching the steps of a run, to see where its time goes. */
#ifndef TABLEHLO_STEPS_H
#define TABLEHLO_STEPS_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Called on the running thread as each step ends. Steps are numbered from 0, and one in a loop ends
 * once for each turn. `op` and `line` are those of the main op among the ones that the step does.
 * `method` says how, such as "fused" or "plain". The strings live as long as the module. */
typedef void thlo_step_fn(void *user, size_t step, const char *op, size_t line, const char *method);

/* As thlo_run. A run on the interpreter is one step. */
thlo_status thlo_run_observed(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                              thlo_tensor **outputs, size_t output_count, thlo_step_fn *after_step,
                              void *user, thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
