# What an imaginary accelerator can run. docs/targets.md walks through this file.
format: 1

targets:
  npu:
    summary: An accelerator for the inference of small networks.
    of: [i1, i8, i32, bf16, f32]
    rules:
      static_shapes:
        rule: all(is_static(tensors))
        why: Its memory is laid out ahead of time.
      rank:
        rule: rank(tensors) <= 5
    ops:
      abs:
      add:
      and:
      broadcast_in_dim:
      ceil:
      clamp:
      compare:
      concatenate:
      constant:
      convert:
      convolution:
        of: [bf16, f32]
        rules:
          no_dilation:
            rule: lhs_dilation == 1 and rhs_dilation == 1
            why: Its window reads neighbouring elements only.
      divide: {of: [float]}
      dot_general:
        of: {lhs: [i8, float], rhs: [i8, float], result: [i32, float]}
        rules:
          one_contraction: {rule: len(lhs_contracting_dimensions) == 1}
      dynamic_slice:
      dynamic_update_slice:
      exponential:
      floor:
      gather: {of: {start_indices: [i32]}}
      iota: {of: [i32, f32]}
      log:
      logistic:
      maximum:
      minimum:
      multiply:
      negate:
      not:
      or:
      pad:
        rules:
          no_interior: {rule: interior_padding == 0}
        example: {interior_padding: [0], result: 4xi32}
      power: {of: [float]}
      reduce: {of: [i1, i32, float]}
      reduce_window: {of: [float]}
      reshape:
      reverse:
      rsqrt:
      select:
      slice:
      sqrt:
      subtract:
      tanh:
      transpose:
