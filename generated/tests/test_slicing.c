/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_slice, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return %out0 : tensor<1x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[5, 7, 9]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>\n"
        "  func.return %out0 : tensor<1x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.slice", "");
}

Test(op_slice, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x5x$T>) -> (tensor<1x3x$R>) {\n"
         "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5x$T>) -> (tensor<1x3x$R>)\n"
         "  func.return %out0 : tensor<1x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x5x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x5xi32>) -> tensor<2x5x$S>\n"
         "  func.return %made0 : tensor<2x5x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.slice", programs, THLO_SET_USUAL);
}

Test(op_slice, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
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

Test(op_slice, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_i1");
}

Test(op_slice, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = \"wrong\", limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_i2");
}

Test(op_slice, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = \"wrong\", strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_i3");
}

Test(op_slice, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = \"wrong\"} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_i4");
}

Test(op_slice, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_c1");
}

Test(op_slice, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_c2");
}

Test(op_slice, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 6>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_c3");
}

Test(op_slice, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 0>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_c4");
}

Test(op_slice, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "slice_c5");
}

Test(op_real_dynamic_slice, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[11, 13]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.real_dynamic_slice", "");
}

Test(op_real_dynamic_slice, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<5x$T>) -> (tensor<2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5x$T>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<5x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[10, 11, 12, 13, 14]> : tensor<5xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<5xi32>) -> tensor<5x$S>\n"
         "  func.return %made0 : tensor<5x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.real_dynamic_slice", programs, THLO_SET_USUAL);
}

Test(op_real_dynamic_slice, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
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

Test(op_real_dynamic_slice, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_x1");
}

Test(op_real_dynamic_slice, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi1>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_x2");
}

Test(op_real_dynamic_slice, x3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi1>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_x3");
}

Test(op_real_dynamic_slice, x4_kind)
{
    const char *program =
        "func.func @main(%in3: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_x4");
}

Test(op_real_dynamic_slice, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s1");
}

Test(op_real_dynamic_slice, s2)
{
    const char *program =
        "func.func @main(%in3: tensor<1xi16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi16>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s2");
}

Test(op_real_dynamic_slice, s3)
{
    const char *program =
        "func.func @main(%in0: tensor<5x5xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5x5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s3");
}

Test(op_real_dynamic_slice, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[6]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s4");
}

Test(op_real_dynamic_slice, s5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[0]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s5");
}

Test(op_real_dynamic_slice, s6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_dynamic_slice_s6");
}

Test(op_real_dynamic_slice, s4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[6]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_real_dynamic_slice, s5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[0]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_real_dynamic_slice, s6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_slice, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return %out0 : tensor<1x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[2, 3]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  func.return %out0 : tensor<1x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_slice", "");
}

Test(op_dynamic_slice, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<1x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
         "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3x$T>, tensor<i64>, tensor<i64>) -> (tensor<1x2x$R>)\n"
         "  func.return %out0 : tensor<1x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_slice", programs, THLO_SET_USUAL);
}

Test(op_dynamic_slice, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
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

Test(op_dynamic_slice, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_i1");
}

Test(op_dynamic_slice, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<i1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i1>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_i2");
}

Test(op_dynamic_slice, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = \"wrong\"} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_i3");
}

Test(op_dynamic_slice, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1xi32>, %in2: tensor<1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_i2");
}

Test(op_dynamic_slice, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_c1");
}

Test(op_dynamic_slice, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_c2");
}

Test(op_dynamic_slice, c3)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>, %in2: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i32>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_c3");
}

Test(op_dynamic_slice, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 4>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_c4");
}

Test(op_dynamic_slice, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x1xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_slice_c5");
}

Test(op_dynamic_update_slice, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 8, 9]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_update_slice", "");
}

Test(op_dynamic_update_slice, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>, %in1: tensor<1x2x$T>) -> (tensor<2x3x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
         "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
         "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3x$T>, tensor<1x2x$T>, tensor<i64>, tensor<i64>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>, tensor<1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[8, 9]]> : tensor<1x2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<1x2xi32>) -> tensor<1x2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x3x$S>, tensor<1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_update_slice", programs, THLO_SET_USUAL);
}

Test(op_dynamic_update_slice, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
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

Test(op_dynamic_update_slice, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_i1");
}

Test(op_dynamic_update_slice, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_i2");
}

Test(op_dynamic_update_slice, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<i1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i1>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_i3");
}

Test(op_dynamic_update_slice, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<1xi32>, %in3: tensor<1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_i3");
}

Test(op_dynamic_update_slice, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c1");
}

Test(op_dynamic_update_slice, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi64>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c2");
}

Test(op_dynamic_update_slice, c2_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi64>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "dynamic_update_slice_c2");
}

Test(op_dynamic_update_slice, c3)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c3");
}

Test(op_dynamic_update_slice, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c4");
}

Test(op_dynamic_update_slice, c5)
{
    const char *program =
        "func.func @main(%in2: tensor<i32>, %in3: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i32>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c5");
}

Test(op_dynamic_update_slice, c6)
{
    const char *program =
        "func.func @main(%in1: tensor<1x4xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x4xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_update_slice_c6");
}

Test(op_dynamic_update_slice, c2_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>, %in1: tensor<1x2xbf16>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xf32>, tensor<1x2xbf16>, tensor<i64>, tensor<i64>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_pad, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<6xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return %out0 : tensor<6xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<6xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[9, 2, 9, 3, 9, 9]> : tensor<6xi32>} : () -> tensor<6xi32>\n"
        "  func.return %out0 : tensor<6xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.pad", "");
}

Test(op_pad, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>, %in1: tensor<$T>) -> (tensor<6x$R>) {\n"
         "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3x$T>, tensor<$T>) -> (tensor<6x$R>)\n"
         "  func.return %out0 : tensor<6x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<9> : tensor<i32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<i32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.pad", programs, THLO_SET_USUAL);
}

Test(op_pad, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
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

Test(op_pad, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i1");
}

Test(op_pad, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i2");
}

Test(op_pad, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = \"wrong\", edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i3");
}

Test(op_pad, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = \"wrong\", interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i4");
}

Test(op_pad, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = \"wrong\"} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i5");
}

Test(op_pad, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<1xi32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_i2");
}

Test(op_pad, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_c1");
}

Test(op_pad, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "pad_c1");
}

Test(op_pad, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2, 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_c2");
}

Test(op_pad, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: -1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_c3");
}

Test(op_pad, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<7xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "pad_c4");
}

Test(op_pad, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf16>, %in1: tensor<f32>) -> () {\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xf16>, tensor<f32>) -> (tensor<6xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_dynamic_pad, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<6xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return %out0 : tensor<6xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<6xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[9, 2, 9, 3, 9, 9]> : tensor<6xi32>} : () -> tensor<6xi32>\n"
        "  func.return %out0 : tensor<6xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_pad", "");
}

Test(op_dynamic_pad, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>, %in1: tensor<$T>) -> (tensor<6x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3x$T>, tensor<$T>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6x$R>)\n"
         "  func.return %out0 : tensor<6x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<9> : tensor<i32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<i32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_pad", programs, THLO_SET_USUAL);
}

Test(op_dynamic_pad, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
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

Test(op_dynamic_pad, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i1");
}

Test(op_dynamic_pad, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i2");
}

Test(op_dynamic_pad, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi1>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i3");
}

Test(op_dynamic_pad, i4_kind)
{
    const char *program =
        "func.func @main(%in3: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi1>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i4");
}

Test(op_dynamic_pad, i5_kind)
{
    const char *program =
        "func.func @main(%in4: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi1>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i5");
}

Test(op_dynamic_pad, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<1xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i2");
}

Test(op_dynamic_pad, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<1x1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1x1xi32>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i3");
}

Test(op_dynamic_pad, i4)
{
    const char *program =
        "func.func @main(%in3: tensor<1x1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1x1xi32>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i4");
}

Test(op_dynamic_pad, i5)
{
    const char *program =
        "func.func @main(%in4: tensor<1x1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1x1xi32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_i5");
}

Test(op_dynamic_pad, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i64>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_c1");
}

Test(op_dynamic_pad, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i64>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "dynamic_pad_c1");
}

Test(op_dynamic_pad, c2)
{
    const char *program =
        "func.func @main(%in3: tensor<2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<2xi32>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_c2");
}

Test(op_dynamic_pad, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_c3");
}

Test(op_dynamic_pad, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<7xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_pad_c4");
}

Test(op_dynamic_pad, u1)
{
    const char *program =
        "func.func @main(%in4: tensor<1xi16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi16>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_pad_u1");
}

Test(op_dynamic_pad, i3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1xindex>, %in3: tensor<1xindex>, %in4: tensor<1xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xindex>, tensor<1xindex>, tensor<1xindex>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_pad, i4_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1xindex>, %in3: tensor<1xindex>, %in4: tensor<1xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xindex>, tensor<1xindex>, tensor<1xindex>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_pad, i5_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1xindex>, %in3: tensor<1xindex>, %in4: tensor<1xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xindex>, tensor<1xindex>, tensor<1xindex>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_pad, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf16>, %in1: tensor<f32>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xf16>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_dynamic_pad, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in4: tensor<1xi16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi16>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_pad_u1");
}
