"""Contexts of the library. Each program has its own, and all run on one set of threads."""

from ctypes import c_void_p
from typing import Literal

from ._library import Handle, lib

Profile = Literal["upstream", "spec", "hlo"]

_PROFILES = ("upstream", "spec", "hlo")
_OPTIONS = ("profile", "threads", "reference")  # in the order of thlo_option


def _bare_context(parent: Handle | None) -> Handle:
    pointer = c_void_p()
    if lib.thlo_context_new(None, None, None, pointer):
        raise MemoryError
    return Handle("context", pointer, parent)


_OWNER_OF_THREADS = _bare_context(None)


def new_context(profile: Profile = "upstream", threads: int = 0, reference: bool = False) -> Handle:
    if profile not in _PROFILES:
        raise ValueError(f"the profile is one of {_PROFILES}, not {profile!r}")
    context = _bare_context(_OWNER_OF_THREADS)
    for option, value in enumerate((_PROFILES.index(profile), threads, reference)):
        if lib.thlo_context_set(context, option, value):
            raise ValueError(f"{_OPTIONS[option]} cannot be {value}")
    lib.thlo_context_share_threads(context, _OWNER_OF_THREADS)
    return context
