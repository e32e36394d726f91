# Modules, functions and returns: what every program is held together by.
format: 1

builtins:
  parent_name: {is: "-> str", summary: "The name of the op around this one, or an empty string."}
  has_dialect_keys: {is: "attr -> bool", summary: Whether every name in a dictionary starts with a dialect.}
  other_attributes: {is: "-> attr", summary: "The op's attributes that its row does not name, as a dictionary."}

functions:
  is_visibility:
    summary: Whether a string says who may refer to a symbol.
    takes: {text: str}
    formula: text in ["public", "private", "nested"]

templates:
  return:
    traits: [terminator]
    cost: free
    syntax: "@attributes [[$values : @operand_types]]"
    inputs:
      X1: {name: values, type: value, variadic: true}

ops:
  builtin.module:
    summary: Holds functions and other named ops.
    traits: [isolated, symbol_table]
    cost: free
    syntax: "@module"
    inputs:
      X1: {name: sym_name, type: string, optional: true}
      X2: {name: body, type: region, optional: true}
      X3: {name: sym_visibility, type: string, optional: true}
    example:
      body: "{ func.func private @declared() }"
    rules:
      S1:
        rule: is_visibility(sym_visibility)
        when: is_present(sym_visibility)
        broken_by: {sym_visibility: secret}
      U1:
        rule: has_dialect_keys(other_attributes)
        why: MLIR wants a module's attributes to belong to dialects.
        broken_by: {setup: "builtin.module attributes {size = 1} {}"}

  func.func:
    since: 0.9.0
    summary: Defines a function, or declares one without a body.
    traits: [isolated]
    cost: free
    syntax: "@function"
    inputs:
      X1: {name: sym_name, type: string}
      X2: {name: function_type, type: signature}
      X3: {name: sym_visibility, type: string, optional: true}
      X4: {name: arg_attrs, type: dictionary, variadic: true, optional: true}
      X5: {name: res_attrs, type: dictionary, variadic: true, optional: true}
      X6: {name: body, type: region, optional: true}
    example:
      sym_name: '"twice"'
      function_type: (f32) -> (f32)
      body: (f32) -> (f32)
    rules:
      S1:
        rule: are_identical(input_types(body), input_types(function_type))
        when: is_present(body)
        broken_by: {body: (i32) -> (f32)}
      S2:
        rule: are_identical(output_types(body), output_types(function_type))
        when: is_present(body)
        broken_by: {function_type: (f32) -> (i32)}
      S3:
        rule: is_present(body) or is_present(sym_visibility) and sym_visibility != "public"
        broken_by: {body: "{}"}
      S4:
        rule: len(arg_attrs) == len(input_types(function_type))
        when: is_present(arg_attrs)
        broken_by: {arg_attrs: "[{}, {}]"}
      S5:
        rule: len(res_attrs) == len(output_types(function_type))
        when: is_present(res_attrs)
        broken_by: {res_attrs: "[{}, {}]"}
      S6:
        rule: is_visibility(sym_visibility)
        when: is_present(sym_visibility)
        broken_by: {sym_visibility: secret}
      U1:
        rule: all(has_dialect_keys(arg_attrs))
        when: is_present(arg_attrs)
        why: MLIR wants an argument's attributes to belong to dialects.
        broken_by: {arg_attrs: "[{size = 1}]"}
      U2:
        rule: all(has_dialect_keys(res_attrs))
        when: is_present(res_attrs)
        why: MLIR wants a result's attributes to belong to dialects.
        broken_by: {res_attrs: "[{size = 1}]"}

  func.call:
    since: 0.9.0
    summary: Calls a function.
    cost: control
    plan: traced
    syntax: "$callee($arguments) @attributes : @signature"
    inputs:
      X1: {name: callee, type: symbol}
      X2: {name: arguments, type: value, variadic: true}
    outputs:
      O1: {name: results, type: value, variadic: true}
    example:
      callee: (2xf32, 2xf32) -> (2xf32) = add
      arguments: ["2xf32 = [1.0, 2.0]", "2xf32 = [0.5, 0.25]"]
      results: ["2xf32 = [1.5, 2.25]"]
    rules:
      S1:
        rule: are_identical(arguments, input_types(callee))
        broken_by: {arguments: [2xf32]}
      S2:
        rule: [type(results) = output_types(callee), "are_identical(results, output_types(callee))"]
        broken_by: {results: [3xf32]}

  func.return:
    since: 0.9.0
    like: return
    summary: Ends a function and gives its results.
    example:
      closing: "} func.func @other() {"
    rules:
      S1:
        rule: parent_name in ["func.func", ""]
        broken_by: {setup: '"example.holder"() ({', closing: "}) : () -> ()"}

  return:
    since: 0.9.0
    like: return
    summary: Ends a region and gives its results.
    inputs:
      X1:
        type: [tensor, token, tuple, buffer]
        of: [unquantized, quantized]
        broken_by: {setup: '"example.holder"() ({', values: [index], closing: "}) : () -> ()"}
    example:
      setup: |
        %first = stablehlo.constant dense<0> : tensor<i32>
        %chosen = "stablehlo.case"(%first) ({
      values: [f32]
      closing: "}) : (tensor<i32>) -> tensor<f32>"
    rules:
      U1:
        rule: not any(is_tuple(values))
        why: Upstream's regions return no tuples.
        broken_by: {setup: '"example.holder"() ({', values: [tuple<>], closing: "}) : () -> ()"}
