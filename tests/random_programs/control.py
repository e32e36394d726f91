"""Loops, branches, vmap and grad, around random functions."""

from dataclasses import replace

import jax
import jax.numpy as jnp
from jax import lax

from .builder import Builder, step
from .values import (
    MOST_ELEMENTS,
    Value,
    computed,
    epsilon,
    inexact,
)


def body(make, models=None, smooth=False):
    """Returns a random function of values, which gives arrays like `models` or else one."""
    seed, count = make.between(0, 2**31), make.between(1, 6)
    outer = make.pool[-4:] if make.chance(0.6) else []

    def function(*values):
        pool = [*outer, *values]
        b = Builder(seed, make.palette, pool, make.depth + 1, make.smooth or smooth)
        b.grow(count)
        if models is None:
            return b.pool[-1]
        b.pool = b.pool[len(outer) :]
        results = [b.like(m.x.shape, m.x.dtype, exact=not m.noise) for m in models]
        return [
            computed(jnp.clip(r.x, -9, 9), r) if r.noise and r.x.dtype.kind != "c" else r
            for r in results
        ], b.pool[-1]

    return function


def carried(make):
    values = [make.pick() for _ in range(make.between(1, 3))]
    values.append(make.like(values[0].x.shape, values[0].x.dtype))  # one to swap with
    return [replace(v, whole=False) for v in values]


@step(4)
def loop(make):
    if make.depth > 1:
        return None
    state, turns = carried(make), make.one_of([0, 1, 2, 3, 9, 10, 11])
    rows = make.fresh((turns, make.size()), make.dtype())
    function, noises, swap = body(make, state), [0.0], make.chance(0.4)
    if sum(v.x.size for v in state) > 40_000 and turns > 3:
        return None

    def turn(arrays, row):
        held = [replace(v, x=x) for v, x in zip(state, arrays, strict=True)]
        results, extra = function(Value(row), *held)
        noises.extend(v.noise for v in [*results, extra])
        results = [v.x for v in results]
        if swap and bool(state[0].noise) == bool(state[-1].noise):
            results[0], results[-1] = results[-1], arrays[0]
        return results, extra.x if extra.x.size * turns < MOST_ELEMENTS else None

    start, stacked = [v.x for v in state], None
    if make.smooth or make.chance(0.5):
        ends, stacked = lax.scan(turn, start, rows.x, reverse=make.chance(0.3))
    else:
        limit = turns if make.chance(0.5) else make.index((), turns).astype("int64")
        ends = lax.fori_loop(0, limit, lambda i, arrays: turn(arrays, i)[0], start)
    noise = max(*noises, *(v.noise for v in state))
    results = [Value(x, v.noise and noise) for v, x in zip(state, ends, strict=True)]
    if stacked is not None:
        results.append(Value(stacked, noise * inexact(stacked.dtype)))
    return results


@step(2)
def branch(make):
    if make.depth > 1:
        return None
    state, noises = carried(make), [0.0]

    def arm(function):
        def run(*arrays):
            results, _ = function(*(replace(v, x=x) for v, x in zip(state, arrays, strict=True)))
            noises.extend(v.noise for v in results)
            return [v.x for v in results]

        return run

    arms = [arm(body(make, state)) for _ in range(make.between(1, 2))] + [lambda *xs: list(xs)]
    ends = lax.switch(make.index((), 1).astype("int32"), arms, *(v.x for v in state))
    return [Value(x, v.noise and max(v.noise, *noises)) for v, x in zip(state, ends, strict=True)]


@step(2)
def vmap(make):
    v = make.pick(1, filled=True)
    axis, function, seen = make.between(0, v.x.ndim - 1), body(make), []
    if make.depth or v.x.shape[axis] > 9:
        return None

    def each(x):
        seen.append(function(replace(v, x=x)))
        return seen[-1].x

    x = jax.vmap(each, axis)(v.x)
    return replace(seen[-1], x=x)


@step(3)
def grad(make):
    v, function, seen = make.pick(real=True), body(make, smooth=True), []
    if make.depth or make.special or not inexact(v.x.dtype):
        return None
    v = computed(v.x, v, rounds=True)

    def loss(x):
        seen.append(function(replace(v, x=x)))
        return jnp.sum(jnp.tanh(make.cast(seen[-1], jnp.dtype("float32")).x))

    x = jax.grad(loss)(v.x)
    return Value(x, 4 * max(v.noise, seen[-1].noise, epsilon("float32")))
