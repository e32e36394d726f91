/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_gather, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 8], [1, 2], [7, 8]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.gather", "");
}

Test(op_gather, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3xui64>) -> (tensor<3xi32>)\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3, 4, 9]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_gather, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>) -> (tensor<3x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
         "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3x1xi64>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xi32>) -> tensor<3x3x$S>\n"
         "  func.return %made0 : tensor<3x3x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>) -> (tensor<3x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
         "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3xui64>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xi32>) -> tensor<3x3x$S>\n"
         "  func.return %made0 : tensor<3x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.gather", programs, THLO_SET_USUAL);
}

Test(op_gather, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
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

Test(op_gather, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3xui64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_gather, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i1");
}

Test(op_gather, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<3x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi1>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i2");
}

Test(op_gather, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = \"wrong\", collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i3");
}

Test(op_gather, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i4");
}

Test(op_gather, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], operand_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i5");
}

Test(op_gather, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i6");
}

Test(op_gather, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = \"wrong\", index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i7");
}

Test(op_gather, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = \"wrong\">} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i8");
}

Test(op_gather, i9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = \"wrong\", dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i9");
}

Test(op_gather, i10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, indices_are_sorted = \"wrong\", dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_i10");
}

Test(op_gather, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c1");
}

Test(op_gather, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 3>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c2");
}

Test(op_gather, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c3");
}

Test(op_gather, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [2, 1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c4");
}

Test(op_gather, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c5");
}

Test(op_gather, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c6");
}

Test(op_gather, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c7");
}

Test(op_gather, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c8");
}

Test(op_gather, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 2, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c9");
}

Test(op_gather, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [], operand_batching_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c10");
}

Test(op_gather, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c11");
}

Test(op_gather, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c12");
}

Test(op_gather, c13)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c13");
}

Test(op_gather, c14)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c14");
}

Test(op_gather, c15)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c15");
}

Test(op_gather, c16)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c16");
}

Test(op_gather, c17)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x4xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c17");
}

Test(op_gather, c18)
{
    const char *program =
        "func.func @main(%in1: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c18");
}

Test(op_gather, c19)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [2], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c19");
}

Test(op_gather, c20)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c20");
}

Test(op_gather, c21)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 4>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c21");
}

Test(op_gather, c22)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 3>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c22");
}

Test(op_gather, c23)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c23");
}

Test(op_dynamic_gather, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 8], [1, 2], [7, 8]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_gather", "");
}

Test(op_dynamic_gather, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 1]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3xui64>, tensor<2xi64>) -> (tensor<3xi32>)\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3, 4, 9]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_dynamic_gather, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>) -> (tensor<3x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xi32>) -> tensor<3x3x$S>\n"
         "  func.return %made0 : tensor<3x3x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>) -> (tensor<3x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 1]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3xui64>, tensor<2xi64>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xi32>) -> tensor<3x3x$S>\n"
         "  func.return %made0 : tensor<3x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_gather", programs, THLO_SET_USUAL);
}

Test(op_dynamic_gather, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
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

Test(op_dynamic_gather, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 0, 18446744073709551615]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 1]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3xui64>, tensor<2xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_gather, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i1");
}

Test(op_dynamic_gather, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<3x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi1>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i2");
}

Test(op_dynamic_gather, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi1>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i3");
}

Test(op_dynamic_gather, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = \"wrong\", collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i4");
}

Test(op_dynamic_gather, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i5");
}

Test(op_dynamic_gather, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = \"wrong\", index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i6");
}

Test(op_dynamic_gather, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = \"wrong\">} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i7");
}

Test(op_dynamic_gather, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {indices_are_sorted = \"wrong\", dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i8");
}

Test(op_dynamic_gather, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], operand_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_x1");
}

Test(op_dynamic_gather, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_x2");
}

Test(op_dynamic_gather, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<1x2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_i3");
}

Test(op_dynamic_gather, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c1");
}

Test(op_dynamic_gather, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 3>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c2");
}

Test(op_dynamic_gather, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c3");
}

Test(op_dynamic_gather, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [2, 1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c4");
}

Test(op_dynamic_gather, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c5");
}

Test(op_dynamic_gather, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c6");
}

Test(op_dynamic_gather, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c7");
}

Test(op_dynamic_gather, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c8");
}

Test(op_dynamic_gather, c9)
{
    const char *program =
        "func.func @main(%in1: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x2xi32>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c9");
}

Test(op_dynamic_gather, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [2], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c10");
}

Test(op_dynamic_gather, c11)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c11");
}

Test(op_dynamic_gather, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c12");
}

Test(op_dynamic_gather, c13)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c13");
}

Test(op_dynamic_gather, c14)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_c14");
}

Test(op_dynamic_gather, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<3x0xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [], operand_batching_dims = [1, 0], start_index_map = [], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x0xi32>, tensor<2xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s1");
}

Test(op_dynamic_gather, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s2");
}

Test(op_dynamic_gather, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s3");
}

Test(op_dynamic_gather, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s4");
}

Test(op_dynamic_gather, s5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s5");
}

Test(op_dynamic_gather, s6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s6");
}

Test(op_dynamic_gather, s7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s7");
}

Test(op_dynamic_gather, s8)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4xi32>, %in2: tensor<2xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x4xi32>, tensor<3x1xi64>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_gather_s8");
}

Test(op_torch_index_select, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[3, 1], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.torch_index_select", "");
}

Test(op_torch_index_select, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<2x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
         "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3x$T>, tensor<2x2xi64>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.torch_index_select", programs, THLO_SET_USUAL);
}

Test(op_torch_index_select, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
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

Test(op_torch_index_select, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_x1");
}

Test(op_torch_index_select, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_x2");
}

Test(op_torch_index_select, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = \"wrong\", batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_x3");
}

Test(op_torch_index_select, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = \"wrong\"} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_x4");
}

Test(op_torch_index_select, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xf32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_s1");
}

Test(op_torch_index_select, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 2 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_s2");
}

Test(op_torch_index_select, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<3x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_s3");
}

Test(op_torch_index_select, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "torch_index_select_s4");
}

Test(op_torch_index_select, s1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xf32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_torch_index_select, s2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 2 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_torch_index_select, s3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<3x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_torch_index_select, s4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return %out0 : tensor<3x3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [67.0, 88.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  func.return %out0 : tensor<3x3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.scatter", "");
}

Test(op_scatter, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[-1], [2], [9223372036854775807]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi64>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return %out0 : tensor<3x3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[21.0, 2.0, 3.0], [4.0, 5.0, 36.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  func.return %out0 : tensor<3x3xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_scatter, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>, %in2: tensor<3x2x$T>) -> (tensor<3x3x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
         "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<$T>, %update_computation0_1: tensor<$T>):\n"
         "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3x1xi32>, tensor<3x2x$T>) -> (tensor<3x3x$R>)\n"
         "  func.return %out0 : tensor<3x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>, tensor<3x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xf32>) -> tensor<3x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3x2xf32>) -> tensor<3x2x$S>\n"
         "  func.return %made0, %made1 : tensor<3x3x$S>, tensor<3x2x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<3x3x$T>, %in2: tensor<3x2x$T>) -> (tensor<3x3x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[[-1], [2], [9223372036854775807]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
         "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<$T>, %update_computation0_1: tensor<$T>):\n"
         "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>} : (tensor<3x3x$T>, tensor<3x1xi64>, tensor<3x2x$T>) -> (tensor<3x3x$R>)\n"
         "  func.return %out0 : tensor<3x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x3x$S>, tensor<3x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3x3xf32>) -> tensor<3x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3x2xf32>) -> tensor<3x2x$S>\n"
         "  func.return %made0, %made1 : tensor<3x3x$S>, tensor<3x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.scatter", programs, THLO_SET_USUAL);
}

Test(op_scatter, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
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

Test(op_scatter, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[-1], [2], [9223372036854775807]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi64>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i1");
}

Test(op_scatter, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<3x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi1>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i2");
}

Test(op_scatter, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i3");
}

Test(op_scatter, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = \"wrong\", inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i4");
}

Test(op_scatter, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = \"wrong\", scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i5");
}

Test(op_scatter, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], input_batching_dims = \"wrong\", scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i6");
}

Test(op_scatter, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_indices_batching_dims = \"wrong\", scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i7");
}

Test(op_scatter, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = \"wrong\", index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i8");
}

Test(op_scatter, i9_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = \"wrong\">} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i9");
}

Test(op_scatter, i10_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {indices_are_sorted = \"wrong\", scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i10");
}

Test(op_scatter, i11_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {unique_indices = \"wrong\", scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i11");
}

Test(op_scatter, i12_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_i12");
}

Test(op_scatter, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xf32>, %in1: tensor<3x4xf32>, %in3: tensor<3x2xf32>, %in4: tensor<3x2xf32>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2, %in3, %in4) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x4xf32>, tensor<3x1xi32>, tensor<3x2xf32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c1");
}

Test(op_scatter, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c2");
}

Test(op_scatter, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xf32>, %in1: tensor<3x3xf32>, %in3: tensor<3x2xf32>, %in4: tensor<3x1xf32>) -> () {\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2, %in3, %in4) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>, tensor<3x1xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c3");
}

Test(op_scatter, c4)
{
    const char *program =
        "func.func @main(%in2: tensor<3x4xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x4xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c4");
}

Test(op_scatter, c5)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2xf32>, %in3: tensor<3x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2, %in3) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c5");
}

Test(op_scatter, c6)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xi32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c6");
}

Test(op_scatter, c6_upstream)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xi32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "scatter_c6");
}

Test(op_scatter, c6_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xi32>, %in2: tensor<3x2xi8>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<i32>, %update_computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>, tensor<3x2xi8>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "scatter_c6");
}

Test(op_scatter, c7)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2x2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2, 1], inserted_window_dims = [], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c7");
}

Test(op_scatter, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c8");
}

Test(op_scatter, c9)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0, 0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c9");
}

Test(op_scatter, c10)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [1, 0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c10");
}

Test(op_scatter, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [2], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c11");
}

Test(op_scatter, c12)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [], input_batching_dims = [1, 0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c12");
}

Test(op_scatter, c13)
{
    const char *program =
        "func.func @main(%in2: tensor<3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0], input_batching_dims = [2], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c13");
}

Test(op_scatter, c14)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_indices_batching_dims = [0, 0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c14");
}

Test(op_scatter, c15)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_indices_batching_dims = [2], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c15");
}

Test(op_scatter, c16)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_indices_batching_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c16");
}

Test(op_scatter, c17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c17");
}

Test(op_scatter, c18)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4xf32>, %in2: tensor<3xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0], input_batching_dims = [1], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x4xf32>, tensor<3x1xi32>, tensor<3xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c18");
}

Test(op_scatter, c19)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c19");
}

Test(op_scatter, c20)
{
    const char *program =
        "func.func @main(%in1: tensor<3x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0, 0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x2xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c20");
}

Test(op_scatter, c21)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c21");
}

Test(op_scatter, c22)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 3>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c22");
}

Test(op_scatter, c23)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>, %update_computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c23");
}

Test(op_scatter, c23_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>, %update_computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "scatter_c23");
}

Test(op_scatter, c23_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xi8>, %in2: tensor<3x2xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<i32>, %update_computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xi8>, tensor<3x1xi32>, tensor<3x2xi32>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "scatter_c23");
}

Test(op_scatter, c24)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c24");
}

Test(op_scatter, c25)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scatter_c25");
}

Test(op_scatter, c25_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "scatter_c25");
}

Test(op_scatter, c25_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "scatter_c25");
}

Test(op_scatter, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<3x1xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xindex>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, c6_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<3x2xf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf16>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, c6_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xi32>, %in2: tensor<3x2xi8>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<i32>, %update_computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>, tensor<3x2xi8>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "scatter_c6");
}

Test(op_scatter, c23_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f16>, %update_computation0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<f16>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, c23_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3xi8>, %in2: tensor<3x2xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<i32>, %update_computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xi8>, tensor<3x1xi32>, tensor<3x2xi32>) -> (tensor<3x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "scatter_c23");
}

Test(op_scatter, c25_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3x3x!quant.uniform<i8:f32, 0.5>>, %in2: tensor<3x2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %update_computation0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3x!quant.uniform<i8:f32, 0.5>>, tensor<3x1xi32>, tensor<3x2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<3x3x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_scatter, c25_hlo_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f64>, %update_computation0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<f64>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}
