"""What the visitor, the matchers and the op facts need to know of each op."""

from dataclasses import dataclass

from ...table.kinds import Trait, ValueKind
from ...table.model import Op, Value
from .. import c_text
from . import BaseView
from .builder import named_operands, parameter_name


@dataclass(frozen=True)
class Matcher:
    op: Op

    @property
    def _names(self) -> list[str] | None:
        """None if the op takes any number of operands, which then come as one list."""
        operands = named_operands(self.op)
        if any(each.variadic or each.optional for each in operands):
            return None
        return [parameter_name(each.name) for each in operands]

    def prototype(self, ending: str) -> str:
        parameters = ["const thlo_pattern *const *operands", "size_t count"]
        if self._names is not None:
            parameters = [f"const thlo_pattern *{name}" for name in self._names]
        call = c_text.call(f"thlo_match_{self.op.identifier}", "thlo_pattern_set *set", *parameters)
        return "\n".join(c_text.lay_out("const thlo_pattern *", call, ending, 0))

    @property
    def body(self) -> str:
        operands = ["operands", "count"]
        if self._names is not None:
            listed = f"(const thlo_pattern *[]){{{', '.join(self._names)}}}"
            operands = [listed if self._names else "NULL", str(len(self._names))]
        opcode = f"THLO_OP_{self.op.identifier.upper()}"
        call = c_text.call("thlo_pattern_op", "set", opcode, *operands)
        return "\n".join(c_text.lay_out("return ", call, ";", 1))


class View(BaseView):
    @property
    def matchers(self) -> list[Matcher]:
        return [Matcher(op) for op in self.table.ops if op.results]

    @property
    def handlers(self) -> list[str]:
        """The visitor's members, in the order of opcodes. A retired op keeps its place."""
        members = {op.name: f"on_{op.identifier}" for op in self.table.ops}
        numbered = sorted(self.numbers.ops.items(), key=lambda pair: pair[1])
        return [members.get(name, f"unused_{number}") for name, number in numbered]

    @staticmethod
    def op_class(op: Op) -> str:
        """The handler that a visitor falls back to."""
        if Trait.ELEMENTWISE not in op.traits or any(each.variadic for each in op.operands):
            return "any"
        return {1: "elementwise_unary", 2: "elementwise_binary"}.get(len(op.operands), "any")

    def dtypes_taken(self, operand: Value) -> str:
        dtypes = self.table.dtypes
        members = dtypes.keys() & operand.allowed.members if operand.kinds else dtypes.keys()
        holds_elements = set(operand.kinds) != {ValueKind.TOKEN}
        return hex(sum(1 << self.numbers.dtypes[name] for name in members if holds_elements))
