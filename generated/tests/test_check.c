/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_check_expect_eq, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> () {\n"
         "  \"check.expect_eq\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("check.expect_eq", programs, THLO_SET_USUAL);
}

Test(op_check_expect_eq, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_check_expect_eq, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_x1");
}

Test(op_check_expect_eq, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_x2");
}

Test(op_check_expect_eq, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<3xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_s1");
}

Test(op_check_expect_eq_const, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  \"check.expect_eq_const\"(%in0) {value = dense<$ONE> : tensor<2x$S>} : (tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<1> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("check.expect_eq_const", programs, THLO_SET_USUAL);
}

Test(op_check_expect_eq_const, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_check_expect_eq_const, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  \"check.expect_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_const_x1");
}

Test(op_check_expect_eq_const, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq_const\"(%in0) {value = \"wrong\"} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_const_x2");
}

Test(op_check_expect_eq_const, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>) -> () {\n"
        "  \"check.expect_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<3xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_eq_const_s1");
}

Test(op_check_expect_almost_eq, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> () {\n"
         "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("check.expect_almost_eq", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_check_expect_almost_eq, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_check_expect_almost_eq, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_x1");
}

Test(op_check_expect_almost_eq, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi1>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_x2");
}

Test(op_check_expect_almost_eq, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) {tolerance = \"wrong\"} : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_x3");
}

Test(op_check_expect_almost_eq, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<3xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_s1");
}

Test(op_check_expect_almost_eq_const, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  \"check.expect_almost_eq_const\"(%in0) {value = dense<$ONE> : tensor<2x$S>} : (tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<1> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("check.expect_almost_eq_const", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_check_expect_almost_eq_const, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_check_expect_almost_eq_const, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<2xi1>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_const_x1");
}

Test(op_check_expect_almost_eq_const, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = \"wrong\"} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_const_x2");
}

Test(op_check_expect_almost_eq_const, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>, tolerance = \"wrong\"} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_const_x3");
}

Test(op_check_expect_almost_eq_const, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>) -> () {\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<3xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_almost_eq_const_s1");
}

Test(op_check_expect_close, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> () {\n"
         "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2x$T>, tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("check.expect_close", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_check_expect_close, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_check_expect_close, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2xi1>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_close_x1");
}

Test(op_check_expect_close, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2xf32>, tensor<2xi1>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_close_x2");
}

Test(op_check_expect_close, x3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : i32} : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_close_x3");
}

Test(op_check_expect_close, x4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64, min_ulp_difference = 1 : i32} : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_close_x4");
}

Test(op_check_expect_close, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2xf32>, tensor<3xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "expect_close_s1");
}

Test(op_interpreter_print, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  \"interpreter.print\"(%in0) : (tensor<2x$T>) -> ()\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("interpreter.print", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_interpreter_print, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"interpreter.print\"(%in0) : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_interpreter_print, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  \"interpreter.print\"(%in0) : (!stablehlo.token) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "print_x1");
}

Test(op_interpreter_probe, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "interpreter.probe", "");
}

Test(op_interpreter_probe, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("interpreter.probe", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_interpreter_probe, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_interpreter_probe, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (!stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "probe_x1");
}

Test(op_interpreter_probe, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = [7]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "probe_x2");
}

Test(op_interpreter_probe, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "probe_s1");
}
