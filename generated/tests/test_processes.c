/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_replica_id, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<ui32>) {\n"
        "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<ui32>)\n"
        "  func.return %out0 : tensor<ui32>\n"
        "}\n"
        "func.func @expected() -> (tensor<ui32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<0> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  func.return %out0 : tensor<ui32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.replica_id", "");
}

Test(op_replica_id, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<$T>) {\n"
         "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<$T>)\n"
         "  func.return %out0 : tensor<$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.replica_id", programs, THLO_ONLY(THLO_UI32));
}

Test(op_replica_id, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<ui32>)\n"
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

Test(op_replica_id, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<1xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "replica_id_s1");
}

Test(op_partition_id, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<ui32>) {\n"
        "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<ui32>)\n"
        "  func.return %out0 : tensor<ui32>\n"
        "}\n"
        "func.func @expected() -> (tensor<ui32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<0> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  func.return %out0 : tensor<ui32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.partition_id", "");
}

Test(op_partition_id, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<$T>) {\n"
         "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<$T>)\n"
         "  func.return %out0 : tensor<$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("stablehlo.partition_id", programs, THLO_ONLY(THLO_UI32));
}

Test(op_partition_id, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<ui32>)\n"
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

Test(op_partition_id, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<1xui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "partition_id_s1");
}

Test(op_send, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
         "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2x$T>, !stablehlo.token) -> (!stablehlo.token)\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){1, 2});
    expect_each_dtype_runs("stablehlo.send", programs, THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

Test(op_send, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_send, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (!stablehlo.token, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i1");
}

Test(op_send, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<f32>) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2xf32>, tensor<f32>) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i2");
}

Test(op_send, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i3");
}

Test(op_send, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = \"wrong\">, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i4");
}

Test(op_send, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = \"wrong\"} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i5");
}

Test(op_send, i6_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = \"wrong\"} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_i6");
}

Test(op_send, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1, 0]]> : tensor<1x3xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_c1");
}

Test(op_send, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_c2");
}

Test(op_send, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_c3");
}

Test(op_send, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_c4");
}

Test(op_send, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = false} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_c5");
}

Test(op_send, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "send_s1");
}

Test(op_send, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1, 0]]> : tensor<1x3xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_send, c2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_send, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_send, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true, source_target_pairs = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_recv, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    use_grid((grid_size){1, 2});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.recv", "");
}

Test(op_recv, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
         "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2x$T>, !stablehlo.token)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){1, 2});
    expect_each_dtype_runs("stablehlo.recv", programs, THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

Test(op_recv, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_recv, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (tensor<f32>) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_i1");
}

Test(op_recv, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = \"wrong\", type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_i2");
}

Test(op_recv, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = \"wrong\">, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_i3");
}

Test(op_recv, i4_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = \"wrong\"} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_i4");
}

Test(op_recv, i5_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = \"wrong\"} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_i5");
}

Test(op_recv, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1, 0]]> : tensor<1x3xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_c1");
}

Test(op_recv, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_c2");
}

Test(op_recv, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_c3");
}

Test(op_recv, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 2]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_c4");
}

Test(op_recv, c5)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "recv_c5");
}

Test(op_recv, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "recv_u1");
}

Test(op_recv, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<?xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "recv_u2");
}

Test(op_recv, c1_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1, 0]]> : tensor<1x3xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_recv, c2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [0, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_recv, c3_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_recv, c4_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true, source_target_pairs = dense<[[0, 2]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_recv, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "recv_u1");
}

Test(op_recv, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<?xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "recv_u2");
}

Test(op_infeed, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    use_grid((grid_size){1, 2});
    expect_example_runs(program);
    record_evidence("example", "stablehlo.infeed", "");
}

Test(op_infeed, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
         "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2x$T>, !stablehlo.token)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){1, 2});
    expect_each_dtype_runs("stablehlo.infeed", programs, THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

Test(op_infeed, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_infeed, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%in0) : (tensor<f32>) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "infeed_i1");
}

Test(op_infeed, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) {infeed_config = [7]} : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "infeed_i2");
}

Test(op_infeed, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "infeed_c1");
}

Test(op_infeed, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (!stablehlo.token, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "infeed_c2");
}

Test(op_infeed, c3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "infeed_c3");
}

Test(op_infeed, u1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) {layout = [[0], [0]]} : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "infeed_u1");
}

Test(op_infeed, u2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<?xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "infeed_u2");
}

Test(op_infeed, u1_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) {layout = [[0], [0]]} : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "infeed_u1");
}

Test(op_infeed, u2_upstream_refuses)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<?xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "infeed_u2");
}

Test(op_outfeed, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
         "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (tensor<2x$T>, !stablehlo.token) -> (!stablehlo.token)\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    use_grid((grid_size){1, 2});
    expect_each_dtype_runs("stablehlo.outfeed", programs, THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

Test(op_outfeed, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_outfeed, i1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (!stablehlo.token, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "outfeed_i1");
}

Test(op_outfeed, i2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<f32>) -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %in1) : (tensor<2xf32>, tensor<f32>) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "outfeed_i2");
}

Test(op_outfeed, i3_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) {outfeed_config = [7]} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "outfeed_i3");
}

Test(op_outfeed, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (tensor<2xf32>, !stablehlo.token) -> (tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {1, 2};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "outfeed_s1");
}

Test(op_async_start, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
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

Test(op_async_start, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_i1");
}

Test(op_async_start, i2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({}) : (tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_i2");
}

Test(op_async_start, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%body0_0: tensor<2xf32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<2xf32>) -> ()\n"
        "  }) : (tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_c1");
}

Test(op_async_start, c2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%body0_0: tensor<2xf32>):\n"
        "    %body0__out0 = \"stablehlo.negate\"(%body0_0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<2xf32>) -> ()\n"
        "  }) : (tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_c2");
}

Test(op_async_start, c3)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>) -> () {\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<3xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_c3");
}

Test(op_async_start, c3_upstream)
{
    const char *program =
        "func.func @main(%in0: tensor<3xf32>) -> () {\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<3xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_UPSTREAM, grid, "async_start_c3");
}

Test(op_async_start, c4)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<2xf32>) -> (!stablehlo.future<tensor<2xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_start_c4");
}

Test(op_async_start, c3_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xf32>) -> () {\n"
        "  %out0 = \"stablehlo.async_start\"(%in0, %in1) ({ ^bb0(%unused: tensor<2xf32>, %x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<2xf32>, tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_async_done, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1xf32>) {\n"
        "  %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
        "  %future = \"stablehlo.async_start\"(%pair) ({ ^bb0(%x: tensor<2xf32>):\n"
        "    %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "    stablehlo.return %last : tensor<1xf32>\n"
        "  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>\n"
        "  %out0 = \"stablehlo.async_done\"(%future) : (!stablehlo.future<tensor<1xf32>>) -> (tensor<1xf32>)\n"
        "  func.return %out0 : tensor<1xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<1xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.0]> : tensor<1xf32>} : () -> tensor<1xf32>\n"
        "  func.return %out0 : tensor<1xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "stablehlo.async_done", "");
}

Test(op_async_done, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
        "  %future = \"stablehlo.async_start\"(%pair) ({ ^bb0(%x: tensor<2xf32>):\n"
        "    %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "    stablehlo.return %last : tensor<1xf32>\n"
        "  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>\n"
        "  %out0 = \"stablehlo.async_done\"(%future) : (!stablehlo.future<tensor<1xf32>>) -> (tensor<1xf32>)\n"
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

Test(op_async_done, i1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
        "  %future = \"stablehlo.async_start\"(%pair) ({ ^bb0(%x: tensor<2xf32>):\n"
        "    %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "    stablehlo.return %last : tensor<1xf32>\n"
        "  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>\n"
        "  %out0 = \"stablehlo.async_done\"(%in0) : (tensor<f32>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_done_i1");
}

Test(op_async_done, c1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
        "  %future = \"stablehlo.async_start\"(%pair) ({ ^bb0(%x: tensor<2xf32>):\n"
        "    %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "    stablehlo.return %last : tensor<1xf32>\n"
        "  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>\n"
        "  %out0 = \"stablehlo.async_done\"(%future) : (!stablehlo.future<tensor<1xf32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "async_done_c1");
}

Test(op_interpreter_run_parallel, example_runs)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> (tensor<ui32>, tensor<ui32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return %out0, %out1 : tensor<ui32>, tensor<ui32>\n"
        "}\n"
        "func.func @expected() -> (tensor<ui32>, tensor<ui32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out1 = \"stablehlo.constant\"() {value = dense<21> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  func.return %out0, %out1 : tensor<ui32>, tensor<ui32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "interpreter.run_parallel", "");
}

Test(op_interpreter_run_parallel, example_is_valid)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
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

Test(op_interpreter_run_parallel, x1_kind)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]]} : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_x1");
}

Test(op_interpreter_run_parallel, x3_kind)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]], infeed = \"wrong\"} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_x3");
}

Test(op_interpreter_run_parallel, s1)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], []]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_s1");
}

Test(op_interpreter_run_parallel, s2)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main(%in0: tensor<ui32>) -> () {\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0) {programs = [[@place], [@place]]} : (tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_s2");
}

Test(op_interpreter_run_parallel, s3)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_s3");
}

Test(op_interpreter_run_parallel, s4)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]], infeed = [@place]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "run_parallel_s4");
}
