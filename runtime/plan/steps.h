/* What a plan consists of: bind/ makes it, and run.c runs it. */
#ifndef THLO_PLAN_STEPS_H
#define THLO_PLAN_STEPS_H

#include "base/lock.h"
#include "fast/tiles/tiles.h"
#include "plan/plan.h"

/* An offset in bytes that a scalar gives at run time. */
typedef struct thlo_shift {
    thlo_address index;
    thlo_dtype dtype;
    int64_t most, stride;
} thlo_shift;

typedef enum thlo_plan_step_kind {
    THLO_RUN_FUSION,
    THLO_RUN_MAP,  /* a few elements; addresses: THLO_MOST_SCALAR_OPERANDS operands, and the result
                    */
    THLO_RUN_COPY, /* from addresses[0] to addresses[1], shifted */
    THLO_RUN_WINDOW, /* points the slot of addresses[1] at addresses[0], shifted */
    THLO_RUN_TUNED,  /* addresses: the operands, the results, and the scratch */
    THLO_RUN_PLAIN,  /* addresses: the operands, the captured values, and the results */
    THLO_RUN_BRANCH, /* by the scalar at addresses[0] */
    THLO_RUN_JUMP,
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
            const thlo_shift *shifts;
            size_t shift_count;
        };
        struct {
            thlo_operation operation;
            size_t element_count;
        };
        struct {
            thlo_fast fast;
            size_t operand_count;
        };
        struct {
            const void *attrs;
            const thlo_value *const *values; /* what each address holds */
        };
        struct {
            thlo_dtype dtype;
            size_t *targets;
            size_t target_count;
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

    /* What a run needs. */
    size_t arena_size, worker_size, most_addresses, frame_size;

    thlo_mutex lock;
    struct thlo_workspace *idle; /* the memory of runs that have ended */
};

#endif
