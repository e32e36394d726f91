/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/sorting.yaml, row `sort` */
void thlo_verify_sort(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SORT_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) dimension */
    thlo_expect_attribute(r, THLO_SORT_I2, "dimension", "an i64", 0, false);

    /* (I3) is_stable */
    thlo_expect_attribute(r, THLO_SORT_I3, "is_stable", "true or false", 1, false);

    /* (I4) comparator */
    const thlo_term comparator = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SORT_I4, "comparator", comparator);

    /* (C1) */
    if (thlo_breaks(r, THLO_SORT_C1, "0 < len(inputs)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
    }

    /* (C2) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SORT_C2, "type(results) = type(inputs)",
            thlo_fits(r, thlo_map1(r, thlo_f_type, results), thlo_map1(r, thlo_f_type, inputs)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "inputs", inputs);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SORT_C2, "baseline_type(results) = type(inputs)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                thlo_map1(r, thlo_f_type, inputs)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "inputs", inputs);
        }
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_SORT_C3, "same([*shape(inputs), *shape(results)])",
        thlo_f_same(r,
            thlo_f_flatten(r,
                THLO_LIST(r, thlo_map1(r, thlo_f_shape, inputs),
                    thlo_map1(r, thlo_f_shape, results)))))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", thlo_map1(r, thlo_f_shape, inputs));
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
    }

    /* (C4) */
    const thlo_term dimension = thlo_attribute_or(r, 0, false, thlo_int(r, -1));
    if (thlo_breaks(r, THLO_SORT_C4, "0 - rank(inputs[0]) <= dimension < rank(inputs[0])",
        thlo_f_and(r,
            thlo_f_at_most(r,
                thlo_f_minus(r, thlo_int(r, 0),
                    thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)))),
                dimension),
            thlo_f_less(r, dimension, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
        thlo_show(r, "dimension", dimension);
    }

    /* (C5) */
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, thlo_map1(r, thlo_f_element_type, inputs)));
    while (thlo_more(&thlo_each1)) {
        const thlo_term e = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, THLO_LIST(r, e, e));
    }
    const thlo_term compared = thlo_f_flatten(r, thlo_collected(r, &thlo_each1));
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SORT_C5,
            "is_predicate(comparator, 2 * len(inputs)) and element_type(input_types(comparator)) == compared",
            thlo_f_and(r,
                thlo_f_is_predicate(r, comparator,
                    thlo_f_times(r, thlo_int(r, 2), thlo_f_len(r, inputs))),
                thlo_f_equal(r,
                    thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, comparator)),
                    compared)))) {
            thlo_show(r, "comparator", comparator);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
            thlo_show(r, "input_types(comparator)", thlo_f_input_types(r, comparator));
            thlo_show(r, "element_type(input_types(comparator))",
                thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, comparator)));
            thlo_show(r, "compared", compared);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SORT_C5,
            "is_predicate(comparator, 2 * len(inputs)) and all(is_uniform(input_types(comparator), compared))",
            thlo_f_and(r,
                thlo_f_is_predicate(r, comparator,
                    thlo_f_times(r, thlo_int(r, 2), thlo_f_len(r, inputs))),
                thlo_f_all(r,
                    thlo_map2(r, thlo_f_is_uniform, thlo_f_input_types(r, comparator),
                        compared))))) {
            thlo_show(r, "comparator", comparator);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
            thlo_show(r, "input_types(comparator)", thlo_f_input_types(r, comparator));
            thlo_show(r, "compared", compared);
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_SORT_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_sort(thlo_rules *r)
{
    /* (C2) type(results) = type(inputs) */
    const thlo_term inputs = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, inputs));
    }

    /* (C2) baseline_type(results) = type(inputs) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, inputs));
    }
}

const void *thlo_decode_sort(thlo_rules *r)
{
    thlo_sort_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimension = thlo_attribute_or(r, 0, false, thlo_int(r, -1));
        attrs->dimension = thlo_as_int(dimension);
        const thlo_term is_stable = thlo_attribute_or(r, 1, false, thlo_bool(false));
        attrs->is_stable = thlo_as_int(is_stable);
    }
    return attrs;
}

/* spec/ops/sorting.yaml, row `chlo.top_k` */
void thlo_verify_chlo_top_k(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_TOP_K_X1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) k */
    thlo_expect_attribute(r, THLO_CHLO_TOP_K_X2, "k", "an i64", 0, true);

    /* (X3) is_stable */
    thlo_expect_attribute(r, THLO_CHLO_TOP_K_X3, "is_stable", "true or false", 1, false);

    /* (S1) */
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S1, "0 < rank(operand)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_rank(r, operand)))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S2) */
    const thlo_term k = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S2, "0 <= k <= shape(operand)[-1]",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), k),
            thlo_f_at_most(r, k,
                thlo_f_at(r, thlo_f_shape(r, operand),
                    thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))))))) {
        thlo_show(r, "k", k);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "shape(operand)[-1]",
            thlo_f_at(r, thlo_f_shape(r, operand),
                thlo_f_plus(r, thlo_f_len(r, thlo_f_shape(r, operand)), thlo_int(r, -1))));
    }

    /* (S3) */
    const thlo_term values = thlo_result(r, 0);
    const thlo_term kept = thlo_f_put(r, thlo_f_shape(r, operand),
        THLO_LIST(r, thlo_f_minus(r, thlo_f_rank(r, operand), thlo_int(r, 1))), THLO_LIST(r, k));
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S3, "type(values) = tensor(kept, element_type(operand))",
        thlo_fits(r, thlo_f_type(r, values),
            thlo_f_tensor(r, kept, thlo_f_element_type(r, operand))))) {
        thlo_show(r, "values", values);
        thlo_show(r, "kept", kept);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        thlo_show(r, "tensor(kept, element_type(operand))",
            thlo_f_tensor(r, kept, thlo_f_element_type(r, operand)));
    }

    /* (S4) */
    const thlo_term indices = thlo_result(r, 1);
    if (thlo_breaks(r, THLO_CHLO_TOP_K_S4, "type(indices) = tensor(kept, i32)",
        thlo_fits(r, thlo_f_type(r, indices),
            thlo_f_tensor(r, kept, thlo_dtype_term(r, THLO_I32))))) {
        thlo_show(r, "indices", indices);
        thlo_show(r, "kept", kept);
        thlo_show(r, "tensor(kept, i32)", thlo_f_tensor(r, kept, thlo_dtype_term(r, THLO_I32)));
    }

    /* (O1) values */
    thlo_expect_values(r, THLO_CHLO_TOP_K_O1, "values", "a tensor of unquantized or quantized",
        values, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (O2) indices */
    thlo_expect_values(r, THLO_CHLO_TOP_K_O2, "indices", "a tensor of unquantized or quantized",
        indices, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_top_k(thlo_rules *r)
{
    /* (S3) type(values) = tensor(kept, element_type(operand)) */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term k = thlo_attribute(r, 0);
    const thlo_term kept = thlo_f_put(r, thlo_f_shape(r, operand),
        THLO_LIST(r, thlo_f_minus(r, thlo_f_rank(r, operand), thlo_int(r, 1))), THLO_LIST(r, k));
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_tensor(r, kept, thlo_f_element_type(r, operand)));

    /* (S4) type(indices) = tensor(kept, i32) */
    thlo_define(r, 1, THLO_PART_TYPE, thlo_f_tensor(r, kept, thlo_dtype_term(r, THLO_I32)));
}

const void *thlo_decode_chlo_top_k(thlo_rules *r)
{
    thlo_chlo_top_k_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term k = thlo_attribute(r, 0);
        attrs->k = thlo_as_int(k);
        const thlo_term is_stable = thlo_attribute_or(r, 1, false, thlo_bool(true));
        attrs->is_stable = thlo_as_int(is_stable);
    }
    return attrs;
}
