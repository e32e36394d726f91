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

/* What is left after each part of the quotient is rounded toward zero. */
static inline T SCALAR(remainder)(T lhs, T rhs)
{
    const double _Complex quotient = WIDE(lhs) / WIDE(rhs);
    return (T)(lhs - (trunc(creal(quotient)) + trunc(cimag(quotient)) * I) * rhs);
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

static inline T SCALAR(minimum)(T lhs, T rhs)
{
    return SCALAR(less)(lhs, rhs) ? lhs : rhs;
}

static inline T SCALAR(clamp)(T min, T operand, T max)
{
    return SCALAR(minimum)(SCALAR(maximum)(operand, min), max);
}

static inline T SCALAR(negate)(T operand)
{
    return -operand;
}

static inline REAL SCALAR(abs)(T operand)
{
    return fabs(operand);
}

static inline REAL SCALAR(real)(T operand)
{
    return creal(operand);
}

static inline REAL SCALAR(imag)(T operand)
{
    return cimag(operand);
}

static inline T SCALAR(sign)(T operand)
{
    if (isunordered(creal(operand), cimag(operand)))
        return PART(complex)(NAN, NAN);
    return operand == 0 ? 0 : (T)(WIDE(operand) / fabs(WIDE(operand)));
}
