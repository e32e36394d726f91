/* Generated from spec/ by templates/include/tablehlo/opcodes.h.j2. Edit those. */
#ifndef TABLEHLO_OPCODES_H
#define TABLEHLO_OPCODES_H

/* The numbers never change. */
typedef enum thlo_opcode {
    THLO_OP_UNKNOWN = 0,
    THLO_OP_CHLO_SQUARE = 1,
    THLO_OP_DOT_GENERAL = 2,
    THLO_OP_CONVOLUTION = 3,
    THLO_OP_ADD = 4,
    THLO_OP_SUBTRACT = 5,
    THLO_OP_MULTIPLY = 6,
    THLO_OP_DIVIDE = 7,
    THLO_OP_MAXIMUM = 8,
    THLO_OP_EXPONENTIAL = 9,
    THLO_OP_RSQRT = 10,
    THLO_OP_TANH = 11,
    THLO_OP_COMPARE = 12,
    THLO_OP_SELECT = 13,
    THLO_OP_CONVERT = 14,
    THLO_OP_GATHER = 15,
    THLO_OP_BUILTIN_MODULE = 16,
    THLO_OP_FUNC_FUNC = 17,
    THLO_OP_FUNC_CALL = 18,
    THLO_OP_FUNC_RETURN = 19,
    THLO_OP_RETURN = 20,
    THLO_OP_REDUCE = 21,
    THLO_OP_REDUCE_WINDOW = 22,
    THLO_OP_CONSTANT = 23,
    THLO_OP_IOTA = 24,
    THLO_OP_BROADCAST_IN_DIM = 25,
    THLO_OP_RESHAPE = 26,
    THLO_OP_TRANSPOSE = 27,
    THLO_OP_SLICE = 28,
} thlo_opcode;

#endif
