"""Where the hand-written code of each op stands."""

import re
from collections import defaultdict
from pathlib import Path

from ..sources import KERNEL, SCALAR, Sources, scalar_group
from ..table.model import Op


class KernelPlaces:
    def __init__(self, root: Path, sources: Sources) -> None:
        self._places: dict[str, list[str]] = defaultdict(list)
        scalars = [(Path("runtime") / file).as_posix() for file in sources.scalar_files]
        for file in (*sources.files, *scalars):
            text = (root / file).read_text("utf-8")
            for found in re.finditer(SCALAR if file in scalars else KERNEL, text):
                self._places[found[2]].append(f"{file}:{text.count(chr(10), 0, found.start()) + 1}")

    def of(self, op: Op, group: str = "") -> list[str]:
        """With `group`, leaves out the scalar functions for other kinds of dtype."""
        places = self._places[(op.broadcasts or op).identifier]
        return [
            place
            for place in places
            if not group
            or ".inc:" not in place
            or scalar_group(place.rpartition(":")[0]) in (group, "any")
        ]
