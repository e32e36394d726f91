# Ops that read or write at positions computed by the program.
format: 1

structs:
  gather:
    sparse: true
    fields:
      offset_dims: ints
      collapsed_slice_dims: ints
      operand_batching_dims: ints
      start_indices_batching_dims: ints
      start_index_map: ints
      index_vector_dim: int
  scatter:
    sparse: true
    fields:
      update_window_dims: ints
      inserted_window_dims: ints
      input_batching_dims: ints
      scatter_indices_batching_dims: ints
      scatter_dims_to_operand_dims: ints
      index_vector_dim: int

functions:
  batch_shape:
    summary: The shape of a tensor of indices, without the dimension that holds each index's parts.
    takes: {indices: type, vector_dim: int}
    formula: drop(shape(indices), [vector_dim] if vector_dim < rank(indices) else [])
  index_length:
    summary: How many parts each index has in a tensor of indices.
    takes: {indices: type, vector_dim: int}
    formula: dim(indices, vector_dim) if vector_dim < rank(indices) else 1

templates:
  gathering:
    traits: [mixed_precision]
    cost: memory
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: start_indices, type: tensor, of: [integer]}
    outputs:
      O1: {name: result, type: tensor}
    let:
      batch_sizes: batch_shape(start_indices, index_vector_dim)
      offset_sizes: drop(sizes, [*collapsed_slice_dims, *operand_batching_dims])
    example:
      operand: 3x3xi32 = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
      start_indices: 3x1xi64 = [[2], [0], [9]]
      offset_dims: [1]
      collapsed_slice_dims: [0]
      start_index_map: [0]
      index_vector_dim: 1
      result: 3x2xi32 = [[7, 8], [1, 2], [7, 8]]
    rules:
      C1:
        rule: rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + len(operand_batching_dims)
        broken_by: {collapsed_slice_dims: []}
      C2:
        rule: 0 <= index_vector_dim <= rank(start_indices)
        broken_by: {index_vector_dim: 3}
      C3:
        rule: len(start_index_map) == index_length(start_indices, index_vector_dim)
        broken_by: {start_index_map: [0, 1]}
      C4:
        rule: is_unique(offset_dims) and is_sorted(offset_dims)
        broken_by: {offset_dims: [2, 1], collapsed_slice_dims: []}
      C5:  # The specification's limit is rank(result), which cannot be defined until this holds.
        rule: 0 <= offset_dims < len(batch_sizes) + len(offset_dims)
        broken_by: {offset_dims: [2]}

ops:
  gather:
    since: 0.9.0
    like: gathering
    summary: Takes a slice at each of many start indices, which are clamped to keep it inside.
    inputs:
      I3: {name: offset_dims, in: dimension_numbers}
      I4: {name: collapsed_slice_dims, in: dimension_numbers}
      I5: {name: operand_batching_dims, in: dimension_numbers, since: 1.1.0}
      I6: {name: start_indices_batching_dims, in: dimension_numbers, since: 1.1.0}
      I7: {name: start_index_map, in: dimension_numbers}
      I8: {name: index_vector_dim, in: dimension_numbers}
      I9: {name: slice_sizes, type: ints}
      I10: {name: indices_are_sorted, type: bool, default: "False"}
      X1: {name: dimension_numbers, type: gather}
    let: {sizes: slice_sizes}
    example: {slice_sizes: [1, 2]}
    more_examples:
      - start_indices: 3xui64 = [2, 0, 18446744073709551615]
        offset_dims: []
        collapsed_slice_dims: [1]
        operand_batching_dims: [0]
        start_indices_batching_dims: [0]
        start_index_map: [1]
        slice_sizes: [1, 1]
        result: 3xi32 = [3, 4, 9]
    rules:
      C6:
        rule: is_unique([*collapsed_slice_dims, *operand_batching_dims])
        broken_by: {offset_dims: [], collapsed_slice_dims: [0, 0]}
      C7:
        rule: is_sorted(collapsed_slice_dims)
        broken_by: {offset_dims: [], collapsed_slice_dims: [1, 0]}
      C8:
        rule: 0 <= collapsed_slice_dims < rank(operand)
        broken_by: {collapsed_slice_dims: [2]}
      C9:
        rule: slice_sizes[collapsed_slice_dims] <= 1
        when: len(slice_sizes) == rank(operand)
        broken_by: {slice_sizes: [2, 2]}
      C10:
        rule: is_sorted(operand_batching_dims)
        broken_by: {offset_dims: [], collapsed_slice_dims: [], operand_batching_dims: [1, 0]}
      C11:
        rule: 0 <= operand_batching_dims < rank(operand)
        broken_by: {offset_dims: [], operand_batching_dims: [2]}
      C12:
        rule: slice_sizes[operand_batching_dims] <= 1
        broken_by: {offset_dims: [], operand_batching_dims: [1]}
      C13:
        rule: is_unique(start_indices_batching_dims)
        broken_by: {start_indices_batching_dims: [0, 0]}
      C14:
        rule: 0 <= start_indices_batching_dims < rank(start_indices)
        broken_by: {start_indices_batching_dims: [2]}
      C15:
        rule: index_vector_dim not in start_indices_batching_dims
        broken_by: {start_indices_batching_dims: [1]}
      C16:
        rule: len(operand_batching_dims) == len(start_indices_batching_dims)
        broken_by: {start_indices_batching_dims: [0]}
      C17:
        rule: dim(operand, operand_batching_dims) == dim(start_indices, start_indices_batching_dims)
        broken_by: {operand: 3x4xi32, offset_dims: [], operand_batching_dims: [1], start_indices_batching_dims: [0], slice_sizes: [1, 1]}
      C18:
        rule: is_unique([*start_index_map, *operand_batching_dims])
        broken_by: {start_indices: 3x2xi32, start_index_map: [0, 0]}
      C19:
        rule: 0 <= start_index_map < rank(operand)
        broken_by: {start_index_map: [2]}
      C20:
        rule: len(slice_sizes) == rank(operand)
        broken_by: {slice_sizes: [1, 2, 1]}
      C21:
        rule: 0 <= slice_sizes <= shape(operand)
        broken_by: {slice_sizes: [1, 4]}
      C22:
        rule: shape(result) = weave(batch_sizes, offset_dims, offset_sizes)
        broken_by: {slice_sizes: [1, 3]}
      C23:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 3x2xf32}

  dynamic_gather:
    since: 0.9.0
    like: gathering
    summary: Gathers slices whose sizes are an operand.
    static_form: gather
    inputs:
      I3: {name: slice_sizes, type: tensor, of: [integer]}
      I4: {name: offset_dims, in: dimension_numbers}
      I5: {name: collapsed_slice_dims, in: dimension_numbers}
      I6: {name: start_index_map, in: dimension_numbers}
      I7: {name: index_vector_dim, in: dimension_numbers}
      I8: {name: indices_are_sorted, type: bool, default: "False"}
      X1: {name: operand_batching_dims, in: dimension_numbers, since: 1.1.0}
      X2: {name: start_indices_batching_dims, in: dimension_numbers, since: 1.1.0}
      X3: {name: dimension_numbers, type: gather}
    let: {sizes: value(slice_sizes)}
    example: {slice_sizes: "2xi64 = [1, 2]"}
    more_examples:
      - start_indices: 3xui64 = [2, 0, 18446744073709551615]
        offset_dims: []
        collapsed_slice_dims: [1]
        operand_batching_dims: [0]
        start_indices_batching_dims: [0]
        start_index_map: [1]
        slice_sizes: "2xi64 = [1, 1]"
        result: 3xi32 = [3, 4, 9]
    rules:
      I3:
        rule: rank(slice_sizes) == 1 and is_static(slice_sizes)
        broken_by: {slice_sizes: 1x2xi32}
      C6:
        rule: is_unique([*collapsed_slice_dims, *operand_batching_dims]) and is_sorted(collapsed_slice_dims)
        broken_by: {offset_dims: [], collapsed_slice_dims: [1, 0]}
      C7:
        rule: 0 <= collapsed_slice_dims < rank(operand)
        broken_by: {collapsed_slice_dims: [2]}
      C8:
        rule: sizes[collapsed_slice_dims] <= 1
        broken_by: {slice_sizes: "2xi32 = [2, 2]"}
      C9:
        rule: is_unique([*start_index_map, *operand_batching_dims])
        broken_by: {start_indices: 3x2xi32, start_index_map: [0, 0]}
      C10:
        rule: 0 <= start_index_map < rank(operand)
        broken_by: {start_index_map: [2]}
      C11:
        rule: size(slice_sizes) == rank(operand)
        broken_by: {slice_sizes: 3xi32}
      C12:
        rule: 0 <= sizes <= shape(operand)
        broken_by: {slice_sizes: "2xi32 = [1, 4]"}
      C13:
        rule: shape(result) = weave(batch_sizes, offset_dims, offset_sizes)
        broken_by: {slice_sizes: "2xi32 = [1, 3]"}
      C14:
        rule: element_type(result) = element_type(operand)
        broken_by: {result: 3x2xf32}
      # The specification leaves batching dimensions out. These are gather's rules for them.
      S1:
        rule: is_sorted(operand_batching_dims)
        broken_by: {start_indices: 3x0xi32, start_index_map: [], offset_dims: [], collapsed_slice_dims: [], operand_batching_dims: [1, 0], result: 3xi32}
      S2:
        rule: 0 <= operand_batching_dims < rank(operand)
        broken_by: {offset_dims: [], operand_batching_dims: [2], result: 3xi32}
      S3:
        rule: sizes[operand_batching_dims] <= 1
        broken_by: {offset_dims: [], operand_batching_dims: [1], result: 3xi32}
      S4:
        rule: is_unique(start_indices_batching_dims)
        broken_by: {start_indices_batching_dims: [0, 0]}
      S5:
        rule: 0 <= start_indices_batching_dims < rank(start_indices)
        broken_by: {start_indices_batching_dims: [2]}
      S6:
        rule: index_vector_dim not in start_indices_batching_dims
        broken_by: {start_indices_batching_dims: [1]}
      S7:
        rule: len(operand_batching_dims) == len(start_indices_batching_dims)
        broken_by: {start_indices_batching_dims: [0]}
      S8:
        rule: dim(operand, operand_batching_dims) == dim(start_indices, start_indices_batching_dims)
        broken_by: {operand: 3x4xi32, offset_dims: [], operand_batching_dims: [1], start_indices_batching_dims: [0], slice_sizes: 2xi32, result: 3xi32}

  torch_index_select:
    since: 0.9.0
    summary: Picks positions along one dimension, which are clamped. Deprecated in favour of gather.
    traits: [mixed_precision]
    cost: memory
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: index, type: tensor}
      X3: {name: dim, type: int}
      X4: {name: batch_dims, type: int}
    outputs:
      O1: {name: result, type: tensor}
    let:
      axis: dim + rank(operand) if dim < 0 else dim
      batch_rank: batch_dims + rank(index) if batch_dims < 0 else batch_dims
    example:
      operand: 2x3xi32 = [[1, 2, 3], [4, 5, 6]]
      index: 2x2xi64 = [[2, 0], [1, 7]]
      dim: 1
      batch_dims: 1
      result: 2x2xi32 = [[3, 1], [5, 6]]
    rules:
      S1:
        rule: is_integer(index)
        broken_by: {index: 2x2xf32}
        upstream: {when: is_running, why: Upstream has no verifier for this op.}
      S2:
        rule: 0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index)
        broken_by: {dim: 2}
        upstream: {when: is_running, why: Upstream has no verifier for this op.}
      S3:
        rule: shape(operand)[:batch_rank] == shape(index)[:batch_rank]
        broken_by: {index: 3x2xi32}
        upstream: {when: is_running, why: Upstream has no verifier for this op.}
      S4:
        rule: type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))
        broken_by: {result: 2x3xi32}
        upstream: {when: is_running, why: Upstream has no verifier for this op.}

  scatter:
    since: 0.9.0
    summary: Folds updates into the inputs at many start indices, dropping each element that falls outside.
    traits: [mixed_precision]
    cost: memory
    inputs:
      I1: {name: inputs, type: tensor, variadic: true}
      I2:
        name: scatter_indices
        type: tensor
        of: [integer]
        upstream:
          of: [integer, boolean, index, si8, si16, si32, si64]
          why: Upstream takes indices of the types `index`, `i1` and `siN` too.
          accepts: {scatter_indices: 3x1xindex}
      I3: {name: updates, type: tensor, variadic: true}
      I4: {name: update_window_dims, in: scatter_dimension_numbers}
      I5: {name: inserted_window_dims, in: scatter_dimension_numbers}
      I6: {name: input_batching_dims, in: scatter_dimension_numbers, since: 1.1.0}
      I7: {name: scatter_indices_batching_dims, in: scatter_dimension_numbers, since: 1.1.0}
      I8: {name: scatter_dims_to_operand_dims, in: scatter_dimension_numbers}
      I9: {name: index_vector_dim, in: scatter_dimension_numbers}
      I10: {name: indices_are_sorted, type: bool, default: "False"}
      I11: {name: unique_indices, type: bool, default: "False"}
      I12: {name: update_computation, type: region}
      X1: {name: scatter_dimension_numbers, type: scatter}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      N: len(inputs)
      E: element_type(output_types(update_computation))
      input_shape: common(shape(inputs))
      update_shape: common(shape(updates))
      batch_sizes: batch_shape(scatter_indices, index_vector_dim)
      window_limits: drop(input_shape, [*inserted_window_dims, *input_batching_dims])
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(inputs) == element_type(results)
        used_by: {update_computation: "(f64, f64) -> (f64)", results: [3x3xf64]}
    example:
      inputs: ["3x3xf32 = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]"]
      scatter_indices: 3x1xi32 = [[2], [3], [2]]
      updates: ["3x2xf32 = [[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]"]
      update_window_dims: [1]
      inserted_window_dims: [0]
      scatter_dims_to_operand_dims: [0]
      index_vector_dim: 1
      update_computation: (f32, f32) -> (f32) = add
      results: ["3x3xf32 = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [67.0, 88.0, 9.0]]"]
    more_examples:
      - scatter_indices: 3x1xi64 = [[-1], [2], [9223372036854775807]]  # a window may be partly outside
        input_batching_dims: [0]
        scatter_indices_batching_dims: [0]
        inserted_window_dims: []
        scatter_dims_to_operand_dims: [1]
        results: ["3x3xf32 = [[21.0, 2.0, 3.0], [4.0, 5.0, 36.0], [7.0, 8.0, 9.0]]"]
    rules:
      C1:
        rule: same(shape(inputs))
        broken_by: {inputs: [3x3xf32, 3x4xf32], updates: [3x2xf32, 3x2xf32]}
      C2:
        rule: rank(inputs[0]) == len(update_window_dims) + len(inserted_window_dims) + len(input_batching_dims)
        broken_by: {inserted_window_dims: []}
      C3:
        rule: same(shape(updates))
        broken_by: {inputs: [3x3xf32, 3x3xf32], updates: [3x2xf32, 3x1xf32]}
      C4:
        rule: drop(update_shape, update_window_dims) == batch_sizes and update_shape[update_window_dims] <= window_limits
        when: 0 <= index_vector_dim <= rank(scatter_indices) and is_sorted(update_window_dims) and is_unique(update_window_dims)
        broken_by: {updates: [3x4xf32]}
      C5:
        rule: 0 < N == len(updates)
        broken_by: {updates: [3x2xf32, 3x2xf32]}
      C6:
        rule: element_type(updates) == element_type(inputs)
        broken_by: {updates: [3x2xi32]}
        upstream:
          rule: element_type(updates) == element_type(inputs) or all(is_accumulable(updates, E))
          why: Upstream takes updates of any type that the body can accumulate.
          accepts: {updates: [3x2xf16]}
        hlo:
          rule: element_type(updates) == element_type(inputs) or all(is_alike(updates, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [3x3xi32], updates: [3x2xi8], update_computation: "(i32, i32) -> (i32)", results: [3x3xi32]}
      C7:
        rule: is_unique(update_window_dims) and is_sorted(update_window_dims)
        broken_by: {updates: [3x2x2xf32], update_window_dims: [2, 1], inserted_window_dims: []}
      C8:
        rule: 0 <= update_window_dims < rank(updates[0])
        broken_by: {update_window_dims: [2]}
      C9:
        rule: is_unique([*inserted_window_dims, *input_batching_dims])
        broken_by: {updates: [3xf32], update_window_dims: [], inserted_window_dims: [0, 0]}
      C10:
        rule: is_sorted(inserted_window_dims)
        broken_by: {updates: [3xf32], update_window_dims: [], inserted_window_dims: [1, 0]}
      C11:
        rule: 0 <= inserted_window_dims < rank(inputs[0])
        broken_by: {inserted_window_dims: [2]}
      C12:
        rule: is_sorted(input_batching_dims)
        broken_by: {updates: [3xf32], update_window_dims: [], inserted_window_dims: [], input_batching_dims: [1, 0]}
      C13:
        rule: 0 <= input_batching_dims < rank(inputs[0])
        broken_by: {updates: [3xf32], update_window_dims: [], input_batching_dims: [2]}
      C14:
        rule: is_unique(scatter_indices_batching_dims)
        broken_by: {scatter_indices_batching_dims: [0, 0]}
      C15:
        rule: 0 <= scatter_indices_batching_dims < rank(scatter_indices)
        broken_by: {scatter_indices_batching_dims: [2]}
      C16:
        rule: index_vector_dim not in scatter_indices_batching_dims
        broken_by: {scatter_indices_batching_dims: [1]}
      C17:
        rule: len(input_batching_dims) == len(scatter_indices_batching_dims)
        broken_by: {scatter_indices_batching_dims: [0]}
      C18:
        rule: input_shape[input_batching_dims] == dim(scatter_indices, scatter_indices_batching_dims)
        broken_by: {inputs: [3x4xf32], updates: [3xf32], update_window_dims: [], input_batching_dims: [1], scatter_indices_batching_dims: [0]}
      C19:
        rule: len(scatter_dims_to_operand_dims) == index_length(scatter_indices, index_vector_dim)
        when: index_vector_dim <= rank(scatter_indices)
        broken_by: {scatter_dims_to_operand_dims: [0, 1]}
      C20:
        rule: is_unique([*scatter_dims_to_operand_dims, *input_batching_dims])
        broken_by: {scatter_indices: 3x2xi32, scatter_dims_to_operand_dims: [0, 0]}
      C21:
        rule: 0 <= scatter_dims_to_operand_dims < rank(inputs[0])
        broken_by: {scatter_dims_to_operand_dims: [2]}
      C22:
        rule: 0 <= index_vector_dim <= rank(scatter_indices)
        broken_by: {index_vector_dim: 3}
      C23:
        rule: folds_exactly(update_computation, inputs)
        broken_by: {update_computation: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: folds_loosely(update_computation, inputs, [])
          why: Upstream lets floats narrow, booleans count as integers, and the body's second half be any float.
          accepts: {update_computation: "(f16, f16) -> (f16)", results: [3x3xf16]}
        hlo:
          rule: folds_alike(update_computation, inputs)
          why: XLA lets only real floats differ from the body's type.
          refuses: {inputs: [3x3xi8], updates: [3x2xi32], update_computation: "(i32, i32) -> (i32)", results: [3x3xi32]}
      C24:
        rule: [len(results) == N, shape(results) = input_shape]
        broken_by: {results: [3x2xf32]}
      C25:
        rule: element_type(results) = E
        broken_by: {results: [3x3xi32]}
        upstream:
          rule: baseline_element_type(results) = E
          why: Upstream lets a quantized result have other scales than the body.
          accepts:
            inputs: ["3x3x!quant.uniform<i8:f32, 0.5>"]
            updates: ["3x2x!quant.uniform<i8:f32, 0.5>"]
            update_computation: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            results: ["3x3x!quant.uniform<i8:f32, 0.25>"]
        hlo:
          rule: baseline_element_type(results) = element_type(inputs)
          why: XLA takes the result's type from the input, and lets another real float be declared.
          accepts: {update_computation: "(f64, f64) -> (f64)"}
