# Ops that read a size, or take their result's shape from an operand.
format: 1

builtins:
  bound_of: {is: "int -> int", summary: "The most that a size can be; unknown for a `?` without a bound."}
  is_given: {is: "type -> bool", at_run: true, summary: "Whether an operand is a constant, or the op is running."}

ops:
  get_dimension_size:
    since: 0.9.0
    summary: Gives the size of one dimension.
    cost: free
    syntax: "$operand, dim = $dimension @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor, of: [unquantized, quantized]}
      I2: {name: dimension, type: int}
    outputs:
      O1: {name: result, type: tensor, of: [i32]}
    example:
      operand: 2x3xf32 = 0.0
      dimension: 1
      result: i32 = 3
    rules:
      C1:
        rule: 0 <= dimension < rank(operand)
        broken_by: {dimension: 2}
      S1:
        rule: type(result) = tensor([], i32)
        broken_by: {result: 1xi32}

  set_dimension_size:
    since: 0.9.0
    summary: Gives one dimension another size. Elements past the old size are zero.
    cost: memory
    syntax: "$operand, $size, dim = $dimension @attributes : @signature"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: size, type: tensor, of: [i32]}
      X3: {name: dimension, type: int}
    outputs:
      O1: {name: result, type: tensor}
    let:
      wanted: value(size)[0]
      most: bound_of(dim(operand, dimension))
      new_size: wanted if is_running or is_known(wanted) and is_known(most) and wanted == most else either([0, most])
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      size: i32 = 2
      dimension: 1
      result: 2x2xi32 = [[1, 2], [4, 5]]
    more_examples:
      - {operand: "1x2xf32 = [[1.0, 2.0]]", size: i32 = 2, result: "1x2xf32 = [[1.0, 2.0]]"}
    rules:
      X2:
        rule: rank(size) == 0
        broken_by: {size: 2xi32}
      S1:
        rule: 0 <= dimension < rank(operand)
        broken_by: {dimension: 2}
      S2:
        rule: ["shape(result) = put(shape(operand), [dimension], [new_size])", not is_running or 0 <= wanted]
        broken_by: {result: 2x4xi32}
      S3:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 2x2xf32}

  dynamic_iota:
    since: 0.9.0
    summary: Counts from zero along one dimension of a shape that an operand gives.
    cost: memory
    static_form: iota
    syntax: "$output_shape, dim = $iota_dimension @attributes : @signature"
    inputs:
      I1:
        name: output_shape
        type: tensor
        of: [integer]
        upstream: {of: [integer, index], why: Upstream takes a shape of `index`., accepts: {output_shape: 2xindex}}
      I2: {name: iota_dimension, type: int}
    outputs:
      O1:
        name: result
        type: tensor
        of: [integer, float, complex, per_tensor]
        upstream: {of: [usual], why: Upstream counts in booleans too., accepts: {result: 2x3xi1}}
    example:
      output_shape: 2xi64 = [2, 3]
      iota_dimension: 1
      result: 2x3xi32 = [[0, 1, 2], [0, 1, 2]]
    rules:
      I1:
        rule: rank(output_shape) == 1
        broken_by: {output_shape: 1x2xi64}
      C1:
        rule: 0 <= iota_dimension < size(output_shape)
        broken_by: {iota_dimension: 2}
        upstream:
          rule: 0 <= iota_dimension < rank(result)
          why: Upstream goes by the result's rank.
          accepts: {output_shape: 1xi64}
      C2:
        rule: rank(result) == size(output_shape)
        broken_by: {output_shape: 3xi64}
        upstream:
          when: is_given(output_shape)
          why: Upstream looks at a shape only if it is a constant.
      S1:
        rule: [shape(result) = value(output_shape), 0 <= value(output_shape)]
        when: size(output_shape) == rank(result)
        broken_by: {result: 2x4xi32}
      U1:
        rule: is_static(output_shape)
        why: Upstream wants to know how long a shape is.
        broken_by: {output_shape: "?xi64"}

  dynamic_broadcast_in_dim:
    since: 0.9.0
    summary: Repeats a tensor to fill a shape that an operand gives.
    traits: [mixed_precision]
    cost: memory
    static_form: broadcast_in_dim
    of: [unquantized, quantized]
    syntax: "$operand, $output_dimensions, dims = $broadcast_dimensions @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2:
        name: output_dimensions
        type: tensor
        of: [integer]
        upstream: {of: [integer, index], why: Upstream takes a shape of `index`., accepts: {output_dimensions: 2xindex}}
      I3: {name: broadcast_dimensions, type: ints}
      I4: {name: known_expanding_dimensions, type: ints, default: "[]"}
      I5: {name: known_nonexpanding_dimensions, type: ints, default: "[]"}
    outputs:
      O1: {name: result, type: tensor}
    let:
      axis: quantization_dimension(operand)
    example:
      operand: 2xi32 = [7, 8]
      output_dimensions: 2xi64 = [2, 3]
      broadcast_dimensions: [0]
      result: 2x3xi32 = [[7, 7, 7], [8, 8, 8]]
    rules:
      I2:
        rule: rank(output_dimensions) == 1
        broken_by: {output_dimensions: 1x2xi64}
      C1:
        rule: element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)
        broken_by: {result: 2x3xf32}
        upstream:
          when: is_running or not (is_quantized(result) or is_quantized(operand))
          why: Upstream does not compare element types if either is quantized.
          accepts: {operand: "2x!quant.uniform<i8:f32, 0.5>", result: 2x3xf32}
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
      C6:
        rule: >-
          quantization_dimension(result) == broadcast_dimensions[axis] and (dim(operand, axis) != 1
          or scales(result) == scales(operand)[0] and zero_points(result) == zero_points(operand)[0])
        when: is_per_axis(result)
        broken_by:
          operand: 2x!quant.uniform<i8:f32:0, {0.5, 0.25}>
          result: 2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>
      C7:
        rule: size(output_dimensions) == rank(result)
        broken_by: {output_dimensions: 3xi64}
        upstream:
          when: is_given(output_dimensions)
          why: Upstream looks at a shape only if it is a constant.
      C8:
        rule: is_unique([*known_expanding_dimensions, *known_nonexpanding_dimensions])
        broken_by: {known_expanding_dimensions: [0], known_nonexpanding_dimensions: [0]}
      C9:
        rule: 0 <= known_expanding_dimensions < rank(operand)
        broken_by: {known_expanding_dimensions: [1]}
      C10:
        rule: 0 <= known_nonexpanding_dimensions < rank(operand)
        broken_by: {known_nonexpanding_dimensions: [1]}
      S1:
        rule: [shape(result) = value(output_dimensions), 0 <= value(output_dimensions)]
        when: size(output_dimensions) == rank(result)
        broken_by: {result: 2x4xi32}
      U1:
        rule: is_static(output_dimensions)
        why: Upstream wants to know how long a shape is.
        broken_by: {output_dimensions: "?xi64"}
      U2:
        rule: all([n == 1 or n == m for n, m in zip(shape(operand), value(output_dimensions)[broadcast_dimensions])])
        when: is_static(operand) and is_given(output_dimensions) and size(output_dimensions) == rank(result)
        why: Upstream compares a static operand with a constant shape, whatever the result's type says.
        broken_by: {operand: 4xi32, result: "?x3xi32"}

  dynamic_reshape:
    since: 0.9.0
    summary: Gives the same elements, in the same order, a shape that an operand gives.
    traits: [mixed_precision]
    cost: free
    static_form: reshape
    of: [unquantized, quantized]
    syntax: "$operand, $output_shape @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2:
        name: output_shape
        type: tensor
        of: [integer]
        upstream: {of: [integer, index], why: Upstream takes a shape of `index`., accepts: {output_shape: 2xindex}}
    outputs:
      O1: {name: result, type: tensor}
    let:
      old_axis: quantization_dimension(operand)
      new_axis: quantization_dimension(result)
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      output_shape: 2xi64 = [3, 2]
      result: 3x2xi32 = [[1, 2], [3, 4], [5, 6]]
    rules:
      I2:
        rule: rank(output_shape) == 1
        broken_by: {output_shape: 1x2xi64}
      C1:
        rule:
          - element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)
          - not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)
        broken_by: {result: 3x2xf32}
        upstream:
          when: is_running or is_per_axis(result) == is_per_axis(operand) and is_per_tensor(result) == is_per_tensor(operand)
          why: Upstream compares element types only if both are quantized in the same way, or neither is.
          accepts: {operand: "2x3x!quant.uniform<i8:f32, 0.5>", result: 3x2xf32}
      C2:
        rule: size(operand) == size(result)
        broken_by: {result: 7xi32}
      C3:
        rule: >-
          product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis])
          and dim(operand, old_axis) == dim(result, new_axis)
        when: is_per_axis(operand) and is_per_axis(result)
        broken_by:
          operand: 2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>
          result: 3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>
      C4:
        rule: size(output_shape) == rank(result)
        broken_by: {output_shape: 3xi64}
      S1:
        rule: [shape(result) = value(output_shape), 0 <= value(output_shape)]
        when: is_static(output_shape)
        broken_by: {result: 6x1xi32}
      U1:
        rule: is_static(output_shape)
        why: Upstream wants to know how long a shape is.
        broken_by: {output_shape: "?xi64"}
      U2:
        rule: size(operand) == product(value(output_shape))
        when: is_static(operand) and is_given(output_shape)
        why: Upstream compares a static operand with a constant shape, whatever the result's type says.
        broken_by: {operand: 4xi32, result: "?x2xi32"}
