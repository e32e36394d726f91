"""One run of a compiled program on flat arrays. call.c has the other half."""

import _signal  # type: ignore[import-not-found]  # `signal.getsignal` takes as long as a small run
from array import array as Words
from collections.abc import Sequence
from ctypes import c_void_p
from itertools import pairwise
from threading import get_ident, main_thread
from typing import Any

from numpy.typing import NDArray

from . import _custom_calls
from ._arrays import Result, dense, dtype_code, numpy_dtype, view_of
from ._errors import failure
from ._library import Handle, lib

INTERRUPTED = -1
_NOT_GIVEN = (0, -1, 0)
_MOST_WORDS_OF_A_RESULT = 4 + 64


def stops_at_ctrl_c() -> bool:
    """A handler of the user's own may mean for the run to go on."""
    is_default: bool = _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler
    return is_default and get_ident() == main_thread().ident


def _writable(value: object) -> NDArray[Any]:
    if not hasattr(value, "dtype") and not hasattr(value, "__dlpack__"):
        raise TypeError(f"`out` takes arrays, not a {type(value).__name__}")
    array = view_of(value)
    if not (array.flags.c_contiguous and array.flags.aligned and array.flags.writeable):
        raise ValueError("an array in `out` must be writable, aligned and in row-major order")
    return array


def _spans(arrays: Sequence[NDArray[Any] | None]) -> list[tuple[int, int]]:
    filled = [array for array in arrays if array is not None and array.size]
    return [(array.ctypes.data, array.ctypes.data + array.nbytes) for array in filled]


class Caller:
    def __init__(
        self, program: Handle, context: Handle, bound: Sequence[NDArray[Any]], has_targets: bool
    ) -> None:
        self._program, self._context, self.has_targets = program, context, has_targets
        self._bound_spans = _spans(bound)
        inputs = range(lib.thlo_program_input_count(program))
        self.dtypes = [numpy_dtype(lib.thlo_program_input_dtype(program, i)) for i in inputs]
        self.output_count: int = lib.thlo_program_output_count(program)
        self.handles = [program._as_parameter_.value or 0, context._as_parameter_.value or 0]
        self._empty_reply = bytes(8 * max(1, _MOST_WORDS_OF_A_RESULT * self.output_count))

    def _outputs(
        self, out: Sequence[object], inputs: Sequence[NDArray[Any]]
    ) -> list[NDArray[Any] | None]:
        if len(out) != self.output_count:
            raise TypeError(f"the program gives {self.output_count} arrays, not {len(out)}")
        outputs = [None if each is None else _writable(each) for each in out]
        written = sorted(_spans(outputs))
        if any(first[1] > second[0] for first, second in pairwise(written)):
            raise ValueError("two arrays in `out` overlap")
        read = [span for span in _spans(inputs) if span not in written] + self._bound_spans
        if any(start < stop and begin < end for start, end in written for begin, stop in read):
            raise ValueError("an array in `out` may be an argument, but may overlap nothing else")
        return outputs

    def _raise(self, status: int, diag: c_void_p, raised: Sequence[BaseException]) -> None:
        try:
            if status == INTERRUPTED:
                raise KeyboardInterrupt
            if raised:
                raised[0].add_note(str(failure(status, diag)))
                raise raised[0]
            raise failure(status, diag)
        finally:
            lib.thlo_diag_free(diag)

    def __call__(
        self, values: Sequence[object], out: Sequence[object] | None
    ) -> list[NDArray[Any]]:
        if len(values) != len(self.dtypes):
            raise TypeError(f"the program takes {len(self.dtypes)} arrays, not {len(values)}")
        raised: list[BaseException] = []
        words = [*self.handles, id(raised), stops_at_ctrl_c()]
        inputs = list(map(dense, values, self.dtypes))
        outputs = [None] * self.output_count if out is None else self._outputs(out, inputs)
        for each in (*inputs, *outputs):
            if each is None:
                words += _NOT_GIVEN
            else:
                words += (each.ctypes.data, dtype_code(each.dtype), each.ndim, *each.shape)
        request, reply = Words("q", words), Words("q", self._empty_reply)
        if self.has_targets:
            _custom_calls.raised[id(raised)] = raised
        try:
            status = lib.thlo_python_call(request.buffer_info()[0], reply.buffer_info()[0])
        finally:
            _custom_calls.raised.pop(id(raised), None)
        if status:
            self._raise(status, c_void_p(reply[0]), raised)
        results, at = [], 0
        for given in outputs:
            tensor, data, code, rank = reply[at : at + 4]
            at += 4 + rank
            result, shape = Result(tensor, self._context), tuple(reply[at - rank : at])
            results.append(result.array(data, code, shape) if given is None else given)
        return results
