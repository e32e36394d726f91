"""The table as plain data: what `--json` writes, and what users' templates are given.

spec/export-schema.json describes it. Keys may be added; any other change takes a new FORMAT.
"""

from ..formulas.sorts import Call, Function
from ..table.kinds import ValueKind
from ..table.model import Attribute, Definition, Enum, Form, Limit, Op, Region, Rule, Table, Value
from ..table.numbers import Numbers

FORMAT = 1
Data = dict[str, object]


def _restates(result: Value, clause: Definition) -> bool:
    """Whether a definition helps only with a declared type, which the caller must then give."""
    calls = {part.function for part in clause.value.walk() if isinstance(part, Call)}
    may_be_number = ValueKind.NUMBER in result.kinds and clause.part != "type"
    return "declared_shape_for" in calls or may_be_number


def _defined_parts(op: Op, result: Value) -> set[str]:
    parts = {
        clause.part.removeprefix("baseline_")
        for rule in op.rules
        for version in rule.versions
        for clause in version.clauses
        if isinstance(clause, Definition) and clause.result.name == result.name
        if "upstream" in version.profiles and not _restates(result, clause)
    }
    return {"shape", "element"} if "type" in parts else {p.removesuffix("_type") for p in parts}


def caller_declares(op: Op) -> str:
    """What a builder must be told of the results: "nothing", their "element" types, or "types"."""
    defined = [_defined_parts(op, result) for result in op.results]
    if all(parts >= {"shape", "element"} for parts in defined):
        return "nothing"
    return "element" if all("shape" in parts for parts in defined) else "types"


def _in_order(names: frozenset[str], table: Table) -> list[str]:
    return [name for name in (*table.dtypes, *table.sets) if name in names]


def _form(form: Form) -> Data:
    return {
        "form": form.kind.value,
        "variadic": form.is_list,
        "enum": form.enum and form.enum.name,
        "struct": form.struct and form.struct.name,
    }


def _port(op: Op, port: Value | Attribute | Region, table: Table) -> Data:
    common: Data = {"label": port.label, "name": port.name, "description": port.wanted}
    if isinstance(port, Region):
        return common | {"role": "region", "variadic": port.variadic, "optional": not port.required}
    if isinstance(port, Value):
        return common | {
            "role": "result" if port.label.startswith("O") else "operand",
            "variadic": port.variadic,
            "optional": port.optional,
            "kinds": [kind.value for kind in port.kinds],
            "of": list(port.allowed.names),
            "dtypes": _in_order(port.allowed.members, table),
            "upstream_dtypes": _in_order(port.allowed_upstream.members, table),
        }
    return common | {
        "role": "attribute",
        **_form(port.form),
        "optional": not (port.required or port.required_upstream),
        "default": op.default_texts.get(port.name),
        "ir_name": port.spelled,
        "field_of": port.holder and port.holder.name,
        "has_fields": any(each.holder == port for each in op.attributes),
    }


def _rule(op: Op, rule: Rule) -> Data:
    variants = [
        {
            "profiles": list(each.profiles),
            "formulas": list(each.written),
            "when": each.when or None,
            "bounds": each.bounds.value,
        }
        for each in rule.versions
    ]
    return {"label": rule.label, "diagnostic": op.diagnostic(rule.label), "variants": variants}


def _versions(op: Op, table: Table) -> Data:
    """`since` is None for an op that no portable artifact can hold."""
    for stored in [each for each in table.history.ops if each.op is op]:
        changes = [
            {"since": str(g.since), "feature": g.feature, "without": g.text} for g in stored.gates
        ]
        return {
            "since": str(stored.since),
            "revisions": list(map(str, stored.revisions)),
            "attributes_since": {
                a.port.name: str(a.since) for a in stored.attributes if a.port and a.since
            },
            "changes": changes,
        }
    return {"since": None, "revisions": [], "attributes_since": {}, "changes": []}


def _op(op: Op, table: Table, numbers: Numbers) -> Data:
    inputs = [_port(op, port, table) for port in op.inputs]
    return {
        "name": op.name,
        "dialect": op.dialect,
        "mnemonic": op.mnemonic,
        "identifier": op.identifier,
        "number": numbers.ops[op.name],
        "family": op.family,
        "summary": op.summary,
        "traits": [trait.value for trait in op.written_traits],
        "cost": op.cost.value,
        "inputs": inputs,
        **{
            f"{role}s": [port for port in inputs if port["role"] == role]
            for role in ("operand", "attribute", "region")
        },
        "results": [_port(op, port, table) for port in op.results],
        "caller_declares": caller_declares(op),
        **_versions(op, table),
        "let": dict(op.let_texts),
        "rules": [_rule(op, rule) for rule in op.rules],
    }


def _enum(enum: Enum) -> Data:
    prefix = f"#{enum.name}<" if enum.dotted else f"#{enum.dialect}<{enum.mnemonic} "
    return {"identifier": enum.identifier, "cases": list(enum.cases), "prefix": prefix}


def _function(function: Function) -> Data:
    return {
        "summary": function.summary,
        "takes": {name: str(sort) for name, sort in function.parameters.items()},
        "gives": str(function.result),
        "formula": function.text or None,
    }


def _limits(limits: tuple[Limit, ...]) -> list[Data]:
    return [{"diagnostic": each.label, "rule": each.text, "why": each.why} for each in limits]


def describe(table: Table, numbers: Numbers) -> Data:
    dtypes_since = {each.name: str(each.since) for each in table.history.dtypes}
    return {
        "format": FORMAT,
        "versions": [str(release.version) for release in table.history.releases],
        "dtypes": {
            name: {
                "number": numbers.dtypes[name],
                "spelling": dtype.spelling,
                "kind": dtype.kind.value,
                "bits": dtype.bits,
                "size": dtype.size,
                "since": dtypes_since.get(name),
            }
            for name, dtype in table.dtypes.items()
        },
        "sets": {name: _in_order(members, table) for name, members in table.sets.items()},
        "enums": {enum.name: _enum(enum) for enum in table.enums.values()},
        "structs": {
            struct.name: {name: _form(form) for name, form in struct.fields.items()}
            for struct in table.structs.values()
        },
        "functions": {name: _function(function) for name, function in table.functions.items()},
        "ops": [_op(op, table, numbers) for op in table.ops],
        "targets": {
            target.name: {
                "summary": target.summary,
                "dtypes": _in_order(target.dtypes, table),
                "rules": _limits(target.limits),
                "ops": {
                    claim.op.name: {
                        "dtypes": {n: _in_order(each, table) for n, each in claim.dtypes.items()},
                        "rules": _limits(claim.limits),
                    }
                    for claim in target.claims
                },
            }
            for target in table.targets
        },
    }
