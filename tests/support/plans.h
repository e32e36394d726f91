/* Checks on what the planner makes of a program. */
#ifndef THLO_TESTS_PLANS_H
#define THLO_TESTS_PLANS_H

#include "support/programs.h"

/* How often `words` stand in what `tablehlo plan --stage` prints for `@main`. */
size_t count_in_plan(const char *program, const char *stage, const char *words);

/* The rewrite applies to `@main`, or does not; and the results are the plain kernels' either way.
 */
void expect_rewrite(const char *name, bool applies, const char *program);

#endif
