/* Arithmetic on integers. It wraps, so it is done unsigned. */

static inline T SCALAR(add)(T lhs, T rhs)
{
    return (T)((U)lhs + (U)rhs);
}

static inline T SCALAR(subtract)(T lhs, T rhs)
{
    return (T)((U)lhs - (U)rhs);
}

static inline T SCALAR(multiply)(T lhs, T rhs)
{
    return (T)((U)lhs * (U)rhs);
}

/* As XLA: division by zero gives all ones, and the least value over -1 wraps to itself. */
static inline T SCALAR(divide)(T lhs, T rhs)
{
    if (rhs == 0)
        return (T)-1;
    return (T)(IS_SIGNED && rhs == (T)-1 ? SCALAR(subtract)(0, lhs) : lhs / rhs);
}

/* Whatever makes `lhs == divide(lhs, rhs) * rhs + remainder(lhs, rhs)`. */
static inline T SCALAR(remainder)(T lhs, T rhs)
{
    if (rhs == 0)
        return lhs;
    return (T)(IS_SIGNED && rhs == (T)-1 ? 0 : lhs % rhs);
}

static inline bool HELPER(is_negative)(T operand)
{
    return IS_SIGNED && operand < 1 && operand; /* `< 0` draws a warning in unsigned lanes */
}

/* A negative exponent gives a fraction, which is 0 unless the base is 1 or -1. */
static inline T SCALAR(power)(T lhs, T rhs)
{
    if (HELPER(is_negative)(rhs) && lhs != 1 && lhs != (T)-1)
        return 0;
    U result = 1, base = (U)lhs;
    for (U exponent = (U)rhs; exponent; exponent >>= 1, base *= base)
        result *= exponent & 1 ? base : 1;
    return (T)result;
}

static inline T SCALAR(negate)(T operand)
{
    return SCALAR(subtract)(0, operand);
}

static inline T SCALAR(abs)(T operand)
{
    return (T)(HELPER(is_negative)(operand) ? SCALAR(negate)(operand) : operand);
}

static inline T SCALAR(sign)(T operand)
{
    return (T)((operand > 0) - HELPER(is_negative)(operand));
}

static inline T SCALAR(maximum)(T lhs, T rhs)
{
    return (T)(lhs > rhs ? lhs : rhs);
}

static inline T SCALAR(minimum)(T lhs, T rhs)
{
    return (T)(lhs < rhs ? lhs : rhs);
}

static inline T SCALAR(clamp)(T min, T operand, T max)
{
    return SCALAR(minimum)(SCALAR(maximum)(operand, min), max);
}

/* The formatter takes these names for C++'s operators. */
/* clang-format off */
static inline T SCALAR(and)(T lhs, T rhs)
{
    return (T)(lhs & rhs);
}

static inline T SCALAR(or)(T lhs, T rhs)
{
    return (T)(lhs | rhs);
}

static inline T SCALAR(xor)(T lhs, T rhs)
{
    return (T)(lhs ^ rhs);
}

static inline T SCALAR(not)(T operand)
{
    return (T)~operand;
}
/* clang-format on */

/* The element's own bits, without copies of its sign above them. A negative shift count so
 * becomes a large one. */
static inline U HELPER(bits)(T operand)
{
    return (U)operand & (U)(UINT64_MAX >> (64 - BITS));
}

static inline T SCALAR(shift_left)(T lhs, T rhs)
{
    return (T)(HELPER(bits)(rhs) < BITS ? (U)lhs << rhs : 0);
}

static inline T SCALAR(shift_right_logical)(T lhs, T rhs)
{
    return (T)(HELPER(bits)(rhs) < BITS ? HELPER(bits)(lhs) >> rhs : 0);
}

/* The top bit is copied in unsigned types too. */
static inline T SCALAR(shift_right_arithmetic)(T lhs, T rhs)
{
    const U fill = HELPER(bits)(lhs) >> (BITS - 1) ? ~(U)0 : 0;
    return (T)(HELPER(bits)(rhs) < BITS ? fill ^ (HELPER(bits)((T)(fill ^ (U)lhs)) >> rhs) : fill);
}

/* By pairs, nibbles and bytes, which compilers can do on vectors. */
static inline T SCALAR(popcnt)(T operand)
{
    const uint64_t bits = HELPER(bits)(operand), ones = UINT64_MAX >> (64 - 8 * sizeof(T));
    const uint64_t pairs = bits - (bits >> 1 & ones / 3);
    const uint64_t nibbles = (pairs & ones / 5) + (pairs >> 2 & ones / 5);
    const uint64_t bytes = (nibbles + (nibbles >> 4)) & ones / 17;
    return (T)((bytes * (ones / 255) & ones) >> (8 * sizeof(T) - 8));
}

static inline T SCALAR(count_leading_zeros)(T operand)
{
    return (T)(operand ? __builtin_clzll(HELPER(bits)(operand)) - (64 - BITS) : BITS);
}

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}
