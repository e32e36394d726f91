"""The typed builder of each op: which inputs are parameters, and how they are passed on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...table.kinds import FormKind, Trait
from ...table.model import Attribute, Op, Region, Value
from .. import c_text
from ..export import caller_declares
from ..lower import attribute_constant
from ..programs import Program
from . import BaseView

CPP_WORDS = frozenset(
    """and bitand bitor catch class compl delete explicit export friend mutable namespace new not
    operator or private protected public template this throw try typename using virtual xor
    builder set""".split()
)
LISTS = (FormKind.INTS, FormKind.BOOLS, FormKind.MATRIX)

# By form: the thlo_give_* function, and each parameter's type and the suffix of its name.
PASSING = {
    FormKind.INT: ("integer", [("int64_t ", "")]),
    FormKind.INT32: ("integer", [("int32_t ", "")]),
    FormKind.BOOL: ("integer", [("int ", "")]),
    FormKind.FLOAT32: ("real", [("float ", "")]),
    FormKind.FLOAT64: ("real", [("double ", "")]),
    FormKind.INTS: ("integers", [("const int64_t *", ""), ("size_t ", "_count")]),
    FormKind.BOOLS: ("integers", [("const int64_t *", ""), ("size_t ", "_count")]),
    FormKind.MATRIX: (
        "matrix",
        [("const int64_t *", ""), ("size_t ", "_rows"), ("size_t ", "_columns")],
    ),
    FormKind.STRING: ("text", [("const char *", "")]),
    FormKind.SYMBOL: ("text", [("const char *", "")]),
    FormKind.TYPE: ("type", [("const thlo_type *", "")]),
    FormKind.SIGNATURE: ("type", [("const thlo_type *", "")]),
}
AS_HANDLE = ("attr", [("const thlo_attr *", "")])


@dataclass(frozen=True)
class Parameter:
    """One input or result type of an op, as one or more C parameters."""

    declarations: tuple[str, ...]
    given: c_text.CCall  # hands it to the builder
    from_example: tuple[str, ...]  # its arguments in the op's generated test
    omitted_if_null: str = ""
    optional_operand: str = ""  # its name, if NULL is given in its place


@dataclass(frozen=True)
class Builder:
    op: Op
    parameters: tuple[Parameter, ...]
    settings: tuple[str, ...]  # the attributes that are set by name instead
    passed_attributes: int  # a bit for each attribute that is a parameter
    declares_results: bool

    @property
    def gives_value(self) -> bool:
        return len(self.op.results) == 1 and not self.op.results[0].variadic

    @property
    def function(self) -> str:
        return f"thlo_build_{self.op.identifier}"

    @property
    def comment(self) -> str:
        omitted = list(
            filter(None, (p.omitted_if_null or p.optional_operand for p in self.parameters))
        )
        notes = {"NULL leaves out": omitted, "Optional, by name": list(self.settings)}
        said = [f"{heading}: {', '.join(names)}." for heading, names in notes.items() if names]
        return " ".join([self.op.summary, *said])

    @property
    def example_text(self) -> str:
        return Program(self.op).text

    def prototype(self, ending: str) -> str:
        declarations = [each for p in self.parameters for each in p.declarations]
        call = c_text.call(self.function, "thlo_builder *builder", *declarations)
        returned = "const thlo_value *" if self.gives_value else "const thlo_op *"
        return "\n".join(c_text.lay_out(returned, call, ending, 0))

    @property
    def body(self) -> str:
        lines = []
        for each in self.parameters:
            if each.omitted_if_null:
                lines.append(f"{c_text.INDENT}if ({each.omitted_if_null})")
            lines += c_text.lay_out("", each.given, ";", 2 if each.omitted_if_null else 1)
        added = c_text.call("thlo_add_op", "builder", f"THLO_OP_{self.op.identifier.upper()}")
        returned = c_text.call("thlo_op_result", added, "0") if self.gives_value else added
        return "\n".join(lines + c_text.lay_out("return ", returned, ";", 1))

    @property
    def example_call(self) -> str:
        arguments = [each for p in self.parameters for each in p.from_example]
        call = c_text.call(self.function, "e->builder", *arguments)
        built = c_text.call("op_of", call) if self.gives_value else call
        return "\n".join(c_text.lay_out("return ", built, ";", 1))


def parameter_name(name: str) -> str:
    """Public headers are read by C++ too."""
    return name + "_" if name in CPP_WORDS else c_text.identifier(name)


def _handles(port: Value | Region, name: str, handle: str, role: str) -> Parameter:
    give, found = f"thlo_give_{role}s", f"example_{role}s(e, {port.index})"
    if isinstance(port, Value) and port.may_be_absent:
        given = c_text.call(give, "builder", f"&{name}", f"{name} != NULL")
        from_example = f"{found}.count ? {found}.at[0] : NULL"
        return Parameter(
            (f"const {handle} *{name}",), given, (from_example,), optional_operand=name
        )
    if not port.variadic:
        given = c_text.call(give, "builder", f"&{name}", "1")
        return Parameter((f"const {handle} *{name}",), given, (f"{found}.at[0]",))
    return Parameter(
        (f"const {handle} *const *{name}", f"size_t {name}_count"),
        c_text.call(give, "builder", name, f"{name}_count"),
        (f"{found}.at", f"{found}.count"),
    )


def _is_needed(attribute: Attribute) -> bool:
    return attribute.required or attribute.required_upstream


def _is_parameter(op: Op, attribute: Attribute) -> bool:
    """What is optional goes by name, so that a row can gain such inputs and keep its signature.

    The exception is the specification's own lists, such as strides, which NULL leaves out.
    """
    if any(each.holder == attribute for each in op.attributes):
        return False
    is_list = attribute.form.kind in LISTS and not attribute.form.is_list
    return _is_needed(attribute) or (is_list and attribute.label.startswith("I"))


def _attribute(op: Op, attribute: Attribute) -> Parameter:
    name, form = parameter_name(attribute.name), attribute.form
    how, parts = AS_HANDLE if form.is_list else PASSING.get(form.kind, AS_HANDLE)
    if form.enum and not form.is_list:
        how, parts = "integer", [(f"thlo_{form.enum.identifier} ", "")]
    info = f"&thlo_ops[THLO_OP_{op.identifier.upper()}].attrs[{attribute_constant(op, attribute)}]"
    found = f"example_{how}(e, {attribute.index})"
    members = [f".{suffix[1:] or 'at'}" for _, suffix in parts] if len(parts) > 1 else [""]
    return Parameter(
        tuple(type_ + name + suffix for type_, suffix in parts),
        c_text.call(f"thlo_give_{how}", "builder", info, *(name + suffix for _, suffix in parts)),
        tuple(found + member for member in members),
        omitted_if_null="" if _is_needed(attribute) else name,
    )


def _result_types(op: Op) -> Iterator[Parameter]:
    """Nothing if every result follows from the inputs."""
    if caller_declares(op) == "nothing":
        return
    shapes_follow = caller_declares(op) == "element"
    role = "result_element" if shapes_follow else "result_type"
    for result in op.results:
        name = result.name + ("_element_type" if shapes_follow else "_type")
        found = _handles(result, name + "s" * result.variadic, "thlo_type", role)
        given = c_text.call("thlo_give_result_types", *found.given.arguments)
        yield Parameter(found.declarations, given, found.from_example)


def named_operands(op: Op) -> list[Value]:
    """A row gains trailing operands, and keeps its C signatures, as `variadic` and `optional`."""
    return [each for each in op.operands if not (each.variadic and each.optional)]


def _input(op: Op, port: Value | Attribute | Region) -> Parameter:
    if isinstance(port, Attribute):
        return _attribute(op, port)
    handle, role = (
        ("thlo_value", "operand") if isinstance(port, Value) else ("thlo_region", "region")
    )
    return _handles(port, parameter_name(port.name), handle, role)


def builder(op: Op, in_row_order: bool) -> Builder:
    passed = [each for each in op.attributes if _is_parameter(op, each)]
    holders = [each.holder for each in op.attributes if each.holder]
    results = tuple(_result_types(op))
    inputs: list[Value | Attribute | Region] = [*named_operands(op), *passed, *op.regions]
    if in_row_order:
        inputs.sort(key=op.inputs.index)
    parameters = (*(_input(op, port) for port in inputs), *results)
    return Builder(
        op,
        parameters,
        settings=tuple(a.spelled for a in op.attributes if a not in passed and a not in holders),
        passed_attributes=sum(1 << each.index for each in passed),
        declares_results=bool(results),
    )


class View(BaseView):
    @cached_property
    def builders(self) -> list[Builder]:
        # thlo_builder_finish makes the one op that holds symbols.
        return [
            builder(op, op.name not in self.numbers.grouped_builders)
            for op in self.table.ops
            if Trait.SYMBOL_TABLE not in op.traits
        ]
