# Ops that cut a box out of a tensor, write one into it, or put a border around it.
format: 1

functions:
  pad_size:
    summary: A size after padding at its edges, by so much in all, and between its elements.
    takes: {length: int, edges: int, interior: int}
    formula: length + max(length - 1, 0) * interior + edges
  is_uniform:
    summary: Whether two element types are one, or else both real floats, as XLA asks of operands.
    takes: {a: typed, b: typed}
    formula: is_float(a) and is_float(b) or element_type(a) == element_type(b)

templates:
  padding:
    traits: [mixed_precision]
    cost: memory
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: padding_value, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 3xi32 = [1, 2, 3]
      padding_value: i32 = 9
      result: 6xi32 = [9, 2, 9, 3, 9, 9]
    rules:
      I2:
        rule: rank(padding_value) == 0
        broken_by: {padding_value: 1xi32}
      C1:
        rule: [element_type(padding_value) == element_type(operand), element_type(result) = element_type(operand)]
        broken_by: {padding_value: i64}
        hlo:
          rule: ["is_uniform(padding_value, operand)", "element_type(result) = widest(element_type([operand, padding_value]))"]
          why: XLA pads a real float with any other, and infers the wider.
          accepts: {operand: 3xf16, padding_value: f32, result: 6xf32}

ops:
  slice:
    since: 0.9.0
    summary: Takes a strided box out of a tensor.
    traits: [mixed_precision]
    cost: memory
    plan: view
    syntax: "$operand @slice_ranges @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: start_indices, type: ints}
      I3: {name: limit_indices, type: ints}
      I4: {name: strides, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x5xi32 = [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]
      start_indices: [1, 0]
      limit_indices: [2, 5]
      strides: [1, 2]
      result: 1x3xi32 = [[5, 7, 9]]
    rules:
      C1:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 1x3xf32}
      C2:
        rule: len(start_indices) == len(limit_indices) == len(strides) == rank(operand)
        broken_by: {strides: [1]}
      C3:
        rule: 0 <= start_indices <= limit_indices <= shape(operand)
        bounds: enforced
        broken_by: {limit_indices: [2, 6]}
      C4:
        rule: 0 < strides
        broken_by: {strides: [1, 0]}
      C5:
        rule: shape(result) = ceil_div(limit_indices - start_indices, strides)
        broken_by: {result: 1x2xi32}

  real_dynamic_slice:
    since: 0.9.0
    summary: Takes a strided box whose corners and strides are operands. Not in the specification.
    traits: [mixed_precision]
    cost: memory
    static_form: slice
    syntax: "$operand, $start_indices, $limit_indices, $strides @attributes : @signature"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: start_indices, type: tensor, of: [integer, index]}
      X3: {name: limit_indices, type: tensor, of: [integer, index]}
      X4: {name: strides, type: tensor, of: [integer, index]}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 5xi32 = [10, 11, 12, 13, 14]
      start_indices: 1xi64 = [1]
      limit_indices: 1xi64 = [4]
      strides: 1xi64 = [2]
      result: 2xi32 = [11, 13]
    rules:
      S1:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 2xf32}
      S2:
        rule: is_identical(start_indices, limit_indices) and is_identical(start_indices, strides)
        broken_by: {strides: 1xi16}
      S3:
        rule: shape(start_indices) == [rank(operand)] and is_static(start_indices)
        broken_by: {operand: 5x5xi32}
      S4:
        rule: 0 <= value(start_indices) <= value(limit_indices) <= shape(operand)
        broken_by: {limit_indices: "1xi64 = [6]", result: 3xi32}
        upstream: {when: is_running, why: Upstream does not look at the operands' values.}
      S5:
        rule: 0 < value(strides)
        broken_by: {strides: "1xi64 = [0]"}
        upstream: {when: is_running, why: Upstream does not look at the operands' values.}
      S6:
        rule: shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides))
        broken_by: {result: 3xi32}
        upstream: {when: is_running, why: Upstream does not look at the operands' values.}

  dynamic_slice:
    since: 0.9.0
    summary: Takes a box of a fixed size at a computed corner, which is clamped to keep it inside.
    traits: [mixed_precision]
    cost: memory
    plan: view
    syntax: "$operand, [[$start_indices, ]]sizes = $slice_sizes @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: start_indices, type: tensor, of: [integer], variadic: true}
      I3: {name: slice_sizes, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      start_indices: [i64 = -4, i64 = 2]
      slice_sizes: [1, 2]
      result: 1x2xi32 = [[2, 3]]
    rules:
      I2:
        rule: rank(start_indices) == 0
        broken_by: {start_indices: [1xi32, 1xi32]}
      C1:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 1x2xf32}
      C2:
        rule: len(start_indices) == len(slice_sizes) == rank(operand)
        broken_by: {start_indices: [i32]}
      C3:
        rule: same(type(start_indices))
        broken_by: {start_indices: [i32, i64]}
      C4:
        rule: 0 <= slice_sizes <= shape(operand)
        broken_by: {slice_sizes: [1, 4]}
      C5:
        rule: shape(result) = slice_sizes
        broken_by: {result: 2x1xi32}

  dynamic_update_slice:
    since: 0.9.0
    summary: Overwrites a box at a computed corner, which is clamped to keep it inside.
    cost: memory
    plan: view
    syntax: "$operand, $update[[, $start_indices]] @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: update, type: tensor}
      I3: {name: start_indices, type: tensor, of: [integer], variadic: true}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      update: 1x2xi32 = [[8, 9]]
      start_indices: [i64 = 1, i64 = 5]
      result: 2x3xi32 = [[1, 2, 3], [4, 8, 9]]
    rules:
      I3:
        rule: rank(start_indices) == 0
        broken_by: {start_indices: [1xi32, 1xi32]}
      C1:
        rule: type(result) = type(operand)
        broken_by: {result: 3x2xi32}
      C2:
        rule: element_type(update) == element_type(operand)
        broken_by: {update: 1x2xi64}
        hlo:
          rule: is_uniform(update, operand)
          why: XLA updates a real float with any other.
          accepts: {operand: 2x3xf32, update: 1x2xbf16, result: 2x3xf32}
      C3:
        rule: rank(update) == rank(operand)
        broken_by: {update: 2xi32}
      C4:
        rule: len(start_indices) == rank(operand)
        broken_by: {start_indices: [i32]}
      C5:
        rule: same(type(start_indices))
        broken_by: {start_indices: [i32, i64]}
      C6:
        rule: shape(update) <= shape(operand)
        broken_by: {update: 1x4xi32}

  pad:
    since: 0.9.0
    like: padding
    summary: Puts a value around and between the elements; a negative amount at an edge cuts.
    plan: view
    syntax: >-
      $operand, $padding_value, low = $edge_padding_low, high = $edge_padding_high, interior = $interior_padding
      @attributes : @signature
    inputs:
      I3: {name: edge_padding_low, type: ints}
      I4: {name: edge_padding_high, type: ints}
      I5: {name: interior_padding, type: ints}
    example: {edge_padding_low: [-1], edge_padding_high: [2], interior_padding: [1]}
    rules:
      C2:
        rule: len(edge_padding_low) == len(edge_padding_high) == len(interior_padding) == rank(operand)
        broken_by: {edge_padding_high: [2, 2]}
      C3:
        rule: 0 <= interior_padding
        broken_by: {interior_padding: [-1]}
      C4:
        rule: shape(result) = pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding)
        broken_by: {result: 7xi32}

  dynamic_pad:
    since: 0.9.0
    like: padding
    summary: Pads by amounts that are operands.
    static_form: pad
    syntax: "$operand, $padding_value, $edge_padding_low, $edge_padding_high, $interior_padding @attributes : @signature"
    inputs:
      I3:
        name: edge_padding_low
        type: tensor
        of: [integer]
        upstream:
          of: [integer, index]
          why: Upstream takes sizes of the type `index` too.
          accepts: {edge_padding_low: 1xindex, edge_padding_high: 1xindex, interior_padding: 1xindex}
      I4:
        name: edge_padding_high
        type: tensor
        of: [integer]
        upstream:
          of: [integer, index]
          why: Upstream takes sizes of the type `index` too.
          accepts: {edge_padding_low: 1xindex, edge_padding_high: 1xindex, interior_padding: 1xindex}
      I5:
        name: interior_padding
        type: tensor
        of: [integer]
        upstream:
          of: [integer, index]
          why: Upstream takes sizes of the type `index` too.
          accepts: {edge_padding_low: 1xindex, edge_padding_high: 1xindex, interior_padding: 1xindex}
    example: {edge_padding_low: "1xi64 = [-1]", edge_padding_high: "1xi64 = [2]", interior_padding: "1xi64 = [1]"}
    rules:
      I3: {rule: rank(edge_padding_low) == 1, broken_by: {edge_padding_low: 1x1xi32}}
      I4: {rule: rank(edge_padding_high) == 1, broken_by: {edge_padding_high: 1x1xi32}}
      I5: {rule: rank(interior_padding) == 1, broken_by: {interior_padding: 1x1xi32}}
      C2:
        rule: size(edge_padding_low) == size(edge_padding_high) == size(interior_padding) == rank(operand)
        broken_by: {edge_padding_high: 2xi32}
      C3:
        rule: 0 <= value(interior_padding)
        broken_by: {interior_padding: "1xi64 = [-1]"}
      C4:
        rule: shape(result) = pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding))
        broken_by: {result: 7xi32}
      U1:
        rule: >-
          is_static(edge_padding_low) and is_identical(edge_padding_low, edge_padding_high)
          and is_identical(edge_padding_low, interior_padding)
        why: Upstream wants one static type for the three amounts.
        broken_by: {interior_padding: 1xi16}
