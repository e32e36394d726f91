"""All that is read from private fields of what `jax.jit(f).lower(...)` gives.

Only an export says in public how its program is called. Each field is checked here, and the whole
is then checked against the program's own signature, so that a change in JAX is an error.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import jax

SUPPORTED = "0.6.2 to 0.12.2"


@dataclass(frozen=True)
class Lowering:
    """The program takes the constants, then the arguments that were kept, and then the refs."""

    constants: Sequence[Any]  # arrays that the function closes over
    kept: Sequence[int]  # among the leaves of the arguments
    refs: Sequence[Any]  # that the function closes over
    # If it uses any ref: for each result, which input after the constants it replaces, or None.
    writes: Sequence[int | None] | None
    callbacks: Sequence[Callable[..., Any]]


def unexpected(detail: str) -> Exception:
    return NotImplementedError(
        f"TableHLO cannot tell how JAX {jax.__version__} calls this lowered function: {detail}. "
        f"It supports JAX {SUPPORTED}. Pass it `jax.export.export(f)(...)` instead."
    )


def read_lowering(lowered: Any) -> Lowering:
    try:
        private = lowered._lowering
        constants = list(getattr(private, "const_args", ()))  # JAX 0.6 inlines them
        indices = sorted(private.compile_args["kept_var_idx"])
        callbacks = list(private.compile_args["host_callbacks"])
        mutation = private.compile_args["mut"]
        refs, writes = (list(mutation.in_mut), list(mutation.out_mut)) if mutation else ([], [])
    except (AttributeError, KeyError, TypeError) as error:
        raise unexpected(f"a private field is not as expected ({error!r})") from error
    first = len(constants)
    kept = [index - first for index in indices[first:]]
    if indices[:first] != list(range(first)):
        raise unexpected("the arrays that it closes over are not its first arguments")
    if not all(0 <= index < lowered.in_tree.num_leaves for index in kept):
        raise unexpected("it keeps arguments that the function does not have")
    writes = [None if index is None else index - first for index in writes]
    return Lowering(constants, kept, refs, writes or None, callbacks)
