# The ops of MLIR's `tensor`, `shape` and `cf` dialects with which other producers read and check sizes.
format: 1

templates:
  foreign:
    traits: [open_types]
    cost: free
    of: [unquantized, quantized, index]
  of_shapes:
    cost: free
    inputs:
      X1: {name: shapes, type: tensor, of: [index], variadic: true}
    example:
      shapes: ["2xindex = [3, 1]", "1xindex = [4]"]
    rules:
      S1:
        rule: rank(shapes) == 1
        broken_by: {shapes: [1x1xindex, 1xindex]}

ops:
  tensor.dim:
    like: foreign
    summary: Gives the size of one dimension.
    syntax: "@attributes $source, $position : @type_among_indices"
    inputs:
      X1: {name: source, type: tensor}
      X2: {name: position, type: number, of: [index]}
    outputs:
      O1: {name: result, type: number, of: [index]}
    example:
      setup: "%one = arith.constant 1 : index"
      source: 2x3xf32 = 0.0
      position: bare index = %one
      result: bare index
      closing: |
        %seen = tensor.from_elements %out0 : tensor<1xindex>
        %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>
        check.expect_eq_const %size, dense<3> : tensor<1xi32>
    rules:
      S1:
        rule: 0 < rank(source)
        broken_by: {source: f32}

  tensor.extract:
    like: foreign
    summary: Gives one element of a tensor as a bare number.
    of: [unquantized, index]
    syntax: "$source[$indices] @attributes : @extracted_type"
    inputs:
      X1: {name: source, type: tensor}
      X2: {name: indices, type: number, of: [index], variadic: true}
    outputs:
      O1: {name: result, type: number}
    example:
      setup: "%one = arith.constant 1 : index"
      source: 2xi32 = [4, 5]
      indices: [bare index = %one]
      result: bare i32
    rules:
      S1:
        rule: len(indices) == rank(source)
        broken_by: {indices: []}
      S2:
        rule: element_type(result) == element_type(source)
        broken_by: {result: bare i64}

  tensor.from_elements:
    like: foreign
    summary: Makes a tensor of bare numbers, in row-major order.
    of: [unquantized, index]
    syntax: "$elements @attributes : @type_of_elements"
    inputs:
      X1: {name: elements, type: number, variadic: true}
    outputs:
      O1: {name: result, type: tensor}
    example:
      setup: |
        %four = arith.constant 4 : i32
        %five = arith.constant 5 : i32
      elements: [bare i32 = %four, bare i32 = %five]
      result: 2xi32 = [4, 5]
    rules:
      S1:
        rule: is_static(result) and size(result) == len(elements)
        broken_by: {result: 3xi32}
      S2:
        rule: all([element_type(each) == element_type(result) for each in elements])
        broken_by: {result: 2xi64}

  tensor.cast:
    like: foreign
    summary: Gives a tensor a type with more or fewer known sizes.
    plan: identity
    syntax: "$source @attributes : @operand_types to @result_types"
    inputs:
      X1: {name: source, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    example:
      source: 2xi32 = [4, 5]
      result: 2xi32 = [4, 5]
    rules:
      S1:
        rule: type(result) = type(source)
        broken_by: {result: 3xi32}

  shape.shape_of:
    like: foreign
    summary: Gives the sizes of a tensor's dimensions.
    syntax: "$source @attributes : @operand_types -> @result_types"
    inputs:
      X1: {name: source, type: tensor}
    outputs:
      O1: {name: result, type: tensor, of: [index]}
    example:
      source: 2x3xf32 = 0.0
      result: 2xindex = [2, 3]
    rules:
      S1:
        rule: type(result) = tensor([rank(source)], index)
        broken_by: {result: 3xindex}

  shape.const_shape:
    like: foreign
    summary: Gives sizes that are written in the program.
    of: [index]
    syntax: "@attributes @extents : @result_types"
    inputs:
      X1: {name: extents, spelled: shape, type: elements}
    outputs:
      O1: {name: result, type: tensor}
    example:
      extents: 2xindex = [2, 3]
      result: 2xindex = [2, 3]
    rules:
      S1:
        rule: [rank(extents) == 1, type(result) = type(extents), "is_identical(result, extents)"]
        broken_by: {result: 3xindex}

  shape.num_elements:
    like: foreign
    summary: Multiplies the sizes of a shape.
    of: [index]
    syntax: "$sizes @attributes : @operand_types -> @result_types"
    inputs:
      X1: {name: sizes, type: tensor}
    outputs:
      O1: {name: result, type: number}
    example:
      sizes: 2xindex = [2, 3]
      result: bare index
      closing: |
        %count = arith.index_cast %out0 : index to i32
        %seen = tensor.from_elements %count : tensor<i32>
        check.expect_eq_const %seen, dense<6> : tensor<i32>
    rules:
      S1:
        rule: rank(sizes) == 1
        broken_by: {sizes: 1x2xindex}

  shape.broadcast:
    like: of_shapes
    summary: Gives the shape that some shapes broadcast to, as in NumPy. The run fails if there is none.
    traits: [open_types]
    syntax: "$shapes @attributes : @operand_types -> @result_types"
    outputs:
      O1: {name: result, type: tensor, of: [index]}
    let:
      ranks: dim(shapes, 0)
    example:
      result: 2xindex = [3, 4]
    rules:
      S2:
        rule: type(result) = tensor([common(flatten([[n] if ranks <= n else [] for n in ranks]))], index)
        when: is_known(sum(ranks))
        broken_by: {result: 1xindex}
        upstream:
          when: is_known(sum(ranks)) and (is_running or not is_defined(result))
          why: Upstream does not check the length of a declared result.
      S3:
        rule: rank(result) == 1
        broken_by: {shapes: [2xindex, "?xindex"], result: 1x2xindex}

  shape.cstr_broadcastable:
    like: of_shapes
    summary: Fails the run unless some shapes broadcast together, and gives a witness of that.
    traits: [side_effects]
    syntax: "$shapes @attributes : @operand_types @witness"
    outputs:
      O1: {name: result, type: value}
    example:
      result: "!shape.witness"
    rules:
      S2:
        rule: 2 <= len(shapes)
        broken_by: {shapes: [1xindex]}

  shape.const_witness:
    summary: Gives a witness. The run fails if it is false.
    cost: free
    syntax: "$passing @attributes @witness"
    inputs:
      X1: {name: passing, type: bool}
    outputs:
      O1: {name: result, type: value}
    example:
      passing: true
      result: "!shape.witness"

  shape.assuming:
    summary: Runs a body that counts on what a witness stands for.
    cost: control
    syntax: "$witness @yielded_types $body @attributes"
    inputs:
      X1: {name: witness, type: value}
      X2: {name: body, type: region}
    outputs:
      O1: {name: results, type: value, variadic: true}
    example:
      setup: "%holds = shape.const_witness true"
      witness: "!shape.witness = %holds"
      body: |
        { %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>
          shape.assuming_yield %value : tensor<2xi32> }
      results: ["2xi32 = [4, 5]"]
    rules:
      S1:
        rule: [len(input_types(body)) == 0, type(results) = output_types(body)]
        broken_by: {results: [3xi32]}
      S2:
        rule: are_identical(results, output_types(body))
        broken_by: {results: ["?xi32"]}

  shape.assuming_yield: {like: return, summary: Ends the body of a `shape.assuming` and gives its results.}

  cf.assert:
    summary: Fails the run with a message unless a bare boolean is true.
    traits: [side_effects]
    cost: free
    syntax: "$condition, $msg @attributes @condition"
    inputs:
      X1: {name: condition, type: number, of: [boolean]}
      X2: {name: msg, type: string}
    example:
      setup: "%holds = arith.constant true"
      condition: bare i1 = %holds
      msg: the sizes differ

  builtin.unrealized_conversion_cast:
    summary: >-
      Gives values other types, as an unfinished pass leaves them. It runs where one value of integers becomes as many
      others, as between an `index` and a `tensor<i32>`.
    cost: free
    syntax: "[[$inputs : @operand_types ]]to @result_types @attributes"
    inputs:
      X1: {name: inputs, type: value, variadic: true}
    outputs:
      O1: {name: results, type: value, variadic: true}
    example:
      inputs: ["2xi32 = [4, 5]"]
      results: ["2xindex = [4, 5]"]
    rules:
      S1:
        rule: 0 < len(results)
        broken_by: {results: []}
