/* The vector loops against libm in a wider type, and against the plain loops. */
#include <criterion/criterion.h>
#include <float.h>
#include <math.h>
#include <string.h>

#include "fast/tiles/vectors.h"
#include "kernels/elementwise.h"
#include "kernels/special.h"

#ifndef SAMPLES /* fewer under an emulator */
#define SAMPLES (1 << 14)
#endif

enum { COUNT = SAMPLES, FEW = 1 << 10 };
_Static_assert(COUNT >= 2 * FEW, "the arrays hold a few complex numbers too");

static const uint16_t in_order[] = {0, 1, 2};

static uint64_t next_bits(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (*state >> 32 ^ *state) * 0x9E3779B97F4A7C15U;
}

static thlo_isa best_isa(void)
{
    return thlo_isa_of(&(thlo_context){.max_isa = THLO_ISA_AVX512});
}

/* Special values, in all pairs between two `strides`, and then any bits and ordinary sizes. */
static void fill(void *data, thlo_dtype dtype, size_t count, size_t stride)
{
    static const double special[] = {0,   -0.0,  1,    -1,     0.5,    -2,      3,      INFINITY,
                                     NAN, 1e-40, 88.7, -103.5, 709.7,  -744,    1e-310, -INFINITY,
                                     255, 65520, -129, 0x1p31, 0x1p32, -0x1p63, 0x1p63, 0x1.01p0};
    static const double ranges[] = {1, 1, 4, 12, 110, 750, 1e5};
    const size_t kinds = THLO_COUNT_OF(special);
    uint64_t state = stride;
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = next_bits(&state);
        const double unit = (double)(bits >> 11) * 0x1p-52 - 1;
        if (i < kinds * kinds)
            thlo_store(dtype, data, i,
                       thlo_number_real(special[i / (stride > 1 ? kinds : 1) % kinds]));
        else if (i % 8 == 7 && dtype != THLO_I1)
            thlo_store_bits(thlo_dtypes[dtype].size, data, i, bits);
        else
            thlo_store(dtype, data, i, thlo_number_real(unit * ranges[i % 8 % 7]));
    }
}

static long double logistic(long double x)
{
    return 1 / (1 + expl(-x));
}

static long double rsqrt(long double x)
{
    return 1 / sqrtl(x);
}

/* By bisection, which owes nothing to the polynomials under test. */
static long double erf_inv(long double x)
{
    const double size = fabs((double)x);
    double low = size / 2, high = 8 * size;
    if (!(size < 1))
        return size == 1 ? x * INFINITY : NAN;
    for (int step = 0; step < 36; step++)
        *(erf((low + high) / 2) < size ? &low : &high) = (low + high) / 2;
    return copysignl(low, x);
}

/* The plain kernel's, in f64, which test_function_accuracy.py compares with SciPy's. */
static long double digamma(long double x)
{
    return thlo_digamma((double)x);
}

static double ulps_between(double found, long double exact, thlo_dtype dtype)
{
    const double rounded = dtype == THLO_F32 ? (float)exact : (double)exact;
    if (isnan(rounded) || isnan(found))
        return isnan(rounded) && isnan(found) ? 0 : INFINITY;
    if (!signbit(found) != !signbit(rounded))
        return INFINITY;
    if (isinf(rounded) || exact == 0)
        return found == rounded ? 0 : INFINITY;
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const int exponent = ilogbl(exact) > 1 - info->bias ? ilogbl(exact) : 1 - info->bias;
    return (double)ldexpl(fabsl(found - exact), info->mantissa - exponent);
}

static const struct {
    const char *name;
    thlo_scalar scalar;
    long double (*exact)(long double);
    double most_ulps;
} functions[] = {
    {"exp", THLO_SCALAR_EXPONENTIAL, expl, 1.5},
    {"expm1", THLO_SCALAR_EXPONENTIAL_MINUS_ONE, expm1l, 2},
    {"exp2", THLO_SCALAR_EXP2, exp2l, 1.5},
    {"log2", THLO_SCALAR_LOG2, log2l, 2},
    {"log", THLO_SCALAR_LOG, logl, 1},
    {"log1p", THLO_SCALAR_LOG_PLUS_ONE, log1pl, 1.5},
    {"tanh", THLO_SCALAR_TANH, tanhl, 3},
    {"logistic", THLO_SCALAR_LOGISTIC, logistic, 3},
    {"sqrt", THLO_SCALAR_SQRT, sqrtl, 0.501},
    {"rsqrt", THLO_SCALAR_RSQRT, rsqrt, 1.5},
    {"sin", THLO_SCALAR_SINE, sinl, 2.5},
    {"cos", THLO_SCALAR_COSINE, cosl, 2.5},
    {"erf", THLO_SCALAR_CHLO_ERF, erfl, 1},
    {"erfc", THLO_SCALAR_CHLO_ERFC, erfcl, 1},
    {"erf_inv", THLO_SCALAR_CHLO_ERF_INV, erf_inv, 3},
    {"pow", THLO_SCALAR_POWER, NULL, 1},
    {"atan2", THLO_SCALAR_ATAN2, NULL, 3},
    {"tan", THLO_SCALAR_TAN, tanl, 4},
    {"atan", THLO_SCALAR_CHLO_ATAN, atanl, 3},
    {"asin", THLO_SCALAR_CHLO_ASIN, asinl, 3},
    {"acos", THLO_SCALAR_CHLO_ACOS, acosl, 3},
    {"sinh", THLO_SCALAR_CHLO_SINH, sinhl, 3},
    {"cosh", THLO_SCALAR_CHLO_COSH, coshl, 3},
    {"asinh", THLO_SCALAR_CHLO_ASINH, asinhl, 3},
    {"acosh", THLO_SCALAR_CHLO_ACOSH, acoshl, 3},
    {"atanh", THLO_SCALAR_CHLO_ATANH, atanhl, 3},
    {"cbrt", THLO_SCALAR_CBRT, cbrtl, 3},
    {"lgamma", THLO_SCALAR_CHLO_LGAMMA, lgammal, 1},
    {"digamma", THLO_SCALAR_CHLO_DIGAMMA, digamma, 1},
};

static double x[COUNT], y[COUNT], found[COUNT], wanted[COUNT];

static void check_accuracy(size_t index, thlo_dtype dtype, thlo_vector_fn *loop)
{
    const size_t step = THLO_BLOCK * thlo_dtypes[dtype].size;
    loop(found, (thlo_stream[]){{(char *)x, step}, {(char *)y, step}}, in_order, COUNT);
    double worst = 0, where = 0;
    for (size_t i = 0; i < COUNT; i++) {
        const double a = thlo_load(dtype, x, i).real, b = thlo_load(dtype, y, i).real;
        const long double exact = functions[index].exact ? functions[index].exact(a)
                                  : functions[index].scalar == THLO_SCALAR_POWER ? pow(a, b)
                                                                                 : atan2l(a, b);
        const double ulps = ulps_between(thlo_load(dtype, found, i).real, exact, dtype);
        if (ulps > worst)
            worst = ulps, where = a;
    }
    const double slack = dtype == THLO_F64 && LDBL_MANT_DIG == DBL_MANT_DIG; /* of libm itself */
    cr_expect_leq(worst, functions[index].most_ulps + slack, "%s(%a) on %s is %g ULP off",
                  functions[index].name, where, thlo_dtypes[dtype].name, worst);
}

Test(vector_math, is_as_accurate_as_stated)
{
    size_t checked = 0;
    for (thlo_dtype dtype = THLO_F32; dtype <= THLO_F64; dtype++) {
        fill(x, dtype, COUNT, 1);
        fill(y, dtype, COUNT, 2);
        for (thlo_isa isa = THLO_ISA_BASELINE; isa <= best_isa(); isa++)
            for (size_t i = 0; i < THLO_COUNT_OF(functions); i++) {
                thlo_vector_fn *loop = thlo_approximate_loop(isa, functions[i].scalar, dtype);
                if (loop)
                    check_accuracy(i, dtype, loop), checked++;
            }
    }
    cr_assert_geq(checked, 20);
}

static void expect_same(thlo_dtype dtype, const char *what, int number, thlo_dtype operand)
{
    const size_t size = thlo_dtypes[dtype].size;
    size_t i = 0;
    while (i < FEW &&
           (!memcmp((char *)found + i * size, (char *)wanted + i * size, size) ||
            (isnan(thlo_load(dtype, found, i).real) && isnan(thlo_load(dtype, wanted, i).real))))
        i++;
    cr_expect_eq(i, FEW, "%s %d from %s differs at %zu", what, number, thlo_dtypes[operand].name,
                 i);
}

static void check_exact_loops(thlo_dtype dtype, thlo_isa isa)
{
    const size_t step = THLO_BLOCK * thlo_dtypes[dtype].size;
    const thlo_stream streams[] = {{(char *)x, step}, {(char *)y, step}, {(char *)x, step}};
    for (thlo_scalar scalar = THLO_SCALAR_NONE; scalar < THLO_SCALAR_COUNT; scalar++) {
        thlo_vector_fn *loop = thlo_exact_loop(isa, scalar, dtype);
        const thlo_loop plain = thlo_loops[scalar][dtype];
        if (!loop || thlo_loop_result(plain, dtype) == THLO_C128)
            continue;
        loop(found, streams, in_order, FEW);
        plain.run(wanted, (const void *[]){x, y, x}, FEW);
        expect_same(thlo_loop_result(plain, dtype), "function", scalar, dtype);
    }
    for (thlo_dtype to = THLO_I1; to <= THLO_F64; to++) {
        thlo_vector_fn *loop = THLO_PICK_FOR_ISA(thlo_vector_convert, isa)(to, dtype);
        if (!loop)
            continue;
        loop(found, streams, in_order, FEW);
        for (size_t i = 0; i < FEW; i++)
            thlo_store(to, wanted, i, thlo_load(dtype, x, i));
        expect_same(to, "conversion to dtype", to, dtype);
    }
}

Test(vector_math, other_loops_give_what_the_plain_ones_do)
{
    for (thlo_dtype dtype = THLO_I1; dtype <= THLO_F64; dtype++) {
        fill(x, dtype, FEW, 1);
        fill(y, dtype, FEW, 2);
        for (thlo_isa isa = THLO_ISA_BASELINE; isa <= best_isa(); isa++)
            check_exact_loops(dtype, isa);
    }
}

Test(vector_math, division_by_a_repeated_scalar_is_exact)
{
    static const thlo_dtype dtypes[] = {THLO_I8,  THLO_UI8,  THLO_I16, THLO_UI16,
                                        THLO_I32, THLO_UI32, THLO_I64, THLO_UI64};
    static const int64_t divisors[] = {
        0, 1, -1, 2, 3, -7, 49, 641, INT32_MAX, INT32_MIN, 1000000007, INT64_MAX, INT64_MIN};
    for (size_t n = 0; n < THLO_COUNT_OF(dtypes) * THLO_COUNT_OF(divisors); n++) {
        const thlo_dtype dtype = dtypes[n / THLO_COUNT_OF(divisors)];
        const uint64_t divisor = (uint64_t)divisors[n % THLO_COUNT_OF(divisors)];
        const size_t size = thlo_dtypes[dtype].size;
        uint64_t state = n;
        for (size_t i = 0; i < FEW; i++) { /* beside multiples, and at the ends of the range */
            const uint64_t multiple = (next_bits(&state) >> i % 64) * divisor;
            const uint64_t end = (uint64_t)(i % 2) << (8 * size - 1);
            thlo_store_bits(size, x, i, (i < 12 ? end : multiple) + i % 3 - 1);
            thlo_store_bits(size, y, i, divisor);
        }
        const thlo_stream streams[] = {{(char *)x, THLO_BLOCK * size}, {(char *)y, 0}};
        for (size_t k = 0; k < 2 * ((size_t)best_isa() + 1); k++) {
            const thlo_scalar scalar = k % 2 ? THLO_SCALAR_REMAINDER : THLO_SCALAR_DIVIDE;
            thlo_exact_loop((thlo_isa)(k / 2), scalar, dtype)(found, streams, in_order, FEW);
            thlo_loops[scalar][dtype].run(wanted, (const void *[]){x, y}, FEW);
            cr_expect_arr_eq(found, wanted, FEW * size, "%s by %lld", thlo_dtypes[dtype].name,
                             (long long)divisor);
        }
    }
}

static bool same_number(double a, double b)
{
    return (isnan(a) && isnan(b)) || (a == b && signbit(a) == signbit(b));
}

/* An approximate loop is within 4 epsilons of the result's magnitude. */
static void check_complex_loop(thlo_vector_fn *loop, thlo_scalar scalar, thlo_dtype dtype,
                               double epsilons)
{
    const size_t step = THLO_BLOCK * thlo_dtypes[dtype].size;
    const thlo_dtype result = thlo_loop_result(thlo_loops[scalar][dtype], dtype);
    const bool is_single = dtype == THLO_C64;
    memcpy(found, x, sizeof found); /* a result may take the place of an operand */
    loop(found, (thlo_stream[]){{(char *)(result == dtype ? found : x), step}, {(char *)y, step}},
         in_order, FEW);
    thlo_loops[scalar][dtype].run(wanted, (const void *[]){x, y}, FEW);
    for (size_t i = 0; i < FEW; i++) {
        const thlo_number a = thlo_load(result, found, i), b = thlo_load(result, wanted, i);
        const double size = fmax(hypot(b.real, b.imaginary), is_single ? FLT_MIN : DBL_MIN);
        const double error = hypot(a.real - b.real, a.imaginary - b.imaginary) / size;
        if (!same_number(a.real, b.real) || !same_number(a.imaginary, b.imaginary))
            cr_assert_lt(error, epsilons * (is_single ? FLT_EPSILON : DBL_EPSILON),
                         "%s on %s differs at %zu", thlo_scalar_names[scalar],
                         thlo_dtypes[dtype].name, i);
    }
}

Test(vector_math, complex_loops_agree_with_the_plain_ones)
{
    size_t checked = 0;
    for (thlo_dtype dtype = THLO_C64; dtype <= THLO_C128; dtype++) {
        fill(x, thlo_dtypes[dtype].part, 2 * (size_t)FEW, 1);
        fill(y, thlo_dtypes[dtype].part, 2 * (size_t)FEW, 2);
        for (thlo_isa isa = THLO_ISA_BASELINE; isa <= best_isa(); isa++)
            for (thlo_scalar scalar = THLO_SCALAR_NONE; scalar < THLO_SCALAR_COUNT; scalar++) {
                thlo_vector_fn *exact = thlo_exact_loop(isa, scalar, dtype);
                thlo_vector_fn *loop = exact ? exact : thlo_approximate_loop(isa, scalar, dtype);
                if (loop)
                    check_complex_loop(loop, scalar, dtype, exact ? 0 : 4), checked++;
            }
    }
    cr_assert_geq(checked, 20);
}
