/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/elementwise.yaml, row `add` ==== */

static void add_check_c1_spec(thlo_rules *r, thlo_term quantized, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs])) when not "
                       "quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_ADD_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void add_check_c1_hlo(thlo_rules *r, thlo_term quantized, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_type(result) = tensor(common(shape([lhs, rhs])), "
                       "widest(baseline_element_type([lhs, rhs]))) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_ADD_C1, rule, holds)) {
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

static void add_check_c2(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "is_quantized(lhs) and is_quantized(rhs) and is_quantized(result) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term holds = THLO_AND(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (thlo_breaks(r, THLO_ADD_C2, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "result", result);
    }
}

static void add_check_c3(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "storage_type(lhs) == storage_type(rhs) == storage_type(result) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term lhs_storage_type = thlo_f_storage_type(r, lhs);
    const thlo_term rhs_storage_type = thlo_f_storage_type(r, rhs);
    const thlo_term result_storage_type = thlo_f_storage_type(r, result);
    const thlo_term items = THLO_LIST(r, lhs_storage_type, rhs_storage_type, result_storage_type);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_ADD_C3, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "storage_type(lhs)", lhs_storage_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "storage_type(rhs)", rhs_storage_type);
        thlo_show(r, "result", result);
        thlo_show(r, "storage_type(result)", result_storage_type);
    }
}

static void add_check_c4(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when"
                       " quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term lhs_expressed_type = thlo_f_expressed_type(r, lhs);
    const thlo_term rhs_expressed_type = thlo_f_expressed_type(r, rhs);
    const thlo_term result_expressed_type = thlo_f_expressed_type(r, result);
    const thlo_term items = THLO_LIST(r, lhs_expressed_type, rhs_expressed_type,
        result_expressed_type);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_ADD_C4, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "expressed_type(lhs)", lhs_expressed_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", result_expressed_type);
    }
}

static void add_check_c5(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "(is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_per_axis(r, lhs),
        thlo_f_is_per_axis(r, rhs));
    const thlo_term holds = thlo_f_equal(r, one_holds, thlo_f_is_per_axis(r, result));
    if (thlo_breaks(r, THLO_ADD_C5, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "result", result);
    }
}

static void add_check_c6(thlo_rules *r, thlo_term lhs, thlo_term result)
{
    const char *rule = "quantization_dimension(lhs) == quantization_dimension(result) when "
                       "is_per_axis(lhs)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, lhs)))
        return;
    const thlo_term lhs_quantization_dimension = thlo_f_quantization_dimension(r, lhs);
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, result);
    const thlo_term holds = thlo_f_equal(r, lhs_quantization_dimension, quantization_dimension);
    if (thlo_breaks(r, THLO_ADD_C6, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "quantization_dimension(lhs)", lhs_quantization_dimension);
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension);
    }
}

static void add_check_c7(thlo_rules *r, thlo_term rhs, thlo_term result)
{
    const char *rule = "quantization_dimension(rhs) == quantization_dimension(result) when "
                       "is_per_axis(rhs)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, rhs)))
        return;
    const thlo_term rhs_quantization_dimension = thlo_f_quantization_dimension(r, rhs);
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, result);
    const thlo_term holds = thlo_f_equal(r, rhs_quantization_dimension, quantization_dimension);
    if (thlo_breaks(r, THLO_ADD_C7, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "quantization_dimension(rhs)", rhs_quantization_dimension);
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension);
    }
}

static void add_check_s1(thlo_rules *r, thlo_term quantized, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "shape(result) = common(shape([lhs, rhs])) when quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term holds = thlo_fits(r, result_shape, common);
    if (thlo_breaks(r, THLO_ADD_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
    }
}

static void add_define_c1_spec(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs)
{
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void add_define_c1_hlo(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs)
{
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

static void add_define_s1(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs)
{
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    thlo_define(r, 0, THLO_PART_SHAPE, common);
}

void thlo_verify_add(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ADD_I1, "lhs", "a tensor of unquantized or quantized", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_ADD_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile != THLO_PROFILE_HLO)
        add_check_c1_spec(r, quantized, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        add_check_c1_hlo(r, quantized, result, lhs, rhs);
    add_check_c2(r, quantized, lhs, rhs, result);
    add_check_c3(r, quantized, lhs, rhs, result);
    add_check_c4(r, quantized, lhs, rhs, result);
    add_check_c5(r, quantized, lhs, rhs, result);
    add_check_c6(r, lhs, result);
    add_check_c7(r, rhs, result);
    add_check_s1(r, quantized, result, lhs, rhs);
    thlo_expect_values(r, THLO_ADD_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_add(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile != THLO_PROFILE_HLO)
        add_define_c1_spec(r, quantized, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        add_define_c1_hlo(r, quantized, lhs, rhs);
    add_define_s1(r, quantized, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `subtract` ==== */

static void subtract_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_SUBTRACT_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void subtract_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_SUBTRACT_C1, rule, holds)) {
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

static void subtract_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void subtract_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_subtract(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SUBTRACT_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SUBTRACT_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        subtract_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        subtract_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_SUBTRACT_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_subtract(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        subtract_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        subtract_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `multiply` ==== */

static void multiply_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_MULTIPLY_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void multiply_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_MULTIPLY_C1, rule, holds)) {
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

static void multiply_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void multiply_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_multiply(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MULTIPLY_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MULTIPLY_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        multiply_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        multiply_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_MULTIPLY_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_multiply(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        multiply_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        multiply_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `fma` ==== */

static void fma_check_c1(thlo_rules *r, thlo_term result, thlo_term a, thlo_term b, thlo_term c)
{
    const char *rule = "type(result) = common(type([a, b, c]))";
    const thlo_term a_and_b_and_c_type = thlo_map1(r, thlo_f_type, THLO_LIST(r, a, b, c));
    const thlo_term common = thlo_f_common(r, a_and_b_and_c_type);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common);
    if (thlo_breaks(r, THLO_FMA_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "a", a);
        thlo_show(r, "b", b);
        thlo_show(r, "c", c);
        thlo_show(r, "common(type([a, b, c]))", common);
    }
}

static void fma_define_c1(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c)
{
    const thlo_term a_and_b_and_c_type = thlo_map1(r, thlo_f_type, THLO_LIST(r, a, b, c));
    const thlo_term common = thlo_f_common(r, a_and_b_and_c_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

void thlo_verify_fma(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FMA_I1, "a", "a tensor of float", a, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_FMA_I2, "b", "a tensor of float", b, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
    const thlo_term c = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_FMA_I3, "c", "a tensor of float", c, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
    const thlo_term result = thlo_result(r, 0);
    fma_check_c1(r, result, a, b, c);
    thlo_expect_values(r, THLO_FMA_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_fma(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    const thlo_term b = thlo_operand(r, 1);
    const thlo_term c = thlo_operand(r, 2);
    fma_define_c1(r, a, b, c);
}

/* ==== spec/ops/elementwise.yaml, row `divide` ==== */

static void divide_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_DIVIDE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void divide_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_DIVIDE_C1, rule, holds)) {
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

static void divide_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void divide_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_divide(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DIVIDE_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DIVIDE_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        divide_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        divide_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_DIVIDE_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_divide(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        divide_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        divide_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `maximum` ==== */

static void maximum_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_MAXIMUM_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void maximum_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_MAXIMUM_C1, rule, holds)) {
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

static void maximum_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void maximum_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_maximum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MAXIMUM_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MAXIMUM_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        maximum_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        maximum_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_MAXIMUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_maximum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        maximum_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        maximum_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `minimum` ==== */

static void minimum_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_MINIMUM_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void minimum_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_MINIMUM_C1, rule, holds)) {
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

static void minimum_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void minimum_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_minimum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MINIMUM_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_MINIMUM_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        minimum_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        minimum_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_MINIMUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_minimum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        minimum_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        minimum_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `remainder` ==== */

static void remainder_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_type(result) = common(baseline_type([lhs, rhs]))";
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), common);
    if (thlo_breaks(r, THLO_REMAINDER_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "common(baseline_type([lhs, rhs]))", common);
    }
}

static void remainder_check_c1_hlo(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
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
    if (thlo_breaks(r, THLO_REMAINDER_C1, rule, holds)) {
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

static void remainder_define_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_baseline_type = thlo_map1(r, thlo_f_baseline_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_baseline_type);
    thlo_define(r, 0, THLO_PART_TYPE, common);
}

static void remainder_define_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs = THLO_LIST(r, lhs, rhs);
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, lhs_and_rhs);
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term baseline_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_baseline_element_type, lhs_and_rhs));
    const thlo_term common_tensor = thlo_f_tensor(r, common, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_remainder(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REMAINDER_I1, "lhs",
        "a tensor of integer, float, complex or per_tensor", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REMAINDER_I2, "rhs",
        "a tensor of integer, float, complex or per_tensor", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        remainder_check_c1_spec(r, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        remainder_check_c1_hlo(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_REMAINDER_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_remainder(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO)
        remainder_define_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        remainder_define_c1_hlo(r, lhs, rhs);
}

/* ==== spec/ops/elementwise.yaml, row `negate` ==== */

static void negate_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_NEGATE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void negate_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_negate(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_NEGATE_I1, "operand",
        "a tensor of integer, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    negate_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_NEGATE_O1, "result",
        "a tensor of integer, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_negate(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    negate_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `sign` ==== */

static void sign_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_SIGN_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void sign_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_sign(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SIGN_I1, "operand",
        "a tensor of signed, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    sign_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_SIGN_O1, "result",
        "a tensor of signed, float, complex or per_tensor", result, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_sign(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    sign_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `floor` ==== */

static void floor_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_FLOOR_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void floor_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_floor(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_FLOOR_I1, "operand", "a tensor of float or per_tensor", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    floor_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_FLOOR_O1, "result", "a tensor of float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_floor(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    floor_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `ceil` ==== */

static void ceil_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_CEIL_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void ceil_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_ceil(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CEIL_I1, "operand", "a tensor of float or per_tensor", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    ceil_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_CEIL_O1, "result", "a tensor of float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_ceil(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    ceil_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `round_nearest_afz` ==== */

static void round_nearest_afz_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_ROUND_NEAREST_AFZ_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void round_nearest_afz_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_round_nearest_afz(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ROUND_NEAREST_AFZ_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    round_nearest_afz_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_ROUND_NEAREST_AFZ_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_round_nearest_afz(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    round_nearest_afz_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `round_nearest_even` ==== */

static void round_nearest_even_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_ROUND_NEAREST_EVEN_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void round_nearest_even_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_round_nearest_even(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ROUND_NEAREST_EVEN_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    round_nearest_even_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_ROUND_NEAREST_EVEN_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_round_nearest_even(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    round_nearest_even_define_c1(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `abs` ==== */

static void abs_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_ABS_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void abs_check_c2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_element_type(result) = baseline_element_type(real_of(operand))";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term real_of_operand = thlo_f_real_of(r, operand);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, real_of_operand);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, baseline_element_type);
    if (thlo_breaks(r, THLO_ABS_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", real_of_operand);
        thlo_show(r, "baseline_element_type(real_of(operand))", baseline_element_type);
    }
}

static void abs_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void abs_define_c2(thlo_rules *r, thlo_term operand)
{
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r,
        thlo_f_real_of(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, baseline_element_type);
}

void thlo_verify_abs(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ABS_I1, "operand",
        "a tensor of signed, float, complex or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
    const thlo_term result = thlo_result(r, 0);
    abs_check_c1(r, result, operand);
    abs_check_c2(r, result, operand);
    thlo_expect_values(r, THLO_ABS_O1, "result", "a tensor of signed, float or per_tensor", result,
        THLO_ALLOW(TENSOR), THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_abs(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    abs_define_c1(r, operand);
    abs_define_c2(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `real` ==== */

static void real_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_REAL_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void real_check_c2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = real_of(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term real_of_operand = thlo_f_real_of(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, real_of_operand);
    if (thlo_breaks(r, THLO_REAL_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", real_of_operand);
    }
}

static void real_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void real_define_c2(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_real_of(r, operand));
}

void thlo_verify_real(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REAL_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    real_check_c1(r, result, operand);
    real_check_c2(r, result, operand);
    thlo_expect_values(r, THLO_REAL_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_real(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    real_define_c1(r, operand);
    real_define_c2(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `imag` ==== */

static void imag_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_IMAG_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void imag_check_c2(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = real_of(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term real_of_operand = thlo_f_real_of(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, real_of_operand);
    if (thlo_breaks(r, THLO_IMAG_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "real_of(operand)", real_of_operand);
    }
}

static void imag_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void imag_define_c2(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_real_of(r, operand));
}

void thlo_verify_imag(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IMAG_I1, "operand", "a tensor of float or complex", operand,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_COMPLEX);
    const thlo_term result = thlo_result(r, 0);
    imag_check_c1(r, result, operand);
    imag_check_c2(r, result, operand);
    thlo_expect_values(r, THLO_IMAG_O1, "result", "a tensor of float", result, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT);
}

void thlo_infer_of_imag(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    imag_define_c1(r, operand);
    imag_define_c2(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `complex` ==== */

static void complex_check_c1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(lhs) == type(rhs)";
    const thlo_term holds = thlo_f_equal(r, thlo_f_type(r, lhs), thlo_f_type(r, rhs));
    if (thlo_breaks(r, THLO_COMPLEX_C1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

static void complex_check_c2(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "shape(result) = common([shape(lhs), unbounded(shape(rhs))])";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_unbounded = thlo_map1(r, thlo_f_unbounded, rhs_shape);
    const thlo_term items = THLO_LIST(r, lhs_shape, rhs_shape_unbounded);
    const thlo_term common = thlo_f_common(r, items);
    const thlo_term holds = thlo_fits(r, result_shape, common);
    if (thlo_breaks(r, THLO_COMPLEX_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "unbounded(shape(rhs))", rhs_shape_unbounded);
        thlo_show(r, "common([shape(lhs), unbounded(shape(rhs))])", common);
    }
}

static void complex_check_c3(thlo_rules *r, thlo_term result, thlo_term lhs)
{
    const char *rule = "element_type(result) = complex_of(lhs)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term complex_of_lhs = thlo_f_complex_of(r, lhs);
    const thlo_term holds = thlo_fits(r, result_element_type, complex_of_lhs);
    if (thlo_breaks(r, THLO_COMPLEX_C3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "complex_of(lhs)", complex_of_lhs);
    }
}

static void complex_define_c2(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term rhs_shape_unbounded = thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, rhs));
    const thlo_term items = THLO_LIST(r, thlo_f_shape(r, lhs), rhs_shape_unbounded);
    const thlo_term common = thlo_f_common(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, common);
}

static void complex_define_c3(thlo_rules *r, thlo_term lhs)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_complex_of(r, lhs));
}

void thlo_verify_complex(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPLEX_I1, "lhs", "a tensor of bf16, f16, f32 or f64", lhs,
        THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_COMPLEX_I2, "rhs", "a tensor of bf16, f16, f32 or f64", rhs,
        THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
    complex_check_c1(r, lhs, rhs);
    const thlo_term result = thlo_result(r, 0);
    complex_check_c2(r, result, lhs, rhs);
    complex_check_c3(r, result, lhs);
    thlo_expect_values(r, THLO_COMPLEX_O1, "result", "a tensor of complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);
}

void thlo_infer_of_complex(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    complex_define_c2(r, lhs, rhs);
    complex_define_c3(r, lhs);
}

/* ==== spec/ops/elementwise.yaml, row `is_finite` ==== */

static void is_finite_check_c1(thlo_rules *r, thlo_term y, thlo_term x)
{
    const char *rule = "type(y) = tensor(shape(x), i1)";
    const thlo_term x_shape = thlo_f_shape(r, x);
    const thlo_term x_shape_tensor = thlo_f_tensor(r, x_shape, thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, y), x_shape_tensor);
    if (thlo_breaks(r, THLO_IS_FINITE_C1, rule, holds)) {
        thlo_show(r, "y", y);
        thlo_show(r, "x", x);
        thlo_show(r, "shape(x)", x_shape);
        thlo_show(r, "tensor(shape(x), i1)", x_shape_tensor);
    }
}

static void is_finite_define_c1(thlo_rules *r, thlo_term x)
{
    const thlo_term x_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, x),
        thlo_dtype_term(r, THLO_I1));
    thlo_define(r, 0, THLO_PART_TYPE, x_shape_tensor);
}

void thlo_verify_is_finite(thlo_rules *r)
{
    const thlo_term x = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IS_FINITE_I1, "x", "a tensor of float or per_tensor", x,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term y = thlo_result(r, 0);
    is_finite_check_c1(r, y, x);
    thlo_expect_values(r, THLO_IS_FINITE_O1, "y", "a tensor of boolean", y, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);
}

void thlo_infer_of_is_finite(thlo_rules *r)
{
    const thlo_term x = thlo_operand(r, 0);
    is_finite_define_c1(r, x);
}

/* ==== spec/ops/elementwise.yaml, row `clamp` ==== */

static void clamp_check_c1(thlo_rules *r, thlo_term min, thlo_term operand)
{
    const char *rule = "rank(min) == 0 or shape(min) == shape(operand)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term min_rank = thlo_f_rank(r, min);
    const thlo_term min_rank_is_0 = thlo_f_equal(r, min_rank, thlo_int(r, 0));
    const thlo_term min_shape = thlo_f_shape(r, min);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term min_shape_is_operand_shape = thlo_f_equal(r, min_shape, operand_shape);
    const thlo_term holds = thlo_f_or(r, min_rank_is_0, min_shape_is_operand_shape);
    if (thlo_breaks(r, THLO_CLAMP_C1, rule, holds)) {
        thlo_show(r, "min", min);
        thlo_show(r, "rank(min)", min_rank);
        thlo_show(r, "shape(min)", min_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void clamp_check_c2(thlo_rules *r, thlo_term max, thlo_term operand)
{
    const char *rule = "rank(max) == 0 or shape(max) == shape(operand)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term max_rank = thlo_f_rank(r, max);
    const thlo_term max_rank_is_0 = thlo_f_equal(r, max_rank, thlo_int(r, 0));
    const thlo_term max_shape = thlo_f_shape(r, max);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term max_shape_is_operand_shape = thlo_f_equal(r, max_shape, operand_shape);
    const thlo_term holds = thlo_f_or(r, max_rank_is_0, max_shape_is_operand_shape);
    if (thlo_breaks(r, THLO_CLAMP_C2, rule, holds)) {
        thlo_show(r, "max", max);
        thlo_show(r, "rank(max)", max_rank);
        thlo_show(r, "shape(max)", max_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void clamp_check_c3_spec(thlo_rules *r, thlo_term min, thlo_term operand, thlo_term max)
{
    const char *rule = "same(baseline_element_type([min, operand, max]))";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, min, operand, max));
    const thlo_term holds = thlo_f_same(r, baseline_element_type);
    if (thlo_breaks(r, THLO_CLAMP_C3, rule, holds)) {
        thlo_show(r, "min", min);
        thlo_show(r, "operand", operand);
        thlo_show(r, "max", max);
        thlo_show(r, "baseline_element_type([min, operand, max])", baseline_element_type);
    }
}

static void clamp_check_c3_hlo(thlo_rules *r, thlo_term min, thlo_term operand, thlo_term max)
{
    const char *rule = "is_alike(min, operand) and is_alike(max, operand)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_alike(r, min, operand),
        thlo_f_is_alike(r, max, operand));
    if (thlo_breaks(r, THLO_CLAMP_C3, rule, holds)) {
        thlo_show(r, "min", min);
        thlo_show(r, "operand", operand);
        thlo_show(r, "max", max);
    }
}

static void clamp_check_c4(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_CLAMP_C4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void clamp_check_u1(thlo_rules *r, thlo_term min, thlo_term operand, thlo_term max,
    thlo_term result)
{
    const char *rule = "same([shape(t) if 0 < rank(t) else shape(operand) for t in [min, operand,"
                       " max, result]])";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term items = THLO_LIST(r, min, operand, max, result);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, items));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term zero_below_t_rank = thlo_f_less(r, thlo_int(r, 0), thlo_f_rank(r, t));
        const thlo_term chosen = thlo_f_if(r, zero_below_t_rank, thlo_f_shape(r, t),
            thlo_f_shape(r, operand));
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_same(r, each_chosen);
    if (thlo_breaks(r, THLO_CLAMP_U1, rule, holds)) {
        thlo_show(r, "min", min);
        thlo_show(r, "operand", operand);
        thlo_show(r, "max", max);
        thlo_show(r, "result", result);
    }
}

static void clamp_define_c4(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_clamp(thlo_rules *r)
{
    const thlo_term min = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CLAMP_I1, "min", "a tensor, not quantized per axis", min,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term operand = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CLAMP_I2, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term max = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CLAMP_I3, "max", "a tensor, not quantized per axis", max,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    clamp_check_c1(r, min, operand);
    clamp_check_c2(r, max, operand);
    if (r->profile != THLO_PROFILE_HLO)
        clamp_check_c3_spec(r, min, operand, max);
    if (r->profile == THLO_PROFILE_HLO)
        clamp_check_c3_hlo(r, min, operand, max);
    const thlo_term result = thlo_result(r, 0);
    clamp_check_c4(r, result, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        clamp_check_u1(r, min, operand, max, result);
    thlo_expect_values(r, THLO_CLAMP_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_clamp(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 1);
    clamp_define_c4(r, operand);
}

/* ==== spec/ops/elementwise.yaml, row `compare` ==== */

static void compare_check_c1_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "baseline_element_type(lhs) == baseline_element_type(rhs)";
    const thlo_term lhs_baseline_element_type = thlo_f_baseline_element_type(r, lhs);
    const thlo_term rhs_baseline_element_type = thlo_f_baseline_element_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_baseline_element_type, rhs_baseline_element_type);
    if (thlo_breaks(r, THLO_COMPARE_C1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "baseline_element_type(lhs)", lhs_baseline_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type(rhs)", rhs_baseline_element_type);
    }
}

static void compare_check_c1_hlo(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "is_alike(lhs, rhs)";
    const thlo_term holds = thlo_f_is_alike(r, lhs, rhs);
    if (thlo_breaks(r, THLO_COMPARE_C1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

static void compare_check_c2(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "type(result) = tensor(common(shape([lhs, rhs])), i1)";
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term common_tensor = thlo_f_tensor(r, common, thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), common_tensor);
    if (thlo_breaks(r, THLO_COMPARE_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape([lhs, rhs])", lhs_and_rhs_shape);
        thlo_show(r, "common(shape([lhs, rhs]))", common);
        thlo_show(r, "tensor(common(shape([lhs, rhs])), i1)", common_tensor);
    }
}

static void compare_check_c3_spec(thlo_rules *r, thlo_term lhs, thlo_term compare_type)
{
    const char *rule = "compare_type in ([SIGNED] if is_signed(lhs) else [UNSIGNED] if "
                       "is_unsigned(lhs) or is_boolean(lhs) else [FLOAT] if is_complex(lhs) else "
                       "[FLOAT, TOTALORDER, WEAKORDER]) when is_present(compare_type)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_COMPARE_ATTR_COMPARE_TYPE)))
        return;
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_unsigned(r, lhs), thlo_f_is_boolean(r, lhs));
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_complex(r, lhs),
        THLO_LIST(r, thlo_word(r, "FLOAT")),
        THLO_LIST(r, thlo_word(r, "FLOAT"), thlo_word(r, "TOTALORDER"), thlo_word(r, "WEAKORDER")));
    const thlo_term chosen_2 = thlo_f_if(r, one_holds, THLO_LIST(r, thlo_word(r, "UNSIGNED")),
        chosen);
    const thlo_term chosen_3 = thlo_f_if(r, thlo_f_is_signed(r, lhs),
        THLO_LIST(r, thlo_word(r, "SIGNED")), chosen_2);
    const thlo_term holds = thlo_f_contains(r, chosen_3, compare_type);
    if (thlo_breaks(r, THLO_COMPARE_C3, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "compare_type", compare_type);
    }
}

static void compare_check_c3_upstream(thlo_rules *r, thlo_term compare_type, thlo_term lhs)
{
    const char *rule = "compare_type != WEAKORDER or is_float(lhs) when is_present(compare_type)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_COMPARE_ATTR_COMPARE_TYPE)))
        return;
    const thlo_term not_is_weakorder = thlo_f_not(r,
        thlo_f_equal(r, compare_type, thlo_word(r, "WEAKORDER")));
    const thlo_term holds = thlo_f_or(r, not_is_weakorder, thlo_f_is_float(r, lhs));
    if (thlo_breaks(r, THLO_COMPARE_C3, rule, holds)) {
        thlo_show(r, "compare_type", compare_type);
        thlo_show(r, "lhs", lhs);
    }
}

static void compare_define_c2(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_shape = thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_shape);
    const thlo_term common_tensor = thlo_f_tensor(r, common, thlo_dtype_term(r, THLO_I1));
    thlo_define(r, 0, THLO_PART_TYPE, common_tensor);
}

void thlo_verify_compare(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPARE_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_COMPARE_I2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_COMPARE_I3, "comparison_direction",
        "one of EQ, NE, GE, GT, LE, LT", THLO_COMPARE_ATTR_COMPARISON_DIRECTION, true);
    thlo_expect_attribute(r, THLO_COMPARE_I4, "compare_type",
        "one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER",
        THLO_COMPARE_ATTR_COMPARE_TYPE, false);
    if (r->profile != THLO_PROFILE_HLO)
        compare_check_c1_spec(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        compare_check_c1_hlo(r, lhs, rhs);
    const thlo_term result = thlo_result(r, 0);
    compare_check_c2(r, result, lhs, rhs);
    const thlo_term compare_type = thlo_attribute(r, THLO_COMPARE_ATTR_COMPARE_TYPE);
    if (r->profile == THLO_PROFILE_SPEC)
        compare_check_c3_spec(r, lhs, compare_type);
    if (r->profile != THLO_PROFILE_SPEC)
        compare_check_c3_upstream(r, compare_type, lhs);
    thlo_expect_values(r, THLO_COMPARE_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_compare(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    compare_define_c2(r, lhs, rhs);
}

const void *thlo_decode_compare(thlo_rules *r)
{
    thlo_compare_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term comparison_direction = thlo_attribute(r,
        THLO_COMPARE_ATTR_COMPARISON_DIRECTION);
    attrs->comparison_direction = (thlo_comparison_direction)thlo_as_case(r,
        THLO_COMPARE_ATTR_COMPARISON_DIRECTION, comparison_direction);
    const thlo_term compare_type = thlo_attribute(r, THLO_COMPARE_ATTR_COMPARE_TYPE);
    attrs->compare_type = (thlo_comparison_type)thlo_as_case(r, THLO_COMPARE_ATTR_COMPARE_TYPE,
        compare_type);
    return attrs;
}

/* ==== spec/ops/elementwise.yaml, row `select` ==== */

static void select_check_c1(thlo_rules *r, thlo_term pred, thlo_term on_true)
{
    const char *rule = "rank(pred) == 0 or shape(pred) == shape(on_true)";
    const thlo_term pred_rank = thlo_f_rank(r, pred);
    const thlo_term pred_rank_is_0 = thlo_f_equal(r, pred_rank, thlo_int(r, 0));
    const thlo_term pred_shape = thlo_f_shape(r, pred);
    const thlo_term on_true_shape = thlo_f_shape(r, on_true);
    const thlo_term pred_shape_is_on_true_shape = thlo_f_equal(r, pred_shape, on_true_shape);
    const thlo_term holds = thlo_f_or(r, pred_rank_is_0, pred_shape_is_on_true_shape);
    if (thlo_breaks(r, THLO_SELECT_C1, rule, holds)) {
        thlo_show(r, "pred", pred);
        thlo_show(r, "rank(pred)", pred_rank);
        thlo_show(r, "shape(pred)", pred_shape);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "shape(on_true)", on_true_shape);
    }
}

static void select_check_c2_spec(thlo_rules *r, thlo_term result, thlo_term extent,
    thlo_term on_true, thlo_term on_false)
{
    const char *rule = "baseline_type(result) = tensor(extent, "
                       "common(baseline_element_type([on_true, on_false])))";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    const thlo_term extent_tensor = thlo_f_tensor(r, extent, common);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), extent_tensor);
    if (thlo_breaks(r, THLO_SELECT_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "extent", extent);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "baseline_element_type([on_true, on_false])", baseline_element_type);
        thlo_show(r, "common(baseline_element_type([on_true, on_false]))", common);
        thlo_show(r, "tensor(extent, common(baseline_element_type([on_true, on_false])))",
            extent_tensor);
    }
}

static thlo_term select_let_extent(thlo_rules *r, thlo_term pred, thlo_term picked)
{
    const thlo_term pred_rank_is_0 = thlo_f_equal(r, thlo_f_rank(r, pred), thlo_int(r, 0));
    const thlo_term pred_shape_unbounded = thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, pred));
    const thlo_term items = THLO_LIST(r, picked, pred_shape_unbounded);
    const thlo_term common = thlo_f_common(r, items);
    return thlo_f_if(r, pred_rank_is_0, picked, common);
}

static thlo_term select_let_picked(thlo_rules *r, thlo_term on_true, thlo_term on_false)
{
    const thlo_term on_true_and_on_false_shape = thlo_map1(r, thlo_f_shape,
        THLO_LIST(r, on_true, on_false));
    return thlo_f_common(r, on_true_and_on_false_shape);
}

static void select_check_c2_hlo(thlo_rules *r, thlo_term result, thlo_term extent,
    thlo_term on_true, thlo_term on_false)
{
    const char *rule = "baseline_type(result) = tensor(extent, "
                       "widest(baseline_element_type([on_true, on_false])))";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term extent_tensor = thlo_f_tensor(r, extent, baseline_element_type_widest);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result), extent_tensor);
    if (thlo_breaks(r, THLO_SELECT_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "extent", extent);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "baseline_element_type([on_true, on_false])", baseline_element_type);
        thlo_show(r, "widest(baseline_element_type([on_true, on_false]))",
            baseline_element_type_widest);
        thlo_show(r, "tensor(extent, widest(baseline_element_type([on_true, on_false])))",
            extent_tensor);
    }
}

static void select_define_c2_spec(thlo_rules *r, thlo_term extent, thlo_term on_true,
    thlo_term on_false)
{
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    const thlo_term extent_tensor = thlo_f_tensor(r, extent, common);
    thlo_define(r, 0, THLO_PART_TYPE, extent_tensor);
}

static void select_define_c2_hlo(thlo_rules *r, thlo_term extent, thlo_term on_true,
    thlo_term on_false)
{
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, on_true, on_false));
    const thlo_term baseline_element_type_widest = thlo_f_widest(r, baseline_element_type);
    const thlo_term extent_tensor = thlo_f_tensor(r, extent, baseline_element_type_widest);
    thlo_define(r, 0, THLO_PART_TYPE, extent_tensor);
}

void thlo_verify_select(thlo_rules *r)
{
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SELECT_I1, "pred", "a tensor of boolean", pred, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);
    const thlo_term on_true = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SELECT_I2, "on_true", "a tensor, not quantized per axis", on_true,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term on_false = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SELECT_I3, "on_false", "a tensor, not quantized per axis", on_false,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    select_check_c1(r, pred, on_true);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term picked = select_let_picked(r, on_true, on_false);
    const thlo_term extent = select_let_extent(r, pred, picked);
    if (r->profile != THLO_PROFILE_HLO)
        select_check_c2_spec(r, result, extent, on_true, on_false);
    if (r->profile == THLO_PROFILE_HLO)
        select_check_c2_hlo(r, result, extent, on_true, on_false);
    thlo_expect_values(r, THLO_SELECT_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_select(thlo_rules *r)
{
    const thlo_term pred = thlo_operand(r, 0);
    const thlo_term on_true = thlo_operand(r, 1);
    const thlo_term on_false = thlo_operand(r, 2);
    const thlo_term picked = select_let_picked(r, on_true, on_false);
    const thlo_term extent = select_let_extent(r, pred, picked);
    if (r->profile != THLO_PROFILE_HLO)
        select_define_c2_spec(r, extent, on_true, on_false);
    if (r->profile == THLO_PROFILE_HLO)
        select_define_c2_hlo(r, extent, on_true, on_false);
}
