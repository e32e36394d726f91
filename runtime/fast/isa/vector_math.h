/* Transcendental functions on V, a vector of f32 or, if THLO_VECTOR_F64 is defined, of f64.
 * tests/c/test_vector_math.c states their accuracy. They keep subnormals, infinities, NaNs and
 * signed zeros, and an element's result depends on it alone. */
#ifndef THLO_FAST_ISA_VECTOR_MATH_H
#define THLO_FAST_ISA_VECTOR_MATH_H

#include <float.h>
#include <tgmath.h>

#include "fast/isa/features.h"
#include "fast/isa/vector_loop.h"
#include "kernels/unrolling.h"

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#define INTRINSIC(name) THLO_JOIN_(_mm512_##name, SUFFIX)
#define INTRINSIC_MASK(name) THLO_JOIN_(INTRINSIC(name), mask)
#elif defined(__FMA__)
#define VECTOR_BYTES 32
#define INTRINSIC(name) THLO_JOIN_(_mm256_##name, SUFFIX)
#else
#define VECTOR_BYTES 16
#endif

#ifdef __FMA__
#include <immintrin.h>
#endif

#define LOG2_E 1.4426950408889634
#define LN2 0.6931471805599453

/* ln 2 is split so that whole multiples of its high part are exact. */
#ifdef THLO_VECTOR_F64
typedef double T;
typedef int64_t INTEGER;
typedef uint64_t UNSIGNED;
#define SUFFIX pd
#define MANTISSA 52
#define BIAS 1023
#define LEAST_NORMAL DBL_MIN
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33
#define LOG2_E_LOW 0x1.777d0ffda0d24p-56
#define EXP_OVERFLOWS 710
#define EXP_UNDERFLOWS (-746)
#define EXP_TERMS 12
#define LOG_TERMS 10
#define SINE_TERMS 8
#define HALF_PI_1 0x1.921fb54442d18p0
#define HALF_PI_2 0x1.1a62633145c07p-54
#define HALF_PI_3 (-0x1.f1976b7ed8fbcp-110)
#define FARTHEST_ANGLE 0x1p30
#else
typedef float T;
typedef int32_t INTEGER;
typedef uint32_t UNSIGNED;
#define SUFFIX ps
#define MANTISSA 23
#define BIAS 127
#define LEAST_NORMAL FLT_MIN
#define LN2_HIGH 0x1.62e4p-1F
#define LN2_LOW 0x1.7f7d1cp-20F
#define LOG2_E_LOW 0x1.4ae0cp-26F
#define EXP_OVERFLOWS 89
#define EXP_UNDERFLOWS (-105)
#define EXP_TERMS 6
#define LOG_TERMS 4
#define SINE_TERMS 4
#define HALF_PI_1 0x1.921fb6p0F
#define HALF_PI_2 (-0x1.777a5cp-25F)
#define HALF_PI_3 (-0x1.ee59dap-50F)
#define FARTHEST_ANGLE 0x1p17F
#endif

/* Taylor series, less their first terms. f32 needs only the start of each. */
static const double exp_series[] = {1. / 2,       1. / 6,        1. / 24,        1. / 120,
                                    1. / 720,     1. / 5040,     1. / 40320,     1. / 362880,
                                    1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800};
static const double atanh_series[] = {2. / 3,  2. / 5,  2. / 7,  2. / 9,  2. / 11,
                                      2. / 13, 2. / 15, 2. / 17, 2. / 19, 2. / 21};
#ifdef THLO_HAS_FMA
static const double sine_series[] = {
    -1. / 6,        1. / 120,        -1. / 5040,          1. / 362880,
    -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000};
static const double cosine_series[] = {1,
                                       -1. / 2,
                                       1. / 24,
                                       -1. / 720,
                                       1. / 40320,
                                       -1. / 3628800,
                                       1. / 479001600,
                                       -1. / 87178291200,
                                       1. / 20922789888000,
                                       -1. / 6402373705728000};
#endif

typedef T V __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(T))));
typedef INTEGER VI __attribute__((vector_size(VECTOR_BYTES)));
typedef UNSIGNED VU __attribute__((vector_size(VECTOR_BYTES)));

/* These few operations are all that differs between instruction sets. AT_MOST and AT_LEAST
 * let a NaN pass, and `scaled` multiplies by a power of two that may itself be out of range. */
INLINE V v_all(T value)
{
    return value - (V){0};
}

#ifdef __AVX512F__
#define LESS(a, b) INTRINSIC_MASK(cmp)(a, b, _CMP_LT_OQ)
#define EQUAL(a, b) INTRINSIC_MASK(cmp)(a, b, _CMP_EQ_OQ)
#define CHOOSE(mask, a, b) INTRINSIC(mask_blend)(mask, b, a)
#define EVERY(mask) ((mask) == (1 << sizeof(V) / sizeof(T)) - 1)
#else
#define LESS(a, b) ((VI)((a) < (b)))
#define EQUAL(a, b) ((VI)((a) == (b)))
#define CHOOSE(mask, a, b) v_choose(mask, a, b)
#define EVERY(mask) v_every(mask)

INLINE V v_choose(VI mask, V a, V b)
{
    return (V)((mask & (VI)a) | (~mask & (VI)b));
}

INLINE bool v_every(VI mask)
{
#if VECTOR_BYTES == 32
    return INTRINSIC(movemask)((V)mask) == (1 << sizeof(V) / sizeof(T)) - 1;
#else
    INTEGER all = -1;
    for (size_t i = 0; i < sizeof(V) / sizeof(T); i++)
        all &= mask[i];
    return all != 0;
#endif
}
#endif

#ifdef __FMA__
#define MUL_ADD(a, b, c) INTRINSIC(fmadd)(a, b, c)
#define AT_MOST(x, most) INTRINSIC(min)(v_all(most), x)
#define AT_LEAST(x, least) INTRINSIC(max)(v_all(least), x)
#else
#ifdef THLO_NEON
#define MUL_ADD(a, b, c) ((V)THLO_JOIN_(THLO_NEON_FMA, SUFFIX)(a, b, c))
#else
#define MUL_ADD(a, b, c) ((a) * (b) + (c))
#endif
#define AT_MOST(x, most) CHOOSE(LESS(v_all(most), x), v_all(most), x)
#define AT_LEAST(x, least) CHOOSE(LESS(x, v_all(least)), v_all(least), x)
#endif

/* Adding it to a small number rounds that to an integer, which then lies in the low bits. */
#define ROUNDER ((T)((INTEGER)3 << (MANTISSA - 1)))
#define SIGN_BIT ((VI)v_all((T)-0.0))

INLINE V v_power_of_two(V whole)
{
    return (V)((VU)(whole + (ROUNDER + BIAS)) << MANTISSA);
}

INLINE V v_scaled(V x, V power)
{
#ifdef __AVX512F__
    return INTRINSIC(scalef)(x, power);
#else
    const V half = MUL_ADD(power, v_all((T)0.5), v_all(ROUNDER)) - ROUNDER;
    return x * v_power_of_two(half) * v_power_of_two(power - half);
#endif
}

INLINE V v_sqrt(V x)
{
#ifdef __FMA__
    return INTRINSIC(sqrt)(x);
#elif defined(THLO_NEON)
    return (V)THLO_JOIN_(THLO_NEON_SQRT, SUFFIX)(x);
#else
    for (size_t i = 0; i < sizeof(V) / sizeof(T); i++)
        x[i] = sqrt(x[i]);
    return x;
#endif
}

INLINE V v_abs(V x)
{
    return (V)((VI)x & ~SIGN_BIT);
}

/* Negates `x` where `sign` is negative. */
INLINE V v_flip(V x, V sign)
{
    return (V)((VI)x ^ ((VI)sign & SIGN_BIT));
}

/* The lowest power comes first. */
INLINE V v_polynomial(V x, const double *coefficients, int count)
{
    V sum = v_all((T)coefficients[count - 1]);
    UNROLLED
    for (int i = count - 2; i >= 0; i--)
        sum = MUL_ADD(sum, x, v_all((T)coefficients[i]));
    return sum;
}

/* e^x is 2^*power * (1 + the result). */
INLINE V v_exp_excess(V x, V *power)
{
    const V n = *power = MUL_ADD(x, v_all((T)LOG2_E), v_all(ROUNDER)) - ROUNDER;
    const V r = MUL_ADD(n, v_all(-LN2_LOW), MUL_ADD(n, v_all(-LN2_HIGH), x));
    return MUL_ADD(v_polynomial(r, exp_series, EXP_TERMS), r * r, r);
}

INLINE V v_exp(V x)
{
    V power;
    const V excess = v_exp_excess(AT_LEAST(AT_MOST(x, EXP_OVERFLOWS), EXP_UNDERFLOWS), &power);
    /* Many CPUs are very slow to underflow, which half of a masked softmax would. */
    return v_scaled(CHOOSE(LESS(x, v_all(EXP_UNDERFLOWS)), v_all(0), excess + 1), power);
}

/* Exact for whole powers. */
INLINE V v_exp2(V x)
{
    x = AT_LEAST(AT_MOST(x, BIAS + 2), -(BIAS + MANTISSA + 2));
    const V power = (x + ROUNDER) - ROUNDER, r = (x - power) * (T)LN2;
    return v_scaled(MUL_ADD(v_polynomial(r, exp_series, EXP_TERMS), r * r, r) + 1, power);
}

INLINE V v_expm1(V x)
{
    V power;
    const V excess = v_exp_excess(AT_LEAST(AT_MOST(x, EXP_OVERFLOWS), -40), &power);
    const V half_scale = v_power_of_two(power - 1);
    const V half = MUL_ADD(excess, half_scale, half_scale - (T)0.5);
    return CHOOSE(LESS(v_abs(x), v_all((T)0x1p-60)), x, half + half);
}

INLINE V v_tanh(V x)
{
    V power;
    const V size = AT_MOST(v_abs(x), 20), excess = v_exp_excess(size + size, &power);
    const V scale = v_power_of_two(power);
    return v_flip(MUL_ADD(excess, scale, scale - 1) / MUL_ADD(excess, scale, scale + 1), x);
}

INLINE V v_logistic(V x)
{
    const V small = v_exp(-v_abs(x));
    return CHOOSE(LESS(x, v_all(0)), small, v_all(1)) / (small + 1);
}

/* log(x) + extra, or else log2(x), for a positive normal x, which is 2^e * (1 + f) with f as small
 * as can be. log(1 + f) is 2 atanh(s), arranged so that rounding errors fall on small terms. */
INLINE V v_log_of_normal(V x, V shift, V extra, bool to_base_2)
{
    const VU root_half = (VU)v_all((T)0.7071067811865476);
    const VU moved = (VU)x + ((VU)v_all(1) - root_half);
    const V e = (V)((moved >> MANTISSA) + (VU)v_all(ROUNDER)) - (shift + (ROUNDER + BIAS));
    const V f = (V)((moved & (((UNSIGNED)1 << MANTISSA) - 1)) + root_half) - 1;
    const V s = f / (f + 2), z = s * s, half_square = f * f * (T)0.5;
    const V rest = MUL_ADD(z, v_polynomial(z, atanh_series, LOG_TERMS), half_square);
    if (to_base_2) {
        const V small = MUL_ADD(s, rest, -half_square), factor = v_all((T)LOG2_E);
        return e + MUL_ADD(f, factor, MUL_ADD(small, factor, f * LOG2_E_LOW));
    }
    const V low = MUL_ADD(s, rest, MUL_ADD(e, v_all(LN2_LOW), extra));
    return MUL_ADD(e, v_all(LN2_HIGH), f - (half_square - low));
}

INLINE V v_log_plus(V x, V extra, bool to_base_2)
{
    const V zero = v_all(0), least = v_all(LEAST_NORMAL), infinity = v_all(INFINITY);
    if (EVERY(LESS(least, x) & LESS(x, infinity)))
        return v_log_of_normal(x, zero, extra, to_base_2);
    V y = v_log_of_normal(CHOOSE(LESS(x, least), x * (T)0x1p64, x),
                          CHOOSE(LESS(x, least), v_all(64), zero), extra, to_base_2);
    y = CHOOSE(LESS(x, infinity), y, x);
    y = CHOOSE(LESS(x, zero), v_all(NAN), y);
    return CHOOSE(EQUAL(x, zero), -infinity, y);
}

INLINE V v_log(V x)
{
    return v_log_plus(x, v_all(0), false);
}

INLINE V v_log2(V x)
{
    return v_log_plus(x, v_all(0), true);
}

INLINE V v_log1p(V x)
{
    const V sum = x + 1;
    return CHOOSE(EQUAL(sum, v_all(1)), x, v_log_plus(sum, (x - (sum - 1)) / sum, false));
}

INLINE V v_rsqrt(V x)
{
    return 1 / v_sqrt(x);
}

#ifdef THLO_HAS_FMA
/* sin(x + quarters * pi / 2). Taking whole quarter turns off x is exact enough only with fused
 * multiplications, and only so far out. */
INLINE V v_sine_after(V x, UNSIGNED quarters)
{
    const V shifted = MUL_ADD(x, v_all((T)0.6366197723675814), v_all(ROUNDER));
    const V n = ROUNDER - shifted, first = MUL_ADD(n, v_all(HALF_PI_1), x);
    const V r = MUL_ADD(n, v_all(HALF_PI_3), MUL_ADD(n, v_all(HALF_PI_2), first)), z = r * r;
    const V sine = MUL_ADD(v_polynomial(z, sine_series, SINE_TERMS), z * r, r);
    const V cosine = v_polynomial(z, cosine_series, SINE_TERMS + 2);
    const VU turn = (VU)shifted + quarters;
    const V odd = (V)(-(turn & 1) & (VU)v_all(1));
    V y = v_flip(CHOOSE(EQUAL(odd, v_all(0)), sine, cosine), (V)(turn << (8 * sizeof(T) - 2)));
    if (!quarters)
        y = CHOOSE(EQUAL(x, v_all(0)), x, y);
    if (EVERY(LESS(v_abs(x), v_all(FARTHEST_ANGLE))))
        return y;
    for (size_t i = 0; i < sizeof(V) / sizeof(T); i++) {
        const T angle = x[i];
        if (fabs(angle) >= FARTHEST_ANGLE)
            y[i] = quarters ? cos(angle) : sin(angle);
    }
    return y;
}

#endif

#endif
