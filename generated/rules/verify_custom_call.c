/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/custom_call.yaml, row `custom_call` */
void thlo_verify_custom_call(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CUSTOM_CALL_I1, "inputs",
        "any number, each a tensor of unquantized or quantized, token, tuple, future or buffer",
        inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(FUTURE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) call_target_name */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I2, "call_target_name", "a string", 0, true);

    /* (I3) has_side_effect */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I3, "has_side_effect", "true or false", 1, false);

    /* (I4) backend_config */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I4, "backend_config", "an attribute", 2, false);
    const thlo_term backend_config = thlo_attribute(r, 2);
    if (thlo_applies(r, thlo_has_attribute(r, 2))) {
        if (thlo_breaks(r, THLO_CUSTOM_CALL_I4,
            "holds_string(backend_config) or holds_dictionary(backend_config) when is_present(backend_config)",
            thlo_f_or(r, thlo_f_holds_string(r, backend_config),
                thlo_f_holds_dictionary(r, backend_config)))) {
            thlo_show(r, "backend_config", backend_config);
        }
    }

    /* (I5) api_version */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I5, "api_version", "an i32", 3, false);

    /* (I6) called_computations */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I6, "called_computations",
        "an array, each item a function's @name", 4, false);

    /* (I7) output_operand_aliases */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_I7, "output_operand_aliases",
        "an array, each item a whole #stablehlo.output_operand_alias", 5, false);

    /* (X1) operand_layouts */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X1, "operand_layouts",
        "an array, each item an attribute", 6, false);

    /* (X2) result_layouts */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X2, "result_layouts",
        "an array, each item an attribute", 7, false);

    /* (X3) result_tilings */
    thlo_expect_attribute(r, THLO_CUSTOM_CALL_X3, "result_tilings",
        "an array, each item an attribute", 8, false);
    const thlo_term result_tilings = thlo_attribute(r, 8);
    if (thlo_applies(r, thlo_has_attribute(r, 8))) {
        if (thlo_breaks(r, THLO_CUSTOM_CALL_X3,
            "is_defined(index_elements(attribute_items(result_tilings))) when is_present(result_tilings)",
            thlo_f_is_defined(r,
                thlo_map1(r, thlo_f_index_elements,
                    thlo_map1(r, thlo_f_attribute_items, result_tilings))))) {
            thlo_show(r, "result_tilings", result_tilings);
            thlo_show(r, "attribute_items(result_tilings)",
                thlo_map1(r, thlo_f_attribute_items, result_tilings));
            thlo_show(r, "index_elements(attribute_items(result_tilings))",
                thlo_map1(r, thlo_f_index_elements,
                    thlo_map1(r, thlo_f_attribute_items, result_tilings)));
        }
    }

    /* (S1) */
    const thlo_term output_operand_aliases = thlo_attribute_or(r, 5, false, thlo_empty_list());
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, output_operand_aliases));
    while (thlo_more(&thlo_each1)) {
        const thlo_term a = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_flatten(r,
                THLO_LIST(r, THLO_LIST(r, thlo_f_field(r, a, thlo_word(r, "operand_index"))),
                    thlo_f_field(r, a, thlo_word(r, "operand_tuple_indices")))));
    }
    const thlo_term input_paths = thlo_collected(r, &thlo_each1);
    const thlo_term output_paths = thlo_map2(r, thlo_f_field, output_operand_aliases,
        thlo_word(r, "output_tuple_indices"));
    const thlo_term all_inputs = thlo_f_tuple(r, inputs);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term output = thlo_f_if(r, thlo_f_equal(r, thlo_f_len(r, results), thlo_int(r, 1)),
        thlo_f_at(r, results, thlo_int(r, 0)), thlo_f_tuple(r, results));
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, input_paths, output_paths));
    while (thlo_more(&thlo_each2)) {
        const thlo_term source = thlo_current(&thlo_each2, 0);
        const thlo_term target = thlo_current(&thlo_each2, 1);
        thlo_yield(&thlo_each2,
            thlo_f_is_identical(r, thlo_f_member_at(r, all_inputs, source),
                thlo_f_member_at(r, output, target)));
    }
    if (thlo_breaks(r, THLO_CUSTOM_CALL_S1,
        "all([is_identical(member_at(all_inputs, source), member_at(output, target)) for source, target in zip(input_paths, output_paths)])",
        thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
        thlo_show(r, "input_paths", input_paths);
        thlo_show(r, "output_paths", output_paths);
    }

    /* (U1) */
    const thlo_term api_version = thlo_attribute_or(r, 3, false, thlo_int(r, 1));
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CUSTOM_CALL_U1, "0 <= api_version <= 4",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), api_version),
                thlo_f_at_most(r, api_version, thlo_int(r, 4))))) {
            thlo_show(r, "api_version", api_version);
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 2))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U2,
                "holds_dictionary(backend_config) == (api_version == 4) when is_present(backend_config)",
                thlo_f_equal(r, thlo_f_holds_dictionary(r, backend_config),
                    thlo_f_equal(r, api_version, thlo_int(r, 4))))) {
                thlo_show(r, "backend_config", backend_config);
                thlo_show(r, "api_version", api_version);
            }
        }
    }

    /* (U3) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CUSTOM_CALL_U3,
            "is_present(operand_layouts) == is_present(result_layouts)",
            thlo_f_equal(r, thlo_has_attribute(r, 6), thlo_has_attribute(r, 7)))) {
        }
    }

    /* (U4) */
    const thlo_term operand_layouts = thlo_attribute(r, 6);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 6))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U4,
                "are_layouts_of(operand_layouts, inputs) when is_present(operand_layouts)",
                thlo_f_are_layouts_of(r, operand_layouts, inputs))) {
                thlo_show(r, "operand_layouts", operand_layouts);
                thlo_show(r, "inputs", inputs);
            }
        }
    }

    /* (U5) */
    const thlo_term result_layouts = thlo_attribute(r, 7);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 7))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U5,
                "are_layouts_of(result_layouts, members(output) if is_tuple(output) else results) when is_present(result_layouts)",
                thlo_f_are_layouts_of(r, result_layouts,
                    thlo_f_if(r, thlo_f_is_tuple(r, output), thlo_f_members(r, output),
                        results)))) {
                thlo_show(r, "result_layouts", result_layouts);
                thlo_show(r, "output", output);
                thlo_show(r, "members(output)", thlo_f_members(r, output));
                thlo_show(r, "results", results);
            }
        }
    }

    /* (U6) */
    const thlo_term call_target_name = thlo_attribute(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "CreateBuffer")))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U6,
                "len(inputs) == 0 and is_buffer(output) when call_target_name == \"CreateBuffer\"",
                thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, inputs), thlo_int(r, 0)),
                    thlo_f_is_buffer(r, output)))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
                thlo_show(r, "output", output);
            }
        }
    }

    /* (U7) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "Pin")))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U7,
                "is_pinned_as(inputs, results) when call_target_name == \"Pin\"",
                thlo_f_is_pinned_as(r, inputs, results))) {
                thlo_show(r, "inputs", inputs);
                thlo_show(r, "results", results);
            }
        }
    }

    /* (U8) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_equal(r, call_target_name, thlo_word(r, "Unpin")))) {
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U8,
                "is_pinned_as(results, inputs) when call_target_name == \"Unpin\"",
                thlo_f_is_pinned_as(r, results, inputs))) {
                thlo_show(r, "results", results);
                thlo_show(r, "inputs", inputs);
            }
        }
    }

    /* (U9) */
    thlo_each thlo_each3 = thlo_each_of(r, THLO_LIST(r, output_paths));
    while (thlo_more(&thlo_each3)) {
        const thlo_term path = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3, thlo_f_is_buffer(r, thlo_f_member_at(r, output, path)));
    }
    const thlo_term aliases_buffer = thlo_collected(r, &thlo_each3);
    const thlo_term alias_numbers = thlo_f_range(r, thlo_f_len(r, output_paths));
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_each thlo_each4 = thlo_each_of(r,
            THLO_LIST(r, input_paths, aliases_buffer, alias_numbers));
        while (thlo_more(&thlo_each4)) {
            const thlo_term path = thlo_current(&thlo_each4, 0);
            const thlo_term buffer = thlo_current(&thlo_each4, 1);
            const thlo_term n = thlo_current(&thlo_each4, 2);
            thlo_yield(&thlo_each4,
                thlo_f_if(r, buffer, thlo_f_leaves_before(r, all_inputs, path),
                    thlo_f_minus(r, thlo_int(r, -1), n)));
        }
        thlo_each thlo_each5 = thlo_each_of(r,
            THLO_LIST(r, output_paths, aliases_buffer, alias_numbers));
        while (thlo_more(&thlo_each5)) {
            const thlo_term path = thlo_current(&thlo_each5, 0);
            const thlo_term buffer = thlo_current(&thlo_each5, 1);
            const thlo_term n = thlo_current(&thlo_each5, 2);
            thlo_yield(&thlo_each5,
                thlo_f_if(r, buffer, thlo_f_leaves_before(r, output, path),
                    thlo_f_minus(r, thlo_int(r, -1), n)));
        }
        if (thlo_breaks(r, THLO_CUSTOM_CALL_U9,
            "is_unique([leaves_before(all_inputs, path) if buffer else -1 - n for path, buffer, n in zip(input_paths, aliases_buffer, alias_numbers)]) and is_unique([leaves_before(output, path) if buffer else -1 - n for path, buffer, n in zip(output_paths, aliases_buffer, alias_numbers)])",
            thlo_f_and(r, thlo_f_is_unique(r, thlo_collected(r, &thlo_each4)),
                thlo_f_is_unique(r, thlo_collected(r, &thlo_each5))))) {
            thlo_show(r, "input_paths", input_paths);
            thlo_show(r, "aliases_buffer", aliases_buffer);
            thlo_show(r, "alias_numbers", alias_numbers);
            thlo_show(r, "output_paths", output_paths);
        }
    }

    /* (U10) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_not(r,
                thlo_f_contains(r, THLO_LIST(r, thlo_word(r, "CreateBuffer"), thlo_word(r, "Pin")),
                    call_target_name)))) {
            thlo_each thlo_each6 = thlo_each_of(r, THLO_LIST(r, thlo_f_leaves(r, output)));
            while (thlo_more(&thlo_each6)) {
                const thlo_term t = thlo_current(&thlo_each6, 0);
                thlo_yield(&thlo_each6,
                    thlo_f_if(r, thlo_f_is_buffer(r, t), thlo_int(r, 1), thlo_int(r, 0)));
            }
            thlo_each thlo_each7 = thlo_each_of(r, THLO_LIST(r, aliases_buffer));
            while (thlo_more(&thlo_each7)) {
                const thlo_term buffer = thlo_current(&thlo_each7, 0);
                thlo_yield(&thlo_each7, thlo_f_if(r, buffer, thlo_int(r, 1), thlo_int(r, 0)));
            }
            if (thlo_breaks(r, THLO_CUSTOM_CALL_U10,
                "sum([1 if is_buffer(t) else 0 for t in leaves(output)]) == sum([1 if buffer else 0 for buffer in aliases_buffer]) when call_target_name not in [\"CreateBuffer\", \"Pin\"]",
                thlo_f_equal(r, thlo_f_sum(r, thlo_collected(r, &thlo_each6)),
                    thlo_f_sum(r, thlo_collected(r, &thlo_each7))))) {
                thlo_show(r, "output", output);
                thlo_show(r, "leaves(output)", thlo_f_leaves(r, output));
                thlo_show(r, "aliases_buffer", aliases_buffer);
            }
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_CUSTOM_CALL_O1, "results",
        "any number, each a tensor of unquantized or quantized, token, tuple, future or buffer",
        results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(FUTURE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

const void *thlo_decode_custom_call(thlo_rules *r)
{
    thlo_custom_call_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term call_target_name = thlo_attribute(r, 0);
        attrs->call_target_name = thlo_as_string(call_target_name);
        const thlo_term has_side_effect = thlo_attribute_or(r, 1, false, thlo_bool(false));
        attrs->has_side_effect = thlo_as_int(has_side_effect);
        attrs->backend_config = thlo_as_written(r, 2);
        const thlo_term api_version = thlo_attribute_or(r, 3, false, thlo_int(r, 1));
        attrs->api_version = thlo_as_int(api_version);
        attrs->called_computations = thlo_as_written(r, 4);
        attrs->output_operand_aliases = thlo_as_written(r, 5);
        attrs->operand_layouts = thlo_as_written(r, 6);
        attrs->result_layouts = thlo_as_written(r, 7);
        attrs->result_tilings = thlo_as_written(r, 8);
    }
    return attrs;
}
