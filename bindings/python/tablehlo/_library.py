"""The public C API through ctypes, and the lifetimes of its handles."""

import ctypes
import weakref
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path

lib = ctypes.CDLL(str(Path(__file__).with_name("libtablehlo.so")))

WRITE = CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)  # thlo_write_fn
TARGET = CFUNCTYPE(c_int, c_void_p, c_void_p)  # thlo_custom_call_fn

_out = _handles = POINTER(c_void_p)
_sizes = POINTER(c_int64)
_indexed: list[type] = [c_void_p, c_size_t]
_SIGNATURES: dict[str, tuple[type | None, list[type]]] = {
    "version": (c_char_p, []),
    "context_new": (c_int, [c_void_p, c_void_p, c_void_p, _out]),
    "context_set": (c_int, [c_void_p, c_int, c_int64]),
    "context_free": (None, [c_void_p]),
    "diag_new": (c_int, [c_void_p, _out]),
    "diag_free": (None, [c_void_p]),
    "diag_count": (c_size_t, [c_void_p]),
    "diag_label": (c_char_p, _indexed),
    "diag_op": (c_char_p, _indexed),
    "diag_message": (c_char_p, _indexed),
    "diag_origin": (c_char_p, _indexed),
    "diag_line": (c_size_t, _indexed),
    "diag_column": (c_size_t, _indexed),
    "diag_value_count": (c_size_t, _indexed),
    "diag_value_name": (c_char_p, [*_indexed, c_size_t]),
    "diag_value_text": (c_char_p, [*_indexed, c_size_t]),
    "parse": (c_int, [c_void_p, c_char_p, c_char_p, c_size_t, _out, c_void_p]),
    "parse_in_place": (c_int, [c_void_p, c_char_p, c_void_p, c_size_t, _out, c_void_p]),
    "module_export": (c_char_p, [c_void_p]),
    "serialize": (c_int, [c_void_p, c_char_p, WRITE, c_void_p, c_void_p]),
    "module_free": (None, [c_void_p]),
    "verify": (c_int, [c_void_p, c_void_p]),
    "infer": (c_int, [c_void_p, c_char_p, POINTER(c_char_p), c_size_t, _out, c_void_p]),
    "print": (c_int, [c_void_p, c_int, WRITE, c_void_p, c_void_p]),
    "dtype_name": (c_char_p, [c_int]),
    "tensor_new": (c_int, [c_void_p, c_int, _sizes, c_size_t, c_void_p, _out, c_void_p]),
    "tensor_free": (None, [c_void_p]),
    "tensor_dtype": (c_int, [c_void_p]),
    "tensor_rank": (c_size_t, [c_void_p]),
    "tensor_shape": (_sizes, [c_void_p]),
    "tensor_data": (c_void_p, [c_void_p]),
    "context_share_threads": (None, [c_void_p, c_void_p]),
    "compile": (c_int, [c_void_p, c_char_p, _out, c_void_p]),
    "compile_bound": (c_int, [c_void_p, c_char_p, _handles, c_size_t, _out, c_void_p]),
    "program_free": (None, [c_void_p]),
    "program_input_count": (c_size_t, [c_void_p]),
    "program_output_count": (c_size_t, [c_void_p]),
    "program_input_dtype": (c_int, [c_void_p, c_size_t]),
    "python_call": (c_int, [c_void_p, c_void_p]),
    "python_call_buffers": (c_int64, [c_char_p]),
    "signature_new": (c_int, [c_void_p, c_char_p, _out, c_void_p]),
    "signature_infer": (c_int, [c_void_p, POINTER(_sizes), c_size_t, _out, c_void_p]),
    "signature_free": (None, [c_void_p]),
    "signature_count": (c_size_t, [c_void_p, c_int]),
    "signature_name": (c_char_p, [c_void_p, c_int, c_size_t]),
    "signature_type": (c_void_p, [c_void_p, c_int, c_size_t]),
    "signature_is_donated": (c_int, _indexed),
    "signature_alias": (c_int64, _indexed),
    "type_kind_of": (c_int, [c_void_p]),
    "type_dtype": (c_int, [c_void_p]),
    "type_rank": (c_size_t, [c_void_p]),
    "type_dims": (_sizes, [c_void_p]),
    "type_bound": (c_int64, _indexed),
    "type_scale_count": (c_size_t, [c_void_p]),
    "type_scales": (POINTER(c_double), [c_void_p]),
    "type_zero_points": (_sizes, [c_void_p]),
    "type_quantized_dimension": (c_int64, [c_void_p]),
    "type_expressed_dtype": (c_int, [c_void_p]),
    "op_operand": (c_void_p, _indexed),
    "value_type": (c_void_p, [c_void_p]),
    "attr_kind_of": (c_int, [c_void_p]),
    "attr_type": (c_void_p, [c_void_p]),
    "attr_count": (c_size_t, [c_void_p]),
    "attr_data": (c_void_p, [c_void_p]),
    "attr_text": (c_void_p, [c_void_p]),
    "attr_item": (c_void_p, _indexed),
    "attr_item_name": (c_char_p, _indexed),
    "custom_call_register": (c_int, [c_void_p, c_char_p, TARGET, c_void_p, c_void_p]),
    "custom_call_input_count": (c_size_t, [c_void_p]),
    "custom_call_output_count": (c_size_t, [c_void_p]),
    "custom_call_input": (c_void_p, _indexed),
    "custom_call_output": (c_void_p, _indexed),
    "custom_call_config": (c_void_p, [c_void_p, c_char_p]),
    "custom_call_op": (c_void_p, [c_void_p]),
    "custom_call_run_data": (c_void_p, [c_void_p]),
    "custom_call_fail": (c_int, [c_void_p, c_char_p]),
    "weights_new": (c_int, [c_void_p, _out]),
    "weights_free": (None, [c_void_p]),
    "weights_read": (c_int, [c_void_p, c_char_p, c_void_p]),
    "weights_count": (c_size_t, [c_void_p]),
    "weights_name": (c_char_p, _indexed),
    "weights_tensor": (c_int, [c_void_p, c_size_t, _out, c_void_p]),
    "weights_match": (c_int, [c_void_p, c_void_p, c_size_t, _handles, c_void_p]),
    "weights_write": (c_int, [c_void_p, c_char_p, POINTER(c_char_p), _handles, c_size_t, c_void_p]),
}
for _name, (_result, _arguments) in _SIGNATURES.items():
    _function = getattr(lib, f"thlo_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


class Handle:
    """Owns one object of the library, and keeps alive whatever must outlive it."""

    def __init__(self, kind: str, pointer: c_void_p, parent: object = None) -> None:
        self._as_parameter_ = pointer
        free = getattr(lib, f"thlo_{kind}_free")
        finalizer = weakref.finalize(self, lambda _parent: free(pointer), parent)
        finalizer.atexit = False  # an array may still be read while Python shuts down
