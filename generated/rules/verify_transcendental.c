/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/transcendental.yaml, row `exponential` ==== */

static void exponential_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_EXPONENTIAL_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void exponential_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_EXPONENTIAL_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term exponential_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void exponential_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_EXPONENTIAL_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void exponential_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_exponential(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXPONENTIAL_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_EXPONENTIAL_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    exponential_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = exponential_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        exponential_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        exponential_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_EXPONENTIAL_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exponential(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    exponential_define_c1(r, operand);
}

const void *thlo_decode_exponential(thlo_rules *r)
{
    thlo_exponential_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `exponential_minus_one` ==== */

static void exponential_minus_one_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void exponential_minus_one_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term exponential_minus_one_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void exponential_minus_one_check_u2(thlo_rules *r, thlo_term result_accuracy,
    thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_EXPONENTIAL_MINUS_ONE_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void exponential_minus_one_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_exponential_minus_one(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXPONENTIAL_MINUS_ONE_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_EXPONENTIAL_MINUS_ONE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY,
        false);
    const thlo_term result = thlo_result(r, 0);
    exponential_minus_one_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r,
        THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = exponential_minus_one_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        exponential_minus_one_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        exponential_minus_one_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_EXPONENTIAL_MINUS_ONE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exponential_minus_one(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    exponential_minus_one_define_c1(r, operand);
}

const void *thlo_decode_exponential_minus_one(thlo_rules *r)
{
    thlo_exponential_minus_one_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `exp2` ==== */

static void exp2_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_EXP2_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void exp2_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXP2_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_EXP2_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term exp2_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void exp2_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_EXP2_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_EXP2_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void exp2_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_exp2(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EXP2_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_EXP2_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_EXP2_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    exp2_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_EXP2_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = exp2_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        exp2_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        exp2_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_EXP2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_exp2(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    exp2_define_c1(r, operand);
}

const void *thlo_decode_exp2(thlo_rules *r)
{
    thlo_exp2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_EXP2_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `log` ==== */

static void log_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_LOG_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void log_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_LOG_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term log_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void log_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_LOG_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void log_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_log(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_LOG_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_LOG_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    log_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_LOG_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = log_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        log_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        log_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_LOG_O1, "result", "a tensor of float, complex or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    log_define_c1(r, operand);
}

const void *thlo_decode_log(thlo_rules *r)
{
    thlo_log_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_LOG_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `log_plus_one` ==== */

static void log_plus_one_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_LOG_PLUS_ONE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void log_plus_one_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_LOG_PLUS_ONE_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term log_plus_one_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void log_plus_one_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_LOG_PLUS_ONE_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void log_plus_one_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_log_plus_one(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG_PLUS_ONE_I1, "operand",
        "a tensor of float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_LOG_PLUS_ONE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    log_plus_one_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = log_plus_one_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        log_plus_one_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        log_plus_one_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_LOG_PLUS_ONE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log_plus_one(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    log_plus_one_define_c1(r, operand);
}

const void *thlo_decode_log_plus_one(thlo_rules *r)
{
    thlo_log_plus_one_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `log2` ==== */

static void log2_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_LOG2_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void log2_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG2_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_LOG2_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term log2_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void log2_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOG2_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_LOG2_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void log2_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_log2(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOG2_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_LOG2_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_LOG2_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    log2_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_LOG2_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = log2_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        log2_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        log2_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_LOG2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_log2(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    log2_define_c1(r, operand);
}

const void *thlo_decode_log2(thlo_rules *r)
{
    thlo_log2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_LOG2_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `logistic` ==== */

static void logistic_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_LOGISTIC_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void logistic_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOGISTIC_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_LOGISTIC_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term logistic_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void logistic_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_LOGISTIC_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_LOGISTIC_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void logistic_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_logistic(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_LOGISTIC_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_LOGISTIC_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", THLO_LOGISTIC_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    logistic_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_LOGISTIC_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = logistic_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        logistic_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        logistic_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_LOGISTIC_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_logistic(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    logistic_define_c1(r, operand);
}

const void *thlo_decode_logistic(thlo_rules *r)
{
    thlo_logistic_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_LOGISTIC_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `sqrt` ==== */

static void sqrt_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_SQRT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void sqrt_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_SQRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_SQRT_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term sqrt_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void sqrt_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_SQRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_SQRT_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void sqrt_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_sqrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SQRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_SQRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_SQRT_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    sqrt_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_SQRT_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = sqrt_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        sqrt_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        sqrt_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_SQRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sqrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    sqrt_define_c1(r, operand);
}

const void *thlo_decode_sqrt(thlo_rules *r)
{
    thlo_sqrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_SQRT_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `rsqrt` ==== */

static void rsqrt_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_RSQRT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void rsqrt_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_RSQRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_RSQRT_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term rsqrt_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void rsqrt_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_RSQRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_RSQRT_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void rsqrt_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_rsqrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RSQRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_RSQRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_RSQRT_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    rsqrt_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_RSQRT_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = rsqrt_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        rsqrt_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        rsqrt_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_RSQRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_rsqrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    rsqrt_define_c1(r, operand);
}

const void *thlo_decode_rsqrt(thlo_rules *r)
{
    thlo_rsqrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_RSQRT_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `cbrt` ==== */

static void cbrt_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_CBRT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void cbrt_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CBRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_CBRT_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term cbrt_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void cbrt_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CBRT_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_CBRT_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void cbrt_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_cbrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CBRT_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_CBRT_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_CBRT_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    cbrt_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_CBRT_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = cbrt_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        cbrt_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        cbrt_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_CBRT_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cbrt(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    cbrt_define_c1(r, operand);
}

const void *thlo_decode_cbrt(thlo_rules *r)
{
    thlo_cbrt_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_CBRT_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `sine` ==== */

static void sine_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_SINE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void sine_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_SINE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_SINE_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term sine_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void sine_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_SINE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_SINE_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void sine_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_sine(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SINE_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_SINE_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_SINE_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    sine_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_SINE_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = sine_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        sine_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        sine_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_SINE_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sine(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    sine_define_c1(r, operand);
}

const void *thlo_decode_sine(thlo_rules *r)
{
    thlo_sine_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_SINE_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `cosine` ==== */

static void cosine_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_COSINE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void cosine_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_COSINE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_COSINE_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term cosine_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void cosine_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_COSINE_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_COSINE_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void cosine_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_cosine(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COSINE_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_COSINE_X1, "result_accuracy",
        "a whole #stablehlo.result_accuracy", THLO_COSINE_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    cosine_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_COSINE_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = cosine_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        cosine_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        cosine_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_COSINE_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cosine(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    cosine_define_c1(r, operand);
}

const void *thlo_decode_cosine(thlo_rules *r)
{
    thlo_cosine_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_COSINE_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `tan` ==== */

static void tan_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_TAN_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void tan_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_TAN_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_TAN_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term tan_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void tan_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_TAN_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_TAN_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void tan_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_tan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TAN_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_TAN_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_TAN_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    tan_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_TAN_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = tan_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        tan_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        tan_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_TAN_O1, "result", "a tensor of float, complex or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_tan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    tan_define_c1(r, operand);
}

const void *thlo_decode_tan(thlo_rules *r)
{
    thlo_tan_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_TAN_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `tanh` ==== */

static void tanh_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_TANH_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void tanh_check_u1(thlo_rules *r, thlo_term tolerances)
{
    const char *rule = "0 <= tolerances when is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_TANH_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), tolerances);
    if (thlo_breaks(r, THLO_TANH_U1, rule, holds)) {
        thlo_show(r, "tolerances", tolerances);
    }
}

static thlo_term tanh_let_tolerances(thlo_rules *r, thlo_term result_accuracy)
{
    const thlo_term result_accuracy_atol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "atol")));
    const thlo_term result_accuracy_rtol_sign = thlo_f_sign(r,
        thlo_f_field(r, result_accuracy, thlo_word(r, "rtol")));
    return THLO_LIST(r, result_accuracy_atol_sign, result_accuracy_rtol_sign,
        thlo_f_field(r, result_accuracy, thlo_word(r, "ulps")));
}

static void tanh_check_u2(thlo_rules *r, thlo_term result_accuracy, thlo_term tolerances)
{
    const char *rule = "result_accuracy.mode == TOLERANCE or tolerances == 0 when "
                       "is_present(result_accuracy)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_TANH_ATTR_RESULT_ACCURACY)))
        return;
    const thlo_term result_accuracy_mode = thlo_f_field(r, result_accuracy, thlo_word(r, "mode"));
    const thlo_term is_tolerance = thlo_f_equal(r, result_accuracy_mode, thlo_word(r, "TOLERANCE"));
    const thlo_term holds = thlo_f_or(r, is_tolerance, thlo_f_equal(r, tolerances, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_TANH_U2, rule, holds)) {
        thlo_show(r, "result_accuracy", result_accuracy);
        thlo_show(r, "result_accuracy.mode", result_accuracy_mode);
        thlo_show(r, "tolerances", tolerances);
    }
}

static void tanh_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_tanh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TANH_I1, "operand", "a tensor of float, complex or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_TANH_X1, "result_accuracy", "a whole #stablehlo.result_accuracy",
        THLO_TANH_ATTR_RESULT_ACCURACY, false);
    const thlo_term result = thlo_result(r, 0);
    tanh_check_c1(r, result, operand);
    const thlo_term result_accuracy = thlo_attribute(r, THLO_TANH_ATTR_RESULT_ACCURACY);
    const thlo_term tolerances = tanh_let_tolerances(r, result_accuracy);
    if (r->profile != THLO_PROFILE_SPEC)
        tanh_check_u1(r, tolerances);
    if (r->profile != THLO_PROFILE_SPEC)
        tanh_check_u2(r, result_accuracy, tolerances);
    thlo_expect_values(r, THLO_TANH_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_tanh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    tanh_define_c1(r, operand);
}

const void *thlo_decode_tanh(thlo_rules *r)
{
    thlo_tanh_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->result_accuracy = thlo_as_written(r, THLO_TANH_ATTR_RESULT_ACCURACY);
    return attrs;
}

/* ==== spec/ops/transcendental.yaml, row `atan2` ==== */

static void atan2_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_ATAN2_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void atan2_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_ATAN2_C1, rule, holds)) {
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

static void atan2_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void atan2_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_atan2(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ATAN2_I1, "lhs", "a tensor of float, complex or per_tensor", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ATAN2_I2, "rhs", "a tensor of float, complex or per_tensor", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        atan2_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        atan2_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_ATAN2_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_atan2(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        atan2_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        atan2_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/transcendental.yaml, row `power` ==== */

static void power_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_POWER_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void power_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_POWER_C1, rule, holds)) {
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

static void power_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void power_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_power(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_POWER_I1, "lhs", "a tensor of integer, float, complex or per_tensor",
        lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_POWER_I2, "rhs", "a tensor of integer, float, complex or per_tensor",
        rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        power_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        power_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_POWER_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_power(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        power_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        power_define_c1_hlo(r, lhs, rhs);
}
