"""NumPy arrays as tensors and back, over the same memory."""

import re
from ctypes import c_int64, c_void_p
from itertools import count, takewhile
from numbers import Number
from typing import Any

import ml_dtypes  # noqa: F401 (gives NumPy the names of its types)
import numpy as np
from numpy.typing import NDArray

from . import _dlpack
from ._errors import Checked
from ._library import Handle, lib

_WORDS = {"i": "int", "ui": "uint", "f": "float", "bf": "bfloat"}
_IRREGULAR = {"i1": "bool", "complex<f32>": "complex64", "complex<f64>": "complex128"}


def _numpy_name(name: str) -> str:
    """`ui4` is uint4, and `f8E4M3FN` is float8_e4m3fn."""
    found = re.fullmatch(r"(i|ui|f|bf)(\d+)(\w*)", name)
    if name in _IRREGULAR or not found:
        return _IRREGULAR.get(name, "")
    return f"{_WORDS[found[1]]}{found[2]}_{found[3].lower()}".rstrip("_")


_NAMES = [_numpy_name(name.decode()) for name in takewhile(bool, map(lib.thlo_dtype_name, count()))]
_DTYPES = {code: np.dtype(name) for code, name in enumerate(_NAMES) if name in np.sctypeDict}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}


def numpy_dtype(code: int) -> np.dtype[Any]:
    if code not in _DTYPES:
        raise TypeError(f"NumPy has no type for {lib.thlo_dtype_name(code).decode()}")
    return _DTYPES[code]


def dtype_code(dtype: np.dtype[Any]) -> int:
    try:
        return _CODES[dtype]
    except KeyError:
        raise TypeError(f"StableHLO has no type for {dtype}") from None


def _from_python(value: object, wanted: np.dtype[Any]) -> NDArray[Any]:
    """Numbers may be rounded to a float type, but never change in any other way."""
    natural = np.asarray(value)
    if natural.dtype.kind in "SUO" and not all(isinstance(each, Number) for each in natural.flat):
        raise TypeError(f"an argument of {wanted} takes numbers, not {value!r:.60}")
    if natural.dtype.kind == "c" and wanted.kind != "c":
        raise TypeError(f"an argument of {wanted} cannot take complex numbers")
    array = np.asarray(value, wanted)
    is_exact = wanted.name.startswith(("bool", "int", "uint"))
    if is_exact and array.tolist() != np.asarray(value, object).tolist():
        raise TypeError(f"an argument of {wanted} cannot hold {value!r:.60}")
    return array


def view_of(value: object) -> NDArray[Any]:
    """Another library's array as NumPy's."""
    if not hasattr(value, "__array__") and hasattr(value, "__dlpack__"):
        return _dlpack.to_numpy(value)
    try:
        return np.asarray(value)
    except TypeError:  # as PyTorch says of a dtype that NumPy lacks
        if not hasattr(value, "__dlpack__"):
            raise
    return _dlpack.to_numpy(value)


def dense(value: object, wanted: np.dtype[Any]) -> NDArray[Any]:
    """Copies only what is strided or misaligned. Python's own numbers take the wanted type."""
    if type(value) is np.ndarray:
        array = value
    elif hasattr(value, "dtype") or hasattr(value, "__dlpack__"):
        array = view_of(value)
    else:
        array = _from_python(value, wanted)
    flags = array.flags
    return array if flags.c_contiguous and flags.aligned else array.copy()


def borrow(array: NDArray[Any], context: Handle) -> Handle:
    """A tensor over a dense array's memory."""
    tensor, shape = c_void_p(), (c_int64 * array.ndim)(*array.shape)
    code = dtype_code(array.dtype)
    with Checked(context) as checked:
        checked(lib.thlo_tensor_new, context, code, shape, array.ndim, array.ctypes.data, tensor)
    return Handle("tensor", tensor, (context, array))


class Memory:
    """Memory of the library's, and what keeps it there while an array is over it."""

    __slots__ = ("__array_interface__", "_keeper")

    def __init__(self, keeper: object) -> None:
        self._keeper = keeper

    def array(self, data: int, code: int, shape: tuple[int, ...]) -> NDArray[Any]:
        dtype = numpy_dtype(code)
        is_numpys = dtype.isbuiltin == 1
        self.__array_interface__ = {
            "version": 3,
            "typestr": dtype.str if is_numpys else f"|V{dtype.itemsize}",
            "shape": shape,
            "data": (data or id(self), False),  # an empty array needs some address too
        }
        return np.asarray(self) if is_numpys else np.asarray(self).view(dtype)


class Result(Memory):
    """A tensor that is freed with the last array over its memory."""

    __slots__ = ("_tensor",)
    _free = lib.thlo_tensor_free

    def __init__(self, tensor: int, context: Handle) -> None:
        self._tensor, self._keeper = tensor, context

    def __del__(self) -> None:
        self._free(self._tensor)


def over_tensor(tensor: int | None, keeper: object = None) -> NDArray[Any]:
    """An array over a tensor that is not ours to free."""
    shape = tuple(lib.thlo_tensor_shape(tensor)[: lib.thlo_tensor_rank(tensor)])
    return Memory(keeper).array(lib.thlo_tensor_data(tensor), lib.thlo_tensor_dtype(tensor), shape)
