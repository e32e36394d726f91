# Batch normalization: statistics for each feature, over all the other dimensions.
format: 1

templates:
  batch_norm:
    traits: [mixed_precision]
    cost: reduction
    of: [float, per_tensor]
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: scale, type: tensor}
    let:
      features: dim(operand, feature_index)
      element: baseline_element_type(operand)
    example:  # Each feature has variance 3, so that with epsilon the deviation is 2.
      operand: 4x2xf32 = [[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]
      scale: 2xf32 = [2.0, 4.0]
      epsilon: 1.0
      feature_index: 1
    rules:
      I2:
        rule: rank(scale) == 1
        broken_by: {scale: 1x2xf32}
      C1:
        rule: 0 <= feature_index < rank(operand)
        broken_by: {feature_index: 2}
      C2:
        rule: baseline_element_type(others) == element
        broken_by: {scale: 2xf64}
        hlo:
          rule: all(is_alike(others, operand))
          why: XLA normalizes with real floats of different precision.
          accepts: {scale: 2xf64}
          broken_by: {scale: "2x!quant.uniform<i8:f32, 0.5>"}

  batch_norm_forward:
    like: batch_norm
    inputs:
      I3: {name: offset, type: tensor}
    example:
      offset: 2xf32 = [0.0, 10.0]
    rules:
      I3:
        rule: rank(offset) == 1
        broken_by: {offset: f32}
      C3:
        rule: dim(scale, 0) == features
        broken_by: {scale: 3xf32}
      C4:
        rule: dim(offset, 0) == dim(scale, 0)
        broken_by: {offset: 3xf32}

ops:
  batch_norm_inference:
    since: 0.9.0
    like: batch_norm_forward
    summary: Normalizes each feature by a given mean and variance, then scales and shifts it.
    cost: arithmetic
    plan: traced
    inputs:
      I4: {name: mean, type: tensor}
      I5: {name: variance, type: tensor}
      I6: {name: epsilon, type: float32}
      I7: {name: feature_index, type: int}
    outputs:
      O1: {name: result, type: tensor}
    let:
      others: "[scale, offset, mean, variance, result]"
    example:
      mean: 2xf32 = [1.0, 8.0]
      variance: 2xf32 = [3.0, 3.0]
      result: 4x2xf32 = [[-1.0, 12.0], [-1.0, 12.0], [-1.0, 12.0], [3.0, 4.0]]
    rules:
      I4:
        rule: rank(mean) == 1
        broken_by: {mean: f32}
      I5:
        rule: rank(variance) == 1
        broken_by: {variance: f32}
      C5:
        rule: dim(mean, 0) == dim(offset, 0) == dim(scale, 0)
        broken_by: {mean: 3xf32}
      C6:
        rule: dim(variance, 0) == dim(mean, 0) == dim(offset, 0) == dim(scale, 0)
        broken_by: {variance: 3xf32}
      C7:
        rule: baseline_type(result) = baseline_type(operand)
        broken_by: {result: 5x2xf32}

  batch_norm_training:
    since: 0.9.0
    like: batch_norm_forward
    summary: Finds each feature's mean and variance, and normalizes by them.
    inputs:
      I4: {name: epsilon, type: float32}
      I5: {name: feature_index, type: int}
    outputs:
      O1: {name: output, type: tensor}
      O2: {name: batch_mean, type: tensor}
      O3: {name: batch_var, type: tensor}
    let:
      others: "[scale, offset, output, batch_mean, batch_var]"
    example: {output: "4x2xf32 = [[-1.0, 12.0], [-1.0, 12.0], [-1.0, 12.0], [3.0, 4.0]]", batch_mean: "2xf32 = [1.0, 8.0]", batch_var: "2xf32 = [3.0, 3.0]"}
    rules:
      C5:
        rule: baseline_type(batch_mean) = tensor([features], element)
        broken_by: {batch_mean: 3xf32}
      C6:
        rule: baseline_type(batch_var) = tensor([features], element)
        broken_by: {batch_var: 3xf32}
      C7:
        rule: baseline_type(output) = baseline_type(operand)
        broken_by: {output: 5x2xf32}

  batch_norm_grad:
    since: 0.9.0
    like: batch_norm
    summary: The gradients of batch_norm_training with respect to its operand, scale and offset.
    inputs:
      I3: {name: mean, type: tensor}
      I4: {name: variance, type: tensor}
      I5: {name: grad_output, type: tensor}
      I6: {name: epsilon, type: float32}
      I7: {name: feature_index, type: int}
    outputs:
      O1: {name: grad_operand, type: tensor}
      O2: {name: grad_scale, type: tensor}
      O3: {name: grad_offset, type: tensor}
    let:
      others: "[scale, mean, variance, grad_output, grad_operand, grad_scale, grad_offset]"
    example:
      mean: 2xf32 = [1.0, 8.0]
      variance: 2xf32 = [3.0, 3.0]
      grad_output: 4x2xf32 = [[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]
      grad_operand: 4x2xf32 = [[2.75, 0.0], [-1.25, 0.0], [-1.25, 0.0], [-0.25, 0.0]]
      grad_scale: 2xf32 = [-2.0, 0.0]
      grad_offset: 2xf32 = [4.0, 4.0]
    rules:
      I3:
        rule: rank(mean) == 1
        broken_by: {mean: f32}
      I4:
        rule: rank(variance) == 1
        broken_by: {variance: f32}
      C3:
        rule: [shape(grad_output) == shape(operand), baseline_type(grad_operand) = baseline_type(operand)]
        broken_by: {grad_output: 5x2xf32}
      C4:
        rule: same(shape([scale, mean, variance, grad_scale, grad_offset]))
        broken_by: {mean: 3xf32}
      C5:
        rule:
          - dim(scale, 0) == features
          - baseline_type(grad_scale) = tensor([features], element)
          - baseline_type(grad_offset) = tensor([features], element)
        broken_by: {feature_index: 0}
