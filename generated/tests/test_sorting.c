/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_sort, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xf32>, tensor<4xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return %out0, %out1 : tensor<4xf32>, tensor<4xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xf32>, tensor<4xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0, 2.0, 1.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[0, 2, 3, 1]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  func.return %out0, %out1 : tensor<4xf32>, tensor<4xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.sort", "");
}

Test(op_sort, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$T>, tensor<4xi32>) {\n"
         "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
         "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):\n"
         "  %before = stablehlo.compare GT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>\n"
         "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4x$T>, tensor<4xi32>) -> (tensor<4x$T>, tensor<4xi32>)\n"
         "  func.return %out0, %out1 : tensor<4x$T>, tensor<4xi32>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.sort", programs, THLO_SET_USUAL);
}

Test(op_sort, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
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

Test(op_sort, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_i1");
}

Test(op_sort, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = \"wrong\", is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_i2");
}

Test(op_sort, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = \"wrong\"} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_i3");
}

Test(op_sort, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({}) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_i4");
}

Test(op_sort, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0, %out1 = \"stablehlo.sort\"() ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : () -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_c1");
}

Test(op_sort, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_c2");
}

Test(op_sort, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "sort_c2");
}

Test(op_sort, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<4xf32>, %in1: tensor<5xi32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<5xi32>) -> (tensor<4xf32>, tensor<5xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_c3");
}

Test(op_sort, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = -2 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_c4");
}

Test(op_sort, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%comparator0_0: tensor<f32>, %comparator0_1: tensor<i32>, %comparator0_2: tensor<f32>, %comparator0_3: tensor<i32>):\n"
        "    %comparator0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%comparator0__out0) : (tensor<i1>) -> ()\n"
        "  }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sort_c5");
}

Test(op_sort, c5_hlo)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%comparator0_0: tensor<f32>, %comparator0_1: tensor<i32>, %comparator0_2: tensor<f32>, %comparator0_3: tensor<i32>):\n"
        "    %comparator0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%comparator0__out0) : (tensor<i1>) -> ()\n"
        "  }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "sort_c5");
}

Test(op_sort, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<4x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.sort\"(%in0) ({ ^bb0(%comparator0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %comparator0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    %comparator0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%comparator0__out0) : (tensor<i1>) -> ()\n"
        "  }) {dimension = 0 : i64, is_stable = true} : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> (tensor<4x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_sort, c5_hlo_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%comparator0_0: tensor<f64>, %comparator0_1: tensor<f64>, %comparator0_2: tensor<i32>, %comparator0_3: tensor<i32>):\n"
        "    %comparator0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%comparator0__out0) : (tensor<i1>) -> ()\n"
        "  }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "");
    expect_valid(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_top_k, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xf32>, tensor<3xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return %out0, %out1 : tensor<3xf32>, tensor<3xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xf32>, tensor<3xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7.0, 7.0, 5.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<[1, 3, 4]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  func.return %out0, %out1 : tensor<3xf32>, tensor<3xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.top_k", "");
}

Test(op_chlo_top_k, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<5x$T>) -> (tensor<3x$T>, tensor<3xi32>) {\n"
         "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5x$T>) -> (tensor<3x$T>, tensor<3xi32>)\n"
         "  func.return %out0, %out1 : tensor<3x$T>, tensor<3xi32>\n"
         "}\n"
         "func.func @inputs() -> (tensor<5x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<5xf32>) -> tensor<5x$S>\n"
         "  func.return %made0 : tensor<5x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.top_k", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_top_k, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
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

Test(op_chlo_top_k, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (!stablehlo.token) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_x1");
}

Test(op_chlo_top_k, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = \"wrong\"} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_x2");
}

Test(op_chlo_top_k, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64, is_stable = \"wrong\"} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_x3");
}

Test(op_chlo_top_k, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<f32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_s1");
}

Test(op_chlo_top_k, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 6 : i64} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_s2");
}

Test(op_chlo_top_k, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5xf32>) -> (tensor<2xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_s3");
}

Test(op_chlo_top_k, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "top_k_s4");
}
