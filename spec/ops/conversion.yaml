# Ops that change the type or the precision of elements.
format: 1

builtins:
  result_bits: {is: "-> int", summary: "The bits of an element of the result, for an op whose caller always chooses that type."}

ops:
  convert:
    since: 0.9.0
    summary: Converts each element to another type.
    means: operand
    traits: [elementwise]
    cost: arithmetic
    plan: elementwise
    of: [unquantized]
    syntax: "$operand @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example: {operand: "3xf32 = [1.75, -1.75, 300.0]", result: "3xi8 = [1, -1, 127]"}
    rules:
      C1:
        rule: shape(result) = shape(operand)
        bounds: ignored
        broken_by: {result: 4xi8}

  bitcast_convert:
    since: 0.9.0
    summary: Reads the same bits as another type; narrower elements fill a last dimension, low bits first.
    cost: memory
    plan: elementwise
    of: [unquantized, quantized]
    syntax: "$operand @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    let:
      splits: result_bits < bits(operand)
      joins: result_bits > bits(operand)
      shared: min(rank(operand), rank(result))
    example: {operand: "2xui16 = [258, 65280]", result: "2x2xui8 = [[2, 1], [0, 255]]"}
    more_examples:
      - {operand: "2x2xui4 = [[1, 2], [15, 0]]", result: "2xui8 = [33, 15]"}
      - {operand: "2xui8 = [1, 255]", result: "2xui8 = [1, 255]"}
    rules:
      C1:
        rule:
          - not splits or bits(operand) % result_bits == 0
          - not joins or rank(operand) > 0 and shape(operand)[-1] * bits(operand) == result_bits
          - >-
            shape(result) = ([*shape(operand), bits(operand) // result_bits] if splits
            else shape(operand)[:-1] if joins else shape(operand))
        bounds: ignored
        broken_by: {result: 2x3xui8}
        upstream:
          when: is_running or splits or joins or not shape(operand)[:shared] == shape(result)[:shared]
          why: Between types of one width, upstream compares only the dimensions that both shapes have.
          accepts: {result: 2x3xi16}
      C2:
        rule: is_complex(operand) == is_complex(result)
        broken_by: {operand: 2xf64, result: 2xcomplex<f32>}

  reduce_precision:
    since: 0.9.0
    summary: Rounds each element as if it were stored in a float with fewer bits, and no subnormals.
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    of: [float, per_tensor]
    syntax: "$operand, format = @float_format @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: exponent_bits, type: int32}
      I3: {name: mantissa_bits, type: int32}
    outputs:
      O1: {name: output, type: tensor}
    example:
      operand: 4xf32 = [1.125, 1.375, 0.125, 16.0]
      exponent_bits: 3
      mantissa_bits: 2
      output: 4xf32 = [1.0, 1.5, 0.0, 0x7F800000]
    rules:
      C1: {rule: baseline_type(output) = baseline_type(operand), broken_by: {output: 4xf16}}
      C2: {rule: 1 <= exponent_bits, broken_by: {exponent_bits: 0}}
      C3: {rule: 0 <= mantissa_bits, broken_by: {mantissa_bits: -1}}

  uniform_quantize:
    since: 0.9.0
    summary: Stores floats, or the values of another quantized tensor, as steps of a scale.
    traits: [elementwise]
    cost: arithmetic
    syntax: "$operand @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor, of: [float, quantized]}
    outputs:
      O1: {name: result, type: tensor, of: [quantized]}
    example:
      operand: 3xf32 = [1.0, -0.8, 100.0]
      result: "3x!quant.uniform<i8:f32, 0.5:10> = [12, 8, 127]"
    more_examples:
      - operand: "3x!quant.uniform<i8:f32, 0.25> = [4, -3, 127]"
        result: "3x!quant.uniform<i8:f32, 0.5:10> = [12, 8, 74]"
    rules:
      C1:
        rule: shape(result) = shape(operand)
        bounds: ignored
        broken_by: {result: "4x!quant.uniform<i8:f32, 0.5>"}
      C2:
        rule: expressed_type(result) == (element_type(operand) if is_float(operand) else expressed_type(operand))
        broken_by: {operand: 3xf16}

  uniform_dequantize:
    since: 0.9.0
    summary: Gives the floats that a quantized tensor stands for.
    traits: [elementwise]
    cost: arithmetic
    syntax: "$operand @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor, of: [quantized]}
    outputs:
      O1: {name: result, type: tensor, of: [float]}
    example:
      operand: "3x!quant.uniform<i8:f32, 0.5:10> = [12, 8, 127]"
      result: 3xf32 = [1.0, -1.0, 58.5]
    rules:
      C1: {rule: shape(result) = shape(operand), broken_by: {result: 4xf32}}
      C2: {rule: element_type(result) = expressed_type(operand), broken_by: {result: 3xf16}}
