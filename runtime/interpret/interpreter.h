/* Running ops one by one on their plain kernels, with shapes taken from the values. */
#ifndef THLO_INTERPRET_INTERPRETER_H
#define THLO_INTERPRET_INTERPRETER_H

#include "interpret/run_options.h"
#include "kernels/call.h"

/* The state of one run, on one thread. */
typedef struct thlo_machine {
    const thlo_context *ctx;
    const thlo_run_options *options; /* or NULL */
    thlo_diag *diag;
    thlo_arena scratch;
    size_t depth;            /* of regions and calls */
    size_t kernel_depth;     /* how many of those regions a kernel is applying */
    uint64_t random_streams; /* for thlo_call */

    struct thlo_process *process;         /* its place in a grid; NULL when it runs alone */
    int64_t num_replicas, num_partitions; /* of that grid; 0 when it runs alone */
    thlo_status (*check_grid)(struct thlo_machine *machine); /* NULL, or fails once a peer has */
} thlo_machine;

/* For each turn of a loop that a program can make endless. */
static inline thlo_status thlo_check_machine(thlo_machine *machine)
{
    THLO_TRY(thlo_check_cancelled(machine->ctx, machine->diag));
    if (machine->options)
        THLO_TRY(thlo_check_run_options(machine->options, machine->diag));
    return machine->check_grid ? machine->check_grid(machine) : THLO_OK;
}

/* The values of one call of a function, by id. Each is a reference, or NULL. */
typedef struct thlo_frame {
    thlo_machine *machine;
    thlo_tensor **values;
} thlo_frame;

/* These borrow `arguments`. On success each of `results` is a reference for the caller to drop. */
thlo_status thlo_eval_region(thlo_frame *frame, const thlo_region *region,
                             thlo_tensor *const *arguments, thlo_tensor **results);
thlo_status thlo_eval_function(thlo_machine *machine, const thlo_op *function,
                               thlo_tensor *const *arguments, thlo_tensor **results);
thlo_status thlo_eval_op(thlo_frame *frame, const thlo_op *op, thlo_tensor *const *operands,
                         thlo_tensor **results);

/* A thlo_call's `apply`, for a call whose `frame` holds the outer values that its regions use. */
thlo_status thlo_apply_region(thlo_call *call, size_t region, thlo_tensor *const *arguments,
                              thlo_tensor *const *results);

/* The region that an `if` or a `case` runs when its operand holds `selector`. */
const thlo_region *thlo_chosen_branch(const thlo_op *op, int64_t selector);

/* Drops each reference, and sets it to NULL. */
void thlo_drop_all(thlo_tensor **tensors, size_t count);

#endif
