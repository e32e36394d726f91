"""Steps that work element by element."""

import jax
import jax.numpy as jnp
from jax import lax

from .builder import step
from .values import (
    Value,
    computed,
    inexact,
    is_complex,
    moved,
)


@step(12)
def binary(make):
    a = make.pick()
    b, dtype = make.like(a.x.shape, a.x.dtype), a.x.dtype
    a, b = (a, b) if make.chance(0.5) else (b, a)
    if dtype == "bool":
        return Value(make.one_of([jnp.logical_and, jnp.logical_or, jnp.logical_xor])(a.x, b.x))
    if not inexact(dtype):
        functions = [lax.add, lax.sub, lax.mul, lax.div, lax.rem, lax.max, lax.min]
        functions += [lax.bitwise_xor, lax.bitwise_or, lambda x, y: (x << 7) | (x >> 25)]
        functions += [lambda x, y: lax.shift_right_logical(x, y & 7), lambda x, y: x // 3 + y]
        return Value(make.one_of(functions)(a.x, b.x))
    functions = [lax.add, lax.sub, lambda x, y: x * 0.5 - y]
    if is_complex(dtype):
        return computed(make.one_of([*functions, lax.mul])(a.x, b.x), a, b, rounds=True)
    functions += [lambda x, y: x * jnp.clip(y, -2, 2), lambda x, y: x / (1 + abs(y))]
    functions = functions[:3] if make.smooth else [*functions, lax.max, lax.min]
    return computed(make.one_of(functions)(a.x, b.x), a, b)


@step(6)
def unary(make):
    v = make.pick()
    if v.x.dtype == bool:
        return Value(~v.x)
    if not inexact(v.x.dtype):
        functions = [jnp.negative, jnp.invert, lax.population_count, lax.clz, jnp.sign]
        return Value(make.one_of(functions)(v.x))
    if is_complex(v.x.dtype):
        functions = [jnp.conj, jnp.real, jnp.imag] + [jnp.abs] * (not make.smooth)
        return computed(make.one_of(functions)(v.x), v, rounds=True)
    if not v.noise and not make.smooth and make.chance(0.6):
        if make.chance(0.4):
            return Value(jnp.round(jnp.clip(v.x, -4, 4)), whole=True)
        functions = [jnp.floor, jnp.sign, jnp.negative, jax.nn.relu, lambda x: jnp.sqrt(abs(x))]
        return Value(make.one_of(functions)(v.x))
    functions = [jnp.tanh, jax.nn.sigmoid, lambda x: jnp.sin(3 * jnp.tanh(x)), lax.erf]
    functions += [lambda x: jnp.exp(jnp.tanh(x)), lambda x: jnp.log1p(jnp.tanh(x) ** 2)]
    return computed(make.one_of(functions)(v.x), v, rounds=True)


@step(3)
def convert(make):
    dtype = make.dtype()
    return make.cast(make.pick(exact=not inexact(dtype)), dtype)


@step(3)
def select(make):
    a = make.pick()
    b, key = make.like(a.x.shape, a.x.dtype), make.pick(exact=True, real=True)
    key = make.fit(key, a.x.shape)
    other = make.like(a.x.shape, key.x.dtype, exact=True)
    test = make.one_of([jnp.less, jnp.greater_equal, jnp.equal, jnp.not_equal])(key.x, other.x)
    return [Value(test), moved(jnp.where(test, a.x, b.x), a, b)]


@step(1)
def iota(make):
    v = make.pick(1, real=True)
    if v.x.dtype == bool:
        return None
    count = lax.broadcasted_iota("int32", v.x.shape, make.between(0, v.x.ndim - 1))
    return computed(v.x + (count % 5).astype(v.x.dtype), v)
