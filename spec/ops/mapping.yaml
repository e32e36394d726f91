# Ops that apply a region to each element or each slice.
format: 1

ops:
  map:
    summary: Applies a region to the inputs' elements at each index.
    traits: [mixed_precision]
    cost: arithmetic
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
