"""A target as data that the library reads at run time, so that using one needs no C compiler.

The file is MLIR text: one op, whose attributes are the target. A formula is a tree of arrays, each
starting with a word, that runtime/targets/evaluate.c walks:

    rank(lhs) <= 4   =>   ["call", "at_most", ["call", "rank", ["operand", 0]], 4]
"""

import re
import struct
from collections.abc import Iterable

from ..formulas.sorts import Call, Comprehension, Expr, ListOf, Literal, Name, Presence
from ..table.model import Attribute, Claim, Limit, Op, Region, Table, Value
from .verifiers import shown_in

FORMAT = 1


def string(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return "".join(f"\\{byte:02X}" for byte in found[0].encode())

    return '"' + re.sub(r'["\\]|[^ -~]', escape, text) + '"'


def _array(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _node(word: str, *items: object) -> str:
    return _array([string(word), *items])


def _dictionary(**entries: str | None) -> str:
    return "{" + ", ".join(f"{key} = {value}" for key, value in entries.items() if value) + "}"


class Writer:
    def __init__(self, table: Table, op: Op | None = None) -> None:
        self._table, self._op = table, op

    def dtypes(self, names: Iterable[str]) -> str:
        known = self._table.dtypes
        return _array(string(known[n].spelling if n in known else n) for n in sorted(names))

    def limit(self, limit: Limit) -> str:
        shown = dict(shown_in(limit.condition))
        return _dictionary(
            label=string(limit.label),
            text=string(limit.text),
            why=string(limit.why),
            when=self._formula(limit.guard, ()) if limit.guard else None,
            holds=self._formula(limit.condition, ()),
            shown=_array(_node(text, self._formula(each, ())) for text, each in shown.items()),
        )

    def claim(self, claim: Claim) -> str:
        def groups(ports: Iterable[Value]) -> str:
            return _array(self.dtypes(claim.dtypes.get(port.name, ())) for port in ports)

        return _dictionary(
            operands=groups(claim.op.operands),
            results=groups(claim.op.results),
            rules=_array(map(self.limit, claim.limits)),
        )

    def _formula(self, formula: Expr, variables: tuple[str, ...]) -> str:
        if isinstance(formula, Comprehension):
            body = self._formula(formula.body, (*variables, *formula.variables))
            return _node("each", body, *(self._formula(s, variables) for s in formula.sources))
        children = [self._formula(child, variables) for child in formula.children]
        match formula:
            case Name(_, name) if name in variables:
                return _node("item", variables.index(name))
            case Name(_, name):
                return self._named(name)
            case Presence(_, name) if self._op:
                return self._port("has_", self._op.ports[name])
            case Literal():
                return self._literal(formula)
            case ListOf():
                return _node("list", *children)
            case Call(_, function, _, mapped):
                return _node("map" if mapped else "call", string(function), *children)
        raise AssertionError(formula)

    def _named(self, name: str) -> str:
        op = self._op
        if op and name in op.lets:
            return _node("let", self._formula(op.lets[name], ()))
        if not op or name not in op.ports:
            return _node("tensors")
        port = op.ports[name]
        if isinstance(port, Attribute) and name in op.defaults:
            default = _node("let", self._formula(op.defaults[name], ()))
            return self._port("", port, str(port.empty_is_default_upstream).lower(), default)
        return self._port("", port)

    def _port(self, prefix: str, port: Value | Attribute | Region, *further: str) -> str:
        """An attribute goes by name, since a row may gain others before it."""
        if isinstance(port, Attribute):
            path = (port.holder.spelled, port.spelled) if port.holder else (port.spelled, "")
            return _node(f"{prefix}attribute", *map(string, path), *further)
        role = "result" if port.label.startswith("O") else "operand"
        return _node(prefix + ("region" if isinstance(port, Region) else role), port.index)

    def _literal(self, literal: Literal) -> str:
        match literal.sort.base:
            case "bool" | "int":
                return str(literal.value).lower()
            case "real":
                return f"0x{struct.pack('>d', literal.value).hex().upper()} : f64"
            case "elem":
                return _node("dtype", string(self._table.dtypes[str(literal.value)].spelling))
        return string(str(literal.value))
