"""The public C API through ctypes, and the lifetimes of its handles."""

import ctypes
import weakref
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path

lib = ctypes.CDLL(str(Path(__file__).with_name("libtablehlo.so")))

_out = _handles = POINTER(c_void_p)
_of_error: list[type] = [c_void_p, c_size_t]
_SIGNATURES: dict[str, tuple[type | None, list[type]]] = {
    "version": (c_char_p, []),
    "context_new": (c_int, [c_void_p, c_void_p, c_void_p, _out]),
    "context_set": (c_int, [c_void_p, c_int, c_int64]),
    "context_free": (None, [c_void_p]),
    "diag_new": (c_int, [c_void_p, _out]),
    "diag_free": (None, [c_void_p]),
    "diag_count": (c_size_t, [c_void_p]),
    "diag_label": (c_char_p, _of_error),
    "diag_op": (c_char_p, _of_error),
    "diag_message": (c_char_p, _of_error),
    "diag_origin": (c_char_p, _of_error),
    "diag_line": (c_size_t, _of_error),
    "diag_column": (c_size_t, _of_error),
    "diag_value_count": (c_size_t, _of_error),
    "diag_value_name": (c_char_p, [*_of_error, c_size_t]),
    "diag_value_text": (c_char_p, [*_of_error, c_size_t]),
    "parse": (c_int, [c_void_p, c_char_p, c_char_p, c_size_t, _out, c_void_p]),
    "module_free": (None, [c_void_p]),
    "verify": (c_int, [c_void_p, c_void_p]),
    "dtype_name": (c_char_p, [c_int]),
    "tensor_new": (c_int, [c_void_p, c_int, POINTER(c_int64), c_size_t, c_void_p, _out, c_void_p]),
    "tensor_free": (None, [c_void_p]),
    "tensor_dtype": (c_int, [c_void_p]),
    "tensor_rank": (c_size_t, [c_void_p]),
    "tensor_shape": (POINTER(c_int64), [c_void_p]),
    "tensor_bytes": (c_size_t, [c_void_p]),
    "tensor_data": (c_void_p, [c_void_p]),
    "compile": (c_int, [c_void_p, c_char_p, _out, c_void_p]),
    "program_free": (None, [c_void_p]),
    "program_input_count": (c_size_t, [c_void_p]),
    "program_output_count": (c_size_t, [c_void_p]),
    "program_input_dtype": (c_int, [c_void_p, c_size_t]),
    "run": (c_int, [c_void_p, _handles, c_size_t, _handles, c_size_t, c_void_p]),
}
for _name, (_result, _arguments) in _SIGNATURES.items():
    _function = getattr(lib, f"thlo_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


class Handle:
    """Owns one object of the library, and keeps alive the one that must outlive it."""

    def __init__(self, kind: str, pointer: c_void_p, parent: "Handle | None" = None) -> None:
        self._as_parameter_ = pointer
        free = getattr(lib, f"thlo_{kind}_free")
        finalizer = weakref.finalize(self, lambda _parent: free(pointer), parent)
        finalizer.atexit = False  # an array may still be read while Python shuts down
