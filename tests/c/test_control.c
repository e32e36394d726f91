/* Branches, loops and tuples, and sizes that only a run learns. */
#include <stdio.h>

#include "ir/attrs.h"
#include "rules/rules.h"
#include "support/outcomes.h"

enum { LONGEST_BODY = 1024 };

/* %x holds 0, 1, 2 under a type that does not say how many. */
#define THREE                                                                                      \
    "%three = stablehlo.constant dense<3> : tensor<1xi32>\n"                                       \
    "%x = stablehlo.dynamic_iota %three, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>\n"             \
    "%yes = stablehlo.constant dense<true> : tensor<i1>\n"

static void expect_branch(int index, int chosen)
{
    char body[LONGEST_BODY];
    snprintf(body, sizeof body,
             "%%i = stablehlo.constant dense<%d> : tensor<i32>\n"
             "%%r = \"stablehlo.case\"(%%i) ("
             "{ %%c = stablehlo.constant dense<0> : tensor<i8> stablehlo.return %%c : tensor<i8> },"
             "{ %%c = stablehlo.constant dense<1> : tensor<i8> stablehlo.return %%c : tensor<i8> },"
             "{ %%c = stablehlo.constant dense<2> : tensor<i8> stablehlo.return %%c : tensor<i8> })"
             " : (tensor<i32>) -> tensor<i8>\n"
             "check.expect_eq_const %%r, dense<%d> : tensor<i8>",
             index, chosen);
    expect_passes(body);
}

Test(op_case, takes_the_last_branch_for_an_index_out_of_range)
{
    expect_branch(0, 0);
    expect_branch(1, 1);
    expect_branch(3, 2);
    expect_branch(INT32_MIN, 2);
}

Test(op_if, leaves_the_other_branch_alone)
{
    expect_passes(THREE "\"stablehlo.if\"(%yes) ({ stablehlo.return }, {\n"
                        "  check.expect_eq_const %yes, dense<false> : tensor<i1>\n"
                        "  %y = stablehlo.convert %x : (tensor<?xi32>) -> tensor<9xi32>\n"
                        "  stablehlo.return\n"
                        "}) : (tensor<i1>) -> ()");
}

Test(op_if, refuses_a_result_of_another_size)
{
    expect_outcome("",
                   THREE
                   "%r = \"stablehlo.if\"(%yes) ({ stablehlo.return %x : tensor<?xi32> },"
                   "{ stablehlo.return %x : tensor<?xi32> }) : (tensor<i1>) -> tensor<900xi32>",
                   THLO_INVALID, "declared as tensor<900xi32> turns out to be tensor<3xi32>");
}

#define GROWING(bound)                                                                             \
    THREE "%start = stablehlo.convert %x : (tensor<?xi32>) -> tensor<?xi32" bound ">\n"            \
          "%r = stablehlo.while(%v = %start) : tensor<?xi32" bound "> cond {\n"                    \
          "  %n = stablehlo.get_dimension_size %v, dim = 0 : (tensor<?xi32" bound                  \
          ">) -> tensor<i32>\n"                                                                    \
          "  %ten = stablehlo.constant dense<10> : tensor<i32>\n"                                  \
          "  %go = stablehlo.compare LT, %n, %ten : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"    \
          "  stablehlo.return %go : tensor<i1>\n"                                                  \
          "} do {\n"                                                                               \
          "  %w = stablehlo.concatenate %v, %x, dim = 0 : (tensor<?xi32" bound                     \
          ">, tensor<?xi32>) -> tensor<?xi32>\n"                                                   \
          "  stablehlo.return %w : tensor<?xi32>\n"                                                \
          "}\n"                                                                                    \
          "%fixed = stablehlo.convert %r : (tensor<?xi32" bound ">) -> tensor<12xi32>\n"           \
          "check.expect_eq_const %fixed, dense<[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2]> : "           \
          "tensor<12xi32>"

Test(op_while, carries_a_value_that_grows)
{
    expect_passes(GROWING(""));
}

Test(op_while, stops_a_value_that_outgrows_its_bound)
{
    expect_outcome("", GROWING(", #stablehlo.bounds<8>"), THLO_INVALID,
                   "turns out to be tensor<9xi32>");
}

Test(op_while, refuses_an_argument_of_another_size)
{
    expect_outcome("",
                   THREE "%r = \"stablehlo.while\"(%x) ({ ^bb0(%v: tensor<900xi32>):\n"
                         "  %sum = stablehlo.add %v, %v : tensor<900xi32>\n"
                         "  stablehlo.return %yes : tensor<i1>\n"
                         "}, { ^bb0(%v: tensor<?xi32>): stablehlo.return %v : tensor<?xi32> })"
                         " : (tensor<?xi32>) -> tensor<?xi32>",
                   THLO_INVALID, "turns out to be tensor<3xi32>");
}

Test(op_while, swaps_carried_values)
{
    expect_passes(
        "%t = stablehlo.constant dense<true> : tensor<i1>\n"
        "%f = stablehlo.constant dense<false> : tensor<i1>\n"
        "%r:2 = stablehlo.while(%a = %t, %b = %f) : tensor<i1>, tensor<i1> attributes {x.note}\n"
        "cond { stablehlo.return %a : tensor<i1> }\n"
        "do { stablehlo.return %b, %a : tensor<i1>, tensor<i1> }\n"
        "check.expect_eq %r#0, %f : tensor<i1>\ncheck.expect_eq %r#1, %t : tensor<i1>");
}

Test(op_get_tuple_element, refuses_a_member_of_another_size)
{
    expect_outcome(
        "",
        THREE "%t = stablehlo.tuple %x : tuple<tensor<?xi32>>\n"
              "%m = stablehlo.get_tuple_element %t[0] : (tuple<tensor<?xi32>>) -> tensor<4xi32>",
        THLO_INVALID, "turns out to be tensor<3xi32>");
}

Test(op_tuple, nests_and_holds_tokens)
{
    expect_passes(
        "%one = stablehlo.constant dense<1> : tensor<i32>\n"
        "%token = stablehlo.create_token : !stablehlo.token\n"
        "%in = stablehlo.tuple %token, %one : tuple<!stablehlo.token, tensor<i32>>\n"
        "%out = stablehlo.tuple %in : tuple<tuple<!stablehlo.token, tensor<i32>>>\n"
        "%a = stablehlo.get_tuple_element %out[0] : (tuple<tuple<!stablehlo.token, tensor<i32>>>)"
        " -> tuple<!stablehlo.token, tensor<i32>>\n"
        "%b = stablehlo.get_tuple_element %a[1] : (tuple<!stablehlo.token, tensor<i32>>) -> "
        "tensor<i32>\n"
        "check.expect_eq %b, %one : tensor<i32>");
}

Test(op_after_all, joins_any_number_of_tokens)
{
    expect_passes("%a = stablehlo.after_all : !stablehlo.token\n"
                  "%b = stablehlo.after_all %a, %a : !stablehlo.token");
}

Test(op_create_token, passes_a_barrier)
{
    expect_passes("%a = stablehlo.create_token : !stablehlo.token\n"
                  "%b = stablehlo.optimization_barrier %a : !stablehlo.token\n"
                  "stablehlo.optimization_barrier()");
}

Test(op_func_call, checks_shapes_inside_the_callee)
{
    expect_outcome(
        "func.func private @sum(%a: tensor<?xi32>) {\n"
        "  %b = stablehlo.constant dense<1> : tensor<900xi32>\n"
        "  %c = stablehlo.add %a, %b : (tensor<?xi32>, tensor<900xi32>) -> tensor<?xi32>\n"
        "  return\n}",
        THREE "call @sum(%x) : (tensor<?xi32>) -> ()", THLO_INVALID, "add_c1");
}

Test(op_func_call, stops_an_endless_recursion)
{
    expect_outcome("", "call @main() : () -> ()", THLO_LIMIT, "nest");
}

Test(op_composite, runs_its_decomposition_and_not_its_regions)
{
    expect_outcome("func.func private @body() { return }",
                   "stablehlo.composite \"my.op\" ({ \"my.detail\"() : () -> () stablehlo.return })"
                   " {decomposition = @body} : () -> ()",
                   THLO_OK, "");
}

Test(op_dynamic_reshape, refuses_a_shape_that_loses_elements)
{
    expect_outcome(
        "",
        THREE
        "%s = stablehlo.add %three, %three : tensor<1xi32>\n"
        "%r = stablehlo.dynamic_reshape %x, %s : (tensor<?xi32>, tensor<1xi32>) -> tensor<?xi32>",
        THLO_INVALID, "dynamic_reshape_c2");
}

Test(op_dynamic_iota, refuses_a_negative_size_and_a_shape_of_another_rank)
{
    expect_outcome("",
                   THREE
                   "%s = stablehlo.negate %three : tensor<1xi32>\n"
                   "%r = stablehlo.dynamic_iota %s, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>",
                   THLO_INVALID, "dynamic_iota_s1");
    expect_outcome("",
                   THREE
                   "%s = stablehlo.abs %three : tensor<1xi32>\n"
                   "%r = stablehlo.dynamic_iota %s, dim = 1 : (tensor<1xi32>) -> tensor<3x3xi32>",
                   THLO_INVALID, "dynamic_iota_c2");
}

Test(op_dynamic_broadcast_in_dim, refuses_more_slices_than_scales)
{
    expect_outcome("",
                   THREE "%q = stablehlo.constant() {value = dense<1> : tensor<1xi8>} : () -> "
                         "tensor<1x!quant.uniform<i8:f32:0, {0.5}>>\n"
                         "%s = stablehlo.abs %three : tensor<1xi32>\n"
                         "%r = stablehlo.dynamic_broadcast_in_dim %q, %s, dims = [0] : "
                         "(tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1xi32>)"
                         " -> tensor<?x!quant.uniform<i8:f32:0, {0.5, 0.5}>>",
                   THLO_INVALID, "error[");
}

Test(op_get_dimension_size, refuses_a_size_past_i32)
{
    expect_outcome(
        "",
        "%x = stablehlo.constant dense<> : tensor<0x3000000000xi8>\n"
        "%n = stablehlo.get_dimension_size %x, dim = 1 : (tensor<0x3000000000xi8>) -> tensor<i32>\n"
        "check.expect_eq %n, %n : tensor<i32>",
        THLO_LIMIT, "3000000000");
}

Test(op_set_dimension_size, grows_with_zeros)
{
    expect_passes(THREE "%five = stablehlo.constant dense<5> : tensor<i32>\n"
                        "%r = stablehlo.set_dimension_size %x, %five, dim = 0 : (tensor<?xi32>, "
                        "tensor<i32>) -> tensor<5xi32>\n"
                        "check.expect_eq_const %r, dense<[0, 1, 2, 0, 0]> : tensor<5xi32>");
}

static const void *decoded(fixture *f, const thlo_op *op)
{
    thlo_rules rules;
    const void *attrs;
    thlo_rules_start(&rules, op, &f->module->arena);
    cr_assert_eq(thlo_decode_op(&rules, &attrs, f->diag), THLO_OK);
    return attrs;
}

Test(op_func_func, decodes_its_name_and_visibility)
{
    fixture f = open_program("func.func private @f(tensor<f32> {a.b})", THLO_PROFILE_UPSTREAM);
    const thlo_func_func_attrs *attrs = decoded(&f, f.module->top->first);
    cr_expect(thlo_string_is(attrs->sym_name, "f") &&
              thlo_string_is(attrs->sym_visibility, "private"));
    cr_expect(attrs->arg_attrs && !attrs->res_attrs);
    close_program(&f);
}

Test(op_builtin_module, decodes_its_name)
{
    fixture f = open_program("module @m {}", THLO_PROFILE_UPSTREAM);
    const thlo_builtin_module_attrs *attrs = decoded(&f, f.module->top->first);
    cr_expect(thlo_string_is(attrs->sym_name, "m") && !attrs->sym_visibility.size);
    close_program(&f);
}
