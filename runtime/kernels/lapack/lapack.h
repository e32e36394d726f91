/* A custom call @lapack_{s,d,c,z}NAME_ffi applies one routine to each matrix of a batch. */
#ifndef THLO_KERNELS_LAPACK_LAPACK_H
#define THLO_KERNELS_LAPACK_LAPACK_H

#include "kernels/call.h"

enum { THLO_LAPACK_MOST_VALUES = 6, THLO_LAPACK_MOST_SETTINGS = 4 };

typedef void thlo_fortran_fn(void);

/* An operand or a result, for one item of the batch. A vector is one column. */
typedef struct thlo_lapack_value {
    void *at; /* column-major */
    int32_t rows, columns, leading;
} thlo_lapack_value;

/* A `size` of -1 asks LAPACK to write the size that it wants into the first element. */
typedef struct thlo_lapack_space {
    void *at;
    int32_t size;
} thlo_lapack_space;

typedef struct thlo_lapack_job {
    thlo_fortran_fn *fortran;
    const thlo_context *ctx;
    thlo_dtype dtype;
    bool is_complex;
    int32_t m, n, k;
    char letter[THLO_LAPACK_MOST_SETTINGS]; /* each setting is read both ways */
    int32_t number[THLO_LAPACK_MOST_SETTINGS];
    thlo_lapack_value in[THLO_LAPACK_MOST_VALUES], out[THLO_LAPACK_MOST_VALUES];
    thlo_lapack_space work, real_work, integer_work;
    int32_t info;
} thlo_lapack_job;

typedef struct thlo_lapack_setting {
    const char *name;
    const char *letters; /* the ASCII codes that it may be; NULL for a number or a boolean */
} thlo_lapack_setting;

typedef struct thlo_lapack_routine {
    const char *name;
    const char *prefixes; /* of "sdcz" */

    /* A word for each value. First its elements: T as the prefix says, R and C the real and the
     * complex type of that precision, I for i32, and S for the i32 that takes `info`. Then a letter
     * for each dimension after the batch; unless an operand gives them, m is n, k is min(m, n) and
     * p is n - 1. A digit says which operand a result starts as; others start as zeros. */
    const char *operands, *results;
    thlo_lapack_setting settings[THLO_LAPACK_MOST_SETTINGS];

    /* NULL, or gives what else LAPACK would object to, or NULL. It also sizes the workspaces that
     * have no query. */
    const char *(*prepare)(thlo_lapack_job *job);
    void (*run)(thlo_lapack_job *job);

    bool queries;      /* `run` is first called to ask for workspace sizes */
    bool row_major;    /* it works on the tensors themselves, which LAPACK sees transposed */
    int32_t iterative; /* for a routine that needs finite input, the `info` that refuses another */
} thlo_lapack_routine;

/* NULL if there is none. */
const thlo_lapack_routine *thlo_lapack_routine_find(char prefix, thlo_string name);

/* Loads the library if need be, and finds a symbol such as `sgetrf_`. */
thlo_status thlo_lapack_load(const thlo_call *call, const char *symbol, thlo_fortran_fn **out);

/* Calls a routine with pointers to its arguments, which end in NULL. */
void thlo_fortran_call(thlo_fortran_fn *fortran, const void *const *arguments);

#endif
