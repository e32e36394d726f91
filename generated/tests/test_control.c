/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_while, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<i32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return %out0 : tensor<i32>\n"
        "}\n"
        "func.func @expected() -> (tensor<i32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<24> : tensor<i32>} : () -> tensor<i32>\n"
        "  func.return %out0 : tensor<i32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.while", "");
}

Test(op_while, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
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

Test(op_while, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<1xtf32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_i1");
}

Test(op_while, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_i2");
}

Test(op_while, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, {}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_i3");
}

Test(op_while, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tensor<i32>):\n"
        "    \"stablehlo.return\"(%cond0_0) : (tensor<i32>) -> ()\n"
        "  }, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_c1");
}

Test(op_while, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tensor<i32>):\n"
        "    \"stablehlo.return\"(%cond0_0) : (tensor<i32>) -> ()\n"
        "  }, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "while_c1");
}

Test(op_while, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%body0_0: tensor<i32>):\n"
        "    %body0__out0 = \"example.value\"() : () -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_c2");
}

Test(op_while, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%body0_0: tensor<i32>):\n"
        "    %body0__out0 = \"example.value\"() : () -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "while_c2");
}

Test(op_while, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "while_c3");
}

Test(op_while, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "while_c3");
}

Test(op_while, u1)
{
    const char *program =
        "func.func @main(%in0: tuple<>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tuple<>):\n"
        "    %cond0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%cond0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%body0_0: tuple<>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tuple<>) -> ()\n"
        "  }) : (tuple<>) -> (tuple<>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "while_u1");
}

Test(op_while, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tensor<!quant.uniform<i8:f32, 0.25>>):\n"
        "    %cond0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%cond0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%body0_0: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_while, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    %cond0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%cond0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%body0_0: tensor<!quant.uniform<i8:f32, 0.25>>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<!quant.uniform<i8:f32, 0.25>>) -> ()\n"
        "  }) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_while, c3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    %cond0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%cond0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%body0_0: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> (tensor<!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_while, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tuple<>) -> () {\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%cond0_0: tuple<>):\n"
        "    %cond0__out0 = \"example.value\"() : () -> (tensor<i1>)\n"
        "    \"stablehlo.return\"(%cond0__out0) : (tensor<i1>) -> ()\n"
        "  }, { ^bb0(%body0_0: tuple<>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tuple<>) -> ()\n"
        "  }) : (tuple<>) -> (tuple<>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "while_u1");
}

Test(op_if, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.if", "");
}

Test(op_if, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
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

Test(op_if, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<f32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_i1");
}

Test(op_if, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({}, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_i2");
}

Test(op_if, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, {}) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_i3");
}

Test(op_if, i1)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<2xi1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_i1");
}

Test(op_if, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ ^bb0(%true_branch0_0: tensor<2xi32>):\n"
        "    \"stablehlo.return\"(%true_branch0_0) : (tensor<2xi32>) -> ()\n"
        "  }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_c1");
}

Test(op_if, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { ^bb0():\n"
        "    %false_branch0__out0 = \"example.value\"() : () -> (tensor<3xi32>)\n"
        "    \"stablehlo.return\"(%false_branch0__out0) : (tensor<3xi32>) -> ()\n"
        "  }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_c2");
}

Test(op_if, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { ^bb0():\n"
        "    %false_branch0__out0 = \"example.value\"() : () -> (tensor<3xi32>)\n"
        "    \"stablehlo.return\"(%false_branch0__out0) : (tensor<3xi32>) -> ()\n"
        "  }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "if_c2");
}

Test(op_if, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "if_c3");
}

Test(op_if, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "if_c3");
}

Test(op_if, c2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ ^bb0():\n"
        "    %true_branch0__out0 = \"example.value\"() : () -> (tensor<!quant.uniform<i8:f32, 0.5>>)\n"
        "    \"stablehlo.return\"(%true_branch0__out0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %false_branch0__out0 = \"example.value\"() : () -> (tensor<!quant.uniform<i8:f32, 0.25>>)\n"
        "    \"stablehlo.return\"(%false_branch0__out0) : (tensor<!quant.uniform<i8:f32, 0.25>>) -> ()\n"
        "  }) : (tensor<i1>) -> (tensor<!quant.uniform<i8:f32, 0.5>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_if, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { ^bb0():\n"
        "    %false_branch0__out0 = \"example.value\"() : () -> (tensor<?xi32>)\n"
        "    \"stablehlo.return\"(%false_branch0__out0) : (tensor<?xi32>) -> ()\n"
        "  }) : (tensor<i1>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_case, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.case", "");
}

Test(op_case, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<2xi32>)\n"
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

Test(op_case, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<i1>) -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_i1");
}

Test(op_case, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({}, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_i2");
}

Test(op_case, i1)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi32>) -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_i1");
}

Test(op_case, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_c1");
}

Test(op_case, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ ^bb0(%branches0_0: tensor<2xi32>):\n"
        "    \"stablehlo.return\"(%branches0_0) : (tensor<2xi32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_c2");
}

Test(op_case, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ ^bb0():\n"
        "    %branches0__out0 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%branches0__out0) : (tensor<2xi32>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %branches1__out0 = \"example.value\"() : () -> (tensor<3xi32>)\n"
        "    \"stablehlo.return\"(%branches1__out0) : (tensor<3xi32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_c3");
}

Test(op_case, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ ^bb0():\n"
        "    %branches0__out0 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%branches0__out0) : (tensor<2xi32>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %branches1__out0 = \"example.value\"() : () -> (tensor<3xi32>)\n"
        "    \"stablehlo.return\"(%branches1__out0) : (tensor<3xi32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "case_c3");
}

Test(op_case, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "case_c4");
}

Test(op_case, c4_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "case_c4");
}

Test(op_case, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ ^bb0():\n"
        "    %branches0__out0 = \"example.value\"() : () -> (tensor<?xi32>)\n"
        "    \"stablehlo.return\"(%branches0__out0) : (tensor<?xi32>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %branches1__out0 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%branches1__out0) : (tensor<2xi32>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %branches2__out0 = \"example.value\"() : () -> (tensor<3xi32>)\n"
        "    \"stablehlo.return\"(%branches2__out0) : (tensor<3xi32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_case, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ ^bb0():\n"
        "    %branches0__out0 = \"example.value\"() : () -> (tensor<2xi32>)\n"
        "    \"stablehlo.return\"(%branches0__out0) : (tensor<2xi32>) -> ()\n"
        "  }, { ^bb0():\n"
        "    %branches1__out0 = \"example.value\"() : () -> (tensor<?xi32>)\n"
        "    \"stablehlo.return\"(%branches1__out0) : (tensor<?xi32>) -> ()\n"
        "  }) : (tensor<i32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_composite, example_runs)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.5, 2.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.composite", "");
}

Test(op_composite, example_is_valid)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_composite, i1_kind)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition} : (tensor<1xtf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_i1");
}

Test(op_composite, i2_kind)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = [7], decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_i2");
}

Test(op_composite, i3_kind)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", composite_attributes = \"wrong\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_i3");
}

Test(op_composite, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = \"wrong\"} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_i4");
}

Test(op_composite, i5_kind)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition, version = \"wrong\"} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_i5");
}

Test(op_composite, c1)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"sum\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_c1");
}

Test(op_composite, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @absent} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_c2");
}

Test(op_composite, c3)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.composite\"(%in0) {name = \"example.sum\", decomposition = @decomposition} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_c3");
}

Test(op_composite, c4)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "composite_c4");
}

Test(op_tuple, example_is_valid)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<2xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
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

Test(op_tuple, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<1xtf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "tuple_i1");
}

Test(op_tuple, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<2xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "tuple_c1");
}

Test(op_tuple, c1_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<?xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<?xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "tuple_c1");
}

Test(op_tuple, c1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<?xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<?xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "tuple_c1");
}

Test(op_get_tuple_element, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 1 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.get_tuple_element", "");
}

Test(op_get_tuple_element, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 1 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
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

Test(op_get_tuple_element, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%in0) {index = 1 : i32} : (tensor<f32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_tuple_element_i1");
}

Test(op_get_tuple_element, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = \"wrong\"} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_tuple_element_i2");
}

Test(op_get_tuple_element, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 2 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_tuple_element_c1");
}

Test(op_get_tuple_element, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 1 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "get_tuple_element_c2");
}

Test(op_get_tuple_element, c2_upstream)
{
    const char *program =
        "func.func @main(%in0: tuple<tuple<tensor<2xf32>>>) -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%in0) {index = 0 : i32} : (tuple<tuple<tensor<2xf32>>>) -> (tuple<tensor<?xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "get_tuple_element_c2");
}

Test(op_get_tuple_element, c2_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tuple<tensor<!quant.uniform<i8:f32, 0.5>>>) -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%in0) {index = 0 : i32} : (tuple<tensor<!quant.uniform<i8:f32, 0.5>>>) -> (tensor<!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_get_tuple_element, c2_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tuple<tuple<tensor<2xf32>>>) -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%in0) {index = 0 : i32} : (tuple<tuple<tensor<2xf32>>>) -> (tuple<tensor<?xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "get_tuple_element_c2");
}

Test(op_optimization_barrier, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>, tensor<f32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)\n"
        "  func.return %out0, %out1 : tensor<2xi32>, tensor<f32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>, tensor<f32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  func.return %out0, %out1 : tensor<2xi32>, tensor<f32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.optimization_barrier", "");
}

Test(op_optimization_barrier, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)\n"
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

Test(op_optimization_barrier, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "optimization_barrier_x1");
}

Test(op_optimization_barrier, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "optimization_barrier_c1");
}

Test(op_optimization_barrier, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<?xi32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "optimization_barrier_c1");
}

Test(op_optimization_barrier, c1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<?xi32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "optimization_barrier_c1");
}

Test(op_after_all, example_is_valid)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.after_all\"(%in0, %in1) : (!stablehlo.token, !stablehlo.token) -> (!stablehlo.token)\n"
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

Test(op_after_all, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.after_all\"(%in0, %in1) : (tensor<f32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "after_all_i1");
}

Test(op_after_all, s1)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.after_all\"(%in0, %in1) : (!stablehlo.token, !stablehlo.token) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "after_all_s1");
}

Test(op_create_token, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.create_token\"() : () -> (!stablehlo.token)\n"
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

Test(op_create_token, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.create_token\"() : () -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "create_token_s1");
}
