// For two processes. Each entry moves a tensor of 2.16 GB, and checks every element that arrives.
!large = tensor<540000000xi32>
!half = tensor<270000000xi32>

// [first, first + 1, ...]
func.func private @count_from(%first: tensor<i32>) -> !large {
  %firsts = stablehlo.broadcast_in_dim %first, dims = [] : (tensor<i32>) -> !large
  %iota = stablehlo.iota dim = 0 : !large
  %counted = stablehlo.add %iota, %firsts : !large
  return %counted : !large
}

func.func private @rank() -> tensor<i32> {
  %id = stablehlo.replica_id : tensor<ui32>
  %rank = stablehlo.convert %id : (tensor<ui32>) -> tensor<i32>
  return %rank : tensor<i32>
}

func.func private @own() -> !large {
  %rank = call @rank() : () -> tensor<i32>
  %own = call @count_from(%rank) : (tensor<i32>) -> !large
  return %own : !large
}

func.func private @expect_from(%found: !large, %first: tensor<i32>) {
  %wanted = call @count_from(%first) : (tensor<i32>) -> !large
  %equal = stablehlo.compare EQ, %found, %wanted : (!large, !large) -> tensor<540000000xi1>
  %true = stablehlo.constant dense<true> : tensor<i1>
  %all = stablehlo.reduce(%equal init: %true) applies stablehlo.and across dimensions = [0]
      : (tensor<540000000xi1>, tensor<i1>) -> tensor<i1>
  check.expect_eq %all, %true : tensor<i1>
  return
}

func.func @all_reduce() {
  %own = call @own() : () -> !large
  %most = "stablehlo.all_reduce"(%own) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.maximum %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (!large) -> !large
  %one = stablehlo.constant dense<1> : tensor<i32>
  call @expect_from(%most, %one) : (!large, tensor<i32>) -> ()
  return
}

func.func @collective_broadcast() {
  %own = call @own() : () -> !large
  %roots = "stablehlo.collective_broadcast"(%own)
      {replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>} : (!large) -> !large
  %one = stablehlo.constant dense<1> : tensor<i32>
  call @expect_from(%roots, %one) : (!large, tensor<i32>) -> ()
  return
}

func.func @collective_permute() {
  %own = call @own() : () -> !large
  %others = "stablehlo.collective_permute"(%own)
      {source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!large) -> !large
  %one = stablehlo.constant dense<1> : tensor<i32>
  %rank = call @rank() : () -> tensor<i32>
  %other = stablehlo.subtract %one, %rank : tensor<i32>
  call @expect_from(%others, %other) : (!large, tensor<i32>) -> ()
  return
}

func.func @all_gather() {
  %own = call @own() : () -> !large
  %both = "stablehlo.all_gather"(%own) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}
      : (!large) -> tensor<1080000000xi32>
  %first = stablehlo.slice %both [0:540000000] : (tensor<1080000000xi32>) -> !large
  %second = stablehlo.slice %both [540000000:1080000000] : (tensor<1080000000xi32>) -> !large
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  call @expect_from(%first, %zero) : (!large, tensor<i32>) -> ()
  call @expect_from(%second, %one) : (!large, tensor<i32>) -> ()
  return
}

// The processes count from 0 and from minus half the size, so the halves dealt to each adjoin.
func.func @all_to_all() {
  %rank = call @rank() : () -> tensor<i32>
  %minus_half = stablehlo.constant dense<-270000000> : tensor<i32>
  %start = stablehlo.multiply %rank, %minus_half : tensor<i32>
  %own = call @count_from(%start) : (tensor<i32>) -> !large
  %dealt = "stablehlo.all_to_all"(%own) {
    split_dimension = 0 : i64, concat_dimension = 0 : i64, split_count = 2 : i64,
    replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>
  } : (!large) -> !large
  %high = stablehlo.slice %dealt [0:270000000] : (!large) -> !half
  %low = stablehlo.slice %dealt [270000000:540000000] : (!large) -> !half
  %joined = stablehlo.concatenate %low, %high, dim = 0 : (!half, !half) -> !large
  %first = stablehlo.subtract %minus_half, %start : tensor<i32>
  call @expect_from(%joined, %first) : (!large, tensor<i32>) -> ()
  return
}
