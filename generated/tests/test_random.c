/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_rng, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, 7, 7]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.rng", "");
}

Test(op_rng, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution NORMAL>} : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.5, 1.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_rng, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<$T>, %in1: tensor<$T>) -> (tensor<3x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<$T>, tensor<$T>, tensor<1xi64>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<7> : tensor<i32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<i32>) -> tensor<$S>\n"
         "  %made1_ = stablehlo.constant dense<8> : tensor<i32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<i32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<$S>, tensor<$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<$T>, %in1: tensor<$T>) -> (tensor<3x$R>) {\n"
         "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
         "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution NORMAL>} : (tensor<$T>, tensor<$T>, tensor<1xi64>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<1.5> : tensor<f32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<f32>) -> tensor<$S>\n"
         "  %made1_ = stablehlo.constant dense<0.0> : tensor<f32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<f32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.rng", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
}

Test(op_rng, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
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

Test(op_rng, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution NORMAL>} : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<complex<f32>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<complex<f32>>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i1");
}

Test(op_rng, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<complex<f32>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<complex<f32>>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i2");
}

Test(op_rng, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi1>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i3");
}

Test(op_rng, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = \"wrong\"} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i4");
}

Test(op_rng, i1)
{
    const char *program =
        "func.func @main(%in0: tensor<1xi32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<1xi32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i1");
}

Test(op_rng, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<1xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<1xi32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i2");
}

Test(op_rng, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<1x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1x1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_i3");
}

Test(op_rng, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<i64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i64>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_c1");
}

Test(op_rng, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution NORMAL>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_c2");
}

Test(op_rng, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_c3");
}

Test(op_rng, i3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi32>} : () -> tensor<1xi32>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xui64>, tensor<2xui32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)\n"
        "  func.return %out0, %out1 : tensor<2xui64>, tensor<2xui32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xui64>, tensor<2xui32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0, 1]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[0x6b200159, 0x99ba4efe]> : tensor<2xui32>} : () -> tensor<2xui32>\n"
        "  func.return %out0, %out1 : tensor<2xui64>, tensor<2xui32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.rng_bit_generator", "");
}

Test(op_rng_bit_generator, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xui64>, tensor<4xui32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0, 0]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (tensor<3xui64>) -> (tensor<3xui64>, tensor<4xui32>)\n"
        "  func.return %out0, %out1 : tensor<3xui64>, tensor<4xui32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xui64>, tensor<4xui32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0, 1, 0]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]> : tensor<4xui32>} : () -> tensor<4xui32>\n"
        "  func.return %out0, %out1 : tensor<3xui64>, tensor<4xui32>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_rng_bit_generator, example_3_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xui64>, tensor<ui64>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<ui64>)\n"
        "  func.return %out0, %out1 : tensor<2xui64>, tensor<ui64>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xui64>, tensor<ui64>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0, 1]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<0x99ba4efe6b200159> : tensor<ui64>} : () -> tensor<ui64>\n"
        "  func.return %out0, %out1 : tensor<2xui64>, tensor<ui64>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_rng_bit_generator, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$T>, tensor<2xui32>) {\n"
         "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2x$T>) -> (tensor<2x$T>, tensor<2xui32>)\n"
         "  func.return %out0, %out1 : tensor<2x$T>, tensor<2xui32>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 0]> : tensor<2xui64>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xui64>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {"",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$T>, tensor<4xui32>) {\n"
         "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (tensor<3x$T>) -> (tensor<3x$T>, tensor<4xui32>)\n"
         "  func.return %out0, %out1 : tensor<3x$T>, tensor<4xui32>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 0, 0]> : tensor<3xui64>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xui64>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$T>, tensor<$T>) {\n"
         "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2x$T>) -> (tensor<2x$T>, tensor<$T>)\n"
         "  func.return %out0, %out1 : tensor<2x$T>, tensor<$T>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 0]> : tensor<2xui64>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xui64>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.rng_bit_generator", programs, THLO_SET_INTEGER | THLO_SET_FLOAT);
}

Test(op_rng_bit_generator, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)\n"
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

Test(op_rng_bit_generator, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0, 0]> : tensor<3xui64>} : () -> tensor<3xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (tensor<3xui64>) -> (tensor<3xui64>, tensor<4xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, example_3_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<ui64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, i1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = \"wrong\"} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_bit_generator_i1");
}

Test(op_rng_bit_generator, i2_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xi1>) -> (tensor<2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_bit_generator_i2");
}

Test(op_rng_bit_generator, i2)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2xui64>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<1x2xui64>) -> (tensor<1x2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_bit_generator_i2");
}

Test(op_rng_bit_generator, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<3xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_bit_generator_c1");
}

Test(op_rng_bit_generator, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<3xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "rng_bit_generator_c1");
}

Test(op_rng_bit_generator, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xui64>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<3xui64>) -> (tensor<3xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "rng_bit_generator_c2");
}

Test(op_rng_bit_generator, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<?xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "rng_bit_generator_u1");
}

Test(op_rng_bit_generator, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2xui64>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<1x2xui64>) -> (tensor<1x2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xi64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xui64>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<3xui64>) -> (tensor<3xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_rng_bit_generator, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<?xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "rng_bit_generator_u1");
}
