# Random numbers.
format: 1

enums:
  rng_distribution: {cases: [UNIFORM, NORMAL], code: 13, first: 1}
  rng_algorithm: {cases: [DEFAULT, THREE_FRY, PHILOX], code: 12}

ops:
  rng:
    since: 0.9.0
    summary: Draws numbers that are uniform from `a` up to `b`, or normal with mean `a` and deviation `b`.
    traits: [side_effects]
    cost: transcendental
    of: [boolean, integer, float]
    syntax: "$a, $b, $shape, distribution = $rng_distribution @attributes : @signature"
    inputs:
      I1: {name: a, type: tensor}
      I2: {name: b, type: tensor}
      I3:
        name: shape
        type: tensor
        of: [i64]
        upstream:
          of: [integer, index]
          why: Upstream takes a shape of any integer type.
          accepts: {shape: "1xi32 = [3]"}
      I4: {name: rng_distribution, type: rng_distribution}
    outputs:
      O1: {name: result, type: tensor}
    example:
      a: i32 = 7
      b: i32 = 8
      shape: 1xi64 = [3]
      rng_distribution: UNIFORM
      result: 3xi32 = [7, 7, 7]
    more_examples:
      - {a: f32 = 1.5, b: f32 = 0.0, rng_distribution: NORMAL, result: "3xf32 = [1.5, 1.5, 1.5]"}
    rules:
      I1:
        rule: rank(a) == 0
        broken_by: {a: 1xi32}
      I2:
        rule: rank(b) == 0
        broken_by: {b: 1xi32}
      I3:
        rule: rank(shape) == 1 and is_static(shape)
        broken_by: {shape: 1x1xi64}
      C1:
        rule: element_type(result) = common(element_type([a, b]))
        broken_by: {b: i64}
      C2:
        rule: is_float(a)
        when: rng_distribution == NORMAL
        broken_by: {rng_distribution: NORMAL}
      C3:
        rule: shape(result) = value(shape)
        broken_by: {result: 4xi32}

  rng_bit_generator:
    since: 0.9.0
    summary: Makes random bits from a key and a counter, and steps the counter. The default algorithm is Philox.
    cost: arithmetic
    syntax: "$initial_state, algorithm = $rng_algorithm @attributes : @signature"
    inputs:
      I1: {name: rng_algorithm, type: rng_algorithm}
      I2: {name: initial_state, type: tensor, of: [integer, float]}
    outputs:
      O1: {name: output_state, type: tensor, of: [integer, float]}
      O2: {name: output, type: tensor, of: [integer, float]}
    example:  # This and the next are known answers of Random123, from the authors of both algorithms.
      rng_algorithm: THREE_FRY
      initial_state: 2xui64 = [0, 0]
      output_state: 2xui64 = [0, 1]
      output: 2xui32 = [0x6b200159, 0x99ba4efe]
    more_examples:
      - rng_algorithm: PHILOX
        initial_state: 3xui64 = [0, 0, 0]
        output_state: 3xui64 = [0, 1, 0]
        output: 4xui32 = [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]
      - {output: "ui64 = 0x99ba4efe6b200159"}
    rules:
      I2:
        rule: rank(initial_state) == 1 and element_type(initial_state) == ui64
        broken_by: {initial_state: 1x2xui64, output_state: 1x2xui64}
        upstream: {skip: true, why: Upstream takes a state of any rank and of any integer or float type.}
      C1:
        rule: type(output_state) = type(initial_state)
        broken_by: {output_state: 3xui64}
        upstream:
          rule: shape(output_state) = shape(initial_state)
          bounds: ignored
          why: Upstream compares only the shapes of the two states.
          accepts: {output_state: 2xi64}
      C2:
        rule: size(initial_state) == 2 or size(initial_state) == 3 and rng_algorithm == PHILOX
        when: rng_algorithm != DEFAULT
        broken_by: {initial_state: 3xui64, output_state: 3xui64}
        upstream: {skip: true, why: Upstream takes a state of any size.}
      U1:
        rule: is_static(output)
        why: Nothing but its type gives the output's shape.
        broken_by: {output: "?xui32"}
