/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/conversion.yaml, row `convert` ==== */

static void convert_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_CONVERT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void convert_define_c1(thlo_rules *r, thlo_term operand)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_convert(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONVERT_I1, "operand", "a tensor of unquantized", operand,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    convert_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_CONVERT_O1, "result", "a tensor of unquantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_convert(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    convert_define_c1(r, operand);
}

/* ==== spec/ops/conversion.yaml, row `bitcast_convert` ==== */

static void bitcast_convert_check_c1_spec(thlo_rules *r, thlo_term splits, thlo_term operand,
    thlo_term joins, thlo_term result)
{
    const char *rule = "not splits or bits(operand) % result_bits == 0 and not joins or "
                       "rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits "
                       "and shape(result) = ([*shape(operand), bits(operand) // result_bits] if "
                       "splits else shape(operand)[:-1] if joins else shape(operand))";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term operand_bits = thlo_f_bits(r, operand);
    const thlo_term result_bits = thlo_f_result_bits(r);
    const thlo_term remainder = thlo_f_modulo(r, operand_bits, result_bits);
    const thlo_term remainder_is_0 = thlo_f_equal(r, remainder, thlo_int(r, 0));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_not(r, splits), remainder_is_0);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term zero_below_operand_rank = thlo_f_less(r, thlo_int(r, 0), operand_rank);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_last = thlo_f_at(r, operand_shape, last_index);
    const thlo_term product = thlo_f_times(r, operand_shape_last, operand_bits);
    const thlo_term product_is_result_bits = thlo_f_equal(r, product, result_bits);
    const thlo_term all_hold = thlo_f_and(r, zero_below_operand_rank, product_is_result_bits);
    const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_not(r, joins), all_hold);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term just_quotient = THLO_LIST(r, thlo_f_quotient(r, operand_bits, result_bits));
    const thlo_term items = THLO_LIST(r, operand_shape, just_quotient);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term chosen = thlo_f_if(r, joins,
        thlo_f_between(r, operand_shape, thlo_int(r, 0), last_index), operand_shape);
    const thlo_term chosen_2 = thlo_f_if(r, splits, joined, chosen);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, chosen_2);
    const thlo_term holds = THLO_AND(r, one_holds, one_holds_2, result_shape_fits);
    if (thlo_breaks(r, THLO_BITCAST_CONVERT_C1, rule, holds)) {
        thlo_show(r, "splits", splits);
        thlo_show(r, "operand", operand);
        thlo_show(r, "bits(operand)", operand_bits);
        thlo_show(r, "result_bits", result_bits);
        thlo_show(r, "joins", joins);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "shape(operand)[-1]", operand_shape_last);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
    }
}

static void bitcast_convert_check_c1_upstream(thlo_rules *r, thlo_term splits, thlo_term joins,
    thlo_term operand, thlo_term shared, thlo_term result)
{
    const char *rule = "not splits or bits(operand) % result_bits == 0 and not joins or "
                       "rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits "
                       "and shape(result) = ([*shape(operand), bits(operand) // result_bits] if "
                       "splits else shape(operand)[:-1] if joins else shape(operand)) when "
                       "is_running or splits or joins or not shape(operand)[:shared] == "
                       "shape(result)[:shared]";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), shared);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term result_shape_part = thlo_f_between(r, result_shape, thlo_int(r, 0), shared);
    const thlo_term are_equal = thlo_f_equal(r, operand_shape_part, result_shape_part);
    const thlo_term not_are_equal = thlo_f_not(r, are_equal);
    const thlo_term one_holds = THLO_OR(r, thlo_f_is_running(r), splits, joins, not_are_equal);
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term operand_bits = thlo_f_bits(r, operand);
    const thlo_term result_bits = thlo_f_result_bits(r);
    const thlo_term remainder = thlo_f_modulo(r, operand_bits, result_bits);
    const thlo_term remainder_is_0 = thlo_f_equal(r, remainder, thlo_int(r, 0));
    const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_not(r, splits), remainder_is_0);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term zero_below_operand_rank = thlo_f_less(r, thlo_int(r, 0), operand_rank);
    const thlo_term operand_shape_2 = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape_2), thlo_int(r, -1));
    const thlo_term operand_shape_2_last = thlo_f_at(r, operand_shape_2, last_index);
    const thlo_term product = thlo_f_times(r, operand_shape_2_last, operand_bits);
    const thlo_term product_is_result_bits = thlo_f_equal(r, product, result_bits);
    const thlo_term all_hold = thlo_f_and(r, zero_below_operand_rank, product_is_result_bits);
    const thlo_term one_holds_3 = thlo_f_or(r, thlo_f_not(r, joins), all_hold);
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term just_quotient = THLO_LIST(r, thlo_f_quotient(r, operand_bits, result_bits));
    const thlo_term items = THLO_LIST(r, operand_shape_2, just_quotient);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term chosen = thlo_f_if(r, joins,
        thlo_f_between(r, operand_shape_2, thlo_int(r, 0), last_index), operand_shape_2);
    const thlo_term chosen_2 = thlo_f_if(r, splits, joined, chosen);
    const thlo_term result_shape_2_fits = thlo_fits(r, result_shape_2, chosen_2);
    const thlo_term holds = THLO_AND(r, one_holds_2, one_holds_3, result_shape_2_fits);
    if (thlo_breaks(r, THLO_BITCAST_CONVERT_C1, rule, holds)) {
        thlo_show(r, "splits", splits);
        thlo_show(r, "operand", operand);
        thlo_show(r, "bits(operand)", operand_bits);
        thlo_show(r, "result_bits", result_bits);
        thlo_show(r, "joins", joins);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "shape(operand)", operand_shape_2);
        thlo_show(r, "shape(operand)[-1]", operand_shape_2_last);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
    }
}

static void bitcast_convert_check_c2(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "is_complex(operand) == is_complex(result)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_is_complex(r, operand),
        thlo_f_is_complex(r, result));
    if (thlo_breaks(r, THLO_BITCAST_CONVERT_C2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "result", result);
    }
}

static void bitcast_convert_define_c1_spec(thlo_rules *r, thlo_term splits, thlo_term operand,
    thlo_term joins)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term quotient = thlo_f_quotient(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    const thlo_term just_quotient = THLO_LIST(r, quotient);
    const thlo_term items = THLO_LIST(r, operand_shape, just_quotient);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        last_index);
    const thlo_term chosen = thlo_f_if(r, joins, operand_shape_part, operand_shape);
    const thlo_term chosen_2 = thlo_f_if(r, splits, joined, chosen);
    thlo_define(r, 0, THLO_PART_SHAPE, chosen_2);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void bitcast_convert_define_c1_upstream(thlo_rules *r, thlo_term splits, thlo_term joins,
    thlo_term operand, thlo_term shared, thlo_term result)
{
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), shared);
    const thlo_term result_shape_part = thlo_f_between(r, thlo_f_shape(r, result), thlo_int(r, 0),
        shared);
    const thlo_term are_equal = thlo_f_equal(r, operand_shape_part, result_shape_part);
    const thlo_term not_are_equal = thlo_f_not(r, are_equal);
    const thlo_term one_holds = THLO_OR(r, thlo_f_is_running(r), splits, joins, not_are_equal);
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term operand_shape_2 = thlo_f_shape(r, operand);
    const thlo_term quotient = thlo_f_quotient(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    const thlo_term just_quotient = THLO_LIST(r, quotient);
    const thlo_term items = THLO_LIST(r, operand_shape_2, just_quotient);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape_2), thlo_int(r, -1));
    const thlo_term operand_shape_2_part = thlo_f_between(r, operand_shape_2, thlo_int(r, 0),
        last_index);
    const thlo_term chosen = thlo_f_if(r, joins, operand_shape_2_part, operand_shape_2);
    const thlo_term chosen_2 = thlo_f_if(r, splits, joined, chosen);
    thlo_define(r, 0, THLO_PART_SHAPE, chosen_2);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_bitcast_convert(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BITCAST_CONVERT_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term splits = thlo_f_less(r, thlo_f_result_bits(r), thlo_f_bits(r, operand));
    const thlo_term joins = thlo_f_less(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        bitcast_convert_check_c1_spec(r, splits, operand, joins, result);
    const thlo_term shared = thlo_f_min(r, thlo_f_rank(r, operand), thlo_f_rank(r, result));
    if (r->profile != THLO_PROFILE_SPEC)
        bitcast_convert_check_c1_upstream(r, splits, joins, operand, shared, result);
    bitcast_convert_check_c2(r, operand, result);
    thlo_expect_values(r, THLO_BITCAST_CONVERT_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_bitcast_convert(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term splits = thlo_f_less(r, thlo_f_result_bits(r), thlo_f_bits(r, operand));
    const thlo_term joins = thlo_f_less(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    if (r->profile == THLO_PROFILE_SPEC)
        bitcast_convert_define_c1_spec(r, splits, operand, joins);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term shared = thlo_f_min(r, thlo_f_rank(r, operand), thlo_f_rank(r, result));
    if (r->profile != THLO_PROFILE_SPEC)
        bitcast_convert_define_c1_upstream(r, splits, joins, operand, shared, result);
}

/* ==== spec/ops/conversion.yaml, row `reduce_precision` ==== */

static void reduce_precision_check_c1(thlo_rules *r, thlo_term output, thlo_term operand)
{
    const char *rule = "baseline_type(output) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, output),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "operand", operand);
    }
}

static void reduce_precision_check_c2(thlo_rules *r, thlo_term exponent_bits)
{
    const char *rule = "1 <= exponent_bits";
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 1), exponent_bits);
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C2, rule, holds)) {
        thlo_show(r, "exponent_bits", exponent_bits);
    }
}

static void reduce_precision_check_c3(thlo_rules *r, thlo_term mantissa_bits)
{
    const char *rule = "0 <= mantissa_bits";
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), mantissa_bits);
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C3, rule, holds)) {
        thlo_show(r, "mantissa_bits", mantissa_bits);
    }
}

static void reduce_precision_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_reduce_precision(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_PRECISION_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_REDUCE_PRECISION_I2, "exponent_bits", "an i32",
        THLO_REDUCE_PRECISION_ATTR_EXPONENT_BITS, true);
    thlo_expect_attribute(r, THLO_REDUCE_PRECISION_I3, "mantissa_bits", "an i32",
        THLO_REDUCE_PRECISION_ATTR_MANTISSA_BITS, true);
    const thlo_term output = thlo_result(r, 0);
    reduce_precision_check_c1(r, output, operand);
    const thlo_term exponent_bits = thlo_attribute(r, THLO_REDUCE_PRECISION_ATTR_EXPONENT_BITS);
    reduce_precision_check_c2(r, exponent_bits);
    const thlo_term mantissa_bits = thlo_attribute(r, THLO_REDUCE_PRECISION_ATTR_MANTISSA_BITS);
    reduce_precision_check_c3(r, mantissa_bits);
    thlo_expect_values(r, THLO_REDUCE_PRECISION_O1, "output", "a tensor of float or per_tensor",
        output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_reduce_precision(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    reduce_precision_define_c1(r, operand);
}

const void *thlo_decode_reduce_precision(thlo_rules *r)
{
    thlo_reduce_precision_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term exponent_bits = thlo_attribute(r, THLO_REDUCE_PRECISION_ATTR_EXPONENT_BITS);
    attrs->exponent_bits = thlo_as_int(exponent_bits);
    const thlo_term mantissa_bits = thlo_attribute(r, THLO_REDUCE_PRECISION_ATTR_MANTISSA_BITS);
    attrs->mantissa_bits = thlo_as_int(mantissa_bits);
    return attrs;
}

/* ==== spec/ops/conversion.yaml, row `uniform_quantize` ==== */

static void uniform_quantize_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_UNIFORM_QUANTIZE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void uniform_quantize_check_c2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "expressed_type(result) == (element_type(operand) if is_float(operand) "
                       "else expressed_type(operand))";
    const thlo_term result_expressed_type = thlo_f_expressed_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term operand_expressed_type = thlo_f_expressed_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_float(r, operand), operand_element_type,
        operand_expressed_type);
    const thlo_term holds = thlo_f_equal(r, result_expressed_type, chosen);
    if (thlo_breaks(r, THLO_UNIFORM_QUANTIZE_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", result_expressed_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "expressed_type(operand)", operand_expressed_type);
    }
}

static void uniform_quantize_define_c1(thlo_rules *r, thlo_term operand)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_uniform_quantize(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNIFORM_QUANTIZE_I1, "operand", "a tensor of float or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    uniform_quantize_check_c1(r, result, operand);
    uniform_quantize_check_c2(r, result, operand);
    thlo_expect_values(r, THLO_UNIFORM_QUANTIZE_O1, "result", "a tensor of quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_QUANTIZED);
}

void thlo_infer_of_uniform_quantize(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    uniform_quantize_define_c1(r, operand);
}

/* ==== spec/ops/conversion.yaml, row `uniform_dequantize` ==== */

static void uniform_dequantize_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_UNIFORM_DEQUANTIZE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void uniform_dequantize_check_c2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = expressed_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_expressed_type = thlo_f_expressed_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_expressed_type);
    if (thlo_breaks(r, THLO_UNIFORM_DEQUANTIZE_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "expressed_type(operand)", operand_expressed_type);
    }
}

static void uniform_dequantize_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void uniform_dequantize_define_c2(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_expressed_type(r, operand));
}

void thlo_verify_uniform_dequantize(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNIFORM_DEQUANTIZE_I1, "operand", "a tensor of quantized", operand,
        THLO_ALLOW(TENSOR), THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    uniform_dequantize_check_c1(r, result, operand);
    uniform_dequantize_check_c2(r, result, operand);
    thlo_expect_values(r, THLO_UNIFORM_DEQUANTIZE_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_uniform_dequantize(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    uniform_dequantize_define_c1(r, operand);
    uniform_dequantize_define_c2(r, operand);
}
