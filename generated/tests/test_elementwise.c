/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_add, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[11.0, 2.25, 0.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.add", "");
}

Test(op_add, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>, %in1: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x$T>, tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, -0.5]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[10.0, 0.25, 0.5]> : tensor<3xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.add", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_add, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_add, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (!stablehlo.token, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_i1");
}

Test(op_add, i2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, !stablehlo.token) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_i2");
}

Test(op_add, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<7x7xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c1");
}

Test(op_add, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<7x7xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "add_c1");
}

Test(op_add, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c2");
}

Test(op_add, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3x!quant.uniform<i8:f32, 0.5>>) -> (tensor<3x!quant.uniform<i16:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c3");
}

Test(op_add, c4)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3x!quant.uniform<i8:f32, 0.5>>) -> (tensor<3x!quant.uniform<i8:f16, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c4");
}

Test(op_add, c5)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3x!quant.uniform<i8:f32, 0.5>>) -> (tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.5, 0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c5");
}

Test(op_add, c6)
{
    const char *program =
        "func.func @main(%in0: tensor<1x1x!quant.uniform<i8:f32:0, {0.5}>>, %in1: tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<1x1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>) -> (tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c6");
}

Test(op_add, c7)
{
    const char *program =
        "func.func @main(%in0: tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>, %in1: tensor<1x1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>, tensor<1x1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<1x1x!quant.uniform<i8:f32:1, {0.5}>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_c7");
}

Test(op_add, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3x!quant.uniform<i8:f32, 0.5>>) -> (tensor<4x!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "add_s1");
}

Test(op_add, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_subtract, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.subtract", "");
}

Test(op_subtract, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[5.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 1.5]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.subtract", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_subtract, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_subtract, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subtract_i1");
}

Test(op_subtract, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subtract_i2");
}

Test(op_subtract, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subtract_c1");
}

Test(op_subtract, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "subtract_c1");
}

Test(op_subtract, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_multiply, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[5, 6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[15, -24]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.multiply", "");
}

Test(op_multiply, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3, -4]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[5, 6]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.multiply", programs, THLO_SET_USUAL);
}

Test(op_multiply, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[5, 6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_multiply, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[5, 6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "multiply_i1");
}

Test(op_multiply, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "multiply_i2");
}

Test(op_multiply, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "multiply_c1");
}

Test(op_multiply, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "multiply_c1");
}

Test(op_multiply, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_fma, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[6.5, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.fma", "");
}

Test(op_fma, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>, %in2: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2x$T>, tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[2.0, 4097.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[3.0, 4097.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made2_ = stablehlo.constant dense<[0.5, -16785408.0]> : tensor<2xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1, %made2 : tensor<2x$S>, tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.fma", programs, THLO_SET_FLOAT);
}

Test(op_fma, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_fma, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fma_i1");
}

Test(op_fma, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xi1>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fma_i2");
}

Test(op_fma, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fma_i3");
}

Test(op_fma, c1)
{
    const char *program =
        "func.func @main(%in2: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "fma_c1");
}

Test(op_divide, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.divide", "");
}

Test(op_divide, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -7]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2, 2]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.divide", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_divide, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_divide, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divide_i1");
}

Test(op_divide, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divide_i2");
}

Test(op_divide, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divide_c1");
}

Test(op_divide, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "divide_c1");
}

Test(op_divide, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_maximum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.maximum", "");
}

Test(op_maximum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, -3.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, -4.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.maximum", programs, THLO_SET_USUAL);
}

Test(op_maximum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_maximum, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maximum_i1");
}

Test(op_maximum, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maximum_i2");
}

Test(op_maximum, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maximum_c1");
}

Test(op_maximum, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "maximum_c1");
}

Test(op_maximum, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_minimum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.minimum", "");
}

Test(op_minimum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, -3.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, -4.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.minimum", programs, THLO_SET_USUAL);
}

Test(op_minimum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_minimum, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minimum_i1");
}

Test(op_minimum, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minimum_i2");
}

Test(op_minimum, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minimum_c1");
}

Test(op_minimum, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "minimum_c1");
}

Test(op_minimum, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_remainder, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.remainder", "");
}

Test(op_remainder, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -7]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[-3, 3]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.remainder", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_remainder, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_remainder, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remainder_i1");
}

Test(op_remainder, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remainder_i2");
}

Test(op_remainder, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remainder_c1");
}

Test(op_remainder, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "remainder_c1");
}

Test(op_remainder, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xbf16>) -> () {\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xf32>, tensor<2xbf16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_negate, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.negate", "");
}

Test(op_negate, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[5, -128]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.negate", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_negate, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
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

Test(op_negate, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi1>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "negate_i1");
}

Test(op_negate, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi8>) -> (tensor<7x7xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "negate_c1");
}

Test(op_sign, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-1.0, 0.0, 1.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.sign", "");
}

Test(op_sign, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.sign", programs, THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_sign, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_sign, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xi1>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sign_i1");
}

Test(op_sign, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sign_c1");
}

Test(op_floor, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.floor", "");
}

Test(op_floor, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.75, -1.25]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.floor", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_floor, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_floor, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "floor_i1");
}

Test(op_floor, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "floor_c1");
}

Test(op_ceil, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.25, -1.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.ceil", "");
}

Test(op_ceil, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.25, -1.75]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.ceil", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_ceil, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.25, -1.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_ceil, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ceil_i1");
}

Test(op_ceil, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.25, -1.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ceil_c1");
}

Test(op_round_nearest_afz, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.25]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, -5.0, 1.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.round_nearest_afz", "");
}

Test(op_round_nearest_afz, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.5, -4.5, 1.25]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.round_nearest_afz", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_round_nearest_afz, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.25]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_round_nearest_afz, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xi1>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "round_nearest_afz_i1");
}

Test(op_round_nearest_afz, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.25]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "round_nearest_afz_c1");
}

Test(op_round_nearest_even, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, -4.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.round_nearest_even", "");
}

Test(op_round_nearest_even, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.5, -4.5, 1.5]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.round_nearest_even", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_round_nearest_even, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_round_nearest_even, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xi1>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "round_nearest_even_i1");
}

Test(op_round_nearest_even, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "round_nearest_even_c1");
}

Test(op_abs, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.abs", "");
}

Test(op_abs, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"f32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xcomplex<f32>>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.abs", programs, THLO_SET_SIGNED | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

Test(op_abs, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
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

Test(op_abs, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "abs_i1");
}

Test(op_abs, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "abs_c1");
}

Test(op_abs, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "abs_c2");
}

Test(op_real, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.real", "");
}

Test(op_real, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"f32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xcomplex<f32>>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.real", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_real, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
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

Test(op_real, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_i1");
}

Test(op_real, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_c1");
}

Test(op_real, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "real_c2");
}

Test(op_imag, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.imag", "");
}

Test(op_imag, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"f32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xcomplex<f32>>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.imag", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_imag, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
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

Test(op_imag, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "imag_i1");
}

Test(op_imag, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "imag_c1");
}

Test(op_imag, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "imag_c2");
}

Test(op_complex, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.complex", "");
}

Test(op_complex, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"complex<$T>",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3.0, -1.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[-4.0, 0.5]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.complex", programs, THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
}

Test(op_complex, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xcomplex<f32>>)\n"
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

Test(op_complex, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "complex_i1");
}

Test(op_complex, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi1>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "complex_i2");
}

Test(op_complex, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf64>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "complex_c1");
}

Test(op_complex, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "complex_c2");
}

Test(op_complex, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xcomplex<f64>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "complex_c3");
}

Test(op_is_finite, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return %out0 : tensor<3xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[true, false, false]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  func.return %out0 : tensor<3xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.is_finite", "");
}

Test(op_is_finite, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.is_finite", programs, THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

Test(op_is_finite, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xf32>) -> (tensor<3xi1>)\n"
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

Test(op_is_finite, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xi1>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_finite_i1");
}

Test(op_is_finite, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_finite_c1");
}

Test(op_clamp, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.5, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.clamp", "");
}

Test(op_clamp, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<$T>, %in1: tensor<3x$T>, %in2: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<$T>, tensor<3x$T>, tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<$S>, tensor<3x$S>, tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<0.0> : tensor<f32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<f32>) -> tensor<$S>\n"
         "  %made1_ = stablehlo.constant dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  %made2_ = stablehlo.constant dense<[1.0, 1.0, 6.0]> : tensor<3xf32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0, %made1, %made2 : tensor<$S>, tensor<3x$S>, tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.clamp", programs, THLO_SET_USUAL);
}

Test(op_clamp, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_clamp, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_i1");
}

Test(op_clamp, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_i2");
}

Test(op_clamp, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_i3");
}

Test(op_clamp, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_c1");
}

Test(op_clamp, c2)
{
    const char *program =
        "func.func @main(%in2: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_c2");
}

Test(op_clamp, c3)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xi32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_c3");
}

Test(op_clamp, c3_hlo)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xi32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "clamp_c3");
}

Test(op_clamp, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "clamp_c4");
}

Test(op_clamp, u1)
{
    const char *program =
        "func.func @main(%in1: tensor<?xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<?xf32>, tensor<3xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "clamp_u1");
}

Test(op_clamp, c3_hlo_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<3xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xbf16>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_clamp, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<?xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<?xf32>, tensor<3xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "clamp_u1");
}

Test(op_compare, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return %out0 : tensor<3xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[true, false, false]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  func.return %out0 : tensor<3xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.compare", "");
}

Test(op_compare, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<3x$T>, %in1: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3x$T>, tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 2.0, 2.0]> : tensor<3xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.compare", programs, THLO_SET_USUAL);
}

Test(op_compare, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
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

Test(op_compare, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_i1");
}

Test(op_compare, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_i2");
}

Test(op_compare, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = \"wrong\", compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_i3");
}

Test(op_compare, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = \"wrong\"} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_i4");
}

Test(op_compare, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xi32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_c1");
}

Test(op_compare, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xi32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "compare_c1");
}

Test(op_compare, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<4xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<4xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_c2");
}

Test(op_compare, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type SIGNED>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "compare_c3");
}

Test(op_compare, c3_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<3xi32>) -> () {\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type WEAKORDER>} : (tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "compare_c3");
}

Test(op_compare, c1_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<3xbf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xbf16>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_compare, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type SIGNED>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, -2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  func.return %out0 : tensor<3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.select", "");
}

Test(op_select, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in1: tensor<3x$T>, %in2: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
         "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3x$T>, tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[-1, -2, -3]> : tensor<3xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3xi32>) -> tensor<3x$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.select", programs, THLO_SET_USUAL);
}

Test(op_select, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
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

Test(op_select, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xf32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_i1");
}

Test(op_select, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_i2");
}

Test(op_select, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_i3");
}

Test(op_select, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_c1");
}

Test(op_select, c2)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_c2");
}

Test(op_select, c2_hlo)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_c2");
}

Test(op_select, c2_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<3xf32>, %in2: tensor<3xf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xf32>, tensor<3xf16>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}
