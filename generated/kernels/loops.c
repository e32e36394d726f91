/* Generated from spec/ by templates/kernels/loops.c.j2. Edit those. */
#include "kernels/elementwise.h"
#include "kernels/scalars.h"

static void add_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_i1(in0[i], in1[i]);
}

static void add_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_c64(in0[i], in1[i]);
}

static void add_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_c128(in0[i], in1[i]);
}

static void add_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_f32(in0[i], in1[i]);
}

static void add_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_f64(in0[i], in1[i]);
}

static void add_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_add_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void add_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_add_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void add_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_i8(in0[i], in1[i]);
}

static void add_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_i16(in0[i], in1[i]);
}

static void add_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_i32(in0[i], in1[i]);
}

static void add_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_i64(in0[i], in1[i]);
}

static void add_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_add_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void add_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_add_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void add_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_ui8(in0[i], in1[i]);
}

static void add_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_ui16(in0[i], in1[i]);
}

static void add_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_ui32(in0[i], in1[i]);
}

static void add_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_add_ui64(in0[i], in1[i]);
}

static void at_most_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i1(in0[i], in1[i]);
}

static void at_most_c64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_c64(in0[i], in1[i]);
}

static void at_most_c128(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_c128(in0[i], in1[i]);
}

static void at_most_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_f32(in0[i], in1[i]);
}

static void at_most_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_f64(in0[i], in1[i]);
}

static void at_most_i2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i]));
}

static void at_most_i4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i]));
}

static void at_most_i8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i8(in0[i], in1[i]);
}

static void at_most_i16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i16(in0[i], in1[i]);
}

static void at_most_i32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i32(in0[i], in1[i]);
}

static void at_most_i64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_i64(in0[i], in1[i]);
}

static void at_most_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i]));
}

static void at_most_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i]));
}

static void at_most_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui8(in0[i], in1[i]);
}

static void at_most_ui16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui16(in0[i], in1[i]);
}

static void at_most_ui32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui32(in0[i], in1[i]);
}

static void at_most_ui64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_at_most_ui64(in0[i], in1[i]);
}

static void chlo_square_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_c64(in0[i]);
}

static void chlo_square_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_c128(in0[i]);
}

static void chlo_square_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_f32(in0[i]);
}

static void chlo_square_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_f64(in0[i]);
}

static void chlo_square_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_chlo_square_i2(thlo_widen_i2(in0[i])));
}

static void chlo_square_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_chlo_square_i4(thlo_widen_i4(in0[i])));
}

static void chlo_square_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_i8(in0[i]);
}

static void chlo_square_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_i16(in0[i]);
}

static void chlo_square_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_i32(in0[i]);
}

static void chlo_square_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_i64(in0[i]);
}

static void chlo_square_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_chlo_square_ui2(thlo_widen_ui2(in0[i])));
}

static void chlo_square_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_chlo_square_ui4(thlo_widen_ui4(in0[i])));
}

static void chlo_square_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_ui8(in0[i]);
}

static void chlo_square_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_ui16(in0[i]);
}

static void chlo_square_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_ui32(in0[i]);
}

static void chlo_square_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_square_ui64(in0[i]);
}

static void divide_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_c64(in0[i], in1[i]);
}

static void divide_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_c128(in0[i], in1[i]);
}

static void divide_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_f32(in0[i], in1[i]);
}

static void divide_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_f64(in0[i], in1[i]);
}

static void divide_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_divide_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void divide_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_divide_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void divide_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_i8(in0[i], in1[i]);
}

static void divide_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_i16(in0[i], in1[i]);
}

static void divide_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_i32(in0[i], in1[i]);
}

static void divide_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_i64(in0[i], in1[i]);
}

static void divide_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_divide_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void divide_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_divide_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void divide_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_ui8(in0[i], in1[i]);
}

static void divide_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_ui16(in0[i], in1[i]);
}

static void divide_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_ui32(in0[i], in1[i]);
}

static void divide_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_divide_ui64(in0[i], in1[i]);
}

static void equal_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i1(in0[i], in1[i]);
}

static void equal_i2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i]));
}

static void equal_i4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i]));
}

static void equal_i8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i8(in0[i], in1[i]);
}

static void equal_i16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i16(in0[i], in1[i]);
}

static void equal_i32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i32(in0[i], in1[i]);
}

static void equal_i64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_i64(in0[i], in1[i]);
}

static void equal_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i]));
}

static void equal_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i]));
}

static void equal_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui8(in0[i], in1[i]);
}

static void equal_ui16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui16(in0[i], in1[i]);
}

static void equal_ui32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui32(in0[i], in1[i]);
}

static void equal_ui64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_ui64(in0[i], in1[i]);
}

static void equal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_f32(in0[i], in1[i]);
}

static void equal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_f64(in0[i], in1[i]);
}

static void equal_c64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_c64(in0[i], in1[i]);
}

static void equal_c128(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_equal_c128(in0[i], in1[i]);
}

static void exponential_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_c64(in0[i]);
}

static void exponential_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_c128(in0[i]);
}

static void exponential_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_f32(in0[i]);
}

static void exponential_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_f64(in0[i]);
}

static void less_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i1(in0[i], in1[i]);
}

static void less_c64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_c64(in0[i], in1[i]);
}

static void less_c128(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_c128(in0[i], in1[i]);
}

static void less_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_f32(in0[i], in1[i]);
}

static void less_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_f64(in0[i], in1[i]);
}

static void less_i2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i]));
}

static void less_i4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i]));
}

static void less_i8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i8(in0[i], in1[i]);
}

static void less_i16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i16(in0[i], in1[i]);
}

static void less_i32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i32(in0[i], in1[i]);
}

static void less_i64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_i64(in0[i], in1[i]);
}

static void less_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i]));
}

static void less_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i]));
}

static void less_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui8(in0[i], in1[i]);
}

static void less_ui16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui16(in0[i], in1[i]);
}

static void less_ui32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui32(in0[i], in1[i]);
}

static void less_ui64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_less_ui64(in0[i], in1[i]);
}

static void maximum_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_i1(in0[i], in1[i]);
}

static void maximum_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_c64(in0[i], in1[i]);
}

static void maximum_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_c128(in0[i], in1[i]);
}

static void maximum_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_f32(in0[i], in1[i]);
}

static void maximum_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_f64(in0[i], in1[i]);
}

static void maximum_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_maximum_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void maximum_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_maximum_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void maximum_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_i8(in0[i], in1[i]);
}

static void maximum_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_i16(in0[i], in1[i]);
}

static void maximum_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_i32(in0[i], in1[i]);
}

static void maximum_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_i64(in0[i], in1[i]);
}

static void maximum_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_maximum_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void maximum_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_maximum_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void maximum_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_ui8(in0[i], in1[i]);
}

static void maximum_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_ui16(in0[i], in1[i]);
}

static void maximum_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_ui32(in0[i], in1[i]);
}

static void maximum_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_maximum_ui64(in0[i], in1[i]);
}

static void multiply_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_i1(in0[i], in1[i]);
}

static void multiply_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_c64(in0[i], in1[i]);
}

static void multiply_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_c128(in0[i], in1[i]);
}

static void multiply_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_f32(in0[i], in1[i]);
}

static void multiply_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_f64(in0[i], in1[i]);
}

static void multiply_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_multiply_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void multiply_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_multiply_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void multiply_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_i8(in0[i], in1[i]);
}

static void multiply_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_i16(in0[i], in1[i]);
}

static void multiply_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_i32(in0[i], in1[i]);
}

static void multiply_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_i64(in0[i], in1[i]);
}

static void multiply_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_multiply_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void multiply_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_multiply_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void multiply_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_ui8(in0[i], in1[i]);
}

static void multiply_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_ui16(in0[i], in1[i]);
}

static void multiply_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_ui32(in0[i], in1[i]);
}

static void multiply_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_multiply_ui64(in0[i], in1[i]);
}

static void rsqrt_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_rsqrt_c64(in0[i]);
}

static void rsqrt_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_rsqrt_c128(in0[i]);
}

static void rsqrt_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_rsqrt_f32(in0[i]);
}

static void rsqrt_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_rsqrt_f64(in0[i]);
}

static void subtract_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_c64(in0[i], in1[i]);
}

static void subtract_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_c128(in0[i], in1[i]);
}

static void subtract_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_f32(in0[i], in1[i]);
}

static void subtract_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_f64(in0[i], in1[i]);
}

static void subtract_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_subtract_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void subtract_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_subtract_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void subtract_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_i8(in0[i], in1[i]);
}

static void subtract_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_i16(in0[i], in1[i]);
}

static void subtract_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_i32(in0[i], in1[i]);
}

static void subtract_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_i64(in0[i], in1[i]);
}

static void subtract_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_subtract_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void subtract_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_subtract_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void subtract_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_ui8(in0[i], in1[i]);
}

static void subtract_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_ui16(in0[i], in1[i]);
}

static void subtract_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_ui32(in0[i], in1[i]);
}

static void subtract_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_subtract_ui64(in0[i], in1[i]);
}

static void tanh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tanh_c64(in0[i]);
}

static void tanh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tanh_c128(in0[i]);
}

static void tanh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tanh_f32(in0[i]);
}

static void tanh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tanh_f64(in0[i]);
}

static void total_at_most_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_at_most_f32(in0[i], in1[i]);
}

static void total_at_most_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_at_most_f64(in0[i], in1[i]);
}

static void total_equal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_equal_f32(in0[i], in1[i]);
}

static void total_equal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_equal_f64(in0[i], in1[i]);
}

static void total_less_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_less_f32(in0[i], in1[i]);
}

static void total_less_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_less_f64(in0[i], in1[i]);
}

static void total_unequal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_unequal_f32(in0[i], in1[i]);
}

static void total_unequal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_total_unequal_f64(in0[i], in1[i]);
}

static void unequal_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i1(in0[i], in1[i]);
}

static void unequal_i2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i]));
}

static void unequal_i4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i]));
}

static void unequal_i8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i8(in0[i], in1[i]);
}

static void unequal_i16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i16(in0[i], in1[i]);
}

static void unequal_i32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i32(in0[i], in1[i]);
}

static void unequal_i64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_i64(in0[i], in1[i]);
}

static void unequal_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i]));
}

static void unequal_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i]));
}

static void unequal_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui8(in0[i], in1[i]);
}

static void unequal_ui16(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui16(in0[i], in1[i]);
}

static void unequal_ui32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui32(in0[i], in1[i]);
}

static void unequal_ui64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_ui64(in0[i], in1[i]);
}

static void unequal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_f32(in0[i], in1[i]);
}

static void unequal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_f64(in0[i], in1[i]);
}

static void unequal_c64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_c64(in0[i], in1[i]);
}

static void unequal_c128(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_unequal_c128(in0[i], in1[i]);
}

const thlo_loop thlo_loops[THLO_SCALAR_COUNT][THLO_DTYPE_COUNT] = {
    [THLO_SCALAR_ADD] = {
        [THLO_I1] = {add_i1, THLO_GIVES_T},
        [THLO_C64] = {add_c64, THLO_GIVES_T},
        [THLO_C128] = {add_c128, THLO_GIVES_T},
        [THLO_F32] = {add_f32, THLO_GIVES_T},
        [THLO_F64] = {add_f64, THLO_GIVES_T},
        [THLO_I2] = {add_i2, THLO_GIVES_T},
        [THLO_I4] = {add_i4, THLO_GIVES_T},
        [THLO_I8] = {add_i8, THLO_GIVES_T},
        [THLO_I16] = {add_i16, THLO_GIVES_T},
        [THLO_I32] = {add_i32, THLO_GIVES_T},
        [THLO_I64] = {add_i64, THLO_GIVES_T},
        [THLO_UI2] = {add_ui2, THLO_GIVES_T},
        [THLO_UI4] = {add_ui4, THLO_GIVES_T},
        [THLO_UI8] = {add_ui8, THLO_GIVES_T},
        [THLO_UI16] = {add_ui16, THLO_GIVES_T},
        [THLO_UI32] = {add_ui32, THLO_GIVES_T},
        [THLO_UI64] = {add_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_AT_MOST] = {
        [THLO_I1] = {at_most_i1, THLO_GIVES_BOOL},
        [THLO_C64] = {at_most_c64, THLO_GIVES_BOOL},
        [THLO_C128] = {at_most_c128, THLO_GIVES_BOOL},
        [THLO_F32] = {at_most_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {at_most_f64, THLO_GIVES_BOOL},
        [THLO_I2] = {at_most_i2, THLO_GIVES_BOOL},
        [THLO_I4] = {at_most_i4, THLO_GIVES_BOOL},
        [THLO_I8] = {at_most_i8, THLO_GIVES_BOOL},
        [THLO_I16] = {at_most_i16, THLO_GIVES_BOOL},
        [THLO_I32] = {at_most_i32, THLO_GIVES_BOOL},
        [THLO_I64] = {at_most_i64, THLO_GIVES_BOOL},
        [THLO_UI2] = {at_most_ui2, THLO_GIVES_BOOL},
        [THLO_UI4] = {at_most_ui4, THLO_GIVES_BOOL},
        [THLO_UI8] = {at_most_ui8, THLO_GIVES_BOOL},
        [THLO_UI16] = {at_most_ui16, THLO_GIVES_BOOL},
        [THLO_UI32] = {at_most_ui32, THLO_GIVES_BOOL},
        [THLO_UI64] = {at_most_ui64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_CHLO_SQUARE] = {
        [THLO_C64] = {chlo_square_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_square_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_square_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_square_f64, THLO_GIVES_T},
        [THLO_I2] = {chlo_square_i2, THLO_GIVES_T},
        [THLO_I4] = {chlo_square_i4, THLO_GIVES_T},
        [THLO_I8] = {chlo_square_i8, THLO_GIVES_T},
        [THLO_I16] = {chlo_square_i16, THLO_GIVES_T},
        [THLO_I32] = {chlo_square_i32, THLO_GIVES_T},
        [THLO_I64] = {chlo_square_i64, THLO_GIVES_T},
        [THLO_UI2] = {chlo_square_ui2, THLO_GIVES_T},
        [THLO_UI4] = {chlo_square_ui4, THLO_GIVES_T},
        [THLO_UI8] = {chlo_square_ui8, THLO_GIVES_T},
        [THLO_UI16] = {chlo_square_ui16, THLO_GIVES_T},
        [THLO_UI32] = {chlo_square_ui32, THLO_GIVES_T},
        [THLO_UI64] = {chlo_square_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_DIVIDE] = {
        [THLO_C64] = {divide_c64, THLO_GIVES_T},
        [THLO_C128] = {divide_c128, THLO_GIVES_T},
        [THLO_F32] = {divide_f32, THLO_GIVES_T},
        [THLO_F64] = {divide_f64, THLO_GIVES_T},
        [THLO_I2] = {divide_i2, THLO_GIVES_T},
        [THLO_I4] = {divide_i4, THLO_GIVES_T},
        [THLO_I8] = {divide_i8, THLO_GIVES_T},
        [THLO_I16] = {divide_i16, THLO_GIVES_T},
        [THLO_I32] = {divide_i32, THLO_GIVES_T},
        [THLO_I64] = {divide_i64, THLO_GIVES_T},
        [THLO_UI2] = {divide_ui2, THLO_GIVES_T},
        [THLO_UI4] = {divide_ui4, THLO_GIVES_T},
        [THLO_UI8] = {divide_ui8, THLO_GIVES_T},
        [THLO_UI16] = {divide_ui16, THLO_GIVES_T},
        [THLO_UI32] = {divide_ui32, THLO_GIVES_T},
        [THLO_UI64] = {divide_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_EQUAL] = {
        [THLO_I1] = {equal_i1, THLO_GIVES_BOOL},
        [THLO_I2] = {equal_i2, THLO_GIVES_BOOL},
        [THLO_I4] = {equal_i4, THLO_GIVES_BOOL},
        [THLO_I8] = {equal_i8, THLO_GIVES_BOOL},
        [THLO_I16] = {equal_i16, THLO_GIVES_BOOL},
        [THLO_I32] = {equal_i32, THLO_GIVES_BOOL},
        [THLO_I64] = {equal_i64, THLO_GIVES_BOOL},
        [THLO_UI2] = {equal_ui2, THLO_GIVES_BOOL},
        [THLO_UI4] = {equal_ui4, THLO_GIVES_BOOL},
        [THLO_UI8] = {equal_ui8, THLO_GIVES_BOOL},
        [THLO_UI16] = {equal_ui16, THLO_GIVES_BOOL},
        [THLO_UI32] = {equal_ui32, THLO_GIVES_BOOL},
        [THLO_UI64] = {equal_ui64, THLO_GIVES_BOOL},
        [THLO_F32] = {equal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {equal_f64, THLO_GIVES_BOOL},
        [THLO_C64] = {equal_c64, THLO_GIVES_BOOL},
        [THLO_C128] = {equal_c128, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_EXPONENTIAL] = {
        [THLO_C64] = {exponential_c64, THLO_GIVES_T},
        [THLO_C128] = {exponential_c128, THLO_GIVES_T},
        [THLO_F32] = {exponential_f32, THLO_GIVES_T},
        [THLO_F64] = {exponential_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_LESS] = {
        [THLO_I1] = {less_i1, THLO_GIVES_BOOL},
        [THLO_C64] = {less_c64, THLO_GIVES_BOOL},
        [THLO_C128] = {less_c128, THLO_GIVES_BOOL},
        [THLO_F32] = {less_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {less_f64, THLO_GIVES_BOOL},
        [THLO_I2] = {less_i2, THLO_GIVES_BOOL},
        [THLO_I4] = {less_i4, THLO_GIVES_BOOL},
        [THLO_I8] = {less_i8, THLO_GIVES_BOOL},
        [THLO_I16] = {less_i16, THLO_GIVES_BOOL},
        [THLO_I32] = {less_i32, THLO_GIVES_BOOL},
        [THLO_I64] = {less_i64, THLO_GIVES_BOOL},
        [THLO_UI2] = {less_ui2, THLO_GIVES_BOOL},
        [THLO_UI4] = {less_ui4, THLO_GIVES_BOOL},
        [THLO_UI8] = {less_ui8, THLO_GIVES_BOOL},
        [THLO_UI16] = {less_ui16, THLO_GIVES_BOOL},
        [THLO_UI32] = {less_ui32, THLO_GIVES_BOOL},
        [THLO_UI64] = {less_ui64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_MAXIMUM] = {
        [THLO_I1] = {maximum_i1, THLO_GIVES_T},
        [THLO_C64] = {maximum_c64, THLO_GIVES_T},
        [THLO_C128] = {maximum_c128, THLO_GIVES_T},
        [THLO_F32] = {maximum_f32, THLO_GIVES_T},
        [THLO_F64] = {maximum_f64, THLO_GIVES_T},
        [THLO_I2] = {maximum_i2, THLO_GIVES_T},
        [THLO_I4] = {maximum_i4, THLO_GIVES_T},
        [THLO_I8] = {maximum_i8, THLO_GIVES_T},
        [THLO_I16] = {maximum_i16, THLO_GIVES_T},
        [THLO_I32] = {maximum_i32, THLO_GIVES_T},
        [THLO_I64] = {maximum_i64, THLO_GIVES_T},
        [THLO_UI2] = {maximum_ui2, THLO_GIVES_T},
        [THLO_UI4] = {maximum_ui4, THLO_GIVES_T},
        [THLO_UI8] = {maximum_ui8, THLO_GIVES_T},
        [THLO_UI16] = {maximum_ui16, THLO_GIVES_T},
        [THLO_UI32] = {maximum_ui32, THLO_GIVES_T},
        [THLO_UI64] = {maximum_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_MULTIPLY] = {
        [THLO_I1] = {multiply_i1, THLO_GIVES_T},
        [THLO_C64] = {multiply_c64, THLO_GIVES_T},
        [THLO_C128] = {multiply_c128, THLO_GIVES_T},
        [THLO_F32] = {multiply_f32, THLO_GIVES_T},
        [THLO_F64] = {multiply_f64, THLO_GIVES_T},
        [THLO_I2] = {multiply_i2, THLO_GIVES_T},
        [THLO_I4] = {multiply_i4, THLO_GIVES_T},
        [THLO_I8] = {multiply_i8, THLO_GIVES_T},
        [THLO_I16] = {multiply_i16, THLO_GIVES_T},
        [THLO_I32] = {multiply_i32, THLO_GIVES_T},
        [THLO_I64] = {multiply_i64, THLO_GIVES_T},
        [THLO_UI2] = {multiply_ui2, THLO_GIVES_T},
        [THLO_UI4] = {multiply_ui4, THLO_GIVES_T},
        [THLO_UI8] = {multiply_ui8, THLO_GIVES_T},
        [THLO_UI16] = {multiply_ui16, THLO_GIVES_T},
        [THLO_UI32] = {multiply_ui32, THLO_GIVES_T},
        [THLO_UI64] = {multiply_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_RSQRT] = {
        [THLO_C64] = {rsqrt_c64, THLO_GIVES_T},
        [THLO_C128] = {rsqrt_c128, THLO_GIVES_T},
        [THLO_F32] = {rsqrt_f32, THLO_GIVES_T},
        [THLO_F64] = {rsqrt_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SUBTRACT] = {
        [THLO_C64] = {subtract_c64, THLO_GIVES_T},
        [THLO_C128] = {subtract_c128, THLO_GIVES_T},
        [THLO_F32] = {subtract_f32, THLO_GIVES_T},
        [THLO_F64] = {subtract_f64, THLO_GIVES_T},
        [THLO_I2] = {subtract_i2, THLO_GIVES_T},
        [THLO_I4] = {subtract_i4, THLO_GIVES_T},
        [THLO_I8] = {subtract_i8, THLO_GIVES_T},
        [THLO_I16] = {subtract_i16, THLO_GIVES_T},
        [THLO_I32] = {subtract_i32, THLO_GIVES_T},
        [THLO_I64] = {subtract_i64, THLO_GIVES_T},
        [THLO_UI2] = {subtract_ui2, THLO_GIVES_T},
        [THLO_UI4] = {subtract_ui4, THLO_GIVES_T},
        [THLO_UI8] = {subtract_ui8, THLO_GIVES_T},
        [THLO_UI16] = {subtract_ui16, THLO_GIVES_T},
        [THLO_UI32] = {subtract_ui32, THLO_GIVES_T},
        [THLO_UI64] = {subtract_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_TANH] = {
        [THLO_C64] = {tanh_c64, THLO_GIVES_T},
        [THLO_C128] = {tanh_c128, THLO_GIVES_T},
        [THLO_F32] = {tanh_f32, THLO_GIVES_T},
        [THLO_F64] = {tanh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_TOTAL_AT_MOST] = {
        [THLO_F32] = {total_at_most_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_at_most_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_EQUAL] = {
        [THLO_F32] = {total_equal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_equal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_LESS] = {
        [THLO_F32] = {total_less_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_less_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_UNEQUAL] = {
        [THLO_F32] = {total_unequal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_unequal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_UNEQUAL] = {
        [THLO_I1] = {unequal_i1, THLO_GIVES_BOOL},
        [THLO_I2] = {unequal_i2, THLO_GIVES_BOOL},
        [THLO_I4] = {unequal_i4, THLO_GIVES_BOOL},
        [THLO_I8] = {unequal_i8, THLO_GIVES_BOOL},
        [THLO_I16] = {unequal_i16, THLO_GIVES_BOOL},
        [THLO_I32] = {unequal_i32, THLO_GIVES_BOOL},
        [THLO_I64] = {unequal_i64, THLO_GIVES_BOOL},
        [THLO_UI2] = {unequal_ui2, THLO_GIVES_BOOL},
        [THLO_UI4] = {unequal_ui4, THLO_GIVES_BOOL},
        [THLO_UI8] = {unequal_ui8, THLO_GIVES_BOOL},
        [THLO_UI16] = {unequal_ui16, THLO_GIVES_BOOL},
        [THLO_UI32] = {unequal_ui32, THLO_GIVES_BOOL},
        [THLO_UI64] = {unequal_ui64, THLO_GIVES_BOOL},
        [THLO_F32] = {unequal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {unequal_f64, THLO_GIVES_BOOL},
        [THLO_C64] = {unequal_c64, THLO_GIVES_BOOL},
        [THLO_C128] = {unequal_c128, THLO_GIVES_BOOL},
    },
};
