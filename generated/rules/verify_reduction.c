/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/reduction.yaml, row `reduce` ==== */

static void reduce_check_i2_spec(thlo_rules *r, thlo_term init_values)
{
    const char *rule = "rank(init_values) == 0";
    const thlo_term init_values_rank = thlo_map1(r, thlo_f_rank, init_values);
    const thlo_term holds = thlo_f_equal(r, init_values_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_REDUCE_I2, rule, holds)) {
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "rank(init_values)", init_values_rank);
    }
}

static void reduce_check_i2_upstream(thlo_rules *r, thlo_term init_values, thlo_term body,
    thlo_term E)
{
    const char *rule = "shape(init_values) == shape(output_types(body)) or len(init_values) != "
                       "len(E)";
    const thlo_term init_values_shape = thlo_map1(r, thlo_f_shape, init_values);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_shape = thlo_map1(r, thlo_f_shape, body_output_types);
    const thlo_term are_equal = thlo_f_equal(r, init_values_shape, body_output_types_shape);
    const thlo_term init_values_count = thlo_f_len(r, init_values);
    const thlo_term E_count = thlo_f_len(r, E);
    const thlo_term init_values_count_is_E_count = thlo_f_equal(r, init_values_count, E_count);
    const thlo_term is_not_so = thlo_f_not(r, init_values_count_is_E_count);
    const thlo_term holds = thlo_f_or(r, are_equal, is_not_so);
    if (thlo_breaks(r, THLO_REDUCE_I2, rule, holds)) {
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "shape(init_values)", init_values_shape);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "shape(output_types(body))", body_output_types_shape);
        thlo_show(r, "len(init_values)", init_values_count);
        thlo_show(r, "E", E);
        thlo_show(r, "len(E)", E_count);
    }
}

static void reduce_check_c1(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "same(shape(inputs))";
    const thlo_term inputs_shape = thlo_map1(r, thlo_f_shape, inputs);
    const thlo_term holds = thlo_f_same(r, inputs_shape);
    if (thlo_breaks(r, THLO_REDUCE_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", inputs_shape);
    }
}

static void reduce_check_c2_spec(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term inputs)
{
    const char *rule = "element_type(inputs) == element_type(init_values) when N == "
                       "len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term holds = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    if (thlo_breaks(r, THLO_REDUCE_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
    }
}

static void reduce_check_c2_upstream(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term inputs, thlo_term E)
{
    const char *rule = "element_type(inputs) == element_type(init_values) or "
                       "all(is_accumulable(init_values, E)) when N == len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term are_equal = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    const thlo_term holds_for_all = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_accumulable, init_values, E));
    const thlo_term holds = thlo_f_or(r, are_equal, holds_for_all);
    if (thlo_breaks(r, THLO_REDUCE_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_check_c2_hlo(thlo_rules *r, thlo_term N, thlo_term init_values, thlo_term inputs,
    thlo_term E)
{
    const char *rule = "element_type(inputs) == element_type(init_values) or "
                       "all(is_alike(init_values, E)) when N == len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term are_equal = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    const thlo_term every_init_values_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, init_values, E));
    const thlo_term holds = thlo_f_or(r, are_equal, every_init_values_is_alike);
    if (thlo_breaks(r, THLO_REDUCE_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_check_c3(thlo_rules *r, thlo_term N, thlo_term init_values, thlo_term results)
{
    const char *rule = "0 < N == len(init_values) == len(results)";
    const thlo_term init_values_count = thlo_f_len(r, init_values);
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term items = THLO_LIST(r, N, init_values_count, results_count);
    const thlo_term are_same = thlo_f_same(r, items);
    const thlo_term holds = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N), are_same);
    if (thlo_breaks(r, THLO_REDUCE_C3, rule, holds)) {
        thlo_show(r, "N", N);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "len(init_values)", init_values_count);
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
    }
}

static void reduce_check_c4(thlo_rules *r, thlo_term dimensions, thlo_term inputs)
{
    const char *rule = "0 <= dimensions < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term is_below = thlo_f_less(r, dimensions, inputs_at_0_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimensions), is_below);
    if (thlo_breaks(r, THLO_REDUCE_C4, rule, holds)) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
    }
}

static void reduce_check_c5(thlo_rules *r, thlo_term dimensions)
{
    const char *rule = "is_unique(dimensions)";
    const thlo_term holds = thlo_f_is_unique(r, dimensions);
    if (thlo_breaks(r, THLO_REDUCE_C5, rule, holds)) {
        thlo_show(r, "dimensions", dimensions);
    }
}

static void reduce_check_c6_spec(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const char *rule = "folds_exactly(body, inputs)";
    const thlo_term holds = thlo_f_folds_exactly(r, body, inputs);
    if (thlo_breaks(r, THLO_REDUCE_C6, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
    }
}

static void reduce_check_c6_upstream(thlo_rules *r, thlo_term body, thlo_term inputs,
    thlo_term row_sizes)
{
    const char *rule = "folds_loosely(body, inputs, row_sizes)";
    const thlo_term holds = thlo_f_folds_loosely(r, body, inputs, row_sizes);
    if (thlo_breaks(r, THLO_REDUCE_C6, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "row_sizes", row_sizes);
    }
}

static thlo_term reduce_let_kept(thlo_rules *r, thlo_term inputs, thlo_term dimensions)
{
    const thlo_term common = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    return thlo_f_drop(r, common, dimensions);
}

static void reduce_check_c6_hlo(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const char *rule = "folds_alike(body, inputs)";
    const thlo_term holds = thlo_f_folds_alike(r, body, inputs);
    if (thlo_breaks(r, THLO_REDUCE_C6, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
    }
}

static void reduce_check_c7(thlo_rules *r, thlo_term results, thlo_term kept)
{
    const char *rule = "shape(results) = kept";
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term kept_repeated = thlo_f_repeat(r, kept, thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, results_shape, kept_repeated);
    if (thlo_breaks(r, THLO_REDUCE_C7, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "kept", kept);
    }
}

static void reduce_check_c8_spec(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "element_type(results) = E";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term holds = thlo_fits(r, results_element_type, E);
    if (thlo_breaks(r, THLO_REDUCE_C8, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_check_c8_upstream(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "baseline_element_type(results) = E";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term holds = thlo_fits(r, baseline_element_type, E);
    if (thlo_breaks(r, THLO_REDUCE_C8, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_define_c7(thlo_rules *r, thlo_term kept)
{
    thlo_define(r, 0, THLO_PART_SHAPE, kept);
}

static void reduce_define_c8_spec(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

static void reduce_define_c8_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

void thlo_verify_reduce(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    const thlo_term init_values = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REDUCE_I2, "init_values",
        "any number, each a tensor, not quantized per axis", init_values, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_check_i2_spec(r, init_values);
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_check_i2_upstream(r, init_values, body, E);
    thlo_expect_attribute(r, THLO_REDUCE_I3, "dimensions", "an array<i64>",
        THLO_REDUCE_ATTR_DIMENSIONS, true);
    thlo_expect_region(r, THLO_REDUCE_I4, "body", body);
    reduce_check_c1(r, inputs);
    const thlo_term N = thlo_f_len(r, inputs);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_check_c2_spec(r, N, init_values, inputs);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_check_c2_upstream(r, N, init_values, inputs, E);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_check_c2_hlo(r, N, init_values, inputs, E);
    const thlo_term results = thlo_result(r, 0);
    reduce_check_c3(r, N, init_values, results);
    const thlo_term dimensions = thlo_attribute(r, THLO_REDUCE_ATTR_DIMENSIONS);
    reduce_check_c4(r, dimensions, inputs);
    reduce_check_c5(r, dimensions);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_check_c6_spec(r, body, inputs);
    const thlo_term kept = reduce_let_kept(r, inputs, dimensions);
    const thlo_term row_sizes = kept;
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_check_c6_upstream(r, body, inputs, row_sizes);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_check_c6_hlo(r, body, inputs);
    reduce_check_c7(r, results, kept);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_check_c8_spec(r, results, E);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_check_c8_upstream(r, results, E);
    thlo_expect_values(r, THLO_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_reduce(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term dimensions = thlo_attribute(r, THLO_REDUCE_ATTR_DIMENSIONS);
    const thlo_term kept = reduce_let_kept(r, inputs, dimensions);
    reduce_define_c7(r, kept);
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_define_c8_spec(r, E);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_define_c8_upstream(r, E);
}

const void *thlo_decode_reduce(thlo_rules *r)
{
    thlo_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimensions = thlo_attribute(r, THLO_REDUCE_ATTR_DIMENSIONS);
    attrs->dimensions = thlo_as_dims(r, dimensions);
    return attrs;
}

/* ==== spec/ops/reduction.yaml, row `reduce_window` ==== */

static void reduce_window_check_i2_spec(thlo_rules *r, thlo_term init_values)
{
    const char *rule = "rank(init_values) == 0";
    const thlo_term init_values_rank = thlo_map1(r, thlo_f_rank, init_values);
    const thlo_term holds = thlo_f_equal(r, init_values_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_I2, rule, holds)) {
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "rank(init_values)", init_values_rank);
    }
}

static void reduce_window_check_i2_upstream(thlo_rules *r, thlo_term init_values, thlo_term body,
    thlo_term E)
{
    const char *rule = "shape(init_values) == shape(output_types(body)) or len(init_values) != "
                       "len(E)";
    const thlo_term init_values_shape = thlo_map1(r, thlo_f_shape, init_values);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_shape = thlo_map1(r, thlo_f_shape, body_output_types);
    const thlo_term are_equal = thlo_f_equal(r, init_values_shape, body_output_types_shape);
    const thlo_term init_values_count = thlo_f_len(r, init_values);
    const thlo_term E_count = thlo_f_len(r, E);
    const thlo_term init_values_count_is_E_count = thlo_f_equal(r, init_values_count, E_count);
    const thlo_term is_not_so = thlo_f_not(r, init_values_count_is_E_count);
    const thlo_term holds = thlo_f_or(r, are_equal, is_not_so);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_I2, rule, holds)) {
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "shape(init_values)", init_values_shape);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "shape(output_types(body))", body_output_types_shape);
        thlo_show(r, "len(init_values)", init_values_count);
        thlo_show(r, "E", E);
        thlo_show(r, "len(E)", E_count);
    }
}

static void reduce_window_check_c1(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term results)
{
    const char *rule = "0 < N == len(init_values) == len(results)";
    const thlo_term init_values_count = thlo_f_len(r, init_values);
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term items = THLO_LIST(r, N, init_values_count, results_count);
    const thlo_term are_same = thlo_f_same(r, items);
    const thlo_term holds = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N), are_same);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C1, rule, holds)) {
        thlo_show(r, "N", N);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "len(init_values)", init_values_count);
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
    }
}

static void reduce_window_check_c2(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "same(shape(inputs))";
    const thlo_term inputs_shape = thlo_map1(r, thlo_f_shape, inputs);
    const thlo_term holds = thlo_f_same(r, inputs_shape);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", inputs_shape);
    }
}

static void reduce_window_check_c3_spec(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term inputs)
{
    const char *rule = "element_type(inputs) == element_type(init_values) when N == "
                       "len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term holds = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
    }
}

static void reduce_window_check_c3_upstream(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term inputs, thlo_term E)
{
    const char *rule = "element_type(inputs) == element_type(init_values) or "
                       "all(is_accumulable(init_values, E)) when N == len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term are_equal = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    const thlo_term holds_for_all = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_accumulable, init_values, E));
    const thlo_term holds = thlo_f_or(r, are_equal, holds_for_all);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_window_check_c3_hlo(thlo_rules *r, thlo_term N, thlo_term init_values,
    thlo_term inputs, thlo_term E)
{
    const char *rule = "element_type(inputs) == element_type(init_values) or "
                       "all(is_alike(init_values, E)) when N == len(init_values)";
    const thlo_term N_is_init_values_count = thlo_f_equal(r, N, thlo_f_len(r, init_values));
    if (!thlo_applies(r, N_is_init_values_count))
        return;
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term are_equal = thlo_f_equal(r, inputs_element_type, init_values_element_type);
    const thlo_term every_init_values_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, init_values, E));
    const thlo_term holds = thlo_f_or(r, are_equal, every_init_values_is_alike);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_window_check_c4(thlo_rules *r, thlo_term window_dimensions, thlo_term R)
{
    const char *rule = "len(window_dimensions) == R";
    const thlo_term window_dimensions_count = thlo_f_len(r, window_dimensions);
    const thlo_term holds = thlo_f_equal(r, window_dimensions_count, R);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C4, rule, holds)) {
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "len(window_dimensions)", window_dimensions_count);
        thlo_show(r, "R", R);
    }
}

static void reduce_window_check_c5(thlo_rules *r, thlo_term window_dimensions)
{
    const char *rule = "0 < window_dimensions";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_dimensions);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C5, rule, holds)) {
        thlo_show(r, "window_dimensions", window_dimensions);
    }
}

static void reduce_window_check_c6(thlo_rules *r, thlo_term window_strides, thlo_term R)
{
    const char *rule = "len(window_strides) == R";
    const thlo_term window_strides_count = thlo_f_len(r, window_strides);
    const thlo_term holds = thlo_f_equal(r, window_strides_count, R);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C6, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", window_strides_count);
        thlo_show(r, "R", R);
    }
}

static void reduce_window_check_c7(thlo_rules *r, thlo_term window_strides)
{
    const char *rule = "0 < window_strides";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_strides);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C7, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
    }
}

static void reduce_window_check_c8(thlo_rules *r, thlo_term base_dilations, thlo_term R)
{
    const char *rule = "len(base_dilations) == R";
    const thlo_term base_dilations_count = thlo_f_len(r, base_dilations);
    const thlo_term holds = thlo_f_equal(r, base_dilations_count, R);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C8, rule, holds)) {
        thlo_show(r, "base_dilations", base_dilations);
        thlo_show(r, "len(base_dilations)", base_dilations_count);
        thlo_show(r, "R", R);
    }
}

static void reduce_window_check_c9(thlo_rules *r, thlo_term base_dilations)
{
    const char *rule = "0 < base_dilations";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), base_dilations);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C9, rule, holds)) {
        thlo_show(r, "base_dilations", base_dilations);
    }
}

static void reduce_window_check_c10(thlo_rules *r, thlo_term window_dilations, thlo_term R)
{
    const char *rule = "len(window_dilations) == R";
    const thlo_term window_dilations_count = thlo_f_len(r, window_dilations);
    const thlo_term holds = thlo_f_equal(r, window_dilations_count, R);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C10, rule, holds)) {
        thlo_show(r, "window_dilations", window_dilations);
        thlo_show(r, "len(window_dilations)", window_dilations_count);
        thlo_show(r, "R", R);
    }
}

static void reduce_window_check_c11(thlo_rules *r, thlo_term window_dilations)
{
    const char *rule = "0 < window_dilations";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_dilations);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C11, rule, holds)) {
        thlo_show(r, "window_dilations", window_dilations);
    }
}

static void reduce_window_check_c12(thlo_rules *r, thlo_term padding, thlo_term R)
{
    const char *rule = "is_padding(padding, R)";
    const thlo_term holds = thlo_f_is_padding(r, padding, R);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C12, rule, holds)) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "R", R);
    }
}

static void reduce_window_check_c13_spec(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const char *rule = "folds_exactly(body, inputs)";
    const thlo_term holds = thlo_f_folds_exactly(r, body, inputs);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
    }
}

static void reduce_window_check_c13_upstream(thlo_rules *r, thlo_term body, thlo_term inputs,
    thlo_term row_sizes)
{
    const char *rule = "folds_loosely(body, inputs, row_sizes)";
    const thlo_term holds = thlo_f_folds_loosely(r, body, inputs, row_sizes);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "row_sizes", row_sizes);
    }
}

static void reduce_window_check_c13_hlo(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const char *rule = "folds_alike(body, inputs)";
    const thlo_term holds = thlo_f_folds_alike(r, body, inputs);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C13, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "inputs", inputs);
    }
}

static void reduce_window_check_c14(thlo_rules *r, thlo_term results)
{
    const char *rule = "same(shape(results))";
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term holds = thlo_f_same(r, results_shape);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C14, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
    }
}

static void reduce_window_check_c15(thlo_rules *r, thlo_term results, thlo_term padded,
    thlo_term window_dimensions, thlo_term window_dilations, thlo_term window_strides)
{
    const char *rule = "shape(results) = windows(padded, dilate(window_dimensions, "
                       "window_dilations), window_strides)";
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term window_dimensions_dilate = thlo_map2(r, thlo_f_dilate, window_dimensions,
        window_dilations);
    const thlo_term padded_windows = thlo_map3(r, thlo_f_windows, padded, window_dimensions_dilate,
        window_strides);
    const thlo_term padded_windows_repeated = thlo_f_repeat(r, padded_windows,
        thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, results_shape, padded_windows_repeated);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C15, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "padded", padded);
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "window_dilations", window_dilations);
        thlo_show(r, "dilate(window_dimensions, window_dilations)", window_dimensions_dilate);
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "windows(padded, dilate(window_dimensions, window_dilations), window_strides)",
            padded_windows);
    }
}

static thlo_term reduce_window_let_padded(thlo_rules *r, thlo_term padding, thlo_term inputs,
    thlo_term base_dilations)
{
    const thlo_term common = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    const thlo_term common_dilate = thlo_map2(r, thlo_f_dilate, common, base_dilations);
    const thlo_term total = thlo_map2(r, thlo_f_plus, thlo_f_column(r, padding, thlo_int(r, 0)),
        common_dilate);
    return thlo_map2(r, thlo_f_plus, total, thlo_f_column(r, padding, thlo_int(r, 1)));
}

static void reduce_window_check_c16_spec(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "element_type(results) = E";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term holds = thlo_fits(r, results_element_type, E);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_window_check_c16_upstream(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "baseline_element_type(results) = E";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term holds = thlo_fits(r, baseline_element_type, E);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_window_check_c16_hlo(thlo_rules *r, thlo_term results, thlo_term init_values)
{
    const char *rule = "baseline_element_type(results) = element_type(init_values)";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term init_values_element_type = thlo_map1(r, thlo_f_element_type, init_values);
    const thlo_term holds = thlo_fits(r, baseline_element_type, init_values_element_type);
    if (thlo_breaks(r, THLO_REDUCE_WINDOW_C16, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "init_values", init_values);
        thlo_show(r, "element_type(init_values)", init_values_element_type);
    }
}

static void reduce_window_define_c15(thlo_rules *r, thlo_term padded, thlo_term window_dimensions,
    thlo_term window_dilations, thlo_term window_strides)
{
    const thlo_term padded_windows = thlo_map3(r, thlo_f_windows, padded,
        thlo_map2(r, thlo_f_dilate, window_dimensions, window_dilations), window_strides);
    thlo_define(r, 0, THLO_PART_SHAPE, padded_windows);
}

static void reduce_window_define_c16_spec(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

static void reduce_window_define_c16_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

static void reduce_window_define_c16_hlo(thlo_rules *r, thlo_term init_values)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, init_values));
}

void thlo_verify_reduce_window(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_WINDOW_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    const thlo_term init_values = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REDUCE_WINDOW_I2, "init_values",
        "any number, each a tensor, not quantized per axis", init_values, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_window_check_i2_spec(r, init_values);
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_window_check_i2_upstream(r, init_values, body, E);
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I3, "window_dimensions", "an array<i64>",
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I4, "window_strides", "an array<i64>",
        THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES, false);
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I5, "base_dilations", "an array<i64>",
        THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS, false);
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I6, "window_dilations", "an array<i64>",
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS, false);
    thlo_expect_attribute(r, THLO_REDUCE_WINDOW_I7, "padding", "dense i64 elements of rank 2",
        THLO_REDUCE_WINDOW_ATTR_PADDING, false);
    thlo_expect_region(r, THLO_REDUCE_WINDOW_I8, "body", body);
    const thlo_term N = thlo_f_len(r, inputs);
    const thlo_term results = thlo_result(r, 0);
    reduce_window_check_c1(r, N, init_values, results);
    reduce_window_check_c2(r, inputs);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_window_check_c3_spec(r, N, init_values, inputs);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_window_check_c3_upstream(r, N, init_values, inputs, E);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_window_check_c3_hlo(r, N, init_values, inputs, E);
    const thlo_term window_dimensions = thlo_attribute(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    reduce_window_check_c4(r, window_dimensions, R);
    reduce_window_check_c5(r, window_dimensions);
    const thlo_term window_strides = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    reduce_window_check_c6(r, window_strides, R);
    reduce_window_check_c7(r, window_strides);
    const thlo_term base_dilations = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    reduce_window_check_c8(r, base_dilations, R);
    reduce_window_check_c9(r, base_dilations);
    const thlo_term window_dilations = thlo_attribute_or(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    reduce_window_check_c10(r, window_dilations, R);
    reduce_window_check_c11(r, window_dilations);
    const thlo_term padding = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    reduce_window_check_c12(r, padding, R);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_window_check_c13_spec(r, body, inputs);
    const thlo_term row_sizes = window_dimensions;
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_window_check_c13_upstream(r, body, inputs, row_sizes);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_window_check_c13_hlo(r, body, inputs);
    reduce_window_check_c14(r, results);
    const thlo_term padded = reduce_window_let_padded(r, padding, inputs, base_dilations);
    reduce_window_check_c15(r, results, padded, window_dimensions, window_dilations,
        window_strides);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_window_check_c16_spec(r, results, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_window_check_c16_upstream(r, results, E);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_window_check_c16_hlo(r, results, init_values);
    thlo_expect_values(r, THLO_REDUCE_WINDOW_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_reduce_window(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    const thlo_term padding = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    const thlo_term base_dilations = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term padded = reduce_window_let_padded(r, padding, inputs, base_dilations);
    const thlo_term window_dimensions = thlo_attribute(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS);
    const thlo_term window_dilations = thlo_attribute_or(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term window_strides = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    reduce_window_define_c15(r, padded, window_dimensions, window_dilations, window_strides);
    const thlo_term body = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body));
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_window_define_c16_spec(r, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_window_define_c16_upstream(r, E);
    const thlo_term init_values = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_window_define_c16_hlo(r, init_values);
}

const void *thlo_decode_reduce_window(thlo_rules *r)
{
    thlo_reduce_window_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term window_dimensions = thlo_attribute(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS);
    attrs->window_dimensions = thlo_as_dims(r, window_dimensions);
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)));
    const thlo_term window_strides = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    attrs->window_strides = thlo_as_dims(r, window_strides);
    const thlo_term base_dilations = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS,
        r->profile != THLO_PROFILE_SPEC, thlo_f_repeat(r, thlo_int(r, 1), R));
    attrs->base_dilations = thlo_as_dims(r, base_dilations);
    const thlo_term window_dilations = thlo_attribute_or(r,
        THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    attrs->window_dilations = thlo_as_dims(r, window_dilations);
    const thlo_term padding = thlo_attribute_or(r, THLO_REDUCE_WINDOW_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    attrs->padding = thlo_as_matrix(r, padding);
    return attrs;
}

/* ==== spec/ops/reduction.yaml, row `select_and_scatter` ==== */

static void select_and_scatter_check_i3(thlo_rules *r, thlo_term init_value)
{
    const char *rule = "rank(init_value) == 0";
    const thlo_term init_value_rank = thlo_f_rank(r, init_value);
    const thlo_term holds = thlo_f_equal(r, init_value_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_I3, rule, holds)) {
        thlo_show(r, "init_value", init_value);
        thlo_show(r, "rank(init_value)", init_value_rank);
    }
}

static void select_and_scatter_check_c1_spec(thlo_rules *r, thlo_term operand, thlo_term source)
{
    const char *rule = "element_type(operand) == element_type(source)";
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term source_element_type = thlo_f_element_type(r, source);
    const thlo_term holds = thlo_f_equal(r, operand_element_type, source_element_type);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C1, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "source", source);
        thlo_show(r, "element_type(source)", source_element_type);
    }
}

static void select_and_scatter_check_c1_upstream(thlo_rules *r, thlo_term operand, thlo_term source)
{
    const char *rule = "is_uniform(operand, source)";
    const thlo_term holds = thlo_f_is_uniform(r, operand, source);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C1, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "source", source);
    }
}

static void select_and_scatter_check_c2(thlo_rules *r, thlo_term window_dimensions,
    thlo_term window_strides, thlo_term source, thlo_term padding, thlo_term operand)
{
    const char *rule = "shape(source) == windows(column(padding, 0) + shape(operand) + "
                       "column(padding, 1), window_dimensions, window_strides) when 0 < "
                       "window_dimensions and 0 < window_strides";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), window_dimensions),
        thlo_f_less(r, thlo_int(r, 0), window_strides));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term source_shape = thlo_f_shape(r, source);
    const thlo_term padding_column = thlo_f_column(r, padding, thlo_int(r, 0));
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term total = thlo_map2(r, thlo_f_plus, padding_column, operand_shape);
    const thlo_term padding_column_2 = thlo_f_column(r, padding, thlo_int(r, 1));
    const thlo_term total_plus_padding_column_2 = thlo_map2(r, thlo_f_plus, total,
        padding_column_2);
    const thlo_term windows = thlo_map3(r, thlo_f_windows, total_plus_padding_column_2,
        window_dimensions, window_strides);
    const thlo_term holds = thlo_f_equal(r, source_shape, windows);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C2, rule, holds)) {
        thlo_show(r, "source", source);
        thlo_show(r, "shape(source)", source_shape);
        thlo_show(r, "padding", padding);
        thlo_show(r, "column(padding, 0)", padding_column);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "column(padding, 1)", padding_column_2);
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r,
            "windows(column(padding, 0) + shape(operand) + column(padding, 1), window_dimensions, window_strides)",
            windows);
    }
}

static void select_and_scatter_check_c3_spec(thlo_rules *r, thlo_term init_value, thlo_term operand)
{
    const char *rule = "element_type(init_value) == element_type(operand)";
    const thlo_term init_value_element_type = thlo_f_element_type(r, init_value);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_f_equal(r, init_value_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3, rule, holds)) {
        thlo_show(r, "init_value", init_value);
        thlo_show(r, "element_type(init_value)", init_value_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void select_and_scatter_check_c3_upstream(thlo_rules *r, thlo_term init_value,
    thlo_term operand, thlo_term E)
{
    const char *rule = "element_type(init_value) == element_type(operand) or "
                       "is_accumulable(init_value, E)";
    const thlo_term init_value_element_type = thlo_f_element_type(r, init_value);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, init_value_element_type, operand_element_type);
    const thlo_term holds = thlo_f_or(r, are_equal, thlo_f_is_accumulable(r, init_value, E));
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3, rule, holds)) {
        thlo_show(r, "init_value", init_value);
        thlo_show(r, "element_type(init_value)", init_value_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "E", E);
    }
}

static thlo_term select_and_scatter_let_E(thlo_rules *r, thlo_term scatter)
{
    const thlo_term scatter_output_types_at_0 = thlo_f_at(r, thlo_f_output_types(r, scatter),
        thlo_int(r, 0));
    return thlo_f_element_type(r, scatter_output_types_at_0);
}

static void select_and_scatter_check_c3_hlo(thlo_rules *r, thlo_term init_value, thlo_term operand,
    thlo_term E)
{
    const char *rule = "element_type(init_value) == element_type(operand) or is_alike(init_value,"
                       " E)";
    const thlo_term init_value_element_type = thlo_f_element_type(r, init_value);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, init_value_element_type, operand_element_type);
    const thlo_term holds = thlo_f_or(r, are_equal, thlo_f_is_alike(r, init_value, E));
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C3, rule, holds)) {
        thlo_show(r, "init_value", init_value);
        thlo_show(r, "element_type(init_value)", init_value_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "E", E);
    }
}

static void select_and_scatter_check_c4(thlo_rules *r, thlo_term window_dimensions, thlo_term R)
{
    const char *rule = "len(window_dimensions) == R";
    const thlo_term window_dimensions_count = thlo_f_len(r, window_dimensions);
    const thlo_term holds = thlo_f_equal(r, window_dimensions_count, R);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C4, rule, holds)) {
        thlo_show(r, "window_dimensions", window_dimensions);
        thlo_show(r, "len(window_dimensions)", window_dimensions_count);
        thlo_show(r, "R", R);
    }
}

static void select_and_scatter_check_c5(thlo_rules *r, thlo_term window_dimensions)
{
    const char *rule = "0 < window_dimensions";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_dimensions);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C5, rule, holds)) {
        thlo_show(r, "window_dimensions", window_dimensions);
    }
}

static void select_and_scatter_check_c6(thlo_rules *r, thlo_term window_strides, thlo_term R)
{
    const char *rule = "len(window_strides) == R";
    const thlo_term window_strides_count = thlo_f_len(r, window_strides);
    const thlo_term holds = thlo_f_equal(r, window_strides_count, R);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C6, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
        thlo_show(r, "len(window_strides)", window_strides_count);
        thlo_show(r, "R", R);
    }
}

static void select_and_scatter_check_c7(thlo_rules *r, thlo_term window_strides)
{
    const char *rule = "0 < window_strides";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), window_strides);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C7, rule, holds)) {
        thlo_show(r, "window_strides", window_strides);
    }
}

static void select_and_scatter_check_c8(thlo_rules *r, thlo_term padding, thlo_term R)
{
    const char *rule = "is_padding(padding, R)";
    const thlo_term holds = thlo_f_is_padding(r, padding, R);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C8, rule, holds)) {
        thlo_show(r, "padding", padding);
        thlo_show(r, "R", R);
    }
}

static void select_and_scatter_check_c9_spec(thlo_rules *r, thlo_term select, thlo_term operand)
{
    const char *rule = "is_predicate(select, 2) and element_type(input_types(select)) == "
                       "element_type(operand)";
    const thlo_term select_input_types = thlo_f_input_types(r, select);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type, select_input_types);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, element_type, operand_element_type);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_predicate(r, select, thlo_int(r, 2)),
        are_equal);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C9, rule, holds)) {
        thlo_show(r, "select", select);
        thlo_show(r, "input_types(select)", select_input_types);
        thlo_show(r, "element_type(input_types(select))", element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void select_and_scatter_check_c9_upstream(thlo_rules *r, thlo_term select, thlo_term operand)
{
    const char *rule = "is_predicate(select, 2) and all(is_uniform(input_types(select), operand))";
    const thlo_term select_input_types = thlo_f_input_types(r, select);
    const thlo_term is_uniform = thlo_map2(r, thlo_f_is_uniform, select_input_types, operand);
    const thlo_term every_is_uniform = thlo_f_all(r, is_uniform);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_predicate(r, select, thlo_int(r, 2)),
        every_is_uniform);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C9, rule, holds)) {
        thlo_show(r, "select", select);
        thlo_show(r, "input_types(select)", select_input_types);
        thlo_show(r, "operand", operand);
    }
}

static void select_and_scatter_check_c10_spec(thlo_rules *r, thlo_term scatter, thlo_term operand)
{
    const char *rule = "folds_exactly(scatter, [operand])";
    const thlo_term holds = thlo_f_folds_exactly(r, scatter, THLO_LIST(r, operand));
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, rule, holds)) {
        thlo_show(r, "scatter", scatter);
        thlo_show(r, "operand", operand);
    }
}

static void select_and_scatter_check_c10_upstream(thlo_rules *r, thlo_term scatter,
    thlo_term source)
{
    const char *rule = "folds_loosely(scatter, [source], [])";
    const thlo_term holds = thlo_f_folds_loosely(r, scatter, THLO_LIST(r, source),
        thlo_empty_list());
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, rule, holds)) {
        thlo_show(r, "scatter", scatter);
        thlo_show(r, "source", source);
    }
}

static void select_and_scatter_check_c10_hlo(thlo_rules *r, thlo_term scatter, thlo_term source)
{
    const char *rule = "folds_alike(scatter, [source])";
    const thlo_term holds = thlo_f_folds_alike(r, scatter, THLO_LIST(r, source));
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C10, rule, holds)) {
        thlo_show(r, "scatter", scatter);
        thlo_show(r, "source", source);
    }
}

static void select_and_scatter_check_c11(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "shape(result) = shape(operand)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C11, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void select_and_scatter_check_c12_spec(thlo_rules *r, thlo_term result, thlo_term E)
{
    const char *rule = "element_type(result) = E";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term holds = thlo_fits(r, result_element_type, E);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "E", E);
    }
}

static void select_and_scatter_check_c12_upstream(thlo_rules *r, thlo_term result, thlo_term E)
{
    const char *rule = "baseline_element_type(result) = E";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, E);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void select_and_scatter_check_c12_hlo(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_element_type(result) = element_type(operand)";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_SELECT_AND_SCATTER_C12, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void select_and_scatter_define_c11(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, operand));
}

static void select_and_scatter_define_c12_spec(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void select_and_scatter_define_c12_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void select_and_scatter_define_c12_hlo(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

void thlo_verify_select_and_scatter(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term source = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I2, "source", "a tensor, not quantized per axis",
        source, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term init_value = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_I3, "init_value",
        "a tensor, not quantized per axis", init_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    select_and_scatter_check_i3(r, init_value);
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I4, "window_dimensions", "an array<i64>",
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_DIMENSIONS, false);
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I5, "window_strides", "an array<i64>",
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_STRIDES, false);
    thlo_expect_attribute(r, THLO_SELECT_AND_SCATTER_I6, "padding", "dense i64 elements of rank 2",
        THLO_SELECT_AND_SCATTER_ATTR_PADDING, false);
    const thlo_term select = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SELECT_AND_SCATTER_I7, "select", select);
    const thlo_term scatter = thlo_body(r, 1);
    thlo_expect_region(r, THLO_SELECT_AND_SCATTER_I8, "scatter", scatter);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_check_c1_spec(r, operand, source);
    if (r->profile != THLO_PROFILE_SPEC)
        select_and_scatter_check_c1_upstream(r, operand, source);
    const thlo_term window_dimensions = thlo_attribute_or(r,
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_DIMENSIONS, false,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_int(r, 0)));
    const thlo_term R = thlo_f_rank(r, operand);
    const thlo_term window_strides = thlo_attribute_or(r,
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_STRIDES, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    const thlo_term padding = thlo_attribute_or(r, THLO_SELECT_AND_SCATTER_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    select_and_scatter_check_c2(r, window_dimensions, window_strides, source, padding, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_check_c3_spec(r, init_value, operand);
    const thlo_term E = select_and_scatter_let_E(r, scatter);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        select_and_scatter_check_c3_upstream(r, init_value, operand, E);
    if (r->profile == THLO_PROFILE_HLO)
        select_and_scatter_check_c3_hlo(r, init_value, operand, E);
    select_and_scatter_check_c4(r, window_dimensions, R);
    select_and_scatter_check_c5(r, window_dimensions);
    select_and_scatter_check_c6(r, window_strides, R);
    select_and_scatter_check_c7(r, window_strides);
    select_and_scatter_check_c8(r, padding, R);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_check_c9_spec(r, select, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        select_and_scatter_check_c9_upstream(r, select, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_check_c10_spec(r, scatter, operand);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        select_and_scatter_check_c10_upstream(r, scatter, source);
    if (r->profile == THLO_PROFILE_HLO)
        select_and_scatter_check_c10_hlo(r, scatter, source);
    const thlo_term result = thlo_result(r, 0);
    select_and_scatter_check_c11(r, result, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_check_c12_spec(r, result, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        select_and_scatter_check_c12_upstream(r, result, E);
    if (r->profile == THLO_PROFILE_HLO)
        select_and_scatter_check_c12_hlo(r, result, operand);
    thlo_expect_values(r, THLO_SELECT_AND_SCATTER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_select_and_scatter(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    select_and_scatter_define_c11(r, operand);
    const thlo_term scatter = thlo_body(r, 1);
    const thlo_term E = select_and_scatter_let_E(r, scatter);
    if (r->profile == THLO_PROFILE_SPEC)
        select_and_scatter_define_c12_spec(r, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        select_and_scatter_define_c12_upstream(r, E);
    if (r->profile == THLO_PROFILE_HLO)
        select_and_scatter_define_c12_hlo(r, operand);
}

const void *thlo_decode_select_and_scatter(thlo_rules *r)
{
    thlo_select_and_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term window_dimensions = thlo_attribute_or(r,
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_DIMENSIONS, false,
        thlo_f_repeat(r, thlo_int(r, 1), thlo_int(r, 0)));
    attrs->window_dimensions = thlo_as_dims(r, window_dimensions);
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term R = thlo_f_rank(r, operand);
    const thlo_term window_strides = thlo_attribute_or(r,
        THLO_SELECT_AND_SCATTER_ATTR_WINDOW_STRIDES, r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, thlo_int(r, 1), R));
    attrs->window_strides = thlo_as_dims(r, window_strides);
    const thlo_term padding = thlo_attribute_or(r, THLO_SELECT_AND_SCATTER_ATTR_PADDING,
        r->profile != THLO_PROFILE_SPEC,
        thlo_f_repeat(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 0)), R));
    attrs->padding = thlo_as_matrix(r, padding);
    return attrs;
}
