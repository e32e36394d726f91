"""MLIR's arith, tensor and shape dialects. Their integers have no sign: each op gives them one."""

import operator
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from ....table.model import Table
from ..elements import Array, Element
from ..reference import SOURCES, gives_second, reference
from ..trials import Cell, Trial

PAIRS = dict(lhs="301x$T", rhs="301x$T", result="301x$T")
PREDICATES = ("eq", "ne", "lt", "le", "gt", "ge", "lt", "le", "gt", "ge")  # unsigned from 6 on


def _unsigned(values: Array, element: Element) -> Array:
    return np.asarray(np.frompyfunc(int, 1, 1)(values) % 2**element.bits)


def _signed(values: Array, element: Element) -> Array:
    half = 2 ** (element.bits - 1)
    return np.asarray((_unsigned(values, element) + half) % (2 * half) - half)


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if a * b > 0 else -1) if b else -1


def _binary(
    name: str, read: Callable[[Array, Element], Array], function: Callable[[int, int], int]
) -> None:
    @reference(f"arith.{name}", PAIRS)
    def wrapped(lhs: Array, rhs: Array, own: Element) -> Array:
        exact = np.frompyfunc(function, 2, 1)(read(lhs, own), read(rhs, own))
        return _signed(np.asarray(exact), own)


_binary("addi", _signed, operator.add)
_binary("subi", _signed, operator.sub)
_binary("muli", _signed, operator.mul)
_binary("divsi", _signed, _quotient)
_binary("divui", _unsigned, _quotient)
_binary("remsi", _signed, lambda a, b: a - b * _quotient(a, b))
_binary("maxsi", _signed, max)
_binary("minsi", _signed, min)
_binary("andi", _signed, operator.and_)
_binary("ori", _signed, operator.or_)


@reference("arith.cmpi", *({**PAIRS, "predicate": n, "result": "301xi1"} for n in range(10)))
def compare(lhs: Array, rhs: Array, predicate: int, own: Element) -> Array:
    read = _signed if predicate < 6 else _unsigned
    return np.asarray(getattr(operator, PREDICATES[predicate])(read(lhs, own), read(rhs, own)))


@reference(
    "arith.select", dict(condition="37xi1", on_true="37x$T", on_false="37x$T", result="37x$T")
)
def select(condition: Array, on_true: Array, on_false: Array) -> Array:
    return np.where(condition, on_true, on_false)


NARROW = ["i1", "i2", "i4", "i8", "i16", "i32"]
WIDENINGS = (
    dict(operand="99x$T", result="99xi64", only=NARROW),
    dict(operand="99xi1", result="99x$T", only=["signed"]),
)


@reference(
    "arith.index_cast",
    dict(operand="99x$T", result="99xindex", only=[*NARROW, "i64"]),
    *(dict(operand="99x$T", result=f"99x{each}", only=["index"]) for each in NARROW),
)
@reference("arith.extsi", *WIDENINGS)
@reference(
    "arith.trunci",
    dict(operand="99xi64", result="99x$T", only=NARROW),
    dict(operand="99x$T", result="99xi1", only=["signed"]),
)
def resize(operand: Array, elements: list[Element], element: Element) -> Array:
    return _signed(_signed(operand, elements[0]), element)


@reference("arith.extui", *WIDENINGS)
def extend_with_zeros(operand: Array, elements: list[Element]) -> Array:
    return _unsigned(operand, elements[0])


@reference(
    "arith.sitofp",
    dict(operand="99x$T", result="99xf32", only=["boolean", "signed"]),
    dict(operand="99xi16", result="99x$T", only=["float"]),
)
def to_float(operand: Array, elements: list[Element]) -> Array:
    return _signed(operand, elements[0])


@reference("shape.shape_of", dict(source="2x3x5x$T0", result="3xindex"))
def shape_of(source: Array) -> Array:
    return np.array(source.shape)


@reference(
    "shape.broadcast",
    dict(shapes=["3xindex = [2, 1, 0]", "2xindex = [5, 1]", "1xindex = [1]"], result="3xindex"),
)
def broadcast(shapes: list[Array]) -> Array:
    return np.array(np.broadcast_shapes(*map(tuple, shapes)))


@reference("shape.const_shape", dict(extents="3xindex = [2, 0, 5]", result="3xindex"))
def const_shape() -> Array:
    return np.array([2, 0, 5])


def _gives_index(op: str, short: str, values: Array, body: str, answer: int) -> None:
    """`body` makes the bare `%n` of `%a`, whose type is `$V`. Only a tensor can leave a program."""

    def source(_table: Table, cell: Cell, _random: Generator) -> Iterator[Trial]:
        text = f"""func.func @main(%a: $V) -> tensor<1xindex> {{
        {body}
        %seen = tensor.from_elements %n : tensor<1xindex>
        func.return %seen : tensor<1xindex> }}"""
        yield Trial(
            cell.filled(text.replace("$V", f"tensor<{short}>")),
            [(cell.element(short), values)],
            [(cell.element("index"), np.array([answer]))],
        )

    SOURCES[op].append(source)


_gives_index(
    "shape.num_elements",
    "3xindex",
    np.array([2, 3, 7]),
    "%n = shape.num_elements %a : $V -> index",
    2 * 3 * 7,
)
for axis, size in enumerate((2, 3, 5)):
    _gives_index(
        "tensor.dim",
        "2x3x5x$T0",
        np.ones((2, 3, 5)),
        f"%axis = arith.constant {axis} : index\n%n = tensor.dim %a, %axis : $V",
        size,
    )
for last, fails in ((1, False), (3, False), (2, True)):
    gives_second(
        "shape.cstr_broadcastable",
        body=f"""%x = shape.const_shape [2, 3] : tensor<2xindex>
        %y = shape.const_shape [{last}] : tensor<1xindex>
        %holds = shape.cstr_broadcastable %x, %y : tensor<2xindex>, tensor<1xindex>""",
        fails=fails,
    )
gives_second(
    "tensor.extract",
    "tensor.from_elements",
    body="".join(
        f"%at{n} = arith.constant {n} : index\n%e{n} = tensor.extract %b[%at{n}] : $V\n"
        for n in range(6)
    )
    + "%r = tensor.from_elements %e0, %e1, %e2, %e3, %e4, %e5 : $V",
)
gives_second("tensor.cast", body="%r = tensor.cast %b : $V to $V")
gives_second(
    "shape.assuming",
    "shape.assuming_yield",
    body="""%holds = shape.const_witness true
    %r = shape.assuming %holds -> ($V) { shape.assuming_yield %b : $V }""",
)
