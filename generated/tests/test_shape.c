/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_constant, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.constant", "");
}

Test(op_constant, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %out0 = \"stablehlo.constant\"() {value = dense<$ONE> : tensor<2x$S>} : () -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.constant", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_constant, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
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

Test(op_constant, i1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = \"wrong\"} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_i1");
}

Test(op_constant, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_c1");
}

Test(op_constant, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "constant_c1");
}

Test(op_constant, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "constant_u1");
}

Test(op_constant, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2x!quant.uniform<i32:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_constant, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "constant_u1");
}

Test(op_iota, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2], [0, 1, 2]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.iota", "");
}

Test(op_iota, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x3x$T>) {\n"
         "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<2x3x$T>)\n"
         "  func.return %out0 : tensor<2x3x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.iota", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_iota, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<2x3xi32>)\n"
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

Test(op_iota, i1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = \"wrong\"} : () -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "iota_i1");
}

Test(op_iota, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 2 : i64} : () -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "iota_c1");
}

Test(op_iota, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<?x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "iota_u1");
}

Test(op_iota, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<?x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "iota_u1");
}

Test(op_broadcast_in_dim, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 7, 7], [8, 8, 8]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.broadcast_in_dim", "");
}

Test(op_broadcast_in_dim, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x3x$R>) {\n"
         "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2x$T>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, 8]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.broadcast_in_dim", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_broadcast_in_dim, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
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

Test(op_broadcast_in_dim, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (!stablehlo.token) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_i1");
}

Test(op_broadcast_in_dim, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_i2");
}

Test(op_broadcast_in_dim, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c1");
}

Test(op_broadcast_in_dim, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c2");
}

Test(op_broadcast_in_dim, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 2>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c3");
}

Test(op_broadcast_in_dim, c4)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0, 0>} : (tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c4");
}

Test(op_broadcast_in_dim, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 1>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c5");
}

Test(op_broadcast_in_dim, c5_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<?x3xi32, #stablehlo.bounds<4, ?>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "broadcast_in_dim_c5");
}

Test(op_broadcast_in_dim, c6)
{
    const char *program =
        "func.func @main(%in0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> (tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_in_dim_c6");
}

Test(op_broadcast_in_dim, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "broadcast_in_dim_u1");
}

Test(op_broadcast_in_dim, c5_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<?x3xi32, #stablehlo.bounds<4, ?>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "broadcast_in_dim_c5");
}

Test(op_broadcast_in_dim, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "broadcast_in_dim_u1");
}

Test(op_reshape, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.reshape", "");
}

Test(op_reshape, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<3x2x$R>) {\n"
         "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3x$T>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.reshape", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_reshape, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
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

Test(op_reshape, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (!stablehlo.token) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshape_i1");
}

Test(op_reshape, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshape_c1");
}

Test(op_reshape, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<7xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshape_c2");
}

Test(op_reshape, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> (tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshape_c3");
}

Test(op_reshape, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<?x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reshape_u1");
}

Test(op_reshape, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<?x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reshape_u1");
}

Test(op_transpose, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.transpose", "");
}

Test(op_transpose, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<3x2x$R>) {\n"
         "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3x$T>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.transpose", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_transpose, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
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

Test(op_transpose, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (!stablehlo.token) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_i1");
}

Test(op_transpose, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = \"wrong\"} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_i2");
}

Test(op_transpose, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_c1");
}

Test(op_transpose, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 1>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_c2");
}

Test(op_transpose, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_c3");
}

Test(op_transpose, c4)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "transpose_c4");
}

Test(op_reverse, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[3, 2, 1], [6, 5, 4]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.reverse", "");
}

Test(op_reverse, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<2x3x$R>) {\n"
         "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3x$T>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.reverse", programs, THLO_SET_USUAL);
}

Test(op_reverse, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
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

Test(op_reverse, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reverse_i1");
}

Test(op_reverse, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = \"wrong\"} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reverse_i2");
}

Test(op_reverse, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reverse_c1");
}

Test(op_reverse, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1, 1>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reverse_c2");
}

Test(op_reverse, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 2>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reverse_c3");
}

Test(op_concatenate, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.concatenate", "");
}

Test(op_concatenate, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x1x$T>, %in1: tensor<2x2x$T>) -> (tensor<2x3x$R>) {\n"
         "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1x$T>, tensor<2x2x$T>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x$S>, tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1], [4]]> : tensor<2x1xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x2xi32>) -> tensor<2x2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x1x$S>, tensor<2x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.concatenate", programs, THLO_SET_USUAL);
}

Test(op_concatenate, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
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

Test(op_concatenate, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_i1");
}

Test(op_concatenate, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = \"wrong\"} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_i2");
}

Test(op_concatenate, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xi32>, %in1: tensor<2x2xi64>) -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c1");
}

Test(op_concatenate, c1_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xi32>, %in1: tensor<2x2xi64>) -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "concatenate_c1");
}

Test(op_concatenate, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xi32>, %in1: tensor<3x2xi32>) -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<3x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c2");
}

Test(op_concatenate, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"() {dimension = 1 : i64} : () -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c3");
}

Test(op_concatenate, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 2 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c4");
}

Test(op_concatenate, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c5");
}

Test(op_concatenate, c5_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "concatenate_c5");
}

Test(op_concatenate, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "concatenate_c6");
}

Test(op_concatenate, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xf16>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xf16>, tensor<2x2xf32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_concatenate, c5_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xf32>, tensor<2x2xf32>) -> (tensor<2x3xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_broadcast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 8], [7, 8], [7, 8]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.broadcast", "");
}

Test(op_broadcast, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<3x2x$R>) {\n"
         "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2x$T>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, 8]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.broadcast", programs, THLO_SET_USUAL);
}

Test(op_broadcast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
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

Test(op_broadcast, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_x1");
}

Test(op_broadcast, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = \"wrong\"} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_x2");
}

Test(op_broadcast, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s1");
}

Test(op_broadcast, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: -1>} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s2");
}

Test(op_broadcast, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s3");
}
