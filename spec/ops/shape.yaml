# Ops that make a tensor, or rearrange one, without arithmetic.
format: 1

ops:
  constant:
    since: 0.9.0
    summary: Gives a tensor written in the program.
    traits: [constant]
    cost: free
    plan: view
    syntax: "@attributes $value @type_of_value"
    inputs:
      I1: {name: value, type: elements}
    outputs:
      O1: {name: output, type: tensor, of: [unquantized, quantized]}
    example:
      value: 2xi32 = [4, 5]
      output: 2xi32 = [4, 5]
    rules:
      C1:
        rule: type(output) = type(value)
        broken_by: {output: 3xi32}
        upstream:
          when: >-
            not (is_quantized(output) and bits(value) == bits(output) and shape(value) == shape(output)
            and (is_signed(value) or element_type(value) == storage_type(output)))
          why: Upstream writes a quantized constant as its storage integers.
          accepts: {output: "2x!quant.uniform<i32:f32, 0.5>"}
      U1:
        rule: is_static(output)
        why: Upstream wants a static result.
        broken_by: {output: "?xi32"}

  iota:
    since: 0.9.0
    summary: Counts from zero along one dimension.
    cost: memory
    plan: view
    syntax: "dim = $iota_dimension @attributes : @result_types"
    inputs:
      I1: {name: iota_dimension, type: int}
    outputs:
      O1: {name: output, type: tensor, of: [integer, float, complex, per_tensor]}
    example:
      iota_dimension: 1
      output: 2x3xi32 = [[0, 1, 2], [0, 1, 2]]
    rules:
      C1:
        rule: 0 <= iota_dimension < rank(output)
        broken_by: {iota_dimension: 2}
      U1:
        rule: is_static(output)
        why: Upstream wants a static result.
        broken_by: {output: "?x3xi32"}

  broadcast_in_dim:
    since: 0.9.0
    summary: Repeats a tensor along new dimensions, and along those of size 1.
    traits: [mixed_precision]
    cost: memory
    plan: view
    of: [unquantized, quantized]
    syntax: "$operand, dims = $broadcast_dimensions @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: broadcast_dimensions, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    let:
      axis: quantization_dimension(operand)
    example:
      operand: 2xi32 = [7, 8]
      broadcast_dimensions: [0]
      result: 2x3xi32 = [[7, 7, 7], [8, 8, 8]]
    rules:
      C1:
        rule: element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)
        broken_by: {result: 2x3xf32}
      C2:
        rule: len(broadcast_dimensions) == rank(operand)
        broken_by: {broadcast_dimensions: [0, 1]}
      C3:
        rule: 0 <= broadcast_dimensions < rank(result)
        broken_by: {broadcast_dimensions: [2]}
      C4:
        rule: is_unique(broadcast_dimensions)
        broken_by: {operand: 2x2xi32, broadcast_dimensions: [0, 0]}
      C5:
        rule: all([n == 1 or n == m for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])
        broken_by: {broadcast_dimensions: [1]}
        upstream:
          rule: >-
            all([n == 1 or n == m and (is_known(m) or not is_known(n))
            for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])
          why: Upstream does not let a static size other than 1 become a dynamic one.
          refuses: {result: "tensor<?x3xi32, #stablehlo.bounds<4, ?>>"}
      C6:
        rule: >-
          quantization_dimension(result) == broadcast_dimensions[axis] and (dim(operand, axis) != 1
          or scales(result) == scales(operand)[0] and zero_points(result) == zero_points(operand)[0])
        when: is_per_axis(result)
        broken_by:
          operand: 2x!quant.uniform<i8:f32:0, {0.5, 0.25}>
          result: 2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>
      U1:
        rule: is_static_or_bounded_once(result)
        why: Upstream wants a result that is static, or has one bounded dimension.
        broken_by: {result: "2x?xi32"}

  reshape:
    since: 0.9.0
    summary: Gives the same elements, in the same order, another shape.
    traits: [mixed_precision]
    cost: free
    plan: view
    of: [unquantized, quantized]
    syntax: "$operand @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    let:
      old_axis: quantization_dimension(operand)
      new_axis: quantization_dimension(result)
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      result: 3x2xi32 = [[1, 2], [3, 4], [5, 6]]
    rules:
      C1:
        rule:
          - element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)
          - not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)
        broken_by: {result: 3x2xf32}
      C2:
        rule: size(operand) == size(result)
        broken_by: {result: 7xi32}
      C3:
        rule: >-
          product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis])
          and dim(operand, old_axis) == dim(result, new_axis)
        when: is_per_axis(operand)
        broken_by:
          operand: 2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>
          result: 3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>
      U1:
        rule: is_static_or_bounded_once(result)
        why: Upstream wants a result that is static, or has one bounded dimension.
        broken_by: {result: "?x2xi32"}
      S1:
        rule: shape(result) = declared_shape_for(size(operand))
        when: is_static(operand) and not is_static(result)
        bounds: ignored
        implied_by: C2

  transpose:
    since: 0.9.0
    summary: Reorders the dimensions.
    traits: [mixed_precision]
    cost: memory
    plan: view
    of: [unquantized, quantized]
    syntax: "$operand, dims = $permutation @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: permutation, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      permutation: [1, 0]
      result: 3x2xi32 = [[1, 4], [2, 5], [3, 6]]
    rules:
      C1:
        rule: [element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand), not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)]
        broken_by: {result: 3x2xf32}
      C2:
        rule: len(permutation) == rank(operand) and 0 <= permutation < rank(operand) and is_unique(permutation)
        broken_by: {permutation: [1, 1]}
      C3:
        rule: shape(result) = dim(operand, permutation)
        broken_by: {result: 2x3xi32}
      C4:
        rule: quantization_dimension(operand) == permutation[quantization_dimension(result)]
        when: is_per_axis(result)
        broken_by:
          operand: 2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>
          result: 2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>

  reverse:
    since: 0.9.0
    summary: Reverses the order of the elements along some dimensions.
    traits: [mixed_precision]
    cost: memory
    plan: view
    syntax: "$operand, dims = $dimensions @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: dimensions, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      dimensions: [1]
      result: 2x3xi32 = [[3, 2, 1], [6, 5, 4]]
    rules:
      C1:
        rule: type(result) = type(operand)
        broken_by: {result: 3x2xi32}
      C2:
        rule: is_unique(dimensions)
        broken_by: {dimensions: [1, 1]}
      C3:
        rule: 0 <= dimensions < rank(operand)
        broken_by: {dimensions: [2]}

  concatenate:
    since: 0.9.0
    summary: Joins tensors end to end along one dimension.
    traits: [mixed_precision]
    cost: memory
    plan: view
    syntax: "[[$inputs, ]]dim = $dimension @attributes : @signature"
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: dimension, type: int}
    outputs:
      O1: {name: result, type: tensor}
    let:
      other_sizes: "[drop(shape(t), [dimension]) for t in inputs]"
    example:
      inputs: ["2x1xi32 = [[1], [4]]", "2x2xi32 = [[2, 3], [5, 6]]"]
      dimension: 1
      result: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
    rules:
      C1:
        rule: same(element_type(inputs))
        broken_by: {inputs: [2x1xi32, 2x2xi64]}
        hlo:
          rule: all([is_uniform(t, inputs[0]) for t in inputs])
          why: XLA joins real floats of different precision.
          accepts: {inputs: [2x1xf16, 2x2xf32], result: 2x3xf32}
      C2:
        rule: same(rank(inputs)) and same(other_sizes)
        broken_by: {inputs: [2x1xi32, 3x2xi32]}
      C3:
        rule: 0 < len(inputs)
        broken_by: {inputs: []}
      C4:
        rule: 0 <= dimension < rank(inputs[0])
        broken_by: {dimension: 2}
      C5:
        rule: element_type(result) = element_type(inputs[0])
        broken_by: {result: 2x3xf32}
        hlo:
          rule: element_type(result) = widest(element_type(inputs))
          why: XLA infers the widest real float, and lets another be declared.
          accepts: {inputs: [2x1xf32, 2x2xf32], result: 2x3xf16}
      C6:
        rule: shape(result) = weave(common(other_sizes), [dimension], [sum([dim(t, dimension) for t in inputs])])
        broken_by: {result: 2x4xi32}

  broadcast:
    since: 0.9.0
    summary: Repeats a tensor along new leading dimensions. Deprecated in favour of broadcast_in_dim.
    traits: [mixed_precision]
    cost: memory
    syntax: "$operand, sizes = $broadcast_sizes @attributes : @signature"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: broadcast_sizes, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2xi32 = [7, 8]
      broadcast_sizes: [3]
      result: 3x2xi32 = [[7, 8], [7, 8], [7, 8]]
    rules:
      S1:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 3x2xf32}
      S2:
        rule: 0 <= broadcast_sizes
        broken_by: {broadcast_sizes: [-1]}
      S3:
        rule: shape(result) = [*broadcast_sizes, *unbounded(shape(operand))]
        broken_by: {result: 2x3xi32}
