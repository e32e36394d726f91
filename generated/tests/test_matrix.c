/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_cholesky, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[2.0, 0.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.cholesky", "");
}

Test(op_cholesky, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = false} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[2.0, 3.0], [0.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_cholesky, example_3_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[-1.0]]> : tensor<1x1xf32>} : () -> tensor<1x1xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<1x1xf32>) -> (tensor<1x1xf32>)\n"
        "  func.return %out0 : tensor<1x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0x7FC00000]]> : tensor<1x1xf32>} : () -> tensor<1x1xf32>\n"
        "  func.return %out0 : tensor<1x1xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_cholesky, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = false} : (tensor<2x2x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<1x1x$T>) -> (tensor<1x1x$R>) {\n"
         "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<1x1x$T>) -> (tensor<1x1x$R>)\n"
         "  func.return %out0 : tensor<1x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[-1.0]]> : tensor<1x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1x1xf32>) -> tensor<1x1x$S>\n"
         "  func.return %made0 : tensor<1x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.cholesky", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_cholesky, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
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

Test(op_cholesky, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = false} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_cholesky, example_3_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[-1.0]]> : tensor<1x1xf32>} : () -> tensor<1x1xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<1x1xf32>) -> (tensor<1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_cholesky, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xi1>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cholesky_i1");
}

Test(op_cholesky, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = \"wrong\"} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cholesky_i2");
}

Test(op_cholesky, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cholesky_c1");
}

Test(op_cholesky, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cholesky_c2");
}

Test(op_cholesky, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>) -> () {\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cholesky_c3");
}

Test(op_triangular_solve, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return %out0 : tensor<2x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  func.return %out0 : tensor<2x1xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.triangular_solve", "");
}

Test(op_triangular_solve, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0, 11.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = false, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_triangular_solve, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x1x$R>) {\n"
         "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2x$T>, tensor<2x1x$T>) -> (tensor<2x1x$R>)\n"
         "  func.return %out0 : tensor<2x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2.0], [11.0]]> : tensor<2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xf32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>, %in1: tensor<1x2x$T>) -> (tensor<1x2x$R>) {\n"
         "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = false, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x2x$T>, tensor<1x2x$T>) -> (tensor<1x2x$R>)\n"
         "  func.return %out0 : tensor<1x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>, tensor<1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2.0, 11.0]]> : tensor<1x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<1x2xf32>) -> tensor<1x2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x2x$S>, tensor<1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.triangular_solve", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_triangular_solve, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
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

Test(op_triangular_solve, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0, 11.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = false, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_triangular_solve, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xi1>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i1");
}

Test(op_triangular_solve, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xi1>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i2");
}

Test(op_triangular_solve, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = \"wrong\", lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i3");
}

Test(op_triangular_solve, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = \"wrong\", unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i4");
}

Test(op_triangular_solve, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = \"wrong\", transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i5");
}

Test(op_triangular_solve, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = \"wrong\"} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_i6");
}

Test(op_triangular_solve, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2xf64>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf64>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_c1");
}

Test(op_triangular_solve, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2x2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<1x2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_c2");
}

Test(op_triangular_solve, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = false, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_c3");
}

Test(op_triangular_solve, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "triangular_solve_c4");
}

Test(op_triangular_solve, i1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "triangular_solve_i1");
}

Test(op_fft, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<3xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]> : tensor<3xcomplex<f32>>} : () -> tensor<3xcomplex<f32>>\n"
        "  func.return %out0 : tensor<3xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.fft", "");
}

Test(op_fft, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[(12.0, 0.0), (0.0, 0.0)], [(6.0, 0.0), (0.0, 0.0)]]> : tensor<2x2xcomplex<f32>>} : () -> tensor<2x2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 2, 3>} : (tensor<2x2xcomplex<f32>>) -> (tensor<2x3xf32>)\n"
        "  func.return %out0 : tensor<2x3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[3.0, 3.0, 3.0], [1.0, 1.0, 1.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  func.return %out0 : tensor<2x3xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_fft, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"complex<$T>",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {"f32",
         "func.func @main(%in0: tensor<2x2x$T>) -> (tensor<2x3x$R>) {\n"
         "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 2, 3>} : (tensor<2x2x$T>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[(12.0, 0.0), (0.0, 0.0)], [(6.0, 0.0), (0.0, 0.0)]]> : tensor<2x2xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xcomplex<f32>>) -> tensor<2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.fft", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_fft, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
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

Test(op_fft, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[(12.0, 0.0), (0.0, 0.0)], [(6.0, 0.0), (0.0, 0.0)]]> : tensor<2x2xcomplex<f32>>} : () -> tensor<2x2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 2, 3>} : (tensor<2x2xcomplex<f32>>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_fft, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi1>) -> () {\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xi1>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_i1");
}

Test(op_fft, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = \"wrong\", fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_i2");
}

Test(op_fft, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = \"wrong\"} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_i3");
}

Test(op_fft, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4, 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_c1");
}

Test(op_fft, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f64>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_c2");
}

Test(op_fft, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_c3");
}

Test(op_fft, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 5>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_c4");
}

Test(op_fft, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<4xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fft_c5");
}

Test(op_fft, c5_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<4xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "fft_c5");
}

Test(op_fft, c5_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<1xcomplex<f32>>) -> () {\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 0>} : (tensor<1xcomplex<f32>>) -> (tensor<0xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}
