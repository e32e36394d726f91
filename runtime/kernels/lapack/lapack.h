/* A custom call whose row in spec/custom_calls.yaml names a routine applies it to each matrix of a
 * batch. */
#ifndef THLO_KERNELS_LAPACK_LAPACK_H
#define THLO_KERNELS_LAPACK_LAPACK_H

#include "kernels/targets.h"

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
    const thlo_op *op;
    thlo_dtype dtype;
    bool is_complex;
    int32_t m, n, k;
    char letter[THLO_MOST_TARGET_SETTINGS]; /* each setting is read both ways */
    int32_t number[THLO_MOST_TARGET_SETTINGS];
    thlo_lapack_value in[THLO_MOST_TARGET_VALUES], out[THLO_MOST_TARGET_VALUES];
    thlo_lapack_space work, real_work, integer_work;
    int32_t info;
} thlo_lapack_job;

typedef struct thlo_lapack_routine {
    const char *name;
    const char *real, *complex_; /* LAPACK's names for it, less the letter of the dtype */

    /* NULL, or sizes the workspaces that have no query. False if its settings make no sense. */
    bool (*prepare)(thlo_lapack_job *job);
    void (*run)(thlo_lapack_job *job);

    bool queries;         /* `run` is first called to ask for workspace sizes */
    bool row_major;       /* it works on the tensors themselves, which LAPACK sees transposed */
    bool reads_triangle;  /* only the one that its second letter names */
    bool runs_when_empty; /* `run` has results to give even for a matrix without elements */
    int32_t iterative; /* for a routine that needs finite input, the `info` that refuses another */
} thlo_lapack_routine;

/* NULL if there is none. */
const thlo_lapack_routine *thlo_lapack_routine_find(const char *name);

/* Loads the library if need be, and finds a symbol such as `sgetrf_`. */
thlo_status thlo_lapack_load(const thlo_call *call, const char *symbol, thlo_fortran_fn **out);

/* Calls a routine with pointers to its arguments, which end in NULL. */
void thlo_fortran_call(thlo_fortran_fn *fortran, const void *const *arguments);

#endif
