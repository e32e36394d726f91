/* The custom call targets that are built in. Defining
 *
 *     thlo_target_fn *thlo_find_target_<family>(thlo_string name)
 *
 * anywhere in the runtime adds a family of them; it returns NULL for a name that is not its own. */
#ifndef THLO_KERNELS_TARGETS_H
#define THLO_KERNELS_TARGETS_H

#include "kernels/call.h"

enum { THLO_MOST_TARGET_VALUES = 6, THLO_MOST_TARGET_SETTINGS = 4, THLO_LETTERS = 26 };

/* What a value's elements are: the call's dtype, its real or its complex counterpart, and so on. */
typedef enum thlo_holds {
    THLO_HOLDS_T,
    THLO_HOLDS_REAL,
    THLO_HOLDS_COMPLEX,
    THLO_HOLDS_I32,
    THLO_HOLDS_INTEGER,
} thlo_holds;

typedef struct thlo_target_value {
    const char *name;  /* NULL past the last */
    const char *sizes; /* a letter for each dimension, and a dot for the batch's */
    const char *shape; /* the same for people */
    thlo_holds holds;
    int starts_as; /* the operand that a result starts as a copy of, or -1 */
} thlo_target_value;

typedef struct thlo_target_setting {
    const char *name;    /* NULL past the last */
    const char *letters; /* the ASCII codes that it may be; NULL for a number or a boolean */
} thlo_target_setting;

/* A row of spec/custom_calls.yaml. */
typedef struct thlo_target_row {
    thlo_opcode opcode; /* of the op that it stands for; it has nothing else then */
    const char *lapack; /* the routine that runs it, or NULL */
    thlo_target_value operands[THLO_MOST_TARGET_VALUES + 1], results[THLO_MOST_TARGET_VALUES + 1];
    thlo_target_setting settings[THLO_MOST_TARGET_SETTINGS + 1];
    const struct thlo_target_rule *rules;
} thlo_target_row;

/* What a call that fits its row makes of the row's letters. */
typedef struct thlo_target_match {
    const thlo_target_row *row;
    thlo_dtype dtype;
    thlo_dims batch;
    int64_t sizes[THLO_LETTERS]; /* -1 for a letter that the row does not use */
    int32_t settings[THLO_MOST_TARGET_SETTINGS];
} thlo_target_match;

static inline int64_t thlo_size_named(const thlo_target_match *match, char letter)
{
    return match->sizes[letter - 'a'];
}

/* Results are allocated as declared. For a target with a row, `call->attrs` is a thlo_target_match,
 * and results in a tuple come one by one. Any other checks all types and counts itself. */
typedef thlo_status thlo_target_fn(thlo_call *call);
typedef thlo_target_fn *thlo_target_finder(thlo_string name);

/* A row that names a `lapack` routine is run by the family that knows this name. */
#define THLO_LAPACK_FAMILY "lapack"

/* Generated, ending in NULL. */
extern thlo_target_finder *const thlo_target_finders[];

#endif
