# Ops in which a group of processes computes together. An example gives the first process's results.
format: 1

structs:
  channel_handle:
    fields: {handle: int, type: int}

builtins:
  groups_of: {is: "attr -> list[list[int]]", summary: "Replica groups as lists of ids, also where the axes of a mesh give them."}
  is_replica_groups: {is: "attr -> bool", summary: "Whether an attribute is a matrix of ids, or names axes of a mesh."}
  is_dense: {is: "attr -> bool", summary: Whether an attribute lists its elements.}

functions:
  any_size:
    summary: A size that only a run knows.
    takes: {}
    formula: either([0, 9223372036854775807])
  with_dim:
    summary: A tensor's shape with one size replaced.
    takes: {t: type, dimension: int, length: int}
    formula: put(shape(t), [dimension], [length])
  is_multiple:
    summary: Whether a size is a whole number of times another, which says nothing if that is zero.
    takes: {length: int, part: int}
    formula: part == 0 or length % part == 0
  without_padding:
    summary: Ids without the -1 that fills up the shorter groups.
    takes: {padded: "list[int]"}
    formula: flatten([[] if id == -1 else [id] for id in padded])
  is_scalar_fold:
    summary: Whether a body folds one scalar, in any precision, into another.
    takes: {body: func}
    formula: is_loose_fold(body, 1) and rank(output_types(body)) == 0
  has_roots:
    summary: Whether the last operand holds a root for each of the others.
    takes: {operands: "list[type]"}
    formula: 2 <= len(operands) and is_identical(operands[-1], tensor([len(operands) - 1], i32))

templates:
  collective:
    traits: [side_effects, mixed_precision, communicates]
    cost: communication
    inputs:
      X1: {name: channel_type, in: channel_handle, spelled: type, default: "0", stored: {never: true}}
      X2: {name: channel_handle, type: channel_handle, optional: true}
    let:
      num_ids: num_partitions if 0 < channel_id else num_replicas
    example: {num_replicas: 2, num_partitions: 1, channel_id: 0, channel_type: 0}
  grouped:
    like: collective
    let:
      groups: groups_of(replica_groups)
      ids: flatten(groups)
      columns: len(groups[0]) if 0 < len(ids) else num_ids
    example:
      replica_groups: "dense<[[0, 1]]> : tensor<1x2xi64>"
  # Here a channel does not make the ids those of partitions: it joins all partitions of each replica.
  grouped_across:
    like: grouped
    let:
      num_ids: num_replicas * num_partitions if use_global_device_ids else num_replicas
      group_size: columns * num_partitions if 0 < channel_id and not use_global_device_ids else columns

ops:
  all_gather:
    since: 0.9.0
    like: grouped_across
    summary: Gives each process of a group the operands of all, joined along a dimension.
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: all_gather_dim, type: int}
      I3: {name: replica_groups, type: any}
      I4: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
      I5: {name: use_global_device_ids, type: flag}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      factor: group_size if is_defined(groups) else any_size
    changes:
      1.5.0:
        allows: taking several operands
        renames: true
        before: len(operands) == 1
        used_by: {operands: [2x1xf32, 2x1xf32], results: [2x2xf32, 2x2xf32]}
    example:
      operands: ["2x1xf32 = [[1.0], [2.0]]"]
      all_gather_dim: 1
      results: ["2x2xf32 = [[1.0, 1.0], [2.0, 2.0]]"]
    rules:
      I3:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: 0 <= all_gather_dim and all_gather_dim < rank(operands)
        broken_by: {all_gather_dim: 2}
      C2:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
      C3:
        rule: len(ids) == num_ids
        when: is_defined(groups)
        broken_by: {num_replicas: 3}
        upstream:
          rule: len(ids) in [0, num_ids]
          why: XLA reads an empty list as one group of all the processes.
          accepts: {replica_groups: "dense<> : tensor<0x0xi64>"}
      C4:
        rule: 0 <= ids < len(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 2]]> : tensor<1x2xi64>"}
      C5:
        rule: 0 < channel_id
        when: use_global_device_ids
        broken_by: {use_global_device_ids: true}
        upstream:
          rule: 0 <= channel_id
          why: Upstream takes global ids on channel 0, or with no channel.
          accepts: {use_global_device_ids: true}
          broken_by: {use_global_device_ids: true, channel_id: -1}
      C6:
        rule:
          - element_type(results) = element_type(operands)
          - shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor) for t in operands]
        broken_by: {results: [2x4xf32]}
        upstream:
          rule:
            - element_type(results) = element_type(operands)
            - shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor if is_running else any_size) for t in operands]
            - all(is_multiple(dim(results, all_gather_dim), dim(operands, all_gather_dim)))
          bounds: ignored
          why: Until it runs, upstream takes any whole ratio of sizes, whatever the size of the groups.
          accepts: {results: [2x4xf32]}
          broken_by: {results: [3x2xf32]}
      U1:
        rule: 0 < dim(operands, all_gather_dim)
        when: not is_running
        why: Upstream does not gather along an empty dimension.
        broken_by: {operands: [2x0xf32], results: [2x0xf32]}
      U2:
        rule: 0 < len(flatten(groups))
        when: use_global_device_ids and is_defined(groups)
        why: Upstream does not read an empty list as all the processes when ids are global.
        broken_by: {replica_groups: "dense<> : tensor<0x0xi64>", use_global_device_ids: true, channel_id: 1, num_replicas: 0, num_partitions: 0}

  all_reduce:
    since: 0.9.0
    like: grouped_across
    summary: Gives each process of a group the fold of the operands of all.
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: replica_groups, type: any}
      I3: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
      I4: {name: use_global_device_ids, type: flag}
      I5: {name: computation, type: region}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      E: element_type(output_types(computation)[0])
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(operands) == element_type(results)
        used_by: {computation: "(f64, f64) -> (f64)", results: [2xf64]}
      1.5.0:
        allows: taking several operands
        renames: true
        before: len(operands) == 1
        used_by: {operands: [2xf32, 2xf32], results: [2xf32, 2xf32]}
    example:
      operands: ["2xf32 = [1.0, 2.5]"]
      computation: (f32, f32) -> (f32) = add
      results: ["2xf32 = [2.0, 5.0]"]
    rules:
      I2:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
        upstream:
          rule: is_unique(without_padding(ids))
          why: Upstream fills up the shorter groups with -1.
          accepts: {replica_groups: "dense<[[0, -1], [1, -1]]> : tensor<2x2xi64>"}
      C2:
        rule: len(ids) == num_ids
        when: is_defined(groups)
        broken_by: {num_replicas: 3}
        upstream:
          rule: len(without_padding(ids)) in [0, num_ids]
          why: XLA reads an empty list as one group of all the processes, and -1 as padding.
          accepts: {replica_groups: "dense<> : tensor<0x0xi64>"}
      C3:
        rule: 0 <= ids < len(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 2]]> : tensor<1x2xi64>"}
        upstream:
          rule: -1 <= ids < len(without_padding(ids)) and (0 < len(ids) or not use_global_device_ids)
          why: Upstream fills up the shorter groups with -1, and needs some group when ids are global.
          accepts: {replica_groups: "dense<[[0, 1, -1]]> : tensor<1x3xi64>"}
          refuses: {replica_groups: "dense<> : tensor<0x0xi64>", use_global_device_ids: true, channel_id: 1, num_replicas: 0, num_partitions: 0}
      C4:
        rule: 0 < channel_id
        when: use_global_device_ids
        broken_by: {use_global_device_ids: true}
      C5:
        rule: is_exact_fold(computation) and len(output_types(computation)) == 1 and all(is_promotable(operands, E))
        broken_by: {computation: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: is_scalar_fold(computation) and all(is_accumulable(operands, E))
          why: Upstream lets floats narrow, booleans count as integers, and the body's second argument be any float.
          accepts: {computation: "(f16, f16) -> (f16)", results: [2xf16]}
        hlo:
          rule: is_scalar_fold(computation) and all(is_alike(operands, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {operands: [2xi8], computation: "(i32, i32) -> (i32)", results: [2xi32]}
      C6:
        rule: shape(results) = shape(operands)
        broken_by: {results: [3xf32]}
      C7:
        rule: element_type(results) = E
        broken_by: {results: [2xi32]}
        upstream:
          rule: baseline_element_type(results) = baseline_element_type(E)
          why: Upstream lets a result have other scales than the body.
          accepts:
            operands: ["2x!quant.uniform<i8:f32, 0.5>"]
            computation: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            results: ["2x!quant.uniform<i8:f32, 0.25>"]

  all_to_all:
    since: 0.9.0
    like: grouped
    summary: Splits each process's operands, deals the parts out to its group, and joins what each is dealt.
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: split_dimension, type: int}
      I3: {name: concat_dimension, type: int}
      I4: {name: split_count, type: int}
      I5: {name: replica_groups, type: any}
      I6: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      parts: "[tensor(with_dim(t, split_dimension, dim(t, split_dimension) // split_count), element_type(t)) for t in operands]"
      columns: len(groups[0]) if 0 < len(ids) else 0
    changes:
      1.5.0:
        allows: taking several operands
        renames: true
        before: len(operands) == 1
        used_by: {operands: [1x4xf32, 1x4xf32], results: [2x2xf32, 2x2xf32]}
    example:
      operands: ["1x4xf32 = [[1.0, 2.0, 3.0, 4.0]]"]
      split_dimension: 1
      concat_dimension: 0
      split_count: 2
      results: ["2x2xf32 = [[1.0, 2.0], [1.0, 2.0]]"]
    rules:
      I5:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: 0 <= split_dimension and split_dimension < rank(operands)
        broken_by: {split_dimension: 2}
      C2:
        rule: dim(operands, split_dimension) % split_count == 0
        broken_by: {split_count: 3}
      C3:
        rule: 0 <= concat_dimension and concat_dimension < rank(operands)
        broken_by: {concat_dimension: -1}
      C4:
        rule: 0 < split_count
        broken_by: {split_count: 0}
      C5:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
      C6:
        rule: len(ids) == num_ids
        when: is_defined(groups)
        broken_by: {num_replicas: 3}
      C7:
        rule: 0 <= ids < len(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 2]]> : tensor<1x2xi64>"}
      C8:
        rule: columns == split_count
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0], [1]]> : tensor<2x1xi64>"}
        upstream:
          when: is_defined(groups) and (is_dense(replica_groups) or is_running)
          why: Until it runs, upstream does not work out the groups that the axes of a mesh give.
          accepts: {split_count: 4, results: [4x1xf32], replica_groups: '#stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [<name = "x", size = 2>]>, axes = [#stablehlo.axis_ref<name = "x">]>'}
      C9:
        rule:
          - element_type(results) = element_type(operands)
          - shape(results) = [with_dim(t, concat_dimension, dim(t, concat_dimension) * split_count) for t in parts]
        broken_by: {results: [1x4xf32]}

  reduce_scatter:
    since: 0.9.0
    like: grouped_across
    summary: Folds the operands of a group, and gives each process one part of the result.
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: scatter_dimension, type: int}
      I3: {name: replica_groups, type: any}
      I4: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
      I5: {name: use_global_device_ids, type: flag}
      I6: {name: computation, type: region}
    outputs:
      O1: {name: result, type: tensor}
    let:
      E: element_type(output_types(computation)[0])
      whole: dim(operand, scatter_dimension)
      part: whole // group_size if is_defined(groups) else any_size
    changes:
      0.17.0:
        allows: accumulating in a wider type
        before: element_type(operand) == element_type(result)
        used_by: {computation: "(f64, f64) -> (f64)", result: 2xf64}
    example:
      operand: "4xf32 = [1.0, 2.0, 3.0, 4.0]"
      scatter_dimension: 0
      computation: (f32, f32) -> (f32) = add
      result: "2xf32 = [2.0, 4.0]"
    rules:
      I3:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: whole % group_size == 0
        when: is_defined(groups)
        broken_by: {operand: 5xf32, result: 1xf32}
        upstream:
          when: is_defined(groups) and is_running
          why: Until it runs, upstream does not look at the size of the groups.
      C2:
        rule: 0 <= scatter_dimension < rank(operand)
        broken_by: {scatter_dimension: 1}
      C3:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
      C4:
        rule: len(ids) == num_ids
        when: is_defined(groups)
        broken_by: {num_replicas: 3}
        upstream:
          rule: len(ids) in [0, num_ids]
          why: XLA reads an empty list as one group of all the processes.
          accepts: {replica_groups: "dense<> : tensor<0x0xi64>"}
      C5:
        rule: 0 <= ids < len(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 2]]> : tensor<1x2xi64>"}
      C6:
        rule: 0 < channel_id
        when: use_global_device_ids
        broken_by: {use_global_device_ids: true}
      C7:
        rule: is_exact_fold(computation) and len(output_types(computation)) == 1 and is_promotable(operand, E)
        broken_by: {computation: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: is_scalar_fold(computation) and is_accumulable(operand, E)
          why: Upstream lets floats narrow, booleans count as integers, and the body's second argument be any float.
          accepts: {computation: "(f16, f16) -> (f16)", result: 2xf16}
        hlo:
          rule: is_scalar_fold(computation) and is_alike(operand, E)
          why: XLA lets only real floats differ from the body's type.
          refuses: {operand: 4xi8, computation: "(i32, i32) -> (i32)", result: 2xi32}
      C8:
        rule: shape(result) = with_dim(operand, scatter_dimension, part)
        broken_by: {result: 1xf32}
        upstream:
          rule:
            - shape(result) = with_dim(operand, scatter_dimension, part if is_running else any_size)
            - is_multiple(whole, dim(result, scatter_dimension))
          bounds: ignored
          why: Until it runs, upstream takes any whole ratio of sizes, whatever the size of the groups.
          accepts: {result: 1xf32}
          broken_by: {result: 3xf32}
      C9:
        rule: element_type(result) = E
        broken_by: {result: 2xi32}
      U1:
        rule: 0 < whole and 0 < dim(result, scatter_dimension)
        when: not is_running and is_known(whole) and is_known(dim(result, scatter_dimension))
        why: Upstream does not scatter along an empty dimension.
        broken_by: {operand: 0xf32, result: 0xf32}
      U2:
        rule: 0 < len(flatten(groups))
        when: use_global_device_ids and is_defined(groups)
        why: Upstream does not read an empty list as all the processes when ids are global.
        broken_by: {replica_groups: "dense<> : tensor<0x0xi64>", use_global_device_ids: true, channel_id: 1, num_replicas: 0, num_partitions: 0}

  collective_broadcast:
    since: 0.16.0
    like: grouped
    summary: Gives each process of a group the operands of its root, and any other process zeros.
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: replica_groups, type: any}
      I3: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
      I4: {name: has_dynamic_root, type: flag, since: 1.20.0}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    changes:
      1.20.0:
        allows: taking several operands
        renames: true
        before: len(operands) == 1
        used_by: {operands: [2xf32, 2xf32], results: [2xf32, 2xf32]}
    example:
      operands: ["2xf32 = [1.0, 2.0]"]
      results: ["2xf32 = [1.0, 2.0]"]
    rules:
      I2:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
      C2:
        rule: 0 <= ids < num_ids
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 2]]> : tensor<1x2xi64>"}
      C3:
        rule: [1 <= len(operands), type(results) = type(operands)]
        when: not has_dynamic_root
        broken_by: {results: [3xf32]}
      C4:
        rule: [has_roots(operands), "type(results) = type(operands[:-1])"]
        when: has_dynamic_root
        broken_by: {has_dynamic_root: true, operands: [2xf32, 2xi32]}
      C5:
        rule: len(results) == len(operands) - (1 if has_dynamic_root else 0)
        implied_by: C3
      C6:
        rule: 0 <= value(operands[-1]) < columns
        when: has_dynamic_root and is_defined(groups)
        broken_by: {has_dynamic_root: true, operands: [2xf32, "1xi32 = [2]"]}
        upstream:
          when: has_dynamic_root and is_defined(groups) and is_running
          why: Until it runs, upstream does not look at the roots.

  collective_reduce:
    since: 1.19.0
    like: grouped
    summary: Gives the root of a group the fold of the operands of all, and every other process zeros.
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: replica_groups, type: any}
      I3: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
      I4: {name: has_dynamic_root, type: flag}
      I5: {name: computation, type: region}
      X3: {name: use_global_device_ids, type: flag}
    outputs:
      O1: {name: results, type: tensor, variadic: true}
    let:
      E: element_type(output_types(computation)[0])
      data: operands[:-1] if has_dynamic_root else operands
      num_ids: num_replicas * num_partitions if use_global_device_ids else num_partitions if 0 < channel_id else num_replicas
    example:
      operands: ["2xf32 = [1.0, 2.5]"]
      computation: (f32, f32) -> (f32) = add
      results: ["2xf32 = [2.0, 5.0]"]
    rules:
      I2:
        rule: is_replica_groups(replica_groups)
        broken_by: {replica_groups: "dense<[0, 1]> : tensor<2xi64>"}
      C1:
        rule: is_unique(ids)
        when: is_defined(groups)
        broken_by: {replica_groups: "dense<[[0, 0]]> : tensor<1x2xi64>"}
        upstream:
          rule: is_unique(without_padding(ids))
          why: Upstream fills up the shorter groups with -1.
          accepts: {replica_groups: "dense<[[0, -1], [1, -1]]> : tensor<2x2xi64>"}
      C2:
        rule: 0 <= ids < num_ids
        when: is_defined(groups)
        broken_by: {num_replicas: 1}
        upstream:
          rule: -1 <= ids < num_ids
          why: Upstream fills up the shorter groups with -1.
          accepts: {replica_groups: "dense<[[0, 1, -1]]> : tensor<1x3xi64>"}
      C3:
        rule: ["has_roots(operands) if has_dynamic_root else 1 <= len(operands)", shape(results) = shape(data)]
        broken_by: {results: [3xf32]}
      C4:
        rule: is_exact_fold(computation) and len(output_types(computation)) == 1 and all(is_promotable(data, E))
        broken_by: {computation: "(f32, f32, f32) -> (f32)"}
        upstream:
          rule: is_scalar_fold(computation) and all(is_accumulable(data, E))
          why: Upstream lets floats narrow, booleans count as integers, and the body's second argument be any float.
          accepts: {computation: "(f16, f16) -> (f16)", results: [2xf16]}
        hlo:
          rule: is_scalar_fold(computation) and all(is_alike(data, E))
          why: XLA lets only real floats differ from the body's type.
          refuses: {operands: [2xi8], computation: "(i32, i32) -> (i32)", results: [2xi32]}
      S1:
        rule: element_type(results) = E
        broken_by: {results: [2xi32]}
        upstream:
          rule: baseline_element_type(results) = baseline_element_type(E)
          why: Upstream lets a result have other scales than the body.
          accepts:
            operands: ["2x!quant.uniform<i8:f32, 0.5>"]
            computation: "(!quant.uniform<i8:f32, 0.5>, !quant.uniform<i8:f32, 0.5>) -> (!quant.uniform<i8:f32, 0.5>)"
            results: ["2x!quant.uniform<i8:f32, 0.25>"]
      U1:
        rule: ids < len(without_padding(ids))
        when: is_defined(groups)
        why: Upstream wants the ids to run from 0 without a gap.
        broken_by: {replica_groups: "dense<[[1]]> : tensor<1x1xi64>"}
      U2:
        rule: 0 < len(flatten(groups))
        when: use_global_device_ids and is_defined(groups)
        why: Upstream does not read an empty list as all the processes when ids are global.
        broken_by: {replica_groups: "dense<> : tensor<0x0xi64>", use_global_device_ids: true, channel_id: 1, num_replicas: 0, num_partitions: 0}
      U3:
        rule: 0 < channel_id
        when: use_global_device_ids
        broken_by: {use_global_device_ids: true}
        why: Upstream needs a channel when ids are global.

  collective_permute:
    since: 0.9.0
    like: collective
    summary: Sends each source's operand to its target. A process that is no target gets zeros.
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: source_target_pairs, type: matrix}
      I3: {name: channel_id, in: channel_handle, spelled: handle, default: "0"}
    outputs:
      O1: {name: result, type: tensor}
    example:
      operand: "2xf32 = [1.0, 2.0]"
      source_target_pairs: [[1, 0]]
      result: "2xf32 = [1.0, 2.0]"
    rules:
      C1:
        rule: all([len(pair) == 2 for pair in source_target_pairs])
        broken_by: {source_target_pairs: [[0, 1, 0]]}
      C2:
        rule: is_unique(column(source_target_pairs, 0))
        broken_by: {source_target_pairs: [[0, 1], [0, 0]]}
      C3:
        rule: is_unique(column(source_target_pairs, 1))
        broken_by: {source_target_pairs: [[0, 1], [1, 1]]}
      C4:
        rule: 0 <= source_target_pairs < num_ids
        broken_by: {source_target_pairs: [[0, 2]]}
      C5:
        rule: type(result) = type(operand)
        broken_by: {result: 3xf32}

  cross-replica-sum:
    since: 0.9.0
    summary: Gives each replica of a group the sum of the operands of all. Deprecated in favour of all_reduce.
    traits: [side_effects, communicates]
    cost: communication
    inputs:
      X1: {name: operand, type: tensor}
      X2: {name: replica_groups, type: matrix}
    outputs:
      O1: {name: result, type: tensor}
    example:
      num_replicas: 2
      num_partitions: 1
      operand: "2xf32 = [1.0, 2.5]"
      replica_groups: [[0, 1]]
      result: "2xf32 = [2.0, 5.0]"
    rules:
      S1:
        rule: baseline_type(result) = baseline_type(operand)
        broken_by: {result: 3xf32}
      S2:
        rule: is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas and len(flatten(replica_groups)) in [0, num_replicas]
        broken_by: {replica_groups: [[0, 0]]}
        upstream:
          when: is_running
          why: Until it runs, upstream does not look at the groups.
