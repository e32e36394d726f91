# CHLO: the functions that frameworks emit beside StableHLO.
format: 1

builtins:
  scalar_type: {is: "attr -> elem", summary: "The type of a number written as an attribute, such as `2.0 : f32`."}

templates:
  chlo_unary:
    traits: [open_types, elementwise]
    cost: transcendental
    of: [float, complex]
    syntax: "$operand @attributes : @operand_types -> @result_types"
    inputs:
      X1: {name: operand, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    rules:
      S1: {rule: type(result) = type(operand), broken_by: {result: 7x7x$dtype}}

  # Upstream has no complex<f16> for these.
  chlo_inverse:
    like: chlo_unary
    of: [float, bc32, c64, c128]

  chlo_test:
    like: chlo_unary
    cost: arithmetic
    of: [float]
    outputs:
      O1: {of: [boolean]}
    example: {operand: "4xf32 = [0xFF800000, 1.0, 0x7F800000, 0x7FC00000]"}
    rules:
      S1: {rule: "type(result) = tensor(shape(operand), i1)", broken_by: {result: 7xi1}}

  chlo_binary:
    traits: [open_types, elementwise]
    cost: transcendental
    of: [float]
    syntax: "$lhs, $rhs @attributes : @operand_types -> @result_types"
    inputs:
      X1: {name: lhs, type: tensor}
      X2: {name: rhs, type: tensor}
    outputs:
      O1: {name: result, type: tensor}
    rules:
      S1: {rule: "type(result) = common([lhs, rhs])", broken_by: {rhs: 7x7x$dtype}}

ops:
  chlo.square:
    written_as: {op: multiply, operands: [operand, operand], when: not is_complex(operand)}
    like: chlo_unary
    summary: Multiplies each element by itself.
    means: operand * operand
    chains: [float]
    cost: arithmetic
    example: {operand: "2xf32 = [3.0, -0.5]", result: "2xf32 = [9.0, 0.25]"}

  chlo.conj:
    like: chlo_unary
    summary: Changes the sign of the imaginary part; a float stays as it is.
    means: conj(operand)
    cost: arithmetic
    example: {operand: "1xcomplex<f32> = [(1.0, 2.0)]", result: "1xcomplex<f32> = [(1.0, -2.0)]"}

  chlo.tan:
    written_as: {op: tan}
    like: chlo_unary
    summary: Takes the tangent of an angle in radians.
    means: tan(operand)
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.0, 1.5574077]"}

  chlo.asin:
    like: chlo_inverse
    summary: Takes the inverse sine.
    means: arcsin(operand)
    example: {operand: "2xf32 = [0.5, -1.0]", result: "2xf32 = [0.5235988, -1.5707964]"}

  chlo.acos:
    like: chlo_inverse
    summary: Takes the inverse cosine.
    means: arccos(operand)
    example: {operand: "2xf32 = [1.0, -1.0]", result: "2xf32 = [0.0, 3.1415927]"}

  chlo.atan:
    like: chlo_inverse
    summary: Takes the inverse tangent.
    means: arctan(operand)
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.0, 0.7853982]"}

  chlo.sinh:
    like: chlo_unary
    summary: Takes the hyperbolic sine.
    means: sinh(operand)
    example: {operand: "2xf32 = [0.0, -1.0]", result: "2xf32 = [0.0, -1.1752012]"}

  chlo.cosh:
    like: chlo_unary
    summary: Takes the hyperbolic cosine.
    means: cosh(operand)
    example: {operand: "2xf32 = [0.0, -1.0]", result: "2xf32 = [1.0, 1.5430806]"}

  chlo.asinh:
    like: chlo_inverse
    summary: Takes the inverse hyperbolic sine.
    means: arcsinh(operand)
    example: {operand: "2xf32 = [0.0, 0.75]", result: "2xf32 = [0.0, 0.6931472]"}

  chlo.acosh:
    like: chlo_inverse
    summary: Takes the inverse hyperbolic cosine.
    means: arccosh(operand)
    example: {operand: "2xf32 = [1.0, 1.25]", result: "2xf32 = [0.0, 0.6931472]"}

  chlo.atanh:
    like: chlo_inverse
    summary: Takes the inverse hyperbolic tangent.
    means: arctanh(operand)
    example: {operand: "2xf32 = [0.0, 0.6]", result: "2xf32 = [0.0, 0.6931472]"}

  chlo._asin_acos_kernel:
    like: chlo_unary
    summary: Gives the real part of sqrt(1 - z^2) and the size of the imaginary part of asin(z), from which the inverse sines and cosines follow.
    means: complex(real(sqrt(1 - operand * operand)), abs(imag(arcsin(operand))))
    of: [bc32, c64, c128]
    example: {operand: "1xcomplex<f32> = [(0.0, -0.75)]", result: "1xcomplex<f32> = [(1.25, 0.6931472)]"}

  chlo.erf:
    written_as: {op: custom_call, call: mhlo.erf}
    like: chlo_unary
    summary: Computes the error function.
    means: erf(operand)
    of: [float]
    example: {operand: "2xf32 = [0.0, 1.0]", result: "2xf32 = [0.0, 0.8427008]"}

  chlo.erfc:
    like: chlo_unary
    summary: Computes 1 minus the error function, without losing digits in its tail.
    means: {else: erfc(operand), within_f64: 300}
    of: [float]
    example: {operand: "2xf32 = [0.0, 4.0]", result: "2xf32 = [1.0, 1.5417258e-08]"}

  chlo.erf_inv:
    like: chlo_unary
    summary: Computes the inverse of the error function.
    means: erfinv(operand)
    of: [float]
    example: {operand: "2xf32 = [0.0, -0.5]", result: "2xf32 = [0.0, -0.47693628]"}

  chlo.lgamma:
    like: chlo_unary
    summary: Takes the logarithm of the gamma function's magnitude.
    means: {else: lgamma(operand), absolute_below: 1, within_f64: 16}
    of: [float]
    example: {operand: "2xf32 = [1.0, 3.0]", result: "2xf32 = [0.0, 0.6931472]"}

  chlo.digamma:
    like: chlo_unary
    summary: Computes the derivative of the gamma function's logarithm.
    means: {else: digamma(operand) if operand != 0 else nan, absolute_below: 1, within_f64: 32}
    of: [float]
    example: {operand: "2xf32 = [1.0, 2.0]", result: "2xf32 = [-0.5772157, 0.42278433]"}

  chlo.bessel_i1e:
    like: chlo_unary
    summary: Computes the modified Bessel function I1, times exp(-|x|).
    means: {else: i1e(operand), within_f64: 16}
    of: [float]
    inputs:
      X1:
        upstream:
          of: [float, complex]
          why: Upstream takes complex numbers, though it gives them no meaning.
          accepts: {operand: 2xcomplex<f32>, result: 2xcomplex<f32>}
    outputs:
      O1:
        upstream:
          of: [float, complex]
          why: Upstream takes complex numbers, though it gives them no meaning.
          accepts: {operand: 2xcomplex<f32>, result: 2xcomplex<f32>}
    example: {operand: "2xf32 = [0.0, -1.0]", result: "2xf32 = [0.0, -0.20791042]"}

  chlo.is_inf:
    like: chlo_test
    summary: Tells which elements are infinite.
    means: isinf(operand)
    example: {result: "4xi1 = [true, false, true, false]"}

  chlo.is_neg_inf:
    like: chlo_test
    summary: Tells which elements are minus infinity.
    means: operand == -inf
    example: {result: "4xi1 = [true, false, false, false]"}

  chlo.is_pos_inf:
    like: chlo_test
    summary: Tells which elements are plus infinity.
    means: operand == inf
    example: {result: "4xi1 = [false, false, true, false]"}

  chlo.next_after:
    like: chlo_binary
    summary: Steps from the first operand to its neighbour on the second operand's side.
    means: rhs if lhs == rhs else nextafter(lhs, rhs)
    cost: arithmetic
    example: {lhs: "2xf8E4M3FN = [1.0, 1.0]", rhs: "2xf8E4M3FN = [2.0, 0.0]", result: "2xf8E4M3FN = [1.125, 0.9375]"}

  chlo.polygamma:
    like: chlo_binary
    summary: Computes a derivative of the digamma function at the second operand; the first is its order.
    means:
      else: polygamma(lhs, rhs)
      for: 0 <= lhs == floor(lhs) < 20 and 0.001 < rhs < 1000
      absolute_below: 1
      within_f64: 32
    example: {lhs: "2xf32 = [0.0, 1.0]", rhs: "2xf32 = [1.0, 1.0]", result: "2xf32 = [-0.5772157, 1.644934]"}

  chlo.zeta:
    like: chlo_binary
    summary: Computes Hurwitz's zeta function, the sum of (rhs + k)^-lhs for k from 0 up.
    means: {else: "zeta(lhs, rhs)", for: 1 < lhs < 32 and 0.001 < rhs < 1000, within_f64: 32}
    example: {lhs: "2xf32 = [2.0, 4.0]", rhs: "2xf32 = [2.0, 1.0]", result: "2xf32 = [0.64493406, 1.0823232]"}

  chlo.mulhi:
    like: chlo_binary
    summary: Multiplies integers in twice their width, and keeps the upper half.
    means: lhs * rhs >> bits
    traits: [commutative]
    cost: arithmetic
    of: [integer]
    example: {lhs: "2xi8 = [100, -1]", rhs: "2xi8 = [100, 1]", result: "2xi8 = [39, -1]"}

  chlo.constant:
    written_as: {op: constant}
    summary: Gives a tensor written in the program.
    traits: [constant]
    cost: free
    syntax: "@attributes $value @type_of_value"
    inputs:
      X1: {name: value, type: elements}
    outputs:
      O1: {name: output, type: tensor, of: [unquantized]}
    example: {value: "2xi32 = [4, 5]", output: "2xi32 = [4, 5]"}
    rules:
      S1: {rule: type(output) = type(value), broken_by: {output: 3xi32}}
      S2: {rule: is_static(output), broken_by: {output: "?xi32"}}

  chlo.constant_like:
    summary: Fills the operand's shape with one number.
    cost: memory
    inputs:
      X1: {name: value, type: any}
      X2: {name: operand, type: tensor, of: [unquantized, quantized]}
    outputs:
      O1: {name: result, type: tensor, of: [unquantized]}
    example: {value: "2.5 : f32", operand: "2xi32 = [4, 5]", result: "2xf32 = [2.5, 2.5]"}
    more_examples:
      - value: "#complex.number<:f32 2.5, -1.0> : complex<f32>"
        result: 2xcomplex<f32> = [(2.5, -1.0), (2.5, -1.0)]
    rules:
      S1: {rule: shape(result) = shape(operand), broken_by: {result: 3xf32}}
      S2: {rule: element_type(result) = scalar_type(value), broken_by: {result: 2xi32}}
