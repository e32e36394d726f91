#include "ir/number.h"

#include <math.h>
#include <string.h>

static uint64_t low_bits(int count)
{
    return count >= 0 && count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

uint64_t thlo_load_bits(size_t size, const void *data, size_t index)
{
    uint64_t bits = 0;
    memcpy(&bits, (const char *)data + index * size, size); /* the build checks the byte order */
    return bits;
}

void thlo_store_bits(size_t size, void *data, size_t index, uint64_t bits)
{
    memcpy((char *)data + index * size, &bits, size);
}

/* Quiet, and with its payload, by which the total order ranks it. */
static double widen_nan(const thlo_dtype_info *info, uint64_t fraction)
{
    const thlo_dtype_info *wide = &thlo_dtypes[THLO_F64];
    return thlo_float_decode(THLO_F64, thlo_float_encode(THLO_F64, NAN) |
                                           fraction << (wide->mantissa - info->mantissa));
}

static double decode_narrow(const thlo_dtype_info *info, uint64_t bits)
{
    const int width = info->exponent + info->mantissa;
    const uint64_t magnitude = bits & low_bits(width), fraction = bits & low_bits(info->mantissa);
    const int exponent = (int)(magnitude >> info->mantissa);
    const double sign = (bits >> width) & 1 ? -1.0 : 1.0;
    switch (info->specials) {
    case THLO_SPECIALS_IEEE:
        if (exponent == (int)low_bits(info->exponent))
            return copysign(fraction ? widen_nan(info, fraction) : INFINITY, sign);
        break;
    case THLO_SPECIALS_NAN_ONLY:
        if (magnitude == low_bits(width))
            return copysign(NAN, sign);
        break;
    case THLO_SPECIALS_UNSIGNED_ZERO:
        if (sign < 0 && magnitude == 0)
            return NAN;
        break;
    case THLO_SPECIALS_EXPONENT_ONLY:
        return magnitude == low_bits(width) ? NAN : ldexp(1.0, exponent - info->bias);
    case THLO_SPECIALS_FINITE:
        break;
    }
    const uint64_t significand = exponent ? fraction + low_bits(info->mantissa) + 1 : fraction;
    return sign *
           ldexp((double)significand, (exponent ? exponent : 1) - info->bias - info->mantissa);
}

double thlo_float_decode(thlo_dtype dtype, uint64_t bits)
{
    union {
        uint64_t bits;
        double f64;
        float f32;
    } pun = {bits};
    if (dtype == THLO_F64 || dtype == THLO_F32)
        return dtype == THLO_F64 ? pun.f64 : pun.f32;
    return decode_narrow(&thlo_dtypes[dtype], bits);
}

/* Ties round up, and what the type cannot hold is NaN. */
static uint64_t encode_power_of_two(const thlo_dtype_info *info, double value)
{
    const int nan = (int)low_bits(info->exponent);
    if (!(value > 0) || isinf(value))
        return (uint64_t)nan;
    int exponent;
    const double fraction = frexp(value, &exponent);
    const int biased = exponent - (fraction < 0.75) + info->bias;
    return biased < 0 ? 0 : (uint64_t)(biased < nan ? biased : nan);
}

/* The pattern of |value| as if exponents had no upper end. */
static uint64_t round_magnitude(const thlo_dtype_info *info, double value)
{
    if (!isfinite(value))
        return UINT64_MAX;
    const int least = 1 - info->bias;
    const int exponent = value != 0 && ilogb(value) > least ? ilogb(value) : least;
    const double significand = nearbyint(ldexp(fabs(value), info->mantissa - exponent));
    return ((uint64_t)(exponent - least) << info->mantissa) + (uint64_t)significand;
}

static uint64_t encode_narrow(const thlo_dtype_info *info, double value)
{
    const uint64_t ones = low_bits(info->exponent + info->mantissa), minus = ones + 1;
    const uint64_t infinity = ones - low_bits(info->mantissa), sign = signbit(value) ? minus : 0;
    const uint64_t magnitude = round_magnitude(info, value);
    switch (info->specials) {
    case THLO_SPECIALS_IEEE:
        if (isnan(value))
            return sign | infinity | (low_bits(info->mantissa - 1) + 1);
        return sign | (magnitude < infinity ? magnitude : infinity);
    case THLO_SPECIALS_NAN_ONLY:
        if (!thlo_has_sign_bit(info))
            return value < 0 || magnitude > ones ? ones : magnitude;
        return sign | (magnitude < ones ? magnitude : ones);
    case THLO_SPECIALS_UNSIGNED_ZERO:
        if (magnitude > ones)
            return minus;
        return magnitude ? sign | magnitude : 0;
    case THLO_SPECIALS_FINITE:
        return isnan(value) ? minus : sign | (magnitude < ones ? magnitude : ones);
    case THLO_SPECIALS_EXPONENT_ONLY:
        break;
    }
    return encode_power_of_two(info, value);
}

uint64_t thlo_float_encode(thlo_dtype dtype, double value)
{
    const float single = (float)value;
    if (dtype == THLO_F64)
        return thlo_load_bits(sizeof value, &value, 0);
    if (dtype == THLO_F32)
        return thlo_load_bits(sizeof single, &single, 0);
    return encode_narrow(&thlo_dtypes[dtype], value);
}

thlo_number thlo_load(thlo_dtype dtype, const void *data, size_t index)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    if (info->kind == THLO_KIND_COMPLEX)
        return (thlo_number){.kind = THLO_KIND_COMPLEX,
                             .real = thlo_load(info->part, data, 2 * index).real,
                             .imaginary = thlo_load(info->part, data, 2 * index + 1).real};
    const uint64_t bits = thlo_load_bits(info->size, data, index) & low_bits(info->bits);
    if (info->kind == THLO_KIND_FLOAT)
        return thlo_number_real(thlo_float_decode(dtype, bits));
    if (info->kind != THLO_KIND_SIGNED)
        return (thlo_number){.kind = THLO_KIND_UNSIGNED, .bits = bits};
    const uint64_t sign = low_bits(info->bits - 1) + 1;
    return (thlo_number){.kind = THLO_KIND_SIGNED, .bits = (bits ^ sign) - sign};
}

int64_t thlo_load_index(thlo_dtype dtype, const void *data, size_t index)
{
    if (dtype == THLO_I32) /* as most are */
        return (int32_t)thlo_load_bits(sizeof(int32_t), data, index);
    const thlo_number number = thlo_load(dtype, data, index);
    return number.kind != THLO_KIND_SIGNED && number.bits > INT64_MAX ? INT64_MAX
                                                                      : (int64_t)number.bits;
}

/* On the way to a float narrower than f64, the bits that a double would drop are kept as one
 * sticky bit, so that only the final rounding counts. */
static double integer_as_real(thlo_number number, thlo_dtype target)
{
    const bool negative = number.kind == THLO_KIND_SIGNED && (int64_t)number.bits < 0;
    uint64_t magnitude = negative ? 0 - number.bits : number.bits;
    if (target != THLO_F64 && magnitude >> 53 && magnitude & low_bits(11))
        magnitude = (magnitude & ~low_bits(11)) | (low_bits(11) + 1);
    return negative ? -(double)magnitude : (double)magnitude;
}

static uint64_t saturate(const thlo_dtype_info *info, double value)
{
    const bool is_signed = info->kind == THLO_KIND_SIGNED;
    const uint64_t largest = low_bits(info->bits - is_signed);
    const double past_largest = ldexp(1.0, info->bits - is_signed);
    if (isnan(value))
        return 0;
    if (value >= past_largest)
        return largest;
    if (!is_signed)
        return value <= 0 ? 0 : (uint64_t)value;
    return value <= -past_largest ? ~largest : (uint64_t)(int64_t)value;
}

void thlo_store(thlo_dtype dtype, void *data, size_t index, thlo_number number)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const bool inexact = number.kind == THLO_KIND_FLOAT || number.kind == THLO_KIND_COMPLEX;
    uint64_t bits;
    switch (info->kind) {
    case THLO_KIND_COMPLEX:
        thlo_store(info->part, data, 2 * index, number);
        thlo_store(info->part, data, 2 * index + 1, thlo_number_real(number.imaginary));
        return;
    case THLO_KIND_FLOAT:
        bits = thlo_float_encode(dtype, inexact ? number.real : integer_as_real(number, dtype));
        break;
    case THLO_KIND_BOOLEAN:
        bits = inexact ? number.real != 0 : number.bits != 0;
        break;
    default:
        bits = (inexact ? saturate(info, number.real) : number.bits) & low_bits(info->bits);
    }
    thlo_store_bits(info->size, data, index, bits);
}
