"""Turns a row's example, with or without edits, into a program in MLIR's generic form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..table.kinds import FormKind
from ..table.model import HOME_DIALECT, Attribute, Edits, Form, Op, Value

WRITTEN_IN_FULL = ("tensor<", "tuple<", "memref<", "!stablehlo.", "!shape.", "bare ")
SIGNATURE = re.compile(r"\((.*)\) -> \((.*)\)(?: = ([\w.]+))?")
DIMENSIONS = re.compile(r"(?:(?:\d+|\?)x)*")
OPENINGS = {"conv": "raw "}  # what upstream wants before the fields of a struct
SCALAR_TYPES = {
    FormKind.INT: "i64",
    FormKind.INT32: "i32",
    FormKind.FLOAT32: "f32",
    FormKind.FLOAT64: "f64",
}


@dataclass(frozen=True)
class Raw:
    """An attribute's text, whatever form the row asks for."""

    text: str


@dataclass(frozen=True)
class Tensor:
    """`2x3xf32`, or `2xf32 = [1.0, 2.0]`, or `token = %made_in_setup`, or `bare index`."""

    short: str
    contents: str

    @staticmethod
    def parse(written: object) -> "Tensor":
        short, _, contents = str(written).partition(" = ")
        return Tensor(short.strip(), contents.strip())

    @property
    def type(self) -> str:
        if self.short == "token":
            return "!stablehlo.token"
        return f"tensor<{self.short}>" if self.is_plain else self.short.removeprefix("bare ")

    @property
    def element(self) -> str:
        return DIMENSIONS.sub("", self.short, count=1)

    @property
    def shape(self) -> str:
        return self.short.removesuffix(self.element)

    @property
    def is_plain(self) -> bool:
        """Whether it is a tensor, written in short."""
        return self.short != "token" and not self.short.startswith(WRITTEN_IN_FULL)

    @property
    def storage(self) -> str:
        found = re.match(r"!quant.uniform<(u?)i?(\d+)", self.element)
        return f"{found[1]}i{found[2]}" if found else self.element

    @property
    def elements(self) -> str:
        """As an attribute. A quantized tensor is written as its storage integers."""
        type_ = f"tensor<{self.shape}{self.storage}>" if self.is_plain else self.type
        return f"dense<{self.contents}> : {type_}"


def listed(written: object) -> list[object]:
    return [] if written is None else list(written) if isinstance(written, list) else [written]


def split_types(text: str) -> list[str]:
    """Splits at the commas that are outside angle brackets."""
    pieces, depth = [""], 0
    for character in text:
        depth += {"<": 1, ">": -1}.get(character, 0)
        if character == "," and not depth:
            pieces.append("")
        else:
            pieces[-1] += character
    return [piece.strip() for piece in pieces if piece.strip()]


def _literal(written: object) -> str:
    if isinstance(written, list):
        return f"[{', '.join(map(_literal, written))}]"
    return str(written).lower() if isinstance(written, bool) else str(written)


def _signature(inputs: Sequence[str], outputs: Sequence[str]) -> str:
    return f"({', '.join(inputs)}) -> ({', '.join(outputs)})"


def _types(text: str) -> list[str]:
    return [Tensor.parse(piece).type for piece in split_types(text)]


def _block(name: str, written: re.Match[str], terminator: str) -> tuple[str, list[str]]:
    """A block's arguments and ops: the named op on each pair, or anything of the right types."""
    inputs, outputs, op = _types(written[1]), _types(written[2]), written[3]
    arguments = [f"%{name}{index}" for index in range(len(inputs))]
    lines, results = [], []
    for index, output in enumerate(outputs):
        if not op and output in inputs:
            results.append(arguments[inputs.index(output)])
            continue
        taken = slice(index, None, len(outputs)) if op else slice(0)
        full = "example.value" if not op else op if "." in op else f"{HOME_DIALECT}.{op}"
        results.append(f"%{name}_out{index}")
        signature = _signature(inputs[taken], [output])
        lines.append(f'{results[-1]} = "{full}"({", ".join(arguments[taken])}) : {signature}')
    lines.append(f'"{terminator}"({", ".join(results)}) : {_signature(outputs, [])}')
    return ", ".join(map(": ".join, zip(arguments, inputs, strict=True))), lines


class Program:
    """`@main` holds the op. Where results have values, `@expected` returns those."""

    def __init__(self, op: Op, edits: Edits | None = None, *, to_run: bool = False) -> None:
        self._op, self._to_run = op, to_run
        self._values = {**(op.example or {}), **(edits or {})}
        first = [Tensor.parse(each) for each in self._example_tensors()][:1]
        self.dtype = first[0].element if first else "f32"
        self._parameters: list[str] = []
        self._lines: list[str] = str(self._values.get("setup", "")).splitlines()
        self._functions: list[str] = str(self._values.get("prelude", "")).splitlines()
        self.grid = [self._values.get(key, 0) for key in ("num_replicas", "num_partitions")]
        self.text = self._module()
        self.is_closed = not self._parameters

    def tensors(self, port: Value) -> list[Tensor]:
        written = listed(self._values.get(port.name))
        return [Tensor.parse(str(each).replace("$dtype", self.dtype)) for each in written]

    def _example_tensors(self) -> list[object]:
        example = self._op.example or {}
        ports = (*self._op.operands, *self._op.results)
        return [each for port in ports for each in listed(example.get(port.name))]

    def _module(self) -> str:
        op = self._op
        operands = [tensor for port in op.operands for tensor in self.tensors(port)]
        results = [tensor for port in op.results for tensor in self.tensors(port)]
        names = [self._operand(f"%in{index}", each) for index, each in enumerate(operands)]
        outputs = [f"%out{index}" for index in range(len(results))]
        regions = [
            self._region(f"{port.name}{index}_", each)
            for port in op.regions
            for index, each in enumerate(listed(self._values.get(port.name)))
        ]
        attributes = ", ".join(filter(None, map(self._entry, op.attributes)))
        self._lines.append(
            (f"{', '.join(outputs)} = " if outputs else "")
            + f'"{op.name}"({", ".join(names)})'
            + (f" ({', '.join(regions)})" if regions else "")
            + (f" {{{attributes}}}" if attributes else "")
            + f" : {_signature([t.type for t in operands], [t.type for t in results])}"
        )
        self._lines += str(self._values.get("closing", "")).splitlines()
        known = {name: t for name, t in zip(outputs, results, strict=True) if t.contents}
        known = known if self._to_run else {}
        lines = [*self._functions, *function("main", self._parameters, self._lines, known)]
        self.without_expected = "\n".join(lines) + "\n"
        if self._to_run:
            constants = [_constant(name, tensor) for name, tensor in known.items()]
            lines += function("expected", [], constants, known)
        return "\n".join(lines) + "\n"

    def _operand(self, name: str, tensor: Tensor) -> str:
        if tensor.contents.startswith("%"):
            return tensor.contents
        if tensor.contents and (self._to_run or "!quant" not in tensor.short):
            self._lines.append(_constant(name, tensor))
        else:
            self._parameters.append(f"{name}: {tensor.type}")
        return name

    def _region(self, name: str, written: object) -> str:
        found = SIGNATURE.fullmatch(str(written).replace("$dtype", self.dtype))
        if not found:
            return str(written).strip()
        arguments, lines = _block(name, found, "stablehlo.return")
        return "\n    ".join([f"{{ ^bb0({arguments}):", *lines]) + "\n  }"

    def _entry(self, attribute: Attribute) -> str:
        written, struct = self._values.get(attribute.name), attribute.form.struct
        if attribute.holder:
            return ""
        if written is None and struct:
            held = [each for each in self._op.attributes if each.holder == attribute]
            values = {each.spelled: self._values.get(each.name) for each in held}
            given = {name: value for name, value in values.items() if value is not None}
            written = given if given or (held and attribute.required) else None
        if written is None or (written is False and attribute.form.kind is FormKind.FLAG):
            return ""
        return f"{attribute.spelled} = {self._attribute(attribute.name, attribute.form, written)}"

    def _attribute(self, name: str, form: Form, written: object) -> str:
        if isinstance(written, Raw) or str(written).startswith(("#", "@", '"', "dense<")):
            return written.text if isinstance(written, Raw) else str(written)
        if form.is_list and isinstance(written, list):
            single = Form(form.kind, enum=form.enum, struct=form.struct)
            return f"[{', '.join(self._attribute(name, single, each) for each in written)}]"
        if form.enum and form.enum.dotted:
            return f"#{form.enum.name}<{written}>"
        if form.enum:
            return f"#{form.enum.dialect}<{form.enum.mnemonic} {written}>"
        if form.struct and isinstance(written, dict):
            fields = form.struct.fields
            keys = [key for key in {**fields, **written} if key in written]
            texts = [f"{key} = {self._field(key, fields.get(key), written[key])}" for key in keys]
            return f"#{form.struct.name}<{OPENINGS.get(form.struct.key, '')}{', '.join(texts)}>"
        return self._plain_attribute(name, form.kind, written)

    def _field(self, name: str, form: Form | None, written: object) -> str:
        if form and (form.enum or form.struct or isinstance(written, Raw)):
            return self._attribute(name, form, written)
        return _literal(written)

    def _plain_attribute(self, name: str, kind: FormKind, written: object) -> str:
        text = _literal(written)
        signature = SIGNATURE.fullmatch(text)
        match kind, written:
            case FormKind.INTS | FormKind.BOOLS, list(items):
                element = "i64" if kind is FormKind.INTS else "i1"
                return f"array<{element}: {text[1:-1]}>" if items else f"array<{element}>"
            case FormKind.MATRIX, list(rows):
                shape = f"{len(rows)}x{len(rows[0]) if rows else 2}"
                return f"dense<{text if any(rows) else ''}> : tensor<{shape}xi64>"
            case FormKind.ELEMENTS, _:
                return Tensor.parse(written).elements
            case FormKind.FLAG, _:
                return "unit"
            case FormKind.STRING, _:
                return f'"{text}"'
            case FormKind.SIGNATURE, _ if signature:
                return _signature(_types(signature[1]), _types(signature[2]))
            case FormKind.SYMBOL, _ if signature:
                arguments, lines = _block(name, signature, "func.return")
                outputs = ", ".join(_types(signature[2]))
                self._functions.append(f"func.func private @{name}({arguments}) -> ({outputs}) {{")
                self._functions += [*(f"  {line}" for line in lines), "}"]
                return f"@{name}"
        return f"{text} : {SCALAR_TYPES[kind]}" if kind in SCALAR_TYPES else text


def _constant(name: str, tensor: Tensor) -> str:
    dialect = "arith" if tensor.element == "index" else HOME_DIALECT
    return f'{name} = "{dialect}.constant"() {{value = {tensor.elements}}} : () -> {tensor.type}'


def function(
    name: str, parameters: list[str], lines: list[str], returned: dict[str, Tensor]
) -> list[str]:
    types = ", ".join(tensor.type for tensor in returned.values())
    values = f" {', '.join(returned)} : {types}" if returned else ""
    return [
        f"func.func @{name}({', '.join(parameters)}) -> ({types}) {{",
        *(f"  {line}" for line in lines),
        f"  func.return{values}",
        "}",
    ]
