"""Checking a program against what a backend can run."""

import os
from ctypes import POINTER, c_char_p, c_int, c_void_p

from ._errors import Checked
from ._library import Handle, lib

lib.thlo_target_open.restype = lib.thlo_verify_for_target.restype = c_int
lib.thlo_target_open.argtypes = [c_void_p, c_char_p, POINTER(c_void_p), c_void_p]
lib.thlo_verify_for_target.argtypes = [c_void_p, c_void_p, c_void_p]
lib.thlo_target_free.restype, lib.thlo_target_free.argtypes = None, [c_void_p]


def verify(module: Handle, target: str | os.PathLike[str], context: Handle) -> None:
    pointer = c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_target_open, context, os.fsencode(target), pointer)
        checked(lib.thlo_verify_for_target, module, Handle("target", pointer, context))
