"""Dots and convolutions."""

import math

import jax.numpy as jnp
from jax import lax

from .builder import step
from .values import (
    FLOATS,
    MOST_ELEMENTS,
    MOST_PRODUCTS,
    SIZES,
    summed,
)


def contract(make, function, a, shape, terms):
    if a.x.dtype == bool:
        return None
    b = make.like(shape, a.x.dtype, whole=a.whole or None)
    wider = {"bfloat16": "float32", "float16": "float32", "int8": "int32", "uint8": "int32"}
    wide = wider.get(a.x.dtype.name) if make.chance(0.6) else None
    if wide and make.chance(0.4):
        return summed(function(a.x.astype(wide), b.x.astype(wide), None), terms, a, b)
    return summed(function(a.x, b.x, wide), terms, a, b)


@step(6)
def dot(make):
    a = make.pick(1)
    order = make.rng.permutation(a.x.ndim).tolist()
    inner = order[: make.one_of([0, 1, 1, 1, 1, 2])]
    batch = order[len(inner) :][: make.one_of([0, 0, 1, 2])]
    terms = math.prod(a.x.shape[d] for d in inner)
    free = [make.size() for _ in range(make.one_of([0, 1, 1, 1, 2]))]
    sizes = [a.x.shape[d] for d in inner + batch] + free
    most = min(MOST_PRODUCTS, MOST_ELEMENTS * max(terms, 1))
    if a.x.size * math.prod(free) > most or math.prod(sizes) > MOST_ELEMENTS:
        return None
    place = make.rng.permutation(len(sizes)).tolist()
    shape = [sizes[place.index(d)] for d in range(len(sizes))]
    numbers = ((inner, place[: len(inner)]), (batch, place[len(inner) :][: len(batch)]))
    swap = make.chance(0.4)

    def product(x, y, dtype):
        if swap:
            flipped = tuple(pair[::-1] for pair in numbers)
            return lax.dot_general(y, x, flipped, preferred_element_type=dtype)
        return lax.dot_general(x, y, numbers, preferred_element_type=dtype)

    return contract(make, product, a, shape, terms)


@step(3)
def convolution(make):
    rank = make.one_of([1, 2, 2, 2, 3])
    groups = make.one_of([1, 1, 1, 2, 3, 17, 32])
    inputs, outputs = (make.one_of([1, 1, 2] if groups > 3 else SIZES[:17]) for _ in "io")
    space = [make.between(3, [150, 24, 9][rank - 1]) for _ in range(rank)]
    window = [make.between(1, min(n, 5)) for n in space]
    strides, holes, spread = ([make.one_of([1, 1, 1, 2, 3]) for _ in space] for _ in "shd")
    holes = holes if make.chance(0.3) else [1] * rank
    edges = [(make.between(-1, 3), make.between(0, 3)) for _ in space]
    sizes = dict(zip("NCXYZ", [make.between(1, 4), inputs * groups, *space], strict=False))
    kernel = dict(zip("OIXYZ", [outputs * groups, inputs, *window], strict=False))
    terms = inputs * math.prod(window)
    work = sizes["N"] * math.prod(space) * math.prod(holes) * terms * outputs * groups
    if work > MOST_PRODUCTS * math.prod(strides) or make.special:
        return None
    xyz = "XYZ"[:rank]
    layouts = [("N" + xyz + "C", xyz + "IO"), ("NC" + xyz, "OI" + xyz)]
    layouts.append(tuple("".join(make.rng.permutation(list(d))) for d in (sizes, kernel)))
    lhs, rhs = make.one_of(layouts)
    dtype = jnp.dtype(make.one_of([*FLOATS, "int8", "int32", "complex64"]))

    def convolve(x, w, dtype):
        return lax.conv_general_dilated(
            x, w, strides, edges, holes, spread, (lhs, rhs, lhs), groups,
            preferred_element_type=dtype,
        )  # fmt: skip

    a = make.like([sizes[d] for d in lhs], dtype)
    return contract(make, convolve, a, [kernel[d] for d in rhs], terms)
