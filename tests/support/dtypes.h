/* Running one op on each dtype that its row allows. */
#ifndef THLO_TESTS_DTYPES_H
#define THLO_TESTS_DTYPES_H

#include "ir/dtype.h"

/* As generator/emit/views/dtype_sweeps.py writes it. */
typedef struct dtype_program {
    const char *result, *text;
} dtype_program;

/* For each of `dtypes`, the first of `programs` that verifies must run, and give the same on the
 * tuned path as on the plain kernels. A dtype with no such program must be refused by a rule. */
void expect_each_dtype_runs(const char *op, const dtype_program *programs, uint64_t dtypes);

#endif
