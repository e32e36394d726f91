"""Makes the demo's files: a small classifier exported by JAX, its input, and JAX's own result."""

from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

HERE = Path(__file__).parent
random = np.random.default_rng(0)
hidden, output = (random.standard_normal(shape, np.float32).round(2) for shape in ((4, 8), (8, 3)))


def classify(features: jax.Array) -> jax.Array:
    return jax.nn.softmax(jnp.tanh(features @ hidden) @ output)


features = random.standard_normal((2, 4), np.float32)
(HERE / "classifier.mlir").write_text(jax.jit(classify).lower(features).as_text())
np.save(HERE / "features.npy", features)
np.save(HERE / "expected.npy", classify(features))
