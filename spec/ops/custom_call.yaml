# The op that calls code from outside the op set.
format: 1

structs:
  output_operand_alias:
    code: 10
    fields: {output_tuple_indices: ints, operand_index: int, operand_tuple_indices: ints}

builtins:
  holds_string: {is: "attr -> bool", summary: Whether an attribute is a string.}
  holds_dictionary: {is: "attr -> bool", summary: Whether an attribute is a dictionary.}
  holds_ui64: {is: "attr -> bool", summary: Whether an attribute is a ui64.}
  attribute_items: {is: "attr -> list[attr]", summary: The items of an array attribute.}
  index_elements: {is: "attr -> list[int]", summary: "The numbers in dense `index` elements of rank 1."}
  is_buffer: {is: "type -> bool", summary: Whether a value is a buffer.}
  leaves: {is: "type -> list[type]", summary: "All that a value holds once its tuples are opened."}
  member_at: {is: "type, list[int] -> type", summary: What a path of positions leads to inside nested tuples.}
  leaves_before: {is: "type, list[int] -> int", summary: How many leaves of nested tuples come before the end of a path.}

functions:
  is_layout_of:
    summary: Whether a layout orders all the dimensions of a value. A token has none, and a tuple no layout.
    takes: {layout: "list[int]", t: type}
    formula: >-
      len(layout) == rank(t) and 0 <= layout < rank(t) and is_unique(layout)
      if is_tensor(t) or is_buffer(t) else len(layout) == 0 and not is_tuple(t)
  are_layouts_of:
    summary: Whether there is one layout for each value, and it suits the value.
    takes: {layouts: "list[attr]", types: "list[type]"}
    formula: len(layouts) == len(types) and all([is_layout_of(index_elements(a), t) for a, t in zip(layouts, types)])
  is_pinned_as:
    summary: Whether two lists hold just a tensor, and just the buffer for it.
    takes: {tensors: "list[type]", buffers: "list[type]"}
    formula: >-
      len(tensors) == len(buffers) == 1 and is_tensor(tensors[0]) and is_buffer(buffers[0])
      and shape(tensors) == shape(buffers) and element_type(tensors) == element_type(buffers)

ops:
  custom_call:
    since: 0.9.0
    summary: Calls a target that the implementation or its user provides.
    traits: [open_types, side_effects]
    cost: control
    plan: traced
    static_form:
      stablehlo.dynamic_rng_bit_generator: {op: rng_bit_generator, sizes: [output_shape]}
      stablehlo.dynamic_top_k: {op: chlo.top_k, sizes: [k]}
      stablehlo.dynamic_approx_top_k: {op: custom_call, sizes: [top_k]}
      stablehlo.dynamic_reduce_window:
        op: reduce_window
        sizes: [window_dimensions, window_strides, base_dilations, window_dilations, padding]
    of: [unquantized, quantized]
    syntax: "@call_target($inputs) @attributes : @signature"
    inputs:
      I1: {name: inputs, type: [tensor, token, tuple, future, buffer], variadic: true}
      I2: {name: call_target_name, type: string}
      I3: {name: has_side_effect, type: bool, default: "False"}
      I4: {name: backend_config, type: any, optional: true}
      I5: {name: api_version, type: int32, default: "1", stored: {code: 5}}
      I6: {name: called_computations, type: symbol, variadic: true, optional: true}
      I7: {name: output_operand_aliases, type: output_operand_alias, variadic: true, default: "[]"}
      X1: {name: operand_layouts, type: any, variadic: true, optional: true, stored: {with: result_layouts}}
      X2: {name: result_layouts, type: any, variadic: true, optional: true, stored: {with: operand_layouts}}
      X3: {name: result_tilings, type: any, variadic: true, optional: true, since: 1.18.0}
    outputs:
      O1: {name: results, type: [tensor, token, tuple, future, buffer], variadic: true}
    let:
      all_inputs: tuple(inputs)
      output: results[0] if len(results) == 1 else tuple(results)
      input_paths: "[[a.operand_index, *a.operand_tuple_indices] for a in output_operand_aliases]"
      output_paths: output_operand_aliases.output_tuple_indices
      aliases_buffer: "[is_buffer(member_at(output, path)) for path in output_paths]"
      # The place of each aliased buffer among all leaves. Other aliases get negative numbers, all different.
      unplaced: "[-1 - n for n in range(len(output_paths))]"
      input_places: >-
        [leaves_before(all_inputs, path) if buffer else none
        for path, buffer, none in zip(input_paths, aliases_buffer, unplaced)]
      output_places: >-
        [leaves_before(output, path) if buffer else none
        for path, buffer, none in zip(output_paths, aliases_buffer, unplaced)]
      output_buffer_count: sum([1 if is_buffer(t) else 0 for t in leaves(output)])
      aliased_buffer_count: sum([1 if buffer else 0 for buffer in aliases_buffer])
    changes:
      1.3.0:
        allows: the typed calling convention
        before: api_version != 4 and not (is_present(backend_config) and holds_dictionary(backend_config))
        used_by: {api_version: 4}
      1.17.0:
        allows: taking futures
        before: all([is_tensor(t) or is_token(t) or is_tuple(t) or is_buffer(t) for t in inputs])
        used_by: {inputs: ["!stablehlo.future<tensor<2xf32>>"]}
    example:
      inputs: ["2xf32 = [1.0, 2.0]"]
      call_target_name: Sharding
      results: ["2xf32 = [1.0, 2.0]"]
    rules:
      I4:
        rule: holds_string(backend_config) or holds_dictionary(backend_config)
        when: is_present(backend_config)
        broken_by: {backend_config: "7 : i32"}
      X3:
        rule: is_defined(index_elements(attribute_items(result_tilings)))
        when: is_present(result_tilings)
        broken_by: {result_tilings: ["[dense<1.0> : tensor<1xf32>]"]}
      S1:
        rule: >-
          all([is_identical(member_at(all_inputs, source), member_at(output, target))
          for source, target in zip(input_paths, output_paths)])
        broken_by:
          output_operand_aliases: [{output_tuple_indices: [], operand_index: 1, operand_tuple_indices: []}]
      U1:
        rule: 0 <= api_version <= 4
        why: Upstream knows five versions of the calling convention.
        broken_by: {api_version: 5}
      U2:
        rule: holds_dictionary(backend_config) == (api_version == 4)
        when: is_present(backend_config)
        why: Upstream wants a dictionary for the typed calling convention, and a string for the others.
        broken_by: {backend_config: "{size = 1}"}
      U3:
        rule: is_present(operand_layouts) == is_present(result_layouts)
        why: Upstream wants layouts on both sides or on neither.
        broken_by: {operand_layouts: ["dense<0> : tensor<1xindex>"]}
      U4:
        rule: are_layouts_of(operand_layouts, inputs)
        when: is_present(operand_layouts)
        why: Upstream checks layouts, which the specification does not mention.
        broken_by: {operand_layouts: ["dense<1> : tensor<1xindex>"], result_layouts: ["dense<0> : tensor<1xindex>"]}
      U5:
        rule: are_layouts_of(result_layouts, members(output) if is_tuple(output) else results)
        when: is_present(result_layouts)
        why: Upstream checks layouts, which the specification does not mention.
        broken_by: {operand_layouts: ["dense<0> : tensor<1xindex>"], result_layouts: []}
      U6:
        rule: len(inputs) == 0 and is_buffer(output)
        when: call_target_name == "CreateBuffer"
        why: Upstream gives this target a meaning.
        broken_by: {call_target_name: CreateBuffer}
      U7:
        rule: is_pinned_as(inputs, results)
        when: call_target_name == "Pin"
        why: Upstream gives this target a meaning.
        broken_by: {call_target_name: Pin}
      U8:
        rule: is_pinned_as(results, inputs)
        when: call_target_name == "Unpin"
        why: Upstream gives this target a meaning.
        broken_by: {call_target_name: Unpin}
      U9:
        rule: is_unique(input_places) and is_unique(output_places)
        why: Upstream lets a buffer stand in one alias at most.
        broken_by:
          inputs: [memref<2xf32>]
          output_operand_aliases:
            - {output_tuple_indices: [0], operand_index: 0, operand_tuple_indices: []}
            - {output_tuple_indices: [1], operand_index: 0, operand_tuple_indices: []}
          results: [memref<2xf32>, memref<2xf32>]
      U10:
        rule: output_buffer_count == aliased_buffer_count
        when: call_target_name not in ["CreateBuffer", "Pin"]
        why: Upstream wants each buffer among the results to alias an input.
        broken_by: {results: [memref<2xf32>]}
