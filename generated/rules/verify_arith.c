/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/arith.yaml, row `arith.constant` ==== */

static void arith_constant_check_s1(thlo_rules *r, thlo_term output, thlo_term value)
{
    const char *rule = "type(output) = type(value) and is_identical(output, value)";
    const thlo_term output_type_fits = thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value));
    const thlo_term holds = thlo_f_and(r, output_type_fits, thlo_f_is_identical(r, output, value));
    if (thlo_breaks(r, THLO_ARITH_CONSTANT_S1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }
}

static void arith_constant_define_s1(thlo_rules *r, thlo_term value)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

void thlo_verify_arith_constant(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_ARITH_CONSTANT_X1, "value", "dense elements",
        THLO_ARITH_CONSTANT_ATTR_VALUE, true);
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, THLO_ARITH_CONSTANT_ATTR_VALUE);
    arith_constant_check_s1(r, output, value);
    thlo_expect_values(r, THLO_ARITH_CONSTANT_O1, "output",
        "a number of unquantized or index or tensor of unquantized or index", output,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_constant(thlo_rules *r)
{
    const thlo_term value = thlo_attribute(r, THLO_ARITH_CONSTANT_ATTR_VALUE);
    arith_constant_define_s1(r, value);
}

const void *thlo_decode_arith_constant(thlo_rules *r)
{
    thlo_arith_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_ARITH_CONSTANT_ATTR_VALUE);
    return attrs;
}

/* ==== spec/ops/arith.yaml, row `arith.addi` ==== */

static void arith_addi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ADDI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_addi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_ADDI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_addi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ADDI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_addi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_ADDI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_addi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_addi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_ADDI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_ADDI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_addi_check_s1(r, result, lhs);
    arith_addi_check_s2(r, result, lhs);
    arith_addi_check_s3(r, rhs, lhs);
    arith_addi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_ADDI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_addi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_addi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.subi` ==== */

static void arith_subi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_SUBI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_subi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_SUBI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_subi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_SUBI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_subi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_SUBI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_subi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_subi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_SUBI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_SUBI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_subi_check_s1(r, result, lhs);
    arith_subi_check_s2(r, result, lhs);
    arith_subi_check_s3(r, rhs, lhs);
    arith_subi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_SUBI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_subi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_subi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.muli` ==== */

static void arith_muli_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MULI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_muli_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_MULI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_muli_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MULI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_muli_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_MULI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_muli_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_muli(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_MULI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_MULI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_muli_check_s1(r, result, lhs);
    arith_muli_check_s2(r, result, lhs);
    arith_muli_check_s3(r, rhs, lhs);
    arith_muli_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_MULI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_muli(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_muli_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.divsi` ==== */

static void arith_divsi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_DIVSI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divsi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_DIVSI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divsi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_DIVSI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divsi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_DIVSI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divsi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_divsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_DIVSI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_DIVSI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_divsi_check_s1(r, result, lhs);
    arith_divsi_check_s2(r, result, lhs);
    arith_divsi_check_s3(r, rhs, lhs);
    arith_divsi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_DIVSI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_divsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_divsi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.divui` ==== */

static void arith_divui_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_DIVUI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divui_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_DIVUI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divui_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_DIVUI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divui_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_DIVUI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_divui_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_divui(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_DIVUI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_DIVUI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_divui_check_s1(r, result, lhs);
    arith_divui_check_s2(r, result, lhs);
    arith_divui_check_s3(r, rhs, lhs);
    arith_divui_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_DIVUI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_divui(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_divui_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.remsi` ==== */

static void arith_remsi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_REMSI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_remsi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_REMSI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_remsi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_REMSI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_remsi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_REMSI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_remsi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_remsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_REMSI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_REMSI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_remsi_check_s1(r, result, lhs);
    arith_remsi_check_s2(r, result, lhs);
    arith_remsi_check_s3(r, rhs, lhs);
    arith_remsi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_REMSI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_remsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_remsi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.maxsi` ==== */

static void arith_maxsi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MAXSI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_maxsi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_MAXSI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_maxsi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MAXSI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_maxsi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_MAXSI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_maxsi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_maxsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_MAXSI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_MAXSI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_maxsi_check_s1(r, result, lhs);
    arith_maxsi_check_s2(r, result, lhs);
    arith_maxsi_check_s3(r, rhs, lhs);
    arith_maxsi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_MAXSI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_maxsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_maxsi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.minsi` ==== */

static void arith_minsi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MINSI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_minsi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_MINSI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_minsi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_MINSI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_minsi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_MINSI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_minsi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_minsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_MINSI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_MINSI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_minsi_check_s1(r, result, lhs);
    arith_minsi_check_s2(r, result, lhs);
    arith_minsi_check_s3(r, rhs, lhs);
    arith_minsi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_MINSI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_minsi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_minsi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.andi` ==== */

static void arith_andi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ANDI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_andi_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_ANDI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_andi_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ANDI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_andi_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_ANDI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_andi_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_andi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_ANDI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_ANDI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_andi_check_s1(r, result, lhs);
    arith_andi_check_s2(r, result, lhs);
    arith_andi_check_s3(r, rhs, lhs);
    arith_andi_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_ANDI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_andi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_andi_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.ori` ==== */

static void arith_ori_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "type(result) = type(lhs)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ORI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_ori_check_s2(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "is_identical(result, lhs)";
    const thlo_term holds = thlo_f_is_identical(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_ORI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_ori_check_s3(thlo_rules *r, thlo_term rhs, thlo_term lhs)
{
    const char *rule = "type(rhs) == type(lhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, rhs), thlo_f_type(r, lhs));
    if (thlo_breaks(r, THLO_ARITH_ORI_S3, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_ori_check_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "has_bounds_of(rhs, lhs) when is_tensor(lhs) and "
                       "any(is_bounded(shape(lhs)))";
    const thlo_term lhs_shape_is_bounded = thlo_map1(r, thlo_f_is_bounded, thlo_f_shape(r, lhs));
    const thlo_term some_lhs_shape_is_bounded = thlo_f_any(r, lhs_shape_is_bounded);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_tensor(r, lhs), some_lhs_shape_is_bounded);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_has_bounds_of(r, rhs, lhs);
    if (thlo_breaks(r, THLO_ARITH_ORI_S4, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_ori_define_s1(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, lhs));
}

void thlo_verify_arith_ori(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_ORI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_ORI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_ori_check_s1(r, result, lhs);
    arith_ori_check_s2(r, result, lhs);
    arith_ori_check_s3(r, rhs, lhs);
    arith_ori_check_s4(r, lhs, rhs);
    thlo_expect_values(r, THLO_ARITH_ORI_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_ori(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_ori_define_s1(r, lhs);
}

/* ==== spec/ops/arith.yaml, row `arith.cmpi` ==== */

static void arith_cmpi_check_x3(thlo_rules *r, thlo_term predicate)
{
    const char *rule = "0 <= predicate < 10";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), predicate),
        thlo_f_less(r, predicate, thlo_int(r, 10)));
    if (thlo_breaks(r, THLO_ARITH_CMPI_X3, rule, holds)) {
        thlo_show(r, "predicate", predicate);
    }
}

static void arith_cmpi_check_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "is_identical(lhs, rhs)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, rhs);
    if (thlo_breaks(r, THLO_ARITH_CMPI_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

static void arith_cmpi_check_s2(thlo_rules *r, thlo_term lhs, thlo_term result)
{
    const char *rule = "shape(result) = shape(lhs) when is_tensor(lhs)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, lhs)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term holds = thlo_fits(r, result_shape, lhs_shape);
    if (thlo_breaks(r, THLO_ARITH_CMPI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
    }
}

static void arith_cmpi_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "has_form_of(result, lhs)";
    const thlo_term holds = thlo_f_has_form_of(r, result, lhs);
    if (thlo_breaks(r, THLO_ARITH_CMPI_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
    }
}

static void arith_cmpi_define_s2(thlo_rules *r, thlo_term lhs)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, lhs)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, lhs));
}

void thlo_verify_arith_cmpi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_CMPI_X1, "lhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", lhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_CMPI_X2, "rhs",
        "a number of boolean, signed or index or tensor of boolean, signed or index", rhs,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    thlo_expect_attribute(r, THLO_ARITH_CMPI_X3, "predicate", "an i64",
        THLO_ARITH_CMPI_ATTR_PREDICATE, true);
    const thlo_term predicate = thlo_attribute(r, THLO_ARITH_CMPI_ATTR_PREDICATE);
    arith_cmpi_check_x3(r, predicate);
    arith_cmpi_check_s1(r, lhs, rhs);
    const thlo_term result = thlo_result(r, 0);
    arith_cmpi_check_s2(r, lhs, result);
    arith_cmpi_check_s3(r, result, lhs);
    thlo_expect_values(r, THLO_ARITH_CMPI_O1, "result", "a number of boolean or tensor of boolean",
        result, THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_arith_cmpi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    arith_cmpi_define_s2(r, lhs);
}

const void *thlo_decode_arith_cmpi(thlo_rules *r)
{
    thlo_arith_cmpi_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term predicate = thlo_attribute(r, THLO_ARITH_CMPI_ATTR_PREDICATE);
    attrs->predicate = thlo_as_int(predicate);
    return attrs;
}

/* ==== spec/ops/arith.yaml, row `arith.select` ==== */

static void arith_select_check_s1(thlo_rules *r, thlo_term result, thlo_term on_true,
    thlo_term on_false)
{
    const char *rule = "type(result) = common(type([on_true, on_false]))";
    const thlo_term on_true_and_on_false_type = thlo_map1(r, thlo_f_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term common = thlo_f_common(r, on_true_and_on_false_type);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_ARITH_SELECT_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "common(type([on_true, on_false]))", common);
    }
}

static void arith_select_check_s2(thlo_rules *r, thlo_term condition, thlo_term result)
{
    const char *rule = "is_number(condition) or has_form_of(condition, result)";
    const thlo_term holds = thlo_f_or(r, thlo_f_is_number(r, condition),
        thlo_f_has_form_of(r, condition, result));
    if (thlo_breaks(r, THLO_ARITH_SELECT_S2, rule, holds)) {
        thlo_show(r, "condition", condition);
        thlo_show(r, "result", result);
    }
}

static void arith_select_check_s3(thlo_rules *r, thlo_term on_true, thlo_term on_false,
    thlo_term result)
{
    const char *rule = "all(is_identical([on_true, on_false], result))";
    const thlo_term is_identical = thlo_map2(r, thlo_f_is_identical,
        THLO_LIST(r, on_true, on_false), result);
    const thlo_term holds = thlo_f_all(r, is_identical);
    if (thlo_breaks(r, THLO_ARITH_SELECT_S3, rule, holds)) {
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "result", result);
    }
}

static void arith_select_define_s1(thlo_rules *r, thlo_term on_true, thlo_term on_false)
{
    const thlo_term on_true_and_on_false_type = thlo_map1(r, thlo_f_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term common = thlo_f_common(r, on_true_and_on_false_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_arith_select(thlo_rules *r)
{
    const thlo_term condition = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_SELECT_X1, "condition",
        "a number of boolean or tensor of boolean", condition,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
    const thlo_term on_true = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ARITH_SELECT_X2, "on_true",
        "a number of unquantized or index or tensor of unquantized or index", on_true,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term on_false = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_ARITH_SELECT_X3, "on_false",
        "a number of unquantized or index or tensor of unquantized or index", on_false,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_select_check_s1(r, result, on_true, on_false);
    arith_select_check_s2(r, condition, result);
    arith_select_check_s3(r, on_true, on_false, result);
    thlo_expect_values(r, THLO_ARITH_SELECT_O1, "result",
        "a number of unquantized or index or tensor of unquantized or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_select(thlo_rules *r)
{
    const thlo_term on_true = thlo_operand(r, 1);
    const thlo_term on_false = thlo_operand(r, 2);
    arith_select_define_s1(r, on_true, on_false);
}

/* ==== spec/ops/arith.yaml, row `arith.index_cast` ==== */

static void arith_index_cast_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = shape(operand) when is_tensor(operand)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ARITH_INDEX_CAST_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void arith_index_cast_check_s2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "has_form_of(result, operand)";
    const thlo_term holds = thlo_f_has_form_of(r, result, operand);
    if (thlo_breaks(r, THLO_ARITH_INDEX_CAST_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void arith_index_cast_check_s3(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "sum([1 if t == index else 0 for t in element_type([operand, result])]) =="
                       " 1";
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, result));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, element_type));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_INDEX)),
            thlo_int(r, 1), thlo_int(r, 0));
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term each_chosen_sum = thlo_f_sum(r, each_chosen);
    const thlo_term holds = thlo_f_equal(r, each_chosen_sum, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_ARITH_INDEX_CAST_S3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type([operand, result])", element_type);
    }
}

static void arith_index_cast_define_s1(thlo_rules *r, thlo_term operand)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

void thlo_verify_arith_index_cast(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_INDEX_CAST_X1, "operand",
        "a number of boolean, signed or index or tensor of boolean, signed or index", operand,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    arith_index_cast_check_s1(r, operand, result);
    arith_index_cast_check_s2(r, result, operand);
    arith_index_cast_check_s3(r, operand, result);
    thlo_expect_values(r, THLO_ARITH_INDEX_CAST_O1, "result",
        "a number of boolean, signed or index or tensor of boolean, signed or index", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_index_cast(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    arith_index_cast_define_s1(r, operand);
}

/* ==== spec/ops/arith.yaml, row `arith.extsi` ==== */

static void arith_extsi_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = shape(operand) when is_tensor(operand)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ARITH_EXTSI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void arith_extsi_check_s2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "has_form_of(result, operand)";
    const thlo_term holds = thlo_f_has_form_of(r, result, operand);
    if (thlo_breaks(r, THLO_ARITH_EXTSI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void arith_extsi_check_s3(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "bits(operand) < bits(result)";
    const thlo_term operand_bits = thlo_f_bits(r, operand);
    const thlo_term result_bits = thlo_f_bits(r, result);
    const thlo_term holds = thlo_f_less(r, operand_bits, result_bits);
    if (thlo_breaks(r, THLO_ARITH_EXTSI_S3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "bits(operand)", operand_bits);
        thlo_show(r, "result", result);
        thlo_show(r, "bits(result)", result_bits);
    }
}

static void arith_extsi_define_s1(thlo_rules *r, thlo_term operand)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

void thlo_verify_arith_extsi(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_EXTSI_X1, "operand",
        "a number of boolean or signed or tensor of boolean or signed", operand,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_SIGNED);
    const thlo_term result = thlo_result(r, 0);
    arith_extsi_check_s1(r, operand, result);
    arith_extsi_check_s2(r, result, operand);
    arith_extsi_check_s3(r, operand, result);
    thlo_expect_values(r, THLO_ARITH_EXTSI_O1, "result", "a number of signed or tensor of signed",
        result, THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_SIGNED);
}

void thlo_infer_of_arith_extsi(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    arith_extsi_define_s1(r, operand);
}

/* ==== spec/ops/arith.yaml, row `arith.extui` ==== */

static void arith_extui_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = shape(operand) when is_tensor(operand)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ARITH_EXTUI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void arith_extui_check_s2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "has_form_of(result, operand)";
    const thlo_term holds = thlo_f_has_form_of(r, result, operand);
    if (thlo_breaks(r, THLO_ARITH_EXTUI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void arith_extui_check_s3(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "bits(operand) < bits(result)";
    const thlo_term operand_bits = thlo_f_bits(r, operand);
    const thlo_term result_bits = thlo_f_bits(r, result);
    const thlo_term holds = thlo_f_less(r, operand_bits, result_bits);
    if (thlo_breaks(r, THLO_ARITH_EXTUI_S3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "bits(operand)", operand_bits);
        thlo_show(r, "result", result);
        thlo_show(r, "bits(result)", result_bits);
    }
}

static void arith_extui_define_s1(thlo_rules *r, thlo_term operand)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

void thlo_verify_arith_extui(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_EXTUI_X1, "operand",
        "a number of boolean or signed or tensor of boolean or signed", operand,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_SIGNED);
    const thlo_term result = thlo_result(r, 0);
    arith_extui_check_s1(r, operand, result);
    arith_extui_check_s2(r, result, operand);
    arith_extui_check_s3(r, operand, result);
    thlo_expect_values(r, THLO_ARITH_EXTUI_O1, "result", "a number of signed or tensor of signed",
        result, THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_SIGNED);
}

void thlo_infer_of_arith_extui(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    arith_extui_define_s1(r, operand);
}

/* ==== spec/ops/arith.yaml, row `arith.trunci` ==== */

static void arith_trunci_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = shape(operand) when is_tensor(operand)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ARITH_TRUNCI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void arith_trunci_check_s2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "has_form_of(result, operand)";
    const thlo_term holds = thlo_f_has_form_of(r, result, operand);
    if (thlo_breaks(r, THLO_ARITH_TRUNCI_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void arith_trunci_check_s3(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "bits(operand) > bits(result)";
    const thlo_term result_bits = thlo_f_bits(r, result);
    const thlo_term operand_bits = thlo_f_bits(r, operand);
    const thlo_term holds = thlo_f_less(r, result_bits, operand_bits);
    if (thlo_breaks(r, THLO_ARITH_TRUNCI_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "bits(result)", result_bits);
        thlo_show(r, "operand", operand);
        thlo_show(r, "bits(operand)", operand_bits);
    }
}

static void arith_trunci_define_s1(thlo_rules *r, thlo_term operand)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

void thlo_verify_arith_trunci(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_TRUNCI_X1, "operand",
        "a number of boolean or signed or tensor of boolean or signed", operand,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_SIGNED);
    const thlo_term result = thlo_result(r, 0);
    arith_trunci_check_s1(r, operand, result);
    arith_trunci_check_s2(r, result, operand);
    arith_trunci_check_s3(r, result, operand);
    thlo_expect_values(r, THLO_ARITH_TRUNCI_O1, "result",
        "a number of boolean or signed or tensor of boolean or signed", result,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_SIGNED);
}

void thlo_infer_of_arith_trunci(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    arith_trunci_define_s1(r, operand);
}

/* ==== spec/ops/arith.yaml, row `arith.sitofp` ==== */

static void arith_sitofp_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = shape(operand) when is_tensor(operand)";
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ARITH_SITOFP_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void arith_sitofp_check_s2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "has_form_of(result, operand)";
    const thlo_term holds = thlo_f_has_form_of(r, result, operand);
    if (thlo_breaks(r, THLO_ARITH_SITOFP_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void arith_sitofp_define_s1(thlo_rules *r, thlo_term operand)
{
    if (!thlo_applies(r, thlo_f_is_tensor(r, operand)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

void thlo_verify_arith_sitofp(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ARITH_SITOFP_X1, "operand",
        "a number of boolean or signed or tensor of boolean or signed", operand,
        THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_SIGNED);
    const thlo_term result = thlo_result(r, 0);
    arith_sitofp_check_s1(r, operand, result);
    arith_sitofp_check_s2(r, result, operand);
    thlo_expect_values(r, THLO_ARITH_SITOFP_O1, "result", "a number of float or tensor of float",
        result, THLO_ALLOW(NUMBER) | THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_arith_sitofp(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    arith_sitofp_define_s1(r, operand);
}
