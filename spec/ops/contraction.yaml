# Sums of products: dots and convolutions.
format: 1

enums:
  precision: {cases: [DEFAULT, HIGH, HIGHEST]}

structs:
  dot:
    sparse: true
    fields:
      lhs_batching_dimensions: ints
      rhs_batching_dimensions: ints
      lhs_contracting_dimensions: ints
      rhs_contracting_dimensions: ints
  dot_algorithm:
    fields:
      lhs_precision_type: type
      rhs_precision_type: type
      accumulation_type: type
      lhs_component_count: int
      rhs_component_count: int
      num_primitive_operations: int
      allow_imprecise_accumulation: bool
  conv:
    sparse: true
    fields:
      input_batch_dimension: int
      input_feature_dimension: int
      input_spatial_dimensions: ints
      kernel_input_feature_dimension: int
      kernel_output_feature_dimension: int
      kernel_spatial_dimensions: ints
      output_batch_dimension: int
      output_feature_dimension: int
      output_spatial_dimensions: ints

functions:
  is_precision:
    summary: Whether a dot may compute in a type.
    takes: {t: typed}
    formula: is_float(t) or is_defined(element_type(t)) and element_type(t) == tf32

ops:
  dot_general:
    summary: Multiplies and sums over the contracting dimensions, once for each batch.
    cost: contraction
    syntax: >-
      $lhs, $rhs, [[batching_dims = $lhs_batching_dimensions x $rhs_batching_dimensions, ]]contracting_dims
      = $lhs_contracting_dimensions x $rhs_contracting_dimensions[[, precision =
      $precision_config]][[, algorithm = $algorithm]] @attributes : @signature
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor, of: [unquantized, quantized]}
      I3: {name: lhs_batching_dimensions, in: dot_dimension_numbers}
      I4: {name: rhs_batching_dimensions, in: dot_dimension_numbers}
      I5: {name: lhs_contracting_dimensions, in: dot_dimension_numbers}
      I6: {name: rhs_contracting_dimensions, in: dot_dimension_numbers}
      I7: {name: precision_config, type: precision, variadic: true, default: "[DEFAULT, DEFAULT]"}
      I8: {name: lhs_precision_type, in: algorithm}
      I9: {name: rhs_precision_type, in: algorithm}
      I10: {name: accumulation_type, in: algorithm}
      I11: {name: lhs_component_count, in: algorithm}
      I12: {name: rhs_component_count, in: algorithm}
      I13: {name: num_primitive_operations, in: algorithm}
      I14: {name: allow_imprecise_accumulation, in: algorithm}
      X1: {name: dot_dimension_numbers, type: dot}
      X2: {name: algorithm, type: dot_algorithm, optional: true}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized, quantized]}
    let:
      quantized: is_quantized(lhs) or is_quantized(rhs) or is_quantized(result)
      lhs_used: "[*lhs_batching_dimensions, *lhs_contracting_dimensions]"
      rhs_used: "[*rhs_batching_dimensions, *rhs_contracting_dimensions]"
      batch: common([unbounded(dim(lhs, lhs_batching_dimensions)), unbounded(dim(rhs, rhs_batching_dimensions))])
    example:
      lhs: 2x1x2xf32 = [[[1.0, 2.0]], [[3.0, 4.0]]]
      rhs: 2x2x1xf32 = [[[10.0], [1.0]], [[0.5], [0.25]]]
      lhs_batching_dimensions: [0]
      rhs_batching_dimensions: [0]
      lhs_contracting_dimensions: [2]
      rhs_contracting_dimensions: [1]
      result: 2x1x1xf32 = [[[12.0]], [[2.5]]]
    rules:
      I8:
        rule: is_precision(lhs_precision_type)
        when: is_present(algorithm)
        broken_by:
          <<: &in_bf16
            lhs_precision_type: bf16
            rhs_precision_type: bf16
            accumulation_type: f32
            lhs_component_count: 1
            rhs_component_count: 1
            num_primitive_operations: 1
            allow_imprecise_accumulation: false
          lhs_precision_type: i8
      I9:
        rule: is_precision(rhs_precision_type)
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, rhs_precision_type: i8}
      I10:
        rule: is_precision(accumulation_type)
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, accumulation_type: i32}
      C1:
        rule: len(lhs_batching_dimensions) == len(rhs_batching_dimensions)
        broken_by: {rhs_batching_dimensions: []}
      C2:
        rule: len(lhs_contracting_dimensions) == len(rhs_contracting_dimensions)
        broken_by: {rhs_contracting_dimensions: []}
      C3:
        rule: is_unique(lhs_used)
        broken_by: {lhs_contracting_dimensions: [0]}
      C4:
        rule: is_unique(rhs_used)
        broken_by: {rhs_contracting_dimensions: [0]}
      C5:
        rule: 0 <= lhs_batching_dimensions < rank(lhs)
        broken_by: {lhs_batching_dimensions: [3]}
      C6:
        rule: 0 <= lhs_contracting_dimensions < rank(lhs)
        broken_by: {lhs_contracting_dimensions: [-1]}
      C7:
        rule: 0 <= rhs_batching_dimensions < rank(rhs)
        broken_by: {rhs_batching_dimensions: [3]}
      C8:
        rule: 0 <= rhs_contracting_dimensions < rank(rhs)
        broken_by: {rhs_contracting_dimensions: [3]}
      C9:
        rule: dim(lhs, lhs_batching_dimensions) == dim(rhs, rhs_batching_dimensions)
        broken_by: {rhs: 7x2x1xf32}
      C10:
        rule: dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)
        broken_by: {rhs: 2x7x1xf32}
      C11:
        rule: len(precision_config) == 2
        broken_by: {precision_config: [HIGH, HIGH, HIGH]}
        upstream:
          rule: len(precision_config) <= 2
          why: Upstream takes fewer than two precisions.
          accepts: {precision_config: [HIGH]}
      C12:
        rule: shape(result) = [*batch, *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]
        bounds: ignored
        broken_by: {result: 2x1xf32}
      C13:
        rule: element_type(lhs) == element_type(rhs)
        when: not quantized
        broken_by: {rhs: 2x2x1xbf16}
        upstream: {skip: true, why: "Upstream takes any element types, and JAX emits dots of two kinds of f8."}
      C14:
        rule: is_quantized(lhs) == is_quantized(result) and is_quantized(rhs)
        when: quantized
        broken_by: {lhs: &lhs8 "2x1x2x!quant.uniform<i8:f32, 0.5>"}
      C15:
        rule: zero_points(rhs) == 0
        when: quantized
        broken_by: {rhs: "2x2x1x!quant.uniform<i8:f32, 0.5:3>"}
      C16:
        rule: quantization_dimension(rhs) not in rhs_contracting_dimensions
        when: is_per_axis(rhs)
        broken_by: {rhs: "2x2x1x!quant.uniform<i8:f32:1, {0.5, 0.25}>"}
      C17:
        rule: storage_type(lhs) == storage_type(rhs)
        when: is_quantized(lhs)
        broken_by: {lhs: *lhs8, rhs: "2x2x1x!quant.uniform<i4:f32, 0.5>", result: &result8 "2x1x1x!quant.uniform<i8:f32, 0.5>"}
      C18:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: is_quantized(lhs)
        broken_by: {lhs: *lhs8, rhs: "2x2x1x!quant.uniform<i8:f16, 0.5>", result: *result8}
      C19:
        rule: is_per_tensor(result)
        when: is_quantized(lhs) and is_per_tensor(rhs)
        broken_by: {lhs: *lhs8, rhs: "2x2x1x!quant.uniform<i8:f32, 0.5>", result: "2x1x1x!quant.uniform<i8:f32:1, {0.5}>"}
      C20:
        rule: element_type(lhs) == expressed_type(rhs) == element_type(result)
        when: quantized and not is_quantized(lhs)
        broken_by: {rhs: "2x2x1x!quant.uniform<i8:f16, 0.5>"}
      C21:
        rule: precision_config == DEFAULT
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, precision_config: [HIGH, HIGH]}
      C22:
        rule: 0 < lhs_component_count
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, lhs_component_count: 0}
      C23:
        rule: 0 < rhs_component_count
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, rhs_component_count: 0}
      C24:
        rule: 0 < num_primitive_operations
        when: is_present(algorithm)
        broken_by: {<<: *in_bf16, num_primitive_operations: 0}

  convolution:
    summary: Slides a kernel over the padded and dilated input, and takes a dot at each place.
    cost: contraction
    syntax: "($lhs, $rhs) dim_numbers = $dimension_numbers, window = {@window} @attributes : @signature"
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor, of: [unquantized, quantized]}
      I3:
        name: window_strides
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: &empty Upstream reads an empty list as the default., accepts: {window_strides: []}}
      I4:
        name: padding
        type: matrix
        default: repeat([0, 0], N - 2)
        upstream: {empty_is_default: true, why: *empty, accepts: {padding: []}}
      I5:
        name: lhs_dilation
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: *empty, accepts: {lhs_dilation: []}}
      I6:
        name: rhs_dilation
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: *empty, accepts: {rhs_dilation: []}}
      I7:
        name: window_reversal
        type: bools
        default: repeat(False, N - 2)
        upstream: {empty_is_default: true, why: *empty, accepts: {window_reversal: []}}
      I8: {name: input_batch_dimension, in: dimension_numbers}
      I9: {name: input_feature_dimension, in: dimension_numbers}
      I10: {name: input_spatial_dimensions, in: dimension_numbers}
      I11: {name: kernel_input_feature_dimension, in: dimension_numbers}
      I12: {name: kernel_output_feature_dimension, in: dimension_numbers}
      I13: {name: kernel_spatial_dimensions, in: dimension_numbers}
      I14: {name: output_batch_dimension, in: dimension_numbers}
      I15: {name: output_feature_dimension, in: dimension_numbers}
      I16: {name: output_spatial_dimensions, in: dimension_numbers}
      I17: {name: feature_group_count, type: int}
      I18: {name: batch_group_count, type: int}
      I19: {name: precision_config, type: precision, variadic: true, default: "[DEFAULT, DEFAULT]"}
      X1: {name: dimension_numbers, type: conv}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized, quantized]}
    let:
      N: rank(lhs)
      quantized: is_quantized(lhs) or is_quantized(rhs) or is_quantized(result)
      input_dimensions: "[input_batch_dimension, input_feature_dimension, *input_spatial_dimensions]"
      kernel_dimensions: "[kernel_input_feature_dimension, kernel_output_feature_dimension, *kernel_spatial_dimensions]"
      output_dimensions: "[output_batch_dimension, output_feature_dimension, *output_spatial_dimensions]"
      input_batch: dim(lhs, input_batch_dimension)
      input_features: dim(lhs, input_feature_dimension)
      output_features: dim(rhs, kernel_output_feature_dimension)
      padded: column(padding, 0) + dilate(dim(lhs, input_spatial_dimensions), lhs_dilation) + column(padding, 1)
      places: windows(padded, dilate(dim(rhs, kernel_spatial_dimensions), rhs_dilation), window_strides)
    example:
      lhs: 1x4x1xf32 = [[[1.0], [2.0], [3.0], [4.0]]]
      rhs: 2x1x2xf32 = [[[1.0, 10.0]], [[1.0, -1.0]]]
      input_batch_dimension: 0
      input_feature_dimension: 2
      input_spatial_dimensions: [1]
      kernel_input_feature_dimension: 1
      kernel_output_feature_dimension: 2
      kernel_spatial_dimensions: [0]
      output_batch_dimension: 0
      output_feature_dimension: 2
      output_spatial_dimensions: [1]
      feature_group_count: 1
      batch_group_count: 1
      result: 1x3x2xf32 = [[[3.0, 8.0], [5.0, 17.0], [7.0, 26.0]]]
    rules:
      C1:
        rule: rank(lhs) == rank(rhs)
        broken_by: {rhs: 2x1xf32}
      C2:
        rule: len(window_strides) == N - 2
        broken_by: {window_strides: [1, 1]}
      C3:
        rule: 0 < window_strides
        broken_by: {window_strides: [0]}
      C4:
        rule: is_padding(padding, N - 2)
        broken_by: {padding: [[0, 0], [0, 0]]}
      C5:
        rule: len(lhs_dilation) == N - 2
        broken_by: {lhs_dilation: [1, 1]}
      C6:
        rule: 0 < lhs_dilation
        broken_by: {lhs_dilation: [0]}
      C7:
        rule: len(rhs_dilation) == N - 2
        broken_by: {rhs_dilation: [1, 1]}
      C8:
        rule: 0 < rhs_dilation
        broken_by: {rhs_dilation: [0]}
      C9:
        rule: len(window_reversal) == N - 2
        broken_by: {window_reversal: [true, true]}
      C10:
        rule: input_batch % batch_group_count == 0
        broken_by: {batch_group_count: 2}
      C11:
        rule: input_features % feature_group_count == 0
        broken_by: {feature_group_count: 2}
      C12:
        rule: len(input_spatial_dimensions) == N - 2
        broken_by: {input_spatial_dimensions: []}
      C13:
        rule: is_unique(input_dimensions) and 0 <= input_dimensions < N
        broken_by: {input_spatial_dimensions: [0]}
      C14:
        rule: dim(rhs, kernel_input_feature_dimension) == input_features // feature_group_count
        broken_by: {rhs: 2x3x2xf32}
      C15:
        rule: output_features % batch_group_count == 0
        broken_by: {lhs: 3x4x1xf32, batch_group_count: 3}
      C16:
        rule: output_features % feature_group_count == 0
        broken_by: {lhs: 1x4x3xf32, feature_group_count: 3}
      C17:
        rule: len(kernel_spatial_dimensions) == N - 2
        broken_by: {kernel_spatial_dimensions: []}
      C18:
        rule: is_unique(kernel_dimensions) and 0 <= kernel_dimensions < N
        broken_by: {kernel_spatial_dimensions: [3]}
      C19:
        rule: len(output_spatial_dimensions) == N - 2
        broken_by: {output_spatial_dimensions: []}
      C20:
        rule: is_unique(output_dimensions) and 0 <= output_dimensions < N
        broken_by: {output_batch_dimension: 1}
      C21:
        rule: 0 < feature_group_count
        broken_by: {feature_group_count: 0}
      C22:
        rule: 0 < batch_group_count
        broken_by: {batch_group_count: 0}
      C23:
        rule: feature_group_count == 1 or batch_group_count == 1
        broken_by: {lhs: 2x4x2xf32, feature_group_count: 2, batch_group_count: 2}
      C24:
        rule: len(precision_config) == 2
        broken_by: {precision_config: [HIGH, HIGH, HIGH]}
        upstream:
          rule: len(precision_config) <= 2
          why: Upstream takes fewer than two precisions.
          accepts: {precision_config: []}
      C25:
        rule: shape(result) = weave([], output_dimensions, [input_batch // batch_group_count, output_features, *places])
        bounds: ignored
        broken_by: {window_strides: [2]}
      C26:
        rule: rank(result) == N
        implied_by: C25
      C27:
        rule: element_type(result) = common(element_type([lhs, rhs]))
        when: not quantized
        broken_by: {rhs: 2x1x2xi32}
        upstream:
          rule: element_type(lhs) == element_type(rhs)
          why: Upstream takes any result element type, and JAX emits i8 convolutions that give i32.
          accepts: {result: 1x3x2xf64}
        hlo:
          rule: is_alike(lhs, rhs)
          why: XLA convolves real floats of different precision.
          accepts: {rhs: 2x1x2xbf16}
      C28:
        rule: is_quantized(lhs) == is_quantized(result) and is_quantized(rhs)
        when: quantized
        broken_by: {lhs: &input8 "1x4x1x!quant.uniform<i8:f32, 0.5>"}
      C29:
        rule: quantization_dimension(rhs) == kernel_output_feature_dimension
        when: is_per_axis(rhs)
        broken_by: {rhs: "2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>"}
      C30:
        rule: quantization_dimension(result) == output_feature_dimension
        when: is_per_axis(result)
        broken_by: {lhs: *input8, rhs: &kernel8 "2x1x2x!quant.uniform<i8:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32:0, {0.5}>"}
      C31:
        rule: storage_type(lhs) == storage_type(rhs)
        when: is_quantized(lhs)
        broken_by: {lhs: *input8, rhs: "2x1x2x!quant.uniform<i4:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32, 0.5>"}
      C32:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: is_quantized(lhs)
        broken_by: {lhs: *input8, rhs: *kernel8, result: "1x3x2x!quant.uniform<i8:f16, 0.5>"}
      C33:
        rule: is_per_tensor(result)
        when: is_quantized(lhs) and is_per_tensor(rhs)
        broken_by: {lhs: *input8, rhs: *kernel8, result: "1x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>"}
      C34:
        rule: element_type(lhs) == expressed_type(rhs) == element_type(result)
        when: quantized and not is_quantized(lhs)
        broken_by: {rhs: "2x1x2x!quant.uniform<i8:f16, 0.5>"}
      U1:
        rule: 0 < dim(rhs, kernel_spatial_dimensions)
        why: Upstream refuses a kernel with an empty window.
        broken_by: {rhs: 0x1x2xf32, result: 1x5x2xf32}
