"""Every small change to an op's rules, and to the functions that they call.

The audit scores the mutants of `scored`. Those of `hints` only steer the search toward more varied
cases: many of them mean the same as the rule, and nobody is asked to say why.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ..errors import Origin, TableError
from ..formulas import parse
from ..formulas.sorts import BOOL, Call, Expr, Function, Literal, Name, Sort
from ..table.constraints import DEFINITION, formulas_of
from ..table.model import QUANTIZED, Attribute, Definition, Op, Rule, Table, Value, Version
from . import rewrites
from .rewrites import Rewrite

CLASSES = ("boolean", "signed", "unsigned", "float", "complex", *QUANTIZED)
HIGH_RANK, LONG_LIST = 7, 3
NOWHERE = Origin("a mutant", 0)
TRUE = Literal(BOOL, True)


@dataclass(frozen=True, eq=False)
class Mutant:
    place: str  # "C3", "C3 upstream", "let padded", or "" in a function
    kind: str
    change: str
    formula: str  # what then stands in that place
    op: Op | None = None  # the changed row, unless one of these is what differs:
    function: Function | None = None
    restriction: Expr | None = None  # a further condition

    @property
    def name(self) -> str:
        return f"{self.place}: {self.change}" if self.place else self.change


class _Formulas:
    """Checks formulas in which some names have known sorts."""

    def __init__(self, table: Table, sorts: Mapping[str, Sort], optional: Iterable[str]) -> None:
        self._table, self._sorts = table, sorts
        self._scope = parse.Scope(
            self._value, table.functions.get, self._field, sorts, (), list(optional)
        )

    def _value(self, name: str) -> Expr | None:
        if name in self._sorts:
            return Name(self._sorts[name], name)
        if name in self._table.dtypes:
            return Literal(Sort("elem"), name)
        is_case = any(name in enum.cases for enum in self._table.enums.values())
        return Literal(Sort("enum"), name) if is_case else None

    def _field(self, struct: str, name: str) -> Sort | None:
        form = self._table.structs[struct].fields.get(name) if struct else None
        return form.sort if form else None

    def checked(self, text: str, wanted: Sort | None = None) -> Expr | None:
        with suppress(TableError):
            return parse.check(text, self._scope, NOWHERE, wanted)
        return None

    def _alike(self, name: str) -> list[str]:
        sort = self._sorts.get(name)
        return [other for other, each in self._sorts.items() if each == sort and other != name]

    def _is_list(self, tree: ast.expr) -> bool:
        found = self.checked(ast.unparse(tree))
        return bool(found and found.sort.depth)

    def changes(self, text: str, sort: Sort, hints: bool) -> Iterator[tuple[Rewrite, str, Expr]]:
        """Those that still have the formula's sort."""
        tree = rewrites.parsed(text)
        if hints:
            slips = partial(rewrites.slips, alike=self._alike, is_list=self._is_list)
            found = list(rewrites.anywhere(tree, slips))
        else:
            kinds = rewrites.dropped, rewrites.other_strictness, rewrites.moved_constants
            found = [each for kind in kinds for each in rewrites.anywhere(tree, kind)]
            found += rewrites.exchanged(tree, self._alike)
        for each in found:
            after = ast.unparse(each.tree)
            if formula := self.checked(after, sort):
                yield each, after, formula


def _numbered(mutants: Iterable[Mutant]) -> list[Mutant]:
    """A part that a formula has twice would give two mutants one name."""
    seen: Counter[str] = Counter()
    found = []
    for mutant in mutants:
        seen[mutant.name] += 1
        count = seen[mutant.name]
        found.append(replace(mutant, change=f"{mutant.change} #{count}") if count > 1 else mutant)
    return found


class Mutants:
    """Of one row."""

    def __init__(self, table: Table, op: Op) -> None:
        self._table, self._op = table, op
        sorts = {name: each.sort for name, each in {**op.ports, **op.lets}.items()}
        optional = [
            port.name for port in op.inputs if not isinstance(port, Value) or port.may_be_absent
        ]
        self._formulas = _Formulas(table, sorts, optional)
        self._tensors = [p for p in (*op.operands, *op.results) if "tensor" in p.kinds]

    def scored(self) -> list[Mutant]:
        return _numbered([*self._of_formulas(False), *self._of_dtypes(False), *self._caps()])

    def hints(self) -> list[Mutant]:
        return [*self._of_formulas(True), *self._of_dtypes(True), *self._restrictions()]

    def _of_formulas(self, hints: bool) -> Iterator[Mutant]:
        op = self._op
        for rule in op.rules:
            for version in rule.versions:
                yield from self._of_version(rule, version, hints)
        for name, text in op.let_texts.items():
            for each, after, formula in self._formulas.changes(text, op.lets[name].sort, hints):
                changed = replace(op, lets={**op.lets, name: formula})
                if not _reads(changed, formula, name):
                    yield Mutant(f"let {name}", each.kind, each.change, after, changed)

    def _of_version(self, rule: Rule, version: Version, hints: bool) -> Iterator[Mutant]:
        place = rule.label + ("" if version is rule.versions[0] else f" {version.profiles[0]}")

        def mutant(kind: str, change: str, changed: Version) -> Mutant:
            versions = tuple(changed if each is version else each for each in rule.versions)
            rules = (replace(r, versions=versions) if r is rule else r for r in self._op.rules)
            return Mutant(place, kind, change, changed.text, replace(self._op, rules=tuple(rules)))

        for index, (text, clause) in enumerate(zip(version.written, version.clauses, strict=True)):
            for kind, change, after, formula in self._of_clause(text, clause, hints):
                written = (*version.written[:index], after, *version.written[index + 1 :])
                clauses = (*version.clauses[:index], formula, *version.clauses[index + 1 :])
                yield mutant(kind, change, replace(version, written=written, clauses=clauses))
        if version.guard:
            if not hints:
                yield mutant("guard", "without its guard", replace(version, when="", guard=None))
            for each, after, guard in self._formulas.changes(version.when, BOOL, hints):
                changed = replace(version, when=after, guard=guard)
                yield mutant(each.kind, f"when {each.change}", changed)
        for bounds in type(version.bounds) if hints else ():
            yield mutant("slip", "", replace(version, bounds=bounds))

    def _of_clause(
        self, text: str, clause: Expr | Definition, hints: bool
    ) -> Iterator[tuple[str, str, str, Expr | Definition]]:
        if not hints:
            yield "drop", f"without {text}", "True", TRUE
        found = DEFINITION.fullmatch(text)
        if not isinstance(clause, Definition) or not found:
            for each, after, formula in self._formulas.changes(text, BOOL, hints):
                yield each.kind, each.change, after, formula
            return
        part, result, value = found.groups()
        for each, after, formula in self._formulas.changes(value, clause.value.sort, hints):
            yield (
                each.kind,
                each.change,
                f"{part}({result}) = {after}",
                replace(clause, value=formula),
            )
        for looser in _loosened(part, result, value) if hints else ():
            if condition := self._formulas.checked(looser, BOOL):
                yield "slip", "", looser, condition

    def _of_dtypes(self, hints: bool) -> Iterator[Mutant]:
        """A result's set is checked last, when the rules have mostly refused what it would."""
        op = self._op
        for port in [p for p in (*op.operands, *op.results) if {"tensor", "number"} & {*p.kinds}]:
            for name in [name for name in CLASSES if name in self._table.sets]:
                members = self._table.sets[name]
                takes = bool(members & port.allowed.members)
                if hints != (port in op.results and not takes):
                    continue
                spec, upstream = (
                    replace(
                        each, members=each.members - members if takes else each.members | members
                    )
                    for each in (port.allowed, port.allowed_upstream)
                )
                changed = replace(port, allowed=spec, allowed_upstream=upstream)
                row = replace(
                    op,
                    inputs=tuple(changed if each is port else each for each in op.inputs),
                    results=tuple(changed if each is port else each for each in op.results),
                )
                change = f"{'never' if takes else 'also'} {name}"
                yield Mutant(
                    port.label, "dtype", change, f"{port.name}: {port.wanted}; {change}", row
                )

    def _restricted(self, label: str, texts: Iterable[str], kind: str) -> Iterator[Mutant]:
        for text in texts:
            if formula := self._formulas.checked(text, BOOL):
                yield Mutant(label, kind, f"only if {text}", text, restriction=formula)

    def _caps(self) -> Iterator[Mutant]:
        """A rank that a rule of every profile fixes has no room for a cap."""
        fixed = [r.versions[0].text for r in self._op.rules if len(r.versions) == 1]
        for port in self._op.ports.values():
            texts = [f"len({port.name}) < {LONG_LIST}"]
            pinned = re.compile(rf"(.* and )?rank\({port.name}\) == \d( and .*)?")
            if port in self._tensors and not any(map(pinned.fullmatch, fixed)):
                texts.append(f"rank({port.name}) < {HIGH_RANK}")
            yield from self._restricted(port.label, texts, "cap")

    def _restrictions(self) -> Iterator[Mutant]:
        for port in self._op.ports.values():
            x = port.name
            texts = [f"len({x}) != {count}" for count in (0, 1, 2, 3)] + [f"len({x}) < 5"]
            if port in self._tensors:
                texts += [f"rank({x}) != {rank}" for rank in range(4)] + [f"0 < rank({x})"]
                texts += [f"0 < shape({x})", f"shape({x}) < 300", f"1 < shape({x})"]
                texts += [f"all([is_static(t) for t in {x}])", f"is_static({x})"]
            if isinstance(port, Attribute):
                texts += [
                    f"0 <= {x}",
                    f"0 < {x}",
                    f"1 < {x}",
                    f"{x} < 3",
                    f"{x} < 70",
                    x,
                    f"not {x}",
                ]
                texts += [f"is_sorted({x})", f"is_unique({x})"]
                cases = port.form.enum.cases if port.form.enum else ()
                texts += [
                    form.format(x, c) for c in cases for form in ("{} != {}", "{1} not in {0}")
                ]
            if not isinstance(port, Value):
                texts += [f"is_present({x})", f"not is_present({x})"]
            yield from self._restricted(port.label, texts, "slip")


def _loosened(part: str, result: str, value: str) -> list[str]:
    """Conditions that ask less, or more, than a definition."""
    if part == "shape":
        cuts = (":min(1, rank({0}))", "min(1, rank({0})):", ":max(0, rank({0}) - 1)")
        same_rank = f"rank({result}) == len({value})"
        return [
            f"size({result}) == product({value})",
            *(f"shape({result}) {order} ({value})" for order in ("<=", ">=")),
            *(
                f"{same_rank} and shape({result})[{c}] == ({value})[{c}]".format(result)
                for c in (cut.format(result) for cut in cuts)
            ),
        ]
    facets = ["baseline_element_type", "element_type", "bits"]
    facets += ["type", "baseline_type", "shape"] if "element" not in part else []
    looser = [f"{facet}({result}) == {facet}({value})" for facet in facets]
    if "element" not in part:
        elements = looser[0]
        looser += [f"{elements} and {f}({result}) == {f}({value})" for f in ("rank", "size")]
    return looser


def _reads(op: Op, formula: Expr, name: str) -> bool:
    """Whether `formula` depends on `name`, which no other value does on itself."""
    used = {part.name for part in formula.walk() if isinstance(part, Name)}
    meanings = {**op.lets, **op.defaults}
    return name in used or any(_reads(op, meanings[each], name) for each in used & meanings.keys())


def of_function(table: Table, function: Function) -> list[Mutant]:
    changes = _Formulas(table, function.parameters, ()).changes(
        function.text, function.result, False
    )
    return _numbered(
        Mutant("", each.kind, each.change, after, function=replace(function, body=body))
        for each, after, body in changes
    )


def functions_in(table: Table, formulas: Iterable[Expr]) -> dict[str, Function]:
    """The functions written as formulas that these call, directly or not."""
    found: dict[str, Function] = {}
    for part in (part for formula in formulas for part in formula.walk()):
        function = table.functions.get(part.function) if isinstance(part, Call) else None
        if function and function.body and function.name not in found:
            found |= {function.name: function, **functions_in(table, [function.body])}
    return found


def functions_of(table: Table, op: Op) -> dict[str, Function]:
    rules = (f for rule in op.rules for version in rule.versions for f in formulas_of(version))
    return functions_in(table, [*rules, *op.lets.values()])
