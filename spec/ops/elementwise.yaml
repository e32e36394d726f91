# Ops that compute each element of the result from the operands' elements at the same index.
format: 1

enums:
  comparison_direction: {cases: [EQ, NE, GE, GT, LE, LT], code: 3}
  comparison_type: {cases: [NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER], code: 4, cases_since: {WEAKORDER: 1.22.0}}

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

  real_valued:
    like: unary
    of: [float, complex]
    outputs:
      O1: {of: [float]}
    rules:
      C1: {rule: shape(result) = shape(operand), broken_by: {result: 7x7xf32}}
      C2: {rule: element_type(result) = real_of(operand), broken_by: {result: 2xf64}}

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
    since: 0.9.0
    like: binary
    summary: Adds; on booleans it is logical or.
    means: {boolean: lhs | rhs, else: lhs + rhs}
    chains: [float, integer]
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
        broken_by: {lhs: "3x!quant.uniform<i8:f32, 0.5>", rhs: "3x!quant.uniform<i8:f32, 0.5>", result: "3x!quant.uniform<i16:f32, 0.5>"}
      C4:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: quantized
        broken_by: {lhs: "3x!quant.uniform<i8:f32, 0.5>", rhs: "3x!quant.uniform<i8:f32, 0.5>", result: "3x!quant.uniform<i8:f16, 0.5>"}
      C5:
        rule: (is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result)
        when: quantized
        broken_by: {lhs: "3x!quant.uniform<i8:f32, 0.5>", rhs: "3x!quant.uniform<i8:f32, 0.5>", result: "3x!quant.uniform<i8:f32:0, {0.5, 0.5, 0.5}>"}
      C6:
        rule: quantization_dimension(lhs) == quantization_dimension(result)
        when: is_per_axis(lhs)
        broken_by:
          lhs: "1x1x!quant.uniform<i8:f32:0, {0.5}>"
          rhs: "1x1x!quant.uniform<i8:f32:1, {0.5}>"
          result: "1x1x!quant.uniform<i8:f32:1, {0.5}>"
      C7:
        rule: quantization_dimension(rhs) == quantization_dimension(result)
        when: is_per_axis(rhs)
        broken_by: {lhs: "1x1x!quant.uniform<i8:f32:1, {0.5}>", rhs: "1x1x!quant.uniform<i8:f32:0, {0.5}>", result: "1x1x!quant.uniform<i8:f32:1, {0.5}>"}
      S1:
        rule: shape(result) = common(shape([lhs, rhs]))
        when: quantized
        broken_by: {lhs: "3x!quant.uniform<i8:f32, 0.5>", rhs: "3x!quant.uniform<i8:f32, 0.5>", result: "4x!quant.uniform<i8:f32, 0.5>"}

  subtract:
    since: 0.9.0
    like: binary
    summary: Subtracts the second operand from the first.
    means: lhs - rhs
    chains: [float, integer]
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xf32 = [5.0, 1.0]", rhs: "2xf32 = [2.0, 1.5]", result: "2xf32 = [3.0, -0.5]"}

  multiply:
    since: 0.9.0
    like: binary
    summary: Multiplies; on booleans it is logical and.
    means: {boolean: lhs & rhs, else: lhs * rhs}
    chains: [float, integer]
    traits: [commutative]
    example: {lhs: "2xi32 = [3, -4]", rhs: "2xi32 = [5, 6]", result: "2xi32 = [15, -24]"}

  fma:
    since: 1.24.0
    summary: Computes `a * b + c`, and rounds only once.
    means: fma(a, b, c)
    chains: [float]
    unchecked: Taken from the verifier of StableHLO 1.27.
    traits: [elementwise]
    cost: arithmetic
    of: [float]
    syntax: "$a, $b, $c @attributes : @same_type"
    inputs:
      I1: {name: a, type: tensor}
      I2: {name: b, type: tensor}
      I3: {name: c, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example:
      a: 2xf32 = [2.0, 4097.0]
      b: 2xf32 = [3.0, 4097.0]
      c: 2xf32 = [0.5, -16785408.0]
      result: 2xf32 = [6.5, 1.0]
    rules:
      C1:
        rule: type(result) = common(type([a, b, c]))
        broken_by: {c: 7x7xf32}

  divide:
    since: 0.9.0
    like: binary
    summary: Divides; integers round toward zero.
    means: {integer: sign(lhs * rhs) * (abs(lhs) // abs(rhs)) if rhs != 0 else -1, else: lhs / rhs}
    chains: [float]
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [3, -3]"}

  maximum:
    since: 0.9.0
    like: binary
    summary: Takes the greater; a NaN wins, and complex numbers go by their real parts first.
    means: maximum(lhs, rhs)
    chains: [float]
    traits: [commutative]
    example: {lhs: "2xf32 = [1.0, -3.0]", rhs: "2xf32 = [2.0, -4.0]", result: "2xf32 = [2.0, -3.0]"}

  minimum:
    since: 0.9.0
    like: binary
    summary: Takes the lesser; a NaN wins, and complex numbers go by their real parts first.
    means: minimum(lhs, rhs)
    chains: [float]
    traits: [commutative]
    example: {lhs: "2xf32 = [1.0, -3.0]", rhs: "2xf32 = [2.0, -4.0]", result: "2xf32 = [1.0, -4.0]"}

  remainder:
    since: 0.9.0
    like: binary
    summary: Takes what is left after dividing toward zero, so it has the first operand's sign.
    means:
      integer: sign(lhs) * (abs(lhs) % abs(rhs)) if rhs != 0 else lhs
      float: fmod(lhs, rhs)
      complex: lhs - rhs * complex(trunc(real(lhs / rhs)), trunc(imag(lhs / rhs)))
      for_complex: 0.01 < real(lhs / rhs) % 1 < 0.99 and 0.01 < imag(lhs / rhs) % 1 < 0.99
      absolute_below: 4
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [-3, 3]", result: "2xi32 = [1, -1]"}

  negate:
    since: 0.9.0
    like: unary
    summary: Changes each element's sign; integers wrap.
    means: -operand
    chains: [float]
    of: [integer, float, complex, per_tensor]
    example: {operand: "2xi8 = [5, -128]", result: "2xi8 = [-5, -128]"}

  sign:
    since: 0.9.0
    like: unary
    summary: Scales each element to magnitude 1, but leaves zeros and NaNs as they are.
    means: sign(operand) if operand != 0 else operand
    of: [signed, float, complex, per_tensor]
    example: {operand: "3xf32 = [-2.5, 0.0, 7.0]", result: "3xf32 = [-1.0, 0.0, 1.0]"}

  floor:
    since: 0.9.0
    like: unary
    summary: Rounds down to a whole number.
    means: floor(operand)
    of: [float, per_tensor]
    example: {operand: "2xf32 = [1.75, -1.25]", result: "2xf32 = [1.0, -2.0]"}

  ceil:
    since: 0.9.0
    like: unary
    summary: Rounds up to a whole number.
    means: ceil(operand)
    of: [float, per_tensor]
    example: {operand: "2xf32 = [1.25, -1.75]", result: "2xf32 = [2.0, -1.0]"}

  round_nearest_afz:
    since: 0.9.0
    like: unary
    summary: Rounds to the nearest whole number, and halves away from zero.
    means: trunc(operand) + sign(operand) if abs(operand - trunc(operand)) >= 0.5 else trunc(operand)
    of: [float, per_tensor]
    example: {operand: "3xf32 = [0.5, -4.5, 1.25]", result: "3xf32 = [1.0, -5.0, 1.0]"}

  round_nearest_even:
    since: 0.9.0
    like: unary
    summary: Rounds to the nearest whole number, and halves to the even one.
    means: rint(operand)
    of: [float, per_tensor]
    example: {operand: "3xf32 = [0.5, -4.5, 1.5]", result: "3xf32 = [0.0, -4.0, 2.0]"}

  abs:
    since: 0.9.0
    like: real_valued
    summary: Takes the magnitude; the least integer wraps to itself.
    means: abs(operand)
    chains: [float]
    of: [signed, float, complex, per_tensor]
    outputs:
      O1: {of: [signed, float, per_tensor]}
    example: {operand: "2xcomplex<f32> = [(3.0, -4.0), (-1.5, 0.0)]", result: "2xf32 = [5.0, 1.5]"}
    rules:
      C2: {rule: baseline_element_type(result) = baseline_element_type(real_of(operand))}

  real:
    since: 0.9.0
    like: real_valued
    summary: Takes the real part; a float is its own.
    means: real(operand)
    example: {operand: "2xcomplex<f32> = [(3.0, -4.0), (-1.5, 0.5)]", result: "2xf32 = [3.0, -1.5]"}

  imag:
    since: 0.9.0
    like: real_valued
    summary: Takes the imaginary part; a float's is zero.
    means: imag(operand)
    example: {operand: "2xcomplex<f32> = [(3.0, -4.0), (-1.5, 0.5)]", result: "2xf32 = [-4.0, 0.5]"}

  complex:
    since: 0.9.0
    summary: Joins real and imaginary parts.
    means: complex(lhs, rhs)
    traits: [elementwise]
    cost: arithmetic
    of: [bf16, f16, f32, f64]
    syntax: "$lhs, $rhs @attributes : @complex_type"
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor}
    outputs:
      O1: {name: result, type: tensor, of: [complex]}
    example:
      lhs: 2xf32 = [3.0, -1.5]
      rhs: 2xf32 = [-4.0, 0.5]
      result: 2xcomplex<f32> = [(3.0, -4.0), (-1.5, 0.5)]
    rules:
      C1: {rule: type(lhs) == type(rhs), broken_by: {rhs: 2xf64}}
      C2: {rule: "shape(result) = common([shape(lhs), unbounded(shape(rhs))])", broken_by: {result: 3xcomplex<f32>}}
      C3: {rule: element_type(result) = complex_of(lhs), broken_by: {result: 2xcomplex<f64>}}

  is_finite:
    since: 0.9.0
    summary: Tells which elements are neither infinite nor NaN.
    means: isfinite(x)
    traits: [elementwise]
    cost: arithmetic
    syntax: "$x @attributes : @signature"
    inputs:
      I1: {name: x, type: tensor, of: [float, per_tensor]}
    outputs:
      O1: {name: y, type: tensor, of: [boolean]}
    example: {x: "3xf32 = [1.0, 0x7F800000, 0x7FC00000]", y: "3xi1 = [true, false, false]"}
    rules:
      C1: {rule: "type(y) = tensor(shape(x), i1)", broken_by: {y: 4xi1}}

  clamp:
    since: 0.9.0
    summary: Raises each element to a lower limit, and then lowers it to an upper one.
    means: minimum(maximum(operand, min), max)
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    syntax: "$min, $operand, $max @attributes : @same_type"
    inputs:
      I1: {name: min, type: tensor}
      I2: {name: operand, type: tensor}
      I3: {name: max, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example:
      min: f32 = 0.0
      operand: 3xf32 = [-2.0, 0.5, 9.0]
      max: 3xf32 = [1.0, 1.0, 6.0]
      result: 3xf32 = [0.0, 0.5, 6.0]
    rules:
      C1: {rule: rank(min) == 0 or shape(min) == shape(operand), bounds: enforced, broken_by: {min: 2xf32}}
      C2: {rule: rank(max) == 0 or shape(max) == shape(operand), bounds: enforced, broken_by: {max: 2xf32}}
      C3:
        rule: same(baseline_element_type([min, operand, max]))
        broken_by: {max: 3xi32}
        hlo:
          rule: is_alike(min, operand) and is_alike(max, operand)
          why: XLA takes limits of any precision.
          accepts: {max: 3xbf16}
      C4: {rule: baseline_type(result) = baseline_type(operand), broken_by: {result: 4xf32}}
      U1:
        rule: same([shape(t) if 0 < rank(t) else shape(operand) for t in [min, operand, max, result]])
        bounds: enforced
        why: Upstream compares the limits with each other and with the result too.
        broken_by: {operand: "?xf32", result: 4xf32}

  compare:
    since: 0.9.0
    summary: Compares two tensors element by element.
    unchecked: WEAKORDER is taken from the verifier and the interpreter of StableHLO 1.27.
    means: {EQ: lhs == rhs, NE: lhs != rhs, GE: lhs >= rhs, GT: lhs > rhs, LE: lhs <= rhs, LT: lhs < rhs}
    traits: [elementwise]
    cost: arithmetic
    plan: elementwise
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
          else [FLOAT] if is_complex(lhs) else [FLOAT, TOTALORDER, WEAKORDER])
        when: is_present(compare_type)
        broken_by: {compare_type: SIGNED}
        upstream:
          rule: compare_type != WEAKORDER or is_float(lhs)
          why: WEAKORDER is the one comparison type that upstream checks.
          accepts: {compare_type: SIGNED}
          broken_by: {lhs: 3xi32, rhs: 3xi32, compare_type: WEAKORDER}

  select:
    since: 0.9.0
    summary: Picks each element from one of two tensors.
    means: on_true if pred else on_false
    traits: [elementwise, mixed_precision]
    cost: arithmetic
    plan: elementwise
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
