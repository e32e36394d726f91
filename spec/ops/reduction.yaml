# Ops that fold elements together with a region.
format: 1

functions:
  folds_exactly:
    summary: Whether a body folds these inputs as the specification asks.
    takes: {body: func, inputs: "list[type]"}
    formula: is_exact_fold(body) and len(output_types(body)) == len(inputs) and all(is_promotable(inputs, output_types(body)))
  folds_loosely:
    summary: Whether a body folds these inputs as upstream asks, on scalars or on some of the given sizes.
    takes: {body: func, inputs: "list[type]", sizes: "list[int]"}
    formula: >-
      is_loose_fold(body, len(inputs)) and all(is_accumulable(inputs, output_types(body)))
      and all([is_subsequence(shape(t), sizes) for t in input_types(body)[len(inputs):]])
  folds_alike:
    summary: Whether a body folds these inputs as XLA asks.
    takes: {body: func, inputs: "list[type]"}
    formula: is_loose_fold(body, len(inputs)) and rank(output_types(body)) == 0 and all(is_alike(inputs, output_types(body)))
  is_predicate:
    summary: Whether a region takes so many scalars and returns one boolean.
    takes: {body: func, count: int}
    formula: >-
      len(input_types(body)) == count and rank(input_types(body)) == 0
      and rank(output_types(body)) == [0] and all(is_boolean(output_types(body)))

templates:
  folding:
    traits: [mixed_precision]
    cost: reduction
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: init_values, type: tensor, variadic: true}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      N: len(inputs)
      E: element_type(output_types(body))
    example:
      inputs: ["2x3xf32 = [[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]"]
      init_values: [f32 = 0.0]
      body: (f32, f32) -> (f32) = add
    rules:
      I2:
        rule: rank(init_values) == 0
        broken_by: {init_values: [2xf32]}
        upstream:
          rule: shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)
          why: Upstream lets the init values and the body work on whole rows.
          accepts: {init_values: [2xf32], body: "(2xf32, 2xf32) -> (2xf32)"}

ops:
  reduce:
    since: 0.9.0
    like: folding
    summary: Folds whole dimensions away, starting from the init values.
    plan: traced
    syntax: "@reduce"
    inputs:
      I3: {name: dimensions, type: ints}
      I4: {name: body, type: region}
    let:
      kept: drop(common(shape(inputs)), dimensions)
      row_sizes: kept
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(inputs) == element_type(results)
        used_by: {body: "(f64, f64) -> (f64)", results: [2xf64]}
    example:
      dimensions: [1]
      results: ["2xf32 = [7.0, 56.0]"]
    rules:
      C1:
        rule: same(shape(inputs))
        broken_by: {inputs: [2x3xf32, 2x4xf32], init_values: [f32, f32], results: [2xf32, 2xf32]}
      C2:
        rule: element_type(inputs) == element_type(init_values)
        when: N == len(init_values)
        broken_by: {init_values: [i32]}
        upstream:
          rule: element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E))
          why: Upstream takes an init value of any type that the body can accumulate.
          accepts: {init_values: [f16]}
        hlo:
          rule: element_type(inputs) == element_type(init_values) or all(is_alike(init_values, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [2x3xi32], init_values: [i8], body: "(i32, i32) -> (i32)", results: ["?xi32"]}
      C3:
        rule: 0 < N == len(init_values) == len(results)
        broken_by: {results: [2xf32, 2xf32]}
      C4:
        rule: 0 <= dimensions < rank(inputs[0])
        broken_by: {dimensions: [2]}
      C5:
        rule: is_unique(dimensions)
        broken_by: {dimensions: [1, 1]}
      C6:
        rule: folds_exactly(body, inputs)
        broken_by: {body: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: folds_loosely(body, inputs, row_sizes)
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {body: "(f32, f16) -> (f32)"}
        hlo:
          rule: folds_alike(body, inputs)
          why: XLA folds only scalars, and lets only real floats differ from the body's type.
          refuses: {init_values: [2xf32], body: "(2xf32, 2xf32) -> (2xf32)"}
      C7:
        rule: shape(results) = kept
        broken_by: {results: [3xf32]}
      C8:
        rule: element_type(results) = E
        broken_by: {results: [2xi32]}
        upstream:
          rule: baseline_element_type(results) = E
          why: Upstream lets a quantized result have other scales than the body.
          accepts:
            inputs: ["2x3x!quant.uniform<i8:f32, 0.5>"]
            init_values: ["!quant.uniform<i8:f32, 0.5>"]
            body: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            results: ["2x!quant.uniform<i8:f32, 0.25>"]

  reduce_window:
    since: 0.9.0
    like: folding
    summary: Folds each window of the padded and dilated inputs, starting from the init values.
    inputs:
      I3: {name: window_dimensions, type: ints}
      I4:
        name: window_strides
        type: ints
        default: repeat(1, R)
        upstream: {empty_is_default: true, why: Upstream takes an empty list for the default., accepts: {window_strides: [], results: [1x3xf32]}}
      I5:
        name: base_dilations
        type: ints
        default: repeat(1, R)
        upstream:
          empty_is_default: true
          why: Upstream takes an empty list for the default.
          accepts: {base_dilations: []}
      I6:
        name: window_dilations
        type: ints
        default: repeat(1, R)
        upstream:
          empty_is_default: true
          why: Upstream takes an empty list for the default.
          accepts: {window_dilations: []}
      I7:
        name: padding
        type: matrix
        default: repeat([0, 0], R)
        upstream: {empty_is_default: true, why: Upstream takes an empty list for the default., accepts: {padding: [], results: [1x1xf32]}}
      I8: {name: body, type: region}
    let:
      R: rank(inputs[0])
      padded: column(padding, 0) + dilate(common(shape(inputs)), base_dilations) + column(padding, 1)
      row_sizes: window_dimensions
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(inputs) == element_type(results)
        used_by: {body: "(f64, f64) -> (f64)", results: [1x2xf64]}
    example:
      window_dimensions: [2, 2]
      window_strides: [1, 2]
      padding: [[0, 0], [0, 1]]
      results: ["1x2xf32 = [[27.0, 36.0]]"]
    rules:
      C1:
        rule: 0 < N == len(init_values) == len(results)
        broken_by: {results: [2xf32, 2xf32]}
      C2:
        rule: same(shape(inputs))
        broken_by: {inputs: [2x3xf32, 2x4xf32], init_values: [f32, f32], results: [2xf32, 2xf32]}
      C3:
        rule: element_type(inputs) == element_type(init_values)
        when: N == len(init_values)
        broken_by: {init_values: [i32]}
        upstream:
          rule: element_type(inputs) == element_type(init_values) or all(is_accumulable(init_values, E))
          why: Upstream takes an init value of any type that the body can accumulate.
          accepts: {init_values: [f16]}
        hlo:
          rule: element_type(inputs) == element_type(init_values) or all(is_alike(init_values, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [2x3xi32], init_values: [i8], body: "(i32, i32) -> (i32)", results: [1x2xi32]}
      C4:
        rule: len(window_dimensions) == R
        broken_by: {window_dimensions: [2]}
      C5:
        rule: 0 < window_dimensions
        broken_by: {window_dimensions: [2, 0]}
      C6:
        rule: len(window_strides) == R
        broken_by: {window_strides: [2]}
      C7:
        rule: 0 < window_strides
        broken_by: {window_strides: [1, 0]}
      C8:
        rule: len(base_dilations) == R
        broken_by: {base_dilations: [1]}
      C9:
        rule: 0 < base_dilations
        broken_by: {base_dilations: [1, 0]}
      C10:
        rule: len(window_dilations) == R
        broken_by: {window_dilations: [1]}
      C11:
        rule: 0 < window_dilations
        broken_by: {window_dilations: [1, 0]}
      C12:
        rule: is_padding(padding, R)
        broken_by: {padding: [[0, 1]]}
      C13:
        rule: folds_exactly(body, inputs)
        broken_by: {body: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: folds_loosely(body, inputs, row_sizes)
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {body: "(f32, f16) -> (f32)"}
        hlo:
          rule: folds_alike(body, inputs)
          why: XLA folds only scalars, and lets only real floats differ from the body's type.
          refuses: {init_values: [2xf32], body: "(2xf32, 2xf32) -> (2xf32)"}
      C14:
        rule: same(shape(results))
        broken_by: {inputs: [2x3xf32, 2x3xf32], init_values: [f32, f32], body: "(f32, f32, f32, f32) -> (f32, f32)", results: [1x2xf32, 1x3xf32]}
      C15:
        rule: shape(results) = windows(padded, dilate(window_dimensions, window_dilations), window_strides)
        broken_by: {results: [1x3xf32]}
      C16:
        rule: element_type(results) = E
        broken_by: {results: [1x2xi32]}
        upstream:
          rule: baseline_element_type(results) = E
          why: Upstream lets a quantized result have other scales than the body.
          accepts:
            inputs: ["2x3x!quant.uniform<i8:f32, 0.5>"]
            init_values: ["!quant.uniform<i8:f32, 0.5>"]
            body: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            results: ["1x2x!quant.uniform<i8:f32, 0.25>"]
        hlo:
          rule: baseline_element_type(results) = element_type(init_values)
          why: XLA takes the result's type from the init value, and lets another real float be declared.
          accepts: {init_values: [f16], results: [1x2xf16]}

  select_and_scatter:
    since: 0.9.0
    summary: Selects one element in each window of the operand, and folds that window's source value into its place.
    traits: [mixed_precision]
    cost: reduction
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: source, type: tensor}
      I3: {name: init_value, type: tensor}
      I4: {name: window_dimensions, type: ints, default: "repeat(1, 0)"}
      I5:
        name: window_strides
        type: ints
        default: repeat(1, R)
        upstream:
          empty_is_default: true
          why: Upstream takes an empty list for the default.
          accepts: {window_strides: [], source: 1x3xf32}
      I6:
        name: padding
        type: matrix
        default: repeat([0, 0], R)
        upstream: {empty_is_default: true, why: Upstream takes an empty list for the default., accepts: {padding: [], source: 1x1xf32}}
      I7: {name: select, type: region}
      I8: {name: scatter, type: region}
    outputs:
      O1: {name: result, type: tensor}
    let:
      R: rank(operand)
      E: element_type(output_types(scatter)[0])
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(operand) == element_type(result)
        used_by: {scatter: "(f64, f64) -> (f64)", result: 2x3xf64}
    example:
      operand: 2x3xf32 = [[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]
      source: 1x2xf32 = [[10.0, 20.0]]
      init_value: f32 = 0.5
      window_dimensions: [2, 2]
      window_strides: [1, 2]
      padding: [[0, 0], [0, 1]]
      select: |
        { ^bb0(%held: tensor<f32>, %next: tensor<f32>):
          %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %keep : tensor<i1> }
      scatter: (f32, f32) -> (f32) = add
      result: 2x3xf32 = [[0.5, 10.5, 0.5], [0.5, 0.5, 20.5]]
    rules:
      I3:
        rule: rank(init_value) == 0
        broken_by: {init_value: 1xf32}
      C1:
        rule: element_type(operand) == element_type(source)
        broken_by: {source: 1x2xi32}
        upstream:
          rule: is_uniform(operand, source)
          why: Upstream takes a source of any real float.
          accepts: {source: 1x2xf16}
      C2:
        rule: shape(source) == windows(column(padding, 0) + shape(operand) + column(padding, 1), window_dimensions, window_strides)
        when: 0 < window_dimensions and 0 < window_strides
        broken_by: {source: 1x3xf32}
      C3:
        rule: element_type(init_value) == element_type(operand)
        broken_by: {init_value: i32}
        upstream:
          rule: element_type(init_value) == element_type(operand) or is_accumulable(init_value, E)
          why: Upstream takes an init value of any type that the body can accumulate.
          accepts: {init_value: f16}
        hlo:
          rule: element_type(init_value) == element_type(operand) or is_alike(init_value, E)
          why: XLA lets only real floats differ from the body's type.
          refuses:
            {operand: 2x3xi32, source: 1x2xi32, init_value: i8, select: "(i32, i32) -> (i1)", scatter: "(i32, i32) -> (i32)", result: 2x3xi32}
      C4:
        rule: len(window_dimensions) == R
        broken_by: {window_dimensions: [2]}
      C5:
        rule: 0 < window_dimensions
        broken_by: {window_dimensions: [2, 0]}
      C6:
        rule: len(window_strides) == R
        broken_by: {window_strides: [2]}
      C7:
        rule: 0 < window_strides
        broken_by: {window_strides: [1, 0]}
      C8:
        rule: is_padding(padding, R)
        broken_by: {padding: [[0, 1]]}
      C9:
        rule: is_predicate(select, 2) and element_type(input_types(select)) == element_type(operand)
        broken_by: {select: "(f32, f32) -> (f32)"}
        upstream:
          rule: is_predicate(select, 2) and all(is_uniform(input_types(select), operand))
          why: Upstream lets `select` compare in any real float.
          accepts: {select: "(f16, f64) -> (i1)"}
      C10:
        rule: folds_exactly(scatter, [operand])
        broken_by: {scatter: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: folds_loosely(scatter, [source], [])
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {scatter: "(f16, f16) -> (f16)", result: 2x3xf16}
        hlo:
          rule: folds_alike(scatter, [source])
          why: XLA lets only real floats differ from the body's type.
          refuses: {operand: 2x3xi32, source: 1x2xi32, init_value: i64, select: "(i32, i32) -> (i1)", scatter: "(i64, i64) -> (i64)", result: 2x3xi64}
      C11:
        rule: shape(result) = shape(operand)
        broken_by: {result: 3x2xf32}
      C12:
        rule: element_type(result) = E
        broken_by: {result: 2x3xi32}
        upstream:
          rule: baseline_element_type(result) = E
          why: Upstream lets a quantized result have other scales than the body.
          accepts:
            operand: 2x3x!quant.uniform<i8:f32, 0.5>
            source: 1x2x!quant.uniform<i8:f32, 0.5>
            init_value: "!quant.uniform<i8:f32, 0.5>"
            select: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (i1)"
            scatter: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            result: 2x3x!quant.uniform<i8:f32, 0.25>
        hlo:
          rule: baseline_element_type(result) = element_type(operand)
          why: XLA takes the result's type from the operand, and lets another real float be declared.
          accepts: {scatter: "(f64, f64) -> (f64)"}
