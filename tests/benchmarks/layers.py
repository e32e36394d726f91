"""Seeded data and the layers that the benchmark's programs are made of."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from numpy.random import Generator as Rng
from numpy.typing import NDArray

Host = NDArray[Any]

# Data


def normal(rng: Rng, *shape: int, scale: float = 1.0) -> Host:
    return np.asarray(rng.standard_normal(shape) * scale, np.float32)


def uniform(rng: Rng, low: float, high: float, *shape: int) -> Host:
    return np.asarray(rng.uniform(low, high, shape), np.float32)


def integers(rng: Rng, low: int, high: int, *shape: int, dtype: type = np.int32) -> Host:
    return np.asarray(rng.integers(low, high, shape, dtype=dtype))


def complex_normal(rng: Rng, *shape: int) -> Host:
    return (normal(rng, *shape) + 1j * normal(rng, *shape)).astype(np.complex64)


def dyadic(rng: Rng, limit: int, denominator: int, *shape: int) -> Host:
    """Small multiples of 1/denominator, whose sums are exact in any order."""
    return (integers(rng, -limit, limit + 1, *shape) / denominator).astype(np.float32)


def weight(rng: Rng, *shape: int, gain: float = 1.0) -> Host:
    """A matrix or convolution kernel, output axis last, that preserves variance."""
    return normal(rng, *shape, scale=gain / math.sqrt(math.prod(shape[:-1])))


def dense_params(rng: Rng, inputs: int, outputs: int) -> list[Host]:
    return [weight(rng, inputs, outputs), normal(rng, outputs, scale=0.1)]


def norm_params(rng: Rng, width: int) -> list[Host]:
    return [uniform(rng, 0.8, 1.2, width), normal(rng, width, scale=0.1)]


def conv_bn_params(rng: Rng, size: int, inputs: int, outputs: int) -> list[Host]:
    statistics = [normal(rng, outputs, scale=0.1), uniform(rng, 0.7, 1.3, outputs)]
    return [weight(rng, size, size, inputs, outputs), *norm_params(rng, outputs), *statistics]


def positive_definite(rng: Rng, size: int) -> Host:
    root = rng.standard_normal((size, size))
    return (root @ root.T / size + np.eye(size)).astype(np.float32)


# Layers. Those that take an iterator draw their weights from it in order.


def dense(x: Array, params: Iterator[Array]) -> Array:
    return x @ next(params) + next(params)


def layer_norm(x: Array, params: Iterator[Array]) -> Array:
    centred = x - x.mean(-1, keepdims=True)
    variance = jnp.square(centred).mean(-1, keepdims=True)
    return centred * lax.rsqrt(variance + 1e-5) * next(params) + next(params)


def conv2d(x: Array, kernel: Array, stride: int = 1, groups: int = 1) -> Array:
    layout = ("NHWC", "HWIO", "NHWC")
    return lax.conv_general_dilated(
        x, kernel, (stride, stride), "SAME", dimension_numbers=layout, feature_group_count=groups
    )


def conv_bn(x: Array, params: Iterator[Array], stride: int = 1, groups: int = 1) -> Array:
    kernel, scale, shift, mean, variance = (next(params) for _ in range(5))
    return (conv2d(x, kernel, stride, groups) - mean) * lax.rsqrt(variance + 1e-5) * scale + shift


def max_pool(x: Array, size: int, stride: int) -> Array:
    window, strides = (1, size, size, 1), (1, stride, stride, 1)
    return lax.reduce_window(x, -jnp.inf, lax.max, window, strides, "SAME")


def attention(q: Array, k: Array, v: Array, mask: Array | bool = True) -> Array:
    """Attention over arrays laid out as (..., position, head, feature)."""
    scores = jnp.einsum("...qhd,...khd->...hqk", q, k) / math.sqrt(q.shape[-1])
    weights = jax.nn.softmax(jnp.where(mask, scores, -1e30))
    mixed = jnp.einsum("...hqk,...khd->...qhd", weights, v)
    return mixed.reshape(*q.shape[:-2], -1)


def block_params(rng: Rng, width: int, layers: int) -> list[Host]:
    params: list[Host] = []
    for _ in range(layers):
        params += norm_params(rng, width) + dense_params(rng, width, 3 * width)
        params += dense_params(rng, width, width) + norm_params(rng, width)
        params += dense_params(rng, width, 4 * width) + dense_params(rng, 4 * width, width)
    return params


def block(
    x: Array, params: Iterator[Array], heads: int, attend: Callable[[Array, Array, Array], Array]
) -> Array:
    """A pre-norm transformer block."""
    projected = jnp.split(dense(layer_norm(x, params), params), 3, axis=-1)
    q, k, v = (part.reshape(*x.shape[:-1], heads, -1) for part in projected)
    x = x + dense(attend(q, k, v), params)
    return x + dense(jax.nn.gelu(dense(layer_norm(x, params), params)), params)


def cross_entropy(logits: Array, labels: Array) -> Array:
    return -jnp.take_along_axis(jax.nn.log_softmax(logits), labels[..., None], -1).mean()
