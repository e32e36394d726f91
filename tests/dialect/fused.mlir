func.func @main(%x: tensor<100x100xf32>) -> tensor<100xf32> {
  %0 = acme.diagonal %x : (tensor<100x100xf32>) -> tensor<100xf32>
  %1 = acme.leaky_relu %0, slope = 0.25 : tensor<100xf32>
  %2 = stablehlo.negate %1 : tensor<100xf32>
  return %2 : tensor<100xf32>
}
