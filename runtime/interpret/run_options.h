/* What a caller has set for one run. */
#ifndef THLO_INTERPRET_RUN_OPTIONS_H
#define THLO_INTERPRET_RUN_OPTIONS_H

#include <tablehlo/serving.h>

#include "ir/module.h"
#include "ir/tensor.h"

/* Zeroed, it asks for nothing. */
struct thlo_run_options {
    const thlo_context *ctx;
    _Atomic bool cancelled;
    bool has_deadline;
    double deadline; /* in seconds of the monotonic clock */
    void *data;
    thlo_step_op_fn *step_watcher;
    thlo_values_fn *value_watcher;
    void *step_user, *value_user;
};

/* THLO_CANCELLED if the run was cancelled or its time is up. */
thlo_status thlo_check_run_options(const thlo_run_options *options, thlo_diag *diag);

/* These tell a watcher, if there is one. */
void thlo_report_step(const thlo_run_options *options, size_t step, const thlo_op *op,
                      const char *method, const char *note);
thlo_status thlo_report_values(const thlo_run_options *options, const thlo_op *op,
                               thlo_tensor *const *operands, thlo_tensor *const *results,
                               thlo_arena *scratch, thlo_diag *diag);

/* What a callback returned, as a status that the library knows. */
static inline thlo_status thlo_known_status(thlo_status status)
{
    return status >= THLO_OK && status <= THLO_CANCELLED ? status : THLO_CHECK_FAILED;
}

#endif
