"""A program with inputs and the answers that it should give, and how the two are compared."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...emit.programs import Program, Tensor
from ...table.model import QUANTIZED, Op
from ..probing import Block, Failure, Job, Outcome
from .elements import Array, Complex, Element, Elements, Float, Quantized

PLACEHOLDER = re.compile(r"((?:\d+x)*)\$([TRCQ])(\d?)")
ZERO_POINT = 3


@dataclass(frozen=True)
class Cell:
    """One dtype of one op. Its placeholders give the element types of a trial.

    `$T` is the dtype, `$R` its real part and `$C` the complex type of that. `$Q` is a quantized
    type that stands for it. With a digit, as in `$T1`, a quantized type has no zero point, and in
    the cell `per_axis` it has a scale for each position along that dimension. `$Q1` always has.
    """

    op: Op
    dtype: str
    elements: Elements

    def element(self, short: str) -> Element:
        """Of a tensor type as rows write it, such as `2x3x$T`."""
        found = PLACEHOLDER.fullmatch(short)
        if not found:
            return self.elements[Tensor.parse(short).element]
        plain = "f32" if self.dtype in QUANTIZED else self.dtype
        if found[2] in "RC":
            return (
                self.elements.real(plain)
                if found[2] == "R"
                else self.elements[self.elements.complex_of(plain)]
            )
        if found[2] == "T" and self.dtype not in QUANTIZED:
            return self.elements[plain]
        axis = int(found[3]) if found[3] and (self.dtype == "per_axis" or found[2] == "Q") else None
        zero_point = 0 if found[3] else ZERO_POINT
        return Quantized(self.elements.real(plain), zero_point, axis, shape_of(short))

    def filled(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: found[1] + self.element(found[0]).spelling, text)

    def program(self, values: dict[str, object]) -> str:
        """`@main` takes the operands that have no contents, and returns the results."""
        op = self.op

        def returned(written: object) -> object:
            return [*map(returned, written)] if isinstance(written, list) else f"{written} = 0"

        def filled(written: object) -> object:
            if isinstance(written, list):
                return [*map(filled, written)]
            return self.filled(written) if isinstance(written, str) else written

        edits = dict.fromkeys(op.example or ()) | {"setup": "", "closing": "", "prelude": ""}
        edits |= values | {port.name: returned(values[port.name]) for port in op.results}
        return Program(op, {k: filled(v) for k, v in edits.items()}, to_run=True).without_expected


def shape_of(short: str) -> tuple[int, ...]:
    return tuple(map(int, Tensor.parse(short).shape.split("x")[:-1]))


@dataclass(frozen=True)
class Trial:
    text: str
    inputs: Sequence[tuple[Element, Array]]  # a set for each process
    answers: Sequence[tuple[Element, Array]] | None  # likewise; None if a check in it must fail
    within: float = 0  # the error allowed, in epsilons of the answer's size
    floor: float = 0  # a smaller answer counts as this large
    processes: int = 1

    @property
    def job(self) -> Job:
        blocks = [
            Block(values.shape, element.encode(values).tobytes()) for element, values in self.inputs
        ]
        return Job(self.text, blocks, (self.processes, 1))

    def fault(self, outcome: Outcome) -> str:
        """How the outcome differs from the answers, if it does."""
        if self.answers is None:
            failed = isinstance(outcome, Failure) and outcome.label in ("check", "shape")
            return "" if failed else "passes a check that should fail"
        if isinstance(outcome, Failure):
            return f"stops with {outcome.label}: {outcome.message}"
        if len(outcome) != len(self.answers):
            return f"gives {len(outcome)} results, not {len(self.answers)}"
        for block, (element, answer) in zip(outcome, self.answers, strict=True):
            if block.shape != answer.shape:
                return f"gives the shape {list(block.shape)}, not {list(answer.shape)}"
            found = element.decode(block.data, block.shape)
            wrong = np.flatnonzero(~self._agrees(element, found, answer))
            if wrong.size:
                at = wrong[0]
                given = [
                    str(values.flat[at])
                    for _, values in self.inputs
                    if values.shape == answer.shape
                ]
                where = (
                    f"for {', '.join(given)}" if answer.ndim == 1 and given else f"at element {at}"
                )
                wanted = element.rounded(answer).flat[at]
                count = f"{wrong.size} of {answer.size} differ"
                return f"gives {found.flat[at]} {where}, not {wanted} ({count})"
        return ""

    def _agrees(self, element: Element, found: Array, answer: Array) -> Array:
        if not element.epsilon:
            return np.asarray(found == element.rounded(answer))
        answer = answer if answer.dtype.kind in "fc" else answer.astype(np.longdouble)
        tiny = 2.0 ** (-1022 if element.epsilon < 2.0**-23 else -126)
        slack = self.within * element.epsilon * np.fmax(abs(answer), max(self.floor, tiny))
        if isinstance(element, Complex):
            parts = (found.real, answer.real), (found.imag, answer.imag)
            return np.asarray(
                np.all([self._is_near(element.part, *each, slack) for each in parts], 0)
            )
        return self._is_near(element, found, answer.real, slack)

    def _is_near(self, element: Element, found: Array, answer: Array, slack: Array) -> Array:
        """Whether some number within `slack` of the answer is stored as what was found."""
        if not self.within:
            wanted = element.rounded(answer)
            signs = np.signbit(found) == np.signbit(wanted) if isinstance(element, Float) else True
            return np.asarray((found == wanted) & signs | np.isnan(found) & np.isnan(wanted))
        slack = np.where(np.isfinite(slack), slack, 0)
        low, high = element.rounded(answer - slack), element.rounded(answer + slack)
        unordered = np.isnan(found) & (np.isnan(low) | np.isnan(high))
        return np.asarray(
            (low <= found) & (found <= high) | (found == low) | (found == high) | unordered
        )
