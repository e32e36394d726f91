/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_builtin_module, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) : () -> ()\n"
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

Test(op_builtin_module, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) {sym_name = [7]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "module_x1");
}

Test(op_builtin_module, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) {sym_visibility = [7]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "module_x3");
}

Test(op_builtin_module, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) {sym_visibility = \"secret\"} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "module_s1");
}

Test(op_builtin_module, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  builtin.module attributes {size = 1} {}\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "module_u1");
}

Test(op_builtin_module, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  builtin.module attributes {size = 1} {}\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "module_u1");
}

Test(op_func_func, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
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

Test(op_func_func, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = [7], function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_x1");
}

Test(op_func_func, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = \"wrong\"} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_x2");
}

Test(op_func_func, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), sym_visibility = [7]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_x3");
}

Test(op_func_func, x4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), arg_attrs = \"wrong\"} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_x4");
}

Test(op_func_func, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), res_attrs = \"wrong\"} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_x5");
}

Test(op_func_func, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<i32>):\n"
        "    %body0__out0 = \"example.value\"() : () -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s1");
}

Test(op_func_func, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<i32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s2");
}

Test(op_func_func, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({}) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s3");
}

Test(op_func_func, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), arg_attrs = [{}, {}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s4");
}

Test(op_func_func, s5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), res_attrs = [{}, {}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s5");
}

Test(op_func_func, s6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), sym_visibility = \"secret\"} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "func_s6");
}

Test(op_func_func, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), arg_attrs = [{size = 1}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "func_u1");
}

Test(op_func_func, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), res_attrs = [{size = 1}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "func_u2");
}

Test(op_func_func, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), arg_attrs = [{size = 1}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "func_u1");
}

Test(op_func_func, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>), res_attrs = [{size = 1}]} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "func_u2");
}

Test(op_func_call, example_runs)
{
    const char *program =
        "func.func private @callee(%callee0: tensor<2xf32>, %callee1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %callee_out0 = \"stablehlo.add\"(%callee0, %callee1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%callee_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"func.call\"(%in0, %in1) {callee = @callee} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.5, 2.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "func.call", "");
}

Test(op_func_call, example_is_valid)
{
    const char *program =
        "func.func private @callee(%callee0: tensor<2xf32>, %callee1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %callee_out0 = \"stablehlo.add\"(%callee0, %callee1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%callee_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"func.call\"(%in0, %in1) {callee = @callee} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_func_call, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"func.call\"(%in0, %in1) {callee = \"wrong\"} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "call_x1");
}

Test(op_func_call, s1)
{
    const char *program =
        "func.func private @callee(%callee0: tensor<2xf32>, %callee1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %callee_out0 = \"stablehlo.add\"(%callee0, %callee1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%callee_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %out0 = \"func.call\"(%in0) {callee = @callee} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "call_s1");
}

Test(op_func_call, s2)
{
    const char *program =
        "func.func private @callee(%callee0: tensor<2xf32>, %callee1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %callee_out0 = \"stablehlo.add\"(%callee0, %callee1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%callee_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"func.call\"(%in0, %in1) {callee = @callee} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "call_s2");
}

Test(op_func_return, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.return\"() : () -> ()\n"
        "  } func.func @other() {\n"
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

Test(op_func_return, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"example.holder\"() ({\n"
        "  \"func.return\"() : () -> ()\n"
        "  }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "return_s1");
}

Test(op_return, example_is_valid)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %first = stablehlo.constant dense<0> : tensor<i32>\n"
        "  %chosen = \"stablehlo.case\"(%first) ({\n"
        "  \"stablehlo.return\"(%in0) : (tensor<f32>) -> ()\n"
        "  }) : (tensor<i32>) -> tensor<f32>\n"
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

Test(op_return, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<index>) -> () {\n"
        "  \"example.holder\"() ({\n"
        "  \"stablehlo.return\"(%in0) : (tensor<index>) -> ()\n"
        "  }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "return_x1");
}

Test(op_return, u1)
{
    const char *program =
        "func.func @main(%in0: tuple<>) -> () {\n"
        "  \"example.holder\"() ({\n"
        "  \"stablehlo.return\"(%in0) : (tuple<>) -> ()\n"
        "  }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "return_u1");
}

Test(op_return, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tuple<>) -> () {\n"
        "  \"example.holder\"() ({\n"
        "  \"stablehlo.return\"(%in0) : (tuple<>) -> ()\n"
        "  }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "return_u1");
}
