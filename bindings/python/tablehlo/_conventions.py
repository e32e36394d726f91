"""How a program's flat inputs and outputs relate to what its caller passes and gets."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._signature import Signature


class Convention:
    """That of plain StableHLO: arrays in order, and one result or else a tuple."""

    leading: Sequence[object] = ()  # the values of the first inputs, which no caller passes
    keywords: frozenset[str] = frozenset()  # the function's own

    def targets(self) -> Mapping[str, Callable[[int], None]]:
        """The custom calls that come with the program, as functions of a thlo_custom_call."""
        return {}

    def check(self, signature: Callable[[], Signature]) -> None:
        """Raises unless the program takes what this convention passes."""

    def flatten(
        self, args: tuple[object, ...], kwargs: dict[str, object], dtypes: Sequence[np.dtype[Any]]
    ) -> Sequence[object]:
        if kwargs:
            raise TypeError("the program takes no keyword arguments but `out`")
        return args

    def flatten_out(self, out: object) -> Sequence[object]:
        return out if isinstance(out, tuple | list) else [out]

    def unflatten(self, results: list[NDArray[Any]], passed: Sequence[object]) -> Any:
        """`passed` is what `flatten` gave."""
        return results[0] if len(results) == 1 else tuple(results)
