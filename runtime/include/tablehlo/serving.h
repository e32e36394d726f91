/* Running a model again and again: bound inputs, shared threads, and options for one run. */
#ifndef TABLEHLO_SERVING_H
#define TABLEHLO_SERVING_H

#include <tablehlo/custom_calls.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As thlo_compile, with some inputs fixed as constants: what depends only on them is computed and
 * packed once. `inputs` has a place for each of the entry's, which is NULL to leave it free. The
 * program takes the free ones, in order. The data of the others is borrowed: it must outlive the
 * program and stay unchanged. */
thlo_status thlo_compile_bound(const thlo_module *module, const char *entry,
                               thlo_tensor *const *inputs, size_t count, thlo_program **out,
                               thlo_diag *diag);

/* Has thlo_tensor_free call `release(user, data)`, in place of any function set before. */
void thlo_tensor_on_free(thlo_tensor *tensor, thlo_release_fn *release, void *user);

/* Makes `ctx` run on the threads of `owner`, which must outlive it, and start none of its own. All
 * its options stay its own: contexts that ask for the same number of threads get the same threads.
 * Call it before anything is compiled under `ctx`. */
void thlo_context_share_threads(thlo_context *ctx, thlo_context *owner);

/* ---- Options for one run. They may be used again, and by several runs at once. ---- */

typedef struct thlo_run_options thlo_run_options;

thlo_status thlo_run_options_new(thlo_context *ctx, thlo_run_options **out);
void thlo_run_options_free(thlo_run_options *options);

/* As thlo_context_cancel, for the runs with these options alone. It too may be called from any
 * thread and from a signal handler; the setters below are for when no run is using `options`. */
void thlo_run_options_cancel(thlo_run_options *options, int cancelled);

/* A run stops with THLO_CANCELLED and the label "deadline" at the first step that ends over
 * `seconds` from now. INFINITY takes the deadline away. */
void thlo_run_options_set_deadline(thlo_run_options *options, double seconds);

/* `data` is what thlo_custom_call_run_data gives a target; without it, NULL. */
void thlo_run_options_set_data(thlo_run_options *options, void *data);
void *thlo_custom_call_run_data(const thlo_custom_call *call);

/* As thlo_step_fn of <tablehlo/steps.h>, but with the op, which is valid for this call only.
 * `note` is NULL, or says why the step is not tuned, or which rewrite it comes from; it
 * is never freed. */
typedef void thlo_step_op_fn(void *user, size_t step, const thlo_op *op, const char *method,
                             const char *note);
void thlo_run_options_watch_steps(thlo_run_options *options, thlo_step_op_fn *watch, void *user);

/* Called after each op, with a tensor for each of its operands and results, or NULL for a tuple or
 * a token. All are borrowed. Any status but THLO_OK ends the run with that status, and with an
 * error at the op that says *reason. A run that is watched so takes the plain kernels, and passes
 * over the ops that a kernel applies to single elements, as in the body of a `reduce`. */
typedef thlo_status thlo_values_fn(void *user, const thlo_op *op,
                                   const thlo_tensor *const *operands,
                                   const thlo_tensor *const *results, const char **reason);
void thlo_run_options_watch_values(thlo_run_options *options, thlo_values_fn *watch, void *user);

/* As thlo_run. `options` may be NULL, and may come from any context. */
thlo_status thlo_run_with(thlo_program *program, const thlo_run_options *options,
                          thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                          size_t output_count, thlo_diag *diag);

/* As thlo_run_with, on bare memory, for bindings that pay for each call into C. `buffers` holds the
 * data of each input and then of each output, which the caller vouches to be of the right types.
 * THLO_USAGE if the program has an input or output of unknown size. */
thlo_status thlo_run_buffers(thlo_program *program, const thlo_run_options *options,
                             void *const *buffers, size_t count, thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
