"""What the visitor, the matchers and the op facts need to know of each op."""

from dataclasses import dataclass

from ...sources import Sources
from ...table.model import Op, Table, Value
from .. import c_text
from .builder import parameter_name


@dataclass(frozen=True)
class Matcher:
    op: Op

    @property
    def _names(self) -> list[str] | None:
        """None if the op takes any number of operands, which then come as one list."""
        if any(each.variadic for each in self.op.operands):
            return None
        return [parameter_name(each.name) for each in self.op.operands]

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


def op_class(op: Op) -> str:
    """The handler that a visitor falls back to."""
    if "elementwise" not in op.traits or any(each.variadic for each in op.operands):
        return "any"
    return {1: "elementwise_unary", 2: "elementwise_binary"}.get(len(op.operands), "any")


def names(table: Table, sources: Sources) -> dict[str, object]:
    def dtypes_taken(operand: Value, numbers: dict[str, int]) -> str:
        members = operand.allowed.members if operand.kinds else table.dtypes
        holds_elements = not operand.kinds or set(operand.kinds) != {"token"}
        return hex(sum(1 << numbers[m] for m in members if m in table.dtypes and holds_elements))

    return {
        "matchers": [Matcher(op) for op in table.ops if op.results],
        "op_class": op_class,
        "ops_by_name": {op.name: op for op in table.ops},
        "dtypes_taken": dtypes_taken,
    }
