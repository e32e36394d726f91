"""Reading a program from whatever holds it: text, bytes, a file, or an object of JAX's."""

import os
from ctypes import c_void_p
from pathlib import Path

import numpy as np

from ._conventions import Convention
from ._errors import Checked, Error
from ._export_files import ExportFile
from ._library import Handle, lib


def _parse(contents: bytes, name: bytes, context: Handle) -> Handle:
    module = c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_parse, context, name, contents, len(contents), module)
    return Handle("module", module, context)


def _parse_file(path: Path, context: Handle) -> Handle:
    """Large constants stay in the file's pages, which are mapped privately."""
    name, module = os.fsencode(path), c_void_p()
    if not path.is_file() or not path.stat().st_size:  # what cannot be mapped, such as a pipe
        return _parse(path.read_bytes(), name, context)
    mapped = np.memmap(path, mode="c")
    with Checked(context) as checked:
        checked(lib.thlo_parse_in_place, context, name, mapped.ctypes.data, mapped.size, module)
    return Handle("module", module, (context, mapped))


def _with_convention(module: Handle) -> tuple[Handle, Convention]:
    description = lib.thlo_module_export(module)
    return module, ExportFile(description) if description else Convention()


def _read_string(source: str, context: Handle) -> tuple[Handle, Convention]:
    """No function can be written without a brace, so a string without one may name a file."""
    may_be_path = "{" not in source and "\n" not in source
    if may_be_path and os.path.isfile(source):  # noqa: PTH113 (it takes overlong names)
        return read(Path(source), context)
    try:
        return read(source.encode(), context)
    except Error as error:
        if may_be_path:
            error.add_note(f"There is no file {source!r}, so this was read as a program's text.")
        raise


def read(source: object, context: Handle) -> tuple[Handle, Convention]:
    """The module, not yet verified, and the way to call it."""
    if isinstance(source, str):
        return _read_string(source, context)
    if isinstance(source, os.PathLike):
        return _with_convention(_parse_file(Path(source), context))
    if isinstance(source, bytes | bytearray | memoryview):
        return _with_convention(_parse(bytes(source), b"the program", context))
    if not type(source).__module__.startswith("jax"):
        raise TypeError(f"a program is text, bytes, a path or comes from JAX; got {type(source)}")
    from . import _jax

    contents, convention = _jax.read(source)
    return _parse(contents, b"the program", context), convention
