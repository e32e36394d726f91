"""Check and run StableHLO programs: text, files, `jax.jit(f).lower(...)` or a `jax.export`."""

from ._builder import Builder
from ._building import Region, Value
from ._dlpack import to_dlpack
from ._errors import Diagnostic, Error
from ._library import lib as _lib
from ._modules import infer, serialize, signature, verify
from ._modules import print as print  # left out of __all__, where it would hide Python's own
from ._program import Program, compile
from ._signature import Port, Quantization, Signature
from ._weights import load, save

__all__ = [
    "Builder",
    "Diagnostic",
    "Error",
    "Port",
    "Program",
    "Quantization",
    "Region",
    "Signature",
    "Value",
    "compile",
    "infer",
    "load",
    "save",
    "serialize",
    "signature",
    "to_dlpack",
    "verify",
]
__version__: str = _lib.thlo_version().decode()
