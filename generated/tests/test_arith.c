/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_arith_constant, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.constant", "");
}

Test(op_arith_constant, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %out0 = \"arith.constant\"() {value = dense<$ONE> : tensor<2x$S>} : () -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.constant", programs, THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_constant, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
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

Test(op_arith_constant, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"arith.constant\"() {value = \"wrong\"} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_x1");
}

Test(op_arith_constant, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_s1");
}

Test(op_arith_addi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[9, -5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.addi", "");
}

Test(op_arith_addi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.addi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_addi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_addi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_x1");
}

Test(op_arith_addi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_x2");
}

Test(op_arith_addi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_s1");
}

Test(op_arith_addi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_s2");
}

Test(op_arith_addi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_s3");
}

Test(op_arith_addi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "addi_s4");
}

Test(op_arith_subi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[5, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.subi", "");
}

Test(op_arith_subi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.subi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_subi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_subi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_x1");
}

Test(op_arith_subi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_x2");
}

Test(op_arith_subi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_s1");
}

Test(op_arith_subi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_s2");
}

Test(op_arith_subi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_s3");
}

Test(op_arith_subi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "subi_s4");
}

Test(op_arith_muli, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[14, -14]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.muli", "");
}

Test(op_arith_muli, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.muli", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_muli, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_muli, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_x1");
}

Test(op_arith_muli, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_x2");
}

Test(op_arith_muli, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_s1");
}

Test(op_arith_muli, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_s2");
}

Test(op_arith_muli, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_s3");
}

Test(op_arith_muli, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "muli_s4");
}

Test(op_arith_divsi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.divsi", "");
}

Test(op_arith_divsi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.divsi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_divsi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_divsi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_x1");
}

Test(op_arith_divsi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_x2");
}

Test(op_arith_divsi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_s1");
}

Test(op_arith_divsi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_s2");
}

Test(op_arith_divsi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_s3");
}

Test(op_arith_divsi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divsi_s4");
}

Test(op_arith_divui, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3, 2147483647]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.divui", "");
}

Test(op_arith_divui, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -2]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2, 2]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.divui", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_divui, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_divui, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_x1");
}

Test(op_arith_divui, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_x2");
}

Test(op_arith_divui, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_s1");
}

Test(op_arith_divui, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_s2");
}

Test(op_arith_divui, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_s3");
}

Test(op_arith_divui, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "divui_s4");
}

Test(op_arith_remsi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.remsi", "");
}

Test(op_arith_remsi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.remsi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_remsi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_remsi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_x1");
}

Test(op_arith_remsi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_x2");
}

Test(op_arith_remsi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_s1");
}

Test(op_arith_remsi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_s2");
}

Test(op_arith_remsi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_s3");
}

Test(op_arith_remsi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "remsi_s4");
}

Test(op_arith_maxsi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.maxsi", "");
}

Test(op_arith_maxsi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.maxsi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_maxsi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_maxsi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_x1");
}

Test(op_arith_maxsi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_x2");
}

Test(op_arith_maxsi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_s1");
}

Test(op_arith_maxsi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_s2");
}

Test(op_arith_maxsi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_s3");
}

Test(op_arith_maxsi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "maxsi_s4");
}

Test(op_arith_minsi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.minsi", "");
}

Test(op_arith_minsi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.minsi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_minsi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_minsi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_x1");
}

Test(op_arith_minsi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_x2");
}

Test(op_arith_minsi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_s1");
}

Test(op_arith_minsi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_s2");
}

Test(op_arith_minsi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_s3");
}

Test(op_arith_minsi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "minsi_s4");
}

Test(op_arith_andi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.andi", "");
}

Test(op_arith_andi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[6, -1]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[3, 2]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.andi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_andi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_andi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_x1");
}

Test(op_arith_andi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_x2");
}

Test(op_arith_andi, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_s1");
}

Test(op_arith_andi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_s2");
}

Test(op_arith_andi, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_s3");
}

Test(op_arith_andi, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "andi_s4");
}

Test(op_arith_ori, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.ori", "");
}

Test(op_arith_ori, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[6, -1]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[3, 2]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.ori", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_ori, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_ori, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_x1");
}

Test(op_arith_ori, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_x2");
}

Test(op_arith_ori, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_s1");
}

Test(op_arith_ori, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_s2");
}

Test(op_arith_ori, s3)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_s3");
}

Test(op_arith_ori, s4)
{
    const char *program =
        "func.func @main(%in0: tensor<?xi32, #stablehlo.bounds<2>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (tensor<?xi32, #stablehlo.bounds<2>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "ori_s4");
}

Test(op_arith_cmpi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
        "  func.return %out0 : tensor<2xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[false, true]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  func.return %out0 : tensor<2xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.cmpi", "");
}

Test(op_arith_cmpi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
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
    expect_each_dtype_runs("arith.cmpi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_cmpi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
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

Test(op_arith_cmpi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_x1");
}

Test(op_arith_cmpi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<2xf32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_x2");
}

Test(op_arith_cmpi, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = \"wrong\"} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_x3");
}

Test(op_arith_cmpi, x3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 10 : i64} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_x3");
}

Test(op_arith_cmpi, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<3xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<3xi32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_s1");
}

Test(op_arith_cmpi, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_s2");
}

Test(op_arith_cmpi, s3)
{
    const char *program =
        "func.func @main(%in0: i32, %in1: i32) -> () {\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (i32, i32) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cmpi_s3");
}

Test(op_arith_select, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.select", "");
}

Test(op_arith_select, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in1: tensor<2x$T>, %in2: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
         "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[3, 4]> : tensor<2xi32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.select", programs, THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_select, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_arith_select, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_x1");
}

Test(op_arith_select, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_x2");
}

Test(op_arith_select, x3_kind)
{
    const char *program =
        "func.func @main(%in2: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_x3");
}

Test(op_arith_select, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_s1");
}

Test(op_arith_select, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_s2");
}

Test(op_arith_select, s3)
{
    const char *program =
        "func.func @main(%in2: tensor<?xi32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<?xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "select_s3");
}

Test(op_arith_index_cast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xindex>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xindex>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[7, -7]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.index_cast", "");
}

Test(op_arith_index_cast, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"index",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -7]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.index_cast", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED | THLO_ONLY(THLO_INDEX));
}

Test(op_arith_index_cast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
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

Test(op_arith_index_cast, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2xf32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "index_cast_x1");
}

Test(op_arith_index_cast, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>) -> () {\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<3xi32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "index_cast_s1");
}

Test(op_arith_index_cast, s2)
{
    const char *program =
        "func.func @main(%in0: i32) -> () {\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (i32) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "index_cast_s2");
}

Test(op_arith_index_cast, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "index_cast_s3");
}

Test(op_arith_extsi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.extsi", "");
}

Test(op_arith_extsi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.extsi\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -7]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.extsi", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED);
}

Test(op_arith_extsi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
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

Test(op_arith_extsi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extsi_x1");
}

Test(op_arith_extsi, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>) -> () {\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<3xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extsi_s1");
}

Test(op_arith_extsi, s2)
{
    const char *program =
        "func.func @main(%in0: i8) -> () {\n"
        "  %out0 = \"arith.extsi\"(%in0) : (i8) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extsi_s2");
}

Test(op_arith_extsi, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extsi_s3");
}

Test(op_arith_extui, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, 249]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.extui", "");
}

Test(op_arith_extui, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.extui\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, -7]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.extui", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED);
}

Test(op_arith_extui, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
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

Test(op_arith_extui, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extui_x1");
}

Test(op_arith_extui, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi8>) -> () {\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<3xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extui_s1");
}

Test(op_arith_extui, s2)
{
    const char *program =
        "func.func @main(%in0: i8) -> () {\n"
        "  %out0 = \"arith.extui\"(%in0) : (i8) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extui_s2");
}

Test(op_arith_extui, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extui_s3");
}

Test(op_arith_trunci, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 249]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<2xi32>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.trunci", "");
}

Test(op_arith_trunci, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i8",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"arith.trunci\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[7, 249]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.trunci", programs, THLO_SET_BOOLEAN | THLO_SET_SIGNED);
}

Test(op_arith_trunci, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 249]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<2xi32>) -> (tensor<2xi8>)\n"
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

Test(op_arith_trunci, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<2xf32>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "trunci_x1");
}

Test(op_arith_trunci, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>) -> () {\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<3xi32>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "trunci_s1");
}

Test(op_arith_trunci, s2)
{
    const char *program =
        "func.func @main(%in0: i32) -> () {\n"
        "  %out0 = \"arith.trunci\"(%in0) : (i32) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "trunci_s2");
}

Test(op_arith_trunci, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 249]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "trunci_s3");
}

Test(op_arith_sitofp, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[7.0, -7.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "arith.sitofp", "");
}

Test(op_arith_sitofp, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
         "  %out0 = \"arith.sitofp\"(%in0) : (tensor<2xi32>) -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("arith.sitofp", programs, THLO_SET_FLOAT);
}

Test(op_arith_sitofp, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (tensor<2xi32>) -> (tensor<2xf32>)\n"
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

Test(op_arith_sitofp, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sitofp_x1");
}

Test(op_arith_sitofp, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<3xi32>) -> () {\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (tensor<3xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sitofp_s1");
}

Test(op_arith_sitofp, s2)
{
    const char *program =
        "func.func @main(%in0: i32) -> () {\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (i32) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sitofp_s2");
}
