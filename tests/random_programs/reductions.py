"""Reductions, windows, sorts and transforms."""

import math

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from .builder import step
from .values import (
    MOST_ELEMENTS,
    MOST_PRODUCTS,
    Value,
    computed,
    epsilon,
    inexact,
    is_complex,
    moved,
    summed,
)


@step(7)
def reduce(make):
    v = make.pick(1)
    axes, keep = make.axes(v.x.ndim), make.chance(0.6)
    axes = (v.x.ndim - 1,) if make.chance(0.35) else axes
    if v.x.dtype == bool:
        r = Value(make.one_of([jnp.any, jnp.all])(v.x, axes, keepdims=keep))
    elif make.smooth or is_complex(v.x.dtype) or not v.x.size or make.chance(0.55):
        dtype = None if inexact(v.x.dtype) else v.x.dtype
        terms = math.prod(v.x.shape[a] for a in axes)
        r = summed(jnp.sum(v.x, axes, dtype, keepdims=keep), terms, v)
    else:
        r = moved(make.one_of([jnp.max, jnp.min])(v.x, axes, keepdims=keep), v)
    if keep and v.x.dtype != bool and make.chance(0.7):
        return [r, computed(v.x - r.x, v, r)]
    return r


@step(2)
def argmax(make):
    v = make.pick(1, exact=True, real=True, filled=True)
    axis = make.one_of([None, *range(v.x.ndim)])
    return Value(make.one_of([jnp.argmax, jnp.argmin])(v.x, axis))


@step(2)
def cumulative(make):
    v = make.pick(1, filled=True)
    axis, reverse = make.between(0, v.x.ndim - 1), make.chance(0.3)
    length = v.x.shape[axis]
    if v.x.dtype == bool or v.x.size * length > MOST_PRODUCTS:
        return None
    if not make.smooth and not is_complex(v.x.dtype) and make.chance(0.3):
        return moved(lax.cummax(v.x, axis, reverse), v)
    v = make.cast(v, jnp.dtype("float32")) if epsilon(v.x.dtype) > 1e-4 else v
    return summed(lax.cumsum(v.x, axis, reverse), length, v)


@step(2)
def pool_windows(make):
    v = make.pick(1, real=True, filled=True)
    if v.x.dtype not in ("float32", "float64") or v.x.size > 40_000:
        return None
    window = [make.between(1, min(n, 3)) for n in v.x.shape]
    strides = [make.one_of([1, 1, 2, 3]) for _ in window]
    edges = make.one_of(["SAME", "VALID"])
    if make.smooth or make.chance(0.4):
        x = lax.reduce_window(v.x, 0.0, lax.add, window, strides, edges)
        return summed(x, math.prod(window), v)
    x, back = jax.vjp(lambda x: lax.reduce_window(x, -np.inf, lax.max, window, strides, edges), v.x)
    if v.noise or make.special or make.depth:
        return moved(lax.stop_gradient(x), v)
    return [moved(x, v), Value(back(make.fresh(x.shape, x.dtype, whole=True).x)[0])]


@step(2)
def sort(make):
    v = make.pick(1, exact=True, real=True, filled=True)
    if make.special or v.x.size > 30_000:
        return None
    axis, other = make.between(0, v.x.ndim - 1), make.like(v.x.shape, make.pick().x.dtype)
    if v.x.dtype != bool and make.chance(0.3):
        key = jnp.where(v.x == 0, 0, v.x)
        top, where = lax.top_k(key, make.between(1, min(v.x.shape[-1], 40)))
        return [moved(top, v), Value(where)]
    keys, values = lax.sort((v.x, other.x), axis, is_stable=True, num_keys=1)
    return [moved(keys, v), moved(values, other)]


@step(2)
def fold(make):
    """Bodies and windows that jax.numpy does not make."""
    v = make.pick(1, exact=True, real=True)
    if v.x.dtype == bool or make.smooth or make.special or make.depth or v.x.size > 40_000:
        return None
    a = v.x if not inexact(v.x.dtype) else (jnp.clip(v.x, -99, 99) * 9).astype("int32")
    b, zero = make.like(a.shape, a.dtype).x, np.zeros((), a.dtype)
    if make.chance(0.5):
        both = lambda p, q: (p[0] ^ q[0], p[1] * q[1])  # noqa: E731
        totals = lax.reduce((a, b | 1), (zero, zero + 1), both, make.axes(a.ndim))
        return [Value(x) for x in totals]
    window = [make.between(1, 3) if axis >= a.ndim - 3 else 1 for axis in range(a.ndim)]
    strides, holes, spread = ([make.one_of([1, 1, 1, 2]) for _ in window] for _ in "shd")
    edges = [(make.between(0, 2), make.between(0, 2)) for _ in window]
    body = make.one_of([lax.add, lax.bitwise_xor, lambda p, q: (p | q) + (p & q)])
    return Value(lax.reduce_window(a, zero, body, window, strides, edges, holes, spread))


@step(2)
def windows(make):
    """Gathers and scatters of blocks, with the dimensions in any order."""
    v = make.pick(1, filled=True)
    sizes = [make.between(1, min(n, 20)) if make.chance(0.7) else n for n in v.x.shape]
    axes = tuple(make.rng.permutation(make.axes(v.x.ndim)).tolist())
    dropped = tuple(a for a, n in enumerate(sizes) if n == 1 and make.chance(0.7))
    count, kept = make.one_of([1, 6, 77]), v.x.ndim - len(dropped)
    if count * math.prod(sizes) > MOST_ELEMENTS:
        return None
    offsets = tuple(np.delete(np.arange(kept + 1), make.between(0, kept)).tolist())
    starts = jnp.stack([make.index((count,), v.x.shape[a]).astype("int32") for a in axes], 1)
    numbers = lax.GatherDimensionNumbers(offsets, dropped, axes)
    blocks = moved(lax.gather(v.x, starts, numbers, sizes, mode="clip"), v)
    if v.x.dtype == bool or make.chance(0.4):
        return blocks
    new, numbers = make.like(blocks.x.shape, v.x.dtype), lax.ScatterDimensionNumbers(*numbers)
    return [blocks, computed(lax.scatter_add(v.x, starts, new.x, numbers, mode="clip"), v, new)]


@step(1)
def narrow(make):
    """A trip through a type of 8 bits or fewer, or through bytes."""
    v = make.pick(exact=True, real=True)
    if v.x.dtype == bool or make.smooth or make.special:
        return None
    if inexact(v.x.dtype):
        x = jnp.clip(v.x, -9, 9).astype("float32")
        x = x.astype(make.one_of(["float8_e4m3fn", "float8_e5m2"]))
    elif make.chance(0.5):
        x = v.x.astype(make.one_of(["int4", "uint4"]))
    else:
        return Value(lax.bitcast_convert_type(v.x, "uint8"))
    return Value(lax.max(x.T.reshape(x.shape), lax.add(x, x)).astype(v.x.dtype))


@step(1)
def fft(make):
    v = make.pick(1, filled=True)
    if make.special or v.x.dtype not in ("float32", "float64", "complex64", "complex128"):
        return None
    if v.x.size * v.x.shape[-1] > MOST_PRODUCTS or v.x.ndim > 3:
        return None
    forward = [jnp.fft.fft, jnp.fft.ifft] + [jnp.fft.rfft] * (not is_complex(v.x.dtype))
    return computed(make.one_of(forward)(v.x, norm="ortho"), v, rounds=True)
