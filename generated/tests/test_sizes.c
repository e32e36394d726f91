/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_get_dimension_size, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<i32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
        "  func.return %out0 : tensor<i32>\n"
        "}\n"
        "func.func @expected() -> (tensor<i32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  func.return %out0 : tensor<i32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.get_dimension_size", "");
}

Test(op_get_dimension_size, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i32",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<$R>) {\n"
         "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3x$T>) -> (tensor<$R>)\n"
         "  func.return %out0 : tensor<$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<0.0> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.get_dimension_size", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_get_dimension_size, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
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

Test(op_get_dimension_size, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (!stablehlo.token) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_dimension_size_i1");
}

Test(op_get_dimension_size, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = \"wrong\"} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_dimension_size_i2");
}

Test(op_get_dimension_size, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 2 : i64} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_dimension_size_c1");
}

Test(op_get_dimension_size, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3xf32>) -> (tensor<1xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_dimension_size_s1");
}

Test(op_set_dimension_size, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 2], [4, 5]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.set_dimension_size", "");
}

Test(op_set_dimension_size, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<1x2xf32>, tensor<i32>) -> (tensor<1x2xf32>)\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_set_dimension_size, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<2x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
         "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3x$T>, tensor<i32>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<1x2x$T>) -> (tensor<1x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
         "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<1x2x$T>, tensor<i32>) -> (tensor<1x2x$R>)\n"
         "  func.return %out0 : tensor<1x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1x2xf32>) -> tensor<1x2x$S>\n"
         "  func.return %made0 : tensor<1x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.set_dimension_size", programs, THLO_SET_USUAL);
}

Test(op_set_dimension_size, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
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

Test(op_set_dimension_size, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<1x2xf32>, tensor<i32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_set_dimension_size, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_x1");
}

Test(op_set_dimension_size, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<i1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i1>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_x2");
}

Test(op_set_dimension_size, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = \"wrong\"} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_x3");
}

Test(op_set_dimension_size, x2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_x2");
}

Test(op_set_dimension_size, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 2 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_s1");
}

Test(op_set_dimension_size, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_s2");
}

Test(op_set_dimension_size, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "set_dimension_size_s3");
}

Test(op_dynamic_iota, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2], [0, 1, 2]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_iota", "");
}

Test(op_dynamic_iota, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x3x$T>) {\n"
         "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3x$T>)\n"
         "  func.return %out0 : tensor<2x3x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_iota", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_dynamic_iota, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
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

Test(op_dynamic_iota, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi1>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_i1");
}

Test(op_dynamic_iota, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = \"wrong\"} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_i2");
}

Test(op_dynamic_iota, i1)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<1x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_i1");
}

Test(op_dynamic_iota, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 2 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_c1");
}

Test(op_dynamic_iota, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 2 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_iota_c1");
}

Test(op_dynamic_iota, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<3xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_c2");
}

Test(op_dynamic_iota, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_iota_s1");
}

Test(op_dynamic_iota, u1)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<?xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_iota_u1");
}

Test(op_dynamic_iota, i1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xindex>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xindex>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_iota, o1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_iota, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<1xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<1xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_iota, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<3xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_iota, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi64>) -> () {\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<?xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_iota_u1");
}

Test(op_dynamic_broadcast_in_dim, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[7, 7, 7], [8, 8, 8]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  func.return %out0 : tensor<2x3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_broadcast_in_dim", "");
}

Test(op_dynamic_broadcast_in_dim, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x3x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2x$T>, tensor<2xi64>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, 8]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_broadcast_in_dim", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_dynamic_broadcast_in_dim, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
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

Test(op_dynamic_broadcast_in_dim, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (!stablehlo.token, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i1");
}

Test(op_dynamic_broadcast_in_dim, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi1>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i2");
}

Test(op_dynamic_broadcast_in_dim, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i3");
}

Test(op_dynamic_broadcast_in_dim, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i4");
}

Test(op_dynamic_broadcast_in_dim, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, known_nonexpanding_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i5");
}

Test(op_dynamic_broadcast_in_dim, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<1x2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_i2");
}

Test(op_dynamic_broadcast_in_dim, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c1");
}

Test(op_dynamic_broadcast_in_dim, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_broadcast_in_dim_c1");
}

Test(op_dynamic_broadcast_in_dim, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c2");
}

Test(op_dynamic_broadcast_in_dim, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 2>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c3");
}

Test(op_dynamic_broadcast_in_dim, c4)
{
    const char *program =
        "func.func @main(%in0: tensor<2x2xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0, 0>} : (tensor<2x2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c4");
}

Test(op_dynamic_broadcast_in_dim, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 1>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c5");
}

Test(op_dynamic_broadcast_in_dim, c6)
{
    const char *program =
        "func.func @main(%in0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2xi64>) -> (tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c6");
}

Test(op_dynamic_broadcast_in_dim, c7)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<3xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c7");
}

Test(op_dynamic_broadcast_in_dim, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c8");
}

Test(op_dynamic_broadcast_in_dim, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 1>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c9");
}

Test(op_dynamic_broadcast_in_dim, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_c10");
}

Test(op_dynamic_broadcast_in_dim, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_broadcast_in_dim_s1");
}

Test(op_dynamic_broadcast_in_dim, u1)
{
    const char *program =
        "func.func @main(%in1: tensor<?xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<?xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_broadcast_in_dim_u1");
}

Test(op_dynamic_broadcast_in_dim, u2)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<4xi32>, tensor<2xi64>) -> (tensor<?x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_broadcast_in_dim_u2");
}

Test(op_dynamic_broadcast_in_dim, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xindex>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_broadcast_in_dim, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xi64>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_broadcast_in_dim, c7_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<3xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_broadcast_in_dim, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<?xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<?xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_broadcast_in_dim_u1");
}

Test(op_dynamic_broadcast_in_dim, u2_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<4xi32>, tensor<2xi64>) -> (tensor<?x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_broadcast_in_dim_u2");
}

Test(op_dynamic_reshape, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>\n"
        "  func.return %out0 : tensor<3x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.dynamic_reshape", "");
}

Test(op_dynamic_reshape, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<3x2x$R>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
         "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3x$T>, tensor<2xi64>) -> (tensor<3x2x$R>)\n"
         "  func.return %out0 : tensor<3x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xi32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.dynamic_reshape", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_dynamic_reshape, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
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

Test(op_dynamic_reshape, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (!stablehlo.token, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_i1");
}

Test(op_dynamic_reshape, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi1>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_i2");
}

Test(op_dynamic_reshape, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<1x2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_i2");
}

Test(op_dynamic_reshape, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_c1");
}

Test(op_dynamic_reshape, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_reshape_c1");
}

Test(op_dynamic_reshape, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<7xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_c2");
}

Test(op_dynamic_reshape, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2xi64>) -> (tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_c3");
}

Test(op_dynamic_reshape, c4)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<3xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_c4");
}

Test(op_dynamic_reshape, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<6x1xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dynamic_reshape_s1");
}

Test(op_dynamic_reshape, u1)
{
    const char *program =
        "func.func @main(%in1: tensor<?xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<?xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_reshape_u1");
}

Test(op_dynamic_reshape, u2)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<4xi32>, tensor<2xi64>) -> (tensor<?x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_reshape_u2");
}

Test(op_dynamic_reshape, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xindex>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xindex>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_reshape, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<2xi64>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_dynamic_reshape, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<?xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<?xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_reshape_u1");
}

Test(op_dynamic_reshape, u2_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<4xi32>, tensor<2xi64>) -> (tensor<?x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "dynamic_reshape_u2");
}
