# XLA's opcodes. Each stands for the op of the same name unless it says otherwise, and must agree
# with that op's row on arity and traits, or say why not.
format: 1

hlo:
  abs: {arity: 1}
  add: {arity: 2, commutative: true}
  add-dependency: {arity: 2, no_op: "It orders ops for XLA's scheduler; StableHLO orders effects with tokens alone."}
  after-all: {arity: variadic}
  all-gather: {arity: variadic}
  all-gather-done: {arity: 1, no_op: "StableHLO ends every future with async_done."}
  all-gather-start: {arity: variadic, no_op: "StableHLO puts the collective inside async_start."}
  all-reduce: {arity: variadic}
  all-reduce-done: {arity: 1, no_op: "StableHLO ends every future with async_done."}
  all-reduce-start: {arity: variadic, no_op: "StableHLO puts the collective inside async_start."}
  all-to-all: {arity: variadic}
  and: {arity: 2, commutative: true}
  async-done: {arity: 1, async: true}
  async-start: {arity: variadic, async: true}
  async-update: {arity: 1, async: true, no_op: "A StableHLO future has no steps between its start and its end."}
  atan2: {arity: 2}
  batch-norm-grad: {arity: 5}
  batch-norm-inference: {arity: 5}
  batch-norm-training: {arity: 3}
  bitcast: {arity: 1, no_op: "It reinterprets a layout, and StableHLO has no layouts."}
  bitcast-convert: {arity: 1}
  broadcast:
    arity: 1
    op: broadcast_in_dim
    differs:
      name: StableHLO's own broadcast only adds leading dimensions.
  call: {arity: variadic, op: func.call}
  cbrt: {arity: 1}
  ceil: {arity: 1}
  cholesky: {arity: 1}
  clamp: {arity: 3}
  count-leading-zeros: {arity: 1}
  collective-broadcast: {arity: variadic}
  collective-permute:
    arity: variadic
    differs:
      arity: StableHLO permutes one tensor at a time.
  collective-permute-done: {arity: 1, no_op: "StableHLO ends every future with async_done."}
  collective-permute-start: {arity: variadic, no_op: "StableHLO puts the collective inside async_start."}
  compare: {arity: 2}
  complex: {arity: 2}
  concatenate: {arity: variadic}
  conditional:
    arity: variadic
    op: case
    differs:
      name: StableHLO has case for an index, and if for a predicate.
      arity: Its branches use outer values, where XLA passes each an operand.
  constant: {arity: 0}
  convert: {arity: 1}
  convolution: {arity: 2}
  copy: {arity: 1, no_op: "StableHLO values have no storage to copy."}
  copy-done: {arity: 1, no_op: "StableHLO values have no storage to copy."}
  copy-start: {arity: 1, no_op: "StableHLO values have no storage to copy."}
  cosine: {arity: 1}
  custom-call:
    arity: variadic
    differs:
      async: A target may take or give futures, but the op itself starts nothing.
  divide: {arity: 2}
  domain: {arity: 1, no_op: "It marks where XLA's sharding changes; StableHLO leaves that to the sdy dialect."}
  dot:
    arity: variadic
    op: dot_general
    differs:
      name: StableHLO's own dot has no dimension numbers.
  dynamic-reshape:
    arity: variadic
    differs:
      arity: StableHLO takes the sizes as one tensor, and XLA as scalars.
  dynamic-slice: {arity: variadic}
  dynamic-update-slice: {arity: variadic}
  erf: {arity: 1, op: chlo.erf}
  exponential: {arity: 1}
  exponential-minus-one: {arity: 1}
  fft: {arity: 1}
  floor: {arity: 1}
  fusion: {arity: variadic, no_op: "XLA's compiler makes it; no framework does."}
  gather: {arity: 2}
  get-dimension-size: {arity: 1}
  get-tuple-element: {arity: 1}
  imag: {arity: 1}
  infeed: {arity: 1}
  iota: {arity: 0}
  is-finite: {arity: 1}
  log: {arity: 1}
  log-plus-one: {arity: 1}
  logistic: {arity: 1}
  map: {arity: variadic}
  maximum: {arity: 2, commutative: true}
  minimum: {arity: 2, commutative: true}
  multiply: {arity: 2, commutative: true}
  negate: {arity: 1}
  not: {arity: 1}
  opt-barrier:
    arity: 1
    op: optimization_barrier
    differs:
      name: XLA shortens it.
      arity: StableHLO takes several values where XLA takes one tuple.
  or: {arity: 2, commutative: true}
  outfeed:
    arity: 2
    differs:
      arity: StableHLO takes several values where XLA takes one tuple.
  pad: {arity: 2}
  parameter: {arity: 0, no_op: "It is a function's argument in StableHLO."}
  partition-id: {arity: 0}
  popcnt: {arity: 1}
  power: {arity: 2}
  ragged-all-to-all: {arity: 6, no_op: "Frameworks export it as a custom call."}
  ragged-dot: {arity: 3, op: chlo.ragged_dot}
  real: {arity: 1}
  recv: {arity: 1}
  recv-done: {arity: 1, no_op: "StableHLO's recv stands for both halves."}
  reduce: {arity: variadic}
  reduce-precision: {arity: 1}
  reduce-scatter:
    arity: variadic
    differs:
      arity: StableHLO scatters one tensor at a time.
  reduce-window: {arity: variadic}
  remainder: {arity: 2}
  replica-id: {arity: 0}
  reshape: {arity: 1}
  reverse: {arity: 1}
  rng:
    arity: variadic
    differs:
      arity: StableHLO takes the shape as an operand after the two parameters.
  rng-bit-generator: {arity: 1}
  rng-get-and-update-state: {arity: 0, no_op: "It is how XLA expands rng; StableHLO passes generator state as a value."}
  round-nearest-afz: {arity: 1}
  round-nearest-even: {arity: 1}
  rsqrt: {arity: 1}
  scatter: {arity: variadic}
  select: {arity: 3}
  select-and-scatter: {arity: 3}
  send:
    arity: 2
    differs:
      arity: StableHLO takes several values where XLA takes one tuple.
  send-done: {arity: 1, no_op: "StableHLO's send stands for both halves."}
  set-dimension-size: {arity: 2}
  shift-left: {arity: 2}
  shift-right-arithmetic: {arity: 2}
  shift-right-logical: {arity: 2}
  sign: {arity: 1}
  sine: {arity: 1}
  slice: {arity: 1}
  sort: {arity: variadic}
  sqrt: {arity: 1}
  stochastic-convert: {arity: 2, no_op: "Only XLA and MHLO have it."}
  subtract: {arity: 2}
  tan: {arity: 1}
  tanh: {arity: 1}
  topk:
    arity: 1
    op: chlo.top_k
    differs:
      name: XLA writes it as one word.
  transpose: {arity: 1}
  triangular-solve: {arity: 2}
  tuple: {arity: variadic}
  while:
    arity: 1
    differs:
      arity: StableHLO takes several values where XLA takes one tuple.
  xor: {arity: 2, commutative: true}
