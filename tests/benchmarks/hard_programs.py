"""Kinds of program where compiled machine code has the advantage. They stay out of the means."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from numpy.random import Generator as Rng

from .layers import normal, uniform
from .programs import Arrays, Program, Workload


def scan_of_scalars(rng: Rng) -> Program:
    def swing(state: Array, push: Array) -> Arrays:
        angle, speed = state[0], state[1]
        state += 0.01 * jnp.stack([speed, push - jnp.sin(angle) - 0.1 * speed])
        return state, state

    def f(state: Array, pushes: Array) -> Arrays:
        return lax.scan(swing, state, pushes)

    return f, [normal(rng, 2), normal(rng, 10_000, scale=0.1)]


def binary_search(rng: Rng) -> Program:
    return jnp.searchsorted, [np.linspace(-3, 3, 257, dtype=np.float32), normal(rng, 200_000)]


def bilinear_warp(rng: Rng) -> Program:
    def f(image: Array, places: Array) -> Array:
        return jax.scipy.ndimage.map_coordinates(image, list(places), 1)

    return f, [normal(rng, 512, 512), uniform(rng, 0, 511, 2, 512, 512)]


HARD = {
    build.__name__: Workload(build, rtol=1e-3, atol=1e-3)
    for build in (scan_of_scalars, binary_search, bilinear_warp)
}
