# The ops of Shardy, the dialect in which JAX says how a program is spread over devices.
format: 1

builtins:
  mesh_size: {is: "attr -> int", summary: The number of devices in a mesh.}
  mesh_sizes: {is: "attr -> list[int]", summary: "For each sharding, the number of devices in its mesh."}
  sharded_ranks: {is: "attr -> list[int]", summary: "For each sharding, the number of dimensions that it lists."}
  pieces: {is: "attr, attr -> list[list[int]]", summary: "For each sharding, into how many pieces the manual axes cut each dimension."}

functions:
  is_piece:
    summary: Whether a value is one piece of another that is cut so many times along each dimension.
    takes: {piece: type, whole: type, cuts: "list[int]"}
    formula: >-
      piece == whole if len(cuts) == 0
      else element_type(piece) == element_type(whole) and shape(piece) * cuts == shape(whole)
      and is_known(shape(piece)) == is_known(shape(whole))
  are_pieces:
    summary: Whether each value is a piece of its counterpart.
    takes: {parts: "list[type]", wholes: "list[type]", cuts: "list[list[int]]"}
    formula: >-
      len(parts) == len(wholes) == len(cuts)
      and all([is_piece(part, whole, counts) for part, whole, counts in zip(parts, wholes, cuts)])

templates:
  annotation:
    cost: free
    inputs:
      X1: {name: input, type: [tensor, token], of: [usual, per_axis, index]}
    outputs:
      O1: {name: result, type: [tensor, token], of: [usual, per_axis, index]}
    example:
      input: "2xf32 = [1.0, 2.0]"
      result: "2xf32 = [1.0, 2.0]"
    rules:
      S1:
        rule: [type(result) = type(input), "is_identical(result, input)"]
        broken_by: {result: 3xf32}
  sharded_annotation:
    like: annotation
    syntax: "$input @sharding @attributes : @same_type"
    inputs:
      X2: {name: sharding, type: any}
    example:
      sharding: '#sdy.sharding<mesh<["x"=2]>, [{"x"}]>'
    rules:
      S2:
        rule: sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]
        broken_by: {sharding: '#sdy.sharding<mesh<["x"=2]>, [{"x"}, {}]>'}

ops:
  sdy.mesh:
    summary: Names an arrangement of devices along axes.
    cost: free
    syntax: "@mesh @attributes"
    inputs:
      X1: {name: sym_name, type: string}
      X2: {name: mesh, type: any}
    example:
      sym_name: '"devices"'
      mesh: '#sdy.mesh<["x"=2, "y"=3]>'
    rules:
      S1:
        rule: 0 < mesh_size(mesh)
        broken_by: {mesh: '#sdy.mesh<["x"=2, "x"=3]>'}

  sdy.constant:
    summary: Gives a tensor written in the program. Shardy's passes put it in the place of `constant`.
    traits: [constant]
    cost: free
    syntax: "@attributes $value @type_of_value"
    inputs:
      X1: {name: value, type: elements}
    outputs:
      O1: {name: output, type: tensor}
    example:
      value: 2xi32 = [4, 5]
      output: 2xi32 = [4, 5]
    rules:
      S1:
        rule: [type(output) = type(value), "is_identical(output, value)"]
        when: >-
          not (is_quantized(output) and is_static(output) and bits(value) == bits(output) and shape(value) == shape(output)
          and (is_signed(value) or element_type(value) == storage_type(output)))
        broken_by: {output: 3xi32}

  sdy.sharding_constraint:
    like: sharded_annotation
    summary: Passes a value on, and tells a partitioner how it should be split.
    plan: identity

  sdy.reshard:
    like: sharded_annotation
    summary: Passes a value on, and tells a partitioner to split it anew.
    plan: identity

  sdy.propagation_barrier:
    like: annotation
    summary: Passes a value on, and lets shardings spread through it one way at most.
    plan: identity
    syntax: "$input allowed_direction=@direction @attributes : @same_type"
    inputs:
      X1: {type: tensor}
      X2: {name: allowed_direction, type: int32}
    example:
      allowed_direction: 1
    rules:
      S2:
        rule: 0 <= allowed_direction <= 2
        broken_by: {allowed_direction: 3}

  sdy.sharding_group:
    summary: Tells a partitioner to split all the values of a group alike.
    cost: free
    syntax: "$input group_id=$group_id @attributes : @operand_types"
    inputs:
      X1: {name: input, type: tensor, of: [usual, per_axis, index]}
      X2: {name: group_id, type: int}
    example:
      input: "2xf32 = [1.0, 2.0]"
      group_id: 0

  sdy.manual_computation:
    summary: Gives each device of a mesh its piece of the inputs, runs a body there, and joins the results.
    traits: [isolated, side_effects]
    cost: control
    syntax: "($tensors) @manual @attributes : @signature"
    inputs:
      X1: {name: tensors, type: [tensor, token], of: [usual, per_axis], variadic: true}
      X2: {name: in_shardings, type: any}
      X3: {name: out_shardings, type: any}
      X4: {name: manual_axes, type: any}
      X5: {name: body, type: region}
    outputs:
      O1: {name: results, type: [tensor, token], of: [usual, per_axis], variadic: true}
    let:
      devices: "[*mesh_sizes(in_shardings), *mesh_sizes(out_shardings)]"
      num_processes: num_replicas * num_partitions
    example:
      tensors: ["4xf32 = [1.0, 2.0, 3.0, 4.0]"]
      in_shardings: '#sdy.sharding_per_value<[<mesh<["x"=2]>, [{"x"}]>]>'
      out_shardings: '#sdy.sharding_per_value<[<mesh<["x"=2]>, [{"x"}]>]>'
      manual_axes: '#sdy<manual_axes{"x"}>'
      body: |
        { ^bb0(%piece: tensor<2xf32>):
          %swapped = "stablehlo.collective_permute"(%piece) {
            source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,
            channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>
          } : (tensor<2xf32>) -> tensor<2xf32>
          sdy.return %swapped : tensor<2xf32>
        }
      results: ["4xf32 = [3.0, 4.0, 1.0, 2.0]"]
    rules:
      S1:
        rule: are_pieces(input_types(body), tensors, pieces(in_shardings, manual_axes))
        broken_by: {tensors: [6xf32]}
      S2:
        rule: are_pieces(output_types(body), results, pieces(out_shardings, manual_axes))
        broken_by: {results: [2xf32]}
      S3:
        rule: same(devices)
        broken_by: {out_shardings: '#sdy.sharding_per_value<[<mesh<["x"=2, "y"=2]>, [{"x"}]>]>'}
      # One process starts a thread for each device.
      S4:
        rule: devices == 1 or num_processes == 1 or devices == num_processes
        broken_by: {num_replicas: 1, num_partitions: 3}

  sdy.return: {like: return, summary: Ends the body of a manual computation and gives its results.}
