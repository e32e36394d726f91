/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_convolution, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x3x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return %out0 : tensor<1x3x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x3x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[3.0, 8.0], [5.0, 17.0], [7.0, 26.0]]]> : tensor<1x3x2xf32>} : () -> tensor<1x3x2xf32>\n"
        "  func.return %out0 : tensor<1x3x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.convolution", "");
}

Test(op_convolution, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<1x4x1x$T>, %in1: tensor<2x1x2x$T>) -> (tensor<1x3x2x$R>) {\n"
         "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x$T>, tensor<2x1x2x$T>) -> (tensor<1x3x2x$R>)\n"
         "  func.return %out0 : tensor<1x3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x4x1x$S>, tensor<2x1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1x4x1xf32>) -> tensor<1x4x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1x2xf32>) -> tensor<2x1x2x$S>\n"
         "  func.return %made0, %made1 : tensor<1x4x1x$S>, tensor<2x1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.convolution", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_convolution, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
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

Test(op_convolution, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i1");
}

Test(op_convolution, i2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, !stablehlo.token) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i2");
}

Test(op_convolution, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {lhs_dilation = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i5");
}

Test(op_convolution, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {rhs_dilation = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i6");
}

Test(op_convolution, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {window_reversal = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i7");
}

Test(op_convolution, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = \"wrong\", input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i8");
}

Test(op_convolution, i9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = \"wrong\", input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i9");
}

Test(op_convolution, i10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = \"wrong\", kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i10");
}

Test(op_convolution, i11_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = \"wrong\", kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i11");
}

Test(op_convolution, i12_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = \"wrong\", kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i12");
}

Test(op_convolution, i13_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = \"wrong\", output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i13");
}

Test(op_convolution, i14_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = \"wrong\", output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i14");
}

Test(op_convolution, i15_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = \"wrong\", output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i15");
}

Test(op_convolution, i16_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = \"wrong\">} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i16");
}

Test(op_convolution, i17_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = \"wrong\", batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i17");
}

Test(op_convolution, i18_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = \"wrong\", dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i18");
}

Test(op_convolution, i19_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = \"wrong\", dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i19");
}

Test(op_convolution, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = \"wrong\"} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i3");
}

Test(op_convolution, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, padding = \"wrong\"} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_i4");
}

Test(op_convolution, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c1");
}

Test(op_convolution, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 1, 1>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c2");
}

Test(op_convolution, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 0>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c3");
}

Test(op_convolution, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, padding = dense<[[0, 0], [0, 0]]> : tensor<2x2xi64>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c4");
}

Test(op_convolution, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {lhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c5");
}

Test(op_convolution, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {lhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c6");
}

Test(op_convolution, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {rhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c7");
}

Test(op_convolution, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {rhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c8");
}

Test(op_convolution, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {window_reversal = array<i1: true, true>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c9");
}

Test(op_convolution, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 2 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c10");
}

Test(op_convolution, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 2 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c11");
}

Test(op_convolution, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c12");
}

Test(op_convolution, c13)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [0], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c13");
}

Test(op_convolution, c14)
{
    const char *program =
        "func.func @main(%in1: tensor<2x3x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x3x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c14");
}

Test(op_convolution, c15)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4x1xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 3 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<3x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c15");
}

Test(op_convolution, c16)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x3xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 3 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x3xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c16");
}

Test(op_convolution, c17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c17");
}

Test(op_convolution, c18)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [3], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c18");
}

Test(op_convolution, c19)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = []>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c19");
}

Test(op_convolution, c20)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 1, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c20");
}

Test(op_convolution, c21)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 0 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c21");
}

Test(op_convolution, c22)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 0 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c22");
}

Test(op_convolution, c23)
{
    const char *program =
        "func.func @main(%in0: tensor<2x4x2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 2 : i64, batch_group_count = 2 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<2x4x2xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c23");
}

Test(op_convolution, c24)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c24");
}

Test(op_convolution, c24_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "convolution_c24");
}

Test(op_convolution, c25)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 2>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c25");
}

Test(op_convolution, c27)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c27");
}

Test(op_convolution, c27_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "convolution_c27");
}

Test(op_convolution, c27_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "convolution_c27");
}

Test(op_convolution, c28)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c28");
}

Test(op_convolution, c29)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c29");
}

Test(op_convolution, c30)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f32:0, {0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c30");
}

Test(op_convolution, c31)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c31");
}

Test(op_convolution, c31_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "convolution_c31");
}

Test(op_convolution, c32)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f16, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c32");
}

Test(op_convolution, c33)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c33");
}

Test(op_convolution, c34)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2x!quant.uniform<i8:f16, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2x!quant.uniform<i8:f16, 0.5>>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convolution_c34");
}

Test(op_convolution, u1)
{
    const char *program =
        "func.func @main(%in1: tensor<0x1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<0x1x2xf32>) -> (tensor<1x5x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "convolution_u1");
}

Test(op_convolution, i5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {lhs_dilation = array<i64>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, i6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {rhs_dilation = array<i64>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, i7_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {window_reversal = array<i1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, i3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, i4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, padding = dense<> : tensor<0x2xi64>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, c24_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, c27_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, c27_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xbf16>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_convolution, c31_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<u8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<u8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_convolution, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<0x1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<0x1x2xf32>) -> (tensor<1x5x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "convolution_u1");
}

Test(op_dynamic_conv, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x3x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return %out0 : tensor<1x3x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x3x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[1.0, -1.0], [3.0, 8.0], [5.0, 17.0]]]> : tensor<1x3x2xf32>} : () -> tensor<1x3x2xf32>\n"
        "  func.return %out0 : tensor<1x3x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_conv", "");
}

Test(op_dynamic_conv, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<1x4x1x$T>, %in1: tensor<2x1x2x$T>) -> (tensor<1x3x2x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x$T>, tensor<2x1x2x$T>, tensor<1x2xi64>) -> (tensor<1x3x2x$R>)\n"
         "  func.return %out0 : tensor<1x3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x4x1x$S>, tensor<2x1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1x4x1xf32>) -> tensor<1x4x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1x2xf32>) -> tensor<2x1x2x$S>\n"
         "  func.return %made0, %made1 : tensor<1x4x1x$S>, tensor<2x1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_conv", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_dynamic_conv, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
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

Test(op_dynamic_conv, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i1");
}

Test(op_dynamic_conv, i2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, !stablehlo.token, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i2");
}

Test(op_dynamic_conv, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i5");
}

Test(op_dynamic_conv, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i6");
}

Test(op_dynamic_conv, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {window_reversal = \"wrong\", feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i7");
}

Test(op_dynamic_conv, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = \"wrong\", input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i8");
}

Test(op_dynamic_conv, i9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = \"wrong\", input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i9");
}

Test(op_dynamic_conv, i10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = \"wrong\", kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i10");
}

Test(op_dynamic_conv, i11_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = \"wrong\", kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i11");
}

Test(op_dynamic_conv, i12_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = \"wrong\", kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i12");
}

Test(op_dynamic_conv, i13_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = \"wrong\", output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i13");
}

Test(op_dynamic_conv, i14_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = \"wrong\", output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i14");
}

Test(op_dynamic_conv, i15_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = \"wrong\", output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i15");
}

Test(op_dynamic_conv, i16_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = \"wrong\">} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i16");
}

Test(op_dynamic_conv, i17_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = \"wrong\", batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i17");
}

Test(op_dynamic_conv, i18_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = \"wrong\", dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i18");
}

Test(op_dynamic_conv, i19_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = \"wrong\", dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i19");
}

Test(op_dynamic_conv, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi1>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i3");
}

Test(op_dynamic_conv, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = \"wrong\"} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i4");
}

Test(op_dynamic_conv, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_i3");
}

Test(op_dynamic_conv, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c1");
}

Test(op_dynamic_conv, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 1, 1>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c2");
}

Test(op_dynamic_conv, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 1, 1>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c2");
}

Test(op_dynamic_conv, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 0>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c3");
}

Test(op_dynamic_conv, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 0>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c3");
}

Test(op_dynamic_conv, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<2x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<2x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c4");
}

Test(op_dynamic_conv, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c5");
}

Test(op_dynamic_conv, c5_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c5");
}

Test(op_dynamic_conv, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c6");
}

Test(op_dynamic_conv, c6_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c6");
}

Test(op_dynamic_conv, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c7");
}

Test(op_dynamic_conv, c7_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c7");
}

Test(op_dynamic_conv, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c8");
}

Test(op_dynamic_conv, c8_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c8");
}

Test(op_dynamic_conv, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {window_reversal = array<i1: true, true>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c9");
}

Test(op_dynamic_conv, c9_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {window_reversal = array<i1: true, true>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c9");
}

Test(op_dynamic_conv, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 2 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c10");
}

Test(op_dynamic_conv, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 2 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c11");
}

Test(op_dynamic_conv, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c12");
}

Test(op_dynamic_conv, c13)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [0], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c13");
}

Test(op_dynamic_conv, c14)
{
    const char *program =
        "func.func @main(%in1: tensor<2x3x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x3x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c14");
}

Test(op_dynamic_conv, c15)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4x1xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 3 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<3x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c15");
}

Test(op_dynamic_conv, c16)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x3xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 3 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x3xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c16");
}

Test(op_dynamic_conv, c17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c17");
}

Test(op_dynamic_conv, c18)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [3], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c18");
}

Test(op_dynamic_conv, c19)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = []>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c19");
}

Test(op_dynamic_conv, c20)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 1, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c20");
}

Test(op_dynamic_conv, c21)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 0 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c21");
}

Test(op_dynamic_conv, c22)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 0 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c22");
}

Test(op_dynamic_conv, c23)
{
    const char *program =
        "func.func @main(%in0: tensor<2x4x2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 2 : i64, batch_group_count = 2 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<2x4x2xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c23");
}

Test(op_dynamic_conv, c24)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c24");
}

Test(op_dynamic_conv, c24_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c24");
}

Test(op_dynamic_conv, c25)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 2>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c25");
}

Test(op_dynamic_conv, c27)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c27");
}

Test(op_dynamic_conv, c27_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c27");
}

Test(op_dynamic_conv, c27_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xi32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "dynamic_conv_c27");
}

Test(op_dynamic_conv, c28)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c28");
}

Test(op_dynamic_conv, c29)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c29");
}

Test(op_dynamic_conv, c30)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f32:0, {0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c30");
}

Test(op_dynamic_conv, c31)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c31");
}

Test(op_dynamic_conv, c31_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i4:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_c31");
}

Test(op_dynamic_conv, c32)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f16, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c32");
}

Test(op_dynamic_conv, c33)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c33");
}

Test(op_dynamic_conv, c34)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2x!quant.uniform<i8:f16, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2x!quant.uniform<i8:f16, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_conv_c34");
}

Test(op_dynamic_conv, u1)
{
    const char *program =
        "func.func @main(%in1: tensor<0x1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<0x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x5x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_u1");
}

Test(op_dynamic_conv, i2_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_i2");
}

Test(op_dynamic_conv, i5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, i6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, i7_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {window_reversal = array<i1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, i4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 1, 1>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 0>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c5_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c6_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {lhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c7_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 1, 1>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c8_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {rhs_dilation = array<i64: 0>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c9_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {window_reversal = array<i1: true, true>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c24_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, precision_config = [], dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c25_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>, window_strides = array<i64: 2>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c26_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<6xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c27_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, c27_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1x2xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xbf16>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_dynamic_conv, c31_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4x1x!quant.uniform<u8:f32, 0.5>>, %in1: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1x!quant.uniform<u8:f32, 0.5>>, tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2xi64>) -> (tensor<1x3x2x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_conv, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<0x1x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<0x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x5x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_conv_u1");
}
