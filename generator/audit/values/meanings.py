"""Works out what a row's `means` says that an elementwise op gives."""

import ast
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial, reduce
from importlib import import_module
from typing import Any

import numpy as np
from numpy.random import Generator

from ...emit.dtype_sweeps import principal
from ...emit.programs import Program
from ...errors import unknown
from ...table.model import Definition, Op, Table
from .elements import BYTE, Array, Element, Float
from .trials import Cell, Trial

SEEDED = 301  # values of each operand; odd, so that vector loops have a remainder
USUAL_ERROR = 4  # epsilons, for a transcendental op or for complex numbers
OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: np.power,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: np.logical_not,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.And: np.logical_and,
    ast.Or: np.logical_or,
}
FROM_SCIPY = ("erf", "erfc", "erfinv", "digamma", "polygamma", "zeta", "i1e")


class MeaningError(Exception):
    pass


def _complex(real: Array, imaginary: Array) -> Array:
    return np.stack([real, imaginary], -1).view(np.result_type(real, np.complex128))[..., 0]


def maximum(a: Array, b: Array) -> Array:
    """IEEE 754's, for which -0 is less than +0."""
    if a.dtype.kind != "f":
        return np.asarray(np.maximum(a, b), a.dtype)
    return np.where((a == 0) & (b == 0), a + b, np.maximum(a, b))


def _lgamma(x: float) -> float:
    try:
        return math.lgamma(x)
    except (ValueError, OverflowError):  # at a pole, or past the greatest float
        return math.inf


def _fma(a: Array, b: Array, c: Array) -> Array:
    """Exact, and then rounded to odd in a long double, from which any float rounds correctly."""

    def one(x: float, y: float, z: float) -> np.longdouble:
        if not np.isfinite([x, y, z]).all() or not (
            exact := Fraction(x) * Fraction(y) + Fraction(z)
        ):
            return np.longdouble(x) * np.longdouble(y) + np.longdouble(z)
        shift = max(0, abs(exact.numerator).bit_length() - 60)
        top = exact.numerator >> shift | bool(exact.numerator % 2**shift)
        return np.longdouble(
            np.ldexp(np.longdouble(top), shift + 1 - exact.denominator.bit_length())
        )

    return np.array([*map(one, a, b, c)])


def _next_after(element: Element, start: Array, goal: Array) -> Array:
    return element.decode(
        np.nextafter(element.encode(start), element.encode(goal)).tobytes(), start.shape
    )


def _own_functions(element: Element) -> dict[str, Callable[..., Any]]:
    size = 2**element.bits
    return {
        "unsigned": lambda x: x % size,
        "signed": lambda x: (x + size // 2) % size - size // 2,
        "bit_count": np.frompyfunc(int.bit_count, 1, 1),
        "bit_length": np.frompyfunc(int.bit_length, 1, 1),
        "wrapped_power": np.frompyfunc(lambda x, n: pow(x, n, size), 2, 1),
        "complex": _complex,
        "fma": _fma,
        "lgamma": np.vectorize(_lgamma, [np.float64]),
        "maximum": maximum,
        "minimum": lambda a, b: -maximum(-a, -b) if a.dtype.kind == "f" else np.minimum(a, b),
        "nextafter": lambda a, b: _next_after(element, a, b),
    }


def _function(name: str, element: Element) -> Callable[..., Any]:
    own = _own_functions(element)
    if name in own:
        return own[name]
    if name in FROM_SCIPY:
        special = getattr(import_module("scipy.special"), name)
        return lambda *arguments: special(*(each.astype(np.float64) for each in arguments))
    if name in ("real", "imag") or isinstance(getattr(np, name, None), np.ufunc):
        return getattr(np, name)  # type: ignore[no-any-return]
    functions = [each for each, value in vars(np).items() if isinstance(value, np.ufunc)]
    raise MeaningError(unknown("function", name, [*own, *FROM_SCIPY, *functions]))


def _evaluate(node: ast.expr, names: Mapping[str, Array], element: Element) -> Array:
    """Only the side of an `if` that is taken is worked out, for each element."""
    like = next(iter(names.values()))

    def of(part: ast.expr) -> Array:
        return _evaluate(part, names, element)

    constants = {"bits": element.bits, "nan": np.nan, "inf": np.inf}
    match node:
        case ast.Name(name) if name in names:
            return names[name]
        case ast.Name(name) if name in constants:
            return of(ast.Constant(constants[name]))
        case ast.Constant(int() | float() | complex() as value):
            inexact = any(each.dtype.kind in "fc" for each in names.values()) or not isinstance(
                value, int
            )
            wide = [each.real for each in names.values() if each.dtype.kind in "fc"]
            return np.full(like.shape, value, np.result_type(value, *wide) if inexact else object)
        case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
            return np.asarray(OPERATORS[type(sign)](of(operand)))
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return np.asarray(OPERATORS[type(sign)](of(left), of(right)))
        case ast.BoolOp(word, parts):
            return reduce(OPERATORS[type(word)], map(of, parts))
        case ast.Compare(left, signs, rest) if all(type(sign) in OPERATORS for sign in signs):
            sides = [of(side) for side in (left, *rest)]
            links = [OPERATORS[type(sign)](*sides[n : n + 2]) for n, sign in enumerate(signs)]
            return np.asarray(np.all(links, 0))
        case ast.Call(ast.Name(name), arguments, []):
            return np.asarray(_function(name, element)(*map(of, arguments)))
        case ast.IfExp(test, then, otherwise):
            taken = of(test).astype(bool)
            first, second = (
                _evaluate(side, {name: each[mask] for name, each in names.items()}, element)
                for side, mask in ((then, taken), (otherwise, ~taken))
            )
            merged = np.empty(like.shape, np.result_type(first, second))
            merged[taken], merged[~taken] = first, second
            return merged
    raise MeaningError(f"`{ast.unparse(node)}` is neither an operand nor a construct of `means`")


def evaluate(text: str, names: Mapping[str, Array], element: Element) -> Array:
    try:
        return _evaluate(ast.parse(" ".join(text.split()), mode="eval").body, names, element)
    except (SyntaxError, TypeError, ArithmeticError) as error:
        raise MeaningError(f"cannot work out `{text}`: {error}") from None


def _formulas(
    table: Table, cell: Cell, means: Mapping[str, str]
) -> Iterator[tuple[dict[str, str], str]]:
    """Each with the attributes that choose it. A quantized type takes the formula for floats."""
    by_case = [
        ({port.name: case}, means[case])
        for port in cell.op.attributes
        for case in (port.form.enum.cases if port.form.enum else ())
        if case in means
    ]
    dtype = cell.dtype if cell.dtype in table.dtypes else "f32"
    keys = [key for key in means if key in (dtype, "else") or dtype in table.sets.get(key, ())]
    yield from by_case or [({}, means[key]) for key in keys[:1]]


def _result_types(table: Table, op: Op, dtype: str) -> list[str]:
    """The element types that an operand of `dtype` can give."""
    [result], data, example = op.results, principal(op), Program(op)
    allowed = [name for name in table.dtypes if name in result.allowed.members]
    clauses = (c for rule in op.rules for version in rule.versions for c in version.clauses)
    if not any(isinstance(clause, Definition) and clause.part != "shape" for clause in clauses):
        return [table.dtypes[name].spelling for name in allowed]
    if len(allowed) == 1:
        return [table.dtypes[allowed[0]].spelling]
    is_kept = data and example.tensors(data)[0].element == example.tensors(result)[0].element
    if is_kept or dtype in result.allowed.members:
        return ["$T"]
    return ["$R" if table.dtypes[dtype].part in allowed else "$C"]


def _setting(table: Table, cell: Cell, means: Mapping[str, str], name: str, usual: object) -> str:
    """`within_f64` or `within_complex` goes before `within`."""
    suffixes = [cell.dtype, *(key for key, members in table.sets.items() if cell.dtype in members)]
    keys = [*(f"{name}_{suffix}" for suffix in suffixes), name]
    return next((means[key] for key in keys if key in means), str(usual))


def _operands(elements: list[Element], random: Generator) -> list[Array]:
    """Every combination of edge values, or every value of a small type, and then seeded ones."""
    edges = [each.edges() for each in elements]
    if len(edges) > 2:
        edges = [each[random.permutation(len(each))[:10]] for each in edges]
    [first, *others] = elements
    if not others and isinstance(first, Float) and first.bits <= BYTE:
        edges = [first.decode(bytes(range(2**first.bits)), (-1,))]
    grids = [each.ravel() for each in np.meshgrid(*edges)]
    seeded = [each.seeded(random, (SEEDED,)) for each in elements]
    return [np.concatenate(pair) for pair in zip(grids, seeded, strict=True)]


def _stretchable(cell: Cell, random: Generator) -> list[Array]:
    """Two operands that differ in shape."""
    if cell.dtype == "per_axis":
        return [cell.element(f"7x{size}x$T0").seeded(random, (7, size)) for size in (9, 1)]
    first, second = _operands([cell.element("$T")] * 2, random)
    return [random.permutation(first)[:37], random.permutation(second)[:11, None]]


def _answer(formula: str, names: Mapping[str, Array], own: Element, is_exact: bool) -> Array:
    if not is_exact:  # so that its own error is the smaller
        names = {
            name: each.astype(np.result_type(each, np.longdouble))
            if each.dtype.kind in "fc"
            else each
            for name, each in names.items()
        }
    answer = evaluate(formula, names, own)
    if (
        isinstance(own, Float) and own.bits < 32 and answer.dtype.kind == "f"
    ):  # it is computed in f32
        return np.where(answer.astype(np.float32) == 0, np.copysign(0, answer), answer)
    return answer


def trials(table: Table, cell: Cell, random: Generator) -> Iterator[Trial]:
    """An op that `broadcasts` another has that one's meaning, on operands of different shapes."""
    op, stretches = cell.op, "elementwise" not in cell.op.traits
    source = next(
        (each for each in table.ops if op.broadcasts and each.key == op.broadcasts.key), op
    )
    if not source.means or (cell.dtype == "per_axis" and not stretches):
        return
    own = "$T0" if cell.dtype == "per_axis" else "$T"
    written = [
        own if cell.dtype in port.allowed.members else Program(op).tensors(port)[0].element
        for port in op.operands
    ]
    setting = partial(_setting, table, cell, source.means)
    is_complex = cell.dtype in table.sets["complex"]
    usual = USUAL_ERROR if source.cost == "transcendental" else 0
    within = max(float(setting("within", usual)), USUAL_ERROR * is_complex)
    for attributes, formula in _formulas(table, cell, source.means):
        operands = (
            _stretchable(cell, random)
            if stretches
            else _operands([*map(cell.element, written)], random)
        )
        stretched = list(np.broadcast_arrays(*operands))
        names = {
            port.name: each.ravel() for port, each in zip(source.operands, stretched, strict=True)
        }
        counted = evaluate(setting("for", True), names, cell.element("$T")).astype(bool)
        if not counted.all():
            names = {name: each[counted] for name, each in names.items()}
            operands = stretched = list(names.values())
        answer = _answer(formula, names, cell.element("$T"), not within).reshape(stretched[0].shape)
        shorts = [
            _tensor(each.shape, element) for each, element in zip(operands, written, strict=True)
        ]
        values: dict[str, object] = {
            **attributes,
            **dict(zip((p.name for p in op.operands), shorts, strict=True)),
        }
        inputs = [*zip(map(cell.element, shorts), operands, strict=True)]
        for element in _result_types(table, op, cell.dtype):
            result = _tensor(answer.shape, element.replace("$T", own))
            text = cell.program(values | {op.results[0].name: result})
            yield Trial(
                text,
                inputs,
                [(cell.element(result), answer)],
                within,
                float(setting("absolute_below", 0)),
            )


def _tensor(shape: tuple[int, ...], element: str) -> str:
    return "".join(f"{size}x" for size in shape) + element
