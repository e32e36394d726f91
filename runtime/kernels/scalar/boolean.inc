/* Arithmetic on booleans. */

static inline T SCALAR(add)(T lhs, T rhs)
{
    return lhs | rhs;
}

static inline T SCALAR(multiply)(T lhs, T rhs)
{
    return lhs & rhs;
}

static inline T SCALAR(maximum)(T lhs, T rhs)
{
    return lhs | rhs;
}

static inline T SCALAR(minimum)(T lhs, T rhs)
{
    return lhs & rhs;
}

static inline T SCALAR(clamp)(T min, T operand, T max)
{
    return SCALAR(minimum)(SCALAR(maximum)(operand, min), max);
}

/* The formatter takes these names for C++'s operators. */
/* clang-format off */
static inline T SCALAR(and)(T lhs, T rhs)
{
    return lhs & rhs;
}

static inline T SCALAR(or)(T lhs, T rhs)
{
    return lhs | rhs;
}

static inline T SCALAR(xor)(T lhs, T rhs)
{
    return lhs ^ rhs;
}

static inline T SCALAR(not)(T operand)
{
    return !operand;
}
/* clang-format on */

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}
