/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/reduction.yaml, row `reduce` */
void thlo_verify_reduce(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) init_values */
    const thlo_term init_values = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REDUCE_I2, "init_values",
        "any number, each a tensor, not quantized per axis", init_values, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_I2, "rank(init_values) == 0",
            thlo_f_equal(r, thlo_map1(r, thlo_f_rank, init_values), thlo_int(r, 0)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "rank(init_values)", thlo_map1(r, thlo_f_rank, init_values));
        }
    }
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_I2,
            "shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_shape, init_values),
                    thlo_map1(r, thlo_f_shape, thlo_f_output_types(r, body))),
                thlo_f_not(r, thlo_f_equal(r, thlo_f_len(r, init_values), thlo_f_len(r, E)))))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "shape(init_values)", thlo_map1(r, thlo_f_shape, init_values));
            thlo_show(r, "body", body);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "shape(output_types(body))",
                thlo_map1(r, thlo_f_shape, thlo_f_output_types(r, body)));
            thlo_show(r, "len(init_values)", thlo_f_len(r, init_values));
            thlo_show(r, "E", E);
            thlo_show(r, "len(E)", thlo_f_len(r, E));
        }
    }

    /* (I3) dimensions */
    thlo_expect_attribute(r, THLO_REDUCE_I3, "dimensions", "an array<i64>", 0, true);

    /* (I4) body */
    thlo_expect_region(r, THLO_REDUCE_I4, "body", body);

    /* (C1) */
    if (thlo_breaks(r, THLO_REDUCE_C1, "same(shape(inputs))",
        thlo_f_same(r, thlo_map1(r, thlo_f_shape, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", thlo_map1(r, thlo_f_shape, inputs));
    }

    /* (C2) */
    const thlo_term N = thlo_f_len(r, inputs);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_C2,
                "element_type(inputs) == element_type(init_values) when N == len(init_values)",
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                    thlo_map1(r, thlo_f_element_type, init_values)))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
            }
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_C2,
                "element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E)) when N == len(init_values)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                        thlo_map1(r, thlo_f_element_type, init_values)),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, init_values, E))))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
                thlo_show(r, "E", E);
            }
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_C2,
                "element_type(inputs) == element_type(init_values) or all(is_alike(init_values, E)) when N == len(init_values)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                        thlo_map1(r, thlo_f_element_type, init_values)),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, init_values, E))))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
                thlo_show(r, "E", E);
            }
        }
    }

    /* (C3) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REDUCE_C3, "0 < N == len(init_values) == len(results)",
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N),
            thlo_f_same(r, THLO_LIST(r, N, thlo_f_len(r, init_values), thlo_f_len(r, results)))))) {
        thlo_show(r, "N", N);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "len(init_values)", thlo_f_len(r, init_values));
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", thlo_f_len(r, results));
    }

    /* (C4) */
    const thlo_term dimensions = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_REDUCE_C4, "0 <= dimensions < rank(inputs[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimensions),
            thlo_f_less(r, dimensions, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_REDUCE_C5, "is_unique(dimensions)", thlo_f_is_unique(r, dimensions))) {
        thlo_show(r, "dimensions", dimensions);
    }

    /* (C6) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_C6, "folds_exactly(body, inputs)",
            thlo_f_folds_exactly(r, body, inputs))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
        }
    }
    const thlo_term kept = thlo_f_drop(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
        dimensions);
    const thlo_term row_sizes = kept;
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_C6, "folds_loosely(body, inputs, row_sizes)",
            thlo_f_folds_loosely(r, body, inputs, row_sizes))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "row_sizes", row_sizes);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_C6, "folds_alike(body, inputs)",
            thlo_f_folds_alike(r, body, inputs))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
        }
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_REDUCE_C7, "shape(results) = kept",
        thlo_fits(r, thlo_map1(r, thlo_f_shape, results),
            thlo_f_repeat(r, kept, thlo_f_len(r, results))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "kept", kept);
    }

    /* (C8) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_C8, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_C8, "baseline_element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "E", E);
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_reduce(thlo_rules *r)
{
    /* (C7) shape(results) = kept */
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term dimensions = thlo_attribute(r, 0);
    const thlo_term kept = thlo_f_drop(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
        dimensions);
    thlo_define(r, 0, THLO_PART_SHAPE, kept);

    /* (C8) element_type(results) = E */
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C8) baseline_element_type(results) = E */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }
}

const void *thlo_decode_reduce(thlo_rules *r)
{
    thlo_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimensions = thlo_attribute(r, 0);
        attrs->dimensions = thlo_as_dims(r, dimensions);
    }
    return attrs;
}

/* spec/ops/reduction.yaml, row `reduce_window` */
void thlo_verify_reduce_window(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_WINDOW_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) init_values */
    const thlo_term init_values = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REDUCE_WINDOW_I2, "init_values",
        "any number, each a tensor, not quantized per axis", init_values, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_I2, "rank(init_values) == 0",
            thlo_f_equal(r, thlo_map1(r, thlo_f_rank, init_values), thlo_int(r, 0)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "rank(init_values)", thlo_map1(r, thlo_f_rank, init_values));
        }
    }
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_I2,
            "shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_shape, init_values),
                    thlo_map1(r, thlo_f_shape, thlo_f_output_types(r, body))),
                thlo_f_not(r, thlo_f_equal(r, thlo_f_len(r, init_values), thlo_f_len(r, E)))))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "shape(init_values)", thlo_map1(r, thlo_f_shape, init_values));
            thlo_show(r, "body", body);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "shape(output_types(body))",
                thlo_map1(r, thlo_f_shape, thlo_f_output_types(r, body)));
            thlo_show(r, "len(init_values)", thlo_f_len(r, init_values));
            thlo_show(r, "E", E);
            thlo_show(r, "len(E)", thlo_f_len(r, E));
        }
    }

    /* (I3) window_dimensions */
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I3, "window_dimensions", "an array<i64>", 0, true);

    /* (I4) window_strides */
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I4, "window_strides", "an array<i64>", 1, false);

    /* (I5) base_dilations */
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I5, "base_dilations", "an array<i64>", 2, false);

    /* (I6) window_dilations */
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I6, "window_dilations", "an array<i64>", 3, false);

    /* (I7) padding */
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I7, "padding", "dense i64 elements of rank 2", 4,
        false);

    /* (I8) body */
    thlo_expect_region(r, THLO_REDUCE_WINDOW_I8, "body", body);

    /* (C1) */
    const thlo_term N = thlo_f_len(r, inputs);
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C1, "0 < N == len(init_values) == len(results)",
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N),
            thlo_f_same(r, THLO_LIST(r, N, thlo_f_len(r, init_values), thlo_f_len(r, results)))))) {
        thlo_show(r, "N", N);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "len(init_values)", thlo_f_len(r, init_values));
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", thlo_f_len(r, results));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C2, "same(shape(inputs))",
        thlo_f_same(r, thlo_map1(r, thlo_f_shape, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", thlo_map1(r, thlo_f_shape, inputs));
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3,
                "element_type(inputs) == element_type(init_values) when N == len(init_values)",
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                    thlo_map1(r, thlo_f_element_type, init_values)))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
            }
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3,
                "element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E)) when N == len(init_values)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                        thlo_map1(r, thlo_f_element_type, init_values)),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, init_values, E))))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
                thlo_show(r, "E", E);
            }
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_applies(r, thlo_f_equal(r, N, thlo_f_len(r, init_values)))) {
            if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3,
                "element_type(inputs) == element_type(init_values) or all(is_alike(init_values, E)) when N == len(init_values)",
                thlo_f_or(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                        thlo_map1(r, thlo_f_element_type, init_values)),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, init_values, E))))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
                thlo_show(r, "init_values", init_values);
                thlo_show(r, "element_type(init_values)",
                    thlo_map1(r, thlo_f_element_type, init_values));
                thlo_show(r, "E", E);
            }
        }
    }

    /* (C4) */
    const thlo_term window_dimensions = thlo_attribute(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C4, "len(window_dimensions) == R",
        thlo_f_equal(r, thlo_f_len(r, window_dimensions), R))) {
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "len(window_dimensions)", thlo_f_len(r, window_dimensions));
        thlo_show(r, "R", R);
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C5, "0 < window_dimensions",
        thlo_f_less(r, thlo_int(r, 0), window_dimensions))) {
        thlo_show(r, "window_dimensions", window_dimensions);
    }

    /* (C6) */
    const thlo_term window_strides = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C6, "len(window_strides) == R",
        thlo_f_equal(r, thlo_f_len(r, window_strides), R))) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", thlo_f_len(r, window_strides));
        thlo_show(r, "R", R);
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C7, "0 < window_strides",
        thlo_f_less(r, thlo_int(r, 0), window_strides))) {
        thlo_show(r, "window_strides", window_strides);
    }

    /* (C8) */
    const thlo_term base_dilations = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C8, "len(base_dilations) == R",
        thlo_f_equal(r, thlo_f_len(r, base_dilations), R))) {
        thlo_show(r, "base_dilations", base_dilations);
        thlo_show(r, "len(base_dilations)", thlo_f_len(r, base_dilations));
        thlo_show(r, "R", R);
    }

    /* (C9) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C9, "0 < base_dilations",
        thlo_f_less(r, thlo_int(r, 0), base_dilations))) {
        thlo_show(r, "base_dilations", base_dilations);
    }

    /* (C10) */
    const thlo_term window_dilations = thlo_attribute_or(r, 3, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C10, "len(window_dilations) == R",
        thlo_f_equal(r, thlo_f_len(r, window_dilations), R))) {
        thlo_show(r, "window_dilations", window_dilations);
        thlo_show(r, "len(window_dilations)", thlo_f_len(r, window_dilations));
        thlo_show(r, "R", R);
    }

    /* (C11) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C11, "0 < window_dilations",
        thlo_f_less(r, thlo_int(r, 0), window_dilations))) {
        thlo_show(r, "window_dilations", window_dilations);
    }

    /* (C12) */
    const thlo_term padding = thlo_attribute_or(r, 4, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C12, "is_padding(padding, R)",
        thlo_f_is_padding(r, padding, R))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "R", R);
    }

    /* (C13) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, "folds_exactly(body, inputs)",
            thlo_f_folds_exactly(r, body, inputs))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
        }
    }
    const thlo_term row_sizes = window_dimensions;
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, "folds_loosely(body, inputs, row_sizes)",
            thlo_f_folds_loosely(r, body, inputs, row_sizes))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "row_sizes", row_sizes);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, "folds_alike(body, inputs)",
            thlo_f_folds_alike(r, body, inputs))) {
            thlo_show(r, "body", body);
            thlo_show(r, "inputs", inputs);
        }
    }

    /* (C14) */
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C14, "same(shape(results))",
        thlo_f_same(r, thlo_map1(r, thlo_f_shape, results)))) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
    }

    /* (C15) */
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
            thlo_map2(r, thlo_f_dilate, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
                base_dilations)),
        thlo_f_column(r, padding, thlo_int(r, 1)));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C15,
        "shape(results) = windows(padded, dilate(window_dimensions, window_dilations), window_strides)",
        thlo_fits(r, thlo_map1(r, thlo_f_shape, results),
            thlo_f_repeat(r,
                thlo_map3(r, thlo_f_windows, padded,
                    thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations),
                    window_strides),
                thlo_f_len(r, results))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "padded", padded);
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "window_dilations", window_dilations);
        thlo_show(r, "dilate(window_dimensions, window_dilations)",
            thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations));
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "windows(padded, dilate(window_dimensions, window_dilations), window_strides)",
            thlo_map3(r, thlo_f_windows, padded,
                thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations), window_strides));
    }

    /* (C16) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, "baseline_element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16,
            "baseline_element_type(results) = element_type(init_values)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results),
                thlo_map1(r, thlo_f_element_type, init_values)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "element_type(init_values)",
                thlo_map1(r, thlo_f_element_type, init_values));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_REDUCE_WINDOW_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_reduce_window(thlo_rules *r)
{
    /* (C15) shape(results) = windows(padded, dilate(window_dimensions, window_dilations), window_strides) */
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    const thlo_term padding = thlo_attribute_or(r, 4, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    const thlo_term base_dilations = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
            thlo_map2(r, thlo_f_dilate, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
                base_dilations)),
        thlo_f_column(r, padding, thlo_int(r, 1)));
    const thlo_term window_dimensions = thlo_attribute(r, 0);
    const thlo_term window_dilations = thlo_attribute_or(r, 3, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term window_strides = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_map3(r, thlo_f_windows, padded,
            thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations), window_strides));

    /* (C16) element_type(results) = E */
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C16) baseline_element_type(results) = E */
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C16) baseline_element_type(results) = element_type(init_values) */
    const thlo_term init_values = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, init_values));
    }
}

const void *thlo_decode_reduce_window(thlo_rules *r)
{
    thlo_reduce_window_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term window_dimensions = thlo_attribute(r, 0);
        attrs->window_dimensions = thlo_as_dims(r, window_dimensions);
        const thlo_term inputs = thlo_operand(r, 0);
        const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
        const thlo_term window_strides = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->window_strides = thlo_as_dims(r, window_strides);
        const thlo_term base_dilations = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->base_dilations = thlo_as_dims(r, base_dilations);
        const thlo_term window_dilations = thlo_attribute_or(r, 3, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->window_dilations = thlo_as_dims(r, window_dilations);
        const thlo_term padding = thlo_attribute_or(r, 4, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
        attrs->padding = thlo_as_matrix(r, padding);
    }
    return attrs;
}

/* spec/ops/reduction.yaml, row `select_and_scatter` */
void thlo_verify_select_and_scatter(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) source */
    const thlo_term source = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I2, "source", "a tensor, not quantized per axis",
        source, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I3) init_value */
    const thlo_term init_value = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I3, "init_value",
        "a tensor, not quantized per axis", init_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_I3, "rank(init_value) == 0",
        thlo_f_equal(r, thlo_f_rank(r, init_value), thlo_int(r, 0)))) {
        thlo_show(r, "init_value", init_value);
        thlo_show(r, "rank(init_value)", thlo_f_rank(r, init_value));
    }

    /* (I4) window_dimensions */
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I4, "window_dimensions", "an array<i64>", 0,
        false);

    /* (I5) window_strides */
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I5, "window_strides", "an array<i64>", 1,
        false);

    /* (I6) padding */
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I6, "padding", "dense i64 elements of rank 2",
        2, false);

    /* (I7) select */
    const thlo_term select = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SELECT_AND_SCATTER_I7, "select", select);

    /* (I8) scatter */
    const thlo_term scatter = thlo_body(r, 1);
    thlo_expect_region(r, THLO_SELECT_AND_SCATTER_I8, "scatter", scatter);

    /* (C1) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C1,
            "element_type(operand) == element_type(source)",
            thlo_f_equal(r, thlo_f_element_type(r, operand), thlo_f_element_type(r, source)))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r, "source", source);
            thlo_show(r, "element_type(source)", thlo_f_element_type(r, source));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C1, "is_uniform(operand, source)",
            thlo_f_is_uniform(r, operand, source))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "source", source);
        }
    }

    /* (C2) */
    const thlo_term R = thlo_f_rank(r, operand);
    const thlo_term padding = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    const thlo_term window_dimensions = thlo_attribute_or(r, 0, false,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_int(r, 0)));
    const thlo_term window_strides = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    if (thlo_applies(r,
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), window_dimensions),
            thlo_f_less(r, thlo_int(r, 0), window_strides)))) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C2,
            "shape(source) == windows(column(padding, 0) + shape(operand) + column(padding, 1), window_dimensions, window_strides) when 0 < window_dimensions and 0 < window_strides",
            thlo_f_equal(r, thlo_f_shape(r, source),
                thlo_map3(r, thlo_f_windows,
                    thlo_map2(r, thlo_f_plus,
                        thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
                            thlo_f_shape(r, operand)),
                        thlo_f_column(r, padding, thlo_int(r, 1))),
                    window_dimensions, window_strides)))) {
            thlo_show(r, "source", source);
            thlo_show(r, "shape(source)", thlo_f_shape(r, source));
            thlo_show(r, "padding", padding);
            thlo_show(r, "column(padding, 0)", thlo_f_column(r, padding, thlo_int(r, 0)));
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "column(padding, 1)", thlo_f_column(r, padding, thlo_int(r, 1)));
            thlo_show(r, "window_dimensions", window_dimensions);
            thlo_show(r, "window_strides", window_strides);
            thlo_show(r,
                "windows(column(padding, 0) + shape(operand) + column(padding, 1), window_dimensions, window_strides)",
                thlo_map3(r, thlo_f_windows,
                    thlo_map2(r, thlo_f_plus,
                        thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
                            thlo_f_shape(r, operand)),
                        thlo_f_column(r, padding, thlo_int(r, 1))),
                    window_dimensions, window_strides));
        }
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3,
            "element_type(init_value) == element_type(operand)",
            thlo_f_equal(r, thlo_f_element_type(r, init_value), thlo_f_element_type(r, operand)))) {
            thlo_show(r, "init_value", init_value);
            thlo_show(r, "element_type(init_value)", thlo_f_element_type(r, init_value));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, scatter), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3,
            "element_type(init_value) == element_type(operand) or is_accumulable(init_value, E)",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_f_element_type(r, init_value),
                    thlo_f_element_type(r, operand)),
                thlo_f_is_accumulable(r, init_value, E)))) {
            thlo_show(r, "init_value", init_value);
            thlo_show(r, "element_type(init_value)", thlo_f_element_type(r, init_value));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3,
            "element_type(init_value) == element_type(operand) or is_alike(init_value, E)",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_f_element_type(r, init_value),
                    thlo_f_element_type(r, operand)),
                thlo_f_is_alike(r, init_value, E)))) {
            thlo_show(r, "init_value", init_value);
            thlo_show(r, "element_type(init_value)", thlo_f_element_type(r, init_value));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r, "E", E);
        }
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C4, "len(window_dimensions) == R",
        thlo_f_equal(r, thlo_f_len(r, window_dimensions), R))) {
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "len(window_dimensions)", thlo_f_len(r, window_dimensions));
        thlo_show(r, "R", R);
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C5, "0 < window_dimensions",
        thlo_f_less(r, thlo_int(r, 0), window_dimensions))) {
        thlo_show(r, "window_dimensions", window_dimensions);
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C6, "len(window_strides) == R",
        thlo_f_equal(r, thlo_f_len(r, window_strides), R))) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", thlo_f_len(r, window_strides));
        thlo_show(r, "R", R);
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C7, "0 < window_strides",
        thlo_f_less(r, thlo_int(r, 0), window_strides))) {
        thlo_show(r, "window_strides", window_strides);
    }

    /* (C8) */
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C8, "is_padding(padding, R)",
        thlo_f_is_padding(r, padding, R))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "R", R);
    }

    /* (C9) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C9,
            "is_predicate(select, 2) and element_type(input_types(select)) == element_type(operand)",
            thlo_f_and(r, thlo_f_is_predicate(r, select, thlo_int(r, 2)),
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, select)),
                    thlo_f_element_type(r, operand))))) {
            thlo_show(r, "select", select);
            thlo_show(r, "input_types(select)", thlo_f_input_types(r, select));
            thlo_show(r, "element_type(input_types(select))",
                thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, select)));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C9,
            "is_predicate(select, 2) and all(is_uniform(input_types(select), operand))",
            thlo_f_and(r, thlo_f_is_predicate(r, select, thlo_int(r, 2)),
                thlo_f_all(r,
                    thlo_map2(r, thlo_f_is_uniform, thlo_f_input_types(r, select), operand))))) {
            thlo_show(r, "select", select);
            thlo_show(r, "input_types(select)", thlo_f_input_types(r, select));
            thlo_show(r, "operand", operand);
        }
    }

    /* (C10) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, "folds_exactly(scatter, [operand])",
            thlo_f_folds_exactly(r, scatter, THLO_LIST(r, operand)))) {
            thlo_show(r, "scatter", scatter);
            thlo_show(r, "operand", operand);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, "folds_loosely(scatter, [source], [])",
            thlo_f_folds_loosely(r, scatter, THLO_LIST(r, source), thlo_empty_list()))) {
            thlo_show(r, "scatter", scatter);
            thlo_show(r, "source", source);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, "folds_alike(scatter, [source])",
            thlo_f_folds_alike(r, scatter, THLO_LIST(r, source)))) {
            thlo_show(r, "scatter", scatter);
            thlo_show(r, "source", source);
        }
    }

    /* (C11) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C11, "shape(result) = shape(operand)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_shape(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C12) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12, "element_type(result) = E",
            thlo_fits(r, thlo_f_element_type(r, result), E))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12, "baseline_element_type(result) = E",
            thlo_fits(r, thlo_f_baseline_element_type(r, result), E))) {
            thlo_show(r, "result", result);
            thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12,
            "baseline_element_type(result) = element_type(operand)",
            thlo_fits(r, thlo_f_baseline_element_type(r, result),
                thlo_f_element_type(r, operand)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_select_and_scatter(thlo_rules *r)
{
    /* (C11) shape(result) = shape(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));

    /* (C12) element_type(result) = E */
    const thlo_term scatter = thlo_body(r, 1);
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, scatter), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C12) baseline_element_type(result) = E */
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C12) baseline_element_type(result) = element_type(operand) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
    }
}

const void *thlo_decode_select_and_scatter(thlo_rules *r)
{
    thlo_select_and_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term window_dimensions = thlo_attribute_or(r, 0, false,
            thlo_f_repeat(r, thlo_int(r, 1), thlo_int(r, 0)));
        attrs->window_dimensions = thlo_as_dims(r, window_dimensions);
        const thlo_term operand = thlo_operand(r, 0);
        const thlo_term R = thlo_f_rank(r, operand);
        const thlo_term window_strides = thlo_attribute_or(r, 1, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->window_strides = thlo_as_dims(r, window_strides);
        const thlo_term padding = thlo_attribute_or(r, 2, r->profile != THLO_PROFILE_SPEC,
            thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
        attrs->padding = thlo_as_matrix(r, padding);
    }
    return attrs;
}
