/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/control.yaml, row `while` */
void thlo_verify_while(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_WHILE_I1, "operand",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", operand,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) cond */
    const thlo_term cond = thlo_body(r, 0);
    thlo_expect_region(r, THLO_WHILE_I2, "cond", cond);

    /* (I3) body */
    const thlo_term body = thlo_body(r, 1);
    thlo_expect_region(r, THLO_WHILE_I3, "body", body);

    /* (C1) */
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_WHILE_C1,
            "input_types(cond) == type(operand) and output_types(cond) == [tensor([], i1)]",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_input_types(r, cond), thlo_map1(r, thlo_f_type, operand)),
                thlo_f_equal(r, thlo_f_output_types(r, cond),
                    THLO_LIST(r,
                        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1))))))) {
            thlo_show(r, "cond", cond);
            thlo_show(r, "input_types(cond)", thlo_f_input_types(r, cond));
            thlo_show(r, "operand", operand);
            thlo_show(r, "output_types(cond)", thlo_f_output_types(r, cond));
            thlo_show(r, "tensor([], i1)",
                thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_WHILE_C1,
            "baseline_type(input_types(cond)) == type(operand) and output_types(cond) == [tensor([], i1)]",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_input_types(r, cond)),
                    thlo_map1(r, thlo_f_type, operand)),
                thlo_f_equal(r, thlo_f_output_types(r, cond),
                    THLO_LIST(r,
                        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1))))))) {
            thlo_show(r, "cond", cond);
            thlo_show(r, "input_types(cond)", thlo_f_input_types(r, cond));
            thlo_show(r, "operand", operand);
            thlo_show(r, "output_types(cond)", thlo_f_output_types(r, cond));
            thlo_show(r, "tensor([], i1)",
                thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1)));
        }
    }

    /* (C2) */
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_WHILE_C2,
            "input_types(body) == type(operand) and output_types(body) == type(operand)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_input_types(r, body), thlo_map1(r, thlo_f_type, operand)),
                thlo_f_equal(r, thlo_f_output_types(r, body),
                    thlo_map1(r, thlo_f_type, operand))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
            thlo_show(r, "operand", operand);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_WHILE_C2,
            "baseline_type(input_types(body)) == type(operand) and baseline_type(output_types(body)) == type(operand)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_input_types(r, body)),
                    thlo_map1(r, thlo_f_type, operand)),
                thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_output_types(r, body)),
                    thlo_map1(r, thlo_f_type, operand))))) {
            thlo_show(r, "body", body);
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
            thlo_show(r, "operand", operand);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        }
    }

    /* (C3) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_WHILE_C3, "type(results) = type(operand)",
            thlo_fits(r, thlo_map1(r, thlo_f_type, results), thlo_map1(r, thlo_f_type, operand)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "operand", operand);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_WHILE_C3, "baseline_type(results) = type(operand)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                thlo_map1(r, thlo_f_type, operand)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "operand", operand);
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_WHILE_U1, "not any(is_tuple(operand))",
            thlo_f_not(r, thlo_f_any(r, thlo_map1(r, thlo_f_is_tuple, operand))))) {
            thlo_show(r, "operand", operand);
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_WHILE_O1, "results",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_while(thlo_rules *r)
{
    /* (C3) type(results) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
    }

    /* (C3) baseline_type(results) = type(operand) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
    }
}

/* spec/ops/control.yaml, row `if` */
void thlo_verify_if(thlo_rules *r)
{
    /* (I1) pred */
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IF_I1, "pred", "a tensor of boolean", pred, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);
    if (thlo_breaks(r, THLO_IF_I1, "rank(pred) == 0",
        thlo_f_equal(r, thlo_f_rank(r, pred), thlo_int(r, 0)))) {
        thlo_show(r, "pred", pred);
        thlo_show(r, "rank(pred)", thlo_f_rank(r, pred));
    }

    /* (I2) true_branch */
    const thlo_term true_branch = thlo_body(r, 0);
    thlo_expect_region(r, THLO_IF_I2, "true_branch", true_branch);

    /* (I3) false_branch */
    const thlo_term false_branch = thlo_body(r, 1);
    thlo_expect_region(r, THLO_IF_I3, "false_branch", false_branch);

    /* (C1) */
    if (thlo_breaks(r, THLO_IF_C1,
        "len(input_types(true_branch)) == len(input_types(false_branch)) == 0",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_len(r, thlo_f_input_types(r, true_branch)),
                thlo_f_len(r, thlo_f_input_types(r, false_branch)), thlo_int(r, 0))))) {
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "input_types(true_branch)", thlo_f_input_types(r, true_branch));
        thlo_show(r, "len(input_types(true_branch))",
            thlo_f_len(r, thlo_f_input_types(r, true_branch)));
        thlo_show(r, "false_branch", false_branch);
        thlo_show(r, "input_types(false_branch)", thlo_f_input_types(r, false_branch));
        thlo_show(r, "len(input_types(false_branch))",
            thlo_f_len(r, thlo_f_input_types(r, false_branch)));
    }

    /* (C2) */
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_IF_C2, "output_types(true_branch) == output_types(false_branch)",
            thlo_f_equal(r, thlo_f_output_types(r, true_branch),
                thlo_f_output_types(r, false_branch)))) {
            thlo_show(r, "true_branch", true_branch);
            thlo_show(r, "output_types(true_branch)", thlo_f_output_types(r, true_branch));
            thlo_show(r, "false_branch", false_branch);
            thlo_show(r, "output_types(false_branch)", thlo_f_output_types(r, false_branch));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_IF_C2,
            "baseline_type(output_types(true_branch)) == output_types(false_branch)",
            thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_output_types(r, true_branch)),
                thlo_f_output_types(r, false_branch)))) {
            thlo_show(r, "true_branch", true_branch);
            thlo_show(r, "output_types(true_branch)", thlo_f_output_types(r, true_branch));
            thlo_show(r, "false_branch", false_branch);
            thlo_show(r, "output_types(false_branch)", thlo_f_output_types(r, false_branch));
        }
    }

    /* (C3) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_IF_C3, "type(results) = output_types(true_branch)",
            thlo_fits(r, thlo_map1(r, thlo_f_type, results),
                thlo_f_output_types(r, true_branch)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "true_branch", true_branch);
            thlo_show(r, "output_types(true_branch)", thlo_f_output_types(r, true_branch));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_IF_C3,
            "baseline_type(results) = either(baseline_type(output_types([true_branch, false_branch])))",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                thlo_f_either(r,
                    thlo_map1(r, thlo_f_baseline_type,
                        thlo_map1(r, thlo_f_output_types,
                            THLO_LIST(r, true_branch, false_branch))))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "true_branch", true_branch);
            thlo_show(r, "false_branch", false_branch);
            thlo_show(r, "output_types([true_branch, false_branch])",
                thlo_map1(r, thlo_f_output_types, THLO_LIST(r, true_branch, false_branch)));
            thlo_show(r, "either(baseline_type(output_types([true_branch, false_branch])))",
                thlo_f_either(r,
                    thlo_map1(r, thlo_f_baseline_type,
                        thlo_map1(r, thlo_f_output_types,
                            THLO_LIST(r, true_branch, false_branch)))));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_IF_O1, "results",
        "any number, each a tensor of unquantized or quantized or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_if(thlo_rules *r)
{
    /* (C3) type(results) = output_types(true_branch) */
    const thlo_term true_branch = thlo_body(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, true_branch));
    }

    /* (C3) baseline_type(results) = either(baseline_type(output_types([true_branch, false_branch]))) */
    const thlo_term false_branch = thlo_body(r, 1);
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE,
            thlo_f_either(r,
                thlo_map1(r, thlo_f_baseline_type,
                    thlo_map1(r, thlo_f_output_types, THLO_LIST(r, true_branch, false_branch)))));
    }
}

/* spec/ops/control.yaml, row `case` */
void thlo_verify_case(thlo_rules *r)
{
    /* (I1) index */
    const thlo_term index = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CASE_I1, "index", "a tensor of i32", index, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_I32));
    if (thlo_breaks(r, THLO_CASE_I1, "rank(index) == 0",
        thlo_f_equal(r, thlo_f_rank(r, index), thlo_int(r, 0)))) {
        thlo_show(r, "index", index);
        thlo_show(r, "rank(index)", thlo_f_rank(r, index));
    }

    /* (I2) branches */
    const thlo_term branches = thlo_body(r, 0);
    thlo_expect_region(r, THLO_CASE_I2, "branches", branches);

    /* (C1) */
    if (thlo_breaks(r, THLO_CASE_C1, "0 < len(branches)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, branches)))) {
        thlo_show(r, "branches", branches);
        thlo_show(r, "len(branches)", thlo_f_len(r, branches));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_CASE_C2, "len(flatten(input_types(branches))) == 0",
        thlo_f_equal(r,
            thlo_f_len(r, thlo_f_flatten(r, thlo_map1(r, thlo_f_input_types, branches))),
            thlo_int(r, 0)))) {
        thlo_show(r, "branches", branches);
        thlo_show(r, "input_types(branches)", thlo_map1(r, thlo_f_input_types, branches));
        thlo_show(r, "flatten(input_types(branches))",
            thlo_f_flatten(r, thlo_map1(r, thlo_f_input_types, branches)));
        thlo_show(r, "len(flatten(input_types(branches)))",
            thlo_f_len(r, thlo_f_flatten(r, thlo_map1(r, thlo_f_input_types, branches))));
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        if (thlo_breaks(r, THLO_CASE_C3, "same(output_types(branches))",
            thlo_f_same(r, thlo_map1(r, thlo_f_output_types, branches)))) {
            thlo_show(r, "branches", branches);
            thlo_show(r, "output_types(branches)", thlo_map1(r, thlo_f_output_types, branches));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_ENFORCED;
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, branches));
        while (thlo_more(&thlo_each1)) {
            const thlo_term each = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_type, thlo_f_output_types(r, each)),
                    thlo_f_output_types(r, thlo_f_at(r, branches, thlo_int(r, 0)))));
        }
        if (thlo_breaks(r, THLO_CASE_C3,
            "all([baseline_type(output_types(each)) == output_types(branches[0]) for each in branches])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "branches", branches);
        }
    }

    /* (C4) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CASE_C4, "type(results) = output_types(branches[0])",
            thlo_fits(r, thlo_map1(r, thlo_f_type, results),
                thlo_f_output_types(r, thlo_f_at(r, branches, thlo_int(r, 0)))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "branches", branches);
            thlo_show(r, "branches[0]", thlo_f_at(r, branches, thlo_int(r, 0)));
            thlo_show(r, "output_types(branches[0])",
                thlo_f_output_types(r, thlo_f_at(r, branches, thlo_int(r, 0))));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CASE_C4,
            "baseline_type(results) = either(baseline_type(output_types(branches)))",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
                thlo_f_either(r,
                    thlo_map1(r, thlo_f_baseline_type,
                        thlo_map1(r, thlo_f_output_types, branches)))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "branches", branches);
            thlo_show(r, "output_types(branches)", thlo_map1(r, thlo_f_output_types, branches));
            thlo_show(r, "either(baseline_type(output_types(branches)))",
                thlo_f_either(r,
                    thlo_map1(r, thlo_f_baseline_type,
                        thlo_map1(r, thlo_f_output_types, branches))));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_CASE_O1, "results",
        "any number, each a tensor of unquantized or quantized or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_case(thlo_rules *r)
{
    /* (C4) type(results) = output_types(branches[0]) */
    const thlo_term branches = thlo_body(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE,
            thlo_f_output_types(r, thlo_f_at(r, branches, thlo_int(r, 0))));
    }

    /* (C4) baseline_type(results) = either(baseline_type(output_types(branches))) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE,
            thlo_f_either(r,
                thlo_map1(r, thlo_f_baseline_type, thlo_map1(r, thlo_f_output_types, branches))));
    }
}

/* spec/ops/control.yaml, row `composite` */
void thlo_verify_composite(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPOSITE_I1, "inputs",
        "any number, each a tensor of unquantized or quantized, token or tuple", inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) name */
    thlo_expect_attribute(r, THLO_COMPOSITE_I2, "name", "a string", 0, true);

    /* (I3) composite_attributes */
    thlo_expect_attribute(r, THLO_COMPOSITE_I3, "composite_attributes", "a dictionary", 1, false);

    /* (I4) decomposition */
    thlo_expect_attribute(r, THLO_COMPOSITE_I4, "decomposition", "a function's @name", 2, true);

    /* (I5) version */
    thlo_expect_attribute(r, THLO_COMPOSITE_I5, "version", "an i32", 3, false);

    /* (I6) regions */

    /* (C1) */
    const thlo_term name = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_COMPOSITE_C1, "is_namespaced(name)", thlo_f_is_namespaced(r, name))) {
        thlo_show(r, "name", name);
    }

    /* (C2) */
    const thlo_term decomposition = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_COMPOSITE_C2, "is_defined(decomposition)",
        thlo_f_is_defined(r, decomposition))) {
        thlo_show(r, "decomposition", decomposition);
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_COMPOSITE_C3, "are_identical(inputs, input_types(decomposition))",
        thlo_f_are_identical(r, inputs, thlo_f_input_types(r, decomposition)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "decomposition", decomposition);
        thlo_show(r, "input_types(decomposition)", thlo_f_input_types(r, decomposition));
    }

    /* (C4) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COMPOSITE_C4,
        "type(results) = output_types(decomposition) and are_identical(results, output_types(decomposition))",
        thlo_f_and(r,
            thlo_fits(r, thlo_map1(r, thlo_f_type, results), thlo_f_output_types(r, decomposition)),
            thlo_f_are_identical(r, results, thlo_f_output_types(r, decomposition))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "decomposition", decomposition);
        thlo_show(r, "output_types(decomposition)", thlo_f_output_types(r, decomposition));
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_COMPOSITE_O1, "results",
        "any number, each a tensor of unquantized or quantized, token or tuple", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_composite(thlo_rules *r)
{
    /* (C4) type(results) = output_types(decomposition) and are_identical(results, output_types(decomposition)) */
    const thlo_term decomposition = thlo_attribute(r, 2);
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, decomposition));
}

const void *thlo_decode_composite(thlo_rules *r)
{
    thlo_composite_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term name = thlo_attribute(r, 0);
        attrs->name = thlo_as_string(name);
        attrs->composite_attributes = thlo_as_written(r, 1);
        attrs->decomposition = thlo_as_written(r, 2);
        const thlo_term version = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
        attrs->version = thlo_as_int(version);
    }
    return attrs;
}

/* spec/ops/control.yaml, row `tuple` */
void thlo_verify_tuple(thlo_rules *r)
{
    /* (I1) val */
    const thlo_term val = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TUPLE_I1, "val",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", val,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TUPLE_C1, "type(result) = tuple(val)",
            thlo_fits(r, thlo_f_type(r, result), thlo_f_tuple(r, val)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "val", val);
            thlo_show(r, "tuple(val)", thlo_f_tuple(r, val));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TUPLE_C1,
            "type(result) = tuple(val) and is_identical(result, tuple(val))",
            thlo_f_and(r, thlo_fits(r, thlo_f_type(r, result), thlo_f_tuple(r, val)),
                thlo_f_is_identical(r, result, thlo_f_tuple(r, val))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "val", val);
            thlo_show(r, "tuple(val)", thlo_f_tuple(r, val));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TUPLE_O1, "result", "a tuple", result, THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_tuple(thlo_rules *r)
{
    /* (C1) type(result) = tuple(val) */
    const thlo_term val = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, thlo_f_tuple(r, val));
    }

    /* (C1) type(result) = tuple(val) and is_identical(result, tuple(val)) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, thlo_f_tuple(r, val));
    }
}

/* spec/ops/control.yaml, row `get_tuple_element` */
void thlo_verify_get_tuple_element(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GET_TUPLE_ELEMENT_I1, "operand", "a tuple", operand,
        THLO_ALLOW(TUPLE), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) index */
    thlo_expect_attribute(r, THLO_GET_TUPLE_ELEMENT_I2, "index", "an i32", 0, true);

    /* (C1) */
    const thlo_term index = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C1, "0 <= index < len(members(operand))",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index),
            thlo_f_less(r, index, thlo_f_len(r, thlo_f_members(r, operand)))))) {
        thlo_show(r, "index", index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "members(operand)", thlo_f_members(r, operand));
        thlo_show(r, "len(members(operand))", thlo_f_len(r, thlo_f_members(r, operand)));
    }

    /* (C2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term member = thlo_f_at(r, thlo_f_members(r, operand), index);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C2, "type(result) = member",
            thlo_fits(r, thlo_f_type(r, result), member))) {
            thlo_show(r, "result", result);
            thlo_show(r, "member", member);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C2,
            "baseline_type(result) = member and not is_tuple(member) or is_identical(result, member)",
            thlo_f_and(r, thlo_fits(r, thlo_f_baseline_type(r, result), member),
                thlo_f_or(r, thlo_f_not(r, thlo_f_is_tuple(r, member)),
                    thlo_f_is_identical(r, result, member))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "member", member);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_GET_TUPLE_ELEMENT_O1, "result",
        "a tensor of unquantized or quantized, token, tuple or buffer", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_get_tuple_element(thlo_rules *r)
{
    /* (C2) type(result) = member */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term index = thlo_attribute(r, 0);
    const thlo_term member = thlo_f_at(r, thlo_f_members(r, operand), index);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, member);
    }

    /* (C2) baseline_type(result) = member and not is_tuple(member) or is_identical(result, member) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, member);
    }
}

const void *thlo_decode_get_tuple_element(thlo_rules *r)
{
    thlo_get_tuple_element_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term index = thlo_attribute(r, 0);
        attrs->index = thlo_as_int(index);
    }
    return attrs;
}

/* spec/ops/control.yaml, row `optimization_barrier` */
void thlo_verify_optimization_barrier(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OPTIMIZATION_BARRIER_X1, "operand",
        "any number, each a tensor or token, not quantized per axis", operand,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_OPTIMIZATION_BARRIER_C1, "type(result) = type(operand)",
            thlo_fits(r, thlo_map1(r, thlo_f_type, result), thlo_map1(r, thlo_f_type, operand)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "operand", operand);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_OPTIMIZATION_BARRIER_C1,
            "type(result) = type(operand) and are_identical(result, operand)",
            thlo_f_and(r,
                thlo_fits(r, thlo_map1(r, thlo_f_type, result), thlo_map1(r, thlo_f_type, operand)),
                thlo_f_are_identical(r, result, operand)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "operand", operand);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_OPTIMIZATION_BARRIER_O1, "result",
        "any number, each a tensor or token, not quantized per axis", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
}

void thlo_infer_of_optimization_barrier(thlo_rules *r)
{
    /* (C1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
    }

    /* (C1) type(result) = type(operand) and are_identical(result, operand) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
    }
}

/* spec/ops/control.yaml, row `after_all` */
void thlo_verify_after_all(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_AFTER_ALL_I1, "inputs", "any number, each a token", inputs,
        THLO_ALLOW(TOKEN), THLO_SET_USUAL);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_AFTER_ALL_S1, "type(result) = token_type",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_token_type(r)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", thlo_f_token_type(r));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_AFTER_ALL_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_after_all(thlo_rules *r)
{
    /* (S1) type(result) = token_type */
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

/* spec/ops/control.yaml, row `create_token` */
void thlo_verify_create_token(thlo_rules *r)
{
    /* (S1) */
    const thlo_term output = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CREATE_TOKEN_S1, "type(output) = token_type",
        thlo_fits(r, thlo_f_type(r, output), thlo_f_token_type(r)))) {
        thlo_show(r, "output", output);
        thlo_show(r, "token_type", thlo_f_token_type(r));
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_CREATE_TOKEN_O1, "output", "a token", output, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_create_token(thlo_rules *r)
{
    /* (S1) type(output) = token_type */
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}
