/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/convolution.yaml, row `convolution` ==== */

static void convolution_check_c1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "rank(lhs) == rank(rhs)";
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term rhs_rank = thlo_f_rank(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_rank, rhs_rank);
    if (thlo_breaks(r, THLO_CONVOLUTION_C1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", rhs_rank);
    }
}

static void convolution_check_c2(thlo_rules *r, thlo_term window_strides, thlo_term N)
{
    const char *rule = "len(window_strides) == N - 2";
    const thlo_term window_strides_count = thlo_f_len(r, window_strides);
    const thlo_term holds = thlo_f_equal(r, window_strides_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C2, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", window_strides_count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c3(thlo_rules *r, thlo_term window_strides)
{
    const char *rule = "0 < window_strides";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_strides);
    if (thlo_breaks(r, THLO_CONVOLUTION_C3, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
    }
}

static void convolution_check_c4(thlo_rules *r, thlo_term padding, thlo_term N)
{
    const char *rule = "is_padding(padding, N - 2)";
    const thlo_term holds = thlo_f_is_padding(r, padding, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C4, rule, holds)) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c5(thlo_rules *r, thlo_term lhs_dilation, thlo_term N)
{
    const char *rule = "len(lhs_dilation) == N - 2";
    const thlo_term lhs_dilation_count = thlo_f_len(r, lhs_dilation);
    const thlo_term holds = thlo_f_equal(r, lhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C5, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
        thlo_show(r, "len(lhs_dilation)", lhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c6(thlo_rules *r, thlo_term lhs_dilation)
{
    const char *rule = "0 < lhs_dilation";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), lhs_dilation);
    if (thlo_breaks(r, THLO_CONVOLUTION_C6, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
    }
}

static void convolution_check_c7(thlo_rules *r, thlo_term rhs_dilation, thlo_term N)
{
    const char *rule = "len(rhs_dilation) == N - 2";
    const thlo_term rhs_dilation_count = thlo_f_len(r, rhs_dilation);
    const thlo_term holds = thlo_f_equal(r, rhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C7, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
        thlo_show(r, "len(rhs_dilation)", rhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c8(thlo_rules *r, thlo_term rhs_dilation)
{
    const char *rule = "0 < rhs_dilation";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), rhs_dilation);
    if (thlo_breaks(r, THLO_CONVOLUTION_C8, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
    }
}

static void convolution_check_c9(thlo_rules *r, thlo_term window_reversal, thlo_term N)
{
    const char *rule = "len(window_reversal) == N - 2";
    const thlo_term window_reversal_count = thlo_f_len(r, window_reversal);
    const thlo_term holds = thlo_f_equal(r, window_reversal_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C9, rule, holds)) {
        thlo_show(r, "window_reversal", window_reversal);
        thlo_show(r, "len(window_reversal)", window_reversal_count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c10(thlo_rules *r, thlo_term input_batch, thlo_term batch_group_count)
{
    const char *rule = "input_batch % batch_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, input_batch, batch_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CONVOLUTION_C10, rule, holds)) {
        thlo_show(r, "input_batch", input_batch);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void convolution_check_c11(thlo_rules *r, thlo_term input_features,
    thlo_term feature_group_count)
{
    const char *rule = "input_features % feature_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, input_features, feature_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CONVOLUTION_C11, rule, holds)) {
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void convolution_check_c12(thlo_rules *r, thlo_term input_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(input_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, input_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C12, rule, holds)) {
        thlo_show(r, "input_spatial_dimensions", input_spatial_dimensions);
        thlo_show(r, "len(input_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c13(thlo_rules *r, thlo_term input_dimensions, thlo_term N)
{
    const char *rule = "is_unique(input_dimensions) and 0 <= input_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_dimensions),
        thlo_f_less(r, input_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, input_dimensions), all_hold);
    if (thlo_breaks(r, THLO_CONVOLUTION_C13, rule, holds)) {
        thlo_show(r, "input_dimensions", input_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term convolution_let_input_dimensions(thlo_rules *r, thlo_term input_batch_dimension,
    thlo_term input_feature_dimension, thlo_term input_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, input_batch_dimension, input_feature_dimension), input_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void convolution_check_c14(thlo_rules *r, thlo_term rhs,
    thlo_term kernel_input_feature_dimension, thlo_term input_features,
    thlo_term feature_group_count)
{
    const char *rule = "dim(rhs, kernel_input_feature_dimension) == input_features // "
                       "feature_group_count";
    const thlo_term dim = thlo_f_dim(r, rhs, kernel_input_feature_dimension);
    const thlo_term holds = thlo_f_equal(r, dim,
        thlo_f_quotient(r, input_features, feature_group_count));
    if (thlo_breaks(r, THLO_CONVOLUTION_C14, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_input_feature_dimension", kernel_input_feature_dimension);
        thlo_show(r, "dim(rhs, kernel_input_feature_dimension)", dim);
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void convolution_check_c15(thlo_rules *r, thlo_term output_features,
    thlo_term batch_group_count)
{
    const char *rule = "output_features % batch_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, output_features, batch_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CONVOLUTION_C15, rule, holds)) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void convolution_check_c16(thlo_rules *r, thlo_term output_features,
    thlo_term feature_group_count)
{
    const char *rule = "output_features % feature_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, output_features, feature_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CONVOLUTION_C16, rule, holds)) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void convolution_check_c17(thlo_rules *r, thlo_term kernel_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(kernel_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, kernel_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C17, rule, holds)) {
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "len(kernel_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c18(thlo_rules *r, thlo_term kernel_dimensions, thlo_term N)
{
    const char *rule = "is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), kernel_dimensions),
        thlo_f_less(r, kernel_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, kernel_dimensions), all_hold);
    if (thlo_breaks(r, THLO_CONVOLUTION_C18, rule, holds)) {
        thlo_show(r, "kernel_dimensions", kernel_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term convolution_let_kernel_dimensions(thlo_rules *r,
    thlo_term kernel_input_feature_dimension, thlo_term kernel_output_feature_dimension,
    thlo_term kernel_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, kernel_input_feature_dimension, kernel_output_feature_dimension),
        kernel_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void convolution_check_c19(thlo_rules *r, thlo_term output_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(output_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, output_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C19, rule, holds)) {
        thlo_show(r, "output_spatial_dimensions", output_spatial_dimensions);
        thlo_show(r, "len(output_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c20(thlo_rules *r, thlo_term output_dimensions, thlo_term N)
{
    const char *rule = "is_unique(output_dimensions) and 0 <= output_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), output_dimensions),
        thlo_f_less(r, output_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, output_dimensions), all_hold);
    if (thlo_breaks(r, THLO_CONVOLUTION_C20, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term convolution_let_output_dimensions(thlo_rules *r, thlo_term output_batch_dimension,
    thlo_term output_feature_dimension, thlo_term output_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, output_batch_dimension, output_feature_dimension), output_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void convolution_check_c21(thlo_rules *r, thlo_term feature_group_count)
{
    const char *rule = "0 < feature_group_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), feature_group_count);
    if (thlo_breaks(r, THLO_CONVOLUTION_C21, rule, holds)) {
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void convolution_check_c22(thlo_rules *r, thlo_term batch_group_count)
{
    const char *rule = "0 < batch_group_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), batch_group_count);
    if (thlo_breaks(r, THLO_CONVOLUTION_C22, rule, holds)) {
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void convolution_check_c23(thlo_rules *r, thlo_term feature_group_count,
    thlo_term batch_group_count)
{
    const char *rule = "feature_group_count == 1 or batch_group_count == 1";
    const thlo_term holds = thlo_f_or(r, thlo_f_equal(r, feature_group_count, thlo_int(r, 1)),
        thlo_f_equal(r, batch_group_count, thlo_int(r, 1)));
    if (thlo_breaks(r, THLO_CONVOLUTION_C23, rule, holds)) {
        thlo_show(r, "feature_group_count", feature_group_count);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void convolution_check_c24_spec(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) == 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_equal(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_CONVOLUTION_C24, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void convolution_check_c24_upstream(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) <= 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_at_most(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_CONVOLUTION_C24, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void convolution_check_c25(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_CONVOLUTION_C25, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static thlo_term convolution_let_result_shape(thlo_rules *r, thlo_term output_dimensions,
    thlo_term input_batch, thlo_term batch_group_count, thlo_term output_features, thlo_term places)
{
    const thlo_term quotient_and_output_features = THLO_LIST(r,
        thlo_f_quotient(r, input_batch, batch_group_count), output_features);
    const thlo_term items = THLO_LIST(r, quotient_and_output_features, places);
    const thlo_term joined = thlo_f_flatten(r, items);
    return thlo_f_weave(r, thlo_empty_list(), output_dimensions, joined);
}

static thlo_term convolution_let_places(thlo_rules *r, thlo_term padded, thlo_term rhs,
    thlo_term kernel_spatial_dimensions, thlo_term rhs_dilation, thlo_term window_strides)
{
    const thlo_term dim_dilate = thlo_map2(r, thlo_f_dilate,
        thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions), rhs_dilation);
    return thlo_map3(r, thlo_f_windows, padded, dim_dilate, window_strides);
}

static thlo_term convolution_let_padded(thlo_rules *r, thlo_term low_padding, thlo_term lhs,
    thlo_term input_spatial_dimensions, thlo_term lhs_dilation, thlo_term high_padding)
{
    const thlo_term dim_dilate = thlo_map2(r, thlo_f_dilate,
        thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions), lhs_dilation);
    const thlo_term low_padding_plus_dim_dilate = thlo_map2(r, thlo_f_plus, low_padding,
        dim_dilate);
    return thlo_map2(r, thlo_f_plus, low_padding_plus_dim_dilate, high_padding);
}

static void convolution_check_c26(thlo_rules *r, thlo_term result, thlo_term N)
{
    const char *rule = "rank(result) == N";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, result_rank, N);
    if (thlo_breaks(r, THLO_CONVOLUTION_C26, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
        thlo_show(r, "N", N);
    }
}

static void convolution_check_c27_spec(thlo_rules *r, thlo_term quantized, thlo_term result,
    thlo_term lhs, thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs])) when not "
                       "quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CONVOLUTION_C27, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void convolution_check_c27_upstream(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(lhs) == element_type(rhs) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_element_type = thlo_f_element_type(r, lhs);
    const thlo_term rhs_element_type = thlo_f_element_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_element_type, rhs_element_type);
    if (thlo_breaks(r, THLO_CONVOLUTION_C27, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type(rhs)", rhs_element_type);
    }
}

static void convolution_check_c27_hlo(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "is_alike(lhs, rhs) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term holds = thlo_f_is_alike(r, lhs, rhs);
    if (thlo_breaks(r, THLO_CONVOLUTION_C27, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

static void convolution_check_c28(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term result, thlo_term rhs)
{
    const char *rule = "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_quantized(r, result));
    const thlo_term holds = thlo_f_and(r, are_equal, thlo_f_is_quantized(r, rhs));
    if (thlo_breaks(r, THLO_CONVOLUTION_C28, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "result", result);
        thlo_show(r, "rhs", rhs);
    }
}

static void convolution_check_c29(thlo_rules *r, thlo_term rhs,
    thlo_term kernel_output_feature_dimension)
{
    const char *rule = "quantization_dimension(rhs) == kernel_output_feature_dimension when "
                       "is_per_axis(rhs)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, rhs)))
        return;
    const thlo_term rhs_quantization_dimension = thlo_f_quantization_dimension(r, rhs);
    const thlo_term holds = thlo_f_equal(r, rhs_quantization_dimension,
        kernel_output_feature_dimension);
    if (thlo_breaks(r, THLO_CONVOLUTION_C29, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "quantization_dimension(rhs)", rhs_quantization_dimension);
        thlo_show(r, "kernel_output_feature_dimension", kernel_output_feature_dimension);
    }
}

static void convolution_check_c30(thlo_rules *r, thlo_term result,
    thlo_term output_feature_dimension)
{
    const char *rule = "quantization_dimension(result) == output_feature_dimension when "
                       "is_per_axis(result)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, result)))
        return;
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, result);
    const thlo_term holds = thlo_f_equal(r, quantization_dimension, output_feature_dimension);
    if (thlo_breaks(r, THLO_CONVOLUTION_C30, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension);
        thlo_show(r, "output_feature_dimension", output_feature_dimension);
    }
}

static void convolution_check_c31_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "storage_type(lhs) == storage_type(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_storage_type = thlo_f_storage_type(r, lhs);
    const thlo_term rhs_storage_type = thlo_f_storage_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_storage_type, rhs_storage_type);
    if (thlo_breaks(r, THLO_CONVOLUTION_C31, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "storage_type(lhs)", lhs_storage_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "storage_type(rhs)", rhs_storage_type);
    }
}

static void convolution_check_c31_upstream(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "bits(lhs) == bits(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_bits = thlo_f_bits(r, lhs);
    const thlo_term rhs_bits = thlo_f_bits(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_bits, rhs_bits);
    if (thlo_breaks(r, THLO_CONVOLUTION_C31, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "bits(lhs)", lhs_bits);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "bits(rhs)", rhs_bits);
    }
}

static void convolution_check_c32(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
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
    if (thlo_breaks(r, THLO_CONVOLUTION_C32, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "expressed_type(lhs)", lhs_expressed_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", result_expressed_type);
    }
}

static void convolution_check_c33(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
{
    const char *rule = "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_per_tensor(r, rhs));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_is_per_tensor(r, result);
    if (thlo_breaks(r, THLO_CONVOLUTION_C33, rule, holds)) {
        thlo_show(r, "result", result);
    }
}

static void convolution_check_c34(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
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
    if (thlo_breaks(r, THLO_CONVOLUTION_C34, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void convolution_check_u1(thlo_rules *r, thlo_term rhs, thlo_term kernel_spatial_dimensions)
{
    const char *rule = "0 < dim(rhs, kernel_spatial_dimensions)";
    const thlo_term dim = thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), dim);
    if (thlo_breaks(r, THLO_CONVOLUTION_U1, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "dim(rhs, kernel_spatial_dimensions)", dim);
    }
}

static void convolution_define_c25(thlo_rules *r, thlo_term result_shape)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void convolution_define_c27_spec(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_convolution(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONVOLUTION_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CONVOLUTION_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I3, "window_strides", "an array<i64>",
        THLO_CONVOLUTION_ATTR_WINDOW_STRIDES, false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I4, "padding", "dense i64 elements of rank 2",
        THLO_CONVOLUTION_ATTR_PADDING, false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I5, "lhs_dilation", "an array<i64>",
        THLO_CONVOLUTION_ATTR_LHS_DILATION, false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I6, "rhs_dilation", "an array<i64>",
        THLO_CONVOLUTION_ATTR_RHS_DILATION, false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I7, "window_reversal", "an array<i1>",
        THLO_CONVOLUTION_ATTR_WINDOW_REVERSAL, false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I8, "input_batch_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I9, "input_feature_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_INPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I10, "input_spatial_dimensions", "an array<i64>",
        THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I11, "kernel_input_feature_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_KERNEL_INPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I12, "kernel_output_feature_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I13, "kernel_spatial_dimensions", "an array<i64>",
        THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I14, "output_batch_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I15, "output_feature_dimension", "an i64",
        THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I16, "output_spatial_dimensions", "an array<i64>",
        THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I17, "feature_group_count", "an i64",
        THLO_CONVOLUTION_ATTR_FEATURE_GROUP_COUNT, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I18, "batch_group_count", "an i64",
        THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT, true);
    thlo_expect_attribute(r, THLO_CONVOLUTION_I19, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", THLO_CONVOLUTION_ATTR_PRECISION_CONFIG,
        false);
    thlo_expect_attribute(r, THLO_CONVOLUTION_X1, "dimension_numbers", "a whole #stablehlo.conv",
        THLO_CONVOLUTION_ATTR_DIMENSION_NUMBERS, true);
    convolution_check_c1(r, lhs, rhs);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term window_strides = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    convolution_check_c2(r, window_strides, N);
    convolution_check_c3(r, window_strides);
    const thlo_term padding = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
            thlo_f_minus(r, N, thlo_int(r, 2))));
    convolution_check_c4(r, padding, N);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    convolution_check_c5(r, lhs_dilation, N);
    convolution_check_c6(r, lhs_dilation);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    convolution_check_c7(r, rhs_dilation, N);
    convolution_check_c8(r, rhs_dilation);
    const thlo_term window_reversal = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_WINDOW_REVERSAL,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    convolution_check_c9(r, window_reversal, N);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT);
    convolution_check_c10(r, input_batch, batch_group_count);
    const thlo_term input_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_FEATURE_DIMENSION);
    const thlo_term input_features = thlo_f_dim(r, lhs, input_feature_dimension);
    const thlo_term feature_group_count = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_FEATURE_GROUP_COUNT);
    convolution_check_c11(r, input_features, feature_group_count);
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS);
    convolution_check_c12(r, input_spatial_dimensions, N);
    const thlo_term input_dimensions = convolution_let_input_dimensions(r, input_batch_dimension,
        input_feature_dimension, input_spatial_dimensions);
    convolution_check_c13(r, input_dimensions, N);
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_INPUT_FEATURE_DIMENSION);
    convolution_check_c14(r, rhs, kernel_input_feature_dimension, input_features,
        feature_group_count);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    convolution_check_c15(r, output_features, batch_group_count);
    convolution_check_c16(r, output_features, feature_group_count);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    convolution_check_c17(r, kernel_spatial_dimensions, N);
    const thlo_term kernel_dimensions = convolution_let_kernel_dimensions(r,
        kernel_input_feature_dimension, kernel_output_feature_dimension, kernel_spatial_dimensions);
    convolution_check_c18(r, kernel_dimensions, N);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    convolution_check_c19(r, output_spatial_dimensions, N);
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_dimensions = convolution_let_output_dimensions(r, output_batch_dimension,
        output_feature_dimension, output_spatial_dimensions);
    convolution_check_c20(r, output_dimensions, N);
    convolution_check_c21(r, feature_group_count);
    convolution_check_c22(r, batch_group_count);
    convolution_check_c23(r, feature_group_count, batch_group_count);
    const thlo_term precision_config = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_PRECISION_CONFIG,
        false, THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC)
        convolution_check_c24_spec(r, precision_config);
    if (r->profile != THLO_PROFILE_SPEC)
        convolution_check_c24_upstream(r, precision_config);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term low_padding = thlo_f_column(r, padding, thlo_int(r, 0));
    const thlo_term high_padding = thlo_f_column(r, padding, thlo_int(r, 1));
    const thlo_term padded = convolution_let_padded(r, low_padding, lhs, input_spatial_dimensions,
        lhs_dilation, high_padding);
    const thlo_term places = convolution_let_places(r, padded, rhs, kernel_spatial_dimensions,
        rhs_dilation, window_strides);
    const thlo_term result_shape = convolution_let_result_shape(r, output_dimensions, input_batch,
        batch_group_count, output_features, places);
    convolution_check_c25(r, result, result_shape);
    convolution_check_c26(r, result, N);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC)
        convolution_check_c27_spec(r, quantized, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        convolution_check_c27_upstream(r, quantized, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        convolution_check_c27_hlo(r, quantized, lhs, rhs);
    convolution_check_c28(r, quantized, lhs, result, rhs);
    convolution_check_c29(r, rhs, kernel_output_feature_dimension);
    convolution_check_c30(r, result, output_feature_dimension);
    if (r->profile == THLO_PROFILE_SPEC)
        convolution_check_c31_spec(r, lhs, rhs);
    if (r->profile != THLO_PROFILE_SPEC)
        convolution_check_c31_upstream(r, lhs, rhs);
    convolution_check_c32(r, lhs, rhs, result);
    convolution_check_c33(r, lhs, rhs, result);
    convolution_check_c34(r, quantized, lhs, rhs, result);
    if (r->profile != THLO_PROFILE_SPEC)
        convolution_check_u1(r, rhs, kernel_spatial_dimensions);
    thlo_expect_values(r, THLO_CONVOLUTION_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_convolution(thlo_rules *r)
{
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    const thlo_term output_dimensions = convolution_let_output_dimensions(r, output_batch_dimension,
        output_feature_dimension, output_spatial_dimensions);
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term padding = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
            thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term low_padding = thlo_f_column(r, padding, thlo_int(r, 0));
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term high_padding = thlo_f_column(r, padding, thlo_int(r, 1));
    const thlo_term padded = convolution_let_padded(r, low_padding, lhs, input_spatial_dimensions,
        lhs_dilation, high_padding);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term window_strides = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term places = convolution_let_places(r, padded, rhs, kernel_spatial_dimensions,
        rhs_dilation, window_strides);
    const thlo_term result_shape = convolution_let_result_shape(r, output_dimensions, input_batch,
        batch_group_count, output_features, places);
    convolution_define_c25(r, result_shape);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC)
        convolution_define_c27_spec(r, quantized, lhs, rhs);
}

const void *thlo_decode_convolution(thlo_rules *r)
{
    thlo_convolution_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->lhs_dilation = thlo_as_dims(r, lhs_dilation);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->rhs_dilation = thlo_as_dims(r, rhs_dilation);
    const thlo_term window_reversal = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_WINDOW_REVERSAL,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->window_reversal = thlo_as_dims(r, window_reversal);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION);
    attrs->input_batch_dimension = thlo_as_int(input_batch_dimension);
    const thlo_term input_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_FEATURE_DIMENSION);
    attrs->input_feature_dimension = thlo_as_int(input_feature_dimension);
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS);
    attrs->input_spatial_dimensions = thlo_as_dims(r, input_spatial_dimensions);
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_INPUT_FEATURE_DIMENSION);
    attrs->kernel_input_feature_dimension = thlo_as_int(kernel_input_feature_dimension);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    attrs->kernel_output_feature_dimension = thlo_as_int(kernel_output_feature_dimension);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    attrs->kernel_spatial_dimensions = thlo_as_dims(r, kernel_spatial_dimensions);
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION);
    attrs->output_batch_dimension = thlo_as_int(output_batch_dimension);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION);
    attrs->output_feature_dimension = thlo_as_int(output_feature_dimension);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    attrs->output_spatial_dimensions = thlo_as_dims(r, output_spatial_dimensions);
    const thlo_term feature_group_count = thlo_attribute(r,
        THLO_CONVOLUTION_ATTR_FEATURE_GROUP_COUNT);
    attrs->feature_group_count = thlo_as_int(feature_group_count);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT);
    attrs->batch_group_count = thlo_as_int(batch_group_count);
    attrs->precision_config = thlo_as_written(r, THLO_CONVOLUTION_ATTR_PRECISION_CONFIG);
    attrs->dimension_numbers = thlo_as_written(r, THLO_CONVOLUTION_ATTR_DIMENSION_NUMBERS);
    const thlo_term window_strides = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->window_strides = thlo_as_dims(r, window_strides);
    const thlo_term padding = thlo_attribute_or(r, THLO_CONVOLUTION_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
            thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->padding = thlo_as_matrix(r, padding);
    return attrs;
}

/* ==== spec/ops/convolution.yaml, row `dynamic_conv` ==== */

static void dynamic_conv_check_i3(thlo_rules *r, thlo_term padding)
{
    const char *rule = "rank(padding) == 2 and is_static(padding)";
    const thlo_term padding_rank = thlo_f_rank(r, padding);
    const thlo_term padding_rank_is_2 = thlo_f_equal(r, padding_rank, thlo_int(r, 2));
    const thlo_term holds = thlo_f_and(r, padding_rank_is_2, thlo_f_is_static(r, padding));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_I3, rule, holds)) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "rank(padding)", padding_rank);
    }
}

static void dynamic_conv_check_c1(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "rank(lhs) == rank(rhs)";
    const thlo_term lhs_rank = thlo_f_rank(r, lhs);
    const thlo_term rhs_rank = thlo_f_rank(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_rank, rhs_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C1, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", lhs_rank);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", rhs_rank);
    }
}

static void dynamic_conv_check_c2_spec(thlo_rules *r, thlo_term window_strides, thlo_term N)
{
    const char *rule = "len(window_strides) == N - 2";
    const thlo_term window_strides_count = thlo_f_len(r, window_strides);
    const thlo_term holds = thlo_f_equal(r, window_strides_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C2, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", window_strides_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c2_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term window_strides, thlo_term N)
{
    const char *rule = "len(window_strides) == N - 2 when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term window_strides_count = thlo_f_len(r, window_strides);
    const thlo_term holds = thlo_f_equal(r, window_strides_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C2, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", window_strides_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c3_spec(thlo_rules *r, thlo_term window_strides)
{
    const char *rule = "0 < window_strides";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_strides);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C3, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
    }
}

static void dynamic_conv_check_c3_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term window_strides)
{
    const char *rule = "0 < window_strides when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_strides);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C3, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
    }
}

static void dynamic_conv_check_c4(thlo_rules *r, thlo_term padding, thlo_term N)
{
    const char *rule = "shape(padding) == [N - 2, 2]";
    const thlo_term padding_shape = thlo_f_shape(r, padding);
    const thlo_term N_minus_2_and_2 = THLO_LIST(r, thlo_f_minus(r, N, thlo_int(r, 2)),
        thlo_int(r, 2));
    const thlo_term holds = thlo_f_equal(r, padding_shape, N_minus_2_and_2);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C4, rule, holds)) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "shape(padding)", padding_shape);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c5_spec(thlo_rules *r, thlo_term lhs_dilation, thlo_term N)
{
    const char *rule = "len(lhs_dilation) == N - 2";
    const thlo_term lhs_dilation_count = thlo_f_len(r, lhs_dilation);
    const thlo_term holds = thlo_f_equal(r, lhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C5, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
        thlo_show(r, "len(lhs_dilation)", lhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c5_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term lhs_dilation, thlo_term N)
{
    const char *rule = "len(lhs_dilation) == N - 2 when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term lhs_dilation_count = thlo_f_len(r, lhs_dilation);
    const thlo_term holds = thlo_f_equal(r, lhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C5, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
        thlo_show(r, "len(lhs_dilation)", lhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c6_spec(thlo_rules *r, thlo_term lhs_dilation)
{
    const char *rule = "0 < lhs_dilation";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), lhs_dilation);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C6, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
    }
}

static void dynamic_conv_check_c6_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term lhs_dilation)
{
    const char *rule = "0 < lhs_dilation when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), lhs_dilation);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C6, rule, holds)) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
    }
}

static void dynamic_conv_check_c7_spec(thlo_rules *r, thlo_term rhs_dilation, thlo_term N)
{
    const char *rule = "len(rhs_dilation) == N - 2";
    const thlo_term rhs_dilation_count = thlo_f_len(r, rhs_dilation);
    const thlo_term holds = thlo_f_equal(r, rhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C7, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
        thlo_show(r, "len(rhs_dilation)", rhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c7_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term rhs_dilation, thlo_term N)
{
    const char *rule = "len(rhs_dilation) == N - 2 when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term rhs_dilation_count = thlo_f_len(r, rhs_dilation);
    const thlo_term holds = thlo_f_equal(r, rhs_dilation_count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C7, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
        thlo_show(r, "len(rhs_dilation)", rhs_dilation_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c8_spec(thlo_rules *r, thlo_term rhs_dilation)
{
    const char *rule = "0 < rhs_dilation";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), rhs_dilation);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C8, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
    }
}

static void dynamic_conv_check_c8_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term rhs_dilation)
{
    const char *rule = "0 < rhs_dilation when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), rhs_dilation);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C8, rule, holds)) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
    }
}

static void dynamic_conv_check_c9_spec(thlo_rules *r, thlo_term window_reversal, thlo_term N)
{
    const char *rule = "len(window_reversal) == N - 2";
    const thlo_term window_reversal_count = thlo_f_len(r, window_reversal);
    const thlo_term holds = thlo_f_equal(r, window_reversal_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C9, rule, holds)) {
        thlo_show(r, "window_reversal", window_reversal);
        thlo_show(r, "len(window_reversal)", window_reversal_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c9_upstream(thlo_rules *r, thlo_term is_padding_known,
    thlo_term window_reversal, thlo_term N)
{
    const char *rule = "len(window_reversal) == N - 2 when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term window_reversal_count = thlo_f_len(r, window_reversal);
    const thlo_term holds = thlo_f_equal(r, window_reversal_count,
        thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C9, rule, holds)) {
        thlo_show(r, "window_reversal", window_reversal);
        thlo_show(r, "len(window_reversal)", window_reversal_count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c10(thlo_rules *r, thlo_term input_batch,
    thlo_term batch_group_count)
{
    const char *rule = "input_batch % batch_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, input_batch, batch_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C10, rule, holds)) {
        thlo_show(r, "input_batch", input_batch);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void dynamic_conv_check_c11(thlo_rules *r, thlo_term input_features,
    thlo_term feature_group_count)
{
    const char *rule = "input_features % feature_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, input_features, feature_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C11, rule, holds)) {
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void dynamic_conv_check_c12(thlo_rules *r, thlo_term input_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(input_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, input_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C12, rule, holds)) {
        thlo_show(r, "input_spatial_dimensions", input_spatial_dimensions);
        thlo_show(r, "len(input_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c13(thlo_rules *r, thlo_term input_dimensions, thlo_term N)
{
    const char *rule = "is_unique(input_dimensions) and 0 <= input_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_dimensions),
        thlo_f_less(r, input_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, input_dimensions), all_hold);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C13, rule, holds)) {
        thlo_show(r, "input_dimensions", input_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term dynamic_conv_let_input_dimensions(thlo_rules *r, thlo_term input_batch_dimension,
    thlo_term input_feature_dimension, thlo_term input_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, input_batch_dimension, input_feature_dimension), input_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void dynamic_conv_check_c14(thlo_rules *r, thlo_term rhs,
    thlo_term kernel_input_feature_dimension, thlo_term input_features,
    thlo_term feature_group_count)
{
    const char *rule = "dim(rhs, kernel_input_feature_dimension) == input_features // "
                       "feature_group_count";
    const thlo_term dim = thlo_f_dim(r, rhs, kernel_input_feature_dimension);
    const thlo_term holds = thlo_f_equal(r, dim,
        thlo_f_quotient(r, input_features, feature_group_count));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C14, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_input_feature_dimension", kernel_input_feature_dimension);
        thlo_show(r, "dim(rhs, kernel_input_feature_dimension)", dim);
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void dynamic_conv_check_c15(thlo_rules *r, thlo_term output_features,
    thlo_term batch_group_count)
{
    const char *rule = "output_features % batch_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, output_features, batch_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C15, rule, holds)) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void dynamic_conv_check_c16(thlo_rules *r, thlo_term output_features,
    thlo_term feature_group_count)
{
    const char *rule = "output_features % feature_group_count == 0";
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, output_features, feature_group_count),
        thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C16, rule, holds)) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void dynamic_conv_check_c17(thlo_rules *r, thlo_term kernel_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(kernel_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, kernel_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C17, rule, holds)) {
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "len(kernel_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c18(thlo_rules *r, thlo_term kernel_dimensions, thlo_term N)
{
    const char *rule = "is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), kernel_dimensions),
        thlo_f_less(r, kernel_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, kernel_dimensions), all_hold);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C18, rule, holds)) {
        thlo_show(r, "kernel_dimensions", kernel_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term dynamic_conv_let_kernel_dimensions(thlo_rules *r,
    thlo_term kernel_input_feature_dimension, thlo_term kernel_output_feature_dimension,
    thlo_term kernel_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, kernel_input_feature_dimension, kernel_output_feature_dimension),
        kernel_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void dynamic_conv_check_c19(thlo_rules *r, thlo_term output_spatial_dimensions, thlo_term N)
{
    const char *rule = "len(output_spatial_dimensions) == N - 2";
    const thlo_term count = thlo_f_len(r, output_spatial_dimensions);
    const thlo_term holds = thlo_f_equal(r, count, thlo_f_minus(r, N, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C19, rule, holds)) {
        thlo_show(r, "output_spatial_dimensions", output_spatial_dimensions);
        thlo_show(r, "len(output_spatial_dimensions)", count);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c20(thlo_rules *r, thlo_term output_dimensions, thlo_term N)
{
    const char *rule = "is_unique(output_dimensions) and 0 <= output_dimensions < N";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), output_dimensions),
        thlo_f_less(r, output_dimensions, N));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, output_dimensions), all_hold);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C20, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "N", N);
    }
}

static thlo_term dynamic_conv_let_output_dimensions(thlo_rules *r, thlo_term output_batch_dimension,
    thlo_term output_feature_dimension, thlo_term output_spatial_dimensions)
{
    const thlo_term items = THLO_LIST(r,
        THLO_LIST(r, output_batch_dimension, output_feature_dimension), output_spatial_dimensions);
    return thlo_f_flatten(r, items);
}

static void dynamic_conv_check_c21(thlo_rules *r, thlo_term feature_group_count)
{
    const char *rule = "0 < feature_group_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), feature_group_count);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C21, rule, holds)) {
        thlo_show(r, "feature_group_count", feature_group_count);
    }
}

static void dynamic_conv_check_c22(thlo_rules *r, thlo_term batch_group_count)
{
    const char *rule = "0 < batch_group_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), batch_group_count);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C22, rule, holds)) {
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void dynamic_conv_check_c23(thlo_rules *r, thlo_term feature_group_count,
    thlo_term batch_group_count)
{
    const char *rule = "feature_group_count == 1 or batch_group_count == 1";
    const thlo_term holds = thlo_f_or(r, thlo_f_equal(r, feature_group_count, thlo_int(r, 1)),
        thlo_f_equal(r, batch_group_count, thlo_int(r, 1)));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C23, rule, holds)) {
        thlo_show(r, "feature_group_count", feature_group_count);
        thlo_show(r, "batch_group_count", batch_group_count);
    }
}

static void dynamic_conv_check_c24_spec(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) == 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_equal(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C24, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void dynamic_conv_check_c24_upstream(thlo_rules *r, thlo_term precision_config)
{
    const char *rule = "len(precision_config) <= 2";
    const thlo_term precision_config_count = thlo_f_len(r, precision_config);
    const thlo_term holds = thlo_f_at_most(r, precision_config_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C24, rule, holds)) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", precision_config_count);
    }
}

static void dynamic_conv_check_c25_spec(thlo_rules *r, thlo_term result, thlo_term result_shape)
{
    const char *rule = "shape(result) = result_shape";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape_2 = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape_2, result_shape);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C25, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static thlo_term dynamic_conv_let_result_shape(thlo_rules *r, thlo_term output_dimensions,
    thlo_term input_batch, thlo_term batch_group_count, thlo_term output_features, thlo_term places)
{
    const thlo_term quotient_and_output_features = THLO_LIST(r,
        thlo_f_quotient(r, input_batch, batch_group_count), output_features);
    const thlo_term items = THLO_LIST(r, quotient_and_output_features, places);
    const thlo_term joined = thlo_f_flatten(r, items);
    return thlo_f_weave(r, thlo_empty_list(), output_dimensions, joined);
}

static thlo_term dynamic_conv_let_places(thlo_rules *r, thlo_term padded, thlo_term rhs,
    thlo_term kernel_spatial_dimensions, thlo_term rhs_dilation, thlo_term window_strides)
{
    const thlo_term dim_dilate = thlo_map2(r, thlo_f_dilate,
        thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions), rhs_dilation);
    return thlo_map3(r, thlo_f_windows, padded, dim_dilate, window_strides);
}

static thlo_term dynamic_conv_let_padded(thlo_rules *r, thlo_term low_padding, thlo_term lhs,
    thlo_term input_spatial_dimensions, thlo_term lhs_dilation, thlo_term high_padding)
{
    const thlo_term dim_dilate = thlo_map2(r, thlo_f_dilate,
        thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions), lhs_dilation);
    const thlo_term low_padding_plus_dim_dilate = thlo_map2(r, thlo_f_plus, low_padding,
        dim_dilate);
    return thlo_map2(r, thlo_f_plus, low_padding_plus_dim_dilate, high_padding);
}

static thlo_term dynamic_conv_let_low_padding(thlo_rules *r, thlo_term amounts, thlo_term N)
{
    const thlo_term up_to_N_minus_2 = thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)));
    const thlo_term product = thlo_map2(r, thlo_f_times, thlo_int(r, 2), up_to_N_minus_2);
    return thlo_f_at(r, amounts, product);
}

static thlo_term dynamic_conv_let_high_padding(thlo_rules *r, thlo_term amounts, thlo_term N)
{
    const thlo_term up_to_N_minus_2 = thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)));
    const thlo_term product = thlo_map2(r, thlo_f_times, thlo_int(r, 2), up_to_N_minus_2);
    const thlo_term product_plus_1 = thlo_map2(r, thlo_f_plus, product, thlo_int(r, 1));
    return thlo_f_at(r, amounts, product_plus_1);
}

static void dynamic_conv_check_c25_upstream(thlo_rules *r, thlo_term result, thlo_term result_shape)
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
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C25, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape_2);
        thlo_show(r, "result_shape", result_shape);
    }
}

static void dynamic_conv_check_c26_spec(thlo_rules *r, thlo_term result, thlo_term N)
{
    const char *rule = "rank(result) == N";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, result_rank, N);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C26, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c26_upstream(thlo_rules *r, thlo_term result, thlo_term N)
{
    const char *rule = "rank(result) == N when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, result_rank, N);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C26, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
        thlo_show(r, "N", N);
    }
}

static void dynamic_conv_check_c27_spec(thlo_rules *r, thlo_term quantized, thlo_term result,
    thlo_term lhs, thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs])) when not "
                       "quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void dynamic_conv_check_c27_upstream(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(lhs) == element_type(rhs) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_element_type = thlo_f_element_type(r, lhs);
    const thlo_term rhs_element_type = thlo_f_element_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_element_type, rhs_element_type);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type(rhs)", rhs_element_type);
    }
}

static void dynamic_conv_check_c27_hlo(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "is_alike(lhs, rhs) when not quantized";
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term holds = thlo_f_is_alike(r, lhs, rhs);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
    }
}

static void dynamic_conv_check_c28(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term result, thlo_term rhs)
{
    const char *rule = "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when "
                       "quantized";
    if (!thlo_applies(r, quantized))
        return;
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_quantized(r, result));
    const thlo_term holds = thlo_f_and(r, are_equal, thlo_f_is_quantized(r, rhs));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C28, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "result", result);
        thlo_show(r, "rhs", rhs);
    }
}

static void dynamic_conv_check_c29(thlo_rules *r, thlo_term rhs,
    thlo_term kernel_output_feature_dimension)
{
    const char *rule = "quantization_dimension(rhs) == kernel_output_feature_dimension when "
                       "is_per_axis(rhs)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, rhs)))
        return;
    const thlo_term rhs_quantization_dimension = thlo_f_quantization_dimension(r, rhs);
    const thlo_term holds = thlo_f_equal(r, rhs_quantization_dimension,
        kernel_output_feature_dimension);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C29, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "quantization_dimension(rhs)", rhs_quantization_dimension);
        thlo_show(r, "kernel_output_feature_dimension", kernel_output_feature_dimension);
    }
}

static void dynamic_conv_check_c30(thlo_rules *r, thlo_term result,
    thlo_term output_feature_dimension)
{
    const char *rule = "quantization_dimension(result) == output_feature_dimension when "
                       "is_per_axis(result)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, result)))
        return;
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, result);
    const thlo_term holds = thlo_f_equal(r, quantization_dimension, output_feature_dimension);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C30, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension);
        thlo_show(r, "output_feature_dimension", output_feature_dimension);
    }
}

static void dynamic_conv_check_c31_spec(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "storage_type(lhs) == storage_type(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_storage_type = thlo_f_storage_type(r, lhs);
    const thlo_term rhs_storage_type = thlo_f_storage_type(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_storage_type, rhs_storage_type);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C31, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "storage_type(lhs)", lhs_storage_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "storage_type(rhs)", rhs_storage_type);
    }
}

static void dynamic_conv_check_c31_upstream(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const char *rule = "bits(lhs) == bits(rhs) when is_quantized(lhs)";
    if (!thlo_applies(r, thlo_f_is_quantized(r, lhs)))
        return;
    const thlo_term lhs_bits = thlo_f_bits(r, lhs);
    const thlo_term rhs_bits = thlo_f_bits(r, rhs);
    const thlo_term holds = thlo_f_equal(r, lhs_bits, rhs_bits);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C31, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "bits(lhs)", lhs_bits);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "bits(rhs)", rhs_bits);
    }
}

static void dynamic_conv_check_c32(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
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
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C32, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "expressed_type(lhs)", lhs_expressed_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "expressed_type(result)", result_expressed_type);
    }
}

static void dynamic_conv_check_c33(thlo_rules *r, thlo_term lhs, thlo_term rhs, thlo_term result)
{
    const char *rule = "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_quantized(r, lhs),
        thlo_f_is_per_tensor(r, rhs));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_is_per_tensor(r, result);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C33, rule, holds)) {
        thlo_show(r, "result", result);
    }
}

static void dynamic_conv_check_c34(thlo_rules *r, thlo_term quantized, thlo_term lhs, thlo_term rhs,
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
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C34, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "element_type(lhs)", lhs_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "expressed_type(rhs)", rhs_expressed_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void dynamic_conv_check_u1(thlo_rules *r, thlo_term is_padding_known, thlo_term rhs,
    thlo_term kernel_spatial_dimensions)
{
    const char *rule = "0 < dim(rhs, kernel_spatial_dimensions) when is_padding_known";
    if (!thlo_applies(r, is_padding_known))
        return;
    const thlo_term dim = thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), dim);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_U1, rule, holds)) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "dim(rhs, kernel_spatial_dimensions)", dim);
    }
}

static void dynamic_conv_define_c25_spec(thlo_rules *r, thlo_term result_shape)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void dynamic_conv_define_c25_upstream(thlo_rules *r, thlo_term result,
    thlo_term result_shape)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r),
        thlo_f_may_have_shape(r, result, result_shape));
    if (!thlo_applies(r, one_holds))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void dynamic_conv_define_c27_spec(thlo_rules *r, thlo_term quantized, thlo_term lhs,
    thlo_term rhs)
{
    if (!thlo_applies(r, thlo_f_not(r, quantized)))
        return;
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_dynamic_conv(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor, not quantized per axis" : "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_USUAL : THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term padding = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I3, "padding", "a tensor of integer", padding,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    dynamic_conv_check_i3(r, padding);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I4, "window_strides", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I5, "lhs_dilation", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_LHS_DILATION, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I6, "rhs_dilation", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_RHS_DILATION, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I7, "window_reversal", "an array<i1>",
        THLO_DYNAMIC_CONV_ATTR_WINDOW_REVERSAL, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I8, "input_batch_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I9, "input_feature_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_INPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I10, "input_spatial_dimensions", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I11, "kernel_input_feature_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_KERNEL_INPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I12, "kernel_output_feature_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I13, "kernel_spatial_dimensions", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I14, "output_batch_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I15, "output_feature_dimension", "an i64",
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I16, "output_spatial_dimensions", "an array<i64>",
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I17, "feature_group_count", "an i64",
        THLO_DYNAMIC_CONV_ATTR_FEATURE_GROUP_COUNT, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I18, "batch_group_count", "an i64",
        THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I19, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST",
        THLO_DYNAMIC_CONV_ATTR_PRECISION_CONFIG, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_X1, "dimension_numbers", "a whole #stablehlo.conv",
        THLO_DYNAMIC_CONV_ATTR_DIMENSION_NUMBERS, true);
    dynamic_conv_check_c1(r, lhs, rhs);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term window_strides = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c2_spec(r, window_strides, N);
    const thlo_term amounts = thlo_f_value(r, padding);
    const thlo_term is_padding_known = thlo_f_all(r, thlo_map1(r, thlo_f_is_known, amounts));
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c2_upstream(r, is_padding_known, window_strides, N);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c3_spec(r, window_strides);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c3_upstream(r, is_padding_known, window_strides);
    dynamic_conv_check_c4(r, padding, N);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c5_spec(r, lhs_dilation, N);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c5_upstream(r, is_padding_known, lhs_dilation, N);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c6_spec(r, lhs_dilation);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c6_upstream(r, is_padding_known, lhs_dilation);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c7_spec(r, rhs_dilation, N);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c7_upstream(r, is_padding_known, rhs_dilation, N);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c8_spec(r, rhs_dilation);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c8_upstream(r, is_padding_known, rhs_dilation);
    const thlo_term window_reversal = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_WINDOW_REVERSAL,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c9_spec(r, window_reversal, N);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c9_upstream(r, is_padding_known, window_reversal, N);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT);
    dynamic_conv_check_c10(r, input_batch, batch_group_count);
    const thlo_term input_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_FEATURE_DIMENSION);
    const thlo_term input_features = thlo_f_dim(r, lhs, input_feature_dimension);
    const thlo_term feature_group_count = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_FEATURE_GROUP_COUNT);
    dynamic_conv_check_c11(r, input_features, feature_group_count);
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS);
    dynamic_conv_check_c12(r, input_spatial_dimensions, N);
    const thlo_term input_dimensions = dynamic_conv_let_input_dimensions(r, input_batch_dimension,
        input_feature_dimension, input_spatial_dimensions);
    dynamic_conv_check_c13(r, input_dimensions, N);
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_INPUT_FEATURE_DIMENSION);
    dynamic_conv_check_c14(r, rhs, kernel_input_feature_dimension, input_features,
        feature_group_count);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    dynamic_conv_check_c15(r, output_features, batch_group_count);
    dynamic_conv_check_c16(r, output_features, feature_group_count);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    dynamic_conv_check_c17(r, kernel_spatial_dimensions, N);
    const thlo_term kernel_dimensions = dynamic_conv_let_kernel_dimensions(r,
        kernel_input_feature_dimension, kernel_output_feature_dimension, kernel_spatial_dimensions);
    dynamic_conv_check_c18(r, kernel_dimensions, N);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    dynamic_conv_check_c19(r, output_spatial_dimensions, N);
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_dimensions = dynamic_conv_let_output_dimensions(r,
        output_batch_dimension, output_feature_dimension, output_spatial_dimensions);
    dynamic_conv_check_c20(r, output_dimensions, N);
    dynamic_conv_check_c21(r, feature_group_count);
    dynamic_conv_check_c22(r, batch_group_count);
    dynamic_conv_check_c23(r, feature_group_count, batch_group_count);
    const thlo_term precision_config = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_PRECISION_CONFIG,
        false, THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c24_spec(r, precision_config);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c24_upstream(r, precision_config);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term low_padding = dynamic_conv_let_low_padding(r, amounts, N);
    const thlo_term high_padding = dynamic_conv_let_high_padding(r, amounts, N);
    const thlo_term padded = dynamic_conv_let_padded(r, low_padding, lhs, input_spatial_dimensions,
        lhs_dilation, high_padding);
    const thlo_term places = dynamic_conv_let_places(r, padded, rhs, kernel_spatial_dimensions,
        rhs_dilation, window_strides);
    const thlo_term result_shape = dynamic_conv_let_result_shape(r, output_dimensions, input_batch,
        batch_group_count, output_features, places);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c25_spec(r, result, result_shape);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c25_upstream(r, result, result_shape);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c26_spec(r, result, N);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c26_upstream(r, result, N);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c27_spec(r, quantized, result, lhs, rhs);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        dynamic_conv_check_c27_upstream(r, quantized, lhs, rhs);
    if (r->profile == THLO_PROFILE_HLO)
        dynamic_conv_check_c27_hlo(r, quantized, lhs, rhs);
    dynamic_conv_check_c28(r, quantized, lhs, result, rhs);
    dynamic_conv_check_c29(r, rhs, kernel_output_feature_dimension);
    dynamic_conv_check_c30(r, result, output_feature_dimension);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_check_c31_spec(r, lhs, rhs);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_c31_upstream(r, lhs, rhs);
    dynamic_conv_check_c32(r, lhs, rhs, result);
    dynamic_conv_check_c33(r, lhs, rhs, result);
    dynamic_conv_check_c34(r, quantized, lhs, rhs, result);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_check_u1(r, is_padding_known, rhs, kernel_spatial_dimensions);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_conv(thlo_rules *r)
{
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    const thlo_term output_dimensions = dynamic_conv_let_output_dimensions(r,
        output_batch_dimension, output_feature_dimension, output_spatial_dimensions);
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    const thlo_term padding = thlo_operand(r, 2);
    const thlo_term amounts = thlo_f_value(r, padding);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term low_padding = dynamic_conv_let_low_padding(r, amounts, N);
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term high_padding = dynamic_conv_let_high_padding(r, amounts, N);
    const thlo_term padded = dynamic_conv_let_padded(r, low_padding, lhs, input_spatial_dimensions,
        lhs_dilation, high_padding);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term window_strides = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term places = dynamic_conv_let_places(r, padded, rhs, kernel_spatial_dimensions,
        rhs_dilation, window_strides);
    const thlo_term result_shape = dynamic_conv_let_result_shape(r, output_dimensions, input_batch,
        batch_group_count, output_features, places);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_define_c25_spec(r, result_shape);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_conv_define_c25_upstream(r, result, result_shape);
    const thlo_term quantized = THLO_OR(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_conv_define_c27_spec(r, quantized, lhs, rhs);
}

const void *thlo_decode_dynamic_conv(thlo_rules *r)
{
    thlo_dynamic_conv_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term lhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_LHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->lhs_dilation = thlo_as_dims(r, lhs_dilation);
    const thlo_term rhs_dilation = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_RHS_DILATION,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->rhs_dilation = thlo_as_dims(r, rhs_dilation);
    const thlo_term window_reversal = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_WINDOW_REVERSAL,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->window_reversal = thlo_as_dims(r, window_reversal);
    const thlo_term input_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION);
    attrs->input_batch_dimension = thlo_as_int(input_batch_dimension);
    const thlo_term input_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_FEATURE_DIMENSION);
    attrs->input_feature_dimension = thlo_as_int(input_feature_dimension);
    const thlo_term input_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS);
    attrs->input_spatial_dimensions = thlo_as_dims(r, input_spatial_dimensions);
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_INPUT_FEATURE_DIMENSION);
    attrs->kernel_input_feature_dimension = thlo_as_int(kernel_input_feature_dimension);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION);
    attrs->kernel_output_feature_dimension = thlo_as_int(kernel_output_feature_dimension);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS);
    attrs->kernel_spatial_dimensions = thlo_as_dims(r, kernel_spatial_dimensions);
    const thlo_term output_batch_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION);
    attrs->output_batch_dimension = thlo_as_int(output_batch_dimension);
    const thlo_term output_feature_dimension = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION);
    attrs->output_feature_dimension = thlo_as_int(output_feature_dimension);
    const thlo_term output_spatial_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS);
    attrs->output_spatial_dimensions = thlo_as_dims(r, output_spatial_dimensions);
    const thlo_term feature_group_count = thlo_attribute(r,
        THLO_DYNAMIC_CONV_ATTR_FEATURE_GROUP_COUNT);
    attrs->feature_group_count = thlo_as_int(feature_group_count);
    const thlo_term batch_group_count = thlo_attribute(r, THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT);
    attrs->batch_group_count = thlo_as_int(batch_group_count);
    attrs->precision_config = thlo_as_written(r, THLO_DYNAMIC_CONV_ATTR_PRECISION_CONFIG);
    attrs->dimension_numbers = thlo_as_written(r, THLO_DYNAMIC_CONV_ATTR_DIMENSION_NUMBERS);
    const thlo_term window_strides = thlo_attribute_or(r, THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    attrs->window_strides = thlo_as_dims(r, window_strides);
    return attrs;
}
