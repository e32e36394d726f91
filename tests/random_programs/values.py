"""A value of a random program, with how far two correct runs may differ in it.

Ops that jump (comparisons, argmax, sort, conversions to integers) only get values on which two runs
must agree exactly. So a difference is a fault, and not rounding.
"""

import math
from dataclasses import dataclass, replace

import jax
import jax.numpy as jnp

FLOATS = ["float32"] * 6 + ["bfloat16", "float16", "float64", "float64"]
INTEGERS = ["int32"] * 3 + ["int8", "uint8", "int64", "uint32", "int16", "uint64"]
TYPES = FLOATS * 2 + INTEGERS + ["bool", "bool", "complex64", "complex64", "complex128"]
SIZES = [1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 15, 16, 17, 24, 31, 33, 48, 64, 65, 97, 129, 200, 257]
LONG_SIZES = [1023, 1025, 2049, 4099, 8191, 8193, 20011, 70001]
MOST_ELEMENTS, MOST_PRODUCTS = 150_000, 3_000_000


def inexact(dtype):
    return jnp.issubdtype(dtype, jnp.inexact)


def is_complex(dtype):
    return jnp.issubdtype(dtype, jnp.complexfloating)


def epsilon(dtype):
    return float(jnp.finfo(dtype).eps) if inexact(dtype) else 0.0


@dataclass(frozen=True, eq=False)
class Value:
    x: jax.Array
    noise: float = 0.0  # the epsilon of the roundings that may differ; 0 if none may
    whole: bool = False  # small whole numbers, whose sums are exact in any order


def moved(x, *sources):
    return Value(x, max(v.noise for v in sources), all(v.whole for v in sources))


def computed(x, *sources, rounds=False):
    noise = max(v.noise for v in sources)
    if noise or rounds:
        noise = max(noise, epsilon(x.dtype), *(epsilon(v.x.dtype) for v in sources))
    return Value(x, noise if inexact(x.dtype) else 0.0)


def summed(x, terms, *sources):
    value = computed(x, *sources, rounds=not all(v.whole for v in sources))
    return replace(value, x=x / math.sqrt(max(terms, 1))) if value.noise else value
