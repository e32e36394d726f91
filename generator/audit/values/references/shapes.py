"""Ops that rearrange elements, or make them from their positions."""

from collections.abc import Sequence

import numpy as np

from ..elements import Array, Element
from ..reference import reference

Ints = Sequence[int]


@reference(
    "iota", dict(iota_dimension=1, output="2x300x3x$T"), dict(iota_dimension=0, output="5x$T")
)
@reference("dynamic_iota", dict(output_shape="2xi64 = [19, 3]", iota_dimension=0, result="19x3x$T"))
def iota(iota_dimension: int, shape: Ints) -> Array:
    return np.asarray(np.indices(shape)[iota_dimension])


BROADCAST = dict(operand="3x1x5x$T2", broadcast_dimensions=[3, 1, 0], result="5x4x2x3x$T0")


@reference(
    "broadcast_in_dim", BROADCAST, dict(operand="$T", broadcast_dimensions=[], result="2x19x$T")
)
@reference("dynamic_broadcast_in_dim", dict(BROADCAST, output_dimensions="4xi32 = [5, 4, 2, 3]"))
def broadcast_in_dim(operand: Array, broadcast_dimensions: Ints, shape: Ints) -> Array:
    widened = operand.reshape(operand.shape + (1,) * (len(shape) - operand.ndim))
    return np.broadcast_to(np.moveaxis(widened, range(operand.ndim), broadcast_dimensions), shape)


@reference("broadcast", dict(operand="3x5x$T", broadcast_sizes=[2, 4], result="2x4x3x5x$T"))
def broadcast(operand: Array, shape: Ints) -> Array:
    return np.broadcast_to(operand, shape)


RESHAPE = dict(operand="2x3x5x$T2", result="6x5x1x$T1")


@reference("reshape", RESHAPE)
@reference("dynamic_reshape", dict(RESHAPE, output_shape="3xi64 = [6, 5, 1]"))
def reshape(operand: Array, shape: Ints) -> Array:
    return operand.reshape(shape)


@reference(
    "transpose",
    dict(operand="2x3x5x$T1", permutation=[1, 2, 0], result="3x5x2x$T0"),
    dict(operand="19x35x$T", permutation=[1, 0], result="35x19x$T"),
)
def transpose(operand: Array, permutation: Ints) -> Array:
    return operand.transpose(permutation)


@reference("reverse", dict(operand="2x3x19x$T", dimensions=[2, 0], result="2x3x19x$T"))
def reverse(operand: Array, dimensions: Ints) -> Array:
    return np.flip(operand, tuple(dimensions))


@reference(
    "concatenate",
    dict(inputs=["2x3x2x$T", "2x0x2x$T", "2x5x2x$T"], dimension=1, result="2x8x2x$T"),
    dict(inputs=["19x$T", "3x$T"], dimension=0, result="22x$T"),
)
def concatenate(inputs: Sequence[Array], dimension: int) -> Array:
    return np.concatenate(inputs, dimension)


@reference("get_dimension_size", dict(operand="2x5x$T0", dimension=1, result="i32"))
def get_dimension_size(operand: Array, dimension: int) -> Array:
    return np.array(operand.shape[dimension])


@reference(
    "set_dimension_size", dict(operand="3x5x$T", size="i32 = 2", dimension=1, result="3x2x$T")
)
def set_dimension_size(operand: Array, size: Array, dimension: int) -> Array:
    return operand.take(range(int(size)), dimension)


@reference(
    "slice",
    dict(
        operand="5x23x$T",
        start_indices=[1, 2],
        limit_indices=[5, 22],
        strides=[2, 3],
        result="2x7x$T",
    ),
)
@reference(
    "real_dynamic_slice",
    dict(
        operand="5x23x$T",
        start_indices="2xi64 = [1, 2]",
        limit_indices="2xi64 = [5, 22]",
        strides="2xi64 = [2, 1]",
        result="2x20x$T",
    ),
)
def strided(operand: Array, start_indices: Ints, limit_indices: Ints, strides: Ints) -> Array:
    return operand[tuple(map(slice, start_indices, limit_indices, strides))]


def window_at(whole: Ints, starts: Sequence[Array], sizes: Ints) -> tuple[slice, ...]:
    """Moved until it lies inside."""
    firsts = np.clip([int(each) for each in starts], 0, np.subtract(whole, sizes))
    return tuple(map(slice, firsts, firsts + sizes))


STARTS = ["i32 = -3", "i32 = 2", "i32 = 9"]


@reference(
    "dynamic_slice",
    dict(operand="3x9x5x$T", start_indices=STARTS, slice_sizes=[2, 4, 3], result="2x4x3x$T"),
)
def dynamic_slice(operand: Array, start_indices: Sequence[Array], slice_sizes: Ints) -> Array:
    return operand[window_at(operand.shape, start_indices, slice_sizes)]


@reference(
    "dynamic_update_slice",
    dict(operand="3x9x5x$T", update="2x4x3x$T", start_indices=STARTS, result="3x9x5x$T"),
)
def dynamic_update_slice(operand: Array, update: Array, start_indices: Sequence[Array]) -> Array:
    result = operand.copy()
    result[window_at(operand.shape, start_indices, update.shape)] = update
    return result


PADDING = dict(edge_padding_low=[1, -2], edge_padding_high=[-1, 3], interior_padding=[2, 0])
PADDED = dict(operand="3x7x$T", padding_value="$T", result="7x8x$T")


@reference("pad", PADDED | PADDING)
@reference("dynamic_pad", PADDED | {name: f"2xi64 = {each}" for name, each in PADDING.items()})
def pad(
    operand: Array,
    padding_value: Array,
    edge_padding_low: Ints,
    edge_padding_high: Ints,
    interior_padding: Ints,
) -> Array:
    steps = np.add(interior_padding, 1)
    sizes = np.subtract(operand.shape, 1) * steps + 1 + np.add(edge_padding_low, edge_padding_high)
    result = np.full(sizes, padding_value, operand.dtype)
    for index in np.ndindex(operand.shape):
        place = np.multiply(index, steps) + edge_padding_low
        if all((place >= 0) & (place < sizes)):
            result[tuple(place)] = operand[index]
    return result


def _bits(element: Element, values: Array) -> Array:
    """Low bits first, along a last axis."""
    stored = np.frombuffer(element.encode(values).tobytes(), np.uint8).reshape(values.size, -1)
    return np.unpackbits(stored, 1, bitorder="little")[:, : element.bits].reshape(*values.shape, -1)


@reference(
    "bitcast_convert",
    dict(operand="19x$T0", result="19x$T0"),
    *(
        dict(operand="19x$T", result=f"19x{bits}xi1", only=dtypes)
        for bits, dtypes in {
            4: ["i4", "ui4", "f4E2M1FN"],
            8: ["i8", "ui8", "f8E5M2", "f8E4M3FN", "per_tensor"],
            16: ["i16", "ui16", "f16", "bf16"],
            32: ["i32", "ui32", "f32"],
            64: ["i64", "ui64", "f64"],
        }.items()
    ),
    dict(operand="19x4xui8", result="19x$T", only=["i32", "ui32"]),
    modest=True,
)
def bitcast_convert(
    operand: Array, elements: Sequence[Element], element: Element, shape: tuple[int, ...]
) -> Array:
    bits = _bits(elements[0], operand).reshape(-1, element.bits)
    return element.decode(np.packbits(bits, 1, bitorder="little").tobytes(), shape)
