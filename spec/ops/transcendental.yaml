# Elementwise functions whose results are approximate: powers, logarithms and trigonometry.
format: 1

enums:
  result_accuracy_mode: {cases: [DEFAULT, HIGHEST, TOLERANCE], dotted: true, code: 19, since: 1.9.0}

structs:
  result_accuracy:
    code: 20
    since: 1.9.0
    sparse: true
    fields: {atol: float64, rtol: float64, ulps: int, mode: result_accuracy_mode}

builtins:
  sign: {is: "real -> int", summary: "-1 if a float's sign bit is set, or else 0 for zero and 1 for the rest."}

templates:
  approximate:
    like: unary
    cost: transcendental
    of: [float, complex, per_tensor]
    inputs:
      X1: {name: result_accuracy, type: result_accuracy, optional: true, since: 1.10.0}
    let:
      tolerances: "[sign(result_accuracy.atol), sign(result_accuracy.rtol), result_accuracy.ulps]"
    rules:
      U1:
        rule: 0 <= tolerances
        when: is_present(result_accuracy)
        why: No result can meet a negative tolerance.
        broken_by: {result_accuracy: {atol: -1.0, mode: TOLERANCE}}
      U2:
        rule: result_accuracy.mode == TOLERANCE or tolerances == 0
        when: is_present(result_accuracy)
        why: The other modes would ignore a tolerance.
        broken_by: {result_accuracy: {ulps: 2, mode: HIGHEST}}

ops:
  exponential:
    since: 0.9.0
    like: approximate
    summary: Raises e to each element.
    means: exp(operand)
    chains: [float]
    inputs:
      X1: {since: 1.9.0}
    example: {operand: "2xf32 = [0.0, 2.0]", result: "2xf32 = [1.0, 7.389056]"}

  exponential_minus_one:
    since: 0.9.0
    like: approximate
    summary: Raises e to each element and subtracts 1, without losing digits near 0.
    means: expm1(operand)
    example: {operand: "2xf32 = [1.0e-10, 1.0]", result: "2xf32 = [1.0e-10, 1.7182819]"}

  exp2:
    since: 1.23.0
    like: approximate
    summary: Raises 2 to each element.
    means: exp2(operand)
    unchecked: Taken from the verifier of StableHLO 1.27.
    example: {operand: "2xf32 = [3.0, -0.5]", result: "2xf32 = [8.0, 0.70710677]"}

  log:
    since: 0.9.0
    like: approximate
    summary: Takes the natural logarithm.
    means: log(operand)
    example: {operand: "2xf32 = [1.0, 2.0]", result: "2xf32 = [0.0, 0.6931472]"}

  log_plus_one:
    since: 0.9.0
    like: approximate
    summary: Takes the natural logarithm of 1 more than each element, without losing digits near 0.
    means: log1p(operand)
    example: {operand: "2xf32 = [1.0e-10, 1.0]", result: "2xf32 = [1.0e-10, 0.6931472]"}

  log2:
    since: 1.23.0
    like: approximate
    summary: Takes the logarithm to base 2.
    means: log2(operand)
    unchecked: Taken from the verifier of StableHLO 1.27.
    example: {operand: "2xf32 = [8.0, 3.0]", result: "2xf32 = [3.0, 1.5849625]"}

  logistic:
    since: 0.9.0
    like: approximate
    summary: Computes the sigmoid, 1 / (1 + exp(-x)).
    means: 1 / (1 + exp(-operand))
    chains: [float]
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.5, 0.7310586]"}

  sqrt:
    since: 0.9.0
    like: approximate
    summary: Takes the square root.
    means: {else: sqrt(operand), within: 0}
    chains: [float]
    example: {operand: "2xf32 = [9.0, 0.25]", result: "2xf32 = [3.0, 0.5]"}

  rsqrt:
    since: 0.9.0
    like: approximate
    summary: Takes the reciprocal of the square root.
    means: 1 / sqrt(operand)
    example: {operand: "2xf32 = [4.0, 0.25]", result: "2xf32 = [0.5, 2.0]"}

  cbrt:
    since: 0.9.0
    like: approximate
    summary: Takes the cube root.
    means: {complex: exp(log(operand) / 3), else: cbrt(operand)}
    example: {operand: "2xf32 = [27.0, -0.125]", result: "2xf32 = [3.0, -0.5]"}

  sine:
    since: 0.9.0
    like: approximate
    summary: Takes the sine of an angle in radians.
    means: sin(operand)
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.0, 0.84147096]"}

  cosine:
    since: 0.9.0
    like: approximate
    summary: Takes the cosine of an angle in radians.
    means: cos(operand)
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [1.0, 0.5403023]"}

  tan:
    since: 1.4.0
    like: approximate
    summary: Takes the tangent of an angle in radians.
    means: tan(operand)
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.0, 1.5574077]"}

  tanh:
    since: 0.9.0
    like: approximate
    summary: Takes the hyperbolic tangent.
    means: tanh(operand)
    chains: [float]
    example: {operand: "2xf32 = [0.0, 0.5]", result: "2xf32 = [0.0, 0.46211717]"}

  atan2:
    since: 0.9.0
    like: binary
    summary: Finds the angle of the point whose y is the first operand and whose x is the second.
    means:
      complex: -1j * log((rhs + 1j * lhs) / sqrt(lhs * lhs + rhs * rhs))
      else: arctan2(lhs, rhs)
      for_complex: lhs * lhs + rhs * rhs != 0
      absolute_below_complex: 1
    cost: transcendental
    of: [float, complex, per_tensor]
    example: {lhs: "2xf32 = [1.0, 0.0]", rhs: "2xf32 = [1.0, -1.0]", result: "2xf32 = [0.7853982, 3.1415927]"}

  power:
    since: 0.9.0
    like: binary
    summary: Raises the first operand to the second.
    means:
      integer: wrapped_power(lhs, abs(rhs)) if rhs >= 0 or abs(lhs) == 1 else 0
      else: lhs ** rhs
      within_complex: 32
    cost: transcendental
    of: [integer, float, complex, per_tensor]
    example: {lhs: "2xf32 = [2.0, 9.0]", rhs: "2xf32 = [-3.0, 0.5]", result: "2xf32 = [0.125, 3.0]"}
