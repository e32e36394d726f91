"""The bodies of each op's generated functions: verify, infer and decode."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import reduce

from ..formulas.sorts import Call, Comprehension, Expr, Function, Name
from ..table.constraints import formulas_of
from ..table.model import (
    PROFILES,
    Allowed,
    Attribute,
    Definition,
    Op,
    Region,
    Table,
    Value,
    Version,
)
from .c_text import Code, call, identifier, string
from .lower import NOT_SPEC, Body

PARTS = {"shape": "SHAPE", "element_type": "ELEMENT", "baseline_element_type": "ELEMENT"}

# For each form of attribute: its type in an attribute struct, and what fills it from a term.
C_FORMS = {
    "int": ("int64_t ", "thlo_as_int"),
    "int32": ("int64_t ", "thlo_as_int"),
    "bool": ("bool ", "thlo_as_int"),
    "flag": ("bool ", "thlo_as_int"),
    "float32": ("double ", "thlo_as_real"),
    "float64": ("double ", "thlo_as_real"),
    "string": ("thlo_string ", "thlo_as_string"),
    "ints": ("thlo_dims ", "thlo_as_dims"),
    "bools": ("thlo_dims ", "thlo_as_dims"),
    "matrix": ("thlo_matrix ", "thlo_as_matrix"),
}
ALLOCATING = ("thlo_as_dims", "thlo_as_matrix")


@dataclass(frozen=True)
class OpCode:
    op: Op
    verify: list[str]
    infer: list[str]
    decode: list[str]


def label_constant(op: Op, label: str) -> str:
    return f"THLO_{op.identifier.upper()}_{label}"


def member(attribute: Attribute) -> str:
    """The declaration of an attribute in its op's struct."""
    form, name = attribute.form, identifier(attribute.name)
    if form.enum and not form.is_list:
        return f"thlo_{form.enum.identifier} {name}"
    plain = form.kind in C_FORMS and not form.is_list
    return (C_FORMS[form.kind][0] if plain else "const thlo_attr *") + name


def function_body(function: Function) -> list[str]:
    body = Body()
    if function.body:
        used = {part.name for part in function.body.walk() if isinstance(part, Name)}
        for name in [name for name in function.parameters if name not in used]:
            body.add(f"(void){identifier(name)}")
        body.add(body.term(function.body), "return ")
    return body.lines


def compile_op(op: Op, table: Table) -> OpCode:
    return OpCode(op, _verify(op, table), _infer(op), _decode(op))


def _verify(op: Op, table: Table) -> list[str]:
    body = Body(op)
    ports = {port.label: port for port in op.ports.values()}
    rules = {rule.label: rule for rule in op.rules}
    for label in op.labels:
        port = ports.get(label)
        body.heading(f"({label}) {port.name if port else ''}")
        if port:
            _check_port(body, label_constant(op, label), port, table)
        for version in rules[label].versions if label in rules else ():
            _check_version(body, label_constant(op, label), version)
    if not any("(r," in line for line in body.lines):
        body.add("(void)r")
    return body.lines


def _by_profile(spec: str, upstream: str) -> str:
    return spec if spec == upstream else f"{NOT_SPEC} ? {upstream} : {spec}"


def mask(allowed: Allowed, table: Table) -> str:
    return " | ".join(
        f"THLO_SET_{name.upper()}" if name in table.sets else f"THLO_ONLY(THLO_{name.upper()})"
        for name in allowed.names
    )


def _check_port(body: Body, label: str, port: Value | Attribute | Region, table: Table) -> None:
    head = ("r", label, string(port.name))
    if isinstance(port, Attribute):
        required = _by_profile(str(port.required).lower(), str(port.required_upstream).lower())
        wanted = string(port.form.description)
        body.add(call("thlo_expect_attribute", *head, wanted, str(port.index), required))
    elif isinstance(port, Region):
        if port.required:
            body.add(call("thlo_expect_region", *head, body.name(port.name)))
    elif port.kinds:
        sets = port.allowed, port.allowed_upstream
        wanted = _by_profile(*(string(port.description(allowed)) for allowed in sets))
        kinds = " | ".join(f"THLO_ALLOW({kind.upper()})" for kind in port.kinds)
        dtypes = _by_profile(*(mask(allowed, table) for allowed in sets))
        body.add(call("thlo_expect_values", *head, wanted, body.name(port.name), kinds, dtypes))


@contextmanager
def _in_force(body: Body, version: Version) -> Iterator[None]:
    others = [profile for profile in PROFILES if profile not in version.profiles]
    with ExitStack() as blocks:
        if others:
            operator, profile = ("==", version.profiles[0]) if others[1:] else ("!=", others[0])
            condition = f"r->profile {operator} THLO_PROFILE_{profile.upper()}"
            blocks.enter_context(body.block("if", condition))
        if version.guard:
            applies = call("thlo_applies", "r", body.term(version.guard))
            blocks.enter_context(body.block("if", applies))
        if version.bounds != "usual":
            body.add(f"r->bounds = THLO_BOUNDS_{version.bounds.upper()}")
        yield


def _outcome(body: Body, clause: Expr | Definition) -> Code:
    if not isinstance(clause, Definition):
        return body.term(clause)
    value = body.term(clause.value)
    if clause.result.variadic and not clause.is_per_result:
        count = call("thlo_f_len", "r", body.name(clause.result.name))
        value = call("thlo_f_repeat", "r", value, count)
    return call("thlo_fits", "r", body.term(clause.declared), value)


def _shown(formula: Expr) -> Iterator[tuple[str, Expr]]:
    """The names and calls whose values explain a failure. Truths would only repeat the verdict."""
    if isinstance(formula, Name):
        yield formula.name, formula
    for child in formula.sources if isinstance(formula, Comprehension) else formula.children:
        yield from _shown(child)
    if isinstance(formula, Call) and formula.text and formula.sort.base != "bool":
        restates = formula.function in ("type", "baseline_type")
        if not restates and not any(isinstance(part, Comprehension) for part in formula.walk()):
            yield formula.text, formula


def _check_version(body: Body, label: str, version: Version) -> None:
    formulas = list(formulas_of(version))
    body.declare(*formulas)
    checked = [formula for formula in formulas if formula is not version.guard]
    shown = dict(pair for formula in checked for pair in _shown(formula))
    with _in_force(body, version):
        outcomes = [_outcome(body, clause) for clause in version.clauses]
        outcome = reduce(lambda left, right: call("thlo_f_and", "r", left, right), outcomes)
        with body.block("if", call("thlo_breaks", "r", label, string(version.text), outcome)):
            for text, formula in shown.items():
                body.add(call("thlo_show", "r", string(text), body.term(formula)))


def _infer(op: Op) -> list[str]:
    body = Body(op)
    for rule in op.rules:
        for version in rule.versions:
            definitions = [clause for clause in version.clauses if isinstance(clause, Definition)]
            if definitions:
                body.heading(f"({rule.label}) {version.text}")
                body.declare(*(each.value for each in definitions), *filter(None, [version.guard]))
                with _in_force(body, version):
                    _define(body, definitions, version)
    return body.lines


def _define(body: Body, definitions: list[Definition], version: Version) -> None:
    for each in definitions:
        function = "thlo_define_each" if each.is_per_result else "thlo_define"
        part = f"THLO_PART_{PARTS.get(each.part, 'TYPE')}"
        body.add(call(function, "r", str(each.result.index), part, body.term(each.value)))
    if version.bounds != "usual":
        body.add("r->bounds = THLO_BOUNDS_USUAL")


def _decode(op: Op) -> list[str]:
    body = Body(op)
    for attribute in op.attributes:
        form, index = attribute.form, str(attribute.index)
        if form.is_list or not (form.enum or form.kind in C_FORMS):
            value = call("thlo_as_written", "r", index)
        elif form.enum:
            cast = f"(thlo_{form.enum.identifier})"
            value = call(f"{cast}thlo_as_case", "r", index, body.name(attribute.name))
        else:
            function = C_FORMS[form.kind][1]
            context = ["r"] if function in ALLOCATING else []
            value = call(function, *context, body.name(attribute.name))
        body.add(value, f"attrs->{identifier(attribute.name)} = ")
    return body.lines
