"""NumPy's counterparts of the element types, and a way to apply ops to arrays."""

import ml_dtypes
import numpy as np
import pytest

INTEGERS = {
    f"{sign}i{bits}": np.dtype(getattr(ml_dtypes if bits < 8 else np, f"{sign}int{bits}"))
    for sign in ("", "u")
    for bits in (2, 4, 8, 16, 32, 64)
}
NARROW_FLOATS = {
    **{
        name: np.dtype(getattr(ml_dtypes, f"float{name[1]}_{name[2:].lower()}"))
        for name in (
            *("f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E3M4", "f8E4M3", "f8E4M3FN", "f8E4M3FNUZ"),
            *("f8E4M3B11FNUZ", "f8E5M2", "f8E5M2FNUZ", "f8E5M3FNU", "f8E8M0FNU"),
        )
    },
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f16": np.dtype(np.float16),
}
FLOATS = {**NARROW_FLOATS, "f32": np.dtype(np.float32), "f64": np.dtype(np.float64)}
COMPLEX = {"complex<f32>": np.dtype(np.complex64), "complex<f64>": np.dtype(np.complex128)}
DTYPES = {"i1": np.dtype(bool), **INTEGERS, **FLOATS, **COMPLEX}
NAMES = {dtype: name for name, dtype in DTYPES.items()}

on_both_paths = pytest.mark.parametrize("flags", [["--reference"], []], ids=["plain", "tuned"])


def bits_of(name):
    if name == "i1":
        return 1
    return (ml_dtypes.iinfo if name in INTEGERS else ml_dtypes.finfo)(DTYPES[name]).bits


def every_value(name):
    patterns = np.arange(2 ** bits_of(name), dtype=f"u{DTYPES[name].itemsize}")
    return patterns.view(DTYPES[name])


def tensor(shape, element):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


def type_of(array):
    return tensor(array.shape, NAMES[array.dtype])


class Op:
    """An op on the first `arity` inputs. Its result is like the first input unless told."""

    def __init__(self, name, arity=1, element=None, attributes="", shape=None):
        self.name = name if "." in name else f"stablehlo.{name}"
        self.arity, self.element, self.attributes, self.shape = arity, element, attributes, shape


def apply(run_program, ops, *inputs, flags=()):
    """The results of all the ops, from one run."""
    types = [type_of(array) for array in inputs]
    elements = [op.element or NAMES[inputs[0].dtype] for op in ops]
    shapes = [inputs[0].shape if op.shape is None else op.shape for op in ops]
    results = [tensor(*each) for each in zip(shapes, elements, strict=True)]
    lines = [
        f'%r{n} = "{op.name}"({", ".join(f"%a{i}" for i in range(op.arity))}) {{{op.attributes}}}'
        f" : ({', '.join(types[: op.arity])}) -> {results[n]}"
        for n, op in enumerate(ops)
    ]
    parameters = ", ".join(f"%a{i}: {type_}" for i, type_ in enumerate(types))
    returned = ", ".join(f"%r{n}" for n in range(len(ops)))
    text = "\n".join(
        [
            f"func.func @main({parameters}) -> ({', '.join(results)}) {{",
            *lines,
            f"return {returned} : {', '.join(results)} }}",
        ]
    )
    outputs = run_program(text, *inputs, flags=flags)
    return [array.view(DTYPES[name]) for array, name in zip(outputs, elements, strict=True)]


def pairs(values):
    """Two arrays that between them hold every pair of the values."""
    return np.repeat(values, len(values)), np.tile(values, len(values))


def assert_identical(actual, expected, what=""):
    """Equal, with zeros of one sign; any NaN matches any other."""
    expected = np.asarray(expected)
    if actual.dtype.kind == "c":
        assert_identical(actual.real, expected.real, what)
        assert_identical(actual.imag, expected.imag, what)
        return
    if NAMES[actual.dtype] not in FLOATS:
        np.testing.assert_array_equal(actual, expected.astype(actual.dtype), err_msg=what)
        return
    with np.errstate(invalid="ignore"):  # signalling NaNs
        actual, expected = actual.astype(np.float64), expected.astype(np.float64)
    np.testing.assert_array_equal(actual, expected, err_msg=what)
    zeros = expected == 0
    np.testing.assert_array_equal(np.signbit(actual[zeros]), np.signbit(expected[zeros]), what)
