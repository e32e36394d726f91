/* Tangents, hyperbolic functions, the inverses of both kinds, and the cube root. */
#include "fast/isa/vector_patched.h"

#define PI 3.14159265358979323846
#define PI_LOW ((T)((PI - (T)PI) + 1.2246467991473532e-16)) /* what (T)PI lacks */

/* Squares and small multiples of anything less stay finite. */
#define LARGE ((T)0x1p60)

#ifdef THLO_VECTOR_F64
#define LANE THLO_F64
enum { ATAN_TERMS = 20 };
#else
#define LANE THLO_F32
enum { ATAN_TERMS = 8 };
#endif

/* The Taylor series of atan, less its first term. */
static const double atan_series[] = {
    -1. / 3,  1. / 5,  -1. / 7,  1. / 9,  -1. / 11, 1. / 13, -1. / 15, 1. / 17, -1. / 19, 1. / 21,
    -1. / 23, 1. / 25, -1. / 27, 1. / 29, -1. / 31, 1. / 33, -1. / 35, 1. / 37, -1. / 39, 1. / 41};

/* The angle is a whole number of eighths of a turn, give or take one of at most pi / 8. */
INLINE V v_atan2(V y, V x)
{
    const V zero = v_all(0), rise = v_abs(y), run = v_abs(x);
    const __auto_type steep = LESS(run, rise);
    const V low = CHOOSE(steep, run, rise), high = CHOOSE(steep, rise, run);
    const __auto_type diagonal = LESS(high * (T)0.41421356237309503, low);
    const V t = CHOOSE(diagonal, low - high, low) / CHOOSE(diagonal, low + high, high), z = t * t;
    V rest = MUL_ADD(v_polynomial(z, atan_series, ATAN_TERMS), z * t, t);
    V eighths = CHOOSE(diagonal, v_all(1), zero);
    eighths = CHOOSE(steep, 2 - eighths, eighths);
    rest = CHOOSE(steep, -rest, rest);
    eighths = CHOOSE(LESS(x, zero), 4 - eighths, eighths);
    rest = CHOOSE(LESS(x, zero), -rest, rest);
    const V angle = MUL_ADD(eighths, v_all((T)PI / 4), MUL_ADD(eighths, v_all(PI_LOW / 4), rest));
    return ONLY_WHERE(LESS(high, v_all(LARGE)) & LESS(v_all(1 / LARGE), high), v_flip(angle, y));
}

/* The cosine of the angle whose sine is x. */
INLINE V v_other_side(V x)
{
#ifdef THLO_HAS_FMA
    return v_sqrt(MUL_ADD(x, -x, v_all(1)));
#else
    return v_sqrt((1 - x) * (1 + x));
#endif
}

INLINE V v_sinh(V x)
{
    const V size = v_abs(x), excess = v_expm1(size);
    return ONLY_WHERE(LESS(size, v_all(EXP_OVERFLOWS - 1)),
                      v_flip((excess + excess / (excess + 1)) * (T)0.5, x));
}

INLINE V v_cosh(V x)
{
    const V size = v_abs(x), power = v_exp(size);
    return ONLY_WHERE(LESS(size, v_all(EXP_OVERFLOWS - 1)), (power + 1 / power) * (T)0.5);
}

INLINE V v_asinh(V x)
{
    const V size = v_abs(x), square = x * x;
    return ONLY_WHERE(LESS(size, v_all(LARGE)),
                      v_flip(v_log1p(size + square / (1 + v_sqrt(1 + square))), x));
}

INLINE V v_acosh(V x)
{
    const V excess = x - 1;
    return ONLY_WHERE(LESS(v_all(0), x) & LESS(x, v_all(LARGE)),
                      v_log1p(excess + v_sqrt(MUL_ADD(excess, excess, excess + excess))));
}

INLINE V v_atanh(V x)
{
    const V size = v_abs(x);
    return ONLY_WHERE(LESS(size, v_all(1)),
                      v_flip(v_log1p((size + size) / (1 - size)) * (T)0.5, x));
}

/* One step of Newton's method removes what the logarithm has lost. */
INLINE V v_cbrt(V x)
{
    const V size = v_abs(x), guess = v_exp(v_log(size) * (T)(1. / 3));
    const V root = MUL_ADD(size / (guess * guess) - guess, v_all((T)(1. / 3)), guess);
    return CHOOSE(EQUAL(x, v_all(0)), x, v_flip(root, x));
}

/* X(function, arity, expression) */
#ifdef THLO_HAS_FMA
#define TANGENTS(X)                                                                                \
    X(TAN, 1, v_sine_after(x, 0) / v_sine_after(x, 1))                                             \
    X(CHLO_TAN, 1, v_sine_after(x, 0) / v_sine_after(x, 1))
#else
#define TANGENTS(X)
#endif
#define FUNCTIONS(X)                                                                               \
    TANGENTS(X)                                                                                    \
    X(ATAN2, 2, v_atan2(x, y))                                                                     \
    X(CHLO_ATAN, 1, v_atan2(x, v_all(1)))                                                          \
    X(CHLO_ASIN, 1, v_atan2(x, v_other_side(x)))                                                   \
    X(CHLO_ACOS, 1, v_atan2(v_other_side(x), x))                                                   \
    X(CHLO_SINH, 1, v_sinh(x))                                                                     \
    X(CHLO_COSH, 1, v_cosh(x))                                                                     \
    X(CHLO_ASINH, 1, v_asinh(x))                                                                   \
    X(CHLO_ACOSH, 1, v_acosh(x))                                                                   \
    X(CHLO_ATANH, 1, v_atanh(x))                                                                   \
    X(CBRT, 1, v_cbrt(x))

#define DEFINE(function, arity, expression)                                                        \
    DEFINE_PATCHED(function##_loop, arity, T, LANE, THLO_SCALAR_##function, expression)
FUNCTIONS(DEFINE)

#define CASE(function, ...)                                                                        \
    case THLO_SCALAR_##function:                                                                   \
        return THLO_IF_KEPT(THLO_SCALAR_##function, LANE, function##_loop);

static thlo_vector_fn *find(thlo_scalar scalar, thlo_dtype lane)
{
    switch (lane == LANE ? scalar : THLO_SCALAR_NONE) {
        FUNCTIONS(CASE)
    default:
        return NULL;
    }
}
