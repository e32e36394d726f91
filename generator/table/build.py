"""Builds the model of the table: each row, joined with its templates and checked."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from ..errors import Origin, Problems, TableError, unknown
from . import custom_calls, hlo, readback, syntax, targets
from .constraints import RuleReader, difference, formulas_of
from .inputs_outputs import PortReader
from .kinds import Cost, PlannedAs, Trait
from .load import Mapping, load
from .model import (
    Attribute,
    Difference,
    Named,
    Op,
    Region,
    Rule,
    StaticForm,
    Table,
    Value,
    label_order,
)
from .versions import read as read_history
from .vocabulary import Vocabulary

MOST_GROUPS = 16  # as THLO_MOST_GROUPS
REPLACED_WHOLE = ("broken_by", "used_by", "accepts", "refuses", "upstream", "hlo", "means")
EXAMPLE_EXTRAS = ("setup", "closing", "prelude", "num_replicas", "num_partitions")


def _merge(base: Mapping, row: Mapping) -> Mapping:
    """Mappings merge key by key, traits add up, and null takes a key away."""
    merged = Mapping(row.origin)
    for key, value in base.items():
        merged.put(key, value, base.at(key))
    for key, value in row.items():
        before = merged.get(key)
        if value is None:
            merged.pop(key, None)
        elif key == "traits":
            merged.put(key, [*(before or []), *value], row.at(key))
        elif isinstance(value, Mapping) and key not in REPLACED_WHOLE:
            merged.put(key, _merge(merged.part(key), value), row.at(key))
        else:
            merged.put(key, value, row.at(key))
    return merged


def _expand(row: Mapping, templates: Mapping, seen: tuple[str, ...] = ()) -> Mapping:
    name = row.get("like")
    if name is None:
        return _merge(Mapping(row.origin), row)
    if name not in templates:
        raise TableError(row.at("like"), unknown("template", name, templates))
    if name in seen:
        raise TableError(row.at("like"), f"the template `{name}` is like itself")
    return _merge(_expand(templates[name], templates, (*seen, name)), row)


def _check_numbering(labels: Iterable[str], origin: Origin, problems: Problems) -> None:
    for letter, group in groupby(sorted(labels, key=label_order), key=lambda label: label[0]):
        for number, label in enumerate(group, 1):
            if label != f"{letter}{number}":
                problems.add(origin, f"{letter}{number} is missing before {label}")
                break


def _check_edits(op: Op, row: Mapping, problems: Problems) -> None:
    names = [*op.ports, *EXAMPLE_EXTRAS]
    all_edits = [
        op.example,
        *op.more_examples,
        *(port.broken_by for port in op.ports.values()),
        *(version.broken_by for rule in op.rules for version in rule.versions),
        *(edits for each in op.differences for edits in (each.accepts, each.refuses)),
    ]
    for edits in all_edits:
        for name in edits if isinstance(edits, Mapping) else ():
            if name not in names and isinstance(edits, Mapping):
                problems.add(edits.at(name), unknown("input or output", name, names))
    if op.rules and op.example is None:
        problems.add(row.origin, "needs an `example` for its counterexamples to edit")
    for rule in op.rules:
        if rule.implied_by and rule.implied_by not in op.labels:
            problems.add(row["rules"].at(rule.label), unknown("label", rule.implied_by, op.labels))


def _check_ports(ports: list[Value | Attribute | Region], row: Mapping, problems: Problems) -> None:
    names = [*(port.name for port in ports), *row.part("let")]
    for name in {name for name in names if names.count(name) > 1}:
        problems.add(row.origin, f"two inputs, outputs or `let` values are called `{name}`")
    if any(port.index >= MOST_GROUPS for port in ports if not isinstance(port, Attribute)):
        problems.add(row.origin, f"has over {MOST_GROUPS} operands, results or regions")
    for port in ports:
        if port.label.startswith("O") and not isinstance(port, Value):
            problems.add(row["outputs"].at(port.label), "an output is a value, such as a `tensor`")


def _static_forms(written: str | Mapping) -> tuple[StaticForm, ...]:
    if isinstance(written, str):
        return (StaticForm(Named(written), None, None),)
    return tuple(
        StaticForm(Named(form["op"]), target, tuple(form["sizes"]))
        for target, form in written.items()
    )


def _op(
    key: str, row: Mapping, words: Vocabulary, directives: Collection[str], problems: Problems
) -> Op | None:
    errors_before = len(problems.errors)
    inputs = PortReader(row, "inputs", words).read(problems)
    outputs = PortReader(row, "outputs", words).read(problems)
    _check_ports([*inputs, *outputs], row, problems)
    if len(problems.errors) > errors_before:
        return None
    for needed in [needed for needed in ("summary", "cost") if needed not in row]:
        problems.add(row.origin, f"needs a `{needed}`")
    results = [port for port in outputs if isinstance(port, Value)]
    entries = {**row.part("inputs"), **row.part("outputs")}
    _check_numbering({*entries, *row.part("rules")}, row.origin, problems)

    reader = RuleReader(row, inputs, results, words)
    rules: list[Rule] = []
    differences: list[Difference] = []
    for name in row.part("let"):
        with problems.collect():
            reader.let(name)
    for port in (*inputs, *results):
        entry = entries[port.label]
        with problems.collect():
            if isinstance(port, Attribute) and "default" in entry:
                reader.default(port, entry)
            if "upstream" in entry:
                differences.append(difference(port.label, "upstream", entry["upstream"]))
    for label in sorted(row.part("rules"), key=label_order):
        with problems.collect():
            rule, found = reader.rule(label, row["rules"][label])
            rules.append(rule)
            differences += found

    used = [each for rule in rules for version in rule.versions for each in formulas_of(version)]
    at_run = any(words.reads_run(formula) for formula in (*used, *reader.lets.values()))
    # Rows written before there was such a trait said it by their cost.
    implied = [Trait.COMMUNICATES] if row.get("cost") == Cost.COMMUNICATION else []
    written_traits = tuple(dict.fromkeys([*map(Trait, row.get("traits", [])), *implied]))
    means = row.get("means", {})
    by_name = {port.name: port for port in inputs}
    op = Op(
        key=key,
        origin=row.origin,
        summary=" ".join(row.get("summary", "").split()),
        unchecked=" ".join(row.get("unchecked", "").split()),
        traits=(*written_traits, Trait.CHECKED_AT_RUN) if at_run else written_traits,
        cost=Cost(row.get("cost", Cost.FREE)),
        broadcasts=Named(row["broadcasts"]) if "broadcasts" in row else None,
        chains=tuple(row.get("chains", [])),
        static_forms=_static_forms(row.get("static_form", {})),
        plan=PlannedAs(row["plan"]) if "plan" in row else None,
        inputs=tuple(inputs),
        results=tuple(results),
        lets=reader.lets,
        defaults=reader.defaults,
        let_texts={name: " ".join(text.split()) for name, text in row.part("let").items()},
        default_texts=reader.default_texts,
        means={"else": means} if isinstance(means, str) else {k: str(v) for k, v in means.items()},
        rules=tuple(rules),
        differences=tuple(differences),
        syntax=(),
        example=row.get("example"),
        more_examples=tuple(row.get("more_examples", ())),
    )
    _check_edits(op, row, problems)
    steps = syntax.parse(row.get("syntax", ""), by_name, directives, row.at("syntax"))
    op = replace(op, syntax=steps)
    for flaw in readback.flaws(op):
        problems.add(row.at("syntax"), f"this syntax cannot be read back: {flaw}")
    return op


def _check_identifiers(ops: Iterable[Op], problems: Problems) -> None:
    seen: dict[str, Op] = {}
    for op in ops:
        for name in (op.identifier, op.name):
            if seen.setdefault(name, op) is not op:
                problems.add(op.origin, f"has the same name as the op at {seen[name].origin.place}")
        if op.identifier == "unknown" or not re.fullmatch(r"\w+", op.family, re.ASCII):
            problems.add(op.origin, "the op's or its file's name cannot be part of a C name")


def read_table(
    folders: Sequence[Path], directives: Collection[str], known_ops: Collection[str]
) -> Table:
    """Raises BadTableError with everything that is wrong."""
    problems = Problems()
    sections = load(folders, problems)
    words = Vocabulary(sections, problems)
    ops = []
    for key, row in sections["ops"].items():
        with problems.collect():
            ops.append(_op(key, _expand(row, sections["templates"]), words, directives, problems))
    found = tuple(filter(None, ops))
    _check_identifiers(found, problems)
    problems.stop_if_any()
    rows = [(op, _expand(sections["ops"][op.key], sections["templates"])) for op in found]
    history = read_history(sections, rows, words, problems)
    opcodes = hlo.read(sections["hlo"], found, known_ops, problems)
    keys = [op.key for op in found]
    built_in = custom_calls.read(sections["custom_calls"], words, keys, known_ops, problems)
    backends = targets.read(sections["targets"], found, words, problems)
    problems.stop_if_any()
    return Table(
        dtypes=words.dtypes,
        sets=words.sets,
        enums=words.enums,
        structs=words.structs,
        functions=dict(sorted(words.functions.items())),
        ops=found,
        history=history,
        hlo=opcodes,
        custom_calls=built_in,
        targets=backends,
        complete_dialects=tuple(k for k, v in sections["dialects"].items() if v == "complete"),
        testing_dialects=tuple(k for k, v in sections["dialects"].items() if v == "testing"),
    )
