/* Facts about ops. The rows are generated from spec/ops/. */
#ifndef THLO_IR_OP_INFO_H
#define THLO_IR_OP_INFO_H

#include "ir/attr.h"

typedef enum thlo_trait {
    THLO_TRAIT_ELEMENTWISE = 1 << 0,
    THLO_TRAIT_COMMUTATIVE = 1 << 1,
    THLO_TRAIT_SIDE_EFFECTS = 1 << 2,
    THLO_TRAIT_TERMINATOR = 1 << 3,      /* ends a region, and gives its results */
    THLO_TRAIT_ISOLATED = 1 << 4,        /* its regions see no outer values */
    THLO_TRAIT_SYMBOL_TABLE = 1 << 5,    /* its region holds named ops, and has no terminator */
    THLO_TRAIT_MIXED_PRECISION = 1 << 6, /* under `hlo`, a result may be another real float */
    THLO_TRAIT_CONSTANT = 1 << 7,        /* its result is its `value` attribute */
    THLO_TRAIT_CHECKED_AT_RUN = 1 << 8,  /* derived: a rule reads what only a run knows */
    THLO_TRAIT_COMMUNICATES = 1 << 9,    /* it depends on the grid of processes, or on the host */
    THLO_TRAIT_OPEN_TYPES = 1 << 10,     /* upstream also takes types that are kept as text here */
} thlo_trait;

typedef enum thlo_cost {
    THLO_COST_FREE,
    THLO_COST_MEMORY,
    THLO_COST_ARITHMETIC,
    THLO_COST_TRANSCENDENTAL,
    THLO_COST_REDUCTION,
    THLO_COST_CONTRACTION,
    THLO_COST_CONTROL,
    THLO_COST_COMMUNICATION,
} thlo_cost;

/* The named operands, results or regions of an op. */
typedef struct thlo_groups {
    uint8_t count;
    uint16_t variadic; /* a bit for each group that takes any number */
    bool at_most_one;  /* the one such group is an optional operand */
} thlo_groups;

typedef struct thlo_range {
    size_t first, count;
} thlo_range;

typedef struct thlo_op_info {
    const char *name;
    unsigned traits;
    thlo_cost cost;
    thlo_groups operands, results, regions;
    bool is_left_out; /* of a build made with -Dops_from */
    uint8_t attr_count;
    const thlo_attr_info *attrs;
} thlo_op_info;

#define THLO_LEFT_OUT "this build has no %s, since no program of -Dops_from needed it"

/* Generated: the rows by opcode, and the opcodes sorted by name. */
extern const thlo_op_info thlo_ops[];
extern const uint16_t thlo_opcodes_by_name[];
/* Each with its dot; they end in NULL. */
extern const char *const thlo_complete_dialects[], *const thlo_testing_dialects[];
extern const thlo_opcode thlo_constant_of_numbers; /* which may give a bare one, if any op does */
extern const char thlo_table_version[];            /* of StableHLO */
extern const size_t thlo_op_count, thlo_last_opcode;

thlo_opcode thlo_opcode_find(thlo_string name);

/* Whether the table has all the ops of the dialect that `name` begins with. */
bool thlo_dialect_is_known(thlo_string name);
bool thlo_dialect_is_for_testing(thlo_string name);

bool thlo_groups_accept(thlo_groups groups, size_t total);

/* Which of `total` values fall to group `index`. Variadic groups share evenly, and the last takes
 * what is left over. */
thlo_range thlo_group_range(thlo_groups groups, size_t total, size_t index);

#endif
