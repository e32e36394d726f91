#include "ir/hlo_info.h"

#include <string.h>

static const thlo_hlo_info *info_of(thlo_hlo_opcode opcode)
{
    static const thlo_hlo_info none = {0};
    return opcode < thlo_hlo_opcode_count ? &thlo_hlo_opcodes[opcode] : &none;
}

size_t thlo_hlo_count(void)
{
    return thlo_hlo_opcode_count;
}

int thlo_hlo_named(const char *name, thlo_hlo_opcode *out)
{
    for (size_t i = 0; i < thlo_hlo_opcode_count; i++) {
        if (name && thlo_hlo_opcodes[i].name && strcmp(thlo_hlo_opcodes[i].name, name) == 0) {
            *out = (thlo_hlo_opcode)i;
            return 1;
        }
    }
    return 0;
}

int thlo_hlo_of(thlo_opcode op, thlo_hlo_opcode *out)
{
    for (size_t i = 0; i < thlo_hlo_opcode_count; i++) {
        if (op != THLO_OP_UNKNOWN && thlo_hlo_opcodes[i].op == op) {
            *out = (thlo_hlo_opcode)i;
            return 1;
        }
    }
    return 0;
}

const char *thlo_hlo_name(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->name;
}

int thlo_hlo_arity(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->arity;
}

int thlo_hlo_is_commutative(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->commutative;
}

int thlo_hlo_is_async(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->is_async;
}

thlo_opcode thlo_hlo_op(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->op;
}

const char *thlo_hlo_why_no_op(thlo_hlo_opcode opcode)
{
    return info_of(opcode)->why_no_op;
}
