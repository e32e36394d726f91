/* What a plan consists of: bind/ makes it, and run.c runs it. */
#ifndef THLO_PLAN_STEPS_H
#define THLO_PLAN_STEPS_H

#include "base/lock.h"
#include "fast/registers/machine.h"
#include "fast/tiles/tiles.h"
#include "plan/plan.h"

typedef enum thlo_plan_step_kind {
    THLO_RUN_FUSION,
    THLO_RUN_DIRECT, /* instructions of the register machine, which also say what comes next */
    THLO_RUN_COPY,   /* from addresses[0] to addresses[1], shifted */
    THLO_RUN_TUNED,  /* addresses: the operands, the results, and the scratch */
    THLO_RUN_PLAIN,  /* addresses: the operands, the captured values, and the results */
} thlo_plan_step_kind;

typedef struct thlo_plan_step {
    thlo_plan_step_kind kind;
    const thlo_op *op;
    thlo_address *addresses;
    size_t address_count;
    const char *note; /* the rewrite whose kernel it runs, or why it is not tuned; or NULL */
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
        };
    };
} thlo_plan_step;

/* As `bench --per-op` and `plan` name it. */
const char *thlo_method_of(const thlo_plan_step *step);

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

    /* What a run needs. */
    size_t arena_size, worker_size, most_addresses, frame_size;

    thlo_mutex lock;
    struct thlo_workspace *idle; /* the memory of runs that have ended */
};

#endif
