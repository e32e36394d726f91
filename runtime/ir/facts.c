#include "ir/facts.h"

#include <string.h>

const char *thlo_opcode_cost(thlo_opcode opcode)
{
    return thlo_opcode_name(opcode) ? thlo_facts[opcode].cost : NULL;
}

int thlo_opcode_has_trait(thlo_opcode opcode, const char *trait)
{
    for (size_t i = 0; thlo_opcode_name(opcode) && thlo_facts[opcode].traits[i]; i++)
        if (trait && strcmp(thlo_facts[opcode].traits[i], trait) == 0)
            return 1;
    return 0;
}

size_t thlo_opcode_operand_count(thlo_opcode opcode)
{
    return thlo_opcode_name(opcode) ? thlo_ops[opcode].operands.count : 0;
}

const char *thlo_opcode_operand_name(thlo_opcode opcode, size_t index)
{
    return index < thlo_opcode_operand_count(opcode) ? thlo_facts[opcode].operands[index].name
                                                     : NULL;
}

int thlo_opcode_operand_is_variadic(thlo_opcode opcode, size_t index)
{
    return index < thlo_opcode_operand_count(opcode) &&
           thlo_ops[opcode].operands.variadic >> index & 1 &&
           !thlo_ops[opcode].operands.at_most_one;
}

int thlo_opcode_operand_takes(thlo_opcode opcode, size_t index, thlo_dtype dtype)
{
    return index < thlo_opcode_operand_count(opcode) && thlo_dtype_name(dtype) &&
           thlo_facts[opcode].operands[index].dtypes >> dtype & 1;
}
