"""Everyday JAX idioms, each of 1 to 30 ms on XLA:CPU, chosen to find where speed falls off."""

from collections.abc import Callable
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from jax.scipy import linalg, special
from numpy.random import Generator as Rng

from .layers import Host, complex_normal, dyadic, integers, normal, uniform, weight
from .programs import Arrays, Builder, Program, Workload

IDIOMS: dict[str, Workload] = {}
NHWC = ("NHWC", "HWIO", "NHWC")


def idiom(
    rtol: float = 1e-3, atol: float = 1e-3, x64: bool = False
) -> Callable[[Builder], Builder]:
    def register(builder: Builder) -> Builder:
        IDIOMS[builder.__name__] = Workload(builder, rtol, atol, x64)
        return builder

    return register


# Types other than f32


@idiom(x64=True)
def f64_mlp(rng: Rng) -> Program:
    def f(x: Array, w: Array) -> Array:
        return jax.nn.softmax(jnp.tanh(x @ w) @ w.T)

    return f, [normal(rng, 256, 512).astype(float), weight(rng, 512, 512).astype(float)]


@idiom(x64=True)
def f64_black_scholes(rng: Rng) -> Program:
    def f(spot: Array, years: Array) -> Array:
        spread = 0.3 * jnp.sqrt(years)
        d = (jnp.log(spot) + 0.07 * years) / spread
        return spot * special.ndtr(d) - jnp.exp(-0.03 * years) * special.ndtr(d - spread)

    return f, [rng.uniform(0.5, 2, 300_000), rng.uniform(0.1, 3, 300_000)]


@idiom(x64=True)
def i64_matmul(rng: Rng) -> Program:
    return jnp.matmul, [integers(rng, -9, 9, 256, 256, dtype=np.int64) for _ in "ab"]


@idiom()
def i32_division_by_constants(rng: Rng) -> Program:
    return (lambda x: x // 7 + x % 7), [integers(rng, 0, 10**6, 4_000_000)]


@idiom()
def bool_reachability(rng: Rng) -> Program:
    return (lambda edges: edges | edges @ edges), [rng.random((256, 256)) < 0.01]


@idiom()
def complex_mandelbrot(rng: Rng) -> Program:
    def f(c: Array) -> Array:
        return lax.fori_loop(0, 30, lambda _, z: jnp.where(jnp.abs(z) < 2, z * z + c, z), c)

    return f, [complex_normal(rng, 384, 384) * np.float32(0.05)]


@idiom()
def complex_fir_filter(rng: Rng) -> Program:
    return partial(jnp.convolve, mode="same"), [complex_normal(rng, n) for n in (50_000, 63)]


@idiom()
def complex_quantum_gates(rng: Rng) -> Program:
    def f(state: Array, gate: Array) -> Array:
        for qubit in range(state.ndim):
            state = jnp.moveaxis(jnp.tensordot(gate, state, (1, qubit)), 0, qubit)
        return state

    gate = np.linalg.qr(complex_normal(rng, 2, 2))[0]
    return f, [complex_normal(rng, *[2] * 16), gate]


@idiom(rtol=5e-2, atol=5e-2)
def bf16_norm_and_gate(rng: Rng) -> Program:
    def f(x: Array) -> Array:
        x = x.astype(jnp.bfloat16)
        x = x * lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-3)
        return (jax.nn.silu(x) * x + x).astype(jnp.float32)

    return f, [normal(rng, 2048, 1024)]


@idiom()
def bf16_dot_algorithm(rng: Rng) -> Program:
    """The factors are exact in bf16, since XLA:CPU does not round them."""
    factors = [dyadic(rng, 64, 16, 448, 448) for _ in "ab"]
    return partial(jnp.dot, precision="BF16_BF16_F32"), factors


@idiom()
def int8_dense_requantized(rng: Rng) -> Program:
    def f(x: Array, w: Array) -> Array:
        total = jnp.matmul(x, w, preferred_element_type=jnp.int32)
        return jnp.clip(jnp.round(total / 4096), -128, 127).astype(jnp.int8)

    return f, [integers(rng, -127, 127, n, 512, dtype=np.int8) for n in (1536, 512)]


@idiom()
def int4_weights_matvec(rng: Rng) -> Program:
    def f(x: Array, packed: Array, scale: Array) -> Array:
        w = jnp.stack([packed & 15, packed >> 4], -1).reshape(2048, -1, 32)
        return ((w.astype(jnp.float32) - 8) * scale).reshape(2048, -1) @ x

    packed = integers(rng, 0, 256, 2048, 1024, dtype=np.uint8)
    return f, [normal(rng, 2048), packed, normal(rng, 2048, 64, 1, scale=0.01)]


# Scans, sorts and counts


@idiom()
def cumsum_long(rng: Rng) -> Program:
    return jnp.cumsum, [dyadic(rng, 8, 8, 2_000_000)]


@idiom()
def cumulative_logsumexp(rng: Rng) -> Program:
    return partial(lax.cumlogsumexp, axis=1), [normal(rng, 24, 2048)]


@idiom()
def associative_scan_recurrence(rng: Rng) -> Program:
    def f(a: Array, b: Array) -> Array:
        return lax.associative_scan(lambda p, q: (p[0] * q[0], q[0] * p[1] + q[1]), (a, b))[1]

    return f, [uniform(rng, 0.5, 1, 4096, 128), normal(rng, 4096, 128)]


@idiom()
def lexsort_three_keys(rng: Rng) -> Program:
    return jnp.lexsort, [integers(rng, 0, 50, 3, 40_000)]


@idiom()
def unique_and_nonzero(rng: Rng) -> Program:
    def f(x: Array) -> Arrays:
        return jnp.unique(x, size=1000), *jnp.nonzero(x > 900, size=10_000)

    return f, [integers(rng, 0, 1000, 50_000)]


@idiom()
def segment_softmax(rng: Rng) -> Program:
    def f(x: Array, ids: Array) -> Array:
        x = jnp.exp(x - jax.ops.segment_max(x, ids, 5000)[ids])
        return x / jax.ops.segment_sum(x, ids, 5000)[ids]

    return f, [normal(rng, 400_000, 4), integers(rng, 0, 5000, 400_000)]


@idiom()
def histogram(rng: Rng) -> Program:
    return (lambda x: jnp.histogram(x, 64, (-4, 4))[0]), [normal(rng, 500_000)]


# Small linear algebra, in batches


def small_positive_definite(rng: Rng, count: int, size: int) -> Host:
    root = normal(rng, count, size, size)
    return root @ root.mT + size * np.eye(size, dtype=np.float32)


@idiom()
def batched_3x3_products(rng: Rng) -> Program:
    def f(a: Array, b: Array, v: Array) -> Array:
        return jnp.cross(jnp.einsum("nij,nj->ni", a @ b, v), v)

    return f, [normal(rng, 100_000, 3, 3), normal(rng, 100_000, 3, 3), normal(rng, 100_000, 3)]


@idiom()
def batched_cholesky(rng: Rng) -> Program:
    def f(a: Array, b: Array) -> Array:
        return linalg.solve_triangular(jnp.linalg.cholesky(a), b, lower=True)

    return f, [small_positive_definite(rng, 5000, 8), normal(rng, 5000, 8, 2)]


@idiom()
def n_body_forces(rng: Rng) -> Program:
    def f(x: Array) -> Array:
        apart = x[:, None] - x
        return jnp.sum(apart * (jnp.sum(apart**2, -1, keepdims=True) + 0.1) ** -1.5, 1)

    return f, [normal(rng, 1000, 3)]


# Loops over small states


@idiom()
def rk4_pendulum(rng: Rng) -> Program:
    def slope(y: Array) -> Array:
        return jnp.array([y[1], -jnp.sin(y[0]) - 0.1 * y[1]])

    def turn(y: Array, _: None) -> Arrays:
        a = slope(y)
        b = slope(y + 0.005 * a)
        c = slope(y + 0.005 * b)
        return y + 0.01 / 6 * (a + 2 * b + 2 * c + slope(y + 0.01 * c)), y

    return (lambda y: lax.scan(turn, y, length=40_000)[1]), [normal(rng, 2)]


@idiom()
def metropolis_chain(rng: Rng) -> Program:
    def turn(x: Array, key: Array) -> Arrays:
        move, test = jax.random.split(key)
        y = x + jax.random.uniform(move, x.shape, minval=-0.5, maxval=0.5)
        return jnp.where(jnp.log(jax.random.uniform(test)) < (x @ x - y @ y) / 2, y, x), x

    def f(x: Array) -> Array:
        return lax.scan(turn, x, jax.random.split(jax.random.key(0), 2000))[1]

    return f, [normal(rng, 4)]


@idiom()
def edit_distance(rng: Rng) -> Program:
    def f(a: Array, b: Array) -> Array:
        def fill(i: Array, j: Array, d: Array) -> Array:
            swap = d[i - 1, j - 1] + (a[i] != b[j])
            return d.at[i, j].set(jnp.minimum(swap, jnp.minimum(d[i - 1, j], d[i, j - 1]) + 1))

        def row(i: Array, d: Array) -> Array:
            return lax.fori_loop(1, len(b), partial(fill, i), d)

        table = jnp.add.outer(jnp.arange(len(a)), jnp.arange(len(b)))
        return lax.fori_loop(1, len(a), row, table)[-1, -1]

    return f, [integers(rng, 0, 4, 500), integers(rng, 0, 4, 500)]


@idiom()
def replay_buffer_with_cond(rng: Rng) -> Program:
    def f(buffer: Array, rows: Array) -> Array:
        def turn(i: Array, buffer: Array) -> Array:
            place = i % len(buffer)
            return lax.cond(rows[i, 0] > 0, lambda b: b.at[place].set(rows[i]), lambda b: b, buffer)

        return lax.fori_loop(0, len(rows), turn, buffer)

    return f, [normal(rng, 1000, 32), normal(rng, 50_000, 32)]


@idiom()
def loop_invariant_weights(rng: Rng) -> Program:
    def f(w: Array, xs: Array) -> Array:
        def turn(h: Array, x: Array) -> tuple[Array, None]:
            return jnp.tanh(h @ (w / jnp.linalg.norm(w, axis=0)) + x), None

        return lax.scan(turn, xs[0], xs)[0]

    return f, [normal(rng, 256, 256), normal(rng, 600, 256)]


# Functions and random numbers


@idiom()
def gamma_functions(rng: Rng) -> Program:
    return (lambda x: (special.gammaln(x), special.digamma(x))), [uniform(rng, 0.1, 30, 500_000)]


@idiom()
def incomplete_gamma(rng: Rng) -> Program:
    return special.gammainc, [uniform(rng, 0.5, 9, 50_000), uniform(rng, 0.1, 9, 50_000)]


@idiom()
def categorical_and_dropout(rng: Rng) -> Program:
    def f(logits: Array) -> Arrays:
        key = jax.random.key(1)
        kept = jax.random.bernoulli(key, 0.9, logits.shape)
        return jax.random.categorical(key, logits), logits * kept

    return f, [normal(rng, 16, 32_000)]


# Images and signals


@idiom()
def resize_bilinear(rng: Rng) -> Program:
    shape = (224, 224, 3)
    return partial(jax.image.resize, shape=shape, method="linear"), [normal(rng, 480, 640, 3)]


@idiom()
def pooling_gradients(rng: Rng) -> Program:
    def loss(x: Array) -> Array:
        x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
        return jnp.sum(lax.reduce_window(x, 0.0, lax.add, (1, 2, 2, 1), (1, 2, 2, 1), "VALID") ** 2)

    return jax.grad(loss), [normal(rng, 8, 64, 64, 32)]


@idiom()
def max_pool_jvp(rng: Rng) -> Program:
    def pool(x: Array) -> Array:
        return lax.reduce_window(x, -jnp.inf, lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")

    return (lambda x, t: jax.jvp(pool, (x,), (t,))), [normal(rng, 8, 64, 64, 32) for _ in "xt"]


@idiom()
def depthwise_gradient(rng: Rng) -> Program:
    def loss(w: Array, x: Array) -> Array:
        y = lax.conv_general_dilated(x, w, (1, 1), "SAME", None, None, NHWC, x.shape[-1])
        return jnp.mean(y**2)

    return jax.grad(loss), [weight(rng, 3, 3, 1, 32), normal(rng, 4, 32, 32, 32)]


@idiom()
def u8_image_to_planes(rng: Rng) -> Program:
    def f(image: Array) -> Array:
        return ((image / 255 - jnp.array([0.48, 0.45, 0.4])) / 0.22).transpose(0, 3, 1, 2)

    return f, [integers(rng, 0, 256, 48, 224, 224, 3, dtype=np.uint8)]


@idiom()
def spectrogram(rng: Rng) -> Program:
    def f(x: Array) -> Array:
        frames = x[jnp.arange(2000)[:, None] * 160 + jnp.arange(400)]
        return jnp.abs(jnp.fft.rfft(frames * jnp.hanning(400)))

    return f, [normal(rng, 320_400)]
