/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/elementwise.yaml, row `add` */
void thlo_verify_add(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ADD_I1, "lhs", "a tensor of unquantized or quantized", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ADD_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_ADD_C1,
                "baseline_type(result) = common(baseline_type([lhs, rhs])) when not quantized",
                thlo_fits(r, thlo_f_baseline_type(r, result),
                    thlo_f_common(r,
                        thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "common(baseline_type([lhs, rhs]))",
                    thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
            }
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_ADD_C1,
                "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) when not quantized",
                thlo_fits(r, thlo_f_baseline_type(r, result),
                    thlo_f_tensor(r,
                        thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                        thlo_f_widest(r,
                            thlo_map1(r, thlo_f_baseline_element_type,
                                THLO_LIST(r, lhs, rhs))))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "shape([lhs, rhs])",
                    thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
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
    }

    /* (C2) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_ADD_C2,
            "is_quantized(lhs) and is_quantized(rhs) and is_quantized(result) when quantized",
            thlo_f_and(r, thlo_f_and(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
                thlo_f_is_quantized(r, result)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "result", result);
        }
    }

    /* (C3) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_ADD_C3,
            "storage_type(lhs) == storage_type(rhs) == storage_type(result) when quantized",
            thlo_f_same(r,
                THLO_LIST(r, thlo_f_storage_type(r, lhs), thlo_f_storage_type(r, rhs),
                    thlo_f_storage_type(r, result))))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "storage_type(lhs)", thlo_f_storage_type(r, lhs));
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "storage_type(rhs)", thlo_f_storage_type(r, rhs));
            thlo_show(r, "result", result);
            thlo_show(r, "storage_type(result)", thlo_f_storage_type(r, result));
        }
    }

    /* (C4) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_ADD_C4,
            "expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when quantized",
            thlo_f_same(r,
                THLO_LIST(r, thlo_f_expressed_type(r, lhs), thlo_f_expressed_type(r, rhs),
                    thlo_f_expressed_type(r, result))))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "expressed_type(lhs)", thlo_f_expressed_type(r, lhs));
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "expressed_type(rhs)", thlo_f_expressed_type(r, rhs));
            thlo_show(r, "result", result);
            thlo_show(r, "expressed_type(result)", thlo_f_expressed_type(r, result));
        }
    }

    /* (C5) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_ADD_C5,
            "(is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result) when quantized",
            thlo_f_equal(r, thlo_f_or(r, thlo_f_is_per_axis(r, lhs), thlo_f_is_per_axis(r, rhs)),
                thlo_f_is_per_axis(r, result)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "result", result);
        }
    }

    /* (C6) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, lhs))) {
        if (thlo_breaks(r, THLO_ADD_C6,
            "quantization_dimension(lhs) == quantization_dimension(result) when is_per_axis(lhs)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, lhs),
                thlo_f_quantization_dimension(r, result)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "quantization_dimension(lhs)", thlo_f_quantization_dimension(r, lhs));
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
        }
    }

    /* (C7) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, rhs))) {
        if (thlo_breaks(r, THLO_ADD_C7,
            "quantization_dimension(rhs) == quantization_dimension(result) when is_per_axis(rhs)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, rhs),
                thlo_f_quantization_dimension(r, result)))) {
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "quantization_dimension(rhs)", thlo_f_quantization_dimension(r, rhs));
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
        }
    }

    /* (S1) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_ADD_S1, "shape(result) = common(shape([lhs, rhs])) when quantized",
            thlo_fits(r, thlo_f_shape(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ADD_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_add(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) when not quantized */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            thlo_define(r, 0, THLO_PART_TYPE,
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) when not quantized */
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            thlo_define(r, 0, THLO_PART_TYPE,
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (S1) shape(result) = common(shape([lhs, rhs])) when quantized */
    if (thlo_applies(r, quantized)) {
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
    }
}

/* spec/ops/elementwise.yaml, row `subtract` */
void thlo_verify_subtract(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SUBTRACT_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SUBTRACT_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SUBTRACT_C1,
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
        if (thlo_breaks(r, THLO_SUBTRACT_C1,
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
    thlo_expect_values(r, THLO_SUBTRACT_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_subtract(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `multiply` */
void thlo_verify_multiply(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MULTIPLY_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MULTIPLY_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_MULTIPLY_C1,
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
        if (thlo_breaks(r, THLO_MULTIPLY_C1,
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
    thlo_expect_values(r, THLO_MULTIPLY_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_multiply(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `fma` */
void thlo_verify_fma(thlo_rules *r)
{
    /* (I1) a */
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FMA_I1, "a", "a tensor of float", a, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);

    /* (I2) b */
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_FMA_I2, "b", "a tensor of float", b, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);

    /* (I3) c */
    const thlo_term c = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_FMA_I3, "c", "a tensor of float", c, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_FMA_C1, "type(result) = common(type([a, b, c]))",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_type, THLO_LIST(r, a, b, c)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "a", a);
        thlo_show(r, "b", b);
        thlo_show(r, "c", c);
        thlo_show(r, "common(type([a, b, c]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_type, THLO_LIST(r, a, b, c))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_FMA_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_fma(thlo_rules *r)
{
    /* (C1) type(result) = common(type([a, b, c])) */
    const thlo_term a = thlo_operand(r, 0);
    const thlo_term b = thlo_operand(r, 1);
    const thlo_term c = thlo_operand(r, 2);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_common(r, thlo_map1(r, thlo_f_type, THLO_LIST(r, a, b, c))));
}

/* spec/ops/elementwise.yaml, row `divide` */
void thlo_verify_divide(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DIVIDE_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DIVIDE_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_DIVIDE_C1,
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
        if (thlo_breaks(r, THLO_DIVIDE_C1,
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
    thlo_expect_values(r, THLO_DIVIDE_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_divide(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `maximum` */
void thlo_verify_maximum(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MAXIMUM_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MAXIMUM_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_MAXIMUM_C1,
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
        if (thlo_breaks(r, THLO_MAXIMUM_C1,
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
    thlo_expect_values(r, THLO_MAXIMUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_maximum(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `minimum` */
void thlo_verify_minimum(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MINIMUM_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MINIMUM_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_MINIMUM_C1,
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
        if (thlo_breaks(r, THLO_MINIMUM_C1,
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
    thlo_expect_values(r, THLO_MINIMUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_minimum(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `remainder` */
void thlo_verify_remainder(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REMAINDER_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REMAINDER_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REMAINDER_C1,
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
        if (thlo_breaks(r, THLO_REMAINDER_C1,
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
    thlo_expect_values(r, THLO_REMAINDER_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_remainder(thlo_rules *r)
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

/* spec/ops/elementwise.yaml, row `negate` */
void thlo_verify_negate(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_NEGATE_I1, "operand",
        "a tensor of integer, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_NEGATE_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_NEGATE_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_negate(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `sign` */
void thlo_verify_sign(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SIGN_I1, "operand",
        "a tensor of signed, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SIGN_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SIGN_O1, "result",
        "a tensor of signed, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sign(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `floor` */
void thlo_verify_floor(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FLOOR_I1, "operand", "a tensor of float or per_tensor", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_FLOOR_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_FLOOR_O1, "result", "a tensor of float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_floor(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `ceil` */
void thlo_verify_ceil(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CEIL_I1, "operand", "a tensor of float or per_tensor", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CEIL_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CEIL_O1, "result", "a tensor of float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_ceil(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `round_nearest_afz` */
void thlo_verify_round_nearest_afz(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ROUND_NEAREST_AFZ_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ROUND_NEAREST_AFZ_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ROUND_NEAREST_AFZ_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_round_nearest_afz(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `round_nearest_even` */
void thlo_verify_round_nearest_even(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ROUND_NEAREST_EVEN_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ROUND_NEAREST_EVEN_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ROUND_NEAREST_EVEN_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_round_nearest_even(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `abs` */
void thlo_verify_abs(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ABS_I1, "operand",
        "a tensor of signed, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ABS_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_ABS_C2,
        "baseline_element_type(result) = baseline_element_type(real_of(operand))",
        thlo_fits(r, thlo_f_baseline_element_type(r, result),
            thlo_f_baseline_element_type(r, thlo_f_real_of(r, operand))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", thlo_f_real_of(r, operand));
        thlo_show(r, "baseline_element_type(real_of(operand))",
            thlo_f_baseline_element_type(r, thlo_f_real_of(r, operand)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ABS_O1, "result", "a tensor of signed, float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_abs(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (C2) baseline_element_type(result) = baseline_element_type(real_of(operand)) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_baseline_element_type(r, thlo_f_real_of(r, operand)));
}

/* spec/ops/elementwise.yaml, row `real` */
void thlo_verify_real(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REAL_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REAL_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_REAL_C2, "element_type(result) = real_of(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_real_of(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", thlo_f_real_of(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_REAL_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_real(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (C2) element_type(result) = real_of(operand) */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_real_of(r, operand));
}

/* spec/ops/elementwise.yaml, row `imag` */
void thlo_verify_imag(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IMAG_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_IMAG_C1, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_IMAG_C2, "element_type(result) = real_of(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_real_of(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", thlo_f_real_of(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_IMAG_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_imag(thlo_rules *r)
{
    /* (C1) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (C2) element_type(result) = real_of(operand) */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_real_of(r, operand));
}

/* spec/ops/elementwise.yaml, row `complex` */
void thlo_verify_complex(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPLEX_I1, "lhs", "a tensor of f32 or f64", lhs, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_COMPLEX_I2, "rhs", "a tensor of f32 or f64", rhs, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));

    /* (C1) */
    if (thlo_breaks(r, THLO_COMPLEX_C1, "type(lhs) == type(rhs)",
        thlo_f_equal(r, thlo_f_type(r, lhs), thlo_f_type(r, rhs)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }

    /* (C2) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COMPLEX_C2,
        "shape(result) = common([shape(lhs), unbounded(shape(rhs))])",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_common(r,
                THLO_LIST(r, thlo_f_shape(r, lhs),
                    thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, rhs))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", thlo_f_shape(r, lhs));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", thlo_f_shape(r, rhs));
        thlo_show(r, "unbounded(shape(rhs))", thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, rhs)));
        thlo_show(r, "common([shape(lhs), unbounded(shape(rhs))])",
            thlo_f_common(r,
                THLO_LIST(r, thlo_f_shape(r, lhs),
                    thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, rhs)))));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_COMPLEX_C3, "element_type(result) = complex_of(lhs)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_complex_of(r, lhs)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "complex_of(lhs)", thlo_f_complex_of(r, lhs));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_COMPLEX_O1, "result", "a tensor of complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);
}

void thlo_infer_of_complex(thlo_rules *r)
{
    /* (C2) shape(result) = common([shape(lhs), unbounded(shape(rhs))]) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_common(r,
            THLO_LIST(r, thlo_f_shape(r, lhs),
                thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, rhs)))));

    /* (C3) element_type(result) = complex_of(lhs) */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_complex_of(r, lhs));
}

/* spec/ops/elementwise.yaml, row `is_finite` */
void thlo_verify_is_finite(thlo_rules *r)
{
    /* (I1) x */
    const thlo_term x = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IS_FINITE_I1, "x", "a tensor of float or per_tensor", x,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (C1) */
    const thlo_term y = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_IS_FINITE_C1, "type(y) = tensor(shape(x), i1)",
        thlo_fits(r, thlo_f_type(r, y),
            thlo_f_tensor(r, thlo_f_shape(r, x), thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "y", y);
        thlo_show(r, "x", x);
        thlo_show(r, "shape(x)", thlo_f_shape(r, x));
        thlo_show(r, "tensor(shape(x), i1)",
            thlo_f_tensor(r, thlo_f_shape(r, x), thlo_dtype_term(r, THLO_I1)));
    }

    /* (O1) y */
    thlo_expect_values(r, THLO_IS_FINITE_O1, "y", "a tensor of boolean", y, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);
}

void thlo_infer_of_is_finite(thlo_rules *r)
{
    /* (C1) type(y) = tensor(shape(x), i1) */
    const thlo_term x = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_f_shape(r, x), thlo_dtype_term(r, THLO_I1)));
}

/* spec/ops/elementwise.yaml, row `clamp` */
void thlo_verify_clamp(thlo_rules *r)
{
    /* (I1) min */
    const thlo_term min = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CLAMP_I1, "min", "a tensor, not quantized per axis", min,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) operand */
    const thlo_term operand = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CLAMP_I2, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I3) max */
    const thlo_term max = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CLAMP_I3, "max", "a tensor, not quantized per axis", max,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (C1) */
    if (thlo_breaks(r, THLO_CLAMP_C1, "rank(min) == 0 or shape(min) == shape(operand)",
        thlo_f_or(r, thlo_f_equal(r, thlo_f_rank(r, min), thlo_int(r, 0)),
            thlo_f_equal(r, thlo_f_shape(r, min), thlo_f_shape(r, operand))))) {
        thlo_show(r, "min", min);
        thlo_show(r, "rank(min)", thlo_f_rank(r, min));
        thlo_show(r, "shape(min)", thlo_f_shape(r, min));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_CLAMP_C2, "rank(max) == 0 or shape(max) == shape(operand)",
        thlo_f_or(r, thlo_f_equal(r, thlo_f_rank(r, max), thlo_int(r, 0)),
            thlo_f_equal(r, thlo_f_shape(r, max), thlo_f_shape(r, operand))))) {
        thlo_show(r, "max", max);
        thlo_show(r, "rank(max)", thlo_f_rank(r, max));
        thlo_show(r, "shape(max)", thlo_f_shape(r, max));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C3) */
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_CLAMP_C3, "same(baseline_element_type([min, operand, max]))",
            thlo_f_same(r,
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, min, operand, max))))) {
            thlo_show(r, "min", min);
            thlo_show(r, "operand", operand);
            thlo_show(r, "max", max);
            thlo_show(r, "baseline_element_type([min, operand, max])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, min, operand, max)));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_CLAMP_C3, "is_alike(min, operand) and is_alike(max, operand)",
            thlo_f_and(r, thlo_f_is_alike(r, min, operand), thlo_f_is_alike(r, max, operand)))) {
            thlo_show(r, "min", min);
            thlo_show(r, "operand", operand);
            thlo_show(r, "max", max);
        }
    }

    /* (C4) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CLAMP_C4, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CLAMP_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_clamp(thlo_rules *r)
{
    /* (C4) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/elementwise.yaml, row `compare` */
void thlo_verify_compare(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPARE_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_COMPARE_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I3) comparison_direction */
    thlo_expect_attribute(r, THLO_COMPARE_I3, "comparison_direction",
        "one of EQ, NE, GE, GT, LE, LT", 0, true);

    /* (I4) compare_type */
    thlo_expect_attribute(r, THLO_COMPARE_I4, "compare_type",
        "one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED", 1, false);

    /* (C1) */
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_COMPARE_C1,
            "baseline_element_type(lhs) == baseline_element_type(rhs)",
            thlo_f_equal(r, thlo_f_baseline_element_type(r, lhs),
                thlo_f_baseline_element_type(r, rhs)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "baseline_element_type(lhs)", thlo_f_baseline_element_type(r, lhs));
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "baseline_element_type(rhs)", thlo_f_baseline_element_type(r, rhs));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_COMPARE_C1, "is_alike(lhs, rhs)", thlo_f_is_alike(r, lhs, rhs))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
        }
    }

    /* (C2) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COMPARE_C2, "type(result) = tensor(common(shape([lhs, rhs])), i1)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(shape([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
        thlo_show(r, "tensor(common(shape([lhs, rhs])), i1)",
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_dtype_term(r, THLO_I1)));
    }

    /* (C3) */
    const thlo_term compare_type = thlo_attribute(r, 1);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 1))) {
            if (thlo_breaks(r, THLO_COMPARE_C3,
                "compare_type in ([SIGNED] if is_signed(lhs) else [UNSIGNED] if is_unsigned(lhs) or is_boolean(lhs) else [FLOAT] if is_complex(lhs) else [FLOAT, TOTALORDER]) when is_present(compare_type)",
                thlo_f_contains(r,
                    thlo_f_if(r, thlo_f_is_signed(r, lhs), THLO_LIST(r, thlo_word(r, "SIGNED")),
                        thlo_f_if(r,
                            thlo_f_or(r, thlo_f_is_unsigned(r, lhs), thlo_f_is_boolean(r, lhs)),
                            THLO_LIST(r, thlo_word(r, "UNSIGNED")),
                            thlo_f_if(r, thlo_f_is_complex(r, lhs),
                                THLO_LIST(r, thlo_word(r, "FLOAT")),
                                THLO_LIST(r, thlo_word(r, "FLOAT"), thlo_word(r, "TOTALORDER"))))),
                    compare_type))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "compare_type", compare_type);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_COMPARE_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_compare(thlo_rules *r)
{
    /* (C2) type(result) = tensor(common(shape([lhs, rhs])), i1) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
            thlo_dtype_term(r, THLO_I1)));
}

const void *thlo_decode_compare(thlo_rules *r)
{
    thlo_compare_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term comparison_direction = thlo_attribute(r, 0);
        attrs->comparison_direction = (thlo_comparison_direction)thlo_as_case(r, 0,
            comparison_direction);
        const thlo_term compare_type = thlo_attribute(r, 1);
        attrs->compare_type = (thlo_comparison_type)thlo_as_case(r, 1, compare_type);
    }
    return attrs;
}

/* spec/ops/elementwise.yaml, row `select` */
void thlo_verify_select(thlo_rules *r)
{
    /* (I1) pred */
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SELECT_I1, "pred", "a tensor of boolean", pred, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);

    /* (I2) on_true */
    const thlo_term on_true = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SELECT_I2, "on_true", "a tensor, not quantized per axis", on_true,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I3) on_false */
    const thlo_term on_false = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SELECT_I3, "on_false", "a tensor, not quantized per axis", on_false,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (C1) */
    if (thlo_breaks(r, THLO_SELECT_C1, "rank(pred) == 0 or shape(pred) == shape(on_true)",
        thlo_f_or(r, thlo_f_equal(r, thlo_f_rank(r, pred), thlo_int(r, 0)),
            thlo_f_equal(r, thlo_f_shape(r, pred), thlo_f_shape(r, on_true))))) {
        thlo_show(r, "pred", pred);
        thlo_show(r, "rank(pred)", thlo_f_rank(r, pred));
        thlo_show(r, "shape(pred)", thlo_f_shape(r, pred));
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "shape(on_true)", thlo_f_shape(r, on_true));
    }

    /* (C2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term picked = thlo_f_common(r,
        thlo_map1(r, thlo_f_shape, THLO_LIST(r, on_true, on_false)));
    const thlo_term extent = thlo_f_if(r, thlo_f_equal(r, thlo_f_rank(r, pred), thlo_int(r, 0)),
        picked,
        thlo_f_common(r,
            THLO_LIST(r, picked, thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, pred)))));
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SELECT_C2,
            "baseline_type(result) = tensor(extent, common(baseline_element_type([on_true, on_false])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r, extent,
                    thlo_f_common(r,
                        thlo_map1(r, thlo_f_baseline_element_type,
                            THLO_LIST(r, on_true, on_false))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "extent", extent);
            thlo_show(r, "on_true", on_true);
            thlo_show(r, "on_false", on_false);
            thlo_show(r, "baseline_element_type([on_true, on_false])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false)));
            thlo_show(r, "common(baseline_element_type([on_true, on_false]))",
                thlo_f_common(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false))));
            thlo_show(r, "tensor(extent, common(baseline_element_type([on_true, on_false])))",
                thlo_f_tensor(r, extent,
                    thlo_f_common(r,
                        thlo_map1(r, thlo_f_baseline_element_type,
                            THLO_LIST(r, on_true, on_false)))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SELECT_C2,
            "baseline_type(result) = tensor(extent, widest(baseline_element_type([on_true, on_false])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r, extent,
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type,
                            THLO_LIST(r, on_true, on_false))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "extent", extent);
            thlo_show(r, "on_true", on_true);
            thlo_show(r, "on_false", on_false);
            thlo_show(r, "baseline_element_type([on_true, on_false])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false)));
            thlo_show(r, "widest(baseline_element_type([on_true, on_false]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false))));
            thlo_show(r, "tensor(extent, widest(baseline_element_type([on_true, on_false])))",
                thlo_f_tensor(r, extent,
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type,
                            THLO_LIST(r, on_true, on_false)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SELECT_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_select(thlo_rules *r)
{
    /* (C2) baseline_type(result) = tensor(extent, common(baseline_element_type([on_true, on_false]))) */
    const thlo_term pred = thlo_operand(r, 0);
    const thlo_term on_true = thlo_operand(r, 1);
    const thlo_term on_false = thlo_operand(r, 2);
    const thlo_term picked = thlo_f_common(r,
        thlo_map1(r, thlo_f_shape, THLO_LIST(r, on_true, on_false)));
    const thlo_term extent = thlo_f_if(r, thlo_f_equal(r, thlo_f_rank(r, pred), thlo_int(r, 0)),
        picked,
        thlo_f_common(r,
            THLO_LIST(r, picked, thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, pred)))));
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, extent,
                thlo_f_common(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false)))));
    }

    /* (C2) baseline_type(result) = tensor(extent, widest(baseline_element_type([on_true, on_false]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, extent,
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, on_true, on_false)))));
    }
}
