"""Lowers a row and its mutants to one graph of steps, which probe/formulas.c evaluates.

It follows emit/verifiers.py. The audit compares the two on every case, so they cannot drift apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import reduce

from ..formulas.sorts import Call, Comprehension, Expr, Function, ListOf, Literal, Name, Presence
from ..table.model import PROFILES, Attribute, Definition, Op, Region, Table, Value, Version
from .mutants import Mutant, functions_in
from .probing import Field, encode

MODES = (*PROFILES, "run")  # `run` is upstream's profile, as an op is checked before its kernel
BOUNDS = ("usual", "enforced", "ignored")  # as thlo_bounds
TYPE_KINDS = ("tensor", "buffer", "number", "token", "tuple", "future")  # as thlo_type_kind
RESTRICTION = "restriction"  # the label of the last check, which only a mutant can fail


class Step(IntEnum):
    CALL = 0  # `text` names a function, and the parts are its arguments
    MAP = 1
    PORT = 2  # `text` names a function of the port's index, which is `number`
    ATTRIBUTE_OR = 3  # the part is the default; with `option`, for an empty list too
    BOOL = 4
    INT = 5
    REAL = 6
    WORD = 7
    DTYPE = 8
    LIST = 9
    VARIABLE = 10
    EACH = 11  # a list of lists, a body, and variables
    INLINED = 12  # arguments, variables, and a body; with `option` it maps over lists
    GUARDED = 13  # a guard, and a condition
    EXPECT_VALUES = 14  # `text` has the dtypes, and `number` a bit for each kind
    EXPECT_ATTRIBUTE = 15  # with `option` it is required
    EXPECT_REGION = 16


LITERALS = {"bool": Step.BOOL, "int": Step.INT, "real": Step.REAL, "elem": Step.DTYPE}


@dataclass(frozen=True)
class _Context:
    op: Op
    changed: Function | None = (
        None  # a mutant of a function, which is inlined wherever it is called
    )
    inside: str = ""  # the function whose body this is
    bounds: int = 0


@dataclass(frozen=True)
class Check:
    label: str
    profiles: tuple[str, ...]
    source: Value | Attribute | Region | Version | None

    @property
    def modes(self) -> int:
        names = (*self.profiles, *(["run"] if "upstream" in self.profiles else []))
        return sum(1 << MODES.index(name) for name in names)


def _checks(op: Op) -> Iterator[Check]:
    ports = {port.label: port for port in (*op.inputs, *op.results)}
    versions = {rule.label: rule.versions for rule in op.rules}
    for label in op.labels:
        if label in ports:
            yield from (Check(label, each, ports[label]) for each in (PROFILES[:1], PROFILES[1:]))
        yield from (Check(label, each.profiles, each) for each in versions.get(label, ()))
    yield Check(RESTRICTION, PROFILES, None)


class Graph:
    def __init__(self, table: Table, op: Op) -> None:
        self._table, self._op, self._ports = table, op, op.ports
        self._numbers: dict[tuple[object, ...], int] = {}
        self._variables: list[frozenset[int]] = []  # that each node reads but does not bind
        self._encoded: list[bytes] = []
        self._named: dict[str, int] = {}  # under the context at hand
        self._variants: dict[Mutant, list[int]] = {}
        self._checks = list(_checks(op))
        self._original = [self._check(each, _Context(op)) for each in self._checks]
        self.labels = [*op.labels, RESTRICTION]

    def differs(self, mutant: Mutant) -> bool:
        return bool(self._variant(mutant))

    def encoded(self, mutants: Sequence[Mutant]) -> bytes:
        fields: list[Field] = [len(self._checks)]
        for check, formula in zip(self._checks, self._original, strict=True):
            fields += [self.labels.index(check.label) + 1, check.modes, formula]
        fields.append(len(mutants))
        for pairs in map(self._variant, mutants):
            fields += [len(pairs) // 2, *pairs]
        return encode([len(self._encoded)]) + b"".join(self._encoded) + encode(fields)

    def _variant(self, mutant: Mutant) -> list[int]:
        """The number of each check that the mutant changes, and then its formula."""
        if mutant not in self._variants:
            context = _Context(mutant.op or self._op, mutant.function)
            everywhere = mutant.function or context.op.lets is not self._op.lets
            self._named = {}
            formulas = [
                self._check(check, context)
                if everywhere or check.source is not was.source
                else kept
                for check, was, kept in zip(
                    _checks(mutant.op) if mutant.op else self._checks,
                    self._checks,
                    self._original,
                    strict=True,
                )
            ]
            if mutant.restriction:  # an absent attribute, say, should not count as past the cap
                condition = self._term(mutant.restriction, context)
                broken = self._call("thlo_f_not", condition)
                formulas[-1] = self._node(Step.GUARDED, broken, condition)
            pairs = enumerate(zip(formulas, self._original, strict=True))
            self._variants[mutant] = [n for i, (new, old) in pairs if new != old for n in (i, new)]
        return self._variants[mutant]

    def _node(
        self,
        step: Step,
        *parts: int,
        text: str = "",
        number: int = 0,
        option: bool = False,
        bounds: int = 0,
        binds: Sequence[int] = (),
    ) -> int:
        key = (step, parts, text, number, option, bounds)
        if key not in self._numbers:
            own = self._numbers[key] = len(self._encoded)
            read = frozenset([own] if step is Step.VARIABLE else [])
            read = read.union(*(self._variables[part] for part in parts)).difference(binds)
            self._variables.append(read)
            fields: list[Field] = [step, text, number, option, bounds, bool(read), len(parts)]
            self._encoded.append(encode([*fields, *parts]))
        return self._numbers[key]

    def _call(self, function: str, *arguments: int, bounds: int = 0) -> int:
        return self._node(Step.CALL, *arguments, text=function, bounds=bounds)

    def _check(self, check: Check, context: _Context) -> int:
        as_specified = check.profiles == PROFILES[:1]
        match check.source:
            case Version() as version:
                return self._version(version, context)
            case Attribute() as port:
                required = port.required if as_specified else port.required_upstream
                return self._node(Step.EXPECT_ATTRIBUTE, number=port.index, option=required)
            case Region(required=True) as port:
                return self._node(Step.EXPECT_REGION, self._name(port.name, context))
            case Value() as port if port.kinds:
                dtypes = self._table.dtypes
                members = (port.allowed if as_specified else port.allowed_upstream).members
                text = " ".join(dtypes[n].spelling if n in dtypes else n for n in sorted(members))
                kinds = sum(1 << TYPE_KINDS.index(kind) for kind in port.kinds)
                values = self._name(port.name, context)
                return self._node(Step.EXPECT_VALUES, values, text=text, number=kinds)
        return self._node(Step.BOOL, number=1)

    def _version(self, version: Version, context: _Context) -> int:
        within = replace(context, bounds=BOUNDS.index(version.bounds))
        clauses = [self._clause(clause, within) for clause in version.clauses]
        whole = reduce(lambda left, right: self._call("thlo_f_and", left, right), clauses)
        if version.guard:
            return self._node(Step.GUARDED, self._term(version.guard, context), whole)
        return whole

    def _clause(self, clause: Expr | Definition, context: _Context) -> int:
        if not isinstance(clause, Definition):
            return self._term(clause, context)
        value = self._term(clause.value, context)
        if clause.result.variadic and not clause.is_per_result:
            count = self._call("thlo_f_len", self._name(clause.result.name, context))
            value = self._call("thlo_f_repeat", value, count)
        declared = self._term(clause.declared, context)
        return self._call("thlo_fits", declared, value, bounds=context.bounds)

    def _name(self, name: str, context: _Context) -> int:
        if context.inside or not (name in self._ports or name in context.op.lets):
            return self._node(Step.VARIABLE, text=f"{context.inside}.{name}")
        if name not in self._named:
            self._named[name] = self._meaning(name, replace(context, bounds=0))
        return self._named[name]

    def _meaning(self, name: str, context: _Context) -> int:
        op = context.op
        if name in op.lets:
            return self._term(op.lets[name], context)
        port = self._ports[name]
        if isinstance(port, Attribute) and name in op.defaults:
            default, empty_too = (
                self._term(op.defaults[name], context),
                port.empty_is_default_upstream,
            )
            return self._node(Step.ATTRIBUTE_OR, default, number=port.index, option=empty_too)
        role = {Attribute: "attribute", Region: "body"}.get(type(port), "operand")
        role = "result" if port in self._op.results else role
        return self._node(Step.PORT, text=f"thlo_{role}", number=port.index)

    def _term(self, formula: Expr, context: _Context) -> int:
        match formula:
            case Name(_, name):
                return self._name(name, context)
            case Literal(sort, value):
                step = LITERALS.get(sort.base, Step.WORD)
                if step in (Step.BOOL, Step.INT):
                    return self._node(step, number=int(value))
                spelled = self._table.dtypes[str(value)].spelling if step is Step.DTYPE else value
                return self._node(step, text=str(spelled))
            case Presence(_, name):
                port = self._ports[name]
                asks = "thlo_has_body" if isinstance(port, Region) else "thlo_has_attribute"
                return self._node(Step.PORT, text=asks, number=port.index)
            case ListOf(_, items):
                return self._node(Step.LIST, *(self._term(item, context) for item in items))
            case Comprehension(_, names, sources, body):
                lists = self._node(Step.LIST, *(self._term(each, context) for each in sources))
                variables = [self._name(name, context) for name in names]
                parts = lists, self._term(body, context), *variables
                return self._node(Step.EACH, *parts, binds=variables)
            case Call():
                return self._applied(formula, context)
        raise AssertionError(formula)

    def _applied(self, call: Call, context: _Context) -> int:
        arguments = [self._term(each, context) for each in call.arguments]
        function, changed = self._table.functions.get(call.function), context.changed
        if changed and call.function == changed.name:
            function = changed
        if (
            not changed
            or not function
            or not function.body
            or not (
                function is changed or changed.name in functions_in(self._table, [function.body])
            )
        ):
            step, name = Step.MAP if call.mapped else Step.CALL, f"thlo_f_{call.function}"
            return self._node(step, *arguments, text=name, bounds=context.bounds)
        inner = replace(context, inside=function.name)
        variables = [self._name(name, inner) for name in function.parameters]
        parts = *arguments, *variables, self._term(function.body, inner)
        return self._node(Step.INLINED, *parts, option=call.mapped, binds=variables)
