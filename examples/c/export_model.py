"""Prints model.mlir: a dense layer whose activation is left to the program that runs it."""

import jax
import jax.numpy as jnp
import numpy as np


def model(x: jax.Array) -> jax.Array:
    hidden = x @ np.array([[1, -1], [2, -2], [3, -3]], np.float32) + 1
    leaky_relu = jax.ffi.ffi_call("leaky_relu", jax.ShapeDtypeStruct(hidden.shape, hidden.dtype))
    return leaky_relu(hidden, slope=np.float32(0.25))


print(jax.jit(model).lower(jax.ShapeDtypeStruct((3,), jnp.float32)).as_text(), end="")
