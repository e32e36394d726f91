#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for lgamma_r and M_PI */

#include <float.h>
#include <math.h>
#include <stdbool.h>

#include "base/context.h"
#include "kernels/special.h"

/* Bernoulli's numbers B2, B4, ..., B20. */
static const double bernoulli[] = {1.0 / 6,       -1.0 / 30,      1.0 / 42, -1.0 / 30,
                                   5.0 / 66,      -691.0 / 2730,  7.0 / 6,  -3617.0 / 510,
                                   43867.0 / 798, -174611.0 / 330};

/* From here up, the series in those numbers reach double precision. */
enum { ASYMPTOTIC = 12 };

static bool is_whole(double x)
{
    return x == floor(x);
}

/* The highest power comes first. */
static double polynomial(const double *coefficients, size_t count, double x)
{
    double sum = coefficients[0];
    for (size_t i = 1; i < count; i++)
        sum = sum * x + coefficients[i];
    return sum;
}

/* erf_inv(x) / x is smooth in w = -log(1 - x^2), and far out in sqrt(w). These are its Chebyshev
 * interpolants for w in [0, 5] and for sqrt(w) in [sqrt(5), 6.01], as powers about 2.5 and 4. */
double thlo_erf_inv_estimate(double x)
{
    static const double centre[] = {1.23465747833e-10, 4.34062606096e-10, -1.08617609044e-08,
                                    1.6503645104e-08,  4.78689706395e-07, -3.42626621489e-06,
                                    -4.9960001052e-06, 0.000218264125225, -0.00125270795736,
                                    -0.00417732508046, 0.246640276749,    1.50140935175};
    static const double tail[] = {-1.54465310767e-09, 1.02617292767e-08,  -1.013562412e-08,
                                  -8.85813553206e-08, 3.21128386103e-07,  -3.3661867734e-07,
                                  -5.56266255302e-07, 3.16617846843e-06,  -8.75218663188e-06,
                                  1.84962602395e-05,  -3.26016957797e-05, 5.57772195926e-05,
                                  -0.000117862104585, 0.000320928341966,  -0.00086898867597,
                                  0.00125984952579,   1.00949325287,      3.83978379739};
    const double w = -log((1 - x) * (1 + x));
    if (w < 5)
        return x * polynomial(centre, THLO_COUNT_OF(centre), w - 2.5);
    return x * (isinf(w) ? w : polynomial(tail, THLO_COUNT_OF(tail), sqrt(w) - 4));
}

/* One step of Newton's method doubles the estimate's digits. */
double thlo_erf_inv(double x)
{
    const double size = fabs(x), y = thlo_erf_inv_estimate(size);
    if (!isfinite(y))
        return copysign(y, x);
    const double excess = size < 0.5 ? erf(y) - size : (1 - size) - erfc(y);
    return copysign(y - excess * exp(y * y) / M_2_SQRTPI, x);
}

/* Not lgamma, which writes a global variable. */
double thlo_lgamma(double x)
{
    int sign;
    return lgamma_r(x, &sign);
}

static double positive_digamma(double x)
{
    double skipped = 0;
    const int steps = x < ASYMPTOTIC ? ASYMPTOTIC - (int)x : 0;
    for (int k = steps - 1; k >= 0; k--)
        skipped += 1 / (x + k);
    x += steps;
    double series = 0;
    for (size_t k = THLO_COUNT_OF(bernoulli); k > 0; k--)
        series = (series + bernoulli[k - 1] / (double)(2 * k)) / (x * x);
    return log(x) - skipped - (0.5 / x + series);
}

/* NaN at the poles, where the two sides go to opposite infinities. */
double thlo_digamma(double x)
{
    if (!(x <= 0))
        return positive_digamma(x);
    if (is_whole(x))
        return NAN;
    return positive_digamma(1 - x) - M_PI / tan(M_PI * (x - round(x)));
}

/* Adds terms until they no longer count, or the Euler-Maclaurin formula can give the rest. */
static double positive_zeta(double x, double q)
{
    double sum = 0, base = q;
    for (int k = 1; base < x + ASYMPTOTIC; k++) {
        const double term = pow(base, -x);
        if (term <= sum * (DBL_EPSILON / 16))
            return sum + term;
        sum += term;
        base = q + k;
    }
    if (isinf(base))
        return 0;
    double rest = 0, factor = x / base / 2;
    for (size_t k = 1; k <= THLO_COUNT_OF(bernoulli); k++) {
        const double n = (double)(2 * k);
        rest += bernoulli[k - 1] * factor;
        factor *= (x + n - 1) / base * ((x + n) / base) / ((n + 1) * (n + 2));
    }
    return sum + pow(base, 1 - x) * (1 / (x - 1) + (0.5 + rest) / base);
}

double thlo_zeta(double x, double q)
{
    if (!(x > 1) || isnan(q))
        return x == 1 ? INFINITY : NAN;
    if (q > 0)
        return positive_zeta(x, q);
    if (!is_whole(x))
        return NAN;
    const double sign = is_whole(x / 2) ? 1 : -1;
    if (is_whole(q))
        return sign > 0 ? INFINITY : NAN;
    /* The terms with a negative base are the difference of two sums, however many they are. */
    const double above = q - floor(q), below = ceil(q) - q;
    return (positive_zeta(x, above) + sign * positive_zeta(x, below)) -
           sign * positive_zeta(x, 1 - q);
}

double thlo_polygamma(double order, double x)
{
    if (order == 0)
        return thlo_digamma(x);
    if (order < 0 || !is_whole(order))
        return NAN;
    return (is_whole(order / 2) ? -1 : 1) * tgamma(order + 1) * thlo_zeta(order + 1, x);
}

/* The power series, until the asymptotic one's least term is below double precision. */
double thlo_bessel_i1e(double x)
{
    const double size = fabs(x);
    const bool is_near = size < 20;
    double sum = 1, term = 1;
    for (int k = 1; fabs(term) > sum * (DBL_EPSILON / 4); k++) {
        term *= is_near ? size * size / (4.0 * k * (k + 1))
                        : (2.0 * k - 3) * (2 * k + 1) / (8 * k * size);
        sum += term;
    }
    return is_near ? x * (exp(-size) * sum / 2) : copysign(sum / sqrt(2 * M_PI) / sqrt(size), x);
}
