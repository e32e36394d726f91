# CHLO: the functions that frameworks emit beside StableHLO.
format: 1

templates:
  chlo_unary:
    traits: [elementwise]
    cost: transcendental
    syntax: "$operand @attributes : @operand_types -> @result_types"
    inputs:
      X1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    rules:
      S1:
        rule: type(result) = type(operand)
        broken_by: {result: 7x7x$dtype}

ops:
  chlo.square:
    like: chlo_unary
    summary: Multiplies each element by itself.
    cost: arithmetic
    of: [integer, float, complex]
    example: {operand: "2xf32 = [3.0, -0.5]", result: "2xf32 = [9.0, 0.25]"}
