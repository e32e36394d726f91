/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/check.yaml, row `check.expect_eq` */
void thlo_verify_check_expect_eq(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_X2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (S1) */
    if (thlo_breaks(r, THLO_CHECK_EXPECT_EQ_S1, "is_identical(lhs, rhs)",
        thlo_f_is_identical(r, lhs, rhs))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

/* spec/ops/check.yaml, row `check.expect_eq_const` */
void thlo_verify_check_expect_eq_const(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_EQ_CONST_X1, "lhs", "a tensor, not quantized per axis",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) value */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_EQ_CONST_X2, "value", "dense elements", 0, true);

    /* (S1) */
    const thlo_term value = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_EQ_CONST_S1, "is_identical(lhs, value)",
        thlo_f_is_identical(r, lhs, value))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "value", value);
    }
}

const void *thlo_decode_check_expect_eq_const(thlo_rules *r)
{
    thlo_check_expect_eq_const_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/check.yaml, row `check.expect_almost_eq` */
void thlo_verify_check_expect_almost_eq(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_X1, "lhs", "a tensor of float or complex",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_X2, "rhs", "a tensor of float or complex",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (X3) tolerance */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_X3, "tolerance", "an f64", 0, false);

    /* (S1) */
    if (thlo_breaks(r, THLO_CHECK_EXPECT_ALMOST_EQ_S1, "is_identical(lhs, rhs)",
        thlo_f_is_identical(r, lhs, rhs))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

const void *thlo_decode_check_expect_almost_eq(thlo_rules *r)
{
    thlo_check_expect_almost_eq_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term tolerance = thlo_attribute(r, 0);
        attrs->tolerance = thlo_as_real(tolerance);
    }
    return attrs;
}

/* spec/ops/check.yaml, row `check.expect_almost_eq_const` */
void thlo_verify_check_expect_almost_eq_const(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X1, "lhs",
        "a tensor of float or complex", lhs, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (X2) value */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X2, "value", "dense elements", 0,
        true);

    /* (X3) tolerance */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_X3, "tolerance", "an f64", 1, false);

    /* (S1) */
    const thlo_term value = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_CHECK_EXPECT_ALMOST_EQ_CONST_S1, "is_identical(lhs, value)",
        thlo_f_is_identical(r, lhs, value))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "value", value);
    }
}

const void *thlo_decode_check_expect_almost_eq_const(thlo_rules *r)
{
    thlo_check_expect_almost_eq_const_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
        const thlo_term tolerance = thlo_attribute(r, 1);
        attrs->tolerance = thlo_as_real(tolerance);
    }
    return attrs;
}

/* spec/ops/check.yaml, row `check.expect_close` */
void thlo_verify_check_expect_close(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHECK_EXPECT_CLOSE_X1, "lhs", "a tensor of float or complex", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHECK_EXPECT_CLOSE_X2, "rhs", "a tensor of float or complex", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (X3) max_ulp_difference */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_CLOSE_X3, "max_ulp_difference", "an attribute", 0,
        false);
    const thlo_term max_ulp_difference = thlo_attribute(r, 0);
    if (thlo_applies(r, thlo_has_attribute(r, 0))) {
        if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_X3,
            "holds_ui64(max_ulp_difference) when is_present(max_ulp_difference)",
            thlo_f_holds_ui64(r, max_ulp_difference))) {
            thlo_show(r, "max_ulp_difference", max_ulp_difference);
        }
    }

    /* (X4) min_ulp_difference */
    thlo_expect_attribute(r, THLO_CHECK_EXPECT_CLOSE_X4, "min_ulp_difference", "an attribute", 1,
        false);
    const thlo_term min_ulp_difference = thlo_attribute(r, 1);
    if (thlo_applies(r, thlo_has_attribute(r, 1))) {
        if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_X4,
            "holds_ui64(min_ulp_difference) when is_present(min_ulp_difference)",
            thlo_f_holds_ui64(r, min_ulp_difference))) {
            thlo_show(r, "min_ulp_difference", min_ulp_difference);
        }
    }

    /* (S1) */
    if (thlo_breaks(r, THLO_CHECK_EXPECT_CLOSE_S1, "is_identical(lhs, rhs)",
        thlo_f_is_identical(r, lhs, rhs))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

const void *thlo_decode_check_expect_close(thlo_rules *r)
{
    thlo_check_expect_close_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->max_ulp_difference = thlo_as_written(r, 0);
        attrs->min_ulp_difference = thlo_as_written(r, 1);
    }
    return attrs;
}
