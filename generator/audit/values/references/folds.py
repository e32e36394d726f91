"""Ops that apply a body to many elements.

A sum is tried only on the types that arithmetic is done in: a narrower one may keep its partial
sums in f32 or round them, and the two differ by too much for a tolerance to mean anything.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..elements import Array
from ..reference import SUM_ERROR, reference
from .indexing import comparator
from .shapes import pad

Ints = Sequence[int]
Fold = Callable[[Array, Array], Array]
GREATEST = "($T, $T) -> ($T) = maximum"
SUM = "($T, $T) -> ($T) = add"
SUMMABLE = ["boolean", "integer", "f32", "f64", "c64", "c128"]


def _folded(values: Array, count: int, first: Array, fold: Fold) -> Array:
    """Over the last `count` dimensions."""
    rows = values.reshape(*values.shape[: values.ndim - count], -1)
    return np.asarray(reduce(fold, np.moveaxis(rows, -1, 0)[:, ..., None], first))[..., 0]


def _reductions(**more: Any) -> list[dict[str, Any]]:
    shapes = {(2,): "3x5x$T", (0, 1): "19x$T", (0, 2): "5x$T"}
    common = dict(inputs=["3x5x19x$T"], init_values=["$T"], **more)
    return [dict(common, dimensions=list(axes), results=[kept]) for axes, kept in shapes.items()]


@reference("reduce", *_reductions(body=GREATEST), modest=True)
@reference(
    "reduce",
    dict(inputs=["2x19x$T"], init_values=["$T"], dimensions=[0], body=GREATEST, results=["19x$T"]),
)
@reference("reduce", *_reductions(body=SUM, only=SUMMABLE), within=4 * SUM_ERROR)
def reduce_(
    inputs: Sequence[Array], init_values: Sequence[Array], dimensions: Ints, fold: Fold
) -> Array:
    count = len(dimensions)
    return _folded(
        np.moveaxis(inputs[0], dimensions, range(-count, 0)), count, init_values[0], fold
    )


WINDOWS = dict(
    inputs=["4x9x$T"],
    init_values=["$T"],
    window_dimensions=[2, 3],
    window_strides=[1, 2],
    padding=[[1, 0], [0, 2]],
)


@reference(
    "reduce_window",
    dict(WINDOWS, body=GREATEST, results=["4x5x$T"]),
    dict(
        WINDOWS, body=GREATEST, base_dilations=[2, 1], window_dilations=[1, 2], results=["7x4x$T"]
    ),
    modest=True,
)
@reference(
    "reduce_window", dict(WINDOWS, body=SUM, results=["4x5x$T"], only=SUMMABLE), within=SUM_ERROR
)
def reduce_window(
    inputs: Sequence[Array],
    init_values: Sequence[Array],
    window_dimensions: Ints,
    window_strides: Ints,
    padding: Sequence[Ints],
    fold: Fold,
    base_dilations: Ints = (1, 1),
    window_dilations: Ints = (1, 1),
) -> Array:
    low, high = zip(*padding, strict=True)
    padded = pad(inputs[0], init_values[0], low, high, [each - 1 for each in base_dilations])
    spans = (np.array(window_dimensions) - 1) * window_dilations + 1
    steps = tuple(slice(None, None, each) for each in (*window_strides, *window_dilations))
    return _folded(
        sliding_window_view(padded, tuple(spans))[steps], padded.ndim, init_values[0], fold
    )


POOLING = dict(
    operand="4x9x$T",
    source="3x4x$T",
    init_value="$T",
    window_dimensions=[2, 3],
    window_strides=[1, 2],
    select=comparator("GE"),
    result="4x9x$T",
)


@reference("select_and_scatter", dict(POOLING, scatter=GREATEST), modest=True)
@reference("select_and_scatter", dict(POOLING, scatter=SUM, only=SUMMABLE), within=SUM_ERROR)
def select_and_scatter(
    operand: Array,
    source: Array,
    init_value: Array,
    window_dimensions: Ints,
    window_strides: Ints,
    fold: Fold,
) -> Array:
    result = np.full(operand.shape, init_value, operand.dtype)
    windows = sliding_window_view(operand, tuple(window_dimensions))
    for index in np.ndindex(source.shape):
        corner = np.multiply(index, window_strides)
        place = corner + np.unravel_index(np.argmax(windows[tuple(corner)]), window_dimensions)
        result[*place, ...] = fold(result[*place, ...], source[*index, ...])
    return result


@reference(
    "map",
    dict(inputs=["3x7x$T", "3x7x$T"], dimensions=[0, 1], computation=GREATEST, result="3x7x$T"),
)
def map_(inputs: Sequence[Array], fold: Fold) -> Array:
    return fold(*inputs)


RUNNING_MAXIMUM = """{ ^bb0(%slice: tensor<3x$T>, %carry: tensor<3x$T>):
  %most = stablehlo.maximum %slice, %carry : tensor<3x$T>
  stablehlo.return %carry, %most : tensor<3x$T>, tensor<3x$T> }"""


@reference(
    "chlo.scan",
    *(
        dict(
            operands=["3x7x$T", "3x$T"],
            dimension=1,
            is_reverse=backwards,
            operand_groups="array<i32: 1, 1>",
            result_groups="array<i32: 1, 1>",
            body=RUNNING_MAXIMUM,
            results=["3x7x$T", "3x$T"],
        )
        for backwards in (False, True)
    ),
    modest=True,
)
def scan(operands: Sequence[Array], is_reverse: bool) -> list[Array]:
    way = slice(None, None, -1 if is_reverse else 1)
    running = np.maximum.accumulate(np.column_stack([operands[1], operands[0][:, way]]), 1)
    return [running[:, :-1][:, way], running[:, -1]]
