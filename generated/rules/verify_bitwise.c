/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/bitwise.yaml, row `and` ==== */

static void and_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_AND_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void and_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_AND_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void and_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void and_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_and(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_AND_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_AND_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        and_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        and_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_AND_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_and(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        and_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        and_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `or` ==== */

static void or_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_OR_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void or_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_OR_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void or_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void or_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_or(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OR_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_OR_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        or_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        or_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_OR_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_or(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        or_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        or_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `xor` ==== */

static void xor_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_XOR_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void xor_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_XOR_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void xor_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void xor_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_xor(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_XOR_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_XOR_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        xor_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        xor_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_XOR_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_xor(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        xor_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        xor_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `not` ==== */

static void not_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_NOT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void not_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_not(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_NOT_X1, "operand", "a tensor of boolean or integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    not_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_NOT_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_not(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    not_define_c1(r, operand);
}

/* ==== spec/ops/bitwise.yaml, row `shift_left` ==== */

static void shift_left_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_SHIFT_LEFT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void shift_left_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_SHIFT_LEFT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void shift_left_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void shift_left_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_shift_left(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_LEFT_I1, "lhs", "a tensor of integer", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_LEFT_I2, "rhs", "a tensor of integer", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        shift_left_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_left_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_SHIFT_LEFT_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_left(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        shift_left_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_left_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `shift_right_logical` ==== */

static void shift_right_logical_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_SHIFT_RIGHT_LOGICAL_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void shift_right_logical_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_SHIFT_RIGHT_LOGICAL_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void shift_right_logical_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void shift_right_logical_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_shift_right_logical(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_I1, "lhs", "a tensor of integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_I2, "rhs", "a tensor of integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        shift_right_logical_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_right_logical_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_right_logical(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        shift_right_logical_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_right_logical_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `shift_right_arithmetic` ==== */

static void shift_right_arithmetic_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_SHIFT_RIGHT_ARITHMETIC_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void shift_right_arithmetic_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs])))";
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_SHIFT_RIGHT_ARITHMETIC_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([lhs, rhs]))", baseline_element_type_widest);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            common_tensor);
    }
}

static void shift_right_arithmetic_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void shift_right_arithmetic_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_shift_right_arithmetic(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_I1, "lhs", "a tensor of integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_I2, "rhs", "a tensor of integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        shift_right_arithmetic_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_right_arithmetic_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_right_arithmetic(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        shift_right_arithmetic_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        shift_right_arithmetic_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/bitwise.yaml, row `popcnt` ==== */

static void popcnt_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_POPCNT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void popcnt_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_popcnt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_POPCNT_I1, "operand", "a tensor of integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    popcnt_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_POPCNT_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_popcnt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    popcnt_define_c1(r, operand);
}

/* ==== spec/ops/bitwise.yaml, row `count_leading_zeros` ==== */

static void count_leading_zeros_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_COUNT_LEADING_ZEROS_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void count_leading_zeros_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_count_leading_zeros(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COUNT_LEADING_ZEROS_I1, "operand", "a tensor of integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    count_leading_zeros_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_COUNT_LEADING_ZEROS_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_count_leading_zeros(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    count_leading_zeros_define_c1(r, operand);
}
