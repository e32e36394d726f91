/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/chlo.yaml, row `chlo.square` ==== */

static void chlo_square_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_SQUARE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_square_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_square(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SQUARE_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    chlo_square_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_SQUARE_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_square(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_square_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.conj` ==== */

static void chlo_conj_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_CONJ_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_conj_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_conj(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_CONJ_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    chlo_conj_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_CONJ_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_conj(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_conj_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.tan` ==== */

static void chlo_tan_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_TAN_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_tan_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_tan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_TAN_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    chlo_tan_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_TAN_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_tan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_tan_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.asin` ==== */

static void chlo_asin_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ASIN_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_asin_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_asin(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ASIN_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_asin_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ASIN_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_asin(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_asin_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.acos` ==== */

static void chlo_acos_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ACOS_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_acos_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_acos(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ACOS_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_acos_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ACOS_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_acos(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_acos_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.atan` ==== */

static void chlo_atan_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ATAN_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_atan_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_atan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ATAN_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_atan_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ATAN_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_atan(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_atan_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.sinh` ==== */

static void chlo_sinh_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_SINH_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_sinh_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_sinh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SINH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    chlo_sinh_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_SINH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_sinh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_sinh_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.cosh` ==== */

static void chlo_cosh_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_COSH_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_cosh_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_cosh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_COSH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    chlo_cosh_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_COSH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_cosh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_cosh_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.asinh` ==== */

static void chlo_asinh_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ASINH_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_asinh_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_asinh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ASINH_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_asinh_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ASINH_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_asinh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_asinh_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.acosh` ==== */

static void chlo_acosh_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ACOSH_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_acosh_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_acosh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ACOSH_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_acosh_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ACOSH_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_acosh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_acosh_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.atanh` ==== */

static void chlo_atanh_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ATANH_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_atanh_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_atanh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ATANH_X1, "operand", "a tensor of float, bc32, c64 or c128",
        operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo_atanh_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ATANH_O1, "result", "a tensor of float, bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo_atanh(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_atanh_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo._asin_acos_kernel` ==== */

static void chlo__asin_acos_kernel_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO__ASIN_ACOS_KERNEL_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo__asin_acos_kernel_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo__asin_acos_kernel(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO__ASIN_ACOS_KERNEL_X1, "operand",
        "a tensor of bc32, c64 or c128", operand, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
    const thlo_term result = thlo_result(r, 0);
    chlo__asin_acos_kernel_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO__ASIN_ACOS_KERNEL_O1, "result", "a tensor of bc32, c64 or c128",
        result, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

void thlo_infer_of_chlo__asin_acos_kernel(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo__asin_acos_kernel_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.erf` ==== */

static void chlo_erf_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ERF_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_erf_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_erf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_erf_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ERF_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_erf_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.erfc` ==== */

static void chlo_erfc_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ERFC_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_erfc_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_erfc(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERFC_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_erfc_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ERFC_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erfc(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_erfc_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.erf_inv` ==== */

static void chlo_erf_inv_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_ERF_INV_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_erf_inv_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_erf_inv(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERF_INV_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_erf_inv_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_ERF_INV_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erf_inv(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_erf_inv_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.lgamma` ==== */

static void chlo_lgamma_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_LGAMMA_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_lgamma_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_lgamma(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_LGAMMA_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_lgamma_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_LGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_lgamma(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_lgamma_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.digamma` ==== */

static void chlo_digamma_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_DIGAMMA_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_digamma_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_digamma(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_DIGAMMA_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_digamma_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_DIGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_digamma(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_digamma_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.bessel_i1e` ==== */

static void chlo_bessel_i1e_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_CHLO_BESSEL_I1E_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void chlo_bessel_i1e_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_chlo_bessel_i1e(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BESSEL_I1E_X1, "operand",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float",
        operand, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_bessel_i1e_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_BESSEL_I1E_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_bessel_i1e(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_bessel_i1e_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.is_inf` ==== */

static void chlo_is_inf_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = tensor(shape(operand), i1)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, operand_shape,
        thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), operand_shape_tensor);
    if (thlo_breaks(r, THLO_CHLO_IS_INF_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "tensor(shape(operand), i1)", operand_shape_tensor);
    }
}

static void chlo_is_inf_define_s1(thlo_rules *r, thlo_term operand)
{
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, operand),
        thlo_dtype_term(r, THLO_I1));
    thlo_define(r, 0, THLO_PART_TYPE, operand_shape_tensor);
}

void thlo_verify_chlo_is_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_is_inf_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_IS_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_is_inf_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.is_neg_inf` ==== */

static void chlo_is_neg_inf_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = tensor(shape(operand), i1)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, operand_shape,
        thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), operand_shape_tensor);
    if (thlo_breaks(r, THLO_CHLO_IS_NEG_INF_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "tensor(shape(operand), i1)", operand_shape_tensor);
    }
}

static void chlo_is_neg_inf_define_s1(thlo_rules *r, thlo_term operand)
{
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, operand),
        thlo_dtype_term(r, THLO_I1));
    thlo_define(r, 0, THLO_PART_TYPE, operand_shape_tensor);
}

void thlo_verify_chlo_is_neg_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_NEG_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_is_neg_inf_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_IS_NEG_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_neg_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_is_neg_inf_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.is_pos_inf` ==== */

static void chlo_is_pos_inf_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = tensor(shape(operand), i1)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, operand_shape,
        thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), operand_shape_tensor);
    if (thlo_breaks(r, THLO_CHLO_IS_POS_INF_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "tensor(shape(operand), i1)", operand_shape_tensor);
    }
}

static void chlo_is_pos_inf_define_s1(thlo_rules *r, thlo_term operand)
{
    const thlo_term operand_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, operand),
        thlo_dtype_term(r, THLO_I1));
    thlo_define(r, 0, THLO_PART_TYPE, operand_shape_tensor);
}

void thlo_verify_chlo_is_pos_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_POS_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_is_pos_inf_check_s1(r, result, operand);
    thlo_expect_values(r, THLO_CHLO_IS_POS_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_pos_inf(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_is_pos_inf_define_s1(r, operand);
}

/* ==== spec/ops/chlo.yaml, row `chlo.next_after` ==== */

static void chlo_next_after_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(result) = common([lhs, rhs])";
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_CHLO_NEXT_AFTER_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", common);
    }
}

static void chlo_next_after_define_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_chlo_next_after(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_next_after_check_s1(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_next_after(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    chlo_next_after_define_s1(r, lhs, rhs);
}

/* ==== spec/ops/chlo.yaml, row `chlo.polygamma` ==== */

static void chlo_polygamma_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(result) = common([lhs, rhs])";
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_CHLO_POLYGAMMA_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", common);
    }
}

static void chlo_polygamma_define_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_chlo_polygamma(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_polygamma_check_s1(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_polygamma(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    chlo_polygamma_define_s1(r, lhs, rhs);
}

/* ==== spec/ops/chlo.yaml, row `chlo.zeta` ==== */

static void chlo_zeta_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(result) = common([lhs, rhs])";
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_CHLO_ZETA_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", common);
    }
}

static void chlo_zeta_define_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_chlo_zeta(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ZETA_X1, "lhs", "a tensor of float", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_ZETA_X2, "rhs", "a tensor of float", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    chlo_zeta_check_s1(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_ZETA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_zeta(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    chlo_zeta_define_s1(r, lhs, rhs);
}

/* ==== spec/ops/chlo.yaml, row `chlo.mulhi` ==== */

static void chlo_mulhi_check_s1(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(result) = common([lhs, rhs])";
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_CHLO_MULHI_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", common);
    }
}

static void chlo_mulhi_define_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs, rhs));
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_chlo_mulhi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_MULHI_X1, "lhs", "a tensor of integer", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_MULHI_X2, "rhs", "a tensor of integer", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    const thlo_term result = thlo_result(r, 0);
    chlo_mulhi_check_s1(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_MULHI_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_mulhi(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    chlo_mulhi_define_s1(r, lhs, rhs);
}

/* ==== spec/ops/chlo.yaml, row `chlo.constant` ==== */

static void chlo_constant_check_s1(thlo_rules *r, thlo_term output, thlo_term value)
{
    const char *rule = "type(output) = type(value)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value));
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_S1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }
}

static void chlo_constant_check_s2(thlo_rules *r, thlo_term output)
{
    const char *rule = "is_static(output)";
    const thlo_term holds = thlo_f_is_static(r, output);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_S2, rule, holds)) {
        thlo_show(r, "output", output);
    }
}

static void chlo_constant_define_s1(thlo_rules *r, thlo_term value)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

void thlo_verify_chlo_constant(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_CHLO_CONSTANT_X1, "value", "dense elements",
        THLO_CHLO_CONSTANT_ATTR_VALUE, true);
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, THLO_CHLO_CONSTANT_ATTR_VALUE);
    chlo_constant_check_s1(r, output, value);
    chlo_constant_check_s2(r, output);
    thlo_expect_values(r, THLO_CHLO_CONSTANT_O1, "output", "a tensor of unquantized", output,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_chlo_constant(thlo_rules *r)
{
    const thlo_term value = thlo_attribute(r, THLO_CHLO_CONSTANT_ATTR_VALUE);
    chlo_constant_define_s1(r, value);
}

const void *thlo_decode_chlo_constant(thlo_rules *r)
{
    thlo_chlo_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_CHLO_CONSTANT_ATTR_VALUE);
    return attrs;
}

/* ==== spec/ops/chlo.yaml, row `chlo.constant_like` ==== */

static void chlo_constant_like_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_LIKE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void chlo_constant_like_check_s2(thlo_rules *r, thlo_term result, thlo_term value)
{
    const char *rule = "element_type(result) = scalar_type(value)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term value_scalar_type = thlo_f_scalar_type(r, value);
    const thlo_term holds = thlo_fits(r, result_element_type, value_scalar_type);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_LIKE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "value", value);
        thlo_show(r, "scalar_type(value)", value_scalar_type);
    }
}

static void chlo_constant_like_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void chlo_constant_like_define_s2(thlo_rules *r, thlo_term value)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_scalar_type(r, value));
}

void thlo_verify_chlo_constant_like(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_CHLO_CONSTANT_LIKE_X1, "value", "an attribute",
        THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE, true);
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_CONSTANT_LIKE_X2, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    chlo_constant_like_check_s1(r, result, operand);
    const thlo_term value = thlo_attribute(r, THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE);
    chlo_constant_like_check_s2(r, result, value);
    thlo_expect_values(r, THLO_CHLO_CONSTANT_LIKE_O1, "result", "a tensor of unquantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_chlo_constant_like(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    chlo_constant_like_define_s1(r, operand);
    const thlo_term value = thlo_attribute(r, THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE);
    chlo_constant_like_define_s2(r, value);
}

const void *thlo_decode_chlo_constant_like(thlo_rules *r)
{
    thlo_chlo_constant_like_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE);
    return attrs;
}
