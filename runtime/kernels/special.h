/* Functions that C's library lacks, in double precision. docs/semantics.md gives their accuracy. */
#ifndef THLO_KERNELS_SPECIAL_H
#define THLO_KERNELS_SPECIAL_H

/* special_complex.c */
double _Complex thlo_complex_expm1(double _Complex z);
double _Complex thlo_complex_log1p(double _Complex z);
double _Complex thlo_complex_cbrt(double _Complex z);
double _Complex thlo_complex_atan2(double _Complex y, double _Complex x);

#endif
