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

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}
