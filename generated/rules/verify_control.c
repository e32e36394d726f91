/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/control.yaml, row `while` ==== */

static void while_check_c1_spec(thlo_rules *r, thlo_term cond, thlo_term operand)
{
    const char *rule = "input_types(cond) == type(operand) and output_types(cond) == [tensor([], "
                       "i1)]";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term cond_input_types = thlo_f_input_types(r, cond);
    const thlo_term are_equal = thlo_f_equal(r, cond_input_types,
        thlo_map1(r, thlo_f_type, operand));
    const thlo_term cond_output_types = thlo_f_output_types(r, cond);
    const thlo_term empty_tensor = thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1));
    const thlo_term just_empty_tensor = THLO_LIST(r, empty_tensor);
    const thlo_term are_equal_2 = thlo_f_equal(r, cond_output_types, just_empty_tensor);
    const thlo_term holds = thlo_f_and(r, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_WHILE_C1, rule, holds)) {
        thlo_show(r, "cond", cond);
        thlo_show(r, "input_types(cond)", cond_input_types);
        thlo_show(r, "operand", operand);
        thlo_show(r, "output_types(cond)", cond_output_types);
        thlo_show(r, "tensor([], i1)", empty_tensor);
    }
}

static void while_check_c1_upstream(thlo_rules *r, thlo_term cond, thlo_term operand)
{
    const char *rule = "baseline_type(input_types(cond)) == type(operand) and output_types(cond) "
                       "== [tensor([], i1)]";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term cond_input_types = thlo_f_input_types(r, cond);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type, cond_input_types);
    const thlo_term are_equal = thlo_f_equal(r, baseline_type, thlo_map1(r, thlo_f_type, operand));
    const thlo_term cond_output_types = thlo_f_output_types(r, cond);
    const thlo_term empty_tensor = thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I1));
    const thlo_term just_empty_tensor = THLO_LIST(r, empty_tensor);
    const thlo_term are_equal_2 = thlo_f_equal(r, cond_output_types, just_empty_tensor);
    const thlo_term holds = thlo_f_and(r, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_WHILE_C1, rule, holds)) {
        thlo_show(r, "cond", cond);
        thlo_show(r, "input_types(cond)", cond_input_types);
        thlo_show(r, "operand", operand);
        thlo_show(r, "output_types(cond)", cond_output_types);
        thlo_show(r, "tensor([], i1)", empty_tensor);
    }
}

static void while_check_c2_spec(thlo_rules *r, thlo_term body, thlo_term operand)
{
    const char *rule = "input_types(body) == type(operand) and output_types(body) == "
                       "type(operand)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term operand_type = thlo_map1(r, thlo_f_type, operand);
    const thlo_term are_equal = thlo_f_equal(r, body_input_types, operand_type);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term are_equal_2 = thlo_f_equal(r, body_output_types, operand_type);
    const thlo_term holds = thlo_f_and(r, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_WHILE_C2, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "operand", operand);
        thlo_show(r, "output_types(body)", body_output_types);
    }
}

static void while_check_c2_upstream(thlo_rules *r, thlo_term body, thlo_term operand)
{
    const char *rule = "baseline_type(input_types(body)) == type(operand) and "
                       "baseline_type(output_types(body)) == type(operand)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type, body_input_types);
    const thlo_term operand_type = thlo_map1(r, thlo_f_type, operand);
    const thlo_term are_equal = thlo_f_equal(r, baseline_type, operand_type);
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term baseline_type_2 = thlo_map1(r, thlo_f_baseline_type, body_output_types);
    const thlo_term are_equal_2 = thlo_f_equal(r, baseline_type_2, operand_type);
    const thlo_term holds = thlo_f_and(r, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_WHILE_C2, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "operand", operand);
        thlo_show(r, "output_types(body)", body_output_types);
    }
}

static void while_check_c3_spec(thlo_rules *r, thlo_term results, thlo_term operand)
{
    const char *rule = "type(results) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        thlo_map1(r, thlo_f_type, operand));
    if (thlo_breaks(r, THLO_WHILE_C3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "operand", operand);
    }
}

static void while_check_c3_upstream(thlo_rules *r, thlo_term results, thlo_term operand)
{
    const char *rule = "baseline_type(results) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
        thlo_map1(r, thlo_f_type, operand));
    if (thlo_breaks(r, THLO_WHILE_C3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "operand", operand);
    }
}

static void while_check_u1(thlo_rules *r, thlo_term operand)
{
    const char *rule = "not any(is_tuple(operand))";
    const thlo_term some_operand_is_tuple = thlo_f_any(r, thlo_map1(r, thlo_f_is_tuple, operand));
    const thlo_term holds = thlo_f_not(r, some_operand_is_tuple);
    if (thlo_breaks(r, THLO_WHILE_U1, rule, holds)) {
        thlo_show(r, "operand", operand);
    }
}

static void while_define_c3_spec(thlo_rules *r, thlo_term operand)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
}

static void while_define_c3_upstream(thlo_rules *r, thlo_term operand)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
}

void thlo_verify_while(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_WHILE_I1, "operand",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", operand,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term cond = thlo_body(r, 0);
    thlo_expect_region(r, THLO_WHILE_I2, "cond", cond);
    const thlo_term body = thlo_body(r, 1);
    thlo_expect_region(r, THLO_WHILE_I3, "body", body);
    if (r->profile == THLO_PROFILE_SPEC)
        while_check_c1_spec(r, cond, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        while_check_c1_upstream(r, cond, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        while_check_c2_spec(r, body, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        while_check_c2_upstream(r, body, operand);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        while_check_c3_spec(r, results, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        while_check_c3_upstream(r, results, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        while_check_u1(r, operand);
    thlo_expect_values(r, THLO_WHILE_O1, "results",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_while(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        while_define_c3_spec(r, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        while_define_c3_upstream(r, operand);
}

/* ==== spec/ops/control.yaml, row `if` ==== */

static void if_check_i1(thlo_rules *r, thlo_term pred)
{
    const char *rule = "rank(pred) == 0";
    const thlo_term pred_rank = thlo_f_rank(r, pred);
    const thlo_term holds = thlo_f_equal(r, pred_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_IF_I1, rule, holds)) {
        thlo_show(r, "pred", pred);
        thlo_show(r, "rank(pred)", pred_rank);
    }
}

static void if_check_c1(thlo_rules *r, thlo_term true_branch, thlo_term false_branch)
{
    const char *rule = "len(input_types(true_branch)) == len(input_types(false_branch)) == 0";
    const thlo_term true_branch_input_types = thlo_f_input_types(r, true_branch);
    const thlo_term count = thlo_f_len(r, true_branch_input_types);
    const thlo_term false_branch_input_types = thlo_f_input_types(r, false_branch);
    const thlo_term count_2 = thlo_f_len(r, false_branch_input_types);
    const thlo_term count_and_count_2_and_0 = THLO_LIST(r, count, count_2, thlo_int(r, 0));
    const thlo_term holds = thlo_f_same(r, count_and_count_2_and_0);
    if (thlo_breaks(r, THLO_IF_C1, rule, holds)) {
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "input_types(true_branch)", true_branch_input_types);
        thlo_show(r, "len(input_types(true_branch))", count);
        thlo_show(r, "false_branch", false_branch);
        thlo_show(r, "input_types(false_branch)", false_branch_input_types);
        thlo_show(r, "len(input_types(false_branch))", count_2);
    }
}

static void if_check_c2_spec(thlo_rules *r, thlo_term true_branch, thlo_term false_branch)
{
    const char *rule = "output_types(true_branch) == output_types(false_branch)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term true_branch_output_types = thlo_f_output_types(r, true_branch);
    const thlo_term false_branch_output_types = thlo_f_output_types(r, false_branch);
    const thlo_term holds = thlo_f_equal(r, true_branch_output_types, false_branch_output_types);
    if (thlo_breaks(r, THLO_IF_C2, rule, holds)) {
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "output_types(true_branch)", true_branch_output_types);
        thlo_show(r, "false_branch", false_branch);
        thlo_show(r, "output_types(false_branch)", false_branch_output_types);
    }
}

static void if_check_c2_upstream(thlo_rules *r, thlo_term true_branch, thlo_term false_branch)
{
    const char *rule = "baseline_type(output_types(true_branch)) == output_types(false_branch)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term true_branch_output_types = thlo_f_output_types(r, true_branch);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type, true_branch_output_types);
    const thlo_term false_branch_output_types = thlo_f_output_types(r, false_branch);
    const thlo_term holds = thlo_f_equal(r, baseline_type, false_branch_output_types);
    if (thlo_breaks(r, THLO_IF_C2, rule, holds)) {
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "output_types(true_branch)", true_branch_output_types);
        thlo_show(r, "false_branch", false_branch);
        thlo_show(r, "output_types(false_branch)", false_branch_output_types);
    }
}

static void if_check_c3_spec(thlo_rules *r, thlo_term results, thlo_term true_branch)
{
    const char *rule = "type(results) = output_types(true_branch)";
    const thlo_term true_branch_output_types = thlo_f_output_types(r, true_branch);
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        true_branch_output_types);
    if (thlo_breaks(r, THLO_IF_C3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "output_types(true_branch)", true_branch_output_types);
    }
}

static void if_check_c3_upstream(thlo_rules *r, thlo_term results, thlo_term true_branch,
    thlo_term false_branch)
{
    const char *rule = "baseline_type(results) = either(baseline_type(output_types([true_branch, "
                       "false_branch])))";
    const thlo_term output_types = thlo_map1(r, thlo_f_output_types,
        THLO_LIST(r, true_branch, false_branch));
    const thlo_term output_types_baseline_type = thlo_map1(r, thlo_f_baseline_type, output_types);
    const thlo_term either = thlo_f_either(r, output_types_baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results), either);
    if (thlo_breaks(r, THLO_IF_C3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "true_branch", true_branch);
        thlo_show(r, "false_branch", false_branch);
        thlo_show(r, "output_types([true_branch, false_branch])", output_types);
        thlo_show(r, "either(baseline_type(output_types([true_branch, false_branch])))", either);
    }
}

static void if_define_c3_spec(thlo_rules *r, thlo_term true_branch)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, true_branch));
}

static void if_define_c3_upstream(thlo_rules *r, thlo_term true_branch, thlo_term false_branch)
{
    const thlo_term output_types = thlo_map1(r, thlo_f_output_types,
        THLO_LIST(r, true_branch, false_branch));
    const thlo_term output_types_baseline_type = thlo_map1(r, thlo_f_baseline_type, output_types);
    const thlo_term either = thlo_f_either(r, output_types_baseline_type);
    thlo_define_each(r, 0, THLO_PART_TYPE, either);
}

void thlo_verify_if(thlo_rules *r)
{
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_IF_I1, "pred", "a tensor of boolean", pred, THLO_ALLOW(TENSOR),
        THLO_SET_BOOLEAN);
    if_check_i1(r, pred);
    const thlo_term true_branch = thlo_body(r, 0);
    thlo_expect_region(r, THLO_IF_I2, "true_branch", true_branch);
    const thlo_term false_branch = thlo_body(r, 1);
    thlo_expect_region(r, THLO_IF_I3, "false_branch", false_branch);
    if_check_c1(r, true_branch, false_branch);
    if (r->profile == THLO_PROFILE_SPEC)
        if_check_c2_spec(r, true_branch, false_branch);
    if (r->profile != THLO_PROFILE_SPEC)
        if_check_c2_upstream(r, true_branch, false_branch);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        if_check_c3_spec(r, results, true_branch);
    if (r->profile != THLO_PROFILE_SPEC)
        if_check_c3_upstream(r, results, true_branch, false_branch);
    thlo_expect_values(r, THLO_IF_O1, "results",
        "any number, each a tensor of unquantized or quantized or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_if(thlo_rules *r)
{
    const thlo_term true_branch = thlo_body(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        if_define_c3_spec(r, true_branch);
    const thlo_term false_branch = thlo_body(r, 1);
    if (r->profile != THLO_PROFILE_SPEC)
        if_define_c3_upstream(r, true_branch, false_branch);
}

/* ==== spec/ops/control.yaml, row `case` ==== */

static void case_check_i1(thlo_rules *r, thlo_term index)
{
    const char *rule = "rank(index) == 0";
    const thlo_term index_rank = thlo_f_rank(r, index);
    const thlo_term holds = thlo_f_equal(r, index_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CASE_I1, rule, holds)) {
        thlo_show(r, "index", index);
        thlo_show(r, "rank(index)", index_rank);
    }
}

static void case_check_c1(thlo_rules *r, thlo_term branches)
{
    const char *rule = "0 < len(branches)";
    const thlo_term branches_count = thlo_f_len(r, branches);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), branches_count);
    if (thlo_breaks(r, THLO_CASE_C1, rule, holds)) {
        thlo_show(r, "branches", branches);
        thlo_show(r, "len(branches)", branches_count);
    }
}

static void case_check_c2(thlo_rules *r, thlo_term branches)
{
    const char *rule = "len(flatten(input_types(branches))) == 0";
    const thlo_term branches_input_types = thlo_map1(r, thlo_f_input_types, branches);
    const thlo_term joined = thlo_f_flatten(r, branches_input_types);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term holds = thlo_f_equal(r, joined_count, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_CASE_C2, rule, holds)) {
        thlo_show(r, "branches", branches);
        thlo_show(r, "input_types(branches)", branches_input_types);
        thlo_show(r, "flatten(input_types(branches))", joined);
        thlo_show(r, "len(flatten(input_types(branches)))", joined_count);
    }
}

static void case_check_c3_spec(thlo_rules *r, thlo_term branches)
{
    const char *rule = "same(output_types(branches))";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term branches_output_types = thlo_map1(r, thlo_f_output_types, branches);
    const thlo_term holds = thlo_f_same(r, branches_output_types);
    if (thlo_breaks(r, THLO_CASE_C3, rule, holds)) {
        thlo_show(r, "branches", branches);
        thlo_show(r, "output_types(branches)", branches_output_types);
    }
}

static void case_check_c3_upstream(thlo_rules *r, thlo_term branches)
{
    const char *rule = "all([baseline_type(output_types(each)) == output_types(branches[0]) for "
                       "each in branches])";
    r->bounds = THLO_BOUNDS_ENFORCED;
    thlo_each each_2 = thlo_each_of(r, THLO_LIST(r, branches));
    while (thlo_more(&each_2)) {
        const thlo_term each = thlo_current(&each_2, 0);
        const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type,
            thlo_f_output_types(r, each));
        const thlo_term branches_at_0_output_types = thlo_f_output_types(r,
            thlo_f_at(r, branches, thlo_int(r, 0)));
        const thlo_term are_equal = thlo_f_equal(r, baseline_type, branches_at_0_output_types);
        thlo_yield(&each_2, are_equal);
    }
    const thlo_term each_are_equal = thlo_collected(r, &each_2);
    const thlo_term holds = thlo_f_all(r, each_are_equal);
    if (thlo_breaks(r, THLO_CASE_C3, rule, holds)) {
        thlo_show(r, "branches", branches);
    }
}

static void case_check_c4_spec(thlo_rules *r, thlo_term results, thlo_term branches)
{
    const char *rule = "type(results) = output_types(branches[0])";
    const thlo_term branches_at_0 = thlo_f_at(r, branches, thlo_int(r, 0));
    const thlo_term branches_at_0_output_types = thlo_f_output_types(r, branches_at_0);
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        branches_at_0_output_types);
    if (thlo_breaks(r, THLO_CASE_C4, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "branches", branches);
        thlo_show(r, "branches[0]", branches_at_0);
        thlo_show(r, "output_types(branches[0])", branches_at_0_output_types);
    }
}

static void case_check_c4_upstream(thlo_rules *r, thlo_term results, thlo_term branches)
{
    const char *rule = "baseline_type(results) = either(baseline_type(output_types(branches)))";
    const thlo_term branches_output_types = thlo_map1(r, thlo_f_output_types, branches);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type, branches_output_types);
    const thlo_term baseline_type_either = thlo_f_either(r, baseline_type);
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_baseline_type, results),
        baseline_type_either);
    if (thlo_breaks(r, THLO_CASE_C4, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "branches", branches);
        thlo_show(r, "output_types(branches)", branches_output_types);
        thlo_show(r, "either(baseline_type(output_types(branches)))", baseline_type_either);
    }
}

static void case_define_c4_spec(thlo_rules *r, thlo_term branches)
{
    const thlo_term branches_at_0_output_types = thlo_f_output_types(r,
        thlo_f_at(r, branches, thlo_int(r, 0)));
    thlo_define_each(r, 0, THLO_PART_TYPE, branches_at_0_output_types);
}

static void case_define_c4_upstream(thlo_rules *r, thlo_term branches)
{
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type,
        thlo_map1(r, thlo_f_output_types, branches));
    const thlo_term baseline_type_either = thlo_f_either(r, baseline_type);
    thlo_define_each(r, 0, THLO_PART_TYPE, baseline_type_either);
}

void thlo_verify_case(thlo_rules *r)
{
    const thlo_term index = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CASE_I1, "index", "a tensor of i32", index, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_I32));
    case_check_i1(r, index);
    const thlo_term branches = thlo_body(r, 0);
    thlo_expect_region(r, THLO_CASE_I2, "branches", branches);
    case_check_c1(r, branches);
    case_check_c2(r, branches);
    if (r->profile == THLO_PROFILE_SPEC)
        case_check_c3_spec(r, branches);
    if (r->profile != THLO_PROFILE_SPEC)
        case_check_c3_upstream(r, branches);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        case_check_c4_spec(r, results, branches);
    if (r->profile != THLO_PROFILE_SPEC)
        case_check_c4_upstream(r, results, branches);
    thlo_expect_values(r, THLO_CASE_O1, "results",
        "any number, each a tensor of unquantized or quantized or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_case(thlo_rules *r)
{
    const thlo_term branches = thlo_body(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        case_define_c4_spec(r, branches);
    if (r->profile != THLO_PROFILE_SPEC)
        case_define_c4_upstream(r, branches);
}

/* ==== spec/ops/control.yaml, row `composite` ==== */

static void composite_check_c1(thlo_rules *r, thlo_term name)
{
    const char *rule = "is_namespaced(name)";
    const thlo_term holds = thlo_f_is_namespaced(r, name);
    if (thlo_breaks(r, THLO_COMPOSITE_C1, rule, holds)) {
        thlo_show(r, "name", name);
    }
}

static void composite_check_c2(thlo_rules *r, thlo_term decomposition)
{
    const char *rule = "is_defined(decomposition)";
    const thlo_term holds = thlo_f_is_defined(r, decomposition);
    if (thlo_breaks(r, THLO_COMPOSITE_C2, rule, holds)) {
        thlo_show(r, "decomposition", decomposition);
    }
}

static void composite_check_c3(thlo_rules *r, thlo_term inputs, thlo_term decomposition)
{
    const char *rule = "are_identical(inputs, input_types(decomposition))";
    const thlo_term decomposition_input_types = thlo_f_input_types(r, decomposition);
    const thlo_term holds = thlo_f_are_identical(r, inputs, decomposition_input_types);
    if (thlo_breaks(r, THLO_COMPOSITE_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "decomposition", decomposition);
        thlo_show(r, "input_types(decomposition)", decomposition_input_types);
    }
}

static void composite_check_c4(thlo_rules *r, thlo_term results, thlo_term decomposition)
{
    const char *rule = "type(results) = output_types(decomposition) and are_identical(results, "
                       "output_types(decomposition))";
    const thlo_term decomposition_output_types = thlo_f_output_types(r, decomposition);
    const thlo_term results_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        decomposition_output_types);
    const thlo_term holds = thlo_f_and(r, results_type_fits,
        thlo_f_are_identical(r, results, decomposition_output_types));
    if (thlo_breaks(r, THLO_COMPOSITE_C4, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "decomposition", decomposition);
        thlo_show(r, "output_types(decomposition)", decomposition_output_types);
    }
}

static void composite_define_c4(thlo_rules *r, thlo_term decomposition)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, decomposition));
}

void thlo_verify_composite(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COMPOSITE_I1, "inputs",
        "any number, each a tensor of unquantized or quantized, token or tuple", inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_COMPOSITE_I2, "name", "a string", THLO_COMPOSITE_ATTR_NAME, true);
    thlo_expect_attribute(r, THLO_COMPOSITE_I3, "composite_attributes", "a dictionary",
        THLO_COMPOSITE_ATTR_COMPOSITE_ATTRIBUTES, false);
    thlo_expect_attribute(r, THLO_COMPOSITE_I4, "decomposition", "a function's @name",
        THLO_COMPOSITE_ATTR_DECOMPOSITION, true);
    thlo_expect_attribute(r, THLO_COMPOSITE_I5, "version", "an i32", THLO_COMPOSITE_ATTR_VERSION,
        false);
    const thlo_term name = thlo_attribute(r, THLO_COMPOSITE_ATTR_NAME);
    composite_check_c1(r, name);
    const thlo_term decomposition = thlo_attribute(r, THLO_COMPOSITE_ATTR_DECOMPOSITION);
    composite_check_c2(r, decomposition);
    composite_check_c3(r, inputs, decomposition);
    const thlo_term results = thlo_result(r, 0);
    composite_check_c4(r, results, decomposition);
    thlo_expect_values(r, THLO_COMPOSITE_O1, "results",
        "any number, each a tensor of unquantized or quantized, token or tuple", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_composite(thlo_rules *r)
{
    const thlo_term decomposition = thlo_attribute(r, THLO_COMPOSITE_ATTR_DECOMPOSITION);
    composite_define_c4(r, decomposition);
}

const void *thlo_decode_composite(thlo_rules *r)
{
    thlo_composite_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term name = thlo_attribute(r, THLO_COMPOSITE_ATTR_NAME);
    attrs->name = thlo_as_string(name);
    attrs->composite_attributes = thlo_as_written(r, THLO_COMPOSITE_ATTR_COMPOSITE_ATTRIBUTES);
    attrs->decomposition = thlo_as_written(r, THLO_COMPOSITE_ATTR_DECOMPOSITION);
    const thlo_term version = thlo_attribute_or(r, THLO_COMPOSITE_ATTR_VERSION, false,
        thlo_int(r, 0));
    attrs->version = thlo_as_int(version);
    return attrs;
}

/* ==== spec/ops/control.yaml, row `tuple` ==== */

static void tuple_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term val)
{
    const char *rule = "type(result) = tuple(val)";
    const thlo_term val_tuple = thlo_f_tuple(r, val);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), val_tuple);
    if (thlo_breaks(r, THLO_TUPLE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "val", val);
        thlo_show(r, "tuple(val)", val_tuple);
    }
}

static void tuple_check_c1_upstream(thlo_rules *r, thlo_term result, thlo_term val)
{
    const char *rule = "type(result) = tuple(val) and is_identical(result, tuple(val))";
    const thlo_term val_tuple = thlo_f_tuple(r, val);
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result), val_tuple);
    const thlo_term holds = thlo_f_and(r, result_type_fits,
        thlo_f_is_identical(r, result, val_tuple));
    if (thlo_breaks(r, THLO_TUPLE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "val", val);
        thlo_show(r, "tuple(val)", val_tuple);
    }
}

static void tuple_define_c1_spec(thlo_rules *r, thlo_term val)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_tuple(r, val));
}

static void tuple_define_c1_upstream(thlo_rules *r, thlo_term val)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_tuple(r, val));
}

void thlo_verify_tuple(thlo_rules *r)
{
    const thlo_term val = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TUPLE_I1, "val",
        "any number, each a tensor of unquantized or quantized, token, tuple or buffer", val,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        tuple_check_c1_spec(r, result, val);
    if (r->profile != THLO_PROFILE_SPEC)
        tuple_check_c1_upstream(r, result, val);
    thlo_expect_values(r, THLO_TUPLE_O1, "result", "a tuple", result, THLO_ALLOW(TUPLE),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_tuple(thlo_rules *r)
{
    const thlo_term val = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        tuple_define_c1_spec(r, val);
    if (r->profile != THLO_PROFILE_SPEC)
        tuple_define_c1_upstream(r, val);
}

/* ==== spec/ops/control.yaml, row `get_tuple_element` ==== */

static void get_tuple_element_check_c1(thlo_rules *r, thlo_term index, thlo_term operand)
{
    const char *rule = "0 <= index < len(members(operand))";
    const thlo_term operand_members = thlo_f_members(r, operand);
    const thlo_term operand_members_count = thlo_f_len(r, operand_members);
    const thlo_term is_below = thlo_f_less(r, index, operand_members_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index), is_below);
    if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C1, rule, holds)) {
        thlo_show(r, "index", index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "members(operand)", operand_members);
        thlo_show(r, "len(members(operand))", operand_members_count);
    }
}

static void get_tuple_element_check_c2_spec(thlo_rules *r, thlo_term result, thlo_term member)
{
    const char *rule = "type(result) = member";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), member);
    if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "member", member);
    }
}

static void get_tuple_element_check_c2_upstream(thlo_rules *r, thlo_term result, thlo_term member)
{
    const char *rule = "baseline_type(result) = member and not is_tuple(member) or "
                       "is_identical(result, member)";
    const thlo_term result_baseline_type_fits = thlo_fits(r, thlo_f_baseline_type(r, result),
        member);
    const thlo_term not_member_is_tuple = thlo_f_not(r, thlo_f_is_tuple(r, member));
    const thlo_term one_holds = thlo_f_or(r, not_member_is_tuple,
        thlo_f_is_identical(r, result, member));
    const thlo_term holds = thlo_f_and(r, result_baseline_type_fits, one_holds);
    if (thlo_breaks(r, THLO_GET_TUPLE_ELEMENT_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "member", member);
    }
}

static void get_tuple_element_define_c2_spec(thlo_rules *r, thlo_term member)
{
    thlo_define(r, 0, THLO_PART_TYPE, member);
}

static void get_tuple_element_define_c2_upstream(thlo_rules *r, thlo_term member)
{
    thlo_define(r, 0, THLO_PART_TYPE, member);
}

void thlo_verify_get_tuple_element(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GET_TUPLE_ELEMENT_I1, "operand", "a tuple", operand,
        THLO_ALLOW(TUPLE), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_GET_TUPLE_ELEMENT_I2, "index", "an i32",
        THLO_GET_TUPLE_ELEMENT_ATTR_INDEX, true);
    const thlo_term index = thlo_attribute(r, THLO_GET_TUPLE_ELEMENT_ATTR_INDEX);
    get_tuple_element_check_c1(r, index, operand);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term member = thlo_f_at(r, thlo_f_members(r, operand), index);
    if (r->profile == THLO_PROFILE_SPEC)
        get_tuple_element_check_c2_spec(r, result, member);
    if (r->profile != THLO_PROFILE_SPEC)
        get_tuple_element_check_c2_upstream(r, result, member);
    thlo_expect_values(r, THLO_GET_TUPLE_ELEMENT_O1, "result",
        "a tensor of unquantized or quantized, token, tuple or buffer", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN) | THLO_ALLOW(TUPLE) | THLO_ALLOW(BUFFER),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_get_tuple_element(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term index = thlo_attribute(r, THLO_GET_TUPLE_ELEMENT_ATTR_INDEX);
    const thlo_term member = thlo_f_at(r, thlo_f_members(r, operand), index);
    if (r->profile == THLO_PROFILE_SPEC)
        get_tuple_element_define_c2_spec(r, member);
    if (r->profile != THLO_PROFILE_SPEC)
        get_tuple_element_define_c2_upstream(r, member);
}

const void *thlo_decode_get_tuple_element(thlo_rules *r)
{
    thlo_get_tuple_element_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term index = thlo_attribute(r, THLO_GET_TUPLE_ELEMENT_ATTR_INDEX);
    attrs->index = thlo_as_int(index);
    return attrs;
}

/* ==== spec/ops/control.yaml, row `optimization_barrier` ==== */

static void optimization_barrier_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, result),
        thlo_map1(r, thlo_f_type, operand));
    if (thlo_breaks(r, THLO_OPTIMIZATION_BARRIER_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void optimization_barrier_check_c1_upstream(thlo_rules *r, thlo_term result,
    thlo_term operand)
{
    const char *rule = "type(result) = type(operand) and are_identical(result, operand)";
    const thlo_term result_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, result),
        thlo_map1(r, thlo_f_type, operand));
    const thlo_term holds = thlo_f_and(r, result_type_fits,
        thlo_f_are_identical(r, result, operand));
    if (thlo_breaks(r, THLO_OPTIMIZATION_BARRIER_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void optimization_barrier_define_c1_spec(thlo_rules *r, thlo_term operand)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
}

static void optimization_barrier_define_c1_upstream(thlo_rules *r, thlo_term operand)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operand));
}

void thlo_verify_optimization_barrier(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OPTIMIZATION_BARRIER_X1, "operand",
        "any number, each a tensor or token, not quantized per axis", operand,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        optimization_barrier_check_c1_spec(r, result, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        optimization_barrier_check_c1_upstream(r, result, operand);
    thlo_expect_values(r, THLO_OPTIMIZATION_BARRIER_O1, "result",
        "any number, each a tensor or token, not quantized per axis", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
}

void thlo_infer_of_optimization_barrier(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        optimization_barrier_define_c1_spec(r, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        optimization_barrier_define_c1_upstream(r, operand);
}

/* ==== spec/ops/control.yaml, row `after_all` ==== */

static void after_all_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = token_type";
    const thlo_term token_type = thlo_f_token_type(r);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), token_type);
    if (thlo_breaks(r, THLO_AFTER_ALL_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", token_type);
    }
}

static void after_all_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

void thlo_verify_after_all(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_AFTER_ALL_I1, "inputs", "any number, each a token", inputs,
        THLO_ALLOW(TOKEN), THLO_SET_USUAL);
    const thlo_term result = thlo_result(r, 0);
    after_all_check_s1(r, result);
    thlo_expect_values(r, THLO_AFTER_ALL_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_after_all(thlo_rules *r)
{
    after_all_define_s1(r);
}

/* ==== spec/ops/control.yaml, row `create_token` ==== */

static void create_token_check_s1(thlo_rules *r, thlo_term output)
{
    const char *rule = "type(output) = token_type";
    const thlo_term token_type = thlo_f_token_type(r);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, output), token_type);
    if (thlo_breaks(r, THLO_CREATE_TOKEN_S1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "token_type", token_type);
    }
}

static void create_token_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

void thlo_verify_create_token(thlo_rules *r)
{
    const thlo_term output = thlo_result(r, 0);
    create_token_check_s1(r, output);
    thlo_expect_values(r, THLO_CREATE_TOKEN_O1, "output", "a token", output, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_create_token(thlo_rules *r)
{
    create_token_define_s1(r);
}
