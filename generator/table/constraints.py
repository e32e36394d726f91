"""A row's formulas: its `let` values, its defaults, and each rule in each profile."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..errors import Origin, TableError
from ..formulas import parse
from ..formulas.sorts import BOOL, Expr, Name, Presence, join
from .kinds import Bounds
from .load import Mapping
from .model import PROFILES, Attribute, Definition, Difference, Region, Rule, Value, Version
from .vocabulary import Vocabulary

DEFINITION = re.compile(r"(\w+)\((\w+)\) = (.*)", re.DOTALL)
PARTS = ("type", "baseline_type", "shape", "element_type", "baseline_element_type")


class RuleReader:
    def __init__(
        self,
        row: Mapping,
        inputs: list[Value | Attribute | Region],
        results: list[Value],
        words: Vocabulary,
    ) -> None:
        self._written = row.part("let")
        self._unfinished: list[str] = []
        self._input_labels = {port.label for port in inputs}
        self._results = {result.name: result for result in results}
        self._may_be_absent = [p.name for p in inputs if isinstance(p, Value) and p.may_be_absent]
        self.lets: dict[str, Expr] = {}
        self.defaults: dict[str, Expr] = {}
        self.default_texts: dict[str, str] = {}
        sorts = {port.name: port.sort for port in (*inputs, *results)}
        base = words.scope(sorts)
        self._scope = replace(
            base,
            value=lambda name: self.let(name) if name in self._written else base.value(name),
            value_names=[*sorts, *self._written],
            optional=[p.name for p in inputs if not isinstance(p, Value) or p.may_be_absent],
        )

    def let(self, name: str) -> Expr:
        if name in self._unfinished:
            raise TableError(self._written.at(name), f"`{name}` is defined in terms of itself")
        if name not in self.lets:
            self._unfinished.append(name)
            try:
                text, origin = self._written[name], self._written.at(name)
                self.lets[name] = parse.check(text, self._scope, origin)
            finally:
                self._unfinished.pop()
        return Name(self.lets[name].sort, name)

    def default(self, port: Attribute, entry: Mapping) -> None:
        value = parse.check(entry["default"], self._scope, entry.at("default"), port.sort)
        self.defaults[port.name] = value
        self.default_texts[port.name] = " ".join(entry["default"].split())
        if port.name in self._reads(value, set()):
            del self.defaults[port.name]
            raise TableError(entry.at("default"), f"the default of `{port.name}` reads itself")

    def rule(self, label: str, entry: Mapping) -> tuple[Rule, list[Difference]]:
        if "rule" not in entry:
            raise TableError(entry.origin, f"{label} needs a `rule`")
        if "broken_by" not in entry and "implied_by" not in entry:
            fix = "add `broken_by` with edits to the example, or `implied_by` with a label"
            raise TableError(entry.origin, f"{label} has no counterexample; {fix}")
        if label[0] in "IX" and label not in self._input_labels:
            raise TableError(entry.origin, f"{label} adds to an input's check, but no input has it")
        profiles = PROFILES[1:] if label.startswith("U") else PROFILES
        differences = []
        if label.startswith("U"):
            why = _reason(label, entry)
            differences.append(Difference(label, "upstream", why, None, entry.get("broken_by")))
        versions: list[Version] = []
        current, skipped = entry, False
        for profile in profiles:
            variant = entry.get(profile)
            if variant:
                differences.append(_variant_difference(label, profile, variant, current))
                current, skipped = _overlay(current, variant), variant.get("skip", False)
            if skipped:
                continue
            if variant or not versions:
                versions.append(self._version(profile, current))
            else:
                versions[-1] = replace(versions[-1], profiles=(*versions[-1].profiles, profile))
        return Rule(label, tuple(versions), entry.get("implied_by", "")), differences

    def _version(self, profile: str, entry: Mapping) -> Version:
        written = [entry["rule"]] if isinstance(entry["rule"], str) else entry["rule"]
        texts = [" ".join(text.split()) for text in written]
        when = " ".join(entry.get("when", "").split())
        version = Version(
            profiles=(profile,),
            written=tuple(texts),
            when=when,
            clauses=tuple(self._clause(text, entry.at("rule")) for text in texts),
            guard=parse.check(when, self._scope, entry.at("when"), BOOL) if when else None,
            bounds=Bounds(entry.get("bounds", Bounds.USUAL)),
            broken_by=entry.get("broken_by"),
        )
        return self._guarded(version, entry.at("rule"))

    def _guarded(self, version: Version, origin: Origin) -> Version:
        """A rule on an optional operand is for when it is there, unless it asks that itself."""
        formulas, read = list(formulas_of(version)), set[str]()
        for formula in formulas:
            self._reads(formula, read)
        formulas += [self.lets[name] for name in read & self.lets.keys()]
        asked = {p.name for formula in formulas for p in formula.walk() if isinstance(p, Presence)}
        for name in (read - asked).intersection(self._may_be_absent):
            when = f"is_present({name})" + (f" and ({version.when})" if version.when else "")
            return replace(version, when=when, guard=parse.check(when, self._scope, origin, BOOL))
        return version

    def _clause(self, text: str, origin: Origin) -> Expr | Definition:
        found = DEFINITION.fullmatch(text)
        if not found:
            return parse.check(text, self._scope, origin, BOOL)
        part, name, formula = found.groups()
        if part not in PARTS or name not in self._results:
            parts = ", ".join(PARTS)
            raise TableError(origin, f"`=` defines one of an output's {parts}; compare with `==`")
        result = self._results[name]
        declared = parse.check(f"{part}({name})", self._scope, origin)
        value = parse.check(formula, self._scope, origin)
        single = declared.sort.deeper(-int(result.variadic))
        if not join(value.sort, declared.sort) and not join(value.sort, single):
            raise TableError(origin, f"`{part}({name})` is a {declared.sort}, not a {value.sort}")
        if read := sorted(self._reads(value, set()) & self._results.keys()):
            raise TableError(origin, f"a definition may not read `{read[0]}`; compare with `==`")
        return Definition(part, result, declared, value)

    def _reads(self, formula: Expr, seen: set[str]) -> set[str]:
        for part in formula.walk():
            if isinstance(part, Name) and part.name not in seen:
                seen.add(part.name)
                if meaning := self.lets.get(part.name) or self.defaults.get(part.name):
                    self._reads(meaning, seen)
        return seen


def formulas_of(version: Version) -> Iterator[Expr]:
    for clause in version.clauses:
        yield from (clause.declared, clause.value) if isinstance(clause, Definition) else [clause]
    if version.guard:
        yield version.guard


def _overlay(base: Mapping, variant: Mapping) -> Mapping:
    merged = Mapping(variant.origin)
    for source in (base, variant):
        for key, value in source.items():
            merged.put(key, value, source.at(key))
    if "refuses" in variant and "broken_by" not in variant:
        merged["broken_by"] = variant["refuses"]
    elif "when" in variant and not {"accepts", "broken_by"} & variant.keys():
        merged.pop("broken_by", None)  # the difference is that this example now passes
    return merged


def _reason(label: str, entry: Mapping) -> str:
    if "why" not in entry:
        raise TableError(entry.origin, f"{label} departs from the specification; add `why`")
    return str(entry["why"])


def _variant_difference(label: str, profile: str, variant: Mapping, base: Mapping) -> Difference:
    relaxed = ("skip" in variant or "when" in variant) and "refuses" not in variant
    return difference(label, profile, variant, base.get("broken_by") if relaxed else None)


def difference(
    label: str, profile: str, variant: Mapping, accepts: Mapping | None = None
) -> Difference:
    accepts, refuses = variant.get("accepts", accepts), variant.get("refuses")
    if accepts is None and refuses is None:
        fix = "add `accepts` or `refuses`, with edits that the profile before judges otherwise"
        raise TableError(variant.origin, f"{label} does not show how `{profile}` differs; {fix}")
    deferred = "is_running" in variant.get("when", "")
    return Difference(label, profile, _reason(label, variant), accepts, refuses, deferred)
