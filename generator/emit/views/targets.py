"""A target's compiled form and its support page, and the functions that its rules may call."""

from ...formulas.sorts import Function
from ...table.kinds import Trait
from ...table.model import Claim, Target
from .. import target_file
from . import BaseView

# By sort: its thlo_term_kind bits.
KINDS = {
    "bool": "TAKES(TRUTH)",
    "int": "TAKES(INT)",
    "real": "TAKES(REAL)",
    "str": "TAKES(STRING)",
    "enum": "TAKES(STRING)",
    "elem": "TAKES(ELEMENT)",
    "type": "TAKES(TYPE)",
    "typed": "TAKES(TYPE) | TAKES(ELEMENT)",
    "func": "TAKES(FUNCTION)",
    "attr": "TAKES(ATTR)",
    "T": "THLO_TAKES_ANY",
}
MOST_PARAMETERS = 6  # as THLO_MOST_PARAMETERS


class View(BaseView):
    format = target_file.FORMAT
    string = staticmethod(target_file.string)

    @property
    def functions(self) -> list[Function]:
        return [f for f in self.table.functions.values() if len(f.parameters) <= MOST_PARAMETERS]

    @staticmethod
    def parameters(function: Function) -> str:
        sorts = function.parameters.values()
        nests = str(function.name == "at").lower()  # its position may be a list of them
        return (
            ", ".join(f"{{{KINDS[sort.base]}, {sort.depth}, {nests}}}" for sort in sorts) or "{0}"
        )

    def dtypes(self, target: Target) -> str:
        return target_file.Writer(self.table).dtypes(target.dtypes)

    def limits(self, target: Target) -> list[str]:
        return [target_file.Writer(self.table).limit(each) for each in target.limits]

    def claim(self, claim: Claim) -> str:
        return target_file.Writer(self.table, claim.op).claim(claim)

    def listed(self, names: frozenset[str]) -> str:
        """In the table's order."""
        return ", ".join(n for n in (*self.table.dtypes, *self.table.sets) if n in names) or "none"

    def claimed(self, claim: Claim) -> str:
        ports: dict[frozenset[str], list[str]] = {}
        for name, dtypes in claim.dtypes.items():
            ports.setdefault(dtypes, []).append(name)
        if len(ports) == 1:
            return self.listed(next(iter(ports)))
        return "; ".join(f"{', '.join(names)}: {self.listed(key)}" for key, names in ports.items())

    def lacking(self, target: Target) -> list[str]:
        """The ops that it does not have, of the dialects that it has any of."""
        claimed = {claim.op for claim in target.claims}
        dialects = {op.dialect for op in claimed}
        ops = (op for op in self.table.ops if op.dialect in dialects and op not in claimed)
        return [op.key for op in ops if Trait.TERMINATOR not in op.traits]
