/* Custom calls against the rows of spec/custom_calls.yaml. */
#ifndef THLO_INTERPRET_TARGET_ROWS_H
#define THLO_INTERPRET_TARGET_ROWS_H

#include "kernels/targets.h"
#include "rules/rules.h"

typedef struct thlo_target_rule {
    const char *text; /* NULL past the last */
    thlo_term (*holds)(thlo_rules *r, const thlo_target_match *match);
} thlo_target_rule;

typedef struct thlo_named_target {
    const char *name;
    const thlo_target_row *row;
    uint64_t dtypes; /* that `T` may be under this name */
} thlo_named_target;

/* Generated, ending in a NULL name. */
extern const thlo_named_target thlo_named_targets[];

/* NULL if no row has that name. */
const thlo_named_target *thlo_target_named(thlo_string name);

/* The row of a call's target, unless a user has registered that; or NULL. */
const thlo_named_target *thlo_row_called(const thlo_op *op);

/* Checks the types and settings of a call against its row. *out borrows from the types. */
thlo_status thlo_match_row(const thlo_op *op, const thlo_named_target *name, thlo_types operands,
                           thlo_types results, thlo_arena *arena, thlo_target_match *out,
                           thlo_diag *diag);

/* Checks a call, whose results are allocated, against its row's signature, and then runs it. */
thlo_status thlo_run_with_row(thlo_call *call, const thlo_named_target *name, thlo_target_fn *run);

/* A setting's ASCII code as a string, for rules. The build checks the byte order. */
static inline thlo_string thlo_letter_of(const int32_t *setting)
{
    return (thlo_string){(const char *)setting, 1};
}

#endif
