/* The transcendental functions that are computed in f64. */
#define THLO_VECTOR_F64
#include "fast/isa/vector_abreast.h"
#include "fast/isa/vector_math.inc"

/* These f32 functions are computed in f64, half a vector at a time. */
typedef float half_floats __attribute__((vector_size(VECTOR_BYTES / 2), aligned(sizeof(float))));
#ifdef __AVX512F__ /* GCC would widen by halves */
#define WIDENED(x) ((V)_mm512_cvtps_pd((__m256)(x)))
#elif defined(__AVX2__)
#define WIDENED(x) ((V)_mm256_cvtps_pd((__m128)(x)))
#else
#define WIDENED(x) __builtin_convertvector(x, V)
#endif
#define NARROWED(x) __builtin_convertvector(x, half_floats)

enum { F32_EXP_TERMS = 7 };

/* erfc(|x|), to a little more than f32's precision. erfc(x) * exp(x^2) / t is smooth in
 * t = 2 / (2 + x). `fit` is its least-squares polynomial on Chebyshev nodes for x in [0, 10.5],
 * past which f32 has no erfc. */
INLINE void tails_of(V *tails, const V *x)
{
    static const double fit[] = {0.2820895275817,   0.2822283532185,  0.2454257060396,
                                 0.1841638519321,   0.06009631217291, 0.02288380266528,
                                 -0.00187872562479, -0.3109044963773, 0.3957852286953,
                                 -0.1966012868457,  0.03671173026561};
    V t[ABREAST], power[ABREAST], r[ABREAST], series[ABREAST];
    FOR_EACH_ABREAST
    {
        const V size = AT_MOST(v_abs(x[i]), 10.5), exponent = -size * size;
        t[i] = 2 / (size + 2);
        power[i] = MUL_ADD(exponent, v_all(LOG2_E), v_all(ROUNDER)) - ROUNDER;
        r[i] = MUL_ADD(power[i], v_all(-LN2), exponent);
    }
    polynomials(series, r, exp_series, F32_EXP_TERMS);
    polynomials(tails, t, fit, THLO_COUNT_OF(fit));
    FOR_EACH_ABREAST
    tails[i] *=
        t[i] * v_scaled(MUL_ADD(MUL_ADD(series[i], r[i], v_all(1)), r[i], v_all(1)), power[i]);
}

INLINE V erfc_from_tail(V x, V tail)
{
    return CHOOSE(LESS(x, v_all(0)), 2 - tail, tail);
}

INLINE V erf_from_tail(V x, V tail)
{
    static const double series[] = {1, -1. / 3, 1. / 10, -1. / 42, 1. / 216};
    const V near = x * 1.1283791670955126 * v_polynomial(x * x, series, THLO_COUNT_OF(series));
    return CHOOSE(LESS(v_abs(x), v_all(0.25)), near, v_flip(1 - tail, x));
}

INLINE void run_error_function(bool complement, float *out, thlo_stream in, size_t count)
{
    for (const float *end = out + count; out < end; out += THLO_BLOCK, in.at += in.step)
        for (size_t first = 0; first < THLO_BLOCK * sizeof(float) / sizeof(half_floats);
             first += ABREAST) {
            V x[ABREAST], tails[ABREAST];
            FOR_EACH_ABREAST x[i] = WIDENED(((const half_floats *)in.at)[first + i]);
            tails_of(tails, x);
            FOR_EACH_ABREAST((half_floats *)out)
            [first + i] = NARROWED(complement ? erfc_from_tail(x[i], tails[i])
                                              : erf_from_tail(x[i], tails[i]));
        }
}

static void erf_loop(void *result, const thlo_stream *streams, const uint16_t *operands,
                     size_t count)
{
    run_error_function(false, result, streams[operands[0]], count);
}

static void erfc_loop(void *result, const thlo_stream *streams, const uint16_t *operands,
                      size_t count)
{
    run_error_function(true, result, streams[operands[0]], count);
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
