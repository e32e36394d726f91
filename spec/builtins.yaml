# The functions of the rule language that are written in C, as thlo_f_<name> in runtime/rules/.
# Prefer a formula in a `functions` section to a new one here.
# `typed` is a type or an element type, and `T` is any sort.
format: 1

builtins:
  # Operators
  plus: {is: "int, int -> int", summary: "`a + b`."}
  minus: {is: "int, int -> int", summary: "`a - b`."}
  times: {is: "int, int -> int", summary: "`a * b`."}
  quotient: {is: "int, int -> int", summary: "`a // b`, rounded down."}
  modulo: {is: "int, int -> int", summary: "`a % b`, with the sign of `b`."}
  less: {is: "T, T -> bool", summary: "`a < b`, for every element."}
  at_most: {is: "T, T -> bool", summary: "`a <= b`, for every element."}
  equal: {is: "T, T -> bool", summary: "`a == b`: one value fits both."}
  not: {is: "bool -> bool", summary: "`not a`."}
  and: {is: "bool, bool -> bool", summary: "`a and b`."}
  or: {is: "bool, bool -> bool", summary: "`a or b`."}
  if: {is: "bool, T, T -> T", summary: "`a if c else b`."}
  contains: {is: "list[T], T -> bool", summary: "`x in xs`."}
  at: {is: "list[T], int -> T", summary: "`xs[i]`, or `xs[positions]`."}
  between: {is: "list[T], int, int -> list[T]", summary: "`xs[a:b]`."}
  field: {is: "attr, str -> attr", summary: "`attribute.name`."}

  # Integers
  max: {is: "int, int -> int", summary: The greater of two numbers.}
  min: {is: "int, int -> int", summary: The lesser of two numbers.}
  sum: {is: "list[int] -> int", summary: The sum of a list.}
  product: {is: "list[int] -> int", summary: The product of a list.}
  is_known: {is: "int -> bool", summary: "Whether a size is a number, not `?`."}
  is_bounded: {is: "int -> bool", summary: "Whether a size is a `?` with a bound."}
  unbounded: {is: "int -> int", summary: A size without its bound.}

  # Lists
  all: {is: "list[bool] -> bool", summary: Whether every item holds.}
  any: {is: "list[bool] -> bool", summary: Whether some item holds.}
  len: {is: "list[T] -> int", summary: The number of items.}
  range: {is: "int -> list[int]", summary: The numbers from 0 up to a limit.}
  repeat: {is: "T, int -> list[T]", summary: One item a number of times.}
  flatten: {is: "list[list[T]] -> list[T]", summary: The lists one after another.}
  drop: {is: "list[T], list[int] -> list[T]", summary: A list without the given positions.}
  put: {is: "list[T], list[int], list[T] -> list[T]", summary: A list with the given positions overwritten.}
  weave: {is: "list[T], list[int], list[T] -> list[T]", summary: "The last list at the given positions, with the first in the gaps."}
  is_unique: {is: "list[int] -> bool", summary: Whether no number occurs twice.}
  is_sorted: {is: "list[int] -> bool", summary: Whether the numbers never fall.}
  is_subsequence: {is: "list[int], list[int] -> bool", summary: "Whether the first list occurs in the second, gaps allowed."}
  same: {is: "list[T] -> bool", summary: Whether one value fits all the items.}
  common: {is: "list[T] -> T", summary: The most specific value that fits all the items.}
  either: {is: "list[T] -> T", summary: The most specific value that covers each item.}
  is_defined: {is: "T -> bool", summary: "Whether there is a value, and no fault."}

  # Types
  type: {is: "type -> type", summary: A value's type.}
  baseline_type: {is: "type -> type", summary: A type with any scales and zero points.}
  shape: {is: "type -> list[int]", summary: The sizes of a tensor's dimensions.}
  rank: {is: "type -> int", summary: The number of dimensions.}
  declared_shape_for: {is: "int -> list[int]", summary: "The shape that the op declares for its result, with a lone `?` set to give so many elements."}
  size: {is: "type -> int", summary: The number of elements.}
  dim: {is: "type, int -> int", summary: The size of one dimension.}
  tensor: {is: "list[int], elem -> type", summary: The tensor type with a shape and an element type.}
  tuple: {is: "list[type] -> type", summary: The tuple of some types.}
  future: {is: "list[type] -> type", summary: The future of some types.}
  token_type: {is: "-> type", summary: The token type.}
  members: {is: "type -> list[type]", summary: The types inside a tuple or a future.}
  is_tensor: {is: "type -> bool", summary: Whether a value is a tensor.}
  is_token: {is: "type -> bool", summary: Whether a value is a token.}
  is_tuple: {is: "type -> bool", summary: Whether a value is a tuple.}
  is_identical: {is: "type, type -> bool", summary: "Whether two types are one, so that `2` does not fit `?`."}
  input_types: {is: "func -> list[type]", summary: The argument types of a region or a function.}
  output_types: {is: "func -> list[type]", summary: The result types of a region or a function.}

  # Element types
  element_type: {is: "typed -> elem", summary: The type of a tensor's elements.}
  baseline_element_type: {is: "typed -> elem", summary: An element type with any scales and zero points.}
  bits: {is: "typed -> int", summary: The bits that an element takes; for a quantized one its storage's.}
  real_of: {is: "typed -> elem", summary: The type of a complex number's parts; any other type itself.}
  complex_of: {is: "typed -> elem", summary: The complex type with such parts.}
  widest: {is: "list[elem] -> elem", summary: The widest of real floats; other types must be the same.}
  storage_type: {is: "typed -> elem", summary: The integers that a quantized type is stored in.}
  storage_range: {is: "typed -> list[int]", summary: The least and the greatest stored value.}
  expressed_type: {is: "typed -> elem", summary: The floats that a quantized type stands for.}
  quantization_dimension: {is: "typed -> int", summary: The axis of a per-axis quantized type.}
  scales: {is: "typed -> list[real]", summary: A quantized type's scales.}
  zero_points: {is: "typed -> list[int]", summary: A quantized type's zero points.}

  # What only a run knows for certain
  value: {is: "type -> list[int]", at_run: true, summary: "An integer operand's contents: unknowns, unless it is a constant or the op is running."}
  is_running: {is: "-> bool", at_run: true, summary: Whether the op is about to run.}
  num_replicas: {is: "-> int", at_run: true, summary: The replicas of the process grid; unknown until a run.}
  num_partitions: {is: "-> int", at_run: true, summary: The partitions of the process grid; unknown until a run.}
