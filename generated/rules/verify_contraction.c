/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/contraction.yaml, row `dot_general` */
void thlo_verify_dot_general(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DOT_GENERAL_I1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DOT_GENERAL_I2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I3) lhs_batching_dimensions */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I3, "lhs_batching_dimensions", "an array<i64>", 0,
        true);

    /* (I4) rhs_batching_dimensions */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I4, "rhs_batching_dimensions", "an array<i64>", 1,
        true);

    /* (I5) lhs_contracting_dimensions */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I5, "lhs_contracting_dimensions", "an array<i64>", 2,
        true);

    /* (I6) rhs_contracting_dimensions */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I6, "rhs_contracting_dimensions", "an array<i64>", 3,
        true);

    /* (I7) precision_config */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I7, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", 4, false);

    /* (I8) lhs_precision_type */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I8, "lhs_precision_type", "a type", 5, false);
    const thlo_term lhs_precision_type = thlo_attribute(r, 5);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_I8,
            "is_precision(lhs_precision_type) when is_present(algorithm)",
            thlo_f_is_precision(r, lhs_precision_type))) {
            thlo_show(r, "lhs_precision_type", lhs_precision_type);
        }
    }

    /* (I9) rhs_precision_type */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I9, "rhs_precision_type", "a type", 6, false);
    const thlo_term rhs_precision_type = thlo_attribute(r, 6);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_I9,
            "is_precision(rhs_precision_type) when is_present(algorithm)",
            thlo_f_is_precision(r, rhs_precision_type))) {
            thlo_show(r, "rhs_precision_type", rhs_precision_type);
        }
    }

    /* (I10) accumulation_type */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I10, "accumulation_type", "a type", 7, false);
    const thlo_term accumulation_type = thlo_attribute(r, 7);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_I10,
            "is_precision(accumulation_type) when is_present(algorithm)",
            thlo_f_is_precision(r, accumulation_type))) {
            thlo_show(r, "accumulation_type", accumulation_type);
        }
    }

    /* (I11) lhs_component_count */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I11, "lhs_component_count", "an i64", 8, false);

    /* (I12) rhs_component_count */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I12, "rhs_component_count", "an i64", 9, false);

    /* (I13) num_primitive_operations */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I13, "num_primitive_operations", "an i64", 10, false);

    /* (I14) allow_imprecise_accumulation */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_I14, "allow_imprecise_accumulation", "true or false",
        11, false);

    /* (X1) dot_dimension_numbers */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X1, "dot_dimension_numbers", "a whole #stablehlo.dot",
        12, true);

    /* (X2) algorithm */
    thlo_expect_attribute(r, THLO_DOT_GENERAL_X2, "algorithm", "a whole #stablehlo.dot_algorithm",
        13, false);

    /* (C1) */
    const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C1,
        "len(lhs_batching_dimensions) == len(rhs_batching_dimensions)",
        thlo_f_equal(r, thlo_f_len(r, lhs_batching_dimensions),
            thlo_f_len(r, rhs_batching_dimensions)))) {
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "len(lhs_batching_dimensions)", thlo_f_len(r, lhs_batching_dimensions));
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "len(rhs_batching_dimensions)", thlo_f_len(r, rhs_batching_dimensions));
    }

    /* (C2) */
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_DOT_GENERAL_C2,
        "len(lhs_contracting_dimensions) == len(rhs_contracting_dimensions)",
        thlo_f_equal(r, thlo_f_len(r, lhs_contracting_dimensions),
            thlo_f_len(r, rhs_contracting_dimensions)))) {
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "len(lhs_contracting_dimensions)", thlo_f_len(r, lhs_contracting_dimensions));
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "len(rhs_contracting_dimensions)", thlo_f_len(r, rhs_contracting_dimensions));
    }

    /* (C3) */
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C3, "is_unique(lhs_used)", thlo_f_is_unique(r, lhs_used))) {
        thlo_show(r, "lhs_used", lhs_used);
    }

    /* (C4) */
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions));
    if (thlo_breaks(r, THLO_DOT_GENERAL_C4, "is_unique(rhs_used)", thlo_f_is_unique(r, rhs_used))) {
        thlo_show(r, "rhs_used", rhs_used);
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_DOT_GENERAL_C5, "0 <= lhs_batching_dimensions < rank(lhs)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), lhs_batching_dimensions),
            thlo_f_less(r, lhs_batching_dimensions, thlo_f_rank(r, lhs))))) {
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_DOT_GENERAL_C6, "0 <= lhs_contracting_dimensions < rank(lhs)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), lhs_contracting_dimensions),
            thlo_f_less(r, lhs_contracting_dimensions, thlo_f_rank(r, lhs))))) {
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_DOT_GENERAL_C7, "0 <= rhs_batching_dimensions < rank(rhs)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), rhs_batching_dimensions),
            thlo_f_less(r, rhs_batching_dimensions, thlo_f_rank(r, rhs))))) {
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", thlo_f_rank(r, rhs));
    }

    /* (C8) */
    if (thlo_breaks(r, THLO_DOT_GENERAL_C8, "0 <= rhs_contracting_dimensions < rank(rhs)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), rhs_contracting_dimensions),
            thlo_f_less(r, rhs_contracting_dimensions, thlo_f_rank(r, rhs))))) {
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", thlo_f_rank(r, rhs));
    }

    /* (C9) */
    const thlo_term lhs_batch = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term rhs_batch = thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions);
    r->bounds = THLO_BOUNDS_ENFORCED;
    if (thlo_breaks(r, THLO_DOT_GENERAL_C9, "lhs_batch == rhs_batch",
        thlo_f_equal(r, lhs_batch, rhs_batch))) {
        thlo_show(r, "lhs_batch", lhs_batch);
        thlo_show(r, "rhs_batch", rhs_batch);
    }

    /* (C10) */
    if (thlo_breaks(r, THLO_DOT_GENERAL_C10,
        "dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)",
        thlo_f_equal(r, thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions),
            thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "dim(lhs, lhs_contracting_dimensions)",
            thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "dim(rhs, rhs_contracting_dimensions)",
            thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions));
    }

    /* (C11) */
    const thlo_term precision_config = thlo_attribute_or(r, 4, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C11, "len(precision_config) == 2",
            thlo_f_equal(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C11, "len(precision_config) <= 2",
            thlo_f_at_most(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
            thlo_show(r, "precision_config", precision_config);
            thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
        }
    }

    /* (C12) */
    const thlo_term result = thlo_result(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_DOT_GENERAL_C12,
        "shape(result) = [*common([lhs_batch, rhs_batch]), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_flatten(r,
                THLO_LIST(r, thlo_f_common(r, THLO_LIST(r, lhs_batch, rhs_batch)),
                    thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used),
                    thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "lhs_batch", lhs_batch);
        thlo_show(r, "rhs_batch", rhs_batch);
        thlo_show(r, "common([lhs_batch, rhs_batch])",
            thlo_f_common(r, THLO_LIST(r, lhs_batch, rhs_batch)));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", thlo_f_shape(r, lhs));
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "drop(shape(lhs), lhs_used)", thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", thlo_f_shape(r, rhs));
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "drop(shape(rhs), rhs_used)", thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used));
    }

    /* (C13) */
    const thlo_term quantized = thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, rhs)),
        thlo_f_is_quantized(r, result));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, quantized))) {
            if (thlo_breaks(r, THLO_DOT_GENERAL_C13,
                "element_type(lhs) == element_type(rhs) when not quantized",
                thlo_f_equal(r, thlo_f_element_type(r, lhs), thlo_f_element_type(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "element_type(lhs)", thlo_f_element_type(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "element_type(rhs)", thlo_f_element_type(r, rhs));
            }
        }
    }

    /* (C14) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C14,
            "is_quantized(lhs) == is_quantized(result) and is_quantized(rhs) when quantized",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_is_quantized(r, lhs), thlo_f_is_quantized(r, result)),
                thlo_f_is_quantized(r, rhs)))) {
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "result", result);
            thlo_show(r, "rhs", rhs);
        }
    }

    /* (C15) */
    if (thlo_applies(r, quantized)) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C15, "zero_points(rhs) == 0 when quantized",
            thlo_f_equal(r, thlo_f_zero_points(r, rhs), thlo_int(r, 0)))) {
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "zero_points(rhs)", thlo_f_zero_points(r, rhs));
        }
    }

    /* (C16) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, rhs))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C16,
            "quantization_dimension(rhs) not in rhs_contracting_dimensions when is_per_axis(rhs)",
            thlo_f_not(r,
                thlo_f_contains(r, rhs_contracting_dimensions,
                    thlo_f_quantization_dimension(r, rhs))))) {
            thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "quantization_dimension(rhs)", thlo_f_quantization_dimension(r, rhs));
        }
    }

    /* (C17) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
            if (thlo_breaks(r, THLO_DOT_GENERAL_C17,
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
            if (thlo_breaks(r, THLO_DOT_GENERAL_C17,
                "bits(lhs) == bits(rhs) when is_quantized(lhs)",
                thlo_f_equal(r, thlo_f_bits(r, lhs), thlo_f_bits(r, rhs)))) {
                thlo_show(r, "lhs", lhs);
                thlo_show(r, "bits(lhs)", thlo_f_bits(r, lhs));
                thlo_show(r, "rhs", rhs);
                thlo_show(r, "bits(rhs)", thlo_f_bits(r, rhs));
            }
        }
    }

    /* (C18) */
    if (thlo_applies(r, thlo_f_is_quantized(r, lhs))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C18,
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

    /* (C19) */
    if (thlo_applies(r, thlo_f_and(r, thlo_f_is_quantized(r, lhs), thlo_f_is_per_tensor(r, rhs)))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C19,
            "is_per_tensor(result) when is_quantized(lhs) and is_per_tensor(rhs)",
            thlo_f_is_per_tensor(r, result))) {
            thlo_show(r, "result", result);
        }
    }

    /* (C20) */
    if (thlo_applies(r, thlo_f_and(r, quantized, thlo_f_not(r, thlo_f_is_quantized(r, lhs))))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C20,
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

    /* (C21) */
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C21,
            "precision_config == DEFAULT when is_present(algorithm)",
            thlo_f_equal(r, precision_config, thlo_word(r, "DEFAULT")))) {
            thlo_show(r, "precision_config", precision_config);
        }
    }

    /* (C22) */
    const thlo_term lhs_component_count = thlo_attribute(r, 8);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C22,
            "0 < lhs_component_count when is_present(algorithm)",
            thlo_f_less(r, thlo_int(r, 0), lhs_component_count))) {
            thlo_show(r, "lhs_component_count", lhs_component_count);
        }
    }

    /* (C23) */
    const thlo_term rhs_component_count = thlo_attribute(r, 9);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C23,
            "0 < rhs_component_count when is_present(algorithm)",
            thlo_f_less(r, thlo_int(r, 0), rhs_component_count))) {
            thlo_show(r, "rhs_component_count", rhs_component_count);
        }
    }

    /* (C24) */
    const thlo_term num_primitive_operations = thlo_attribute(r, 10);
    if (thlo_applies(r, thlo_has_attribute(r, 13))) {
        if (thlo_breaks(r, THLO_DOT_GENERAL_C24,
            "0 < num_primitive_operations when is_present(algorithm)",
            thlo_f_less(r, thlo_int(r, 0), num_primitive_operations))) {
            thlo_show(r, "num_primitive_operations", num_primitive_operations);
        }
    }

    /* (U1) */
    const thlo_term allow_imprecise_accumulation = thlo_attribute(r, 11);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 13))) {
            if (thlo_breaks(r, THLO_DOT_GENERAL_U1,
                "lhs_component_count == rhs_component_count == 1 and ( is_signed_f8(lhs_precision_type) and is_signed_f8(rhs_precision_type) and element_type(accumulation_type) == f32 and num_primitive_operations == 1 or not allow_imprecise_accumulation and element_type(lhs_precision_type) == element_type(rhs_precision_type) and is_known_precision(element_type(lhs_precision_type), element_type(accumulation_type), num_primitive_operations)) when is_present(algorithm)",
                thlo_f_and(r,
                    thlo_f_same(r,
                        THLO_LIST(r, lhs_component_count, rhs_component_count, thlo_int(r, 1))),
                    thlo_f_or(r,
                        thlo_f_and(r,
                            thlo_f_and(r,
                                thlo_f_and(r, thlo_f_is_signed_f8(r, lhs_precision_type),
                                    thlo_f_is_signed_f8(r, rhs_precision_type)),
                                thlo_f_equal(r, thlo_f_element_type(r, accumulation_type),
                                    thlo_dtype_term(r, THLO_F32))),
                            thlo_f_equal(r, num_primitive_operations, thlo_int(r, 1))),
                        thlo_f_and(r,
                            thlo_f_and(r, thlo_f_not(r, allow_imprecise_accumulation),
                                thlo_f_equal(r, thlo_f_element_type(r, lhs_precision_type),
                                    thlo_f_element_type(r, rhs_precision_type))),
                            thlo_f_is_known_precision(r, thlo_f_element_type(r, lhs_precision_type),
                                thlo_f_element_type(r, accumulation_type),
                                num_primitive_operations)))))) {
                thlo_show(r, "lhs_component_count", lhs_component_count);
                thlo_show(r, "rhs_component_count", rhs_component_count);
                thlo_show(r, "lhs_precision_type", lhs_precision_type);
                thlo_show(r, "rhs_precision_type", rhs_precision_type);
                thlo_show(r, "accumulation_type", accumulation_type);
                thlo_show(r, "element_type(accumulation_type)",
                    thlo_f_element_type(r, accumulation_type));
                thlo_show(r, "num_primitive_operations", num_primitive_operations);
                thlo_show(r, "allow_imprecise_accumulation", allow_imprecise_accumulation);
                thlo_show(r, "element_type(lhs_precision_type)",
                    thlo_f_element_type(r, lhs_precision_type));
                thlo_show(r, "element_type(rhs_precision_type)",
                    thlo_f_element_type(r, rhs_precision_type));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DOT_GENERAL_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dot_general(thlo_rules *r)
{
    /* (C12) shape(result) = [*common([lhs_batch, rhs_batch]), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)] */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
    const thlo_term lhs_batch = thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
    const thlo_term rhs_batch = thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions));
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_flatten(r,
            THLO_LIST(r, thlo_f_common(r, THLO_LIST(r, lhs_batch, rhs_batch)),
                thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used),
                thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used))));
    r->bounds = THLO_BOUNDS_USUAL;
}

const void *thlo_decode_dot_general(thlo_rules *r)
{
    thlo_dot_general_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
        attrs->lhs_batching_dimensions = thlo_as_dims(r, lhs_batching_dimensions);
        const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
        attrs->rhs_batching_dimensions = thlo_as_dims(r, rhs_batching_dimensions);
        const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
        attrs->lhs_contracting_dimensions = thlo_as_dims(r, lhs_contracting_dimensions);
        const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
        attrs->rhs_contracting_dimensions = thlo_as_dims(r, rhs_contracting_dimensions);
        attrs->precision_config = thlo_as_written(r, 4);
        attrs->lhs_precision_type = thlo_as_written(r, 5);
        attrs->rhs_precision_type = thlo_as_written(r, 6);
        attrs->accumulation_type = thlo_as_written(r, 7);
        const thlo_term lhs_component_count = thlo_attribute(r, 8);
        attrs->lhs_component_count = thlo_as_int(lhs_component_count);
        const thlo_term rhs_component_count = thlo_attribute(r, 9);
        attrs->rhs_component_count = thlo_as_int(rhs_component_count);
        const thlo_term num_primitive_operations = thlo_attribute(r, 10);
        attrs->num_primitive_operations = thlo_as_int(num_primitive_operations);
        const thlo_term allow_imprecise_accumulation = thlo_attribute(r, 11);
        attrs->allow_imprecise_accumulation = thlo_as_int(allow_imprecise_accumulation);
        attrs->dot_dimension_numbers = thlo_as_written(r, 12);
        attrs->algorithm = thlo_as_written(r, 13);
    }
    return attrs;
}

/* spec/ops/contraction.yaml, row `dot` */
void thlo_verify_dot(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DOT_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DOT_X2, "rhs", "a tensor of unquantized or quantized", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) precision_config */
    thlo_expect_attribute(r, THLO_DOT_X3, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", 0, false);

    /* (S1) */
    if (thlo_breaks(r, THLO_DOT_S1, "1 <= rank([lhs, rhs]) <= 2",
        thlo_f_and(r,
            thlo_f_at_most(r, thlo_int(r, 1), thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs))),
            thlo_f_at_most(r, thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs)),
                thlo_int(r, 2))))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank([lhs, rhs])", thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs)));
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_DOT_S2, "shape(lhs)[-1] == shape(rhs)[0]",
        thlo_f_equal(r,
            thlo_f_at(r, thlo_f_shape(r, lhs),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, lhs)), thlo_int(r, -1))),
            thlo_f_at(r, thlo_f_shape(r, rhs), thlo_int(r, 0))))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", thlo_f_shape(r, lhs));
        thlo_show(r, "shape(lhs)[-1]",
            thlo_f_at(r, thlo_f_shape(r, lhs),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, lhs)), thlo_int(r, -1))));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", thlo_f_shape(r, rhs));
        thlo_show(r, "shape(rhs)[0]", thlo_f_at(r, thlo_f_shape(r, rhs), thlo_int(r, 0)));
    }

    /* (S3) */
    const thlo_term precision_config = thlo_attribute_or(r, 0, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (thlo_breaks(r, THLO_DOT_S3, "len(precision_config) <= 2",
        thlo_f_at_most(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
    }

    /* (S4) */
    const thlo_term result = thlo_result(r, 0);
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_DOT_S4, "shape(result) = [*shape(lhs)[:-1], *shape(rhs)[1:]]",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_flatten(r,
                THLO_LIST(r,
                    thlo_f_between(r, thlo_f_shape(r, lhs), thlo_int(r, 0),
                        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, lhs)), thlo_int(r, -1))),
                    thlo_f_between(r, thlo_f_shape(r, rhs), thlo_int(r, 1),
                        thlo_f_len(r, thlo_f_shape(r, rhs)))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "shape(lhs)", thlo_f_shape(r, lhs));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", thlo_f_shape(r, rhs));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DOT_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dot(thlo_rules *r)
{
    /* (S4) shape(result) = [*shape(lhs)[:-1], *shape(rhs)[1:]] */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_flatten(r,
            THLO_LIST(r,
                thlo_f_between(r, thlo_f_shape(r, lhs), thlo_int(r, 0),
                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, lhs)), thlo_int(r, -1))),
                thlo_f_between(r, thlo_f_shape(r, rhs), thlo_int(r, 1),
                    thlo_f_len(r, thlo_f_shape(r, rhs))))));
    r->bounds = THLO_BOUNDS_USUAL;
}

const void *thlo_decode_dot(thlo_rules *r)
{
    thlo_dot_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->precision_config = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/contraction.yaml, row `einsum` */
void thlo_verify_einsum(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_EINSUM_X1, "lhs", "a tensor, not quantized per axis", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_EINSUM_X2, "rhs", "a tensor, not quantized per axis", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X3) einsum_config */
    thlo_expect_attribute(r, THLO_EINSUM_X3, "einsum_config", "a string", 0, true);

    /* (S1) */
    const thlo_term einsum_config = thlo_attribute(r, 0);
    const thlo_term ranks = thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_EINSUM_S1, "0 < len(terms)",
            thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, terms)))) {
            thlo_show(r, "terms", terms);
            thlo_show(r, "len(terms)", thlo_f_len(r, terms));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_EINSUM_S1, "0 < len(terms) when is_running",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, terms)))) {
                thlo_show(r, "terms", terms);
                thlo_show(r, "len(terms)", thlo_f_len(r, terms));
            }
        }
    }

    /* (S2) */
    const thlo_term labels = thlo_f_flatten(r,
        thlo_f_between(r, terms, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1))));
    const thlo_term sizes = thlo_f_flatten(r,
        THLO_LIST(r, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, labels));
        while (thlo_more(&thlo_each1)) {
            const thlo_term label = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_is_defined(r, thlo_f_labelled_size(r, label, labels, sizes)));
        }
        if (thlo_breaks(r, THLO_EINSUM_S2,
            "all([is_defined(labelled_size(label, labels, sizes)) for label in labels])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "labels", labels);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, labels));
            while (thlo_more(&thlo_each2)) {
                const thlo_term label = thlo_current(&thlo_each2, 0);
                thlo_yield(&thlo_each2,
                    thlo_f_is_defined(r, thlo_f_labelled_size(r, label, labels, sizes)));
            }
            if (thlo_breaks(r, THLO_EINSUM_S2,
                "all([is_defined(labelled_size(label, labels, sizes)) for label in labels]) when is_running",
                thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
                thlo_show(r, "labels", labels);
            }
        }
    }

    /* (S3) */
    const thlo_term result = thlo_result(r, 0);
    thlo_each thlo_each3 = thlo_each_of(r,
        THLO_LIST(r, thlo_f_at(r, terms, thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1)))));
    while (thlo_more(&thlo_each3)) {
        const thlo_term label = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3, thlo_f_labelled_size(r, label, labels, sizes));
    }
    const thlo_term result_shape = thlo_collected(r, &thlo_each3);
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_EINSUM_S3, "shape(result) = result_shape",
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
            if (thlo_breaks(r, THLO_EINSUM_S3,
                "shape(result) = result_shape when is_running or may_have_shape(result, result_shape)",
                thlo_fits(r, thlo_f_shape(r, result), result_shape))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "result_shape", result_shape);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_EINSUM_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_einsum(thlo_rules *r)
{
    /* (S3) shape(result) = result_shape */
    const thlo_term einsum_config = thlo_attribute(r, 0);
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term ranks = thlo_map1(r, thlo_f_rank, THLO_LIST(r, lhs, rhs));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    const thlo_term labels = thlo_f_flatten(r,
        thlo_f_between(r, terms, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1))));
    const thlo_term sizes = thlo_f_flatten(r,
        THLO_LIST(r, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs)));
    thlo_each thlo_each1 = thlo_each_of(r,
        THLO_LIST(r, thlo_f_at(r, terms, thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1)))));
    while (thlo_more(&thlo_each1)) {
        const thlo_term label = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_labelled_size(r, label, labels, sizes));
    }
    const thlo_term result_shape = thlo_collected(r, &thlo_each1);
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
        r->bounds = THLO_BOUNDS_USUAL;
    }

    /* (S3) shape(result) = result_shape when is_running or may_have_shape(result, result_shape) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_may_have_shape(r, result, result_shape)))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
            r->bounds = THLO_BOUNDS_USUAL;
        }
    }
}

const void *thlo_decode_einsum(thlo_rules *r)
{
    thlo_einsum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term einsum_config = thlo_attribute(r, 0);
        attrs->einsum_config = thlo_as_string(einsum_config);
    }
    return attrs;
}

/* spec/ops/contraction.yaml, row `unary_einsum` */
void thlo_verify_unary_einsum(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_UNARY_EINSUM_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) einsum_config */
    thlo_expect_attribute(r, THLO_UNARY_EINSUM_X2, "einsum_config", "a string", 0, true);

    /* (S1) */
    const thlo_term einsum_config = thlo_attribute(r, 0);
    const thlo_term ranks = THLO_LIST(r, thlo_f_rank(r, operand));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_UNARY_EINSUM_S1, "0 < len(terms)",
            thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, terms)))) {
            thlo_show(r, "terms", terms);
            thlo_show(r, "len(terms)", thlo_f_len(r, terms));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_UNARY_EINSUM_S1, "0 < len(terms) when is_running",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, terms)))) {
                thlo_show(r, "terms", terms);
                thlo_show(r, "len(terms)", thlo_f_len(r, terms));
            }
        }
    }

    /* (S2) */
    const thlo_term labels = thlo_f_flatten(r,
        thlo_f_between(r, terms, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1))));
    const thlo_term sizes = thlo_f_shape(r, operand);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, labels));
        while (thlo_more(&thlo_each1)) {
            const thlo_term label = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_is_defined(r, thlo_f_labelled_size(r, label, labels, sizes)));
        }
        if (thlo_breaks(r, THLO_UNARY_EINSUM_S2,
            "all([is_defined(labelled_size(label, labels, sizes)) for label in labels])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "labels", labels);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, labels));
            while (thlo_more(&thlo_each2)) {
                const thlo_term label = thlo_current(&thlo_each2, 0);
                thlo_yield(&thlo_each2,
                    thlo_f_is_defined(r, thlo_f_labelled_size(r, label, labels, sizes)));
            }
            if (thlo_breaks(r, THLO_UNARY_EINSUM_S2,
                "all([is_defined(labelled_size(label, labels, sizes)) for label in labels]) when is_running",
                thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
                thlo_show(r, "labels", labels);
            }
        }
    }

    /* (S3) */
    const thlo_term result = thlo_result(r, 0);
    thlo_each thlo_each3 = thlo_each_of(r,
        THLO_LIST(r, thlo_f_at(r, terms, thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1)))));
    while (thlo_more(&thlo_each3)) {
        const thlo_term label = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3, thlo_f_labelled_size(r, label, labels, sizes));
    }
    const thlo_term result_shape = thlo_collected(r, &thlo_each3);
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_UNARY_EINSUM_S3, "shape(result) = result_shape",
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
            if (thlo_breaks(r, THLO_UNARY_EINSUM_S3,
                "shape(result) = result_shape when is_running or may_have_shape(result, result_shape)",
                thlo_fits(r, thlo_f_shape(r, result), result_shape))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "result_shape", result_shape);
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_UNARY_EINSUM_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_unary_einsum(thlo_rules *r)
{
    /* (S3) shape(result) = result_shape */
    const thlo_term einsum_config = thlo_attribute(r, 0);
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term ranks = THLO_LIST(r, thlo_f_rank(r, operand));
    const thlo_term terms = thlo_f_subscripts(r, einsum_config, ranks);
    const thlo_term labels = thlo_f_flatten(r,
        thlo_f_between(r, terms, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1))));
    const thlo_term sizes = thlo_f_shape(r, operand);
    thlo_each thlo_each1 = thlo_each_of(r,
        THLO_LIST(r, thlo_f_at(r, terms, thlo_f_plus(r, thlo_f_len(r, terms), thlo_int(r, -1)))));
    while (thlo_more(&thlo_each1)) {
        const thlo_term label = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_labelled_size(r, label, labels, sizes));
    }
    const thlo_term result_shape = thlo_collected(r, &thlo_each1);
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
        r->bounds = THLO_BOUNDS_USUAL;
    }

    /* (S3) shape(result) = result_shape when is_running or may_have_shape(result, result_shape) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_may_have_shape(r, result, result_shape)))) {
            r->bounds = THLO_BOUNDS_IGNORED;
            thlo_define(r, 0, THLO_PART_SHAPE, result_shape);
            r->bounds = THLO_BOUNDS_USUAL;
        }
    }
}

const void *thlo_decode_unary_einsum(thlo_rules *r)
{
    thlo_unary_einsum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term einsum_config = thlo_attribute(r, 0);
        attrs->einsum_config = thlo_as_string(einsum_config);
    }
    return attrs;
}

/* spec/ops/contraction.yaml, row `chlo.ragged_dot` */
void thlo_verify_chlo_ragged_dot(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X1, "lhs", "a tensor of unquantized or quantized",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X2, "rhs", "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) group_sizes */
    const thlo_term group_sizes = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_X3, "group_sizes", "a tensor of integer",
        group_sizes, THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (X4) lhs_batching_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X4, "lhs_batching_dimensions", "an array<i64>", 0,
        true);

    /* (X5) rhs_batching_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X5, "rhs_batching_dimensions", "an array<i64>", 1,
        true);

    /* (X6) lhs_contracting_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X6, "lhs_contracting_dimensions", "an array<i64>",
        2, true);

    /* (X7) rhs_contracting_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X7, "rhs_contracting_dimensions", "an array<i64>",
        3, true);

    /* (X8) lhs_ragged_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X8, "lhs_ragged_dimensions", "an array<i64>", 4,
        true);

    /* (X9) rhs_group_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X9, "rhs_group_dimensions", "an array<i64>", 5,
        true);

    /* (X10) precision_config */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X10, "precision_config",
        "an array, each item one of DEFAULT, HIGH, HIGHEST", 6, false);

    /* (X11) ragged_dot_dimension_numbers */
    thlo_expect_attribute(r, THLO_CHLO_RAGGED_DOT_X11, "ragged_dot_dimension_numbers",
        "a whole #chlo.ragged_dot", 7, true);

    /* (S1) */
    const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S1, "is_unique(lhs_used) and 0 <= lhs_used < rank(lhs)",
        thlo_f_and(r, thlo_f_is_unique(r, lhs_used),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), lhs_used),
                thlo_f_less(r, lhs_used, thlo_f_rank(r, lhs)))))) {
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
    }

    /* (S2) */
    const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
    const thlo_term rhs_group_dimensions = thlo_attribute(r, 5);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions, rhs_group_dimensions));
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S2, "is_unique(rhs_used) and 0 <= rhs_used < rank(rhs)",
        thlo_f_and(r, thlo_f_is_unique(r, rhs_used),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), rhs_used),
                thlo_f_less(r, rhs_used, thlo_f_rank(r, rhs)))))) {
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rank(rhs)", thlo_f_rank(r, rhs));
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S3,
        "dim(lhs, lhs_batching_dimensions) == dim(rhs, rhs_batching_dimensions)",
        thlo_f_equal(r, thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions),
            thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "dim(lhs, lhs_batching_dimensions)",
            thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_batching_dimensions", rhs_batching_dimensions);
        thlo_show(r, "dim(rhs, rhs_batching_dimensions)",
            thlo_map2(r, thlo_f_dim, rhs, rhs_batching_dimensions));
    }

    /* (S4) */
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S4,
        "dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)",
        thlo_f_equal(r, thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions),
            thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions)))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_contracting_dimensions", lhs_contracting_dimensions);
        thlo_show(r, "dim(lhs, lhs_contracting_dimensions)",
            thlo_map2(r, thlo_f_dim, lhs, lhs_contracting_dimensions));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_contracting_dimensions", rhs_contracting_dimensions);
        thlo_show(r, "dim(rhs, rhs_contracting_dimensions)",
            thlo_map2(r, thlo_f_dim, rhs, rhs_contracting_dimensions));
    }

    /* (S5) */
    const thlo_term lhs_ragged_dimensions = thlo_attribute(r, 4);
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S5,
        "len(lhs_ragged_dimensions) == 1 and 0 <= lhs_ragged_dimensions < rank(lhs)",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, lhs_ragged_dimensions), thlo_int(r, 1)),
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), lhs_ragged_dimensions),
                thlo_f_less(r, lhs_ragged_dimensions, thlo_f_rank(r, lhs)))))) {
        thlo_show(r, "lhs_ragged_dimensions", lhs_ragged_dimensions);
        thlo_show(r, "len(lhs_ragged_dimensions)", thlo_f_len(r, lhs_ragged_dimensions));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rank(lhs)", thlo_f_rank(r, lhs));
    }

    /* (S6) */
    const thlo_term ragged = thlo_f_at(r, lhs_ragged_dimensions, thlo_int(r, 0));
    const thlo_term lhs_order = thlo_f_if(r, thlo_f_contains(r, lhs_used, ragged), lhs_used,
        thlo_f_flatten(r,
            THLO_LIST(r, lhs_batching_dimensions,
                thlo_f_drop(r, thlo_f_range(r, thlo_f_rank(r, lhs)), lhs_used))));
    const thlo_term groups = thlo_f_at(r, thlo_f_shape(r, group_sizes),
        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, group_sizes)), thlo_int(r, -1)));
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S6,
        "rank(group_sizes) == 1 or shape(group_sizes) == [*dim(lhs, items_before(lhs_order, ragged)), groups]",
        thlo_f_or(r, thlo_f_equal(r, thlo_f_rank(r, group_sizes), thlo_int(r, 1)),
            thlo_f_equal(r, thlo_f_shape(r, group_sizes),
                thlo_f_flatten(r,
                    THLO_LIST(r,
                        thlo_map2(r, thlo_f_dim, lhs, thlo_f_items_before(r, lhs_order, ragged)),
                        THLO_LIST(r, groups))))))) {
        thlo_show(r, "group_sizes", group_sizes);
        thlo_show(r, "rank(group_sizes)", thlo_f_rank(r, group_sizes));
        thlo_show(r, "shape(group_sizes)", thlo_f_shape(r, group_sizes));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_order", lhs_order);
        thlo_show(r, "ragged", ragged);
        thlo_show(r, "items_before(lhs_order, ragged)", thlo_f_items_before(r, lhs_order, ragged));
        thlo_show(r, "dim(lhs, items_before(lhs_order, ragged))",
            thlo_map2(r, thlo_f_dim, lhs, thlo_f_items_before(r, lhs_order, ragged)));
        thlo_show(r, "groups", groups);
    }

    /* (S7) */
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S7,
        "dim(rhs, rhs_group_dimensions) == ([] if ragged in lhs_used else [groups])",
        thlo_f_equal(r, thlo_map2(r, thlo_f_dim, rhs, rhs_group_dimensions),
            thlo_f_if(r, thlo_f_contains(r, lhs_used, ragged), thlo_empty_list(),
                THLO_LIST(r, groups))))) {
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "rhs_group_dimensions", rhs_group_dimensions);
        thlo_show(r, "dim(rhs, rhs_group_dimensions)",
            thlo_map2(r, thlo_f_dim, rhs, rhs_group_dimensions));
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "ragged", ragged);
        thlo_show(r, "groups", groups);
    }

    /* (S8) */
    const thlo_term precision_config = thlo_attribute_or(r, 6, false,
        THLO_LIST(r, thlo_word(r, "DEFAULT"), thlo_word(r, "DEFAULT")));
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S8, "len(precision_config) <= 2",
        thlo_f_at_most(r, thlo_f_len(r, precision_config), thlo_int(r, 2)))) {
        thlo_show(r, "precision_config", precision_config);
        thlo_show(r, "len(precision_config)", thlo_f_len(r, precision_config));
    }

    /* (S9) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term result_groups = thlo_f_if(r,
        thlo_f_contains(r, lhs_contracting_dimensions, ragged), THLO_LIST(r, groups),
        thlo_empty_list());
    r->bounds = THLO_BOUNDS_IGNORED;
    if (thlo_breaks(r, THLO_CHLO_RAGGED_DOT_S9,
        "shape(result) = [*result_groups, *dim(lhs, lhs_batching_dimensions), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_flatten(r,
                THLO_LIST(r, result_groups, thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions),
                    thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used),
                    thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "result_groups", result_groups);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "lhs_batching_dimensions", lhs_batching_dimensions);
        thlo_show(r, "dim(lhs, lhs_batching_dimensions)",
            thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions));
        thlo_show(r, "shape(lhs)", thlo_f_shape(r, lhs));
        thlo_show(r, "lhs_used", lhs_used);
        thlo_show(r, "drop(shape(lhs), lhs_used)", thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "shape(rhs)", thlo_f_shape(r, rhs));
        thlo_show(r, "rhs_used", rhs_used);
        thlo_show(r, "drop(shape(rhs), rhs_used)", thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_RAGGED_DOT_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_ragged_dot(thlo_rules *r)
{
    /* (S9) shape(result) = [*result_groups, *dim(lhs, lhs_batching_dimensions), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)] */
    const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
    const thlo_term lhs_ragged_dimensions = thlo_attribute(r, 4);
    const thlo_term ragged = thlo_f_at(r, lhs_ragged_dimensions, thlo_int(r, 0));
    const thlo_term group_sizes = thlo_operand(r, 2);
    const thlo_term groups = thlo_f_at(r, thlo_f_shape(r, group_sizes),
        thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, group_sizes)), thlo_int(r, -1)));
    const thlo_term result_groups = thlo_f_if(r,
        thlo_f_contains(r, lhs_contracting_dimensions, ragged), THLO_LIST(r, groups),
        thlo_empty_list());
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
    const thlo_term lhs_used = thlo_f_flatten(r,
        THLO_LIST(r, lhs_batching_dimensions, lhs_contracting_dimensions));
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
    const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
    const thlo_term rhs_group_dimensions = thlo_attribute(r, 5);
    const thlo_term rhs_used = thlo_f_flatten(r,
        THLO_LIST(r, rhs_batching_dimensions, rhs_contracting_dimensions, rhs_group_dimensions));
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_flatten(r,
            THLO_LIST(r, result_groups, thlo_map2(r, thlo_f_dim, lhs, lhs_batching_dimensions),
                thlo_f_drop(r, thlo_f_shape(r, lhs), lhs_used),
                thlo_f_drop(r, thlo_f_shape(r, rhs), rhs_used))));
    r->bounds = THLO_BOUNDS_USUAL;
}

const void *thlo_decode_chlo_ragged_dot(thlo_rules *r)
{
    thlo_chlo_ragged_dot_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs_batching_dimensions = thlo_attribute(r, 0);
        attrs->lhs_batching_dimensions = thlo_as_dims(r, lhs_batching_dimensions);
        const thlo_term rhs_batching_dimensions = thlo_attribute(r, 1);
        attrs->rhs_batching_dimensions = thlo_as_dims(r, rhs_batching_dimensions);
        const thlo_term lhs_contracting_dimensions = thlo_attribute(r, 2);
        attrs->lhs_contracting_dimensions = thlo_as_dims(r, lhs_contracting_dimensions);
        const thlo_term rhs_contracting_dimensions = thlo_attribute(r, 3);
        attrs->rhs_contracting_dimensions = thlo_as_dims(r, rhs_contracting_dimensions);
        const thlo_term lhs_ragged_dimensions = thlo_attribute(r, 4);
        attrs->lhs_ragged_dimensions = thlo_as_dims(r, lhs_ragged_dimensions);
        const thlo_term rhs_group_dimensions = thlo_attribute(r, 5);
        attrs->rhs_group_dimensions = thlo_as_dims(r, rhs_group_dimensions);
        attrs->precision_config = thlo_as_written(r, 6);
        attrs->ragged_dot_dimension_numbers = thlo_as_written(r, 7);
    }
    return attrs;
}
