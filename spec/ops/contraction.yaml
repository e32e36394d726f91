# Dots, and the older and the ragged ops that are dots at heart.
format: 1

enums:
  precision: {cases: [DEFAULT, HIGH, HIGHEST], code: 11}
  chlo.precision: {cases: [DEFAULT, HIGH, HIGHEST]}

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
  # In these, an `idx` is the position of an operand, counting from lhs.
  tensor_block_scaling_config:
    fields: {scale_idx: int, zero_idx: int, strides: ints, steps: ints, block_sizes: ints}
    optional: [zero_idx, strides, steps, block_sizes]
  block_scaling_config:
    fields: {lhs: tensor_block_scaling_config, rhs: tensor_block_scaling_config}
    optional: [lhs, rhs]
  tensor_sparsity_config:
    fields: {num_non_zero: int, block_size: int, dimension: int, stride: int, idx: int}
  sparsity_config:
    fields: {lhs: tensor_sparsity_config, rhs: tensor_sparsity_config}
    optional: [lhs, rhs]
  chlo.ragged_dot:
    sparse: true
    fields:
      lhs_batching_dimensions: ints
      rhs_batching_dimensions: ints
      lhs_contracting_dimensions: ints
      rhs_contracting_dimensions: ints
      lhs_ragged_dimensions: ints
      rhs_group_dimensions: ints

builtins:
  subscripts:
    is: "str, list[int] -> list[list[int]]"
    summary: "An einsum's labels as numbers: a list for each operand, given their ranks, and one for the result."

functions:
  is_precision:
    summary: Whether a dot may compute in a type.
    takes: {t: typed}
    formula: is_float(t) or is_defined(element_type(t)) and element_type(t) == tf32
  is_signed_f8:
    summary: Whether a type is one of the 8-bit floats that have a sign.
    takes: {t: typed}
    formula: is_float(t) and bits(t) == 8 and element_type(t) not in [f8E5M3FNU, f8E8M0FNU]
  is_known_precision:
    summary: Whether some hardware multiplies in one type, adds in another, and takes so many passes.
    takes: {t: elem, total: elem, passes: int}
    formula: >-
      t == total and t in [f16, bf16, f32, f64] and passes == 1
      or total == f32 and (t == f16 and passes == 1 or t == bf16 and passes in [1, 3, 6, 9] or t == tf32 and passes in [1, 3])
  if_given:
    summary: A list of one number, or an empty one if that is left out.
    takes: {number: int}
    formula: "[number] if is_defined(number) else []"
  or_empty:
    summary: A list, or an empty one if it is left out.
    takes: {numbers: "list[int]"}
    formula: numbers if is_defined(numbers) else []
  operands_named:
    summary: The positions of the operands that describe one factor of a dot.
    takes: {scaling: tensor_block_scaling_config, sparsity: tensor_sparsity_config}
    formula: "[*if_given(scaling.scale_idx), *if_given(scaling.zero_idx), *if_given(sparsity.idx)]"
  blocks_cover:
    summary: Whether scales of some shape have one block, of the given sizes or else of even ones, for each element.
    takes: {sizes: "list[int]", scales: "list[int]", blocks: "list[int]"}
    formula: >-
      len(scales) == len(sizes) and (
      all([n == 0 or not is_known(n) or (count > 0 or not is_known(count)) and n % max(count, 1) == 0 for n, count in zip(sizes, scales)]) if len(blocks) == 0
      else len(blocks) == len(sizes) and 0 < blocks and sizes <= scales * blocks)
  runs_interleave:
    summary: Whether blocks can be cut into runs of `step` elements that start `stride` apart.
    takes: {length: int, block: int, stride: int, step: int}
    formula: >-
      stride <= 0 or length == 0 or not is_known(length) or not is_known(block)
      or 0 < step and block % step == 0 and stride % step == 0 and length % (block // step * stride) == 0
  blocks_interleave:
    summary: Whether a factor's strides and steps are both left out, or suit its blocks.
    takes: {sizes: "list[int]", scales: "list[int]", scaling: tensor_block_scaling_config}
    formula: >-
      len(or_empty(scaling.strides)) == len(or_empty(scaling.steps)) == 0
      or len(or_empty(scaling.strides)) == len(or_empty(scaling.steps)) == len(sizes)
      and all([runs_interleave(n, block, stride, step) for n, block, stride, step in zip(sizes,
      scaling.block_sizes if len(or_empty(scaling.block_sizes)) > 0 else sizes // max(scales, 1), scaling.strides, scaling.steps)])
  has_same_sizes:
    summary: Whether two tensors have one shape, so that `2` does not fit `?`.
    takes: {a: type, b: type}
    formula: shape(a) == shape(b) and is_known(shape(a)) == is_known(shape(b))
  is_one_in_many:
    summary: Whether a factor keeps one element of each group, along one of its contracting dimensions.
    takes: {factor: type, contracting: "list[int]", sparsity: tensor_sparsity_config}
    formula: >-
      sparsity.num_non_zero == 1 and 1 < sparsity.block_size and 1 <= sparsity.stride
      and sparsity.dimension in contracting and dim(factor, sparsity.dimension) % sparsity.stride == 0
  dense_shape:
    summary: A factor's shape, with the elements that its sparsity leaves out.
    takes: {factor: type, sparsity: tensor_sparsity_config}
    formula: >-
      put(shape(factor), [sparsity.dimension], [dim(factor, sparsity.dimension) * sparsity.block_size])
      if is_defined(sparsity) else shape(factor)
  may_have_shape:
    summary: Whether a tensor's sizes leave room for a shape.
    takes: {t: type, sizes: "list[int]"}
    formula: rank(t) >= 0 and is_defined(common([unbounded(shape(t)), unbounded(sizes)]))
  labelled_size:
    summary: The size of all the dimensions that bear one label.
    takes: {label: int, labels: "list[int]", sizes: "list[int]"}
    formula: common(flatten([[n] if each == label else [] for each, n in zip(labels, sizes)]))
  items_before:
    summary: The items of a list that come before a given one.
    takes: {items: "list[int]", item: int}
    formula: items[:sum([i if each == item else 0 for i, each in zip(range(len(items)), items)])]

templates:
  einsum:
    cost: contraction
    outputs:
      O1: {name: result, type: tensor}
    let:
      terms: subscripts(einsum_config, ranks)
      labels: flatten(terms[:-1])
      result_shape: "[labelled_size(label, labels, sizes) for label in terms[-1]]"
    rules:
      S1:
        rule: 0 < len(terms)
        broken_by: {einsum_config: "ab->c"}
        upstream: {when: is_running, why: Upstream does not read the subscripts.}
      S2:
        rule: all([is_defined(labelled_size(label, labels, sizes)) for label in labels])
        upstream: {when: is_running, why: Upstream does not read the subscripts.}
      S3:
        rule: shape(result) = result_shape
        bounds: ignored
        broken_by: {result: 7xf32}
        upstream: {when: "is_running or may_have_shape(result, result_shape)", why: Upstream does not read the subscripts.}

ops:
  dot_general:
    since: 0.9.0
    summary: >-
      Multiplies and sums over the contracting dimensions, once for each batch. Further operands may give each block of
      a factor a scale and a zero point, or say where the elements of a sparse factor stand.
    unchecked: The inputs from X3 on and the S rules are taken from the verifier of StableHLO 1.27.
    cost: contraction
    syntax: >-
      $lhs, $rhs, [[[$ext_operands], ]][[batching_dims = $lhs_batching_dimensions x $rhs_batching_dimensions, ]]contracting_dims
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
      X2: {name: algorithm, type: dot_algorithm, optional: true, since: 1.6.0}
      X3: {name: ext_operands, type: tensor, variadic: true, optional: true, since: 1.26.0}
      X4: {name: block_scaling_config, type: block_scaling_config, optional: true, since: 1.26.0}
      X5: {name: sparsity_config, type: sparsity_config, optional: true, since: 1.26.0}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized, quantized]}
    let:
      quantized: is_quantized(lhs) or is_quantized(rhs) or is_quantized(result)
      lhs_used: "[*lhs_batching_dimensions, *lhs_contracting_dimensions]"
      rhs_used: "[*rhs_batching_dimensions, *rhs_contracting_dimensions]"
      lhs_batch: dim(lhs, lhs_batching_dimensions)
      rhs_batch: dim(rhs, rhs_batching_dimensions)
      operands: "[lhs, rhs, *ext_operands]"
      lhs_scaling: block_scaling_config.lhs
      rhs_scaling: block_scaling_config.rhs
      named: "[*operands_named(lhs_scaling, sparsity_config.lhs), *operands_named(rhs_scaling, sparsity_config.rhs)]"
    example:
      lhs: 2x1x2xf32 = [[[1.0, 2.0]], [[3.0, 4.0]]]
      rhs: 2x2x1xf32 = [[[10.0], [1.0]], [[0.5], [0.25]]]
      lhs_batching_dimensions: [0]
      rhs_batching_dimensions: [0]
      lhs_contracting_dimensions: [2]
      rhs_contracting_dimensions: [1]
      result: 2x1x1xf32 = [[[12.0]], [[2.5]]]
    more_examples:
      - ext_operands: ["2x1x2xf32 = [[[1.0, 0.5]], [[2.0, 4.0]]]", "2x1x1xf32 = 2.0", "2x1x1xi8 = [[[0]], [[1]]]"]
        block_scaling_config: {lhs: {scale_idx: 2}, rhs: {scale_idx: 3, zero_idx: 4}}
        result: 2x1x1xf32 = [[[22.0]], [[-30.0]]]
      - lhs: 2x1x1xf32 = [[[3.0]], [[4.0]]]
        ext_operands: ["2x1x1xi8 = [[[1]], [[0]]]"]
        sparsity_config: {lhs: {num_non_zero: 1, block_size: 2, dimension: 2, stride: 1, idx: 2}}
        result: 2x1x1xf32 = [[[3.0]], [[2.0]]]
    rules:
      I8:
        rule: is_precision(lhs_precision_type)
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: i8, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 1, allow_imprecise_accumulation: false}
      I9:
        rule: is_precision(rhs_precision_type)
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: i8, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 1, allow_imprecise_accumulation: false}
      I10:
        rule: is_precision(accumulation_type)
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: i32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 1, allow_imprecise_accumulation: false}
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
        rule: lhs_batch == rhs_batch
        bounds: enforced
        broken_by: {rhs: 7x2x1xf32}
      C10:
        rule: dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)
        when: not is_present(sparsity_config)
        broken_by: {rhs: 2x7x1xf32}
      C11:
        rule: len(precision_config) == 2
        broken_by: {precision_config: [HIGH, HIGH, HIGH]}
        upstream:
          rule: len(precision_config) <= 2
          why: Upstream takes fewer than two precisions.
          accepts: {precision_config: [HIGH]}
      C12:
        rule: shape(result) = [*common([lhs_batch, rhs_batch]), *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]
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
        broken_by: {lhs: "2x1x2x!quant.uniform<i8:f32, 0.5>"}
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
        broken_by: {lhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", rhs: "2x2x1x!quant.uniform<i4:f32, 0.5>", result: "2x1x1x!quant.uniform<i8:f32, 0.5>"}
        upstream:
          rule: bits(lhs) == bits(rhs)
          why: Upstream gives `u8` and `i8` one storage type.
          accepts: {lhs: "2x1x2x!quant.uniform<u8:f32, 0.5>", rhs: "2x2x1x!quant.uniform<i8:f32, 0.5>", result: "2x1x1x!quant.uniform<i8:f32, 0.5>"}
      C18:
        rule: expressed_type(lhs) == expressed_type(rhs) == expressed_type(result)
        when: is_quantized(lhs)
        broken_by: {lhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", rhs: "2x2x1x!quant.uniform<i8:f16, 0.5>", result: "2x1x1x!quant.uniform<i8:f32, 0.5>"}
      C19:
        rule: is_per_tensor(result)
        when: is_quantized(lhs) and is_per_tensor(rhs)
        broken_by: {lhs: "2x1x2x!quant.uniform<i8:f32, 0.5>", rhs: "2x2x1x!quant.uniform<i8:f32, 0.5>", result: "2x1x1x!quant.uniform<i8:f32:1, {0.5}>"}
      C20:
        rule: element_type(lhs) == expressed_type(rhs) == element_type(result)
        when: quantized and not is_quantized(lhs)
        broken_by: {rhs: "2x2x1x!quant.uniform<i8:f16, 0.5>"}
      C21:
        rule: precision_config == DEFAULT
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 1, allow_imprecise_accumulation: false, precision_config: [HIGH, HIGH]}
      C22:
        rule: 0 < lhs_component_count
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 0, rhs_component_count: 1, num_primitive_operations: 1, allow_imprecise_accumulation: false}
      C23:
        rule: 0 < rhs_component_count
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 0, num_primitive_operations: 1, allow_imprecise_accumulation: false}
      C24:
        rule: 0 < num_primitive_operations
        when: is_present(algorithm)
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 0, allow_imprecise_accumulation: false}
      S1:
        rule: is_defined(lhs_scaling) or is_defined(rhs_scaling)
        when: is_present(block_scaling_config)
        broken_by: {block_scaling_config: "#stablehlo.block_scaling_config<>"}
      S2:
        rule: is_defined(sparsity_config.lhs) or is_defined(sparsity_config.rhs)
        when: is_present(sparsity_config)
        broken_by: {sparsity_config: "#stablehlo.sparsity_config<>"}
      S3:
        rule: len(named) == len(ext_operands) and is_unique(named) and 2 <= named < len(operands)
        broken_by: {ext_operands: [2x1x1xf32]}
      S4:
        rule: blocks_cover(shape(lhs), shape(operands[lhs_scaling.scale_idx]), or_empty(lhs_scaling.block_sizes))
        when: is_defined(lhs_scaling)
        broken_by: {ext_operands: [3x1x1xf32], block_scaling_config: {lhs: {scale_idx: 2}}}
      S5:
        rule: blocks_cover(shape(rhs), shape(operands[rhs_scaling.scale_idx]), or_empty(rhs_scaling.block_sizes))
        when: is_defined(rhs_scaling)
        broken_by: {ext_operands: [3x1x1xf32], block_scaling_config: {rhs: {scale_idx: 2}}}
      S6:
        rule: has_same_sizes(operands[lhs_scaling.zero_idx], operands[lhs_scaling.scale_idx])
        when: is_defined(lhs_scaling.zero_idx)
        broken_by: {ext_operands: [2x1x1xf32, 1x1x1xf32], block_scaling_config: {lhs: {scale_idx: 2, zero_idx: 3}}}
      S7:
        rule: has_same_sizes(operands[rhs_scaling.zero_idx], operands[rhs_scaling.scale_idx])
        when: is_defined(rhs_scaling.zero_idx)
        broken_by: {ext_operands: [2x1x1xf32, 1x1x1xf32], block_scaling_config: {rhs: {scale_idx: 2, zero_idx: 3}}}
      S8:
        rule: blocks_interleave(shape(lhs), shape(operands[lhs_scaling.scale_idx]), lhs_scaling)
        when: is_defined(lhs_scaling)
        broken_by: {ext_operands: [2x1x1xf32], block_scaling_config: {lhs: {scale_idx: 2, strides: [4, 0, 0], steps: [1, 0, 0]}}}
      S9:
        rule: blocks_interleave(shape(rhs), shape(operands[rhs_scaling.scale_idx]), rhs_scaling)
        when: is_defined(rhs_scaling)
        broken_by: {ext_operands: [2x1x1xf32], block_scaling_config: {rhs: {scale_idx: 2, strides: [4, 0, 0], steps: [1, 0, 0]}}}
      S10:
        rule: is_one_in_many(lhs, lhs_contracting_dimensions, sparsity_config.lhs)
        when: is_defined(sparsity_config.lhs)
        broken_by:
          ext_operands: [2x1x1xi8]
          sparsity_config: {lhs: {num_non_zero: 2, block_size: 4, dimension: 2, stride: 1, idx: 2}}
      S11:
        rule: is_one_in_many(rhs, rhs_contracting_dimensions, sparsity_config.rhs)
        when: is_defined(sparsity_config.rhs)
        broken_by:
          ext_operands: [2x1x1xi8]
          sparsity_config: {rhs: {num_non_zero: 2, block_size: 4, dimension: 1, stride: 1, idx: 2}}
      S12:
        rule: >-
          dense_shape(lhs, sparsity_config.lhs)[lhs_contracting_dimensions]
          == dense_shape(rhs, sparsity_config.rhs)[rhs_contracting_dimensions]
        when: is_present(sparsity_config)
        broken_by:
          ext_operands: [2x1x2xi8]
          sparsity_config: {lhs: {num_non_zero: 1, block_size: 2, dimension: 2, stride: 1, idx: 2}}
      U1:
        rule: >-
          lhs_component_count == rhs_component_count == 1 and (
          is_signed_f8(lhs_precision_type) and is_signed_f8(rhs_precision_type)
          and element_type(accumulation_type) == f32 and num_primitive_operations == 1
          or not allow_imprecise_accumulation and element_type(lhs_precision_type) == element_type(rhs_precision_type)
          and is_known_precision(element_type(lhs_precision_type), element_type(accumulation_type), num_primitive_operations))
        when: is_present(algorithm)
        why: Upstream takes only the algorithms that some hardware is known to have.
        broken_by:
          {lhs_precision_type: bf16, rhs_precision_type: bf16, accumulation_type: f32,
           lhs_component_count: 1, rhs_component_count: 1, num_primitive_operations: 2, allow_imprecise_accumulation: false}

  dot:
    since: 0.9.0
    summary: Multiplies vectors or matrices. Deprecated in favour of dot_general.
    cost: contraction
    syntax: "$lhs, $rhs[[, precision = $precision_config]] @attributes : @signature"
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: rhs, type: tensor, of: [unquantized, quantized]}
      X3: {name: precision_config, type: precision, variadic: true, default: "[DEFAULT, DEFAULT]"}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized, quantized]}
    example:
      lhs: 2x2xf32 = [[1.0, 2.0], [3.0, 4.0]]
      rhs: 2xf32 = [10.0, 1.0]
      result: 2xf32 = [12.0, 34.0]
    rules:
      S1:
        rule: 1 <= rank([lhs, rhs]) <= 2
        broken_by: {lhs: 1x2x2xf32}
      S2:
        rule: shape(lhs)[-1] == shape(rhs)[0]
        broken_by: {rhs: 3xf32}
      S3:
        rule: len(precision_config) <= 2
        broken_by: {precision_config: [HIGH, HIGH, HIGH]}
      S4:
        rule: shape(result) = [*shape(lhs)[:-1], *shape(rhs)[1:]]
        bounds: ignored
        broken_by: {result: 2x1xf32}

  einsum:
    since: 0.9.0
    like: einsum
    summary: Multiplies two tensors and sums over the labels that the result lacks. Deprecated in favour of dot_general.
    syntax: "$lhs, $rhs, config = $einsum_config @attributes : @signature"
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: rhs, type: tensor}
      X3: {name: einsum_config, type: string}
    let:
      ranks: rank([lhs, rhs])
      sizes: "[*shape(lhs), *shape(rhs)]"
    example:
      lhs: 2x2xf32 = [[1.0, 2.0], [3.0, 4.0]]
      rhs: 1x2xf32 = [[10.0, 1.0]]
      einsum_config: "ik,jk->ji"
      result: 1x2xf32 = [[12.0, 34.0]]
    rules:
      S2: {broken_by: {rhs: 1x3xf32}}

  unary_einsum:
    since: 0.9.0
    like: einsum
    summary: Transposes, takes diagonals, and sums over the labels that the result lacks. Deprecated.
    cost: reduction
    syntax: "$operand, config = $einsum_config @attributes : @signature"
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: einsum_config, type: string}
    let:
      ranks: "[rank(operand)]"
      sizes: shape(operand)
    example:
      operand: 2x2x2xf32 = [[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]
      einsum_config: "iij->j"
      result: 2xf32 = [8.0, 10.0]
    more_examples:
      - {einsum_config: "...ii", result: "2xf32 = [5.0, 13.0]"}
    rules:
      S2: {broken_by: {operand: 2x3x2xf32}}

  chlo.ragged_dot:
    summary: A dot in which one dimension of lhs is cut into groups, each with a part of rhs or of the result to itself.
    cost: contraction
    inputs:
      X1: {name: lhs, type: tensor, of: [unquantized, quantized]}
      X2: {name: rhs, type: tensor, of: [unquantized, quantized]}
      X3: {name: group_sizes, type: tensor, of: [integer]}
      X4: {name: lhs_batching_dimensions, in: ragged_dot_dimension_numbers}
      X5: {name: rhs_batching_dimensions, in: ragged_dot_dimension_numbers}
      X6: {name: lhs_contracting_dimensions, in: ragged_dot_dimension_numbers}
      X7: {name: rhs_contracting_dimensions, in: ragged_dot_dimension_numbers}
      X8: {name: lhs_ragged_dimensions, in: ragged_dot_dimension_numbers}
      X9: {name: rhs_group_dimensions, in: ragged_dot_dimension_numbers}
      X10: {name: precision_config, type: chlo.precision, variadic: true, default: "[DEFAULT, DEFAULT]"}
      X11: {name: ragged_dot_dimension_numbers, type: chlo.ragged_dot}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized, quantized]}
    let:
      lhs_used: "[*lhs_batching_dimensions, *lhs_contracting_dimensions]"
      rhs_used: "[*rhs_batching_dimensions, *rhs_contracting_dimensions, *rhs_group_dimensions]"
      ragged: lhs_ragged_dimensions[0]
      lhs_order: "lhs_used if ragged in lhs_used else [*lhs_batching_dimensions, *drop(range(rank(lhs)), lhs_used)]"
      groups: shape(group_sizes)[-1]
      result_groups: "[groups] if ragged in lhs_contracting_dimensions else []"
    example:
      lhs: 3x1xf32 = [[1.0], [2.0], [3.0]]
      rhs: 2x1x1xf32 = [[[10.0]], [[-1.0]]]
      group_sizes: 2xi32 = [2, 1]
      lhs_contracting_dimensions: [1]
      rhs_contracting_dimensions: [1]
      lhs_ragged_dimensions: [0]
      rhs_group_dimensions: [0]
      result: 3x1xf32 = [[10.0], [20.0], [-3.0]]
    more_examples:
      - rhs: 3x1xf32 = [[10.0], [1.0], [5.0]]
        lhs_contracting_dimensions: [0]
        rhs_contracting_dimensions: [0]
        rhs_group_dimensions: []
        result: 2x1x1xf32 = [[[12.0]], [[15.0]]]
    rules:
      S1:
        rule: is_unique(lhs_used) and 0 <= lhs_used < rank(lhs)
        broken_by: {lhs_contracting_dimensions: [2]}
      S2:
        rule: is_unique(rhs_used) and 0 <= rhs_used < rank(rhs)
        broken_by: {rhs_group_dimensions: [1]}
      S3:
        rule: dim(lhs, lhs_batching_dimensions) == dim(rhs, rhs_batching_dimensions)
        broken_by: {rhs_batching_dimensions: [2]}
      S4:
        rule: dim(lhs, lhs_contracting_dimensions) == dim(rhs, rhs_contracting_dimensions)
        broken_by: {rhs: 2x4x1xf32}
      S5:
        rule: len(lhs_ragged_dimensions) == 1 and 0 <= lhs_ragged_dimensions < rank(lhs)
        broken_by: {lhs_ragged_dimensions: [0, 1]}
      S6:
        rule: rank(group_sizes) == 1 or shape(group_sizes) == [*dim(lhs, items_before(lhs_order, ragged)), groups]
        broken_by: {group_sizes: 3x2xi32}
      S7:
        rule: dim(rhs, rhs_group_dimensions) == ([] if ragged in lhs_used else [groups])
        broken_by: {group_sizes: 3xi32}
      S8:
        rule: len(precision_config) <= 2
        broken_by: {precision_config: [HIGH, HIGH, HIGH]}
      S9:
        rule: >-
          shape(result) = [*result_groups, *dim(lhs, lhs_batching_dimensions),
          *drop(shape(lhs), lhs_used), *drop(shape(rhs), rhs_used)]
        bounds: ignored
        broken_by: {result: 2x3x1xf32}
