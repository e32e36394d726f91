/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_all_gather, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0, 1.0], [2.0, 2.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.all_gather", "");
}

Test(op_all_gather, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x1x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0], [2.0]]> : tensor<2x1xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x1xf32>) -> tensor<2x1x$S>\n"
         "  func.return %made0 : tensor<2x1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.all_gather", programs, THLO_SET_USUAL);
}

Test(op_all_gather, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_all_gather, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_x1");
}

Test(op_all_gather, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = \"wrong\", all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_x2");
}

Test(op_all_gather, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_i1");
}

Test(op_all_gather, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_i2");
}

Test(op_all_gather, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_i4");
}

Test(op_all_gather, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = \"wrong\"} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_i5");
}

Test(op_all_gather, i3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_i3");
}

Test(op_all_gather, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c1");
}

Test(op_all_gather, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c2");
}

Test(op_all_gather, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c3");
}

Test(op_all_gather, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_c3");
}

Test(op_all_gather, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c4");
}

Test(op_all_gather, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c5");
}

Test(op_all_gather, c5_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = -1, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_c5");
}

Test(op_all_gather, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_gather_c6");
}

Test(op_all_gather, c6_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_c6");
}

Test(op_all_gather, u1)
{
    const char *program =
        "func.func @main(%in0: tensor<2x0xf32>) -> () {\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x0xf32>) -> (tensor<2x0xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_u1");
}

Test(op_all_gather, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_u2");
}

Test(op_all_gather, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<> : tensor<0x0xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_gather, c5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_gather, c6_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_gather, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2x0xf32>) -> () {\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x0xf32>) -> (tensor<2x0xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_u1");
}

Test(op_all_gather, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_gather_u2");
}

Test(op_all_reduce, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.all_reduce", "");
}

Test(op_all_reduce, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<$T>, %computation0_1: tensor<$T>):\n"
         "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.all_reduce", programs, THLO_SET_USUAL);
}

Test(op_all_reduce, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_all_reduce, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_x1");
}

Test(op_all_reduce, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_x2");
}

Test(op_all_reduce, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_i1");
}

Test(op_all_reduce, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_i3");
}

Test(op_all_reduce, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_i4");
}

Test(op_all_reduce, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({}) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_i5");
}

Test(op_all_reduce, i2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_i2");
}

Test(op_all_reduce, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c1");
}

Test(op_all_reduce, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c1");
}

Test(op_all_reduce, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c2");
}

Test(op_all_reduce, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c2");
}

Test(op_all_reduce, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c3");
}

Test(op_all_reduce, c3_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c3");
}

Test(op_all_reduce, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c4");
}

Test(op_all_reduce, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c5");
}

Test(op_all_reduce, c5_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c5");
}

Test(op_all_reduce, c5_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi8>) -> () {\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_HLO, grid, "all_reduce_c5");
}

Test(op_all_reduce, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c6");
}

Test(op_all_reduce, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_reduce_c7");
}

Test(op_all_reduce, c7_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c7");
}

Test(op_all_reduce, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, -1], [1, -1]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_reduce, c2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<> : tensor<0x0xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_reduce, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1, -1]]> : tensor<1x3xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_reduce, c3_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_reduce_c3");
}

Test(op_all_reduce, c5_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f16>, %computation0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f16>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_reduce, c5_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi8>) -> () {\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "all_reduce_c5");
}

Test(op_all_reduce, c7_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %computation0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_all_to_all, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2x2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2x2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [1.0, 2.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  func.return %out0 : tensor<2x2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.all_to_all", "");
}

Test(op_all_to_all, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<1x4x$T>) -> (tensor<2x2x$R>) {\n"
         "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4x$T>) -> (tensor<2x2x$R>)\n"
         "  func.return %out0 : tensor<2x2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1x4xf32>) -> tensor<1x4x$S>\n"
         "  func.return %made0 : tensor<1x4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.all_to_all", programs, THLO_SET_USUAL);
}

Test(op_all_to_all, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_all_to_all, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_x1");
}

Test(op_all_to_all, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = \"wrong\", split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_x2");
}

Test(op_all_to_all, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i1");
}

Test(op_all_to_all, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = \"wrong\", concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i2");
}

Test(op_all_to_all, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = \"wrong\", split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i3");
}

Test(op_all_to_all, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i4");
}

Test(op_all_to_all, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i6");
}

Test(op_all_to_all, i5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_i5");
}

Test(op_all_to_all, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 2 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c1");
}

Test(op_all_to_all, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 3 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c2");
}

Test(op_all_to_all, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = -1 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c3");
}

Test(op_all_to_all, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c4");
}

Test(op_all_to_all, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c5");
}

Test(op_all_to_all, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c6");
}

Test(op_all_to_all, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c7");
}

Test(op_all_to_all, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0], [1]]> : tensor<2x1xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c8");
}

Test(op_all_to_all, c8_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0], [1]]> : tensor<2x1xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "all_to_all_c8");
}

Test(op_all_to_all, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<1x4xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "all_to_all_c9");
}

Test(op_all_to_all, c8_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 4 : i64, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [<name = \"x\", size = 2>]>, axes = [#stablehlo.axis_ref<name = \"x\">]>} : (tensor<1x4xf32>) -> (tensor<4x1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_scatter, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.reduce_scatter", "");
}

Test(op_reduce_scatter, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<$T>, %computation0_1: tensor<$T>):\n"
         "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.reduce_scatter", programs, THLO_SET_USUAL);
}

Test(op_reduce_scatter, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_reduce_scatter, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_x1");
}

Test(op_reduce_scatter, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = \"wrong\", scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_x2");
}

Test(op_reduce_scatter, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i1");
}

Test(op_reduce_scatter, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i2");
}

Test(op_reduce_scatter, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i4");
}

Test(op_reduce_scatter, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = \"wrong\"} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i5");
}

Test(op_reduce_scatter, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({}) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i6");
}

Test(op_reduce_scatter, i3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_i3");
}

Test(op_reduce_scatter, c1)
{
    const char *program =
        "func.func @main(%in0: tensor<5xf32>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<5xf32>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c1");
}

Test(op_reduce_scatter, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c2");
}

Test(op_reduce_scatter, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c3");
}

Test(op_reduce_scatter, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c4");
}

Test(op_reduce_scatter, c4_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {3, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_c4");
}

Test(op_reduce_scatter, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c5");
}

Test(op_reduce_scatter, c6)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c6");
}

Test(op_reduce_scatter, c7)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c7");
}

Test(op_reduce_scatter, c7_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_c7");
}

Test(op_reduce_scatter, c7_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_scatter_c7");
}

Test(op_reduce_scatter, c8)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c8");
}

Test(op_reduce_scatter, c8_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_c8");
}

Test(op_reduce_scatter, c9)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "reduce_scatter_c9");
}

Test(op_reduce_scatter, u1)
{
    const char *program =
        "func.func @main(%in0: tensor<0xf32>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<0xf32>) -> (tensor<0xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_u1");
}

Test(op_reduce_scatter, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_u2");
}

Test(op_reduce_scatter, c1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<5xf32>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<5xf32>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_scatter, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<> : tensor<0x0xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_scatter, c7_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f16>, %computation0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f16>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_scatter, c7_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi8>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "reduce_scatter_c7");
}

Test(op_reduce_scatter, c8_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_reduce_scatter, u1_upstream_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<0xf32>) -> () {\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<0xf32>) -> (tensor<0xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_u1");
}

Test(op_reduce_scatter, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "reduce_scatter_u2");
}

Test(op_collective_broadcast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.collective_broadcast", "");
}

Test(op_collective_broadcast, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.collective_broadcast", programs, THLO_SET_USUAL);
}

Test(op_collective_broadcast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_collective_broadcast, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_x1");
}

Test(op_collective_broadcast, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_x2");
}

Test(op_collective_broadcast, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_i1");
}

Test(op_collective_broadcast, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_i3");
}

Test(op_collective_broadcast, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_i4");
}

Test(op_collective_broadcast, i2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_i2");
}

Test(op_collective_broadcast, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_c1");
}

Test(op_collective_broadcast, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_c2");
}

Test(op_collective_broadcast, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_c3");
}

Test(op_collective_broadcast, c4)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xi32>) -> () {\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root = unit} : (tensor<2xf32>, tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_c4");
}

Test(op_collective_broadcast, c6)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root = unit} : (tensor<2xf32>, tensor<1xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_broadcast_c6");
}

Test(op_collective_broadcast, c6_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root = unit} : (tensor<2xf32>, tensor<1xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_collective_reduce, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.collective_reduce", "");
}

Test(op_collective_reduce, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<$T>, %computation0_1: tensor<$T>):\n"
         "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<$T>, tensor<$T>) -> (tensor<$T>)\n"
         "    \"stablehlo.return\"(%computation0__out0) : (tensor<$T>) -> ()\n"
         "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.collective_reduce", programs, THLO_SET_USUAL);
}

Test(op_collective_reduce, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_collective_reduce, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_x1");
}

Test(op_collective_reduce, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = \"wrong\", replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_x2");
}

Test(op_collective_reduce, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_i1");
}

Test(op_collective_reduce, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_i3");
}

Test(op_collective_reduce, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, has_dynamic_root = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_i4");
}

Test(op_collective_reduce, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({}) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_i5");
}

Test(op_collective_reduce, x3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_x3");
}

Test(op_collective_reduce, i2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[0, 1]> : tensor<2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_i2");
}

Test(op_collective_reduce, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_c1");
}

Test(op_collective_reduce, c1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_c1");
}

Test(op_collective_reduce, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_c2");
}

Test(op_collective_reduce, c2_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_c2");
}

Test(op_collective_reduce, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_c3");
}

Test(op_collective_reduce, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_c4");
}

Test(op_collective_reduce, c4_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>, %computation0_2: tensor<f32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_c4");
}

Test(op_collective_reduce, c4_hlo)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi8>) -> () {\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_HLO, grid, "collective_reduce_c4");
}

Test(op_collective_reduce, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_reduce_s1");
}

Test(op_collective_reduce, s1_upstream)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_s1");
}

Test(op_collective_reduce, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[1]]> : tensor<1x1xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u1");
}

Test(op_collective_reduce, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u2");
}

Test(op_collective_reduce, u3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u3");
}

Test(op_collective_reduce, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, -1], [1, -1]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_collective_reduce, c2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1, -1]]> : tensor<1x3xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_collective_reduce, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f16>, %computation0_1: tensor<f16>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f16>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf16>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_collective_reduce, c4_hlo_refuses)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi8>) -> () {\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<i32>, %computation0_1: tensor<i32>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<i32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused(program, THLO_PROFILE_HLO, grid, "collective_reduce_c4");
}

Test(op_collective_reduce, s1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> () {\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<!quant.uniform<i8:f32, 0.5>>, %computation0_1: tensor<!quant.uniform<i8:f32, 0.5>>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<!quant.uniform<i8:f32, 0.5>>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> (tensor<2x!quant.uniform<i8:f32, 0.25>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_collective_reduce, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[1]]> : tensor<1x1xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u1");
}

Test(op_collective_reduce, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<> : tensor<0x0xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u2");
}

Test(op_collective_reduce, u3_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids = unit} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "collective_reduce_u3");
}

Test(op_collective_permute, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.collective_permute", "");
}

Test(op_collective_permute, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.collective_permute", programs, THLO_SET_USUAL);
}

Test(op_collective_permute, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_collective_permute, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = \"wrong\">, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_x1");
}

Test(op_collective_permute, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = \"wrong\", source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_x2");
}

Test(op_collective_permute, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_i1");
}

Test(op_collective_permute, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_i2");
}

Test(op_collective_permute, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_i3");
}

Test(op_collective_permute, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[0, 1, 0]]> : tensor<1x3xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_c1");
}

Test(op_collective_permute, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_c2");
}

Test(op_collective_permute, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_c3");
}

Test(op_collective_permute, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_c4");
}

Test(op_collective_permute, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "collective_permute_c5");
}

Test(op_cross_replica_sum, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){2, 1});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.cross-replica-sum", "");
}

Test(op_cross_replica_sum, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){2, 1});
    expect_each_dtype_runs("stablehlo.cross-replica-sum", programs, THLO_SET_USUAL);
}

Test(op_cross_replica_sum, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_cross_replica_sum, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cross-replica-sum_x1");
}

Test(op_cross_replica_sum, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = \"wrong\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cross-replica-sum_x2");
}

Test(op_cross_replica_sum, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cross-replica-sum_s1");
}

Test(op_cross_replica_sum, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cross-replica-sum_s2");
}

Test(op_cross_replica_sum, s2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {2, 1};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}
