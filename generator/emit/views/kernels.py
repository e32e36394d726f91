"""The plain kernels: the loops around scalar functions, and each op's entry in the table."""

from functools import cached_property

from .. import kernels
from . import BaseView, kept


class View(BaseView):
    @cached_property
    def lanes(self) -> list[kernels.Lane]:
        return kernels.lanes(self.table, self.sources)

    @cached_property
    def loops(self) -> dict[str, list[kernels.Loop]]:
        return kernels.loops(self.table, self.lanes, self.sources)

    @cached_property
    def plain_loops(self) -> dict[str, list[kernels.Loop]]:
        """Those that the build keeps."""
        has = kept.View(**self.fields).has_plain
        groups = {name: list(filter(has, group)) for name, group in self.loops.items()}
        return {name: group for name, group in groups.items() if group}

    @cached_property
    def entries(self) -> list[kernels.Entry]:
        return list(kernels.entries(self.table, self.sources).values())

    @property
    def rounding_twice(self) -> list[str]:
        """The scalar functions that have a version for results that are then narrowed."""
        return [name for name in self.loops if f"{name}_before_narrowing" in self.loops]
