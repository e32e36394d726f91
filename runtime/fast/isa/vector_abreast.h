/* A function of one vector is a long run of steps that wait for each other, and a CPU does not look
 * far enough ahead to overlap many. These take ABREAST vectors through each step together. They
 * give the very bits that the functions of vector_math.h do. */
#ifndef THLO_FAST_ISA_VECTOR_ABREAST_H
#define THLO_FAST_ISA_VECTOR_ABREAST_H

#include "fast/isa/vector_math.h"

enum { ABREAST = 4 };
#define FOR_EACH_ABREAST                                                                           \
    UNROLLED                                                                                       \
    for (size_t i = 0; i < ABREAST; i++)

INLINE void polynomials(V *sums, const V *x, const double *coefficients, int count)
{
    FOR_EACH_ABREAST sums[i] = v_all((T)coefficients[count - 1]);
    UNROLLED
    for (int k = count - 2; k >= 0; k--) {
        FOR_EACH_ABREAST sums[i] = MUL_ADD(sums[i], x[i], v_all((T)coefficients[k]));
    }
}

/* As v_exp_excess, in place. Each power is given as the bits that it adds to an exponent. */
INLINE void exp_excesses(V *x, VU *powers)
{
    V rounded[ABREAST], series[ABREAST];
    FOR_EACH_ABREAST rounded[i] = MUL_ADD(x[i], v_all((T)LOG2_E), v_all(ROUNDER));
    FOR_EACH_ABREAST
    {
        const V n = rounded[i] - ROUNDER;
        x[i] = MUL_ADD(n, v_all(-LN2_LOW), MUL_ADD(n, v_all(-LN2_HIGH), x[i]));
    }
    polynomials(series, x, exp_series, EXP_TERMS);
    FOR_EACH_ABREAST x[i] = MUL_ADD(series[i], x[i] * x[i], x[i]);
    FOR_EACH_ABREAST powers[i] = (VU)rounded[i] << MANTISSA;
}

/* Results that are normal numbers or 0, as nearly all are, need no care in scaling. */
INLINE void exponentials(V *x)
{
    V kept[ABREAST];
    FOR_EACH_ABREAST kept[i] = CHOOSE(LESS(x[i], v_all(EXP_UNDERFLOWS)), v_all(0), x[i]);
    __auto_type are_usual = EQUAL(v_all(0), v_all(0));
    FOR_EACH_ABREAST are_usual &= LESS(v_abs(kept[i]), v_all(EXP_OVERFLOWS - 2));
    if (__builtin_expect(!EVERY(are_usual), 0)) {
        FOR_EACH_ABREAST x[i] = v_exp(x[i]);
        return;
    }
    VU powers[ABREAST];
    exp_excesses(kept, powers);
    FOR_EACH_ABREAST x[i] =
        CHOOSE(LESS(x[i], v_all(EXP_UNDERFLOWS)), v_all(0), (V)((VU)(kept[i] + 1) + powers[i]));
}

INLINE void tanhs(V *x)
{
    V excess[ABREAST];
    VU powers[ABREAST];
    FOR_EACH_ABREAST excess[i] = AT_MOST(v_abs(x[i]), 20) * 2;
    exp_excesses(excess, powers);
    FOR_EACH_ABREAST
    {
        const V scale = (V)((VU)v_all(1) + powers[i]);
        x[i] = v_flip(MUL_ADD(excess[i], scale, scale - 1) / MUL_ADD(excess[i], scale, scale + 1),
                      x[i]);
    }
}

INLINE void logistics(V *x)
{
    V small[ABREAST];
    FOR_EACH_ABREAST small[i] = -v_abs(x[i]);
    exponentials(small);
    FOR_EACH_ABREAST x[i] = CHOOSE(LESS(x[i], v_all(0)), small[i], v_all(1)) / (small[i] + 1);
}

#endif
