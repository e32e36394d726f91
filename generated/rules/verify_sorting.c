/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/sorting.yaml, row `sort` ==== */

static void sort_check_c1(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "0 < len(inputs)";
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), inputs_count);
    if (thlo_breaks(r, THLO_SORT_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
    }
}

static void sort_check_c2_spec(thlo_rules *r, thlo_term results, thlo_term inputs)
{
    const char *rule = "type(results) = type(inputs)";
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        thlo_map1(r, thlo_f_type, inputs));
    if (thlo_breaks(r, THLO_SORT_C2, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "inputs", inputs);
    }
}

static void sort_check_c2_upstream(thlo_rules *r, thlo_term results, thlo_term inputs)
{
    const char *rule = "baseline_type(results) = type(inputs)";
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
        thlo_map1(r, thlo_f_type, inputs));
    if (thlo_breaks(r, THLO_SORT_C2, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "inputs", inputs);
    }
}

static void sort_check_c3(thlo_rules *r, thlo_term inputs, thlo_term results)
{
    const char *rule = "same([*shape(inputs), *shape(results)])";
    const thlo_term inputs_shape = thlo_map1(r, thlo_f_shape, inputs);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term items = THLO_LIST(r, inputs_shape, results_shape);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term holds = thlo_f_same(r, joined);
    if (thlo_breaks(r, THLO_SORT_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", inputs_shape);
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
    }
}

static void sort_check_c4(thlo_rules *r, thlo_term inputs, thlo_term dimension)
{
    const char *rule = "0 - rank(inputs[0]) <= dimension < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term zero_minus_inputs_at_0_rank = thlo_f_minus(r, thlo_int(r, 0), inputs_at_0_rank);
    const thlo_term is_at_most = thlo_f_at_most(r, zero_minus_inputs_at_0_rank, dimension);
    const thlo_term holds = thlo_f_and(r, is_at_most, thlo_f_less(r, dimension, inputs_at_0_rank));
    if (thlo_breaks(r, THLO_SORT_C4, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
        thlo_show(r, "dimension", dimension);
    }
}

static void sort_check_c5_spec(thlo_rules *r, thlo_term comparator, thlo_term inputs,
    thlo_term compared)
{
    const char *rule = "is_predicate(comparator, 2 * len(inputs)) and "
                       "element_type(input_types(comparator)) == compared";
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term product = thlo_f_times(r, thlo_int(r, 2), inputs_count);
    const thlo_term comparator_is_predicate = thlo_f_is_predicate(r, comparator, product);
    const thlo_term comparator_input_types = thlo_f_input_types(r, comparator);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type, comparator_input_types);
    const thlo_term element_type_is_compared = thlo_f_equal(r, element_type, compared);
    const thlo_term holds = thlo_f_and(r, comparator_is_predicate, element_type_is_compared);
    if (thlo_breaks(r, THLO_SORT_C5, rule, holds)) {
        thlo_show(r, "comparator", comparator);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
        thlo_show(r, "input_types(comparator)", comparator_input_types);
        thlo_show(r, "element_type(input_types(comparator))", element_type);
        thlo_show(r, "compared", compared);
    }
}

static thlo_term sort_let_compared(thlo_rules *r, thlo_term inputs)
{
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs_element_type));
    while (thlo_more(&each)) {
        const thlo_term e = thlo_current(&each, 0);
        thlo_yield(&each, THLO_LIST(r, e, e));
    }
    const thlo_term each_e_and_e = thlo_collected(r, &each);
    return thlo_f_flatten(r, each_e_and_e);
}

static void sort_check_c5_hlo(thlo_rules *r, thlo_term comparator, thlo_term inputs,
    thlo_term compared)
{
    const char *rule = "is_predicate(comparator, 2 * len(inputs)) and "
                       "all(is_uniform(input_types(comparator), compared))";
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term product = thlo_f_times(r, thlo_int(r, 2), inputs_count);
    const thlo_term comparator_is_predicate = thlo_f_is_predicate(r, comparator, product);
    const thlo_term comparator_input_types = thlo_f_input_types(r, comparator);
    const thlo_term is_uniform = thlo_map2(r, thlo_f_is_uniform, comparator_input_types, compared);
    const thlo_term every_is_uniform = thlo_f_all(r, is_uniform);
    const thlo_term holds = thlo_f_and(r, comparator_is_predicate, every_is_uniform);
    if (thlo_breaks(r, THLO_SORT_C5, rule, holds)) {
        thlo_show(r, "comparator", comparator);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
        thlo_show(r, "input_types(comparator)", comparator_input_types);
        thlo_show(r, "compared", compared);
    }
}

static void sort_define_c2_spec(thlo_rules *r, thlo_term inputs)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, inputs));
}

static void sort_define_c2_upstream(thlo_rules *r, thlo_term inputs)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, inputs));
}

void thlo_verify_sort(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SORT_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_SORT_I2, "dimension", "an i64", THLO_SORT_ATTR_DIMENSION, false);
    thlo_expect_attribute(r, THLO_SORT_I3, "is_stable", "true or false", THLO_SORT_ATTR_IS_STABLE,
        false);
    const thlo_term comparator = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SORT_I4, "comparator", comparator);
    sort_check_c1(r, inputs);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        sort_check_c2_spec(r, results, inputs);
    if (r->profile != THLO_PROFILE_SPEC)
        sort_check_c2_upstream(r, results, inputs);
    sort_check_c3(r, inputs, results);
    const thlo_term dimension = thlo_attribute_or(r, THLO_SORT_ATTR_DIMENSION, false,
        thlo_int(r, -1));
    sort_check_c4(r, inputs, dimension);
    const thlo_term compared = sort_let_compared(r, inputs);
    if (r->profile != THLO_PROFILE_HLO)
        sort_check_c5_spec(r, comparator, inputs, compared);
    if (r->profile == THLO_PROFILE_HLO)
        sort_check_c5_hlo(r, comparator, inputs, compared);
    thlo_expect_values(r, THLO_SORT_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_sort(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        sort_define_c2_spec(r, inputs);
    if (r->profile != THLO_PROFILE_SPEC)
        sort_define_c2_upstream(r, inputs);
}

const void *thlo_decode_sort(thlo_rules *r)
{
    thlo_sort_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimension = thlo_attribute_or(r, THLO_SORT_ATTR_DIMENSION, false,
        thlo_int(r, -1));
    attrs->dimension = thlo_as_int(dimension);
    const thlo_term is_stable = thlo_attribute_or(r, THLO_SORT_ATTR_IS_STABLE, false,
        thlo_bool(false));
    attrs->is_stable = thlo_as_int(is_stable);
    return attrs;
}

/* ==== spec/ops/sorting.yaml, row `chlo.top_k` ==== */

static void chlo_top_k_check_s1(thlo_rules *r, thlo_term operand)
{
    const char *rule = "0 < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), operand_rank);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S1, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void chlo_top_k_check_s2(thlo_rules *r, thlo_term k, thlo_term operand)
{
    const char *rule = "0 <= k <= shape(operand)[-1]";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operand_shape), thlo_int(r, -1));
    const thlo_term operand_shape_last = thlo_f_at(r, operand_shape, last_index);
    const thlo_term k_at_most_operand_shape_last = thlo_f_at_most(r, k, operand_shape_last);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), k),
        k_at_most_operand_shape_last);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S2, rule, holds)) {
        thlo_show(r, "k", k);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "shape(operand)[-1]", operand_shape_last);
    }
}

static void chlo_top_k_check_s3(thlo_rules *r, thlo_term values, thlo_term kept, thlo_term operand)
{
    const char *rule = "type(values) = tensor(kept, element_type(operand))";
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term kept_tensor = thlo_f_tensor(r, kept, operand_element_type);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, values), kept_tensor);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S3, rule, holds)) {
        thlo_show(r, "values", values);
        thlo_show(r, "kept", kept);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "tensor(kept, element_type(operand))", kept_tensor);
    }
}

static thlo_term chlo_top_k_let_kept(thlo_rules *r, thlo_term operand, thlo_term k)
{
    const thlo_term operand_rank_minus_1 = thlo_f_minus(r, thlo_f_rank(r, operand), thlo_int(r, 1));
    const thlo_term just_operand_rank_minus_1 = THLO_LIST(r, operand_rank_minus_1);
    return thlo_f_put(r, thlo_f_shape(r, operand), just_operand_rank_minus_1, THLO_LIST(r, k));
}

static void chlo_top_k_check_s4(thlo_rules *r, thlo_term indices, thlo_term kept)
{
    const char *rule = "type(indices) = tensor(kept, i32)";
    const thlo_term kept_tensor = thlo_f_tensor(r, kept, thlo_dtype_term(r, THLO_I32));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, indices), kept_tensor);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S4, rule, holds)) {
        thlo_show(r, "indices", indices);
        thlo_show(r, "kept", kept);
        thlo_show(r, "tensor(kept, i32)", kept_tensor);
    }
}

static void chlo_top_k_define_s3(thlo_rules *r, thlo_term kept, thlo_term operand)
{
    const thlo_term kept_tensor = thlo_f_tensor(r, kept, thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_TYPE, kept_tensor);
}

static void chlo_top_k_define_s4(thlo_rules *r, thlo_term kept)
{
    thlo_define(r, 1, THLO_PART_TYPE, thlo_f_tensor(r, kept, thlo_dtype_term(r, THLO_I32)));
}

void thlo_verify_chlo_top_k(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_TOP_K_X1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_TOP_K_X2, "k", "an i64", THLO_CHLO_TOP_K_ATTR_K, true);
    thlo_expect_attribute(r, THLO_CHLO_TOP_K_X3, "is_stable", "true or false",
        THLO_CHLO_TOP_K_ATTR_IS_STABLE, false);
    chlo_top_k_check_s1(r, operand);
    const thlo_term k = thlo_attribute(r, THLO_CHLO_TOP_K_ATTR_K);
    chlo_top_k_check_s2(r, k, operand);
    const thlo_term values = thlo_result(r, 0);
    const thlo_term kept = chlo_top_k_let_kept(r, operand, k);
    chlo_top_k_check_s3(r, values, kept, operand);
    const thlo_term indices = thlo_result(r, 1);
    chlo_top_k_check_s4(r, indices, kept);
    thlo_expect_values(r, THLO_CHLO_TOP_K_O1, "values", "a tensor of unquantized or quantized",
        values, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_values(r, THLO_CHLO_TOP_K_O2, "indices", "a tensor of unquantized or quantized",
        indices, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_top_k(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term k = thlo_attribute(r, THLO_CHLO_TOP_K_ATTR_K);
    const thlo_term kept = chlo_top_k_let_kept(r, operand, k);
    chlo_top_k_define_s3(r, kept, operand);
    chlo_top_k_define_s4(r, kept);
}

const void *thlo_decode_chlo_top_k(thlo_rules *r)
{
    thlo_chlo_top_k_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term k = thlo_attribute(r, THLO_CHLO_TOP_K_ATTR_K);
    attrs->k = thlo_as_int(k);
    const thlo_term is_stable = thlo_attribute_or(r, THLO_CHLO_TOP_K_ATTR_IS_STABLE, false,
        thlo_bool(true));
    attrs->is_stable = thlo_as_int(is_stable);
    return attrs;
}
