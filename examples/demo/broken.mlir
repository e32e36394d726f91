// The slice asks for columns 2 to 7 of a tensor that has six.
func.func @main(%x: tensor<4x6xf32>) -> tensor<4x5xf32> {
  %0 = stablehlo.slice %x [0:4, 2:7] : (tensor<4x6xf32>) -> tensor<4x5xf32> loc("model.py":12:9)
  return %0 : tensor<4x5xf32>
}
