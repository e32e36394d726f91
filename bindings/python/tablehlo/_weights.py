"""Named arrays in files, and finding the inputs that they are for."""

import difflib
import os
from collections.abc import Mapping, Sequence
from ctypes import c_char_p, c_void_p
from typing import Any

from numpy.typing import NDArray

from . import _arrays, _signature
from ._contexts import new_context
from ._errors import Checked
from ._library import Handle, lib

File = str | os.PathLike[str]
Weights = File | Sequence[File] | Mapping[str, object]


def _read(files: Sequence[File], context: Handle) -> Handle:
    pointer = c_void_p()
    if lib.thlo_weights_new(context, pointer):
        raise MemoryError
    weights = Handle("weights", pointer, context)
    with Checked(context) as checked:
        for file in files:
            checked(lib.thlo_weights_read, weights, os.fsencode(file))
    return weights


def load(file: File) -> dict[str, NDArray[Any]]:
    """The arrays of a `.safetensors`, `.npz` or `.npy` file, or of a folder, mapped into memory."""
    context = new_context()
    weights, tensor = _read([file], context), c_void_p()
    found = {}
    with Checked(context) as checked:
        for index in range(lib.thlo_weights_count(weights)):
            checked(lib.thlo_weights_tensor, weights, index, tensor)
            name = os.fsdecode(lib.thlo_weights_name(weights, index))
            found[name] = _arrays.over_tensor(tensor.value, weights)
    return found


def save(file: File, arrays: Mapping[str, object]) -> None:
    """Writes a `.safetensors` or `.npz` file."""
    context = new_context()
    views = map(_arrays.view_of, arrays.values())
    borrowed = [_arrays.borrow(_arrays.dense(view, view.dtype), context) for view in views]
    names = (c_char_p * len(arrays))(*map(str.encode, arrays))
    tensors = (c_void_p * len(arrays))(*(each._as_parameter_ for each in borrowed))
    with Checked(context) as checked:
        checked(lib.thlo_weights_write, context, os.fsencode(file), names, tensors, len(arrays))


def _by_name(arrays: Mapping[str, object], inputs: Sequence[_signature.Port]) -> dict[int, object]:
    places = {f"{word}_{index}": index for word in ("input", "arr") for index in range(len(inputs))}
    places |= {port.name: index for index, port in enumerate(inputs) if port.name}
    complaints = []
    for name in arrays:
        nearest = difflib.get_close_matches(str(name), places, 1) if name not in places else None
        if nearest is not None:
            advice = f"; the nearest is {nearest[0]!r}" if nearest else ""
            complaints.append(f"no input is called {name!r}{advice}")
        elif sum(port.name == name for port in inputs) > 1:
            complaints.append(f"several inputs are called {name!r}")
    found = {places[name]: array for name, array in arrays.items() if name in places}
    if not complaints and len(found) < len(arrays):
        complaints.append("two of the weights are for one input")
    if complaints:
        raise ValueError("\n".join(complaints))
    return found


def match(weights: Weights, signature: Handle, context: Handle) -> dict[int, object]:
    """The arrays, by the index of their input."""
    inputs = _signature.describe(signature).inputs
    if isinstance(weights, Mapping):
        return _by_name(weights, inputs)
    entries = _read([weights] if isinstance(weights, str | os.PathLike) else weights, context)
    tensors = (c_void_p * len(inputs))()
    with Checked(context) as checked:
        checked(lib.thlo_weights_match, entries, signature, len(inputs), tensors)
    return {i: _arrays.over_tensor(tensor, entries) for i, tensor in enumerate(tensors) if tensor}
