"""NumPy arrays as tensors and back, over the same memory."""

import re
from ctypes import c_int64, c_void_p
from itertools import count, takewhile
from typing import Any

import ml_dtypes  # noqa: F401 (gives NumPy the names of its types)
import numpy as np
from numpy.typing import NDArray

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


def dense(value: object, wanted: np.dtype[Any]) -> NDArray[Any]:
    """Copies only what is strided or misaligned. Python's own numbers take the wanted type."""
    array = np.asarray(value, None if hasattr(value, "dtype") else wanted)
    return array if array.flags.c_contiguous and array.flags.aligned else array.copy()


def borrow(array: NDArray[Any], context: Handle, checked: Checked) -> int | None:
    """The caller frees the tensor, and keeps the array until then."""
    if array.dtype not in _CODES:
        raise TypeError(f"StableHLO has no type for {array.dtype}")
    tensor, shape = c_void_p(), (c_int64 * array.ndim)(*array.shape)
    code = _CODES[array.dtype]
    checked(lib.thlo_tensor_new, context, code, shape, array.ndim, array.ctypes.data, tensor)
    return tensor.value


class Result(Handle):
    """A tensor that is freed with the last array over its memory."""

    def __init__(self, tensor: int, context: Handle) -> None:
        super().__init__("tensor", c_void_p(tensor), context)
        self.__array_interface__ = {
            "version": 3,
            "typestr": "|u1",
            "shape": (lib.thlo_tensor_bytes(self),),
            "data": (lib.thlo_tensor_data(self), False),
        }

    def array(self) -> NDArray[Any]:
        shape = lib.thlo_tensor_shape(self)[: lib.thlo_tensor_rank(self)]
        return np.asarray(self).view(numpy_dtype(lib.thlo_tensor_dtype(self))).reshape(shape)
