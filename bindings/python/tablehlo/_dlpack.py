"""DLPack for the dtypes that NumPy lacks. They cross as unsigned integers, and are renamed."""

import ctypes
from ctypes import c_char_p, c_int32, c_uint8, c_uint16, c_void_p, py_object
from typing import Any

import ml_dtypes  # noqa: F401 (gives NumPy the names of its types)
import numpy as np
from numpy.typing import NDArray

_UNSIGNED = 1

# By DLDataTypeCode.
_NAMES = {
    4: "bfloat16",
    7: "float8_e3m4",
    8: "float8_e4m3",
    9: "float8_e4m3b11fnuz",
    10: "float8_e4m3fn",
    11: "float8_e4m3fnuz",
    12: "float8_e5m2",
    13: "float8_e5m2fnuz",
    14: "float8_e8m0fnu",
}
_CODES = {name: code for code, name in _NAMES.items()}


class _Tensor(ctypes.Structure):
    """A DLTensor, as far as its dtype."""

    _fields_ = (
        ("data", c_void_p),
        ("device", c_int32 * 2),
        ("rank", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
    )


# Where the DLTensor lies in each kind of capsule.
_OFFSETS = {b"dltensor": 0, b"dltensor_versioned": 32}

_name_of = ctypes.PYFUNCTYPE(c_char_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer_of = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def _tensor_in(capsule: object) -> _Tensor:
    name = _name_of(capsule)
    return _Tensor.from_address(_pointer_of(capsule, name) + _OFFSETS[name])


class _Incoming:
    def __init__(self, source: Any) -> None:
        self._source = source
        self.dtype_name: str | None = None

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self._source.__dlpack__(**options)
        tensor = _tensor_in(capsule)
        self.dtype_name = _NAMES.get(tensor.code)
        if self.dtype_name:
            tensor.code = _UNSIGNED
        return capsule


def to_numpy(source: object) -> NDArray[Any]:
    incoming = _Incoming(source)
    array = np.from_dlpack(incoming)
    return array.view(incoming.dtype_name) if incoming.dtype_name else array


class _Outgoing:
    def __init__(self, array: NDArray[Any]) -> None:
        self._code = _CODES[array.dtype.name]
        self._bits = array.view(f"u{array.itemsize}")

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self._bits.__dlpack__(**options)
        _tensor_in(capsule).code = self._code
        return capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._bits.__dlpack_device__()


def to_dlpack(array: NDArray[Any]) -> Any:
    """What `torch.from_dlpack` and its like take, even for bfloat16 and the 8-bit floats."""
    return _Outgoing(array) if array.dtype.name in _CODES else array
