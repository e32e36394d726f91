#include "kernels/fast/chain.h"

thlo_link_code thlo_link_for(thlo_scalar scalar, thlo_dtype lane)
{
    static const uint8_t on_floats[THLO_SCALAR_COUNT] = {
        [THLO_SCALAR_NEGATE] = THLO_LINK_NEGATE,      [THLO_SCALAR_ABS] = THLO_LINK_ABS,
        [THLO_SCALAR_CHLO_SQUARE] = THLO_LINK_SQUARE, [THLO_SCALAR_EXPONENTIAL] = THLO_LINK_EXP,
        [THLO_SCALAR_TANH] = THLO_LINK_TANH,          [THLO_SCALAR_LOGISTIC] = THLO_LINK_LOGISTIC,
        [THLO_SCALAR_SQRT] = THLO_LINK_SQRT,          [THLO_SCALAR_ADD] = THLO_LINK_ADD,
        [THLO_SCALAR_SUBTRACT] = THLO_LINK_SUBTRACT,  [THLO_SCALAR_MULTIPLY] = THLO_LINK_MULTIPLY,
        [THLO_SCALAR_DIVIDE] = THLO_LINK_DIVIDE,      [THLO_SCALAR_MAXIMUM] = THLO_LINK_MAXIMUM,
        [THLO_SCALAR_MINIMUM] = THLO_LINK_MINIMUM,
    };
    static const uint8_t on_integers[THLO_SCALAR_COUNT] = {
        [THLO_SCALAR_ADD] = THLO_LINK_ADD_INTEGER,
        [THLO_SCALAR_MULTIPLY] = THLO_LINK_MULTIPLY_INTEGER,
        [THLO_SCALAR_AND] = THLO_LINK_AND,
        [THLO_SCALAR_OR] = THLO_LINK_OR,
        [THLO_SCALAR_XOR] = THLO_LINK_XOR,
        [THLO_SCALAR_SHIFT_LEFT] = THLO_LINK_SHIFT_LEFT,
        [THLO_SCALAR_SHIFT_RIGHT_LOGICAL] = THLO_LINK_SHIFT_RIGHT,
    };
    if (lane == THLO_F32)
        return on_floats[scalar];
    return lane == THLO_I32 || lane == THLO_UI32 ? on_integers[scalar] : THLO_LINK_END;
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
