/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/program.yaml, row `builtin.module` ==== */

static void builtin_module_check_s1(thlo_rules *r, thlo_term sym_visibility)
{
    const char *rule = "is_visibility(sym_visibility) when is_present(sym_visibility)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_BUILTIN_MODULE_ATTR_SYM_VISIBILITY)))
        return;
    const thlo_term holds = thlo_f_is_visibility(r, sym_visibility);
    if (thlo_breaks(r, THLO_BUILTIN_MODULE_S1, rule, holds)) {
        thlo_show(r, "sym_visibility", sym_visibility);
    }
}

static void builtin_module_check_u1(thlo_rules *r)
{
    const char *rule = "has_dialect_keys(other_attributes)";
    const thlo_term other_attributes = thlo_f_other_attributes(r);
    const thlo_term holds = thlo_f_has_dialect_keys(r, other_attributes);
    if (thlo_breaks(r, THLO_BUILTIN_MODULE_U1, rule, holds)) {
        thlo_show(r, "other_attributes", other_attributes);
    }
}

void thlo_verify_builtin_module(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_BUILTIN_MODULE_X1, "sym_name", "a string",
        THLO_BUILTIN_MODULE_ATTR_SYM_NAME, false);
    thlo_expect_attribute(r, THLO_BUILTIN_MODULE_X3, "sym_visibility", "a string",
        THLO_BUILTIN_MODULE_ATTR_SYM_VISIBILITY, false);
    const thlo_term sym_visibility = thlo_attribute(r, THLO_BUILTIN_MODULE_ATTR_SYM_VISIBILITY);
    builtin_module_check_s1(r, sym_visibility);
    if (r->profile != THLO_PROFILE_SPEC)
        builtin_module_check_u1(r);
}

const void *thlo_decode_builtin_module(thlo_rules *r)
{
    thlo_builtin_module_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term sym_name = thlo_attribute(r, THLO_BUILTIN_MODULE_ATTR_SYM_NAME);
    attrs->sym_name = thlo_as_string(sym_name);
    const thlo_term sym_visibility = thlo_attribute(r, THLO_BUILTIN_MODULE_ATTR_SYM_VISIBILITY);
    attrs->sym_visibility = thlo_as_string(sym_visibility);
    return attrs;
}

/* ==== spec/ops/program.yaml, row `func.func` ==== */

static void func_func_check_s1(thlo_rules *r, thlo_term body, thlo_term function_type)
{
    const char *rule = "are_identical(input_types(body), input_types(function_type)) when "
                       "is_present(body)";
    if (!thlo_applies(r, thlo_has_body(r, 0)))
        return;
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term function_type_input_types = thlo_f_input_types(r, function_type);
    const thlo_term holds = thlo_f_are_identical(r, body_input_types, function_type_input_types);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S1, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "function_type", function_type);
        thlo_show(r, "input_types(function_type)", function_type_input_types);
    }
}

static void func_func_check_s2(thlo_rules *r, thlo_term body, thlo_term function_type)
{
    const char *rule = "are_identical(output_types(body), output_types(function_type)) when "
                       "is_present(body)";
    if (!thlo_applies(r, thlo_has_body(r, 0)))
        return;
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term function_type_output_types = thlo_f_output_types(r, function_type);
    const thlo_term holds = thlo_f_are_identical(r, body_output_types, function_type_output_types);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S2, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "function_type", function_type);
        thlo_show(r, "output_types(function_type)", function_type_output_types);
    }
}

static void func_func_check_s3(thlo_rules *r, thlo_term sym_visibility)
{
    const char *rule = "is_present(body) or is_present(sym_visibility) and sym_visibility != "
                       "\"public\"";
    const thlo_term not_sym_visibility_is_public = thlo_f_not(r,
        thlo_f_equal(r, sym_visibility, thlo_word(r, "public")));
    const thlo_term all_hold = thlo_f_and(r,
        thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY), not_sym_visibility_is_public);
    const thlo_term holds = thlo_f_or(r, thlo_has_body(r, 0), all_hold);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S3, rule, holds)) {
        thlo_show(r, "sym_visibility", sym_visibility);
    }
}

static void func_func_check_s4(thlo_rules *r, thlo_term arg_attrs, thlo_term function_type)
{
    const char *rule = "len(arg_attrs) == len(input_types(function_type)) when "
                       "is_present(arg_attrs)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_ARG_ATTRS)))
        return;
    const thlo_term arg_attrs_count = thlo_f_len(r, arg_attrs);
    const thlo_term function_type_input_types = thlo_f_input_types(r, function_type);
    const thlo_term count = thlo_f_len(r, function_type_input_types);
    const thlo_term holds = thlo_f_equal(r, arg_attrs_count, count);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S4, rule, holds)) {
        thlo_show(r, "arg_attrs", arg_attrs);
        thlo_show(r, "len(arg_attrs)", arg_attrs_count);
        thlo_show(r, "function_type", function_type);
        thlo_show(r, "input_types(function_type)", function_type_input_types);
        thlo_show(r, "len(input_types(function_type))", count);
    }
}

static void func_func_check_s5(thlo_rules *r, thlo_term res_attrs, thlo_term function_type)
{
    const char *rule = "len(res_attrs) == len(output_types(function_type)) when "
                       "is_present(res_attrs)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_RES_ATTRS)))
        return;
    const thlo_term res_attrs_count = thlo_f_len(r, res_attrs);
    const thlo_term function_type_output_types = thlo_f_output_types(r, function_type);
    const thlo_term count = thlo_f_len(r, function_type_output_types);
    const thlo_term holds = thlo_f_equal(r, res_attrs_count, count);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S5, rule, holds)) {
        thlo_show(r, "res_attrs", res_attrs);
        thlo_show(r, "len(res_attrs)", res_attrs_count);
        thlo_show(r, "function_type", function_type);
        thlo_show(r, "output_types(function_type)", function_type_output_types);
        thlo_show(r, "len(output_types(function_type))", count);
    }
}

static void func_func_check_s6(thlo_rules *r, thlo_term sym_visibility)
{
    const char *rule = "is_visibility(sym_visibility) when is_present(sym_visibility)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY)))
        return;
    const thlo_term holds = thlo_f_is_visibility(r, sym_visibility);
    if (thlo_breaks(r, THLO_FUNC_FUNC_S6, rule, holds)) {
        thlo_show(r, "sym_visibility", sym_visibility);
    }
}

static void func_func_check_u1(thlo_rules *r, thlo_term arg_attrs)
{
    const char *rule = "all(has_dialect_keys(arg_attrs)) when is_present(arg_attrs)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_ARG_ATTRS)))
        return;
    const thlo_term holds = thlo_f_all(r, thlo_map1(r, thlo_f_has_dialect_keys, arg_attrs));
    if (thlo_breaks(r, THLO_FUNC_FUNC_U1, rule, holds)) {
        thlo_show(r, "arg_attrs", arg_attrs);
    }
}

static void func_func_check_u2(thlo_rules *r, thlo_term res_attrs)
{
    const char *rule = "all(has_dialect_keys(res_attrs)) when is_present(res_attrs)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_FUNC_FUNC_ATTR_RES_ATTRS)))
        return;
    const thlo_term holds = thlo_f_all(r, thlo_map1(r, thlo_f_has_dialect_keys, res_attrs));
    if (thlo_breaks(r, THLO_FUNC_FUNC_U2, rule, holds)) {
        thlo_show(r, "res_attrs", res_attrs);
    }
}

void thlo_verify_func_func(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X1, "sym_name", "a string",
        THLO_FUNC_FUNC_ATTR_SYM_NAME, true);
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X2, "function_type", "a function type",
        THLO_FUNC_FUNC_ATTR_FUNCTION_TYPE, true);
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X3, "sym_visibility", "a string",
        THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY, false);
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X4, "arg_attrs", "an array, each item a dictionary",
        THLO_FUNC_FUNC_ATTR_ARG_ATTRS, false);
    thlo_expect_attribute(r, THLO_FUNC_FUNC_X5, "res_attrs", "an array, each item a dictionary",
        THLO_FUNC_FUNC_ATTR_RES_ATTRS, false);
    const thlo_term body = thlo_body(r, 0);
    const thlo_term function_type = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_FUNCTION_TYPE);
    func_func_check_s1(r, body, function_type);
    func_func_check_s2(r, body, function_type);
    const thlo_term sym_visibility = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY);
    func_func_check_s3(r, sym_visibility);
    const thlo_term arg_attrs = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_ARG_ATTRS);
    func_func_check_s4(r, arg_attrs, function_type);
    const thlo_term res_attrs = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_RES_ATTRS);
    func_func_check_s5(r, res_attrs, function_type);
    func_func_check_s6(r, sym_visibility);
    if (r->profile != THLO_PROFILE_SPEC)
        func_func_check_u1(r, arg_attrs);
    if (r->profile != THLO_PROFILE_SPEC)
        func_func_check_u2(r, res_attrs);
}

const void *thlo_decode_func_func(thlo_rules *r)
{
    thlo_func_func_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term sym_name = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_SYM_NAME);
    attrs->sym_name = thlo_as_string(sym_name);
    attrs->function_type = thlo_as_written(r, THLO_FUNC_FUNC_ATTR_FUNCTION_TYPE);
    const thlo_term sym_visibility = thlo_attribute(r, THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY);
    attrs->sym_visibility = thlo_as_string(sym_visibility);
    attrs->arg_attrs = thlo_as_written(r, THLO_FUNC_FUNC_ATTR_ARG_ATTRS);
    attrs->res_attrs = thlo_as_written(r, THLO_FUNC_FUNC_ATTR_RES_ATTRS);
    return attrs;
}

/* ==== spec/ops/program.yaml, row `func.call` ==== */

static void func_call_check_s1(thlo_rules *r, thlo_term arguments, thlo_term callee)
{
    const char *rule = "are_identical(arguments, input_types(callee))";
    const thlo_term callee_input_types = thlo_f_input_types(r, callee);
    const thlo_term holds = thlo_f_are_identical(r, arguments, callee_input_types);
    if (thlo_breaks(r, THLO_FUNC_CALL_S1, rule, holds)) {
        thlo_show(r, "arguments", arguments);
        thlo_show(r, "callee", callee);
        thlo_show(r, "input_types(callee)", callee_input_types);
    }
}

static void func_call_check_s2(thlo_rules *r, thlo_term results, thlo_term callee)
{
    const char *rule = "type(results) = output_types(callee) and are_identical(results, "
                       "output_types(callee))";
    const thlo_term callee_output_types = thlo_f_output_types(r, callee);
    const thlo_term results_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        callee_output_types);
    const thlo_term holds = thlo_f_and(r, results_type_fits,
        thlo_f_are_identical(r, results, callee_output_types));
    if (thlo_breaks(r, THLO_FUNC_CALL_S2, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "callee", callee);
        thlo_show(r, "output_types(callee)", callee_output_types);
    }
}

static void func_call_define_s2(thlo_rules *r, thlo_term callee)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, callee));
}

void thlo_verify_func_call(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_FUNC_CALL_X1, "callee", "a function's @name",
        THLO_FUNC_CALL_ATTR_CALLEE, true);
    const thlo_term arguments = thlo_operand(r, 0);
    const thlo_term callee = thlo_attribute(r, THLO_FUNC_CALL_ATTR_CALLEE);
    func_call_check_s1(r, arguments, callee);
    const thlo_term results = thlo_result(r, 0);
    func_call_check_s2(r, results, callee);
}

void thlo_infer_of_func_call(thlo_rules *r)
{
    const thlo_term callee = thlo_attribute(r, THLO_FUNC_CALL_ATTR_CALLEE);
    func_call_define_s2(r, callee);
}

const void *thlo_decode_func_call(thlo_rules *r)
{
    thlo_func_call_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->callee = thlo_as_written(r, THLO_FUNC_CALL_ATTR_CALLEE);
    return attrs;
}

/* ==== spec/ops/program.yaml, row `func.return` ==== */

static void func_return_check_s1(thlo_rules *r)
{
    const char *rule = "parent_name in [\"func.func\", \"\"]";
    const thlo_term parent_name = thlo_f_parent_name(r);
    const thlo_term holds = thlo_f_contains(r,
        THLO_LIST(r, thlo_word(r, "func.func"), thlo_word(r, "")), parent_name);
    if (thlo_breaks(r, THLO_FUNC_RETURN_S1, rule, holds)) {
        thlo_show(r, "parent_name", parent_name);
    }
}

void thlo_verify_func_return(thlo_rules *r)
{
    func_return_check_s1(r);
}

/* ==== spec/ops/program.yaml, row `return` ==== */

static void return_check_u1(thlo_rules *r, thlo_term values)
{
    const char *rule = "not any(is_tuple(values))";
    const thlo_term some_values_is_tuple = thlo_f_any(r, thlo_map1(r, thlo_f_is_tuple, values));
    const thlo_term holds = thlo_f_not(r, some_values_is_tuple);
    if (thlo_breaks(r, THLO_RETURN_U1, rule, holds)) {
        thlo_show(r, "values", values);
    }
}

void thlo_verify_return(thlo_rules *r)
{
    const thlo_term values = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RETURN_X1, "values",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", values,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    if (r->profile != THLO_PROFILE_SPEC)
        return_check_u1(r, values);
}
