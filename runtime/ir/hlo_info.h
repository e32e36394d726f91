/* Facts about XLA's opcodes. The rows are generated from spec/hlo.yaml. */
#ifndef THLO_IR_HLO_INFO_H
#define THLO_IR_HLO_INFO_H

#include <stdbool.h>

#include <tablehlo/hlo.h>

typedef struct thlo_hlo_info {
    const char *name;
    int arity;
    bool commutative, is_async;
    thlo_opcode op;
    const char *why_no_op;
} thlo_hlo_info;

extern const thlo_hlo_info thlo_hlo_opcodes[];
extern const size_t thlo_hlo_opcode_count;

#endif
