/* CHLO's functions of floats. */

static inline T SCALAR(chlo_square)(T operand)
{
    return operand * operand;
}

static inline T SCALAR(chlo_conj)(T operand)
{
    return operand;
}

static inline bool SCALAR(chlo_is_inf)(T operand)
{
    return fabs(operand) == INFINITY;
}

static inline bool SCALAR(chlo_is_neg_inf)(T operand)
{
    return operand == -INFINITY;
}

static inline bool SCALAR(chlo_is_pos_inf)(T operand)
{
    return operand == INFINITY;
}

static inline T SCALAR(chlo_tan)(T operand)
{
    return tan(operand);
}

static inline T SCALAR(chlo_asin)(T operand)
{
    return asin(operand);
}

static inline T SCALAR(chlo_acos)(T operand)
{
    return acos(operand);
}

static inline T SCALAR(chlo_atan)(T operand)
{
    return atan(operand);
}

static inline T SCALAR(chlo_sinh)(T operand)
{
    return sinh(operand);
}

static inline T SCALAR(chlo_cosh)(T operand)
{
    return cosh(operand);
}

static inline T SCALAR(chlo_asinh)(T operand)
{
    return asinh(operand);
}

static inline T SCALAR(chlo_acosh)(T operand)
{
    return acosh(operand);
}

static inline T SCALAR(chlo_atanh)(T operand)
{
    return atanh(operand);
}

static inline T SCALAR(chlo_erf)(T operand)
{
    return erf(operand);
}

static inline T SCALAR(chlo_erfc)(T operand)
{
    return erfc(operand);
}

static inline T SCALAR(chlo_erf_inv)(T operand)
{
    return (T)(BITS < 64 ? thlo_erf_inv_estimate(operand) : thlo_erf_inv(operand));
}

static inline T SCALAR(chlo_lgamma)(T operand)
{
    return (T)thlo_lgamma(operand);
}

static inline T SCALAR(chlo_digamma)(T operand)
{
    return (T)thlo_digamma(operand);
}

static inline T SCALAR(chlo_bessel_i1e)(T operand)
{
    return (T)thlo_bessel_i1e(operand);
}

static inline T SCALAR(chlo_polygamma)(T lhs, T rhs)
{
    return (T)thlo_polygamma(lhs, rhs);
}

static inline T SCALAR(chlo_zeta)(T lhs, T rhs)
{
    return (T)thlo_zeta(lhs, rhs);
}
