/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/program.yaml, row `builtin.module` */
void thlo_verify_builtin_module(thlo_rules *r)
{
    /* (X1) sym_name */
    thlo_expect_attribute(r, THLO_BUILTIN_MODULE_X1, "sym_name", "a string", 0, false);

    /* (X2) body */

    /* (X3) sym_visibility */
    thlo_expect_attribute(r, THLO_BUILTIN_MODULE_X3, "sym_visibility", "a string", 1, false);

    /* (S1) */
    const thlo_term sym_visibility = thlo_attribute(r, 1);
    if (thlo_applies(r, thlo_has_attribute(r, 1))) {
        if (thlo_breaks(r, THLO_BUILTIN_MODULE_S1,
            "is_visibility(sym_visibility) when is_present(sym_visibility)",
            thlo_f_is_visibility(r, sym_visibility))) {
            thlo_show(r, "sym_visibility", sym_visibility);
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_BUILTIN_MODULE_U1, "has_dialect_keys(other_attributes)",
            thlo_f_has_dialect_keys(r, thlo_f_other_attributes(r)))) {
            thlo_show(r, "other_attributes", thlo_f_other_attributes(r));
        }
    }
}

const void *thlo_decode_builtin_module(thlo_rules *r)
{
    thlo_builtin_module_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term sym_name = thlo_attribute(r, 0);
        attrs->sym_name = thlo_as_string(sym_name);
        const thlo_term sym_visibility = thlo_attribute(r, 1);
        attrs->sym_visibility = thlo_as_string(sym_visibility);
    }
    return attrs;
}

/* spec/ops/program.yaml, row `func.func` */
void thlo_verify_func_func(thlo_rules *r)
{
    /* (X1) sym_name */
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X1, "sym_name", "a string", 0, true);

    /* (X2) function_type */
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X2, "function_type", "a function type", 1, true);

    /* (X3) sym_visibility */
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X3, "sym_visibility", "a string", 2, false);

    /* (X4) arg_attrs */
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X4, "arg_attrs", "an array, each item a dictionary", 3,
        false);

    /* (X5) res_attrs */
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X5, "res_attrs", "an array, each item a dictionary", 4,
        false);

    /* (X6) body */

    /* (S1) */
    const thlo_term body = thlo_body(r, 0);
    const thlo_term function_type = thlo_attribute(r, 1);
    if (thlo_applies(r, thlo_has_body(r, 0))) {
        if (thlo_breaks(r, THLO_FUNC_FUNC_S1,
            "are_identical(input_types(body), input_types(function_type)) when is_present(body)",
            thlo_f_are_identical(r, thlo_f_input_types(r, body),
                thlo_f_input_types(r, function_type)))) {
            thlo_show(r, "body", body);
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
            thlo_show(r, "function_type", function_type);
            thlo_show(r, "input_types(function_type)", thlo_f_input_types(r, function_type));
        }
    }

    /* (S2) */
    if (thlo_applies(r, thlo_has_body(r, 0))) {
        if (thlo_breaks(r, THLO_FUNC_FUNC_S2,
            "are_identical(output_types(body), output_types(function_type)) when is_present(body)",
            thlo_f_are_identical(r, thlo_f_output_types(r, body),
                thlo_f_output_types(r, function_type)))) {
            thlo_show(r, "body", body);
            thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
            thlo_show(r, "function_type", function_type);
            thlo_show(r, "output_types(function_type)", thlo_f_output_types(r, function_type));
        }
    }

    /* (S3) */
    const thlo_term sym_visibility = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S3,
        "is_present(body) or is_present(sym_visibility) and sym_visibility != \"public\"",
        thlo_f_or(r, thlo_has_body(r, 0),
            thlo_f_and(r, thlo_has_attribute(r, 2),
                thlo_f_not(r, thlo_f_equal(r, sym_visibility, thlo_word(r, "public"))))))) {
        thlo_show(r, "sym_visibility", sym_visibility);
    }

    /* (S4) */
    const thlo_term arg_attrs = thlo_attribute(r, 3);
    if (thlo_applies(r, thlo_has_attribute(r, 3))) {
        if (thlo_breaks(r, THLO_FUNC_FUNC_S4,
            "len(arg_attrs) == len(input_types(function_type)) when is_present(arg_attrs)",
            thlo_f_equal(r, thlo_f_len(r, arg_attrs),
                thlo_f_len(r, thlo_f_input_types(r, function_type))))) {
            thlo_show(r, "arg_attrs", arg_attrs);
            thlo_show(r, "len(arg_attrs)", thlo_f_len(r, arg_attrs));
            thlo_show(r, "function_type", function_type);
            thlo_show(r, "input_types(function_type)", thlo_f_input_types(r, function_type));
            thlo_show(r, "len(input_types(function_type))",
                thlo_f_len(r, thlo_f_input_types(r, function_type)));
        }
    }

    /* (S5) */
    const thlo_term res_attrs = thlo_attribute(r, 4);
    if (thlo_applies(r, thlo_has_attribute(r, 4))) {
        if (thlo_breaks(r, THLO_FUNC_FUNC_S5,
            "len(res_attrs) == len(output_types(function_type)) when is_present(res_attrs)",
            thlo_f_equal(r, thlo_f_len(r, res_attrs),
                thlo_f_len(r, thlo_f_output_types(r, function_type))))) {
            thlo_show(r, "res_attrs", res_attrs);
            thlo_show(r, "len(res_attrs)", thlo_f_len(r, res_attrs));
            thlo_show(r, "function_type", function_type);
            thlo_show(r, "output_types(function_type)", thlo_f_output_types(r, function_type));
            thlo_show(r, "len(output_types(function_type))",
                thlo_f_len(r, thlo_f_output_types(r, function_type)));
        }
    }

    /* (S6) */
    if (thlo_applies(r, thlo_has_attribute(r, 2))) {
        if (thlo_breaks(r, THLO_FUNC_FUNC_S6,
            "is_visibility(sym_visibility) when is_present(sym_visibility)",
            thlo_f_is_visibility(r, sym_visibility))) {
            thlo_show(r, "sym_visibility", sym_visibility);
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 3))) {
            if (thlo_breaks(r, THLO_FUNC_FUNC_U1,
                "all(has_dialect_keys(arg_attrs)) when is_present(arg_attrs)",
                thlo_f_all(r, thlo_map1(r, thlo_f_has_dialect_keys, arg_attrs)))) {
                thlo_show(r, "arg_attrs", arg_attrs);
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 4))) {
            if (thlo_breaks(r, THLO_FUNC_FUNC_U2,
                "all(has_dialect_keys(res_attrs)) when is_present(res_attrs)",
                thlo_f_all(r, thlo_map1(r, thlo_f_has_dialect_keys, res_attrs)))) {
                thlo_show(r, "res_attrs", res_attrs);
            }
        }
    }
}

const void *thlo_decode_func_func(thlo_rules *r)
{
    thlo_func_func_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term sym_name = thlo_attribute(r, 0);
        attrs->sym_name = thlo_as_string(sym_name);
        attrs->function_type = thlo_as_written(r, 1);
        const thlo_term sym_visibility = thlo_attribute(r, 2);
        attrs->sym_visibility = thlo_as_string(sym_visibility);
        attrs->arg_attrs = thlo_as_written(r, 3);
        attrs->res_attrs = thlo_as_written(r, 4);
    }
    return attrs;
}

/* spec/ops/program.yaml, row `func.call` */
void thlo_verify_func_call(thlo_rules *r)
{
    /* (X1) callee */
    thlo_expect_attribute(r, THLO_FUNC_CALL_X1, "callee", "a function's @name", 0, true);

    /* (X2) arguments */

    /* (S1) */
    const thlo_term arguments = thlo_operand(r, 0);
    const thlo_term callee = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_FUNC_CALL_S1, "are_identical(arguments, input_types(callee))",
        thlo_f_are_identical(r, arguments, thlo_f_input_types(r, callee)))) {
        thlo_show(r, "arguments", arguments);
        thlo_show(r, "callee", callee);
        thlo_show(r, "input_types(callee)", thlo_f_input_types(r, callee));
    }

    /* (S2) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_FUNC_CALL_S2,
        "type(results) = output_types(callee) and are_identical(results, output_types(callee))",
        thlo_f_and(r,
            thlo_fits(r, thlo_map1(r, thlo_f_type, results), thlo_f_output_types(r, callee)),
            thlo_f_are_identical(r, results, thlo_f_output_types(r, callee))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "callee", callee);
        thlo_show(r, "output_types(callee)", thlo_f_output_types(r, callee));
    }

    /* (O1) results */
}

void thlo_infer_of_func_call(thlo_rules *r)
{
    /* (S2) type(results) = output_types(callee) and are_identical(results, output_types(callee)) */
    const thlo_term callee = thlo_attribute(r, 0);
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, callee));
}

const void *thlo_decode_func_call(thlo_rules *r)
{
    thlo_func_call_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->callee = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/program.yaml, row `func.return` */
void thlo_verify_func_return(thlo_rules *r)
{
    /* (X1) values */

    /* (S1) */
    if (thlo_breaks(r, THLO_FUNC_RETURN_S1, "parent_name in [\"func.func\", \"\"]",
        thlo_f_contains(r, THLO_LIST(r, thlo_word(r, "func.func"), thlo_word(r, "")),
            thlo_f_parent_name(r)))) {
        thlo_show(r, "parent_name", thlo_f_parent_name(r));
    }
}

/* spec/ops/program.yaml, row `return` */
void thlo_verify_return(thlo_rules *r)
{
    /* (X1) values */
    const thlo_term values = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RETURN_X1, "values",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", values,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RETURN_U1, "not any(is_tuple(values))",
            thlo_f_not(r, thlo_f_any(r, thlo_map1(r, thlo_f_is_tuple, values))))) {
            thlo_show(r, "values", values);
        }
    }
}

/* spec/ops/program.yaml, row `arith.constant` */
void thlo_verify_arith_constant(thlo_rules *r)
{
    /* (X1) value */
    thlo_expect_attribute(r, THLO_ARITH_CONSTANT_X1, "value", "dense elements", 0, true);

    /* (S1) */
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_ARITH_CONSTANT_S1,
        "type(output) = type(value) and is_identical(output, value)",
        thlo_f_and(r, thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value)),
            thlo_f_is_identical(r, output, value)))) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_ARITH_CONSTANT_O1, "output", "a tensor of unquantized or index",
        output, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_arith_constant(thlo_rules *r)
{
    /* (S1) type(output) = type(value) and is_identical(output, value) */
    const thlo_term value = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

const void *thlo_decode_arith_constant(thlo_rules *r)
{
    thlo_arith_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
    }
    return attrs;
}
