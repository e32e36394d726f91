/* Conversions of integers under a byte and of narrow floats, with the very results of thlo_store.
 * There are many such types, so one loop serves several and is told the format. */
#include <math.h>

#include "fast/isa/vector_loop.h"
#include "ir/number.h"

enum { F32_MANTISSA = 23, F32_BIAS = 127, F32_INFINITY = 0x7F800000, F32_NAN = 0x7FC00000 };

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */
#define CONVERT_EACH(To, From, expression)                                                         \
    for (To *out = result, *end = out + count; out < end; out += THLO_BLOCK, in.at += in.step) {   \
        THLO_INDEPENDENT                                                                           \
        for (size_t i = 0; i < THLO_BLOCK; i++) {                                                  \
            const From x = ((const From *)in.at)[i];                                               \
            out[i] = (To)(expression);                                                             \
        }                                                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint8_t mask_of(thlo_dtype dtype)
{
    return (uint8_t)((1U << thlo_dtypes[dtype].bits) - 1);
}

/* The value of an integer's sign bit, or 0. */
static uint8_t sign_of(thlo_dtype dtype)
{
    return thlo_dtypes[dtype].kind == THLO_KIND_SIGNED ? (uint8_t)(mask_of(dtype) / 2 + 1) : 0;
}

static void between_integers(void *result, thlo_stream in, size_t count, thlo_dtype to,
                             thlo_dtype from)
{
    const uint8_t read = mask_of(from), sign = sign_of(from), kept = mask_of(to);
    CONVERT_EACH(uint8_t, uint8_t, (((x & read) ^ sign) - sign) & kept)
}

static inline int32_t saturated(float x, float least, float most)
{
    return (int32_t)(x <= least ? least : x >= most ? most : isnan(x) ? 0 : x);
}

static void integer_of_f32(void *result, thlo_stream in, size_t count, thlo_dtype to,
                           thlo_dtype from)
{
    (void)from;
    const int32_t kept = mask_of(to), least = -sign_of(to);
    CONVERT_EACH(uint8_t, float, saturated(x, (float)least, (float)(least + kept)) & kept)
}

/* A small float with a sign. The patterns are of magnitudes. */
typedef struct format {
    uint32_t sign, sign_shift;
    uint32_t shift;        /* from its mantissa to f32's */
    uint32_t rebias;       /* what f32's pattern has more, for a normal number */
    uint32_t least_normal; /* as an f32 */
    float least_subnormal;
    float rounder;            /* an f32 whose last place is worth that */
    uint32_t too_large, nan;  /* what those convert to */
    uint32_t zero_keeps_sign; /* all ones, or 0 */
    uint32_t first_special;   /* past the finite ones */
    uint32_t special_bits;    /* that it has as an f32, beside a payload */
    uint32_t payload;         /* the bits that a NaN keeps */
    uint32_t lone_nan;        /* a whole pattern, or none that a byte has */
} format;

static format format_of(thlo_dtype dtype)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const uint32_t width = (uint32_t)(info->exponent + info->mantissa), sign = 1U << width;
    const uint32_t mantissa = (uint32_t)info->mantissa, rebias = F32_BIAS - (uint32_t)info->bias;
    const bool is_ieee = info->specials == THLO_SPECIALS_IEEE;
    const bool has_one_zero = info->specials == THLO_SPECIALS_UNSIGNED_ZERO;
    const uint32_t too_large = (uint32_t)thlo_float_encode(dtype, INFINITY);
    return (format){
        .sign = sign,
        .sign_shift = 31 - width,
        .shift = F32_MANTISSA - mantissa,
        .rebias = rebias << F32_MANTISSA,
        .least_normal = (rebias + 1) << F32_MANTISSA,
        .least_subnormal = float_of((rebias + 1 - mantissa) << F32_MANTISSA),
        .rounder = float_of((rebias + 1 - mantissa + F32_MANTISSA) << F32_MANTISSA),
        .too_large = too_large,
        .nan = (uint32_t)thlo_float_encode(dtype, NAN),
        .zero_keeps_sign = has_one_zero ? 0 : UINT32_MAX,
        .first_special = info->specials == THLO_SPECIALS_FINITE ? sign : too_large,
        .special_bits = is_ieee ? F32_INFINITY : F32_NAN,
        .payload = is_ieee ? (1U << mantissa) - 1 : 0,
        .lone_nan = has_one_zero ? sign : UINT32_MAX,
    };
}

static inline uint32_t encoded(float x, const format f)
{
    const uint32_t size = bits_of(x) & INT32_MAX, sign = bits_of(x) >> f.sign_shift & f.sign;
    const uint32_t half = (1U << (f.shift - 1)) - 1 + (size >> f.shift & 1);
    const uint32_t rounded = size < f.least_normal
                                 ? bits_of(float_of(size) + f.rounder) - bits_of(f.rounder)
                                 : (size + half - f.rebias) >> f.shift;
    const uint32_t held = rounded < f.too_large ? rounded : f.too_large;
    const uint32_t magnitude = size > F32_INFINITY ? f.nan : held;
    return magnitude | (magnitude ? sign : sign & f.zero_keeps_sign);
}

static inline uint32_t decoded(uint32_t x, const format f)
{
    const uint32_t size = x & (f.sign - 1), sign = (x & f.sign) << f.sign_shift;
    const uint32_t normal = (size << f.shift) + f.rebias, payload = (size & f.payload) << f.shift;
    const uint32_t finite =
        normal < f.least_normal ? bits_of((float)(int32_t)size * f.least_subnormal) : normal;
    const uint32_t special = payload ? F32_NAN | payload : f.special_bits;
    return x == f.lone_nan ? F32_NAN : sign | (size < f.first_special ? finite : special);
}

static void float_of_f32(void *result, thlo_stream in, size_t count, thlo_dtype to, thlo_dtype from)
{
    (void)from;
    const format f = format_of(to);
    CONVERT_EACH(uint8_t, float, encoded(x, f))
}

static void f32_of_float(void *result, thlo_stream in, size_t count, thlo_dtype to, thlo_dtype from)
{
    (void)to;
    const format f = format_of(from);
    CONVERT_EACH(float, uint8_t, float_of(decoded(x, f)))
}

/* f8E8M0FNU has f32's exponent and nothing else. Its least value is a subnormal there. */
enum { POWER_NAN = 255, HALF_OF_MANTISSA = 1 << (F32_MANTISSA - 1) };

static inline uint32_t nearest_power(uint32_t bits)
{
    const uint32_t rounded = (bits + HALF_OF_MANTISSA) >> F32_MANTISSA;
    return bits - 1 >= F32_INFINITY - 1 ? POWER_NAN : bits < 3 * HALF_OF_MANTISSA / 2 ? 0 : rounded;
}

static void power_of_f32(void *result, thlo_stream in, size_t count, thlo_dtype to, thlo_dtype from)
{
    (void)to, (void)from;
    CONVERT_EACH(uint8_t, float, nearest_power(bits_of(x)))
}

static void f32_of_power(void *result, thlo_stream in, size_t count, thlo_dtype to, thlo_dtype from)
{
    (void)to, (void)from;
    CONVERT_EACH(float, uint8_t,
                 float_of(x == POWER_NAN ? F32_NAN
                          : x            ? (uint32_t)x << F32_MANTISSA
                                         : HALF_OF_MANTISSA))
}

/* Toward zero, and then odd if it is inexact. A narrower type then rounds as if from `x` itself. */
static inline float rounded_to_odd(double x)
{
    const float nearest = (float)x;
    const uint32_t toward_zero = bits_of(nearest) - (fabsf(nearest) > fabs(x));
    return float_of(toward_zero | (nearest != x));
}

static void odd_f32_of_f64(void *result, thlo_stream in, size_t count)
{
    CONVERT_EACH(float, double, rounded_to_odd(x))
}

static void float_of_f64(void *result, thlo_stream in, size_t count, thlo_dtype to, thlo_dtype from)
{
    (void)from;
    thlo_vector_fn *const common = THLO_FOR_ISA(thlo_vector_convert)(to, THLO_F32);
    thlo_small_convert_fn *const small = THLO_FOR_ISA(thlo_vector_small_convert)(to, THLO_F32);
    float singles[8 * THLO_BLOCK];
    const thlo_stream halfway = {(const char *)singles, THLO_BLOCK * sizeof(float)};
    for (size_t done = 0, part; done < count; done += part, in.at += part / THLO_BLOCK * in.step) {
        part = count - done < THLO_COUNT_OF(singles) ? count - done : THLO_COUNT_OF(singles);
        odd_f32_of_f64(singles, in, part);
        char *out = (char *)result + done * thlo_dtypes[to].size;
        if (common)
            common(out, &halfway, (const uint16_t[]){0}, part);
        else
            small(out, halfway, part, to, THLO_F32);
    }
}

static bool is_small_integer(thlo_dtype dtype)
{
    return thlo_dtype_is_integer(dtype) && thlo_dtypes[dtype].size == 1;
}

static bool is_small_float(thlo_dtype dtype)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    return info->kind == THLO_KIND_FLOAT && info->size == 1 && thlo_has_sign_bit(info);
}

static thlo_small_convert_fn *loop_from_f32(thlo_dtype to)
{
    return is_small_integer(to)   ? integer_of_f32
           : is_small_float(to)   ? float_of_f32
           : to == THLO_F8E8M0FNU ? power_of_f32
                                  : NULL;
}

static thlo_small_convert_fn *loop_for_bytes(thlo_dtype to, thlo_dtype from)
{
    if (from == THLO_F32)
        return loop_from_f32(to);
    if (to == THLO_F32)
        return is_small_float(from) ? f32_of_float : from == THLO_F8E8M0FNU ? f32_of_power : NULL;
    return is_small_integer(to) && is_small_integer(from) ? between_integers : NULL;
}

thlo_small_convert_fn *THLO_FOR_ISA(thlo_vector_small_convert)(thlo_dtype to, thlo_dtype from)
{
    const thlo_dtype_info *target = &thlo_dtypes[to];
    if (THLO_KEEPS_LANE(THLO_F64) && from == THLO_F64 && target->kind == THLO_KIND_FLOAT &&
        target->size < sizeof(float) &&
        (THLO_FOR_ISA(thlo_vector_convert)(to, THLO_F32) ||
         (THLO_KEEPS_SIZE(1) && loop_from_f32(to))))
        return float_of_f64;
    return THLO_KEEPS_SIZE(1) ? loop_for_bytes(to, from) : NULL;
}
