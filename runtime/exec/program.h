/* A function that is ready to run. */
#ifndef THLO_EXEC_PROGRAM_H
#define THLO_EXEC_PROGRAM_H

#include "base/lock.h"
#include "exec/leaves.h"
#include "plan/plan.h"

struct thlo_program {
    thlo_arena arena;
    const thlo_op *function; /* or another op whose one region is isolated */
    thlo_type signature;
    thlo_leaves arguments, outputs; /* the tensors of its signature */
    thlo_leaves inputs;             /* the arguments that are not bound */
    thlo_tensor **bound;            /* for each argument; NULL where the caller gives it */
    const void **bound_data;        /* NULL, or the data of each of those */
    thlo_plan *plan; /* NULL if it is interpreted, or planned for each set of shapes */

    const char *reason; /* why it has none, or NULL */

    size_t marked_devices; /* see thlo_marked_devices */

    thlo_mutex plans_lock;
    thlo_cache *store;             /* what all its plans have made of constants */
    struct thlo_variant *variants; /* the plans for the calls seen lately, the latest first */

    thlo_mutex idle_lock;
    struct thlo_invocation *idle; /* the lists of runs that have ended */
};

/* A program for the one region of an op, which is isolated, verified and runnable. */
thlo_status thlo_program_of_region(const thlo_region *body, thlo_program **out, thlo_diag *diag);

/* A plan, and what a run of it must provide. */
typedef struct thlo_planned {
    thlo_plan *plan;
    thlo_leaves outputs;
    const size_t *donors; /* as in thlo_plan_givens */
    const char *reason;   /* why there is no plan, or NULL */
} thlo_planned;

/* variants.c. Sets *planned for the shapes of `arguments` and for `donors`, or only its reason if
 * they cannot be planned. In either case, *loan is to be given back after the run. */
thlo_status thlo_borrow_variant(thlo_program *program, thlo_tensor *const *arguments,
                                const size_t *donors, struct thlo_variant **loan,
                                thlo_planned *planned, thlo_diag *diag);
void thlo_return_variant(thlo_program *program, struct thlo_variant *loan);
void thlo_free_plans(thlo_program *program);

/* run.c. thlo_run, as the process that `machine` describes. */
thlo_status thlo_run_on(thlo_program *program, thlo_machine *machine, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count);
void thlo_free_invocations(thlo_program *program);

/* grid/run.c. The number of devices over which the program's custom calls split its tensors, as
 * GSPMD's do; and a run on that many threads, which makes the outputs. */
size_t thlo_marked_devices(const thlo_program *program);
thlo_status thlo_run_on_devices(thlo_program *program, const thlo_machine *machine,
                                thlo_tensor *const *inputs, thlo_tensor **outputs);

/* interpret.c. Runs on the plain kernels, with arguments that have been checked. An output that is
 * NULL is made, and left for the caller to free even if the run fails. */
thlo_status thlo_interpret(const thlo_program *program, thlo_machine *machine,
                           thlo_tensor *const *arguments, thlo_tensor **outputs);

#endif
