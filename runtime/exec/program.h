/* A function that is ready to run. */
#ifndef THLO_EXEC_PROGRAM_H
#define THLO_EXEC_PROGRAM_H

#include <pthread.h>

#include "plan/plan.h"

typedef THLO_VECTOR(const thlo_type *) thlo_leaves;

struct thlo_program {
    thlo_arena arena;
    const thlo_op *function; /* or another op whose one region is isolated */
    thlo_type signature;
    thlo_leaves inputs, outputs; /* the tensors of its signature */
    thlo_plan *plan;             /* NULL if it is interpreted, or planned for each set of shapes */

    pthread_mutex_t lock;
    struct thlo_variant *variants; /* the plans for shapes seen lately, the latest first */
};

/* A program for the one region of an op, which is isolated, verified and runnable. */
thlo_status thlo_program_of_region(const thlo_region *body, thlo_program **out, thlo_diag *diag);

/* Lends a planned program for the shapes of `inputs`, or NULL if the interpreter must serve. In
 * either case, *loan is to be given back after the run. */
thlo_status thlo_borrow_variant(thlo_program *program, thlo_tensor *const *inputs,
                                struct thlo_variant **loan, const thlo_program **out,
                                thlo_diag *diag);
void thlo_return_variant(thlo_program *program, struct thlo_variant *loan);
void thlo_free_variants(thlo_program *program);

/* thlo_run, as the process that `machine` describes. */
thlo_status thlo_run_on(thlo_program *program, thlo_machine *machine, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count);

/* Runs on the plain kernels, with inputs that have been checked. Outputs are as for thlo_run. */
thlo_status thlo_interpret(const thlo_program *program, thlo_machine *machine,
                           thlo_tensor *const *inputs, thlo_tensor **outputs);

/* Makes *output a new tensor for a result of `type`, or checks that the one given suits it. */
thlo_status thlo_prepare_output(const thlo_context *ctx, const thlo_type *type, size_t index,
                                thlo_tensor **output, thlo_diag *diag);

#endif
