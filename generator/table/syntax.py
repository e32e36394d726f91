"""A row's `syntax` string: `$port`, `@directive`, `[[optional]]`, and text printed as written."""

import re
from collections.abc import Collection, Mapping

from ..errors import Origin, TableError, unknown
from .kinds import StepKind
from .model import Attribute, Region, Step, Value

PIECE = re.compile(r"(\$\w+|@\w+|\[\[|\]\])")
KINDS = {Value: StepKind.OPERAND, Attribute: StepKind.ATTRIBUTE, Region: StepKind.REGION}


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
            steps.append(Step(StepKind.OPTIONAL))
        elif piece == "]]" and opened is not None:
            steps[opened] = Step(StepKind.OPTIONAL, index=len(steps) - opened - 1)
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
            steps.append(Step(StepKind.DIRECTIVE, name))
        else:
            steps.append(Step(StepKind.TEXT, piece))
    if opened is not None:
        raise TableError(origin, "a `[[` lacks its `]]`")
    operands = [step.index for step in steps if step.kind is StepKind.OPERAND]
    if operands != sorted(set(operands)):
        raise TableError(origin, "operands must appear once each, in the order of `inputs`")
    return tuple(steps)
