"""Tests made of the primitive harnesses that the jax wheel ships: the plugin against XLA:CPU."""

import jax
import numpy as np
from jax._src import test_util
from jax._src.internal_test_util import test_harnesses

# Their results are unique only up to signs or order, or are left to the implementation.
NOT_COMPARABLE = {"eig", "eigh", "svd", "qr", "approx_top_k", "rng_bit_generator", "rng_uniform"}


def is_comparable(harness: test_harnesses.Harness) -> bool:
    if harness.params.get("is_stable") is False and harness.params.get("num_arrays", 1) > 1:
        return False  # equal keys may come in any order
    return harness.group_name not in NOT_COMPARABLE and not any(
        limit.filter(device="cpu", dtype=harness.dtype) for limit in harness.jax_unimplemented
    )


def tolerance(dtype: np.dtype) -> float:
    """Half of the type's digits, or 4 of its steps if that is more."""
    step = float(jax.numpy.finfo(dtype).eps)
    return max(step**0.5, 4 * step)


class Harnesses(test_util.JaxTestCase):
    def compare(self, harness: test_harnesses.Harness) -> None:
        arguments = harness.dyn_args_maker(self.rng())
        results = []
        for device in (jax.devices()[0], jax.devices("cpu")[0]):
            with jax.default_device(device):
                results.append(jax.tree.leaves(jax.jit(harness.dyn_fun)(*arguments)))
        for found, wanted in zip(*results, strict=True):
            if jax.dtypes.issubdtype(wanted.dtype, jax.dtypes.prng_key):
                found, wanted = jax.random.key_data(found), jax.random.key_data(wanted)
            if jax.dtypes.issubdtype(wanted.dtype, np.inexact):
                sizes = np.abs(np.asarray(wanted, np.complex128))
                largest = max(1, sizes.max(initial=0, where=np.isfinite(sizes)))
                most = tolerance(wanted.dtype)
                self.assertAllClose(found, wanted, rtol=most, atol=most * min(largest, 100))
            else:
                self.assertArraysEqual(found, wanted)


for each in filter(is_comparable, test_harnesses.all_harnesses):
    setattr(Harnesses, f"test_{each.fullname}", lambda self, harness=each: self.compare(harness))
