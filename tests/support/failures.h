/* Making each allocation fail in turn. */
#ifndef THLO_TESTS_FAILURES_H
#define THLO_TESTS_FAILURES_H

#include "base/context.h"

/* Work under `ctx` that frees all it made, and returns the first status that was not THLO_OK. */
typedef thlo_status fallible_fn(thlo_context *ctx, thlo_diag *diag, const void *subject);

/* Fails allocation N, once and then for good, for each N until `work` needs no more. Each time it
 * must end as it does with memory or say that it ran out, and leave nothing allocated.
 *
 * With `unpooled`, or with THLO_UNPOOLED in the environment, each piece of an arena fails too. */
void sweep_failures(fallible_fn *work, const void *subject, bool unpooled);

/* That sweep through parse, verify, infer, print, compile and run, plain and tuned. */
void expect_failures_survived(const char *program, bool unpooled);

#endif
