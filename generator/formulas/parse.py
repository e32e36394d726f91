"""Parses a formula, a subset of Python's syntax, and checks its sorts."""

import ast
import ctypes
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NoReturn

from ..errors import Origin, TableError, unknown
from .sorts import (
    BOOL,
    INT,
    REAL,
    Call,
    Comprehension,
    Expr,
    Function,
    ListOf,
    Literal,
    Name,
    Presence,
    Sort,
    join,
)

ARITHMETIC = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.FloorDiv: "quotient",
    ast.Mod: "modulo",
}
MOST_MAPPED_ARGUMENTS = 3
LARGEST_INT = 2**63 - 1


@dataclass(frozen=True)
class Scope:
    """What the names in a formula mean."""

    value: Callable[[str], Expr | None]
    function: Callable[[str], Function | None]
    field: Callable[[str, str], Sort | None]  # of a struct
    value_names: Collection[str]
    function_names: Collection[str]
    optional: Collection[str] = ()  # what is_present may ask about


def check(text: str, scope: Scope, origin: Origin, wanted: Sort | None = None) -> Expr:
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except SyntaxError as error:
        raise TableError(origin, f"cannot read `{text}`: {error.msg}") from None
    checker = _Checker(scope, origin, {})
    return checker.expect(tree, wanted) if wanted else checker.visit(tree)


@dataclass(frozen=True)
class _Checker:
    scope: Scope
    origin: Origin
    variables: Mapping[str, Sort]

    def fail(self, node: ast.AST, message: str) -> NoReturn:
        raise TableError(self.origin, f"in `{ast.unparse(node)}`: {message}")

    def expect(self, node: ast.expr, wanted: Sort) -> Expr:
        found = _as_real(self.visit(node), [wanted])
        if not join(found.sort, wanted):
            hint = "; wrap it in all(...)" if found.sort == BOOL.deeper() else ""
            self.fail(node, f"its sort is {found.sort}, but {wanted} is needed{hint}")
        return found

    def common(self, node: ast.AST, sorts: Sequence[Sort]) -> Sort:
        joined = Sort("")
        for sort in sorts:
            joined = join(joined, sort) or self.fail(node, f"a {joined} meets a {sort}")
        return joined

    def visit(self, node: ast.expr) -> Expr:
        match node:
            case ast.Constant(bool(value)):
                return Literal(BOOL, value)
            case ast.Constant(int(value)) if value <= LARGEST_INT:
                return Literal(INT, value)
            case ast.Constant(float(value)) if math.isfinite(value):
                return Literal(REAL, value)
            case ast.UnaryOp(ast.USub(), ast.Constant(float(value))) if math.isfinite(value):
                return Literal(REAL, -value)
            case ast.Constant(str(value)):
                return Literal(Sort("str"), value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value))) if value <= LARGEST_INT:
                return Literal(INT, -value)
            case ast.UnaryOp(ast.USub(), operand):
                return self.apply(node, "minus", [Literal(INT, 0), self.visit(operand)])
            case ast.UnaryOp(ast.Not(), operand):
                return _logic("not", self.expect(operand, BOOL))
            case ast.Name(name):
                return self.name(node, name)
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                operands = [self.visit(left), self.visit(right)]
                return self.apply(node, ARITHMETIC[type(operator)], operands)
            case ast.BoolOp(operator, values):
                word = "and" if isinstance(operator, ast.And) else "or"
                return _chain(word, [self.expect(value, BOOL) for value in values])
            case ast.Compare():
                return self.comparison(node)
            case ast.IfExp(test, then, otherwise):
                sides = self.visit(then), self.visit(otherwise)
                sort = self.common(node, [side.sort for side in sides])
                return Call(sort, "if", (self.expect(test, BOOL), *sides))
            case ast.List(items):
                return self.display(node, items)
            case ast.ListComp(body, [ast.comprehension(target, source, [])]):
                return self.comprehension(node, body, target, source)
            case ast.Subscript(base, index):
                return self.subscript(node, self.visit(base), index)
            case ast.Attribute(base, name):
                return self.field(node, self.visit(base), name)
            case ast.Call(ast.Name("is_present"), [ast.Name(name)], []):
                if name not in self.scope.optional:
                    self.fail(
                        node,
                        unknown("attribute, region or optional operand", name, self.scope.optional),
                    )
                return Presence(BOOL, name)
            case ast.Call(ast.Name(name), arguments, []):
                call = self.apply(node, name, [self.visit(argument) for argument in arguments])
                return replace(call, text=ast.unparse(node))
        self.fail(node, "the rule language has no such construct")

    def name(self, node: ast.AST, name: str) -> Expr:
        if name in self.variables:
            return Name(self.variables[name], name)
        if found := self.scope.value(name):
            return found
        function = self.scope.function(name)
        if function and not function.parameters:
            return Call(function.result, name, (), text=name)
        self.fail(node, unknown("name", name, [*self.variables, *self.scope.value_names]))

    def apply(self, node: ast.AST, name: str, arguments: Sequence[Expr]) -> Call:
        function = self.scope.function(name)
        if not function:
            self.fail(node, unknown("function", name, self.scope.function_names))
        parameters = list(function.parameters.values())
        signature = f"`{name}` takes ({', '.join(map(str, parameters))})"
        if len(arguments) != len(parameters):
            self.fail(node, f"{signature}, not {len(arguments)} values")
        maps = all(not sort.depth and sort.base != "T" for sort in parameters)
        generic, extra_depths = Sort(""), set()
        for parameter, argument in zip(parameters, arguments, strict=True):
            sort = argument.sort
            if maps and sort.depth:
                extra_depths.add(sort.depth)
                sort = sort.deeper(-sort.depth)
            if parameter.base == "T" and sort.depth >= parameter.depth:
                generic = self.common(node, [generic, sort.deeper(-parameter.depth)])
            elif not _accepts(parameter, sort):
                self.fail(node, f"{signature}, but is given a {argument.sort}")
        if len(extra_depths) > 1 or (extra_depths and len(arguments) > MOST_MAPPED_ARGUMENTS):
            self.fail(node, f"{signature}, and cannot map over these; use a comprehension")
        result = function.result
        result = generic.deeper(result.depth) if result.base == "T" else result
        extra = max(extra_depths, default=0)
        return Call(result.deeper(extra), name, tuple(arguments), mapped=extra > 0)

    def comparison(self, node: ast.Compare) -> Expr:
        sides = [self.visit(side) for side in (node.left, *node.comparators)]
        sides = [_as_real(side, [each.sort for each in sides]) for side in sides]
        parts: list[Expr] = []
        equals: list[Expr] = []
        for operator, left, right in zip(node.ops, sides, sides[1:], strict=False):
            if isinstance(operator, ast.Eq):
                equals = [*(equals or [left]), right]
                continue
            if equals:
                parts.append(self.equality(node, equals))
                equals = []
            parts.append(self.relation(node, operator, left, right))
        return _chain("and", [*parts, self.equality(node, equals)] if equals else parts)

    def equality(self, node: ast.AST, sides: Sequence[Expr]) -> Expr:
        """Lists must be equally deep; a single value stands for every element."""
        self.common(node, [Sort(side.sort.base) for side in sides])
        sort = self.common(node, [side.sort for side in sides if side.sort.depth])
        if sides[2:]:
            return _logic("same", ListOf(sort.deeper(), tuple(sides)))
        return _logic("equal", *sides)

    def relation(self, node: ast.AST, operator: ast.cmpop, left: Expr, right: Expr) -> Expr:
        if isinstance(operator, ast.In | ast.NotIn):
            contains = self.apply(node, "contains", [right, left])
            return contains if isinstance(operator, ast.In) else _logic("not", contains)
        if isinstance(operator, ast.NotEq):
            if left.sort.depth or right.sort.depth:
                self.fail(node, "`!=` takes single values; for lists write `not a == b`")
            return _logic("not", self.equality(node, [left, right]))
        if not isinstance(operator, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
            self.fail(node, "the rule language has no such comparison")
        if not left.sort.base == right.sort.base == "real":
            self.apply(node, "minus", [left, right])
        pair = (left, right) if isinstance(operator, ast.Lt | ast.LtE) else (right, left)
        return _logic("less" if isinstance(operator, ast.Lt | ast.Gt) else "at_most", *pair)

    def display(self, node: ast.AST, items: Sequence[ast.expr]) -> Expr:
        pieces: list[Expr] = []
        singles: list[Expr] = []

        def gathered() -> ListOf:
            sort = self.common(node, [single.sort for single in singles])
            return ListOf(sort.deeper(), tuple(singles))

        for item in items:
            if isinstance(item, ast.Starred):
                pieces += [gathered()] if singles else []
                pieces.append(self.expect(item.value, Sort("", 1)))
                singles.clear()
            else:
                singles.append(self.visit(item))
        if not pieces:
            return gathered()
        pieces += [gathered()] if singles else []
        sort = self.common(node, [piece.sort for piece in pieces])
        return Call(sort, "flatten", (ListOf(sort.deeper(), tuple(pieces)),))

    def comprehension(
        self, node: ast.AST, body: ast.expr, target: ast.expr, source: ast.expr
    ) -> Expr:
        targets, lists = [target], [source]
        match target, source:
            case ast.Tuple(elts), ast.Call(ast.Name("zip"), zipped, []) if len(elts) == len(zipped):
                targets, lists = elts, zipped
        names = tuple(each.id for each in targets if isinstance(each, ast.Name))
        if len(names) != len(targets):
            self.fail(node, "write `for x in xs`, or `for x, y in zip(xs, ys)`")
        if taken := [n for n in names if n in self.variables or n in self.scope.value_names]:
            self.fail(node, f"`{taken[0]}` already has a meaning; choose another name")
        sources = tuple(self.expect(each, Sort("", 1)) for each in lists)
        bound = {name: each.sort.deeper(-1) for name, each in zip(names, sources, strict=True)}
        result = replace(self, variables={**self.variables, **bound}).visit(body)
        return Comprehension(result.sort.deeper(), names, sources, result)

    def subscript(self, node: ast.Subscript, base: Expr, index: ast.expr) -> Expr:
        if not base.sort.depth:
            self.fail(node, f"only a list can be indexed, and this is a {base.sort}")
        length = Call(INT, "len", (base,))

        def position(written: ast.expr) -> Expr:
            found = self.visit(written)
            if isinstance(found, Literal) and isinstance(found.value, int) and found.value < 0:
                return Call(INT, "plus", (length, found))
            return found

        if isinstance(index, ast.Slice):
            if index.step:
                self.fail(node, "a slice takes no step")
            start = position(index.lower) if index.lower else Literal(INT, 0)
            stop = position(index.upper) if index.upper else length
            return self.apply(node, "between", [base, start, stop])
        place = position(index)
        if place.sort.base != "int":
            self.fail(node, f"a position is an int or a list of them, not a {place.sort}")
        sort = base.sort.deeper(place.sort.depth - 1)
        return Call(sort, "at", (base, place), text=ast.unparse(node))

    def field(self, node: ast.AST, base: Expr, name: str) -> Expr:
        sort = self.scope.field(base.sort.struct, name)
        if not sort:
            self.fail(node, f"a {base.sort.struct or base.sort} has no field `{name}`")
        arguments = (base, Literal(Sort("str"), name))
        mapped = base.sort.depth > 0
        return Call(sort.deeper(base.sort.depth), "field", arguments, mapped, ast.unparse(node))


def _as_real(formula: Expr, beside: Sequence[Sort]) -> Expr:
    """A literal number beside a real is one too, and beside an f32 is rounded as that was."""
    reals = [sort for sort in beside if sort.base == "real"]
    match formula:
        case Literal(Sort("int" | "real"), int(number) | float(number)) if reals:
            single = ctypes.c_float(number).value
            rounds = any(sort.is_single for sort in reals) and math.isfinite(single)
            return Literal(REAL, single if rounds else float(number))
        case ListOf(Sort("int" | "real", depth), items) if reals:
            return ListOf(REAL.deeper(depth), tuple(_as_real(item, reals) for item in items))
    return formula


def _accepts(parameter: Sort, given: Sort) -> bool:
    if parameter.base == "typed" and given.base in ("type", "elem"):
        return parameter.depth == given.depth
    return join(parameter, given) is not None


def _logic(function: str, *arguments: Expr) -> Expr:
    return Call(BOOL, function, arguments)


def _chain(function: str, parts: Sequence[Expr]) -> Expr:
    return reduce(lambda left, right: _logic(function, left, right), parts)
