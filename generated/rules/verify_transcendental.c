/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/transcendental.yaml, row `exponential` */
void thlo_verify_exponential(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXPONENTIAL_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_EXPONENTIAL_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_EXPONENTIAL_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXPONENTIAL_U1,
                "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXPONENTIAL_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_EXPONENTIAL_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exponential(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_exponential(thlo_rules *r)
{
    thlo_exponential_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `exponential_minus_one` */
void thlo_verify_exponential_minus_one(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXPONENTIAL_MINUS_ONE_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_EXPONENTIAL_MINUS_ONE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_C1,
        "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_U1,
                "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_EXPONENTIAL_MINUS_ONE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exponential_minus_one(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_exponential_minus_one(thlo_rules *r)
{
    thlo_exponential_minus_one_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `exp2` */
void thlo_verify_exp2(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXP2_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_EXP2_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_EXP2_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXP2_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_EXP2_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_EXP2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exp2(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_exp2(thlo_rules *r)
{
    thlo_exp2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `log` */
void thlo_verify_log(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_LOG_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_LOG_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_LOG_O1, "result", "a tensor of float, complex or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_log(thlo_rules *r)
{
    thlo_log_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `log_plus_one` */
void thlo_verify_log_plus_one(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG_PLUS_ONE_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_LOG_PLUS_ONE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_LOG_PLUS_ONE_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG_PLUS_ONE_U1,
                "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG_PLUS_ONE_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_LOG_PLUS_ONE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log_plus_one(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_log_plus_one(thlo_rules *r)
{
    thlo_log_plus_one_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `log2` */
void thlo_verify_log2(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG2_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_LOG2_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_LOG2_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG2_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOG2_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_LOG2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log2(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_log2(thlo_rules *r)
{
    thlo_log2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `logistic` */
void thlo_verify_logistic(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOGISTIC_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_LOGISTIC_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_LOGISTIC_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOGISTIC_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_LOGISTIC_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_LOGISTIC_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_logistic(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_logistic(thlo_rules *r)
{
    thlo_logistic_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `sqrt` */
void thlo_verify_sqrt(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SQRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_SQRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SQRT_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_SQRT_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_SQRT_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SQRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sqrt(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_sqrt(thlo_rules *r)
{
    thlo_sqrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `rsqrt` */
void thlo_verify_rsqrt(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RSQRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_RSQRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_RSQRT_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_RSQRT_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_RSQRT_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_RSQRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_rsqrt(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_rsqrt(thlo_rules *r)
{
    thlo_rsqrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `cbrt` */
void thlo_verify_cbrt(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CBRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_CBRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CBRT_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_CBRT_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_CBRT_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CBRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cbrt(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_cbrt(thlo_rules *r)
{
    thlo_cbrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `sine` */
void thlo_verify_sine(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SINE_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_SINE_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SINE_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_SINE_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_SINE_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SINE_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sine(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_sine(thlo_rules *r)
{
    thlo_sine_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `cosine` */
void thlo_verify_cosine(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COSINE_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_COSINE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COSINE_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_COSINE_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_COSINE_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_COSINE_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cosine(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_cosine(thlo_rules *r)
{
    thlo_cosine_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `tan` */
void thlo_verify_tan(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TAN_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_TAN_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_TAN_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_TAN_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_TAN_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TAN_O1, "result", "a tensor of float, complex or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_tan(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_tan(thlo_rules *r)
{
    thlo_tan_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `tanh` */
void thlo_verify_tanh(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TANH_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (X1) result_accuracy */
    thlo_expect_attribute(r, THLO_TANH_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_TANH_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (U1) */
    const thlo_term result_accuracy = thlo_attribute(r, 0);
    const thlo_term tolerances = THLO_LIST(r,
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "atol"))),
        thlo_f_sign(r, thlo_f_field(r, result_accuracy, thlo_word(r, "rtol"))),
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_TANH_U1, "0 <= tolerances when is_present(result_accuracy)",
                thlo_f_at_most(r, thlo_int(r, 0), tolerances))) {
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 0))) {
            if (thlo_breaks(r, THLO_TANH_U2,
                "result_accuracy.mode == TOLERANCE or tolerances == 0 when is_present(result_accuracy)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_f_field(r, result_accuracy, thlo_word(r, "mode")),
                        thlo_word(r, "TOLERANCE")),
                    thlo_f_equal(r, tolerances, thlo_int(r, 0))))) {
                thlo_show(r, "result_accuracy", result_accuracy);
                thlo_show(r, "result_accuracy.mode",
                    thlo_f_field(r, result_accuracy, thlo_word(r, "mode")));
                thlo_show(r, "tolerances", tolerances);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TANH_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_tanh(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_tanh(thlo_rules *r)
{
    thlo_tanh_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->result_accuracy = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/transcendental.yaml, row `atan2` */
void thlo_verify_atan2(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ATAN2_I1, "lhs", "a tensor of float, complex or per_tensor", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ATAN2_I2, "rhs", "a tensor of float, complex or per_tensor", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_ATAN2_C1,
            "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_ATAN2_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ATAN2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_atan2(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/transcendental.yaml, row `power` */
void thlo_verify_power(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_POWER_I1, "lhs", "a tensor of integer, float, complex or per_tensor",
        lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_POWER_I2, "rhs", "a tensor of integer, float, complex or per_tensor",
        rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_POWER_C1,
            "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_POWER_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_POWER_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_power(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}
