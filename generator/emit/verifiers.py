"""Each op's generated functions: verify, infer and decode.

Every rule is a small function of the inputs and `let` values that it reads, and so is every `let`
value that takes more than a line. The op's own functions fetch those values once, and call them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from ..formulas.sorts import BOOL, INT, Call, Comprehension, Expr, Name
from ..table.constraints import formulas_of
from ..table.kinds import Bounds, FormKind
from ..table.model import (
    PROFILES,
    Allowed,
    Attribute,
    Definition,
    Op,
    Region,
    Rule,
    Table,
    Value,
    Version,
)
from .c_text import INDENT, Code, call, identifier, lay_out, string, string_declaration
from .lower import Body, attribute_constant, free_names

NOT_SPEC = "r->profile != THLO_PROFILE_SPEC"
PARTS = {"shape": "SHAPE", "element_type": "ELEMENT", "baseline_element_type": "ELEMENT"}

# For each form of attribute: its type in an attribute struct, and what fills it from a term.
C_FORMS = {
    FormKind.INT: ("int64_t ", "thlo_as_int"),
    FormKind.INT32: ("int64_t ", "thlo_as_int"),
    FormKind.BOOL: ("bool ", "thlo_as_int"),
    FormKind.FLAG: ("bool ", "thlo_as_int"),
    FormKind.FLOAT32: ("double ", "thlo_as_real"),
    FormKind.FLOAT64: ("double ", "thlo_as_real"),
    FormKind.STRING: ("thlo_string ", "thlo_as_string"),
    FormKind.INTS: ("thlo_dims ", "thlo_as_dims"),
    FormKind.BOOLS: ("thlo_dims ", "thlo_as_dims"),
    FormKind.MATRIX: ("thlo_matrix ", "thlo_as_matrix"),
}
ALLOCATING = ("thlo_as_dims", "thlo_as_matrix")


@dataclass(frozen=True)
class CFunction:
    head: list[str]
    body: list[str]


def label_constant(op: Op, label: str) -> str:
    return f"THLO_{op.identifier.upper()}_{label}"


def member(attribute: Attribute) -> str:
    """The declaration of an attribute in its op's struct."""
    form, name = attribute.form, identifier(attribute.name)
    if form.enum and not form.is_list:
        return f"thlo_{form.enum.identifier} {name}"
    plain = form.kind in C_FORMS and not form.is_list
    return (C_FORMS[form.kind][0] if plain else "const thlo_attr *") + name


def mask(allowed: Allowed, table: Table) -> str:
    return " | ".join(
        f"THLO_SET_{name.upper()}" if name in table.sets else f"THLO_ONLY(THLO_{name.upper()})"
        for name in allowed.names
    )


def shown_values(version: Version) -> dict[str, Expr]:
    """The names and calls whose values explain a failure, by their text."""
    checked = [formula for formula in formulas_of(version) if formula is not version.guard]
    return dict(pair for formula in checked for pair in shown_in(formula))


def shown_in(formula: Expr) -> Iterator[tuple[str, Expr]]:
    """Truths would only repeat the verdict."""
    if isinstance(formula, Name):
        yield formula.name, formula
    for child in formula.sources if isinstance(formula, Comprehension) else formula.children:
        yield from shown_in(child)
    if isinstance(formula, Call) and formula.text and formula.sort.base != "bool":
        restates = formula.function in ("type", "baseline_type")
        if not restates and not any(isinstance(part, Comprehension) for part in formula.walk()):
            yield formula.text, formula


def _condition(clause: Expr | Definition) -> Expr:
    if not isinstance(clause, Definition):
        return clause
    value, result = clause.value, clause.result
    if result.variadic and not clause.is_per_result:
        count = Call(INT, "len", (Name(result.sort, result.name),))
        value = Call(value.sort.deeper(), "repeat", (value, count))
    return Call(BOOL, "fits", (clause.declared, value))


def _by_profile(spec: str, upstream: str) -> str:
    return spec if spec == upstream else f"{NOT_SPEC} ? {upstream} : {spec}"


def _function(returned: str, name: str, reads: Sequence[str], body: Body) -> CFunction:
    parameters = [f"thlo_term {identifier(each)}" for each in reads]
    head = lay_out(returned, call(name, "thlo_rules *r", *parameters), "", 0)
    unused = [] if any("(r" in line for line in body.lines) else [f"{INDENT}(void)r;"]
    return CFunction(head, [*unused, *body.lines])


class _Caller:
    """One of an op's own functions. It fetches each input and `let` value at the first need."""

    def __init__(self, op: Op, helpers: dict[str, CFunction]) -> None:
        self.op, self.body = op, Body(op)
        self._helpers = helpers
        self._fetched: set[str] = set()

    def fetch(self, name: str) -> str:
        if name not in self._fetched:
            self._fetched.add(name)
            self.body.add(self._meaning(name), f"const thlo_term {identifier(name)} = ")
        return identifier(name)

    def helper(self, returned: str, role: str, formulas: Sequence[Expr], body: Body) -> Code:
        """Makes `body` a function of what `formulas` read, and gives a call of it."""
        name, reads = f"{self.op.identifier}_{role}", free_names(formulas)
        self._helpers[name] = _function(f"static {returned} ", name, reads, body)
        return call(name, "r", *map(self.fetch, reads))

    def call_in_profiles(self, version: Version, helper: Code) -> None:
        others = [profile for profile in PROFILES if profile not in version.profiles]
        if others:
            operator, profile = ("==", version.profiles[0]) if others[1:] else ("!=", others[0])
            self.body.add_under(f"r->profile {operator} THLO_PROFILE_{profile.upper()}", helper)
        else:
            self.body.add(helper)

    def _meaning(self, name: str) -> Code:
        op = self.op
        if name in op.lets:
            return self.computed(f"let_{name}", op.lets[name])
        port = op.ports[name]
        if isinstance(port, Region):
            return call("thlo_body", "r", str(port.index))
        if isinstance(port, Value):
            return call(
                "thlo_result" if port in op.results else "thlo_operand", "r", str(port.index)
            )
        index = attribute_constant(op, port)
        if name not in op.defaults:
            return call("thlo_attribute", "r", index)
        default = self.computed(f"default_{name}", op.defaults[name])
        empty_too = NOT_SPEC if port.empty_is_default_upstream else "false"
        return call("thlo_attribute_or", "r", index, empty_too, default)

    def computed(self, role: str, formula: Expr) -> Code:
        body = Body(self.op, [formula])
        code = body.term(formula)
        if body.lines:
            body.add(code, "return ")
            return self.helper("thlo_term", role, [formula], body)
        for name in free_names([formula]):
            self.fetch(name)
        return code


def _role(verb: str, rule: Rule, version: Version) -> str:
    return f"{verb}_{rule.label.lower()}" + (f"_{version.profiles[0]}" if rule.versions[1:] else "")


def _enter(body: Body, version: Version) -> None:
    """Leaves unless the rule is in force, and then says how it treats bounds."""
    if version.guard:
        body.add_under(call("thlo_applies", "r", body.argument(version.guard)), "return", "!")
    if version.bounds is not Bounds.USUAL:
        body.forget_values()
        body.add(f"r->bounds = THLO_BOUNDS_{version.bounds.upper()}")


def _check_rule(caller: _Caller, rule: Rule, version: Version) -> None:
    conditions = map(_condition, version.clauses)
    holds = reduce(lambda left, right: Call(BOOL, "and", (left, right)), conditions)
    formulas, shown = [*filter(None, [version.guard]), holds], shown_values(version)
    body = Body(caller.op, formulas, shown.values())
    text = body.fresh("rule")
    body.lines += string_declaration(text, version.text)
    _enter(body, version)
    label = label_constant(caller.op, rule.label)
    with body.block("if", call("thlo_breaks", "r", label, text, body.value(holds, "holds"))):
        for written, formula in shown.items():
            body.add(call("thlo_show", "r", string(written), body.value(formula)))
    helper = caller.helper("void", _role("check", rule, version), formulas, body)
    caller.call_in_profiles(version, helper)


def _check_port(caller: _Caller, port: Value | Attribute | Region, table: Table) -> None:
    op, body = caller.op, caller.body
    head = ("r", label_constant(op, port.label), string(port.name))
    if isinstance(port, Attribute):
        required = _by_profile(str(port.required).lower(), str(port.required_upstream).lower())
        wanted, index = string(port.form.description), attribute_constant(op, port)
        check = call("thlo_expect_attribute", *head, wanted, index, required)
        if port.form.kind == FormKind.MATRIX and op.default_texts.get(port.name) == "[]":
            body.add_under(call("thlo_has_no_rows", "r", index), check, "!")
        else:
            body.add(check)
    elif isinstance(port, Region):
        if port.required:
            body.add(call("thlo_expect_region", *head, caller.fetch(port.name)))
    elif port.kinds:
        sets = port.allowed, port.allowed_upstream
        wanted = _by_profile(*(string(port.description(allowed)) for allowed in sets))
        kinds = " | ".join(f"THLO_ALLOW({kind.upper()})" for kind in port.kinds)
        dtypes = _by_profile(*(mask(allowed, table) for allowed in sets))
        body.add(call("thlo_expect_values", *head, wanted, caller.fetch(port.name), kinds, dtypes))


def _verify(caller: _Caller, table: Table) -> CFunction:
    op = caller.op
    ports = {port.label: port for port in op.ports.values()}
    rules = {rule.label: rule for rule in op.rules}
    for label in op.labels:
        if label in ports:
            _check_port(caller, ports[label], table)
        for version in rules[label].versions if label in rules else ():
            _check_rule(caller, rules[label], version)
    return _function("void ", f"thlo_verify_{op.identifier}", [], caller.body)


def _define(caller: _Caller, rule: Rule, version: Version) -> None:
    definitions = [clause for clause in version.clauses if isinstance(clause, Definition)]
    if not definitions:
        return
    formulas = [*filter(None, [version.guard]), *(each.value for each in definitions)]
    body = Body(caller.op, formulas)
    _enter(body, version)
    for each in definitions:
        function = "thlo_define_each" if each.is_per_result else "thlo_define"
        part = f"THLO_PART_{PARTS.get(each.part, 'TYPE')}"
        body.add(call(function, "r", str(each.result.index), part, body.argument(each.value)))
    if version.bounds is not Bounds.USUAL:
        body.add("r->bounds = THLO_BOUNDS_USUAL")
    helper = caller.helper("void", _role("define", rule, version), formulas, body)
    caller.call_in_profiles(version, helper)


def _infer(caller: _Caller) -> CFunction:
    for rule in caller.op.rules:
        for version in rule.versions:
            _define(caller, rule, version)
    return _function("void ", f"thlo_infer_of_{caller.op.identifier}", [], caller.body)


def _decode(caller: _Caller) -> CFunction:
    op, body = caller.op, caller.body
    body.add("thlo_new_attrs(r, sizeof *attrs)", f"thlo_{op.identifier}_attrs *attrs = ")
    body.add_under("attrs", "return NULL", "!")
    for attribute in op.attributes:
        form, index = attribute.form, attribute_constant(op, attribute)
        if form.is_list or not (form.enum or form.kind in C_FORMS):
            value = call("thlo_as_written", "r", index)
        elif form.enum:
            cast = f"(thlo_{form.enum.identifier})"
            value = call(f"{cast}thlo_as_case", "r", index, caller.fetch(attribute.name))
        else:
            function = C_FORMS[form.kind][1]
            context = ["r"] if function in ALLOCATING else []
            value = call(function, *context, caller.fetch(attribute.name))
        body.add(value, f"attrs->{identifier(attribute.name)} = ")
    body.add("return attrs")
    return _function("const void *", f"thlo_decode_{op.identifier}", [], body)


def compile_op(op: Op, table: Table) -> list[CFunction]:
    """Each function comes before those that call it."""
    helpers: dict[str, CFunction] = {}
    own = [_verify(_Caller(op, helpers), table)]
    own += [_infer(_Caller(op, helpers))] if op.has_definitions else []
    own += [_decode(_Caller(op, helpers))] if op.attributes else []
    return [*helpers.values(), *own]


def compile_formulas(op: Op, formulas: dict[str, Expr]) -> list[CFunction]:
    """For each role, a function OP_ROLE(r) that gives the formula's value; its helpers first."""
    helpers: dict[str, CFunction] = {}
    own = []
    for role, formula in formulas.items():
        caller = _Caller(op, helpers)
        caller.body.add(caller.computed(f"{role}_of", formula), "return ")
        own.append(_function("static thlo_term ", f"{op.identifier}_{role}", [], caller.body))
    return [*helpers.values(), *own]
