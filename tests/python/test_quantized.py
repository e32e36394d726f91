"""Quantized types: their constraints, and what ops do with their values."""

import numpy as np
import pytest
from elements import on_both_paths, tensor


@pytest.mark.parametrize(
    ("parameters", "label"),
    [
        ("i8<-129:127>:f32, 1.0", "quantized_type_c3"),
        ("u4<0:16>:f32, 1.0", "quantized_type_c3"),
        ("i8<5:5>:f32, 1.0:5", "quantized_type_c3"),
        ("i8:i32, 1.0", "quantized_type_c4"),
        ("i8:f16, 65505.0", "quantized_type_c4"),
        ("i8:f16, 5.0e-8", "quantized_type_c4"),
        ("i8:f8E4M3FN, 449.0", "quantized_type_c4"),
        ("i8:f32, 0.0", "quantized_type_c5"),
        ("i8:f32:0, {1.0, -1.0}", "quantized_type_c5"),
        ("i8:f32, 0x7FF0000000000000", "quantized_type_c6"),
        ("i8<-8:7>:f32, 1.0:8", "quantized_type_c7"),
        ("u8:f32, 1.0:-1", "quantized_type_c7"),
        ("i8:f32:-1, {1.0, 1.0}", "quantized_type_c11"),
        ("i8:f32:1, {1.0, 1.0}", "quantized_type_c12"),
        ("i8:f32:0, {1.0}", "quantized_type_c13"),
        ("s8:f32, 1.0", "syntax"),
        ("si8:f32, 1.0", "syntax"),
        ("i64:f32, 1.0", "syntax"),
        ("i8:f16, 65504.0:-128", None),
        ("i8:f8E4M3FN, 448.0", None),
        ("u32:f64:0, {1.0:4294967295, 1.0e300}", None),
    ],
)
def test_constraints_on_types(tablehlo, parameters, label):
    text = f"func.func @main(%a: tensor<2x!quant.uniform<{parameters}>>) {{ return }}"
    done = tablehlo("verify", "-", text=text)
    assert done.returncode == (1 if label else 0), done.stderr
    assert not label or f"error[{label}]" in done.stderr


def through(values, steps):
    """A program that takes `values` through (op, arity, element type) steps, and dequantizes."""
    types = [tensor(values.shape, element) for element in ("f32", *(s[2] for s in steps), "f32")]
    lines = [
        f'%{n + 1} = "stablehlo.{op}"({", ".join([f"%{n}"] * arity)})'
        f" : ({', '.join([types[n]] * arity)}) -> {types[n + 1]}"
        for n, (op, arity, _) in enumerate([*steps, ("uniform_dequantize", 1, None)])
    ]
    head = f"func.func @main(%0: {types[0]}) -> {types[-1]} {{"
    return "\n".join([head, *lines, f"return %{len(lines)} : {types[-1]} }}"])


def quantized(parameters):
    return f"!quant.uniform<{parameters}>"


@on_both_paths
@pytest.mark.parametrize(
    ("parameters", "values", "expected"),
    [
        ("i8:f32, 1.0", [0.5, 1.5, -2.5, 300, -np.inf], [0, 2, -2, 127, -128]),
        ("i8<-3:4>:f32, 0.5:1", [-9, 0, 9], [-2, 0, 1.5]),
        ("u2:f32, 2.0:1", [-9, 1.2, 9], [-2, 2, 4]),
        ("i8:f32, 0.5:-128", [np.nan], [64]),
        ("i4:f32, 1.0", [-9, -1, 9], [-8, -1, 7]),
        ("u32:f32, 1.0", [-1, 3e9, 1e20], [0, 3e9, 2**32]),
        ("i8:f32:0, {1.0, 0.25:100}", [[0.3, 9], [0.3, 9]], [[0, 9], [0.25, 6.75]]),
        ("i8:f32:1, {1.0, 0.25:100}", [[0.3, 9], [0.3, 9]], [[0, 6.75], [0, 6.75]]),
    ],
)
def test_quantizing_rounds_to_even_and_saturates(run_program, parameters, values, expected, flags):
    values = np.array(values, np.float32)
    text = through(values, [("uniform_quantize", 1, quantized(parameters))])
    assert run_program(text, values, flags=flags)[0].tolist() == expected


@on_both_paths
@pytest.mark.parametrize(
    ("op", "arity", "meaning"),
    [
        ("uniform_quantize", 1, np.positive),
        ("abs", 1, np.abs),
        ("exponential", 1, np.exp),
        ("add", 2, lambda x: x + x),
        ("multiply", 2, np.square),
        ("clamp", 3, np.positive),
    ],
)
def test_an_op_works_on_values_and_quantizes_again(run_program, op, arity, meaning, flags):
    values = np.arange(-12, 12, dtype=np.float32) / 4
    first, second = quantized("i8:f32, 0.25:-7"), quantized("i8:f32, 0.5:110")
    text = through(values, [("uniform_quantize", 1, first), (op, arity, second)])
    expected = np.minimum(np.rint(meaning(values) * 2), 17) / 2
    assert run_program(text, values, flags=flags)[0].tolist() == expected.tolist()


MIXED_SCALES = """
!a = !quant.uniform<i8:f32, 0.5:3>
!b = !quant.uniform<i8:f32, 0.25:-10>
!w = !quant.uniform<i8:f32:1, {0.5, 0.25}>
!wt = !quant.uniform<i8:f32:0, {0.5, 0.25}>
!r = !quant.uniform<i32:f32, 0.125>
func.func @main() {
  %f = stablehlo.constant dense<[[1.0, 2.0], [-3.0, 0.5]]> : tensor<2x2xf32>
  %a = stablehlo.uniform_quantize %f : (tensor<2x2xf32>) -> tensor<2x2x!a>
  %b = stablehlo.uniform_quantize %f : (tensor<2x2xf32>) -> tensor<2x2x!b>
  %w = stablehlo.uniform_quantize %f : (tensor<2x2xf32>) -> tensor<2x2x!w>
  %c = stablehlo.compare EQ, %a, %b : (tensor<2x2x!a>, tensor<2x2x!b>) -> tensor<2x2xi1>
  check.expect_eq_const %c, dense<true> : tensor<2x2xi1>
  %s = stablehlo.select %c, %a, %a
    : (tensor<2x2xi1>, tensor<2x2x!a>, tensor<2x2x!a>) -> tensor<2x2x!b>
  %sf = stablehlo.uniform_dequantize %s : (tensor<2x2x!b>) -> tensor<2x2xf32>
  check.expect_eq %sf, %f : tensor<2x2xf32>
  %t = stablehlo.transpose %w, dims = [1, 0] : (tensor<2x2x!w>) -> tensor<2x2x!wt>
  %tf = stablehlo.uniform_dequantize %t : (tensor<2x2x!wt>) -> tensor<2x2xf32>
  check.expect_eq_const %tf, dense<[[1.0, -3.0], [2.0, 0.5]]> : tensor<2x2xf32>
  %d = stablehlo.dot_general %a, %w, contracting_dims = [1] x [0]
    : (tensor<2x2x!a>, tensor<2x2x!w>) -> tensor<2x2x!r>
  %df = stablehlo.uniform_dequantize %d : (tensor<2x2x!r>) -> tensor<2x2xf32>
  check.expect_eq_const %df, dense<[[-5.0, 3.0], [-4.5, -5.75]]> : tensor<2x2xf32>
  %h = stablehlo.dot_general %f, %w, contracting_dims = [1] x [0]
    : (tensor<2x2xf32>, tensor<2x2x!w>) -> tensor<2x2xf32>
  check.expect_eq %h, %df : tensor<2x2xf32>
  %i = stablehlo.iota dim = 0 : tensor<3x!a>
  %if = stablehlo.uniform_dequantize %i : (tensor<3x!a>) -> tensor<3xf32>
  check.expect_eq_const %if, dense<[0.0, 1.0, 2.0]> : tensor<3xf32>
  %zf = stablehlo.constant dense<0.0> : tensor<f32>
  %z = stablehlo.uniform_quantize %zf : (tensor<f32>) -> tensor<!a>
  %u = stablehlo.reduce(%a init: %z) across dimensions = [0]
    : (tensor<2x2x!a>, tensor<!a>) -> tensor<2x!r>
    reducer(%x: tensor<!r>, %y: tensor<!r>) {
      %p = stablehlo.add %x, %y : tensor<!r>
      stablehlo.return %p : tensor<!r>
    }
  %uf = stablehlo.uniform_dequantize %u : (tensor<2x!r>) -> tensor<2xf32>
  check.expect_eq_const %uf, dense<[-2.0, 2.5]> : tensor<2xf32>
  return
}
"""


@on_both_paths
def test_values_survive_ops_between_different_scales(tablehlo, flags):
    done = tablehlo("run", "-", *flags, text=MIXED_SCALES)
    assert done.returncode == 0, done.stderr
