/* CHLO's functions of complex numbers. */

static inline T SCALAR(chlo_square)(T operand)
{
    const REAL x = creal(operand), y = cimag(operand);
    const bool cancels = isfinite(x) && fabs(x) == fabs(y); /* though x + y may overflow */
    return PART(complex)(cancels ? 0 : (x - y) * (x + y), 2 * (x * y));
}

static inline T SCALAR(chlo_conj)(T operand)
{
    return conj(operand);
}

static inline T SCALAR(chlo_tan)(T operand)
{
    return (T)tan(WIDE(operand));
}

static inline T SCALAR(chlo_asin)(T operand)
{
    return (T)asin(WIDE(operand));
}

static inline T SCALAR(chlo_acos)(T operand)
{
    return (T)acos(WIDE(operand));
}

static inline T SCALAR(chlo_atan)(T operand)
{
    return (T)atan(WIDE(operand));
}

static inline T SCALAR(chlo_sinh)(T operand)
{
    return (T)sinh(WIDE(operand));
}

static inline T SCALAR(chlo_cosh)(T operand)
{
    return (T)cosh(WIDE(operand));
}

static inline T SCALAR(chlo_asinh)(T operand)
{
    return (T)asinh(WIDE(operand));
}

static inline T SCALAR(chlo_acosh)(T operand)
{
    return (T)acosh(WIDE(operand));
}

static inline T SCALAR(chlo_atanh)(T operand)
{
    return (T)atanh(WIDE(operand));
}

static inline T SCALAR(chlo__asin_acos_kernel)(T operand)
{
    return (T)thlo_asin_acos_kernel(operand);
}
