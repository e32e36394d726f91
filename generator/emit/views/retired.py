"""What hand-written C still says of ops that have left the table, so that it goes on compiling."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...table.model import HOME_DIALECT, Named
from . import BaseView


@dataclass(frozen=True)
class Remnant:
    identifier: str
    number: int
    attrs: str  # the C declarations that its row once gave, or ""
    kernel: str  # the prototype of its kernel, which other kernels may call; or ""


class View(BaseView):
    @cached_property
    def remnants(self) -> list[Remnant]:
        present = {op.name for op in self.table.ops}
        gone = {name: number for name, number in self.numbers.ops.items() if name not in present}
        paths = sorted(self.root.glob("runtime/**/*.[ch]")) if gone else []
        code = "\n".join(path.read_text("utf-8") for path in paths)
        words = set(re.findall(r"\w+", code))
        found = []
        for name, number in gone.items():
            own = Named(name.removeprefix(f"{HOME_DIALECT}.")).identifier
            kernel = re.search(rf"(?m)^thlo_status thlo_kernel_{own}\([^)]*\)", code)
            if kernel or {f"THLO_OP_{own.upper()}", f"thlo_{own}_attrs"} & words:
                attrs = self.numbers.retired_attrs.get(name, "")
                found.append(Remnant(own, number, attrs, kernel[0] if kernel else ""))
        return found
