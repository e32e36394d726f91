/* Powers, logarithms and trigonometry of complex numbers, all computed in double precision. */

/* Without an angle both parts are NaN, whatever the magnitude; cexp makes exceptions. */
static inline T SCALAR(exponential)(T operand)
{
    return isfinite(cimag(operand)) ? (T)exp(WIDE(operand)) : PART(complex)(NAN, NAN);
}

static inline T SCALAR(exponential_minus_one)(T operand)
{
    return (T)thlo_complex_expm1(WIDE(operand));
}

/* The magnitude is taken apart from the angle, so that whole powers are exact. */
static inline T SCALAR(exp2)(T operand)
{
    const double power = creal(operand), angle = cimag(operand) * THLO_LN_2;
    if (!isfinite(angle))
        return PART(complex)(NAN, NAN);
    const double whole = fmax(fmin(trunc(power), 4096), -4096), size = exp2(power - whole);
    const double rest_of_ln_2 = 2.3190468138462996e-17, turns = cimag(operand);
    const double lost = fma(turns, THLO_LN_2, -angle) + turns * rest_of_ln_2;
    const double sine = sin(angle) * cos(lost) + cos(angle) * sin(lost);
    const double cosine = cos(angle) * cos(lost) - sin(angle) * sin(lost);
    const double imaginary = angle == 0 ? angle : ldexp(size * sine, (int)whole);
    return PART(complex)((REAL)ldexp(size * cosine, (int)whole), (REAL)imaginary);
}

static inline T SCALAR(log2)(T operand)
{
    const double _Complex natural = log(WIDE(operand));
    const double real =
        cimag(operand) == 0 ? log2(fabs((double)creal(operand))) : creal(natural) / THLO_LN_2;
    return PART(complex)((REAL)real, (REAL)(cimag(natural) / THLO_LN_2));
}

static inline T SCALAR(log)(T operand)
{
    return (T)log(WIDE(operand));
}

static inline T SCALAR(log_plus_one)(T operand)
{
    return (T)thlo_complex_log1p(WIDE(operand));
}

static inline T SCALAR(sqrt)(T operand)
{
    return (T)sqrt(WIDE(operand));
}

static inline T SCALAR(cbrt)(T operand)
{
    return (T)thlo_complex_cbrt(WIDE(operand));
}

static inline T SCALAR(sine)(T operand)
{
    return (T)sin(WIDE(operand));
}

static inline T SCALAR(cosine)(T operand)
{
    return (T)cos(WIDE(operand));
}

static inline T SCALAR(tan)(T operand)
{
    return (T)tan(WIDE(operand));
}

static inline T SCALAR(tanh)(T operand)
{
    return (T)tanh(WIDE(operand));
}

static inline T SCALAR(rsqrt)(T operand)
{
    return (T)(1 / sqrt(WIDE(operand)));
}

static inline T SCALAR(logistic)(T operand)
{
    return (T)thlo_complex_logistic(operand);
}

static inline T SCALAR(atan2)(T lhs, T rhs)
{
    return (T)thlo_complex_atan2(lhs, rhs);
}

static inline T SCALAR(power)(T lhs, T rhs)
{
    return rhs == 0 ? 1 : (T)pow(WIDE(lhs), WIDE(rhs));
}
