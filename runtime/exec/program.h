/* A function that is ready to run. */
#ifndef THLO_EXEC_PROGRAM_H
#define THLO_EXEC_PROGRAM_H

#include "exec/interpreter.h"

typedef THLO_VECTOR(const thlo_type *) thlo_leaves;

struct thlo_program {
    thlo_arena arena;
    const thlo_op *function;
    thlo_leaves inputs, outputs; /* the tensors of its signature */
};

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
