"""How JAX calls the programs that it lowers and exports. Imported only when given one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import jax
import numpy as np


@dataclass(frozen=True)
class Convention:
    text: str
    in_tree: Any
    out_tree: Any
    kept: Sequence[int]  # JAX drops the arguments that a function does not use
    leading: tuple[int, ...] = ()

    def flatten(self, arguments: object, dtypes: Sequence[np.dtype[Any]]) -> list[object]:
        """`arguments` is the pair of the positional ones and the keywords."""
        leaves, tree = jax.tree.flatten(arguments)
        if tree != self.in_tree:
            raise TypeError(f"the arguments should be {self.in_tree}, but are {tree}")
        passed = [*self.leading, *(leaves[index] for index in self.kept)]
        return list(map(_as_jax_passes, passed, dtypes))

    def unflatten(self, results: Sequence[object]) -> Any:
        return jax.tree.unflatten(self.out_tree, results)


def _as_jax_passes(leaf: Any, wanted: np.dtype[Any]) -> object:
    if isinstance(leaf, np.ndarray | np.generic) and leaf.dtype != wanted:
        return leaf.astype(jax.dtypes.canonicalize_dtype(leaf.dtype), copy=False)
    if isinstance(leaf, jax.Array) and jax.numpy.issubdtype(leaf.dtype, jax.dtypes.prng_key):
        return jax.random.key_data(leaf)
    return leaf


def convention(program: object) -> Convention:
    if isinstance(program, jax.export.Exported):
        platforms = program.platforms
        if len(platforms) > 1 and "cpu" not in platforms:
            raise ValueError(f"the export is for {platforms}, and not for the CPU")
        leading = (platforms.index("cpu"),) if len(platforms) > 1 else ()
        kept = program.module_kept_var_idx
        return Convention(program.mlir_module(), program.in_tree, program.out_tree, kept, leading)
    if isinstance(program, jax.stages.Lowered):
        # Only an export says in public which arguments it kept.
        kept = tuple(sorted(program._lowering.compile_args["kept_var_idx"]))
        return Convention(program.as_text(debug_info=True), program.in_tree, program.out_tree, kept)
    raise TypeError(f"a {type(program).__name__} is not a program: lower or export it first")
