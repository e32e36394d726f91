/* Arithmetic on complex numbers. They are ordered by real part, and then by imaginary part. */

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

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return creal(lhs) < creal(rhs) || (creal(lhs) == creal(rhs) && cimag(lhs) < cimag(rhs));
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs == rhs || SCALAR(less)(lhs, rhs);
}

static inline T SCALAR(maximum)(T lhs, T rhs)
{
    return SCALAR(less)(rhs, lhs) ? lhs : rhs;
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
