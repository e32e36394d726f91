func.func @main() -> (tensor<3xi3>, tensor<3xf32>) {
  %0 = stablehlo.constant dense<[3, -4, 1]> : tensor<3xi3>
  %1 = stablehlo.add %0, %0 : tensor<3xi3>
  %2 = stablehlo.constant dense<[0.3, 5.0, 100.0]> : tensor<3xf32>
  %3 = stablehlo.convert %2 : (tensor<3xf32>) -> tensor<3xf5E2M2>
  %4 = stablehlo.convert %3 : (tensor<3xf5E2M2>) -> tensor<3xf32>
  return %1, %4 : tensor<3xi3>, tensor<3xf32>
}
