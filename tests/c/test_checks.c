/* The check ops and targets, on both sides of each of upstream's tolerances. */
#include <stdio.h>

#include "support/outcomes.h"

enum { LONGEST_BODY = 1024 };

/* `check` is an op on %a and %b, in which each `%s` stands for their type. */
static void expect_check(const char *check, const char *type, const char *a, const char *b,
                         const char *complaint)
{
    char op[LONGEST_BODY], body[2 * LONGEST_BODY];
    snprintf(op, sizeof op, check, type, type);
    snprintf(body, sizeof body,
             "%%a = stablehlo.constant dense<%s> : %s\n%%b = stablehlo.constant dense<%s> : %s\n%s",
             a, type, b, type, op);
    expect_outcome("", body, complaint ? THLO_CHECK_FAILED : THLO_OK, complaint ? complaint : "");
}

Test(op_check_expect_eq, is_ieee_equality)
{
    const char *check = "check.expect_eq %%a, %%b : %s";
    expect_check(check, "tensor<f32>", "0.0", "-0.0", NULL);
    expect_check(check, "tensor<f32>", "0x7FC00000", "0x7FC00000", "is nan");
    expect_check(check, "tensor<complex<f32>>", "(1.0, 2.0)", "(1.0, 3.0)", "should be");
    expect_check(check, "tensor<ui64>", "18446744073709551615", "18446744073709551614",
                 "should be");
    expect_check(check, "tensor<0x2xi1>", "", "", NULL);
}

Test(op_check_expect_eq, shows_the_first_difference)
{
    expect_check("check.expect_eq %%a, %%b : %s", "tensor<2x3xi32>", "[[1, 2, 3], [4, 5, 6]]",
                 "[[1, 2, 3], [4, 7, 8]]", "element [1, 1] is 5, but should be 7");
}

Test(op_check_expect_eq_const, takes_a_splat_for_every_element)
{
    const char *check = "check.expect_eq_const %%a, dense<2> : %s";
    expect_check(check, "tensor<3xi4>", "2", "0", NULL);
    expect_check(check, "tensor<3xi4>", "[2, 2, -3]", "0", "element [2] is -3, but should be 2");
    expect_outcome("",
                   "%a = stablehlo.constant dense<1> : tensor<2xi32>\n"
                   "check.expect_eq_const %a, dense_resource<__elided__> : tensor<2xi32>",
                   THLO_UNSUPPORTED, "no contents");
}

Test(op_check_expect_almost_eq, measures_the_absolute_difference)
{
    const char *check = "check.expect_almost_eq %%a, %%b : %s";
    expect_check(check, "tensor<f64>", "1.0", "1.00009", NULL);
    expect_check(check, "tensor<f64>", "1000.0", "1000.00011", "within");
    expect_check(check, "tensor<complex<f64>>", "(1.0, 1.0)", "(1.0, 1.00011)", "within");
    expect_check(check, "tensor<2xf32>", "[0x7FC00000, 0x7F800000]", "[0xFFC00001, 0x7F800000]",
                 NULL);
    expect_check(check, "tensor<f32>", "0x7F800000", "0xFF800000", "within");
    expect_check(check, "tensor<f32>", "0x7FC00000", "0.0", "within");
    expect_check("check.expect_almost_eq %%a, %%b, tolerance = 0.0 : %s", "tensor<f64>", "1.0",
                 "1.00001", "within 0");
}

Test(op_check_expect_almost_eq_const, takes_a_tolerance)
{
    const char *check = "check.expect_almost_eq_const %%a, dense<1.0> : %s, tolerance = 0.5";
    expect_check(check, "tensor<2xf16>", "[0.5, 1.5]", "0.0", NULL);
    expect_check(check, "tensor<2xf16>", "[0.5, 1.501]", "0.0", "element [1]");
}

Test(op_check_expect_close, counts_ulps_of_the_dtype_itself)
{
    const char *check = "check.expect_close %%a, %%b, max_ulp_difference = 2 : %s, %s";
    expect_check(check, "tensor<bf16>", "0x3F80", "0x3F82", NULL);
    expect_check(check, "tensor<bf16>", "0x3F80", "0x3F83", "0 to 2 ULP");
    expect_check(check, "tensor<f32>", "0x80000001", "0x00000001", NULL);
    expect_check(check, "tensor<f32>", "0x80000002", "0x00000001", "ULP");
    expect_check(check, "tensor<f32>", "0x7F7FFFFF", "0x7F800000", "ULP");
    expect_check(check, "tensor<f8E4M3FNUZ>", "0x81", "0x01", NULL);
    expect_check(check, "tensor<complex<f32>>", "(1.0, 0x3F800000)", "(1.0, 0x3F800003)", "ULP");
    expect_check(
        "check.expect_close %%a, %%b, max_ulp_difference = 2, min_ulp_difference = 1 : %s, %s",
        "tensor<f32>", "1.0", "1.0", "1 to 2 ULP");
    expect_check("\"check.expect_close\"(%%a, %%b) : (%s, %s) -> ()", "tensor<f32>", "0x3F800000",
                 "0x3F800002", "0 to 1 ULP");
}

#define TARGET(name, results)                                                                      \
    "stablehlo.custom_call @check." name "(%%a, %%b) : (%s, %s) -> " results

Test(op_custom_call, check_targets_have_their_own_tolerances)
{
    expect_check(TARGET("expect_eq", "()"), "tensor<f64>", "1.0", "1.0000000001", "should be");
    expect_check(TARGET("expect_almost_eq", "()"), "tensor<f64>", "1.0", "1.0009", NULL);
    expect_check(TARGET("expect_almost_eq", "()"), "tensor<f64>", "1.0", "1.0011", "within");
    expect_check(TARGET("expect_close", "()"), "tensor<f32>", "0x3F800000", "0x3F800003", NULL);
    expect_check(TARGET("expect_close", "()"), "tensor<f32>", "0x3F800000", "0x3F800004",
                 "0 to 3 ULP");
    expect_check(
        "%%c = " TARGET("eq", "tensor<i1>") "\ncheck.expect_eq_const %%c, dense<true> : tensor<i1>",
        "tensor<f64>", "1.0", "1.00009", NULL);
    expect_check(TARGET("eq", "tensor<i1>"), "tensor<f64>", "1.0", "1.00011", "within");
    expect_check(TARGET("eq", "tensor<i1>"), "tensor<i8>", "1", "2", "is 1, but should be 2");
}

Test(op_custom_call, check_targets_refuse_other_operands)
{
    expect_outcome("", "stablehlo.custom_call @check.expect_eq() : () -> ()", THLO_INVALID,
                   "two tensors");
    expect_outcome(
        "",
        "%a = stablehlo.constant dense<1> : tensor<3xi32>\n"
        "%b = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "stablehlo.custom_call @check.expect_eq(%a, %b) : (tensor<3xi32>, tensor<2xi32>) -> ()",
        THLO_CHECK_FAILED, "differ in shape");
}

Test(op_cf_assert, fails_with_its_message_unless_true)
{
    expect_passes("%holds = arith.constant true\ncf.assert %holds, \"the sizes differ\"");
    expect_outcome("", "%holds = arith.constant false\ncf.assert %holds, \"the sizes differ\"",
                   THLO_CHECK_FAILED, "the sizes differ");
}

static void expect_no_such_dimension(int axis)
{
    char body[LONGEST_BODY];
    snprintf(body, sizeof body,
             "%%a = stablehlo.constant dense<1> : tensor<2x3xi32>\n"
             "%%axis = arith.constant %d : index\n"
             "%%size = tensor.dim %%a, %%axis : tensor<2x3xi32>\n"
             "%%holds = arith.cmpi eq, %%size, %%size : index\n"
             "cf.assert %%holds, \"unused\"",
             axis);
    expect_outcome("", body, THLO_BAD_INPUT, "needs a position below 2");
}

Test(op_tensor_dim, refuses_a_dimension_that_the_tensor_lacks)
{
    expect_no_such_dimension(2);
    expect_no_such_dimension(-1);
}
