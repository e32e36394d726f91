#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "kernels/special.h"

static double complex join(double real, double imaginary)
{
    const union {
        double parts[2];
        double complex whole;
    } number = {{real, imaginary}};
    return number.whole;
}

double complex thlo_complex_expm1(double complex z)
{
    const double x = creal(z), y = cimag(z);
    if (!(fabs(x) < 1))
        return cexp(z) - 1;
    const double half_sine = sin(y / 2); /* cos(y) - 1 would cancel */
    return join(expm1(x) * cos(y) - 2 * half_sine * half_sine, exp(x) * sin(y));
}

/* Adds as if in twice the precision, by keeping what each addition rounds away. */
static double compensated_sum(const double *terms, size_t count)
{
    double sum = 0, lost = 0;
    for (size_t i = 0; i < count; i++) {
        const double next = sum + terms[i], added = next - sum;
        lost += (sum - (next - added)) + (terms[i] - added);
        sum = next;
    }
    return sum + lost;
}

double complex thlo_complex_log1p(double complex z)
{
    const double x = creal(z), y = cimag(z);
    if (!(x > -0.5 && x < 1 && fabs(y) < 2)) /* 1 + x is exact, or its rounding does no harm */
        return clog(join(1 + x, y));
    /* |1 + z|^2 - 1, whose terms cancel near the circle where it is 0. */
    const double terms[] = {2 * x, y * y, x * x, fma(y, y, -(y * y)), fma(x, x, -(x * x))};
    return join(log1p(compensated_sum(terms, sizeof terms / sizeof *terms)) / 2, atan2(y, 1 + x));
}

/* With the exponential kept from overflowing, and 1 + it from cancelling near the poles. */
double complex thlo_complex_logistic(double complex z)
{
    const bool is_left = creal(z) < 0;
    const double complex w = is_left ? z : -z, small = cexp(w);
    const double half_cosine = cos(cimag(w) / 2);
    const double real = 2 * exp(creal(w)) * half_cosine * half_cosine - expm1(creal(w));
    return (is_left ? small : 1) / join(real, cimag(small));
}

/* The principal root. */
double complex thlo_complex_cbrt(double complex z)
{
    const double magnitude = cabs(z), angle = carg(z) / 3;
    const double radius = isinf(magnitude) ? 2 * cbrt(cabs(z / 8)) : cbrt(magnitude);
    return join(radius * cos(angle), angle == 0 ? angle : radius * sin(angle));
}

/* -i log((x + iy) / sqrt(x^2 + y^2)), which is the usual angle where both are real. */
double complex thlo_complex_atan2(double complex y, double complex x)
{
    if (cimag(y) == 0 && cimag(x) == 0)
        return atan2(creal(y), creal(x));
    const double scale = fmax(cabs(x), cabs(y)); /* so that the squares stay in range */
    x /= scale;
    y /= scale;
    const double complex turn = join(creal(x) - cimag(y), cimag(x) + creal(y));
    const double complex logarithm = clog(turn / csqrt(x * x + y * y));
    return join(cimag(logarithm), -creal(logarithm));
}

/* The real part is that of sqrt(1 - z) sqrt(1 + z), which unlike 1 - z^2 does not overflow. */
double complex thlo_asin_acos_kernel(double complex z)
{
    const double x = fabs(creal(z)), y = fabs(cimag(z));
    const double complex below = csqrt(join(1 - x, y)), above = csqrt(join(1 + x, y));
    return join(creal(below) * creal(above) + cimag(below) * cimag(above), fabs(cimag(casin(z))));
}
