/* Powers, logarithms and trigonometry of floats. */

static inline T SCALAR(exponential)(T operand)
{
    return exp(operand);
}

static inline T SCALAR(exponential_minus_one)(T operand)
{
    return expm1(operand);
}

static inline T SCALAR(exp2)(T operand)
{
    return exp2(operand);
}

static inline T SCALAR(log2)(T operand)
{
    return log2(operand);
}

static inline T SCALAR(log)(T operand)
{
    return log(operand);
}

static inline T SCALAR(log_plus_one)(T operand)
{
    return log1p(operand);
}

static inline T SCALAR(sqrt)(T operand)
{
    return sqrt(operand);
}

static inline T SCALAR(rsqrt)(T operand)
{
    return 1 / sqrt(operand);
}

static inline T SCALAR(cbrt)(T operand)
{
    return cbrt(operand);
}

static inline T SCALAR(sine)(T operand)
{
    return sin(operand);
}

static inline T SCALAR(cosine)(T operand)
{
    return cos(operand);
}

static inline T SCALAR(tan)(T operand)
{
    return tan(operand);
}

static inline T SCALAR(tanh)(T operand)
{
    return tanh(operand);
}

/* The exponential is kept from overflowing. */
static inline T SCALAR(logistic)(T operand)
{
    const T small = exp(-fabs(operand));
    return (operand < 0 ? small : 1) / (1 + small);
}

static inline T SCALAR(atan2)(T lhs, T rhs)
{
    return atan2(lhs, rhs);
}

static inline T SCALAR(power)(T lhs, T rhs)
{
    return pow(lhs, rhs);
}
