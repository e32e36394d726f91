/* Generated from spec/ by templates/fast/links.h.j2. Edit those. */
#ifndef THLO_FAST_LINKS_H
#define THLO_FAST_LINKS_H

/* The links of the ops whose rows say that they chain, as X(code, operands, expression). The expression
 * reads the latest value as x, and the other operands as y and z. */
#define THLO_FLOAT_LINKS(X) \
    X(CHLO_SQUARE_FLOAT, 1, link_chlo_square_float(x)) \
    X(ADD_FLOAT, 2, link_add_float(x, y)) \
    X(SUBTRACT_FLOAT, 2, link_subtract_float(x, y)) \
    X(SUBTRACT_FLOAT_SWAPPED, 2, link_subtract_float(y, x)) \
    X(MULTIPLY_FLOAT, 2, link_multiply_float(x, y)) \
    X(FMA_FLOAT, 3, link_fma_float(x, y, z)) \
    X(FMA_FLOAT_SWAPPED, 3, link_fma_float(y, x, z)) \
    X(DIVIDE_FLOAT, 2, link_divide_float(x, y)) \
    X(DIVIDE_FLOAT_SWAPPED, 2, link_divide_float(y, x)) \
    X(MAXIMUM_FLOAT, 2, link_maximum_float(x, y)) \
    X(MINIMUM_FLOAT, 2, link_minimum_float(x, y)) \
    X(NEGATE_FLOAT, 1, link_negate_float(x)) \
    X(ABS_FLOAT, 1, link_abs_float(x)) \
    X(EXPONENTIAL_FLOAT, 1, link_exponential_float(x)) \
    X(LOGISTIC_FLOAT, 1, link_logistic_float(x)) \
    X(SQRT_FLOAT, 1, link_sqrt_float(x)) \
    X(TANH_FLOAT, 1, link_tanh_float(x))

#define THLO_INTEGER_LINKS(X) \
    X(AND_INTEGER, 2, link_and_integer(x, y)) \
    X(OR_INTEGER, 2, link_or_integer(x, y)) \
    X(XOR_INTEGER, 2, link_xor_integer(x, y)) \
    X(SHIFT_LEFT_INTEGER, 2, link_shift_left_integer(x, y)) \
    X(SHIFT_LEFT_INTEGER_SWAPPED, 2, link_shift_left_integer(y, x)) \
    X(SHIFT_RIGHT_LOGICAL_INTEGER, 2, link_shift_right_logical_integer(x, y)) \
    X(SHIFT_RIGHT_LOGICAL_INTEGER_SWAPPED, 2, link_shift_right_logical_integer(y, x)) \
    X(ADD_INTEGER, 2, link_add_integer(x, y)) \
    X(SUBTRACT_INTEGER, 2, link_subtract_integer(x, y)) \
    X(SUBTRACT_INTEGER_SWAPPED, 2, link_subtract_integer(y, x)) \
    X(MULTIPLY_INTEGER, 2, link_multiply_integer(x, y))

#endif
