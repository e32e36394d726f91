"""Custom calls whose targets are Python functions."""

from collections.abc import Callable, Mapping, Sequence
from ctypes import string_at
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays
from ._errors import Checked
from ._library import TARGET, Handle, lib

# Of thlo_attr_kind and thlo_type_kind.
_UNIT, _SCALAR, _DENSE_ARRAY, _ELEMENTS, _ARRAY, _DICTIONARY = 0, 1, 2, 3, 7, 8
_TOKEN = 3

# What the targets of each run in progress have raised, by the run's data.
raised: dict[int, list[BaseException]] = {}


def _numbers(attr: int) -> NDArray[Any]:
    code = lib.thlo_type_dtype(lib.thlo_attr_type(attr))
    shape = (lib.thlo_attr_count(attr),)
    return _arrays.Memory(None).array(lib.thlo_attr_data(attr), code, shape).copy()


def _value(attr: int) -> Any:
    kind, count = lib.thlo_attr_kind_of(attr), lib.thlo_attr_count(attr)
    if kind == _UNIT:
        return True
    if kind == _SCALAR:
        return _numbers(attr).item()
    if kind == _DENSE_ARRAY:
        return _numbers(attr)
    if kind == _ELEMENTS:
        type_ = lib.thlo_attr_type(attr)
        return np.resize(_numbers(attr), lib.thlo_type_dims(type_)[: lib.thlo_type_rank(type_)])
    if kind == _ARRAY:
        return [_value(lib.thlo_attr_item(attr, index)) for index in range(count)]
    if kind == _DICTIONARY:
        return {
            lib.thlo_attr_item_name(attr, index).decode(): _value(lib.thlo_attr_item(attr, index))
            for index in range(count)
        }
    return string_at(lib.thlo_attr_text(attr), count).decode(errors="surrogateescape")


def config_of(call: int) -> dict[str, Any]:
    attr = lib.thlo_custom_call_config(call, None)
    config = _value(attr) if attr else ""
    if isinstance(config, dict):
        return config
    return {"backend_config": config} if config else {}


def inputs_of(call: int) -> list[NDArray[Any]]:
    """Copies, since a target may keep them."""
    indices = range(lib.thlo_custom_call_input_count(call))
    return [_arrays.over_tensor(lib.thlo_custom_call_input(call, i)).copy() for i in indices]


def takes_token(call: int) -> bool:
    first = lib.thlo_op_operand(lib.thlo_custom_call_op(call), 0)
    return bool(first) and lib.thlo_type_kind_of(lib.thlo_value_type(first)) == _TOKEN


def give(call: int, results: Sequence[object]) -> None:
    count = lib.thlo_custom_call_output_count(call)
    if len(results) != count:
        raise TypeError(f"the custom call has {count} results, but its target gave {len(results)}")
    for index, result in enumerate(results):
        output = _arrays.over_tensor(lib.thlo_custom_call_output(call, index))
        array = _arrays.dense(result, output.dtype)
        if (array.dtype, array.shape) != (output.dtype, output.shape):
            raise TypeError(
                f"result {index} of the custom call should be {output.dtype}{list(output.shape)}, "
                f"but is {array.dtype}{list(array.shape)}"
            )
        output[...] = array


def from_function(function: Callable[..., object]) -> Callable[[int], None]:
    """It is given the operands, and the entries of `backend_config` as keywords."""

    def target(call: int) -> None:
        given = function(*inputs_of(call), **config_of(call))
        give(call, () if given is None else given if isinstance(given, tuple) else (given,))

    return target


def _for_c(target: Callable[[int], None]) -> object:
    def guarded(_user: int, call: int) -> int:
        try:
            target(call)
        except BaseException as error:  # the caller of the program raises it again
            raised.get(lib.thlo_custom_call_run_data(call), []).append(error)
            return int(lib.thlo_custom_call_fail(call, repr(error).encode(errors="replace")))
        return 0

    return TARGET(guarded)


def register(targets: Mapping[str, Callable[[int], None]], context: Handle) -> list[object]:
    """Gives the objects that must outlive the programs of `context`."""
    pointers = {name: _for_c(target) for name, target in targets.items()}
    with Checked(context) as checked:
        for name, pointer in pointers.items():
            checked(lib.thlo_custom_call_register, context, name.encode(), pointer, None)
    return list(pointers.values())
