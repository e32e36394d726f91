# Formulas with parameters that several families share.
format: 1

functions:
  ceil_div:
    summary: The quotient, rounded up.
    takes: {a: int, b: int}
    formula: 0 - (0 - a) // b
  dilate:
    summary: A size after holes are put between its elements.
    takes: {length: int, dilation: int}
    formula: max((length - 1) * dilation + 1, 0)
  windows:
    summary: How many windows fit along a dimension.
    takes: {length: int, window: int, stride: int}
    formula: 0 if length <= 0 or window > length else (length - window) // stride + 1
  column:
    summary: One column of a matrix attribute.
    takes: {matrix: "list[list[int]]", position: int}
    formula: "[row[position] for row in matrix]"
  is_padding:
    summary: Whether a matrix has a low and a high amount for each of so many dimensions.
    takes: {matrix: "list[list[int]]", count: int}
    formula: len(matrix) == count and all([len(row) == 2 for row in matrix])
  is_static:
    summary: Whether every size of a tensor is known.
    takes: {t: type}
    formula: all(is_known(shape(t)))
  is_static_or_bounded_once:
    summary: Whether a tensor is static but for at most one dimension, which has a bound.
    takes: {t: type}
    formula: sum([0 if is_known(n) else (1 if is_bounded(n) else 2) for n in shape(t)]) <= 1
  are_identical:
    summary: Whether two lists hold identical types.
    takes: {a: "list[type]", b: "list[type]"}
    formula: len(a) == len(b) and all(is_identical(a, b))

  is_same_kind:
    summary: Whether two element types are both booleans, integers, floats, complex, or quantized alike.
    takes: {a: typed, b: typed}
    formula: >-
      is_boolean(a) and is_boolean(b) or is_integer(a) and is_integer(b)
      or is_float(a) and is_float(b) or is_complex(a) and is_complex(b)
      or is_quantized(a) and is_quantized(b) and expressed_type(a) == expressed_type(b)
  is_promotable:
    summary: The specification's relation between a reduction's input and its body.
    takes: {a: typed, b: typed}
    formula: is_same_kind(a, b) and bits(a) <= bits(b)
  is_accumulable:
    summary: Upstream's relation, which lets floats narrow and counts booleans as integers.
    takes: {a: typed, b: typed}
    formula: is_promotable(a, b) or is_float(a) and is_float(b) or is_boolean(a) and is_integer(b)
  is_alike:
    summary: XLA's relation, under which only real floats may differ.
    takes: {a: typed, b: typed}
    formula: is_float(a) and is_float(b) or baseline_element_type(a) == baseline_element_type(b)
  is_exact_fold:
    summary: Whether a body takes two of each scalar that it returns.
    takes: {body: func}
    formula: input_types(body) == [*output_types(body), *output_types(body)] and rank(output_types(body)) == 0
  is_loose_fold:
    summary: Whether a body takes what it returns, and then the same again in any precision.
    takes: {body: func, count: int}
    formula: >-
      len(input_types(body)) == 2 * count and len(output_types(body)) == count
      and baseline_type(input_types(body)[:count]) == baseline_type(output_types(body))
      and shape(input_types(body)[count:]) == shape(output_types(body))
      and all(is_alike(input_types(body)[count:], output_types(body)))
