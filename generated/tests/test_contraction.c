/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_dot_general, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x1x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x1x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[12.0]], [[2.5]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dot_general", "");
}

Test(op_dot_general, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x1x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[[1.0, 0.5]], [[2.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<2.0> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[[0]], [[1]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2, %in3, %in4) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2>, rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 3, zero_idx = 4>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x2xf32>, tensor<2x1x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x1x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[22.0]], [[-30.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_dot_general, example_3_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x1x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[3.0]], [[4.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[[1]], [[0]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<lhs = #stablehlo.tensor_sparsity_config<num_non_zero = 1, block_size = 2, dimension = 2, stride = 1, idx = 2>>} : (tensor<2x1x1xf32>, tensor<2x2x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x1x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[3.0]], [[2.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_dot_general, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x1x2x$T>, %in1: tensor<2x2x1x$T>) -> (tensor<2x1x1x$R>) {\n"
         "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x$T>, tensor<2x2x1x$T>) -> (tensor<2x1x1x$R>)\n"
         "  func.return %out0 : tensor<2x1x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x2x$S>, tensor<2x2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1x2xf32>) -> tensor<2x1x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x2x1xf32>) -> tensor<2x2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x1x2x$S>, tensor<2x2x1x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x1x2x$T>, %in1: tensor<2x2x1x$T>, %in2: tensor<2x1x2x$T>, %in3: tensor<2x1x1x$T>) -> (tensor<2x1x1x$R>) {\n"
         "  %in4 = \"stablehlo.constant\"() {value = dense<[[[0]], [[1]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
         "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2, %in3, %in4) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2>, rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 3, zero_idx = 4>>} : (tensor<2x1x2x$T>, tensor<2x2x1x$T>, tensor<2x1x2x$T>, tensor<2x1x1x$T>, tensor<2x1x1xi8>) -> (tensor<2x1x1x$R>)\n"
         "  func.return %out0 : tensor<2x1x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x2x$S>, tensor<2x2x1x$S>, tensor<2x1x2x$S>, tensor<2x1x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1x2xf32>) -> tensor<2x1x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x2x1xf32>) -> tensor<2x2x1x$S>\n"
         "  %made2_ = stablehlo.constant dense<[[[1.0, 0.5]], [[2.0, 4.0]]]> : tensor<2x1x2xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<2x1x2xf32>) -> tensor<2x1x2x$S>\n"
         "  %made3_ = stablehlo.constant dense<2.0> : tensor<2x1x1xf32>\n"
         "  %made3 = stablehlo.convert %made3_ : (tensor<2x1x1xf32>) -> tensor<2x1x1x$S>\n"
         "  func.return %made0, %made1, %made2, %made3 : tensor<2x1x2x$S>, tensor<2x2x1x$S>, tensor<2x1x2x$S>, tensor<2x1x1x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x1x1x$T>, %in1: tensor<2x2x1x$T>) -> (tensor<2x1x1x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[[[1]], [[0]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
         "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<lhs = #stablehlo.tensor_sparsity_config<num_non_zero = 1, block_size = 2, dimension = 2, stride = 1, idx = 2>>} : (tensor<2x1x1x$T>, tensor<2x2x1x$T>, tensor<2x1x1xi8>) -> (tensor<2x1x1x$R>)\n"
         "  func.return %out0 : tensor<2x1x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x1x$S>, tensor<2x2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[3.0]], [[4.0]]]> : tensor<2x1x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1x1xf32>) -> tensor<2x1x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x2x1xf32>) -> tensor<2x2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x1x1x$S>, tensor<2x2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dot_general", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_dot_general, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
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

Test(op_dot_general, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[[1.0, 0.5]], [[2.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<2.0> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[[0]], [[1]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2, %in3, %in4) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2>, rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 3, zero_idx = 4>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x2xf32>, tensor<2x1x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dot_general, example_3_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[3.0]], [[4.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[[1]], [[0]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<lhs = #stablehlo.tensor_sparsity_config<num_non_zero = 1, block_size = 2, dimension = 2, stride = 1, idx = 2>>} : (tensor<2x1x1xf32>, tensor<2x2x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dot_general, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i1");
}

Test(op_dot_general, i2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, !stablehlo.token) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i2");
}

Test(op_dot_general, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = \"wrong\", rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i3");
}

Test(op_dot_general, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = \"wrong\", lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i4");
}

Test(op_dot_general, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = \"wrong\", rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i5");
}

Test(op_dot_general, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i6");
}

Test(op_dot_general, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {precision_config = \"wrong\", dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i7");
}

Test(op_dot_general, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i8");
}

Test(op_dot_general, i9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<rhs_precision_type = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i9");
}

Test(op_dot_general, i10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<accumulation_type = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i10");
}

Test(op_dot_general, i11_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_component_count = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i11");
}

Test(op_dot_general, i12_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<rhs_component_count = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i12");
}

Test(op_dot_general, i13_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<num_primitive_operations = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i13");
}

Test(op_dot_general, i14_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<allow_imprecise_accumulation = \"wrong\">} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i14");
}

Test(op_dot_general, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = \"wrong\"} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_x2");
}

Test(op_dot_general, x3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_x3");
}

Test(op_dot_general, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = \"wrong\"} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_x4");
}

Test(op_dot_general, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = \"wrong\"} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_x5");
}

Test(op_dot_general, i8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = i8, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i8");
}

Test(op_dot_general, i9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = i8, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i9");
}

Test(op_dot_general, i10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = i32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_i10");
}

Test(op_dot_general, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c1");
}

Test(op_dot_general, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = []>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c2");
}

Test(op_dot_general, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c3");
}

Test(op_dot_general, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c4");
}

Test(op_dot_general, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [3], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c5");
}

Test(op_dot_general, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [-1], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c6");
}

Test(op_dot_general, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [3], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c7");
}

Test(op_dot_general, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [3]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c8");
}

Test(op_dot_general, c9)
{
    const char *program =
        "func.func @main(%in1: tensor<7x2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<7x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c9");
}

Test(op_dot_general, c10)
{
    const char *program =
        "func.func @main(%in1: tensor<2x7x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x7x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c10");
}

Test(op_dot_general, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c11");
}

Test(op_dot_general, c11_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dot_general_c11");
}

Test(op_dot_general, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c12");
}

Test(op_dot_general, c13)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2x1xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xbf16>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c13");
}

Test(op_dot_general, c14)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c14");
}

Test(op_dot_general, c15)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2x1x!quant.uniform<i8:f32, 0.5:3>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1x!quant.uniform<i8:f32, 0.5:3>>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c15");
}

Test(op_dot_general, c16)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2x1x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c16");
}

Test(op_dot_general, c17)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x2x1x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x1x!quant.uniform<i4:f32, 0.5>>) -> (tensor<2x1x1x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c17");
}

Test(op_dot_general, c17_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x2x1x!quant.uniform<i4:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x1x!quant.uniform<i4:f32, 0.5>>) -> (tensor<2x1x1x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dot_general_c17");
}

Test(op_dot_general, c18)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x2x1x!quant.uniform<i8:f16, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x1x!quant.uniform<i8:f16, 0.5>>) -> (tensor<2x1x1x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c18");
}

Test(op_dot_general, c19)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<2x2x1x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x1x!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x1x1x!quant.uniform<i8:f32:1, {0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c19");
}

Test(op_dot_general, c20)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2x1x!quant.uniform<i8:f16, 0.5>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1x!quant.uniform<i8:f16, 0.5>>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c20");
}

Test(op_dot_general, c21)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>], dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c21");
}

Test(op_dot_general, c22)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c22");
}

Test(op_dot_general, c23)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 0, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c23");
}

Test(op_dot_general, c24)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 0, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_c24");
}

Test(op_dot_general, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s1");
}

Test(op_dot_general, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s2");
}

Test(op_dot_general, s3)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s3");
}

Test(op_dot_general, s4)
{
    const char *program =
        "func.func @main(%in2: tensor<3x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<3x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s4");
}

Test(op_dot_general, s5)
{
    const char *program =
        "func.func @main(%in2: tensor<3x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<3x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s5");
}

Test(op_dot_general, s6)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xf32>, %in3: tensor<1x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2, %in3) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2, zero_idx = 3>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s6");
}

Test(op_dot_general, s7)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xf32>, %in3: tensor<1x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2, %in3) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2, zero_idx = 3>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s7");
}

Test(op_dot_general, s8)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<lhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2, strides = [4, 0, 0], steps = [1, 0, 0]>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s8");
}

Test(op_dot_general, s9)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, block_scaling_config = #stablehlo.block_scaling_config<rhs = #stablehlo.tensor_block_scaling_config<scale_idx = 2, strides = [4, 0, 0], steps = [1, 0, 0]>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s9");
}

Test(op_dot_general, s10)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<lhs = #stablehlo.tensor_sparsity_config<num_non_zero = 2, block_size = 4, dimension = 2, stride = 1, idx = 2>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s10");
}

Test(op_dot_general, s11)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x1xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<rhs = #stablehlo.tensor_sparsity_config<num_non_zero = 2, block_size = 4, dimension = 1, stride = 1, idx = 2>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x1xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s11");
}

Test(op_dot_general, s12)
{
    const char *program =
        "func.func @main(%in2: tensor<2x1x2xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1, %in2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, sparsity_config = #stablehlo.sparsity_config<lhs = #stablehlo.tensor_sparsity_config<num_non_zero = 1, block_size = 2, dimension = 2, stride = 1, idx = 2>>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>, tensor<2x1x2xi8>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_general_s12");
}

Test(op_dot_general, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 2, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dot_general_u1");
}

Test(op_dot_general, c11_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {precision_config = [#stablehlo<precision HIGH>], dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dot_general, c13_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2x1xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xbf16>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dot_general, c17_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1x2x!quant.uniform<u8:f32, 0.5>>, %in1: tensor<2x2x1x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2x!quant.uniform<u8:f32, 0.5>>, tensor<2x2x1x!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x1x1x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dot_general, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, algorithm = #stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 2, allow_imprecise_accumulation = false>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dot_general_u1");
}

Test(op_dot, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[12.0, 34.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dot", "");
}

Test(op_dot, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[10.0, 1.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dot", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_dot, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_dot, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_x1");
}

Test(op_dot, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, !stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_x2");
}

Test(op_dot, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) {precision_config = \"wrong\"} : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_x3");
}

Test(op_dot, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2x2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<1x2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_s1");
}

Test(op_dot, s2)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<3xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_s2");
}

Test(op_dot, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) {precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>]} : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_s3");
}

Test(op_dot, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dot_s4");
}

Test(op_einsum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[12.0, 34.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.einsum", "");
}

Test(op_einsum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x2x$T>, %in1: tensor<1x2x$T>) -> (tensor<1x2x$R>) {\n"
         "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2x$T>, tensor<1x2x$T>) -> (tensor<1x2x$R>)\n"
         "  func.return %out0 : tensor<1x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>, tensor<1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xf32>) -> tensor<2x2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10.0, 1.0]]> : tensor<1x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<1x2xf32>) -> tensor<1x2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x2x$S>, tensor<1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.einsum", programs, THLO_SET_USUAL);
}

Test(op_einsum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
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

Test(op_einsum, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_x1");
}

Test(op_einsum, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_x2");
}

Test(op_einsum, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = [7]} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_x3");
}

Test(op_einsum, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ab->c\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_s1");
}

Test(op_einsum, s2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x3xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_s2");
}

Test(op_einsum, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "einsum_s3");
}

Test(op_einsum, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ab->c\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_einsum, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<1x3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x3xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_einsum, s3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_unary_einsum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[8.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.unary_einsum", "");
}

Test(op_unary_einsum, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"...ii\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[5.0, 13.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_unary_einsum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x2x2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2x2xf32>) -> tensor<2x2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x2x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x2x2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"...ii\"} : (tensor<2x2x2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2x2xf32>) -> tensor<2x2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.unary_einsum", programs, THLO_SET_USUAL);
}

Test(op_unary_einsum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_unary_einsum, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"...ii\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_unary_einsum, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unary_einsum_x1");
}

Test(op_unary_einsum, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = [7]} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unary_einsum_x2");
}

Test(op_unary_einsum, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"ab->c\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unary_einsum_s1");
}

Test(op_unary_einsum, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x3x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unary_einsum_s2");
}

Test(op_unary_einsum, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unary_einsum_s3");
}

Test(op_unary_einsum, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"ab->c\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_unary_einsum, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x3x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_unary_einsum, s3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_ragged_dot, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return %out0 : tensor<3x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[10.0], [20.0], [-3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  func.return %out0 : tensor<3x1xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.ragged_dot", "");
}

Test(op_chlo_ragged_dot, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x1x1xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0], [1.0], [5.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [0], rhs_group_dimensions = []>} : (tensor<3x1xf32>, tensor<3x1xf32>, tensor<2xi32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x1x1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[[12.0]], [[15.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  func.return %out0 : tensor<2x1x1xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_chlo_ragged_dot, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x1x$T>, %in1: tensor<2x1x1x$T>) -> (tensor<3x1x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
         "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1x$T>, tensor<2x1x1x$T>, tensor<2xi32>) -> (tensor<3x1x$R>)\n"
         "  func.return %out0 : tensor<3x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x1x$S>, tensor<2x1x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x1xf32>) -> tensor<3x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1x1xf32>) -> tensor<2x1x1x$S>\n"
         "  func.return %made0, %made1 : tensor<3x1x$S>, tensor<2x1x1x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<3x1x$T>, %in1: tensor<3x1x$T>) -> (tensor<2x1x1x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
         "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [0], rhs_group_dimensions = []>} : (tensor<3x1x$T>, tensor<3x1x$T>, tensor<2xi32>) -> (tensor<2x1x1x$R>)\n"
         "  func.return %out0 : tensor<2x1x1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x1x$S>, tensor<3x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x1xf32>) -> tensor<3x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10.0], [1.0], [5.0]]> : tensor<3x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3x1xf32>) -> tensor<3x1x$S>\n"
         "  func.return %made0, %made1 : tensor<3x1x$S>, tensor<3x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.ragged_dot", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_ragged_dot, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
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

Test(op_chlo_ragged_dot, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0], [1.0], [5.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [0], rhs_group_dimensions = []>} : (tensor<3x1xf32>, tensor<3x1xf32>, tensor<2xi32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_ragged_dot, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (!stablehlo.token, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x1");
}

Test(op_chlo_ragged_dot, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, !stablehlo.token, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x2");
}

Test(op_chlo_ragged_dot, x3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi1>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x3");
}

Test(op_chlo_ragged_dot, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = \"wrong\", lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x4");
}

Test(op_chlo_ragged_dot, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<rhs_batching_dimensions = \"wrong\", lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x5");
}

Test(op_chlo_ragged_dot, x6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = \"wrong\", rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x6");
}

Test(op_chlo_ragged_dot, x7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = \"wrong\", lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x7");
}

Test(op_chlo_ragged_dot, x8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = \"wrong\", rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x8");
}

Test(op_chlo_ragged_dot, x9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = \"wrong\">} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x9");
}

Test(op_chlo_ragged_dot, x10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {precision_config = \"wrong\", ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_x10");
}

Test(op_chlo_ragged_dot, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s1");
}

Test(op_chlo_ragged_dot, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [1]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s2");
}

Test(op_chlo_ragged_dot, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<rhs_batching_dimensions = [2], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s3");
}

Test(op_chlo_ragged_dot, s4)
{
    const char *program =
        "func.func @main(%in1: tensor<2x4x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x4x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s4");
}

Test(op_chlo_ragged_dot, s5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0, 1], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s5");
}

Test(op_chlo_ragged_dot, s6)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<3x2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s6");
}

Test(op_chlo_ragged_dot, s7)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<3xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s7");
}

Test(op_chlo_ragged_dot, s8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {precision_config = [#chlo<precision HIGH>, #chlo<precision HIGH>, #chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s8");
}

Test(op_chlo_ragged_dot, s9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<2x3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ragged_dot_s9");
}
