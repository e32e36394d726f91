# Convolutions, with their padding as an attribute or as an operand.
format: 1

structs:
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

templates:
  convolution:
    cost: contraction
    inputs:
      I1: {name: lhs, type: tensor}
      I2: {name: rhs, type: tensor, of: [unquantized, quantized]}
      I5:
        name: lhs_dilation
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: Upstream reads an empty list as the default., accepts: {lhs_dilation: []}}
      I6:
        name: rhs_dilation
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: Upstream reads an empty list as the default., accepts: {rhs_dilation: []}}
      I7:
        name: window_reversal
        type: bools
        default: repeat(False, N - 2)
        upstream: {empty_is_default: true, why: Upstream reads an empty list as the default., accepts: {window_reversal: []}}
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
      padded: low_padding + dilate(dim(lhs, input_spatial_dimensions), lhs_dilation) + high_padding
      places: windows(padded, dilate(dim(rhs, kernel_spatial_dimensions), rhs_dilation), window_strides)
      result_shape: weave([], output_dimensions, [input_batch // batch_group_count, output_features, *places])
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
        rule: shape(result) = result_shape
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
        broken_by: {lhs: "1x4x1x!quant.uniform<i8:f32, 0.5>"}
      C29:
        rule: quantization_dimension(rhs) == kernel_output_feature_dimension
        when: is_per_axis(rhs)
        broken_by: {rhs: "2x1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>"}
      C30:
        rule: quantization_dimension(result) == output_feature_dimension
        when: is_per_axis(result)
        broken_by: {lhs: "1x4x1x!quant.uniform<i8:f32, 0.5>", rhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32:0, {0.5}>"}
      C31:
        rule: storage_type(lhs) == storage_type(rhs)
        when: is_quantized(lhs)
        broken_by: {lhs: "1x4x1x!quant.uniform<i8:f32, 0.5>", rhs: "2x1x2x!quant.uniform<i4:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32, 0.5>"}
        upstream:
          rule: bits(lhs) == bits(rhs)
          why: Upstream gives `u8` and `i8` one storage type.
          accepts: {lhs: "1x4x1x!quant.uniform<u8:f32, 0.5>", rhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32, 0.5>"}
      C32:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: is_quantized(lhs)
        broken_by: {lhs: "1x4x1x!quant.uniform<i8:f32, 0.5>", rhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f16, 0.5>"}
      C33:
        rule: is_per_tensor(result)
        when: is_quantized(lhs) and is_per_tensor(rhs)
        broken_by: {lhs: "1x4x1x!quant.uniform<i8:f32, 0.5>", rhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", result: "1x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>"}
      C34:
        rule: element_type(lhs) == expressed_type(rhs) == element_type(result)
        when: quantized and not is_quantized(lhs)
        broken_by: {rhs: "2x1x2x!quant.uniform<i8:f16, 0.5>"}
      U1:
        rule: 0 < dim(rhs, kernel_spatial_dimensions)
        why: Upstream refuses a kernel with an empty window.
        broken_by: {rhs: 0x1x2xf32, result: 1x5x2xf32}

ops:
  convolution:
    since: 0.9.0
    like: convolution
    summary: Slides a kernel over the padded and dilated input, and takes a dot at each place.
    syntax: "($lhs, $rhs) dim_numbers = $dimension_numbers, window = {@window} @attributes : @signature"
    inputs:
      I3:
        name: window_strides
        type: ints
        default: repeat(1, N - 2)
        upstream: {empty_is_default: true, why: Upstream reads an empty list as the default., accepts: {window_strides: []}}
      I4:
        name: padding
        type: matrix
        default: repeat([0, 0], N - 2)
        upstream: {empty_is_default: true, why: Upstream reads an empty list as the default., accepts: {padding: []}}
    let:
      low_padding: column(padding, 0)
      high_padding: column(padding, 1)
    rules:
      C4:
        rule: is_padding(padding, N - 2)
        broken_by: {padding: [[0, 0], [0, 0]]}

  dynamic_conv:
    since: 0.9.0
    like: convolution
    summary: A convolution whose padding is an operand.
    static_form: convolution
    inputs:
      I2:
        upstream:
          of: [usual]
          why: Upstream takes no per-axis quantized tensor here.
          refuses: {rhs: "2x1x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>"}
      I3: {name: padding, type: tensor, of: [integer]}
      I4:
        name: window_strides
        type: ints
        default: repeat(1, N - 2)
        upstream:
          empty_is_default: true
          why: Upstream reads an empty list as the default.
          accepts: {window_strides: []}
    let:
      amounts: value(padding)
      low_padding: amounts[2 * range(N - 2)]
      high_padding: amounts[2 * range(N - 2) + 1]
      is_padding_known: all(is_known(amounts))
    changes:
      0.20.0:
        drops: {padding: {type: matrix, default: "repeat([0, 0], N - 2)"}}
    example:
      padding: 1x2xi64 = [[1, -1]]
      result: 1x3x2xf32 = [[[1.0, -1.0], [3.0, 8.0], [5.0, 17.0]]]
    rules:
      I3:
        rule: rank(padding) == 2 and is_static(padding)
        broken_by: {padding: 2xi64}
      C2:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, window_strides: [1, 1]}
      C3:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, window_strides: [0]}
      C4:
        rule: shape(padding) == [N - 2, 2]
        broken_by: {padding: 2x2xi64}
      C5:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, lhs_dilation: [1, 1]}
      C6:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, lhs_dilation: [0]}
      C7:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, rhs_dilation: [1, 1]}
      C8:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, rhs_dilation: [0]}
      C9:
        upstream:
          when: is_padding_known
          why: Upstream checks the window only if the padding is a constant.
          accepts: {padding: 1x2xi64, window_reversal: [true, true]}
      C25:
        upstream:
          when: is_running or may_have_shape(result, result_shape)
          why: Upstream takes a result of any shape.
      C26: {upstream: {when: is_running, why: Upstream takes a result of any shape., accepts: {result: 6xf32}}}
      U1: {when: is_padding_known}
