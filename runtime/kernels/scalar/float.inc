/* Arithmetic on floats. */

static inline T SCALAR(add)(T lhs, T rhs)
{
    return lhs + rhs;
}

static inline T SCALAR(subtract)(T lhs, T rhs)
{
    return lhs - rhs;
}

static inline T SCALAR(multiply)(T lhs, T rhs)
{
    return lhs * rhs;
}

static inline T SCALAR(divide)(T lhs, T rhs)
{
    return lhs / rhs;
}

/* IEEE 754's maximum. Not fmax, which drops a NaN and may return either zero. */
static inline T SCALAR(maximum)(T lhs, T rhs)
{
    if (isnan(lhs) || isnan(rhs))
        return lhs + rhs;
    if (lhs == rhs)
        return signbit(lhs) ? rhs : lhs;
    return lhs > rhs ? lhs : rhs;
}

static inline T SCALAR(chlo_square)(T operand)
{
    return operand * operand;
}

static inline T SCALAR(exponential)(T operand)
{
    return exp(operand);
}

static inline T SCALAR(rsqrt)(T operand)
{
    return 1 / sqrt(operand);
}

static inline T SCALAR(tanh)(T operand)
{
    return tanh(operand);
}

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}

/* An integer that sorts as IEEE 754's total order does: -NaN, -inf, -0, +0, +inf, +NaN. */
static inline int64_t HELPER(total_key)(T value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    const int64_t magnitude = (int64_t)(bits & (UINT64_MAX >> (65 - BITS)));
    return signbit(value) ? -magnitude - 1 : magnitude;
}

static inline bool SCALAR(total_equal)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) == HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_unequal)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) != HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_less)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) < HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_at_most)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) <= HELPER(total_key)(rhs);
}
