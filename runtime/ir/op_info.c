#include "ir/op_info.h"

#include <string.h>

/* The first place in thlo_opcodes_by_name whose name does not sort before `prefix`. */
static size_t lower_bound(thlo_string prefix)
{
    size_t low = 0, high = thlo_op_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strncmp(thlo_ops[thlo_opcodes_by_name[middle]].name, prefix.at, prefix.size) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

thlo_opcode thlo_opcode_find(thlo_string name)
{
    const size_t place = lower_bound(name);
    if (place < thlo_op_count && thlo_string_is(name, thlo_ops[thlo_opcodes_by_name[place]].name))
        return (thlo_opcode)thlo_opcodes_by_name[place];
    return THLO_OP_UNKNOWN;
}

static bool begins_with_any(thlo_string name, const char *const *dialects)
{
    for (const char *const *dialect = dialects; *dialect; dialect++)
        if (name.size >= strlen(*dialect) && memcmp(name.at, *dialect, strlen(*dialect)) == 0)
            return true;
    return false;
}

bool thlo_dialect_is_known(thlo_string name)
{
    return begins_with_any(name, thlo_complete_dialects);
}

bool thlo_dialect_is_for_testing(thlo_string name)
{
    return begins_with_any(name, thlo_testing_dialects);
}

size_t thlo_opcode_count(void)
{
    return thlo_last_opcode;
}

thlo_opcode thlo_opcode_named(const char *name)
{
    return name ? thlo_opcode_find(thlo_string_of(name)) : THLO_OP_UNKNOWN;
}

const char *thlo_opcode_name(thlo_opcode opcode)
{
    return (size_t)opcode <= thlo_last_opcode ? thlo_ops[opcode].name : NULL;
}

bool thlo_groups_accept(thlo_groups groups, size_t total)
{
    const size_t fixed = groups.count - (size_t)__builtin_popcount(groups.variadic);
    if (groups.at_most_one && total > groups.count)
        return false;
    return groups.variadic ? total >= fixed : total == fixed;
}

thlo_range thlo_group_range(thlo_groups groups, size_t total, size_t index)
{
    if (!groups.variadic)
        return (thlo_range){index, 1};
    const size_t sharers = (size_t)__builtin_popcount(groups.variadic);
    const size_t shared = total - (groups.count - sharers);
    thlo_range range = {0, 0};
    for (size_t i = 0; i <= index; i++) {
        const unsigned from_here = (unsigned)groups.variadic >> i;
        range.first += range.count;
        range.count =
            from_here & 1 ? shared / sharers + (from_here == 1 ? shared % sharers : 0) : 1;
    }
    return range;
}
