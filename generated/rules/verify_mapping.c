/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/mapping.yaml, row `map` */
void thlo_verify_map(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MAP_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) dimensions */
    thlo_expect_attribute(r, THLO_MAP_I2, "dimensions", "an array<i64>", 0, true);

    /* (I3) computation */
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_MAP_I3, "computation", computation);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_MAP_C1, "same(shape(inputs)) and shape(result) = common(shape(inputs))",
        thlo_f_and(r, thlo_f_same(r, thlo_map1(r, thlo_f_shape, inputs)),
            thlo_fits(r, thlo_f_shape(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)))))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", thlo_map1(r, thlo_f_shape, inputs));
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "common(shape(inputs))", thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_MAP_C2, "0 < len(inputs)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
    }

    /* (C3) */
    const thlo_term dimensions = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_MAP_C3, "dimensions == range(rank(inputs[0]))",
        thlo_f_equal(r, dimensions,
            thlo_f_range(r, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
        thlo_show(r, "range(rank(inputs[0]))",
            thlo_f_range(r, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0)))));
    }

    /* (C4) */
    const thlo_term arguments = thlo_f_input_types(r, computation);
    const thlo_term is_scalar_function = thlo_f_and(r,
        thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, arguments), thlo_f_len(r, inputs)),
            thlo_f_equal(r, thlo_map1(r, thlo_f_rank, arguments), thlo_int(r, 0))),
        thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, computation)),
            THLO_LIST(r, thlo_int(r, 0))));
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_MAP_C4,
            "is_scalar_function and element_type(arguments) == element_type(inputs) and element_type(result) = E",
            thlo_f_and(r,
                thlo_f_and(r, is_scalar_function,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, arguments),
                        thlo_map1(r, thlo_f_element_type, inputs))),
                thlo_fits(r, thlo_f_element_type(r, result), E)))) {
            thlo_show(r, "is_scalar_function", is_scalar_function);
            thlo_show(r, "arguments", arguments);
            thlo_show(r, "element_type(arguments)", thlo_map1(r, thlo_f_element_type, arguments));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_MAP_C4,
            "is_scalar_function and element_type(arguments) == element_type(inputs) and baseline_element_type(result) = E",
            thlo_f_and(r,
                thlo_f_and(r, is_scalar_function,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, arguments),
                        thlo_map1(r, thlo_f_element_type, inputs))),
                thlo_fits(r, thlo_f_baseline_element_type(r, result), E)))) {
            thlo_show(r, "is_scalar_function", is_scalar_function);
            thlo_show(r, "arguments", arguments);
            thlo_show(r, "element_type(arguments)", thlo_map1(r, thlo_f_element_type, arguments));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "result", result);
            thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_MAP_C4,
            "is_scalar_function and all(is_uniform(arguments, inputs)) and baseline_element_type(result) = E",
            thlo_f_and(r,
                thlo_f_and(r, is_scalar_function,
                    thlo_f_all(r, thlo_map2(r, thlo_f_is_uniform, arguments, inputs))),
                thlo_fits(r, thlo_f_baseline_element_type(r, result), E)))) {
            thlo_show(r, "is_scalar_function", is_scalar_function);
            thlo_show(r, "arguments", arguments);
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "result", result);
            thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
            thlo_show(r, "E", E);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_MAP_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_map(thlo_rules *r)
{
    /* (C1) same(shape(inputs)) and shape(result) = common(shape(inputs)) */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs)));

    /* (C4) is_scalar_function and element_type(arguments) == element_type(inputs) and element_type(result) = E */
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C4) is_scalar_function and element_type(arguments) == element_type(inputs) and baseline_element_type(result) = E */
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C4) is_scalar_function and all(is_uniform(arguments, inputs)) and baseline_element_type(result) = E */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }
}

const void *thlo_decode_map(thlo_rules *r)
{
    thlo_map_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimensions = thlo_attribute(r, 0);
        attrs->dimensions = thlo_as_dims(r, dimensions);
    }
    return attrs;
}

/* spec/ops/mapping.yaml, row `chlo.scan` */
void thlo_verify_chlo_scan(thlo_rules *r)
{
    /* (X1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SCAN_X1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (X2) dimension */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X2, "dimension", "an i64", 0, true);

    /* (X3) scan_dim_size */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X3, "scan_dim_size", "an i64", 1, false);

    /* (X4) is_reverse */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X4, "is_reverse", "true or false", 2, false);

    /* (X5) is_associative */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X5, "is_associative", "true or false", 3, false);

    /* (X6) operand_groups */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X6, "operand_groups", "an attribute", 4, true);

    /* (X7) result_groups */
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X7, "result_groups", "an attribute", 5, true);

    /* (X8) body */
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_CHLO_SCAN_X8, "body", body);

    /* (S1) */
    const thlo_term operand_groups = thlo_attribute(r, 4);
    const thlo_term carry_count = thlo_f_at(r, thlo_f_group_sizes(r, operand_groups),
        thlo_int(r, 1));
    const thlo_term input_count = thlo_f_minus(r, thlo_f_len(r, operands), carry_count);
    const thlo_term result_groups = thlo_attribute(r, 5);
    const thlo_term output_count = thlo_f_minus(r, thlo_f_len(r, thlo_f_output_types(r, body)),
        carry_count);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S1,
        "group_sizes(operand_groups) == [input_count, carry_count] and group_sizes(result_groups) == [output_count, carry_count] and 0 <= [input_count, output_count, carry_count]",
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_group_sizes(r, operand_groups),
                    THLO_LIST(r, input_count, carry_count)),
                thlo_f_equal(r, thlo_f_group_sizes(r, result_groups),
                    THLO_LIST(r, output_count, carry_count))),
            thlo_f_at_most(r, thlo_int(r, 0),
                THLO_LIST(r, input_count, output_count, carry_count))))) {
        thlo_show(r, "operand_groups", operand_groups);
        thlo_show(r, "group_sizes(operand_groups)", thlo_f_group_sizes(r, operand_groups));
        thlo_show(r, "input_count", input_count);
        thlo_show(r, "carry_count", carry_count);
        thlo_show(r, "result_groups", result_groups);
        thlo_show(r, "group_sizes(result_groups)", thlo_f_group_sizes(r, result_groups));
        thlo_show(r, "output_count", output_count);
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_CHLO_SCAN_S2, "0 < input_count + output_count",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_plus(r, input_count, output_count)))) {
        thlo_show(r, "input_count", input_count);
        thlo_show(r, "output_count", output_count);
    }

    /* (S3) */
    const thlo_term dimension = thlo_attribute(r, 0);
    const thlo_term inputs = thlo_f_between(r, operands, thlo_int(r, 0), input_count);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S3, "0 <= dimension and dimension < rank(inputs)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
            thlo_f_less(r, dimension, thlo_map1(r, thlo_f_rank, inputs))))) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rank(inputs)", thlo_map1(r, thlo_f_rank, inputs));
    }

    /* (S4) */
    const thlo_term scan_dim_size = thlo_attribute(r, 1);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_dim(r, t, dimension));
    }
    const thlo_term lengths = thlo_f_flatten(r,
        THLO_LIST(r,
            thlo_f_if(r, thlo_has_attribute(r, 1), THLO_LIST(r, scan_dim_size), thlo_empty_list()),
            thlo_collected(r, &thlo_each1)));
    if (thlo_breaks(r, THLO_CHLO_SCAN_S4, "same(lengths) and 0 <= lengths",
        thlo_f_and(r, thlo_f_same(r, lengths), thlo_f_at_most(r, thlo_int(r, 0), lengths)))) {
        thlo_show(r, "lengths", lengths);
    }

    /* (S5) */
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2,
            thlo_f_tensor(r, thlo_f_drop(r, thlo_f_shape(r, t), THLO_LIST(r, dimension)),
                thlo_f_element_type(r, t)));
    }
    const thlo_term slices = thlo_collected(r, &thlo_each2);
    const thlo_term inits = thlo_f_between(r, operands, input_count, thlo_f_len(r, operands));
    r->bounds = THLO_BOUNDS_ENFORCED;
    if (thlo_breaks(r, THLO_CHLO_SCAN_S5, "baseline_type(input_types(body)) == [*slices, *inits]",
        thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_input_types(r, body)),
            thlo_f_flatten(r, THLO_LIST(r, slices, inits))))) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
        thlo_show(r, "slices", slices);
        thlo_show(r, "inits", inits);
    }

    /* (S6) */
    const thlo_term results = thlo_result(r, 0);
    const thlo_term length = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, lengths)),
        thlo_f_common(r, lengths),
        thlo_f_unbounded(r, thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 1)))));
    thlo_each thlo_each3 = thlo_each_of(r,
        THLO_LIST(r,
            thlo_f_between(r, thlo_f_output_types(r, body), thlo_int(r, 0), output_count)));
    while (thlo_more(&thlo_each3)) {
        const thlo_term t = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3,
            thlo_f_tensor(r,
                thlo_f_weave(r, thlo_f_shape(r, t), THLO_LIST(r, dimension), THLO_LIST(r, length)),
                thlo_f_element_type(r, t)));
    }
    const thlo_term outputs = thlo_collected(r, &thlo_each3);
    const thlo_term carries = thlo_f_between(r, thlo_f_output_types(r, body), output_count,
        thlo_f_len(r, thlo_f_output_types(r, body)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_SCAN_S6, "baseline_type(results) = [*outputs, *carries]",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                thlo_f_flatten(r, THLO_LIST(r, outputs, carries))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "outputs", outputs);
            thlo_show(r, "carries", carries);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_not(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_shape, results),
                        thlo_map1(r, thlo_f_shape,
                            thlo_f_flatten(r, THLO_LIST(r, outputs, carries)))))))) {
            if (thlo_breaks(r, THLO_CHLO_SCAN_S6,
                "baseline_type(results) = [*outputs, *carries] when is_running or not shape(results) == shape([*outputs, *carries])",
                thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                    thlo_f_flatten(r, THLO_LIST(r, outputs, carries))))) {
                thlo_show(r, "results", results);
                thlo_show(r, "outputs", outputs);
                thlo_show(r, "carries", carries);
            }
        }
    }

    /* (S7) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_SCAN_S7,
            "type(carries) == type(inits) and element_type(results) == element_type(output_types(body)) and element_type(operands) == element_type(input_types(body))",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_type, carries),
                        thlo_map1(r, thlo_f_type, inits)),
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, results),
                        thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body)))),
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, operands),
                    thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, body)))))) {
            thlo_show(r, "carries", carries);
            thlo_show(r, "inits", inits);
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "body", body);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "element_type(output_types(body))",
                thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body)));
            thlo_show(r, "operands", operands);
            thlo_show(r, "element_type(operands)", thlo_map1(r, thlo_f_element_type, operands));
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
            thlo_show(r, "element_type(input_types(body))",
                thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, body)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_CHLO_SCAN_S7,
                "type(carries) == type(inits) and element_type(results) == element_type(output_types(body)) and element_type(operands) == element_type(input_types(body)) when is_running",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_map1(r, thlo_f_type, carries),
                            thlo_map1(r, thlo_f_type, inits)),
                        thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, results),
                            thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body)))),
                    thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, operands),
                        thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, body)))))) {
                thlo_show(r, "carries", carries);
                thlo_show(r, "inits", inits);
                thlo_show(r, "results", results);
                thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
                thlo_show(r, "body", body);
                thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
                thlo_show(r, "element_type(output_types(body))",
                    thlo_map1(r, thlo_f_element_type, thlo_f_output_types(r, body)));
                thlo_show(r, "operands", operands);
                thlo_show(r, "element_type(operands)", thlo_map1(r, thlo_f_element_type, operands));
                thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
                thlo_show(r, "element_type(input_types(body))",
                    thlo_map1(r, thlo_f_element_type, thlo_f_input_types(r, body)));
            }
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_CHLO_SCAN_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_chlo_scan(thlo_rules *r)
{
    /* (S6) baseline_type(results) = [*outputs, *carries] */
    const thlo_term body = thlo_body(r, 0);
    const thlo_term operand_groups = thlo_attribute(r, 4);
    const thlo_term carry_count = thlo_f_at(r, thlo_f_group_sizes(r, operand_groups),
        thlo_int(r, 1));
    const thlo_term output_count = thlo_f_minus(r, thlo_f_len(r, thlo_f_output_types(r, body)),
        carry_count);
    const thlo_term dimension = thlo_attribute(r, 0);
    const thlo_term scan_dim_size = thlo_attribute(r, 1);
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term input_count = thlo_f_minus(r, thlo_f_len(r, operands), carry_count);
    const thlo_term inputs = thlo_f_between(r, operands, thlo_int(r, 0), input_count);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_dim(r, t, dimension));
    }
    const thlo_term lengths = thlo_f_flatten(r,
        THLO_LIST(r,
            thlo_f_if(r, thlo_has_attribute(r, 1), THLO_LIST(r, scan_dim_size), thlo_empty_list()),
            thlo_collected(r, &thlo_each1)));
    const thlo_term length = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, lengths)),
        thlo_f_common(r, lengths),
        thlo_f_unbounded(r, thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 1)))));
    thlo_each thlo_each2 = thlo_each_of(r,
        THLO_LIST(r,
            thlo_f_between(r, thlo_f_output_types(r, body), thlo_int(r, 0), output_count)));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2,
            thlo_f_tensor(r,
                thlo_f_weave(r, thlo_f_shape(r, t), THLO_LIST(r, dimension), THLO_LIST(r, length)),
                thlo_f_element_type(r, t)));
    }
    const thlo_term outputs = thlo_collected(r, &thlo_each2);
    const thlo_term carries = thlo_f_between(r, thlo_f_output_types(r, body), output_count,
        thlo_f_len(r, thlo_f_output_types(r, body)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_flatten(r, THLO_LIST(r, outputs, carries)));
    }

    /* (S6) baseline_type(results) = [*outputs, *carries] when is_running or not shape(results) == shape([*outputs, *carries]) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_not(r,
                    thlo_f_equal(r, thlo_map1(r, thlo_f_shape, results),
                        thlo_map1(r, thlo_f_shape,
                            thlo_f_flatten(r, THLO_LIST(r, outputs, carries)))))))) {
            thlo_define_each(r, 0, THLO_PART_TYPE,
                thlo_f_flatten(r, THLO_LIST(r, outputs, carries)));
        }
    }
}

const void *thlo_decode_chlo_scan(thlo_rules *r)
{
    thlo_chlo_scan_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimension = thlo_attribute(r, 0);
        attrs->dimension = thlo_as_int(dimension);
        const thlo_term scan_dim_size = thlo_attribute(r, 1);
        attrs->scan_dim_size = thlo_as_int(scan_dim_size);
        const thlo_term is_reverse = thlo_attribute_or(r, 2, false, thlo_bool(false));
        attrs->is_reverse = thlo_as_int(is_reverse);
        const thlo_term is_associative = thlo_attribute(r, 3);
        attrs->is_associative = thlo_as_int(is_associative);
        attrs->operand_groups = thlo_as_written(r, 4);
        attrs->result_groups = thlo_as_written(r, 5);
    }
    return attrs;
}
