"""Steps that move elements."""

import math

import jax
import jax.numpy as jnp
from jax import lax

from .builder import step
from .values import (
    MOST_ELEMENTS,
    SIZES,
    computed,
    is_complex,
    moved,
)


@step(4)
def transpose(make):
    v = make.pick(2)
    return moved(jnp.transpose(v.x, make.rng.permutation(v.x.ndim).tolist()), v)


@step(5)
def strided_slice(make):
    v, cuts = make.pick(1), []
    for n in v.x.shape:
        low, high = make.between(0, n // 3), n - make.between(0, n // 3)
        cut = make.chance(0.6)
        cuts.append(slice(low, high, make.one_of([1, 1, 2, 3])) if cut else slice(n))
    x = v.x[tuple(cuts)]
    return moved(lax.rev(x, make.axes(x.ndim)) if make.chance(0.4) else x, v)


@step(4)
def reshape(make):
    v = make.pick(filled=True)
    left, shape = v.x.size, []
    for _ in range(make.between(0, 3)):
        shape.append(make.one_of([d for d in range(1, 300) if left % d == 0]))
        left //= shape[-1]
    shape.insert(make.between(0, len(shape)), left)
    return moved(v.x.reshape(shape), v)


@step(3)
def broadcast(make):
    v = make.pick()
    shape = [make.one_of(SIZES[:14]) if n == 1 else n for n in v.x.shape]
    axis = make.between(0, len(shape))
    shape.insert(axis, make.size())
    return moved(jnp.broadcast_to(jnp.expand_dims(v.x, axis), shape), v)


@step(2)
def pad(make):
    v = make.pick(1)
    edges = [
        (make.between(-(n // 3), 3), make.between(-(n // 3), 3), make.one_of([0, 0, 0, 1, 2]))
        for n in v.x.shape
    ]
    fill = make.like((), v.x.dtype)
    return moved(lax.pad(v.x, fill.x, edges), v, fill)


@step(3)
def concatenate(make):
    v = make.pick(1)
    axis, parts = make.between(0, v.x.ndim - 1), [v]
    for _ in range(make.between(1, 3)):
        shape = list(v.x.shape)
        shape[axis] = make.one_of([0, 1, 3, shape[axis], shape[axis]])
        parts.insert(make.between(0, len(parts)), make.like(shape, v.x.dtype))
    return moved(lax.concatenate([p.x for p in parts], axis), *parts)


def part_of(make, shape):
    return [n if make.chance(0.5) else make.between(min(n, 1), n) for n in shape]


@step(4)
def dynamic_slice(make):
    v = make.pick(1)
    return moved(lax.dynamic_slice(v.x, make.starts(v.x.shape), part_of(make, v.x.shape)), v)


@step(4)
def dynamic_update(make):
    v = make.pick(1)
    sizes = part_of(make, v.x.shape)
    if make.chance(0.3):
        new = moved(lax.dynamic_slice(v.x, make.starts(v.x.shape), sizes), v)
    else:
        new = make.like(sizes, v.x.dtype)
    return moved(lax.dynamic_update_slice(v.x, new.x, make.starts(v.x.shape)), v, new)


def indexer(make, shape):
    axes = make.axes(len(shape))
    batch = make.one_of([(3,), (40,), (131,), (9, 11), (1,), (700,)])
    if math.prod(batch) * math.prod(shape) > MOST_ELEMENTS * math.prod(shape[a] for a in axes):
        batch = (2,)
    return tuple(make.index(batch, n) if a in axes else slice(n) for a, n in enumerate(shape))


@step(4)
def gather(make):
    v = make.pick(1, filled=True)
    if make.chance(0.2):
        axis, shape = make.between(0, v.x.ndim - 1), list(v.x.shape)
        shape[axis] = make.between(1, shape[axis])
        where = make.index(tuple(shape), v.x.shape[axis])
        return moved(jnp.take_along_axis(v.x, where, axis, mode="clip"), v)
    if make.chance(0.25):  # points, whose coordinates are any array at all
        dims = tuple(range(v.x.ndim))
        count, numbers = make.one_of([5, 70, 333]), lax.GatherDimensionNumbers((), dims, dims)
        parts = [make.index((count, 1), n).astype("int32") for n in v.x.shape]
        points = lax.concatenate(parts, make.between(0, 1)).reshape(count, -1)
        mode = lax.GatherScatterMode.PROMISE_IN_BOUNDS
        return moved(lax.gather(v.x, points, numbers, [1] * v.x.ndim, mode=mode), v)
    return moved(v.x.at[indexer(make, v.x.shape)].get(mode="clip"), v)


@step(3)
def scatter(make):
    v = make.pick(1, filled=True)
    where = indexer(make, v.x.shape)
    new = make.like(jax.eval_shape(lambda x: x[where], v.x).shape, v.x.dtype)
    kinds = ["add"] if make.smooth or is_complex(v.x.dtype) else ["add", "set", "max", "min"]
    kind = "max" if v.x.dtype == bool else make.one_of(kinds)
    x = getattr(v.x.at[where], kind)(new.x, mode=make.one_of(["drop", "clip"]))
    return computed(x, v, new)
