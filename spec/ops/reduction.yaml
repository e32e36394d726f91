# Ops that fold elements together with a region.
format: 1

ops:
  reduce:
    summary: Folds whole dimensions away, starting from the init values.
    traits: [mixed_precision]
    cost: reduction
    syntax: "@reduce"
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: init_values, type: tensor, variadic: true}
      I3: {name: dimensions, type: ints}
      I4: {name: body, type: region}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      N: len(inputs)
      E: element_type(output_types(body))
      kept: drop(common(shape(inputs)), dimensions)
    example:
      inputs: ["2x3xf32 = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]"]
      init_values: [f32 = 0.0]
      dimensions: [1]
      body: (f32, f32) -> (f32) = add
      results: ["2xf32 = [6.0, 15.0]"]
    rules:
      I2:
        rule: rank(init_values) == 0
        broken_by: {init_values: [2xf32]}
        upstream:
          rule: shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)
          why: Upstream lets the init values and the body work on whole rows.
          accepts: {init_values: [2xf32], body: "(2xf32, 2xf32) -> (2xf32)"}
      C1:
        rule: same(shape(inputs))
        broken_by: {inputs: [2x3xf32, 2x4xf32], init_values: [f32, f32]}
      C2:
        rule: element_type(inputs) == element_type(init_values)
        broken_by: {init_values: [i32]}
        upstream:
          rule: all(is_accumulable(init_values, E))
          why: Upstream takes an init value of any type that the body can accumulate.
          accepts: {init_values: [f16]}
        hlo:
          rule: all(is_alike(init_values, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [2x3xi32], init_values: [i8], body: "(i32, i32) -> (i32)", results: [2xi32]}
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
        rule: is_exact_fold(body) and len(E) == N and all(is_promotable(inputs, E))
        broken_by: {body: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: >-
            is_loose_fold(body, N) and all(is_accumulable(inputs, E))
            and all([is_subsequence(shape(t), kept) for t in output_types(body)])
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {body: "(f16, f16) -> (f16)", results: [2xf16]}
        hlo:
          rule: is_loose_fold(body, N) and rank(output_types(body)) == 0 and all(is_alike(inputs, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [2x3xi8], init_values: [i32], body: "(i32, i32) -> (i32)", results: [2xi32]}
      C7:
        rule: shape(results) = kept
        broken_by: {results: [3xf32]}
      C8:
        rule: element_type(results) = E
        broken_by: {results: [2xi32]}

  reduce_window:
    summary: Folds each window of the padded and dilated inputs, starting from the init values.
    traits: [mixed_precision]
    cost: reduction
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: init_values, type: tensor, variadic: true}
      I3: {name: window_dimensions, type: ints}
      I4: {name: window_strides, type: ints, default: "repeat(1, R)"}
      I5: {name: base_dilations, type: ints, default: "repeat(1, R)"}
      I6: {name: window_dilations, type: ints, default: "repeat(1, R)"}
      I7: {name: padding, type: matrix, default: "repeat([0, 0], R)"}
      I8: {name: body, type: region}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      N: len(inputs)
      R: rank(inputs[0])
      E: element_type(output_types(body))
      padded: column(padding, 0) + dilate(common(shape(inputs)), base_dilations) + column(padding, 1)
    example:
      inputs: ["5xf32 = [1.0, 2.0, 4.0, 8.0, 16.0]"]
      init_values: [f32 = 0.0]
      window_dimensions: [2]
      window_strides: [2]
      padding: [[0, 1]]
      body: (f32, f32) -> (f32) = add
      results: ["3xf32 = [3.0, 12.0, 16.0]"]
    rules:
      I2:
        rule: rank(init_values) == 0
        broken_by: {init_values: [2xf32]}
        upstream:
          rule: shape(init_values) == shape(output_types(body)) or len(init_values) != len(E)
          why: Upstream lets the init values and the body work on whole rows.
          accepts: {init_values: [2xf32], body: "(2xf32, 2xf32) -> (2xf32)"}
      C1:
        rule: 0 < N == len(init_values) == len(results)
        broken_by: {results: [3xf32, 3xf32]}
      C2:
        rule: same(shape(inputs))
        broken_by: {inputs: [5xf32, 6xf32], init_values: [f32, f32], results: [3xf32, 3xf32]}
      C3:
        rule: element_type(inputs) == element_type(init_values)
        broken_by: {init_values: [i32]}
        upstream:
          rule: all(is_accumulable(init_values, E))
          why: Upstream takes an init value of any type that the body can accumulate.
          accepts: {init_values: [f16]}
        hlo:
          rule: all(is_alike(init_values, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [5xi32], init_values: [i8], body: "(i32, i32) -> (i32)", results: [3xi32]}
      C4:
        rule: len(window_dimensions) == R
        broken_by: {window_dimensions: [2, 2]}
      C5:
        rule: 0 < window_dimensions
        broken_by: {window_dimensions: [0]}
      C6:
        rule: len(window_strides) == R
        broken_by: {window_strides: [2, 2]}
      C7:
        rule: 0 < window_strides
        broken_by: {window_strides: [0]}
      C8:
        rule: len(base_dilations) == R
        broken_by: {base_dilations: [1, 1]}
      C9:
        rule: 0 < base_dilations
        broken_by: {base_dilations: [0]}
      C10:
        rule: len(window_dilations) == R
        broken_by: {window_dilations: [1, 1]}
      C11:
        rule: 0 < window_dilations
        broken_by: {window_dilations: [0]}
      C12:
        rule: is_padding(padding, R)
        broken_by: {padding: [[0, 1, 2]]}
      C13:
        rule: is_exact_fold(body) and len(E) == N and all(is_promotable(inputs, E))
        broken_by: {body: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: >-
            is_loose_fold(body, N) and all(is_accumulable(inputs, E))
            and all([is_subsequence(shape(t), window_dimensions) for t in output_types(body)])
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {body: "(f16, f16) -> (f16)", results: [3xf16]}
        hlo:
          rule: is_loose_fold(body, N) and rank(output_types(body)) == 0 and all(is_alike(inputs, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [5xi8], init_values: [i32], body: "(i32, i32) -> (i32)", results: [3xi32]}
      C14:
        rule: same(shape(results))
        broken_by: {inputs: [5xf32, 5xf32], init_values: [f32, f32], body: "(f32, f32, f32, f32) -> (f32, f32)", results: [3xf32, 4xf32]}
      C15:
        rule: shape(results) = windows(padded, dilate(window_dimensions, window_dilations), window_strides)
        broken_by: {results: [2xf32]}
      C16:
        rule: element_type(results) = E
        broken_by: {results: [3xi32]}
        hlo:
          rule: element_type(results) = element_type(init_values)
          why: XLA takes the result's type from the init value, and lets another real float be declared.
          accepts: {init_values: [f16], results: [3xf16]}
