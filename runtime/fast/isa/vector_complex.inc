/* Complex numbers whose parts are of type T. Two vectors of them are parted into one of real and
 * one of imaginary parts. Where a formula gives a NaN, the plain function does the element again.
 */
#include "fast/isa/vector_patched.h"

#ifdef THLO_VECTOR_F64
#define LANE THLO_C128
#define PART_BYTES 8
#define SAFE_SIZE 0x1p500 /* products of two parts neither overflow nor vanish */
#else
#define LANE THLO_C64
#define PART_BYTES 4
#define SAFE_SIZE 0x1p50F
#endif

#if VECTOR_BYTES / PART_BYTES == 2
#define EACH_LANE(X, k) X(0, k), X(1, k)
#elif VECTOR_BYTES / PART_BYTES == 4
#define EACH_LANE(X, k) X(0, k), X(1, k), X(2, k), X(3, k)
#elif VECTOR_BYTES / PART_BYTES == 8
#define EACH_LANE(X, k) X(0, k), X(1, k), X(2, k), X(3, k), X(4, k), X(5, k), X(6, k), X(7, k)
#else
#define EACH_LANE(X, k)                                                                            \
    X(0, k), X(1, k), X(2, k), X(3, k), X(4, k), X(5, k), X(6, k), X(7, k), X(8, k), X(9, k),      \
        X(10, k), X(11, k), X(12, k), X(13, k), X(14, k), X(15, k)
#endif

/* AVX2 shuffles cheaply only within each half of a vector. So it parts each such group by itself,
 * which leaves the numbers out of order until they are joined again. */
enum { GROUP = VECTOR_BYTES == 32 ? LANES / 2 : LANES, PAIRS = GROUP / 2 };
#define GROUP_START(lane) ((lane) / GROUP * GROUP)
#define PARTED(lane, part)                                                                         \
    ((lane) % GROUP / PAIRS * LANES + GROUP_START(lane) + (lane) % PAIRS * 2 + (part))
#define JOINED(lane, half)                                                                         \
    ((lane) % 2 * LANES + GROUP_START(lane) + (half)*PAIRS + (lane) % GROUP / 2)
/* The lane of a parted vector that holds a number. This order is its own inverse. */
#define LANE_OF(number, unused)                                                                    \
    ((number) % (LANES / 2) / PAIRS * GROUP + (number) / (LANES / 2) * PAIRS + (number) % PAIRS)
#define REORDERED(x) __builtin_shufflevector(x, x, EACH_LANE(LANE_OF, 0))

typedef struct parts {
    V re, im;
} parts;

INLINE parts load_parts(const char *from)
{
    const V low = ((const V *)from)[0], high = ((const V *)from)[1];
    return (parts){__builtin_shufflevector(low, high, EACH_LANE(PARTED, 0)),
                   __builtin_shufflevector(low, high, EACH_LANE(PARTED, 1))};
}

INLINE void store_parts(T *to, parts z, size_t part_count)
{
    if (part_count == 1) {
        *(V *)to = REORDERED(z.re);
        return;
    }
    ((V *)to)[0] = __builtin_shufflevector(z.re, z.im, EACH_LANE(JOINED, 0));
    ((V *)to)[1] = __builtin_shufflevector(z.re, z.im, EACH_LANE(JOINED, 1));
}

/* `out` may be one of the operands, so it is written last. */
__attribute__((noinline)) static void patch(thlo_scalar scalar, T *out, T *made, size_t part_count,
                                            const char *lhs, const char *rhs)
{
    for (size_t k = 0; k < LANES; k++, lhs += 2 * sizeof(T), rhs += 2 * sizeof(T)) {
        T *element = made + k * part_count;
        if (isunordered(element[0], element[part_count - 1]))
            thlo_loops[scalar][LANE].run(element, (const void *[]){lhs, rhs}, 1);
    }
    memcpy(out, made, part_count * sizeof(V));
}

/* Defines a thlo_vector_fn. `expression` reads the parts x and y. */
#define DEFINE_COMPLEX(function, arity, part_count, patches, expression)                           \
    static void function##_loop(void *result, const thlo_stream *streams,                          \
                                const uint16_t *operands, size_t count)                            \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[(arity)-1]];                    \
        T *out = result;                                                                           \
        for (size_t done = 0; done < count; done += THLO_BLOCK, a.at += a.step, b.at += b.step)    \
            for (size_t i = 0; i < THLO_BLOCK; i += LANES, out += (size_t)LANES * (part_count)) {  \
                const char *lhs = a.at + 2 * i * sizeof(T), *rhs = b.at + 2 * i * sizeof(T);       \
                const parts x = load_parts(lhs), y = load_parts(rhs), z = expression;              \
                (void)y;                                                                           \
                if ((patches) && !EVERY(EQUAL(z.re, z.re) & EQUAL(z.im, z.im))) {                  \
                    T made[2 * LANES];                                                             \
                    store_parts(made, z, part_count);                                              \
                    patch(THLO_SCALAR_##function, out, made, part_count, lhs, rhs);                \
                } else {                                                                           \
                    store_parts(out, z, part_count);                                               \
                }                                                                                  \
            }                                                                                      \
    }

INLINE parts real(V x)
{
    return (parts){x, x};
}

INLINE parts multiply(parts x, parts y)
{
    return (parts){x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
}

INLINE parts square(parts x)
{
    return (parts){CHOOSE(EQUAL(v_abs(x.re), v_abs(x.im)) & LESS(v_abs(x.re), v_all(INFINITY)),
                          v_all(0), (x.re - x.im) * (x.re + x.im)),
                   2 * (x.re * x.im)};
}

/* The square of the magnitude, or a NaN if that is near the ends of the range. */
INLINE V safe_norm(parts x)
{
    const V norm = MUL_ADD(x.re, x.re, x.im * x.im), most = v_all(SAFE_SIZE * SAFE_SIZE);
    const __auto_type is_zero = EQUAL(v_abs(x.re) + v_abs(x.im), v_all(0));
    return ONLY_WHERE((LESS(1 / most, norm) | is_zero) & LESS(norm, most), norm);
}

INLINE parts divide(parts x, parts y)
{
    const parts product = multiply(x, (parts){y.re, -y.im});
    const V norm = safe_norm(y) + safe_norm(x) * 0;
    return (parts){product.re / norm, product.im / norm};
}

INLINE parts direction(parts x)
{
    const V size = v_sqrt(safe_norm(x));
    return (parts){x.re / size, x.im / size};
}

/* The larger part of the root is found without cancellation, and the other from it. */
INLINE parts root(parts x)
{
    const V larger = v_sqrt((v_sqrt(safe_norm(x)) + v_abs(x.re)) * (T)0.5);
    const V smaller = v_abs(x.im) / (larger + larger);
    const __auto_type is_left = LESS(x.re, v_all(0));
    return (parts){CHOOSE(is_left, smaller, larger),
                   v_flip(CHOOSE(is_left, larger, smaller), x.im)};
}

#ifdef THLO_HAS_FMA
INLINE parts exponential(parts x)
{
    const V size = ONLY_WHERE(LESS(v_abs(x.re), v_all(EXP_OVERFLOWS - 2)), v_exp(x.re));
    return (parts){size * v_sine_after(x.im, 1), size * v_sine_after(x.im, 0)};
}
#define EXPONENTIALS(X) X(EXPONENTIAL, 1, 2, true, exponential(x))
#else
#define EXPONENTIALS(X)
#endif

/* X(function, arity, parts of the result, whether to patch, expression) */
#define EXACT(X)                                                                                   \
    X(REAL, 1, 1, false, real(x.re))                                                               \
    X(IMAG, 1, 1, false, real(x.im))                                                               \
    X(CHLO_CONJ, 1, 2, false, ((parts){x.re, -x.im}))                                              \
    X(CHLO_SQUARE, 1, 2, false, square(x))
#define APPROXIMATE(X)                                                                             \
    EXPONENTIALS(X)                                                                                \
    X(ABS, 1, 1, true, real(v_sqrt(safe_norm(x))))                                                 \
    X(SIGN, 1, 2, true, direction(x))                                                              \
    X(SQRT, 1, 2, true, root(x))                                                                   \
    X(DIVIDE, 2, 2, true, divide(x, y))

/* NOLINTBEGIN(misc-redundant-expression): a NaN is unequal to itself */
EXACT(DEFINE_COMPLEX)
APPROXIMATE(DEFINE_COMPLEX)
/* NOLINTEND(misc-redundant-expression) */

/* These treat both parts alike, so the parts stay where they are. */
#define DEFINE_ON_PARTS(function, arity, expression)                                               \
    static void function##_loop(void *result, const thlo_stream *streams,                          \
                                const uint16_t *operands, size_t count)                            \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[(arity)-1]];                    \
        V *out = result;                                                                           \
        for (size_t done = 0; done < count; done += THLO_BLOCK, a.at += a.step, b.at += b.step)    \
            for (size_t i = 0; i < 2 * THLO_BLOCK / LANES; i++) {                                  \
                const V x = ((const V *)a.at)[i], y = ((const V *)b.at)[i];                        \
                (void)y;                                                                           \
                *out++ = expression;                                                               \
            }                                                                                      \
    }
#define ON_PARTS(X) X(ADD, 2, x + y) X(SUBTRACT, 2, x - y) X(NEGATE, 1, -x)
ON_PARTS(DEFINE_ON_PARTS)

#define SAME_PART(lane, part) ((lane) / 2 * 2 + (part))
#define OTHER_PART(lane, unused) ((lane) ^ 1)
#define SIGN_OF_PART(lane, unused) ((lane) % 2 ? (T)0.0 : (T)-0.0)

/* The commonest op has a form of its own, with fewer shuffles: the parts stay side by side. */
INLINE V multiply_pairs(V x, V y)
{
    const V by_real = x * __builtin_shufflevector(y, y, EACH_LANE(SAME_PART, 0));
    const V by_imaginary = __builtin_shufflevector(x, x, EACH_LANE(OTHER_PART, 0)) *
                           __builtin_shufflevector(y, y, EACH_LANE(SAME_PART, 1));
    return by_real + (V)((VU)by_imaginary ^ (VU)(V){EACH_LANE(SIGN_OF_PART, 0)});
}

static void MULTIPLY_loop(void *result, const thlo_stream *streams, const uint16_t *operands,
                          size_t count)
{
    thlo_stream a = streams[operands[0]], b = streams[operands[1]];
    V *out = result;
    for (size_t done = 0; done < count; done += THLO_BLOCK, a.at += a.step, b.at += b.step)
        for (size_t i = 0; i < 2 * THLO_BLOCK / LANES; i += 2, out += 2) {
            const V *lhs = (const V *)a.at + i, *rhs = (const V *)b.at + i;
            const V low = multiply_pairs(lhs[0], rhs[0]), high = multiply_pairs(lhs[1], rhs[1]);
            const V sum = low + high; /* a NaN if either has one */
            if (__builtin_expect(EVERY(EQUAL(sum, sum)), 1))
                out[0] = low, out[1] = high;
            else
                patch(THLO_SCALAR_MULTIPLY, (T *)out, (T *)(V[]){low, high}, 2, (const char *)lhs,
                      (const char *)rhs);
        }
}

static void join_loop(void *result, const thlo_stream *streams, const uint16_t *operands,
                      size_t count)
{
    thlo_stream a = streams[operands[0]], b = streams[operands[1]];
    T *out = result;
    for (size_t done = 0; done < count; done += THLO_BLOCK, a.at += a.step, b.at += b.step)
        for (size_t i = 0; i < THLO_BLOCK / LANES; i++, out += 2 * (size_t)LANES) {
            const V re = ((const V *)a.at)[i], im = ((const V *)b.at)[i];
            store_parts(out, (parts){REORDERED(re), REORDERED(im)}, 2);
        }
}

#define CASE(function, ...)                                                                        \
    case THLO_SCALAR_##function:                                                                   \
        return function##_loop;

static thlo_vector_fn *find_exact(thlo_scalar scalar, thlo_dtype lane)
{
    if (scalar == THLO_SCALAR_COMPLEX && lane == thlo_dtypes[LANE].part)
        return join_loop;
    switch (lane == LANE ? scalar : THLO_SCALAR_NONE) {
        EXACT(CASE)
        ON_PARTS(CASE)
        CASE(MULTIPLY, )
    default:
        return NULL;
    }
}

static thlo_vector_fn *find_approximate(thlo_scalar scalar, thlo_dtype lane)
{
    switch (lane == LANE ? scalar : THLO_SCALAR_NONE) {
        APPROXIMATE(CASE)
    default:
        return NULL;
    }
}
