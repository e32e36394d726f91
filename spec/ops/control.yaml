# Ops that choose what runs next, or pass values on unchanged.
format: 1

builtins:
  is_namespaced: {is: "str -> bool", summary: "Whether a name has the form `dialect.op`."}

ops:
  while:
    since: 0.9.0
    summary: Runs a body on the values it carries for as long as a condition holds.
    cost: control
    plan: traced
    of: [unquantized, quantized]
    syntax: "@while"
    inputs:
      I1: {name: operand, type: [tensor, token, tuple, buffer], variadic: true}
      I2: {name: cond, type: region}
      I3: {name: body, type: region}
    outputs:
      O1: {name: results, type: [tensor, token, tuple, buffer], variadic: true}
    example:
      operand: [i32 = 3]
      cond: |
        { ^bb0(%n: tensor<i32>):
          %limit = stablehlo.constant dense<20> : tensor<i32>
          %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %below : tensor<i1>
        }
      body: |
        { ^bb0(%n: tensor<i32>):
          %twice = stablehlo.add %n, %n : tensor<i32>
          stablehlo.return %twice : tensor<i32>
        }
      results: [i32 = 24]
    rules:
      C1:
        rule: input_types(cond) == type(operand) and output_types(cond) == [tensor([], i1)]
        bounds: enforced
        broken_by: {cond: (i32) -> (i32)}
        upstream:
          rule: baseline_type(input_types(cond)) == type(operand) and output_types(cond) == [tensor([], i1)]
          why: Upstream does not compare scales and zero points.
          accepts:
            operand: ["!quant.uniform<i8:f32, 0.5>"]
            cond: (!quant.uniform<i8:f32, 0.25>) -> (i1)
            body: (!quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)
            results: ["!quant.uniform<i8:f32, 0.5>"]
      C2:
        rule: input_types(body) == type(operand) and output_types(body) == type(operand)
        bounds: enforced
        broken_by: {body: (i32) -> (f32)}
        upstream:
          rule: baseline_type(input_types(body)) == type(operand) and baseline_type(output_types(body)) == type(operand)
          why: Upstream does not compare scales and zero points.
          accepts:
            operand: ["!quant.uniform<i8:f32, 0.5>"]
            cond: (!quant.uniform<i8:f32, 0.5>) -> (i1)
            body: (!quant.uniform<i8:f32, 0.25>) -> (!quant.uniform<i8:f32, 0.25>)
            results: ["!quant.uniform<i8:f32, 0.5>"]
      C3:
        rule: type(results) = type(operand)
        broken_by: {results: [f32]}
        upstream:
          rule: baseline_type(results) = type(operand)
          why: Upstream does not compare scales and zero points.
          accepts:
            operand: ["!quant.uniform<i8:f32, 0.5>"]
            cond: (!quant.uniform<i8:f32, 0.5>) -> (i1)
            body: (!quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)
            results: ["!quant.uniform<i8:f32, 0.25>"]
      U1:
        rule: not any(is_tuple(operand))
        why: Upstream's loops carry no tuples.
        broken_by:
          operand: [tuple<>]
          cond: (tuple<>) -> (i1)
          body: (tuple<>) -> (tuple<>)
          results: [tuple<>]

  if:
    since: 0.9.0
    summary: Runs one of two branches.
    cost: control
    plan: traced
    inputs:
      I1: {name: pred, type: tensor, of: [boolean]}
      I2: {name: true_branch, type: region}
      I3: {name: false_branch, type: region}
    outputs:
      O1: {name: results, type: [tensor, token], of: [unquantized, quantized], variadic: true}
    example:
      setup: |
        %one = stablehlo.constant dense<1> : tensor<2xi32>
        %two = stablehlo.constant dense<2> : tensor<2xi32>
      pred: i1 = false
      true_branch: "{ stablehlo.return %one : tensor<2xi32> }"
      false_branch: "{ stablehlo.return %two : tensor<2xi32> }"
      results: ["2xi32 = [2, 2]"]
    rules:
      I1:
        rule: rank(pred) == 0
        broken_by: {pred: 2xi1}
      C1:
        rule: len(input_types(true_branch)) == len(input_types(false_branch)) == 0
        broken_by: {true_branch: (2xi32) -> (2xi32)}
      C2:
        rule: output_types(true_branch) == output_types(false_branch)
        bounds: enforced
        broken_by: {false_branch: () -> (3xi32)}
        upstream:
          rule: baseline_type(output_types(true_branch)) == output_types(false_branch)
          why: Upstream does not compare scales and zero points.
          accepts:
            true_branch: () -> (!quant.uniform<i8:f32, 0.5>)
            false_branch: () -> (!quant.uniform<i8:f32, 0.25>)
            results: ["!quant.uniform<i8:f32, 0.5>"]
      C3:
        rule: type(results) = output_types(true_branch)
        broken_by: {results: [3xi32]}
        upstream:
          rule: baseline_type(results) = either(baseline_type(output_types([true_branch, false_branch])))
          why: Upstream compares a result with the type that covers both branches, and leaves scales free.
          accepts: {false_branch: "() -> (?xi32)", results: [3xi32]}

  case:
    since: 0.9.0
    summary: Runs the branch with the given number, or the last if there is none such.
    cost: control
    plan: traced
    inputs:
      I1: {name: index, type: tensor, of: [i32]}
      I2: {name: branches, type: region, variadic: true}
    outputs:
      O1: {name: results, type: [tensor, token], of: [unquantized, quantized], variadic: true}
    example:
      setup: |
        %one = stablehlo.constant dense<1> : tensor<2xi32>
        %two = stablehlo.constant dense<2> : tensor<2xi32>
      index: i32 = -1
      branches: ["{ stablehlo.return %one : tensor<2xi32> }", "{ stablehlo.return %two : tensor<2xi32> }"]
      results: ["2xi32 = [2, 2]"]
    rules:
      I1:
        rule: rank(index) == 0
        broken_by: {index: 2xi32}
      C1:
        rule: 0 < len(branches)
        broken_by: {branches: []}
      C2:
        rule: len(flatten(input_types(branches))) == 0
        broken_by: {branches: [(2xi32) -> (2xi32)]}
      C3:
        rule: same(output_types(branches))
        bounds: enforced
        broken_by: {branches: [() -> (2xi32), () -> (3xi32)]}
        upstream:
          rule: all([baseline_type(output_types(each)) == output_types(branches[0]) for each in branches])
          why: Upstream compares each branch with the first alone, and leaves scales free.
          accepts: {branches: ["() -> (?xi32)", () -> (2xi32), () -> (3xi32)]}
      C4:
        rule: type(results) = output_types(branches[0])
        broken_by: {results: [3xi32]}
        upstream:
          rule: baseline_type(results) = either(baseline_type(output_types(branches)))
          why: Upstream compares a result with the type that covers all branches, and leaves scales free.
          accepts: {branches: [() -> (2xi32), "() -> (?xi32)"], results: [3xi32]}

  composite:
    since: 0.19.0
    summary: Stands for a named op, whose meaning is that of a function.
    cost: control
    plan: traced
    of: [unquantized, quantized]
    syntax: "$name $inputs @optional_regions @attributes : @signature"
    inputs:
      I1: {name: inputs, type: [tensor, token, tuple], variadic: true}
      I2: {name: name, type: string}
      I3: {name: composite_attributes, type: dictionary, optional: true}
      I4: {name: decomposition, type: symbol}
      I5: {name: version, type: int32, default: "0"}
      I6: {name: regions, type: region, variadic: true, optional: true, since: 1.14.0}
    outputs:
      O1: {name: results, type: [tensor, token, tuple], variadic: true}
    example:
      inputs: ["2xf32 = [1.0, 2.0]", "2xf32 = [0.5, 0.25]"]
      name: example.sum
      decomposition: (2xf32, 2xf32) -> (2xf32) = add
      results: ["2xf32 = [1.5, 2.25]"]
    rules:
      C1:
        rule: is_namespaced(name)
        broken_by: {name: sum}
      C2:
        rule: is_defined(decomposition)
        broken_by: {decomposition: "@absent"}
      C3:
        rule: are_identical(inputs, input_types(decomposition))
        broken_by: {inputs: [2xf32]}
      C4:
        rule: [type(results) = output_types(decomposition), "are_identical(results, output_types(decomposition))"]
        broken_by: {results: [3xf32]}

  tuple:
    since: 0.9.0
    summary: Packs values into one.
    cost: free
    plan: traced
    of: [unquantized, quantized]
    syntax: "$val @attributes : @tuple_type"
    inputs:
      I1: {name: val, type: [tensor, token, tuple, buffer], variadic: true}
    outputs:
      O1: {name: result, type: tuple}
    example:
      val: [2xf32, token]
      result: tuple<tensor<2xf32>, !stablehlo.token>
    rules:
      C1:
        rule: type(result) = tuple(val)
        broken_by: {result: tuple<tensor<2xf32>>}
        upstream:
          rule: [type(result) = tuple(val), "is_identical(result, tuple(val))"]
          why: Upstream wants the very same types, so that `2` does not fit `?`.
          refuses: {val: ["?xf32", token]}

  get_tuple_element:
    since: 0.9.0
    summary: Takes one value out of a tuple.
    cost: free
    plan: traced
    of: [unquantized, quantized]
    syntax: "$operand[$index] @attributes : @signature"
    inputs:
      I1: {name: operand, type: tuple}
      I2: {name: index, type: int32}
    outputs:
      O1: {name: result, type: [tensor, token, tuple, buffer]}
    let:
      member: members(operand)[index]
    example:
      setup: |
        %first = stablehlo.constant dense<1.5> : tensor<f32>
        %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>
        %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>
      operand: tuple<tensor<f32>, tensor<2xi32>> = %pair
      index: 1
      result: 2xi32 = [4, 5]
    rules:
      C1:
        rule: 0 <= index < len(members(operand))
        broken_by: {index: 2}
      C2:
        rule: type(result) = member
        broken_by: {result: f32}
        upstream:
          rule: [baseline_type(result) = member, "not is_tuple(member) or is_identical(result, member)"]
          why: Upstream leaves a tensor's scales free, and wants a tuple to be the very same type.
          accepts: {operand: "tuple<tensor<!quant.uniform<i8:f32, 0.5>>>", index: 0, result: "!quant.uniform<i8:f32, 0.25>"}
          refuses: {operand: tuple<tuple<tensor<2xf32>>>, index: 0, result: "tuple<tensor<?xf32>>"}

  optimization_barrier:
    since: 0.9.0
    summary: Passes values on, and keeps a compiler from moving work across it.
    cost: free
    plan: identity
    syntax: "@attributes @passed_values"
    inputs:
      X1: {name: operand, type: [tensor, token], variadic: true}
    outputs:
      O1: {name: result, type: [tensor, token], variadic: true}
    example:
      operand: ["2xi32 = [4, 5]", f32 = 1.5]
      result: ["2xi32 = [4, 5]", f32 = 1.5]
    rules:
      C1:
        rule: type(result) = type(operand)
        broken_by: {result: [2xi32, f64]}
        upstream:
          rule: [type(result) = type(operand), "are_identical(result, operand)"]
          why: Upstream wants the very same types, so that `2` does not fit `?`.
          refuses: {result: ["?xi32", f32]}

  after_all:
    since: 0.9.0
    summary: Gives a token that is ready once all of its inputs are.
    cost: free
    syntax: "$inputs @attributes : @same_type"
    inputs:
      I1: {name: inputs, type: token, variadic: true}
    outputs:
      O1: {name: result, type: token}
    example:
      inputs: [token, token]
      result: token
    rules:
      S1:
        rule: type(result) = token_type
        broken_by: {result: f32}

  create_token:
    since: 0.9.0
    summary: Gives a token that waits for nothing.
    cost: free
    syntax: "@attributes : @result_types"
    outputs:
      O1: {name: output, type: token}
    example:
      output: token
    rules:
      S1:
        rule: type(output) = token_type
        broken_by: {output: f32}
