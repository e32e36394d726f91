/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_and, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[8, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.and", "");
}

Test(op_and, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, -1]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[10, 5]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.and", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_and, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_and, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "and_i1");
}

Test(op_and, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "and_i2");
}

Test(op_and, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "and_c1");
}

Test(op_and, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "and_c1");
}

Test(op_or, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[14, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.or", "");
}

Test(op_or, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, -1]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[10, 5]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.or", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_or, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_or, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "or_i1");
}

Test(op_or, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "or_i2");
}

Test(op_or, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "or_c1");
}

Test(op_or, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "or_c1");
}

Test(op_xor, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[6, -6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.xor", "");
}

Test(op_xor, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[12, -1]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[10, 5]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.xor", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_xor, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_xor, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "xor_i1");
}

Test(op_xor, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "xor_i2");
}

Test(op_xor, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "xor_c1");
}

Test(op_xor, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<7x7xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "xor_c1");
}

Test(op_not, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-1, -6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.not", "");
}

Test(op_not, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.not", programs, THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

Test(op_not, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_not, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "not_x1");
}

Test(op_not, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "not_c1");
}

Test(op_shift_left, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[12, 0]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.shift_left", "");
}

Test(op_shift_left, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3, 1]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2, 8]> : tensor<2xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.shift_left", programs, THLO_SET_INTEGER);
}

Test(op_shift_left, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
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

Test(op_shift_left, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_left_i1");
}

Test(op_shift_left, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi1>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_left_i2");
}

Test(op_shift_left, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_left_c1");
}

Test(op_shift_left, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "shift_left_c1");
}

Test(op_shift_right_logical, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[124, 0]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.shift_right_logical", "");
}

Test(op_shift_right_logical, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[-8, -1]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1, 8]> : tensor<2xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.shift_right_logical", programs, THLO_SET_INTEGER);
}

Test(op_shift_right_logical, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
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

Test(op_shift_right_logical, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_logical_i1");
}

Test(op_shift_right_logical, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi1>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_logical_i2");
}

Test(op_shift_right_logical, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_logical_c1");
}

Test(op_shift_right_logical, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "shift_right_logical_c1");
}

Test(op_shift_right_arithmetic, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-4, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.shift_right_arithmetic", "");
}

Test(op_shift_right_arithmetic, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[-8, -5]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1, 8]> : tensor<2xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.shift_right_arithmetic", programs, THLO_SET_INTEGER);
}

Test(op_shift_right_arithmetic, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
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

Test(op_shift_right_arithmetic, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_arithmetic_i1");
}

Test(op_shift_right_arithmetic, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi1>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_arithmetic_i2");
}

Test(op_shift_right_arithmetic, c1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shift_right_arithmetic_c1");
}

Test(op_shift_right_arithmetic, c1_hlo)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_HLO, grid, "shift_right_arithmetic_c1");
}

Test(op_popcnt, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0, 3, 8]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.popcnt", "");
}

Test(op_popcnt, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 11, -1]> : tensor<3xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi8>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.popcnt", programs, THLO_SET_INTEGER);
}

Test(op_popcnt, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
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

Test(op_popcnt, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi1>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "popcnt_i1");
}

Test(op_popcnt, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi8>) -> (tensor<7x7xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "popcnt_c1");
}

Test(op_count_leading_zeros, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<3xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<3xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[8, 4, 0]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  func.return %out0 : tensor<3xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.count_leading_zeros", "");
}

Test(op_count_leading_zeros, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<3x$T>) -> (tensor<3x$R>) {\n"
         "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3x$T>) -> (tensor<3x$R>)\n"
         "  func.return %out0 : tensor<3x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0, 11, -1]> : tensor<3xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<3xi8>) -> tensor<3x$S>\n"
         "  func.return %made0 : tensor<3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.count_leading_zeros", programs, THLO_SET_INTEGER);
}

Test(op_count_leading_zeros, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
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

Test(op_count_leading_zeros, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi1>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "count_leading_zeros_i1");
}

Test(op_count_leading_zeros, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi8>) -> (tensor<7x7xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "count_leading_zeros_c1");
}
