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

ops:
  gather:
    summary: Takes a slice at each of many start indices, which are clamped to keep it inside.
    traits: [mixed_precision]
    cost: memory
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: start_indices, type: tensor, of: [integer]}
      I3: {name: offset_dims, in: dimension_numbers}
      I4: {name: collapsed_slice_dims, in: dimension_numbers}
      I5: {name: operand_batching_dims, in: dimension_numbers}
      I6: {name: start_indices_batching_dims, in: dimension_numbers}
      I7: {name: start_index_map, in: dimension_numbers}
      I8: {name: index_vector_dim, in: dimension_numbers}
      I9: {name: slice_sizes, type: ints}
      I10: {name: indices_are_sorted, type: bool, default: "False"}
      X1: {name: dimension_numbers, type: gather}
    outputs:
      O1: {name: result, type: tensor}
    let:
      has_index_vector: index_vector_dim < rank(start_indices)
      batch_sizes: drop(shape(start_indices), [index_vector_dim] if has_index_vector else [])
      offset_sizes: drop(slice_sizes, [*collapsed_slice_dims, *operand_batching_dims])
    example:
      operand: 3x3xi32 = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
      start_indices: 3x1xi32 = [[2], [0], [9]]
      offset_dims: [1]
      collapsed_slice_dims: [0]
      start_index_map: [0]
      index_vector_dim: 1
      slice_sizes: [1, 2]
      result: 3x2xi32 = [[7, 8], [1, 2], [7, 8]]
    rules:
      C1:
        rule: rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + len(operand_batching_dims)
        broken_by: {collapsed_slice_dims: []}
      C2:
        rule: 0 <= index_vector_dim <= rank(start_indices)
        broken_by: {index_vector_dim: 3}
      C3:
        rule: len(start_index_map) == (dim(start_indices, index_vector_dim) if has_index_vector else 1)
        broken_by: {start_index_map: [0, 1]}
      C4:
        rule: is_unique(offset_dims) and is_sorted(offset_dims)
        broken_by: {offset_dims: [2, 1], collapsed_slice_dims: []}
      C5:  # The specification's limit is rank(result), which C22 cannot define until this holds.
        rule: 0 <= offset_dims < len(batch_sizes) + len(offset_dims)
        broken_by: {offset_dims: [2]}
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
