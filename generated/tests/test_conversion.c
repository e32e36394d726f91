/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_convert, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.75, 300.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3xf32>) -> (tensor<3xi8>)\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, -1, 127]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.convert", "");
}

Test(op_convert, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i8",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.75, -1.75, 300.0]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.convert", programs, THLO_SET_UNQUANTIZED);
}

Test(op_convert, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.75, 300.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3xf32>) -> (tensor<3xi8>)\n"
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

Test(op_convert, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convert_i1");
}

Test(op_convert, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.75, 300.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3xf32>) -> (tensor<4xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "convert_c1");
}

Test(op_bitcast_convert, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xui8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x2xui8>)\n"
        "  func.return %out0 : tensor<2x2xui8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xui8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[2, 1], [0, 255]]> : tensor<2x2xui8>} : () -> tensor<2x2xui8>\n"
        "  func.return %out0 : tensor<2x2xui8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.bitcast_convert", "");
}

Test(op_bitcast_convert, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xui8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2], [15, 0]]> : tensor<2x2xui4>} : () -> tensor<2x2xui4>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2x2xui4>) -> (tensor<2xui8>)\n"
        "  func.return %out0 : tensor<2xui8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xui8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[33, 15]> : tensor<2xui8>} : () -> tensor<2xui8>\n"
        "  func.return %out0 : tensor<2xui8>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_bitcast_convert, example_3_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xui8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 255]> : tensor<2xui8>} : () -> tensor<2xui8>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui8>) -> (tensor<2xui8>)\n"
        "  func.return %out0 : tensor<2xui8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xui8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, 255]> : tensor<2xui8>} : () -> tensor<2xui8>\n"
        "  func.return %out0 : tensor<2xui8>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_bitcast_convert, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"ui8",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[258, 65280]> : tensor<2xui16>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xui16>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {"ui8",
         "func.func @main(%in0: tensor<2x2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2x2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1, 2], [15, 0]]> : tensor<2x2xui4>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x2xui4>) -> tensor<2x2x$S>\n"
         "  func.return %made0 : tensor<2x2x$S>\n"
         "}\n"},
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 255]> : tensor<2xui8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xui8>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.bitcast_convert", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_bitcast_convert, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x2xui8>)\n"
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

Test(op_bitcast_convert, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2], [15, 0]]> : tensor<2x2xui4>} : () -> tensor<2x2xui4>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2x2xui4>) -> (tensor<2xui8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_bitcast_convert, example_3_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 255]> : tensor<2xui8>} : () -> tensor<2xui8>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui8>) -> (tensor<2xui8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_bitcast_convert, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (!stablehlo.token) -> (tensor<2x2xui8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "bitcast_convert_i1");
}

Test(op_bitcast_convert, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x3xui8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "bitcast_convert_c1");
}

Test(op_bitcast_convert, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x3xui8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "bitcast_convert_c1");
}

Test(op_bitcast_convert, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf64>) -> () {\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xf64>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "bitcast_convert_c2");
}

Test(op_bitcast_convert, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x3xi16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_precision, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return %out0 : tensor<4xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.5, 0.0, 0x7F800000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  func.return %out0 : tensor<4xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.reduce_precision", "");
}

Test(op_reduce_precision, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$R>) {\n"
         "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4x$T>) -> (tensor<4x$R>)\n"
         "  func.return %out0 : tensor<4x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.reduce_precision", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_reduce_precision, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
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

Test(op_reduce_precision, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi1>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xi1>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_i1");
}

Test(op_reduce_precision, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = \"wrong\", mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_i2");
}

Test(op_reduce_precision, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = \"wrong\"} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_i3");
}

Test(op_reduce_precision, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_c1");
}

Test(op_reduce_precision, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 0 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_c2");
}

Test(op_reduce_precision, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = -1 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_precision_c3");
}

Test(op_uniform_quantize, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -0.8, 100.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf32>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return %out0 : tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[12, 8, 127]> : tensor<3xi8>} : () -> tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "  func.return %out0 : tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.uniform_quantize", "");
}

Test(op_uniform_quantize, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, -3, 127]> : tensor<3xi8>} : () -> tensor<3x!quant.uniform<i8:f32, 0.25>>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.25>>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return %out0 : tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "}\n"
        "func.func @expected() -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[12, 8, 74]> : tensor<3xi8>} : () -> tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "  func.return %out0 : tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_uniform_quantize, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"!quant.uniform<i8:$T, 0.5:10>",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, -0.8, 100.0]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {"!quant.uniform<i8:f32, 0.5:10>",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[4, -3, 127]> : tensor<3xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi8>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.uniform_quantize", programs, THLO_SET_FLOAT | THLO_SET_QUANTIZED);
}

Test(op_uniform_quantize, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -0.8, 100.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf32>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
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

Test(op_uniform_quantize, example_2_is_valid)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.25>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.25>>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_uniform_quantize, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xi1>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_quantize_i1");
}

Test(op_uniform_quantize, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -0.8, 100.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf32>) -> (tensor<4x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_quantize_c1");
}

Test(op_uniform_quantize, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf16>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf16>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_quantize_c2");
}

Test(op_uniform_dequantize, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 8, 127]> : tensor<3xi8>} : () -> tensor<3x!quant.uniform<i8:f32, 0.5:10>>\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0, 58.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.uniform_dequantize", "");
}

Test(op_uniform_dequantize, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<3x!quant.uniform<i8:$T, 0.5:10>>) -> (tensor<3x$T>) {\n"
         "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:$T, 0.5:10>>) -> (tensor<3x$T>)\n"
         "  func.return %out0 : tensor<3x$T>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3xi8>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, 8, 127]> : tensor<3xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi8>) -> tensor<3xi8>\n"
         "  func.return %made0 : tensor<3xi8>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.uniform_dequantize", programs, THLO_SET_FLOAT);
}

Test(op_uniform_dequantize, example_is_valid)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<3xf32>)\n"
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

Test(op_uniform_dequantize, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3xi1>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_dequantize_i1");
}

Test(op_uniform_dequantize, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_dequantize_c1");
}

Test(op_uniform_dequantize, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<3xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "uniform_dequantize_c2");
}
