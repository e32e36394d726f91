/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_chlo_broadcast_add, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[11, 12], [21, 22]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_add", "");
}

Test(op_chlo_broadcast_add, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [20]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_add", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_add, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_add, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (!stablehlo.token, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_x1");
}

Test(op_chlo_broadcast_add, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2xi32>, !stablehlo.token) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_x2");
}

Test(op_chlo_broadcast_add, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_x3");
}

Test(op_chlo_broadcast_add, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_s1");
}

Test(op_chlo_broadcast_add, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_s2");
}

Test(op_chlo_broadcast_add, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_add_s3");
}

Test(op_chlo_broadcast_add, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_add, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_subtract, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[-9, -8], [-19, -18]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_subtract", "");
}

Test(op_chlo_broadcast_subtract, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [20]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_subtract", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_subtract, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_subtract, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_x1");
}

Test(op_chlo_broadcast_subtract, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi1>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_x2");
}

Test(op_chlo_broadcast_subtract, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_x3");
}

Test(op_chlo_broadcast_subtract, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_s1");
}

Test(op_chlo_broadcast_subtract, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_s2");
}

Test(op_chlo_broadcast_subtract, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_subtract_s3");
}

Test(op_chlo_broadcast_subtract, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_subtract, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_subtract, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_subtract, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_subtract, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_multiply, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[10, 20], [20, 40]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_multiply", "");
}

Test(op_chlo_broadcast_multiply, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [20]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_multiply", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_multiply, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_multiply, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (!stablehlo.token, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_x1");
}

Test(op_chlo_broadcast_multiply, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2xi32>, !stablehlo.token) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_x2");
}

Test(op_chlo_broadcast_multiply, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_x3");
}

Test(op_chlo_broadcast_multiply, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_s1");
}

Test(op_chlo_broadcast_multiply, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_s2");
}

Test(op_chlo_broadcast_multiply, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_multiply_s3");
}

Test(op_chlo_broadcast_multiply, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_multiply, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_divide, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[3, -4], [1, -2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_divide", "");
}

Test(op_chlo_broadcast_divide, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -9]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2], [4]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_divide", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_divide, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_divide, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_x1");
}

Test(op_chlo_broadcast_divide, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi1>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_x2");
}

Test(op_chlo_broadcast_divide, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_x3");
}

Test(op_chlo_broadcast_divide, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_s1");
}

Test(op_chlo_broadcast_divide, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_s2");
}

Test(op_chlo_broadcast_divide, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_divide_s3");
}

Test(op_chlo_broadcast_divide, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_divide, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_divide, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_divide, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_divide, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_remainder, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, -1], [3, -1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_remainder", "");
}

Test(op_chlo_broadcast_remainder, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -9]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2], [4]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_remainder", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_remainder, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_remainder, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_x1");
}

Test(op_chlo_broadcast_remainder, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi1>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_x2");
}

Test(op_chlo_broadcast_remainder, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_x3");
}

Test(op_chlo_broadcast_remainder, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_s1");
}

Test(op_chlo_broadcast_remainder, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_s2");
}

Test(op_chlo_broadcast_remainder, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_remainder_s3");
}

Test(op_chlo_broadcast_remainder, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_remainder, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_remainder, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_remainder, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_remainder, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_maximum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[3, 5], [7, 7]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_maximum", "");
}

Test(op_chlo_broadcast_maximum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[3], [7]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_maximum", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_maximum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_maximum, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (!stablehlo.token, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_x1");
}

Test(op_chlo_broadcast_maximum, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2xi32>, !stablehlo.token) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_x2");
}

Test(op_chlo_broadcast_maximum, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_x3");
}

Test(op_chlo_broadcast_maximum, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_s1");
}

Test(op_chlo_broadcast_maximum, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_s2");
}

Test(op_chlo_broadcast_maximum, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_maximum_s3");
}

Test(op_chlo_broadcast_maximum, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_maximum, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_minimum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 3], [1, 5]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_minimum", "");
}

Test(op_chlo_broadcast_minimum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[3], [7]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_minimum", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_minimum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_minimum, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (!stablehlo.token, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_x1");
}

Test(op_chlo_broadcast_minimum, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2xi32>, !stablehlo.token) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_x2");
}

Test(op_chlo_broadcast_minimum, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_x3");
}

Test(op_chlo_broadcast_minimum, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_s1");
}

Test(op_chlo_broadcast_minimum, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_s2");
}

Test(op_chlo_broadcast_minimum, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_minimum_s3");
}

Test(op_chlo_broadcast_minimum, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_minimum, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_power, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[4, 9], [8, -27]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_power", "");
}

Test(op_chlo_broadcast_power, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[2, -3]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[2], [3]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_power", programs, THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_power, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_power, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_x1");
}

Test(op_chlo_broadcast_power, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi1>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_x2");
}

Test(op_chlo_broadcast_power, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_x3");
}

Test(op_chlo_broadcast_power, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_s1");
}

Test(op_chlo_broadcast_power, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_s2");
}

Test(op_chlo_broadcast_power, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_power_s3");
}

Test(op_chlo_broadcast_power, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_power, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_power, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_power, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_power, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_atan2, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0.0, 0.7853982], [3.1415927, 2.3561945]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_atan2", "");
}

Test(op_chlo_broadcast_atan2, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1.0], [-1.0]]> : tensor<2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xf32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_atan2", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_atan2, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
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

Test(op_chlo_broadcast_atan2, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_x1");
}

Test(op_chlo_broadcast_atan2, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi1>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_x2");
}

Test(op_chlo_broadcast_atan2, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_x3");
}

Test(op_chlo_broadcast_atan2, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_s1");
}

Test(op_chlo_broadcast_atan2, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_s2");
}

Test(op_chlo_broadcast_atan2, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf64>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_atan2_s3");
}

Test(op_chlo_broadcast_atan2, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_atan2, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_atan2, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_atan2, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_atan2, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_and, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[8, 0], [0, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_and", "");
}

Test(op_chlo_broadcast_and, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [1]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_and", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_and, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_and, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_x1");
}

Test(op_chlo_broadcast_and, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xf32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_x2");
}

Test(op_chlo_broadcast_and, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_x3");
}

Test(op_chlo_broadcast_and, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_s1");
}

Test(op_chlo_broadcast_and, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_s2");
}

Test(op_chlo_broadcast_and, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_and_s3");
}

Test(op_chlo_broadcast_and, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_and, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_or, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[14, 15], [13, 5]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_or", "");
}

Test(op_chlo_broadcast_or, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [1]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_or", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_or, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_or, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_x1");
}

Test(op_chlo_broadcast_or, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xf32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_x2");
}

Test(op_chlo_broadcast_or, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_x3");
}

Test(op_chlo_broadcast_or, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_s1");
}

Test(op_chlo_broadcast_or, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_s2");
}

Test(op_chlo_broadcast_or, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_or_s3");
}

Test(op_chlo_broadcast_or, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_or, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_xor, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[6, 15], [13, 4]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_xor", "");
}

Test(op_chlo_broadcast_xor, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[10], [1]]> : tensor<2x1xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_xor", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_xor, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_xor, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_x1");
}

Test(op_chlo_broadcast_xor, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xf32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_x2");
}

Test(op_chlo_broadcast_xor, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_x3");
}

Test(op_chlo_broadcast_xor, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_s1");
}

Test(op_chlo_broadcast_xor, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_s2");
}

Test(op_chlo_broadcast_xor, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_xor_s3");
}

Test(op_chlo_broadcast_xor, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_xor, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_left, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[6, -16], [12, -32]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_shift_left", "");
}

Test(op_chlo_broadcast_shift_left, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3, -8]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1], [2]]> : tensor<2x1xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi8>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_shift_left", programs, THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_shift_left, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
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

Test(op_chlo_broadcast_shift_left, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_x1");
}

Test(op_chlo_broadcast_shift_left, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi1>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_x2");
}

Test(op_chlo_broadcast_shift_left, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_x3");
}

Test(op_chlo_broadcast_shift_left, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_s1");
}

Test(op_chlo_broadcast_shift_left, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_s2");
}

Test(op_chlo_broadcast_shift_left, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi64>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_left_s3");
}

Test(op_chlo_broadcast_shift_left, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_left, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_left, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_left, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_left, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_arithmetic, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, -4], [0, -2]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_shift_right_arithmetic", "");
}

Test(op_chlo_broadcast_shift_right_arithmetic, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3, -8]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1], [2]]> : tensor<2x1xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi8>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_shift_right_arithmetic", programs, THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_shift_right_arithmetic, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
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

Test(op_chlo_broadcast_shift_right_arithmetic, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_x1");
}

Test(op_chlo_broadcast_shift_right_arithmetic, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi1>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_x2");
}

Test(op_chlo_broadcast_shift_right_arithmetic, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_x3");
}

Test(op_chlo_broadcast_shift_right_arithmetic, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_s1");
}

Test(op_chlo_broadcast_shift_right_arithmetic, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_s2");
}

Test(op_chlo_broadcast_shift_right_arithmetic, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi64>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_arithmetic_s3");
}

Test(op_chlo_broadcast_shift_right_arithmetic, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_arithmetic, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_arithmetic, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_arithmetic, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_arithmetic, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_logical, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 124], [0, 62]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>\n"
        "  func.return %out0 : tensor<2x2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_shift_right_logical", "");
}

Test(op_chlo_broadcast_shift_right_logical, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3, -8]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1], [2]]> : tensor<2x1xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xi8>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_shift_right_logical", programs, THLO_SET_INTEGER);
}

Test(op_chlo_broadcast_shift_right_logical, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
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

Test(op_chlo_broadcast_shift_right_logical, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_x1");
}

Test(op_chlo_broadcast_shift_right_logical, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi1>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_x2");
}

Test(op_chlo_broadcast_shift_right_logical, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_x3");
}

Test(op_chlo_broadcast_shift_right_logical, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_s1");
}

Test(op_chlo_broadcast_shift_right_logical, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_s2");
}

Test(op_chlo_broadcast_shift_right_logical, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi64>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_shift_right_logical_s3");
}

Test(op_chlo_broadcast_shift_right_logical, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_logical, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_logical, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_logical, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_shift_right_logical, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>, %in1: tensor<2x2xi8>) -> () {\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<3xi8>, tensor<2x2xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_next_after, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf8E4M3FN>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return %out0 : tensor<2x2xf8E4M3FN>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf8E4M3FN>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[0.9375, 1.875], [1.125, 2.25]]> : tensor<2x2xf8E4M3FN>} : () -> tensor<2x2xf8E4M3FN>\n"
        "  func.return %out0 : tensor<2x2xf8E4M3FN>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_next_after", "");
}

Test(op_chlo_broadcast_next_after, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf8E4M3FN>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xf8E4M3FN>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_next_after", programs, THLO_SET_FLOAT);
}

Test(op_chlo_broadcast_next_after, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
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

Test(op_chlo_broadcast_next_after, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_x1");
}

Test(op_chlo_broadcast_next_after, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2x1xi1>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_x2");
}

Test(op_chlo_broadcast_next_after, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_x3");
}

Test(op_chlo_broadcast_next_after, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_s1");
}

Test(op_chlo_broadcast_next_after, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf8E4M3FN>, %in1: tensor<2x2xf8E4M3FN>) -> () {\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<3xf8E4M3FN>, tensor<2x2xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_s2");
}

Test(op_chlo_broadcast_next_after, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2x1xf64>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_next_after_s3");
}

Test(op_chlo_broadcast_next_after, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_next_after, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_next_after, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_next_after, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_next_after, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf8E4M3FN>, %in1: tensor<2x2xf8E4M3FN>) -> () {\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<3xf8E4M3FN>, tensor<2x2xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_polygamma, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[-0.5772157, 1.644934], [0.42278433, 0.64493406]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_polygamma", "");
}

Test(op_chlo_broadcast_polygamma, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1.0], [2.0]]> : tensor<2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xf32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_polygamma", programs, THLO_SET_FLOAT);
}

Test(op_chlo_broadcast_polygamma, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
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

Test(op_chlo_broadcast_polygamma, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_x1");
}

Test(op_chlo_broadcast_polygamma, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi1>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_x2");
}

Test(op_chlo_broadcast_polygamma, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_x3");
}

Test(op_chlo_broadcast_polygamma, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_s1");
}

Test(op_chlo_broadcast_polygamma, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_s2");
}

Test(op_chlo_broadcast_polygamma, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf64>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_polygamma_s3");
}

Test(op_chlo_broadcast_polygamma, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_polygamma, x2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_polygamma, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>, %in1: tensor<2x1xi1>) -> () {\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xi1>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_polygamma, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_polygamma, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_zeta, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.644934, 1.0823232], [0.64493406, 0.08232323]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_zeta", "");
}

Test(op_chlo_broadcast_zeta, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2x$T>, tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[2.0, 4.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[1.0], [2.0]]> : tensor<2x1xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x1xf32>) -> tensor<2x1x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_zeta", programs, THLO_SET_FLOAT);
}

Test(op_chlo_broadcast_zeta, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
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

Test(op_chlo_broadcast_zeta, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xi1>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_x1");
}

Test(op_chlo_broadcast_zeta, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xi1>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_x2");
}

Test(op_chlo_broadcast_zeta, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_x3");
}

Test(op_chlo_broadcast_zeta, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_s1");
}

Test(op_chlo_broadcast_zeta, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_s2");
}

Test(op_chlo_broadcast_zeta, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x1xf64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf64>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_zeta_s3");
}

Test(op_chlo_broadcast_zeta, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_zeta, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_complex, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(1.0, -3.0), (2.0, -3.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_complex", "");
}

Test(op_chlo_broadcast_complex, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"complex<$T>",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2x$T>, tensor<$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<-3.0> : tensor<f32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<f32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_complex", programs, THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
}

Test(op_chlo_broadcast_complex, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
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

Test(op_chlo_broadcast_complex, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xi1>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_x1");
}

Test(op_chlo_broadcast_complex, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<i1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xf32>, tensor<i1>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_x2");
}

Test(op_chlo_broadcast_complex, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) {broadcast_dimensions = \"wrong\"} : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_x3");
}

Test(op_chlo_broadcast_complex, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_s1");
}

Test(op_chlo_broadcast_complex, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_s2");
}

Test(op_chlo_broadcast_complex, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<f64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xf32>, tensor<f64>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_complex_s3");
}

Test(op_chlo_broadcast_complex, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>} : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_complex, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>, %in1: tensor<2x2xf32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<3xf32>, tensor<2x2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_compare, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return %out0 : tensor<2x2xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[true, false], [true, false]]> : tensor<2x2xi1>} : () -> tensor<2x2xi1>\n"
        "  func.return %out0 : tensor<2x2xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_compare", "");
}

Test(op_chlo_broadcast_compare, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x2x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2x$T>, tensor<2x2x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2x2xi32>) -> tensor<2x2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_compare", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_compare, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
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

Test(op_chlo_broadcast_compare, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (!stablehlo.token, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_x1");
}

Test(op_chlo_broadcast_compare, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, !stablehlo.token) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_x2");
}

Test(op_chlo_broadcast_compare, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = \"wrong\", comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_x3");
}

Test(op_chlo_broadcast_compare, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = \"wrong\"} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_x4");
}

Test(op_chlo_broadcast_compare, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>, compare_type = \"wrong\"} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_x5");
}

Test(op_chlo_broadcast_compare, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_s1");
}

Test(op_chlo_broadcast_compare, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_s2");
}

Test(op_chlo_broadcast_compare, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<2x2xi64>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi64>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_compare_s3");
}

Test(op_chlo_broadcast_compare, s1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 5>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_compare, s2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>, %in1: tensor<2x2xi32>) -> () {\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<3xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_select, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1, 9], [2, 9]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  func.return %out0 : tensor<2x2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.broadcast_select", "");
}

Test(op_chlo_broadcast_select, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in1: tensor<2x1x$T>, %in2: tensor<$T>) -> (tensor<2x2x$R>) {\n"
         "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
         "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1x$T>, tensor<$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x$S>, tensor<$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1], [2]]> : tensor<2x1xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1xi32>) -> tensor<2x1x$S>\n"
         "  %made1_ = stablehlo.constant dense<9> : tensor<i32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<i32>) -> tensor<$S>\n"
         "  func.return %made0, %made1 : tensor<2x1x$S>, tensor<$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.broadcast_select", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_broadcast_select, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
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

Test(op_chlo_broadcast_select, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_x1");
}

Test(op_chlo_broadcast_select, x2_kind)
{
    const char *program =
        "func.func @main(%in1: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, !stablehlo.token, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_x2");
}

Test(op_chlo_broadcast_select, x3_kind)
{
    const char *program =
        "func.func @main(%in2: !stablehlo.token) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, !stablehlo.token) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_x3");
}

Test(op_chlo_broadcast_select, s1)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<3xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_s1");
}

Test(op_chlo_broadcast_select, s2)
{
    const char *program =
        "func.func @main(%in2: tensor<f32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<f32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_s2");
}

Test(op_chlo_broadcast_select, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_select_s3");
}

Test(op_chlo_broadcast_select, s1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in2: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<3xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_broadcast_select, s3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}
