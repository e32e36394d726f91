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
