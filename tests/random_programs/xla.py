"""Running a program on XLA:CPU."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

# XLA is to round after each op, use no FMA, and compile quickly.
FLAGS = (
    "--xla_allow_excess_precision=false --xla_backend_optimization_level=0 --xla_cpu_max_isa=AVX"
)


def _run(text, inputs):
    os.environ["XLA_FLAGS"] = FLAGS
    import jax
    import numpy as np
    from jax.extend.backend import get_backend
    from jaxlib import xla_client

    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)
    client = get_backend("cpu")
    devices = xla_client.DeviceList(tuple(client.devices()[:1]))
    executable = client.compile_and_load(text, devices, xla_client.CompileOptions())
    return [np.array(x) for x in executable.execute([jax.device_put(x) for x in inputs])]


class Xla:
    """XLA:CPU in a process of its own, since some of these programs crash it."""

    def __init__(self):
        self.worker = None

    def close(self):
        if self.worker:
            self.worker.shutdown()

    def run(self, text, inputs):
        """Gives no results if it crashes."""
        self.worker = self.worker or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return self.worker.submit(_run, text, inputs).result()
        except RuntimeError:
            self.worker = None
            return []
