# CHLO's ops that stretch their operands to one shape before they work element by element.
format: 1

enums:
  chlo.comparison_direction: {cases: [EQ, NE, GE, GT, LE, LT]}
  chlo.comparison_type: {cases: [NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER]}

functions:
  stretched:
    summary: The size that two sizes broadcast to; a 1 gives way to the other.
    takes: {a: int, b: int}
    formula: b if a == 1 else a if b == 1 else common([a, b])
  with_rank:
    summary: A shape with sizes of 1 put before it.
    takes: {sizes: "list[int]", count: int}
    formula: "[*repeat(1, count - len(sizes)), *sizes]"
  bounds_clash:
    summary: Whether a bounded size meets a known size or another bound, and neither is 1.
    takes: {a: int, b: int}
    formula: >-
      bound_of(a) != 1 and bound_of(b) != 1
      and (bound_of(a) != bound_of(b) if is_bounded(a) and is_bounded(b) else is_bounded(a) or is_bounded(b))

templates:
  broadcasting:
    written_as: {when: is_static(lhs) and is_static(rhs) and shape(lhs) == shape(rhs) and not is_present(broadcast_dimensions)}
    traits: [open_types]
    cost: arithmetic
    of: [unquantized, quantized]
    syntax: "$lhs, $rhs @attributes : @signature"
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: rhs, type: tensor}
      X3: {name: broadcast_dimensions, type: ints, default: range(len(lower)) + len(higher) - len(lower)}
    outputs:
      O1: {name: result, type: tensor}
    let:
      lower: shape(lhs) if rank(lhs) <= rank(rhs) else shape(rhs)
      higher: shape(rhs) if rank(lhs) <= rank(rhs) else shape(lhs)
      extent: put(higher, broadcast_dimensions, stretched(lower, higher[broadcast_dimensions]))
      mixes_bounds: >-
        not is_present(broadcast_dimensions) and all(is_known(bound_of([*lower, *higher])))
        and any(bounds_clash(lower, higher[broadcast_dimensions]))
    rules:
      S1:
        rule: >-
          len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions)
          and 0 <= broadcast_dimensions < len(higher)
        broken_by: {broadcast_dimensions: [5]}
        upstream:
          when: is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)
          why: Upstream does not check where the dimensions go, but aborts on a negative one.
      S2:
        rule: shape(result) = extent
        broken_by: {lhs: 3x$dtype, rhs: 2x2x$dtype}
        upstream:
          when: is_running or is_defined(extent) and not (is_defined(result) and mixes_bounds)
          why: Upstream takes any result for shapes that do not broadcast, as to it a bounded size and a known one do not.
      S3:
        rule: element_type(result) = common(element_type([lhs, rhs]))
        broken_by: {rhs: 2x1xi64}

  # The result may be quantized with a scale of its own.
  broadcasting_rescaled:
    like: broadcasting
    traits: [commutative]
    rules:
      S3: {rule: "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))"}

  # `of` has the types for which the op means something.
  broadcasting_some:
    like: broadcasting
    inputs:
      X1:
        upstream:
          of: [unquantized, quantized]
          why: Upstream leaves the element type to be checked when the op is lowered.
          accepts: {lhs: 2xi1, rhs: 2x1xi1, result: 2x2xi1}
      X2:
        upstream:
          of: [unquantized, quantized]
          why: Upstream leaves the element type to be checked when the op is lowered.
          accepts: {lhs: 2xi1, rhs: 2x1xi1, result: 2x2xi1}
    outputs:
      O1:
        upstream:
          of: [unquantized, quantized]
          why: Upstream leaves the element type to be checked when the op is lowered.
          accepts: {lhs: 2xi1, rhs: 2x1xi1, result: 2x2xi1}

  broadcasting_bits:
    like: broadcasting
    traits: [commutative]
    of: [boolean, integer]

ops:
  chlo.broadcast_add:
    like: broadcasting_rescaled
    summary: Broadcasts, and then does as `add`.
    broadcasts: add
    example: {lhs: "2xi32 = [1, 2]", rhs: "2x1xi32 = [[10], [20]]", result: "2x2xi32 = [[11, 12], [21, 22]]"}

  chlo.broadcast_subtract:
    like: broadcasting_some
    summary: Broadcasts, and then does as `subtract`.
    broadcasts: subtract
    of: [integer, float, complex, quantized]
    example: {lhs: "2xi32 = [1, 2]", rhs: "2x1xi32 = [[10], [20]]", result: "2x2xi32 = [[-9, -8], [-19, -18]]"}

  chlo.broadcast_multiply:
    like: broadcasting
    summary: Broadcasts, and then does as `multiply`.
    broadcasts: multiply
    traits: [commutative]
    example: {lhs: "2xi32 = [1, 2]", rhs: "2x1xi32 = [[10], [20]]", result: "2x2xi32 = [[10, 20], [20, 40]]"}

  chlo.broadcast_divide:
    like: broadcasting_some
    summary: Broadcasts, and then does as `divide`.
    broadcasts: divide
    of: [integer, float, complex, quantized]
    example: {lhs: "2xi32 = [7, -9]", rhs: "2x1xi32 = [[2], [4]]", result: "2x2xi32 = [[3, -4], [1, -2]]"}

  chlo.broadcast_remainder:
    like: broadcasting_some
    summary: Broadcasts, and then does as `remainder`.
    broadcasts: remainder
    of: [integer, float, complex, quantized]
    example: {lhs: "2xi32 = [7, -9]", rhs: "2x1xi32 = [[2], [4]]", result: "2x2xi32 = [[1, -1], [3, -1]]"}

  chlo.broadcast_maximum:
    like: broadcasting_rescaled
    summary: Broadcasts, and then does as `maximum`.
    broadcasts: maximum
    example: {lhs: "2xi32 = [1, 5]", rhs: "2x1xi32 = [[3], [7]]", result: "2x2xi32 = [[3, 5], [7, 7]]"}

  chlo.broadcast_minimum:
    like: broadcasting_rescaled
    summary: Broadcasts, and then does as `minimum`.
    broadcasts: minimum
    example: {lhs: "2xi32 = [1, 5]", rhs: "2x1xi32 = [[3], [7]]", result: "2x2xi32 = [[1, 3], [1, 5]]"}

  chlo.broadcast_power:
    like: broadcasting_some
    summary: Broadcasts, and then does as `power`.
    broadcasts: power
    of: [integer, float, complex, quantized]
    cost: transcendental
    example: {lhs: "2xi32 = [2, -3]", rhs: "2x1xi32 = [[2], [3]]", result: "2x2xi32 = [[4, 9], [8, -27]]"}

  chlo.broadcast_atan2:
    like: broadcasting_some
    summary: Broadcasts, and then does as `atan2`.
    broadcasts: atan2
    of: [float, complex, quantized]
    cost: transcendental
    example: {lhs: "2xf32 = [0.0, 1.0]", rhs: "2x1xf32 = [[1.0], [-1.0]]", result: "2x2xf32 = [[0.0, 0.7853982], [3.1415927, 2.3561945]]"}
    rules:
      S3: {broken_by: {rhs: 2x1xf64}}

  chlo.broadcast_and:
    like: broadcasting_bits
    summary: Broadcasts, and then does as `and`.
    broadcasts: and
    example: {lhs: "2xi32 = [12, 5]", rhs: "2x1xi32 = [[10], [1]]", result: "2x2xi32 = [[8, 0], [0, 1]]"}

  chlo.broadcast_or:
    like: broadcasting_bits
    summary: Broadcasts, and then does as `or`.
    broadcasts: or
    example: {lhs: "2xi32 = [12, 5]", rhs: "2x1xi32 = [[10], [1]]", result: "2x2xi32 = [[14, 15], [13, 5]]"}

  chlo.broadcast_xor:
    like: broadcasting_bits
    summary: Broadcasts, and then does as `xor`.
    broadcasts: xor
    example: {lhs: "2xi32 = [12, 5]", rhs: "2x1xi32 = [[10], [1]]", result: "2x2xi32 = [[6, 15], [13, 4]]"}

  chlo.broadcast_shift_left:
    like: broadcasting_some
    summary: Broadcasts, and then does as `shift_left`.
    broadcasts: shift_left
    of: [integer]
    example: {lhs: "2xi8 = [3, -8]", rhs: "2x1xi8 = [[1], [2]]", result: "2x2xi8 = [[6, -16], [12, -32]]"}

  chlo.broadcast_shift_right_arithmetic:
    like: broadcasting_some
    summary: Broadcasts, and then does as `shift_right_arithmetic`.
    broadcasts: shift_right_arithmetic
    of: [integer]
    example: {lhs: "2xi8 = [3, -8]", rhs: "2x1xi8 = [[1], [2]]", result: "2x2xi8 = [[1, -4], [0, -2]]"}

  chlo.broadcast_shift_right_logical:
    like: broadcasting_some
    summary: Broadcasts, and then does as `shift_right_logical`.
    broadcasts: shift_right_logical
    of: [integer]
    example: {lhs: "2xi8 = [3, -8]", rhs: "2x1xi8 = [[1], [2]]", result: "2x2xi8 = [[1, 124], [0, 62]]"}

  chlo.broadcast_next_after:
    like: broadcasting_some
    summary: Broadcasts, and then does as `chlo.next_after`.
    means: rhs if lhs == rhs else nextafter(lhs, rhs)
    of: [float]
    example: {lhs: "2xf8E4M3FN = [1.0, 2.0]", rhs: "2x1xf8E4M3FN = [[0.0], [4.0]]", result: "2x2xf8E4M3FN = [[0.9375, 1.875], [1.125, 2.25]]"}
    rules:
      S3: {broken_by: {rhs: 2x1xf64}}

  chlo.broadcast_polygamma:
    like: broadcasting_some
    summary: Broadcasts, and then does as `chlo.polygamma`.
    broadcasts: chlo.polygamma
    of: [float]
    cost: transcendental
    example: {lhs: "2xf32 = [0.0, 1.0]", rhs: "2x1xf32 = [[1.0], [2.0]]", result: "2x2xf32 = [[-0.5772157, 1.644934], [0.42278433, 0.64493406]]"}
    rules:
      S3: {broken_by: {rhs: 2x1xf64}}

  chlo.broadcast_zeta:
    like: broadcasting
    summary: Broadcasts, and then does as `chlo.zeta`.
    broadcasts: chlo.zeta
    of: [float]
    cost: transcendental
    example: {lhs: "2xf32 = [2.0, 4.0]", rhs: "2x1xf32 = [[1.0], [2.0]]", result: "2x2xf32 = [[1.644934, 1.0823232], [0.64493406, 0.08232323]]"}
    rules:
      S3: {broken_by: {rhs: 2x1xf64}}

  chlo.broadcast_complex:
    like: broadcasting
    summary: Broadcasts, and then does as `complex`.
    broadcasts: complex
    of: [bf16, f16, f32, f64]
    outputs:
      O1: {of: [complex]}
    example:
      lhs: 2xf32 = [1.0, 2.0]
      rhs: f32 = -3.0
      result: 2xcomplex<f32> = [(1.0, -3.0), (2.0, -3.0)]
    rules:
      S3: {rule: "element_type(result) = complex_of(common(element_type([lhs, rhs])))", broken_by: {rhs: f64}}

  chlo.broadcast_compare:
    like: broadcasting
    summary: Broadcasts, and then does as `compare`.
    inputs:
      X4: {name: comparison_direction, type: chlo.comparison_direction}
      X5: {name: compare_type, type: chlo.comparison_type, optional: true}
    outputs:
      O1: {of: [boolean]}
    example:
      lhs: 2xi32 = [1, 5]
      rhs: 2x2xi32 = [[0, 3], [4, 6]]
      broadcast_dimensions: [0]
      comparison_direction: GT
      result: 2x2xi1 = [[true, false], [true, false]]
    rules:
      S3:
        rule: [baseline_element_type(lhs) == baseline_element_type(rhs), element_type(result) = i1]
        broken_by: {rhs: 2x2xi64}

  chlo.broadcast_select:
    summary: Broadcasts, aligning the last dimensions, and then does as `select`.
    cost: arithmetic
    of: [unquantized, quantized]
    syntax: "$pred, $on_true, $on_false @attributes : @signature"
    inputs:
      X1: {name: pred, type: tensor, of: [boolean]}
      X2: {name: on_true, type: tensor}
      X3: {name: on_false, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    let:
      highest: max(rank(pred), max(rank(on_true), rank(on_false)))
      picked: stretched(with_rank(shape(on_true), highest), with_rank(shape(on_false), highest))
      extent: stretched(with_rank(shape(pred), highest), picked)
    example:
      pred: 2xi1 = [true, false]
      on_true: 2x1xi32 = [[1], [2]]
      on_false: i32 = 9
      result: 2x2xi32 = [[1, 9], [2, 9]]
    rules:
      S1:
        rule: shape(result) = extent
        broken_by: {on_false: 3xi32}
        upstream:
          when: is_running or is_defined(extent)
          why: Upstream takes any result for shapes that do not broadcast.
      S2: {rule: element_type(on_true) == element_type(on_false), broken_by: {on_false: f32}}
      S3:
        rule: element_type(result) = element_type(on_true)
        broken_by: {result: 2x2xf32}
        upstream:
          when: is_running or not is_defined(result)
          why: Upstream compares only the shape of a declared result.
