# Each thing that docs/dialects.md says a dialect can do. It is built beside examples/dialect.
format: 1

dtypes:
  i3: {kind: signed, bits: 3}
  f5E2M2: {kind: float, bits: 5, exponent: 2, mantissa: 2, bias: 1, specials: finite}

sets:
  signed: [i3]
  float: [f5E2M2]

enums:
  acme.norm_mode: {cases: [PLAIN, PLUS_ONE]}

ops:
  acme.rms_norm:
    summary: Divides each row by its root mean square, scales it, and adds a bias if there is one.
    cost: reduction
    of: [bf16, f32]
    syntax: "$operand, $scale[[, $bias]], mode = $mode[[, eps = $epsilon]] @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: mode, type: acme.norm_mode}
      I3: {name: scale, type: tensor}
      I4: {name: bias, type: tensor, optional: true}
      I5: {name: epsilon, type: float32, optional: true, default: "0"}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 1x2xf32 = [[2.0, 2.0]]
      scale: 2xf32 = [1.0, 2.0]
      mode: PLAIN
      result: 1x2xf32 = [[1.0, 2.0]]
    more_examples:
      - {bias: "2xf32 = [10.0, 20.0]", mode: PLUS_ONE, result: "1x2xf32 = [[12.0, 23.0]]"}
      - {epsilon: 0.1}
    rules:
      C1:
        rule: 1 <= rank(operand)
        broken_by: {operand: f32, result: f32}
      C2:
        rule: type(scale) == tensor(shape(operand)[-1:], element_type(operand))
        broken_by: {scale: 3xf32}
      C3:
        rule: type(bias) == type(scale)
        broken_by: {bias: 3xf32}
      C4:
        rule: 0 <= epsilon <= 0.1
        broken_by: {epsilon: 0.5}
      C5:
        rule: type(result) = type(operand)
        broken_by: {result: 2x2xf32}
