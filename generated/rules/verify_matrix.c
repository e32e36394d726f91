/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/matrix.yaml, row `cholesky` */
void thlo_verify_cholesky(thlo_rules *r)
{
    /* (I1) a */
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHOLESKY_I1, "a", "a tensor of float, complex or per_tensor", a,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) lower */
    thlo_expect_attribute(r, THLO_CHOLESKY_I2, "lower", "true or false", 0, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHOLESKY_C1, "baseline_type(result) = baseline_type(a)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, a)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "a", a);
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_CHOLESKY_C2, "2 <= rank(a)",
        thlo_f_at_most(r, thlo_int(r, 2), thlo_f_rank(r, a)))) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", thlo_f_rank(r, a));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_CHOLESKY_C3, "shape(a)[-2] == shape(a)[-1]",
        thlo_f_equal(r,
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -2))),
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -1)))))) {
        thlo_show(r, "a", a);
        thlo_show(r, "shape(a)", thlo_f_shape(r, a));
        thlo_show(r, "shape(a)[-2]",
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -2))));
        thlo_show(r, "shape(a)[-1]",
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -1))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHOLESKY_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cholesky(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(a) */
    const thlo_term a = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, a));
}

const void *thlo_decode_cholesky(thlo_rules *r)
{
    thlo_cholesky_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lower = thlo_attribute_or(r, 0, false, thlo_bool(false));
        attrs->lower = thlo_as_int(lower);
    }
    return attrs;
}

/* spec/ops/matrix.yaml, row `triangular_solve` */
void thlo_verify_triangular_solve(thlo_rules *r)
{
    /* (I1) a */
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_I1, "a",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float, complex or per_tensor",
        a, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) b */
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_I2, "b", "a tensor of float, complex or per_tensor",
        b, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I3) left_side */
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I3, "left_side", "true or false", 0, true);

    /* (I4) lower */
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I4, "lower", "true or false", 1, true);

    /* (I5) unit_diagonal */
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I5, "unit_diagonal", "true or false", 2, true);

    /* (I6) transpose_a */
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I6, "transpose_a",
        "one of NO_TRANSPOSE, TRANSPOSE, ADJOINT", 3, true);

    /* (C1) */
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C1,
        "baseline_element_type(a) == baseline_element_type(b)",
        thlo_f_equal(r, thlo_f_baseline_element_type(r, a), thlo_f_baseline_element_type(r, b)))) {
        thlo_show(r, "a", a);
        thlo_show(r, "baseline_element_type(a)", thlo_f_baseline_element_type(r, a));
        thlo_show(r, "b", b);
        thlo_show(r, "baseline_element_type(b)", thlo_f_baseline_element_type(r, b));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C2, "2 <= rank(a) == rank(b)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 2), thlo_f_rank(r, a)),
            thlo_f_equal(r, thlo_f_rank(r, a), thlo_f_rank(r, b))))) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", thlo_f_rank(r, a));
        thlo_show(r, "b", b);
        thlo_show(r, "rank(b)", thlo_f_rank(r, b));
    }

    /* (C3) */
    const thlo_term left_side = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C3,
        "shape(a)[:-2] == shape(b)[:-2] and shape(a)[-2] == shape(a)[-1] and shape(a)[-1] == (shape(b)[-2] if left_side else shape(b)[-1])",
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_equal(r,
                    thlo_f_between(r, thlo_f_shape(r, a), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -2))),
                    thlo_f_between(r, thlo_f_shape(r, b), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, b)), thlo_int(r, -2)))),
                thlo_f_equal(r,
                    thlo_f_at(r, thlo_f_shape(r, a),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -2))),
                    thlo_f_at(r, thlo_f_shape(r, a),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -1))))),
            thlo_f_equal(r,
                thlo_f_at(r, thlo_f_shape(r, a),
                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -1))),
                thlo_f_if(r, left_side,
                    thlo_f_at(r, thlo_f_shape(r, b),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, b)), thlo_int(r, -2))),
                    thlo_f_at(r, thlo_f_shape(r, b),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, b)), thlo_int(r, -1)))))))) {
        thlo_show(r, "a", a);
        thlo_show(r, "shape(a)", thlo_f_shape(r, a));
        thlo_show(r, "b", b);
        thlo_show(r, "shape(b)", thlo_f_shape(r, b));
        thlo_show(r, "shape(a)[-2]",
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -2))));
        thlo_show(r, "shape(a)[-1]",
            thlo_f_at(r, thlo_f_shape(r, a),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, a)), thlo_int(r, -1))));
        thlo_show(r, "left_side", left_side);
        thlo_show(r, "shape(b)[-2]",
            thlo_f_at(r, thlo_f_shape(r, b),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, b)), thlo_int(r, -2))));
        thlo_show(r, "shape(b)[-1]",
            thlo_f_at(r, thlo_f_shape(r, b),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, b)), thlo_int(r, -1))));
    }

    /* (C4) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C4, "baseline_type(result) = baseline_type(b)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, b)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "b", b);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_triangular_solve(thlo_rules *r)
{
    /* (C4) baseline_type(result) = baseline_type(b) */
    const thlo_term b = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, b));
}

const void *thlo_decode_triangular_solve(thlo_rules *r)
{
    thlo_triangular_solve_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term left_side = thlo_attribute(r, 0);
        attrs->left_side = thlo_as_int(left_side);
        const thlo_term lower = thlo_attribute(r, 1);
        attrs->lower = thlo_as_int(lower);
        const thlo_term unit_diagonal = thlo_attribute(r, 2);
        attrs->unit_diagonal = thlo_as_int(unit_diagonal);
        const thlo_term transpose_a = thlo_attribute(r, 3);
        attrs->transpose_a = (thlo_transpose)thlo_as_case(r, 3, transpose_a);
    }
    return attrs;
}

/* spec/ops/matrix.yaml, row `fft` */
void thlo_verify_fft(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FFT_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (I2) fft_type */
    thlo_expect_attribute(r, THLO_FFT_I2, "fft_type", "one of FFT, IFFT, RFFT, IRFFT", 0, true);

    /* (I3) fft_length */
    thlo_expect_attribute(r, THLO_FFT_I3, "fft_length", "an array<i64>", 1, true);

    /* (C1) */
    const thlo_term fft_length = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_FFT_C1, "len(fft_length) <= rank(operand)",
        thlo_f_at_most(r, thlo_f_len(r, fft_length), thlo_f_rank(r, operand)))) {
        thlo_show(r, "fft_length", fft_length);
        thlo_show(r, "len(fft_length)", thlo_f_len(r, fft_length));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C2) */
    const thlo_term fft_type = thlo_attribute(r, 0);
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_FFT_C2,
        "is_float(operand) == (fft_type == RFFT) and element_type(result) = real_of(operand) if fft_type == IRFFT else complex_of(real_of(operand))",
        thlo_f_and(r,
            thlo_f_equal(r, thlo_f_is_float(r, operand),
                thlo_f_equal(r, fft_type, thlo_word(r, "RFFT"))),
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")),
                    thlo_f_real_of(r, operand),
                    thlo_f_complex_of(r, thlo_f_real_of(r, operand))))))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "fft_type", fft_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "real_of(operand)", thlo_f_real_of(r, operand));
        thlo_show(r, "complex_of(real_of(operand))",
            thlo_f_complex_of(r, thlo_f_real_of(r, operand)));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_FFT_C3, "1 <= len(fft_length) <= 3",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 1), thlo_f_len(r, fft_length)),
            thlo_f_at_most(r, thlo_f_len(r, fft_length), thlo_int(r, 3))))) {
        thlo_show(r, "fft_length", fft_length);
        thlo_show(r, "len(fft_length)", thlo_f_len(r, fft_length));
    }

    /* (C4) */
    const thlo_term first = thlo_f_minus(r, thlo_f_rank(r, operand), thlo_f_len(r, fft_length));
    if (thlo_applies(r,
        thlo_f_contains(r, THLO_LIST(r, thlo_word(r, "RFFT"), thlo_word(r, "IRFFT")), fft_type))) {
        if (thlo_breaks(r, THLO_FFT_C4,
            "(shape(operand) if fft_type == RFFT else [*shape(operand)[:-1], shape(result)[-1]])[first:] == fft_length when fft_type in [RFFT, IRFFT]",
            thlo_f_equal(r,
                thlo_f_between(r,
                    thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
                        thlo_f_shape(r, operand),
                        thlo_f_flatten(r,
                            THLO_LIST(r,
                                thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                        thlo_int(r, -1))),
                                THLO_LIST(r,
                                    thlo_f_at(r, thlo_f_shape(r, result),
                                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, result)),
                                            thlo_int(r, -1))))))),
                    first,
                    thlo_f_len(r,
                        thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
                            thlo_f_shape(r, operand),
                            thlo_f_flatten(r,
                                THLO_LIST(r,
                                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                            thlo_int(r, -1))),
                                    THLO_LIST(r,
                                        thlo_f_at(r, thlo_f_shape(r, result),
                                            thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, result)),
                                                thlo_int(r, -1))))))))),
                fft_length))) {
            thlo_show(r, "fft_type", fft_type);
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "shape(result)[-1]",
                thlo_f_at(r, thlo_f_shape(r, result),
                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, result)), thlo_int(r, -1))));
            thlo_show(r, "first", first);
            thlo_show(r, "fft_length", fft_length);
        }
    }

    /* (C5) */
    const thlo_term operand_last = thlo_f_at(r, thlo_f_shape(r, operand),
        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1)));
    const thlo_term length = thlo_f_at(r, fft_length,
        thlo_f_plus(r, thlo_f_len(r, fft_length), thlo_int(r, -1)));
    const thlo_term result_last = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
        thlo_f_half_spectrum(r, length),
        thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")), length, operand_last));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_FFT_C5,
            "fft_type != IRFFT or operand_last == half_spectrum(length) and shape(result) = [*shape(operand)[:-1], result_last]",
            thlo_f_and(r,
                thlo_f_or(r, thlo_f_not(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT"))),
                    thlo_f_equal(r, operand_last, thlo_f_half_spectrum(r, length))),
                thlo_fits(r, thlo_f_shape(r, result),
                    thlo_f_flatten(r,
                        THLO_LIST(r,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                    thlo_int(r, -1))),
                            THLO_LIST(r, result_last))))))) {
            thlo_show(r, "fft_type", fft_type);
            thlo_show(r, "operand_last", operand_last);
            thlo_show(r, "length", length);
            thlo_show(r, "half_spectrum(length)", thlo_f_half_spectrum(r, length));
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "result_last", result_last);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_FFT_C5,
            "fft_type != IRFFT or operand_last == half_spectrum(length) or operand_last == length // 2 + 1 and shape(result) = [*shape(operand)[:-1], result_last]",
            thlo_f_and(r,
                thlo_f_or(r,
                    thlo_f_or(r, thlo_f_not(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT"))),
                        thlo_f_equal(r, operand_last, thlo_f_half_spectrum(r, length))),
                    thlo_f_equal(r, operand_last,
                        thlo_f_plus(r, thlo_f_quotient(r, length, thlo_int(r, 2)),
                            thlo_int(r, 1)))),
                thlo_fits(r, thlo_f_shape(r, result),
                    thlo_f_flatten(r,
                        THLO_LIST(r,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                    thlo_int(r, -1))),
                            THLO_LIST(r, result_last))))))) {
            thlo_show(r, "fft_type", fft_type);
            thlo_show(r, "operand_last", operand_last);
            thlo_show(r, "length", length);
            thlo_show(r, "half_spectrum(length)", thlo_f_half_spectrum(r, length));
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "result_last", result_last);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_FFT_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_fft(thlo_rules *r)
{
    /* (C2) is_float(operand) == (fft_type == RFFT) and element_type(result) = real_of(operand) if fft_type == IRFFT else complex_of(real_of(operand)) */
    const thlo_term fft_type = thlo_attribute(r, 0);
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")), thlo_f_real_of(r, operand),
            thlo_f_complex_of(r, thlo_f_real_of(r, operand))));

    /* (C5) fft_type != IRFFT or operand_last == half_spectrum(length) and shape(result) = [*shape(operand)[:-1], result_last] */
    const thlo_term fft_length = thlo_attribute(r, 1);
    const thlo_term length = thlo_f_at(r, fft_length,
        thlo_f_plus(r, thlo_f_len(r, fft_length), thlo_int(r, -1)));
    const thlo_term operand_last = thlo_f_at(r, thlo_f_shape(r, operand),
        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1)));
    const thlo_term result_last = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
        thlo_f_half_spectrum(r, length),
        thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")), length, operand_last));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_f_flatten(r,
                THLO_LIST(r,
                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))),
                    THLO_LIST(r, result_last))));
    }

    /* (C5) fft_type != IRFFT or operand_last == half_spectrum(length) or operand_last == length // 2 + 1 and shape(result) = [*shape(operand)[:-1], result_last] */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_f_flatten(r,
                THLO_LIST(r,
                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))),
                    THLO_LIST(r, result_last))));
    }
}

const void *thlo_decode_fft(thlo_rules *r)
{
    thlo_fft_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term fft_type = thlo_attribute(r, 0);
        attrs->fft_type = (thlo_fft_type)thlo_as_case(r, 0, fft_type);
        const thlo_term fft_length = thlo_attribute(r, 1);
        attrs->fft_length = thlo_as_dims(r, fft_length);
    }
    return attrs;
}
