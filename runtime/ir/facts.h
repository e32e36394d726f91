/* What the public API tells of each row, in words. */
#ifndef THLO_IR_FACTS_H
#define THLO_IR_FACTS_H

#include "ir/op_info.h"

typedef struct thlo_operand_facts {
    const char *name;
    uint64_t dtypes; /* a bit for each */
} thlo_operand_facts;

typedef struct thlo_op_facts {
    const char *cost;
    const char *const *traits; /* ends in NULL */
    const thlo_operand_facts *operands;
} thlo_op_facts;

extern const thlo_op_facts thlo_facts[]; /* generated, by opcode */

#endif
