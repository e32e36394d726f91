/* Generated from spec/ by templates/tests/test_versions.c.j2. Edit those. */
#include "support/artifacts.h"

Test(versions_of_and, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.and");
}

Test(versions_of_or, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.or");
}

Test(versions_of_xor, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.xor");
}

Test(versions_of_not, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.not");
}

Test(versions_of_shift_left, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.shift_left");
}

Test(versions_of_shift_right_logical, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.shift_right_logical");
}

Test(versions_of_shift_right_arithmetic, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.shift_right_arithmetic");
}

Test(versions_of_popcnt, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.popcnt");
}

Test(versions_of_count_leading_zeros, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.count_leading_zeros");
}

Test(versions_of_all_gather, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.all_gather");
    expect_stored(program, "1.5.0", "stablehlo.all_gather");
}

Test(versions_of_all_gather, gate_1_5)
{
    const char *program =
        "func.func @main(%in0: tensor<2x1xf32>, %in1: tensor<2x1xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.all_gather\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.4.0");
    expect_stored(program, "1.5.0", "stablehlo.all_gather");
}

Test(versions_of_all_reduce, example)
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
    expect_stored(program, NULL, "stablehlo.all_reduce");
    expect_stored(program, "1.5.0", "stablehlo.all_reduce");
}

Test(versions_of_all_reduce, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f64>, %computation0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f64>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.all_reduce");
    expect_stored(program, "1.5.0", "stablehlo.all_reduce");
}

Test(versions_of_all_reduce, gate_1_5)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.all_reduce\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.4.0");
    expect_stored(program, "1.5.0", "stablehlo.all_reduce");
}

Test(versions_of_all_to_all, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.all_to_all");
    expect_stored(program, "1.5.0", "stablehlo.all_to_all");
}

Test(versions_of_all_to_all, gate_1_5)
{
    const char *program =
        "func.func @main(%in0: tensor<1x4xf32>, %in1: tensor<1x4xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.all_to_all\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>, tensor<1x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.4.0");
    expect_stored(program, "1.5.0", "stablehlo.all_to_all");
}

Test(versions_of_reduce_scatter, example)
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
    expect_stored(program, NULL, "stablehlo.reduce_scatter");
}

Test(versions_of_reduce_scatter, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f64>, %computation0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%computation0_0) : (tensor<f64>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.reduce_scatter");
}

Test(versions_of_collective_broadcast, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.15.0");
    expect_stored(program, NULL, "stablehlo.collective_broadcast");
    expect_stored(program, "1.20.0", "stablehlo.collective_broadcast");
}

Test(versions_of_collective_broadcast, gate_1_20)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: tensor<2xf32>) -> () {\n"
        "  %out0, %out1 = \"stablehlo.collective_broadcast\"(%in0, %in1) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.19.0");
    expect_stored(program, "1.20.0", "stablehlo.collective_broadcast");
}

Test(versions_of_collective_reduce, example)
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
    expect_too_new(program, "1.18.0");
    expect_stored(program, NULL, "stablehlo.collective_reduce");
}

Test(versions_of_collective_permute, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.collective_permute");
}

Test(versions_of_cross_replica_sum, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.cross-replica-sum");
}

Test(versions_of_dot_general, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dot_general");
    expect_stored(program, "1.6.0", "stablehlo.dot_general");
    expect_stored(program, "1.26.0", "stablehlo.dot_general");
}

Test(versions_of_dot, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dot");
}

Test(versions_of_einsum, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.einsum");
}

Test(versions_of_unary_einsum, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.unary_einsum");
}

Test(versions_of_while, example)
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
    expect_stored(program, NULL, "stablehlo.while");
}

Test(versions_of_if, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.if");
}

Test(versions_of_case, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.case");
}

Test(versions_of_composite, example)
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
    expect_too_new(program, "0.18.0");
    expect_stored(program, NULL, "stablehlo.composite");
    expect_stored(program, "1.14.0", "stablehlo.composite");
}

Test(versions_of_tuple, example)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<2xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.tuple");
}

Test(versions_of_get_tuple_element, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 1 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.get_tuple_element");
}

Test(versions_of_optimization_barrier, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.optimization_barrier");
}

Test(versions_of_after_all, example)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.after_all\"(%in0, %in1) : (!stablehlo.token, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.after_all");
}

Test(versions_of_create_token, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.create_token\"() : () -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.create_token");
}

Test(versions_of_convert, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.75, 300.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3xf32>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.convert");
}

Test(versions_of_bitcast_convert, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x2xui8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.bitcast_convert");
}

Test(versions_of_reduce_precision, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.reduce_precision");
}

Test(versions_of_uniform_quantize, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -0.8, 100.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf32>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.uniform_quantize");
}

Test(versions_of_uniform_dequantize, example)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.uniform_dequantize");
}

Test(versions_of_convolution, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.convolution");
}

Test(versions_of_dynamic_conv, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_conv");
    expect_stored(program, "0.20.0", "stablehlo.dynamic_conv");
}

Test(versions_of_custom_call, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.custom_call");
    expect_stored(program, "1.18.0", "stablehlo.custom_call");
}

Test(versions_of_custom_call, gate_1_3)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\", api_version = 4 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.2.0");
    expect_stored(program, "1.3.0", "stablehlo.custom_call");
    expect_stored(program, "1.18.0", "stablehlo.custom_call");
}

Test(versions_of_custom_call, gate_1_17)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.future<tensor<2xf32>>) -> () {\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (!stablehlo.future<tensor<2xf32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.16.0");
    expect_stored(program, "1.17.0", "stablehlo.custom_call");
    expect_stored(program, "1.18.0", "stablehlo.custom_call");
}

Test(versions_of_add, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.add");
}

Test(versions_of_subtract, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.subtract");
}

Test(versions_of_multiply, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[5, 6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.multiply");
}

Test(versions_of_fma, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.23.0");
    expect_stored(program, NULL, "stablehlo.fma");
}

Test(versions_of_divide, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.divide");
}

Test(versions_of_maximum, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.maximum");
}

Test(versions_of_minimum, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.minimum");
}

Test(versions_of_remainder, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.remainder");
}

Test(versions_of_negate, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.negate");
}

Test(versions_of_sign, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.sign");
}

Test(versions_of_floor, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.floor");
}

Test(versions_of_ceil, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.25, -1.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.ceil");
}

Test(versions_of_round_nearest_afz, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.25]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.round_nearest_afz");
}

Test(versions_of_round_nearest_even, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.round_nearest_even");
}

Test(versions_of_abs, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.abs");
}

Test(versions_of_real, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.real");
}

Test(versions_of_imag, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.imag");
}

Test(versions_of_complex, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.complex");
}

Test(versions_of_is_finite, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.is_finite");
}

Test(versions_of_clamp, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.clamp");
}

Test(versions_of_compare, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.compare");
}

Test(versions_of_select, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.select");
}

Test(versions_of_gather, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.gather");
    expect_stored(program, "1.1.0", "stablehlo.gather");
}

Test(versions_of_dynamic_gather, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_gather");
    expect_stored(program, "1.1.0", "stablehlo.dynamic_gather");
}

Test(versions_of_torch_index_select, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.torch_index_select");
}

Test(versions_of_scatter, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.scatter");
    expect_stored(program, "1.1.0", "stablehlo.scatter");
}

Test(versions_of_scatter, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f64>, %update_computation0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%update_computation0_0) : (tensor<f64>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.scatter");
    expect_stored(program, "1.1.0", "stablehlo.scatter");
}

Test(versions_of_map, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.map");
}

Test(versions_of_cholesky, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.cholesky");
}

Test(versions_of_triangular_solve, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.triangular_solve");
}

Test(versions_of_fft, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.fft");
}

Test(versions_of_batch_norm_inference, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.batch_norm_inference");
}

Test(versions_of_batch_norm_training, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.batch_norm_training");
}

Test(versions_of_batch_norm_grad, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.batch_norm_grad");
}

Test(versions_of_replica_id, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.replica_id");
}

Test(versions_of_partition_id, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.partition_id");
}

Test(versions_of_send, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.send");
    expect_stored(program, "1.12.0", "stablehlo.send");
}

Test(versions_of_recv, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.recv");
    expect_stored(program, "1.12.0", "stablehlo.recv");
}

Test(versions_of_infeed, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.infeed");
}

Test(versions_of_outfeed, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.outfeed");
}

Test(versions_of_async_start, example)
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
    expect_too_new(program, "1.14.0");
    expect_stored(program, NULL, "stablehlo.async_start");
}

Test(versions_of_async_done, example)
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
    expect_too_new(program, "1.14.0");
    expect_stored(program, NULL, "stablehlo.async_done");
}

Test(versions_of_builtin_module, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"builtin.module\"() ({ func.func private @declared() }) : () -> ()\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "builtin.module");
}

Test(versions_of_func_func, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "func.func");
}

Test(versions_of_func_call, example)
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
    expect_stored(program, NULL, "func.call");
}

Test(versions_of_func_return, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.return\"() : () -> ()\n"
        "  } func.func @other() {\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "func.return");
}

Test(versions_of_return, example)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %first = stablehlo.constant dense<0> : tensor<i32>\n"
        "  %chosen = \"stablehlo.case\"(%first) ({\n"
        "  \"stablehlo.return\"(%in0) : (tensor<f32>) -> ()\n"
        "  }) : (tensor<i32>) -> tensor<f32>\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.return");
}

Test(versions_of_rng, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.rng");
}

Test(versions_of_rng_bit_generator, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.rng_bit_generator");
}

Test(versions_of_reduce, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.reduce");
}

Test(versions_of_reduce, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f64>, %body0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f64>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.reduce");
}

Test(versions_of_reduce_window, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.reduce_window");
}

Test(versions_of_reduce_window, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f64>, %body0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f64>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.reduce_window");
}

Test(versions_of_select_and_scatter, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.select_and_scatter");
}

Test(versions_of_select_and_scatter, gate_0_17)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f64>, %scatter0_1: tensor<f64>):\n"
        "    \"stablehlo.return\"(%scatter0_0) : (tensor<f64>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf64>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "0.16.0");
    expect_stored(program, "0.17.0", "stablehlo.select_and_scatter");
}

Test(versions_of_constant, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.constant");
}

Test(versions_of_iota, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.iota");
}

Test(versions_of_broadcast_in_dim, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.broadcast_in_dim");
}

Test(versions_of_reshape, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.reshape");
}

Test(versions_of_transpose, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.transpose");
}

Test(versions_of_reverse, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.reverse");
}

Test(versions_of_concatenate, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.concatenate");
}

Test(versions_of_broadcast, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.broadcast");
}

Test(versions_of_builtin_unrealized_conversion_cast, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"builtin.unrealized_conversion_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "builtin.unrealized_conversion_cast");
}

Test(versions_of_sdy_mesh, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"sdy.mesh\"() {sym_name = \"devices\", mesh = #sdy.mesh<[\"x\"=2, \"y\"=3]>} : () -> ()\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.mesh");
}

Test(versions_of_sdy_constant, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"sdy.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.constant");
}

Test(versions_of_sdy_sharding_constraint, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.sharding_constraint");
}

Test(versions_of_sdy_reshard, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.reshard");
}

Test(versions_of_sdy_propagation_barrier, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.propagation_barrier");
}

Test(versions_of_sdy_sharding_group, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"sdy.sharding_group\"(%in0) {group_id = 0 : i64} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.sharding_group");
}

Test(versions_of_sdy_manual_computation, example)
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
    expect_too_new(program, "1.10.0");
    expect_stored(program, NULL, "sdy.manual_computation");
}

Test(versions_of_get_dimension_size, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.get_dimension_size");
}

Test(versions_of_set_dimension_size, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.set_dimension_size");
}

Test(versions_of_dynamic_iota, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_iota");
}

Test(versions_of_dynamic_broadcast_in_dim, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_broadcast_in_dim");
}

Test(versions_of_dynamic_reshape, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_reshape");
}

Test(versions_of_slice, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.slice");
}

Test(versions_of_real_dynamic_slice, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.real_dynamic_slice");
}

Test(versions_of_dynamic_slice, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_slice");
}

Test(versions_of_dynamic_update_slice, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_update_slice");
}

Test(versions_of_pad, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.pad");
}

Test(versions_of_dynamic_pad, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.dynamic_pad");
}

Test(versions_of_sort, example)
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
    expect_stored(program, NULL, "stablehlo.sort");
}

Test(versions_of_exponential, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exponential\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.exponential");
    expect_stored(program, "1.9.0", "stablehlo.exponential");
}

Test(versions_of_exponential_minus_one, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0e-10, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exponential_minus_one\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.exponential_minus_one");
    expect_stored(program, "1.10.0", "stablehlo.exponential_minus_one");
}

Test(versions_of_exp2, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exp2\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.22.0");
    expect_stored(program, NULL, "stablehlo.exp2");
}

Test(versions_of_log, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.log");
    expect_stored(program, "1.10.0", "stablehlo.log");
}

Test(versions_of_log_plus_one, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0e-10, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log_plus_one\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.log_plus_one");
    expect_stored(program, "1.10.0", "stablehlo.log_plus_one");
}

Test(versions_of_log2, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[8.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log2\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.22.0");
    expect_stored(program, NULL, "stablehlo.log2");
}

Test(versions_of_logistic, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.logistic\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.logistic");
    expect_stored(program, "1.10.0", "stablehlo.logistic");
}

Test(versions_of_sqrt, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[9.0, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.sqrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.sqrt");
    expect_stored(program, "1.10.0", "stablehlo.sqrt");
}

Test(versions_of_rsqrt, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4.0, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.rsqrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.rsqrt");
    expect_stored(program, "1.10.0", "stablehlo.rsqrt");
}

Test(versions_of_cbrt, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[27.0, -0.125]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cbrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.cbrt");
    expect_stored(program, "1.10.0", "stablehlo.cbrt");
}

Test(versions_of_sine, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.sine\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.sine");
    expect_stored(program, "1.10.0", "stablehlo.sine");
}

Test(versions_of_cosine, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cosine\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.cosine");
    expect_stored(program, "1.10.0", "stablehlo.cosine");
}

Test(versions_of_tan, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_too_new(program, "1.3.0");
    expect_stored(program, NULL, "stablehlo.tan");
    expect_stored(program, "1.10.0", "stablehlo.tan");
}

Test(versions_of_tanh, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.tanh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.tanh");
    expect_stored(program, "1.10.0", "stablehlo.tanh");
}

Test(versions_of_atan2, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.atan2");
}

Test(versions_of_power, example)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 9.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.power\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_stored(program, NULL, "stablehlo.power");
}
