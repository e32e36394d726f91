/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/contraction.yaml, row `dot_general` ==== */

static void dot_general_check_i8(thlo_rules *r, thlo_term lhs_precision_type)
{
    const char *rule = "is_precision(lhs_precision_type) when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_is_precision(r, lhs_precision_type);
    if (thlo_breaks(r, THLO_DOT_GENERAL_I8, rule, holds)) {
        thlo_show(r, "lhs_precision_type", lhs_precision_type);
    }
}

static void dot_general_check_i9(thlo_rules *r, thlo_term rhs_precision_type)
{
    const char *rule = "is_precision(rhs_precision_type) when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_is_precision(r, rhs_precision_type);
    if (thlo_breaks(r, THLO_DOT_GENERAL_I9, rule, holds)) {
        thlo_show(r, "rhs_precision_type", rhs_precision_type);
    }
}

static void dot_general_check_i10(thlo_rules *r, thlo_term accumulation_type)
{
    const char *rule = "is_precision(accumulation_type) when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_is_precision(r, accumulation_type);
    if (thlo_breaks(r, THLO_DOT_GENERAL_I10, rule, holds)) {
        thlo_show(r, "accumulation_type", accumulation_type);
    }
}

static void dot_general_check_c1(thlo_rules *r, thlo_term lhs_batching_dimensions,
    thlo_term rhs_batching_dimensions)
{
    const char *rule = "len(lhs_batching_dimensions) == len(rhs_batching_dimensions)";
    const thlo_term count = thlo_f_len(r, lhs_batching_dimensions);
    const thlo_term count_2 = thlo_f_len(r, rhs_batching_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, count_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C1, rule, holds)) {
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "len(lhs_batching_dimensions)", count);
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "len(rhs_batching_dimensions)", count_2);
    }
}

static void dot_general_check_c2(thlo_rules *r, thlo_term lhs_contracting_dimensions,
    thlo_term rhs_contracting_dimensions)
{
    const char *rule = "len(lhs_contracting_dimensions) == len(rhs_contracting_dimensions)";
    const thlo_term count = thlo_f_len(r, lhs_contracting_dimensions);
    const thlo_term count_2 = thlo_f_len(r, rhs_contracting_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, count_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C2, rule, holds)) {
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "len(lhs_contracting_dimensions)", count);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "len(rhs_contracting_dimensions)", count_2);
    }
}

static void dot_general_check_c3(thlo_rules *r, thlo_term lhs_used)
{
    const char *rule = "is_unique(lhs_used)";
    const thlo_term holds = thlo_f_is_unique(r, lhs_used);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C3, rule, holds)) {
        thlo_show(r, "lhs_used", lhs_used);
    }
}

static void dot_general_check_c4(thlo_rules *r, thlo_term rhs_used)
{
    const char *rule = "is_unique(rhs_used)";
    const thlo_term holds = thlo_f_is_unique(r, rhs_used);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C4, rule, holds)) {
        thlo_show(r, "rhs_used", rhs_used);
    }
}

static void dot_general_check_c5(thlo_rules *r, thlo_term lhs_batching_dimensions, thlo_term lhs)
{
    const char *rule = "0 <= lhs_batching_dimensions < rank(lhs)";
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term is_below = thlo_f_less(r, lhs_batching_dimensions, lhs_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), lhs_batching_dimensions), is_below);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C5, rule, holds)) {
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
    }
}

static void dot_general_check_c6(thlo_rules *r, thlo_term lhs_contracting_dimensions, thlo_term lhs)
{
    const char *rule = "0 <= lhs_contracting_dimensions < rank(lhs)";
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term is_below = thlo_f_less(r, lhs_contracting_dimensions, lhs_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), lhs_contracting_dimensions), is_below);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C6, rule, holds)) {
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
    }
}

static void dot_general_check_c7(thlo_rules *r, thlo_term rhs_batching_dimensions, thlo_term rhs)
{
    const char *rule = "0 <= rhs_batching_dimensions < rank(rhs)";
    const thlo_term rhs_rank = thlo_f_rank(r, rhs);
    const thlo_term is_below = thlo_f_less(r, rhs_batching_dimensions, rhs_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), rhs_batching_dimensions), is_below);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C7, rule, holds)) {
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", rhs_rank);
    }
}

static void dot_general_check_c8(thlo_rules *r, thlo_term rhs_contracting_dimensions, thlo_term rhs)
{
    const char *rule = "0 <= rhs_contracting_dimensions < rank(rhs)";
    const thlo_term rhs_rank = thlo_f_rank(r, rhs);
    const thlo_term is_below = thlo_f_less(r, rhs_contracting_dimensions, rhs_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), rhs_contracting_dimensions), is_below);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C8, rule, holds)) {
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", rhs_rank);
    }
}

static void dot_general_check_c9(thlo_rules *r, thlo_term lhs_batch, thlo_term rhs_batch)
{
    const char *rule = "lhs_batch == rhs_batch";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term holds = thlo_f_equal(r, lhs_batch, rhs_batch);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C9, rule, holds)) {
        thlo_show(r, "lhs_batch", lhs_batch);
        thlo_show(r, "rhs_batch", rhs_batch);
    }
}

static void dot_general_check_c10(thlo_rules *r, thlo_term lhs,
    thlo_term lhs_contracting_dimensions, thlo_term rhs, thlo_term rhs_contracting_dimensions)
{
    const char *rule = "dim(lhs, lhs_contracting_dimensions) == dim(rhs, "
                       "rhs_contracting_dimensions) when not is_present(sparsity_config)";
    const thlo_term not_has_sparsity_config = thlo_f_not(r,
        thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG));
    if (!thlo_applies(r, not_has_sparsity_config))
        return;
    const thlo_term dim = thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions);
    const thlo_term dim_2 = thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions);
    const thlo_term holds = thlo_f_equal(r, dim, dim_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C10, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "dim(lhs, lhs_contracting_dimensions)", dim);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "dim(rhs, rhs_contracting_dimensions)", dim_2);
    }
}

static void dot_general_check_c11_spec(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) == 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_equal(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C11, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void dot_general_check_c11_upstream(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) <= 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_at_most(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C11, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void dot_general_check_c12(thlo_rules *r, thlo_term result, thlo_term lhs_batch,
    thlo_term rhs_batch, thlo_term lhs, thlo_term lhs_used, thlo_term rhs, thlo_term rhs_used)
{
    const char *rule = "shape(result) = [*common([lhs_batch, rhs_batch]), *drop(shape(lhs), "
                       "lhs_used), *drop(shape(rhs), rhs_used)]";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs_batch, rhs_batch));
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term lhs_shape_kept = thlo_f_drop(r, lhs_shape, lhs_used);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_kept = thlo_f_drop(r, rhs_shape, rhs_used);
    const thlo_term items = THLO_LIST(r, common, lhs_shape_kept, rhs_shape_kept);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term holds = thlo_fits(r, result_shape, joined);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C12, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "lhs_batch", lhs_batch);
        thlo_show(r, "rhs_batch", rhs_batch);
        thlo_show(r, "common([lhs_batch, rhs_batch])", common);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "drop(shape(lhs), lhs_used)", lhs_shape_kept);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "drop(shape(rhs), rhs_used)", rhs_shape_kept);
    }
}

static void dot_general_check_c13(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "element_type(lhs) == element_type(rhs) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_element_type = thlo_f_element_type(r, lhs);
    const thlo_term rhs_element_type = thlo_f_element_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_element_type, rhs_element_type);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C13, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type(rhs)", rhs_element_type);
    }
}

static void dot_general_check_c14(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term result, thlo_term rhs)
{
    const char *rule = "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_quantized(r, result));
    const thlo_term holds = thlo_f_and(r, are_equal, thlo_f_is_quantized(r, rhs));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C14, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "result", result);
        thlo_show(r, "rhs", rhs);
    }
}

static void dot_general_check_c15(thlo_rules *r, thlo_term quantized, thlo_term rhs)
{
    const char *rule = "zero_points(rhs) == 0 when quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term rhs_zero_points = thlo_f_zero_points(r, rhs);
    const thlo_term holds = thlo_f_equal(r, rhs_zero_points, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C15, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "zero_points(rhs)", rhs_zero_points);
    }
}

static void dot_general_check_c16(thlo_rules *r, thlo_term rhs,
    thlo_term rhs_contracting_dimensions)
{
    const char *rule = "quantization_dimension(rhs) not in rhs_contracting_dimensions when "
                       "is_per_axis(rhs)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, rhs)))
        return;
    const thlo_term rhs_quantization_dimension = thlo_f_quantization_dimension(r, rhs);
    const thlo_term is_listed = thlo_f_contains(r, rhs_contracting_dimensions,
        rhs_quantization_dimension);
    const thlo_term holds = thlo_f_not(r, is_listed);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C16, rule, holds)) {
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "quantization_dimension(rhs)", rhs_quantization_dimension);
    }
}

static void dot_general_check_c17_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "storage_type(lhs) == storage_type(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_storage_type = thlo_f_storage_type(r, lhs);
    const thlo_term rhs_storage_type = thlo_f_storage_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_storage_type, rhs_storage_type);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C17, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "storage_type(lhs)", lhs_storage_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "storage_type(rhs)", rhs_storage_type);
    }
}

static void dot_general_check_c17_upstream(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "bits(lhs) == bits(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_bits = thlo_f_bits(r, lhs);
    const thlo_term rhs_bits = thlo_f_bits(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_bits, rhs_bits);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C17, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "bits(lhs)", lhs_bits);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "bits(rhs)", rhs_bits);
    }
}

static void dot_general_check_c18(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
{
    const char *rule = "expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when"
                       " is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_expressed_type = thlo_f_expressed_type(r, lhs);
    const thlo_term rhs_expressed_type = thlo_f_expressed_type(r, rhs);
    const thlo_term result_expressed_type = thlo_f_expressed_type(r, result);
    const thlo_term items = THLO_LIST(r, lhs_expressed_type, rhs_expressed_type,
        result_expressed_type);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C18, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "expressed_type(lhs)", lhs_expressed_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", result_expressed_type);
    }
}

static void dot_general_check_c19(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
{
    const char *rule = "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_per_tensor(r, rhs));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_is_per_tensor(r, result);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C19, rule, holds)) {
        thlo_show(r, "result", result);
    }
}

static void dot_general_check_c20(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "element_type(lhs) == expressed_type(rhs) == element_type(result) when "
                       "quantized and not is_quantized(lhs)";
    const thlo_term not_lhs_is_quantized = thlo_f_not(r, thlo_f_is_quantized(r, lhs));
    const thlo_term all_hold = thlo_f_and(r, quantized, not_lhs_is_quantized);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term lhs_element_type = thlo_f_element_type(r, lhs);
    const thlo_term rhs_expressed_type = thlo_f_expressed_type(r, rhs);
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term items = THLO_LIST(r, lhs_element_type, rhs_expressed_type, result_element_type);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C20, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void dot_general_check_c21(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "precision_config == DEFAULT when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_equal(r, precision_config, thlo_word(r, "DEFAULT"));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C21, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
    }
}

static void dot_general_check_c22(thlo_rules *r, thlo_term lhs_component_count)
{
    const char *rule = "0 < lhs_component_count when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), lhs_component_count);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C22, rule, holds)) {
        thlo_show(r, "lhs_component_count", lhs_component_count);
    }
}

static void dot_general_check_c23(thlo_rules *r, thlo_term rhs_component_count)
{
    const char *rule = "0 < rhs_component_count when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), rhs_component_count);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C23, rule, holds)) {
        thlo_show(r, "rhs_component_count", rhs_component_count);
    }
}

static void dot_general_check_c24(thlo_rules *r, thlo_term num_primitive_operations)
{
    const char *rule = "0 < num_primitive_operations when is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), num_primitive_operations);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C24, rule, holds)) {
        thlo_show(r, "num_primitive_operations", num_primitive_operations);
    }
}

static void dot_general_check_s1(thlo_rules *r, thlo_term lhs_scaling, thlo_term rhs_scaling)
{
    const char *rule = "is_defined(lhs_scaling) or is_defined(rhs_scaling) when "
                       "is_present(block_scaling_config)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_BLOCK_SCALING_CONFIG)))
        return;
    const thlo_term holds = thlo_f_or(r, thlo_f_is_defined(r, lhs_scaling),
        thlo_f_is_defined(r, rhs_scaling));
    if (thlo_breaks(r, THLO_DOT_GENERAL_S1, rule, holds)) {
        thlo_show(r, "lhs_scaling", lhs_scaling);
        thlo_show(r, "rhs_scaling", rhs_scaling);
    }
}

static void dot_general_check_s2(thlo_rules *r, thlo_term sparsity_config)
{
    const char *rule = "is_defined(sparsity_config.lhs) or is_defined(sparsity_config.rhs) when "
                       "is_present(sparsity_config)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG)))
        return;
    const thlo_term sparsity_config_lhs = thlo_f_field(r, sparsity_config, thlo_word(r, "lhs"));
    const thlo_term is_defined = thlo_f_is_defined(r, sparsity_config_lhs);
    const thlo_term sparsity_config_rhs = thlo_f_field(r, sparsity_config, thlo_word(r, "rhs"));
    const thlo_term is_defined_2 = thlo_f_is_defined(r, sparsity_config_rhs);
    const thlo_term holds = thlo_f_or(r, is_defined, is_defined_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S2, rule, holds)) {
        thlo_show(r, "sparsity_config", sparsity_config);
        thlo_show(r, "sparsity_config.lhs", sparsity_config_lhs);
        thlo_show(r, "sparsity_config.rhs", sparsity_config_rhs);
    }
}

static void dot_general_check_s3(thlo_rules *r, thlo_term named, thlo_term ext_operands,
    thlo_term operands)
{
    const char *rule = "len(named) == len(ext_operands) and is_unique(named) and 2 <= named < "
                       "len(operands)";
    const thlo_term named_count = thlo_f_len(r, named);
    const thlo_term ext_operands_count = thlo_f_len(r, ext_operands);
    const thlo_term are_equal = thlo_f_equal(r, named_count, ext_operands_count);
    const thlo_term operands_count = thlo_f_len(r, operands);
    const thlo_term named_below_operands_count = thlo_f_less(r, named, operands_count);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 2), named),
        named_below_operands_count);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, named), all_hold);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S3, rule, holds)) {
        thlo_show(r, "named", named);
        thlo_show(r, "len(named)", named_count);
        thlo_show(r, "ext_operands", ext_operands);
        thlo_show(r, "len(ext_operands)", ext_operands_count);
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", operands_count);
    }
}

static thlo_term dot_general_let_named(thlo_rules *r, thlo_term lhs_scaling,
    thlo_term sparsity_config, thlo_term rhs_scaling)
{
    const thlo_term lhs_scaling_operands_named = thlo_f_operands_named(r, lhs_scaling,
        thlo_f_field(r, sparsity_config, thlo_word(r, "lhs")));
    const thlo_term rhs_scaling_operands_named = thlo_f_operands_named(r, rhs_scaling,
        thlo_f_field(r, sparsity_config, thlo_word(r, "rhs")));
    const thlo_term items = THLO_LIST(r, lhs_scaling_operands_named, rhs_scaling_operands_named);
    return thlo_f_flatten(r, items);
}

static thlo_term dot_general_let_operands(thlo_rules *r, thlo_term lhs, thlo_term rhs,
    thlo_term ext_operands)
{
    const thlo_term lhs_and_rhs_and_ext_operands = THLO_LIST(r, THLO_LIST(r, lhs, rhs),
        ext_operands);
    return thlo_f_flatten(r, lhs_and_rhs_and_ext_operands);
}

static void dot_general_check_s4(thlo_rules *r, thlo_term lhs_scaling, thlo_term lhs,
    thlo_term operands)
{
    const char *rule = "blocks_cover(shape(lhs), shape(operands[lhs_scaling.scale_idx]), "
                       "or_empty(lhs_scaling.block_sizes)) when is_defined(lhs_scaling)";
    if (!thlo_applies(r, thlo_f_is_defined(r, lhs_scaling)))
        return;
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term lhs_scaling_scale_idx = thlo_f_field(r, lhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item = thlo_f_at(r, operands, lhs_scaling_scale_idx);
    const thlo_term item_shape = thlo_f_shape(r, item);
    const thlo_term lhs_scaling_block_sizes = thlo_f_field(r, lhs_scaling,
        thlo_word(r, "block_sizes"));
    const thlo_term or_empty = thlo_f_or_empty(r, lhs_scaling_block_sizes);
    const thlo_term holds = thlo_f_blocks_cover(r, lhs_shape, item_shape, or_empty);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S4, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "operands", operands);
        thlo_show(r, "lhs_scaling", lhs_scaling);
        thlo_show(r, "lhs_scaling.scale_idx", lhs_scaling_scale_idx);
        thlo_show(r, "operands[lhs_scaling.scale_idx]", item);
        thlo_show(r, "shape(operands[lhs_scaling.scale_idx])", item_shape);
        thlo_show(r, "lhs_scaling.block_sizes", lhs_scaling_block_sizes);
        thlo_show(r, "or_empty(lhs_scaling.block_sizes)", or_empty);
    }
}

static void dot_general_check_s5(thlo_rules *r, thlo_term rhs_scaling, thlo_term rhs,
    thlo_term operands)
{
    const char *rule = "blocks_cover(shape(rhs), shape(operands[rhs_scaling.scale_idx]), "
                       "or_empty(rhs_scaling.block_sizes)) when is_defined(rhs_scaling)";
    if (!thlo_applies(r, thlo_f_is_defined(r, rhs_scaling)))
        return;
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_scaling_scale_idx = thlo_f_field(r, rhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item = thlo_f_at(r, operands, rhs_scaling_scale_idx);
    const thlo_term item_shape = thlo_f_shape(r, item);
    const thlo_term rhs_scaling_block_sizes = thlo_f_field(r, rhs_scaling,
        thlo_word(r, "block_sizes"));
    const thlo_term or_empty = thlo_f_or_empty(r, rhs_scaling_block_sizes);
    const thlo_term holds = thlo_f_blocks_cover(r, rhs_shape, item_shape, or_empty);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S5, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rhs_scaling", rhs_scaling);
        thlo_show(r, "rhs_scaling.scale_idx", rhs_scaling_scale_idx);
        thlo_show(r, "operands[rhs_scaling.scale_idx]", item);
        thlo_show(r, "shape(operands[rhs_scaling.scale_idx])", item_shape);
        thlo_show(r, "rhs_scaling.block_sizes", rhs_scaling_block_sizes);
        thlo_show(r, "or_empty(rhs_scaling.block_sizes)", or_empty);
    }
}

static void dot_general_check_s6(thlo_rules *r, thlo_term lhs_scaling, thlo_term operands)
{
    const char *rule = "has_same_sizes(operands[lhs_scaling.zero_idx], "
                       "operands[lhs_scaling.scale_idx]) when is_defined(lhs_scaling.zero_idx)";
    const thlo_term lhs_scaling_zero_idx = thlo_f_field(r, lhs_scaling, thlo_word(r, "zero_idx"));
    const thlo_term is_defined = thlo_f_is_defined(r, lhs_scaling_zero_idx);
    if (!thlo_applies(r, is_defined))
        return;
    const thlo_term item = thlo_f_at(r, operands, lhs_scaling_zero_idx);
    const thlo_term lhs_scaling_scale_idx = thlo_f_field(r, lhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item_2 = thlo_f_at(r, operands, lhs_scaling_scale_idx);
    const thlo_term holds = thlo_f_has_same_sizes(r, item, item_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S6, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "lhs_scaling", lhs_scaling);
        thlo_show(r, "lhs_scaling.zero_idx", lhs_scaling_zero_idx);
        thlo_show(r, "operands[lhs_scaling.zero_idx]", item);
        thlo_show(r, "lhs_scaling.scale_idx", lhs_scaling_scale_idx);
        thlo_show(r, "operands[lhs_scaling.scale_idx]", item_2);
    }
}

static void dot_general_check_s7(thlo_rules *r, thlo_term rhs_scaling, thlo_term operands)
{
    const char *rule = "has_same_sizes(operands[rhs_scaling.zero_idx], "
                       "operands[rhs_scaling.scale_idx]) when is_defined(rhs_scaling.zero_idx)";
    const thlo_term rhs_scaling_zero_idx = thlo_f_field(r, rhs_scaling, thlo_word(r, "zero_idx"));
    const thlo_term is_defined = thlo_f_is_defined(r, rhs_scaling_zero_idx);
    if (!thlo_applies(r, is_defined))
        return;
    const thlo_term item = thlo_f_at(r, operands, rhs_scaling_zero_idx);
    const thlo_term rhs_scaling_scale_idx = thlo_f_field(r, rhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item_2 = thlo_f_at(r, operands, rhs_scaling_scale_idx);
    const thlo_term holds = thlo_f_has_same_sizes(r, item, item_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S7, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "rhs_scaling", rhs_scaling);
        thlo_show(r, "rhs_scaling.zero_idx", rhs_scaling_zero_idx);
        thlo_show(r, "operands[rhs_scaling.zero_idx]", item);
        thlo_show(r, "rhs_scaling.scale_idx", rhs_scaling_scale_idx);
        thlo_show(r, "operands[rhs_scaling.scale_idx]", item_2);
    }
}

static void dot_general_check_s8(thlo_rules *r, thlo_term lhs_scaling, thlo_term lhs,
    thlo_term operands)
{
    const char *rule = "blocks_interleave(shape(lhs), shape(operands[lhs_scaling.scale_idx]), "
                       "lhs_scaling) when is_defined(lhs_scaling)";
    if (!thlo_applies(r, thlo_f_is_defined(r, lhs_scaling)))
        return;
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term lhs_scaling_scale_idx = thlo_f_field(r, lhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item = thlo_f_at(r, operands, lhs_scaling_scale_idx);
    const thlo_term item_shape = thlo_f_shape(r, item);
    const thlo_term holds = thlo_f_blocks_interleave(r, lhs_shape, item_shape, lhs_scaling);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S8, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "operands", operands);
        thlo_show(r, "lhs_scaling", lhs_scaling);
        thlo_show(r, "lhs_scaling.scale_idx", lhs_scaling_scale_idx);
        thlo_show(r, "operands[lhs_scaling.scale_idx]", item);
        thlo_show(r, "shape(operands[lhs_scaling.scale_idx])", item_shape);
    }
}

static void dot_general_check_s9(thlo_rules *r, thlo_term rhs_scaling, thlo_term rhs,
    thlo_term operands)
{
    const char *rule = "blocks_interleave(shape(rhs), shape(operands[rhs_scaling.scale_idx]), "
                       "rhs_scaling) when is_defined(rhs_scaling)";
    if (!thlo_applies(r, thlo_f_is_defined(r, rhs_scaling)))
        return;
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_scaling_scale_idx = thlo_f_field(r, rhs_scaling, thlo_word(r, "scale_idx"));
    const thlo_term item = thlo_f_at(r, operands, rhs_scaling_scale_idx);
    const thlo_term item_shape = thlo_f_shape(r, item);
    const thlo_term holds = thlo_f_blocks_interleave(r, rhs_shape, item_shape, rhs_scaling);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S9, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rhs_scaling", rhs_scaling);
        thlo_show(r, "rhs_scaling.scale_idx", rhs_scaling_scale_idx);
        thlo_show(r, "operands[rhs_scaling.scale_idx]", item);
        thlo_show(r, "shape(operands[rhs_scaling.scale_idx])", item_shape);
    }
}

static void dot_general_check_s10(thlo_rules *r, thlo_term sparsity_config, thlo_term lhs,
    thlo_term lhs_contracting_dimensions)
{
    const char *rule = "is_one_in_many(lhs, lhs_contracting_dimensions, sparsity_config.lhs) when"
                       " is_defined(sparsity_config.lhs)";
    const thlo_term sparsity_config_lhs = thlo_f_field(r, sparsity_config, thlo_word(r, "lhs"));
    const thlo_term is_defined = thlo_f_is_defined(r, sparsity_config_lhs);
    if (!thlo_applies(r, is_defined))
        return;
    const thlo_term holds = thlo_f_is_one_in_many(r, lhs, lhs_contracting_dimensions,
        sparsity_config_lhs);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S10, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "sparsity_config", sparsity_config);
        thlo_show(r, "sparsity_config.lhs", sparsity_config_lhs);
    }
}

static void dot_general_check_s11(thlo_rules *r, thlo_term sparsity_config, thlo_term rhs,
    thlo_term rhs_contracting_dimensions)
{
    const char *rule = "is_one_in_many(rhs, rhs_contracting_dimensions, sparsity_config.rhs) when"
                       " is_defined(sparsity_config.rhs)";
    const thlo_term sparsity_config_rhs = thlo_f_field(r, sparsity_config, thlo_word(r, "rhs"));
    const thlo_term is_defined = thlo_f_is_defined(r, sparsity_config_rhs);
    if (!thlo_applies(r, is_defined))
        return;
    const thlo_term holds = thlo_f_is_one_in_many(r, rhs, rhs_contracting_dimensions,
        sparsity_config_rhs);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S11, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "sparsity_config", sparsity_config);
        thlo_show(r, "sparsity_config.rhs", sparsity_config_rhs);
    }
}

static void dot_general_check_s12(thlo_rules *r, thlo_term lhs, thlo_term sparsity_config,
    thlo_term lhs_contracting_dimensions, thlo_term rhs, thlo_term rhs_contracting_dimensions)
{
    const char *rule = "dense_shape(lhs, sparsity_config.lhs)[lhs_contracting_dimensions] == "
                       "dense_shape(rhs, sparsity_config.rhs)[rhs_contracting_dimensions] when "
                       "is_present(sparsity_config)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG)))
        return;
    const thlo_term sparsity_config_lhs = thlo_f_field(r, sparsity_config, thlo_word(r, "lhs"));
    const thlo_term lhs_dense_shape = thlo_f_dense_shape(r, lhs, sparsity_config_lhs);
    const thlo_term item = thlo_f_at(r, lhs_dense_shape, lhs_contracting_dimensions);
    const thlo_term sparsity_config_rhs = thlo_f_field(r, sparsity_config, thlo_word(r, "rhs"));
    const thlo_term rhs_dense_shape = thlo_f_dense_shape(r, rhs, sparsity_config_rhs);
    const thlo_term item_2 = thlo_f_at(r, rhs_dense_shape, rhs_contracting_dimensions);
    const thlo_term holds = thlo_f_equal(r, item, item_2);
    if (thlo_breaks(r, THLO_DOT_GENERAL_S12, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "sparsity_config", sparsity_config);
        thlo_show(r, "sparsity_config.lhs", sparsity_config_lhs);
        thlo_show(r, "dense_shape(lhs, sparsity_config.lhs)", lhs_dense_shape);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "dense_shape(lhs, sparsity_config.lhs)[lhs_contracting_dimensions]", item);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "sparsity_config.rhs", sparsity_config_rhs);
        thlo_show(r, "dense_shape(rhs, sparsity_config.rhs)", rhs_dense_shape);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "dense_shape(rhs, sparsity_config.rhs)[rhs_contracting_dimensions]", item_2);
    }
}

static void dot_general_check_u1(thlo_rules *r, thlo_term lhs_component_count,
    thlo_term rhs_component_count, thlo_term lhs_precision_type, thlo_term rhs_precision_type,
    thlo_term accumulation_type, thlo_term num_primitive_operations,
    thlo_term allow_imprecise_accumulation)
{
    const char *rule = "lhs_component_count == rhs_component_count == 1 and ( "
                       "is_signed_f8(lhs_precision_type) and is_signed_f8(rhs_precision_type) and"
                       " element_type(accumulation_type) == f32 and num_primitive_operations == 1"
                       " or not allow_imprecise_accumulation and element_type(lhs_precision_type)"
                       " == element_type(rhs_precision_type) and "
                       "is_known_precision(element_type(lhs_precision_type), "
                       "element_type(accumulation_type), num_primitive_operations)) when "
                       "is_present(algorithm)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_DOT_GENERAL_ATTR_ALGORITHM)))
        return;
    const thlo_term are_same = thlo_f_same(r,
        THLO_LIST(r, lhs_component_count, rhs_component_count, thlo_int(r, 1)));
    const thlo_term element_type = thlo_f_element_type(r, accumulation_type);
    const thlo_term is_f32 = thlo_f_equal(r, element_type, thlo_dtype_term(r, THLO_F32));
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_signed_f8(r, lhs_precision_type),
        thlo_f_is_signed_f8(r, rhs_precision_type), is_f32,
        thlo_f_equal(r, num_primitive_operations, thlo_int(r, 1)));
    const thlo_term element_type_2 = thlo_f_element_type(r, lhs_precision_type);
    const thlo_term element_type_3 = thlo_f_element_type(r, rhs_precision_type);
    const thlo_term are_equal = thlo_f_equal(r, element_type_2, element_type_3);
    const thlo_term all_hold_2 = THLO_AND(r, thlo_f_not(r, allow_imprecise_accumulation), are_equal,
        thlo_f_is_known_precision(r, element_type_2, element_type, num_primitive_operations));
    const thlo_term one_holds = thlo_f_or(r, all_hold, all_hold_2);
    const thlo_term holds = thlo_f_and(r, are_same, one_holds);
    if (thlo_breaks(r, THLO_DOT_GENERAL_U1, rule, holds)) {
        thlo_show(r, "lhs_component_count", lhs_component_count);
        thlo_show(r, "rhs_component_count", rhs_component_count);
        thlo_show(r, "lhs_precision_type", lhs_precision_type);
        thlo_show(r, "rhs_precision_type", rhs_precision_type);
        thlo_show(r, "accumulation_type", accumulation_type);
        thlo_show(r, "element_type(accumulation_type)", element_type);
        thlo_show(r, "num_primitive_operations", num_primitive_operations);
        thlo_show(r, "allow_imprecise_accumulation", allow_imprecise_accumulation);
        thlo_show(r, "element_type(lhs_precision_type)", element_type_2);
        thlo_show(r, "element_type(rhs_precision_type)", element_type_3);
    }
}

static void dot_general_define_c12(thlo_rules *r, thlo_term lhs_batch, thlo_term rhs_batch,
    thlo_term lhs, thlo_term lhs_used, thlo_term rhs, thlo_term rhs_used)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, lhs_batch, rhs_batch));
    const thlo_term lhs_shape_kept = thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used);
    const thlo_term rhs_shape_kept = thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used);
    const thlo_term items = THLO_LIST(r, common, lhs_shape_kept, rhs_shape_kept);
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_dot_general(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DOT_GENERAL_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DOT_GENERAL_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I3, "lhs_batching_dimensions", "an array<i64>",
        THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I4, "rhs_batching_dimensions", "an array<i64>",
        THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I5, "lhs_contracting_dimensions", "an array<i64>",
        THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I6, "rhs_contracting_dimensions", "an array<i64>",
        THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I7, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", THLO_DOT_GENERAL_ATTR_PRECISION_CONFIG,
        false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I8, "lhs_precision_type", "a type",
        THLO_DOT_GENERAL_ATTR_LHS_PRECISION_TYPE, false);
    const thlo_term lhs_precision_type = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_PRECISION_TYPE);
    dot_general_check_i8(r, lhs_precision_type);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I9, "rhs_precision_type", "a type",
        THLO_DOT_GENERAL_ATTR_RHS_PRECISION_TYPE, false);
    const thlo_term rhs_precision_type = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_PRECISION_TYPE);
    dot_general_check_i9(r, rhs_precision_type);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I10, "accumulation_type", "a type",
        THLO_DOT_GENERAL_ATTR_ACCUMULATION_TYPE, false);
    const thlo_term accumulation_type = thlo_attribute(r, THLO_DOT_GENERAL_ATTR_ACCUMULATION_TYPE);
    dot_general_check_i10(r, accumulation_type);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I11, "lhs_component_count", "an i64",
        THLO_DOT_GENERAL_ATTR_LHS_COMPONENT_COUNT, false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I12, "rhs_component_count", "an i64",
        THLO_DOT_GENERAL_ATTR_RHS_COMPONENT_COUNT, false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I13, "num_primitive_operations", "an i64",
        THLO_DOT_GENERAL_ATTR_NUM_PRIMITIVE_OPERATIONS, false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I14, "allow_imprecise_accumulation", "true or false",
        THLO_DOT_GENERAL_ATTR_ALLOW_IMPRECISE_ACCUMULATION, false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X1, "dot_dimension_numbers", "a whole #stablehlo.dot",
        THLO_DOT_GENERAL_ATTR_DOT_DIMENSION_NUMBERS, true);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X2, "algorithm", "a whole #stablehlo.dot_algorithm",
        THLO_DOT_GENERAL_ATTR_ALGORITHM, false);
    const thlo_term ext_operands = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DOT_GENERAL_X3, "ext_operands",
        "any number, each a tensor, not quantized per axis", ext_operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X4, "block_scaling_config",
        "a whole #stablehlo.block_scaling_config", THLO_DOT_GENERAL_ATTR_BLOCK_SCALING_CONFIG,
        false);
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X5, "sparsity_config",
        "a whole #stablehlo.sparsity_config", THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG, false);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS);
    dot_general_check_c1(r, lhs_batching_dimensions, rhs_batching_dimensions);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS);
    dot_general_check_c2(r, lhs_contracting_dimensions, rhs_contracting_dimensions);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    dot_general_check_c3(r, lhs_used);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions));
    dot_general_check_c4(r, rhs_used);
    dot_general_check_c5(r, lhs_batching_dimensions, lhs);
    dot_general_check_c6(r, lhs_contracting_dimensions, lhs);
    dot_general_check_c7(r, rhs_batching_dimensions, rhs);
    dot_general_check_c8(r, rhs_contracting_dimensions, rhs);
    const thlo_term lhs_batch = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term rhs_batch = thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions);
    dot_general_check_c9(r, lhs_batch, rhs_batch);
    dot_general_check_c10(r, lhs, lhs_contracting_dimensions, rhs, rhs_contracting_dimensions);
    const thlo_term precision_config = thlo_attribute_or(r, THLO_DOT_GENERAL_ATTR_PRECISION_CONFIG,
        false, THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC)
        dot_general_check_c11_spec(r, precision_config);
    if (r->profile != THLO_PROFILE_SPEC)
        dot_general_check_c11_upstream(r, precision_config);
    const thlo_term result = thlo_result(r, 0);
    dot_general_check_c12(r, result, lhs_batch, rhs_batch, lhs, lhs_used, rhs, rhs_used);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC)
        dot_general_check_c13(r, quantized, lhs, rhs);
    dot_general_check_c14(r, quantized, lhs, result, rhs);
    dot_general_check_c15(r, quantized, rhs);
    dot_general_check_c16(r, rhs, rhs_contracting_dimensions);
    if (r->profile == THLO_PROFILE_SPEC)
        dot_general_check_c17_spec(r, lhs, rhs);
    if (r->profile != THLO_PROFILE_SPEC)
        dot_general_check_c17_upstream(r, lhs, rhs);
    dot_general_check_c18(r, lhs, rhs, result);
    dot_general_check_c19(r, lhs, rhs, result);
    dot_general_check_c20(r, quantized, lhs, rhs, result);
    dot_general_check_c21(r, precision_config);
    const thlo_term lhs_component_count = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_COMPONENT_COUNT);
    dot_general_check_c22(r, lhs_component_count);
    const thlo_term rhs_component_count = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_COMPONENT_COUNT);
    dot_general_check_c23(r, rhs_component_count);
    const thlo_term num_primitive_operations = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_NUM_PRIMITIVE_OPERATIONS);
    dot_general_check_c24(r, num_primitive_operations);
    const thlo_term block_scaling_config = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_BLOCK_SCALING_CONFIG);
    const thlo_term lhs_scaling = thlo_f_field(r, block_scaling_config, thlo_word(r, "lhs"));
    const thlo_term rhs_scaling = thlo_f_field(r, block_scaling_config, thlo_word(r, "rhs"));
    dot_general_check_s1(r, lhs_scaling, rhs_scaling);
    const thlo_term sparsity_config = thlo_attribute(r, THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG);
    dot_general_check_s2(r, sparsity_config);
    const thlo_term named = dot_general_let_named(r, lhs_scaling, sparsity_config, rhs_scaling);
    const thlo_term operands = dot_general_let_operands(r, lhs, rhs, ext_operands);
    dot_general_check_s3(r, named, ext_operands, operands);
    dot_general_check_s4(r, lhs_scaling, lhs, operands);
    dot_general_check_s5(r, rhs_scaling, rhs, operands);
    dot_general_check_s6(r, lhs_scaling, operands);
    dot_general_check_s7(r, rhs_scaling, operands);
    dot_general_check_s8(r, lhs_scaling, lhs, operands);
    dot_general_check_s9(r, rhs_scaling, rhs, operands);
    dot_general_check_s10(r, sparsity_config, lhs, lhs_contracting_dimensions);
    dot_general_check_s11(r, sparsity_config, rhs, rhs_contracting_dimensions);
    dot_general_check_s12(r, lhs, sparsity_config, lhs_contracting_dimensions, rhs,
        rhs_contracting_dimensions);
    const thlo_term allow_imprecise_accumulation = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_ALLOW_IMPRECISE_ACCUMULATION);
    if (r->profile != THLO_PROFILE_SPEC)
        dot_general_check_u1(r, lhs_component_count, rhs_component_count, lhs_precision_type,
            rhs_precision_type, accumulation_type, num_primitive_operations,
            allow_imprecise_accumulation);
    thlo_expect_values(r, THLO_DOT_GENERAL_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dot_general(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS);
    const thlo_term lhs_batch = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS);
    const thlo_term rhs_batch = thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions));
    dot_general_define_c12(r, lhs_batch, rhs_batch, lhs, lhs_used, rhs, rhs_used);
}

const void *thlo_decode_dot_general(thlo_rules *r)
{
    thlo_dot_general_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS);
    attrs->lhs_batching_dimensions = thlo_as_dims(r, lhs_batching_dimensions);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS);
    attrs->rhs_batching_dimensions = thlo_as_dims(r, rhs_batching_dimensions);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS);
    attrs->lhs_contracting_dimensions = thlo_as_dims(r, lhs_contracting_dimensions);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS);
    attrs->rhs_contracting_dimensions = thlo_as_dims(r, rhs_contracting_dimensions);
    attrs->precision_config = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_PRECISION_CONFIG);
    attrs->lhs_precision_type = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_LHS_PRECISION_TYPE);
    attrs->rhs_precision_type = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_RHS_PRECISION_TYPE);
    attrs->accumulation_type = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_ACCUMULATION_TYPE);
    const thlo_term lhs_component_count = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_LHS_COMPONENT_COUNT);
    attrs->lhs_component_count = thlo_as_int(lhs_component_count);
    const thlo_term rhs_component_count = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_RHS_COMPONENT_COUNT);
    attrs->rhs_component_count = thlo_as_int(rhs_component_count);
    const thlo_term num_primitive_operations = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_NUM_PRIMITIVE_OPERATIONS);
    attrs->num_primitive_operations = thlo_as_int(num_primitive_operations);
    const thlo_term allow_imprecise_accumulation = thlo_attribute(r,
        THLO_DOT_GENERAL_ATTR_ALLOW_IMPRECISE_ACCUMULATION);
    attrs->allow_imprecise_accumulation = thlo_as_int(allow_imprecise_accumulation);
    attrs->dot_dimension_numbers = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_DOT_DIMENSION_NUMBERS);
    attrs->algorithm = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_ALGORITHM);
    attrs->block_scaling_config = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_BLOCK_SCALING_CONFIG);
    attrs->sparsity_config = thlo_as_written(r, THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG);
    return attrs;
}

/* ==== spec/ops/contraction.yaml, row `dot` ==== */

static void dot_check_s1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "1 <= rank([lhs, rhs]) <= 2";
    const thlo_term lhs_and_rhs_rank = thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs));
    const thlo_term one_at_most_lhs_and_rhs_rank = thlo_f_at_most(r, thlo_int(r, 1),
        lhs_and_rhs_rank);
    const thlo_term holds = thlo_f_and(r, one_at_most_lhs_and_rhs_rank,
        thlo_f_at_most(r, lhs_and_rhs_rank, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DOT_S1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank([lhs, rhs])", lhs_and_rhs_rank);
    }
}

static void dot_check_s2(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "shape(lhs)[-1] == shape(rhs)[0]";
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, lhs_shape), thlo_int(r, -1));
    const thlo_term lhs_shape_last = thlo_f_at(r, lhs_shape, last_index);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_at_0 = thlo_f_at(r, rhs_shape, thlo_int(r, 0));
    const thlo_term holds = thlo_f_equal(r, lhs_shape_last, rhs_shape_at_0);
    if (thlo_breaks(r, THLO_DOT_S2, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "shape(lhs)[-1]", lhs_shape_last);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "shape(rhs)[0]", rhs_shape_at_0);
    }
}

static void dot_check_s3(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) <= 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_at_most(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_DOT_S3, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void dot_check_s4(thlo_rules *r, thlo_term result, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "shape(result) = [*shape(lhs)[:-1], *shape(rhs)[1:]]";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, lhs_shape), thlo_int(r, -1));
    const thlo_term lhs_shape_part = thlo_f_between(r, lhs_shape, thlo_int(r, 0), last_index);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_part = thlo_f_between(r, rhs_shape, thlo_int(r, 1),
        thlo_f_len(r, rhs_shape));
    const thlo_term items = THLO_LIST(r, lhs_shape_part, rhs_shape_part);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term holds = thlo_fits(r, result_shape, joined);
    if (thlo_breaks(r, THLO_DOT_S4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
    }
}

static void dot_define_s4(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, lhs_shape), thlo_int(r, -1));
    const thlo_term lhs_shape_part = thlo_f_between(r, lhs_shape, thlo_int(r, 0), last_index);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_part = thlo_f_between(r, rhs_shape, thlo_int(r, 1),
        thlo_f_len(r, rhs_shape));
    const thlo_term items = THLO_LIST(r, lhs_shape_part, rhs_shape_part);
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_dot(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DOT_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DOT_X2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_DOT_X3, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", THLO_DOT_ATTR_PRECISION_CONFIG, false);
    dot_check_s1(r, lhs, rhs);
    dot_check_s2(r, lhs, rhs);
    const thlo_term precision_config = thlo_attribute_or(r, THLO_DOT_ATTR_PRECISION_CONFIG, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    dot_check_s3(r, precision_config);
    const thlo_term result = thlo_result(r, 0);
    dot_check_s4(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_DOT_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dot(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    dot_define_s4(r, lhs, rhs);
}

const void *thlo_decode_dot(thlo_rules *r)
{
    thlo_dot_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->precision_config = thlo_as_written(r, THLO_DOT_ATTR_PRECISION_CONFIG);
    return attrs;
}

/* ==== spec/ops/contraction.yaml, row `einsum` ==== */

static void einsum_check_s1_spec(thlo_rules *r, thlo_term terms)
{
    const char *rule = "0 < len(terms)";
    const thlo_term terms_count = thlo_f_len(r, terms);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), terms_count);
    if (thlo_breaks(r, THLO_EINSUM_S1, rule, holds)) {
        thlo_show(r, "terms", terms);
        thlo_show(r, "len(terms)", terms_count);
    }
}

static void einsum_check_s1_upstream(thlo_rules *r, thlo_term terms)
{
    const char *rule = "0 < len(terms) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term terms_count = thlo_f_len(r, terms);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), terms_count);
    if (thlo_breaks(r, THLO_EINSUM_S1, rule, holds)) {
        thlo_show(r, "terms", terms);
        thlo_show(r, "len(terms)", terms_count);
    }
}

static void einsum_check_s2_spec(thlo_rules *r, thlo_term labels, thlo_term sizes)
{
    const char *rule = "all([is_defined(labelled_size(label, labels, sizes)) for label in "
                       "labels])";
    thlo_each each = thlo_each_of(r, THLO_LIST(r, labels));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        const thlo_term is_defined = thlo_f_is_defined(r,
            thlo_f_labelled_size(r, label, labels, sizes));
        thlo_yield(&each, is_defined);
    }
    const thlo_term each_is_defined = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_is_defined);
    if (thlo_breaks(r, THLO_EINSUM_S2, rule, holds)) {
        thlo_show(r, "labels", labels);
    }
}

static thlo_term einsum_let_labels(thlo_rules *r, thlo_term terms)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1));
    const thlo_term terms_part = thlo_f_between(r, terms, thlo_int(r, 0), last_index);
    return thlo_f_flatten(r, terms_part);
}

static thlo_term einsum_let_sizes(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_shape_and_rhs_shape = THLO_LIST(r, thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    return thlo_f_flatten(r, lhs_shape_and_rhs_shape);
}

static void einsum_check_s2_upstream(thlo_rules *r, thlo_term labels, thlo_term sizes)
{
    const char *rule = "all([is_defined(labelled_size(label, labels, sizes)) for label in "
                       "labels]) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, labels));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        const thlo_term is_defined = thlo_f_is_defined(r,
            thlo_f_labelled_size(r, label, labels, sizes));
        thlo_yield(&each, is_defined);
    }
    const thlo_term each_is_defined = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_is_defined);
    if (thlo_breaks(r, THLO_EINSUM_S2, rule, holds)) {
        thlo_show(r, "labels", labels);
    }
}

static void einsum_check_s3_spec(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_EINSUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static thlo_term einsum_let_result_shape(thlo_rules *r, thlo_term terms, thlo_term labels,
    thlo_term sizes)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1));
    const thlo_term terms_last = thlo_f_at(r, terms, last_index);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, terms_last));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_labelled_size(r, label, labels, sizes));
    }
    return thlo_collected(r, &each);
}

static void einsum_check_s3_upstream(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape when is_running or may_have_shape(result, "
                       "result_shape)";
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r),
        thlo_f_may_have_shape(r, result, result_shape));
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_EINSUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static void einsum_define_s3_spec(thlo_rules *r, thlo_term result_shape)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void einsum_define_s3_upstream(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r),
        thlo_f_may_have_shape(r, result, result_shape));
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_einsum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EINSUM_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_EINSUM_X2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_EINSUM_X3, "einsum_config", "a string",
        THLO_EINSUM_ATTR_EINSUM_CONFIG, true);
    const thlo_term einsum_config = thlo_attribute(r, THLO_EINSUM_ATTR_EINSUM_CONFIG);
    const thlo_term ranks = thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    if (r->profile == THLO_PROFILE_SPEC)
        einsum_check_s1_spec(r, terms);
    if (r->profile != THLO_PROFILE_SPEC)
        einsum_check_s1_upstream(r, terms);
    const thlo_term labels = einsum_let_labels(r, terms);
    const thlo_term sizes = einsum_let_sizes(r, lhs, rhs);
    if (r->profile == THLO_PROFILE_SPEC)
        einsum_check_s2_spec(r, labels, sizes);
    if (r->profile != THLO_PROFILE_SPEC)
        einsum_check_s2_upstream(r, labels, sizes);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term result_shape = einsum_let_result_shape(r, terms, labels, sizes);
    if (r->profile == THLO_PROFILE_SPEC)
        einsum_check_s3_spec(r, result, result_shape);
    if (r->profile != THLO_PROFILE_SPEC)
        einsum_check_s3_upstream(r, result, result_shape);
    thlo_expect_values(r, THLO_EINSUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_einsum(thlo_rules *r)
{
    const thlo_term einsum_config = thlo_attribute(r, THLO_EINSUM_ATTR_EINSUM_CONFIG);
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term ranks = thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    const thlo_term labels = einsum_let_labels(r, terms);
    const thlo_term sizes = einsum_let_sizes(r, lhs, rhs);
    const thlo_term result_shape = einsum_let_result_shape(r, terms, labels, sizes);
    if (r->profile == THLO_PROFILE_SPEC)
        einsum_define_s3_spec(r, result_shape);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        einsum_define_s3_upstream(r, result, result_shape);
}

const void *thlo_decode_einsum(thlo_rules *r)
{
    thlo_einsum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term einsum_config = thlo_attribute(r, THLO_EINSUM_ATTR_EINSUM_CONFIG);
    attrs->einsum_config = thlo_as_string(einsum_config);
    return attrs;
}

/* ==== spec/ops/contraction.yaml, row `unary_einsum` ==== */

static void unary_einsum_check_s1_spec(thlo_rules *r, thlo_term terms)
{
    const char *rule = "0 < len(terms)";
    const thlo_term terms_count = thlo_f_len(r, terms);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), terms_count);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S1, rule, holds)) {
        thlo_show(r, "terms", terms);
        thlo_show(r, "len(terms)", terms_count);
    }
}

static void unary_einsum_check_s1_upstream(thlo_rules *r, thlo_term terms)
{
    const char *rule = "0 < len(terms) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term terms_count = thlo_f_len(r, terms);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), terms_count);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S1, rule, holds)) {
        thlo_show(r, "terms", terms);
        thlo_show(r, "len(terms)", terms_count);
    }
}

static void unary_einsum_check_s2_spec(thlo_rules *r, thlo_term labels, thlo_term sizes)
{
    const char *rule = "all([is_defined(labelled_size(label, labels, sizes)) for label in "
                       "labels])";
    thlo_each each = thlo_each_of(r, THLO_LIST(r, labels));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        const thlo_term is_defined = thlo_f_is_defined(r,
            thlo_f_labelled_size(r, label, labels, sizes));
        thlo_yield(&each, is_defined);
    }
    const thlo_term each_is_defined = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_is_defined);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S2, rule, holds)) {
        thlo_show(r, "labels", labels);
    }
}

static thlo_term unary_einsum_let_labels(thlo_rules *r, thlo_term terms)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1));
    const thlo_term terms_part = thlo_f_between(r, terms, thlo_int(r, 0), last_index);
    return thlo_f_flatten(r, terms_part);
}

static void unary_einsum_check_s2_upstream(thlo_rules *r, thlo_term labels, thlo_term sizes)
{
    const char *rule = "all([is_defined(labelled_size(label, labels, sizes)) for label in "
                       "labels]) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, labels));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        const thlo_term is_defined = thlo_f_is_defined(r,
            thlo_f_labelled_size(r, label, labels, sizes));
        thlo_yield(&each, is_defined);
    }
    const thlo_term each_is_defined = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_is_defined);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S2, rule, holds)) {
        thlo_show(r, "labels", labels);
    }
}

static void unary_einsum_check_s3_spec(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static thlo_term unary_einsum_let_result_shape(thlo_rules *r, thlo_term terms, thlo_term labels,
    thlo_term sizes)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1));
    const thlo_term terms_last = thlo_f_at(r, terms, last_index);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, terms_last));
    while (thlo_more(&each)) {
        const thlo_term label = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_labelled_size(r, label, labels, sizes));
    }
    return thlo_collected(r, &each);
}

static void unary_einsum_check_s3_upstream(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape when is_running or may_have_shape(result, "
                       "result_shape)";
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r),
        thlo_f_may_have_shape(r, result, result_shape));
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_UNARY_EINSUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static void unary_einsum_define_s3_spec(thlo_rules *r, thlo_term result_shape)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void unary_einsum_define_s3_upstream(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r),
        thlo_f_may_have_shape(r, result, result_shape));
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_unary_einsum(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNARY_EINSUM_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_UNARY_EINSUM_X2, "einsum_config", "a string",
        THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG, true);
    const thlo_term einsum_config = thlo_attribute(r, THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG);
    const thlo_term ranks = THLO_LIST(r, thlo_f_rank(r, operand));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    if (r->profile == THLO_PROFILE_SPEC)
        unary_einsum_check_s1_spec(r, terms);
    if (r->profile != THLO_PROFILE_SPEC)
        unary_einsum_check_s1_upstream(r, terms);
    const thlo_term labels = unary_einsum_let_labels(r, terms);
    const thlo_term sizes = thlo_f_shape(r, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        unary_einsum_check_s2_spec(r, labels, sizes);
    if (r->profile != THLO_PROFILE_SPEC)
        unary_einsum_check_s2_upstream(r, labels, sizes);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term result_shape = unary_einsum_let_result_shape(r, terms, labels, sizes);
    if (r->profile == THLO_PROFILE_SPEC)
        unary_einsum_check_s3_spec(r, result, result_shape);
    if (r->profile != THLO_PROFILE_SPEC)
        unary_einsum_check_s3_upstream(r, result, result_shape);
    thlo_expect_values(r, THLO_UNARY_EINSUM_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_unary_einsum(thlo_rules *r)
{
    const thlo_term einsum_config = thlo_attribute(r, THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG);
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term ranks = THLO_LIST(r, thlo_f_rank(r, operand));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    const thlo_term labels = unary_einsum_let_labels(r, terms);
    const thlo_term sizes = thlo_f_shape(r, operand);
    const thlo_term result_shape = unary_einsum_let_result_shape(r, terms, labels, sizes);
    if (r->profile == THLO_PROFILE_SPEC)
        unary_einsum_define_s3_spec(r, result_shape);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        unary_einsum_define_s3_upstream(r, result, result_shape);
}

const void *thlo_decode_unary_einsum(thlo_rules *r)
{
    thlo_unary_einsum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term einsum_config = thlo_attribute(r, THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG);
    attrs->einsum_config = thlo_as_string(einsum_config);
    return attrs;
}

/* ==== spec/ops/contraction.yaml, row `chlo.ragged_dot` ==== */

static void chlo_ragged_dot_check_s1(thlo_rules *r, thlo_term lhs_used, thlo_term lhs)
{
    const char *rule = "is_unique(lhs_used) and 0 <= lhs_used < rank(lhs)";
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term lhs_used_below_lhs_rank = thlo_f_less(r, lhs_used, lhs_rank);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), lhs_used),
        lhs_used_below_lhs_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, lhs_used), all_hold);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S1, rule, holds)) {
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
    }
}

static void chlo_ragged_dot_check_s2(thlo_rules *r, thlo_term rhs_used, thlo_term rhs)
{
    const char *rule = "is_unique(rhs_used) and 0 <= rhs_used < rank(rhs)";
    const thlo_term rhs_rank = thlo_f_rank(r, rhs);
    const thlo_term rhs_used_below_rhs_rank = thlo_f_less(r, rhs_used, rhs_rank);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), rhs_used),
        rhs_used_below_rhs_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, rhs_used), all_hold);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S2, rule, holds)) {
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", rhs_rank);
    }
}

static void chlo_ragged_dot_check_s3(thlo_rules *r, thlo_term lhs,
    thlo_term lhs_batching_dimensions, thlo_term rhs, thlo_term rhs_batching_dimensions)
{
    const char *rule = "dim(lhs, lhs_batching_dimensions) == dim(rhs, rhs_batching_dimensions)";
    const thlo_term dim = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term dim_2 = thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions);
    const thlo_term holds = thlo_f_equal(r, dim, dim_2);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S3, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "dim(lhs, lhs_batching_dimensions)", dim);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "dim(rhs, rhs_batching_dimensions)", dim_2);
    }
}

static void chlo_ragged_dot_check_s4(thlo_rules *r, thlo_term lhs,
    thlo_term lhs_contracting_dimensions, thlo_term rhs, thlo_term rhs_contracting_dimensions)
{
    const char *rule = "dim(lhs, lhs_contracting_dimensions) == dim(rhs, "
                       "rhs_contracting_dimensions)";
    const thlo_term dim = thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions);
    const thlo_term dim_2 = thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions);
    const thlo_term holds = thlo_f_equal(r, dim, dim_2);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S4, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "dim(lhs, lhs_contracting_dimensions)", dim);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "dim(rhs, rhs_contracting_dimensions)", dim_2);
    }
}

static void chlo_ragged_dot_check_s5(thlo_rules *r, thlo_term lhs_ragged_dimensions, thlo_term lhs)
{
    const char *rule = "len(lhs_ragged_dimensions) == 1 and 0 <= lhs_ragged_dimensions < "
                       "rank(lhs)";
    const thlo_term lhs_ragged_dimensions_count = thlo_f_len(r, lhs_ragged_dimensions);
    const thlo_term are_equal = thlo_f_equal(r, lhs_ragged_dimensions_count, thlo_int(r, 1));
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term is_below = thlo_f_less(r, lhs_ragged_dimensions, lhs_rank);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), lhs_ragged_dimensions), is_below);
    const thlo_term holds = thlo_f_and(r, are_equal, all_hold);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S5, rule, holds)) {
        thlo_show(r, "lhs_ragged_dimensions", lhs_ragged_dimensions);
        thlo_show(r, "len(lhs_ragged_dimensions)", lhs_ragged_dimensions_count);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
    }
}

static void chlo_ragged_dot_check_s6(thlo_rules *r, thlo_term group_sizes, thlo_term lhs,
    thlo_term lhs_order, thlo_term ragged, thlo_term groups)
{
    const char *rule = "rank(group_sizes) == 1 or shape(group_sizes) == [*dim(lhs, "
                       "items_before(lhs_order, ragged)), groups]";
    const thlo_term group_sizes_rank = thlo_f_rank(r, group_sizes);
    const thlo_term group_sizes_rank_is_1 = thlo_f_equal(r, group_sizes_rank, thlo_int(r, 1));
    const thlo_term group_sizes_shape = thlo_f_shape(r, group_sizes);
    const thlo_term lhs_order_items_before = thlo_f_items_before(r, lhs_order, ragged);
    const thlo_term dim = thlo_map2(r, thlo_f_dim, lhs, lhs_order_items_before);
    const thlo_term dim_and_just_groups = THLO_LIST(r, dim, THLO_LIST(r, groups));
    const thlo_term joined = thlo_f_flatten(r, dim_and_just_groups);
    const thlo_term group_sizes_shape_is_joined = thlo_f_equal(r, group_sizes_shape, joined);
    const thlo_term holds = thlo_f_or(r, group_sizes_rank_is_1, group_sizes_shape_is_joined);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S6, rule, holds)) {
        thlo_show(r, "group_sizes", group_sizes);
        thlo_show(r, "rank(group_sizes)", group_sizes_rank);
        thlo_show(r, "shape(group_sizes)", group_sizes_shape);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_order", lhs_order);
        thlo_show(r, "ragged", ragged);
        thlo_show(r, "items_before(lhs_order, ragged)", lhs_order_items_before);
        thlo_show(r, "dim(lhs, items_before(lhs_order, ragged))", dim);
        thlo_show(r, "groups", groups);
    }
}

static thlo_term chlo_ragged_dot_let_lhs_order(thlo_rules *r, thlo_term lhs_used, thlo_term ragged,
    thlo_term lhs_batching_dimensions, thlo_term lhs)
{
    const thlo_term up_to_lhs_rank = thlo_f_range(r, thlo_f_rank(r, lhs));
    const thlo_term up_to_lhs_rank_kept = thlo_f_drop(r, up_to_lhs_rank, lhs_used);
    const thlo_term items = THLO_LIST(r, lhs_batching_dimensions, up_to_lhs_rank_kept);
    const thlo_term joined = thlo_f_flatten(r, items);
    return thlo_f_if(r, thlo_f_contains(r, lhs_used, ragged), lhs_used, joined);
}

static thlo_term chlo_ragged_dot_let_groups(thlo_rules *r, thlo_term group_sizes)
{
    const thlo_term group_sizes_shape = thlo_f_shape(r, group_sizes);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, group_sizes_shape), thlo_int(r, -1));
    return thlo_f_at(r, group_sizes_shape, last_index);
}

static void chlo_ragged_dot_check_s7(thlo_rules *r, thlo_term rhs, thlo_term rhs_group_dimensions,
    thlo_term lhs_used, thlo_term ragged, thlo_term groups)
{
    const char *rule = "dim(rhs, rhs_group_dimensions) == ([] if ragged in lhs_used else "
                       "[groups])";
    const thlo_term rhs_dim_rhs_group_dimensions = thlo_map2(r, thlo_f_dim, rhs,
        rhs_group_dimensions);
    const thlo_term chosen = thlo_f_if(r, thlo_f_contains(r, lhs_used, ragged), thlo_empty_list(),
        THLO_LIST(r, groups));
    const thlo_term holds = thlo_f_equal(r, rhs_dim_rhs_group_dimensions, chosen);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S7, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_group_dimensions", rhs_group_dimensions);
        thlo_show(r, "dim(rhs, rhs_group_dimensions)", rhs_dim_rhs_group_dimensions);
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "ragged", ragged);
        thlo_show(r, "groups", groups);
    }
}

static void chlo_ragged_dot_check_s8(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) <= 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_at_most(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S8, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void chlo_ragged_dot_check_s9(thlo_rules *r, thlo_term result, thlo_term result_groups,
    thlo_term lhs, thlo_term lhs_batching_dimensions, thlo_term lhs_used, thlo_term rhs,
    thlo_term rhs_used)
{
    const char *rule = "shape(result) = [*result_groups, *dim(lhs, lhs_batching_dimensions), "
                       "*drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term dim = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term lhs_shape = thlo_f_shape(r, lhs);
    const thlo_term lhs_shape_kept = thlo_f_drop(r, lhs_shape, lhs_used);
    const thlo_term rhs_shape = thlo_f_shape(r, rhs);
    const thlo_term rhs_shape_kept = thlo_f_drop(r, rhs_shape, rhs_used);
    const thlo_term items = THLO_LIST(r, result_groups, dim, lhs_shape_kept, rhs_shape_kept);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term holds = thlo_fits(r, result_shape, joined);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S9, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "result_groups", result_groups);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "dim(lhs, lhs_batching_dimensions)", dim);
        thlo_show(r, "shape(lhs)", lhs_shape);
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "drop(shape(lhs), lhs_used)", lhs_shape_kept);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", rhs_shape);
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "drop(shape(rhs), rhs_used)", rhs_shape_kept);
    }
}

static void chlo_ragged_dot_define_s9(thlo_rules *r, thlo_term result_groups, thlo_term lhs,
    thlo_term lhs_batching_dimensions, thlo_term lhs_used, thlo_term rhs, thlo_term rhs_used)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term lhs_shape_kept = thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used);
    const thlo_term rhs_shape_kept = thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used);
    const thlo_term items = THLO_LIST(r, result_groups,
        thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions), lhs_shape_kept, rhs_shape_kept);
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_chlo_ragged_dot(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X1, "lhs", "a tensor of unquantized or quantized",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X2, "rhs", "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term group_sizes = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X3, "group_sizes", "a tensor of integer",
        group_sizes, THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X4, "lhs_batching_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X5, "rhs_batching_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X6, "lhs_contracting_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X7, "rhs_contracting_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X8, "lhs_ragged_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X9, "rhs_group_dimensions", "an array<i64>",
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X10, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST",
        THLO_CHLO_RAGGED_DOT_ATTR_PRECISION_CONFIG, false);
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X11, "ragged_dot_dimension_numbers",
        "a whole #chlo.ragged_dot", THLO_CHLO_RAGGED_DOT_ATTR_RAGGED_DOT_DIMENSION_NUMBERS, true);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    chlo_ragged_dot_check_s1(r, lhs_used, lhs);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS);
    const thlo_term rhs_group_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions, rhs_group_dimensions));
    chlo_ragged_dot_check_s2(r, rhs_used, rhs);
    chlo_ragged_dot_check_s3(r, lhs, lhs_batching_dimensions, rhs, rhs_batching_dimensions);
    chlo_ragged_dot_check_s4(r, lhs, lhs_contracting_dimensions, rhs, rhs_contracting_dimensions);
    const thlo_term lhs_ragged_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS);
    chlo_ragged_dot_check_s5(r, lhs_ragged_dimensions, lhs);
    const thlo_term ragged = thlo_f_at(r, lhs_ragged_dimensions, thlo_int(r, 0));
    const thlo_term lhs_order = chlo_ragged_dot_let_lhs_order(r, lhs_used, ragged,
        lhs_batching_dimensions, lhs);
    const thlo_term groups = chlo_ragged_dot_let_groups(r, group_sizes);
    chlo_ragged_dot_check_s6(r, group_sizes, lhs, lhs_order, ragged, groups);
    chlo_ragged_dot_check_s7(r, rhs, rhs_group_dimensions, lhs_used, ragged, groups);
    const thlo_term precision_config = thlo_attribute_or(r,
        THLO_CHLO_RAGGED_DOT_ATTR_PRECISION_CONFIG, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    chlo_ragged_dot_check_s8(r, precision_config);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term result_groups = thlo_f_if(r,
        thlo_f_contains(r, lhs_contracting_dimensions, ragged), THLO_LIST(r, groups),
        thlo_empty_list());
    chlo_ragged_dot_check_s9(r, result, result_groups, lhs, lhs_batching_dimensions, lhs_used, rhs,
        rhs_used);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_ragged_dot(thlo_rules *r)
{
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS);
    const thlo_term lhs_ragged_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS);
    const thlo_term ragged = thlo_f_at(r, lhs_ragged_dimensions, thlo_int(r, 0));
    const thlo_term group_sizes = thlo_operand(r, 2);
    const thlo_term groups = chlo_ragged_dot_let_groups(r, group_sizes);
    const thlo_term result_groups = thlo_f_if(r,
        thlo_f_contains(r, lhs_contracting_dimensions, ragged), THLO_LIST(r, groups),
        thlo_empty_list());
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS);
    const thlo_term rhs_group_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions, rhs_group_dimensions));
    chlo_ragged_dot_define_s9(r, result_groups, lhs, lhs_batching_dimensions, lhs_used, rhs,
        rhs_used);
}

const void *thlo_decode_chlo_ragged_dot(thlo_rules *r)
{
    thlo_chlo_ragged_dot_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS);
    attrs->lhs_batching_dimensions = thlo_as_dims(r, lhs_batching_dimensions);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS);
    attrs->rhs_batching_dimensions = thlo_as_dims(r, rhs_batching_dimensions);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS);
    attrs->lhs_contracting_dimensions = thlo_as_dims(r, lhs_contracting_dimensions);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS);
    attrs->rhs_contracting_dimensions = thlo_as_dims(r, rhs_contracting_dimensions);
    const thlo_term lhs_ragged_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS);
    attrs->lhs_ragged_dimensions = thlo_as_dims(r, lhs_ragged_dimensions);
    const thlo_term rhs_group_dimensions = thlo_attribute(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS);
    attrs->rhs_group_dimensions = thlo_as_dims(r, rhs_group_dimensions);
    attrs->precision_config = thlo_as_written(r, THLO_CHLO_RAGGED_DOT_ATTR_PRECISION_CONFIG);
    attrs->ragged_dot_dimension_numbers = thlo_as_written(r,
        THLO_CHLO_RAGGED_DOT_ATTR_RAGGED_DOT_DIMENSION_NUMBERS);
    return attrs;
}
