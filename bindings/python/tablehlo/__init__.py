"""Check and run StableHLO programs: MLIR text, `jax.jit(f).lower(...)` or a `jax.export`."""

from ._errors import Diagnostic, Error
from ._library import lib as _lib
from ._program import Program, compile, verify

__all__ = ["Diagnostic", "Error", "Program", "compile", "verify"]
__version__: str = _lib.thlo_version().decode()
