func.func @main() -> tensor<4xf32> {
  %0 = stablehlo.constant dense<[0.0, 1.0, 3.0, -1.0]> : tensor<4xf32>
  %1 = acme.softsign %0 : tensor<4xf32>
  %2 = acme.roll %1, by = -1, dim = 0 : tensor<4xf32>
  return %2 : tensor<4xf32>
}
