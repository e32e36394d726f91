// Exported by JAX 0.10.2 from a shard_map over four devices.
module @jit_exchange attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["ring"=4]> {stablehlo.mesh = {axes = [{name = "ring", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<8x12xf32>) -> (tensor<8x12xf32> {jax.result_info = "result[0]"}, tensor<8x12xf32> {jax.result_info = "result[1]"}) {
    %0:2 = sdy.manual_computation(%arg0) in_shardings=[<@mesh, [{"ring"}, {}]>] out_shardings=[<@mesh, [{"ring"}, {}]>, <@mesh, [{}, {"ring"}]>] manual_axes={"ring"} (%arg1: tensor<2x12xf32>) {
      %c = stablehlo.constant dense<0> : tensor<i32>
      %c_0 = stablehlo.constant dense<0> : tensor<i32>
      %1:3 = stablehlo.while(%iterArg = %c_0, %iterArg_1 = %c, %iterArg_2 = %arg1) : tensor<i32>, tensor<i32>, tensor<2x12xf32>
      cond {
        %c_3 = stablehlo.constant dense<3> : tensor<i32>
        %3 = stablehlo.compare LT, %iterArg, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %3 : tensor<i1>
      } do {
        %3:2 = func.call @closed_call(%iterArg_1, %iterArg_2) : (tensor<i32>, tensor<2x12xf32>) -> (tensor<i32>, tensor<2x12xf32>)
        %c_3 = stablehlo.constant dense<1> : tensor<i32>
        %4 = stablehlo.add %iterArg, %c_3 : tensor<i32>
        stablehlo.return %4, %3#0, %3#1 : tensor<i32>, tensor<i32>, tensor<2x12xf32>
      }
      %2 = "stablehlo.all_to_all"(%arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, concat_dimension = 0 : i64, replica_groups = dense<[[0, 1, 2, 3]]> : tensor<1x4xi64>, split_count = 4 : i64, split_dimension = 1 : i64}> : (tensor<2x12xf32>) -> tensor<8x3xf32>
      sdy.return %1#2, %2 : tensor<2x12xf32>, tensor<8x3xf32>
    } : (tensor<8x12xf32>) -> (tensor<8x12xf32>, tensor<8x12xf32>)
    return %0#0, %0#1 : tensor<8x12xf32>, tensor<8x12xf32>
  }
  func.func private @closed_call(%arg0: tensor<i32>, %arg1: tensor<2x12xf32>) -> (tensor<i32>, tensor<2x12xf32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg0, %c : tensor<i32>
    %1 = "stablehlo.collective_permute"(%arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<[[0, 1], [1, 2], [2, 3], [3, 0]]> : tensor<4x2xi64>}> : (tensor<2x12xf32>) -> tensor<2x12xf32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x12xf32>
    %3 = stablehlo.multiply %2, %1 : tensor<2x12xf32>
    %c_0 = stablehlo.constant dense<1> : tensor<ui32>
    %c_1 = stablehlo.constant dense<4> : tensor<ui32>
    %4 = stablehlo.partition_id : tensor<ui32>
    %5 = stablehlo.divide %4, %c_0 : tensor<ui32>
    %6 = stablehlo.remainder %5, %c_1 : tensor<ui32>
    %7 = stablehlo.convert %6 : (tensor<ui32>) -> tensor<i32>
    %8 = stablehlo.convert %7 : (tensor<i32>) -> tensor<f32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<f32>) -> tensor<2x12xf32>
    %10 = stablehlo.add %3, %9 : tensor<2x12xf32>
    return %0, %10 : tensor<i32>, tensor<2x12xf32>
  }
}
