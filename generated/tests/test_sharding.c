/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_sdy_mesh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"sdy.mesh\"() {sym_name = \"devices\", mesh = #sdy.mesh<[\"x\"=2, \"y\"=3]>} : () -> ()\n"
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

Test(op_sdy_mesh, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"sdy.mesh\"() {sym_name = [7], mesh = #sdy.mesh<[\"x\"=2, \"y\"=3]>} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "mesh_x1");
}

Test(op_sdy_mesh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"sdy.mesh\"() {sym_name = \"devices\", mesh = #sdy.mesh<[\"x\"=2, \"x\"=3]>} : () -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "mesh_s1");
}

Test(op_sdy_constant, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %out0 = \"sdy.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "sdy.constant", "");
}

Test(op_sdy_constant, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %out0 = \"sdy.constant\"() {value = dense<$ONE> : tensor<2x$S>} : () -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("sdy.constant", programs, THLO_SET_USUAL);
}

Test(op_sdy_constant, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"sdy.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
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

Test(op_sdy_constant, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"sdy.constant\"() {value = \"wrong\"} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_x1");
}

Test(op_sdy_constant, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"sdy.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_s1");
}

Test(op_sdy_sharding_constraint, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "sdy.sharding_constraint", "");
}

Test(op_sdy_sharding_constraint, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_sdy_sharding_constraint, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<1xtf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sharding_constraint_x1");
}

Test(op_sdy_sharding_constraint, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sharding_constraint_s1");
}

Test(op_sdy_sharding_constraint, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}, {}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sharding_constraint_s2");
}

Test(op_sdy_reshard, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "sdy.reshard", "");
}

Test(op_sdy_reshard, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_sdy_reshard, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<1xtf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshard_x1");
}

Test(op_sdy_reshard, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshard_s1");
}

Test(op_sdy_reshard, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}, {}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reshard_s2");
}

Test(op_sdy_propagation_barrier, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "sdy.propagation_barrier", "");
}

Test(op_sdy_propagation_barrier, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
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

Test(op_sdy_propagation_barrier, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (!stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "propagation_barrier_x1");
}

Test(op_sdy_propagation_barrier, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "propagation_barrier_x2");
}

Test(op_sdy_propagation_barrier, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "propagation_barrier_s1");
}

Test(op_sdy_propagation_barrier, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 3 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "propagation_barrier_s2");
}

Test(op_sdy_sharding_group, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"sdy.sharding_group\"(%in0) {group_id = 0 : i64} : (tensor<2xf32>) -> ()\n"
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

Test(op_sdy_sharding_group, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  \"sdy.sharding_group\"(%in0) {group_id = 0 : i64} : (!stablehlo.token) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sharding_group_x1");
}

Test(op_sdy_sharding_group, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"sdy.sharding_group\"(%in0) {group_id = \"wrong\"} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sharding_group_x2");
}

Test(op_sdy_manual_computation, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return %out0 : tensor<4xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[3.0, 4.0, 1.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  func.return %out0 : tensor<4xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "sdy.manual_computation", "");
}

Test(op_sdy_manual_computation, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$R>) {\n"
         "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2x$T>):\n"
         "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
         "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
         "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
         "  } : (tensor<2x$T>) -> tensor<2x$T>\n"
         "  sdy.return %swapped : tensor<2x$T>\n"
         "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4x$T>) -> (tensor<4x$R>)\n"
         "  func.return %out0 : tensor<4x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("sdy.manual_computation", programs, THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

Test(op_sdy_manual_computation, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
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

Test(op_sdy_manual_computation, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xtf32>) -> () {\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<1xtf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_x1");
}

Test(op_sdy_manual_computation, x5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_x5");
}

Test(op_sdy_manual_computation, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<6xf32>) -> () {\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<6xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_s1");
}

Test(op_sdy_manual_computation, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_s2");
}

Test(op_sdy_manual_computation, s3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2, \"y\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_s3");
}

Test(op_sdy_manual_computation, s4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 3};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "manual_computation_s4");
}
