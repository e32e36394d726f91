"""Element types as NumPy and ml_dtypes know them.

Answers are worked out on plain values: booleans, Python's integers in arrays of objects, and floats
and complex numbers of at least 64 bits a part. An Element turns those into stored bytes and back.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import ml_dtypes
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...table.model import Dtype, Table

Array = NDArray[Any]
BYTE = 8
SINGLE_EPSILON = 2.0**-23


class NoSuchTypeError(Exception):
    """Neither NumPy nor ml_dtypes has the type."""


def _numpy_type(name: str) -> np.dtype[Any]:
    found = re.fullmatch(r"(b?)f(\d+)(\w*)", name)
    spelled = f"{found[1]}float{found[2]}_{found[3].lower()}".rstrip("_") if found else name
    scalar = getattr(np, spelled, None) or getattr(ml_dtypes, spelled, None)
    if scalar is None:
        raise NoSuchTypeError(f"ml_dtypes has no {name}")
    found_type: np.dtype[Any] = np.dtype(scalar)
    return found_type


def _widest(values: Array) -> Array:
    """Real floats that hold the values exactly."""
    return values.real if values.dtype.kind in "fc" else values.astype(np.longdouble)


class Element(ABC):
    spelling: str
    bits: int
    epsilon = 0.0  # of the type that arithmetic on it is done in

    @abstractmethod
    def encode(self, values: Array) -> Array:
        """As stored. Values of any kind are converted as by `convert`."""

    @abstractmethod
    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array: ...

    @abstractmethod
    def edges(self) -> Array:
        """Values at which arithmetic tends to go wrong."""

    @abstractmethod
    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        """Of every magnitude."""

    def modest(self, random: Generator, shape: tuple[int, ...]) -> Array:
        """Values whose sums hardly depend on their order."""
        return self.seeded(random, shape)

    def rounded(self, values: Array) -> Array:
        values = np.asarray(values)
        return self.decode(self.encode(values).tobytes(), values.shape)

    def literal(self, values: Array) -> str:
        """Of a vector, as it stands inside `dense<...>`."""
        return str(values.tolist()).lower()


class Boolean(Element):
    spelling, bits = "i1", 1

    def encode(self, values: Array) -> Array:
        return np.asarray(_widest(values) != 0, np.uint8)

    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array:
        return np.asarray(np.frombuffer(data, np.uint8).reshape(shape) != 0)

    def edges(self) -> Array:
        return np.array([False, True])

    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        return np.asarray(random.random(shape) < 0.5)


class Integer(Element):
    def __init__(self, dtype: Dtype) -> None:
        self.spelling, self.bits = dtype.spelling, dtype.bits
        self._least = -(2 ** (self.bits - 1)) if dtype.kind == "signed" else 0
        self._storage = np.dtype(f"u{dtype.size}")

    def encode(self, values: Array) -> Array:
        if values.dtype.kind in "fc":
            limits = np.array([self._least, self._least + 2**self.bits - 1], np.longdouble)
            whole = np.clip(np.nan_to_num(values.real.astype(np.longdouble)), *limits)
            values = np.asarray(np.frompyfunc(int, 1, 1)(whole), object)
        return np.asarray(values.astype(object) % 2**self.bits, self._storage)

    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array:
        stored = np.frombuffer(data, self._storage).astype(object)
        return np.asarray((stored - self._least) % 2**self.bits + self._least).reshape(shape)

    def edges(self) -> Array:
        half, bits = 2 ** (self.bits - 1), self.bits
        sizes = [0, 1, 2, 3, 7, bits - 1, bits, bits + 1, 64, half - 1, half, half // 2 + 1]
        return np.unique(self.rounded(np.array([*sizes, *(-each for each in sizes)], object)))

    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        patterns = random.integers(-(2**63), 2**63, shape) >> (64 - self.bits)
        return self.rounded(
            patterns >> random.integers(0, self.bits, shape) * random.integers(0, 2, shape)
        )


class Float(Element):
    def __init__(self, dtype: Dtype) -> None:
        self.spelling, self.bits = dtype.spelling, dtype.bits
        self._type = _numpy_type(dtype.name)
        self.info: Any = ml_dtypes.finfo(self._type)  # type: ignore[no-untyped-call]
        self.epsilon = min(float(self.info.eps), SINGLE_EPSILON)
        self._has_nan = dtype.specials != "finite"

    def encode(self, values: Array) -> Array:
        exact = _widest(values)
        if self._type.itemsize >= np.dtype(np.float32).itemsize:
            return exact.astype(self._type)
        # ml_dtypes rounds by way of f32. Rounding to odd on that way makes it as good as one step.
        near = np.atleast_1d(exact.astype(np.float32))
        patterns = near.view(np.uint32) - (abs(near) > abs(exact))
        odd = (patterns | (near != exact) & ~np.isnan(near)).astype(np.uint32).view(np.float32)
        return (odd if self._has_nan else np.where(np.isnan(odd), -0.0, odd)).astype(self._type)

    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array:
        return np.frombuffer(data, self._type).astype(np.float64).reshape(shape)

    def edges(self) -> Array:
        info = self.info
        sizes = [
            0,
            info.smallest_subnormal,
            info.tiny,
            0.5 - float(info.eps) / 4,
            0.5,
            1,
            1.5,
            2,
            2.5,
        ]
        sizes += [3, 10, 2.0**info.nmant - 0.5, 2.0**info.nmant + 1, info.max, np.inf, np.nan]
        values = np.array([float(size) for size in sizes])
        return self.rounded(np.concatenate([values, -values[:-1]]))

    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        count = int(np.prod(shape))
        patterns = random.integers(0, 2**self.bits, count, f"u{self._type.itemsize}")
        everyday = self.rounded(random.normal(size=shape) * 4.0 ** random.integers(-2, 3, shape))
        chosen = np.where(
            random.random(shape) < 0.3, self.decode(patterns.tobytes(), shape), everyday
        )
        return np.where(np.isnan(chosen), self.modest(random, shape), chosen)

    def modest(self, random: Generator, shape: tuple[int, ...]) -> Array:
        values = np.asarray(random.uniform(0.25, 2, shape))
        is_signed = float(self.info.min) < 0
        return self.rounded(values * random.choice([-1, 1] if is_signed else [1], shape))

    def literal(self, values: Array) -> str:
        return f"[{', '.join(f'{value:.17e}' for value in values)}]"


class Complex(Element):
    """Its values are finite and off the branch cuts, whose corners have tests of their own."""

    def __init__(self, dtype: Dtype, part: Float) -> None:
        self.spelling, self.bits, self.part, self.epsilon = (
            dtype.spelling,
            dtype.bits,
            part,
            part.epsilon,
        )

    def encode(self, values: Array) -> Array:
        imaginary = values.imag if values.dtype.kind == "c" else np.zeros(values.shape)
        return np.stack([self.part.encode(values), self.part.encode(imaginary)], -1)

    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array:
        return self.part.decode(data, (*shape, 2)).view(np.complex128)[..., 0]

    def edges(self) -> Array:
        return self.rounded(np.array([0.5, 0.5j, 0.5 + 1.25j, 1 + 1j, -3 - 0.125j, 1e-3 - 2e-3j]))

    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        return self.rounded(self.modest(random, shape) * 2.0 ** random.integers(-4, 2, shape))

    def modest(self, random: Generator, shape: tuple[int, ...]) -> Array:
        return np.asarray(self.part.modest(random, shape) + 1j * self.part.modest(random, shape))

    def literal(self, values: Array) -> str:
        return f"[{', '.join(f'({each.real:.17e}, {each.imag:.17e})' for each in values)}]"


@dataclass(frozen=True)
class Quantized(Element):
    """Stored in i8. Its plain values are the floats that it stands for."""

    expressed: Float
    zero_point: int
    axis: int | None = None
    shape: tuple[int, ...] = ()  # of the tensor, if it has an axis
    bits = BYTE
    epsilon = SINGLE_EPSILON

    @cached_property
    def _scales(self) -> Array:
        if self.axis is None:
            return np.array(0.5)
        along = [-1 if n == self.axis else 1 for n in range(len(self.shape))]
        return np.reshape(0.5 * 2 ** (np.arange(self.shape[self.axis]) % 3), along)

    @cached_property
    def spelling(self) -> str:  # type: ignore[override]
        pairs = ", ".join(f"{scale}:{self.zero_point}" for scale in self._scales.flat)
        parameters = f", {pairs}" if self.axis is None else f":{self.axis}, {{{pairs}}}"
        return f"!quant.uniform<i8:{self.expressed.spelling}{parameters}>"

    def encode(self, values: Array) -> Array:
        step = self.expressed.rounded
        steps = step(
            step(step(values) / self._scales)
            + (self.zero_point and step(np.array(self.zero_point)))
        )
        return np.asarray(np.rint(np.clip(np.nan_to_num(steps), -128, 127)), np.int8)

    def decode(self, data: bytes, shape: tuple[int, ...]) -> Array:
        stored = np.frombuffer(data, np.int8).reshape(shape).astype(np.float64)
        step = self.expressed.rounded
        return step(step(stored - self.zero_point) * self._scales)

    def edges(self) -> Array:
        return self.rounded(np.array([-100, -2.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 100]))

    def seeded(self, random: Generator, shape: tuple[int, ...]) -> Array:
        return self.rounded(random.normal(size=shape) * 4.0 ** random.integers(0, 4, shape))

    def modest(self, random: Generator, shape: tuple[int, ...]) -> Array:
        return self.rounded(random.uniform(0.5, 3, shape) * random.choice([-1, 1], shape))

    def literal(self, values: Array) -> str:
        return str(self.encode(values).tolist())


class Elements:
    """A table's dtypes, by name or by spelling."""

    def __init__(self, table: Table) -> None:
        self._dtypes = {**table.dtypes, **{each.spelling: each for each in table.dtypes.values()}}
        self._made: dict[str, Element] = {}

    def __getitem__(self, name: str) -> Element:
        if name not in self._made:
            self._made[name] = self._make(self._dtypes[name])
        return self._made[name]

    def real(self, name: str) -> Float:
        return Float(self._dtypes[self._dtypes[name].part])

    def complex_of(self, name: str) -> str:
        kinds = (each for each in self._dtypes.values() if each.kind == "complex")
        return next((each.name for each in kinds if name in (each.part, each.name)), name)

    def _make(self, dtype: Dtype) -> Element:
        match dtype.kind:
            case "boolean":
                return Boolean()
            case "float":
                return Float(dtype)
            case "complex":
                return Complex(dtype, self.real(dtype.name))
        return Integer(dtype)
