"""Compiles formulas to straight-line C over terms (runtime/rules/term.h).

A value that is needed twice gets a name, and so does one that would nest calls more than two deep:

    shape(x)[first:]   =>   const thlo_term x_shape = thlo_f_shape(r, x);
                            thlo_f_between(r, x_shape, first, thlo_f_len(r, x_shape))
"""

from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from ..formulas.sorts import Call, Comprehension, Expr, Function, ListOf, Literal, Name, Presence
from ..table.model import Attribute, Op, Value
from . import value_names
from .c_text import INDENT, Code, call, identifier, lay_out, string

CHAINS = {"and": "THLO_AND", "or": "THLO_OR"}


def attribute_constant(op: Op, attribute: Attribute) -> str:
    return f"THLO_{op.identifier.upper()}_ATTR_{attribute.name.upper()}"


def free_names(formulas: Iterable[Expr]) -> list[str]:
    """The names that the formulas read from outside, in the order that they are met."""
    parts = [part for formula in formulas for part in formula.walk()]
    bound = {name for part in parts if isinstance(part, Comprehension) for name in part.variables}
    names = (part.name for part in parts if isinstance(part, Name) and part.name not in bound)
    return list(dict.fromkeys(names))


def _arguments(formula: Expr) -> tuple[Expr, ...]:
    """Those of `a and b and c` are all three."""
    if not (isinstance(formula, Call) and formula.function in CHAINS):
        return formula.children
    left, right = formula.arguments
    continues = isinstance(left, Call) and left.function == formula.function
    return (*(_arguments(left) if continues else [left]), right)


def _is_atom(formula: Expr) -> bool:
    return isinstance(formula, Name | Literal) or formula == ListOf(formula.sort, ())


class Body:
    """The statements of one C function, which is to compute `formulas` and to show `shown`."""

    def __init__(
        self, op: Op | None, formulas: Iterable[Expr] = (), shown: Iterable[Expr] = ()
    ) -> None:
        self.lines: list[str] = []
        self._op = op
        self._depth = 1
        self._named: ChainMap[Expr, str] = ChainMap()
        self._taken = {*map(identifier, (*op.ports, *op.lets))} if op else set()
        self._uses: Counter[Expr] = Counter()
        for formula in (*formulas, *shown):
            self._count(formula)

    def _count(self, formula: Expr) -> None:
        self._uses[formula] += 1
        if isinstance(formula, Name):
            self._taken.add(identifier(formula.name))
        elif isinstance(formula, Comprehension):
            self._taken.update(map(identifier, formula.variables))
        if self._uses[formula] == 1:
            for argument in _arguments(formula):
                self._count(argument)

    def add(self, code: Code, before: str = "", after: str = ";") -> None:
        self.lines += lay_out(before, code, after, self._depth)

    def add_under(self, condition: Code, statement: Code, negation: str = "") -> None:
        self.add(condition, f"if ({negation}", ")")
        self.lines += lay_out("", statement, ";", self._depth + 1)

    @contextmanager
    def block(self, keyword: str, condition: Code) -> Iterator[None]:
        self.add(condition, f"{keyword} (", ") {")
        outside, self._named = self._named, self._named.new_child()
        self._depth += 1
        yield
        self._depth -= 1
        self._named = outside
        self.lines.append(INDENT * self._depth + "}")

    def forget_values(self) -> None:
        """For when the same formula may come to mean something else."""
        self._named = ChainMap()

    def fresh(self, wanted: str) -> str:
        base = identifier(wanted)
        candidates = (base if number == 1 else f"{base}_{number}" for number in count(1))
        name = next(name for name in candidates if name not in self._taken)
        self._taken.add(name)
        return name

    def declare(self, wanted: str, code: Code) -> str:
        name = self.fresh(wanted)
        self.add(code, f"const thlo_term {name} = ")
        return name

    def value(self, formula: Expr, wanted: str = "") -> Code:
        """A name or a literal for `formula`, declaring it if this is the first need of it."""
        if _is_atom(formula):
            return self._spell(formula)
        if formula not in self._named:
            code = self._spell(formula)
            self._named[formula] = self.declare(wanted or self._suggest(formula), code)
        return self._named[formula]

    def term(self, formula: Expr) -> Code:
        """An expression for `formula`, to be used once."""
        return self.value(formula) if self._uses[formula] > 1 else self._spell(formula)

    def argument(self, formula: Expr) -> Code:
        """The same for use inside a call, so that only the simplest calls stay in line."""
        is_simple = all(_is_atom(each) or each in self._named for each in _arguments(formula))
        return self.term(formula) if is_simple else self.value(formula)

    def _suggest(self, formula: Expr) -> str:
        if formula in self._named:
            return self._named[formula]
        return value_names.suggest(formula, [self._suggest(each) for each in _arguments(formula)])

    def _spell(self, formula: Expr) -> Code:
        match formula:
            case Name(_, name):
                return identifier(name)
            case Literal():
                return _literal(formula)
            case Presence(_, name) if self._op:
                port = self._op.ports[name]
                if isinstance(port, Attribute):
                    return call("thlo_has_attribute", "r", attribute_constant(self._op, port))
                asks = "thlo_has_operand" if isinstance(port, Value) else "thlo_has_body"
                return call(asks, "r", str(port.index))
            case Comprehension():
                return self._loop(formula)
        arguments = [self.argument(each) for each in _arguments(formula)]
        match formula:
            case ListOf():
                return call("THLO_LIST", "r", *arguments) if arguments else call("thlo_empty_list")
            case Call(_, function, _, True):
                return call(f"thlo_map{len(arguments)}", "r", f"thlo_f_{function}", *arguments)
            case Call(_, "fits"):
                return call("thlo_fits", "r", *arguments)
            case Call(_, function) if function in CHAINS and arguments[2:]:
                return call(CHAINS[function], "r", *arguments)
            case Call(_, function):
                return call(f"thlo_f_{function}", "r", *arguments)
        raise AssertionError(formula)

    def _loop(self, formula: Comprehension) -> Code:
        sources = call("THLO_LIST", "r", *map(self.value, formula.sources))
        each = self.fresh("each")
        self.add(call("thlo_each_of", "r", sources), f"thlo_each {each} = ")
        used = {part.name for part in formula.body.walk() if isinstance(part, Name)}
        with self.block("while", f"thlo_more(&{each})"):
            for position, variable in enumerate(formula.variables):
                if variable in used:
                    current = call("thlo_current", f"&{each}", str(position))
                    self.add(current, f"const thlo_term {identifier(variable)} = ")
            self.add(call("thlo_yield", f"&{each}", self.argument(formula.body)))
        return call("thlo_collected", "r", f"&{each}")


def _literal(literal: Literal) -> Code:
    text = str(literal.value)
    match literal.sort.base:
        case "bool":
            return call("thlo_bool", text.lower())
        case "int":
            return call("thlo_int", "r", text)
        case "real":
            return call("thlo_real", "r", text)
        case "elem":
            return call("thlo_dtype_term", "r", f"THLO_{text.upper()}")
    return call("thlo_word", "r", string(text))


def function_body(function: Function) -> list[str]:
    """For one of the table's `functions`."""
    assert function.body
    parameters = [Name(sort, name) for name, sort in function.parameters.items()]
    body, used = Body(None, [function.body], parameters), free_names([function.body])
    for name in [name for name in function.parameters if name not in used]:
        body.add(f"(void){identifier(name)}")
    body.add(body.term(function.body), "return ")
    return body.lines
