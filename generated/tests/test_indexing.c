/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/programs.h"

Test(op_gather, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 8], [1, 2], [7, 8]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_gather, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_gather, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = \"wrong\", collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], operand_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = \"wrong\", start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = \"wrong\", index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = \"wrong\">} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = \"wrong\", dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, indices_are_sorted = \"wrong\", dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 3>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [2, 1], collapsed_slice_dims = [], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 2, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [], operand_batching_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0, 0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [2], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [1], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c16");
}

Test(op_gather, c17)
{
    const char *program =
        "func.func @main(%in0: tensor<3x4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x4xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [2], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 4>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 3>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xi32>)\n"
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
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "gather_c23");
}
