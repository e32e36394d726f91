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
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_C2, "element_type(inputs) == element_type(init_values)",
            thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                thlo_map1(r, thlo_f_element_type, init_values)))) {
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "element_type(init_values)",
                thlo_map1(r, thlo_f_element_type, init_values));
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_C2, "all(is_accumulable(init_values, E))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, init_values, E)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_C2, "all(is_alike(init_values, E))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, init_values, E)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "E", E);
        }
    }

    /* (C3) */
    const thlo_term N = thlo_f_len(r, inputs);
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
        if (thlo_breaks(r, THLO_REDUCE_C6,
            "is_exact_fold(body) and len(E) == N and all(is_promotable(inputs, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_exact_fold(r, body), thlo_f_equal(r, thlo_f_len(r, E), N)),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_promotable, inputs, E))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "E", E);
            thlo_show(r, "len(E)", thlo_f_len(r, E));
            thlo_show(r, "N", N);
            thlo_show(r, "inputs", inputs);
        }
    }
    const thlo_term kept = thlo_f_drop(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
        dimensions);
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, thlo_f_output_types(r, body)));
        while (thlo_more(&thlo_each1)) {
            const thlo_term t = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1, thlo_f_is_subsequence(r, thlo_f_shape(r, t), kept));
        }
        if (thlo_breaks(r, THLO_REDUCE_C6,
            "is_loose_fold(body, N) and all(is_accumulable(inputs, E)) and all([is_subsequence(shape(t), kept) for t in output_types(body)])",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_loose_fold(r, body, N),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, inputs, E))),
                thlo_f_all(r, thlo_collected(r, &thlo_each1))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "N", N);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "E", E);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_C6,
            "is_loose_fold(body, N) and rank(output_types(body)) == 0 and all(is_alike(inputs, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_loose_fold(r, body, N),
                    thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)),
                        thlo_int(r, 0))),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, inputs, E))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "N", N);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "rank(output_types(body))",
                thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "E", E);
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
    if (thlo_breaks(r, THLO_REDUCE_C8, "element_type(results) = E",
        thlo_fits(r, thlo_map1(r, thlo_f_element_type, results), E))) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
        thlo_show(r, "E", E);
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
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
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
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3,
            "element_type(inputs) == element_type(init_values)",
            thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, inputs),
                thlo_map1(r, thlo_f_element_type, init_values)))) {
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "element_type(init_values)",
                thlo_map1(r, thlo_f_element_type, init_values));
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3, "all(is_accumulable(init_values, E))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, init_values, E)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3, "all(is_alike(init_values, E))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, init_values, E)))) {
            thlo_show(r, "init_values", init_values);
            thlo_show(r, "E", E);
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
    const thlo_term window_strides = thlo_attribute_or(r, 1, false,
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
    const thlo_term base_dilations = thlo_attribute_or(r, 2, false,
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
    const thlo_term window_dilations = thlo_attribute_or(r, 3, false,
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
    const thlo_term padding = thlo_attribute_or(r, 4, false,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C12, "is_padding(padding, R)",
        thlo_f_is_padding(r, padding, R))) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "R", R);
    }

    /* (C13) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13,
            "is_exact_fold(body) and len(E) == N and all(is_promotable(inputs, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_exact_fold(r, body), thlo_f_equal(r, thlo_f_len(r, E), N)),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_promotable, inputs, E))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "E", E);
            thlo_show(r, "len(E)", thlo_f_len(r, E));
            thlo_show(r, "N", N);
            thlo_show(r, "inputs", inputs);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, thlo_f_output_types(r, body)));
        while (thlo_more(&thlo_each1)) {
            const thlo_term t = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_is_subsequence(r, thlo_f_shape(r, t), window_dimensions));
        }
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13,
            "is_loose_fold(body, N) and all(is_accumulable(inputs, E)) and all([is_subsequence(shape(t), window_dimensions) for t in output_types(body)])",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_loose_fold(r, body, N),
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, inputs, E))),
                thlo_f_all(r, thlo_collected(r, &thlo_each1))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "N", N);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "E", E);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13,
            "is_loose_fold(body, N) and rank(output_types(body)) == 0 and all(is_alike(inputs, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_loose_fold(r, body, N),
                    thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)),
                        thlo_int(r, 0))),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, inputs, E))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "N", N);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "rank(output_types(body))",
                thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "E", E);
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
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16,
            "element_type(results) = element_type(init_values)",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                thlo_map1(r, thlo_f_element_type, init_values)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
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
    const thlo_term padding = thlo_attribute_or(r, 4, false,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    const thlo_term base_dilations = thlo_attribute_or(r, 2, false,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term padded = thlo_map2(r, thlo_f_plus,
        thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
            thlo_map2(r, thlo_f_dilate, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)),
                base_dilations)),
        thlo_f_column(r, padding, thlo_int(r, 1)));
    const thlo_term window_dimensions = thlo_attribute(r, 0);
    const thlo_term window_dilations = thlo_attribute_or(r, 3, false,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term window_strides = thlo_attribute_or(r, 1, false,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_map3(r, thlo_f_windows, padded,
            thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations), window_strides));

    /* (C16) element_type(results) = E */
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C16) element_type(results) = element_type(init_values) */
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
        const thlo_term window_strides = thlo_attribute_or(r, 1, false,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->window_strides = thlo_as_dims(r, window_strides);
        const thlo_term base_dilations = thlo_attribute_or(r, 2, false,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->base_dilations = thlo_as_dims(r, base_dilations);
        const thlo_term window_dilations = thlo_attribute_or(r, 3, false,
            thlo_f_repeat(r, thlo_int(r, 1), R));
        attrs->window_dilations = thlo_as_dims(r, window_dilations);
        const thlo_term padding = thlo_attribute_or(r, 4, false,
            thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
        attrs->padding = thlo_as_matrix(r, padding);
    }
    return attrs;
}
