"""The JAX programs that are raced against XLA. All their weights are arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from jax.scipy import linalg
from numpy.random import Generator as Rng

from .layers import (
    Host,
    attention,
    block,
    block_params,
    conv2d,
    conv_bn,
    conv_bn_params,
    cross_entropy,
    dense,
    dense_params,
    dyadic,
    integers,
    layer_norm,
    max_pool,
    norm_params,
    normal,
    positive_definite,
    uniform,
    weight,
)

Arrays = tuple[Array, ...]
Program = tuple[Callable[..., Any], list[Host]]
Builder = Callable[[Rng], Program]


@dataclass(frozen=True)
class Workload:
    """A program, and how close to XLA's its results must be."""

    build: Builder
    rtol: float
    atol: float
    x64: bool = False  # whether JAX may use 64-bit types


WORKLOADS: dict[str, Workload] = {}


def bench(rtol: float = 1e-4, atol: float = 1e-4) -> Callable[[Builder], Builder]:
    def register(builder: Builder) -> Builder:
        WORKLOADS[builder.__name__] = Workload(builder, rtol, atol)
        return builder

    return register


@bench(atol=2e-5)
def mlp_inference(rng: Rng) -> Program:
    def f(x: Array, *weights: Array) -> Array:
        params = iter(weights)
        for _ in range(3):
            x = jax.nn.relu(dense(x, params))
        return dense(x, params)

    sizes = [(784, 1024), (1024, 1024), (1024, 1024), (1024, 10)]
    return f, [normal(rng, 256, 784), *(p for size in sizes for p in dense_params(rng, *size))]


@bench()
def transformer_prefill(rng: Rng) -> Program:
    length, width, heads, layers, vocabulary = 128, 768, 12, 3, 4096

    def f(tokens: Array, embedding: Array, positions: Array, *weights: Array) -> Arrays:
        params = iter(weights)
        causal = partial(attention, mask=jnp.tril(jnp.ones((length, length), bool)))
        x = embedding[tokens] + positions
        for _ in range(layers):
            x = block(x, params, heads, causal)
        x = layer_norm(x, params)
        return x, x[:, -1] @ embedding.T

    return f, [
        integers(rng, 0, vocabulary, 1, length),
        normal(rng, vocabulary, width, scale=0.05),
        normal(rng, length, width, scale=0.05),
        *block_params(rng, width, layers),
        *norm_params(rng, width),
    ]


@bench()
def transformer_decode(rng: Rng) -> Program:
    context, width, heads, layers, vocabulary = 512, 768, 12, 3, 4096

    def f(token: Array, position: Array, embedding: Array, places: Array, *rest: Array) -> Arrays:
        caches, params = iter(rest[: 2 * layers]), iter(rest[2 * layers :])
        updated: list[Array] = []

        def attend(q: Array, k: Array, v: Array) -> Array:
            k = lax.dynamic_update_slice_in_dim(next(caches), k, position, 1)
            v = lax.dynamic_update_slice_in_dim(next(caches), v, position, 1)
            updated.extend((k, v))
            return attention(q, k, v, jnp.arange(context) <= position)

        x = embedding[token] + places[position]
        for _ in range(layers):
            x = block(x, params, heads, attend)
        return layer_norm(x, params)[:, 0] @ embedding.T, *updated

    return f, [
        integers(rng, 0, vocabulary, 1, 1),
        np.array(300, np.int32),
        normal(rng, vocabulary, width, scale=0.05),
        normal(rng, context, width, scale=0.05),
        *(normal(rng, 1, context, heads, width // heads) for _ in range(2 * layers)),
        *block_params(rng, width, layers),
        *norm_params(rng, width),
    ]


@bench()
def resnet_inference(rng: Rng) -> Program:
    widths = (64, 64, 64, 128, 128, 256, 256, 512, 512)
    blocks = [(widths[i], widths[i + 1]) for i in range(8)]

    def f(image: Array, *weights: Array) -> Array:
        params = iter(weights)
        x = max_pool(jax.nn.relu(conv_bn(image, params, 2)), 3, 2)
        for inputs, outputs in blocks:
            stride = outputs // inputs
            y = conv_bn(jax.nn.relu(conv_bn(x, params, stride)), params)
            x = jax.nn.relu(y + (x if stride == 1 else conv_bn(x, params, stride)))
        return dense(x.mean((1, 2)), params)

    args = [normal(rng, 1, 224, 224, 3), *conv_bn_params(rng, 7, 3, 64)]
    for inputs, outputs in blocks:
        args += conv_bn_params(rng, 3, inputs, outputs) + conv_bn_params(rng, 3, outputs, outputs)
        if inputs != outputs:
            args += conv_bn_params(rng, 1, inputs, outputs)
    return f, args + dense_params(rng, 512, 1000)


@bench(atol=2e-5)
def mobilenet_block(rng: Rng) -> Program:
    blocks = ((24, 24, 1), (24, 32, 2), (32, 32, 1))

    def f(x: Array, *weights: Array) -> Array:
        params = iter(weights)
        for inputs, _, stride in blocks:
            y = jax.nn.relu6(conv_bn(x, params))
            y = conv_bn(jax.nn.relu6(conv_bn(y, params, stride, groups=6 * inputs)), params)
            x = x + y if stride == 1 else y
        return x

    args = [normal(rng, 4, 56, 56, 24)]
    for inputs, outputs, _ in blocks:
        args += conv_bn_params(rng, 1, inputs, 6 * inputs) + conv_bn_params(rng, 3, 1, 6 * inputs)
        args += conv_bn_params(rng, 1, 6 * inputs, outputs)
    return f, args


@bench(rtol=2e-5, atol=5e-7)
def cnn_train_step(rng: Rng) -> Program:
    """Dyadic data makes the forward pass exact, so no ReLU or pool flips on rounding."""

    def loss(weights: Arrays, x: Array, labels: Array) -> Array:
        params = iter(weights)
        for _ in range(2):
            x = max_pool(jax.nn.relu(conv2d(x, next(params)) + next(params)), 2, 2)
        hidden = jnp.tanh(dense(x.reshape(len(x), -1), params))
        return cross_entropy(dense(hidden, params), labels)

    def f(images: Array, labels: Array, step: Array, *state: Array) -> Arrays:
        value, grads = jax.value_and_grad(loss)(state[:8], images, labels)
        results = [value]
        for p, m, v, g in zip(state[:8], state[8:16], state[16:], grads, strict=True):
            m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g
            change = m / (1 - 0.9**step) / (jnp.sqrt(v / (1 - 0.999**step)) + 1e-8)
            results += [p - 1e-3 * change, m, v]
        return tuple(results)

    params = [dyadic(rng, 32, 64, 3, 3, 1, 32), dyadic(rng, 8, 64, 32)]
    params += [dyadic(rng, 32, 256, 3, 3, 32, 64), dyadic(rng, 8, 64, 64)]
    params += dense_params(rng, 7 * 7 * 64, 128) + dense_params(rng, 128, 10)
    return f, [
        dyadic(rng, 16, 16, 32, 28, 28, 1),
        integers(rng, 0, 10, 32),
        np.array(100, np.float32),
        *params,
        *(normal(rng, *p.shape, scale=1e-3) for p in params),
        *(uniform(rng, 1e-4, 1e-3, *p.shape) for p in params),
    ]


@bench(atol=1e-5)
def lstm_scan(rng: Rng) -> Program:
    def f(xs: Array, h: Array, c: Array, wx: Array, wh: Array, bias: Array) -> Arrays:
        def cell(state: Arrays, x: Array) -> tuple[Arrays, Array]:
            enter, keep, new, leave = jnp.split(x @ wx + state[0] @ wh + bias, 4, axis=-1)
            memory = jax.nn.sigmoid(keep) * state[1] + jax.nn.sigmoid(enter) * jnp.tanh(new)
            hidden = jax.nn.sigmoid(leave) * jnp.tanh(memory)
            return (hidden, memory), hidden

        state, outputs = lax.scan(cell, (h, c), xs)
        return outputs, *state

    data = [normal(rng, 128, 16, 128), normal(rng, 16, 256), normal(rng, 16, 256)]
    return f, [*data, weight(rng, 128, 1024), *dense_params(rng, 256, 1024)]


@bench(rtol=1e-5, atol=1e-5)
def elementwise_chain(rng: Rng) -> Program:
    def f(x: Array, y: Array) -> Array:
        return jax.nn.gelu(1.5 * x + 0.25) * jax.nn.sigmoid(y) + jnp.exp(-jnp.abs(x - y))

    return f, [normal(rng, 2048, 2048), normal(rng, 2048, 2048)]


@bench(atol=2e-6)
def softmax_layernorm(rng: Rng) -> Program:
    def f(x: Array, scale: Array, shift: Array) -> Arrays:
        y = layer_norm(x, iter((scale, shift)))
        return y, jax.nn.softmax(4 * y)

    return f, [normal(rng, 4096, 1024, scale=3), *norm_params(rng, 1024)]


@bench(rtol=1e-5, atol=2e-5)
def embedding_gather_scatter(rng: Rng) -> Program:
    def f(table: Array, ids: Array, gradient: Array) -> Arrays:
        return table[ids].mean(1), table.at[ids].add(-0.01 * gradient[:, None, :])

    ids = (50_000 * rng.random((2048, 32)) ** 2).astype(np.int32)
    return f, [normal(rng, 50_000, 128), ids, normal(rng, 2048, 128)]


@bench(rtol=0, atol=0)
def sort_top_k(rng: Rng) -> Program:
    def f(rows: Array, keys: Array, logits: Array) -> Arrays:
        return jnp.sort(rows), jnp.argsort(keys), *lax.top_k(logits, 40)

    return f, [normal(rng, 64, 1024), integers(rng, 0, 10_000, 65_536), normal(rng, 32, 32_000)]


@bench(atol=1e-5)
def threefry_normal(rng: Rng) -> Program:
    def f(seed: Array) -> Array:
        return jax.random.normal(jax.random.wrap_key_data(seed), (1024, 1024))

    return f, [integers(rng, 0, 2**32, 2, dtype=np.uint32)]


@bench(rtol=1e-5, atol=2e-6)
def stencil_while(rng: Rng) -> Program:
    def f(grid: Array, steps: Array) -> Array:
        def advance(_: Array, u: Array) -> Array:
            around = u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]
            return u.at[1:-1, 1:-1].set(u[1:-1, 1:-1] + 0.2 * (around - 4 * u[1:-1, 1:-1]))

        return lax.fori_loop(0, steps, advance, grid)

    return f, [normal(rng, 512, 512), np.array(100, np.int32)]


@bench(atol=2e-5)
def fft_cholesky_solve(rng: Rng) -> Program:
    def f(signals: Array, response: Array, covariance: Array) -> Arrays:
        filtered = jnp.fft.irfft(jnp.fft.rfft(signals) * response)
        factor = jnp.linalg.cholesky(covariance)
        solution = linalg.cho_solve((factor, True), signals[:, :256])
        return filtered, solution, jnp.log(jnp.diagonal(factor)).sum()

    return f, [normal(rng, 512, 2048), uniform(rng, 0, 1, 1025), positive_definite(rng, 512)]
