/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/check.yaml, row `check.expect_eq` ==== */

static void check_expect_eq_check_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "is_identical(lhs, rhs)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, rhs);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_EQ_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

void thlo_verify_check_expect_eq(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_X2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    check_expect_eq_check_s1(r, lhs, rhs);
}

/* ==== spec/ops/check.yaml, row `check.expect_eq_const` ==== */

static void check_expect_eq_const_check_s1(thlo_rules *r, thlo_term lhs, thlo_term value)
{
    const char *rule = "is_identical(lhs, value)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, value);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_EQ_CONST_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "value", value);
    }
}

void thlo_verify_check_expect_eq_const(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_CONST_X1, "lhs", "a tensor, not quantized per axis",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_EQ_CONST_X2, "value", "dense elements",
        THLO_CHECK_EXPECT_EQ_CONST_ATTR_VALUE, true);
    const thlo_term value = thlo_attribute(r, THLO_CHECK_EXPECT_EQ_CONST_ATTR_VALUE);
    check_expect_eq_const_check_s1(r, lhs, value);
}

const void *thlo_decode_check_expect_eq_const(thlo_rules *r)
{
    thlo_check_expect_eq_const_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_CHECK_EXPECT_EQ_CONST_ATTR_VALUE);
    return attrs;
}

/* ==== spec/ops/check.yaml, row `check.expect_almost_eq` ==== */

static void check_expect_almost_eq_check_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "is_identical(lhs, rhs)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, rhs);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_ALMOST_EQ_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

void thlo_verify_check_expect_almost_eq(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_X1, "lhs", "a tensor of float or complex",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_X2, "rhs", "a tensor of float or complex",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_X3, "tolerance", "an f64",
        THLO_CHECK_EXPECT_ALMOST_EQ_ATTR_TOLERANCE, false);
    check_expect_almost_eq_check_s1(r, lhs, rhs);
}

const void *thlo_decode_check_expect_almost_eq(thlo_rules *r)
{
    thlo_check_expect_almost_eq_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term tolerance = thlo_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_ATTR_TOLERANCE);
    attrs->tolerance = thlo_as_real(tolerance);
    return attrs;
}

/* ==== spec/ops/check.yaml, row `check.expect_almost_eq_const` ==== */

static void check_expect_almost_eq_const_check_s1(thlo_rules *r, thlo_term lhs, thlo_term value)
{
    const char *rule = "is_identical(lhs, value)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, value);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "value", value);
    }
}

void thlo_verify_check_expect_almost_eq_const(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X1, "lhs",
        "a tensor of float or complex", lhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X2, "value", "dense elements",
        THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_VALUE, true);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X3, "tolerance", "an f64",
        THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_TOLERANCE, false);
    const thlo_term value = thlo_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_VALUE);
    check_expect_almost_eq_const_check_s1(r, lhs, value);
}

const void *thlo_decode_check_expect_almost_eq_const(thlo_rules *r)
{
    thlo_check_expect_almost_eq_const_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_VALUE);
    const thlo_term tolerance = thlo_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_TOLERANCE);
    attrs->tolerance = thlo_as_real(tolerance);
    return attrs;
}

/* ==== spec/ops/check.yaml, row `check.expect_close` ==== */

static void check_expect_close_check_x3(thlo_rules *r, thlo_term max_ulp_difference)
{
    const char *rule = "holds_ui64(max_ulp_difference) when is_present(max_ulp_difference)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CHECK_EXPECT_CLOSE_ATTR_MAX_ULP_DIFFERENCE)))
        return;
    const thlo_term holds = thlo_f_holds_ui64(r, max_ulp_difference);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_X3, rule, holds)) {
        thlo_show(r, "max_ulp_difference", max_ulp_difference);
    }
}

static void check_expect_close_check_x4(thlo_rules *r, thlo_term min_ulp_difference)
{
    const char *rule = "holds_ui64(min_ulp_difference) when is_present(min_ulp_difference)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CHECK_EXPECT_CLOSE_ATTR_MIN_ULP_DIFFERENCE)))
        return;
    const thlo_term holds = thlo_f_holds_ui64(r, min_ulp_difference);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_X4, rule, holds)) {
        thlo_show(r, "min_ulp_difference", min_ulp_difference);
    }
}

static void check_expect_close_check_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "is_identical(lhs, rhs)";
    const thlo_term holds = thlo_f_is_identical(r, lhs, rhs);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

void thlo_verify_check_expect_close(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_CLOSE_X1, "lhs", "a tensor of float or complex", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_CLOSE_X2, "rhs", "a tensor of float or complex", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_CLOSE_X3, "max_ulp_difference", "an attribute",
        THLO_CHECK_EXPECT_CLOSE_ATTR_MAX_ULP_DIFFERENCE, false);
    const thlo_term max_ulp_difference = thlo_attribute(r,
        THLO_CHECK_EXPECT_CLOSE_ATTR_MAX_ULP_DIFFERENCE);
    check_expect_close_check_x3(r, max_ulp_difference);
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_CLOSE_X4, "min_ulp_difference", "an attribute",
        THLO_CHECK_EXPECT_CLOSE_ATTR_MIN_ULP_DIFFERENCE, false);
    const thlo_term min_ulp_difference = thlo_attribute(r,
        THLO_CHECK_EXPECT_CLOSE_ATTR_MIN_ULP_DIFFERENCE);
    check_expect_close_check_x4(r, min_ulp_difference);
    check_expect_close_check_s1(r, lhs, rhs);
}

const void *thlo_decode_check_expect_close(thlo_rules *r)
{
    thlo_check_expect_close_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->max_ulp_difference = thlo_as_written(r, THLO_CHECK_EXPECT_CLOSE_ATTR_MAX_ULP_DIFFERENCE);
    attrs->min_ulp_difference = thlo_as_written(r, THLO_CHECK_EXPECT_CLOSE_ATTR_MIN_ULP_DIFFERENCE);
    return attrs;
}

/* ==== spec/ops/check.yaml, row `interpreter.print` ==== */

void thlo_verify_interpreter_print(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INTERPRETER_PRINT_X1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

/* ==== spec/ops/check.yaml, row `interpreter.probe` ==== */

static void interpreter_probe_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_INTERPRETER_PROBE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void interpreter_probe_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_interpreter_probe(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INTERPRETER_PROBE_X1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_INTERPRETER_PROBE_X2, "probe_id", "a string",
        THLO_INTERPRETER_PROBE_ATTR_PROBE_ID, true);
    const thlo_term result = thlo_result(r, 0);
    interpreter_probe_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_INTERPRETER_PROBE_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_interpreter_probe(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    interpreter_probe_define_s1(r, operand);
}

const void *thlo_decode_interpreter_probe(thlo_rules *r)
{
    thlo_interpreter_probe_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term probe_id = thlo_attribute(r, THLO_INTERPRETER_PROBE_ATTR_PROBE_ID);
    attrs->probe_id = thlo_as_string(probe_id);
    return attrs;
}
