"""Programs of many independent ops, and what XLA:CPU makes of them."""

import jax
import numpy as np
from jax.extend.backend import get_backend
from jaxlib import xla_client

ELEMENTS = {"complex64": "complex<f32>", "complex128": "complex<f64>", "bool": "i1"}


def tensor_type(shape, dtype):
    dtype = np.dtype(dtype)
    element = ELEMENTS.get(dtype.name) or f"{dtype.kind.replace('u', 'ui')}{8 * dtype.itemsize}"
    return f"tensor<{''.join(f'{n}x' for n in shape)}{element}>"


def i64s(values):
    return f"array<i64: {', '.join(map(str, values))}>" if len(values) else "array<i64>"


def draw(rng, shape, dtype):
    if np.dtype(dtype).kind in "iu":
        return rng.integers(-9, 10, shape).astype(dtype)
    values = rng.normal(size=shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * rng.normal(size=shape)
    return np.asarray(values, dtype)


class Batch:
    """`@main` takes every op's operands and returns all their results."""

    def __init__(self):
        self.inputs, self.lines, self.results = [], [], []

    def add(self, op, operands, attributes, *results):
        """Each of `results` is a shape and a dtype."""
        names = [f"%in{len(self.inputs) + i}" for i in range(len(operands))]
        outputs = [f"%out{len(self.results) + i}" for i in range(len(results))]
        types = [tensor_type(*result) for result in results]
        operand_types = ", ".join(tensor_type(x.shape, x.dtype) for x in operands)
        line = (
            f'{", ".join(outputs)} = "{op if "." in op else f"stablehlo.{op}"}"({", ".join(names)})'
            f" {{{attributes}}} : ({operand_types}) -> ({', '.join(types)})"
        )
        self.inputs += operands
        self.lines.append(line)
        self.results += [(name, type_, line) for name, type_ in zip(outputs, types, strict=True)]
        return self

    @property
    def text(self):
        inputs = [f"%in{i}: {tensor_type(x.shape, x.dtype)}" for i, x in enumerate(self.inputs)]
        names, types = (", ".join(result[part] for result in self.results) for part in (0, 1))
        head = f"func.func @main({', '.join(inputs)}) -> ({types}) {{"
        return "\n".join([head, *self.lines, f"return {names} : {types}", "}"])

    def on_xla(self):
        client = get_backend("cpu")
        devices = xla_client.DeviceList(tuple(client.devices()[:1]))
        options = xla_client.CompileOptions()
        options.executable_build_options.debug_options.xla_backend_optimization_level = 0
        executable = client.compile_and_load(self.text, devices, options)
        with jax.enable_x64():
            return [np.asarray(x) for x in executable.execute(jax.device_put(self.inputs))]

    def expect(self, run_program, wanted, paths=((), ("--reference",))):
        for flags in paths:
            found = run_program(self.text, *self.inputs, flags=flags)
            for a, b, (_, _, line) in zip(found, wanted, self.results, strict=True):
                expect_close(a, b, f"{flags} {line}")


def expect_close(found, wanted, message=""):
    """Integers exactly, and floats to 100 roundings of the largest element."""
    wanted = np.asarray(wanted, found.dtype)
    assert found.shape == wanted.shape, message
    if found.dtype.kind in "biu":
        np.testing.assert_array_equal(found, wanted, message)
        return
    largest = np.abs(wanted[np.isfinite(wanted)]).max(initial=1)
    tolerance = 100 * np.finfo(found.dtype).eps * largest
    np.testing.assert_allclose(found, wanted, rtol=0, atol=tolerance, err_msg=message)
