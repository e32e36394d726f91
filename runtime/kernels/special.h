/* Functions that C's library lacks, in double precision. docs/numerics.md gives their accuracy. */
#ifndef THLO_KERNELS_SPECIAL_H
#define THLO_KERNELS_SPECIAL_H

/* special_complex.c */
double _Complex thlo_complex_expm1(double _Complex z);
double _Complex thlo_complex_log1p(double _Complex z);
double _Complex thlo_complex_logistic(double _Complex z);
double _Complex thlo_complex_cbrt(double _Complex z);
double _Complex thlo_complex_atan2(double _Complex y, double _Complex x);
double _Complex thlo_asin_acos_kernel(double _Complex z);

/* special_real.c */
double thlo_erf_inv_estimate(double x); /* to 9 digits, which is enough for f32 */
double thlo_erf_inv(double x);
double thlo_lgamma(double x);
double thlo_digamma(double x);
double thlo_polygamma(double order, double x);
double thlo_zeta(double x, double q);
double thlo_bessel_i1e(double x);

#endif
