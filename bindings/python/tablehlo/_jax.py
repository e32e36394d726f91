"""How JAX calls the programs that it lowers and exports. Imported only when given one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import jax
import jax.export
import numpy as np
from numpy.typing import NDArray

from . import _custom_calls
from ._conventions import Convention
from ._jax_private import Lowering, read_lowering, unexpected
from ._signature import Signature

_NUMPYS = np.ndarray, np.generic
_CALLBACK_TARGETS = ("xla_ffi_python_cpu_callback", "xla_ffi_partitioned_python_cpu_callback")


def _as_jax_passes(leaf: Any, wanted: np.dtype[Any] | None = None) -> Any:
    if isinstance(leaf, _NUMPYS):
        if wanted is not None and leaf.dtype == wanted:
            return leaf
        if leaf.dtype == jax.dtypes.float0:
            return np.zeros(leaf.shape, bool)
        return leaf.astype(jax.dtypes.canonicalize_dtype(leaf.dtype), copy=False)
    if isinstance(leaf, jax.Array) and jax.numpy.issubdtype(leaf.dtype, jax.dtypes.prng_key):
        return jax.random.key_data(leaf)
    return leaf


class _Values(list[object]):
    """The arrays of a call, with the arguments that they came from, which may be refs."""

    arguments: Sequence[Any]


@dataclass
class _Trees(Convention):
    in_tree: Any
    out_tree: Any
    kept: Sequence[int]  # JAX drops the arguments that a function does not use
    leading: Sequence[object] = ()

    def __post_init__(self) -> None:
        self.keywords = frozenset(self.in_tree.children()[1].node_data()[1])

    def _kept_leaves(self, args: tuple[object, ...], kwargs: dict[str, object]) -> list[Any]:
        leaves, tree = jax.tree_util.default_registry.flatten((args, kwargs))
        if tree != self.in_tree:
            raise TypeError(f"the arguments should be {self.in_tree}, but are {tree}")
        return [leaves[index] for index in self.kept]

    def flatten(
        self, args: tuple[object, ...], kwargs: dict[str, object], dtypes: Sequence[np.dtype[Any]]
    ) -> Sequence[object]:
        return list(map(_as_jax_passes, self._kept_leaves(args, kwargs), dtypes))

    def flatten_out(self, out: object) -> Sequence[object]:
        return list(self.out_tree.flatten_up_to(out))

    def unflatten(self, results: list[NDArray[Any]], passed: Sequence[object]) -> Any:
        return self.out_tree.unflatten(results)


class _Lowered(_Trees):
    def __init__(self, lowered: jax.stages.Lowered, lowering: Lowering) -> None:
        # A copy, since JAX too keeps the value that a NumPy array had when it was traced.
        constants = [_as_jax_passes(each) for each in lowering.constants]
        constants = [each.copy() if isinstance(each, np.ndarray) else each for each in constants]
        super().__init__(lowered.in_tree, lowered.out_tree, lowering.kept, constants)
        self._lowering = lowering
        infos = jax.tree.leaves(lowered.args_info)
        self._expected = [*constants, *(infos[index] for index in self.kept), *lowering.refs]

    def check(self, signature: Callable[[], Signature]) -> None:
        found = signature()
        if len(found.inputs) != len(self._expected):
            raise unexpected(f"it takes {len(found.inputs)} arrays, not {len(self._expected)}")
        for port, expected in zip(found.inputs, self._expected, strict=True):
            shape = np.shape(expected)
            is_key = jax.numpy.issubdtype(getattr(expected, "dtype", int), jax.dtypes.extended)
            if (port.shape[: len(shape)] if is_key else port.shape) != shape:
                raise unexpected(f"it takes {port} in the place of an array of shape {shape}")
        wanted = len(self._lowering.writes or range(self.out_tree.num_leaves))
        if len(found.outputs) != wanted:
            raise unexpected(f"it gives {len(found.outputs)} arrays, not {wanted}")

    def targets(self) -> Mapping[str, Callable[[int], None]]:
        callbacks = self._lowering.callbacks

        def call_back(call: int) -> None:
            token = [np.zeros(0, bool)] if _custom_calls.takes_token(call) else []
            callback = callbacks[_custom_calls.config_of(call)["index"]]
            results = callback(*token, *_custom_calls.inputs_of(call))
            _custom_calls.give(call, results[len(token) :])

        return dict.fromkeys(_CALLBACK_TARGETS, call_back) if callbacks else {}


class _LoweredWithRefs(_Lowered):
    """A ref is passed as its value, and takes one of the results as its new value."""

    def flatten(
        self, args: tuple[object, ...], kwargs: dict[str, object], dtypes: Sequence[np.dtype[Any]]
    ) -> Sequence[object]:
        arguments = [*self._kept_leaves(args, kwargs), *self._lowering.refs]
        refs = set(self._lowering.writes or ())
        read = [each[...] if index in refs else each for index, each in enumerate(arguments)]
        values = _Values(map(_as_jax_passes, read, dtypes))
        values.arguments = arguments
        return values

    def flatten_out(self, out: object) -> Sequence[object]:
        given = iter(super().flatten_out(out))
        return [next(given) if ref is None else None for ref in self._lowering.writes or ()]

    def unflatten(self, results: list[NDArray[Any]], passed: Sequence[object]) -> Any:
        if not isinstance(passed, _Values):
            raise TypeError("a function that uses refs cannot have its weights bound")
        returned = []
        for ref, result in zip(self._lowering.writes or (), results, strict=True):
            if ref is None:
                returned.append(result)
            else:
                passed.arguments[ref][...] = result
        return super().unflatten(returned, passed)


def read(program: object) -> tuple[bytes, Convention]:
    if isinstance(program, jax.export.Exported):
        platforms = program.platforms
        if len(platforms) > 1 and "cpu" not in platforms:
            raise ValueError(f"the export is for {platforms}, and not for the CPU")
        leading = [platforms.index("cpu")] if len(platforms) > 1 else []
        trees = _Trees(program.in_tree, program.out_tree, program.module_kept_var_idx, leading)
        return program.mlir_module().encode(), trees
    if isinstance(program, jax.stages.Lowered):
        lowering = read_lowering(program)
        kind = _LoweredWithRefs if lowering.writes else _Lowered
        return program.as_text(debug_info=True).encode(), kind(program, lowering)
    raise TypeError(f"a {type(program).__name__} is not a program: lower or export it first")
