/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_batch_norm_inference, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return %out0 : tensor<4x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[-1.0, 12.0], [-1.0, 12.0], [-1.0, 12.0], [3.0, 4.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  func.return %out0 : tensor<4x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.batch_norm_inference", "");
}

Test(op_batch_norm_inference, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<4x2x$T>, %in1: tensor<2x$T>, %in2: tensor<2x$T>, %in3: tensor<2x$T>, %in4: tensor<2x$T>) -> (tensor<4x2x$R>) {\n"
         "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>, tensor<2x$T>, tensor<2x$T>) -> (tensor<4x2x$R>)\n"
         "  func.return %out0 : tensor<4x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4x2xf32>) -> tensor<4x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 4.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made2_ = stablehlo.constant dense<[0.0, 10.0]> : tensor<2xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made3_ = stablehlo.constant dense<[1.0, 8.0]> : tensor<2xf32>\n"
         "  %made3 = stablehlo.convert %made3_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made4_ = stablehlo.constant dense<[3.0, 3.0]> : tensor<2xf32>\n"
         "  %made4 = stablehlo.convert %made4_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1, %made2, %made3, %made4 : tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.batch_norm_inference", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_batch_norm_inference, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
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

Test(op_batch_norm_inference, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4x2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xi1>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i1");
}

Test(op_batch_norm_inference, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xi1>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i2");
}

Test(op_batch_norm_inference, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i3");
}

Test(op_batch_norm_inference, i4_kind)
{
    const char *program =
        "func.func @main(%in3: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi1>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i4");
}

Test(op_batch_norm_inference, i5_kind)
{
    const char *program =
        "func.func @main(%in4: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi1>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i5");
}

Test(op_batch_norm_inference, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = \"wrong\", feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i6");
}

Test(op_batch_norm_inference, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = \"wrong\"} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i7");
}

Test(op_batch_norm_inference, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i2");
}

Test(op_batch_norm_inference, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i3");
}

Test(op_batch_norm_inference, i4)
{
    const char *program =
        "func.func @main(%in3: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i4");
}

Test(op_batch_norm_inference, i5)
{
    const char *program =
        "func.func @main(%in4: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_i5");
}

Test(op_batch_norm_inference, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 2 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c1");
}

Test(op_batch_norm_inference, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c2");
}

Test(op_batch_norm_inference, c2_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "batch_norm_inference_c2");
}

Test(op_batch_norm_inference, c3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<3xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c3");
}

Test(op_batch_norm_inference, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c4");
}

Test(op_batch_norm_inference, c5)
{
    const char *program =
        "func.func @main(%in3: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c5");
}

Test(op_batch_norm_inference, c6)
{
    const char *program =
        "func.func @main(%in4: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c6");
}

Test(op_batch_norm_inference, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<5x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_inference_c7");
}

Test(op_batch_norm_inference, c2_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_batch_norm_training, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return %out0, %out1, %out2 : tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[-1.0, 12.0], [-1.0, 12.0], [-1.0, 12.0], [3.0, 4.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out2 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0, %out1, %out2 : tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.batch_norm_training", "");
}

Test(op_batch_norm_training, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<4x2x$T>, %in1: tensor<2x$T>, %in2: tensor<2x$T>) -> (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>) {\n"
         "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>) -> (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>)\n"
         "  func.return %out0, %out1, %out2 : tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4x2xf32>) -> tensor<4x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 4.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made2_ = stablehlo.constant dense<[0.0, 10.0]> : tensor<2xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1, %made2 : tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.batch_norm_training", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_batch_norm_training, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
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

Test(op_batch_norm_training, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4x2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xi1>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i1");
}

Test(op_batch_norm_training, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xi1>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i2");
}

Test(op_batch_norm_training, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xi1>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i3");
}

Test(op_batch_norm_training, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = \"wrong\", feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i4");
}

Test(op_batch_norm_training, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = \"wrong\"} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i5");
}

Test(op_batch_norm_training, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<1x2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i2");
}

Test(op_batch_norm_training, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<f32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_i3");
}

Test(op_batch_norm_training, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 2 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c1");
}

Test(op_batch_norm_training, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c2");
}

Test(op_batch_norm_training, c2_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "batch_norm_training_c2");
}

Test(op_batch_norm_training, c3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<3xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c3");
}

Test(op_batch_norm_training, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<3xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c4");
}

Test(op_batch_norm_training, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c5");
}

Test(op_batch_norm_training, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c6");
}

Test(op_batch_norm_training, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<5x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_training_c7");
}

Test(op_batch_norm_training, c2_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_batch_norm_grad, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return %out0, %out1, %out2 : tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[2.75, 0.0], [-1.25, 0.0], [-1.25, 0.0], [-0.25, 0.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out2 = \"stablehlo.constant\"() {value = dense<[4.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0, %out1, %out2 : tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.batch_norm_grad", "");
}

Test(op_batch_norm_grad, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<4x2x$T>, %in1: tensor<2x$T>, %in2: tensor<2x$T>, %in3: tensor<2x$T>, %in4: tensor<4x2x$T>) -> (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>) {\n"
         "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>, tensor<2x$T>, tensor<4x2x$T>) -> (tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>)\n"
         "  func.return %out0, %out1, %out2 : tensor<4x2x$T>, tensor<2x$T>, tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<4x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4x2xf32>) -> tensor<4x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 4.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made2_ = stablehlo.constant dense<[1.0, 8.0]> : tensor<2xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made3_ = stablehlo.constant dense<[3.0, 3.0]> : tensor<2xf32>\n"
         "  %made3 = stablehlo.convert %made3_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made4_ = stablehlo.constant dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>\n"
         "  %made4 = stablehlo.convert %made4_ : (tensor<4x2xf32>) -> tensor<4x2x$S>\n"
         "  func.return %made0, %made1, %made2, %made3, %made4 : tensor<4x2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<2x$S>, tensor<4x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.batch_norm_grad", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_batch_norm_grad, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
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

Test(op_batch_norm_grad, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4x2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xi1>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i1");
}

Test(op_batch_norm_grad, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xi1>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i2");
}

Test(op_batch_norm_grad, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xi1>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i3");
}

Test(op_batch_norm_grad, i4_kind)
{
    const char *program =
        "func.func @main(%in3: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi1>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i4");
}

Test(op_batch_norm_grad, i5_kind)
{
    const char *program =
        "func.func @main(%in4: tensor<4x2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xi1>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i5");
}

Test(op_batch_norm_grad, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = \"wrong\", feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i6");
}

Test(op_batch_norm_grad, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = \"wrong\"} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i7");
}

Test(op_batch_norm_grad, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<1x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i2");
}

Test(op_batch_norm_grad, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i3");
}

Test(op_batch_norm_grad, i4)
{
    const char *program =
        "func.func @main(%in3: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_i4");
}

Test(op_batch_norm_grad, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 2 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_c1");
}

Test(op_batch_norm_grad, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_c2");
}

Test(op_batch_norm_grad, c2_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "batch_norm_grad_c2");
}

Test(op_batch_norm_grad, c3)
{
    const char *program =
        "func.func @main(%in4: tensor<5x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<5x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_c3");
}

Test(op_batch_norm_grad, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_c4");
}

Test(op_batch_norm_grad, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 0 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "batch_norm_grad_c5");
}

Test(op_batch_norm_grad, c2_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf64>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}
