/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/custom_call.yaml, row `custom_call` ==== */

static void custom_call_check_i4(thlo_rules *r, thlo_term backend_config)
{
    const char *rule = "holds_string(backend_config) or holds_dictionary(backend_config) when "
                       "is_present(backend_config)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG)))
        return;
    const thlo_term holds = thlo_f_or(r, thlo_f_holds_string(r, backend_config),
        thlo_f_holds_dictionary(r, backend_config));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_I4, rule, holds)) {
        thlo_show(r, "backend_config", backend_config);
    }
}

static void custom_call_check_x3(thlo_rules *r, thlo_term result_tilings)
{
    const char *rule = "is_defined(index_elements(attribute_items(result_tilings))) when "
                       "is_present(result_tilings)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_RESULT_TILINGS)))
        return;
    const thlo_term attribute_items = thlo_map1(r, thlo_f_attribute_items, result_tilings);
    const thlo_term index_elements = thlo_map1(r, thlo_f_index_elements, attribute_items);
    const thlo_term holds = thlo_f_is_defined(r, index_elements);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_X3, rule, holds)) {
        thlo_show(r, "result_tilings", result_tilings);
        thlo_show(r, "attribute_items(result_tilings)", attribute_items);
        thlo_show(r, "index_elements(attribute_items(result_tilings))", index_elements);
    }
}

static void custom_call_check_s1(thlo_rules *r, thlo_term input_paths, thlo_term output_paths,
    thlo_term all_inputs, thlo_term output)
{
    const char *rule = "all([is_identical(member_at(all_inputs, source), member_at(output, "
                       "target)) for source, target in zip(input_paths, output_paths)])";
    thlo_each each = thlo_each_of(r, THLO_LIST(r, input_paths, output_paths));
    while (thlo_more(&each)) {
        const thlo_term source = thlo_current(&each, 0);
        const thlo_term target = thlo_current(&each, 1);
        const thlo_term is_identical = thlo_f_is_identical(r,
            thlo_f_member_at(r, all_inputs, source), thlo_f_member_at(r, output, target));
        thlo_yield(&each, is_identical);
    }
    const thlo_term each_is_identical = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_is_identical);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_S1, rule, holds)) {
        thlo_show(r, "input_paths", input_paths);
        thlo_show(r, "output_paths", output_paths);
    }
}

static thlo_term custom_call_let_input_paths(thlo_rules *r, thlo_term output_operand_aliases)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, output_operand_aliases));
    while (thlo_more(&each)) {
        const thlo_term a = thlo_current(&each, 0);
        const thlo_term just_a_operand_index = THLO_LIST(r,
            thlo_f_field(r, a, thlo_word(r, "operand_index")));
        const thlo_term items = THLO_LIST(r, just_a_operand_index,
            thlo_f_field(r, a, thlo_word(r, "operand_tuple_indices")));
        const thlo_term joined = thlo_f_flatten(r, items);
        thlo_yield(&each, joined);
    }
    return thlo_collected(r, &each);
}

static thlo_term custom_call_let_output(thlo_rules *r, thlo_term results)
{
    const thlo_term results_count_is_1 = thlo_f_equal(r, thlo_f_len(r, results), thlo_int(r, 1));
    return thlo_f_if(r, results_count_is_1, thlo_f_at(r, results, thlo_int(r, 0)),
        thlo_f_tuple(r, results));
}

static void custom_call_check_u1(thlo_rules *r, thlo_term api_version)
{
    const char *rule = "0 <= api_version <= 4";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), api_version),
        thlo_f_at_most(r, api_version, thlo_int(r, 4)));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U1, rule, holds)) {
        thlo_show(r, "api_version", api_version);
    }
}

static void custom_call_check_u2(thlo_rules *r, thlo_term backend_config, thlo_term api_version)
{
    const char *rule = "holds_dictionary(backend_config) == (api_version == 4) when "
                       "is_present(backend_config)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG)))
        return;
    const thlo_term holds = thlo_f_equal(r, thlo_f_holds_dictionary(r, backend_config),
        thlo_f_equal(r, api_version, thlo_int(r, 4)));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U2, rule, holds)) {
        thlo_show(r, "backend_config", backend_config);
        thlo_show(r, "api_version", api_version);
    }
}

static void custom_call_check_u3(thlo_rules *r)
{
    const char *rule = "is_present(operand_layouts) == is_present(result_layouts)";
    const thlo_term holds = thlo_f_equal(r,
        thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS),
        thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U3, rule, holds)) {
    }
}

static void custom_call_check_u4(thlo_rules *r, thlo_term operand_layouts, thlo_term inputs)
{
    const char *rule = "are_layouts_of(operand_layouts, inputs) when is_present(operand_layouts)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS)))
        return;
    const thlo_term holds = thlo_f_are_layouts_of(r, operand_layouts, inputs);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U4, rule, holds)) {
        thlo_show(r, "operand_layouts", operand_layouts);
        thlo_show(r, "inputs", inputs);
    }
}

static void custom_call_check_u5(thlo_rules *r, thlo_term result_layouts, thlo_term output,
    thlo_term results)
{
    const char *rule = "are_layouts_of(result_layouts, members(output) if is_tuple(output) else "
                       "results) when is_present(result_layouts)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS)))
        return;
    const thlo_term output_members = thlo_f_members(r, output);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_tuple(r, output), output_members, results);
    const thlo_term holds = thlo_f_are_layouts_of(r, result_layouts, chosen);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U5, rule, holds)) {
        thlo_show(r, "result_layouts", result_layouts);
        thlo_show(r, "output", output);
        thlo_show(r, "members(output)", output_members);
        thlo_show(r, "results", results);
    }
}

static void custom_call_check_u6(thlo_rules *r, thlo_term call_target_name, thlo_term inputs,
    thlo_term output)
{
    const char *rule = "len(inputs) == 0 and is_buffer(output) when call_target_name == "
                       "\"CreateBuffer\"";
    if (!thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "CreateBuffer"))))
        return;
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term inputs_count_is_0 = thlo_f_equal(r, inputs_count, thlo_int(r, 0));
    const thlo_term holds = thlo_f_and(r, inputs_count_is_0, thlo_f_is_buffer(r, output));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U6, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
        thlo_show(r, "output", output);
    }
}

static void custom_call_check_u7(thlo_rules *r, thlo_term call_target_name, thlo_term inputs,
    thlo_term results)
{
    const char *rule = "is_pinned_as(inputs, results) when call_target_name == \"Pin\"";
    if (!thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "Pin"))))
        return;
    const thlo_term holds = thlo_f_is_pinned_as(r, inputs, results);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U7, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "results", results);
    }
}

static void custom_call_check_u8(thlo_rules *r, thlo_term call_target_name, thlo_term results,
    thlo_term inputs)
{
    const char *rule = "is_pinned_as(results, inputs) when call_target_name == \"Unpin\"";
    if (!thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "Unpin"))))
        return;
    const thlo_term holds = thlo_f_is_pinned_as(r, results, inputs);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U8, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "inputs", inputs);
    }
}

static void custom_call_check_u9(thlo_rules *r, thlo_term input_places, thlo_term output_places)
{
    const char *rule = "is_unique(input_places) and is_unique(output_places)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, input_places),
        thlo_f_is_unique(r, output_places));
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U9, rule, holds)) {
        thlo_show(r, "input_places", input_places);
        thlo_show(r, "output_places", output_places);
    }
}

static thlo_term custom_call_let_input_places(thlo_rules *r, thlo_term input_paths,
    thlo_term aliases_buffer, thlo_term unplaced, thlo_term all_inputs)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, input_paths, aliases_buffer, unplaced));
    while (thlo_more(&each)) {
        const thlo_term path = thlo_current(&each, 0);
        const thlo_term buffer = thlo_current(&each, 1);
        const thlo_term none = thlo_current(&each, 2);
        const thlo_term chosen = thlo_f_if(r, buffer, thlo_f_leaves_before(r, all_inputs, path),
            none);
        thlo_yield(&each, chosen);
    }
    return thlo_collected(r, &each);
}

static thlo_term custom_call_let_aliases_buffer(thlo_rules *r, thlo_term output_paths,
    thlo_term output)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, output_paths));
    while (thlo_more(&each)) {
        const thlo_term path = thlo_current(&each, 0);
        const thlo_term output_member_at_is_buffer = thlo_f_is_buffer(r,
            thlo_f_member_at(r, output, path));
        thlo_yield(&each, output_member_at_is_buffer);
    }
    return thlo_collected(r, &each);
}

static thlo_term custom_call_let_unplaced(thlo_rules *r, thlo_term output_paths)
{
    const thlo_term up_to_output_paths_count = thlo_f_range(r, thlo_f_len(r, output_paths));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, up_to_output_paths_count));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_minus(r, thlo_int(r, -1), n));
    }
    return thlo_collected(r, &each);
}

static thlo_term custom_call_let_output_places(thlo_rules *r, thlo_term output_paths,
    thlo_term aliases_buffer, thlo_term unplaced, thlo_term output)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, output_paths, aliases_buffer, unplaced));
    while (thlo_more(&each)) {
        const thlo_term path = thlo_current(&each, 0);
        const thlo_term buffer = thlo_current(&each, 1);
        const thlo_term none = thlo_current(&each, 2);
        const thlo_term chosen = thlo_f_if(r, buffer, thlo_f_leaves_before(r, output, path), none);
        thlo_yield(&each, chosen);
    }
    return thlo_collected(r, &each);
}

static void custom_call_check_u10(thlo_rules *r, thlo_term call_target_name,
    thlo_term output_buffer_count, thlo_term aliased_buffer_count)
{
    const char *rule = "output_buffer_count == aliased_buffer_count when call_target_name not in "
                       "[\"CreateBuffer\", \"Pin\"]";
    const thlo_term call_target_name_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_word(r, "CreateBuffer"), thlo_word(r, "Pin")), call_target_name);
    const thlo_term is_not_so = thlo_f_not(r, call_target_name_is_listed);
    if (!thlo_applies(r, is_not_so))
        return;
    const thlo_term holds = thlo_f_equal(r, output_buffer_count, aliased_buffer_count);
    if (thlo_breaks(r, THLO_CUSTOM_CALL_U10, rule, holds)) {
        thlo_show(r, "output_buffer_count", output_buffer_count);
        thlo_show(r, "aliased_buffer_count", aliased_buffer_count);
    }
}

static thlo_term custom_call_let_output_buffer_count(thlo_rules *r, thlo_term output)
{
    const thlo_term output_leaves = thlo_f_leaves(r, output);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, output_leaves));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_is_buffer(r, t), thlo_int(r, 1),
            thlo_int(r, 0));
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    return thlo_f_sum(r, each_chosen);
}

static thlo_term custom_call_let_aliased_buffer_count(thlo_rules *r, thlo_term aliases_buffer)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, aliases_buffer));
    while (thlo_more(&each)) {
        const thlo_term buffer = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_if(r, buffer, thlo_int(r, 1), thlo_int(r, 0)));
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    return thlo_f_sum(r, each_chosen);
}

void thlo_verify_custom_call(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CUSTOM_CALL_I1, "inputs",
        "any number, each a tensor of unquantized or quantized, token, tuple, future or buffer",
        inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(FUTURE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I2, "call_target_name", "a string",
        THLO_CUSTOM_CALL_ATTR_CALL_TARGET_NAME, true);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I3, "has_side_effect", "true or false",
        THLO_CUSTOM_CALL_ATTR_HAS_SIDE_EFFECT, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I4, "backend_config", "an attribute",
        THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG, false);
    const thlo_term backend_config = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG);
    custom_call_check_i4(r, backend_config);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I5, "api_version", "an i32",
        THLO_CUSTOM_CALL_ATTR_API_VERSION, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I6, "called_computations",
        "an array, each item a function's @name", THLO_CUSTOM_CALL_ATTR_CALLED_COMPUTATIONS, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I7, "output_operand_aliases",
        "an array, each item a whole #stablehlo.output_operand_alias",
        THLO_CUSTOM_CALL_ATTR_OUTPUT_OPERAND_ALIASES, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X1, "operand_layouts",
        "an array, each item an attribute", THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X2, "result_layouts",
        "an array, each item an attribute", THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS, false);
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X3, "result_tilings",
        "an array, each item an attribute", THLO_CUSTOM_CALL_ATTR_RESULT_TILINGS, false);
    const thlo_term result_tilings = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_RESULT_TILINGS);
    custom_call_check_x3(r, result_tilings);
    const thlo_term output_operand_aliases = thlo_attribute_or(r,
        THLO_CUSTOM_CALL_ATTR_OUTPUT_OPERAND_ALIASES, false, thlo_empty_list());
    const thlo_term input_paths = custom_call_let_input_paths(r, output_operand_aliases);
    const thlo_term output_paths = thlo_map2(r, thlo_f_field, output_operand_aliases,
        thlo_word(r, "output_tuple_indices"));
    const thlo_term all_inputs = thlo_f_tuple(r, inputs);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term output = custom_call_let_output(r, results);
    custom_call_check_s1(r, input_paths, output_paths, all_inputs, output);
    const thlo_term api_version = thlo_attribute_or(r, THLO_CUSTOM_CALL_ATTR_API_VERSION, false,
        thlo_int(r, 1));
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u1(r, api_version);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u2(r, backend_config, api_version);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u3(r);
    const thlo_term operand_layouts = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u4(r, operand_layouts, inputs);
    const thlo_term result_layouts = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u5(r, result_layouts, output, results);
    const thlo_term call_target_name = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_CALL_TARGET_NAME);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u6(r, call_target_name, inputs, output);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u7(r, call_target_name, inputs, results);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u8(r, call_target_name, results, inputs);
    const thlo_term aliases_buffer = custom_call_let_aliases_buffer(r, output_paths, output);
    const thlo_term unplaced = custom_call_let_unplaced(r, output_paths);
    const thlo_term input_places = custom_call_let_input_places(r, input_paths, aliases_buffer,
        unplaced, all_inputs);
    const thlo_term output_places = custom_call_let_output_places(r, output_paths, aliases_buffer,
        unplaced, output);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u9(r, input_places, output_places);
    const thlo_term output_buffer_count = custom_call_let_output_buffer_count(r, output);
    const thlo_term aliased_buffer_count = custom_call_let_aliased_buffer_count(r, aliases_buffer);
    if (r->profile != THLO_PROFILE_SPEC)
        custom_call_check_u10(r, call_target_name, output_buffer_count, aliased_buffer_count);
    thlo_expect_values(r, THLO_CUSTOM_CALL_O1, "results",
        "any number, each a tensor of unquantized or quantized, token, tuple, future or buffer",
        results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(FUTURE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

const void *thlo_decode_custom_call(thlo_rules *r)
{
    thlo_custom_call_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term call_target_name = thlo_attribute(r, THLO_CUSTOM_CALL_ATTR_CALL_TARGET_NAME);
    attrs->call_target_name = thlo_as_string(call_target_name);
    const thlo_term has_side_effect = thlo_attribute_or(r, THLO_CUSTOM_CALL_ATTR_HAS_SIDE_EFFECT,
        false, thlo_bool(false));
    attrs->has_side_effect = thlo_as_int(has_side_effect);
    attrs->backend_config = thlo_as_written(r, THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG);
    const thlo_term api_version = thlo_attribute_or(r, THLO_CUSTOM_CALL_ATTR_API_VERSION, false,
        thlo_int(r, 1));
    attrs->api_version = thlo_as_int(api_version);
    attrs->called_computations = thlo_as_written(r, THLO_CUSTOM_CALL_ATTR_CALLED_COMPUTATIONS);
    attrs->output_operand_aliases = thlo_as_written(r,
        THLO_CUSTOM_CALL_ATTR_OUTPUT_OPERAND_ALIASES);
    attrs->operand_layouts = thlo_as_written(r, THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS);
    attrs->result_layouts = thlo_as_written(r, THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS);
    attrs->result_tilings = thlo_as_written(r, THLO_CUSTOM_CALL_ATTR_RESULT_TILINGS);
    return attrs;
}
