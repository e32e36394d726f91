"""Everything in the table that rows refer to: dtypes, sets, enums, structs and functions."""

from collections.abc import Iterable
from dataclasses import replace

from ..errors import Origin, Problems, TableError, unknown
from ..formulas import parse
from ..formulas.sorts import BOOL, Call, Expr, Function, Literal, Name, Sort
from . import dtypes
from .kinds import DtypeKind, FormKind
from .load import Mapping
from .model import FORMS, QUANTIZED, Allowed, Dtype, Enum, Form, Struct

SINGLE_BITS = 32


def _dtype(name: str, row: Mapping) -> Dtype:
    narrow = row["kind"] == "float" and row["bits"] < SINGLE_BITS
    return Dtype(
        name=name,
        spelling=row.get("spelling", name),
        kind=DtypeKind(row["kind"]),
        bits=row["bits"],
        exponent=row.get("exponent", 0),
        mantissa=row.get("mantissa", 0),
        bias=row.get("bias", 0),
        specials=row.get("specials", "ieee"),
        lane=row.get("lane", "f32" if narrow else name),
        part=row.get("part", name),
    )


def _sort(text: str, origin: Origin) -> Sort:
    sort = Sort.parse(text)
    if not sort:
        raise TableError(origin, f"`{text}` is not a sort, such as `int`, `type` or `list[int]`")
    return sort


def _builtin(name: str, row: Mapping) -> Function:
    takes, _, gives = row["is"].partition("->")
    sorts = [_sort(text, row.origin) for text in takes.split(",") if text.strip()]
    parameters = {chr(ord("a") + index): sort for index, sort in enumerate(sorts)}
    result = _sort(gives, row.origin)
    return Function(name, row["summary"], parameters, result, at_run=row.get("at_run", False))


class Vocabulary:
    def __init__(self, sections: dict[str, Mapping], problems: Problems) -> None:
        self._sections = sections
        self._unfinished: list[str] = []
        self.dtypes = {name: _dtype(name, row) for name, row in sections["dtypes"].items()}
        for name, dtype in self.dtypes.items():
            if flaw := dtypes.flaw(dtype, self.dtypes):
                problems.add(sections["dtypes"].at(name), flaw)
        self.enums = {
            key: Enum(key, tuple(row["cases"]), row.get("dotted", False))
            for key, row in sections["enums"].items()
        }
        self._cases = {case for enum in self.enums.values() for case in enum.cases}
        self.sets = {name: frozenset([name]) for name in QUANTIZED}
        for name, members in sections["sets"].items():
            with problems.collect():
                self.sets[name] = self.allowed(members, sections["sets"].at(name)).members
        self.structs: dict[str, Struct] = {}
        for key, row in sections["structs"].items():
            with problems.collect():
                self.structs[key] = self._struct(key, row)
        self.functions = {f"is_{name}": self._predicate(name) for name in self.sets}
        for name, row in sections["builtins"].items():
            with problems.collect():
                self.functions[name] = _builtin(name, row)
        for name in sections["functions"].keys() & self.functions.keys():
            problems.add(sections["functions"].at(name), "a built-in already has this name")
        for name in sections["functions"]:
            with problems.collect():
                self.function(name)

    def allowed(self, names: Iterable[str], origin: Origin) -> Allowed:
        members: set[str] = set()
        for name in names:
            if name not in self.sets and name not in self.dtypes:
                raise TableError(origin, unknown("dtype or set", name, [*self.sets, *self.dtypes]))
            members |= self.sets.get(name, {name})
        return Allowed(tuple(names), frozenset(members))

    def form(self, name: str, is_list: bool, origin: Origin, others: Iterable[str] = ()) -> Form:
        if name in FORMS:
            return Form(FormKind(name), is_list)
        if name in self.enums:
            return Form(FormKind.ENUM, is_list, enum=self.enums[name])
        if name in self.structs:
            return Form(FormKind.STRUCT, is_list, struct=self.structs[name])
        known = [*FORMS, *self.enums, *self.structs, *others]
        raise TableError(origin, unknown("type", name, known))

    def constant(self, name: str) -> Expr | None:
        if name in self.dtypes:
            return Literal(Sort("elem"), name)
        return Literal(Sort("enum"), name) if name in self._cases else None

    def scope(self, values: dict[str, Sort]) -> parse.Scope:
        return parse.Scope(
            value=lambda name: Name(values[name], name) if name in values else self.constant(name),
            function=self.function,
            field=self._field,
            value_names=values,
            function_names=[*self.functions, *self._sections["functions"]],
        )

    def function(self, name: str) -> Function | None:
        row = self._sections["functions"].get(name)
        if name in self.functions or not row:
            return self.functions.get(name)
        if name in self._unfinished:
            raise TableError(row.origin, "a function may not call itself, even through another")
        self._unfinished.append(name)
        try:
            parameters = {key: self._parameter(text, row) for key, text in row["takes"].items()}
            body = parse.check(row["formula"], self.scope(parameters), row.at("formula"))
        finally:
            self._unfinished.pop()
        at_run = self.reads_run(body)
        text = " ".join(row["formula"].split())
        function = Function(name, row["summary"], parameters, body.sort, body, "", at_run, text)
        return self.functions.setdefault(name, function)

    def reads_run(self, formula: Expr) -> bool:
        calls = (part for part in formula.walk() if isinstance(part, Call))
        return any(self.functions[call.function].at_run for call in calls)

    def _parameter(self, text: str, row: Mapping) -> Sort:
        if text in self.structs:
            return Sort("attr", struct=text)
        return _sort(text, row.at("takes"))

    def _field(self, struct: str, name: str) -> Sort | None:
        fields = self.structs[struct].fields if struct else {}
        return fields[name].sort if name in fields else None

    def _struct(self, key: str, row: Mapping) -> Struct:
        """A field's type may end in `...` for an array of them."""
        fields = {
            name: self.form(text.removesuffix("..."), text.endswith("..."), row["fields"].at(name))
            for name, text in row["fields"].items()
        }
        for name in [name for name in row.get("optional", ()) if name not in fields]:
            raise TableError(row.at("optional"), unknown("field", name, fields))
        return Struct(key, fields, row.get("sparse", False), tuple(row.get("optional", ())))

    @staticmethod
    def _predicate(name: str) -> Function:
        summary = f"Whether an element type is in the set `{name}`."
        return replace(Function(f"is_{name}", summary, {"a": Sort("typed")}, BOOL), dtype_set=name)
