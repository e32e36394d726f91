"""A short way through a call that is so small that Python's own work would be most of it."""

from collections.abc import Sequence
from ctypes import addressof, c_char, c_void_p
from math import prod
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._calls import INTERRUPTED, Caller, stops_at_ctrl_c
from ._errors import NO_MEMORY, failure
from ._library import lib
from ._signature import Signature

# Larger results are the library's, which aligns them for its vectors.
MOST_BYTES_OF_RESULTS = 2048
_MOST_ARRAYS = 64  # as in call.c

_first_byte: Any = c_char.from_buffer


class SmallCaller:
    def __init__(self, caller: Caller, signature: Signature) -> None:
        self._header = [*caller.handles, 0]
        self._inputs: list[Any] = [(port.shape, port.dtype) for port in signature.inputs]
        self._outputs: list[Any] = [(port.shape, port.dtype) for port in signature.outputs]
        self._pack = Struct(f"{4 + len(self._inputs) + len(self._outputs)}q").pack

    @staticmethod
    def suits(signature: Signature) -> bool:
        ports = (*signature.inputs, *signature.outputs)
        sizes = (port.dtype.itemsize * prod(filter(None, port.shape)) for port in signature.outputs)
        return (
            len(ports) <= _MOST_ARRAYS
            and all(port.dtype.isbuiltin == 1 and all(port.shape) for port in ports)
            and sum(sizes) <= MOST_BYTES_OF_RESULTS
        )

    def __call__(self, values: Sequence[Any]) -> list[NDArray[Any]] | None:
        """None unless the values are NumPy's arrays, just as the program takes them."""
        if len(values) != len(self._inputs):
            return None
        words = [*self._header, stops_at_ctrl_c()]
        for value, wanted in zip(values, self._inputs):  # noqa: B905 (a keyword is slow)
            if type(value) is not np.ndarray or (value.shape, value.dtype) != wanted:
                return None
            if not value.flags.carray:
                return None
            words.append(addressof(_first_byte(value)))  # three times as fast as `ctypes.data`
        results = []
        for shape, dtype in self._outputs:
            results.append(result := np.empty(shape, dtype))
            words.append(addressof(_first_byte(result)))
        outcome = lib.thlo_python_call_buffers(self._pack(*words))
        if not outcome:
            return results
        if outcome in (INTERRUPTED, NO_MEMORY):
            raise KeyboardInterrupt if outcome == INTERRUPTED else MemoryError
        error = failure(0, c_void_p(outcome))
        lib.thlo_diag_free(outcome)
        raise error
