/* What a plan consists of: bind/ makes it, and run.c runs it. */
#ifndef THLO_PLAN_STEPS_H
#define THLO_PLAN_STEPS_H

#include "base/lock.h"
#include "fast/registers/machine.h"
#include "fast/tiles/tiles.h"
#include "plan/plan.h"

/* A box holds a value that is no static tensor, as the interpreter keeps it. */
typedef struct thlo_box_use {
    size_t box;   /* 0 if the address is not of a box */
    bool is_last; /* nothing reads it after this */
} thlo_box_use;

typedef struct thlo_interpreted_op {
    const thlo_value *const *read; /* its operands, and the outer values that its regions use */
    const thlo_type *const *read_types; /* NULL for a box */
    size_t read_count;
    const thlo_box_use *boxes; /* for each of the step's addresses */
    bool keeps_operands;       /* a result may hold on to them, so it needs copies */
} thlo_interpreted_op;

typedef enum thlo_plan_step_kind {
    THLO_RUN_FUSION,
    THLO_RUN_DIRECT,      /* instructions of the register machine, which also say what comes next */
    THLO_RUN_COPY,        /* from addresses[0] to addresses[1], shifted */
    THLO_RUN_TUNED,       /* addresses: the operands, the results, and the scratch */
    THLO_RUN_PLAIN,       /* addresses: the operands, the captured values, and the results */
    THLO_RUN_INTERPRETED, /* addresses: the leaves and boxes that it reads, and the results */
} thlo_plan_step_kind;

typedef struct thlo_plan_step {
    thlo_plan_step_kind kind;
    const thlo_op *op;
    thlo_address *addresses;
    size_t address_count;
    const char *note; /* the rewrite whose kernel it runs, or why it is not tuned; or NULL */
    size_t depth;     /* of the regions and calls around an op that may run more of them */
    const thlo_fusion *fusion; /* also a tuned kernel's epilogue, or NULL */
    union {
        struct {
            const thlo_copy *copy;
            thlo_register shift; /* holds a number of bytes, or -1 to copy nothing */
        };
        size_t first_instruction;
        struct {
            thlo_fast fast;
            size_t operand_count;
        };
        struct {
            const void *attrs;
            const thlo_value *const *values; /* what each address holds */
            thlo_plan *callee;               /* NULL, or what runs in place of a kernel */
        };
        const thlo_interpreted_op *interpreted;
    };
} thlo_plan_step;

/* As `bench --per-op` and `plan` name it. */
const char *thlo_method_of(const thlo_plan_step *step);

/* interpreted.c. `boxes` are the run's, by number. */
thlo_status thlo_run_interpreted(const thlo_plan_step *step, char *const *slots,
                                 thlo_tensor **boxes, thlo_frame *frame);
thlo_status thlo_give_boxed_output(thlo_machine *machine, const thlo_tensor *boxed,
                                   thlo_tensor **output);

/* Where a slot points: at a constant, or else into the arena. A run sets the others. */
typedef struct thlo_slot_source {
    const void *constant;
    size_t offset;
} thlo_slot_source;

struct thlo_plan {
    thlo_arena arena;
    thlo_cache_lease cache;
    thlo_pool *pool;
    const thlo_plan_step *steps;
    const thlo_slot_source *slots; /* the inputs, the outputs, and then the rest */
    size_t step_count, slot_count, input_count, output_count;

    /* For the direct steps. */
    const thlo_machine_instruction *code;
    const uint64_t *registers; /* as a run finds them */
    size_t register_count;

    const size_t *output_boxes; /* for each output of a size that only the run knows; or 0 */
    size_t box_count;

    thlo_plan *next_callee; /* of all those that the first plan of this list owns */

    /* What a run needs. */
    size_t arena_size, worker_size, most_addresses, frame_size;

    thlo_mutex lock;
    struct thlo_workspace *idle; /* the memory of runs that have ended */
};

#endif
