# A vendor's dialect. Build TableHLO with it:  meson setup build-acme -Dextra_ops=/path/to/this/folder
format: 1

dialects:
  acme: complete

ops:
  # An elementwise op is a template and a scalar function: kernels/float_acme.inc.
  acme.softsign:
    like: unary
    summary: Squashes each element into (-1, 1).
    means: {else: operand / (1 + abs(operand)), within: 2}
    of: [float]
    example: {operand: "2xf32 = [1.0, -3.0]", result: "2xf32 = [0.5, -0.75]"}

  # Any other op lists its inputs and rules, and has a kernel: kernels/roll.c.
  acme.roll:
    summary: Moves elements along one dimension, and wraps around at its end.
    cost: memory
    syntax: "$operand, by = $shift, dim = $dimension @attributes : @same_type"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: shift, type: int}
      I3: {name: dimension, type: int}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 4xi32 = [1, 2, 3, 4]
      shift: 1
      dimension: 0
      result: 4xi32 = [4, 1, 2, 3]
    rules:
      C1:
        rule: type(result) = type(operand)
        broken_by: {result: 5xi32}
      C2:
        rule: 0 <= dimension < rank(operand)
        broken_by: {dimension: 1}
