# The assertions that upstream's test programs are written with.
format: 1

templates:
  expectation:
    traits: [side_effects]
    cost: memory
  expectation_of_values:
    like: expectation
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: rhs, type: tensor}
    example:
      lhs: 2xf32 = [1.0, 2.0]
      rhs: 2xf32 = [1.0, 2.0]
    rules:
      S1:
        rule: is_identical(lhs, rhs)
        broken_by: {rhs: 3xf32}
  expectation_of_constant:
    like: expectation
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: value, type: elements}
    example:
      lhs: 2xf32 = [1.0, 2.0]
      value: 2xf32 = [1.0, 2.0]
    rules:
      S1:
        rule: is_identical(lhs, value)
        broken_by: {lhs: 3xf32}

ops:
  check.expect_eq:
    like: expectation_of_values
    summary: Fails the run unless two tensors are equal. A NaN equals nothing.
    syntax: "$lhs, $rhs @attributes : @operands_type"

  check.expect_eq_const:
    like: expectation_of_constant
    summary: Fails the run unless a tensor equals a constant. A NaN equals nothing.
    syntax: "$lhs, $value @attributes @operand_like_value"

  check.expect_almost_eq:
    like: expectation_of_values
    summary: Fails the run if two tensors differ by more than a tolerance, 0.0001 by default.
    of: [float, complex]
    syntax: "$lhs, $rhs[[, tolerance = $tolerance]] @attributes : @operands_type"
    inputs:
      X3: {name: tolerance, type: float64, optional: true}

  check.expect_almost_eq_const:
    like: expectation_of_constant
    summary: Fails the run if a tensor differs from a constant by more than a tolerance, 0.0001 by default.
    of: [float, complex]
    syntax: "$lhs, $value[[, tolerance = $tolerance]] @attributes @operand_like_value"
    inputs:
      X3: {name: tolerance, type: float64, optional: true}

  check.expect_close:
    like: expectation_of_values
    summary: Fails the run unless two tensors lie within a range of ULPs of each other, 0 to 1 by default.
    of: [float, complex]
    syntax: "$lhs, $rhs@ulp_range : @attributes @operand_types"
    inputs:
      X3: {name: max_ulp_difference, type: any, optional: true}
      X4: {name: min_ulp_difference, type: any, optional: true}
    example:
      max_ulp_difference: "3 : ui64"
    rules:
      X3:
        rule: holds_ui64(max_ulp_difference)
        when: is_present(max_ulp_difference)
        broken_by: {max_ulp_difference: "3 : i32"}
      X4:
        rule: holds_ui64(min_ulp_difference)
        when: is_present(min_ulp_difference)
        broken_by: {min_ulp_difference: "1 : i32"}

  interpreter.print:
    summary: Marks a value that upstream's interpreter would print. It does nothing here, since the library never prints.
    cost: free
    plan: identity
    of: [unquantized, quantized]
    syntax: "$operand @attributes : @operand_types"
    inputs:
      X1: {name: operand, type: tensor}
    example:
      operand: 2xf32 = [1.0, 2.0]

  interpreter.probe:
    summary: Passes on a value that upstream's interpreter would also save to a file.
    cost: free
    plan: identity
    of: [unquantized, quantized]
    syntax: "$operand, probe_id = $probe_id @attributes : @same_type"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: probe_id, type: string}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: 2xf32 = [1.0, 2.0]
      probe_id: first
      result: 2xf32 = [1.0, 2.0]
    rules:
      S1:
        rule: type(result) = type(operand)
        broken_by: {result: 3xf32}
