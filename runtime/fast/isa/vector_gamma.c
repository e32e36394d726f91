/* lgamma and digamma of f32, computed in f64. Stirling's series are accurate from 8 up, and a
 * smaller x is moved there by gamma(x + 8) = gamma(x) * x (x + 1) ... (x + 7). */
#define THLO_VECTOR_F64
#include "fast/isa/vector_patched.h"

enum { SHIFT = 8 };

typedef struct shifted {
    V x, product, slope; /* the slope is the product's derivative */
} shifted;

INLINE shifted v_shift(V x)
{
    V product = x, slope = v_all(1);
    UNROLLED
    for (int k = 1; k < SHIFT; k++) {
        slope = MUL_ADD(slope, x + (T)k, product);
        product *= x + (T)k;
    }
    const __auto_type is_small = LESS(x, v_all(SHIFT));
    return (shifted){CHOOSE(is_small, x + (T)SHIFT, x), CHOOSE(is_small, product, v_all(1)),
                     CHOOSE(is_small, slope, v_all(0))};
}

/* Beside a root of the function, too many digits cancel. */
INLINE V v_where_accurate(V x, V y)
{
    return ONLY_WHERE(LESS(v_all(0), x) & LESS(x, v_all(INFINITY)) & LESS(v_all(1e-4), v_abs(y)),
                      y);
}

INLINE V v_log_of_positive(V x)
{
    return v_log_of_normal(x, v_all(0), v_all(0), false);
}

INLINE V v_lgamma(V x)
{
    static const double series[] = {1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188};
    const shifted s = v_shift(x);
    const V inverse = 1 / s.x;
    const V rest = MUL_ADD(v_polynomial(inverse * inverse, series, THLO_COUNT_OF(series)), inverse,
                           0.9189385332046728 - s.x); /* half the logarithm of 2 pi */
    return v_where_accurate(x, MUL_ADD(s.x - 0.5, v_log_of_positive(s.x), rest) -
                                   v_log_of_positive(s.product));
}

INLINE V v_digamma(V x)
{
    static const double series[] = {1. / 12, -1. / 120, 1. / 252, -1. / 240, 1. / 132};
    const shifted s = v_shift(x);
    const V both = 1 / (s.x * s.product), inverse = both * s.product, square = inverse * inverse;
    const V rest =
        MUL_ADD(v_polynomial(square, series, THLO_COUNT_OF(series)), square, inverse * 0.5);
    return v_where_accurate(x, v_log_of_positive(s.x) - MUL_ADD(s.slope, both * s.x, rest));
}

DEFINE_PATCHED(lgamma_loop, 1, float, THLO_F32, THLO_SCALAR_CHLO_LGAMMA, v_lgamma(x))
DEFINE_PATCHED(digamma_loop, 1, float, THLO_F32, THLO_SCALAR_CHLO_DIGAMMA, v_digamma(x))

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_gamma)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
    case THLO_PAIR(THLO_SCALAR_CHLO_LGAMMA, THLO_F32):
        return THLO_IF_KEPT(THLO_SCALAR_CHLO_LGAMMA, THLO_F32, lgamma_loop);
    case THLO_PAIR(THLO_SCALAR_CHLO_DIGAMMA, THLO_F32):
        return THLO_IF_KEPT(THLO_SCALAR_CHLO_DIGAMMA, THLO_F32, digamma_loop);
    default:
        return NULL;
    }
}
