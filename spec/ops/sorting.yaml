# Ops that put elements in order.
format: 1

ops:
  sort:
    since: 0.9.0
    summary: Sorts the inputs together along one dimension. It is stable, whatever `is_stable` says.
    traits: [mixed_precision]
    cost: reduction
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: dimension, type: int, default: "-1"}
      I3: {name: is_stable, type: bool, default: "False"}
      I4: {name: comparator, type: region}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      compared: flatten([[e, e] for e in element_type(inputs)])
    example:
      inputs: ["4xf32 = [3.0, 1.0, 3.0, 2.0]", "4xi32 = [0, 1, 2, 3]"]
      dimension: 0
      is_stable: true
      comparator: |
        { ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %before : tensor<i1> }
      results: ["4xf32 = [3.0, 3.0, 2.0, 1.0]", "4xi32 = [0, 2, 3, 1]"]
    rules:
      C1:
        rule: 0 < len(inputs)
        broken_by: {inputs: []}
      C2:
        rule: type(results) = type(inputs)
        broken_by: {results: [4xf32, 4xi64]}
        upstream:
          rule: baseline_type(results) = type(inputs)
          why: Upstream lets a quantized result have other scales than its input.
          accepts:
            inputs: ["4x!quant.uniform<i8:f32, 0.5>"]
            comparator: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (i1)"
            results: ["4x!quant.uniform<i8:f32, 0.25>"]
      C3:
        rule: same([*shape(inputs), *shape(results)])
        broken_by: {inputs: [4xf32, 5xi32], results: [4xf32, 5xi32]}
      C4:
        rule: 0 - rank(inputs[0]) <= dimension < rank(inputs[0])
        broken_by: {dimension: -2}
      C5:
        rule: is_predicate(comparator, 2 * len(inputs)) and element_type(input_types(comparator)) == compared
        broken_by: {comparator: "(f32, i32, f32, i32) -> (i1)"}
        hlo:
          rule: is_predicate(comparator, 2 * len(inputs)) and all(is_uniform(input_types(comparator), compared))
          why: XLA lets the comparator take any real float for another.
          accepts: {comparator: "(f64, f64, i32, i32) -> (i1)"}

  chlo.top_k:
    written_as: {op: custom_call, call: mhlo.topk, settings: [k, largest]}
    summary: Gives the `k` greatest elements along the last dimension, in total order, and their positions. Of equals, the earlier comes first.
    cost: reduction
    of: [unquantized, quantized]
    syntax: "($operand, k = $k[[, is_stable = $is_stable]]) @attributes : @operand_types -> (@result_types)"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: k, type: int}
      X3: {name: is_stable, type: bool, default: "True"}
    outputs:
      O1: {name: values, type: tensor}
      O2: {name: indices, type: tensor}
    let:
      kept: put(shape(operand), [rank(operand) - 1], [k])
    example:
      operand: 5xf32 = [1.0, 7.0, 3.0, 7.0, 5.0]
      k: 3
      values: 3xf32 = [7.0, 7.0, 5.0]
      indices: 3xi32 = [1, 3, 4]
    rules:
      S1:
        rule: 0 < rank(operand)
        broken_by: {operand: f32}
      S2:
        rule: 0 <= k <= shape(operand)[-1]
        broken_by: {k: 6}
      S3:
        rule: type(values) = tensor(kept, element_type(operand))
        broken_by: {values: 2xf32}
      S4:
        rule: type(indices) = tensor(kept, i32)
        broken_by: {indices: 3xi64}
