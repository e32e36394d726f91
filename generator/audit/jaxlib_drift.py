"""Compares the table with the installed jaxlib: ops, their inputs, enum cases and element types.

A newer jaxlib shows here what the table is about to lack. An older one lacks what the table has,
which is not reported.
"""

import inspect
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from ..project import HOME, Project
from ..table.model import Enum, Op, Table
from .report import Gap

DIALECTS = ("stablehlo", "chlo")
SEGMENTS = {"operandSegmentSizes", "resultSegmentSizes"}  # which MLIR adds by itself
INTEGER_WIDTHS = (1, 2, 3, 4, 6, 8, 16, 32, 64, 128)


@dataclass(frozen=True)
class Signature:
    """An op as jaxlib's generated bindings build it."""

    operands: tuple[bool, ...]  # whether each takes any number
    attributes: frozenset[str]
    regions: int  # not counting a variadic one

    @staticmethod
    def of(view: Any) -> "Signature":
        source = inspect.getsource(view.__init__)
        added = re.findall(r"operands\.(?:append|extend)\((_get_op_results_or_values)?", source)
        return Signature(
            tuple(map(bool, added)),
            frozenset(re.findall(r'attributes\["(\w+)"\]', source)),
            view._ODS_REGIONS[0],
        )


def _subclasses(module: object, base: type) -> list[Any]:
    classes = [each for each in vars(module).values() if inspect.isclass(each)]
    return [each for each in classes if issubclass(each, base) and each is not base]


class Jaxlib:
    def __init__(self) -> None:
        self._ir = import_module("jaxlib.mlir.ir")
        self._context = import_module("jax.interpreters.mlir").make_ir_context()
        self._context.allow_unregistered_dialects = True
        modules = [import_module(f"jaxlib.mlir.dialects._{name}_ops_gen") for name in DIALECTS]
        self.version: str = import_module("jaxlib.mlir.dialects.stablehlo").get_current_version()
        self.ops = {
            each.OPERATION_NAME: Signature.of(each)
            for module in modules
            for each in _subclasses(module, self._ir.OpView)
        }

    def _error(self, parse: Any, text: str) -> str:
        try:
            parse(text, self._context)
        except self._ir.MLIRError as error:
            return str(error)
        return ""

    def cases(self, enum: Enum) -> list[str]:
        """Its parser lists them when it is given another."""
        text = f"#{enum.name}<_>" if enum.dotted else f"#{enum.dialect}<{enum.mnemonic} _>"
        found = re.search(r"to be one of: (.*)", self._error(self._ir.Attribute.parse, text))
        cases = found[1].split(", ") if found else []
        return [case for case in cases if not case.endswith("_INVALID")]  # which no op takes

    def element_types(self) -> Iterator[str]:
        """Those of MLIR's that a tensor may hold in StableHLO."""
        kinds = _subclasses(self._ir, self._ir.FloatType)
        floats = [str(each.get(self._context)) for each in kinds]
        integers = [f"{sign}i{bits}" for sign in ("", "u", "s") for bits in INTEGER_WIDTHS]
        for element in (*integers, *floats, *(f"complex<{each}>" for each in floats)):
            tensor = f"tensor<2x{element}>"
            text = f"func.func @f(%x: {tensor}) {{ stablehlo.add %x, %x : {tensor} return }}"
            if not self._error(self._ir.Module.parse, text):
                yield element


def _compare(op: Op, theirs: Signature, both_ways: bool) -> Iterator[str]:
    operands = tuple(each.variadic for each in op.operands)
    attributes = {each.spelled for each in op.attributes if not each.holder}
    regions = sum(not each.variadic for each in op.regions)
    if operands == (True,) and "operandSegmentSizes" in attributes:
        operands = theirs.operands  # the row takes them as one list, and cuts it itself
    if operands != theirs.operands and (both_ways or len(operands) < len(theirs.operands)):
        yield f"takes {_operands(theirs.operands)}, and its row {_operands(operands)}"
    for name in sorted(theirs.attributes - attributes):
        yield f"has the attribute `{name}`, which its row lacks"
    for name in sorted(attributes - theirs.attributes - SEGMENTS) if both_ways else ():
        yield f"lacks its row's attribute `{name}`"
    if regions != theirs.regions:
        yield f"has {theirs.regions} regions, and its row {regions}"


def _operands(variadic: tuple[bool, ...]) -> str:
    return "(" + ", ".join("any number" if each else "one" for each in variadic) + ")"


def _differences(table: Table, jaxlib: Jaxlib) -> Iterator[tuple[str, str]]:
    rows = {op.name: op for op in table.ops if op.dialect in DIALECTS}
    both_ways = rows.keys() <= jaxlib.ops.keys() or not jaxlib.ops.keys() <= rows.keys()
    for name, theirs in sorted(jaxlib.ops.items()):
        problems = _compare(rows[name], theirs, both_ways) if name in rows else ["has no row"]
        yield from ((name, problem) for problem in problems)
    for enum in [each for each in table.enums.values() if each.dialect in DIALECTS]:
        cases = jaxlib.cases(enum)
        if not cases:
            yield enum.name, "is not an enum whose cases can be listed"
        for case in [case for case in cases if case not in enum.cases]:
            yield enum.name, f"has the case {case}, which the table lacks"
    taken = {table.dtypes[name].spelling for name in table.sets["unquantized"]}
    for element in sorted(set(jaxlib.element_types()) - taken):
        yield element, "is an element type that the table lacks"


def gaps(table: Table) -> Iterator[Gap]:
    jaxlib = Jaxlib()
    for name, problem in _differences(table, jaxlib):
        yield Gap(name, "", f"in jaxlib's StableHLO {jaxlib.version} {problem}")


def main() -> int:
    found = list(gaps(Project(HOME, HOME / "generated").read()[0]))
    print("\n".join(map(str, found)) or "The table has all that this jaxlib has.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
