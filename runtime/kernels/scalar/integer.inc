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
    return IS_SIGNED && rhs == (T)-1 ? SCALAR(subtract)(0, lhs) : (T)(lhs / rhs);
}

static inline T SCALAR(maximum)(T lhs, T rhs)
{
    return lhs > rhs ? lhs : rhs;
}

static inline T SCALAR(chlo_square)(T operand)
{
    return SCALAR(multiply)(operand, operand);
}

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}
