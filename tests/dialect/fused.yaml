# Ops that the planner fuses, as docs/dialects.md describes them.
format: 1

ops:
  acme.leaky_relu:
    like: unary
    summary: Multiplies each negative element by a slope.
    of: [float]
    syntax: "$operand, slope = $slope @attributes : @same_type"
    inputs:
      I2: {name: slope, type: float32}
    example: {operand: "2xf32 = [1.0, -4.0]", slope: 0.25, result: "2xf32 = [1.0, -1.0]"}

  acme.diagonal:
    summary: Takes the diagonal of a square matrix.
    cost: free
    plan: view
    syntax: "$operand @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2x2xi32 = [[1, 2], [3, 4]]
      result: 2xi32 = [1, 4]
    rules:
      C1:
        rule: rank(operand) == 2 and dim(operand, 0) == dim(operand, 1)
        broken_by: {operand: 2x3xi32}
      C2:
        rule: type(result) = tensor(shape(operand)[:1], element_type(operand))
        broken_by: {result: 3xi32}
