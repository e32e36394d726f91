/* Arithmetic on floats. */

static inline T SCALAR(add)(T lhs, T rhs)
{
    return lhs + rhs;
}

static inline T SCALAR(subtract)(T lhs, T rhs)
{
    return lhs - rhs;
}

static inline T SCALAR(multiply)(T lhs, T rhs)
{
    return lhs * rhs;
}

static inline T SCALAR(divide)(T lhs, T rhs)
{
    return lhs / rhs;
}

static inline T SCALAR(remainder)(T lhs, T rhs)
{
    return fmod(lhs, rhs);
}

static inline WORD HELPER(bits)(T operand)
{
    WORD bits;
    memcpy(&bits, &operand, sizeof bits);
    return bits;
}

static inline T HELPER(from_bits)(WORD bits)
{
    T value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline T SCALAR(fma)(T a, T b, T c)
{
    return fma(a, b, c);
}

/* An inexact result is rounded to the neighbour whose last bit is odd. No narrower float has a tie
 * there, so rounding to one of those then gives what rounding the exact result would. */
static inline T SCALAR(fma_before_narrowing)(T a, T b, T c)
{
    const double product = (double)a * b, sum = product + c; /* the product of two f32 is exact */
    const double of_c = sum - product, lost = (product - (sum - of_c)) + (c - of_c);
    const T nearest = (T)sum;
    const double excess = copysign(1.0, sum) * ((sum - nearest) + lost);
    const WORD toward_zero = HELPER(bits)(nearest) - (excess < 0);
    return HELPER(from_bits)(toward_zero | (excess < 0 || excess > 0));
}

/* IEEE 754's maximum. Not fmax, which drops a NaN and may return either zero. The two choices
 * differ only between +0 and -0, where `&` clears the sign. */
static inline T SCALAR(maximum)(T lhs, T rhs)
{
    const WORD bits = HELPER(bits)(lhs > rhs ? lhs : rhs) & HELPER(bits)(rhs > lhs ? rhs : lhs);
    return isunordered(lhs, rhs) ? NAN : HELPER(from_bits)(bits);
}

static inline T SCALAR(minimum)(T lhs, T rhs)
{
    const WORD bits = HELPER(bits)(lhs < rhs ? lhs : rhs) | HELPER(bits)(rhs < lhs ? rhs : lhs);
    return isunordered(lhs, rhs) ? NAN : HELPER(from_bits)(bits);
}

static inline T SCALAR(clamp)(T min, T operand, T max)
{
    return SCALAR(minimum)(SCALAR(maximum)(operand, min), max);
}

static inline T SCALAR(negate)(T operand)
{
    return -operand;
}

static inline T SCALAR(abs)(T operand)
{
    return fabs(operand);
}

static inline T SCALAR(sign)(T operand)
{
    return fabs(operand) > 0 ? copysign((T)1, operand) : operand;
}

static inline T SCALAR(floor)(T operand)
{
    return floor(operand);
}

static inline T SCALAR(ceil)(T operand)
{
    return ceil(operand);
}

/* As round, which compilers do not vectorise. */
static inline T SCALAR(round_nearest_afz)(T operand)
{
    const T whole = trunc(operand);
    return whole + copysign(fabs(operand - whole) >= (T)0.5 ? (T)1 : (T)0, operand);
}

static inline T SCALAR(round_nearest_even)(T operand)
{
    return nearbyint(operand);
}

static inline bool SCALAR(is_finite)(T operand)
{
    return fabs(operand) < INFINITY;
}

static inline T SCALAR(real)(T operand)
{
    return operand;
}

static inline T SCALAR(imag)(T operand)
{
    (void)operand;
    return 0;
}

/* Not `lhs + rhs * I`, which spoils infinities and signed zeros. */
static inline COMPLEX SCALAR(complex)(T lhs, T rhs)
{
    const union {
        T parts[2];
        COMPLEX whole;
    } number = {{lhs, rhs}};
    return number.whole;
}

static inline bool SCALAR(less)(T lhs, T rhs)
{
    return lhs < rhs;
}

static inline bool SCALAR(at_most)(T lhs, T rhs)
{
    return lhs <= rhs;
}

/* An integer that sorts as IEEE 754's total order does: -NaN, -inf, -0, +0, +inf, +NaN. */
static inline WORD HELPER(total_key)(T value)
{
    const WORD bits = HELPER(bits)(value), sign = (WORD)1 << (BITS - 1);
    return bits & sign ? ~bits : bits | sign;
}

static inline bool SCALAR(total_equal)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) == HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_unequal)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) != HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_less)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) < HELPER(total_key)(rhs);
}

static inline bool SCALAR(total_at_most)(T lhs, T rhs)
{
    return HELPER(total_key)(lhs) <= HELPER(total_key)(rhs);
}

/* The order in which NumPy sorts: -0 equals +0, and all NaNs are one value, the greatest. */
static inline bool SCALAR(weak_equal)(T lhs, T rhs)
{
    return lhs == rhs || (isnan(lhs) && isnan(rhs));
}

static inline bool SCALAR(weak_unequal)(T lhs, T rhs)
{
    return !SCALAR(weak_equal)(lhs, rhs);
}

static inline bool SCALAR(weak_at_most)(T lhs, T rhs)
{
    return lhs <= rhs || isnan(rhs);
}

static inline bool SCALAR(weak_less)(T lhs, T rhs)
{
    return !SCALAR(weak_at_most)(rhs, lhs);
}
