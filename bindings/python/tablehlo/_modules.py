"""What can be asked of a program without running it."""

import os
from collections.abc import Callable, Sequence
from ctypes import c_char_p, c_void_p, string_at

from . import _signature, _targets
from ._contexts import Profile, new_context
from ._errors import Checked
from ._library import WRITE, Handle, lib
from ._sources import read


def _written(context: Handle, function: Callable[..., int], *arguments: object) -> bytes:
    """All that a function hands to its thlo_write_fn."""
    pieces: list[bytes] = []

    def write(_user: int, piece: int, size: int) -> int:
        pieces.append(string_at(piece, size))
        return 0

    with Checked(context) as checked:
        checked(function, *arguments, WRITE(write), None)
    return b"".join(pieces)


def _verified(source: object, context: Handle) -> Handle:
    module, _ = read(source, context)
    with Checked(context) as checked:
        checked(lib.thlo_verify, module)
    return module


def verify(
    source: object,
    *,
    profile: Profile = "upstream",
    target_version: str | None = None,
    target: str | os.PathLike[str] | None = None,
) -> None:
    """Raises `Error` unless every op keeps its rules, and fits that version of StableHLO and that
    backend. A `target` is a name, or the path of a `.target` file."""
    context = new_context(profile)
    module = _verified(source, context)
    if target is not None:
        _targets.verify(module, target, context)
    if target_version is not None:
        with Checked(context) as checked:
            checked(lib.thlo_serialize, module, target_version.encode(), WRITE(), None)


def serialize(source: object, target_version: str | None = None) -> bytes:
    """A portable artifact; by default, for the oldest version from 1.0.0 on that holds it."""
    context = new_context()
    version = None if target_version is None else target_version.encode()
    return _written(context, lib.thlo_serialize, _verified(source, context), version)


def print(source: object, *, generic: bool = False, profile: Profile = "upstream") -> str:
    """The text of a valid program, in pretty form or in MLIR's generic one."""
    context = new_context(profile)
    return _written(context, lib.thlo_print, _verified(source, context), generic).decode()


def infer(
    source: object,
    argument_types: Sequence[str] = (),
    *,
    entry: str | None = None,
    profile: Profile = "upstream",
) -> str:
    """The text of a program whose types are as exact as inference makes them.

    The first arguments of `entry` take `argument_types`, such as `["tensor<8x4xf32>"]`.
    """
    context = new_context(profile)
    module, _ = read(source, context)
    types = (c_char_p * len(argument_types))(*map(str.encode, argument_types))
    inferred = c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_infer, module, entry and entry.encode(), types, len(types), inferred)
    return _written(context, lib.thlo_print, Handle("module", inferred, module), False).decode()


def signature(
    source: object,
    shapes: Sequence[Sequence[int] | None] | None = None,
    *,
    entry: str | None = None,
    profile: Profile = "upstream",
) -> _signature.Signature:
    """The inputs and outputs of `entry`; given a shape or None for each input, as they then are."""
    context = new_context(profile)
    module, convention = read(source, context)
    found = _signature.ask(module, entry, context)
    hidden = len(convention.leading)
    if shapes is not None:
        found = _signature.for_shapes(found, [*[None] * hidden, *shapes], context)
    whole = _signature.describe(found)
    return _signature.Signature(whole.inputs[hidden:], whole.outputs)
