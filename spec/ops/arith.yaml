# The ops of MLIR's `arith` dialect with which torch-mlir, onnx-mlir and TensorFlow compute sizes.
# Its integers have no sign of their own: each op says how it reads them, and all wrap.
format: 1

builtins:
  is_number: {is: "type -> bool", summary: "Whether a value is a bare number, such as an `index`."}

functions:
  has_form_of:
    summary: Whether two values are both bare numbers, or tensors of one shape, in which `2` does not fit `?`.
    takes: {a: type, b: type}
    formula: >-
      is_number(a) and is_number(b)
      or is_tensor(a) and is_tensor(b) and is_identical(tensor(shape(a), i1), tensor(shape(b), i1))
  has_bounds_of:
    summary: Whether two tensors of one rank have the same bounds on the same dimensions.
    takes: {a: type, b: type}
    formula: >-
      all([not is_bounded(m) and not is_bounded(n) or is_identical(tensor([m], i1), tensor([n], i1))
      for m, n in zip(shape(a), shape(b))])

templates:
  arith:
    traits: [open_types]
    cost: arithmetic
    of: [boolean, signed, index]
    outputs:
      O1: {name: result, type: [number, tensor]}
  arith_binary:
    like: arith
    syntax: "$lhs, $rhs @arith_flags @attributes : @same_type"
    inputs:
      X1: {name: lhs, type: [number, tensor]}
      X2: {name: rhs, type: [number, tensor]}
    rules:
      S1:
        rule: type(result) = type(lhs)
        broken_by: {result: 3xi32}
      S2:
        rule: is_identical(result, lhs)
        broken_by: {result: "?xi32"}
      S3:
        rule: type(rhs) == type(lhs)
        broken_by: {rhs: 3xi32}
      S4:
        rule: has_bounds_of(rhs, lhs)
        when: is_tensor(lhs) and any(is_bounded(shape(lhs)))
        broken_by:
          lhs: "tensor<?xi32, #stablehlo.bounds<2>>"
          result: "tensor<?xi32, #stablehlo.bounds<2>>"
  arith_cast:
    like: arith
    syntax: "$operand @arith_flags @attributes : @operand_types to @result_types"
    inputs:
      X1: {name: operand, type: [number, tensor]}
    rules:
      S1:
        rule: shape(result) = shape(operand)
        when: is_tensor(operand)
        broken_by: {operand: 3x$dtype}
      S2:
        rule: has_form_of(result, operand)
        broken_by: {operand: bare $dtype}

ops:
  arith.constant:
    summary: Gives a number or a tensor that is written in the program.
    traits: [constant, open_types]
    cost: free
    of: [unquantized, index]
    syntax: "@attributes @typed_value"
    inputs:
      X1: {name: value, type: elements}
    outputs:
      O1: {name: output, type: [number, tensor]}
    example:
      value: 2xi32 = [4, 5]
      output: 2xi32 = [4, 5]
    rules:
      S1:
        rule: [type(output) = type(value), "is_identical(output, value)"]
        broken_by: {output: 3xi32}

  arith.addi:
    like: arith_binary
    summary: Adds integers.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [9, -5]"}

  arith.subi:
    like: arith_binary
    summary: Subtracts integers.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [5, -9]"}

  arith.muli:
    like: arith_binary
    summary: Multiplies integers.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [14, -14]"}

  arith.divsi:
    like: arith_binary
    summary: Divides signed integers, toward zero. A divisor of 0 gives -1.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [3, -3]"}

  arith.divui:
    like: arith_binary
    summary: Divides unsigned integers. A divisor of 0 gives all ones.
    example: {lhs: "2xi32 = [7, -2]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [3, 2147483647]"}

  arith.remsi:
    like: arith_binary
    summary: Takes what is left after `arith.divsi`.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [1, -1]"}

  arith.maxsi:
    like: arith_binary
    summary: Takes the greater of signed integers.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [7, 2]"}

  arith.minsi:
    like: arith_binary
    summary: Takes the lesser of signed integers.
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", result: "2xi32 = [2, -7]"}

  arith.andi:
    like: arith_binary
    summary: Keeps the bits that both integers have.
    example: {lhs: "2xi32 = [6, -1]", rhs: "2xi32 = [3, 2]", result: "2xi32 = [2, 2]"}

  arith.ori:
    like: arith_binary
    summary: Keeps the bits that either integer has.
    example: {lhs: "2xi32 = [6, -1]", rhs: "2xi32 = [3, 2]", result: "2xi32 = [7, -1]"}

  arith.cmpi:
    like: arith
    summary: "Compares integers. The predicates count from 0: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge."
    syntax: "@predicate, $lhs, $rhs @attributes : @compared_type"
    inputs:
      X1: {name: lhs, type: [number, tensor]}
      X2: {name: rhs, type: [number, tensor]}
      X3: {name: predicate, type: int}
    outputs:
      O1: {of: [boolean]}
    example: {lhs: "2xi32 = [7, -7]", rhs: "2xi32 = [2, 2]", predicate: 2, result: "2xi1 = [false, true]"}
    rules:
      X3:
        rule: 0 <= predicate < 10
        broken_by: {predicate: 10}
      S1:
        rule: is_identical(lhs, rhs)
        broken_by: {rhs: 3xi32}
      S2:
        rule: shape(result) = shape(lhs)
        when: is_tensor(lhs)
        broken_by: {result: 3xi1}
      S3:
        rule: has_form_of(result, lhs)
        broken_by: {lhs: bare i32, rhs: bare i32}

  arith.select:
    like: arith
    summary: Takes one value or the other, as a whole or element by element.
    of: [unquantized, index]
    syntax: "$condition, $on_true, $on_false @attributes : @selected_type"
    inputs:
      X1: {name: condition, type: [number, tensor], of: [boolean]}
      X2: {name: on_true, type: [number, tensor]}
      X3: {name: on_false, type: [number, tensor]}
    example:
      condition: 2xi1 = [true, false]
      on_true: 2xi32 = [1, 2]
      on_false: 2xi32 = [3, 4]
      result: 2xi32 = [1, 4]
    rules:
      S1:
        rule: type(result) = common(type([on_true, on_false]))
        broken_by: {result: 3xi32}
      S2:
        rule: is_number(condition) or has_form_of(condition, result)
        broken_by: {condition: 3xi1}
      S3:
        rule: all(is_identical([on_true, on_false], result))
        broken_by: {on_false: "?xi32"}

  arith.index_cast:
    like: arith_cast
    summary: Turns a signed integer into an `index`, or back.
    inputs:
      X1: {of: [boolean, signed, index]}
    outputs:
      O1: {of: [boolean, signed, index]}
    example: {operand: "2xi32 = [7, -7]", result: "2xindex = [7, -7]"}
    rules:
      S3:
        rule: sum([1 if t == index else 0 for t in element_type([operand, result])]) == 1
        broken_by: {result: 2xi64}

  arith.extsi:
    like: arith_cast
    summary: Widens a signed integer.
    inputs:
      X1: {of: [boolean, signed]}
    outputs:
      O1: {of: [signed]}
    example: {operand: "2xi8 = [7, -7]", result: "2xi32 = [7, -7]"}
    rules:
      S3:
        rule: bits(operand) < bits(result)
        broken_by: {result: 2xi8}

  arith.extui:
    like: arith_cast
    summary: Widens an unsigned integer.
    inputs:
      X1: {of: [boolean, signed]}
    outputs:
      O1: {of: [signed]}
    example: {operand: "2xi8 = [7, -7]", result: "2xi32 = [7, 249]"}
    rules:
      S3:
        rule: bits(operand) < bits(result)
        broken_by: {result: 2xi8}

  arith.trunci:
    like: arith_cast
    summary: Keeps an integer's low bits.
    inputs:
      X1: {of: [boolean, signed]}
    outputs:
      O1: {of: [boolean, signed]}
    example: {operand: "2xi32 = [7, 249]", result: "2xi8 = [7, -7]"}
    rules:
      S3:
        rule: bits(operand) > bits(result)
        broken_by: {result: 2xi32}

  arith.sitofp:
    like: arith_cast
    summary: Turns a signed integer into a float.
    inputs:
      X1: {of: [boolean, signed]}
    outputs:
      O1: {of: [float]}
    example: {operand: "2xi32 = [7, -7]", result: "2xf32 = [7.0, -7.0]"}
