/* Checks on how a whole program ends, for programs that test themselves with the check ops. */
#ifndef THLO_TESTS_OUTCOMES_H
#define THLO_TESTS_OUTCOMES_H

#include "support/programs.h"

/* Compiles and runs the fixture's entry, which has neither inputs nor outputs. */
thlo_status run_checks(fixture *f);

/* The ops of `body` make up `@main`, and `functions` stand beside it. On the plain kernels and on
 * the tuned path the run ends in `status`, and its diagnostics contain `words`. */
void expect_outcome(const char *functions, const char *body, thlo_status status, const char *words);

#define expect_passes(body) expect_outcome("", body, THLO_OK, "")

#endif
