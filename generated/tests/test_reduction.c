/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_reduce, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7.0, 56.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.reduce", "");
}

Test(op_reduce, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>, %in1: tensor<$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<$T>, %body0_1: tensor<$T>):\n"
         "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%body0__out0) : (tensor<$T>) -> ()\n"
         "  }) {dimensions = array<i64: 1>} : (tensor<2x3x$T>, tensor<$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<0.0> : tensor<f32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<f32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<2x3x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.reduce", programs, THLO_SET_USUAL);
}

Test(op_reduce, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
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

Test(op_reduce, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_i1");
}

Test(op_reduce, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_i2");
}

Test(op_reduce, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = \"wrong\"} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_i3");
}

Test(op_reduce, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({}) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_i4");
}

Test(op_reduce, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_i2");
}

Test(op_reduce, i2_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_i2");
}

Test(op_reduce, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>, %in1: tensor<2x4xf32>, %in2: tensor<f32>, %in3: tensor<f32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.reduce\"(%in0, %in1, %in2, %in3) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2x4xf32>, tensor<f32>, tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c1");
}

Test(op_reduce, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<i32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c2");
}

Test(op_reduce, c2_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<i32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_c2");
}

Test(op_reduce, c2_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<i32>, %body0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<i32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xi32>, tensor<i8>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_c2");
}

Test(op_reduce, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c3");
}

Test(op_reduce, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 2>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c4");
}

Test(op_reduce, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1, 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c5");
}

Test(op_reduce, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>, %body0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c6");
}

Test(op_reduce, c6_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>, %body0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_c6");
}

Test(op_reduce, c6_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_c6");
}

Test(op_reduce, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c7");
}

Test(op_reduce, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_c8");
}

Test(op_reduce, c8_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_c8");
}

Test(op_reduce, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<f16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f16>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce, c2_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<i32>, %body0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<i32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xi32>, tensor<i8>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_c2");
}

Test(op_reduce, c6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce, c6_hlo_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_c6");
}

Test(op_reduce, c8_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %body0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[27.0, 36.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  func.return %out0 : tensor<1x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.reduce_window", "");
}

Test(op_reduce_window, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>, %in1: tensor<$T>) -> (tensor<1x2x$R>) {\n"
         "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<$T>, %body0_1: tensor<$T>):\n"
         "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%body0__out0) : (tensor<$T>) -> ()\n"
         "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3x$T>, tensor<$T>) -> (tensor<1x2x$R>)\n"
         "  func.return %out0 : tensor<1x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<0.0> : tensor<f32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<f32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<2x3x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.reduce_window", programs, THLO_SET_USUAL);
}

Test(op_reduce_window, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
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

Test(op_reduce_window, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i1");
}

Test(op_reduce_window, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i2");
}

Test(op_reduce_window, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = \"wrong\", window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i3");
}

Test(op_reduce_window, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = \"wrong\", padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i4");
}

Test(op_reduce_window, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, base_dilations = \"wrong\", padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i5");
}

Test(op_reduce_window, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, window_dilations = \"wrong\", padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i6");
}

Test(op_reduce_window, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = \"wrong\"} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i7");
}

Test(op_reduce_window, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({}) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i8");
}

Test(op_reduce_window, i2)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_i2");
}

Test(op_reduce_window, i2_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_window_i2");
}

Test(op_reduce_window, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c1");
}

Test(op_reduce_window, c2)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>, %in1: tensor<2x4xf32>, %in2: tensor<f32>, %in3: tensor<f32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.reduce_window\"(%in0, %in1, %in2, %in3) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2x4xf32>, tensor<f32>, tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c2");
}

Test(op_reduce_window, c3)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<i32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c3");
}

Test(op_reduce_window, c3_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<i32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_window_c3");
}

Test(op_reduce_window, c3_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<i32>, %body0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<i32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<i8>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_window_c3");
}

Test(op_reduce_window, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c4");
}

Test(op_reduce_window, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 0>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c5");
}

Test(op_reduce_window, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c6");
}

Test(op_reduce_window, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 0>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c7");
}

Test(op_reduce_window, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, base_dilations = array<i64: 1>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c8");
}

Test(op_reduce_window, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, base_dilations = array<i64: 1, 0>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c9");
}

Test(op_reduce_window, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, window_dilations = array<i64: 1>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c10");
}

Test(op_reduce_window, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, window_dilations = array<i64: 1, 0>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c11");
}

Test(op_reduce_window, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c12");
}

Test(op_reduce_window, c13)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>, %body0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c13");
}

Test(op_reduce_window, c13_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>, %body0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_window_c13");
}

Test(op_reduce_window, c13_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_window_c13");
}

Test(op_reduce_window, c14)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>, %in1: tensor<2x3xf32>, %in2: tensor<f32>, %in3: tensor<f32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.reduce_window\"(%in0, %in1, %in2, %in3) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>, %body0_2: tensor<f32>, %body0_3: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0, %body0_0) : (tensor<f32>, tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<1x2xf32>, tensor<1x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c14");
}

Test(op_reduce_window, c15)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c15");
}

Test(op_reduce_window, c16)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_window_c16");
}

Test(op_reduce_window, c16_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_window_c16");
}

Test(op_reduce_window, c16_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_window_c16");
}

Test(op_reduce_window, i4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, i5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, base_dilations = array<i64>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, i6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, window_dilations = array<i64>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, i7_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<> : tensor<0x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, i2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, c3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<f16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f16>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, c3_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<i32>, %body0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<i32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<i8>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_window_c3");
}

Test(op_reduce_window, c13_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, c13_hlo_refuses)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_window_c13");
}

Test(op_reduce_window, c16_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %body0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<1x2x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_window, c16_hlo_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<f16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f16>) -> (tensor<1x2xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_select_and_scatter, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return %out0 : tensor<2x3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0.5, 10.5, 0.5], [0.5, 0.5, 20.5]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  func.return %out0 : tensor<2x3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.select_and_scatter", "");
}

Test(op_select_and_scatter, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x3x$T>, %in1: tensor<1x2x$T>, %in2: tensor<$T>) -> (tensor<2x3x$R>) {\n"
         "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<$T>, %next: tensor<$T>):\n"
         "  %keep = stablehlo.compare GE, %held, %next : (tensor<$T>, tensor<$T>) -> tensor<i1>\n"
         "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<$T>, %scatter0_1: tensor<$T>):\n"
         "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%scatter0__out0) : (tensor<$T>) -> ()\n"
         "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3x$T>, tensor<1x2x$T>, tensor<$T>) -> (tensor<2x3x$R>)\n"
         "  func.return %out0 : tensor<2x3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>, tensor<1x2x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10.0, 20.0]]> : tensor<1x2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<1x2xf32>) -> tensor<1x2x$S>\n"
         "  %made2_ = stablehlo.constant dense<0.5> : tensor<f32>\n"
         "  %made2 = stablehlo.convert %made2_ : (tensor<f32>) -> tensor<$S>\n"
         "  func.return %made0, %made1, %made2 : tensor<2x3x$S>, tensor<1x2x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.select_and_scatter", programs, THLO_SET_USUAL);
}

Test(op_select_and_scatter, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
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

Test(op_select_and_scatter, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i1");
}

Test(op_select_and_scatter, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i2");
}

Test(op_select_and_scatter, i3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i3");
}

Test(op_select_and_scatter, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = \"wrong\", window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i4");
}

Test(op_select_and_scatter, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = \"wrong\", padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i5");
}

Test(op_select_and_scatter, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = \"wrong\"} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i6");
}

Test(op_select_and_scatter, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({}, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i7");
}

Test(op_select_and_scatter, i8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, {}) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i8");
}

Test(op_select_and_scatter, i3)
{
    const char *program =
        "func.func @main(%in2: tensor<1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<1xf32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_i3");
}

Test(op_select_and_scatter, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xi32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c1");
}

Test(op_select_and_scatter, c1_upstream)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xi32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "select_and_scatter_c1");
}

Test(op_select_and_scatter, c2)
{
    const char *program =
        "func.func @main(%in1: tensor<1x3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c2");
}

Test(op_select_and_scatter, c3)
{
    const char *program =
        "func.func @main(%in2: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c3");
}

Test(op_select_and_scatter, c3_upstream)
{
    const char *program =
        "func.func @main(%in2: tensor<i32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "select_and_scatter_c3");
}

Test(op_select_and_scatter, c3_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<1x2xi32>, %in2: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<i32>, %select0_1: tensor<i32>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<i32>, %scatter0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<i32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i8>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_and_scatter_c3");
}

Test(op_select_and_scatter, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c4");
}

Test(op_select_and_scatter, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 0>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c5");
}

Test(op_select_and_scatter, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c6");
}

Test(op_select_and_scatter, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 0>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c7");
}

Test(op_select_and_scatter, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c8");
}

Test(op_select_and_scatter, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<f32>, %select0_1: tensor<f32>):\n"
        "    \"stablehlo.return\"(%select0_0) : (tensor<f32>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c9");
}

Test(op_select_and_scatter, c9_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<f32>, %select0_1: tensor<f32>):\n"
        "    \"stablehlo.return\"(%select0_0) : (tensor<f32>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "select_and_scatter_c9");
}

Test(op_select_and_scatter, c10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>, %scatter0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c10");
}

Test(op_select_and_scatter, c10_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>, %scatter0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "select_and_scatter_c10");
}

Test(op_select_and_scatter, c10_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<1x2xi32>, %in2: tensor<i64>) -> () {\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<i32>, %select0_1: tensor<i32>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<i64>, %scatter0_1: tensor<i64>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<i64>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>) -> (tensor<2x3xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_and_scatter_c10");
}

Test(op_select_and_scatter, c11)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c11");
}

Test(op_select_and_scatter, c12)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_and_scatter_c12");
}

Test(op_select_and_scatter, c12_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "select_and_scatter_c12");
}

Test(op_select_and_scatter, c12_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_and_scatter_c12");
}

Test(op_select_and_scatter, i5_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<1x3xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, i6_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<1x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<> : tensor<0x2xi64>} : (tensor<2x3xf32>, tensor<1x1xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in1: tensor<1x2xf16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf16>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<f16>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f16>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c3_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<1x2xi32>, %in2: tensor<i8>) -> () {\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<i32>, %select0_1: tensor<i32>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<i32>, %scatter0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<i32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i8>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_and_scatter_c3");
}

Test(op_select_and_scatter, c9_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<f16>, %select0_1: tensor<f64>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c10_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f16>, %scatter0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<f16>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c10_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xi32>, %in1: tensor<1x2xi32>, %in2: tensor<i64>) -> () {\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<i32>, %select0_1: tensor<i32>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<i64>, %scatter0_1: tensor<i64>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<i64>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>) -> (tensor<2x3xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "select_and_scatter_c10");
}

Test(op_select_and_scatter, c12_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %in1: tensor<1x2x!quant.uniform<i8:f32, 0.5>>, %in2: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%select0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %select0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    %select0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%select0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%scatter0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %scatter0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<1x2x!quant.uniform<i8:f32, 0.5>>, tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x3x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_select_and_scatter, c12_hlo_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f64>, %scatter0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<f64>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}
