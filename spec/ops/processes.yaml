# A process's place in the grid, its messages to other processes and to the host, and futures.
format: 1

builtins:
  is_int_array: {is: "attr -> bool", summary: Whether an attribute is a list of integers in square brackets.}
  functions_in: {is: "attr -> list[func]", summary: The functions that a list of symbols names.}
  op_names: {is: "func -> list[str]", summary: "The names of the ops of a body, its return included."}
  forwards_inputs: {is: "func -> bool", summary: "Whether the operands of a body's first op are the body's arguments, in order."}

functions:
  are_static:
    summary: Whether every size of every tensor among some values is known.
    takes: {values: "list[type]"}
    formula: all([not is_tensor(t) or is_static(t) for t in values])

templates:
  process_id:
    traits: [communicates]
    cost: communication
    syntax: "@attributes : @result_types"
    outputs:
      O1: {name: result, type: tensor, of: [ui32]}
    example:
      result: ui32 = 0
    rules:
      S1:
        rule: type(result) = tensor([], ui32)
        broken_by: {result: 1xui32}

  host_or_peer:
    traits: [side_effects, communicates]
    cost: communication
    example:
      setup: '%token = "stablehlo.after_all"() : () -> !stablehlo.token'
      token: token = %token
      num_replicas: 1
      num_partitions: 2

  # Channel types: 1 is DEVICE_TO_DEVICE, 2 is DEVICE_TO_HOST and 3 is HOST_TO_DEVICE.
  transfer:
    like: host_or_peer
    inputs:
      X1: {name: channel_handle, type: channel_handle}
    let:
      num_ids: num_partitions if 0 < channel_id else num_replicas
    example: {channel_id: 1, is_host_transfer: true}
    rules:
      C1:
        rule: all([len(pair) == 2 for pair in source_target_pairs])
        broken_by: {source_target_pairs: [[0, 1, 0]]}
        upstream:
          when: is_running
          why: Until it runs, upstream does not look at the pairs.
      C2:
        rule: is_unique(column(source_target_pairs, 0))
        broken_by: {source_target_pairs: [[0, 1], [0, 0]]}
        upstream:
          when: is_running
          why: Until it runs, upstream does not look at the pairs.
      C3:
        rule: is_unique(column(source_target_pairs, 1))
        broken_by: {source_target_pairs: [[0, 1], [1, 1]]}
        upstream:
          when: is_running
          why: Until it runs, upstream does not look at the pairs.
      C4:
        rule: 0 <= source_target_pairs < num_ids
        broken_by: {source_target_pairs: [[0, 2]]}
        upstream:
          when: is_running
          why: Until it runs, upstream does not look at the pairs.

ops:
  replica_id: {since: 0.9.0, like: process_id, summary: Gives the number of the process's replica.}
  partition_id: {since: 0.9.0, like: process_id, summary: Gives the number of the process's partition.}

  send:
    since: 0.9.0
    like: transfer
    summary: Sends tensors on a channel, to another process or to the host, without waiting.
    inputs:
      I1: {name: inputs, type: tensor, of: [usual, per_axis], variadic: true}
      I2: {name: token, type: token}
      I3: {name: channel_id, in: channel_handle, spelled: handle}
      I4: {name: channel_type, in: channel_handle, spelled: type}
      I5: {name: is_host_transfer, type: bool, default: "False"}
      I6: {name: source_target_pairs, type: matrix, default: "[]", since: 1.12.0}
    outputs:
      O1: {name: result, type: token}
    example:
      inputs: ["2xf32 = [1.0, 2.0]"]
      channel_type: 2
      result: token
    rules:
      C5:
        rule: channel_type == (2 if is_host_transfer else 1)
        broken_by: {is_host_transfer: false}
      S1:
        rule: type(result) = token_type
        broken_by: {result: f32}

  recv:
    since: 0.9.0
    like: transfer
    summary: Waits for tensors on a channel, from another process or from the host.
    inputs:
      I1: {name: token, type: token}
      I2: {name: channel_id, in: channel_handle, spelled: handle}
      I3: {name: channel_type, in: channel_handle, spelled: type}
      I4: {name: is_host_transfer, type: bool, default: "False"}
      I5: {name: source_target_pairs, type: matrix, default: "[]", since: 1.12.0}
    outputs:
      O1: {name: results, type: [tensor, token], of: [usual, per_axis], variadic: true}
    example:
      channel_type: 3
      results: ["2xf32 = [1.0, 2.0]", token]  # from a host that counts
    rules:
      C5:
        rule: channel_type == (3 if is_host_transfer else 1)
        broken_by: {channel_type: 2}
      U1:
        rule: 0 < len(results) and all(is_tensor(results[:-1])) and is_token(results[-1])
        why: Upstream checks what the specification says only in prose, that the payload comes first and a token last.
        broken_by: {results: [2xf32]}
      U2:
        rule: are_static(results)
        why: Upstream needs to know how much will arrive.
        broken_by: {results: ["?xf32", token]}

  infeed:
    since: 0.9.0
    like: host_or_peer
    summary: Reads tensors that the host provides.
    inputs:
      I1: {name: token, type: token}
      I2: {name: infeed_config, type: string, default: '""'}
      X1: {name: layout, type: any, variadic: true, optional: true}
    outputs:
      O1: {name: results, type: [tensor, token], of: [usual, per_axis], variadic: true}
    example:
      results: ["2xi32 = [1, 2]", token]  # from a host that counts
    rules:
      C1:
        rule: 0 < len(results)
        broken_by: {results: []}
      C2:
        rule: all(is_tensor(results[:-1]))
        broken_by: {results: [token, token]}
      C3:
        rule: is_token(results[-1])
        broken_by: {results: [2xi32]}
      U1:
        rule: len(layout) == len(results) - 1 and all(is_int_array(layout))
        when: is_present(layout)
        why: Upstream has an attribute with a layout for each tensor.
        broken_by: {layout: [[0], [0]]}
      U2:
        rule: are_static(results)
        why: Upstream needs to know how much will arrive.
        broken_by: {results: ["?xi32", token]}

  outfeed:
    since: 0.9.0
    like: host_or_peer
    summary: Hands tensors to the host.
    inputs:
      I1: {name: inputs, type: tensor, of: [usual, per_axis], variadic: true}
      I2: {name: token, type: token}
      I3: {name: outfeed_config, type: string, default: '""'}
    outputs:
      O1: {name: result, type: token}
    example:
      inputs: ["2xf32 = [1.0, 2.0]"]
      result: token
    rules:
      S1:
        rule: type(result) = token_type
        broken_by: {result: f32}

  async_start:
    since: 1.15.0
    summary: Starts a collective or a slice, and gives a future of its result.
    traits: [isolated, side_effects]
    cost: control
    inputs:
      I1: {name: operands, type: tensor, variadic: true}
      I2: {name: body, type: region}
    outputs:
      O1: {name: result, type: future, of: [usual, per_axis]}
    example:
      operands: ["2xf32 = [1.0, 2.0]"]
      body: |
        { ^bb0(%x: tensor<2xf32>):
          %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>
          stablehlo.return %last : tensor<1xf32>
        }
      result: "!stablehlo.future<tensor<1xf32>>"
    rules:
      C1:
        rule: len(op_names(body)) == 2
        broken_by: {body: "(2xf32) -> (2xf32)"}
      C2:
        rule: >-
          op_names(body)[0] in ["stablehlo.all_gather", "stablehlo.all_reduce", "stablehlo.all_to_all",
          "stablehlo.collective_broadcast", "stablehlo.collective_permute", "stablehlo.collective_reduce",
          "stablehlo.reduce_scatter", "stablehlo.slice", "stablehlo.dynamic_slice", "stablehlo.dynamic_update_slice"]
        broken_by: {body: "(2xf32) -> (2xf32) = negate"}
      C3:
        rule: are_identical(operands, input_types(body)) and forwards_inputs(body)
        broken_by: {operands: [3xf32]}
        upstream:
          rule: are_identical(operands, input_types(body))
          why: Upstream compares only the types, so the op need not take each argument once and in order.
          accepts:
            operands: [2xf32, 2xf32]
            body: |
              { ^bb0(%unused: tensor<2xf32>, %x: tensor<2xf32>):
                %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>
                stablehlo.return %last : tensor<1xf32>
              }
      C4:
        rule:
          - type(result) = future(output_types(body))
          - len(output_types(body)) == 1 and are_identical(members(result), output_types(body))
        broken_by: {result: "!stablehlo.future<tensor<2xf32>>"}

  async_done:
    since: 1.15.0
    summary: Waits for a future, and gives its value.
    cost: free
    inputs:
      I1: {name: operand, type: future, of: [usual, per_axis]}
    outputs:
      O1: {name: result, type: tensor}
    example:
      setup: |
        %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
        %future = "stablehlo.async_start"(%pair) ({ ^bb0(%x: tensor<2xf32>):
          %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>
          stablehlo.return %last : tensor<1xf32>
        }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>
      operand: "!stablehlo.future<tensor<1xf32>> = %future"
      result: "1xf32 = [2.0]"
    rules:
      C1:
        rule: ["type(result) = members(operand)[0]", len(members(operand)) == 1]
        broken_by: {result: 2xf32}

  interpreter.run_parallel:
    summary: Runs a matrix of functions as the processes of a grid, a row for each replica.
    traits: [side_effects]
    cost: control
    inputs:
      X1: {name: inputs, type: [tensor, token], variadic: true}
      X2: {name: programs, type: any, variadic: true}
      X3: {name: infeed, type: symbol, variadic: true, optional: true}
    outputs:
      O1: {name: results, type: [tensor, token], variadic: true}
    let:
      rows: "[functions_in(row) for row in programs]"
    example:
      prelude: |
        func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {
          %id = stablehlo.replica_id : tensor<ui32>
          %sum = stablehlo.add %id, %offset : tensor<ui32>
          return %sum : tensor<ui32>
        }
      inputs: [ui32 = 10, ui32 = 20]
      programs: [["@place"], ["@place"]]
      results: [ui32 = 10, ui32 = 21]
    rules:
      S1:
        rule: 0 < len(flatten(rows)) and same([len(row) for row in rows])
        broken_by: {programs: [["@place"], []]}
      S2:
        rule: inputs == flatten([input_types(program) for program in flatten(rows)])
        broken_by: {inputs: [ui32]}
      S3:
        rule: type(results) = flatten([output_types(program) for program in flatten(rows)])
        broken_by: {results: [ui32, f32]}
      S4:
        rule: 0 < len(infeed) and all([len(input_types(f)) == 0 and is_tensor(output_types(f)) == [True] for f in infeed])
        when: is_present(infeed)
        broken_by: {infeed: ["@place"]}
