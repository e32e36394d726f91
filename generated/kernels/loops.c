/* Generated from spec/ by templates/kernels/loops.c.j2. Edit those. */
#include "kernels/elementwise.h"
#include "kernels/scalars.h"

static void abs_c64(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_c64(in0[i]);
}

static void abs_c128(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_c128(in0[i]);
}

static void abs_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_f32(in0[i]);
}

static void abs_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_f64(in0[i]);
}

static void abs_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_abs_i2(thlo_widen_i2(in0[i])));
}

static void abs_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_abs_i4(thlo_widen_i4(in0[i])));
}

static void abs_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_i8(in0[i]);
}

static void abs_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_i16(in0[i]);
}

static void abs_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_i32(in0[i]);
}

static void abs_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_abs_i64(in0[i]);
}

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

static void and_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_i1(in0[i], in1[i]);
}

static void and_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_and_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void and_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_and_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void and_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_i8(in0[i], in1[i]);
}

static void and_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_i16(in0[i], in1[i]);
}

static void and_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_i32(in0[i], in1[i]);
}

static void and_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_i64(in0[i], in1[i]);
}

static void and_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_and_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void and_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_and_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void and_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_ui8(in0[i], in1[i]);
}

static void and_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_ui16(in0[i], in1[i]);
}

static void and_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_ui32(in0[i], in1[i]);
}

static void and_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_and_ui64(in0[i], in1[i]);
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

static void atan2_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_atan2_c64(in0[i], in1[i]);
}

static void atan2_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_atan2_c128(in0[i], in1[i]);
}

static void atan2_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_atan2_f32(in0[i], in1[i]);
}

static void atan2_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_atan2_f64(in0[i], in1[i]);
}

static void cbrt_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cbrt_c64(in0[i]);
}

static void cbrt_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cbrt_c128(in0[i]);
}

static void cbrt_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cbrt_f32(in0[i]);
}

static void cbrt_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cbrt_f64(in0[i]);
}

static void ceil_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_ceil_f32(in0[i]);
}

static void ceil_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_ceil_f64(in0[i]);
}

static void chlo__asin_acos_kernel_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo__asin_acos_kernel_c64(in0[i]);
}

static void chlo__asin_acos_kernel_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo__asin_acos_kernel_c128(in0[i]);
}

static void chlo_acos_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acos_c64(in0[i]);
}

static void chlo_acos_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acos_c128(in0[i]);
}

static void chlo_acos_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acos_f32(in0[i]);
}

static void chlo_acos_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acos_f64(in0[i]);
}

static void chlo_acosh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acosh_c64(in0[i]);
}

static void chlo_acosh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acosh_c128(in0[i]);
}

static void chlo_acosh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acosh_f32(in0[i]);
}

static void chlo_acosh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_acosh_f64(in0[i]);
}

static void chlo_asin_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asin_c64(in0[i]);
}

static void chlo_asin_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asin_c128(in0[i]);
}

static void chlo_asin_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asin_f32(in0[i]);
}

static void chlo_asin_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asin_f64(in0[i]);
}

static void chlo_asinh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asinh_c64(in0[i]);
}

static void chlo_asinh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asinh_c128(in0[i]);
}

static void chlo_asinh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asinh_f32(in0[i]);
}

static void chlo_asinh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_asinh_f64(in0[i]);
}

static void chlo_atan_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atan_c64(in0[i]);
}

static void chlo_atan_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atan_c128(in0[i]);
}

static void chlo_atan_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atan_f32(in0[i]);
}

static void chlo_atan_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atan_f64(in0[i]);
}

static void chlo_atanh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atanh_c64(in0[i]);
}

static void chlo_atanh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atanh_c128(in0[i]);
}

static void chlo_atanh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atanh_f32(in0[i]);
}

static void chlo_atanh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_atanh_f64(in0[i]);
}

static void chlo_bessel_i1e_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_bessel_i1e_f32(in0[i]);
}

static void chlo_bessel_i1e_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_bessel_i1e_f64(in0[i]);
}

static void chlo_conj_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_conj_c64(in0[i]);
}

static void chlo_conj_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_conj_c128(in0[i]);
}

static void chlo_conj_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_conj_f32(in0[i]);
}

static void chlo_conj_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_conj_f64(in0[i]);
}

static void chlo_cosh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_cosh_c64(in0[i]);
}

static void chlo_cosh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_cosh_c128(in0[i]);
}

static void chlo_cosh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_cosh_f32(in0[i]);
}

static void chlo_cosh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_cosh_f64(in0[i]);
}

static void chlo_digamma_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_digamma_f32(in0[i]);
}

static void chlo_digamma_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_digamma_f64(in0[i]);
}

static void chlo_erf_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erf_f32(in0[i]);
}

static void chlo_erf_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erf_f64(in0[i]);
}

static void chlo_erf_inv_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erf_inv_f32(in0[i]);
}

static void chlo_erf_inv_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erf_inv_f64(in0[i]);
}

static void chlo_erfc_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erfc_f32(in0[i]);
}

static void chlo_erfc_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_erfc_f64(in0[i]);
}

static void chlo_is_inf_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_inf_f32(in0[i]);
}

static void chlo_is_inf_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_inf_f64(in0[i]);
}

static void chlo_is_neg_inf_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_neg_inf_f32(in0[i]);
}

static void chlo_is_neg_inf_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_neg_inf_f64(in0[i]);
}

static void chlo_is_pos_inf_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_pos_inf_f32(in0[i]);
}

static void chlo_is_pos_inf_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_is_pos_inf_f64(in0[i]);
}

static void chlo_lgamma_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_lgamma_f32(in0[i]);
}

static void chlo_lgamma_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_lgamma_f64(in0[i]);
}

static void chlo_mulhi_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_chlo_mulhi_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void chlo_mulhi_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_chlo_mulhi_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void chlo_mulhi_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_i8(in0[i], in1[i]);
}

static void chlo_mulhi_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_i16(in0[i], in1[i]);
}

static void chlo_mulhi_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_i32(in0[i], in1[i]);
}

static void chlo_mulhi_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_i64(in0[i], in1[i]);
}

static void chlo_mulhi_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_chlo_mulhi_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void chlo_mulhi_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_chlo_mulhi_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void chlo_mulhi_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_ui8(in0[i], in1[i]);
}

static void chlo_mulhi_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_ui16(in0[i], in1[i]);
}

static void chlo_mulhi_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_ui32(in0[i], in1[i]);
}

static void chlo_mulhi_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_mulhi_ui64(in0[i], in1[i]);
}

static void chlo_polygamma_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_polygamma_f32(in0[i], in1[i]);
}

static void chlo_polygamma_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_polygamma_f64(in0[i], in1[i]);
}

static void chlo_sinh_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_sinh_c64(in0[i]);
}

static void chlo_sinh_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_sinh_c128(in0[i]);
}

static void chlo_sinh_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_sinh_f32(in0[i]);
}

static void chlo_sinh_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_sinh_f64(in0[i]);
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

static void chlo_tan_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_tan_c64(in0[i]);
}

static void chlo_tan_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_tan_c128(in0[i]);
}

static void chlo_tan_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_tan_f32(in0[i]);
}

static void chlo_tan_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_tan_f64(in0[i]);
}

static void chlo_zeta_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_zeta_f32(in0[i], in1[i]);
}

static void chlo_zeta_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_chlo_zeta_f64(in0[i], in1[i]);
}

static void clamp_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    const uint8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_i1(in0[i], in1[i], in2[i]);
}

static void clamp_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    const float _Complex *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_c64(in0[i], in1[i], in2[i]);
}

static void clamp_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    const double _Complex *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_c128(in0[i], in1[i], in2[i]);
}

static void clamp_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    const float *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_f32(in0[i], in1[i], in2[i]);
}

static void clamp_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    const double *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_f64(in0[i], in1[i], in2[i]);
}

static void clamp_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    const int8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_clamp_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i]), thlo_widen_i2(in2[i])));
}

static void clamp_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    const int8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_clamp_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i]), thlo_widen_i4(in2[i])));
}

static void clamp_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    const int8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_i8(in0[i], in1[i], in2[i]);
}

static void clamp_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    const int16_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_i16(in0[i], in1[i], in2[i]);
}

static void clamp_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    const int32_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_i32(in0[i], in1[i], in2[i]);
}

static void clamp_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    const int64_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_i64(in0[i], in1[i], in2[i]);
}

static void clamp_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    const uint8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_clamp_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i]), thlo_widen_ui2(in2[i])));
}

static void clamp_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    const uint8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_clamp_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i]), thlo_widen_ui4(in2[i])));
}

static void clamp_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    const uint8_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_ui8(in0[i], in1[i], in2[i]);
}

static void clamp_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    const uint16_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_ui16(in0[i], in1[i], in2[i]);
}

static void clamp_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    const uint32_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_ui32(in0[i], in1[i], in2[i]);
}

static void clamp_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    const uint64_t *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_clamp_ui64(in0[i], in1[i], in2[i]);
}

static void complex_f32(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_complex_f32(in0[i], in1[i]);
}

static void complex_f64(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_complex_f64(in0[i], in1[i]);
}

static void cosine_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cosine_c64(in0[i]);
}

static void cosine_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cosine_c128(in0[i]);
}

static void cosine_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cosine_f32(in0[i]);
}

static void cosine_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_cosine_f64(in0[i]);
}

static void count_leading_zeros_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_count_leading_zeros_i2(thlo_widen_i2(in0[i])));
}

static void count_leading_zeros_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_count_leading_zeros_i4(thlo_widen_i4(in0[i])));
}

static void count_leading_zeros_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_i8(in0[i]);
}

static void count_leading_zeros_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_i16(in0[i]);
}

static void count_leading_zeros_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_i32(in0[i]);
}

static void count_leading_zeros_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_i64(in0[i]);
}

static void count_leading_zeros_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_count_leading_zeros_ui2(thlo_widen_ui2(in0[i])));
}

static void count_leading_zeros_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_count_leading_zeros_ui4(thlo_widen_ui4(in0[i])));
}

static void count_leading_zeros_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_ui8(in0[i]);
}

static void count_leading_zeros_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_ui16(in0[i]);
}

static void count_leading_zeros_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_ui32(in0[i]);
}

static void count_leading_zeros_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_count_leading_zeros_ui64(in0[i]);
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

static void exp2_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exp2_c64(in0[i]);
}

static void exp2_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exp2_c128(in0[i]);
}

static void exp2_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exp2_f32(in0[i]);
}

static void exp2_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exp2_f64(in0[i]);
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

static void exponential_minus_one_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_minus_one_c64(in0[i]);
}

static void exponential_minus_one_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_minus_one_c128(in0[i]);
}

static void exponential_minus_one_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_minus_one_f32(in0[i]);
}

static void exponential_minus_one_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_exponential_minus_one_f64(in0[i]);
}

static void floor_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_floor_f32(in0[i]);
}

static void floor_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_floor_f64(in0[i]);
}

static void fma_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    const float *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_fma_f32(in0[i], in1[i], in2[i]);
}

static void fma_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    const double *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_fma_f64(in0[i], in1[i], in2[i]);
}

static void fma_before_narrowing_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    const float *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_fma_before_narrowing_f32(in0[i], in1[i], in2[i]);
}

static void fma_before_narrowing_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    const double *in2 = operands[2];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_fma_before_narrowing_f64(in0[i], in1[i], in2[i]);
}

static void imag_c64(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_imag_c64(in0[i]);
}

static void imag_c128(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_imag_c128(in0[i]);
}

static void imag_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_imag_f32(in0[i]);
}

static void imag_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_imag_f64(in0[i]);
}

static void is_finite_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_is_finite_f32(in0[i]);
}

static void is_finite_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_is_finite_f64(in0[i]);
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

static void log_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_c64(in0[i]);
}

static void log_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_c128(in0[i]);
}

static void log_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_f32(in0[i]);
}

static void log_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_f64(in0[i]);
}

static void log2_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log2_c64(in0[i]);
}

static void log2_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log2_c128(in0[i]);
}

static void log2_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log2_f32(in0[i]);
}

static void log2_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log2_f64(in0[i]);
}

static void log_plus_one_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_plus_one_c64(in0[i]);
}

static void log_plus_one_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_plus_one_c128(in0[i]);
}

static void log_plus_one_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_plus_one_f32(in0[i]);
}

static void log_plus_one_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_log_plus_one_f64(in0[i]);
}

static void logistic_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_logistic_c64(in0[i]);
}

static void logistic_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_logistic_c128(in0[i]);
}

static void logistic_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_logistic_f32(in0[i]);
}

static void logistic_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_logistic_f64(in0[i]);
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

static void minimum_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_i1(in0[i], in1[i]);
}

static void minimum_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_c64(in0[i], in1[i]);
}

static void minimum_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_c128(in0[i], in1[i]);
}

static void minimum_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_f32(in0[i], in1[i]);
}

static void minimum_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_f64(in0[i], in1[i]);
}

static void minimum_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_minimum_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void minimum_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_minimum_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void minimum_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_i8(in0[i], in1[i]);
}

static void minimum_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_i16(in0[i], in1[i]);
}

static void minimum_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_i32(in0[i], in1[i]);
}

static void minimum_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_i64(in0[i], in1[i]);
}

static void minimum_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_minimum_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void minimum_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_minimum_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void minimum_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_ui8(in0[i], in1[i]);
}

static void minimum_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_ui16(in0[i], in1[i]);
}

static void minimum_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_ui32(in0[i], in1[i]);
}

static void minimum_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_minimum_ui64(in0[i], in1[i]);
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

static void negate_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_c64(in0[i]);
}

static void negate_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_c128(in0[i]);
}

static void negate_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_f32(in0[i]);
}

static void negate_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_f64(in0[i]);
}

static void negate_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_negate_i2(thlo_widen_i2(in0[i])));
}

static void negate_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_negate_i4(thlo_widen_i4(in0[i])));
}

static void negate_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_i8(in0[i]);
}

static void negate_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_i16(in0[i]);
}

static void negate_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_i32(in0[i]);
}

static void negate_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_i64(in0[i]);
}

static void negate_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_negate_ui2(thlo_widen_ui2(in0[i])));
}

static void negate_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_negate_ui4(thlo_widen_ui4(in0[i])));
}

static void negate_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_ui8(in0[i]);
}

static void negate_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_ui16(in0[i]);
}

static void negate_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_ui32(in0[i]);
}

static void negate_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_negate_ui64(in0[i]);
}

static void not_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_i1(in0[i]);
}

static void not_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_not_i2(thlo_widen_i2(in0[i])));
}

static void not_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_not_i4(thlo_widen_i4(in0[i])));
}

static void not_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_i8(in0[i]);
}

static void not_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_i16(in0[i]);
}

static void not_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_i32(in0[i]);
}

static void not_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_i64(in0[i]);
}

static void not_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_not_ui2(thlo_widen_ui2(in0[i])));
}

static void not_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_not_ui4(thlo_widen_ui4(in0[i])));
}

static void not_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_ui8(in0[i]);
}

static void not_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_ui16(in0[i]);
}

static void not_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_ui32(in0[i]);
}

static void not_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_not_ui64(in0[i]);
}

static void or_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_i1(in0[i], in1[i]);
}

static void or_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_or_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void or_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_or_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void or_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_i8(in0[i], in1[i]);
}

static void or_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_i16(in0[i], in1[i]);
}

static void or_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_i32(in0[i], in1[i]);
}

static void or_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_i64(in0[i], in1[i]);
}

static void or_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_or_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void or_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_or_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void or_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_ui8(in0[i], in1[i]);
}

static void or_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_ui16(in0[i], in1[i]);
}

static void or_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_ui32(in0[i], in1[i]);
}

static void or_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_or_ui64(in0[i], in1[i]);
}

static void popcnt_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_popcnt_i2(thlo_widen_i2(in0[i])));
}

static void popcnt_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_popcnt_i4(thlo_widen_i4(in0[i])));
}

static void popcnt_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_i8(in0[i]);
}

static void popcnt_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_i16(in0[i]);
}

static void popcnt_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_i32(in0[i]);
}

static void popcnt_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_i64(in0[i]);
}

static void popcnt_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_popcnt_ui2(thlo_widen_ui2(in0[i])));
}

static void popcnt_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_popcnt_ui4(thlo_widen_ui4(in0[i])));
}

static void popcnt_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_ui8(in0[i]);
}

static void popcnt_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_ui16(in0[i]);
}

static void popcnt_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_ui32(in0[i]);
}

static void popcnt_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_popcnt_ui64(in0[i]);
}

static void power_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_c64(in0[i], in1[i]);
}

static void power_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_c128(in0[i], in1[i]);
}

static void power_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_f32(in0[i], in1[i]);
}

static void power_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_f64(in0[i], in1[i]);
}

static void power_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_power_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void power_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_power_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void power_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_i8(in0[i], in1[i]);
}

static void power_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_i16(in0[i], in1[i]);
}

static void power_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_i32(in0[i], in1[i]);
}

static void power_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_i64(in0[i], in1[i]);
}

static void power_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_power_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void power_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_power_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void power_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_ui8(in0[i], in1[i]);
}

static void power_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_ui16(in0[i], in1[i]);
}

static void power_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_ui32(in0[i], in1[i]);
}

static void power_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_power_ui64(in0[i], in1[i]);
}

static void real_c64(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_real_c64(in0[i]);
}

static void real_c128(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_real_c128(in0[i]);
}

static void real_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_real_f32(in0[i]);
}

static void real_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_real_f64(in0[i]);
}

static void remainder_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    const float _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_c64(in0[i], in1[i]);
}

static void remainder_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    const double _Complex *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_c128(in0[i], in1[i]);
}

static void remainder_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_f32(in0[i], in1[i]);
}

static void remainder_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_f64(in0[i], in1[i]);
}

static void remainder_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_remainder_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void remainder_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_remainder_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void remainder_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_i8(in0[i], in1[i]);
}

static void remainder_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_i16(in0[i], in1[i]);
}

static void remainder_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_i32(in0[i], in1[i]);
}

static void remainder_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_i64(in0[i], in1[i]);
}

static void remainder_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_remainder_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void remainder_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_remainder_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void remainder_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_ui8(in0[i], in1[i]);
}

static void remainder_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_ui16(in0[i], in1[i]);
}

static void remainder_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_ui32(in0[i], in1[i]);
}

static void remainder_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_remainder_ui64(in0[i], in1[i]);
}

static void round_nearest_afz_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_round_nearest_afz_f32(in0[i]);
}

static void round_nearest_afz_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_round_nearest_afz_f64(in0[i]);
}

static void round_nearest_even_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_round_nearest_even_f32(in0[i]);
}

static void round_nearest_even_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_round_nearest_even_f64(in0[i]);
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

static void shift_left_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_shift_left_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void shift_left_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_shift_left_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void shift_left_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_i8(in0[i], in1[i]);
}

static void shift_left_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_i16(in0[i], in1[i]);
}

static void shift_left_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_i32(in0[i], in1[i]);
}

static void shift_left_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_i64(in0[i], in1[i]);
}

static void shift_left_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_shift_left_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void shift_left_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_shift_left_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void shift_left_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_ui8(in0[i], in1[i]);
}

static void shift_left_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_ui16(in0[i], in1[i]);
}

static void shift_left_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_ui32(in0[i], in1[i]);
}

static void shift_left_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_left_ui64(in0[i], in1[i]);
}

static void shift_right_arithmetic_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_shift_right_arithmetic_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void shift_right_arithmetic_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_shift_right_arithmetic_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void shift_right_arithmetic_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_i8(in0[i], in1[i]);
}

static void shift_right_arithmetic_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_i16(in0[i], in1[i]);
}

static void shift_right_arithmetic_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_i32(in0[i], in1[i]);
}

static void shift_right_arithmetic_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_i64(in0[i], in1[i]);
}

static void shift_right_arithmetic_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_shift_right_arithmetic_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void shift_right_arithmetic_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_shift_right_arithmetic_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void shift_right_arithmetic_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_ui8(in0[i], in1[i]);
}

static void shift_right_arithmetic_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_ui16(in0[i], in1[i]);
}

static void shift_right_arithmetic_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_ui32(in0[i], in1[i]);
}

static void shift_right_arithmetic_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_arithmetic_ui64(in0[i], in1[i]);
}

static void shift_right_logical_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_shift_right_logical_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void shift_right_logical_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_shift_right_logical_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void shift_right_logical_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_i8(in0[i], in1[i]);
}

static void shift_right_logical_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_i16(in0[i], in1[i]);
}

static void shift_right_logical_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_i32(in0[i], in1[i]);
}

static void shift_right_logical_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_i64(in0[i], in1[i]);
}

static void shift_right_logical_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_shift_right_logical_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void shift_right_logical_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_shift_right_logical_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void shift_right_logical_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_ui8(in0[i], in1[i]);
}

static void shift_right_logical_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_ui16(in0[i], in1[i]);
}

static void shift_right_logical_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_ui32(in0[i], in1[i]);
}

static void shift_right_logical_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_shift_right_logical_ui64(in0[i], in1[i]);
}

static void sign_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_c64(in0[i]);
}

static void sign_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_c128(in0[i]);
}

static void sign_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_f32(in0[i]);
}

static void sign_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_f64(in0[i]);
}

static void sign_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_sign_i2(thlo_widen_i2(in0[i])));
}

static void sign_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_sign_i4(thlo_widen_i4(in0[i])));
}

static void sign_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_i8(in0[i]);
}

static void sign_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_i16(in0[i]);
}

static void sign_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_i32(in0[i]);
}

static void sign_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sign_i64(in0[i]);
}

static void sine_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sine_c64(in0[i]);
}

static void sine_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sine_c128(in0[i]);
}

static void sine_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sine_f32(in0[i]);
}

static void sine_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sine_f64(in0[i]);
}

static void sqrt_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sqrt_c64(in0[i]);
}

static void sqrt_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sqrt_c128(in0[i]);
}

static void sqrt_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sqrt_f32(in0[i]);
}

static void sqrt_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_sqrt_f64(in0[i]);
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

static void tan_c64(void *result, const void *const *operands, size_t count)
{
    float _Complex *out = result;
    const float _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tan_c64(in0[i]);
}

static void tan_c128(void *result, const void *const *operands, size_t count)
{
    double _Complex *out = result;
    const double _Complex *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tan_c128(in0[i]);
}

static void tan_f32(void *result, const void *const *operands, size_t count)
{
    float *out = result;
    const float *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tan_f32(in0[i]);
}

static void tan_f64(void *result, const void *const *operands, size_t count)
{
    double *out = result;
    const double *in0 = operands[0];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_tan_f64(in0[i]);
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

static void weak_at_most_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_at_most_f32(in0[i], in1[i]);
}

static void weak_at_most_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_at_most_f64(in0[i], in1[i]);
}

static void weak_equal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_equal_f32(in0[i], in1[i]);
}

static void weak_equal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_equal_f64(in0[i], in1[i]);
}

static void weak_less_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_less_f32(in0[i], in1[i]);
}

static void weak_less_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_less_f64(in0[i], in1[i]);
}

static void weak_unequal_f32(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const float *in0 = operands[0];
    const float *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_unequal_f32(in0[i], in1[i]);
}

static void weak_unequal_f64(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const double *in0 = operands[0];
    const double *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_weak_unequal_f64(in0[i], in1[i]);
}

static void xor_i1(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_i1(in0[i], in1[i]);
}

static void xor_i2(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i2(thlo_xor_i2(thlo_widen_i2(in0[i]), thlo_widen_i2(in1[i])));
}

static void xor_i4(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_i4(thlo_xor_i4(thlo_widen_i4(in0[i]), thlo_widen_i4(in1[i])));
}

static void xor_i8(void *result, const void *const *operands, size_t count)
{
    int8_t *out = result;
    const int8_t *in0 = operands[0];
    const int8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_i8(in0[i], in1[i]);
}

static void xor_i16(void *result, const void *const *operands, size_t count)
{
    int16_t *out = result;
    const int16_t *in0 = operands[0];
    const int16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_i16(in0[i], in1[i]);
}

static void xor_i32(void *result, const void *const *operands, size_t count)
{
    int32_t *out = result;
    const int32_t *in0 = operands[0];
    const int32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_i32(in0[i], in1[i]);
}

static void xor_i64(void *result, const void *const *operands, size_t count)
{
    int64_t *out = result;
    const int64_t *in0 = operands[0];
    const int64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_i64(in0[i], in1[i]);
}

static void xor_ui2(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui2(thlo_xor_ui2(thlo_widen_ui2(in0[i]), thlo_widen_ui2(in1[i])));
}

static void xor_ui4(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_narrow_ui4(thlo_xor_ui4(thlo_widen_ui4(in0[i]), thlo_widen_ui4(in1[i])));
}

static void xor_ui8(void *result, const void *const *operands, size_t count)
{
    uint8_t *out = result;
    const uint8_t *in0 = operands[0];
    const uint8_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_ui8(in0[i], in1[i]);
}

static void xor_ui16(void *result, const void *const *operands, size_t count)
{
    uint16_t *out = result;
    const uint16_t *in0 = operands[0];
    const uint16_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_ui16(in0[i], in1[i]);
}

static void xor_ui32(void *result, const void *const *operands, size_t count)
{
    uint32_t *out = result;
    const uint32_t *in0 = operands[0];
    const uint32_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_ui32(in0[i], in1[i]);
}

static void xor_ui64(void *result, const void *const *operands, size_t count)
{
    uint64_t *out = result;
    const uint64_t *in0 = operands[0];
    const uint64_t *in1 = operands[1];
    for (size_t i = 0; i < count; i++)
        out[i] = thlo_xor_ui64(in0[i], in1[i]);
}

static const thlo_loop none[THLO_DTYPE_COUNT];

const thlo_loop *const thlo_loops[THLO_SCALAR_COUNT] = {
    [THLO_SCALAR_NONE] = none,
    [THLO_SCALAR_ABS] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {abs_c64, THLO_GIVES_REAL},
        [THLO_C128] = {abs_c128, THLO_GIVES_REAL},
        [THLO_F32] = {abs_f32, THLO_GIVES_T},
        [THLO_F64] = {abs_f64, THLO_GIVES_T},
        [THLO_I2] = {abs_i2, THLO_GIVES_T},
        [THLO_I4] = {abs_i4, THLO_GIVES_T},
        [THLO_I8] = {abs_i8, THLO_GIVES_T},
        [THLO_I16] = {abs_i16, THLO_GIVES_T},
        [THLO_I32] = {abs_i32, THLO_GIVES_T},
        [THLO_I64] = {abs_i64, THLO_GIVES_T},
    },
    [THLO_SCALAR_ADD] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_AND] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {and_i1, THLO_GIVES_T},
        [THLO_I2] = {and_i2, THLO_GIVES_T},
        [THLO_I4] = {and_i4, THLO_GIVES_T},
        [THLO_I8] = {and_i8, THLO_GIVES_T},
        [THLO_I16] = {and_i16, THLO_GIVES_T},
        [THLO_I32] = {and_i32, THLO_GIVES_T},
        [THLO_I64] = {and_i64, THLO_GIVES_T},
        [THLO_UI2] = {and_ui2, THLO_GIVES_T},
        [THLO_UI4] = {and_ui4, THLO_GIVES_T},
        [THLO_UI8] = {and_ui8, THLO_GIVES_T},
        [THLO_UI16] = {and_ui16, THLO_GIVES_T},
        [THLO_UI32] = {and_ui32, THLO_GIVES_T},
        [THLO_UI64] = {and_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_AT_MOST] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_ATAN2] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {atan2_c64, THLO_GIVES_T},
        [THLO_C128] = {atan2_c128, THLO_GIVES_T},
        [THLO_F32] = {atan2_f32, THLO_GIVES_T},
        [THLO_F64] = {atan2_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CBRT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {cbrt_c64, THLO_GIVES_T},
        [THLO_C128] = {cbrt_c128, THLO_GIVES_T},
        [THLO_F32] = {cbrt_f32, THLO_GIVES_T},
        [THLO_F64] = {cbrt_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CEIL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {ceil_f32, THLO_GIVES_T},
        [THLO_F64] = {ceil_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO__ASIN_ACOS_KERNEL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo__asin_acos_kernel_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo__asin_acos_kernel_c128, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ACOS] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_acos_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_acos_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_acos_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_acos_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ACOSH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_acosh_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_acosh_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_acosh_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_acosh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ASIN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_asin_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_asin_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_asin_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_asin_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ASINH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_asinh_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_asinh_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_asinh_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_asinh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ATAN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_atan_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_atan_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_atan_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_atan_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ATANH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_atanh_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_atanh_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_atanh_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_atanh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_BESSEL_I1E] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_bessel_i1e_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_bessel_i1e_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_CONJ] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_conj_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_conj_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_conj_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_conj_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_COSH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_cosh_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_cosh_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_cosh_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_cosh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_DIGAMMA] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_digamma_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_digamma_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ERF] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_erf_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_erf_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ERF_INV] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_erf_inv_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_erf_inv_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ERFC] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_erfc_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_erfc_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_IS_INF] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_is_inf_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {chlo_is_inf_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_CHLO_IS_NEG_INF] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_is_neg_inf_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {chlo_is_neg_inf_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_CHLO_IS_POS_INF] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_is_pos_inf_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {chlo_is_pos_inf_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_CHLO_LGAMMA] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_lgamma_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_lgamma_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_MULHI] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {chlo_mulhi_i2, THLO_GIVES_T},
        [THLO_I4] = {chlo_mulhi_i4, THLO_GIVES_T},
        [THLO_I8] = {chlo_mulhi_i8, THLO_GIVES_T},
        [THLO_I16] = {chlo_mulhi_i16, THLO_GIVES_T},
        [THLO_I32] = {chlo_mulhi_i32, THLO_GIVES_T},
        [THLO_I64] = {chlo_mulhi_i64, THLO_GIVES_T},
        [THLO_UI2] = {chlo_mulhi_ui2, THLO_GIVES_T},
        [THLO_UI4] = {chlo_mulhi_ui4, THLO_GIVES_T},
        [THLO_UI8] = {chlo_mulhi_ui8, THLO_GIVES_T},
        [THLO_UI16] = {chlo_mulhi_ui16, THLO_GIVES_T},
        [THLO_UI32] = {chlo_mulhi_ui32, THLO_GIVES_T},
        [THLO_UI64] = {chlo_mulhi_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_POLYGAMMA] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_polygamma_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_polygamma_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_SINH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_sinh_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_sinh_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_sinh_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_sinh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_SQUARE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_square_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_square_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_square_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_square_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_TAN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {chlo_tan_c64, THLO_GIVES_T},
        [THLO_C128] = {chlo_tan_c128, THLO_GIVES_T},
        [THLO_F32] = {chlo_tan_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_tan_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CHLO_ZETA] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {chlo_zeta_f32, THLO_GIVES_T},
        [THLO_F64] = {chlo_zeta_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_CLAMP] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {clamp_i1, THLO_GIVES_T},
        [THLO_C64] = {clamp_c64, THLO_GIVES_T},
        [THLO_C128] = {clamp_c128, THLO_GIVES_T},
        [THLO_F32] = {clamp_f32, THLO_GIVES_T},
        [THLO_F64] = {clamp_f64, THLO_GIVES_T},
        [THLO_I2] = {clamp_i2, THLO_GIVES_T},
        [THLO_I4] = {clamp_i4, THLO_GIVES_T},
        [THLO_I8] = {clamp_i8, THLO_GIVES_T},
        [THLO_I16] = {clamp_i16, THLO_GIVES_T},
        [THLO_I32] = {clamp_i32, THLO_GIVES_T},
        [THLO_I64] = {clamp_i64, THLO_GIVES_T},
        [THLO_UI2] = {clamp_ui2, THLO_GIVES_T},
        [THLO_UI4] = {clamp_ui4, THLO_GIVES_T},
        [THLO_UI8] = {clamp_ui8, THLO_GIVES_T},
        [THLO_UI16] = {clamp_ui16, THLO_GIVES_T},
        [THLO_UI32] = {clamp_ui32, THLO_GIVES_T},
        [THLO_UI64] = {clamp_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_COMPLEX] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {complex_f32, THLO_GIVES_COMPLEX},
        [THLO_F64] = {complex_f64, THLO_GIVES_COMPLEX},
    },
    [THLO_SCALAR_COSINE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {cosine_c64, THLO_GIVES_T},
        [THLO_C128] = {cosine_c128, THLO_GIVES_T},
        [THLO_F32] = {cosine_f32, THLO_GIVES_T},
        [THLO_F64] = {cosine_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_COUNT_LEADING_ZEROS] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {count_leading_zeros_i2, THLO_GIVES_T},
        [THLO_I4] = {count_leading_zeros_i4, THLO_GIVES_T},
        [THLO_I8] = {count_leading_zeros_i8, THLO_GIVES_T},
        [THLO_I16] = {count_leading_zeros_i16, THLO_GIVES_T},
        [THLO_I32] = {count_leading_zeros_i32, THLO_GIVES_T},
        [THLO_I64] = {count_leading_zeros_i64, THLO_GIVES_T},
        [THLO_UI2] = {count_leading_zeros_ui2, THLO_GIVES_T},
        [THLO_UI4] = {count_leading_zeros_ui4, THLO_GIVES_T},
        [THLO_UI8] = {count_leading_zeros_ui8, THLO_GIVES_T},
        [THLO_UI16] = {count_leading_zeros_ui16, THLO_GIVES_T},
        [THLO_UI32] = {count_leading_zeros_ui32, THLO_GIVES_T},
        [THLO_UI64] = {count_leading_zeros_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_DIVIDE] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_EQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_EXP2] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {exp2_c64, THLO_GIVES_T},
        [THLO_C128] = {exp2_c128, THLO_GIVES_T},
        [THLO_F32] = {exp2_f32, THLO_GIVES_T},
        [THLO_F64] = {exp2_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_EXPONENTIAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {exponential_c64, THLO_GIVES_T},
        [THLO_C128] = {exponential_c128, THLO_GIVES_T},
        [THLO_F32] = {exponential_f32, THLO_GIVES_T},
        [THLO_F64] = {exponential_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_EXPONENTIAL_MINUS_ONE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {exponential_minus_one_c64, THLO_GIVES_T},
        [THLO_C128] = {exponential_minus_one_c128, THLO_GIVES_T},
        [THLO_F32] = {exponential_minus_one_f32, THLO_GIVES_T},
        [THLO_F64] = {exponential_minus_one_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_FLOOR] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {floor_f32, THLO_GIVES_T},
        [THLO_F64] = {floor_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_FMA] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {fma_f32, THLO_GIVES_T},
        [THLO_F64] = {fma_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_FMA_BEFORE_NARROWING] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {fma_before_narrowing_f32, THLO_GIVES_T},
        [THLO_F64] = {fma_before_narrowing_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_IMAG] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {imag_c64, THLO_GIVES_REAL},
        [THLO_C128] = {imag_c128, THLO_GIVES_REAL},
        [THLO_F32] = {imag_f32, THLO_GIVES_T},
        [THLO_F64] = {imag_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_IS_FINITE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {is_finite_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {is_finite_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_LESS] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_LOG] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {log_c64, THLO_GIVES_T},
        [THLO_C128] = {log_c128, THLO_GIVES_T},
        [THLO_F32] = {log_f32, THLO_GIVES_T},
        [THLO_F64] = {log_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_LOG2] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {log2_c64, THLO_GIVES_T},
        [THLO_C128] = {log2_c128, THLO_GIVES_T},
        [THLO_F32] = {log2_f32, THLO_GIVES_T},
        [THLO_F64] = {log2_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_LOG_PLUS_ONE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {log_plus_one_c64, THLO_GIVES_T},
        [THLO_C128] = {log_plus_one_c128, THLO_GIVES_T},
        [THLO_F32] = {log_plus_one_f32, THLO_GIVES_T},
        [THLO_F64] = {log_plus_one_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_LOGISTIC] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {logistic_c64, THLO_GIVES_T},
        [THLO_C128] = {logistic_c128, THLO_GIVES_T},
        [THLO_F32] = {logistic_f32, THLO_GIVES_T},
        [THLO_F64] = {logistic_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_MAXIMUM] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_MINIMUM] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {minimum_i1, THLO_GIVES_T},
        [THLO_C64] = {minimum_c64, THLO_GIVES_T},
        [THLO_C128] = {minimum_c128, THLO_GIVES_T},
        [THLO_F32] = {minimum_f32, THLO_GIVES_T},
        [THLO_F64] = {minimum_f64, THLO_GIVES_T},
        [THLO_I2] = {minimum_i2, THLO_GIVES_T},
        [THLO_I4] = {minimum_i4, THLO_GIVES_T},
        [THLO_I8] = {minimum_i8, THLO_GIVES_T},
        [THLO_I16] = {minimum_i16, THLO_GIVES_T},
        [THLO_I32] = {minimum_i32, THLO_GIVES_T},
        [THLO_I64] = {minimum_i64, THLO_GIVES_T},
        [THLO_UI2] = {minimum_ui2, THLO_GIVES_T},
        [THLO_UI4] = {minimum_ui4, THLO_GIVES_T},
        [THLO_UI8] = {minimum_ui8, THLO_GIVES_T},
        [THLO_UI16] = {minimum_ui16, THLO_GIVES_T},
        [THLO_UI32] = {minimum_ui32, THLO_GIVES_T},
        [THLO_UI64] = {minimum_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_MULTIPLY] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_NEGATE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {negate_c64, THLO_GIVES_T},
        [THLO_C128] = {negate_c128, THLO_GIVES_T},
        [THLO_F32] = {negate_f32, THLO_GIVES_T},
        [THLO_F64] = {negate_f64, THLO_GIVES_T},
        [THLO_I2] = {negate_i2, THLO_GIVES_T},
        [THLO_I4] = {negate_i4, THLO_GIVES_T},
        [THLO_I8] = {negate_i8, THLO_GIVES_T},
        [THLO_I16] = {negate_i16, THLO_GIVES_T},
        [THLO_I32] = {negate_i32, THLO_GIVES_T},
        [THLO_I64] = {negate_i64, THLO_GIVES_T},
        [THLO_UI2] = {negate_ui2, THLO_GIVES_T},
        [THLO_UI4] = {negate_ui4, THLO_GIVES_T},
        [THLO_UI8] = {negate_ui8, THLO_GIVES_T},
        [THLO_UI16] = {negate_ui16, THLO_GIVES_T},
        [THLO_UI32] = {negate_ui32, THLO_GIVES_T},
        [THLO_UI64] = {negate_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_NOT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {not_i1, THLO_GIVES_T},
        [THLO_I2] = {not_i2, THLO_GIVES_T},
        [THLO_I4] = {not_i4, THLO_GIVES_T},
        [THLO_I8] = {not_i8, THLO_GIVES_T},
        [THLO_I16] = {not_i16, THLO_GIVES_T},
        [THLO_I32] = {not_i32, THLO_GIVES_T},
        [THLO_I64] = {not_i64, THLO_GIVES_T},
        [THLO_UI2] = {not_ui2, THLO_GIVES_T},
        [THLO_UI4] = {not_ui4, THLO_GIVES_T},
        [THLO_UI8] = {not_ui8, THLO_GIVES_T},
        [THLO_UI16] = {not_ui16, THLO_GIVES_T},
        [THLO_UI32] = {not_ui32, THLO_GIVES_T},
        [THLO_UI64] = {not_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_OR] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {or_i1, THLO_GIVES_T},
        [THLO_I2] = {or_i2, THLO_GIVES_T},
        [THLO_I4] = {or_i4, THLO_GIVES_T},
        [THLO_I8] = {or_i8, THLO_GIVES_T},
        [THLO_I16] = {or_i16, THLO_GIVES_T},
        [THLO_I32] = {or_i32, THLO_GIVES_T},
        [THLO_I64] = {or_i64, THLO_GIVES_T},
        [THLO_UI2] = {or_ui2, THLO_GIVES_T},
        [THLO_UI4] = {or_ui4, THLO_GIVES_T},
        [THLO_UI8] = {or_ui8, THLO_GIVES_T},
        [THLO_UI16] = {or_ui16, THLO_GIVES_T},
        [THLO_UI32] = {or_ui32, THLO_GIVES_T},
        [THLO_UI64] = {or_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_POPCNT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {popcnt_i2, THLO_GIVES_T},
        [THLO_I4] = {popcnt_i4, THLO_GIVES_T},
        [THLO_I8] = {popcnt_i8, THLO_GIVES_T},
        [THLO_I16] = {popcnt_i16, THLO_GIVES_T},
        [THLO_I32] = {popcnt_i32, THLO_GIVES_T},
        [THLO_I64] = {popcnt_i64, THLO_GIVES_T},
        [THLO_UI2] = {popcnt_ui2, THLO_GIVES_T},
        [THLO_UI4] = {popcnt_ui4, THLO_GIVES_T},
        [THLO_UI8] = {popcnt_ui8, THLO_GIVES_T},
        [THLO_UI16] = {popcnt_ui16, THLO_GIVES_T},
        [THLO_UI32] = {popcnt_ui32, THLO_GIVES_T},
        [THLO_UI64] = {popcnt_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_POWER] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {power_c64, THLO_GIVES_T},
        [THLO_C128] = {power_c128, THLO_GIVES_T},
        [THLO_F32] = {power_f32, THLO_GIVES_T},
        [THLO_F64] = {power_f64, THLO_GIVES_T},
        [THLO_I2] = {power_i2, THLO_GIVES_T},
        [THLO_I4] = {power_i4, THLO_GIVES_T},
        [THLO_I8] = {power_i8, THLO_GIVES_T},
        [THLO_I16] = {power_i16, THLO_GIVES_T},
        [THLO_I32] = {power_i32, THLO_GIVES_T},
        [THLO_I64] = {power_i64, THLO_GIVES_T},
        [THLO_UI2] = {power_ui2, THLO_GIVES_T},
        [THLO_UI4] = {power_ui4, THLO_GIVES_T},
        [THLO_UI8] = {power_ui8, THLO_GIVES_T},
        [THLO_UI16] = {power_ui16, THLO_GIVES_T},
        [THLO_UI32] = {power_ui32, THLO_GIVES_T},
        [THLO_UI64] = {power_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_REAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {real_c64, THLO_GIVES_REAL},
        [THLO_C128] = {real_c128, THLO_GIVES_REAL},
        [THLO_F32] = {real_f32, THLO_GIVES_T},
        [THLO_F64] = {real_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_REMAINDER] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {remainder_c64, THLO_GIVES_T},
        [THLO_C128] = {remainder_c128, THLO_GIVES_T},
        [THLO_F32] = {remainder_f32, THLO_GIVES_T},
        [THLO_F64] = {remainder_f64, THLO_GIVES_T},
        [THLO_I2] = {remainder_i2, THLO_GIVES_T},
        [THLO_I4] = {remainder_i4, THLO_GIVES_T},
        [THLO_I8] = {remainder_i8, THLO_GIVES_T},
        [THLO_I16] = {remainder_i16, THLO_GIVES_T},
        [THLO_I32] = {remainder_i32, THLO_GIVES_T},
        [THLO_I64] = {remainder_i64, THLO_GIVES_T},
        [THLO_UI2] = {remainder_ui2, THLO_GIVES_T},
        [THLO_UI4] = {remainder_ui4, THLO_GIVES_T},
        [THLO_UI8] = {remainder_ui8, THLO_GIVES_T},
        [THLO_UI16] = {remainder_ui16, THLO_GIVES_T},
        [THLO_UI32] = {remainder_ui32, THLO_GIVES_T},
        [THLO_UI64] = {remainder_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_ROUND_NEAREST_AFZ] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {round_nearest_afz_f32, THLO_GIVES_T},
        [THLO_F64] = {round_nearest_afz_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_ROUND_NEAREST_EVEN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {round_nearest_even_f32, THLO_GIVES_T},
        [THLO_F64] = {round_nearest_even_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_RSQRT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {rsqrt_c64, THLO_GIVES_T},
        [THLO_C128] = {rsqrt_c128, THLO_GIVES_T},
        [THLO_F32] = {rsqrt_f32, THLO_GIVES_T},
        [THLO_F64] = {rsqrt_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SHIFT_LEFT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {shift_left_i2, THLO_GIVES_T},
        [THLO_I4] = {shift_left_i4, THLO_GIVES_T},
        [THLO_I8] = {shift_left_i8, THLO_GIVES_T},
        [THLO_I16] = {shift_left_i16, THLO_GIVES_T},
        [THLO_I32] = {shift_left_i32, THLO_GIVES_T},
        [THLO_I64] = {shift_left_i64, THLO_GIVES_T},
        [THLO_UI2] = {shift_left_ui2, THLO_GIVES_T},
        [THLO_UI4] = {shift_left_ui4, THLO_GIVES_T},
        [THLO_UI8] = {shift_left_ui8, THLO_GIVES_T},
        [THLO_UI16] = {shift_left_ui16, THLO_GIVES_T},
        [THLO_UI32] = {shift_left_ui32, THLO_GIVES_T},
        [THLO_UI64] = {shift_left_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {shift_right_arithmetic_i2, THLO_GIVES_T},
        [THLO_I4] = {shift_right_arithmetic_i4, THLO_GIVES_T},
        [THLO_I8] = {shift_right_arithmetic_i8, THLO_GIVES_T},
        [THLO_I16] = {shift_right_arithmetic_i16, THLO_GIVES_T},
        [THLO_I32] = {shift_right_arithmetic_i32, THLO_GIVES_T},
        [THLO_I64] = {shift_right_arithmetic_i64, THLO_GIVES_T},
        [THLO_UI2] = {shift_right_arithmetic_ui2, THLO_GIVES_T},
        [THLO_UI4] = {shift_right_arithmetic_ui4, THLO_GIVES_T},
        [THLO_UI8] = {shift_right_arithmetic_ui8, THLO_GIVES_T},
        [THLO_UI16] = {shift_right_arithmetic_ui16, THLO_GIVES_T},
        [THLO_UI32] = {shift_right_arithmetic_ui32, THLO_GIVES_T},
        [THLO_UI64] = {shift_right_arithmetic_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SHIFT_RIGHT_LOGICAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I2] = {shift_right_logical_i2, THLO_GIVES_T},
        [THLO_I4] = {shift_right_logical_i4, THLO_GIVES_T},
        [THLO_I8] = {shift_right_logical_i8, THLO_GIVES_T},
        [THLO_I16] = {shift_right_logical_i16, THLO_GIVES_T},
        [THLO_I32] = {shift_right_logical_i32, THLO_GIVES_T},
        [THLO_I64] = {shift_right_logical_i64, THLO_GIVES_T},
        [THLO_UI2] = {shift_right_logical_ui2, THLO_GIVES_T},
        [THLO_UI4] = {shift_right_logical_ui4, THLO_GIVES_T},
        [THLO_UI8] = {shift_right_logical_ui8, THLO_GIVES_T},
        [THLO_UI16] = {shift_right_logical_ui16, THLO_GIVES_T},
        [THLO_UI32] = {shift_right_logical_ui32, THLO_GIVES_T},
        [THLO_UI64] = {shift_right_logical_ui64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SIGN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {sign_c64, THLO_GIVES_T},
        [THLO_C128] = {sign_c128, THLO_GIVES_T},
        [THLO_F32] = {sign_f32, THLO_GIVES_T},
        [THLO_F64] = {sign_f64, THLO_GIVES_T},
        [THLO_I2] = {sign_i2, THLO_GIVES_T},
        [THLO_I4] = {sign_i4, THLO_GIVES_T},
        [THLO_I8] = {sign_i8, THLO_GIVES_T},
        [THLO_I16] = {sign_i16, THLO_GIVES_T},
        [THLO_I32] = {sign_i32, THLO_GIVES_T},
        [THLO_I64] = {sign_i64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SINE] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {sine_c64, THLO_GIVES_T},
        [THLO_C128] = {sine_c128, THLO_GIVES_T},
        [THLO_F32] = {sine_f32, THLO_GIVES_T},
        [THLO_F64] = {sine_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SQRT] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {sqrt_c64, THLO_GIVES_T},
        [THLO_C128] = {sqrt_c128, THLO_GIVES_T},
        [THLO_F32] = {sqrt_f32, THLO_GIVES_T},
        [THLO_F64] = {sqrt_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_SUBTRACT] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_TAN] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {tan_c64, THLO_GIVES_T},
        [THLO_C128] = {tan_c128, THLO_GIVES_T},
        [THLO_F32] = {tan_f32, THLO_GIVES_T},
        [THLO_F64] = {tan_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_TANH] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_C64] = {tanh_c64, THLO_GIVES_T},
        [THLO_C128] = {tanh_c128, THLO_GIVES_T},
        [THLO_F32] = {tanh_f32, THLO_GIVES_T},
        [THLO_F64] = {tanh_f64, THLO_GIVES_T},
    },
    [THLO_SCALAR_TOTAL_AT_MOST] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {total_at_most_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_at_most_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_EQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {total_equal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_equal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_LESS] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {total_less_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_less_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_TOTAL_UNEQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {total_unequal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {total_unequal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_UNEQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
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
    [THLO_SCALAR_WEAK_AT_MOST] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {weak_at_most_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {weak_at_most_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_WEAK_EQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {weak_equal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {weak_equal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_WEAK_LESS] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {weak_less_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {weak_less_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_WEAK_UNEQUAL] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_F32] = {weak_unequal_f32, THLO_GIVES_BOOL},
        [THLO_F64] = {weak_unequal_f64, THLO_GIVES_BOOL},
    },
    [THLO_SCALAR_XOR] = (const thlo_loop[THLO_DTYPE_COUNT]){
        [THLO_I1] = {xor_i1, THLO_GIVES_T},
        [THLO_I2] = {xor_i2, THLO_GIVES_T},
        [THLO_I4] = {xor_i4, THLO_GIVES_T},
        [THLO_I8] = {xor_i8, THLO_GIVES_T},
        [THLO_I16] = {xor_i16, THLO_GIVES_T},
        [THLO_I32] = {xor_i32, THLO_GIVES_T},
        [THLO_I64] = {xor_i64, THLO_GIVES_T},
        [THLO_UI2] = {xor_ui2, THLO_GIVES_T},
        [THLO_UI4] = {xor_ui4, THLO_GIVES_T},
        [THLO_UI8] = {xor_ui8, THLO_GIVES_T},
        [THLO_UI16] = {xor_ui16, THLO_GIVES_T},
        [THLO_UI32] = {xor_ui32, THLO_GIVES_T},
        [THLO_UI64] = {xor_ui64, THLO_GIVES_T},
    },
};

const thlo_scalar thlo_scalars_before_narrowing[THLO_SCALAR_COUNT] = {
    [THLO_SCALAR_NONE] = THLO_SCALAR_NONE,
    [THLO_SCALAR_FMA] = THLO_SCALAR_FMA_BEFORE_NARROWING,
};

const char *const thlo_scalar_names[THLO_SCALAR_COUNT] = {
    [THLO_SCALAR_NONE] = "",
    [THLO_SCALAR_ABS] = "abs",
    [THLO_SCALAR_ADD] = "add",
    [THLO_SCALAR_AND] = "and",
    [THLO_SCALAR_AT_MOST] = "at_most",
    [THLO_SCALAR_ATAN2] = "atan2",
    [THLO_SCALAR_CBRT] = "cbrt",
    [THLO_SCALAR_CEIL] = "ceil",
    [THLO_SCALAR_CHLO__ASIN_ACOS_KERNEL] = "chlo__asin_acos_kernel",
    [THLO_SCALAR_CHLO_ACOS] = "chlo_acos",
    [THLO_SCALAR_CHLO_ACOSH] = "chlo_acosh",
    [THLO_SCALAR_CHLO_ASIN] = "chlo_asin",
    [THLO_SCALAR_CHLO_ASINH] = "chlo_asinh",
    [THLO_SCALAR_CHLO_ATAN] = "chlo_atan",
    [THLO_SCALAR_CHLO_ATANH] = "chlo_atanh",
    [THLO_SCALAR_CHLO_BESSEL_I1E] = "chlo_bessel_i1e",
    [THLO_SCALAR_CHLO_CONJ] = "chlo_conj",
    [THLO_SCALAR_CHLO_COSH] = "chlo_cosh",
    [THLO_SCALAR_CHLO_DIGAMMA] = "chlo_digamma",
    [THLO_SCALAR_CHLO_ERF] = "chlo_erf",
    [THLO_SCALAR_CHLO_ERF_INV] = "chlo_erf_inv",
    [THLO_SCALAR_CHLO_ERFC] = "chlo_erfc",
    [THLO_SCALAR_CHLO_IS_INF] = "chlo_is_inf",
    [THLO_SCALAR_CHLO_IS_NEG_INF] = "chlo_is_neg_inf",
    [THLO_SCALAR_CHLO_IS_POS_INF] = "chlo_is_pos_inf",
    [THLO_SCALAR_CHLO_LGAMMA] = "chlo_lgamma",
    [THLO_SCALAR_CHLO_MULHI] = "chlo_mulhi",
    [THLO_SCALAR_CHLO_POLYGAMMA] = "chlo_polygamma",
    [THLO_SCALAR_CHLO_SINH] = "chlo_sinh",
    [THLO_SCALAR_CHLO_SQUARE] = "chlo_square",
    [THLO_SCALAR_CHLO_TAN] = "chlo_tan",
    [THLO_SCALAR_CHLO_ZETA] = "chlo_zeta",
    [THLO_SCALAR_CLAMP] = "clamp",
    [THLO_SCALAR_COMPLEX] = "complex",
    [THLO_SCALAR_COSINE] = "cosine",
    [THLO_SCALAR_COUNT_LEADING_ZEROS] = "count_leading_zeros",
    [THLO_SCALAR_DIVIDE] = "divide",
    [THLO_SCALAR_EQUAL] = "equal",
    [THLO_SCALAR_EXP2] = "exp2",
    [THLO_SCALAR_EXPONENTIAL] = "exponential",
    [THLO_SCALAR_EXPONENTIAL_MINUS_ONE] = "exponential_minus_one",
    [THLO_SCALAR_FLOOR] = "floor",
    [THLO_SCALAR_FMA] = "fma",
    [THLO_SCALAR_FMA_BEFORE_NARROWING] = "fma_before_narrowing",
    [THLO_SCALAR_IMAG] = "imag",
    [THLO_SCALAR_IS_FINITE] = "is_finite",
    [THLO_SCALAR_LESS] = "less",
    [THLO_SCALAR_LOG] = "log",
    [THLO_SCALAR_LOG2] = "log2",
    [THLO_SCALAR_LOG_PLUS_ONE] = "log_plus_one",
    [THLO_SCALAR_LOGISTIC] = "logistic",
    [THLO_SCALAR_MAXIMUM] = "maximum",
    [THLO_SCALAR_MINIMUM] = "minimum",
    [THLO_SCALAR_MULTIPLY] = "multiply",
    [THLO_SCALAR_NEGATE] = "negate",
    [THLO_SCALAR_NOT] = "not",
    [THLO_SCALAR_OR] = "or",
    [THLO_SCALAR_POPCNT] = "popcnt",
    [THLO_SCALAR_POWER] = "power",
    [THLO_SCALAR_REAL] = "real",
    [THLO_SCALAR_REMAINDER] = "remainder",
    [THLO_SCALAR_ROUND_NEAREST_AFZ] = "round_nearest_afz",
    [THLO_SCALAR_ROUND_NEAREST_EVEN] = "round_nearest_even",
    [THLO_SCALAR_RSQRT] = "rsqrt",
    [THLO_SCALAR_SHIFT_LEFT] = "shift_left",
    [THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC] = "shift_right_arithmetic",
    [THLO_SCALAR_SHIFT_RIGHT_LOGICAL] = "shift_right_logical",
    [THLO_SCALAR_SIGN] = "sign",
    [THLO_SCALAR_SINE] = "sine",
    [THLO_SCALAR_SQRT] = "sqrt",
    [THLO_SCALAR_SUBTRACT] = "subtract",
    [THLO_SCALAR_TAN] = "tan",
    [THLO_SCALAR_TANH] = "tanh",
    [THLO_SCALAR_TOTAL_AT_MOST] = "total_at_most",
    [THLO_SCALAR_TOTAL_EQUAL] = "total_equal",
    [THLO_SCALAR_TOTAL_LESS] = "total_less",
    [THLO_SCALAR_TOTAL_UNEQUAL] = "total_unequal",
    [THLO_SCALAR_UNEQUAL] = "unequal",
    [THLO_SCALAR_WEAK_AT_MOST] = "weak_at_most",
    [THLO_SCALAR_WEAK_EQUAL] = "weak_equal",
    [THLO_SCALAR_WEAK_LESS] = "weak_less",
    [THLO_SCALAR_WEAK_UNEQUAL] = "weak_unequal",
    [THLO_SCALAR_XOR] = "xor",
};
