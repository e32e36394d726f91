"""Calling a serialized `jax.export` as its function was called, with no JAX."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._conventions import Convention

_NARROWED = {"float64": "float32", "int64": "int32", "uint64": "uint32", "complex128": "complex64"}


@dataclass(frozen=True)
class _Tree:
    """A pytree. A node of the user's own class, which a file only names, stands as a tuple."""

    kind: str
    children: tuple["_Tree", ...]
    keys: tuple[object, ...]

    @staticmethod
    def read(node: dict[str, Any]) -> "_Tree":
        children = tuple(map(_Tree.read, node.get("children", ())))
        return _Tree(node["kind"], children, tuple(node.get("keys", ())))

    def build(self, leaves: Iterator[object]) -> Any:
        if self.kind in ("leaf", "none"):
            return next(leaves) if self.kind == "leaf" else None
        children = [child.build(leaves) for child in self.children]
        if self.kind == "dict":
            return dict(zip(self.keys, children, strict=True))
        return children if self.kind == "list" else tuple(children)

    def _children_of(self, value: object) -> Sequence[object] | None:
        if self.kind == "none":
            return () if value is None else None
        if self.kind == "dict":
            fits = isinstance(value, Mapping) and value.keys() == set(self.keys)
            return [value[key] for key in self.keys] if fits else None  # type: ignore[index]
        fits = isinstance(value, tuple | list) and len(value) == len(self.children)
        return value if fits else None  # type: ignore[return-value]

    def leaves_of(self, value: object, found: list[object]) -> bool:
        """False unless `value` has this structure."""
        if self.kind == "leaf":
            found.append(value)
            return not isinstance(value, Mapping)
        children = self._children_of(value)
        return children is not None and all(
            tree.leaves_of(child, found)
            for tree, child in zip(self.children, children, strict=True)
        )

    def __str__(self) -> str:
        return repr(self.build(iter(lambda: ..., None))).replace("Ellipsis", "*")


def _as_jax_passes(leaf: Any, wanted: np.dtype[Any]) -> object:
    if not isinstance(leaf, np.ndarray | np.generic):
        if type(leaf).__name__ == "PRNGKeyArray":  # so JAX is there after all
            from jax.random import key_data

            return key_data(leaf)
        return leaf
    is_narrowed = leaf.dtype != wanted and _NARROWED.get(leaf.dtype.name) == wanted.name
    return leaf.astype(wanted) if is_narrowed else leaf


class ExportFile(Convention):
    def __init__(self, description: bytes) -> None:
        found = json.loads(description)
        self._in_tree, self._out_tree = _Tree.read(found["in_tree"]), _Tree.read(found["out_tree"])
        self.keywords = frozenset(
            str(key) for each in self._in_tree.children[1:] for key in each.keys
        )

    def flatten(
        self, args: tuple[object, ...], kwargs: dict[str, object], dtypes: Sequence[np.dtype[Any]]
    ) -> Sequence[object]:
        leaves: list[object] = []
        if not self._in_tree.leaves_of((args, kwargs), leaves):
            raise TypeError(f"the arguments should be {self._in_tree}, as (args, kwargs)")
        return list(map(_as_jax_passes, leaves, dtypes))

    def flatten_out(self, out: object) -> Sequence[object]:
        leaves: list[object] = []
        if not self._out_tree.leaves_of(out, leaves):
            raise TypeError(f"`out` should be {self._out_tree}")
        return leaves

    def unflatten(self, results: list[NDArray[Any]], passed: Sequence[object]) -> Any:
        return self._out_tree.build(iter(results))
