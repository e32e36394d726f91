/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/conversion.yaml, row `convert` */
void thlo_verify_convert(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONVERT_I1, "operand", "a tensor of unquantized", operand,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_CONVERT_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CONVERT_O1, "result", "a tensor of unquantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED);
}

void thlo_infer_of_convert(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
    r->bounds = THLO_BOUNDS_USUAL;
}

/* spec/ops/conversion.yaml, row `bitcast_convert` */
void thlo_verify_bitcast_convert(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BITCAST_CONVERT_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term splits = thlo_f_less(r, thlo_f_result_bits(r), thlo_f_bits(r, operand));
    const thlo_term joins = thlo_f_less(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_BITCAST_CONVERT_C1,
            "not splits or bits(operand) % result_bits == 0 and not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits and shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits else shape(operand)[:-1] if joins else shape(operand))",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_or(r, thlo_f_not(r, splits),
                        thlo_f_equal(r,
                            thlo_f_modulo(r, thlo_f_bits(r, operand), thlo_f_result_bits(r)),
                            thlo_int(r, 0))),
                    thlo_f_or(r, thlo_f_not(r, joins),
                        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_rank(r, operand)),
                            thlo_f_equal(r,
                                thlo_f_times(r,
                                    thlo_f_at(r, thlo_f_shape(r, operand),
                                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                            thlo_int(r, -1))),
                                    thlo_f_bits(r, operand)),
                                thlo_f_result_bits(r))))),
                thlo_fits(r, thlo_f_shape(r, result),
                    thlo_f_if(r, splits,
                        thlo_f_flatten(r,
                            THLO_LIST(r, thlo_f_shape(r, operand),
                                THLO_LIST(r,
                                    thlo_f_quotient(r, thlo_f_bits(r, operand),
                                        thlo_f_result_bits(r))))),
                        thlo_f_if(r, joins,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                    thlo_int(r, -1))),
                            thlo_f_shape(r, operand))))))) {
            thlo_show(r, "splits", splits);
            thlo_show(r, "operand", operand);
            thlo_show(r, "bits(operand)", thlo_f_bits(r, operand));
            thlo_show(r, "result_bits", thlo_f_result_bits(r));
            thlo_show(r, "joins", joins);
            thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "shape(operand)[-1]",
                thlo_f_at(r, thlo_f_shape(r, operand),
                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))));
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        }
    }
    const thlo_term shared = thlo_f_min(r, thlo_f_rank(r, operand), thlo_f_rank(r, result));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_or(r, thlo_f_or(r, thlo_f_is_running(r), splits), joins),
                thlo_f_not(r,
                    thlo_f_equal(r,
                        thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), shared),
                        thlo_f_between(r, thlo_f_shape(r, result), thlo_int(r, 0), shared)))))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            if (thlo_breaks(r, THLO_BITCAST_CONVERT_C1,
                "not splits or bits(operand) % result_bits == 0 and not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits and shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits else shape(operand)[:-1] if joins else shape(operand)) when is_running or splits or joins or not shape(operand)[:shared] == shape(result)[:shared]",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_or(r, thlo_f_not(r, splits),
                            thlo_f_equal(r,
                                thlo_f_modulo(r, thlo_f_bits(r, operand), thlo_f_result_bits(r)),
                                thlo_int(r, 0))),
                        thlo_f_or(r, thlo_f_not(r, joins),
                            thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_rank(r, operand)),
                                thlo_f_equal(r,
                                    thlo_f_times(r,
                                        thlo_f_at(r, thlo_f_shape(r, operand),
                                            thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                                thlo_int(r, -1))),
                                        thlo_f_bits(r, operand)),
                                    thlo_f_result_bits(r))))),
                    thlo_fits(r, thlo_f_shape(r, result),
                        thlo_f_if(r, splits,
                            thlo_f_flatten(r,
                                THLO_LIST(r, thlo_f_shape(r, operand),
                                    THLO_LIST(r,
                                        thlo_f_quotient(r, thlo_f_bits(r, operand),
                                            thlo_f_result_bits(r))))),
                            thlo_f_if(r, joins,
                                thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                        thlo_int(r, -1))),
                                thlo_f_shape(r, operand))))))) {
                thlo_show(r, "splits", splits);
                thlo_show(r, "operand", operand);
                thlo_show(r, "bits(operand)", thlo_f_bits(r, operand));
                thlo_show(r, "result_bits", thlo_f_result_bits(r));
                thlo_show(r, "joins", joins);
                thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
                thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
                thlo_show(r, "shape(operand)[-1]",
                    thlo_f_at(r, thlo_f_shape(r, operand),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))));
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            }
        }
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_BITCAST_CONVERT_C2, "is_complex(operand) == is_complex(result)",
        thlo_f_equal(r, thlo_f_is_complex(r, operand), thlo_f_is_complex(r, result)))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "result", result);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_BITCAST_CONVERT_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_bitcast_convert(thlo_rules *r)
{
    /* (C1) not splits or bits(operand) % result_bits == 0 and not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits and shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits else shape(operand)[:-1] if joins else shape(operand)) */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term splits = thlo_f_less(r, thlo_f_result_bits(r), thlo_f_bits(r, operand));
    const thlo_term joins = thlo_f_less(r, thlo_f_bits(r, operand), thlo_f_result_bits(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_f_if(r, splits,
                thlo_f_flatten(r,
                    THLO_LIST(r, thlo_f_shape(r, operand),
                        THLO_LIST(r,
                            thlo_f_quotient(r, thlo_f_bits(r, operand), thlo_f_result_bits(r))))),
                thlo_f_if(r, joins,
                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))),
                    thlo_f_shape(r, operand))));
        r->bounds = THLO_BOUNDS_USUAL;
    }

    /* (C1) not splits or bits(operand) % result_bits == 0 and not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits and shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits else shape(operand)[:-1] if joins else shape(operand)) when is_running or splits or joins or not shape(operand)[:shared] == shape(result)[:shared] */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term shared = thlo_f_min(r, thlo_f_rank(r, operand), thlo_f_rank(r, result));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_or(r, thlo_f_or(r, thlo_f_is_running(r), splits), joins),
                thlo_f_not(r,
                    thlo_f_equal(r,
                        thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), shared),
                        thlo_f_between(r, thlo_f_shape(r, result), thlo_int(r, 0), shared)))))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            thlo_define(r, 0, THLO_PART_SHAPE,
                thlo_f_if(r, splits,
                    thlo_f_flatten(r,
                        THLO_LIST(r, thlo_f_shape(r, operand),
                            THLO_LIST(r,
                                thlo_f_quotient(r, thlo_f_bits(r, operand),
                                    thlo_f_result_bits(r))))),
                    thlo_f_if(r, joins,
                        thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0),
                            thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)),
                                thlo_int(r, -1))),
                        thlo_f_shape(r, operand))));
            r->bounds = THLO_BOUNDS_USUAL;
        }
    }
}

/* spec/ops/conversion.yaml, row `reduce_precision` */
void thlo_verify_reduce_precision(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_PRECISION_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (I2) exponent_bits */
    thlo_expect_attribute(r, THLO_REDUCE_PRECISION_I2, "exponent_bits", "an i32", 0, true);

    /* (I3) mantissa_bits */
    thlo_expect_attribute(r, THLO_REDUCE_PRECISION_I3, "mantissa_bits", "an i32", 1, true);

    /* (C1) */
    const thlo_term output = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C1, "baseline_type(output) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, output), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "output", output);
        thlo_show(r, "operand", operand);
    }

    /* (C2) */
    const thlo_term exponent_bits = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C2, "1 <= exponent_bits",
        thlo_f_at_most(r, thlo_int(r, 1), exponent_bits))) {
        thlo_show(r, "exponent_bits", exponent_bits);
    }

    /* (C3) */
    const thlo_term mantissa_bits = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_REDUCE_PRECISION_C3, "0 <= mantissa_bits",
        thlo_f_at_most(r, thlo_int(r, 0), mantissa_bits))) {
        thlo_show(r, "mantissa_bits", mantissa_bits);
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_REDUCE_PRECISION_O1, "output", "a tensor of float or per_tensor",
        output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_reduce_precision(thlo_rules *r)
{
    /* (C1) baseline_type(output) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_reduce_precision(thlo_rules *r)
{
    thlo_reduce_precision_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term exponent_bits = thlo_attribute(r, 0);
        attrs->exponent_bits = thlo_as_int(exponent_bits);
        const thlo_term mantissa_bits = thlo_attribute(r, 1);
        attrs->mantissa_bits = thlo_as_int(mantissa_bits);
    }
    return attrs;
}

/* spec/ops/conversion.yaml, row `uniform_quantize` */
void thlo_verify_uniform_quantize(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNIFORM_QUANTIZE_I1, "operand", "a tensor of float or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_UNIFORM_QUANTIZE_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_UNIFORM_QUANTIZE_C2,
        "expressed_type(result) == (element_type(operand) if is_float(operand) else expressed_type(operand))",
        thlo_f_equal(r, thlo_f_expressed_type(r, result),
            thlo_f_if(r, thlo_f_is_float(r, operand), thlo_f_element_type(r, operand),
                thlo_f_expressed_type(r, operand))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", thlo_f_expressed_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        thlo_show(r, "expressed_type(operand)", thlo_f_expressed_type(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_UNIFORM_QUANTIZE_O1, "result", "a tensor of quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_QUANTIZED);
}

void thlo_infer_of_uniform_quantize(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
    r->bounds = THLO_BOUNDS_USUAL;
}

/* spec/ops/conversion.yaml, row `uniform_dequantize` */
void thlo_verify_uniform_dequantize(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNIFORM_DEQUANTIZE_I1, "operand", "a tensor of quantized", operand,
        THLO_ALLOW(TENSOR), THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_UNIFORM_DEQUANTIZE_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_UNIFORM_DEQUANTIZE_C2, "element_type(result) = expressed_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_expressed_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "expressed_type(operand)", thlo_f_expressed_type(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_UNIFORM_DEQUANTIZE_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_uniform_dequantize(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (C2) element_type(result) = expressed_type(operand) */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_expressed_type(r, operand));
}
