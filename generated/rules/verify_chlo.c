/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/chlo.yaml, row `chlo.square` */
void thlo_verify_chlo_square(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SQUARE_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_SQUARE_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_SQUARE_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_square(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.conj` */
void thlo_verify_chlo_conj(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_CONJ_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_CONJ_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_CONJ_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_conj(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.tan` */
void thlo_verify_chlo_tan(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_TAN_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_TAN_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_TAN_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_tan(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.asin` */
void thlo_verify_chlo_asin(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ASIN_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ASIN_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ASIN_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_asin(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.acos` */
void thlo_verify_chlo_acos(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ACOS_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ACOS_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ACOS_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_acos(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.atan` */
void thlo_verify_chlo_atan(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ATAN_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ATAN_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ATAN_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_atan(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.sinh` */
void thlo_verify_chlo_sinh(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SINH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_SINH_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_SINH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_sinh(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.cosh` */
void thlo_verify_chlo_cosh(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_COSH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_COSH_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_COSH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_cosh(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.asinh` */
void thlo_verify_chlo_asinh(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ASINH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ASINH_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ASINH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_asinh(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.acosh` */
void thlo_verify_chlo_acosh(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ACOSH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ACOSH_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ACOSH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_acosh(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.atanh` */
void thlo_verify_chlo_atanh(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ATANH_X1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ATANH_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ATANH_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_atanh(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo._asin_acos_kernel` */
void thlo_verify_chlo__asin_acos_kernel(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO__ASIN_ACOS_KERNEL_X1, "operand", "a tensor of complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO__ASIN_ACOS_KERNEL_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO__ASIN_ACOS_KERNEL_O1, "result", "a tensor of complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo__asin_acos_kernel(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.erf` */
void thlo_verify_chlo_erf(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ERF_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ERF_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erf(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.erfc` */
void thlo_verify_chlo_erfc(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERFC_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ERFC_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ERFC_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erfc(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.erf_inv` */
void thlo_verify_chlo_erf_inv(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ERF_INV_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ERF_INV_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ERF_INV_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_erf_inv(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.lgamma` */
void thlo_verify_chlo_lgamma(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_LGAMMA_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_LGAMMA_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_LGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_lgamma(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.digamma` */
void thlo_verify_chlo_digamma(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_DIGAMMA_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_DIGAMMA_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_DIGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_digamma(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.bessel_i1e` */
void thlo_verify_chlo_bessel_i1e(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BESSEL_I1E_X1, "operand",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float",
        operand, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_BESSEL_I1E_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BESSEL_I1E_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_bessel_i1e(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/chlo.yaml, row `chlo.is_inf` */
void thlo_verify_chlo_is_inf(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_IS_INF_S1, "type(result) = tensor(shape(operand), i1)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "tensor(shape(operand), i1)",
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_IS_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_inf(thlo_rules *r)
{
    /* (S1) type(result) = tensor(shape(operand), i1) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
}

/* spec/ops/chlo.yaml, row `chlo.is_neg_inf` */
void thlo_verify_chlo_is_neg_inf(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_NEG_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_IS_NEG_INF_S1, "type(result) = tensor(shape(operand), i1)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "tensor(shape(operand), i1)",
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_IS_NEG_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_neg_inf(thlo_rules *r)
{
    /* (S1) type(result) = tensor(shape(operand), i1) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
}

/* spec/ops/chlo.yaml, row `chlo.is_pos_inf` */
void thlo_verify_chlo_is_pos_inf(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_IS_POS_INF_X1, "operand", "a tensor of float", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_IS_POS_INF_S1, "type(result) = tensor(shape(operand), i1)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "tensor(shape(operand), i1)",
            thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_IS_POS_INF_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_is_pos_inf(thlo_rules *r)
{
    /* (S1) type(result) = tensor(shape(operand), i1) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_f_shape(r, operand), thlo_dtype_term(r, THLO_I1)));
}

/* spec/ops/chlo.yaml, row `chlo.next_after` */
void thlo_verify_chlo_next_after(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_NEXT_AFTER_S1, "type(result) = common([lhs, rhs])",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_common(r, THLO_LIST(r, lhs, rhs))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_NEXT_AFTER_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_next_after(thlo_rules *r)
{
    /* (S1) type(result) = common([lhs, rhs]) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
}

/* spec/ops/chlo.yaml, row `chlo.polygamma` */
void thlo_verify_chlo_polygamma(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_POLYGAMMA_S1, "type(result) = common([lhs, rhs])",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_common(r, THLO_LIST(r, lhs, rhs))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_POLYGAMMA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_polygamma(thlo_rules *r)
{
    /* (S1) type(result) = common([lhs, rhs]) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
}

/* spec/ops/chlo.yaml, row `chlo.zeta` */
void thlo_verify_chlo_zeta(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_ZETA_X1, "lhs", "a tensor of float", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_ZETA_X2, "rhs", "a tensor of float", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_ZETA_S1, "type(result) = common([lhs, rhs])",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_common(r, THLO_LIST(r, lhs, rhs))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_ZETA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_zeta(thlo_rules *r)
{
    /* (S1) type(result) = common([lhs, rhs]) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
}

/* spec/ops/chlo.yaml, row `chlo.mulhi` */
void thlo_verify_chlo_mulhi(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_MULHI_X1, "lhs", "a tensor of integer", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_MULHI_X2, "rhs", "a tensor of integer", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_MULHI_S1, "type(result) = common([lhs, rhs])",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_common(r, THLO_LIST(r, lhs, rhs))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common([lhs, rhs])", thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_MULHI_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_mulhi(thlo_rules *r)
{
    /* (S1) type(result) = common([lhs, rhs]) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_common(r, THLO_LIST(r, lhs, rhs)));
}

/* spec/ops/chlo.yaml, row `chlo.constant` */
void thlo_verify_chlo_constant(thlo_rules *r)
{
    /* (X1) value */
    thlo_expect_attribute(r, THLO_CHLO_CONSTANT_X1, "value", "dense elements", 0, true);

    /* (S1) */
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_S1, "type(output) = type(value)",
        thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value)))) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_S2, "is_static(output)", thlo_f_is_static(r, output))) {
        thlo_show(r, "output", output);
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_CHLO_CONSTANT_O1, "output", "a tensor of unquantized", output,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_chlo_constant(thlo_rules *r)
{
    /* (S1) type(output) = type(value) */
    const thlo_term value = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

const void *thlo_decode_chlo_constant(thlo_rules *r)
{
    thlo_chlo_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/chlo.yaml, row `chlo.constant_like` */
void thlo_verify_chlo_constant_like(thlo_rules *r)
{
    /* (X1) value */
    thlo_expect_attribute(r, THLO_CHLO_CONSTANT_LIKE_X1, "value", "an attribute", 0, true);

    /* (X2) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_CONSTANT_LIKE_X2, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_LIKE_S1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (S2) */
    const thlo_term value = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_CHLO_CONSTANT_LIKE_S2, "element_type(result) = scalar_type(value)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_scalar_type(r, value)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "value", value);
        thlo_show(r, "scalar_type(value)", thlo_f_scalar_type(r, value));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_CONSTANT_LIKE_O1, "result", "a tensor of unquantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_chlo_constant_like(thlo_rules *r)
{
    /* (S1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (S2) element_type(result) = scalar_type(value) */
    const thlo_term value = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_scalar_type(r, value));
}

const void *thlo_decode_chlo_constant_like(thlo_rules *r)
{
    thlo_chlo_constant_like_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
    }
    return attrs;
}
