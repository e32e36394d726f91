#include "interpret/run_options.h"

#include <math.h>
#include <time.h>

#include "base/float_mode.h"

thlo_status thlo_run_options_new(thlo_context *ctx, thlo_run_options **out)
{
    *out = thlo_allocate(ctx, sizeof **out);
    if (!*out)
        return THLO_NO_MEMORY;
    **out = (thlo_run_options){.ctx = ctx};
    return THLO_OK;
}

void thlo_run_options_free(thlo_run_options *options)
{
    if (options)
        thlo_release(options->ctx, options);
}

void thlo_run_options_cancel(thlo_run_options *options, int cancelled)
{
    options->cancelled = cancelled != 0;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void thlo_run_options_set_deadline(thlo_run_options *options, double seconds)
{
    THLO_IN_OWN_FLOAT_MODE;
    options->has_deadline = seconds < INFINITY;
    options->deadline = seconds_now() + seconds;
}

void thlo_run_options_set_data(thlo_run_options *options, void *data)
{
    options->data = data;
}

void thlo_run_options_watch_steps(thlo_run_options *options, thlo_step_op_fn *watch, void *user)
{
    options->step_watcher = watch;
    options->step_user = user;
}

void thlo_run_options_watch_values(thlo_run_options *options, thlo_values_fn *watch, void *user)
{
    options->value_watcher = watch;
    options->value_user = user;
}

static thlo_status stop(thlo_diag *diag, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    thlo_vfail(diag, (thlo_error){.status = THLO_CANCELLED, .label = label}, format, arguments);
    va_end(arguments);
    return THLO_CANCELLED;
}

thlo_status thlo_check_run_options(const thlo_run_options *options, thlo_diag *diag)
{
    if (options->cancelled)
        return stop(diag, NULL, "the run was cancelled");
    if (options->has_deadline && seconds_now() >= options->deadline)
        return stop(diag, "deadline", "the run is past its deadline");
    return THLO_OK;
}

void thlo_report_step(const thlo_run_options *options, size_t step, const thlo_op *op,
                      const char *method, const char *note)
{
    if (!options || !options->step_watcher)
        return;
    THLO_IN_CALLERS_FLOAT_MODE;
    options->step_watcher(options->step_user, step, op, method, note);
}

static thlo_status show(const thlo_run_options *options, const thlo_op *op,
                        const thlo_tensor *const *tensors, const char **reason)
{
    THLO_IN_CALLERS_FLOAT_MODE;
    return options->value_watcher(options->value_user, op, tensors, tensors + op->operand_count,
                                  reason);
}

thlo_status thlo_report_values(const thlo_run_options *options, const thlo_op *op,
                               thlo_tensor *const *operands, thlo_tensor *const *results,
                               thlo_arena *scratch, thlo_diag *diag)
{
    if (!options || !options->value_watcher)
        return THLO_OK;
    const size_t count = op->operand_count + op->result_count;
    const thlo_tensor **tensors = THLO_NEW(scratch, const thlo_tensor *, count);
    if (!tensors)
        return thlo_out_of_memory(diag);
    for (size_t i = 0; i < count; i++) {
        const thlo_tensor *value =
            i < op->operand_count ? operands[i] : results[i - op->operand_count];
        tensors[i] = thlo_type_is_shaped(value->type) ? value : NULL;
    }
    const char *reason = NULL;
    const thlo_status status = thlo_known_status(show(options, op, tensors, &reason));
    if (status == THLO_OK)
        return THLO_OK;
    return thlo_op_fail(diag, op, status, NULL, "%s", reason ? reason : "a watcher ended the run");
}
