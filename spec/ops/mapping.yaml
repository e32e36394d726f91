# Ops that apply a region to each element or each slice.
format: 1

builtins:
  group_sizes: {is: "attr -> list[int]", summary: "The numbers in an `array<i32>`, such as `operandSegmentSizes`."}

ops:
  map:
    since: 0.9.0
    summary: Applies a region to the inputs' elements at each index.
    traits: [mixed_precision]
    cost: arithmetic
    plan: traced
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2: {name: dimensions, type: ints}
      I3: {name: computation, type: region}
    outputs:
      O1: {name: result, type: tensor}
    let:
      arguments: input_types(computation)
      is_scalar_function: len(arguments) == len(inputs) and rank(arguments) == 0 and rank(output_types(computation)) == [0]
      E: element_type(output_types(computation)[0])
    example:
      inputs: ["3xf32 = [1.0, 2.0, 3.0]", "3xf32 = [4.0, 5.0, 6.0]"]
      dimensions: [0]
      computation: (f32, f32) -> (f32) = multiply
      result: 3xf32 = [4.0, 10.0, 18.0]
    rules:
      C1:
        rule: [same(shape(inputs)), shape(result) = common(shape(inputs))]
        broken_by: {result: 4xf32}
      C2:
        rule: 0 < len(inputs)
        broken_by: {inputs: []}
      C3:
        rule: dimensions == range(rank(inputs[0]))
        broken_by: {dimensions: [1]}
      C4:
        rule: [is_scalar_function and element_type(arguments) == element_type(inputs), element_type(result) = E]
        broken_by: {computation: "(f32, i32) -> (f32)"}
        upstream:
          rule: [is_scalar_function and element_type(arguments) == element_type(inputs), baseline_element_type(result) = E]
          why: Upstream lets a quantized result have other scales than the region.
          accepts: {computation: "(f32, f32) -> (!quant.uniform<i8:f32, 0.5>)", result: "3x!quant.uniform<i8:f32, 0.25>"}
        hlo:
          rule: ["is_scalar_function and all(is_uniform(arguments, inputs))", baseline_element_type(result) = E]
          why: XLA lets the region take any real float for another.
          accepts: {computation: "(f64, f16) -> (f32)"}

  chlo.scan:
    summary: Steps along a dimension. The body turns a slice of each input, and the carries, into a slice of each output and new carries.
    cost: reduction
    syntax: "@scan"
    inputs:
      X1: {name: operands, type: tensor, variadic: true}  # the inputs, and then the first carries
      X2: {name: dimension, type: int}
      X3: {name: scan_dim_size, type: int, optional: true}
      X4: {name: is_reverse, type: bool, default: "False"}
      X5: {name: is_associative, type: bool, optional: true}
      X6: {name: operand_groups, type: any, spelled: operandSegmentSizes}
      X7: {name: result_groups, type: any, spelled: resultSegmentSizes}
      X8: {name: body, type: region}
    outputs:
      O1: {name: results, type: tensor, variadic: true}  # the outputs, and then the last carries
    let:
      carry_count: group_sizes(operand_groups)[1]
      input_count: len(operands) - carry_count
      output_count: len(output_types(body)) - carry_count
      inputs: operands[:input_count]
      inits: operands[input_count:]
      carries: output_types(body)[output_count:]
      slices: "[tensor(drop(shape(t), [dimension]), element_type(t)) for t in inputs]"
      lengths: "[*([scan_dim_size] if is_present(scan_dim_size) else []), *[dim(t, dimension) for t in inputs]]"
      length: common(lengths) if 0 < len(lengths) else unbounded(either([0, 1]))  # or else any size
      outputs: "[tensor(weave(shape(t), [dimension], [length]), element_type(t)) for t in output_types(body)[:output_count]]"
    example:
      operands: ["2x3xf32 = [[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]", "2xf32 = [0.0, 1.0]"]
      dimension: 1
      is_reverse: true
      operand_groups: "array<i32: 1, 1>"
      result_groups: "array<i32: 1, 1>"
      body: |
        { ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):
          %sum = stablehlo.add %slice, %carry : tensor<2xf32>
          stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }
      results: ["2x3xf32 = [[6.0, 4.0, 0.0], [49.0, 33.0, 1.0]]", "2xf32 = [7.0, 57.0]"]
    rules:
      S1:
        rule: >-
          group_sizes(operand_groups) == [input_count, carry_count] and group_sizes(result_groups) == [output_count, carry_count]
          and 0 <= [input_count, output_count, carry_count]
        broken_by: {operand_groups: "array<i32: 2, 1>"}
      S2:
        rule: 0 < input_count + output_count
        broken_by: {operands: [], operand_groups: "array<i32: 0, 0>", result_groups: "array<i32: 0, 0>", body: "() -> ()", results: []}
      S3:
        rule: 0 <= dimension and dimension < rank(inputs)
        broken_by: {dimension: 2}
      S4:
        rule: same(lengths) and 0 <= lengths
        broken_by: {scan_dim_size: 4}
      S5:
        rule: baseline_type(input_types(body)) == [*slices, *inits]
        bounds: enforced
        broken_by: {operands: [2x3xf32, 3xf32]}
      S6:
        rule: baseline_type(results) = [*outputs, *carries]
        broken_by: {results: [2x4xf32, 2xf32]}
        upstream:
          when: is_running or not is_defined(outputs) or not shape(results) == shape([*outputs, *carries])
          why: Upstream compares only the shapes.
          accepts: {results: [2x3xf32, 2xi32]}
      S7:
        rule: type(carries) == type(inits) and element_type(results) == element_type(output_types(body)) and element_type(operands) == element_type(input_types(body))
        broken_by: {body: "(2xf32, 2xf32) -> (2xf32, 2xi32)", results: [2x3xf32, 2xi32]}
        upstream: {when: is_running, why: Upstream lets a carry change its type and a quantized value its scales.}
