"""Offers TableHLO to JAX as the platform `tablehlo`. JAX calls `initialize` as it starts."""

import os
import traceback
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_int,
    c_int64,
    c_size_t,
    c_uint64,
    c_void_p,
    cast,
    memmove,
)
from pathlib import Path
from typing import Any

import jax
import numpy as np
from numpy.typing import NDArray

from ._arrays import Memory

PLATFORM = "tablehlo"
LIBRARY = Path(__file__).with_name("libpjrt_tablehlo.so")

_OLDEST, _NEWEST = (0, 10), (0, 12)


class _HostArray(Structure):
    """As in bindings/pjrt/host_callbacks.h."""

    _fields_ = (
        ("data", c_void_p),
        ("dims", POINTER(c_int64)),
        ("rank", c_size_t),
        ("dtype", c_int),
    )

    def view(self) -> NDArray[Any]:
        return Memory(None).array(self.data, self.dtype, tuple(self.dims[: self.rank]))


def _call_back(
    index: int, takes_token: int, arrays: Any, inputs: int, outputs: int, message: int, room: int
) -> int:
    from ._jax_hooks import callbacks

    try:
        token = [np.zeros(0, bool)] if takes_token else []
        views = [arrays[place].view() for place in range(inputs + outputs)]
        results = callbacks[index](*token, *(view.copy() for view in views[:inputs]))
        for view, result in zip(views[inputs:], results[len(token) :], strict=True):
            view[...] = result
    except BaseException as error:  # JAX raises the plugin's error in its place
        reason = "".join(traceback.format_exception_only(error)).strip()
        text = f"a Python callback raised {reason}".encode(errors="replace")[: room - 1] + b"\0"
        memmove(message, text, len(text))
        return 0
    return 1


_HOST_CALLBACK = CFUNCTYPE(
    c_int, c_uint64, c_int, POINTER(_HostArray), c_size_t, c_size_t, c_void_p, c_size_t
)(_call_back)


def _client_options() -> dict[str, int]:
    options = {"host_callback": cast(_HOST_CALLBACK, c_void_p).value or 0}
    cpu_devices = jax.config.values["jax_num_cpu_devices"]
    if cpu_devices > 0 and not os.environ.get("TABLEHLO_DEVICES"):
        options["devices"] = cpu_devices
    return options


def initialize() -> None:
    """Unless the platform is asked for, this is silent, and leaves an unknown JAX alone."""
    platforms = jax.config.values.get("jax_platforms") or ""
    is_asked_for = PLATFORM in platforms.split(",")
    is_known = _OLDEST <= jax.__version_info__[:2] <= _NEWEST
    if not is_asked_for and (platforms or not is_known):
        return
    from . import _jax_hooks  # only now, since an unknown jaxlib may lack what it imports

    try:
        _jax_hooks.install(PLATFORM, LIBRARY, _client_options)
    except _jax_hooks.UnknownJaxError:
        if is_asked_for:
            raise
