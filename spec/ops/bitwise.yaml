# Elementwise ops on the bits of integers and booleans.
format: 1

ops:
  and:
    since: 0.9.0
    like: binary
    summary: Keeps the bits that both operands have.
    means: lhs & rhs
    chains: [integer]
    traits: [commutative]
    of: [boolean, integer]
    example: {lhs: "2xi32 = [12, -1]", rhs: "2xi32 = [10, 5]", result: "2xi32 = [8, 5]"}

  or:
    since: 0.9.0
    like: binary
    summary: Keeps the bits that either operand has.
    means: lhs | rhs
    chains: [integer]
    traits: [commutative]
    of: [boolean, integer]
    example: {lhs: "2xi32 = [12, -1]", rhs: "2xi32 = [10, 5]", result: "2xi32 = [14, -1]"}

  xor:
    since: 0.9.0
    like: binary
    summary: Keeps the bits that just one operand has.
    means: lhs ^ rhs
    chains: [integer]
    traits: [commutative]
    of: [boolean, integer]
    example: {lhs: "2xi32 = [12, -1]", rhs: "2xi32 = [10, 5]", result: "2xi32 = [6, -6]"}

  not:
    since: 0.9.0
    summary: Flips every bit.
    means: "~operand"
    traits: [elementwise]
    cost: arithmetic
    of: [boolean, integer]
    syntax: "$operand @attributes : @same_type"
    inputs:
      X1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example: {operand: "2xi32 = [0, 5]", result: "2xi32 = [-1, -6]"}
    rules:
      C1: {rule: type(result) = type(operand), broken_by: {result: 3xi32}}

  shift_left:
    since: 0.9.0
    like: binary
    summary: Shifts toward the top bit; a count that is negative, or the width or more, gives 0.
    means: lhs << rhs if 0 <= rhs < bits else 0
    chains: [integer]
    of: [integer]
    example: {lhs: "2xi8 = [3, 1]", rhs: "2xi8 = [2, 8]", result: "2xi8 = [12, 0]"}

  shift_right_logical:
    since: 0.9.0
    like: binary
    summary: Shifts toward the low bit, filling with zeros.
    means: unsigned(lhs) >> rhs if 0 <= rhs < bits else 0
    chains: [integer]
    of: [integer]
    example: {lhs: "2xi8 = [-8, -1]", rhs: "2xi8 = [1, 8]", result: "2xi8 = [124, 0]"}

  shift_right_arithmetic:
    since: 0.9.0
    like: binary
    summary: Shifts toward the low bit, filling with copies of the top bit.
    means: signed(lhs) >> (rhs if 0 <= rhs < bits else bits)
    of: [integer]
    example: {lhs: "2xi8 = [-8, -5]", rhs: "2xi8 = [1, 8]", result: "2xi8 = [-4, -1]"}

  popcnt:
    since: 0.9.0
    like: unary
    summary: Counts the bits that are set.
    means: bit_count(unsigned(operand))
    of: [integer]
    example: {operand: "3xi8 = [0, 11, -1]", result: "3xi8 = [0, 3, 8]"}

  count_leading_zeros:
    since: 0.9.0
    like: unary
    summary: Counts the clear bits above the highest set one.
    means: bits - bit_length(unsigned(operand))
    of: [integer]
    example: {operand: "3xi8 = [0, 11, -1]", result: "3xi8 = [8, 4, 0]"}
