"""Verifying, compiling and running."""

from collections.abc import Sequence
from ctypes import c_void_p
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import NDArray

from . import _arrays
from ._errors import Checked
from ._library import Handle, lib

if TYPE_CHECKING:
    from ._jax import Convention

Profile = Literal["upstream", "spec", "hlo"]

_PROFILES = ("upstream", "spec", "hlo")
_OPTIONS = ("profile", "threads", "reference")  # in the order of thlo_option


def _context(profile: Profile, threads: int = 0, reference: bool = False) -> Handle:
    if profile not in _PROFILES:
        raise ValueError(f"the profile is one of {_PROFILES}, not {profile!r}")
    pointer = c_void_p()
    if lib.thlo_context_new(None, None, None, pointer):
        raise MemoryError
    context = Handle("context", pointer)
    for option, value in enumerate((_PROFILES.index(profile), threads, reference)):
        if lib.thlo_context_set(context, option, value):
            raise ValueError(f"{_OPTIONS[option]} cannot be {value}")
    return context


def _parse(source: object, context: Handle) -> tuple[Handle, "Convention | None"]:
    convention = None
    if not isinstance(source, str | bytes):
        if not type(source).__module__.startswith("jax"):
            raise TypeError(f"a program is MLIR text or comes from JAX; got {type(source)}")
        from . import _jax

        convention = _jax.convention(source)
        source = convention.text
    text, module = source.encode() if isinstance(source, str) else source, c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_parse, context, b"the program", text, len(text), module)
    return Handle("module", module, context), convention


def verify(source: object, *, profile: Profile = "upstream") -> None:
    """Raises `Error` unless every op of the program keeps its rules."""
    context = _context(profile)
    module, _ = _parse(source, context)
    with Checked(context) as checked:
        checked(lib.thlo_verify, module)


class Program:
    """What `compile` gives. Several threads may call it at once, and it releases the GIL."""

    def __init__(self, context: Handle, program: Handle, convention: "Convention | None") -> None:
        self._context, self._program, self._convention = context, program, convention
        inputs = range(lib.thlo_program_input_count(program))
        self._dtypes = [
            _arrays.numpy_dtype(lib.thlo_program_input_dtype(program, i)) for i in inputs
        ]

    def __call__(self, /, *args: object, **kwargs: object) -> Any:
        """Gives what the JAX function did; for text, one array or else a tuple of them."""
        if self._convention:
            values = self._convention.flatten((args, kwargs), self._dtypes)
            return self._convention.unflatten(self._run(values))
        if kwargs:
            raise TypeError("a program from text takes no keyword arguments")
        results = self._run(args)
        return results[0] if len(results) == 1 else tuple(results)

    def _run(self, values: Sequence[object]) -> list[NDArray[Any]]:
        if len(values) != len(self._dtypes):
            raise TypeError(f"the program takes {len(self._dtypes)} arrays, not {len(values)}")
        arrays = list(map(_arrays.dense, values, self._dtypes))
        inputs = (c_void_p * len(arrays))()
        outputs = (c_void_p * lib.thlo_program_output_count(self._program))()
        try:
            with Checked(self._context) as checked:
                for index, array in enumerate(arrays):
                    inputs[index] = _arrays.borrow(array, self._context, checked)
                checked(lib.thlo_run, self._program, inputs, len(inputs), outputs, len(outputs))
        finally:
            results = [_arrays.Result(tensor, self._context) for tensor in outputs if tensor]
            for tensor in inputs:
                lib.thlo_tensor_free(tensor)
        return [result.array() for result in results]


def compile(
    source: object,
    *,
    entry: str | None = None,
    profile: Profile = "upstream",
    threads: int = 0,
    reference: bool = False,
) -> Program:
    """Verifies the program and prepares `entry`, which is `main` or the only function by default.

    `threads` is one for each CPU by default, and `reference` runs the plain kernels alone.
    """
    context = _context(profile, threads, reference)
    module, convention = _parse(source, context)
    program = c_void_p()
    with Checked(context) as checked:
        checked(lib.thlo_compile, module, None if entry is None else entry.encode(), program)
    return Program(context, Handle("program", program, module), convention)
