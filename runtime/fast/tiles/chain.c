#include "fast/tiles/chain.h"

#include <string.h>

/* By name, so that an op can leave the table without an edit here. */
typedef struct named_link {
    const char *scalar;
    thlo_link_code code;
} named_link;

static thlo_link_code find_link(const named_link *links, thlo_scalar scalar)
{
    while (links->scalar && strcmp(links->scalar, thlo_scalar_names[scalar]) != 0)
        links++;
    return links->code;
}

thlo_link_code thlo_link_for(thlo_scalar scalar, thlo_dtype lane)
{
    static const named_link on_floats[] = {
        {"negate", THLO_LINK_NEGATE},      {"abs", THLO_LINK_ABS},
        {"chlo_square", THLO_LINK_SQUARE}, {"exponential", THLO_LINK_EXP},
        {"tanh", THLO_LINK_TANH},          {"logistic", THLO_LINK_LOGISTIC},
        {"sqrt", THLO_LINK_SQRT},          {"add", THLO_LINK_ADD},
        {"subtract", THLO_LINK_SUBTRACT},  {"multiply", THLO_LINK_MULTIPLY},
        {"divide", THLO_LINK_DIVIDE},      {"maximum", THLO_LINK_MAXIMUM},
        {"minimum", THLO_LINK_MINIMUM},    {NULL, THLO_LINK_END},
    };
    static const named_link on_integers[] = {
        {"add", THLO_LINK_ADD_INTEGER},
        {"multiply", THLO_LINK_MULTIPLY_INTEGER},
        {"and", THLO_LINK_AND},
        {"or", THLO_LINK_OR},
        {"xor", THLO_LINK_XOR},
        {"shift_left", THLO_LINK_SHIFT_LEFT},
        {"shift_right_logical", THLO_LINK_SHIFT_RIGHT},
        {NULL, THLO_LINK_END},
    };
    if (lane == THLO_F32)
        return find_link(on_floats, scalar);
    return lane == THLO_I32 || lane == THLO_UI32 ? find_link(on_integers, scalar) : THLO_LINK_END;
}

thlo_link_code thlo_link_swapped(thlo_link_code code)
{
    switch (code) {
    case THLO_LINK_SUBTRACT:
        return THLO_LINK_SUBTRACT_FROM;
    case THLO_LINK_DIVIDE:
        return THLO_LINK_DIVIDE_INTO;
    case THLO_LINK_SHIFT_LEFT:
    case THLO_LINK_SHIFT_RIGHT:
    case THLO_LINK_ROTATE:
        return THLO_LINK_END;
    default:
        return code;
    }
}
