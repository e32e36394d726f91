"""The random choices that every kind of step draws on."""

import math
from dataclasses import dataclass, replace

import jax.numpy as jnp
import numpy as np
from jax import lax

from .values import (
    LONG_SIZES,
    MOST_ELEMENTS,
    Value,
    computed,
    inexact,
    is_complex,
    moved,
)


def step(weight):
    """Marks a function that adds values to a builder's pool, and how often it is picked."""

    def mark(function):
        function.weight = weight
        return function

    return mark


@dataclass(frozen=True)
class Palette:
    """What one program draws on. With few sizes and types, values meet and share buffers more."""

    steps: list
    sizes: list
    types: list
    special: bool  # whether inputs hold NaN, infinity and -0


class Builder:
    """Adds random ops to a pool of values while JAX traces it."""

    def __init__(self, seed, palette, pool=(), depth=0, smooth=False):
        self.rng, self.palette, self.pool = np.random.default_rng(seed), palette, list(pool)
        self.depth, self.smooth, self.special = depth, smooth, palette.special

    def between(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def chance(self, p):
        return self.rng.random() < p

    def one_of(self, options):
        return options[self.between(0, len(options) - 1)]

    def size(self):
        return self.one_of(self.palette.sizes)

    def dtype(self):
        return jnp.dtype(self.one_of(self.palette.types))

    def axes(self, rank):
        return tuple(sorted(self.rng.permutation(rank)[: self.between(1, rank)].tolist()))

    def shape(self):
        while True:
            shape = [self.size() for _ in range(self.one_of([0, 1, 1, 2, 2, 2, 2, 3, 3, 4]))]
            if shape and self.chance(0.15):
                shape[self.between(0, len(shape) - 1)] = self.one_of([0, *LONG_SIZES])
            if math.prod(shape) <= MOST_ELEMENTS:
                return tuple(shape)

    def fresh(self, shape, dtype, whole=None):
        dtype = jnp.dtype(dtype)
        whole = self.chance(0.35) if whole is None else whole
        if dtype == "bool":
            data = self.rng.random(shape) < 0.5
        elif not inexact(dtype):
            limit = 4 if whole else self.one_of([100, 2**62])
            data = self.rng.integers(-limit, limit, shape)
        else:
            parts = self.rng.standard_normal((2, *shape))
            parts = np.round(parts * 1.5) if whole else parts
            if self.special and not is_complex(dtype) and parts.size:
                parts.flat[self.rng.integers(0, parts.size, 3)] = [np.nan, np.inf, -0.0]
            data = parts[0] + 1j * parts[1] if is_complex(dtype) else parts[0]
        return Value(jnp.asarray(np.asarray(data).astype(dtype)), whole=whole)

    def pick(self, rank=0, exact=False, real=False, filled=False):
        fits = [
            v
            for v in self.pool
            if v.x.ndim >= rank
            and not (exact and v.noise)
            and not (real and is_complex(v.x.dtype))
            and not (filled and not v.x.size)
        ]
        if fits and self.chance(0.95):
            return self.one_of(fits[-3:] if self.chance(0.65) else fits)
        dtype = self.dtype()
        dtype = jnp.finfo(dtype).dtype if real and is_complex(dtype) else dtype
        self.pool.append(self.fresh(self.shape(), dtype))
        return self.pick(rank, exact, real, filled)

    def cast(self, v, dtype):
        if v.x.dtype == dtype:
            return v
        x = v.x.real if is_complex(v.x.dtype) and not is_complex(dtype) else v.x
        if inexact(dtype) and not v.whole:
            x = x % 7 if not inexact(x.dtype) and x.dtype != bool else x
            x = jnp.clip(x, -99, 99) if dtype == "float16" and inexact(x.dtype) else x
        whole = v.whole and not jnp.issubdtype(v.x.dtype, jnp.unsignedinteger)
        if v.whole and not whole and inexact(dtype):
            x = x % 7
        return replace(computed(x.astype(dtype), v), whole=whole)

    def fit(self, v, shape):
        """Any value in any shape, mostly by views."""
        x, count = v.x, math.prod(shape)
        if x.shape == shape:
            return v
        if x.ndim == len(shape) and all(
            a >= b or a == 1 for a, b in zip(x.shape, shape, strict=True)
        ):
            starts = [self.between(0, max(a - b, 0)) for a, b in zip(x.shape, shape, strict=True)]
            x = x[tuple(slice(s, s + b) for s, b in zip(starts, shape, strict=True))]
        elif x.size == count:
            x = x.reshape(shape)
        elif x.size > count:
            x = x.reshape(-1)[x.size - count :].reshape(shape)
        elif shape and x.size >= shape[axis := self.between(0, len(shape) - 1)]:
            x = lax.broadcast_in_dim(x.reshape(-1)[: shape[axis]], shape, (axis,))
        elif x.size:
            x = jnp.tile(x.reshape(-1), -(-count // x.size))[:count].reshape(shape)
        else:
            x = jnp.ones(shape, x.dtype)
        return moved(jnp.broadcast_to(x, shape), v)

    def like(self, shape, dtype, exact=False, whole=None):
        shape, exact = tuple(shape), exact or not inexact(dtype)
        usable = [v for v in self.pool if not (exact and v.noise) and (v.whole or not whole)]
        same = [v for v in usable if (v.x.shape, v.x.dtype) == (shape, dtype)]
        if same and self.chance(0.7):
            return self.one_of(same)
        if usable and self.chance(0.5):
            return self.fit(self.cast(self.one_of(usable), dtype), shape)
        if self.chance(0.3):
            small = tuple(n if self.chance(0.5) else 1 for n in shape)
            return self.fit(self.fresh(small, dtype, whole), shape)
        if len(shape) > 1 and self.chance(0.3):
            v = self.fresh(shape[::-1], dtype, whole)
            return moved(v.x.T, v)
        return self.fresh(shape, dtype, whole)

    def index(self, shape, limit):
        dtype = self.one_of(["int32", "int32", "int32", "int64", "uint32"])
        if self.chance(0.4):
            return self.like(shape, jnp.dtype(dtype)).x % (limit + 1)
        return jnp.asarray(self.rng.integers(0, limit + 2, shape).astype(dtype))

    def starts(self, shape):
        return [
            self.index((), n).astype("int32") if self.chance(0.7) else np.int32(self.between(0, n))
            for n in shape
        ]

    def grow(self, count):
        for _ in range(count):
            made = self.one_of(self.palette.steps)(self)
            for v in made if isinstance(made, list) else [made]:
                if v is not None and v.x.size <= MOST_ELEMENTS and v.x.ndim <= 5:
                    self.pool.append(v)
        if not self.pool:
            self.pick()
