"""What a program takes and gives."""

from collections.abc import Sequence
from ctypes import POINTER, c_int64, c_void_p
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._arrays import numpy_dtype
from ._errors import Checked
from ._library import Handle, lib

_INPUTS, _OUTPUTS = 0, 1

Shape = tuple[int | None, ...]


@dataclass(frozen=True)
class Quantization:
    """An element stands for `(stored - zero_point) * scale`."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    dimension: int | None  # along which they differ
    expressed_dtype: np.dtype[Any]


@dataclass(frozen=True)
class Port:
    """One input or output."""

    name: str  # "" if the program gives it none
    dtype: np.dtype[Any]
    shape: Shape  # None for an unknown size
    bounds: Shape  # the most that each unknown size may be, where that is stated
    quantization: Quantization | None
    donated: bool
    alias: int | None  # the output that is meant to take a donated input's place

    def __str__(self) -> str:
        sizes = ", ".join("?" if size is None else str(size) for size in self.shape)
        return f"{self.name}: " * bool(self.name) + f"{self.dtype}[{sizes}]"


def _listed(ports: Sequence[Port], most: int = 6) -> str:
    rest = [f"and {len(ports) - most} more"] if len(ports) > most else []
    return "(" + ", ".join([*map(str, ports[:most]), *rest]) + ")"


@dataclass(frozen=True)
class Signature:
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]

    def __str__(self) -> str:
        return f"{_listed(self.inputs)} -> {_listed(self.outputs)}"


def _unless_negative(number: int) -> int | None:
    return None if number < 0 else number


def _quantization(type_: int) -> Quantization | None:
    count = lib.thlo_type_scale_count(type_)
    if not count:
        return None
    return Quantization(
        scales=tuple(lib.thlo_type_scales(type_)[:count]),
        zero_points=tuple(lib.thlo_type_zero_points(type_)[:count]),
        dimension=_unless_negative(lib.thlo_type_quantized_dimension(type_)),
        expressed_dtype=numpy_dtype(lib.thlo_type_expressed_dtype(type_)),
    )


def _port(signature: Handle, side: int, index: int) -> Port:
    type_ = lib.thlo_signature_type(signature, side, index)
    rank = lib.thlo_type_rank(type_)
    donated = side == _INPUTS and bool(lib.thlo_signature_is_donated(signature, index))
    return Port(
        name=lib.thlo_signature_name(signature, side, index).decode(errors="replace"),
        dtype=numpy_dtype(lib.thlo_type_dtype(type_)),
        shape=tuple(map(_unless_negative, lib.thlo_type_dims(type_)[:rank])),
        bounds=tuple(_unless_negative(lib.thlo_type_bound(type_, axis)) for axis in range(rank)),
        quantization=_quantization(type_),
        donated=donated,
        alias=_unless_negative(lib.thlo_signature_alias(signature, index)) if donated else None,
    )


def describe(signature: Handle) -> Signature:
    inputs, outputs = (
        tuple(_port(signature, side, i) for i in range(lib.thlo_signature_count(signature, side)))
        for side in (_INPUTS, _OUTPUTS)
    )
    return Signature(inputs, outputs)


def ask(module: Handle, entry: str | None, context: Handle) -> Handle:
    signature = c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_signature_new, module, entry and entry.encode(), signature)
    return Handle("signature", signature, module)


def for_shapes(
    signature: Handle, shapes: Sequence[Sequence[int] | None], context: Handle
) -> Handle:
    for index, (port, shape) in enumerate(zip(describe(signature).inputs, shapes, strict=False)):
        if shape is not None and len(shape) != len(port.shape):
            raise ValueError(f"input {index} is {port}, so it cannot have the shape {shape}")
    sizes: list[Any] = [
        None if shape is None else (c_int64 * (len(shape) + 1))(*shape) for shape in shapes
    ]
    each, inferred = (POINTER(c_int64) * len(sizes))(*sizes), c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_signature_infer, signature, each, len(each), inferred)
    return Handle("signature", inferred, signature)
