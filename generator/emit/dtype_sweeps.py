"""An op's example again with its element type left open, for a test that tries each dtype.

In the text, `$T` is the element type, `$S` what it is stored as, `$ONE` a literal of that, and `$R`
the element type of a lone result. `@inputs` makes the operands, so that none is a constant
of `@main`.
"""

import re
from dataclasses import dataclass, replace

from ..sources import Sources
from ..table.kinds import FormKind, ValueKind
from ..table.model import Edits, Op, Table, Value
from .programs import Program, Tensor, function, listed
from .verifiers import mask


@dataclass(frozen=True)
class OpenProgram:
    text: str
    result: str  # the first guess for `$R`


@dataclass(frozen=True)
class Sweep:
    programs: list[OpenProgram]
    mask: str
    grid: list[object]


def principal(op: Op) -> Value | None:
    """The tensor with the widest choice of dtypes: the data, and not an index or a predicate."""
    example = op.example or {}
    tensors = [
        p
        for p in (*op.operands, *op.results)
        if ValueKind.TENSOR in p.kinds and example.get(p.name)
    ]
    return max(tensors, key=lambda port: len(port.allowed.members), default=None)


class _Opener:
    def __init__(self, op: Op, data: Value, edits: Edits) -> None:
        self._op, self._data = op, data
        self._values = {**(op.example or {}), **edits}
        self._element = Tensor.parse(listed(self._values[data.name])[0]).element
        self._pattern = re.compile(rf"(?<![A-Za-wyz_]){re.escape(self._element)}(?!\w)")
        self._setup = str(self._values.get("setup", "")).splitlines()
        self._literals = [  # attributes of the data's type; they and the operands become all ones
            attribute.name
            for attribute in op.attributes
            if attribute.form.kind is FormKind.ELEMENTS
            and Tensor.parse(self._values.get(attribute.name)).element == self._element
        ]
        self._makers: list[str] = []
        self._made: list[Tensor] = []

    def _open(self, written: object) -> object:
        if isinstance(written, list):
            return [self._open(each) for each in written]
        return self._pattern.sub("$T", written) if isinstance(written, str) else written

    def _operand(self, port: Value, written: object) -> str:
        tensor = Tensor.parse(written)
        if tensor.short.startswith("bare ") or tensor.element == "index":
            return str(written)  # `convert` can make neither
        follows = port.allowed.members >= self._data.allowed.members - {"per_axis"}
        opened = Tensor.parse(self._open(tensor.short))
        if (
            tensor.short == "token"
            or not (follows or "!quant" in tensor.short)
            or opened.short == tensor.short
        ):
            return (
                str(written)
                if tensor.contents or tensor.short == "token"
                else self._input(tensor, tensor)
            )
        if not tensor.contents.startswith("%"):
            return self._input(tensor, opened)
        name = f"%opened{len(self._setup)}"
        self._setup.append(
            f"{name} = stablehlo.convert {tensor.contents} : ({tensor.type}) -> {opened.type}"
        )
        return f"{opened.short} = {name}"

    def _input(self, tensor: Tensor, opened: Tensor) -> str:
        name = f"%made{len(self._made)}"
        source = (
            tensor if tensor.contents and not self._literals else Tensor(tensor.shape + "i32", "1")
        )
        source_type = source.elements.rpartition(" : ")[2]
        stored = "$S" if opened.element == "$T" else opened.storage
        self._made.append(Tensor(tensor.shape + stored, name))
        self._makers.append(f"{name}_ = stablehlo.constant {source.elements}")
        self._makers.append(
            f"{name} = stablehlo.convert {name}_ : ({source_type}) -> {self._made[-1].type}"
        )
        return opened.short

    def program(self) -> OpenProgram:
        op, values = self._op, self._values
        edits = {port.name: self._open(values.get(port.name)) for port in op.regions}
        edits |= {"prelude": self._open(values.get("prelude", ""))}
        for name in self._literals:
            edits[name] = f"{Tensor.parse(values[name]).shape}$S = $ONE"
        for port in op.operands:
            edits[port.name] = [self._operand(port, each) for each in listed(values.get(port.name))]
        results = {
            p.name: [Tensor.parse(self._open(each)) for each in listed(values.get(p.name))]
            for p in op.results
        }
        flat = [tensor for tensors in results.values() for tensor in tensors]
        lone = len(flat) == 1 and self._data not in op.results and flat[0].is_plain
        for name, tensors in results.items():
            shorts = [replace(t, short=t.shape + "$R") if lone else t for t in tensors]
            edits[name] = [t.short + (" = 0" if t.is_plain else "") for t in shorts]
        program = Program(op, {**values, **edits, "setup": "\n".join(self._setup)}, to_run=True)
        made = {tensor.contents: tensor for tensor in self._made}
        text = (
            program.without_expected + "\n".join(function("inputs", [], self._makers, made)) + "\n"
        )
        return OpenProgram(text, flat[0].element if lone else "")


def opened(op: Op, data: Value, edits: Edits) -> OpenProgram:
    return _Opener(op, data, edits).program()


def sweep(op: Op, table: Table, sources: Sources) -> Sweep | None:
    data = principal(op)
    if not data or op.identifier in sources.controls:
        return None
    programs = [opened(op, data, edits) for edits in ({}, *op.more_examples)]
    return Sweep(programs, mask(data.allowed, table), Program(op).grid)
