"""Compiles formulas to straight-line C over terms (runtime/rules/term.h)."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..formulas.sorts import Call, Comprehension, Expr, ListOf, Literal, Name, Presence
from ..table.model import Attribute, Op, Region
from .c_text import INDENT, Code, call, comment, identifier, lay_out, string

NOT_SPEC = "r->profile != THLO_PROFILE_SPEC"


class Body:
    """The statements of one C function. A name is declared just before its first use."""

    def __init__(self, op: Op | None = None) -> None:
        self.lines: list[str] = []
        self._op = op
        self._ports = op.ports if op else {}
        self._declared: set[str] = set()
        self._depth = 1
        self._loops = 0

    def add(self, code: Code, before: str = "", after: str = ";") -> None:
        self.lines += lay_out(before, code, after, self._depth)

    def heading(self, text: str) -> None:
        self.lines += [""] if self.lines else []
        self.add(f"/* {comment(text)} */", after="")

    @contextmanager
    def block(self, keyword: str, condition: Code) -> Iterator[None]:
        self.add(condition, f"{keyword} (", ") {")
        self._depth += 1
        yield
        self._depth -= 1
        self.lines.append(INDENT * self._depth + "}")

    def declare(self, *formulas: Expr) -> None:
        for formula in formulas:
            for part in formula.walk():
                if isinstance(part, Name):
                    self.name(part.name)

    def name(self, name: str) -> str:
        op = self._op
        if op and name not in self._declared and (name in op.lets or name in self._ports):
            self._declared.add(name)
            self.add(self._meaning(op, name), f"const thlo_term {identifier(name)} = ")
        return identifier(name)

    def _meaning(self, op: Op, name: str) -> Code:
        if name in op.lets:
            self.declare(op.lets[name])
            return self.term(op.lets[name])
        port = self._ports[name]
        index = str(port.index)
        if isinstance(port, Attribute) and name in op.defaults:
            self.declare(op.defaults[name])
            empty_too = NOT_SPEC if port.empty_is_default_upstream else "false"
            return call("thlo_attribute_or", "r", index, empty_too, self.term(op.defaults[name]))
        if isinstance(port, Attribute | Region):
            return call("thlo_body" if isinstance(port, Region) else "thlo_attribute", "r", index)
        return call("thlo_result" if port in op.results else "thlo_operand", "r", index)

    def term(self, formula: Expr) -> Code:
        """The C expression for `formula`, whose names must have been declared."""
        match formula:
            case Name(_, name):
                return identifier(name)
            case Literal():
                return _literal(formula)
            case Presence(_, name):
                port = self._ports[name]
                asks = "thlo_has_body" if isinstance(port, Region) else "thlo_has_attribute"
                return call(asks, "r", str(port.index))
            case ListOf(_, ()):
                return call("thlo_empty_list")
            case ListOf(_, items):
                return call("THLO_LIST", "r", *map(self.term, items))
            case Call(_, function, arguments, True):
                mapper = f"thlo_map{len(arguments)}"
                return call(mapper, "r", f"thlo_f_{function}", *map(self.term, arguments))
            case Call(_, function, arguments):
                return call(f"thlo_f_{function}", "r", *map(self.term, arguments))
            case Comprehension():
                return self._loop(formula)
        raise AssertionError(formula)

    def _loop(self, formula: Comprehension) -> Code:
        sources = call("THLO_LIST", "r", *map(self.term, formula.sources))
        self._loops += 1
        each = f"thlo_each{self._loops}"
        self.add(call("thlo_each_of", "r", sources), f"thlo_each {each} = ")
        used = {part.name for part in formula.body.walk() if isinstance(part, Name)}
        with self.block("while", f"thlo_more(&{each})"):
            for position, variable in enumerate(formula.variables):
                if variable in used:
                    current = call("thlo_current", f"&{each}", str(position))
                    self.add(current, f"const thlo_term {identifier(variable)} = ")
            self.add(call("thlo_yield", f"&{each}", self.term(formula.body)))
        return call("thlo_collected", "r", f"&{each}")


def _literal(literal: Literal) -> Code:
    text = str(literal.value)
    match literal.sort.base:
        case "bool":
            return call("thlo_bool", text.lower())
        case "int":
            return call("thlo_int", "r", text)
        case "elem":
            return call("thlo_dtype_term", "r", f"THLO_{text.upper()}")
    return call("thlo_word", "r", string(text))
