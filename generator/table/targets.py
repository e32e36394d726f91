"""The `targets` section: which ops a backend has, on which dtypes, and under which rules."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import Origin, Problems, TableError, unknown
from ..formulas import parse
from ..formulas.sorts import BOOL, Sort
from .kinds import ValueKind
from .load import Mapping
from .model import Claim, Limit, Op, Target, Value
from .vocabulary import Vocabulary

# What a rule may read of any op: its operands, its results and its regions' arguments.
TENSORS = {"tensors": Sort("type", 1)}
OWN_LABELS = ("op", "dtype")


def _tensor_ports(op: Op) -> list[Value]:
    return [p for p in (*op.operands, *op.results) if set(p.kinds) != {ValueKind.TOKEN}]


class _Reader:
    def __init__(self, name: str, row: Mapping, words: Vocabulary, problems: Problems) -> None:
        self._name, self._row, self._words, self._problems = name, row, words, problems
        self._dtypes = words.allowed(row["of"], row.at("of")).members

    def target(self, ops: dict[str, Op]) -> Target:
        claims: dict[str, Claim] = {}
        listed = self._row.part("ops")
        for written in listed:
            with self._problems.collect():
                key = written.removeprefix("stablehlo.")
                if key not in ops:
                    raise TableError(listed.at(written), unknown("op", key, ops))
                if key in claims:
                    raise TableError(listed.at(written), f"`{key}` is listed twice")
                claims[key] = self._claim(ops[key], listed.part(written))
        limits = self._limits(self._row, self._words.scope(TENSORS))
        summary = " ".join(self._row["summary"].split())
        return Target(self._name, summary, self._dtypes, limits, tuple(claims.values()))

    def _claim(self, op: Op, entry: Mapping) -> Claim:
        sorts = {name: each.sort for name, each in (*op.ports.items(), *op.lets.items())}
        optional = [p.name for p in op.inputs if not isinstance(p, Value) or p.may_be_absent]
        scope = replace(self._words.scope(TENSORS | sorts), optional=optional)
        example = entry.part("example")
        for name in example.keys() - op.ports.keys():
            self._problems.add(example.at(name), unknown("input or output", name, op.ports))
        return Claim(op, self._port_dtypes(op, entry), self._limits(entry, scope), example)

    def _subset(self, names: list[str], origin: Origin) -> frozenset[str]:
        """A set stands for those of its dtypes that the target has."""
        for name in names:
            if not self._words.allowed([name], origin).members & self._dtypes:
                raise TableError(origin, f"`{name}` is not in the target's own `of`; add it there")
        return self._words.allowed(names, origin).members & self._dtypes

    def _port_dtypes(self, op: Op, entry: Mapping) -> dict[str, frozenset[str]]:
        possible = {
            port.name: self._dtypes & (port.allowed.members | port.allowed_upstream.members)
            if port.kinds
            else self._dtypes
            for port in _tensor_ports(op)
        }
        written, origin = entry.get("of"), entry.at("of")
        if isinstance(written, list):
            narrowed = {name: self._subset(written, origin) & can for name, can in possible.items()}
            if not any(narrowed.values()):
                raise TableError(origin, f"{op.name} takes none of these dtypes")
            return {name: narrowed[name] or can for name, can in possible.items()}
        for name, names in (written or {}).items():
            if name not in possible:
                raise TableError(origin, unknown("operand or result", name, possible))
            possible[name] &= self._subset(names, origin)
            if not possible[name]:
                raise TableError(origin, f"`{name}` of {op.name} takes none of these dtypes")
        return possible

    def _limits(self, entry: Mapping, scope: parse.Scope) -> tuple[Limit, ...]:
        limits = []
        for label, row in entry.part("rules").items():
            with self._problems.collect():
                if label in OWN_LABELS:
                    raise TableError(row.origin, f"the label `{label}` is taken; choose another")
                rule, when, why = (
                    " ".join(row.get(k, "").split()) for k in ("rule", "when", "why")
                )
                condition = parse.check(rule, scope, row.at("rule"), BOOL)
                guard = parse.check(when, scope, row.at("when"), BOOL) if when else None
                text = f"{rule} when {when}" if when else rule
                limits.append(Limit(f"{self._name}_{label}", text, why, condition, guard))
        return tuple(limits)


def read(
    rows: Mapping, ops: Sequence[Op], words: Vocabulary, problems: Problems
) -> tuple[Target, ...]:
    targets = []
    for name, row in rows.items():
        with problems.collect():
            targets.append(_Reader(name, row, words, problems).target({op.key: op for op in ops}))
    return tuple(targets)
