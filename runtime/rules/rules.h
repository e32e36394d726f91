/* Checking one op against its row, and inferring its results. */
#ifndef THLO_RULES_RULES_H
#define THLO_RULES_RULES_H

#include "ir/tensor.h"
#include "rules/term.h"

enum { THLO_MOST_GROUPS = 16 };

/* Whether a size may be refused for passing the bound of a `?`. */
typedef enum thlo_bounds {
    THLO_BOUNDS_USUAL,    /* in `common`, and between a definition and the declared type */
    THLO_BOUNDS_ENFORCED, /* in comparisons too */
    THLO_BOUNDS_IGNORED,
} thlo_bounds;

/* What a definition gives a result. */
typedef enum thlo_part {
    THLO_PART_TYPE,
    THLO_PART_SHAPE,
    THLO_PART_ELEMENT,
    THLO_PART_COUNT
} thlo_part;

typedef struct thlo_definition {
    thlo_term value; /* NULL if no rule defines the part */
    bool each;       /* a list with one item for each result of the group */
} thlo_definition;

typedef struct thlo_shown {
    const char *name;
    thlo_term value;
} thlo_shown;

/* The rule to report: the first false one or, failing that, the first that faulted. */
typedef struct thlo_verdict {
    unsigned label; /* a thlo_label; 0 while all is well */
    const char *subject, *rule;
    const char *fault; /* NULL if the rule was false */
    THLO_VECTOR(thlo_shown) shown;
} thlo_verdict;

struct thlo_rules {
    const thlo_op *op;
    thlo_arena *arena;       /* for terms; rewind it when done with the results */
    thlo_arena *attrs_arena; /* for what thlo_decode_op gives; the same, unless replaced */
    thlo_profile profile;

    /* The op's own after thlo_rules_start. Replace them to ask about other types. */
    thlo_types operand_types, result_types;
    thlo_tensor *const *operand_values;   /* NULL, or for each operand its value or NULL */
    int64_t num_replicas, num_partitions; /* 0 where unknown */
    bool running;

    thlo_bounds bounds; /* for the next rule only */
    bool inferring, out_of_memory;
    bool looked_around; /* at more than the op's own types, attributes and regions */
    thlo_verdict verdict;
    thlo_definition (*definitions)[THLO_PART_COUNT]; /* by result group, while inferring */
};

/* Generated, by opcode. `decode` fills the op's thlo_<op>_attrs, with defaults applied. */
typedef struct thlo_op_rules {
    void (*verify)(thlo_rules *r);
    void (*infer)(thlo_rules *r);
    const void *(*decode)(thlo_rules *r);
} thlo_op_rules;

extern const thlo_op_rules thlo_rule_table[];

void thlo_rules_start(thlo_rules *r, const thlo_op *op, thlo_arena *arena);

/* The op, for a built-in that reads what surrounds it. */
static inline const thlo_op *thlo_op_in_place(thlo_rules *r)
{
    r->looked_around = true;
    return r->op;
}

/* Checks the op's structure and rules, but not the ops inside its regions. */
thlo_status thlo_check_op(thlo_rules *r, thlo_diag *diag);

/* Replaces r->result_types by the inferred ones, in r->arena, and checks the op with them. The
 * types that it held, which may be none, supply what no rule defines and must fit the rest. */
thlo_status thlo_infer_op(thlo_rules *r, thlo_diag *diag);

/* Sets *out to a checked op's attribute struct; NULL if it has no attributes. */
thlo_status thlo_decode_op(thlo_rules *r, const void **out, thlo_diag *diag);

#endif
