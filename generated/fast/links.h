/* Generated from spec/ by templates/fast/links.h.j2. Edit those. */
#ifndef THLO_FAST_LINKS_H
#define THLO_FAST_LINKS_H

/* The links of the ops whose rows say that they chain, as X(code, expression). The expression reads
 * the latest value as x, and the other operands as y and z. */
#define THLO_FUNCTION_LINKS(X) \
    X(AND_INTEGER, link_and_integer(x, y)) \
    X(OR_INTEGER, link_or_integer(x, y)) \
    X(XOR_INTEGER, link_xor_integer(x, y)) \
    X(SHIFT_LEFT_INTEGER, link_shift_left_integer(x, y)) \
    X(SHIFT_LEFT_INTEGER_SWAPPED, link_shift_left_integer(y, x)) \
    X(SHIFT_RIGHT_LOGICAL_INTEGER, link_shift_right_logical_integer(x, y)) \
    X(SHIFT_RIGHT_LOGICAL_INTEGER_SWAPPED, link_shift_right_logical_integer(y, x)) \
    X(CHLO_SQUARE_FLOAT, link_chlo_square_float(x)) \
    X(ADD_FLOAT, link_add_float(x, y)) \
    X(ADD_INTEGER, link_add_integer(x, y)) \
    X(SUBTRACT_FLOAT, link_subtract_float(x, y)) \
    X(SUBTRACT_FLOAT_SWAPPED, link_subtract_float(y, x)) \
    X(SUBTRACT_INTEGER, link_subtract_integer(x, y)) \
    X(SUBTRACT_INTEGER_SWAPPED, link_subtract_integer(y, x)) \
    X(MULTIPLY_FLOAT, link_multiply_float(x, y)) \
    X(MULTIPLY_INTEGER, link_multiply_integer(x, y)) \
    X(FMA_FLOAT, link_fma_float(x, y, z)) \
    X(FMA_FLOAT_SWAPPED, link_fma_float(y, x, z)) \
    X(DIVIDE_FLOAT, link_divide_float(x, y)) \
    X(DIVIDE_FLOAT_SWAPPED, link_divide_float(y, x)) \
    X(MAXIMUM_FLOAT, link_maximum_float(x, y)) \
    X(MINIMUM_FLOAT, link_minimum_float(x, y)) \
    X(NEGATE_FLOAT, link_negate_float(x)) \
    X(ABS_FLOAT, link_abs_float(x)) \
    X(EXPONENTIAL_FLOAT, link_exponential_float(x)) \
    X(LOGISTIC_FLOAT, link_logistic_float(x)) \
    X(SQRT_FLOAT, link_sqrt_float(x)) \
    X(TANH_FLOAT, link_tanh_float(x))

#endif
