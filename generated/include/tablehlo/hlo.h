/* Generated from spec/ by templates/include/tablehlo/hlo.h.j2. Edit those. */
/* XLA's opcodes, and the op that each stands for. */
#ifndef TABLEHLO_HLO_H
#define TABLEHLO_HLO_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One byte. The numbers are TableHLO's own, and never change. */
typedef uint8_t thlo_hlo_opcode;

enum {
    THLO_HLO_ABS = 0,
    THLO_HLO_ADD = 1,
    THLO_HLO_ADD_DEPENDENCY = 2,
    THLO_HLO_AFTER_ALL = 3,
    THLO_HLO_ALL_GATHER = 4,
    THLO_HLO_ALL_GATHER_DONE = 5,
    THLO_HLO_ALL_GATHER_START = 6,
    THLO_HLO_ALL_REDUCE = 7,
    THLO_HLO_ALL_REDUCE_DONE = 8,
    THLO_HLO_ALL_REDUCE_START = 9,
    THLO_HLO_ALL_TO_ALL = 10,
    THLO_HLO_AND = 11,
    THLO_HLO_ASYNC_DONE = 12,
    THLO_HLO_ASYNC_START = 13,
    THLO_HLO_ASYNC_UPDATE = 14,
    THLO_HLO_ATAN2 = 15,
    THLO_HLO_BATCH_NORM_GRAD = 16,
    THLO_HLO_BATCH_NORM_INFERENCE = 17,
    THLO_HLO_BATCH_NORM_TRAINING = 18,
    THLO_HLO_BITCAST = 19,
    THLO_HLO_BITCAST_CONVERT = 20,
    THLO_HLO_BROADCAST = 21,
    THLO_HLO_CALL = 22,
    THLO_HLO_CBRT = 23,
    THLO_HLO_CEIL = 24,
    THLO_HLO_CHOLESKY = 25,
    THLO_HLO_CLAMP = 26,
    THLO_HLO_COUNT_LEADING_ZEROS = 27,
    THLO_HLO_COLLECTIVE_BROADCAST = 28,
    THLO_HLO_COLLECTIVE_PERMUTE = 29,
    THLO_HLO_COLLECTIVE_PERMUTE_DONE = 30,
    THLO_HLO_COLLECTIVE_PERMUTE_START = 31,
    THLO_HLO_COMPARE = 32,
    THLO_HLO_COMPLEX = 33,
    THLO_HLO_CONCATENATE = 34,
    THLO_HLO_CONDITIONAL = 35,
    THLO_HLO_CONSTANT = 36,
    THLO_HLO_CONVERT = 37,
    THLO_HLO_CONVOLUTION = 38,
    THLO_HLO_COPY = 39,
    THLO_HLO_COPY_DONE = 40,
    THLO_HLO_COPY_START = 41,
    THLO_HLO_COSINE = 42,
    THLO_HLO_CUSTOM_CALL = 43,
    THLO_HLO_DIVIDE = 44,
    THLO_HLO_DOMAIN = 45,
    THLO_HLO_DOT = 46,
    THLO_HLO_DYNAMIC_RESHAPE = 47,
    THLO_HLO_DYNAMIC_SLICE = 48,
    THLO_HLO_DYNAMIC_UPDATE_SLICE = 49,
    THLO_HLO_ERF = 50,
    THLO_HLO_EXPONENTIAL = 51,
    THLO_HLO_EXPONENTIAL_MINUS_ONE = 52,
    THLO_HLO_FFT = 53,
    THLO_HLO_FLOOR = 54,
    THLO_HLO_FUSION = 55,
    THLO_HLO_GATHER = 56,
    THLO_HLO_GET_DIMENSION_SIZE = 57,
    THLO_HLO_GET_TUPLE_ELEMENT = 58,
    THLO_HLO_IMAG = 59,
    THLO_HLO_INFEED = 60,
    THLO_HLO_IOTA = 61,
    THLO_HLO_IS_FINITE = 62,
    THLO_HLO_LOG = 63,
    THLO_HLO_LOG_PLUS_ONE = 64,
    THLO_HLO_LOGISTIC = 65,
    THLO_HLO_MAP = 66,
    THLO_HLO_MAXIMUM = 67,
    THLO_HLO_MINIMUM = 68,
    THLO_HLO_MULTIPLY = 69,
    THLO_HLO_NEGATE = 70,
    THLO_HLO_NOT = 71,
    THLO_HLO_OPT_BARRIER = 72,
    THLO_HLO_OR = 73,
    THLO_HLO_OUTFEED = 74,
    THLO_HLO_PAD = 75,
    THLO_HLO_PARAMETER = 76,
    THLO_HLO_PARTITION_ID = 77,
    THLO_HLO_POPCNT = 78,
    THLO_HLO_POWER = 79,
    THLO_HLO_RAGGED_ALL_TO_ALL = 80,
    THLO_HLO_RAGGED_DOT = 81,
    THLO_HLO_REAL = 82,
    THLO_HLO_RECV = 83,
    THLO_HLO_RECV_DONE = 84,
    THLO_HLO_REDUCE = 85,
    THLO_HLO_REDUCE_PRECISION = 86,
    THLO_HLO_REDUCE_SCATTER = 87,
    THLO_HLO_REDUCE_WINDOW = 88,
    THLO_HLO_REMAINDER = 89,
    THLO_HLO_REPLICA_ID = 90,
    THLO_HLO_RESHAPE = 91,
    THLO_HLO_REVERSE = 92,
    THLO_HLO_RNG = 93,
    THLO_HLO_RNG_BIT_GENERATOR = 94,
    THLO_HLO_RNG_GET_AND_UPDATE_STATE = 95,
    THLO_HLO_ROUND_NEAREST_AFZ = 96,
    THLO_HLO_ROUND_NEAREST_EVEN = 97,
    THLO_HLO_RSQRT = 98,
    THLO_HLO_SCATTER = 99,
    THLO_HLO_SELECT = 100,
    THLO_HLO_SELECT_AND_SCATTER = 101,
    THLO_HLO_SEND = 102,
    THLO_HLO_SEND_DONE = 103,
    THLO_HLO_SET_DIMENSION_SIZE = 104,
    THLO_HLO_SHIFT_LEFT = 105,
    THLO_HLO_SHIFT_RIGHT_ARITHMETIC = 106,
    THLO_HLO_SHIFT_RIGHT_LOGICAL = 107,
    THLO_HLO_SIGN = 108,
    THLO_HLO_SINE = 109,
    THLO_HLO_SLICE = 110,
    THLO_HLO_SORT = 111,
    THLO_HLO_SQRT = 112,
    THLO_HLO_STOCHASTIC_CONVERT = 113,
    THLO_HLO_SUBTRACT = 114,
    THLO_HLO_TAN = 115,
    THLO_HLO_TANH = 116,
    THLO_HLO_TOPK = 117,
    THLO_HLO_TRANSPOSE = 118,
    THLO_HLO_TRIANGULAR_SOLVE = 119,
    THLO_HLO_TUPLE = 120,
    THLO_HLO_WHILE = 121,
    THLO_HLO_XOR = 122,
};

enum { THLO_HLO_VARIADIC = -1 };

size_t thlo_hlo_count(void); /* opcodes run from 0 to one less than this */

/* Sets *out and returns 1 if an opcode is called `name`, such as "shift-left"; otherwise returns 0. */
int thlo_hlo_named(const char *name, thlo_hlo_opcode *out);

/* The same for the opcode that `op` stands for. */
int thlo_hlo_of(thlo_opcode op, thlo_hlo_opcode *out);

/* An opcode past the count gives NULL or 0. */
const char *thlo_hlo_name(thlo_hlo_opcode opcode);
int thlo_hlo_arity(thlo_hlo_opcode opcode); /* or THLO_HLO_VARIADIC */
int thlo_hlo_is_commutative(thlo_hlo_opcode opcode);
int thlo_hlo_is_async(thlo_hlo_opcode opcode);
thlo_opcode thlo_hlo_op(thlo_hlo_opcode opcode);         /* THLO_OP_UNKNOWN if it has none */
const char *thlo_hlo_why_no_op(thlo_hlo_opcode opcode); /* "" if it has one */

#ifdef __cplusplus
}
#endif

#endif
