/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_custom_call, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.custom_call", "");
}

Test(op_custom_call, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_custom_call, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<1xtf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i1");
}

Test(op_custom_call, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = [7]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i2");
}

Test(op_custom_call, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", has_side_effect = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i3");
}

Test(op_custom_call, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", api_version = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i5");
}

Test(op_custom_call, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", called_computations = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i6");
}

Test(op_custom_call, i7_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", output_operand_aliases = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i7");
}

Test(op_custom_call, i4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", backend_config = 7 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_i4");
}

Test(op_custom_call, x3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", result_tilings = [[dense<1.0> : tensor<1xf32>]]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_x3");
}

Test(op_custom_call, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "custom_call_s1");
}

Test(op_custom_call, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", api_version = 5 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u1");
}

Test(op_custom_call, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", backend_config = {size = 1}} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u2");
}

Test(op_custom_call, u3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<0> : tensor<1xindex>]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u3");
}

Test(op_custom_call, u4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<1> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u4");
}

Test(op_custom_call, u5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = []} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u5");
}

Test(op_custom_call, u6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"CreateBuffer\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u6");
}

Test(op_custom_call, u7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Pin\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u7");
}

Test(op_custom_call, u8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Unpin\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u8");
}

Test(op_custom_call, u9)
{
    const char *program =
        "func.func @main(%in0: memref<2xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>]} : (memref<2xf32>) -> (memref<2xf32>, memref<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u9");
}

Test(op_custom_call, u10)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (memref<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u10");
}

Test(op_custom_call, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", api_version = 5 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u1");
}

Test(op_custom_call, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", backend_config = {size = 1}} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u2");
}

Test(op_custom_call, u3_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<0> : tensor<1xindex>]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u3");
}

Test(op_custom_call, u4_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<1> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>]} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u4");
}

Test(op_custom_call, u5_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = []} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u5");
}

Test(op_custom_call, u6_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"CreateBuffer\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u6");
}

Test(op_custom_call, u7_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Pin\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u7");
}

Test(op_custom_call, u8_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Unpin\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u8");
}

Test(op_custom_call, u9_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: memref<2xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>]} : (memref<2xf32>) -> (memref<2xf32>, memref<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u9");
}

Test(op_custom_call, u10_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (memref<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "custom_call_u10");
}
