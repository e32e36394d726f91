/* The transcendental functions that are computed in f64. */
#define THLO_VECTOR_F64
#include "fast/isa/vector_math.inc"

/* These f32 functions are computed in f64, half a vector at a time. */
typedef float half_floats __attribute__((vector_size(VECTOR_BYTES / 2), aligned(sizeof(float))));
#define WIDENED(x) __builtin_convertvector(x, V)
#define NARROWED(x) __builtin_convertvector(x, half_floats)

/* erfc(x) * exp(x^2) / t is smooth in t = 2 / (2 + x). This is its least-squares polynomial on
 * Chebyshev nodes for x in [0, 10.5], past which f32 has no erfc. */
INLINE V erfc_of_positive(V x)
{
    static const double fit[] = {0.2820895275817,   0.2822283532185,  0.2454257060396,
                                 0.1841638519321,   0.06009631217291, 0.02288380266528,
                                 -0.00187872562479, -0.3109044963773, 0.3957852286953,
                                 -0.1966012868457,  0.03671173026561};
    const V t = 2 / (x + 2);
    return t * v_polynomial(t, fit, THLO_COUNT_OF(fit)) * v_exp(-x * x);
}

INLINE V v_erfc(V x)
{
    const V tail = erfc_of_positive(v_abs(x));
    return CHOOSE(LESS(x, v_all(0)), 2 - tail, tail);
}

INLINE V v_erf(V x)
{
    static const double series[] = {1, -1. / 3, 1. / 10, -1. / 42, 1. / 216};
    const V near = x * 1.1283791670955126 * v_polynomial(x * x, series, THLO_COUNT_OF(series));
    const V far = v_flip(1 - erfc_of_positive(v_abs(x)), x);
    return CHOOSE(LESS(v_abs(x), v_all(0.25)), near, far);
}

/* What this makes a NaN, such as 0^0 or a negative number to a fraction, is left to libm. */
INLINE V v_power(V x, V y)
{
    const V size = v_exp(y * v_log(v_abs(x))), half = v_abs(y) * 0.5;
    const V off_even = v_abs(half + 0x1p52 - 0x1p52 - half);
    V z = CHOOSE(LESS(x, v_all(0)), v_all(NAN), size);
    z = CHOOSE(EQUAL(off_even, v_all(0)), size, z);
    z = CHOOSE(EQUAL(off_even, v_all(0.5)), v_flip(size, x), z);
    if (!EVERY(EQUAL(z, z))) /* NOLINT(misc-redundant-expression) */
        for (size_t i = 0; i < sizeof z / sizeof(double); i++)
            z[i] = isnan(z[i]) ? pow(x[i], y[i]) : z[i];
    return z;
}

DEFINE_UNARY(erf_loop, float, half_floats, NARROWED(v_erf(WIDENED(x))))
DEFINE_UNARY(erfc_loop, float, half_floats, NARROWED(v_erfc(WIDENED(x))))
DEFINE_LOOP(power_loop, 2, float, half_floats, NARROWED(v_power(WIDENED(x), WIDENED(y))))

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_math_in_f64)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
    case THLO_PAIR(THLO_SCALAR_CHLO_ERF, THLO_F32):
        return THLO_IF_KEPT(THLO_SCALAR_CHLO_ERF, THLO_F32, erf_loop);
    case THLO_PAIR(THLO_SCALAR_CHLO_ERFC, THLO_F32):
        return THLO_IF_KEPT(THLO_SCALAR_CHLO_ERFC, THLO_F32, erfc_loop);
    case THLO_PAIR(THLO_SCALAR_POWER, THLO_F32):
        return THLO_IF_KEPT(THLO_SCALAR_POWER, THLO_F32, power_loop);
    default:
        return THLO_KEEPS_LANE(THLO_F64) && lane == THLO_F64 ? find(scalar) : NULL;
    }
}
