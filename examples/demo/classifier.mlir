module @jit_classify attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x4xf32>) -> (tensor<2x3xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<[[1.120000e+00, -1.390000e+00, -4.300000e-01, -8.000000e-01, 6.000000e-01, -7.000000e-02, 6.000000e-02, -3.000000e-02], [-1.900000e-01, 1.200000e+00, 7.800000e-01, -1.360000e+00, 0.76999998, -8.700000e-01, 1.100000e+00, -0.959999978], [-1.270000e+00, -1.370000e+00, -1.470000e+00, 4.300000e-01, -3.300000e-01, -9.700000e-01, 1.270000e+00, 0.000000e+00], [-1.070000e+00, 1.730000e+00, -4.500000e-01, 5.000000e-02, -1.140000e+00, -3.400000e-01, -1.530000e+00, 2.000000e-01]]> : tensor<4x8xf32>
    %cst_0 = stablehlo.constant dense<[[-5.000000e-02, -9.100000e-01, -2.000000e-02], [-1.240000e+00, 8.000000e-02, -2.500000e-01], [1.310000e+00, 9.200000e-01, -2.300000e-01], [-3.000000e-02, 0.00999999977, -1.600000e-01], [-2.000000e-02, 1.230000e+00, 1.040000e+00], [6.800000e-01, 2.500000e-01, 1.670000e+00], [1.030000e+00, -3.800000e-01, -3.500000e-01], [1.230000e+00, -3.600000e-01, -1.910000e+00]]> : tensor<8x3xf32>
    %0 = stablehlo.dot_general %arg0, %cst, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x4xf32>, tensor<4x8xf32>) -> tensor<2x8xf32>
    %1 = stablehlo.tanh %0 : tensor<2x8xf32>
    %2 = stablehlo.dot_general %1, %cst_0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x8xf32>, tensor<8x3xf32>) -> tensor<2x3xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %5 = stablehlo.maximum %4, %3 : tensor<2xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x3xf32>
    %8 = stablehlo.subtract %2, %7 : tensor<2x3xf32>
    %9 = stablehlo.exponential %8 : tensor<2x3xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_3) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x3xf32>
    %13 = stablehlo.divide %9, %12 : tensor<2x3xf32>
    return %13 : tensor<2x3xf32>
  }
}
