// Exported by JAX 0.10.2 from a shard_map over four devices.
module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=4]> {stablehlo.mesh = {axes = [{name = "data", size = 4 : i64}]}}
  func.func public @main(%arg0: tensor<32x8xf32>, %arg1: tensor<64x32xf32>, %arg2: tensor<64x8xf32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<32x8xf32> {jax.result_info = "result[1]"}) {
    %0:2 = sdy.manual_computation(%arg0, %arg1, %arg2) in_shardings=[<@mesh, [{}, {}]>, <@mesh, [{"data"}, {}]>, <@mesh, [{"data"}, {}]>] out_shardings=[<@mesh, []>, <@mesh, [{}, {}]>] manual_axes={"data"} (%arg3: tensor<32x8xf32>, %arg4: tensor<16x32xf32>, %arg5: tensor<16x8xf32>) {
      %1 = stablehlo.dot_general %arg4, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x32xf32>, tensor<32x8xf32>) -> tensor<16x8xf32>
      %2 = stablehlo.tanh %1 : tensor<16x8xf32>
      %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x8xf32>
      %4 = stablehlo.subtract %3, %2 : tensor<16x8xf32>
      %5 = stablehlo.subtract %2, %arg5 : tensor<16x8xf32>
      %6 = stablehlo.multiply %5, %5 : tensor<16x8xf32>
      %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x8xf32>
      %8 = stablehlo.multiply %7, %5 : tensor<16x8xf32>
      %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %9 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [0, 1] : (tensor<16x8xf32>, tensor<f32>) -> tensor<f32>
      %cst_2 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
      %10 = stablehlo.divide %9, %cst_2 : tensor<f32>
      %11 = "stablehlo.all_reduce"(%10) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1, 2, 3]]> : tensor<1x4xi64>, use_global_device_ids}> ({
      ^bb0(%arg6: tensor<f32>, %arg7: tensor<f32>):
        %26 = stablehlo.add %arg6, %arg7 : tensor<f32>
        stablehlo.return %26 : tensor<f32>
      }) : (tensor<f32>) -> tensor<f32>
      %cst_3 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
      %12 = stablehlo.divide %11, %cst_3 : tensor<f32>
      %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_5 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
      %13 = stablehlo.divide %cst_4, %cst_5 : tensor<f32>
      %14 = stablehlo.divide %13, %cst_2 : tensor<f32>
      %15 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<f32>) -> tensor<16x8xf32>
      %16 = stablehlo.multiply %15, %8 : tensor<16x8xf32>
      %17 = stablehlo.multiply %16, %4 : tensor<16x8xf32>
      %18 = stablehlo.multiply %17, %2 : tensor<16x8xf32>
      %19 = stablehlo.add %17, %18 : tensor<16x8xf32>
      %20 = stablehlo.dot_general %19, %arg4, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x8xf32>, tensor<16x32xf32>) -> tensor<8x32xf32>
      %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<8x32xf32>) -> tensor<32x8xf32>
      %22 = "stablehlo.all_reduce"(%21) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1, 2, 3]]> : tensor<1x4xi64>, use_global_device_ids}> ({
      ^bb0(%arg6: tensor<f32>, %arg7: tensor<f32>):
        %26 = stablehlo.add %arg6, %arg7 : tensor<f32>
        stablehlo.return %26 : tensor<f32>
      }) : (tensor<32x8xf32>) -> tensor<32x8xf32>
      %cst_6 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
      %23 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<32x8xf32>
      %24 = stablehlo.multiply %23, %22 : tensor<32x8xf32>
      %25 = stablehlo.subtract %arg3, %24 : tensor<32x8xf32>
      sdy.return %12, %25 : tensor<f32>, tensor<32x8xf32>
    } : (tensor<32x8xf32>, tensor<64x32xf32>, tensor<64x8xf32>) -> (tensor<f32>, tensor<32x8xf32>)
    return %0#0, %0#1 : tensor<f32>, tensor<32x8xf32>
  }
}
