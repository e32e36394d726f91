"""A row's `syntax` string: `$port`, `@directive`, `[[optional]]`, and text printed as written."""

import re
from collections.abc import Collection, Mapping

from ..errors import Origin, TableError, unknown
from .model import Attribute, Region, Step, Value

PIECE = re.compile(r"(\$\w+|@\w+|\[\[|\]\])")
KINDS = {Value: "operand", Attribute: "attribute", Region: "region"}


def parse(
    text: str,
    inputs: Mapping[str, Value | Attribute | Region],
    directives: Collection[str],
    origin: Origin,
) -> tuple[Step, ...]:
    steps: list[Step] = []
    opened = None
    for piece in filter(None, PIECE.split(text)):
        name = piece[1:]
        if piece == "[[" and opened is None:
            opened = len(steps)
            steps.append(Step("optional"))
        elif piece == "]]" and opened is not None:
            steps[opened] = Step("optional", index=len(steps) - opened - 1)
            opened = None
        elif piece in ("[[", "]]"):
            raise TableError(origin, "each `[[` needs one `]]`, and they do not nest")
        elif piece.startswith("$"):
            if name not in inputs:
                raise TableError(origin, unknown("input", name, inputs))
            steps.append(Step(KINDS[type(inputs[name])], name, inputs[name].index))
        elif piece.startswith("@"):
            if name not in directives:
                raise TableError(origin, unknown("directive", name, directives))
            steps.append(Step("directive", name))
        else:
            steps.append(Step("text", piece))
    if opened is not None:
        raise TableError(origin, "a `[[` lacks its `]]`")
    operands = [step.index for step in steps if step.kind == "operand"]
    if operands != sorted(set(operands)):
        raise TableError(origin, "operands must appear once each, in the order of `inputs`")
    return tuple(steps)
