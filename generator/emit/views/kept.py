"""What a build links. The tables name nothing else, so the linker drops the rest."""

import re
from functools import cached_property

from ...table.model import Op
from ..kernels import Loop
from . import BaseView

LEAST_WIDENED_BITS = 32


class View(BaseView):
    @cached_property
    def ops(self) -> list[Op]:
        return [op for op in self.table.ops if op.key in self.selection.ops]

    @cached_property
    def identifiers(self) -> set[str]:
        return {op.identifier for op in self.ops}

    @property
    def dtypes(self) -> list[str]:
        return [name for name in self.table.dtypes if name in self.selection.dtypes]

    @cached_property
    def lanes(self) -> list[str]:
        """What the kept dtypes are computed in, and the parts of those."""
        dtypes = self.table.dtypes
        lanes = {dtypes[name].lane for name in self.dtypes}
        return [name for name in dtypes if name in lanes | {dtypes[each].part for each in lanes}]

    @property
    def sizes(self) -> list[int]:
        """Of the kept dtypes' elements, in bytes."""
        return sorted({self.table.dtypes[name].size for name in self.dtypes})

    @property
    def fast_kernels(self) -> list[str]:
        return [name for name in self.sources.fast_kernels if name in self.identifiers]

    @property
    def has_targets(self) -> bool:
        return "custom_call" in self.identifiers

    @property
    def target_families(self) -> tuple[str, ...]:
        return self.sources.target_families if self.has_targets else ()

    @cached_property
    def _scalars_of_ops(self) -> set[str]:
        names = self.identifiers | {op.broadcasts.identifier for op in self.ops if op.broadcasts}
        return names | {f"{name}_before_narrowing" for name in names}

    @cached_property
    def _scalars_of_kernels(self) -> set[str]:
        """Those that hand-written C computes with. Only custom calls use the special functions."""
        paths = [self.root / file for file in self.sources.files if not file.startswith("tests/")]
        paths += self.root.glob("runtime/**/*.h")
        text = "".join(path.read_text("utf-8") for path in paths if "isa" not in path.parts)
        named = {name.lower() for name in re.findall(r"THLO_SCALAR_(\w+)", text)}
        special = {op.identifier for op in self.table.ops if op.dialect == "chlo"}
        return named if self.target_families else named - special

    def has_tuned(self, scalar: str) -> bool:
        """Without a vector loop, the tuned path takes the plain one."""
        is_arithmetic = scalar in ("add", "subtract", "multiply", "divide")  # rewrites make these
        return (
            self.selection.is_whole
            or is_arithmetic
            or scalar in self._scalars_of_ops
            or (scalar in self._scalars_of_kernels and self.has_truths_or_calls)
        )

    @property
    def has_truths_or_calls(self) -> bool:
        return "i1" in self.selection.dtypes or bool(self.target_families)

    def has_plain(self, loop: Loop) -> bool:
        """A kernel may compute in a wider lane than any tensor has, as an FFT of reals does."""
        lane = loop.lane
        is_narrow = lane.group == "integer" and lane.dtype.bits < LEAST_WIDENED_BITS
        may_be_used = lane.dtype.name in self.lanes or not is_narrow
        return self.has_vector(loop) or (
            may_be_used and loop.scalar.name in self._scalars_of_kernels
        )

    def has_vector(self, loop: Loop) -> bool:
        return self.has_tuned(loop.scalar.name) and loop.lane.dtype.name in self.lanes
