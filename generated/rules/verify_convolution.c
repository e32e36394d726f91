/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/convolution.yaml, row `convolution` */
void thlo_verify_convolution(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONVOLUTION_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CONVOLUTION_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I3) window_strides */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I3, "window_strides", "an array<i64>", 16, false);

    /* (I4) padding */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I4, "padding", "dense i64 elements of rank 2", 17,
        false);

    /* (I5) lhs_dilation */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I5, "lhs_dilation", "an array<i64>", 0, false);

    /* (I6) rhs_dilation */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I6, "rhs_dilation", "an array<i64>", 1, false);

    /* (I7) window_reversal */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I7, "window_reversal", "an array<i1>", 2, false);

    /* (I8) input_batch_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I8, "input_batch_dimension", "an i64", 3, true);

    /* (I9) input_feature_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I9, "input_feature_dimension", "an i64", 4, true);

    /* (I10) input_spatial_dimensions */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I10, "input_spatial_dimensions", "an array<i64>", 5,
        true);

    /* (I11) kernel_input_feature_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I11, "kernel_input_feature_dimension", "an i64", 6,
        true);

    /* (I12) kernel_output_feature_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I12, "kernel_output_feature_dimension", "an i64", 7,
        true);

    /* (I13) kernel_spatial_dimensions */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I13, "kernel_spatial_dimensions", "an array<i64>", 8,
        true);

    /* (I14) output_batch_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I14, "output_batch_dimension", "an i64", 9, true);

    /* (I15) output_feature_dimension */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I15, "output_feature_dimension", "an i64", 10, true);

    /* (I16) output_spatial_dimensions */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I16, "output_spatial_dimensions", "an array<i64>", 11,
        true);

    /* (I17) feature_group_count */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I17, "feature_group_count", "an i64", 12, true);

    /* (I18) batch_group_count */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I18, "batch_group_count", "an i64", 13, true);

    /* (I19) precision_config */
    thlo_expect_attribute(r, THLO_CONVOLUTION_I19, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", 14, false);

    /* (X1) dimension_numbers */
    thlo_expect_attribute(r, THLO_CONVOLUTION_X1, "dimension_numbers", "a whole #stablehlo.conv",
        15, true);

    /* (C1) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C1, "rank(lhs) == rank(rhs)",
        thlo_f_equal(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", thlo_f_rank(r, rhs));
    }

    /* (C2) */
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (thlo_breaks(r, THLO_CONVOLUTION_C2, "len(window_strides) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, window_strides), thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", thlo_f_len(r, window_strides));
        thlo_show(r, "N", N);
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C3, "0 < window_strides",
        thlo_f_less(r, thlo_int(r, 0), window_strides))) {
        thlo_show(r, "window_strides", window_strides);
    }

    /* (C4) */
    const thlo_term padding = thlo_attribute_or(r, 17, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
            thlo_f_minus(r, N, thlo_int(r, 2))));
    if (thlo_breaks(r, THLO_CONVOLUTION_C4, "is_padding(padding, N - 2)",
        thlo_f_is_padding(r, padding, thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "N", N);
    }

    /* (C5) */
    const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (thlo_breaks(r, THLO_CONVOLUTION_C5, "len(lhs_dilation) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, lhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
        thlo_show(r, "len(lhs_dilation)", thlo_f_len(r, lhs_dilation));
        thlo_show(r, "N", N);
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C6, "0 < lhs_dilation",
        thlo_f_less(r, thlo_int(r, 0), lhs_dilation))) {
        thlo_show(r, "lhs_dilation", lhs_dilation);
    }

    /* (C7) */
    const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (thlo_breaks(r, THLO_CONVOLUTION_C7, "len(rhs_dilation) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, rhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
        thlo_show(r, "len(rhs_dilation)", thlo_f_len(r, rhs_dilation));
        thlo_show(r, "N", N);
    }

    /* (C8) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C8, "0 < rhs_dilation",
        thlo_f_less(r, thlo_int(r, 0), rhs_dilation))) {
        thlo_show(r, "rhs_dilation", rhs_dilation);
    }

    /* (C9) */
    const thlo_term window_reversal = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (thlo_breaks(r, THLO_CONVOLUTION_C9, "len(window_reversal) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, window_reversal), thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "window_reversal", window_reversal);
        thlo_show(r, "len(window_reversal)", thlo_f_len(r, window_reversal));
        thlo_show(r, "N", N);
    }

    /* (C10) */
    const thlo_term input_batch_dimension = thlo_attribute(r, 3);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, 13);
    if (thlo_breaks(r, THLO_CONVOLUTION_C10, "input_batch % batch_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, input_batch, batch_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "input_batch", input_batch);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C11) */
    const thlo_term input_feature_dimension = thlo_attribute(r, 4);
    const thlo_term input_features = thlo_f_dim(r, lhs, input_feature_dimension);
    const thlo_term feature_group_count = thlo_attribute(r, 12);
    if (thlo_breaks(r, THLO_CONVOLUTION_C11, "input_features % feature_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, input_features, feature_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C12) */
    const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
    if (thlo_breaks(r, THLO_CONVOLUTION_C12, "len(input_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, input_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "input_spatial_dimensions", input_spatial_dimensions);
        thlo_show(r, "len(input_spatial_dimensions)", thlo_f_len(r, input_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C13) */
    const thlo_term input_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, input_batch_dimension, input_feature_dimension),
            input_spatial_dimensions));
    if (thlo_breaks(r, THLO_CONVOLUTION_C13,
        "is_unique(input_dimensions) and 0 <= input_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, input_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_dimensions),
                thlo_f_less(r, input_dimensions, N))))) {
        thlo_show(r, "input_dimensions", input_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C14) */
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r, 6);
    if (thlo_breaks(r, THLO_CONVOLUTION_C14,
        "dim(rhs, kernel_input_feature_dimension) == input_features // feature_group_count",
        thlo_f_equal(r, thlo_f_dim(r, rhs, kernel_input_feature_dimension),
            thlo_f_quotient(r, input_features, feature_group_count)))) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_input_feature_dimension", kernel_input_feature_dimension);
        thlo_show(r, "dim(rhs, kernel_input_feature_dimension)",
            thlo_f_dim(r, rhs, kernel_input_feature_dimension));
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C15) */
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    if (thlo_breaks(r, THLO_CONVOLUTION_C15, "output_features % batch_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, output_features, batch_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C16) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C16, "output_features % feature_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, output_features, feature_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C17) */
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
    if (thlo_breaks(r, THLO_CONVOLUTION_C17, "len(kernel_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, kernel_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "len(kernel_spatial_dimensions)", thlo_f_len(r, kernel_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C18) */
    const thlo_term kernel_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, kernel_input_feature_dimension, kernel_output_feature_dimension),
            kernel_spatial_dimensions));
    if (thlo_breaks(r, THLO_CONVOLUTION_C18,
        "is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, kernel_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), kernel_dimensions),
                thlo_f_less(r, kernel_dimensions, N))))) {
        thlo_show(r, "kernel_dimensions", kernel_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C19) */
    const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
    if (thlo_breaks(r, THLO_CONVOLUTION_C19, "len(output_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, output_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "output_spatial_dimensions", output_spatial_dimensions);
        thlo_show(r, "len(output_spatial_dimensions)", thlo_f_len(r, output_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C20) */
    const thlo_term output_batch_dimension = thlo_attribute(r, 9);
    const thlo_term output_feature_dimension = thlo_attribute(r, 10);
    const thlo_term output_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, output_batch_dimension, output_feature_dimension),
            output_spatial_dimensions));
    if (thlo_breaks(r, THLO_CONVOLUTION_C20,
        "is_unique(output_dimensions) and 0 <= output_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, output_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), output_dimensions),
                thlo_f_less(r, output_dimensions, N))))) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C21) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C21, "0 < feature_group_count",
        thlo_f_less(r, thlo_int(r, 0), feature_group_count))) {
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C22) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C22, "0 < batch_group_count",
        thlo_f_less(r, thlo_int(r, 0), batch_group_count))) {
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C23) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C23, "feature_group_count == 1 or batch_group_count == 1",
        thlo_f_or(r, thlo_f_equal(r, feature_group_count, thlo_int(r, 1)),
            thlo_f_equal(r, batch_group_count, thlo_int(r, 1))))) {
        thlo_show(r, "feature_group_count", feature_group_count);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C24) */
    const thlo_term precision_config = thlo_attribute_or(r, 14, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C24, "len(precision_config) == 2",
            thlo_f_equal(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C24, "len(precision_config) <= 2",
            thlo_f_at_most(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }

    /* (C25) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term low_padding = thlo_f_column(r, padding, thlo_int(r, 0));
    const thlo_term high_padding = thlo_f_column(r, padding, thlo_int(r, 1));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, low_padding,
            thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions),
                lhs_dilation)),
        high_padding);
    const thlo_term places = thlo_map3(r, thlo_f_windows, padded,
        thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions),
            rhs_dilation),
        window_strides);
    const thlo_term result_shape = thlo_f_weave(r, thlo_empty_list(), output_dimensions,
        thlo_f_flatten(r,
            THLO_LIST(r,
                THLO_LIST(r, thlo_f_quotient(r, input_batch, batch_group_count), output_features),
                places)));
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_CONVOLUTION_C25, "shape(result) = result_shape",
        thlo_fits(r, thlo_f_shape(r, result), result_shape))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "result_shape", result_shape);
    }

    /* (C26) */
    if (thlo_breaks(r, THLO_CONVOLUTION_C26, "rank(result) == N",
        thlo_f_equal(r, thlo_f_rank(r, result), N))) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", thlo_f_rank(r, result));
        thlo_show(r, "N", N);
    }

    /* (C27) */
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_CONVOLUTION_C27,
                "element_type(result) = common(element_type([lhs, rhs])) when not quantized",
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "element_type([lhs, rhs])",
                    thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
                thlo_show(r, "common(element_type([lhs, rhs]))",
                    thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
            }
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_CONVOLUTION_C27,
                "element_type(lhs) == element_type(rhs) when not quantized",
                thlo_f_equal(r, thlo_f_element_type(r, lhs), thlo_f_element_type(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "element_type(lhs)", thlo_f_element_type(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "element_type(rhs)", thlo_f_element_type(r, rhs));
            }
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_CONVOLUTION_C27, "is_alike(lhs, rhs) when not quantized",
                thlo_f_is_alike(r, lhs, rhs))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
            }
        }
    }

    /* (C28) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C28,
            "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, result)),
                thlo_f_is_quantized(r, rhs)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "result", result);
            thlo_show(r, "rhs", rhs);
        }
    }

    /* (C29) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, rhs))) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C29,
            "quantization_dimension(rhs) == kernel_output_feature_dimension when is_per_axis(rhs)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, rhs),
                kernel_output_feature_dimension))) {
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "quantization_dimension(rhs)", thlo_f_quantization_dimension(r, rhs));
            thlo_show(r, "kernel_output_feature_dimension", kernel_output_feature_dimension);
        }
    }

    /* (C30) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, result))) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C30,
            "quantization_dimension(result) == output_feature_dimension when is_per_axis(result)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, result), output_feature_dimension))) {
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
            thlo_show(r, "output_feature_dimension", output_feature_dimension);
        }
    }

    /* (C31) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
            if (thlo_breaks(r, THLO_CONVOLUTION_C31,
                "storage_type(lhs) == storage_type(rhs) when is_quantized(lhs)",
                thlo_f_equal(r, thlo_f_storage_type(r, lhs), thlo_f_storage_type(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "storage_type(lhs)", thlo_f_storage_type(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "storage_type(rhs)", thlo_f_storage_type(r, rhs));
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
            if (thlo_breaks(r, THLO_CONVOLUTION_C31,
                "bits(lhs) == bits(rhs) when is_quantized(lhs)",
                thlo_f_equal(r, thlo_f_bits(r, lhs), thlo_f_bits(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "bits(lhs)", thlo_f_bits(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "bits(rhs)", thlo_f_bits(r, rhs));
            }
        }
    }

    /* (C32) */
    if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C32,
            "expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when is_quantized(lhs)",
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

    /* (C33) */
    if (thlo_applies(r, thlo_f_and(r, thlo_f_is_quantized(r, lhs), thlo_f_is_per_tensor(r, rhs)))) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C33,
            "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)",
            thlo_f_is_per_tensor(r, result))) {
            thlo_show(r, "result", result);
        }
    }

    /* (C34) */
    if (thlo_applies(r, thlo_f_and(r, quantized, thlo_f_not(r, thlo_f_is_quantized(r, lhs))))) {
        if (thlo_breaks(r, THLO_CONVOLUTION_C34,
            "element_type(lhs) == expressed_type(rhs) == element_type(result) when quantized and not is_quantized(lhs)",
            thlo_f_same(r,
                THLO_LIST(r, thlo_f_element_type(r, lhs), thlo_f_expressed_type(r, rhs),
                    thlo_f_element_type(r, result))))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "element_type(lhs)", thlo_f_element_type(r, lhs));
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "expressed_type(rhs)", thlo_f_expressed_type(r, rhs));
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CONVOLUTION_U1, "0 < dim(rhs, kernel_spatial_dimensions)",
            thlo_f_less(r, thlo_int(r, 0),
                thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions)))) {
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
            thlo_show(r, "dim(rhs, kernel_spatial_dimensions)",
                thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CONVOLUTION_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_convolution(thlo_rules *r)
{
    /* (C25) shape(result) = result_shape */
    const thlo_term output_batch_dimension = thlo_attribute(r, 9);
    const thlo_term output_feature_dimension = thlo_attribute(r, 10);
    const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
    const thlo_term output_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, output_batch_dimension, output_feature_dimension),
            output_spatial_dimensions));
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term input_batch_dimension = thlo_attribute(r, 3);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, 13);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term padding = thlo_attribute_or(r, 17, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
            thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term low_padding = thlo_f_column(r, padding, thlo_int(r, 0));
    const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
    const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term high_padding = thlo_f_column(r, padding, thlo_int(r, 1));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, low_padding,
            thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions),
                lhs_dilation)),
        high_padding);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
    const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term places = thlo_map3(r, thlo_f_windows, padded,
        thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions),
            rhs_dilation),
        window_strides);
    const thlo_term result_shape = thlo_f_weave(r, thlo_empty_list(), output_dimensions,
        thlo_f_flatten(r,
            THLO_LIST(r,
                THLO_LIST(r, thlo_f_quotient(r, input_batch, batch_group_count), output_features),
                places)));
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
    r->bounds = THLO_BOUNDS_USUAL;

    /* (C27) element_type(result) = common(element_type([lhs, rhs])) when not quantized */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            thlo_define(r, 0, THLO_PART_ELEMENT,
                thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
        }
    }
}

const void *thlo_decode_convolution(thlo_rules *r)
{
    thlo_convolution_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term N = thlo_f_rank(r, lhs);
        const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->lhs_dilation = thlo_as_dims(r, lhs_dilation);
        const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->rhs_dilation = thlo_as_dims(r, rhs_dilation);
        const thlo_term window_reversal = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->window_reversal = thlo_as_dims(r, window_reversal);
        const thlo_term input_batch_dimension = thlo_attribute(r, 3);
        attrs->input_batch_dimension = thlo_as_int(input_batch_dimension);
        const thlo_term input_feature_dimension = thlo_attribute(r, 4);
        attrs->input_feature_dimension = thlo_as_int(input_feature_dimension);
        const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
        attrs->input_spatial_dimensions = thlo_as_dims(r, input_spatial_dimensions);
        const thlo_term kernel_input_feature_dimension = thlo_attribute(r, 6);
        attrs->kernel_input_feature_dimension = thlo_as_int(kernel_input_feature_dimension);
        const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
        attrs->kernel_output_feature_dimension = thlo_as_int(kernel_output_feature_dimension);
        const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
        attrs->kernel_spatial_dimensions = thlo_as_dims(r, kernel_spatial_dimensions);
        const thlo_term output_batch_dimension = thlo_attribute(r, 9);
        attrs->output_batch_dimension = thlo_as_int(output_batch_dimension);
        const thlo_term output_feature_dimension = thlo_attribute(r, 10);
        attrs->output_feature_dimension = thlo_as_int(output_feature_dimension);
        const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
        attrs->output_spatial_dimensions = thlo_as_dims(r, output_spatial_dimensions);
        const thlo_term feature_group_count = thlo_attribute(r, 12);
        attrs->feature_group_count = thlo_as_int(feature_group_count);
        const thlo_term batch_group_count = thlo_attribute(r, 13);
        attrs->batch_group_count = thlo_as_int(batch_group_count);
        attrs->precision_config = thlo_as_written(r, 14);
        attrs->dimension_numbers = thlo_as_written(r, 15);
        const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->window_strides = thlo_as_dims(r, window_strides);
        const thlo_term padding = thlo_attribute_or(r, 17, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)),
                thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->padding = thlo_as_matrix(r, padding);
    }
    return attrs;
}

/* spec/ops/convolution.yaml, row `dynamic_conv` */
void thlo_verify_dynamic_conv(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor, not quantized per axis" : "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_USUAL : THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I3) padding */
    const thlo_term padding = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_CONV_I3, "padding", "a tensor of integer", padding,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_I3, "rank(padding) == 2 and is_static(padding)",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_rank(r, padding), thlo_int(r, 2)),
            thlo_f_is_static(r, padding)))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "rank(padding)", thlo_f_rank(r, padding));
    }

    /* (I4) window_strides */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I4, "window_strides", "an array<i64>", 16, false);

    /* (I5) lhs_dilation */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I5, "lhs_dilation", "an array<i64>", 0, false);

    /* (I6) rhs_dilation */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I6, "rhs_dilation", "an array<i64>", 1, false);

    /* (I7) window_reversal */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I7, "window_reversal", "an array<i1>", 2, false);

    /* (I8) input_batch_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I8, "input_batch_dimension", "an i64", 3, true);

    /* (I9) input_feature_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I9, "input_feature_dimension", "an i64", 4, true);

    /* (I10) input_spatial_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I10, "input_spatial_dimensions", "an array<i64>", 5,
        true);

    /* (I11) kernel_input_feature_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I11, "kernel_input_feature_dimension", "an i64", 6,
        true);

    /* (I12) kernel_output_feature_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I12, "kernel_output_feature_dimension", "an i64", 7,
        true);

    /* (I13) kernel_spatial_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I13, "kernel_spatial_dimensions", "an array<i64>", 8,
        true);

    /* (I14) output_batch_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I14, "output_batch_dimension", "an i64", 9, true);

    /* (I15) output_feature_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I15, "output_feature_dimension", "an i64", 10, true);

    /* (I16) output_spatial_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I16, "output_spatial_dimensions", "an array<i64>",
        11, true);

    /* (I17) feature_group_count */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I17, "feature_group_count", "an i64", 12, true);

    /* (I18) batch_group_count */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I18, "batch_group_count", "an i64", 13, true);

    /* (I19) precision_config */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_I19, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", 14, false);

    /* (X1) dimension_numbers */
    thlo_expect_attribute(r, THLO_DYNAMIC_CONV_X1, "dimension_numbers", "a whole #stablehlo.conv",
        15, true);

    /* (C1) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C1, "rank(lhs) == rank(rhs)",
        thlo_f_equal(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", thlo_f_rank(r, rhs));
    }

    /* (C2) */
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C2, "len(window_strides) == N - 2",
            thlo_f_equal(r, thlo_f_len(r, window_strides), thlo_f_minus(r, N, thlo_int(r, 2))))) {
            thlo_show(r, "window_strides", window_strides);
            thlo_show(r, "len(window_strides)", thlo_f_len(r, window_strides));
            thlo_show(r, "N", N);
        }
    }
    const thlo_term amounts = thlo_f_value(r, padding);
    const thlo_term is_padding_known = thlo_f_all(r, thlo_map1(r, thlo_f_is_known, amounts));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C2,
                "len(window_strides) == N - 2 when is_padding_known",
                thlo_f_equal(r, thlo_f_len(r, window_strides),
                    thlo_f_minus(r, N, thlo_int(r, 2))))) {
                thlo_show(r, "window_strides", window_strides);
                thlo_show(r, "len(window_strides)", thlo_f_len(r, window_strides));
                thlo_show(r, "N", N);
            }
        }
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C3, "0 < window_strides",
            thlo_f_less(r, thlo_int(r, 0), window_strides))) {
            thlo_show(r, "window_strides", window_strides);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C3, "0 < window_strides when is_padding_known",
                thlo_f_less(r, thlo_int(r, 0), window_strides))) {
                thlo_show(r, "window_strides", window_strides);
            }
        }
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C4, "shape(padding) == [N - 2, 2]",
        thlo_f_equal(r, thlo_f_shape(r, padding),
            THLO_LIST(r, thlo_f_minus(r, N, thlo_int(r, 2)), thlo_int(r, 2))))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "shape(padding)", thlo_f_shape(r, padding));
        thlo_show(r, "N", N);
    }

    /* (C5) */
    const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C5, "len(lhs_dilation) == N - 2",
            thlo_f_equal(r, thlo_f_len(r, lhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
            thlo_show(r, "lhs_dilation", lhs_dilation);
            thlo_show(r, "len(lhs_dilation)", thlo_f_len(r, lhs_dilation));
            thlo_show(r, "N", N);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C5,
                "len(lhs_dilation) == N - 2 when is_padding_known",
                thlo_f_equal(r, thlo_f_len(r, lhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
                thlo_show(r, "lhs_dilation", lhs_dilation);
                thlo_show(r, "len(lhs_dilation)", thlo_f_len(r, lhs_dilation));
                thlo_show(r, "N", N);
            }
        }
    }

    /* (C6) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C6, "0 < lhs_dilation",
            thlo_f_less(r, thlo_int(r, 0), lhs_dilation))) {
            thlo_show(r, "lhs_dilation", lhs_dilation);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C6, "0 < lhs_dilation when is_padding_known",
                thlo_f_less(r, thlo_int(r, 0), lhs_dilation))) {
                thlo_show(r, "lhs_dilation", lhs_dilation);
            }
        }
    }

    /* (C7) */
    const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C7, "len(rhs_dilation) == N - 2",
            thlo_f_equal(r, thlo_f_len(r, rhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
            thlo_show(r, "rhs_dilation", rhs_dilation);
            thlo_show(r, "len(rhs_dilation)", thlo_f_len(r, rhs_dilation));
            thlo_show(r, "N", N);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C7,
                "len(rhs_dilation) == N - 2 when is_padding_known",
                thlo_f_equal(r, thlo_f_len(r, rhs_dilation), thlo_f_minus(r, N, thlo_int(r, 2))))) {
                thlo_show(r, "rhs_dilation", rhs_dilation);
                thlo_show(r, "len(rhs_dilation)", thlo_f_len(r, rhs_dilation));
                thlo_show(r, "N", N);
            }
        }
    }

    /* (C8) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C8, "0 < rhs_dilation",
            thlo_f_less(r, thlo_int(r, 0), rhs_dilation))) {
            thlo_show(r, "rhs_dilation", rhs_dilation);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C8, "0 < rhs_dilation when is_padding_known",
                thlo_f_less(r, thlo_int(r, 0), rhs_dilation))) {
                thlo_show(r, "rhs_dilation", rhs_dilation);
            }
        }
    }

    /* (C9) */
    const thlo_term window_reversal = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C9, "len(window_reversal) == N - 2",
            thlo_f_equal(r, thlo_f_len(r, window_reversal), thlo_f_minus(r, N, thlo_int(r, 2))))) {
            thlo_show(r, "window_reversal", window_reversal);
            thlo_show(r, "len(window_reversal)", thlo_f_len(r, window_reversal));
            thlo_show(r, "N", N);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C9,
                "len(window_reversal) == N - 2 when is_padding_known",
                thlo_f_equal(r, thlo_f_len(r, window_reversal),
                    thlo_f_minus(r, N, thlo_int(r, 2))))) {
                thlo_show(r, "window_reversal", window_reversal);
                thlo_show(r, "len(window_reversal)", thlo_f_len(r, window_reversal));
                thlo_show(r, "N", N);
            }
        }
    }

    /* (C10) */
    const thlo_term input_batch_dimension = thlo_attribute(r, 3);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, 13);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C10, "input_batch % batch_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, input_batch, batch_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "input_batch", input_batch);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C11) */
    const thlo_term input_feature_dimension = thlo_attribute(r, 4);
    const thlo_term input_features = thlo_f_dim(r, lhs, input_feature_dimension);
    const thlo_term feature_group_count = thlo_attribute(r, 12);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C11, "input_features % feature_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, input_features, feature_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C12) */
    const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C12, "len(input_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, input_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "input_spatial_dimensions", input_spatial_dimensions);
        thlo_show(r, "len(input_spatial_dimensions)", thlo_f_len(r, input_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C13) */
    const thlo_term input_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, input_batch_dimension, input_feature_dimension),
            input_spatial_dimensions));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C13,
        "is_unique(input_dimensions) and 0 <= input_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, input_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_dimensions),
                thlo_f_less(r, input_dimensions, N))))) {
        thlo_show(r, "input_dimensions", input_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C14) */
    const thlo_term kernel_input_feature_dimension = thlo_attribute(r, 6);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C14,
        "dim(rhs, kernel_input_feature_dimension) == input_features // feature_group_count",
        thlo_f_equal(r, thlo_f_dim(r, rhs, kernel_input_feature_dimension),
            thlo_f_quotient(r, input_features, feature_group_count)))) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "kernel_input_feature_dimension", kernel_input_feature_dimension);
        thlo_show(r, "dim(rhs, kernel_input_feature_dimension)",
            thlo_f_dim(r, rhs, kernel_input_feature_dimension));
        thlo_show(r, "input_features", input_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C15) */
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C15, "output_features % batch_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, output_features, batch_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C16) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C16, "output_features % feature_group_count == 0",
        thlo_f_equal(r, thlo_f_modulo(r, output_features, feature_group_count), thlo_int(r, 0)))) {
        thlo_show(r, "output_features", output_features);
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C17) */
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C17, "len(kernel_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, kernel_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
        thlo_show(r, "len(kernel_spatial_dimensions)", thlo_f_len(r, kernel_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C18) */
    const thlo_term kernel_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, kernel_input_feature_dimension, kernel_output_feature_dimension),
            kernel_spatial_dimensions));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C18,
        "is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, kernel_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), kernel_dimensions),
                thlo_f_less(r, kernel_dimensions, N))))) {
        thlo_show(r, "kernel_dimensions", kernel_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C19) */
    const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C19, "len(output_spatial_dimensions) == N - 2",
        thlo_f_equal(r, thlo_f_len(r, output_spatial_dimensions),
            thlo_f_minus(r, N, thlo_int(r, 2))))) {
        thlo_show(r, "output_spatial_dimensions", output_spatial_dimensions);
        thlo_show(r, "len(output_spatial_dimensions)", thlo_f_len(r, output_spatial_dimensions));
        thlo_show(r, "N", N);
    }

    /* (C20) */
    const thlo_term output_batch_dimension = thlo_attribute(r, 9);
    const thlo_term output_feature_dimension = thlo_attribute(r, 10);
    const thlo_term output_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, output_batch_dimension, output_feature_dimension),
            output_spatial_dimensions));
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C20,
        "is_unique(output_dimensions) and 0 <= output_dimensions < N",
        thlo_f_and(r, thlo_f_is_unique(r, output_dimensions),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), output_dimensions),
                thlo_f_less(r, output_dimensions, N))))) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "N", N);
    }

    /* (C21) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C21, "0 < feature_group_count",
        thlo_f_less(r, thlo_int(r, 0), feature_group_count))) {
        thlo_show(r, "feature_group_count", feature_group_count);
    }

    /* (C22) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C22, "0 < batch_group_count",
        thlo_f_less(r, thlo_int(r, 0), batch_group_count))) {
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C23) */
    if (thlo_breaks(r, THLO_DYNAMIC_CONV_C23, "feature_group_count == 1 or batch_group_count == 1",
        thlo_f_or(r, thlo_f_equal(r, feature_group_count, thlo_int(r, 1)),
            thlo_f_equal(r, batch_group_count, thlo_int(r, 1))))) {
        thlo_show(r, "feature_group_count", feature_group_count);
        thlo_show(r, "batch_group_count", batch_group_count);
    }

    /* (C24) */
    const thlo_term precision_config = thlo_attribute_or(r, 14, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C24, "len(precision_config) == 2",
            thlo_f_equal(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C24, "len(precision_config) <= 2",
            thlo_f_at_most(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }

    /* (C25) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term low_padding = thlo_f_at(r, amounts,
        thlo_map2(r, thlo_f_times, thlo_int(r, 2),
            thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)))));
    const thlo_term high_padding = thlo_f_at(r, amounts,
        thlo_map2(r, thlo_f_plus,
            thlo_map2(r, thlo_f_times, thlo_int(r, 2),
                thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)))),
            thlo_int(r, 1)));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, low_padding,
            thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions),
                lhs_dilation)),
        high_padding);
    const thlo_term places = thlo_map3(r, thlo_f_windows, padded,
        thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions),
            rhs_dilation),
        window_strides);
    const thlo_term result_shape = thlo_f_weave(r, thlo_empty_list(), output_dimensions,
        thlo_f_flatten(r,
            THLO_LIST(r,
                THLO_LIST(r, thlo_f_quotient(r, input_batch, batch_group_count), output_features),
                places)));
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C25, "shape(result) = result_shape",
            thlo_fits(r, thlo_f_shape(r, result), result_shape))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "result_shape", result_shape);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_may_have_shape(r, result, result_shape)))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C25,
                "shape(result) = result_shape when is_running or may_have_shape(result, result_shape)",
                thlo_fits(r, thlo_f_shape(r, result), result_shape))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "result_shape", result_shape);
            }
        }
    }

    /* (C26) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C26, "rank(result) == N",
            thlo_f_equal(r, thlo_f_rank(r, result), N))) {
            thlo_show(r, "result", result);
            thlo_show(r, "rank(result)", thlo_f_rank(r, result));
            thlo_show(r, "N", N);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C26, "rank(result) == N when is_running",
                thlo_f_equal(r, thlo_f_rank(r, result), N))) {
                thlo_show(r, "result", result);
                thlo_show(r, "rank(result)", thlo_f_rank(r, result));
                thlo_show(r, "N", N);
            }
        }
    }

    /* (C27) */
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27,
                "element_type(result) = common(element_type([lhs, rhs])) when not quantized",
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "element_type([lhs, rhs])",
                    thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
                thlo_show(r, "common(element_type([lhs, rhs]))",
                    thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
            }
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27,
                "element_type(lhs) == element_type(rhs) when not quantized",
                thlo_f_equal(r, thlo_f_element_type(r, lhs), thlo_f_element_type(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "element_type(lhs)", thlo_f_element_type(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "element_type(rhs)", thlo_f_element_type(r, rhs));
            }
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C27, "is_alike(lhs, rhs) when not quantized",
                thlo_f_is_alike(r, lhs, rhs))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "rhs", rhs);
            }
        }
    }

    /* (C28) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C28,
            "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, result)),
                thlo_f_is_quantized(r, rhs)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "result", result);
            thlo_show(r, "rhs", rhs);
        }
    }

    /* (C29) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, rhs))) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C29,
            "quantization_dimension(rhs) == kernel_output_feature_dimension when is_per_axis(rhs)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, rhs),
                kernel_output_feature_dimension))) {
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "quantization_dimension(rhs)", thlo_f_quantization_dimension(r, rhs));
            thlo_show(r, "kernel_output_feature_dimension", kernel_output_feature_dimension);
        }
    }

    /* (C30) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, result))) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C30,
            "quantization_dimension(result) == output_feature_dimension when is_per_axis(result)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, result), output_feature_dimension))) {
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
            thlo_show(r, "output_feature_dimension", output_feature_dimension);
        }
    }

    /* (C31) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C31,
                "storage_type(lhs) == storage_type(rhs) when is_quantized(lhs)",
                thlo_f_equal(r, thlo_f_storage_type(r, lhs), thlo_f_storage_type(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "storage_type(lhs)", thlo_f_storage_type(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "storage_type(rhs)", thlo_f_storage_type(r, rhs));
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_C31,
                "bits(lhs) == bits(rhs) when is_quantized(lhs)",
                thlo_f_equal(r, thlo_f_bits(r, lhs), thlo_f_bits(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "bits(lhs)", thlo_f_bits(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "bits(rhs)", thlo_f_bits(r, rhs));
            }
        }
    }

    /* (C32) */
    if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C32,
            "expressed_type(lhs) == expressed_type(rhs) == expressed_type(result) when is_quantized(lhs)",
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

    /* (C33) */
    if (thlo_applies(r, thlo_f_and(r, thlo_f_is_quantized(r, lhs), thlo_f_is_per_tensor(r, rhs)))) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C33,
            "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)",
            thlo_f_is_per_tensor(r, result))) {
            thlo_show(r, "result", result);
        }
    }

    /* (C34) */
    if (thlo_applies(r, thlo_f_and(r, quantized, thlo_f_not(r, thlo_f_is_quantized(r, lhs))))) {
        if (thlo_breaks(r, THLO_DYNAMIC_CONV_C34,
            "element_type(lhs) == expressed_type(rhs) == element_type(result) when quantized and not is_quantized(lhs)",
            thlo_f_same(r,
                THLO_LIST(r, thlo_f_element_type(r, lhs), thlo_f_expressed_type(r, rhs),
                    thlo_f_element_type(r, result))))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "element_type(lhs)", thlo_f_element_type(r, lhs));
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "expressed_type(rhs)", thlo_f_expressed_type(r, rhs));
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, is_padding_known)) {
            if (thlo_breaks(r, THLO_DYNAMIC_CONV_U1,
                "0 < dim(rhs, kernel_spatial_dimensions) when is_padding_known",
                thlo_f_less(r, thlo_int(r, 0),
                    thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions)))) {
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "kernel_spatial_dimensions", kernel_spatial_dimensions);
                thlo_show(r, "dim(rhs, kernel_spatial_dimensions)",
                    thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_CONV_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_conv(thlo_rules *r)
{
    /* (C25) shape(result) = result_shape */
    const thlo_term output_batch_dimension = thlo_attribute(r, 9);
    const thlo_term output_feature_dimension = thlo_attribute(r, 10);
    const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
    const thlo_term output_dimensions = thlo_f_flatten(r,
        THLO_LIST(r, THLO_LIST(r, output_batch_dimension, output_feature_dimension),
            output_spatial_dimensions));
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term input_batch_dimension = thlo_attribute(r, 3);
    const thlo_term input_batch = thlo_f_dim(r, lhs, input_batch_dimension);
    const thlo_term batch_group_count = thlo_attribute(r, 13);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
    const thlo_term output_features = thlo_f_dim(r, rhs, kernel_output_feature_dimension);
    const thlo_term padding = thlo_operand(r, 2);
    const thlo_term amounts = thlo_f_value(r, padding);
    const thlo_term N = thlo_f_rank(r, lhs);
    const thlo_term low_padding = thlo_f_at(r, amounts,
        thlo_map2(r, thlo_f_times, thlo_int(r, 2),
            thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)))));
    const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
    const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term high_padding = thlo_f_at(r, amounts,
        thlo_map2(r, thlo_f_plus,
            thlo_map2(r, thlo_f_times, thlo_int(r, 2),
                thlo_f_range(r, thlo_f_minus(r, N, thlo_int(r, 2)))),
            thlo_int(r, 1)));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, low_padding,
            thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, lhs, input_spatial_dimensions),
                lhs_dilation)),
        high_padding);
    const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
    const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
    const thlo_term places = thlo_map3(r, thlo_f_windows, padded,
        thlo_map2(r, thlo_f_dilate, thlo_map2(r, thlo_f_dim, rhs, kernel_spatial_dimensions),
            rhs_dilation),
        window_strides);
    const thlo_term result_shape = thlo_f_weave(r, thlo_empty_list(), output_dimensions,
        thlo_f_flatten(r,
            THLO_LIST(r,
                THLO_LIST(r, thlo_f_quotient(r, input_batch, batch_group_count), output_features),
                places)));
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
        r->bounds = THLO_BOUNDS_USUAL;
    }

    /* (C25) shape(result) = result_shape when is_running or may_have_shape(result, result_shape) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_may_have_shape(r, result, result_shape)))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
            r->bounds = THLO_BOUNDS_USUAL;
        }
    }

    /* (C27) element_type(result) = common(element_type([lhs, rhs])) when not quantized */
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            thlo_define(r, 0, THLO_PART_ELEMENT,
                thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
        }
    }
}

const void *thlo_decode_dynamic_conv(thlo_rules *r)
{
    thlo_dynamic_conv_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term N = thlo_f_rank(r, lhs);
        const thlo_term lhs_dilation = thlo_attribute_or(r, 0, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->lhs_dilation = thlo_as_dims(r, lhs_dilation);
        const thlo_term rhs_dilation = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->rhs_dilation = thlo_as_dims(r, rhs_dilation);
        const thlo_term window_reversal = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_bool(false), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->window_reversal = thlo_as_dims(r, window_reversal);
        const thlo_term input_batch_dimension = thlo_attribute(r, 3);
        attrs->input_batch_dimension = thlo_as_int(input_batch_dimension);
        const thlo_term input_feature_dimension = thlo_attribute(r, 4);
        attrs->input_feature_dimension = thlo_as_int(input_feature_dimension);
        const thlo_term input_spatial_dimensions = thlo_attribute(r, 5);
        attrs->input_spatial_dimensions = thlo_as_dims(r, input_spatial_dimensions);
        const thlo_term kernel_input_feature_dimension = thlo_attribute(r, 6);
        attrs->kernel_input_feature_dimension = thlo_as_int(kernel_input_feature_dimension);
        const thlo_term kernel_output_feature_dimension = thlo_attribute(r, 7);
        attrs->kernel_output_feature_dimension = thlo_as_int(kernel_output_feature_dimension);
        const thlo_term kernel_spatial_dimensions = thlo_attribute(r, 8);
        attrs->kernel_spatial_dimensions = thlo_as_dims(r, kernel_spatial_dimensions);
        const thlo_term output_batch_dimension = thlo_attribute(r, 9);
        attrs->output_batch_dimension = thlo_as_int(output_batch_dimension);
        const thlo_term output_feature_dimension = thlo_attribute(r, 10);
        attrs->output_feature_dimension = thlo_as_int(output_feature_dimension);
        const thlo_term output_spatial_dimensions = thlo_attribute(r, 11);
        attrs->output_spatial_dimensions = thlo_as_dims(r, output_spatial_dimensions);
        const thlo_term feature_group_count = thlo_attribute(r, 12);
        attrs->feature_group_count = thlo_as_int(feature_group_count);
        const thlo_term batch_group_count = thlo_attribute(r, 13);
        attrs->batch_group_count = thlo_as_int(batch_group_count);
        attrs->precision_config = thlo_as_written(r, 14);
        attrs->dimension_numbers = thlo_as_written(r, 15);
        const thlo_term window_strides = thlo_attribute_or(r, 16, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, N, thlo_int(r, 2))));
        attrs->window_strides = thlo_as_dims(r, window_strides);
    }
    return attrs;
}
