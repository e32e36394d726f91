/* Generated from spec/ by templates/bytecode/versions_table.c.j2. Edit those. */
#include "bytecode/versions.h"
#include "rules/support.h"

const thlo_opset thlo_newest_opset = THLO_OPSET(1, 27);
const char thlo_newest_opset_text[] = "1.27.0";

const thlo_opset_info thlo_opsets[] = {
    {THLO_OPSET(0, 9), 0},
    {THLO_OPSET(0, 10), 1},
    {THLO_OPSET(0, 11), 1},
    {THLO_OPSET(0, 12), 3},
    {THLO_OPSET(0, 13), 3},
    {THLO_OPSET(0, 14), 4},
    {THLO_OPSET(0, 15), 6},
    {THLO_OPSET(0, 16), 6},
    {THLO_OPSET(0, 17), 6},
    {THLO_OPSET(0, 18), 6},
    {THLO_OPSET(0, 19), 6},
    {THLO_OPSET(0, 20), 6},
    {THLO_OPSET(1, 0), 6},
    {THLO_OPSET(1, 1), 6},
    {THLO_OPSET(1, 2), 6},
    {THLO_OPSET(1, 3), 6},
    {THLO_OPSET(1, 4), 6},
    {THLO_OPSET(1, 5), 6},
    {THLO_OPSET(1, 6), 6},
    {THLO_OPSET(1, 7), 6},
    {THLO_OPSET(1, 8), 6},
    {THLO_OPSET(1, 9), 6},
    {THLO_OPSET(1, 10), 6},
    {THLO_OPSET(1, 11), 6},
    {THLO_OPSET(1, 12), 6},
    {THLO_OPSET(1, 13), 6},
    {THLO_OPSET(1, 14), 6},
    {THLO_OPSET(1, 15), 6},
    {THLO_OPSET(1, 16), 6},
    {THLO_OPSET(1, 17), 6},
    {THLO_OPSET(1, 18), 6},
    {THLO_OPSET(1, 19), 6},
    {THLO_OPSET(1, 20), 6},
    {THLO_OPSET(1, 21), 6},
    {THLO_OPSET(1, 22), 6},
    {THLO_OPSET(1, 23), 6},
    {THLO_OPSET(1, 24), 6},
    {THLO_OPSET(1, 25), 6},
    {THLO_OPSET(1, 26), 6},
    {THLO_OPSET(1, 27), 6},
    {0, 0},
};

const thlo_opset thlo_feature_since[THLO_FEATURE_COUNT] = {
    [THLO_FEATURE_PER_AXIS] = THLO_OPSET(0, 18),
    [THLO_FEATURE_NONE_TYPE] = THLO_OPSET(1, 6),
    [THLO_FEATURE_RANGES] = THLO_OPSET(1, 9),
    [THLO_FEATURE_OTHER_DIALECTS] = THLO_OPSET(1, 11),
    [THLO_FEATURE_BUFFER] = THLO_OPSET(1, 13),
    [THLO_FEATURE_FUTURE] = THLO_OPSET(1, 15),
    [THLO_FEATURE_MESH] = THLO_OPSET(1, 16),
};

const thlo_stored_dtype thlo_stored_dtypes[THLO_DTYPE_COUNT] = {
    [THLO_I1] = {THLO_OPSET(0, 9), 0, 0},
    [THLO_I2] = {THLO_OPSET(1, 2), 31, 0},
    [THLO_I4] = {THLO_OPSET(0, 9), 10, 0},
    [THLO_I8] = {THLO_OPSET(0, 9), 11, 0},
    [THLO_I16] = {THLO_OPSET(0, 9), 12, 0},
    [THLO_I32] = {THLO_OPSET(0, 9), 13, 0},
    [THLO_I64] = {THLO_OPSET(0, 9), 14, 0},
    [THLO_UI2] = {THLO_OPSET(1, 2), 32, 0},
    [THLO_UI4] = {THLO_OPSET(0, 9), 15, 0},
    [THLO_UI8] = {THLO_OPSET(0, 9), 16, 0},
    [THLO_UI16] = {THLO_OPSET(0, 9), 17, 0},
    [THLO_UI32] = {THLO_OPSET(0, 9), 18, 0},
    [THLO_UI64] = {THLO_OPSET(0, 9), 19, 0},
    [THLO_F4E2M1FN] = {THLO_OPSET(1, 8), 37, 29},
    [THLO_F6E2M3FN] = {THLO_OPSET(1, 8), 38, 30},
    [THLO_F6E3M2FN] = {THLO_OPSET(1, 8), 39, 31},
    [THLO_F8E3M4] = {THLO_OPSET(1, 7), 36, 28},
    [THLO_F8E4M3] = {THLO_OPSET(1, 7), 35, 23},
    [THLO_F8E4M3FN] = {THLO_OPSET(0, 9), 6, 24},
    [THLO_F8E4M3FNUZ] = {THLO_OPSET(0, 10), 27, 26},
    [THLO_F8E4M3B11FNUZ] = {THLO_OPSET(0, 11), 29, 27},
    [THLO_F8E5M2] = {THLO_OPSET(0, 9), 7, 22},
    [THLO_F8E5M2FNUZ] = {THLO_OPSET(0, 10), 28, 25},
    [THLO_F8E5M3FNU] = {THLO_OPSET(1, 25), 43, 0},
    [THLO_F8E8M0FNU] = {THLO_OPSET(1, 8), 40, 32},
    [THLO_BF16] = {THLO_OPSET(0, 9), 2, 3},
    [THLO_F16] = {THLO_OPSET(0, 9), 3, 4},
    [THLO_F32] = {THLO_OPSET(0, 9), 4, 5},
    [THLO_F64] = {THLO_OPSET(0, 9), 5, 6},
    [THLO_INDEX] = {THLO_OPSET(0, 9), 9, 1},
    [THLO_TF32] = {THLO_OPSET(1, 6), 34, 21},
};

const thlo_stored_kind thlo_stored_kinds[] = {
    {.code = 3, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_comparison_direction, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 4, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_comparison_type, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(1, 22)}},
    {.code = 5, .since = THLO_OPSET(0, 9)},
    {.code = 7, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_fft_type, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 10, .since = THLO_OPSET(0, 9), .structure = &thlo_struct_output_operand_alias},
    {.code = 11, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_precision, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 12, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_rng_algorithm, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 13, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_rng_distribution, .first = 1,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 16, .since = THLO_OPSET(0, 9), .enumeration = &thlo_enum_transpose, .first = 1,
     .cases_since = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 9), THLO_OPSET(0, 9)}},
    {.code = 19, .since = THLO_OPSET(1, 9), .enumeration = &thlo_enum_result_accuracy_mode, .first = 0,
     .cases_since = (const thlo_opset[]){THLO_OPSET(1, 9), THLO_OPSET(1, 9), THLO_OPSET(1, 9)}},
    {.code = 20, .since = THLO_OPSET(1, 9), .structure = &thlo_struct_result_accuracy},
    {.code = 0},
};

static thlo_term all_gather_gate_1(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    return thlo_f_equal(r, thlo_f_len(r, operands), thlo_int(r, 1));
}

static thlo_term all_reduce_gate_1(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term results = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, operands),
        thlo_map1(r, thlo_f_element_type, results));
}

static thlo_term all_reduce_gate_2(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    return thlo_f_equal(r, thlo_f_len(r, operands), thlo_int(r, 1));
}

static thlo_term all_to_all_gate_1(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    return thlo_f_equal(r, thlo_f_len(r, operands), thlo_int(r, 1));
}

static thlo_term reduce_scatter_gate_1(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term result = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_f_element_type(r, operand), thlo_f_element_type(r, result));
}

static thlo_term collective_broadcast_gate_1(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    return thlo_f_equal(r, thlo_f_len(r, operands), thlo_int(r, 1));
}

static thlo_term dot_general_precision_config(thlo_rules *r)
{
    return THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT"));
}

static thlo_term dot_general_gate_1(thlo_rules *r)
{
    const thlo_term ext_operands = thlo_operand(r, 2);
    return thlo_f_equal(r, thlo_f_len(r, ext_operands), thlo_int(r, 0));
}

static thlo_term dot_precision_config(thlo_rules *r)
{
    return THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT"));
}

static thlo_term composite_gate_1(thlo_rules *r)
{
    const thlo_term regions = thlo_body(r, 0);
    return thlo_f_equal(r, thlo_f_len(r, regions), thlo_int(r, 0));
}

static thlo_term convolution_lhs_dilation(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term convolution_padding(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
        thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term convolution_precision_config(thlo_rules *r)
{
    return THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT"));
}

static thlo_term convolution_rhs_dilation(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term convolution_window_reversal(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term convolution_window_strides(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term dynamic_conv_lhs_dilation(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term dynamic_conv_padding(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
        thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term dynamic_conv_precision_config(thlo_rules *r)
{
    return THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT"));
}

static thlo_term dynamic_conv_rhs_dilation(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term dynamic_conv_window_reversal(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term dynamic_conv_window_strides(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    return thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2)));
}

static thlo_term custom_call_gate_1_of(thlo_rules *r, thlo_term api_version,
    thlo_term backend_config)
{
    const thlo_term not_api_version_is_4 = thlo_f_not(r,
        thlo_f_equal(r, api_version, thlo_int(r, 4)));
    const thlo_term all_hold = thlo_f_and(r,
        thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG),
        thlo_f_holds_dictionary(r, backend_config));
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    return thlo_f_and(r, not_api_version_is_4, not_all_hold);
}

static thlo_term custom_call_gate_2_of(thlo_rules *r, thlo_term inputs)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term one_holds = THLO_OR(r, thlo_f_is_tensor(r, t), thlo_f_is_token(r, t),
            thlo_f_is_tuple(r, t), thlo_f_is_buffer(r, t));
        thlo_yield(&each, one_holds);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    return thlo_f_all(r, each_one_holds);
}

static thlo_term custom_call_gate_1(thlo_rules *r)
{
    const thlo_term api_version = thlo_attribute_or(r, THLO_CUSTOM_CALL_ATTR_API_VERSION, false,
        thlo_int(r, 1));
    const thlo_term backend_config = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG);
    return custom_call_gate_1_of(r, api_version, backend_config);
}

static thlo_term custom_call_gate_2(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    return custom_call_gate_2_of(r, inputs);
}

static thlo_term scatter_gate_1(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term results = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
        thlo_map1(r, thlo_f_element_type, results));
}

static thlo_term reduce_gate_1(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term results = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
        thlo_map1(r, thlo_f_element_type, results));
}

static thlo_term reduce_window_base_dilations(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    return thlo_f_repeat(r, thlo_int(r, 1), R);
}

static thlo_term reduce_window_padding(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    return thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R);
}

static thlo_term reduce_window_window_dilations(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    return thlo_f_repeat(r, thlo_int(r, 1), R);
}

static thlo_term reduce_window_window_strides(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    return thlo_f_repeat(r, thlo_int(r, 1), R);
}

static thlo_term reduce_window_gate_1(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term results = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
        thlo_map1(r, thlo_f_element_type, results));
}

static thlo_term select_and_scatter_padding(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, operand);
    return thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R);
}

static thlo_term select_and_scatter_window_strides(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, operand);
    return thlo_f_repeat(r, thlo_int(r, 1), R);
}

static thlo_term select_and_scatter_gate_1(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term result = thlo_result(r, 0);
    return thlo_f_equal(r, thlo_f_element_type(r, operand), thlo_f_element_type(r, result));
}

static thlo_term chlo_square_applies(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    return thlo_f_not(r, thlo_f_is_complex(r, operand));
}

static thlo_term chlo_broadcast_add_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_add_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_add_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_subtract_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_subtract_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_subtract_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_multiply_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_multiply_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_multiply_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_divide_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_divide_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_divide_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_remainder_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_remainder_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_remainder_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_maximum_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_maximum_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_maximum_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_minimum_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_minimum_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_minimum_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_power_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_power_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_power_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_atan2_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_atan2_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_atan2_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_and_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_and_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_and_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_or_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_or_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_or_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_xor_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_xor_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_xor_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_shift_left_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_shift_left_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_shift_left_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_shift_right_arithmetic_applies_of(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r,
            THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_shift_right_arithmetic_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_shift_right_arithmetic_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_shift_right_logical_applies_of(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_shift_right_logical_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_shift_right_logical_applies_of(r, lhs, rhs);
}

static thlo_term chlo_broadcast_complex_applies_of(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_is_rhs_shape = thlo_f_equal(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS));
    return THLO_AND(r, thlo_f_is_static(r, lhs), thlo_f_is_static(r, rhs), lhs_shape_is_rhs_shape,
        not_has_broadcast_dimensions);
}

static thlo_term chlo_broadcast_complex_applies(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    return chlo_broadcast_complex_applies_of(r, lhs, rhs);
}

const thlo_stored_op thlo_stored_ops[225] = {
    [THLO_OP_UNKNOWN] = {.since = 0},
    [THLO_OP_AND] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_OR] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_XOR] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_NOT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SHIFT_LEFT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_POPCNT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_COUNT_LEADING_ZEROS] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_ALL_GATHER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 5)},
        .attr_count = 5,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "all_gather_dim",
                .info = {.name = "all_gather_dim", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "use_global_device_ids",
                .info = {.name = "use_global_device_ids", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 5), "taking several operands", all_gather_gate_1},
        },
    },
    [THLO_OP_ALL_REDUCE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 5)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "use_global_device_ids",
                .info = {.name = "use_global_device_ids", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
        .gate_count = 2,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", all_reduce_gate_1},
            {THLO_OPSET(1, 5), "taking several operands", all_reduce_gate_2},
        },
    },
    [THLO_OP_ALL_TO_ALL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 5)},
        .attr_count = 6,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "concat_dimension",
                .info = {.name = "concat_dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "split_count",
                .info = {.name = "split_count", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "split_dimension",
                .info = {.name = "split_dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 5), "taking several operands", all_to_all_gate_1},
        },
    },
    [THLO_OP_REDUCE_SCATTER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 5,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "scatter_dimension",
                .info = {.name = "scatter_dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "use_global_device_ids",
                .info = {.name = "use_global_device_ids", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", reduce_scatter_gate_1},
        },
    },
    [THLO_OP_COLLECTIVE_BROADCAST] = {
        .since = THLO_OPSET(0, 16),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 16), THLO_OPSET(1, 20)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 16),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "has_dynamic_root",
                .info = {.name = "has_dynamic_root", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(1, 20),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 16),
                .blank = THLO_BLANK_NEVER,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 20), "taking several operands", collective_broadcast_gate_1},
        },
    },
    [THLO_OP_COLLECTIVE_REDUCE] = {
        .since = THLO_OPSET(1, 19),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 19)},
        .attr_count = 5,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(1, 19),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "has_dynamic_root",
                .info = {.name = "has_dynamic_root", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(1, 19),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 19),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "use_global_device_ids",
                .info = {.name = "use_global_device_ids", .form = THLO_AS_FLAG},
                .since = THLO_OPSET(1, 19),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_COLLECTIVE_PERMUTE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = 0,
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "source_target_pairs",
                .info = {.name = "source_target_pairs", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_CROSS_REPLICA_SUM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "replica_groups",
                .info = {.name = "replica_groups", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_DOT_GENERAL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 3,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 6), THLO_OPSET(1, 26)},
        .attr_count = 14,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "accumulation_type",
                .info = {.name = "algorithm", .field = "accumulation_type", .form = THLO_AS_TYPE, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "allow_imprecise_accumulation",
                .info = {.name = "algorithm", .field = "allow_imprecise_accumulation", .form = THLO_AS_BOOL, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "block_scaling_config",
                .info = {.name = "block_scaling_config", .form = THLO_AS_STRUCT, .structure = &thlo_struct_block_scaling_config},
                .since = THLO_OPSET(1, 26),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "lhs_batching_dimensions",
                .info = {.name = "dot_dimension_numbers", .field = "lhs_batching_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_dot},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "lhs_component_count",
                .info = {.name = "algorithm", .field = "lhs_component_count", .form = THLO_AS_INT, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "lhs_contracting_dimensions",
                .info = {.name = "dot_dimension_numbers", .field = "lhs_contracting_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_dot},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "lhs_precision_type",
                .info = {.name = "algorithm", .field = "lhs_precision_type", .form = THLO_AS_TYPE, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "num_primitive_operations",
                .info = {.name = "algorithm", .field = "num_primitive_operations", .form = THLO_AS_INT, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "precision_config",
                .info = {.name = "precision_config", .form = THLO_AS_ENUM, .list = true, .enumeration = &thlo_enum_precision},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = dot_general_precision_config,
            },
            {
                .name = "rhs_batching_dimensions",
                .info = {.name = "dot_dimension_numbers", .field = "rhs_batching_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_dot},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "rhs_component_count",
                .info = {.name = "algorithm", .field = "rhs_component_count", .form = THLO_AS_INT, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "rhs_contracting_dimensions",
                .info = {.name = "dot_dimension_numbers", .field = "rhs_contracting_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_dot},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "rhs_precision_type",
                .info = {.name = "algorithm", .field = "rhs_precision_type", .form = THLO_AS_TYPE, .structure = &thlo_struct_dot_algorithm},
                .since = THLO_OPSET(1, 6),
                .blank = THLO_BLANK_NONE,
            },
            {
                .name = "sparsity_config",
                .info = {.name = "sparsity_config", .form = THLO_AS_STRUCT, .structure = &thlo_struct_sparsity_config},
                .since = THLO_OPSET(1, 26),
                .blank = THLO_BLANK_NONE,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 26), "`ext_operands`", dot_general_gate_1},
        },
    },
    [THLO_OP_DOT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "precision_config",
                .info = {.name = "precision_config", .form = THLO_AS_ENUM, .list = true, .enumeration = &thlo_enum_precision},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = dot_precision_config,
            },
        },
    },
    [THLO_OP_EINSUM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "einsum_config",
                .info = {.name = "einsum_config", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_UNARY_EINSUM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "einsum_config",
                .info = {.name = "einsum_config", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_WHILE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_IF] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CASE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_COMPOSITE] = {
        .since = THLO_OPSET(0, 19),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 19), THLO_OPSET(1, 14)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "composite_attributes",
                .info = {.name = "composite_attributes", .form = THLO_AS_DICTIONARY},
                .since = THLO_OPSET(0, 19),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "decomposition",
                .info = {.name = "decomposition", .form = THLO_AS_SYMBOL},
                .since = THLO_OPSET(0, 19),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "name",
                .info = {.name = "name", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 19),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "version",
                .info = {.name = "version", .form = THLO_AS_INT32},
                .since = THLO_OPSET(0, 19),
                .blank = THLO_BLANK_VALUE,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 14), "`regions`", composite_gate_1},
        },
    },
    [THLO_OP_TUPLE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_GET_TUPLE_ELEMENT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "index",
                .info = {.name = "index", .form = THLO_AS_INT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_OPTIMIZATION_BARRIER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_AFTER_ALL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CREATE_TOKEN] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CONVERT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_BITCAST_CONVERT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_REDUCE_PRECISION] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "exponent_bits",
                .info = {.name = "exponent_bits", .form = THLO_AS_INT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "mantissa_bits",
                .info = {.name = "mantissa_bits", .form = THLO_AS_INT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_UNIFORM_QUANTIZE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_UNIFORM_DEQUANTIZE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CONVOLUTION] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 17,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "batch_group_count",
                .info = {.name = "batch_group_count", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "feature_group_count",
                .info = {.name = "feature_group_count", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "input_batch_dimension",
                .info = {.name = "dimension_numbers", .field = "input_batch_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "input_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "input_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "input_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "input_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_input_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "kernel_input_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_output_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "kernel_output_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "kernel_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "lhs_dilation",
                .info = {.name = "lhs_dilation", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = convolution_lhs_dilation,
            },
            {
                .name = "output_batch_dimension",
                .info = {.name = "dimension_numbers", .field = "output_batch_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "output_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "output_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "output_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "output_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "padding",
                .info = {.name = "padding", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = convolution_padding,
            },
            {
                .name = "precision_config",
                .info = {.name = "precision_config", .form = THLO_AS_ENUM, .list = true, .enumeration = &thlo_enum_precision},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = convolution_precision_config,
            },
            {
                .name = "rhs_dilation",
                .info = {.name = "rhs_dilation", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = convolution_rhs_dilation,
            },
            {
                .name = "window_reversal",
                .info = {.name = "window_reversal", .form = THLO_AS_BOOLS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = convolution_window_reversal,
            },
            {
                .name = "window_strides",
                .info = {.name = "window_strides", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = convolution_window_strides,
            },
        },
    },
    [THLO_OP_DYNAMIC_CONV] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(0, 20)},
        .attr_count = 17,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "batch_group_count",
                .info = {.name = "batch_group_count", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "feature_group_count",
                .info = {.name = "feature_group_count", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "input_batch_dimension",
                .info = {.name = "dimension_numbers", .field = "input_batch_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "input_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "input_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "input_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "input_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_input_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "kernel_input_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_output_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "kernel_output_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "kernel_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "kernel_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "lhs_dilation",
                .info = {.name = "lhs_dilation", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = dynamic_conv_lhs_dilation,
            },
            {
                .name = "output_batch_dimension",
                .info = {.name = "dimension_numbers", .field = "output_batch_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "output_feature_dimension",
                .info = {.name = "dimension_numbers", .field = "output_feature_dimension", .form = THLO_AS_INT, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "output_spatial_dimensions",
                .info = {.name = "dimension_numbers", .field = "output_spatial_dimensions", .form = THLO_AS_INTS, .structure = &thlo_struct_conv},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "padding",
                .info = {.form = THLO_AS_MATRIX},
                .until = THLO_OPSET(0, 20),
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = dynamic_conv_padding,
            },
            {
                .name = "precision_config",
                .info = {.name = "precision_config", .form = THLO_AS_ENUM, .list = true, .enumeration = &thlo_enum_precision},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = dynamic_conv_precision_config,
            },
            {
                .name = "rhs_dilation",
                .info = {.name = "rhs_dilation", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = dynamic_conv_rhs_dilation,
            },
            {
                .name = "window_reversal",
                .info = {.name = "window_reversal", .form = THLO_AS_BOOLS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = dynamic_conv_window_reversal,
            },
            {
                .name = "window_strides",
                .info = {.name = "window_strides", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = dynamic_conv_window_strides,
            },
        },
    },
    [THLO_OP_CUSTOM_CALL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 18)},
        .attr_count = 9,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "api_version",
                .info = {.name = "api_version", .form = THLO_AS_INT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
                .fill = 1,
                .code = 5,
            },
            {
                .name = "backend_config",
                .info = {.name = "backend_config", .form = THLO_AS_ANY},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "call_target_name",
                .info = {.name = "call_target_name", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "called_computations",
                .info = {.name = "called_computations", .form = THLO_AS_SYMBOL, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "has_side_effect",
                .info = {.name = "has_side_effect", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "operand_layouts",
                .info = {.name = "operand_layouts", .form = THLO_AS_ANY, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
                .kept_with = "result_layouts",
            },
            {
                .name = "output_operand_aliases",
                .info = {.name = "output_operand_aliases", .form = THLO_AS_STRUCT, .list = true, .structure = &thlo_struct_output_operand_alias},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "result_layouts",
                .info = {.name = "result_layouts", .form = THLO_AS_ANY, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
                .kept_with = "operand_layouts",
            },
            {
                .name = "result_tilings",
                .info = {.name = "result_tilings", .form = THLO_AS_ANY, .list = true},
                .since = THLO_OPSET(1, 18),
                .blank = THLO_BLANK_EMPTY,
            },
        },
        .gate_count = 2,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(1, 3), "the typed calling convention", custom_call_gate_1},
            {THLO_OPSET(1, 17), "taking futures", custom_call_gate_2},
        },
    },
    [THLO_OP_ADD] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SUBTRACT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_MULTIPLY] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_FMA] = {
        .since = THLO_OPSET(1, 24),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 24)},
    },
    [THLO_OP_DIVIDE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_MAXIMUM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_MINIMUM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_REMAINDER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_NEGATE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SIGN] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_FLOOR] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CEIL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_ROUND_NEAREST_AFZ] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_ROUND_NEAREST_EVEN] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_ABS] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_REAL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_IMAG] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_COMPLEX] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_IS_FINITE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CLAMP] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_COMPARE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "compare_type",
                .info = {.name = "compare_type", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_comparison_type},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "comparison_direction",
                .info = {.name = "comparison_direction", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_comparison_direction},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SELECT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_GATHER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 1)},
        .attr_count = 8,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "collapsed_slice_dims",
                .info = {.name = "dimension_numbers", .field = "collapsed_slice_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "index_vector_dim",
                .info = {.name = "dimension_numbers", .field = "index_vector_dim", .form = THLO_AS_INT, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "indices_are_sorted",
                .info = {.name = "indices_are_sorted", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "offset_dims",
                .info = {.name = "dimension_numbers", .field = "offset_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "operand_batching_dims",
                .info = {.name = "dimension_numbers", .field = "operand_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
            {
                .name = "slice_sizes",
                .info = {.name = "slice_sizes", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "start_index_map",
                .info = {.name = "dimension_numbers", .field = "start_index_map", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "start_indices_batching_dims",
                .info = {.name = "dimension_numbers", .field = "start_indices_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
        },
    },
    [THLO_OP_DYNAMIC_GATHER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 1)},
        .attr_count = 7,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "collapsed_slice_dims",
                .info = {.name = "dimension_numbers", .field = "collapsed_slice_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "index_vector_dim",
                .info = {.name = "dimension_numbers", .field = "index_vector_dim", .form = THLO_AS_INT, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "indices_are_sorted",
                .info = {.name = "indices_are_sorted", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "offset_dims",
                .info = {.name = "dimension_numbers", .field = "offset_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "operand_batching_dims",
                .info = {.name = "dimension_numbers", .field = "operand_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
            {
                .name = "start_index_map",
                .info = {.name = "dimension_numbers", .field = "start_index_map", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "start_indices_batching_dims",
                .info = {.name = "dimension_numbers", .field = "start_indices_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_gather},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
        },
    },
    [THLO_OP_TORCH_INDEX_SELECT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "batch_dims",
                .info = {.name = "batch_dims", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "dim",
                .info = {.name = "dim", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SCATTER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 1)},
        .attr_count = 8,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "index_vector_dim",
                .info = {.name = "scatter_dimension_numbers", .field = "index_vector_dim", .form = THLO_AS_INT, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "indices_are_sorted",
                .info = {.name = "indices_are_sorted", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "input_batching_dims",
                .info = {.name = "scatter_dimension_numbers", .field = "input_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
            {
                .name = "inserted_window_dims",
                .info = {.name = "scatter_dimension_numbers", .field = "inserted_window_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "scatter_dims_to_operand_dims",
                .info = {.name = "scatter_dimension_numbers", .field = "scatter_dims_to_operand_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "scatter_indices_batching_dims",
                .info = {.name = "scatter_dimension_numbers", .field = "scatter_indices_batching_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(1, 1),
                .blank = THLO_BLANK_EMPTY,
                .holder_required = true,
            },
            {
                .name = "unique_indices",
                .info = {.name = "unique_indices", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "update_window_dims",
                .info = {.name = "scatter_dimension_numbers", .field = "update_window_dims", .form = THLO_AS_INTS, .structure = &thlo_struct_scatter},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", scatter_gate_1},
        },
    },
    [THLO_OP_MAP] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimensions",
                .info = {.name = "dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_CHOLESKY] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "lower",
                .info = {.name = "lower", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_TRIANGULAR_SOLVE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "left_side",
                .info = {.name = "left_side", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "lower",
                .info = {.name = "lower", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "transpose_a",
                .info = {.name = "transpose_a", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_transpose},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "unit_diagonal",
                .info = {.name = "unit_diagonal", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_FFT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "fft_length",
                .info = {.name = "fft_length", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "fft_type",
                .info = {.name = "fft_type", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_fft_type},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BATCH_NORM_INFERENCE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "epsilon",
                .info = {.name = "epsilon", .form = THLO_AS_FLOAT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "feature_index",
                .info = {.name = "feature_index", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BATCH_NORM_TRAINING] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "epsilon",
                .info = {.name = "epsilon", .form = THLO_AS_FLOAT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "feature_index",
                .info = {.name = "feature_index", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BATCH_NORM_GRAD] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "epsilon",
                .info = {.name = "epsilon", .form = THLO_AS_FLOAT32},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "feature_index",
                .info = {.name = "feature_index", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_REPLICA_ID] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_PARTITION_ID] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SEND] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 12)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "is_host_transfer",
                .info = {.name = "is_host_transfer", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "source_target_pairs",
                .info = {.name = "source_target_pairs", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(1, 12),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_RECV] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 12)},
        .attr_count = 4,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "channel_id",
                .info = {.name = "channel_handle", .field = "handle", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "channel_type",
                .info = {.name = "channel_handle", .field = "type", .form = THLO_AS_INT, .structure = &thlo_struct_channel_handle},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
                .holder_required = true,
            },
            {
                .name = "is_host_transfer",
                .info = {.name = "is_host_transfer", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
            {
                .name = "source_target_pairs",
                .info = {.name = "source_target_pairs", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(1, 12),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_INFEED] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "infeed_config",
                .info = {.name = "infeed_config", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "layout",
                .info = {.name = "layout", .form = THLO_AS_ANY, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_OUTFEED] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "outfeed_config",
                .info = {.name = "outfeed_config", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_ASYNC_START] = {
        .since = THLO_OPSET(1, 15),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 15)},
    },
    [THLO_OP_ASYNC_DONE] = {
        .since = THLO_OPSET(1, 15),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 15)},
    },
    [THLO_OP_BUILTIN_MODULE] = {
        .since = THLO_OPSET(0, 9),
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "sym_name",
                .info = {.name = "sym_name", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "sym_visibility",
                .info = {.name = "sym_visibility", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_FUNC_FUNC] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 5,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "arg_attrs",
                .info = {.name = "arg_attrs", .form = THLO_AS_DICTIONARY, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "function_type",
                .info = {.name = "function_type", .form = THLO_AS_SIGNATURE},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "res_attrs",
                .info = {.name = "res_attrs", .form = THLO_AS_DICTIONARY, .list = true},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "sym_name",
                .info = {.name = "sym_name", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "sym_visibility",
                .info = {.name = "sym_visibility", .form = THLO_AS_STRING},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_FUNC_CALL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "callee",
                .info = {.name = "callee", .form = THLO_AS_SYMBOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_FUNC_RETURN] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_RETURN] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_RNG] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "rng_distribution",
                .info = {.name = "rng_distribution", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_rng_distribution},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_RNG_BIT_GENERATOR] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "rng_algorithm",
                .info = {.name = "rng_algorithm", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_rng_algorithm},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_REDUCE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimensions",
                .info = {.name = "dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", reduce_gate_1},
        },
    },
    [THLO_OP_REDUCE_WINDOW] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 5,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "base_dilations",
                .info = {.name = "base_dilations", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = reduce_window_base_dilations,
            },
            {
                .name = "padding",
                .info = {.name = "padding", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = reduce_window_padding,
            },
            {
                .name = "window_dilations",
                .info = {.name = "window_dilations", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = reduce_window_window_dilations,
            },
            {
                .name = "window_dimensions",
                .info = {.name = "window_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "window_strides",
                .info = {.name = "window_strides", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = reduce_window_window_strides,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", reduce_window_gate_1},
        },
    },
    [THLO_OP_SELECT_AND_SCATTER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "padding",
                .info = {.name = "padding", .form = THLO_AS_MATRIX},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fallback = select_and_scatter_padding,
            },
            {
                .name = "window_dimensions",
                .info = {.name = "window_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "window_strides",
                .info = {.name = "window_strides", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_REPEATED,
                .fill = 1,
                .fallback = select_and_scatter_window_strides,
            },
        },
        .gate_count = 1,
        .gates = (const thlo_gate[]){
            {THLO_OPSET(0, 17), "accumulating in a wider type", select_and_scatter_gate_1},
        },
    },
    [THLO_OP_CONSTANT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "value",
                .info = {.name = "value", .form = THLO_AS_ELEMENTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_IOTA] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "iota_dimension",
                .info = {.name = "iota_dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BROADCAST_IN_DIM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "broadcast_dimensions",
                .info = {.name = "broadcast_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_RESHAPE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_TRANSPOSE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "permutation",
                .info = {.name = "permutation", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_REVERSE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimensions",
                .info = {.name = "dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_CONCATENATE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimension",
                .info = {.name = "dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BROADCAST] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "broadcast_sizes",
                .info = {.name = "broadcast_sizes", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST] = {
        .since = THLO_OPSET(0, 9),
    },
    [THLO_OP_SDY_MESH] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "mesh",
                .info = {.name = "mesh", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "sym_name",
                .info = {.name = "sym_name", .form = THLO_AS_STRING},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_CONSTANT] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "value",
                .info = {.name = "value", .form = THLO_AS_ELEMENTS},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_SHARDING_CONSTRAINT] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "sharding",
                .info = {.name = "sharding", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_RESHARD] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "sharding",
                .info = {.name = "sharding", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_PROPAGATION_BARRIER] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "allowed_direction",
                .info = {.name = "allowed_direction", .form = THLO_AS_INT32},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_SHARDING_GROUP] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "group_id",
                .info = {.name = "group_id", .form = THLO_AS_INT},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_MANUAL_COMPUTATION] = {
        .since = THLO_OPSET(1, 11),
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "in_shardings",
                .info = {.name = "in_shardings", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "manual_axes",
                .info = {.name = "manual_axes", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "out_shardings",
                .info = {.name = "out_shardings", .form = THLO_AS_ANY},
                .since = THLO_OPSET(1, 11),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SDY_RETURN] = {
        .since = THLO_OPSET(1, 11),
    },
    [THLO_OP_GET_DIMENSION_SIZE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimension",
                .info = {.name = "dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_SET_DIMENSION_SIZE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimension",
                .info = {.name = "dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_DYNAMIC_IOTA] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "iota_dimension",
                .info = {.name = "iota_dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_DYNAMIC_BROADCAST_IN_DIM] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "broadcast_dimensions",
                .info = {.name = "broadcast_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "known_expanding_dimensions",
                .info = {.name = "known_expanding_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
            {
                .name = "known_nonexpanding_dimensions",
                .info = {.name = "known_nonexpanding_dimensions", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_EMPTY,
            },
        },
    },
    [THLO_OP_DYNAMIC_RESHAPE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SLICE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "limit_indices",
                .info = {.name = "limit_indices", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "start_indices",
                .info = {.name = "start_indices", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "strides",
                .info = {.name = "strides", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_REAL_DYNAMIC_SLICE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_DYNAMIC_SLICE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "slice_sizes",
                .info = {.name = "slice_sizes", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_DYNAMIC_UPDATE_SLICE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_PAD] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 3,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "edge_padding_high",
                .info = {.name = "edge_padding_high", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "edge_padding_low",
                .info = {.name = "edge_padding_low", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
            {
                .name = "interior_padding",
                .info = {.name = "interior_padding", .form = THLO_AS_INTS},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_NEVER,
            },
        },
    },
    [THLO_OP_DYNAMIC_PAD] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_SORT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
        .attr_count = 2,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "dimension",
                .info = {.name = "dimension", .form = THLO_AS_INT},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
                .fill = -1,
            },
            {
                .name = "is_stable",
                .info = {.name = "is_stable", .form = THLO_AS_BOOL},
                .since = THLO_OPSET(0, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_EXPONENTIAL] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 9)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 9),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_EXPONENTIAL_MINUS_ONE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_EXP2] = {
        .since = THLO_OPSET(1, 23),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 23)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 23),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_LOG] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_LOG_PLUS_ONE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_LOG2] = {
        .since = THLO_OPSET(1, 23),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 23)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 23),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_LOGISTIC] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_SQRT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_RSQRT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_CBRT] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_SINE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_COSINE] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_TAN] = {
        .since = THLO_OPSET(1, 4),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(1, 4), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_TANH] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 2,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9), THLO_OPSET(1, 10)},
        .attr_count = 1,
        .attrs = (const thlo_stored_attr[]){
            {
                .name = "result_accuracy",
                .info = {.name = "result_accuracy", .form = THLO_AS_STRUCT, .structure = &thlo_struct_result_accuracy},
                .since = THLO_OPSET(1, 10),
                .blank = THLO_BLANK_VALUE,
            },
        },
    },
    [THLO_OP_ATAN2] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_POWER] = {
        .since = THLO_OPSET(0, 9),
        .is_vhlo = true,
        .revision_count = 1,
        .revisions = (const thlo_opset[]){THLO_OPSET(0, 9)},
    },
    [THLO_OP_CHLO_SQUARE].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_MULTIPLY,
        .applies = chlo_square_applies,
        .operand_count = 2,
        .operands = (const uint8_t[]){0, 0},
    },
    [THLO_OP_CHLO_TAN].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_TAN,
    },
    [THLO_OP_CHLO_ERF].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_CUSTOM_CALL,
        .call = "mhlo.erf",
    },
    [THLO_OP_CHLO_CONSTANT].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_CONSTANT,
    },
    [THLO_OP_CHLO_BROADCAST_ADD].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_ADD,
        .applies = chlo_broadcast_add_applies,
    },
    [THLO_OP_CHLO_BROADCAST_SUBTRACT].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_SUBTRACT,
        .applies = chlo_broadcast_subtract_applies,
    },
    [THLO_OP_CHLO_BROADCAST_MULTIPLY].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_MULTIPLY,
        .applies = chlo_broadcast_multiply_applies,
    },
    [THLO_OP_CHLO_BROADCAST_DIVIDE].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_DIVIDE,
        .applies = chlo_broadcast_divide_applies,
    },
    [THLO_OP_CHLO_BROADCAST_REMAINDER].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_REMAINDER,
        .applies = chlo_broadcast_remainder_applies,
    },
    [THLO_OP_CHLO_BROADCAST_MAXIMUM].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_MAXIMUM,
        .applies = chlo_broadcast_maximum_applies,
    },
    [THLO_OP_CHLO_BROADCAST_MINIMUM].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_MINIMUM,
        .applies = chlo_broadcast_minimum_applies,
    },
    [THLO_OP_CHLO_BROADCAST_POWER].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_POWER,
        .applies = chlo_broadcast_power_applies,
    },
    [THLO_OP_CHLO_BROADCAST_ATAN2].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_ATAN2,
        .applies = chlo_broadcast_atan2_applies,
    },
    [THLO_OP_CHLO_BROADCAST_AND].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_AND,
        .applies = chlo_broadcast_and_applies,
    },
    [THLO_OP_CHLO_BROADCAST_OR].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_OR,
        .applies = chlo_broadcast_or_applies,
    },
    [THLO_OP_CHLO_BROADCAST_XOR].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_XOR,
        .applies = chlo_broadcast_xor_applies,
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_LEFT].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_SHIFT_LEFT,
        .applies = chlo_broadcast_shift_left_applies,
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_SHIFT_RIGHT_ARITHMETIC,
        .applies = chlo_broadcast_shift_right_arithmetic_applies,
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_SHIFT_RIGHT_LOGICAL,
        .applies = chlo_broadcast_shift_right_logical_applies,
    },
    [THLO_OP_CHLO_BROADCAST_COMPLEX].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_COMPLEX,
        .applies = chlo_broadcast_complex_applies,
    },
    [THLO_OP_CHLO_TOP_K].stand_in = &(const thlo_stand_in){
        .opcode = THLO_OP_CUSTOM_CALL,
        .call = "mhlo.topk",
        .setting_count = 2,
        .settings = (const char *const[]){"k", "largest"},
    },
};
