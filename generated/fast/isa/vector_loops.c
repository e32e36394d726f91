/* Generated from spec/ by templates/fast/isa/vector_loops.c.j2. Edit those. */
#include "fast/isa/vector_loop.h"
#include "kernels/scalars.h"

THLO_VECTOR_LOOP_1(abs_f32, float, float, thlo_abs_f32(in0[i]))
THLO_VECTOR_LOOP_1(abs_f64, double, double, thlo_abs_f64(in0[i]))
THLO_VECTOR_LOOP_1(abs_i8, int8_t, int8_t, thlo_abs_i8(in0[i]))
THLO_VECTOR_LOOP_1(abs_i16, int16_t, int16_t, thlo_abs_i16(in0[i]))
THLO_VECTOR_LOOP_1(abs_i32, int32_t, int32_t, thlo_abs_i32(in0[i]))
THLO_VECTOR_LOOP_1(abs_i64, int64_t, int64_t, thlo_abs_i64(in0[i]))
THLO_VECTOR_LOOP_2(add_i1, uint8_t, uint8_t, thlo_add_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_f32, float, float, thlo_add_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_f64, double, double, thlo_add_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_i8, int8_t, int8_t, thlo_add_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_i16, int16_t, int16_t, thlo_add_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_i32, int32_t, int32_t, thlo_add_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_i64, int64_t, int64_t, thlo_add_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_ui8, uint8_t, uint8_t, thlo_add_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_ui16, uint16_t, uint16_t, thlo_add_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_ui32, uint32_t, uint32_t, thlo_add_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(add_ui64, uint64_t, uint64_t, thlo_add_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_i1, uint8_t, uint8_t, thlo_and_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_i8, int8_t, int8_t, thlo_and_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_i16, int16_t, int16_t, thlo_and_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_i32, int32_t, int32_t, thlo_and_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_i64, int64_t, int64_t, thlo_and_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_ui8, uint8_t, uint8_t, thlo_and_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_ui16, uint16_t, uint16_t, thlo_and_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_ui32, uint32_t, uint32_t, thlo_and_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(and_ui64, uint64_t, uint64_t, thlo_and_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_i1, uint8_t, uint8_t, thlo_at_most_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_f32, uint8_t, float, thlo_at_most_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_f64, uint8_t, double, thlo_at_most_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_i8, uint8_t, int8_t, thlo_at_most_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_i16, uint8_t, int16_t, thlo_at_most_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_i32, uint8_t, int32_t, thlo_at_most_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_i64, uint8_t, int64_t, thlo_at_most_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_ui8, uint8_t, uint8_t, thlo_at_most_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_ui16, uint8_t, uint16_t, thlo_at_most_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_ui32, uint8_t, uint32_t, thlo_at_most_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(at_most_ui64, uint8_t, uint64_t, thlo_at_most_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(ceil_f32, float, float, thlo_ceil_f32(in0[i]))
THLO_VECTOR_LOOP_1(ceil_f64, double, double, thlo_ceil_f64(in0[i]))
THLO_VECTOR_LOOP_1(chlo_conj_f32, float, float, thlo_chlo_conj_f32(in0[i]))
THLO_VECTOR_LOOP_1(chlo_conj_f64, double, double, thlo_chlo_conj_f64(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_inf_f32, uint8_t, float, thlo_chlo_is_inf_f32(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_inf_f64, uint8_t, double, thlo_chlo_is_inf_f64(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_neg_inf_f32, uint8_t, float, thlo_chlo_is_neg_inf_f32(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_neg_inf_f64, uint8_t, double, thlo_chlo_is_neg_inf_f64(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_pos_inf_f32, uint8_t, float, thlo_chlo_is_pos_inf_f32(in0[i]))
THLO_VECTOR_LOOP_1(chlo_is_pos_inf_f64, uint8_t, double, thlo_chlo_is_pos_inf_f64(in0[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_i8, int8_t, int8_t, thlo_chlo_mulhi_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_i16, int16_t, int16_t, thlo_chlo_mulhi_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_i32, int32_t, int32_t, thlo_chlo_mulhi_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_i64, int64_t, int64_t, thlo_chlo_mulhi_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_ui8, uint8_t, uint8_t, thlo_chlo_mulhi_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_ui16, uint16_t, uint16_t, thlo_chlo_mulhi_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_ui32, uint32_t, uint32_t, thlo_chlo_mulhi_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(chlo_mulhi_ui64, uint64_t, uint64_t, thlo_chlo_mulhi_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(chlo_square_f32, float, float, thlo_chlo_square_f32(in0[i]))
THLO_VECTOR_LOOP_1(chlo_square_f64, double, double, thlo_chlo_square_f64(in0[i]))
THLO_VECTOR_LOOP_3(clamp_i1, uint8_t, uint8_t, thlo_clamp_i1(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_f32, float, float, thlo_clamp_f32(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_f64, double, double, thlo_clamp_f64(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_i8, int8_t, int8_t, thlo_clamp_i8(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_i16, int16_t, int16_t, thlo_clamp_i16(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_i32, int32_t, int32_t, thlo_clamp_i32(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_i64, int64_t, int64_t, thlo_clamp_i64(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_ui8, uint8_t, uint8_t, thlo_clamp_ui8(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_ui16, uint16_t, uint16_t, thlo_clamp_ui16(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_ui32, uint32_t, uint32_t, thlo_clamp_ui32(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(clamp_ui64, uint64_t, uint64_t, thlo_clamp_ui64(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_2(complex_f32, float _Complex, float, thlo_complex_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(complex_f64, double _Complex, double, thlo_complex_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_i8, int8_t, int8_t, thlo_count_leading_zeros_i8(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_i16, int16_t, int16_t, thlo_count_leading_zeros_i16(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_i32, int32_t, int32_t, thlo_count_leading_zeros_i32(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_i64, int64_t, int64_t, thlo_count_leading_zeros_i64(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_ui8, uint8_t, uint8_t, thlo_count_leading_zeros_ui8(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_ui16, uint16_t, uint16_t, thlo_count_leading_zeros_ui16(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_ui32, uint32_t, uint32_t, thlo_count_leading_zeros_ui32(in0[i]))
THLO_VECTOR_LOOP_1(count_leading_zeros_ui64, uint64_t, uint64_t, thlo_count_leading_zeros_ui64(in0[i]))
THLO_VECTOR_LOOP_2(divide_f32, float, float, thlo_divide_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_f64, double, double, thlo_divide_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_i8, int8_t, int8_t, thlo_divide_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_i16, int16_t, int16_t, thlo_divide_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_i32, int32_t, int32_t, thlo_divide_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_i64, int64_t, int64_t, thlo_divide_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_ui8, uint8_t, uint8_t, thlo_divide_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_ui16, uint16_t, uint16_t, thlo_divide_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_ui32, uint32_t, uint32_t, thlo_divide_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(divide_ui64, uint64_t, uint64_t, thlo_divide_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_i1, uint8_t, uint8_t, thlo_equal_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_i8, uint8_t, int8_t, thlo_equal_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_i16, uint8_t, int16_t, thlo_equal_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_i32, uint8_t, int32_t, thlo_equal_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_i64, uint8_t, int64_t, thlo_equal_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_ui8, uint8_t, uint8_t, thlo_equal_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_ui16, uint8_t, uint16_t, thlo_equal_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_ui32, uint8_t, uint32_t, thlo_equal_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_ui64, uint8_t, uint64_t, thlo_equal_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_f32, uint8_t, float, thlo_equal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(equal_f64, uint8_t, double, thlo_equal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(floor_f32, float, float, thlo_floor_f32(in0[i]))
THLO_VECTOR_LOOP_1(floor_f64, double, double, thlo_floor_f64(in0[i]))
THLO_VECTOR_LOOP_3(fma_f32, float, float, thlo_fma_f32(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(fma_f64, double, double, thlo_fma_f64(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(fma_before_narrowing_f32, float, float, thlo_fma_before_narrowing_f32(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_3(fma_before_narrowing_f64, double, double, thlo_fma_before_narrowing_f64(in0[i], in1[i], in2[i]))
THLO_VECTOR_LOOP_1(imag_f32, float, float, thlo_imag_f32(in0[i]))
THLO_VECTOR_LOOP_1(imag_f64, double, double, thlo_imag_f64(in0[i]))
THLO_VECTOR_LOOP_1(is_finite_f32, uint8_t, float, thlo_is_finite_f32(in0[i]))
THLO_VECTOR_LOOP_1(is_finite_f64, uint8_t, double, thlo_is_finite_f64(in0[i]))
THLO_VECTOR_LOOP_2(less_i1, uint8_t, uint8_t, thlo_less_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_f32, uint8_t, float, thlo_less_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_f64, uint8_t, double, thlo_less_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_i8, uint8_t, int8_t, thlo_less_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_i16, uint8_t, int16_t, thlo_less_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_i32, uint8_t, int32_t, thlo_less_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_i64, uint8_t, int64_t, thlo_less_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_ui8, uint8_t, uint8_t, thlo_less_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_ui16, uint8_t, uint16_t, thlo_less_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_ui32, uint8_t, uint32_t, thlo_less_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(less_ui64, uint8_t, uint64_t, thlo_less_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_i1, uint8_t, uint8_t, thlo_maximum_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_f32, float, float, thlo_maximum_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_f64, double, double, thlo_maximum_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_i8, int8_t, int8_t, thlo_maximum_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_i16, int16_t, int16_t, thlo_maximum_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_i32, int32_t, int32_t, thlo_maximum_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_i64, int64_t, int64_t, thlo_maximum_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_ui8, uint8_t, uint8_t, thlo_maximum_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_ui16, uint16_t, uint16_t, thlo_maximum_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_ui32, uint32_t, uint32_t, thlo_maximum_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(maximum_ui64, uint64_t, uint64_t, thlo_maximum_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_i1, uint8_t, uint8_t, thlo_minimum_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_f32, float, float, thlo_minimum_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_f64, double, double, thlo_minimum_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_i8, int8_t, int8_t, thlo_minimum_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_i16, int16_t, int16_t, thlo_minimum_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_i32, int32_t, int32_t, thlo_minimum_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_i64, int64_t, int64_t, thlo_minimum_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_ui8, uint8_t, uint8_t, thlo_minimum_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_ui16, uint16_t, uint16_t, thlo_minimum_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_ui32, uint32_t, uint32_t, thlo_minimum_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(minimum_ui64, uint64_t, uint64_t, thlo_minimum_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_i1, uint8_t, uint8_t, thlo_multiply_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_f32, float, float, thlo_multiply_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_f64, double, double, thlo_multiply_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_i8, int8_t, int8_t, thlo_multiply_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_i16, int16_t, int16_t, thlo_multiply_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_i32, int32_t, int32_t, thlo_multiply_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_i64, int64_t, int64_t, thlo_multiply_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_ui8, uint8_t, uint8_t, thlo_multiply_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_ui16, uint16_t, uint16_t, thlo_multiply_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_ui32, uint32_t, uint32_t, thlo_multiply_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(multiply_ui64, uint64_t, uint64_t, thlo_multiply_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(negate_f32, float, float, thlo_negate_f32(in0[i]))
THLO_VECTOR_LOOP_1(negate_f64, double, double, thlo_negate_f64(in0[i]))
THLO_VECTOR_LOOP_1(negate_i8, int8_t, int8_t, thlo_negate_i8(in0[i]))
THLO_VECTOR_LOOP_1(negate_i16, int16_t, int16_t, thlo_negate_i16(in0[i]))
THLO_VECTOR_LOOP_1(negate_i32, int32_t, int32_t, thlo_negate_i32(in0[i]))
THLO_VECTOR_LOOP_1(negate_i64, int64_t, int64_t, thlo_negate_i64(in0[i]))
THLO_VECTOR_LOOP_1(negate_ui8, uint8_t, uint8_t, thlo_negate_ui8(in0[i]))
THLO_VECTOR_LOOP_1(negate_ui16, uint16_t, uint16_t, thlo_negate_ui16(in0[i]))
THLO_VECTOR_LOOP_1(negate_ui32, uint32_t, uint32_t, thlo_negate_ui32(in0[i]))
THLO_VECTOR_LOOP_1(negate_ui64, uint64_t, uint64_t, thlo_negate_ui64(in0[i]))
THLO_VECTOR_LOOP_1(not_i1, uint8_t, uint8_t, thlo_not_i1(in0[i]))
THLO_VECTOR_LOOP_1(not_i8, int8_t, int8_t, thlo_not_i8(in0[i]))
THLO_VECTOR_LOOP_1(not_i16, int16_t, int16_t, thlo_not_i16(in0[i]))
THLO_VECTOR_LOOP_1(not_i32, int32_t, int32_t, thlo_not_i32(in0[i]))
THLO_VECTOR_LOOP_1(not_i64, int64_t, int64_t, thlo_not_i64(in0[i]))
THLO_VECTOR_LOOP_1(not_ui8, uint8_t, uint8_t, thlo_not_ui8(in0[i]))
THLO_VECTOR_LOOP_1(not_ui16, uint16_t, uint16_t, thlo_not_ui16(in0[i]))
THLO_VECTOR_LOOP_1(not_ui32, uint32_t, uint32_t, thlo_not_ui32(in0[i]))
THLO_VECTOR_LOOP_1(not_ui64, uint64_t, uint64_t, thlo_not_ui64(in0[i]))
THLO_VECTOR_LOOP_2(or_i1, uint8_t, uint8_t, thlo_or_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_i8, int8_t, int8_t, thlo_or_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_i16, int16_t, int16_t, thlo_or_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_i32, int32_t, int32_t, thlo_or_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_i64, int64_t, int64_t, thlo_or_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_ui8, uint8_t, uint8_t, thlo_or_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_ui16, uint16_t, uint16_t, thlo_or_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_ui32, uint32_t, uint32_t, thlo_or_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(or_ui64, uint64_t, uint64_t, thlo_or_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(popcnt_i8, int8_t, int8_t, thlo_popcnt_i8(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_i16, int16_t, int16_t, thlo_popcnt_i16(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_i32, int32_t, int32_t, thlo_popcnt_i32(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_i64, int64_t, int64_t, thlo_popcnt_i64(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_ui8, uint8_t, uint8_t, thlo_popcnt_ui8(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_ui16, uint16_t, uint16_t, thlo_popcnt_ui16(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_ui32, uint32_t, uint32_t, thlo_popcnt_ui32(in0[i]))
THLO_VECTOR_LOOP_1(popcnt_ui64, uint64_t, uint64_t, thlo_popcnt_ui64(in0[i]))
THLO_VECTOR_LOOP_1(real_f32, float, float, thlo_real_f32(in0[i]))
THLO_VECTOR_LOOP_1(real_f64, double, double, thlo_real_f64(in0[i]))
THLO_VECTOR_LOOP_2(remainder_f32, float, float, thlo_remainder_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_f64, double, double, thlo_remainder_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_i8, int8_t, int8_t, thlo_remainder_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_i16, int16_t, int16_t, thlo_remainder_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_i32, int32_t, int32_t, thlo_remainder_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_i64, int64_t, int64_t, thlo_remainder_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_ui8, uint8_t, uint8_t, thlo_remainder_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_ui16, uint16_t, uint16_t, thlo_remainder_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_ui32, uint32_t, uint32_t, thlo_remainder_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(remainder_ui64, uint64_t, uint64_t, thlo_remainder_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(round_nearest_afz_f32, float, float, thlo_round_nearest_afz_f32(in0[i]))
THLO_VECTOR_LOOP_1(round_nearest_afz_f64, double, double, thlo_round_nearest_afz_f64(in0[i]))
THLO_VECTOR_LOOP_1(round_nearest_even_f32, float, float, thlo_round_nearest_even_f32(in0[i]))
THLO_VECTOR_LOOP_1(round_nearest_even_f64, double, double, thlo_round_nearest_even_f64(in0[i]))
THLO_VECTOR_LOOP_2(shift_left_i8, int8_t, int8_t, thlo_shift_left_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_i16, int16_t, int16_t, thlo_shift_left_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_i32, int32_t, int32_t, thlo_shift_left_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_i64, int64_t, int64_t, thlo_shift_left_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_ui8, uint8_t, uint8_t, thlo_shift_left_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_ui16, uint16_t, uint16_t, thlo_shift_left_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_ui32, uint32_t, uint32_t, thlo_shift_left_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_left_ui64, uint64_t, uint64_t, thlo_shift_left_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_i8, int8_t, int8_t, thlo_shift_right_arithmetic_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_i16, int16_t, int16_t, thlo_shift_right_arithmetic_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_i32, int32_t, int32_t, thlo_shift_right_arithmetic_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_i64, int64_t, int64_t, thlo_shift_right_arithmetic_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_ui8, uint8_t, uint8_t, thlo_shift_right_arithmetic_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_ui16, uint16_t, uint16_t, thlo_shift_right_arithmetic_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_ui32, uint32_t, uint32_t, thlo_shift_right_arithmetic_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_arithmetic_ui64, uint64_t, uint64_t, thlo_shift_right_arithmetic_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_i8, int8_t, int8_t, thlo_shift_right_logical_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_i16, int16_t, int16_t, thlo_shift_right_logical_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_i32, int32_t, int32_t, thlo_shift_right_logical_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_i64, int64_t, int64_t, thlo_shift_right_logical_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_ui8, uint8_t, uint8_t, thlo_shift_right_logical_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_ui16, uint16_t, uint16_t, thlo_shift_right_logical_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_ui32, uint32_t, uint32_t, thlo_shift_right_logical_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(shift_right_logical_ui64, uint64_t, uint64_t, thlo_shift_right_logical_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_1(sign_f32, float, float, thlo_sign_f32(in0[i]))
THLO_VECTOR_LOOP_1(sign_f64, double, double, thlo_sign_f64(in0[i]))
THLO_VECTOR_LOOP_1(sign_i8, int8_t, int8_t, thlo_sign_i8(in0[i]))
THLO_VECTOR_LOOP_1(sign_i16, int16_t, int16_t, thlo_sign_i16(in0[i]))
THLO_VECTOR_LOOP_1(sign_i32, int32_t, int32_t, thlo_sign_i32(in0[i]))
THLO_VECTOR_LOOP_1(sign_i64, int64_t, int64_t, thlo_sign_i64(in0[i]))
THLO_VECTOR_LOOP_2(subtract_f32, float, float, thlo_subtract_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_f64, double, double, thlo_subtract_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_i8, int8_t, int8_t, thlo_subtract_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_i16, int16_t, int16_t, thlo_subtract_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_i32, int32_t, int32_t, thlo_subtract_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_i64, int64_t, int64_t, thlo_subtract_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_ui8, uint8_t, uint8_t, thlo_subtract_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_ui16, uint16_t, uint16_t, thlo_subtract_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_ui32, uint32_t, uint32_t, thlo_subtract_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(subtract_ui64, uint64_t, uint64_t, thlo_subtract_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_at_most_f32, uint8_t, float, thlo_total_at_most_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_at_most_f64, uint8_t, double, thlo_total_at_most_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_equal_f32, uint8_t, float, thlo_total_equal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_equal_f64, uint8_t, double, thlo_total_equal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_less_f32, uint8_t, float, thlo_total_less_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_less_f64, uint8_t, double, thlo_total_less_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_unequal_f32, uint8_t, float, thlo_total_unequal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(total_unequal_f64, uint8_t, double, thlo_total_unequal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_i1, uint8_t, uint8_t, thlo_unequal_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_i8, uint8_t, int8_t, thlo_unequal_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_i16, uint8_t, int16_t, thlo_unequal_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_i32, uint8_t, int32_t, thlo_unequal_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_i64, uint8_t, int64_t, thlo_unequal_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_ui8, uint8_t, uint8_t, thlo_unequal_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_ui16, uint8_t, uint16_t, thlo_unequal_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_ui32, uint8_t, uint32_t, thlo_unequal_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_ui64, uint8_t, uint64_t, thlo_unequal_ui64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_f32, uint8_t, float, thlo_unequal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(unequal_f64, uint8_t, double, thlo_unequal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_at_most_f32, uint8_t, float, thlo_weak_at_most_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_at_most_f64, uint8_t, double, thlo_weak_at_most_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_equal_f32, uint8_t, float, thlo_weak_equal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_equal_f64, uint8_t, double, thlo_weak_equal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_less_f32, uint8_t, float, thlo_weak_less_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_less_f64, uint8_t, double, thlo_weak_less_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_unequal_f32, uint8_t, float, thlo_weak_unequal_f32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(weak_unequal_f64, uint8_t, double, thlo_weak_unequal_f64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_i1, uint8_t, uint8_t, thlo_xor_i1(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_i8, int8_t, int8_t, thlo_xor_i8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_i16, int16_t, int16_t, thlo_xor_i16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_i32, int32_t, int32_t, thlo_xor_i32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_i64, int64_t, int64_t, thlo_xor_i64(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_ui8, uint8_t, uint8_t, thlo_xor_ui8(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_ui16, uint16_t, uint16_t, thlo_xor_ui16(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_ui32, uint32_t, uint32_t, thlo_xor_ui32(in0[i], in1[i]))
THLO_VECTOR_LOOP_2(xor_ui64, uint64_t, uint64_t, thlo_xor_ui64(in0[i], in1[i]))

THLO_FOLD_LOOPS(add_i1, uint8_t, thlo_add_i1)
THLO_FOLD_LOOPS(add_f32, float, thlo_add_f32)
THLO_FOLD_LOOPS(add_f64, double, thlo_add_f64)
THLO_FOLD_LOOPS(add_i8, int8_t, thlo_add_i8)
THLO_FOLD_LOOPS(add_i16, int16_t, thlo_add_i16)
THLO_FOLD_LOOPS(add_i32, int32_t, thlo_add_i32)
THLO_FOLD_LOOPS(add_i64, int64_t, thlo_add_i64)
THLO_FOLD_LOOPS(add_ui8, uint8_t, thlo_add_ui8)
THLO_FOLD_LOOPS(add_ui16, uint16_t, thlo_add_ui16)
THLO_FOLD_LOOPS(add_ui32, uint32_t, thlo_add_ui32)
THLO_FOLD_LOOPS(add_ui64, uint64_t, thlo_add_ui64)
THLO_FOLD_LOOPS(and_i1, uint8_t, thlo_and_i1)
THLO_FOLD_LOOPS(and_i8, int8_t, thlo_and_i8)
THLO_FOLD_LOOPS(and_i16, int16_t, thlo_and_i16)
THLO_FOLD_LOOPS(and_i32, int32_t, thlo_and_i32)
THLO_FOLD_LOOPS(and_i64, int64_t, thlo_and_i64)
THLO_FOLD_LOOPS(and_ui8, uint8_t, thlo_and_ui8)
THLO_FOLD_LOOPS(and_ui16, uint16_t, thlo_and_ui16)
THLO_FOLD_LOOPS(and_ui32, uint32_t, thlo_and_ui32)
THLO_FOLD_LOOPS(and_ui64, uint64_t, thlo_and_ui64)
THLO_FOLD_LOOPS(chlo_mulhi_i8, int8_t, thlo_chlo_mulhi_i8)
THLO_FOLD_LOOPS(chlo_mulhi_i16, int16_t, thlo_chlo_mulhi_i16)
THLO_FOLD_LOOPS(chlo_mulhi_i32, int32_t, thlo_chlo_mulhi_i32)
THLO_FOLD_LOOPS(chlo_mulhi_i64, int64_t, thlo_chlo_mulhi_i64)
THLO_FOLD_LOOPS(chlo_mulhi_ui8, uint8_t, thlo_chlo_mulhi_ui8)
THLO_FOLD_LOOPS(chlo_mulhi_ui16, uint16_t, thlo_chlo_mulhi_ui16)
THLO_FOLD_LOOPS(chlo_mulhi_ui32, uint32_t, thlo_chlo_mulhi_ui32)
THLO_FOLD_LOOPS(chlo_mulhi_ui64, uint64_t, thlo_chlo_mulhi_ui64)
THLO_FOLD_LOOPS(maximum_i1, uint8_t, thlo_maximum_i1)
THLO_FOLD_LOOPS(maximum_f32, float, thlo_maximum_f32)
THLO_FOLD_LOOPS(maximum_f64, double, thlo_maximum_f64)
THLO_FOLD_LOOPS(maximum_i8, int8_t, thlo_maximum_i8)
THLO_FOLD_LOOPS(maximum_i16, int16_t, thlo_maximum_i16)
THLO_FOLD_LOOPS(maximum_i32, int32_t, thlo_maximum_i32)
THLO_FOLD_LOOPS(maximum_i64, int64_t, thlo_maximum_i64)
THLO_FOLD_LOOPS(maximum_ui8, uint8_t, thlo_maximum_ui8)
THLO_FOLD_LOOPS(maximum_ui16, uint16_t, thlo_maximum_ui16)
THLO_FOLD_LOOPS(maximum_ui32, uint32_t, thlo_maximum_ui32)
THLO_FOLD_LOOPS(maximum_ui64, uint64_t, thlo_maximum_ui64)
THLO_FOLD_LOOPS(minimum_i1, uint8_t, thlo_minimum_i1)
THLO_FOLD_LOOPS(minimum_f32, float, thlo_minimum_f32)
THLO_FOLD_LOOPS(minimum_f64, double, thlo_minimum_f64)
THLO_FOLD_LOOPS(minimum_i8, int8_t, thlo_minimum_i8)
THLO_FOLD_LOOPS(minimum_i16, int16_t, thlo_minimum_i16)
THLO_FOLD_LOOPS(minimum_i32, int32_t, thlo_minimum_i32)
THLO_FOLD_LOOPS(minimum_i64, int64_t, thlo_minimum_i64)
THLO_FOLD_LOOPS(minimum_ui8, uint8_t, thlo_minimum_ui8)
THLO_FOLD_LOOPS(minimum_ui16, uint16_t, thlo_minimum_ui16)
THLO_FOLD_LOOPS(minimum_ui32, uint32_t, thlo_minimum_ui32)
THLO_FOLD_LOOPS(minimum_ui64, uint64_t, thlo_minimum_ui64)
THLO_FOLD_LOOPS(multiply_i1, uint8_t, thlo_multiply_i1)
THLO_FOLD_LOOPS(multiply_f32, float, thlo_multiply_f32)
THLO_FOLD_LOOPS(multiply_f64, double, thlo_multiply_f64)
THLO_FOLD_LOOPS(multiply_i8, int8_t, thlo_multiply_i8)
THLO_FOLD_LOOPS(multiply_i16, int16_t, thlo_multiply_i16)
THLO_FOLD_LOOPS(multiply_i32, int32_t, thlo_multiply_i32)
THLO_FOLD_LOOPS(multiply_i64, int64_t, thlo_multiply_i64)
THLO_FOLD_LOOPS(multiply_ui8, uint8_t, thlo_multiply_ui8)
THLO_FOLD_LOOPS(multiply_ui16, uint16_t, thlo_multiply_ui16)
THLO_FOLD_LOOPS(multiply_ui32, uint32_t, thlo_multiply_ui32)
THLO_FOLD_LOOPS(multiply_ui64, uint64_t, thlo_multiply_ui64)
THLO_FOLD_LOOPS(or_i1, uint8_t, thlo_or_i1)
THLO_FOLD_LOOPS(or_i8, int8_t, thlo_or_i8)
THLO_FOLD_LOOPS(or_i16, int16_t, thlo_or_i16)
THLO_FOLD_LOOPS(or_i32, int32_t, thlo_or_i32)
THLO_FOLD_LOOPS(or_i64, int64_t, thlo_or_i64)
THLO_FOLD_LOOPS(or_ui8, uint8_t, thlo_or_ui8)
THLO_FOLD_LOOPS(or_ui16, uint16_t, thlo_or_ui16)
THLO_FOLD_LOOPS(or_ui32, uint32_t, thlo_or_ui32)
THLO_FOLD_LOOPS(or_ui64, uint64_t, thlo_or_ui64)
THLO_FOLD_LOOPS(xor_i1, uint8_t, thlo_xor_i1)
THLO_FOLD_LOOPS(xor_i8, int8_t, thlo_xor_i8)
THLO_FOLD_LOOPS(xor_i16, int16_t, thlo_xor_i16)
THLO_FOLD_LOOPS(xor_i32, int32_t, thlo_xor_i32)
THLO_FOLD_LOOPS(xor_i64, int64_t, thlo_xor_i64)
THLO_FOLD_LOOPS(xor_ui8, uint8_t, thlo_xor_ui8)
THLO_FOLD_LOOPS(xor_ui16, uint16_t, thlo_xor_ui16)
THLO_FOLD_LOOPS(xor_ui32, uint32_t, thlo_xor_ui32)
THLO_FOLD_LOOPS(xor_ui64, uint64_t, thlo_xor_ui64)

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_loop)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_F32): return abs_f32;
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_F64): return abs_f64;
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_I8): return abs_i8;
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_I16): return abs_i16;
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_I32): return abs_i32;
    case THLO_PAIR(THLO_SCALAR_ABS, THLO_I64): return abs_i64;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I1): return add_i1;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_F32): return add_f32;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_F64): return add_f64;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I8): return add_i8;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I16): return add_i16;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I32): return add_i32;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I64): return add_i64;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI8): return add_ui8;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI16): return add_ui16;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI32): return add_ui32;
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI64): return add_ui64;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I1): return and_i1;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I8): return and_i8;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I16): return and_i16;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I32): return and_i32;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I64): return and_i64;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI8): return and_ui8;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI16): return and_ui16;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI32): return and_ui32;
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI64): return and_ui64;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_I1): return at_most_i1;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_F32): return at_most_f32;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_F64): return at_most_f64;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_I8): return at_most_i8;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_I16): return at_most_i16;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_I32): return at_most_i32;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_I64): return at_most_i64;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_UI8): return at_most_ui8;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_UI16): return at_most_ui16;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_UI32): return at_most_ui32;
    case THLO_PAIR(THLO_SCALAR_AT_MOST, THLO_UI64): return at_most_ui64;
    case THLO_PAIR(THLO_SCALAR_CEIL, THLO_F32): return ceil_f32;
    case THLO_PAIR(THLO_SCALAR_CEIL, THLO_F64): return ceil_f64;
    case THLO_PAIR(THLO_SCALAR_CHLO_CONJ, THLO_F32): return chlo_conj_f32;
    case THLO_PAIR(THLO_SCALAR_CHLO_CONJ, THLO_F64): return chlo_conj_f64;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_INF, THLO_F32): return chlo_is_inf_f32;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_INF, THLO_F64): return chlo_is_inf_f64;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_NEG_INF, THLO_F32): return chlo_is_neg_inf_f32;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_NEG_INF, THLO_F64): return chlo_is_neg_inf_f64;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_POS_INF, THLO_F32): return chlo_is_pos_inf_f32;
    case THLO_PAIR(THLO_SCALAR_CHLO_IS_POS_INF, THLO_F64): return chlo_is_pos_inf_f64;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I8): return chlo_mulhi_i8;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I16): return chlo_mulhi_i16;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I32): return chlo_mulhi_i32;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I64): return chlo_mulhi_i64;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI8): return chlo_mulhi_ui8;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI16): return chlo_mulhi_ui16;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI32): return chlo_mulhi_ui32;
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI64): return chlo_mulhi_ui64;
    case THLO_PAIR(THLO_SCALAR_CHLO_SQUARE, THLO_F32): return chlo_square_f32;
    case THLO_PAIR(THLO_SCALAR_CHLO_SQUARE, THLO_F64): return chlo_square_f64;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_I1): return clamp_i1;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_F32): return clamp_f32;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_F64): return clamp_f64;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_I8): return clamp_i8;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_I16): return clamp_i16;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_I32): return clamp_i32;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_I64): return clamp_i64;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_UI8): return clamp_ui8;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_UI16): return clamp_ui16;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_UI32): return clamp_ui32;
    case THLO_PAIR(THLO_SCALAR_CLAMP, THLO_UI64): return clamp_ui64;
    case THLO_PAIR(THLO_SCALAR_COMPLEX, THLO_F32): return complex_f32;
    case THLO_PAIR(THLO_SCALAR_COMPLEX, THLO_F64): return complex_f64;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_I8): return count_leading_zeros_i8;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_I16): return count_leading_zeros_i16;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_I32): return count_leading_zeros_i32;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_I64): return count_leading_zeros_i64;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_UI8): return count_leading_zeros_ui8;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_UI16): return count_leading_zeros_ui16;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_UI32): return count_leading_zeros_ui32;
    case THLO_PAIR(THLO_SCALAR_COUNT_LEADING_ZEROS, THLO_UI64): return count_leading_zeros_ui64;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_F32): return divide_f32;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_F64): return divide_f64;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_I8): return divide_i8;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_I16): return divide_i16;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_I32): return divide_i32;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_I64): return divide_i64;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_UI8): return divide_ui8;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_UI16): return divide_ui16;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_UI32): return divide_ui32;
    case THLO_PAIR(THLO_SCALAR_DIVIDE, THLO_UI64): return divide_ui64;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_I1): return equal_i1;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_I8): return equal_i8;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_I16): return equal_i16;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_I32): return equal_i32;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_I64): return equal_i64;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_UI8): return equal_ui8;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_UI16): return equal_ui16;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_UI32): return equal_ui32;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_UI64): return equal_ui64;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_F32): return equal_f32;
    case THLO_PAIR(THLO_SCALAR_EQUAL, THLO_F64): return equal_f64;
    case THLO_PAIR(THLO_SCALAR_FLOOR, THLO_F32): return floor_f32;
    case THLO_PAIR(THLO_SCALAR_FLOOR, THLO_F64): return floor_f64;
    case THLO_PAIR(THLO_SCALAR_FMA, THLO_F32): return fma_f32;
    case THLO_PAIR(THLO_SCALAR_FMA, THLO_F64): return fma_f64;
    case THLO_PAIR(THLO_SCALAR_FMA_BEFORE_NARROWING, THLO_F32): return fma_before_narrowing_f32;
    case THLO_PAIR(THLO_SCALAR_FMA_BEFORE_NARROWING, THLO_F64): return fma_before_narrowing_f64;
    case THLO_PAIR(THLO_SCALAR_IMAG, THLO_F32): return imag_f32;
    case THLO_PAIR(THLO_SCALAR_IMAG, THLO_F64): return imag_f64;
    case THLO_PAIR(THLO_SCALAR_IS_FINITE, THLO_F32): return is_finite_f32;
    case THLO_PAIR(THLO_SCALAR_IS_FINITE, THLO_F64): return is_finite_f64;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_I1): return less_i1;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_F32): return less_f32;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_F64): return less_f64;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_I8): return less_i8;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_I16): return less_i16;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_I32): return less_i32;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_I64): return less_i64;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_UI8): return less_ui8;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_UI16): return less_ui16;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_UI32): return less_ui32;
    case THLO_PAIR(THLO_SCALAR_LESS, THLO_UI64): return less_ui64;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I1): return maximum_i1;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_F32): return maximum_f32;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_F64): return maximum_f64;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I8): return maximum_i8;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I16): return maximum_i16;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I32): return maximum_i32;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I64): return maximum_i64;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI8): return maximum_ui8;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI16): return maximum_ui16;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI32): return maximum_ui32;
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI64): return maximum_ui64;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I1): return minimum_i1;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_F32): return minimum_f32;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_F64): return minimum_f64;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I8): return minimum_i8;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I16): return minimum_i16;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I32): return minimum_i32;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I64): return minimum_i64;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI8): return minimum_ui8;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI16): return minimum_ui16;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI32): return minimum_ui32;
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI64): return minimum_ui64;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I1): return multiply_i1;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_F32): return multiply_f32;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_F64): return multiply_f64;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I8): return multiply_i8;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I16): return multiply_i16;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I32): return multiply_i32;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I64): return multiply_i64;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI8): return multiply_ui8;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI16): return multiply_ui16;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI32): return multiply_ui32;
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI64): return multiply_ui64;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_F32): return negate_f32;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_F64): return negate_f64;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_I8): return negate_i8;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_I16): return negate_i16;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_I32): return negate_i32;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_I64): return negate_i64;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_UI8): return negate_ui8;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_UI16): return negate_ui16;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_UI32): return negate_ui32;
    case THLO_PAIR(THLO_SCALAR_NEGATE, THLO_UI64): return negate_ui64;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_I1): return not_i1;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_I8): return not_i8;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_I16): return not_i16;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_I32): return not_i32;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_I64): return not_i64;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_UI8): return not_ui8;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_UI16): return not_ui16;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_UI32): return not_ui32;
    case THLO_PAIR(THLO_SCALAR_NOT, THLO_UI64): return not_ui64;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I1): return or_i1;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I8): return or_i8;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I16): return or_i16;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I32): return or_i32;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I64): return or_i64;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI8): return or_ui8;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI16): return or_ui16;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI32): return or_ui32;
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI64): return or_ui64;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_I8): return popcnt_i8;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_I16): return popcnt_i16;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_I32): return popcnt_i32;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_I64): return popcnt_i64;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_UI8): return popcnt_ui8;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_UI16): return popcnt_ui16;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_UI32): return popcnt_ui32;
    case THLO_PAIR(THLO_SCALAR_POPCNT, THLO_UI64): return popcnt_ui64;
    case THLO_PAIR(THLO_SCALAR_REAL, THLO_F32): return real_f32;
    case THLO_PAIR(THLO_SCALAR_REAL, THLO_F64): return real_f64;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_F32): return remainder_f32;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_F64): return remainder_f64;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_I8): return remainder_i8;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_I16): return remainder_i16;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_I32): return remainder_i32;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_I64): return remainder_i64;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_UI8): return remainder_ui8;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_UI16): return remainder_ui16;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_UI32): return remainder_ui32;
    case THLO_PAIR(THLO_SCALAR_REMAINDER, THLO_UI64): return remainder_ui64;
    case THLO_PAIR(THLO_SCALAR_ROUND_NEAREST_AFZ, THLO_F32): return round_nearest_afz_f32;
    case THLO_PAIR(THLO_SCALAR_ROUND_NEAREST_AFZ, THLO_F64): return round_nearest_afz_f64;
    case THLO_PAIR(THLO_SCALAR_ROUND_NEAREST_EVEN, THLO_F32): return round_nearest_even_f32;
    case THLO_PAIR(THLO_SCALAR_ROUND_NEAREST_EVEN, THLO_F64): return round_nearest_even_f64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_I8): return shift_left_i8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_I16): return shift_left_i16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_I32): return shift_left_i32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_I64): return shift_left_i64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_UI8): return shift_left_ui8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_UI16): return shift_left_ui16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_UI32): return shift_left_ui32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_LEFT, THLO_UI64): return shift_left_ui64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_I8): return shift_right_arithmetic_i8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_I16): return shift_right_arithmetic_i16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_I32): return shift_right_arithmetic_i32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_I64): return shift_right_arithmetic_i64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_UI8): return shift_right_arithmetic_ui8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_UI16): return shift_right_arithmetic_ui16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_UI32): return shift_right_arithmetic_ui32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC, THLO_UI64): return shift_right_arithmetic_ui64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_I8): return shift_right_logical_i8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_I16): return shift_right_logical_i16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_I32): return shift_right_logical_i32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_I64): return shift_right_logical_i64;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_UI8): return shift_right_logical_ui8;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_UI16): return shift_right_logical_ui16;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_UI32): return shift_right_logical_ui32;
    case THLO_PAIR(THLO_SCALAR_SHIFT_RIGHT_LOGICAL, THLO_UI64): return shift_right_logical_ui64;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_F32): return sign_f32;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_F64): return sign_f64;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_I8): return sign_i8;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_I16): return sign_i16;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_I32): return sign_i32;
    case THLO_PAIR(THLO_SCALAR_SIGN, THLO_I64): return sign_i64;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_F32): return subtract_f32;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_F64): return subtract_f64;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_I8): return subtract_i8;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_I16): return subtract_i16;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_I32): return subtract_i32;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_I64): return subtract_i64;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_UI8): return subtract_ui8;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_UI16): return subtract_ui16;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_UI32): return subtract_ui32;
    case THLO_PAIR(THLO_SCALAR_SUBTRACT, THLO_UI64): return subtract_ui64;
    case THLO_PAIR(THLO_SCALAR_TOTAL_AT_MOST, THLO_F32): return total_at_most_f32;
    case THLO_PAIR(THLO_SCALAR_TOTAL_AT_MOST, THLO_F64): return total_at_most_f64;
    case THLO_PAIR(THLO_SCALAR_TOTAL_EQUAL, THLO_F32): return total_equal_f32;
    case THLO_PAIR(THLO_SCALAR_TOTAL_EQUAL, THLO_F64): return total_equal_f64;
    case THLO_PAIR(THLO_SCALAR_TOTAL_LESS, THLO_F32): return total_less_f32;
    case THLO_PAIR(THLO_SCALAR_TOTAL_LESS, THLO_F64): return total_less_f64;
    case THLO_PAIR(THLO_SCALAR_TOTAL_UNEQUAL, THLO_F32): return total_unequal_f32;
    case THLO_PAIR(THLO_SCALAR_TOTAL_UNEQUAL, THLO_F64): return total_unequal_f64;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_I1): return unequal_i1;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_I8): return unequal_i8;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_I16): return unequal_i16;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_I32): return unequal_i32;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_I64): return unequal_i64;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_UI8): return unequal_ui8;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_UI16): return unequal_ui16;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_UI32): return unequal_ui32;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_UI64): return unequal_ui64;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_F32): return unequal_f32;
    case THLO_PAIR(THLO_SCALAR_UNEQUAL, THLO_F64): return unequal_f64;
    case THLO_PAIR(THLO_SCALAR_WEAK_AT_MOST, THLO_F32): return weak_at_most_f32;
    case THLO_PAIR(THLO_SCALAR_WEAK_AT_MOST, THLO_F64): return weak_at_most_f64;
    case THLO_PAIR(THLO_SCALAR_WEAK_EQUAL, THLO_F32): return weak_equal_f32;
    case THLO_PAIR(THLO_SCALAR_WEAK_EQUAL, THLO_F64): return weak_equal_f64;
    case THLO_PAIR(THLO_SCALAR_WEAK_LESS, THLO_F32): return weak_less_f32;
    case THLO_PAIR(THLO_SCALAR_WEAK_LESS, THLO_F64): return weak_less_f64;
    case THLO_PAIR(THLO_SCALAR_WEAK_UNEQUAL, THLO_F32): return weak_unequal_f32;
    case THLO_PAIR(THLO_SCALAR_WEAK_UNEQUAL, THLO_F64): return weak_unequal_f64;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I1): return xor_i1;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I8): return xor_i8;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I16): return xor_i16;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I32): return xor_i32;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I64): return xor_i64;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI8): return xor_ui8;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI16): return xor_ui16;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI32): return xor_ui32;
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI64): return xor_ui64;
    default: return NULL;
    }
}

thlo_folder THLO_FOR_ISA(thlo_vector_folder)(thlo_scalar scalar, thlo_dtype lane)
{
    switch (THLO_PAIR(scalar, lane)) {
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I1): return (thlo_folder){add_i1_rows, add_i1_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_F32): return (thlo_folder){add_f32_rows, add_f32_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_F64): return (thlo_folder){add_f64_rows, add_f64_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I8): return (thlo_folder){add_i8_rows, add_i8_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I16): return (thlo_folder){add_i16_rows, add_i16_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I32): return (thlo_folder){add_i32_rows, add_i32_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_I64): return (thlo_folder){add_i64_rows, add_i64_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI8): return (thlo_folder){add_ui8_rows, add_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI16): return (thlo_folder){add_ui16_rows, add_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI32): return (thlo_folder){add_ui32_rows, add_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_ADD, THLO_UI64): return (thlo_folder){add_ui64_rows, add_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I1): return (thlo_folder){and_i1_rows, and_i1_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I8): return (thlo_folder){and_i8_rows, and_i8_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I16): return (thlo_folder){and_i16_rows, and_i16_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I32): return (thlo_folder){and_i32_rows, and_i32_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_I64): return (thlo_folder){and_i64_rows, and_i64_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI8): return (thlo_folder){and_ui8_rows, and_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI16): return (thlo_folder){and_ui16_rows, and_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI32): return (thlo_folder){and_ui32_rows, and_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_AND, THLO_UI64): return (thlo_folder){and_ui64_rows, and_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I8): return (thlo_folder){chlo_mulhi_i8_rows, chlo_mulhi_i8_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I16): return (thlo_folder){chlo_mulhi_i16_rows, chlo_mulhi_i16_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I32): return (thlo_folder){chlo_mulhi_i32_rows, chlo_mulhi_i32_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_I64): return (thlo_folder){chlo_mulhi_i64_rows, chlo_mulhi_i64_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI8): return (thlo_folder){chlo_mulhi_ui8_rows, chlo_mulhi_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI16): return (thlo_folder){chlo_mulhi_ui16_rows, chlo_mulhi_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI32): return (thlo_folder){chlo_mulhi_ui32_rows, chlo_mulhi_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_CHLO_MULHI, THLO_UI64): return (thlo_folder){chlo_mulhi_ui64_rows, chlo_mulhi_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I1): return (thlo_folder){maximum_i1_rows, maximum_i1_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_F32): return (thlo_folder){maximum_f32_rows, maximum_f32_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_F64): return (thlo_folder){maximum_f64_rows, maximum_f64_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I8): return (thlo_folder){maximum_i8_rows, maximum_i8_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I16): return (thlo_folder){maximum_i16_rows, maximum_i16_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I32): return (thlo_folder){maximum_i32_rows, maximum_i32_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_I64): return (thlo_folder){maximum_i64_rows, maximum_i64_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI8): return (thlo_folder){maximum_ui8_rows, maximum_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI16): return (thlo_folder){maximum_ui16_rows, maximum_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI32): return (thlo_folder){maximum_ui32_rows, maximum_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_MAXIMUM, THLO_UI64): return (thlo_folder){maximum_ui64_rows, maximum_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I1): return (thlo_folder){minimum_i1_rows, minimum_i1_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_F32): return (thlo_folder){minimum_f32_rows, minimum_f32_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_F64): return (thlo_folder){minimum_f64_rows, minimum_f64_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I8): return (thlo_folder){minimum_i8_rows, minimum_i8_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I16): return (thlo_folder){minimum_i16_rows, minimum_i16_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I32): return (thlo_folder){minimum_i32_rows, minimum_i32_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_I64): return (thlo_folder){minimum_i64_rows, minimum_i64_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI8): return (thlo_folder){minimum_ui8_rows, minimum_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI16): return (thlo_folder){minimum_ui16_rows, minimum_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI32): return (thlo_folder){minimum_ui32_rows, minimum_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_MINIMUM, THLO_UI64): return (thlo_folder){minimum_ui64_rows, minimum_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I1): return (thlo_folder){multiply_i1_rows, multiply_i1_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_F32): return (thlo_folder){multiply_f32_rows, multiply_f32_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_F64): return (thlo_folder){multiply_f64_rows, multiply_f64_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I8): return (thlo_folder){multiply_i8_rows, multiply_i8_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I16): return (thlo_folder){multiply_i16_rows, multiply_i16_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I32): return (thlo_folder){multiply_i32_rows, multiply_i32_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_I64): return (thlo_folder){multiply_i64_rows, multiply_i64_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI8): return (thlo_folder){multiply_ui8_rows, multiply_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI16): return (thlo_folder){multiply_ui16_rows, multiply_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI32): return (thlo_folder){multiply_ui32_rows, multiply_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_MULTIPLY, THLO_UI64): return (thlo_folder){multiply_ui64_rows, multiply_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I1): return (thlo_folder){or_i1_rows, or_i1_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I8): return (thlo_folder){or_i8_rows, or_i8_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I16): return (thlo_folder){or_i16_rows, or_i16_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I32): return (thlo_folder){or_i32_rows, or_i32_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_I64): return (thlo_folder){or_i64_rows, or_i64_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI8): return (thlo_folder){or_ui8_rows, or_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI16): return (thlo_folder){or_ui16_rows, or_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI32): return (thlo_folder){or_ui32_rows, or_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_OR, THLO_UI64): return (thlo_folder){or_ui64_rows, or_ui64_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I1): return (thlo_folder){xor_i1_rows, xor_i1_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I8): return (thlo_folder){xor_i8_rows, xor_i8_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I16): return (thlo_folder){xor_i16_rows, xor_i16_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I32): return (thlo_folder){xor_i32_rows, xor_i32_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_I64): return (thlo_folder){xor_i64_rows, xor_i64_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI8): return (thlo_folder){xor_ui8_rows, xor_ui8_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI16): return (thlo_folder){xor_ui16_rows, xor_ui16_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI32): return (thlo_folder){xor_ui32_rows, xor_ui32_columns};
    case THLO_PAIR(THLO_SCALAR_XOR, THLO_UI64): return (thlo_folder){xor_ui64_rows, xor_ui64_columns};
    default: return (thlo_folder){0};
    }
}
