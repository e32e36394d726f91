"""JAX on the plugin beside JAX on XLA:CPU, and a small call of the Python package beside `jit`'s.

Each measure runs in a new process for each platform, so that nothing is cached.
"""

import json
import os
import subprocess
import sys
import time
import timeit
import zlib
from collections.abc import Callable
from statistics import geometric_mean, median
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from . import report
from .against_xla import Pair, memory_bytes
from .case import ROOT
from .programs import WORKLOADS

TRAINING_STEPS = 200


def seconds_for(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    jax.block_until_ready(work())
    return time.perf_counter() - start


def microseconds_each(call: Callable[[], Any]) -> float:
    call()
    return min(timeit.repeat(call, number=2000, repeat=7)) / 2000 * 1e6


def first_calls() -> dict[str, float]:
    jnp.linalg.cholesky(jnp.eye(2)).block_until_ready()  # starts the compiler and loads LAPACK
    found = {}
    for name, workload in WORKLOADS.items():
        function, inputs = workload.build(np.random.default_rng(zlib.crc32(name.encode())))
        inputs = jax.block_until_ready(jax.device_put(list(inputs)))
        found[name] = seconds_for(lambda f=function, x=inputs: jax.jit(f)(*x))
    return found


def small_programs() -> float:
    """As a test suite does: many functions on many shapes and dtypes, each eagerly and under `jit`."""
    functions = [
        lambda x: jnp.cumsum(x, 0) - jnp.sort(x, 1),
        lambda x: jnp.where(x > 1, x, -x).var(0),
        lambda x: jnp.pad(x, 1, "reflect")[::2].argmax(1),
        lambda x: jnp.einsum("ij,kj->ik", x, x).trace(),
        lambda x: jnp.take(x, jnp.array([1, 0]), 0).at[0].add(1),
    ]
    rng = np.random.default_rng(0)
    arrays = [
        rng.uniform(0, 4, (rows, 3)).astype(dtype)
        for rows in range(2, 6)
        for dtype in (np.float32, np.int32)
    ]
    jnp.zeros(1).block_until_ready()
    return seconds_for(lambda: [(f(x), jax.jit(f)(x)) for f in functions for x in arrays])


def eager_op() -> float:
    x = jnp.ones(16)
    return microseconds_each(lambda: jnp.add(x, x).block_until_ready())


def small_call() -> list[float]:
    import tablehlo

    x, jitted = np.ones(16, np.float32), jax.jit(lambda x: x + 1)
    program = tablehlo.compile(jitted.lower(x))
    calls = lambda: program(x), lambda: jitted(x).block_until_ready()
    return list(map(microseconds_each, calls))


def training() -> dict[str, list[float]]:
    """A small convolutional classifier in Flax, on data that it can learn."""
    import flax.linen as nn
    import optax

    model = nn.Sequential(
        [nn.Conv(8, (3, 3)), nn.gelu, lambda x: x.reshape(len(x), -1), nn.LayerNorm(), nn.Dense(4)]
    )
    rng, optimizer = np.random.default_rng(0), optax.adam(1e-3)
    patterns = rng.normal(size=(4, 12, 12, 1))
    params = model.init(jax.random.key(0), patterns)

    def loss_of(params: Any, images: Any, labels: Any) -> Any:
        logits = model.apply(params, images)
        return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

    def step(params: Any, state: Any, images: Any, labels: Any) -> Any:
        loss, gradients = jax.value_and_grad(loss_of)(params, images, labels)
        updates, state = optimizer.update(gradients, state)
        return optax.apply_updates(params, updates), state, loss

    state, step = optimizer.init(params), jax.jit(step, donate_argnums=(0, 1))
    found: dict[str, list[float]] = {"loss": [], "memory": []}
    for _ in range(TRAINING_STEPS):
        labels = rng.integers(4, size=32)
        images = patterns[labels] + 4 * rng.normal(size=(32, 12, 12, 1))
        params, state, loss = step(params, state, images, labels)
        found["loss"].append(float(loss))
        found["memory"].append(memory_bytes("VmRSS"))
    return found


def on(platform: str, measure: Callable[[], Any]) -> Any:
    command = [sys.executable, "-m", __spec__.name, measure.__name__]
    environment = os.environ | {"JAX_PLATFORMS": platform}
    done = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def on_both(measure: Callable[[], Any]) -> tuple[Any, Any]:
    return on("tablehlo", measure), on("cpu", measure)


def measure_all() -> tuple[dict[str, Pair], str]:
    """Times by their descriptions, and a sentence on training."""
    firsts = on_both(first_calls)
    times = {
        "First call of `jit` with tracing, geometric mean of the 14 programs, ms": Pair(
            *(1e3 * geometric_mean(each.values()) for each in firsts)
        ),
        "40 small functions, each eagerly and under `jit`, s": Pair(*on_both(small_programs)),
        "An eager `add` of 16 elements, µs": Pair(*on_both(eager_op)),
        "A call of `tablehlo.compile`'s program on 16 elements, beside `jit`'s, µs": Pair(
            *on("cpu", small_call)
        ),
    }
    ours, theirs = on_both(training)
    apart = max(abs(a - b) for a, b in zip(ours["loss"], theirs["loss"], strict=True))
    growth = (ours["memory"][-1] - ours["memory"][20]) / 1e6
    return times, (
        f"In {TRAINING_STEPS} steps of a Flax model, the loss falls from {ours['loss'][0]:.2f} to "
        f"about {median(ours['loss'][-20:]):.2f} and never differs from XLA's by more than "
        f"{apart:.1g}. After step 20, resident memory grows by {growth:.1f} MB."
    )


def main() -> None:
    times, on_training = measure_all()
    rows = ([name, *report.both(pair), report.number(pair.ratio)] for name, pair in times.items())
    parts = [
        f"Measured on {report.machine()}, with JAX {jax.__version__}.",
        report.table(("Time", "TableHLO", "XLA:CPU", "Ratio"), rows),
        on_training,
    ]
    print(text := "\n\n".join(parts))
    report.replace_part(ROOT / "docs" / "jax.md", "plugin", text)


if __name__ == "__main__":
    if len(sys.argv) > 1:  # one measure, in the process that `on` has started
        print(json.dumps(globals()[sys.argv[1]]()))
    else:
        main()
