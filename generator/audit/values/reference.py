"""How a NumPy function becomes the outside answer for an op that is not elementwise.

    @reference("reverse", dict(operand="3x5x$T", dimensions=[1], result="3x5x$T"))
    def reverse(operand, dimensions):
        return np.flip(operand, dimensions)

Each dict is a program, written as a row's example is; trials.Cell explains `$T`. An operand without
contents gets seeded values. The function's parameters are inputs of the op, or these:

    shape, element    of the first result
    own               the element type that `$T` stands for
    elements          of each operand that was given values
    fold              the op that the body `= add` or `= maximum` names, on arrays
"""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from ...emit.programs import Tensor, listed
from ...table.model import QUANTIZED, Table
from .elements import Array, Element, Quantized
from .meanings import maximum
from .trials import Cell, Trial, shape_of

Source = Callable[[Table, Cell, Generator], Iterator[Trial]]
Function = TypeVar("Function", bound=Callable[..., Any])
SOURCES: dict[str, list[Source]] = defaultdict(list)  # by the op's key
SUM_ERROR = 32  # epsilons, of a result or of 1
FOLDS: dict[str, Callable[[Array, Array], Array]] = {"add": np.add, "maximum": maximum}


def _takes(table: Table, only: Sequence[str], dtype: str, text: str) -> bool:
    if dtype == "per_axis" and not re.search(r"\$[TQ]\d", text):
        return False
    return not only or any(dtype in table.sets.get(name, [name]) for name in only)


def _sample(element: Element, random: Generator, shape: tuple[int, ...], modest: bool) -> Array:
    if modest:
        return element.modest(random, shape)
    values = element.seeded(random, shape)
    if isinstance(element, Quantized):
        return values
    return np.where(random.random(shape) < 0.3, random.choice(element.edges(), shape), values)


@dataclass(frozen=True)
class _Reference:
    function: Callable[..., Any]
    program: dict[str, Any]
    modest: bool
    within: float
    processes: int
    prepare: Callable[[dict[str, Any]], dict[str, Array]] | None

    def __call__(self, table: Table, cell: Cell, random: Generator) -> Iterator[Trial]:
        values = dict(self.program)
        if not _takes(table, values.pop("only", ()), cell.dtype, str(values)):
            return
        arguments, sampled = dict(values), []
        for port in cell.op.operands:
            tensors = [Tensor.parse(each) for each in listed(values.get(port.name))]
            arrays = [self._operand(cell, each, random) for each in tensors]
            arguments[port.name] = arrays if port.variadic else arrays[0] if arrays else None
            sampled += [
                (port, n, cell.element(t.short)) for n, t in enumerate(tensors) if not t.contents
            ]
        for name, array in self.prepare(arguments).items() if self.prepare else ():
            arguments[name] = cell.element(values[name]).rounded(array)
        given = [
            (e, arguments[p.name][n] if p.variadic else arguments[p.name]) for p, n, e in sampled
        ]
        results = [str(each) for port in cell.op.results for each in listed(values[port.name])]
        body = re.search(r"\) = (\w+)", str(values))
        arguments |= {
            "shape": shape_of(results[0]),
            "element": cell.element(results[0]),
            "own": cell.element("$T"),
            "elements": [element for element, _ in given],
            "fold": FOLDS.get(body[1]) if body else None,
        }
        wanted = inspect.signature(self.function).parameters
        found = self.function(**{name: arguments[name] for name in wanted if name in arguments})
        arrays = [
            np.asarray(each) for each in (found if isinstance(found, list | tuple) else [found])
        ]
        answers = [*zip(map(cell.element, results), arrays, strict=True)]
        if self.processes > 1:
            given, answers = (
                [(element, each[n, ...]) for n in range(self.processes) for element, each in side]
                for side in (given, answers)
            )
        yield Trial(cell.program(values), given, answers, self.within, 1, self.processes)

    def _operand(self, cell: Cell, tensor: Tensor, random: Generator) -> Array:
        shape = shape_of(tensor.short)
        if tensor.contents:
            return np.broadcast_to(ast.literal_eval(tensor.contents), shape)
        element = cell.element(tensor.short)
        each = [_sample(element, random, shape, self.modest) for _ in range(self.processes)]
        return np.stack(each) if self.processes > 1 else each[0]


def reference(
    op: str,
    *programs: dict[str, Any],
    modest: bool = False,
    within: float = 0,
    processes: int = 1,
    prepare: Callable[[dict[str, Any]], dict[str, Array]] | None = None,
) -> Callable[[Function], Function]:
    """A program's key `only` lists the dtypes and sets that it is for.

    Operands are edge values and seeded ones or, if `modest` or with an error `within` so many
    epsilons, near 1. With several `processes`, arrays have a first axis for the process. `prepare`
    replaces operands, for an op that takes only some values.
    """

    def register(function: Function) -> Function:
        for program in programs:
            SOURCES[op].append(
                _Reference(function, program, modest or within > 0, within, processes, prepare)
            )
        return function

    return register


def gives_second(*ops: str, body: str, prelude: str = "", fails: bool = False) -> None:
    """For ops that pass values on: any `%r` that `body` makes of `%a` and `%b` must equal `%b`.

    `$V` is the type of all three. `$A` and `$B` are the arguments' values, as dense elements.
    """

    def source(table: Table, cell: Cell, random: Generator) -> Iterator[Trial]:
        short = "6x$T0"
        element = cell.element(short)
        modest = "check." in body or "$B" in body
        b = _sample(element, random, shape_of(short), modest)
        a = element.rounded(b ^ True if b.dtype.kind == "b" else b * 2 + (b == 0))
        stored = "tensor<6xi8>" if cell.dtype in QUANTIZED else "$V"
        ending = f"func.return {'%r' if '%r' in body else '%b'} : $V"
        text = f"{prelude}\nfunc.func @main(%a: $V, %b: $V) -> $V {{\n{body}\n{ending}\n}}"
        for name, values in (("$A", a), ("$B", b)) if modest else ():
            text = text.replace(name, f"dense<{element.literal(values)}> : {stored}")
        text = cell.filled(text.replace("$V", f"tensor<{short}>"))
        yield Trial(text, [(element, a), (element, b)], None if fails else [(element, b)])

    for op in ops:
        SOURCES[op].append(source)
