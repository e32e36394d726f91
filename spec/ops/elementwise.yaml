# Ops that compute each element of the result from the operands' elements at the same index.
format: 1

enums:
  comparison_direction: {cases: [EQ, NE, GE, GT, LE, LT]}
  comparison_type: {cases: [NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED]}
  result_accuracy_mode: {cases: [DEFAULT, HIGHEST, TOLERANCE], dotted: true}

structs:
  result_accuracy:
    sparse: true
    fields: {atol: float64, rtol: float64, ulps: int, mode: result_accuracy_mode}

templates:
  unary:
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    syntax: "$operand @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    rules:
      C1:
        rule: baseline_type(result) = baseline_type(operand)
        broken_by: {result: 7x7x$dtype}

  approximate:
    like: unary
    cost: transcendental
    of: [float, complex, per_tensor]
    inputs:
      X1: {name: result_accuracy, type: result_accuracy, optional: true}

  binary:
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    syntax: "$lhs, $rhs @attributes : @same_type"
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    rules:
      C1:
        rule: baseline_type(result) = common(baseline_type([lhs, rhs]))
        broken_by: {rhs: 7x7x$dtype}
        hlo:
          rule: baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))
          why: XLA lets real floats of different precision meet, and infers the widest.
          accepts: {lhs: 2xf32, rhs: 2xbf16, result: 2xf32}

ops:
  add:
    like: binary
    summary: Adds; on booleans it is logical or.
    traits: [commutative]
    of: [unquantized, quantized]
    let:
      quantized: is_quantized(lhs) or is_quantized(rhs) or is_quantized(result)
    example:
      lhs: 3xf32 = [1.0, 2.0, -0.5]
      rhs: 3xf32 = [10.0, 0.25, 0.5]
      result: 3xf32 = [11.0, 2.25, 0.0]
    rules:
      C1: {when: not quantized}
      C2:
        rule: is_quantized(lhs) and is_quantized(rhs) and is_quantized(result)
        when: quantized
        broken_by: {lhs: "3x!quant.uniform<i8:f32, 0.5>"}
      C3:
        rule: storage_type(lhs) == storage_type(rhs) == storage_type(result)
        when: quantized
        broken_by: {lhs: &q8 "3x!quant.uniform<i8:f32, 0.5>", rhs: *q8, result: "3x!quant.uniform<i16:f32, 0.5>"}
      C4:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: quantized
        broken_by: {lhs: *q8, rhs: *q8, result: "3x!quant.uniform<i8:f16, 0.5>"}
      C5:
        rule: (is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result)
        when: quantized
        broken_by: {lhs: *q8, rhs: *q8, result: "3x!quant.uniform<i8:f32:0, {0.5, 0.5, 0.5}>"}
      C6:
        rule: quantization_dimension(lhs) == quantization_dimension(result)
        when: is_per_axis(lhs)
        broken_by:
          lhs: &by_row "1x1x!quant.uniform<i8:f32:0, {0.5}>"
          rhs: &by_column "1x1x!quant.uniform<i8:f32:1, {0.5}>"
          result: *by_column
      C7:
        rule: quantization_dimension(rhs) == quantization_dimension(result)
        when: is_per_axis(rhs)
        broken_by: {lhs: *by_column, rhs: *by_row, result: *by_column}
      S1:
        rule: shape(result) = common(shape([lhs, rhs]))
        when: quantized
        broken_by: {lhs: *q8, rhs: *q8, result: "4x!quant.uniform<i8:f32, 0.5>"}

  subtract:
    like: binary
    summary: Subtracts the second operand from the first.
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xf32 = [5.0, 1.0]", rhs: "2xf32 = [2.0, 1.5]", result: "2xf32 = [3.0, -0.5]"}

  multiply:
    like: binary
    summary: Multiplies; on booleans it is logical and.
    traits: [commutative]
    example: {lhs: "2xi32 = [3, -4]", rhs: "2xi32 = [5, 6]", result: "2xi32 = [15, -24]"}

  divide:
    like: binary
    summary: Divides; integers round toward zero.
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [3, -3]"}

  maximum:
    like: binary
    summary: Takes the greater; a NaN wins, and complex numbers go by their real parts first.
    traits: [commutative]
    example: {lhs: "2xf32 = [1.0, -3.0]", rhs: "2xf32 = [2.0, -4.0]", result: "2xf32 = [2.0, -3.0]"}

  exponential:
    like: approximate
    summary: Raises e to each element.
    example: {operand: "2xf32 = [0.0, 2.0]", result: "2xf32 = [1.0, 7.389056]"}

  rsqrt:
    like: approximate
    summary: Takes the reciprocal of the square root.
    example: {operand: "2xf32 = [4.0, 0.25]", result: "2xf32 = [0.5, 2.0]"}

  tanh:
    like: approximate
    summary: Takes the hyperbolic tangent.
    example: {operand: "2xf32 = [0.0, 0.5]", result: "2xf32 = [0.0, 0.46211717]"}

  compare:
    summary: Compares two tensors element by element.
    traits: [elementwise]
    cost: arithmetic
    syntax: "$comparison_direction, $lhs, $rhs[[, $compare_type]] @attributes : @signature"
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor}
      I3: {name: comparison_direction, type: comparison_direction}
      I4: {name: compare_type, type: comparison_type, optional: true}
    outputs:
      O1: {name: result, type: tensor, of: [boolean]}
    example:
      lhs: 3xf32 = [1.0, 2.0, 3.0]
      rhs: 3xf32 = [2.0, 2.0, 2.0]
      comparison_direction: LT
      compare_type: FLOAT
      result: 3xi1 = [true, false, false]
    rules:
      C1:
        rule: baseline_element_type(lhs) == baseline_element_type(rhs)
        broken_by: {rhs: 3xi32}
        hlo:
          rule: is_alike(lhs, rhs)
          why: XLA compares real floats of different precision.
          accepts: {rhs: 3xbf16}
      C2:
        rule: type(result) = tensor(common(shape([lhs, rhs])), i1)
        broken_by: {rhs: 4xf32}
      C3:
        rule: >-
          compare_type in ([SIGNED] if is_signed(lhs) else [UNSIGNED] if is_unsigned(lhs) or is_boolean(lhs)
          else [FLOAT] if is_complex(lhs) else [FLOAT, TOTALORDER])
        when: is_present(compare_type)
        broken_by: {compare_type: SIGNED}
        upstream: {skip: true, why: Upstream takes any comparison type with any element type.}

  select:
    summary: Picks each element from one of two tensors.
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    syntax: "$pred, $on_true, $on_false @attributes : @select_types"
    inputs:
      I1: {name: pred, type: tensor, of: [boolean]}
      I2: {name: on_true, type: tensor}
      I3: {name: on_false, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    let:
      picked: common(shape([on_true, on_false]))
      extent: picked if rank(pred) == 0 else common([picked, unbounded(shape(pred))])
    example:
      pred: 3xi1 = [true, false, true]
      on_true: 3xi32 = [1, 2, 3]
      on_false: 3xi32 = [-1, -2, -3]
      result: 3xi32 = [1, -2, 3]
    rules:
      C1:
        rule: rank(pred) == 0 or shape(pred) == shape(on_true)
        broken_by: {pred: 2xi1}
      C2:
        rule: baseline_type(result) = tensor(extent, common(baseline_element_type([on_true, on_false])))
        broken_by: {on_false: 3xi64}
        hlo:
          rule: baseline_type(result) = tensor(extent, widest(baseline_element_type([on_true, on_false])))
          why: XLA selects between real floats of different precision.
          accepts: {on_true: 3xf32, on_false: 3xf16, result: 3xf32}

  convert:
    summary: Converts each element to another type.
    traits: [elementwise]
    cost: arithmetic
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
