"""The generated verifiers, and the names that they share with the rest of the C."""

from ...table.model import Op
from .. import lower, verifiers
from . import BaseView


class View(BaseView):
    attribute_constant = staticmethod(lower.attribute_constant)
    function_body = staticmethod(lower.function_body)
    label_constant = staticmethod(verifiers.label_constant)
    member = staticmethod(verifiers.member)

    def functions(self, op: Op) -> list[verifiers.CFunction]:
        return verifiers.compile_op(op, self.table)
