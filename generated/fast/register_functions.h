/* Generated from spec/ by templates/fast/register_functions.h.j2. Edit those. */
#ifndef THLO_FAST_REGISTER_FUNCTIONS_H
#define THLO_FAST_REGISTER_FUNCTIONS_H

/* The functions that are instructions of the register machine, as
 * X(function, lane, type of the result, type of the operands, expression). */
#define THLO_REGISTER_FUNCTIONS(X) \
    X(ABS, F32, float, float, thlo_abs_f32(in0[i])) \
    X(ABS, F64, double, double, thlo_abs_f64(in0[i])) \
    X(ABS, I32, int32_t, int32_t, thlo_abs_i32(in0[i])) \
    X(ABS, I64, int64_t, int64_t, thlo_abs_i64(in0[i])) \
    X(ADD, I1, uint8_t, uint8_t, thlo_add_i1(in0[i], in1[i])) \
    X(ADD, F32, float, float, thlo_add_f32(in0[i], in1[i])) \
    X(ADD, F64, double, double, thlo_add_f64(in0[i], in1[i])) \
    X(ADD, I32, int32_t, int32_t, thlo_add_i32(in0[i], in1[i])) \
    X(ADD, I64, int64_t, int64_t, thlo_add_i64(in0[i], in1[i])) \
    X(ADD, UI32, uint32_t, uint32_t, thlo_add_ui32(in0[i], in1[i])) \
    X(ADD, UI64, uint64_t, uint64_t, thlo_add_ui64(in0[i], in1[i])) \
    X(AND, I1, uint8_t, uint8_t, thlo_and_i1(in0[i], in1[i])) \
    X(AND, I32, int32_t, int32_t, thlo_and_i32(in0[i], in1[i])) \
    X(AND, I64, int64_t, int64_t, thlo_and_i64(in0[i], in1[i])) \
    X(AND, UI32, uint32_t, uint32_t, thlo_and_ui32(in0[i], in1[i])) \
    X(AND, UI64, uint64_t, uint64_t, thlo_and_ui64(in0[i], in1[i])) \
    X(AT_MOST, I1, uint8_t, uint8_t, thlo_at_most_i1(in0[i], in1[i])) \
    X(AT_MOST, F32, uint8_t, float, thlo_at_most_f32(in0[i], in1[i])) \
    X(AT_MOST, F64, uint8_t, double, thlo_at_most_f64(in0[i], in1[i])) \
    X(AT_MOST, I32, uint8_t, int32_t, thlo_at_most_i32(in0[i], in1[i])) \
    X(AT_MOST, I64, uint8_t, int64_t, thlo_at_most_i64(in0[i], in1[i])) \
    X(AT_MOST, UI32, uint8_t, uint32_t, thlo_at_most_ui32(in0[i], in1[i])) \
    X(AT_MOST, UI64, uint8_t, uint64_t, thlo_at_most_ui64(in0[i], in1[i])) \
    X(CEIL, F32, float, float, thlo_ceil_f32(in0[i])) \
    X(CEIL, F64, double, double, thlo_ceil_f64(in0[i])) \
    X(CHLO_CONJ, F32, float, float, thlo_chlo_conj_f32(in0[i])) \
    X(CHLO_CONJ, F64, double, double, thlo_chlo_conj_f64(in0[i])) \
    X(CHLO_IS_INF, F32, uint8_t, float, thlo_chlo_is_inf_f32(in0[i])) \
    X(CHLO_IS_INF, F64, uint8_t, double, thlo_chlo_is_inf_f64(in0[i])) \
    X(CHLO_IS_NEG_INF, F32, uint8_t, float, thlo_chlo_is_neg_inf_f32(in0[i])) \
    X(CHLO_IS_NEG_INF, F64, uint8_t, double, thlo_chlo_is_neg_inf_f64(in0[i])) \
    X(CHLO_IS_POS_INF, F32, uint8_t, float, thlo_chlo_is_pos_inf_f32(in0[i])) \
    X(CHLO_IS_POS_INF, F64, uint8_t, double, thlo_chlo_is_pos_inf_f64(in0[i])) \
    X(CHLO_MULHI, I32, int32_t, int32_t, thlo_chlo_mulhi_i32(in0[i], in1[i])) \
    X(CHLO_MULHI, I64, int64_t, int64_t, thlo_chlo_mulhi_i64(in0[i], in1[i])) \
    X(CHLO_MULHI, UI32, uint32_t, uint32_t, thlo_chlo_mulhi_ui32(in0[i], in1[i])) \
    X(CHLO_MULHI, UI64, uint64_t, uint64_t, thlo_chlo_mulhi_ui64(in0[i], in1[i])) \
    X(CHLO_SQUARE, F32, float, float, thlo_chlo_square_f32(in0[i])) \
    X(CHLO_SQUARE, F64, double, double, thlo_chlo_square_f64(in0[i])) \
    X(CLAMP, I1, uint8_t, uint8_t, thlo_clamp_i1(in0[i], in1[i], in2[i])) \
    X(CLAMP, F32, float, float, thlo_clamp_f32(in0[i], in1[i], in2[i])) \
    X(CLAMP, F64, double, double, thlo_clamp_f64(in0[i], in1[i], in2[i])) \
    X(CLAMP, I32, int32_t, int32_t, thlo_clamp_i32(in0[i], in1[i], in2[i])) \
    X(CLAMP, I64, int64_t, int64_t, thlo_clamp_i64(in0[i], in1[i], in2[i])) \
    X(CLAMP, UI32, uint32_t, uint32_t, thlo_clamp_ui32(in0[i], in1[i], in2[i])) \
    X(CLAMP, UI64, uint64_t, uint64_t, thlo_clamp_ui64(in0[i], in1[i], in2[i])) \
    X(COMPLEX, F32, float _Complex, float, thlo_complex_f32(in0[i], in1[i])) \
    X(COMPLEX, F64, double _Complex, double, thlo_complex_f64(in0[i], in1[i])) \
    X(COUNT_LEADING_ZEROS, I32, int32_t, int32_t, thlo_count_leading_zeros_i32(in0[i])) \
    X(COUNT_LEADING_ZEROS, I64, int64_t, int64_t, thlo_count_leading_zeros_i64(in0[i])) \
    X(COUNT_LEADING_ZEROS, UI32, uint32_t, uint32_t, thlo_count_leading_zeros_ui32(in0[i])) \
    X(COUNT_LEADING_ZEROS, UI64, uint64_t, uint64_t, thlo_count_leading_zeros_ui64(in0[i])) \
    X(DIVIDE, F32, float, float, thlo_divide_f32(in0[i], in1[i])) \
    X(DIVIDE, F64, double, double, thlo_divide_f64(in0[i], in1[i])) \
    X(DIVIDE, I32, int32_t, int32_t, thlo_divide_i32(in0[i], in1[i])) \
    X(DIVIDE, I64, int64_t, int64_t, thlo_divide_i64(in0[i], in1[i])) \
    X(DIVIDE, UI32, uint32_t, uint32_t, thlo_divide_ui32(in0[i], in1[i])) \
    X(DIVIDE, UI64, uint64_t, uint64_t, thlo_divide_ui64(in0[i], in1[i])) \
    X(EQUAL, I1, uint8_t, uint8_t, thlo_equal_i1(in0[i], in1[i])) \
    X(EQUAL, I32, uint8_t, int32_t, thlo_equal_i32(in0[i], in1[i])) \
    X(EQUAL, I64, uint8_t, int64_t, thlo_equal_i64(in0[i], in1[i])) \
    X(EQUAL, UI32, uint8_t, uint32_t, thlo_equal_ui32(in0[i], in1[i])) \
    X(EQUAL, UI64, uint8_t, uint64_t, thlo_equal_ui64(in0[i], in1[i])) \
    X(EQUAL, F32, uint8_t, float, thlo_equal_f32(in0[i], in1[i])) \
    X(EQUAL, F64, uint8_t, double, thlo_equal_f64(in0[i], in1[i])) \
    X(FLOOR, F32, float, float, thlo_floor_f32(in0[i])) \
    X(FLOOR, F64, double, double, thlo_floor_f64(in0[i])) \
    X(FMA, F32, float, float, thlo_fma_f32(in0[i], in1[i], in2[i])) \
    X(FMA, F64, double, double, thlo_fma_f64(in0[i], in1[i], in2[i])) \
    X(FMA_BEFORE_NARROWING, F32, float, float, thlo_fma_before_narrowing_f32(in0[i], in1[i], in2[i])) \
    X(FMA_BEFORE_NARROWING, F64, double, double, thlo_fma_before_narrowing_f64(in0[i], in1[i], in2[i])) \
    X(IMAG, F32, float, float, thlo_imag_f32(in0[i])) \
    X(IMAG, F64, double, double, thlo_imag_f64(in0[i])) \
    X(IS_FINITE, F32, uint8_t, float, thlo_is_finite_f32(in0[i])) \
    X(IS_FINITE, F64, uint8_t, double, thlo_is_finite_f64(in0[i])) \
    X(LESS, I1, uint8_t, uint8_t, thlo_less_i1(in0[i], in1[i])) \
    X(LESS, F32, uint8_t, float, thlo_less_f32(in0[i], in1[i])) \
    X(LESS, F64, uint8_t, double, thlo_less_f64(in0[i], in1[i])) \
    X(LESS, I32, uint8_t, int32_t, thlo_less_i32(in0[i], in1[i])) \
    X(LESS, I64, uint8_t, int64_t, thlo_less_i64(in0[i], in1[i])) \
    X(LESS, UI32, uint8_t, uint32_t, thlo_less_ui32(in0[i], in1[i])) \
    X(LESS, UI64, uint8_t, uint64_t, thlo_less_ui64(in0[i], in1[i])) \
    X(MAXIMUM, I1, uint8_t, uint8_t, thlo_maximum_i1(in0[i], in1[i])) \
    X(MAXIMUM, F32, float, float, thlo_maximum_f32(in0[i], in1[i])) \
    X(MAXIMUM, F64, double, double, thlo_maximum_f64(in0[i], in1[i])) \
    X(MAXIMUM, I32, int32_t, int32_t, thlo_maximum_i32(in0[i], in1[i])) \
    X(MAXIMUM, I64, int64_t, int64_t, thlo_maximum_i64(in0[i], in1[i])) \
    X(MAXIMUM, UI32, uint32_t, uint32_t, thlo_maximum_ui32(in0[i], in1[i])) \
    X(MAXIMUM, UI64, uint64_t, uint64_t, thlo_maximum_ui64(in0[i], in1[i])) \
    X(MINIMUM, I1, uint8_t, uint8_t, thlo_minimum_i1(in0[i], in1[i])) \
    X(MINIMUM, F32, float, float, thlo_minimum_f32(in0[i], in1[i])) \
    X(MINIMUM, F64, double, double, thlo_minimum_f64(in0[i], in1[i])) \
    X(MINIMUM, I32, int32_t, int32_t, thlo_minimum_i32(in0[i], in1[i])) \
    X(MINIMUM, I64, int64_t, int64_t, thlo_minimum_i64(in0[i], in1[i])) \
    X(MINIMUM, UI32, uint32_t, uint32_t, thlo_minimum_ui32(in0[i], in1[i])) \
    X(MINIMUM, UI64, uint64_t, uint64_t, thlo_minimum_ui64(in0[i], in1[i])) \
    X(MULTIPLY, I1, uint8_t, uint8_t, thlo_multiply_i1(in0[i], in1[i])) \
    X(MULTIPLY, F32, float, float, thlo_multiply_f32(in0[i], in1[i])) \
    X(MULTIPLY, F64, double, double, thlo_multiply_f64(in0[i], in1[i])) \
    X(MULTIPLY, I32, int32_t, int32_t, thlo_multiply_i32(in0[i], in1[i])) \
    X(MULTIPLY, I64, int64_t, int64_t, thlo_multiply_i64(in0[i], in1[i])) \
    X(MULTIPLY, UI32, uint32_t, uint32_t, thlo_multiply_ui32(in0[i], in1[i])) \
    X(MULTIPLY, UI64, uint64_t, uint64_t, thlo_multiply_ui64(in0[i], in1[i])) \
    X(NEGATE, F32, float, float, thlo_negate_f32(in0[i])) \
    X(NEGATE, F64, double, double, thlo_negate_f64(in0[i])) \
    X(NEGATE, I32, int32_t, int32_t, thlo_negate_i32(in0[i])) \
    X(NEGATE, I64, int64_t, int64_t, thlo_negate_i64(in0[i])) \
    X(NEGATE, UI32, uint32_t, uint32_t, thlo_negate_ui32(in0[i])) \
    X(NEGATE, UI64, uint64_t, uint64_t, thlo_negate_ui64(in0[i])) \
    X(NOT, I1, uint8_t, uint8_t, thlo_not_i1(in0[i])) \
    X(NOT, I32, int32_t, int32_t, thlo_not_i32(in0[i])) \
    X(NOT, I64, int64_t, int64_t, thlo_not_i64(in0[i])) \
    X(NOT, UI32, uint32_t, uint32_t, thlo_not_ui32(in0[i])) \
    X(NOT, UI64, uint64_t, uint64_t, thlo_not_ui64(in0[i])) \
    X(OR, I1, uint8_t, uint8_t, thlo_or_i1(in0[i], in1[i])) \
    X(OR, I32, int32_t, int32_t, thlo_or_i32(in0[i], in1[i])) \
    X(OR, I64, int64_t, int64_t, thlo_or_i64(in0[i], in1[i])) \
    X(OR, UI32, uint32_t, uint32_t, thlo_or_ui32(in0[i], in1[i])) \
    X(OR, UI64, uint64_t, uint64_t, thlo_or_ui64(in0[i], in1[i])) \
    X(POPCNT, I32, int32_t, int32_t, thlo_popcnt_i32(in0[i])) \
    X(POPCNT, I64, int64_t, int64_t, thlo_popcnt_i64(in0[i])) \
    X(POPCNT, UI32, uint32_t, uint32_t, thlo_popcnt_ui32(in0[i])) \
    X(POPCNT, UI64, uint64_t, uint64_t, thlo_popcnt_ui64(in0[i])) \
    X(REAL, F32, float, float, thlo_real_f32(in0[i])) \
    X(REAL, F64, double, double, thlo_real_f64(in0[i])) \
    X(REMAINDER, F32, float, float, thlo_remainder_f32(in0[i], in1[i])) \
    X(REMAINDER, F64, double, double, thlo_remainder_f64(in0[i], in1[i])) \
    X(REMAINDER, I32, int32_t, int32_t, thlo_remainder_i32(in0[i], in1[i])) \
    X(REMAINDER, I64, int64_t, int64_t, thlo_remainder_i64(in0[i], in1[i])) \
    X(REMAINDER, UI32, uint32_t, uint32_t, thlo_remainder_ui32(in0[i], in1[i])) \
    X(REMAINDER, UI64, uint64_t, uint64_t, thlo_remainder_ui64(in0[i], in1[i])) \
    X(ROUND_NEAREST_AFZ, F32, float, float, thlo_round_nearest_afz_f32(in0[i])) \
    X(ROUND_NEAREST_AFZ, F64, double, double, thlo_round_nearest_afz_f64(in0[i])) \
    X(ROUND_NEAREST_EVEN, F32, float, float, thlo_round_nearest_even_f32(in0[i])) \
    X(ROUND_NEAREST_EVEN, F64, double, double, thlo_round_nearest_even_f64(in0[i])) \
    X(SHIFT_LEFT, I32, int32_t, int32_t, thlo_shift_left_i32(in0[i], in1[i])) \
    X(SHIFT_LEFT, I64, int64_t, int64_t, thlo_shift_left_i64(in0[i], in1[i])) \
    X(SHIFT_LEFT, UI32, uint32_t, uint32_t, thlo_shift_left_ui32(in0[i], in1[i])) \
    X(SHIFT_LEFT, UI64, uint64_t, uint64_t, thlo_shift_left_ui64(in0[i], in1[i])) \
    X(SHIFT_RIGHT_ARITHMETIC, I32, int32_t, int32_t, thlo_shift_right_arithmetic_i32(in0[i], in1[i])) \
    X(SHIFT_RIGHT_ARITHMETIC, I64, int64_t, int64_t, thlo_shift_right_arithmetic_i64(in0[i], in1[i])) \
    X(SHIFT_RIGHT_ARITHMETIC, UI32, uint32_t, uint32_t, thlo_shift_right_arithmetic_ui32(in0[i], in1[i])) \
    X(SHIFT_RIGHT_ARITHMETIC, UI64, uint64_t, uint64_t, thlo_shift_right_arithmetic_ui64(in0[i], in1[i])) \
    X(SHIFT_RIGHT_LOGICAL, I32, int32_t, int32_t, thlo_shift_right_logical_i32(in0[i], in1[i])) \
    X(SHIFT_RIGHT_LOGICAL, I64, int64_t, int64_t, thlo_shift_right_logical_i64(in0[i], in1[i])) \
    X(SHIFT_RIGHT_LOGICAL, UI32, uint32_t, uint32_t, thlo_shift_right_logical_ui32(in0[i], in1[i])) \
    X(SHIFT_RIGHT_LOGICAL, UI64, uint64_t, uint64_t, thlo_shift_right_logical_ui64(in0[i], in1[i])) \
    X(SIGN, F32, float, float, thlo_sign_f32(in0[i])) \
    X(SIGN, F64, double, double, thlo_sign_f64(in0[i])) \
    X(SIGN, I32, int32_t, int32_t, thlo_sign_i32(in0[i])) \
    X(SIGN, I64, int64_t, int64_t, thlo_sign_i64(in0[i])) \
    X(SUBTRACT, F32, float, float, thlo_subtract_f32(in0[i], in1[i])) \
    X(SUBTRACT, F64, double, double, thlo_subtract_f64(in0[i], in1[i])) \
    X(SUBTRACT, I32, int32_t, int32_t, thlo_subtract_i32(in0[i], in1[i])) \
    X(SUBTRACT, I64, int64_t, int64_t, thlo_subtract_i64(in0[i], in1[i])) \
    X(SUBTRACT, UI32, uint32_t, uint32_t, thlo_subtract_ui32(in0[i], in1[i])) \
    X(SUBTRACT, UI64, uint64_t, uint64_t, thlo_subtract_ui64(in0[i], in1[i])) \
    X(TOTAL_AT_MOST, F32, uint8_t, float, thlo_total_at_most_f32(in0[i], in1[i])) \
    X(TOTAL_AT_MOST, F64, uint8_t, double, thlo_total_at_most_f64(in0[i], in1[i])) \
    X(TOTAL_EQUAL, F32, uint8_t, float, thlo_total_equal_f32(in0[i], in1[i])) \
    X(TOTAL_EQUAL, F64, uint8_t, double, thlo_total_equal_f64(in0[i], in1[i])) \
    X(TOTAL_LESS, F32, uint8_t, float, thlo_total_less_f32(in0[i], in1[i])) \
    X(TOTAL_LESS, F64, uint8_t, double, thlo_total_less_f64(in0[i], in1[i])) \
    X(TOTAL_UNEQUAL, F32, uint8_t, float, thlo_total_unequal_f32(in0[i], in1[i])) \
    X(TOTAL_UNEQUAL, F64, uint8_t, double, thlo_total_unequal_f64(in0[i], in1[i])) \
    X(UNEQUAL, I1, uint8_t, uint8_t, thlo_unequal_i1(in0[i], in1[i])) \
    X(UNEQUAL, I32, uint8_t, int32_t, thlo_unequal_i32(in0[i], in1[i])) \
    X(UNEQUAL, I64, uint8_t, int64_t, thlo_unequal_i64(in0[i], in1[i])) \
    X(UNEQUAL, UI32, uint8_t, uint32_t, thlo_unequal_ui32(in0[i], in1[i])) \
    X(UNEQUAL, UI64, uint8_t, uint64_t, thlo_unequal_ui64(in0[i], in1[i])) \
    X(UNEQUAL, F32, uint8_t, float, thlo_unequal_f32(in0[i], in1[i])) \
    X(UNEQUAL, F64, uint8_t, double, thlo_unequal_f64(in0[i], in1[i])) \
    X(WEAK_AT_MOST, F32, uint8_t, float, thlo_weak_at_most_f32(in0[i], in1[i])) \
    X(WEAK_AT_MOST, F64, uint8_t, double, thlo_weak_at_most_f64(in0[i], in1[i])) \
    X(WEAK_EQUAL, F32, uint8_t, float, thlo_weak_equal_f32(in0[i], in1[i])) \
    X(WEAK_EQUAL, F64, uint8_t, double, thlo_weak_equal_f64(in0[i], in1[i])) \
    X(WEAK_LESS, F32, uint8_t, float, thlo_weak_less_f32(in0[i], in1[i])) \
    X(WEAK_LESS, F64, uint8_t, double, thlo_weak_less_f64(in0[i], in1[i])) \
    X(WEAK_UNEQUAL, F32, uint8_t, float, thlo_weak_unequal_f32(in0[i], in1[i])) \
    X(WEAK_UNEQUAL, F64, uint8_t, double, thlo_weak_unequal_f64(in0[i], in1[i])) \
    X(XOR, I1, uint8_t, uint8_t, thlo_xor_i1(in0[i], in1[i])) \
    X(XOR, I32, int32_t, int32_t, thlo_xor_i32(in0[i], in1[i])) \
    X(XOR, I64, int64_t, int64_t, thlo_xor_i64(in0[i], in1[i])) \
    X(XOR, UI32, uint32_t, uint32_t, thlo_xor_ui32(in0[i], in1[i])) \
    X(XOR, UI64, uint64_t, uint64_t, thlo_xor_ui64(in0[i], in1[i]))

#endif
