"""What a row's `means` cannot say: attributes that are numbers, and quantized results."""

import operator
from typing import Any

import numpy as np

from ..elements import Array, Float, Quantized
from ..reference import reference

DIRECTIONS = ("EQ", "NE", "GE", "GT", "LE", "LT")


@reference(
    "uniform_quantize",
    dict(operand="3x37x$T", result="3x37x$Q0"),
    dict(operand="3x37x$T0", result="3x37x$Q"),
)
@reference(
    "uniform_dequantize",
    dict(operand="3x37x$Q0", result="3x37x$T"),
    dict(operand="37x$Q", result="37x$T"),
)
def requantize(operand: Array) -> Array:
    return operand


@reference("add", dict(lhs="3x37x$T0", rhs="3x37x$T", result="3x37x$T0", only=["per_axis"]))
def add(lhs: Array, rhs: Array) -> Array:
    return np.asarray(lhs + rhs)


@reference(
    "reduce_precision",
    *(
        dict(operand="301x$T", exponent_bits=exponent, mantissa_bits=mantissa, output="301x$T")
        for exponent, mantissa in ((2, 1), (5, 10), (8, 7), (11, 2))
    ),
)
def reduce_precision(
    operand: Array, exponent_bits: int, mantissa_bits: int, own: Float | Quantized
) -> Array:
    info = (own.expressed if isinstance(own, Quantized) else own).info
    least, own_bits = info.minexp + 1, info.nexp
    exponent = np.maximum(np.frexp(operand)[1], least) - 1 - mantissa_bits
    rounded = np.ldexp(np.rint(np.ldexp(operand, -exponent)), exponent)
    if exponent_bits < own_bits:
        bias = 2 ** (exponent_bits - 1) - 1
        rounded = np.where(abs(rounded) >= 2.0 ** (bias + 1), np.inf, rounded)
        rounded = np.where(abs(rounded) < 2.0 ** (1 - bias), 0, rounded)
    return np.asarray(np.copysign(rounded, operand))


def _compared(direction: str, lhs: Array, rhs: Array) -> Array:
    return np.asarray(getattr(operator, direction.lower())(lhs, rhs))


def _with_zeros(arguments: dict[str, Any]) -> dict[str, Array]:
    """NaNs are all alike here, so that their payloads do not count."""
    special = np.array([0.0, -0.0, np.nan, 1.0])
    pairs = {"lhs": np.repeat(special, 4), "rhs": np.tile(special, 4)}
    return {name: np.concatenate([pairs[name], arguments[name][16:]]) for name in pairs}


def _in_each_direction(order: str, dtypes: list[str]) -> list[dict[str, Any]]:
    common = dict(lhs="99x$T", rhs="99x$T", compare_type=order, result="99xi1", only=dtypes)
    return [common | {"comparison_direction": each} for each in DIRECTIONS]


@reference(
    "compare",
    *_in_each_direction("TOTALORDER", ["f8E5M2", "f8E4M3FN", "bf16", "f16", "f32", "f64"]),
    prepare=_with_zeros,
)
def total_order(lhs: Array, rhs: Array, comparison_direction: str) -> Array:
    def rank(values: Array) -> Array:
        size = abs(values).view(np.int64)
        return np.where(np.signbit(values), -1 - size, size)

    return _compared(comparison_direction, rank(lhs), rank(rhs))


@reference("compare", *_in_each_direction("WEAKORDER", ["float"]), prepare=_with_zeros)
def weak_order(lhs: Array, rhs: Array, comparison_direction: str) -> Array:
    ranks = np.unique(np.concatenate([lhs, rhs]), return_inverse=True)[1]
    return _compared(comparison_direction, *np.split(ranks, 2))


@reference(
    "chlo.broadcast_compare",
    *(
        dict(
            lhs="7x$T0",
            rhs="7x9x$T0",
            broadcast_dimensions=[0],
            comparison_direction=each,
            result="7x9xi1",
        )
        for each in DIRECTIONS
    ),
)
def broadcast_compare(lhs: Array, rhs: Array, comparison_direction: str) -> Array:
    return _compared(comparison_direction, lhs[:, None], rhs)


@reference(
    "chlo.broadcast_select",
    dict(pred="9xi1", on_true="7x1x$T0", on_false="7x9x$T0", result="7x9x$T0"),
)
def broadcast_select(pred: Array, on_true: Array, on_false: Array) -> Array:
    return np.where(pred, on_true, on_false)


@reference(
    "chlo.constant_like",
    dict(operand="2x3x$T0", value="1.0 : f32", result="2x3xf32"),
    dict(operand="2x3xi8", value="1 : $T", result="2x3x$T", only=["boolean", "integer"]),
    dict(operand="2x3xi8", value="1.0 : $T", result="2x3x$T", only=["float"]),
    dict(
        operand="2x3xi8",
        value="#complex.number<:$R 1.0, 0.0> : $T",
        result="2x3x$T",
        only=["c64", "c128"],
    ),
)
def constant_like(operand: Array) -> Array:
    return np.ones(operand.shape)
