"""Refuses a `syntax` whose printed form the parser could not read back.

The parser looks no further ahead than an optional group's first text, and takes every `, %value`
for a variadic operand. A row with directives of its own is checked by its generated tests alone.
"""

import re
from collections.abc import Iterator, Sequence

from .kinds import StepKind
from .model import Op, Step

PLAIN_DIRECTIVES = {"attributes", "signature", "same_type", "operand_types", "result_types"}
A_VALUE, A_WORD = "%", "<word>"


def _tokens(op: Op, steps: Sequence[Step]) -> list[str]:
    """What the steps begin with: their text, up to and including a first input."""
    tokens: list[str] = []
    for step in steps:
        if step.kind is StepKind.OPERAND:
            return [*tokens, A_VALUE]
        if step.kind is StepKind.ATTRIBUTE and not tokens and op.attributes[step.index].form.enum:
            return [A_WORD]
        if step.kind is not StepKind.TEXT:
            break
        tokens += re.findall(r"\w+|\S", step.text)
    return tokens


def _continuations(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """The ways that the steps can begin, with each of the first optional groups there or not."""
    for place, step in enumerate(steps):
        if step.kind is StepKind.OPTIONAL:
            yield [*steps[:place], *steps[place + 1 :]]
            for rest in _continuations(steps[place + 1 + step.index :]):
                yield [*steps[:place], *rest]
            return
        if step.kind is not StepKind.TEXT:
            break
    yield list(steps)


def _group_flaws(op: Op, group: Sequence[Step], rest: Sequence[Step]) -> Iterator[str]:
    opening = _tokens(op, group)
    if not any(step.kind in (StepKind.OPERAND, StepKind.ATTRIBUTE) for step in group):
        yield "a `[[...]]` needs an operand or an attribute, whose absence leaves it out"
    elif not opening:
        yield "a `[[...]]` starts with text, an operand or an enum"
    elif any(_tokens(op, way)[: len(opening)] == opening for way in _continuations(rest)):
        yield "what follows a `[[...]]` starts as it does; give one of them a keyword"


def _omissions(op: Op, directives: set[str]) -> Iterator[str]:
    spelled = {step.text for step in op.syntax if step.kind is not StepKind.DIRECTIVE}
    holders = {each.holder.name for each in op.attributes if each.holder}
    needed = [*op.operands, *op.regions]
    for port in needed if "attributes" in directives else [*needed, *op.attributes]:
        if port.name not in spelled | holders:
            yield f"it leaves out `${port.name}`"
    for ports, directive in ((op.operands, "operand_types"), (op.results, "result_types")):
        if ports and not directives & {"signature", "same_type", directive}:
            yield f"it gives no {directive.replace('_', ' ')}; end it with `: @signature`"


def flaws(op: Op) -> Iterator[str]:
    directives = {step.text for step in op.syntax if step.kind is StepKind.DIRECTIVE}
    if not op.syntax or not directives <= PLAIN_DIRECTIVES:
        return
    yield from _omissions(op, directives)
    for place, step in enumerate(op.syntax):
        rest = op.syntax[place + 1 :]
        following = [_tokens(op, way) for way in _continuations(rest)]
        if step.kind is StepKind.OPTIONAL:
            yield from _group_flaws(op, rest[: step.index], rest[step.index :])
        elif step.kind is StepKind.TEXT and "//" in step.text:
            yield "`//` starts a comment"
        elif step.kind is StepKind.ATTRIBUTE and rest and rest[0].kind is StepKind.ATTRIBUTE:
            yield f"nothing separates `${step.text}` from `${rest[0].text}`"
        elif step.kind is StepKind.OPERAND and [",", A_VALUE] in following:
            operand = op.operands[step.index]
            if operand.variadic or operand.optional:
                yield f"`${step.text}` would take the operand after it too; give that one a keyword"
