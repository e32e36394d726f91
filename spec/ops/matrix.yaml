# Factorizations, solvers and transforms, each over the last dimensions of a batch.
format: 1

enums:
  transpose: {cases: [NO_TRANSPOSE, TRANSPOSE, ADJOINT], code: 16, first: 1}
  fft_type: {cases: [FFT, IFFT, RFFT, IRFFT], code: 7}

functions:
  half_spectrum:
    summary: How many terms of a real signal's transform do not follow from the others.
    takes: {length: int}
    formula: 0 if length == 0 else length // 2 + 1

ops:
  cholesky:
    since: 0.9.0
    summary: Factors each Hermitian matrix into a triangle and its adjoint. One that is not positive definite gives NaNs.
    traits: [mixed_precision]
    cost: contraction
    of: [float, complex, per_tensor]
    syntax: "$a[[, lower = $lower]] @attributes : @same_type"
    inputs:
      I1: {name: a, type: tensor}
      I2: {name: lower, type: bool, default: "False"}
    outputs:
      O1: {name: result, type: tensor}
    example:
      a: 2x2xf32 = [[4.0, 6.0], [6.0, 25.0]]
      lower: true
      result: 2x2xf32 = [[2.0, 0.0], [3.0, 4.0]]
    more_examples:
      - {lower: false, result: "2x2xf32 = [[2.0, 3.0], [0.0, 4.0]]"}
      - {a: "1x1xf32 = [[-1.0]]", result: "1x1xf32 = [[0x7FC00000]]"}
    rules:
      C1:
        rule: baseline_type(result) = baseline_type(a)
        broken_by: {result: 3x3xf32}
      C2:
        rule: 2 <= rank(a)
        broken_by: {a: 2xf32, result: 2xf32}
      C3:
        rule: shape(a)[-2] == shape(a)[-1]
        broken_by: {a: 2x3xf32, result: 2x3xf32}

  triangular_solve:
    since: 0.9.0
    summary: Solves `op(a) * x = b` or `x * op(a) = b` for each triangular matrix.
    traits: [mixed_precision]
    cost: contraction
    of: [float, complex, per_tensor]
    inputs:
      I1:
        name: a
        type: tensor
        upstream:
          of: [float, complex]
          why: Upstream solves nothing quantized.
          refuses: {a: "2x2x!quant.uniform<i8:f32, 0.5>", b: "2x2x!quant.uniform<i8:f32, 0.5>", result: "2x2x!quant.uniform<i8:f32, 0.5>"}
      I2: {name: b, type: tensor}
      I3: {name: left_side, type: bool}
      I4: {name: lower, type: bool}
      I5: {name: unit_diagonal, type: bool}
      I6: {name: transpose_a, type: transpose}
    outputs:
      O1: {name: result, type: tensor}
    example:
      a: 2x2xf32 = [[2.0, 99.0], [3.0, 4.0]]
      b: 2x1xf32 = [[2.0], [11.0]]
      left_side: true
      lower: true
      unit_diagonal: false
      transpose_a: NO_TRANSPOSE
      result: 2x1xf32 = [[1.0], [2.0]]
    more_examples:
      - {b: "1x2xf32 = [[2.0, 11.0]]", left_side: false, transpose_a: ADJOINT, result: "1x2xf32 = [[1.0, 2.0]]"}
    rules:
      C1:
        rule: baseline_element_type(a) == baseline_element_type(b)
        broken_by: {a: 2x2xf64}
      C2:
        rule: 2 <= rank(a) == rank(b)
        broken_by: {a: 1x2x2xf32}
      C3:
        rule:
          - shape(a)[:-2] == shape(b)[:-2]
          - shape(a)[-2] == shape(a)[-1]
          - shape(a)[-1] == (shape(b)[-2] if left_side else shape(b)[-1])
        broken_by: {left_side: false}
      C4:
        rule: baseline_type(result) = baseline_type(b)
        broken_by: {result: 2x2xf32}

  fft:
    since: 0.9.0
    summary: The discrete Fourier transform or its inverse, over the last one to three dimensions.
    traits: [mixed_precision]
    cost: contraction
    of: [float, complex]
    syntax: "$operand, type = $fft_type, length = $fft_length @attributes : @signature"
    inputs:
      I1: {name: operand, type: tensor}
      I2: {name: fft_type, type: fft_type}
      I3: {name: fft_length, type: ints}
    outputs:
      O1: {name: result, type: tensor}
    let:
      first: rank(operand) - len(fft_length)
      length: fft_length[-1]
      operand_last: shape(operand)[-1]
      result_last: half_spectrum(length) if fft_type == RFFT else (length if fft_type == IRFFT else operand_last)
    example:
      operand: 4xf32 = [1.0, 2.0, 3.0, 4.0]
      fft_type: RFFT
      fft_length: [4]
      result: 3xcomplex<f32> = [(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]
    more_examples:
      - operand: 2x2xcomplex<f32> = [[(12.0, 0.0), (0.0, 0.0)], [(6.0, 0.0), (0.0, 0.0)]]
        fft_type: IRFFT
        fft_length: [2, 3]
        result: 2x3xf32 = [[3.0, 3.0, 3.0], [1.0, 1.0, 1.0]]
    rules:
      C1:
        rule: len(fft_length) <= rank(operand)
        broken_by: {fft_length: [4, 4]}
      C2:
        rule:
          - is_float(operand) == (fft_type == RFFT)
          - element_type(result) = real_of(operand) if fft_type == IRFFT else complex_of(real_of(operand))
        broken_by: {result: 3xcomplex<f64>}
      C3:
        rule: 1 <= len(fft_length) <= 3
        broken_by: {fft_length: []}
      C4:
        rule: (shape(operand) if fft_type == RFFT else [*shape(operand)[:-1], shape(result)[-1]])[first:] == fft_length
        when: fft_type in [RFFT, IRFFT]
        broken_by: {fft_length: [5]}
      C5:
        rule:
          - fft_type != IRFFT or operand_last == half_spectrum(length)
          - shape(result) = [*shape(operand)[:-1], result_last]
        broken_by: {result: 4xcomplex<f32>}
        upstream:
          rule:
            - fft_type != IRFFT or operand_last == half_spectrum(length) or operand_last == length // 2 + 1
            - shape(result) = [*shape(operand)[:-1], result_last]
          why: Upstream lets one term give a signal of no length.
          accepts: {operand: 1xcomplex<f32>, fft_type: IRFFT, fft_length: [0], result: 0xf32}
