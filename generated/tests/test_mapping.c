/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_map, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4.0, 10.0, 18.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  func.return %out0 : tensor<3xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.map", "");
}

Test(op_map, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>, %in1: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<$T>, %computation0_1: tensor<$T>):\n"
         "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {dimensions = array<i64: 0>} : (tensor<3x$T>, tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>, tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<3xf32>) -> tensor<3x$S>\n"
         "  func.return %made0, %made1 : tensor<3x$S>, tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.map", programs, THLO_SET_USUAL);
}

Test(op_map, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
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

Test(op_map, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_i1");
}

Test(op_map, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = \"wrong\"} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_i2");
}

Test(op_map, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({}) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_i3");
}

Test(op_map, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_c1");
}

Test(op_map, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.map\"() ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : () -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_c2");
}

Test(op_map, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_c3");
}

Test(op_map, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "map_c4");
}

Test(op_map, c4_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "map_c4");
}

Test(op_map, c4_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "map_c4");
}

Test(op_map, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"example.value\"() : () -> (tensor<!quant.uniform<i8:f32, 0.5>>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_map, c4_hlo_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f64>, %computation0_1: tensor<f16>):\n"
        "    %computation0__out0 = \"example.value\"() : () -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_scan, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x3xf32>, tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return %out0, %out1 : tensor<2x3xf32>, tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x3xf32>, tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[6.0, 4.0, 0.0], [49.0, 33.0, 1.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[7.0, 57.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0, %out1 : tensor<2x3xf32>, tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.scan", "");
}

Test(op_chlo_scan, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x3x$T>, %in1: tensor<2x$T>) -> (tensor<2x3x$T>, tensor<2x$T>) {\n"
         "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2x$T>, %carry: tensor<2x$T>):\n"
         "  %sum = stablehlo.add %slice, %carry : tensor<2x$T>\n"
         "  stablehlo.return %carry, %sum : tensor<2x$T>, tensor<2x$T> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3x$T>, tensor<2x$T>) -> (tensor<2x3x$T>, tensor<2x$T>)\n"
         "  func.return %out0, %out1 : tensor<2x3x$T>, tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  %made1_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x3x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.scan", programs, THLO_SET_USUAL);
}

Test(op_chlo_scan, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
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

Test(op_chlo_scan, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x1");
}

Test(op_chlo_scan, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = \"wrong\", is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x2");
}

Test(op_chlo_scan, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, scan_dim_size = \"wrong\", is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x3");
}

Test(op_chlo_scan, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = \"wrong\", operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x4");
}

Test(op_chlo_scan, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, is_associative = \"wrong\", operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x5");
}

Test(op_chlo_scan, x8_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({}) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_x8");
}

Test(op_chlo_scan, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 2, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s1");
}

Test(op_chlo_scan, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"chlo.scan\"() ({ ^bb0():\n"
        "    \"stablehlo.return\"() : () -> ()\n"
        "  }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 0, 0>, resultSegmentSizes = array<i32: 0, 0>} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s2");
}

Test(op_chlo_scan, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 2 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s3");
}

Test(op_chlo_scan, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, scan_dim_size = 4 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s4");
}

Test(op_chlo_scan, s5)
{
    const char *program =
        "func.func @main(%in0: tensor<2x3xf32>, %in1: tensor<3xf32>) -> () {\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s5");
}

Test(op_chlo_scan, s6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x4xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s6");
}

Test(op_chlo_scan, s6_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x4xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "scan_s6");
}

Test(op_chlo_scan, s7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    %body0__out1 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%body0_0, %body0__out1) : (tensor<2xf32>, tensor<2xi32>) -> ()\n"
        "  }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "scan_s7");
}

Test(op_chlo_scan, s6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_scan, s7_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<2xf32>, %body0_1: tensor<2xf32>):\n"
        "    %body0__out1 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%body0_0, %body0__out1) : (tensor<2xf32>, tensor<2xi32>) -> ()\n"
        "  }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}
