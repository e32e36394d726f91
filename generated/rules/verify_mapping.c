/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/mapping.yaml, row `map` ==== */

static void map_check_c1(thlo_rules *r, thlo_term inputs, thlo_term result)
{
    const char *rule = "same(shape(inputs)) and shape(result) = common(shape(inputs))";
    const thlo_term inputs_shape = thlo_map1(r, thlo_f_shape, inputs);
    const thlo_term are_same = thlo_f_same(r, inputs_shape);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term common = thlo_f_common(r, inputs_shape);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, common);
    const thlo_term holds = thlo_f_and(r, are_same, result_shape_fits);
    if (thlo_breaks(r, THLO_MAP_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", inputs_shape);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "common(shape(inputs))", common);
    }
}

static void map_check_c2(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "0 < len(inputs)";
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), inputs_count);
    if (thlo_breaks(r, THLO_MAP_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
    }
}

static void map_check_c3(thlo_rules *r, thlo_term dimensions, thlo_term inputs)
{
    const char *rule = "dimensions == range(rank(inputs[0]))";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term up_to_inputs_at_0_rank = thlo_f_range(r, inputs_at_0_rank);
    const thlo_term holds = thlo_f_equal(r, dimensions, up_to_inputs_at_0_rank);
    if (thlo_breaks(r, THLO_MAP_C3, rule, holds)) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
        thlo_show(r, "range(rank(inputs[0]))", up_to_inputs_at_0_rank);
    }
}

static void map_check_c4_spec(thlo_rules *r, thlo_term is_scalar_function, thlo_term arguments,
    thlo_term inputs, thlo_term result, thlo_term E)
{
    const char *rule = "is_scalar_function and element_type(arguments) == element_type(inputs) "
                       "and element_type(result) = E";
    const thlo_term arguments_element_type = thlo_map1(r, thlo_f_element_type, arguments);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term are_equal = thlo_f_equal(r, arguments_element_type, inputs_element_type);
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type, E);
    const thlo_term holds = THLO_AND(r, is_scalar_function, are_equal, result_element_type_fits);
    if (thlo_breaks(r, THLO_MAP_C4, rule, holds)) {
        thlo_show(r, "is_scalar_function", is_scalar_function);
        thlo_show(r, "arguments", arguments);
        thlo_show(r, "element_type(arguments)", arguments_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "E", E);
    }
}

static thlo_term map_let_is_scalar_function(thlo_rules *r, thlo_term arguments, thlo_term inputs,
    thlo_term computation)
{
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_len(r, arguments), thlo_f_len(r, inputs));
    const thlo_term arguments_rank_is_0 = thlo_f_equal(r, thlo_map1(r, thlo_f_rank, arguments),
        thlo_int(r, 0));
    const thlo_term rank = thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, computation));
    const thlo_term rank_is_just_0 = thlo_f_equal(r, rank, THLO_LIST(r, thlo_int(r, 0)));
    return THLO_AND(r, are_equal, arguments_rank_is_0, rank_is_just_0);
}

static thlo_term map_let_E(thlo_rules *r, thlo_term computation)
{
    const thlo_term item = thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0));
    return thlo_f_element_type(r, item);
}

static void map_check_c4_upstream(thlo_rules *r, thlo_term is_scalar_function, thlo_term arguments,
    thlo_term inputs, thlo_term result, thlo_term E)
{
    const char *rule = "is_scalar_function and element_type(arguments) == element_type(inputs) "
                       "and baseline_element_type(result) = E";
    const thlo_term arguments_element_type = thlo_map1(r, thlo_f_element_type, arguments);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term are_equal = thlo_f_equal(r, arguments_element_type, inputs_element_type);
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term fits = thlo_fits(r, result_baseline_element_type, E);
    const thlo_term holds = THLO_AND(r, is_scalar_function, are_equal, fits);
    if (thlo_breaks(r, THLO_MAP_C4, rule, holds)) {
        thlo_show(r, "is_scalar_function", is_scalar_function);
        thlo_show(r, "arguments", arguments);
        thlo_show(r, "element_type(arguments)", arguments_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void map_check_c4_hlo(thlo_rules *r, thlo_term is_scalar_function, thlo_term arguments,
    thlo_term inputs, thlo_term result, thlo_term E)
{
    const char *rule = "is_scalar_function and all(is_uniform(arguments, inputs)) and "
                       "baseline_element_type(result) = E";
    const thlo_term every_arguments_is_uniform = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_uniform, arguments, inputs));
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term fits = thlo_fits(r, result_baseline_element_type, E);
    const thlo_term holds = THLO_AND(r, is_scalar_function, every_arguments_is_uniform, fits);
    if (thlo_breaks(r, THLO_MAP_C4, rule, holds)) {
        thlo_show(r, "is_scalar_function", is_scalar_function);
        thlo_show(r, "arguments", arguments);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void map_define_c1(thlo_rules *r, thlo_term inputs)
{
    const thlo_term common = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    thlo_define(r, 0, THLO_PART_SHAPE, common);
}

static void map_define_c4_spec(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void map_define_c4_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void map_define_c4_hlo(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

void thlo_verify_map(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_MAP_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_MAP_I2, "dimensions", "an array<i64>", THLO_MAP_ATTR_DIMENSIONS,
        true);
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_MAP_I3, "computation", computation);
    const thlo_term result = thlo_result(r, 0);
    map_check_c1(r, inputs, result);
    map_check_c2(r, inputs);
    const thlo_term dimensions = thlo_attribute(r, THLO_MAP_ATTR_DIMENSIONS);
    map_check_c3(r, dimensions, inputs);
    const thlo_term arguments = thlo_f_input_types(r, computation);
    const thlo_term is_scalar_function = map_let_is_scalar_function(r, arguments, inputs,
        computation);
    const thlo_term E = map_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        map_check_c4_spec(r, is_scalar_function, arguments, inputs, result, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        map_check_c4_upstream(r, is_scalar_function, arguments, inputs, result, E);
    if (r->profile == THLO_PROFILE_HLO)
        map_check_c4_hlo(r, is_scalar_function, arguments, inputs, result, E);
    thlo_expect_values(r, THLO_MAP_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_map(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    map_define_c1(r, inputs);
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = map_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        map_define_c4_spec(r, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        map_define_c4_upstream(r, E);
    if (r->profile == THLO_PROFILE_HLO)
        map_define_c4_hlo(r, E);
}

const void *thlo_decode_map(thlo_rules *r)
{
    thlo_map_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimensions = thlo_attribute(r, THLO_MAP_ATTR_DIMENSIONS);
    attrs->dimensions = thlo_as_dims(r, dimensions);
    return attrs;
}

/* ==== spec/ops/mapping.yaml, row `chlo.scan` ==== */

static void chlo_scan_check_s1(thlo_rules *r, thlo_term operand_groups, thlo_term input_count,
    thlo_term carry_count, thlo_term result_groups, thlo_term output_count)
{
    const char *rule = "group_sizes(operand_groups) == [input_count, carry_count] and "
                       "group_sizes(result_groups) == [output_count, carry_count] and 0 <= "
                       "[input_count, output_count, carry_count]";
    const thlo_term operand_groups_group_sizes = thlo_f_group_sizes(r, operand_groups);
    const thlo_term are_equal = thlo_f_equal(r, operand_groups_group_sizes,
        THLO_LIST(r, input_count, carry_count));
    const thlo_term result_groups_group_sizes = thlo_f_group_sizes(r, result_groups);
    const thlo_term are_equal_2 = thlo_f_equal(r, result_groups_group_sizes,
        THLO_LIST(r, output_count, carry_count));
    const thlo_term zero_at_most_items = thlo_f_at_most(r, thlo_int(r, 0),
        THLO_LIST(r, input_count, output_count, carry_count));
    const thlo_term holds = THLO_AND(r, are_equal, are_equal_2, zero_at_most_items);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S1, rule, holds)) {
        thlo_show(r, "operand_groups", operand_groups);
        thlo_show(r, "group_sizes(operand_groups)", operand_groups_group_sizes);
        thlo_show(r, "input_count", input_count);
        thlo_show(r, "carry_count", carry_count);
        thlo_show(r, "result_groups", result_groups);
        thlo_show(r, "group_sizes(result_groups)", result_groups_group_sizes);
        thlo_show(r, "output_count", output_count);
    }
}

static thlo_term chlo_scan_let_output_count(thlo_rules *r, thlo_term body, thlo_term carry_count)
{
    const thlo_term body_output_types_count = thlo_f_len(r, thlo_f_output_types(r, body));
    return thlo_f_minus(r, body_output_types_count, carry_count);
}

static void chlo_scan_check_s2(thlo_rules *r, thlo_term input_count, thlo_term output_count)
{
    const char *rule = "0 < input_count + output_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0),
        thlo_f_plus(r, input_count, output_count));
    if (thlo_breaks(r, THLO_CHLO_SCAN_S2, rule, holds)) {
        thlo_show(r, "input_count", input_count);
        thlo_show(r, "output_count", output_count);
    }
}

static void chlo_scan_check_s3(thlo_rules *r, thlo_term dimension, thlo_term inputs)
{
    const char *rule = "0 <= dimension and dimension < rank(inputs)";
    const thlo_term inputs_rank = thlo_map1(r, thlo_f_rank, inputs);
    const thlo_term dimension_below_inputs_rank = thlo_f_less(r, dimension, inputs_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
        dimension_below_inputs_rank);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S3, rule, holds)) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rank(inputs)", inputs_rank);
    }
}

static void chlo_scan_check_s4(thlo_rules *r, thlo_term lengths)
{
    const char *rule = "same(lengths) and 0 <= lengths";
    const thlo_term holds = thlo_f_and(r, thlo_f_same(r, lengths),
        thlo_f_at_most(r, thlo_int(r, 0), lengths));
    if (thlo_breaks(r, THLO_CHLO_SCAN_S4, rule, holds)) {
        thlo_show(r, "lengths", lengths);
    }
}

static thlo_term chlo_scan_let_lengths(thlo_rules *r, thlo_term scan_dim_size, thlo_term inputs,
    thlo_term dimension)
{
    const thlo_term chosen = thlo_f_if(r, thlo_has_attribute(r, THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE),
        THLO_LIST(r, scan_dim_size), thlo_empty_list());
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_dim(r, t, dimension));
    }
    const thlo_term each_t_dim_dimension = thlo_collected(r, &each);
    const thlo_term items = THLO_LIST(r, chosen, each_t_dim_dimension);
    return thlo_f_flatten(r, items);
}

static void chlo_scan_check_s5(thlo_rules *r, thlo_term body, thlo_term slices, thlo_term inits)
{
    const char *rule = "baseline_type(input_types(body)) == [*slices, *inits]";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type, body_input_types);
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, slices, inits));
    const thlo_term holds = thlo_f_equal(r, baseline_type, joined);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S5, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "slices", slices);
        thlo_show(r, "inits", inits);
    }
}

static thlo_term chlo_scan_let_slices(thlo_rules *r, thlo_term inputs, thlo_term dimension)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term t_shape_kept = thlo_f_drop(r, thlo_f_shape(r, t), THLO_LIST(r, dimension));
        const thlo_term t_shape_kept_tensor = thlo_f_tensor(r, t_shape_kept,
            thlo_f_element_type(r, t));
        thlo_yield(&each, t_shape_kept_tensor);
    }
    return thlo_collected(r, &each);
}

static void chlo_scan_check_s6_spec(thlo_rules *r, thlo_term results, thlo_term outputs,
    thlo_term carries)
{
    const char *rule = "baseline_type(results) = [*outputs, *carries]";
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, outputs, carries));
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results), joined);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S6, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "outputs", outputs);
        thlo_show(r, "carries", carries);
    }
}

static thlo_term chlo_scan_let_outputs(thlo_rules *r, thlo_term body, thlo_term output_count,
    thlo_term dimension, thlo_term length)
{
    const thlo_term body_output_types_part = thlo_f_between(r, thlo_f_output_types(r, body),
        thlo_int(r, 0), output_count);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, body_output_types_part));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term t_shape_weave = thlo_f_weave(r, thlo_f_shape(r, t), THLO_LIST(r, dimension),
            THLO_LIST(r, length));
        const thlo_term t_shape_weave_tensor = thlo_f_tensor(r, t_shape_weave,
            thlo_f_element_type(r, t));
        thlo_yield(&each, t_shape_weave_tensor);
    }
    return thlo_collected(r, &each);
}

static thlo_term chlo_scan_let_length(thlo_rules *r, thlo_term lengths)
{
    const thlo_term zero_below_lengths_count = thlo_f_less(r, thlo_int(r, 0),
        thlo_f_len(r, lengths));
    const thlo_term zero_and_1_either = thlo_f_either(r,
        THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 1)));
    const thlo_term zero_and_1_either_unbounded = thlo_f_unbounded(r, zero_and_1_either);
    return thlo_f_if(r, zero_below_lengths_count, thlo_f_common(r, lengths),
        zero_and_1_either_unbounded);
}

static thlo_term chlo_scan_let_carries(thlo_rules *r, thlo_term body, thlo_term output_count)
{
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    return thlo_f_between(r, body_output_types, output_count, thlo_f_len(r, body_output_types));
}

static void chlo_scan_check_s6_upstream(thlo_rules *r, thlo_term outputs, thlo_term results,
    thlo_term carries)
{
    const char *rule = "baseline_type(results) = [*outputs, *carries] when is_running or not "
                       "is_defined(outputs) or not shape(results) == shape([*outputs, *carries])";
    const thlo_term not_outputs_is_defined = thlo_f_not(r, thlo_f_is_defined(r, outputs));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, outputs, carries));
    const thlo_term joined_shape = thlo_map1(r, thlo_f_shape, joined);
    const thlo_term are_equal = thlo_f_equal(r, thlo_map1(r, thlo_f_shape, results), joined_shape);
    const thlo_term not_are_equal = thlo_f_not(r, are_equal);
    const thlo_term one_holds = THLO_OR(r, thlo_f_is_running(r), not_outputs_is_defined,
        not_are_equal);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results), joined);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S6, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "outputs", outputs);
        thlo_show(r, "carries", carries);
    }
}

static void chlo_scan_check_s7_spec(thlo_rules *r, thlo_term carries, thlo_term inits,
    thlo_term results, thlo_term body, thlo_term operands)
{
    const char *rule = "type(carries) == type(inits) and element_type(results) == "
                       "element_type(output_types(body)) and element_type(operands) == "
                       "element_type(input_types(body))";
    const thlo_term carries_type_is_inits_type = thlo_f_equal(r, thlo_map1(r, thlo_f_type, carries),
        thlo_map1(r, thlo_f_type, inits));
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type, body_output_types);
    const thlo_term are_equal = thlo_f_equal(r, results_element_type, element_type);
    const thlo_term operands_element_type = thlo_map1(r, thlo_f_element_type, operands);
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term element_type_2 = thlo_map1(r, thlo_f_element_type, body_input_types);
    const thlo_term are_equal_2 = thlo_f_equal(r, operands_element_type, element_type_2);
    const thlo_term holds = THLO_AND(r, carries_type_is_inits_type, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S7, rule, holds)) {
        thlo_show(r, "carries", carries);
        thlo_show(r, "inits", inits);
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "element_type(output_types(body))", element_type);
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", operands_element_type);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "element_type(input_types(body))", element_type_2);
    }
}

static void chlo_scan_check_s7_upstream(thlo_rules *r, thlo_term carries, thlo_term inits,
    thlo_term results, thlo_term body, thlo_term operands)
{
    const char *rule = "type(carries) == type(inits) and element_type(results) == "
                       "element_type(output_types(body)) and element_type(operands) == "
                       "element_type(input_types(body)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term carries_type_is_inits_type = thlo_f_equal(r, thlo_map1(r, thlo_f_type, carries),
        thlo_map1(r, thlo_f_type, inits));
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type, body_output_types);
    const thlo_term are_equal = thlo_f_equal(r, results_element_type, element_type);
    const thlo_term operands_element_type = thlo_map1(r, thlo_f_element_type, operands);
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term element_type_2 = thlo_map1(r, thlo_f_element_type, body_input_types);
    const thlo_term are_equal_2 = thlo_f_equal(r, operands_element_type, element_type_2);
    const thlo_term holds = THLO_AND(r, carries_type_is_inits_type, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_CHLO_SCAN_S7, rule, holds)) {
        thlo_show(r, "carries", carries);
        thlo_show(r, "inits", inits);
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "element_type(output_types(body))", element_type);
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", operands_element_type);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "element_type(input_types(body))", element_type_2);
    }
}

static void chlo_scan_define_s6_spec(thlo_rules *r, thlo_term outputs, thlo_term carries)
{
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, outputs, carries));
    thlo_define_each(r, 0, THLO_PART_TYPE, joined);
}

static void chlo_scan_define_s6_upstream(thlo_rules *r, thlo_term outputs, thlo_term results,
    thlo_term carries)
{
    const thlo_term not_outputs_is_defined = thlo_f_not(r, thlo_f_is_defined(r, outputs));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, outputs, carries));
    const thlo_term joined_shape = thlo_map1(r, thlo_f_shape, joined);
    const thlo_term are_equal = thlo_f_equal(r, thlo_map1(r, thlo_f_shape, results), joined_shape);
    const thlo_term not_are_equal = thlo_f_not(r, are_equal);
    const thlo_term one_holds = THLO_OR(r, thlo_f_is_running(r), not_outputs_is_defined,
        not_are_equal);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define_each(r, 0, THLO_PART_TYPE, joined);
}

void thlo_verify_chlo_scan(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SCAN_X1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X2, "dimension", "an i64",
        THLO_CHLO_SCAN_ATTR_DIMENSION, true);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X3, "scan_dim_size", "an i64",
        THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE, false);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X4, "is_reverse", "true or false",
        THLO_CHLO_SCAN_ATTR_IS_REVERSE, false);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X5, "is_associative", "true or false",
        THLO_CHLO_SCAN_ATTR_IS_ASSOCIATIVE, false);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X6, "operand_groups", "an attribute",
        THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS, true);
    thlo_expect_attribute(r, THLO_CHLO_SCAN_X7, "result_groups", "an attribute",
        THLO_CHLO_SCAN_ATTR_RESULT_GROUPS, true);
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_CHLO_SCAN_X8, "body", body);
    const thlo_term operand_groups = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS);
    const thlo_term carry_count = thlo_f_at(r, thlo_f_group_sizes(r, operand_groups),
        thlo_int(r, 1));
    const thlo_term input_count = thlo_f_minus(r, thlo_f_len(r, operands), carry_count);
    const thlo_term result_groups = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_RESULT_GROUPS);
    const thlo_term output_count = chlo_scan_let_output_count(r, body, carry_count);
    chlo_scan_check_s1(r, operand_groups, input_count, carry_count, result_groups, output_count);
    chlo_scan_check_s2(r, input_count, output_count);
    const thlo_term dimension = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_DIMENSION);
    const thlo_term inputs = thlo_f_between(r, operands, thlo_int(r, 0), input_count);
    chlo_scan_check_s3(r, dimension, inputs);
    const thlo_term scan_dim_size = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE);
    const thlo_term lengths = chlo_scan_let_lengths(r, scan_dim_size, inputs, dimension);
    chlo_scan_check_s4(r, lengths);
    const thlo_term slices = chlo_scan_let_slices(r, inputs, dimension);
    const thlo_term inits = thlo_f_between(r, operands, input_count, thlo_f_len(r, operands));
    chlo_scan_check_s5(r, body, slices, inits);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term length = chlo_scan_let_length(r, lengths);
    const thlo_term outputs = chlo_scan_let_outputs(r, body, output_count, dimension, length);
    const thlo_term carries = chlo_scan_let_carries(r, body, output_count);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_scan_check_s6_spec(r, results, outputs, carries);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_scan_check_s6_upstream(r, outputs, results, carries);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_scan_check_s7_spec(r, carries, inits, results, body, operands);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_scan_check_s7_upstream(r, carries, inits, results, body, operands);
    thlo_expect_values(r, THLO_CHLO_SCAN_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_chlo_scan(thlo_rules *r)
{
    const thlo_term body = thlo_body(r, 0);
    const thlo_term operand_groups = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS);
    const thlo_term carry_count = thlo_f_at(r, thlo_f_group_sizes(r, operand_groups),
        thlo_int(r, 1));
    const thlo_term output_count = chlo_scan_let_output_count(r, body, carry_count);
    const thlo_term dimension = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_DIMENSION);
    const thlo_term scan_dim_size = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE);
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term input_count = thlo_f_minus(r, thlo_f_len(r, operands), carry_count);
    const thlo_term inputs = thlo_f_between(r, operands, thlo_int(r, 0), input_count);
    const thlo_term lengths = chlo_scan_let_lengths(r, scan_dim_size, inputs, dimension);
    const thlo_term length = chlo_scan_let_length(r, lengths);
    const thlo_term outputs = chlo_scan_let_outputs(r, body, output_count, dimension, length);
    const thlo_term carries = chlo_scan_let_carries(r, body, output_count);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_scan_define_s6_spec(r, outputs, carries);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_scan_define_s6_upstream(r, outputs, results, carries);
}

const void *thlo_decode_chlo_scan(thlo_rules *r)
{
    thlo_chlo_scan_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimension = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_DIMENSION);
    attrs->dimension = thlo_as_int(dimension);
    const thlo_term scan_dim_size = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE);
    attrs->scan_dim_size = thlo_as_int(scan_dim_size);
    const thlo_term is_reverse = thlo_attribute_or(r, THLO_CHLO_SCAN_ATTR_IS_REVERSE, false,
        thlo_bool(false));
    attrs->is_reverse = thlo_as_int(is_reverse);
    const thlo_term is_associative = thlo_attribute(r, THLO_CHLO_SCAN_ATTR_IS_ASSOCIATIVE);
    attrs->is_associative = thlo_as_int(is_associative);
    attrs->operand_groups = thlo_as_written(r, THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS);
    attrs->result_groups = thlo_as_written(r, THLO_CHLO_SCAN_ATTR_RESULT_GROUPS);
    return attrs;
}
