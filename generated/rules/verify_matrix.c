/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/matrix.yaml, row `cholesky` ==== */

static void cholesky_check_c1(thlo_rules *r, thlo_term result, thlo_term a)
{
    const char *rule = "baseline_type(result) = baseline_type(a)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, a));
    if (thlo_breaks(r, THLO_CHOLESKY_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "a", a);
    }
}

static void cholesky_check_c2(thlo_rules *r, thlo_term a)
{
    const char *rule = "2 <= rank(a)";
    const thlo_term a_rank = thlo_f_rank(r, a);
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 2), a_rank);
    if (thlo_breaks(r, THLO_CHOLESKY_C2, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", a_rank);
    }
}

static void cholesky_check_c3(thlo_rules *r, thlo_term a)
{
    const char *rule = "shape(a)[-2] == shape(a)[-1]";
    const thlo_term a_shape = thlo_f_shape(r, a);
    const thlo_term a_shape_count = thlo_f_len(r, a_shape);
    const thlo_term a_shape_count_plus_minus_2 = thlo_f_plus(r, a_shape_count, thlo_int(r, -2));
    const thlo_term item = thlo_f_at(r, a_shape, a_shape_count_plus_minus_2);
    const thlo_term a_shape_last = thlo_f_at(r, a_shape,
        thlo_f_plus(r, a_shape_count, thlo_int(r, -1)));
    const thlo_term holds = thlo_f_equal(r, item, a_shape_last);
    if (thlo_breaks(r, THLO_CHOLESKY_C3, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "shape(a)", a_shape);
        thlo_show(r, "shape(a)[-2]", item);
        thlo_show(r, "shape(a)[-1]", a_shape_last);
    }
}

static void cholesky_define_c1(thlo_rules *r, thlo_term a)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, a));
}

void thlo_verify_cholesky(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHOLESKY_I1, "a", "a tensor of float, complex or per_tensor", a,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_CHOLESKY_I2, "lower", "true or false", THLO_CHOLESKY_ATTR_LOWER,
        false);
    const thlo_term result = thlo_result(r, 0);
    cholesky_check_c1(r, result, a);
    cholesky_check_c2(r, a);
    cholesky_check_c3(r, a);
    thlo_expect_values(r, THLO_CHOLESKY_O1, "result", "a tensor of float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_cholesky(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    cholesky_define_c1(r, a);
}

const void *thlo_decode_cholesky(thlo_rules *r)
{
    thlo_cholesky_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lower = thlo_attribute_or(r, THLO_CHOLESKY_ATTR_LOWER, false, thlo_bool(false));
    attrs->lower = thlo_as_int(lower);
    return attrs;
}

/* ==== spec/ops/matrix.yaml, row `triangular_solve` ==== */

static void triangular_solve_check_c1(thlo_rules *r, thlo_term a, thlo_term b)
{
    const char *rule = "baseline_element_type(a) == baseline_element_type(b)";
    const thlo_term a_baseline_element_type = thlo_f_baseline_element_type(r, a);
    const thlo_term b_baseline_element_type = thlo_f_baseline_element_type(r, b);
    const thlo_term holds = thlo_f_equal(r, a_baseline_element_type, b_baseline_element_type);
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C1, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "baseline_element_type(a)", a_baseline_element_type);
        thlo_show(r, "b", b);
        thlo_show(r, "baseline_element_type(b)", b_baseline_element_type);
    }
}

static void triangular_solve_check_c2(thlo_rules *r, thlo_term a, thlo_term b)
{
    const char *rule = "2 <= rank(a) == rank(b)";
    const thlo_term a_rank = thlo_f_rank(r, a);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 2), a_rank);
    const thlo_term b_rank = thlo_f_rank(r, b);
    const thlo_term a_rank_is_b_rank = thlo_f_equal(r, a_rank, b_rank);
    const thlo_term holds = thlo_f_and(r, is_at_most, a_rank_is_b_rank);
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C2, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", a_rank);
        thlo_show(r, "b", b);
        thlo_show(r, "rank(b)", b_rank);
    }
}

static void triangular_solve_check_c3(thlo_rules *r, thlo_term a, thlo_term b, thlo_term left_side)
{
    const char *rule = "shape(a)[:-2] == shape(b)[:-2] and shape(a)[-2] == shape(a)[-1] and "
                       "shape(a)[-1] == (shape(b)[-2] if left_side else shape(b)[-1])";
    const thlo_term a_shape = thlo_f_shape(r, a);
    const thlo_term a_shape_count = thlo_f_len(r, a_shape);
    const thlo_term a_shape_count_plus_minus_2 = thlo_f_plus(r, a_shape_count, thlo_int(r, -2));
    const thlo_term a_shape_part = thlo_f_between(r, a_shape, thlo_int(r, 0),
        a_shape_count_plus_minus_2);
    const thlo_term b_shape = thlo_f_shape(r, b);
    const thlo_term b_shape_count = thlo_f_len(r, b_shape);
    const thlo_term b_shape_count_plus_minus_2 = thlo_f_plus(r, b_shape_count, thlo_int(r, -2));
    const thlo_term b_shape_part = thlo_f_between(r, b_shape, thlo_int(r, 0),
        b_shape_count_plus_minus_2);
    const thlo_term a_shape_part_is_b_shape_part = thlo_f_equal(r, a_shape_part, b_shape_part);
    const thlo_term item = thlo_f_at(r, a_shape, a_shape_count_plus_minus_2);
    const thlo_term a_shape_last = thlo_f_at(r, a_shape,
        thlo_f_plus(r, a_shape_count, thlo_int(r, -1)));
    const thlo_term item_is_a_shape_last = thlo_f_equal(r, item, a_shape_last);
    const thlo_term item_2 = thlo_f_at(r, b_shape, b_shape_count_plus_minus_2);
    const thlo_term b_shape_last = thlo_f_at(r, b_shape,
        thlo_f_plus(r, b_shape_count, thlo_int(r, -1)));
    const thlo_term chosen = thlo_f_if(r, left_side, item_2, b_shape_last);
    const thlo_term a_shape_last_is_chosen = thlo_f_equal(r, a_shape_last, chosen);
    const thlo_term holds = THLO_AND(r, a_shape_part_is_b_shape_part, item_is_a_shape_last,
        a_shape_last_is_chosen);
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C3, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "shape(a)", a_shape);
        thlo_show(r, "b", b);
        thlo_show(r, "shape(b)", b_shape);
        thlo_show(r, "shape(a)[-2]", item);
        thlo_show(r, "shape(a)[-1]", a_shape_last);
        thlo_show(r, "left_side", left_side);
        thlo_show(r, "shape(b)[-2]", item_2);
        thlo_show(r, "shape(b)[-1]", b_shape_last);
    }
}

static void triangular_solve_check_c4(thlo_rules *r, thlo_term result, thlo_term b)
{
    const char *rule = "baseline_type(result) = baseline_type(b)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, b));
    if (thlo_breaks(r, THLO_TRIANGULAR_SOLVE_C4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "b", b);
    }
}

static void triangular_solve_define_c4(thlo_rules *r, thlo_term b)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, b));
}

void thlo_verify_triangular_solve(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_I1, "a",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of float or complex" : "a tensor of float, complex or per_tensor",
        a, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_FLOAT | THLO_SET_COMPLEX : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_I2, "b", "a tensor of float, complex or per_tensor",
        b, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I3, "left_side", "true or false",
        THLO_TRIANGULAR_SOLVE_ATTR_LEFT_SIDE, true);
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I4, "lower", "true or false",
        THLO_TRIANGULAR_SOLVE_ATTR_LOWER, true);
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I5, "unit_diagonal", "true or false",
        THLO_TRIANGULAR_SOLVE_ATTR_UNIT_DIAGONAL, true);
    thlo_expect_attribute(r, THLO_TRIANGULAR_SOLVE_I6, "transpose_a",
        "one of NO_TRANSPOSE, TRANSPOSE, ADJOINT", THLO_TRIANGULAR_SOLVE_ATTR_TRANSPOSE_A, true);
    triangular_solve_check_c1(r, a, b);
    triangular_solve_check_c2(r, a, b);
    const thlo_term left_side = thlo_attribute(r, THLO_TRIANGULAR_SOLVE_ATTR_LEFT_SIDE);
    triangular_solve_check_c3(r, a, b, left_side);
    const thlo_term result = thlo_result(r, 0);
    triangular_solve_check_c4(r, result, b);
    thlo_expect_values(r, THLO_TRIANGULAR_SOLVE_O1, "result",
        "a tensor of float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_triangular_solve(thlo_rules *r)
{
    const thlo_term b = thlo_operand(r, 1);
    triangular_solve_define_c4(r, b);
}

const void *thlo_decode_triangular_solve(thlo_rules *r)
{
    thlo_triangular_solve_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term left_side = thlo_attribute(r, THLO_TRIANGULAR_SOLVE_ATTR_LEFT_SIDE);
    attrs->left_side = thlo_as_int(left_side);
    const thlo_term lower = thlo_attribute(r, THLO_TRIANGULAR_SOLVE_ATTR_LOWER);
    attrs->lower = thlo_as_int(lower);
    const thlo_term unit_diagonal = thlo_attribute(r, THLO_TRIANGULAR_SOLVE_ATTR_UNIT_DIAGONAL);
    attrs->unit_diagonal = thlo_as_int(unit_diagonal);
    const thlo_term transpose_a = thlo_attribute(r, THLO_TRIANGULAR_SOLVE_ATTR_TRANSPOSE_A);
    attrs->transpose_a = (thlo_transpose)thlo_as_case(r, THLO_TRIANGULAR_SOLVE_ATTR_TRANSPOSE_A,
        transpose_a);
    return attrs;
}

/* ==== spec/ops/matrix.yaml, row `fft` ==== */

static void fft_check_c1(thlo_rules *r, thlo_term fft_length, thlo_term operand)
{
    const char *rule = "len(fft_length) <= rank(operand)";
    const thlo_term fft_length_count = thlo_f_len(r, fft_length);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_at_most(r, fft_length_count, operand_rank);
    if (thlo_breaks(r, THLO_FFT_C1, rule, holds)) {
        thlo_show(r, "fft_length", fft_length);
        thlo_show(r, "len(fft_length)", fft_length_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void fft_check_c2(thlo_rules *r, thlo_term operand, thlo_term fft_type, thlo_term result)
{
    const char *rule = "is_float(operand) == (fft_type == RFFT) and element_type(result) = "
                       "real_of(operand) if fft_type == IRFFT else complex_of(real_of(operand))";
    const thlo_term operand_is_float_is_is_rfft = thlo_f_equal(r, thlo_f_is_float(r, operand),
        thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")));
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term real_of_operand = thlo_f_real_of(r, operand);
    const thlo_term complex_of_real_of_operand = thlo_f_complex_of(r, real_of_operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")),
        real_of_operand, complex_of_real_of_operand);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type, chosen);
    const thlo_term holds = thlo_f_and(r, operand_is_float_is_is_rfft, result_element_type_fits);
    if (thlo_breaks(r, THLO_FFT_C2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "fft_type", fft_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "real_of(operand)", real_of_operand);
        thlo_show(r, "complex_of(real_of(operand))", complex_of_real_of_operand);
    }
}

static void fft_check_c3(thlo_rules *r, thlo_term fft_length)
{
    const char *rule = "1 <= len(fft_length) <= 3";
    const thlo_term fft_length_count = thlo_f_len(r, fft_length);
    const thlo_term one_at_most_fft_length_count = thlo_f_at_most(r, thlo_int(r, 1),
        fft_length_count);
    const thlo_term holds = thlo_f_and(r, one_at_most_fft_length_count,
        thlo_f_at_most(r, fft_length_count, thlo_int(r, 3)));
    if (thlo_breaks(r, THLO_FFT_C3, rule, holds)) {
        thlo_show(r, "fft_length", fft_length);
        thlo_show(r, "len(fft_length)", fft_length_count);
    }
}

static void fft_check_c4(thlo_rules *r, thlo_term fft_type, thlo_term operand, thlo_term result,
    thlo_term first, thlo_term fft_length)
{
    const char *rule = "(shape(operand) if fft_type == RFFT else [*shape(operand)[:-1], "
                       "shape(result)[-1]])[first:] == fft_length when fft_type in [RFFT, IRFFT]";
    const thlo_term fft_type_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_word(r, "RFFT"), thlo_word(r, "IRFFT")), fft_type);
    if (!thlo_applies(r, fft_type_is_listed))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term last_index_2 = thlo_f_plus(r, thlo_f_len(r, result_shape), thlo_int(r, -1));
    const thlo_term result_shape_last = thlo_f_at(r, result_shape, last_index_2);
    const thlo_term just_result_shape_last = THLO_LIST(r, result_shape_last);
    const thlo_term items = THLO_LIST(r, operand_shape_part, just_result_shape_last);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
        operand_shape, joined);
    const thlo_term chosen_part = thlo_f_between(r, chosen, first, thlo_f_len(r, chosen));
    const thlo_term holds = thlo_f_equal(r, chosen_part, fft_length);
    if (thlo_breaks(r, THLO_FFT_C4, rule, holds)) {
        thlo_show(r, "fft_type", fft_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "shape(result)[-1]", result_shape_last);
        thlo_show(r, "first", first);
        thlo_show(r, "fft_length", fft_length);
    }
}

static void fft_check_c5_spec(thlo_rules *r, thlo_term fft_type, thlo_term operand_last,
    thlo_term length, thlo_term result, thlo_term operand, thlo_term result_last)
{
    const char *rule = "fft_type != IRFFT or operand_last == half_spectrum(length) and "
                       "shape(result) = [*shape(operand)[:-1], result_last]";
    const thlo_term not_is_irfft = thlo_f_not(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")));
    const thlo_term length_half_spectrum = thlo_f_half_spectrum(r, length);
    const thlo_term are_equal = thlo_f_equal(r, operand_last, length_half_spectrum);
    const thlo_term one_holds = thlo_f_or(r, not_is_irfft, are_equal);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term items = THLO_LIST(r, operand_shape_part, THLO_LIST(r, result_last));
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, joined);
    const thlo_term holds = thlo_f_and(r, one_holds, result_shape_fits);
    if (thlo_breaks(r, THLO_FFT_C5, rule, holds)) {
        thlo_show(r, "fft_type", fft_type);
        thlo_show(r, "operand_last", operand_last);
        thlo_show(r, "length", length);
        thlo_show(r, "half_spectrum(length)", length_half_spectrum);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result_last", result_last);
    }
}

static thlo_term fft_let_operand_last(thlo_rules *r, thlo_term operand)
{
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    return thlo_f_at(r, operand_shape, last_index);
}

static thlo_term fft_let_length(thlo_rules *r, thlo_term fft_length)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, fft_length), thlo_int(r, -1));
    return thlo_f_at(r, fft_length, last_index);
}

static thlo_term fft_let_result_last(thlo_rules *r, thlo_term fft_type, thlo_term length,
    thlo_term operand_last)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")), length,
        operand_last);
    return thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "RFFT")),
        thlo_f_half_spectrum(r, length), chosen);
}

static void fft_check_c5_upstream(thlo_rules *r, thlo_term fft_type, thlo_term operand_last,
    thlo_term length, thlo_term result, thlo_term operand, thlo_term result_last)
{
    const char *rule = "fft_type != IRFFT or operand_last == half_spectrum(length) or "
                       "operand_last == length // 2 + 1 and shape(result) = "
                       "[*shape(operand)[:-1], result_last]";
    const thlo_term not_is_irfft = thlo_f_not(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")));
    const thlo_term length_half_spectrum = thlo_f_half_spectrum(r, length);
    const thlo_term are_equal = thlo_f_equal(r, operand_last, length_half_spectrum);
    const thlo_term length_over_2_plus_1 = thlo_f_plus(r,
        thlo_f_quotient(r, length, thlo_int(r, 2)), thlo_int(r, 1));
    const thlo_term are_equal_2 = thlo_f_equal(r, operand_last, length_over_2_plus_1);
    const thlo_term one_holds = THLO_OR(r, not_is_irfft, are_equal, are_equal_2);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term items = THLO_LIST(r, operand_shape_part, THLO_LIST(r, result_last));
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, joined);
    const thlo_term holds = thlo_f_and(r, one_holds, result_shape_fits);
    if (thlo_breaks(r, THLO_FFT_C5, rule, holds)) {
        thlo_show(r, "fft_type", fft_type);
        thlo_show(r, "operand_last", operand_last);
        thlo_show(r, "length", length);
        thlo_show(r, "half_spectrum(length)", length_half_spectrum);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result_last", result_last);
    }
}

static void fft_define_c2(thlo_rules *r, thlo_term fft_type, thlo_term operand)
{
    const thlo_term real_of_operand = thlo_f_real_of(r, operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, fft_type, thlo_word(r, "IRFFT")),
        real_of_operand, thlo_f_complex_of(r, real_of_operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void fft_define_c5_spec(thlo_rules *r, thlo_term operand, thlo_term result_last)
{
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term items = THLO_LIST(r, operand_shape_part, THLO_LIST(r, result_last));
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
}

static void fft_define_c5_upstream(thlo_rules *r, thlo_term operand, thlo_term result_last)
{
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term items = THLO_LIST(r, operand_shape_part, THLO_LIST(r, result_last));
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
}

void thlo_verify_fft(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FFT_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    thlo_expect_attribute(r, THLO_FFT_I2, "fft_type", "one of FFT, IFFT, RFFT, IRFFT",
        THLO_FFT_ATTR_FFT_TYPE, true);
    thlo_expect_attribute(r, THLO_FFT_I3, "fft_length", "an array<i64>", THLO_FFT_ATTR_FFT_LENGTH,
        true);
    const thlo_term fft_length = thlo_attribute(r, THLO_FFT_ATTR_FFT_LENGTH);
    fft_check_c1(r, fft_length, operand);
    const thlo_term fft_type = thlo_attribute(r, THLO_FFT_ATTR_FFT_TYPE);
    const thlo_term result = thlo_result(r, 0);
    fft_check_c2(r, operand, fft_type, result);
    fft_check_c3(r, fft_length);
    const thlo_term first = thlo_f_minus(r, thlo_f_rank(r, operand), thlo_f_len(r, fft_length));
    fft_check_c4(r, fft_type, operand, result, first, fft_length);
    const thlo_term operand_last = fft_let_operand_last(r, operand);
    const thlo_term length = fft_let_length(r, fft_length);
    const thlo_term result_last = fft_let_result_last(r, fft_type, length, operand_last);
    if (r->profile == THLO_PROFILE_SPEC)
        fft_check_c5_spec(r, fft_type, operand_last, length, result, operand, result_last);
    if (r->profile != THLO_PROFILE_SPEC)
        fft_check_c5_upstream(r, fft_type, operand_last, length, result, operand, result_last);
    thlo_expect_values(r, THLO_FFT_O1, "result", "a tensor of float or complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_fft(thlo_rules *r)
{
    const thlo_term fft_type = thlo_attribute(r, THLO_FFT_ATTR_FFT_TYPE);
    const thlo_term operand = thlo_operand(r, 0);
    fft_define_c2(r, fft_type, operand);
    const thlo_term fft_length = thlo_attribute(r, THLO_FFT_ATTR_FFT_LENGTH);
    const thlo_term length = fft_let_length(r, fft_length);
    const thlo_term operand_last = fft_let_operand_last(r, operand);
    const thlo_term result_last = fft_let_result_last(r, fft_type, length, operand_last);
    if (r->profile == THLO_PROFILE_SPEC)
        fft_define_c5_spec(r, operand, result_last);
    if (r->profile != THLO_PROFILE_SPEC)
        fft_define_c5_upstream(r, operand, result_last);
}

const void *thlo_decode_fft(thlo_rules *r)
{
    thlo_fft_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term fft_type = thlo_attribute(r, THLO_FFT_ATTR_FFT_TYPE);
    attrs->fft_type = (thlo_fft_type)thlo_as_case(r, THLO_FFT_ATTR_FFT_TYPE, fft_type);
    const thlo_term fft_length = thlo_attribute(r, THLO_FFT_ATTR_FFT_LENGTH);
    attrs->fft_length = thlo_as_dims(r, fft_length);
    return attrs;
}
