"""Which ops and dtypes a build keeps: all of them, or those of some programs (`--ops-from`)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .errors import BadTableError, Origin, TableError
from .table.kinds import Trait
from .table.model import Op, Table

BYTECODE_MAGIC = b"ML\xefR"
OP_NAME = re.compile(r"\b[a-z]\w*\.[\w-]+")
ELEMENT = re.compile(r"(?:tensor|memref)<\s*(?:[\d?*]+\s*x\s*)*(complex<\w+>|\w+)")
QUANTIZED = re.compile(r"quant\.uniform<\s*(u?)i?(\d+)[^>]*?(?:>\s*)?:\s*([a-z]\w+)")
DYNAMIC = re.compile(r"\?x|dynamic_(?!slice|update_slice)|_dimension_size")
NOT_CODE = re.compile(r"(?m)^\s*//.*|\bpadding = dense<[^>]*> : tensor<\w+>")


@dataclass(frozen=True)
class Selection:
    ops: frozenset[str]  # by key
    dtypes: frozenset[str]
    is_whole: bool = False

    @staticmethod
    def whole(table: Table) -> "Selection":
        return Selection(frozenset(op.key for op in table.ops), frozenset(table.dtypes), True)


def _is_structure(op: Op) -> bool:
    """What any program is written with, often without the dialect's name."""
    always = {Trait.TERMINATOR, Trait.SYMBOL_TABLE, Trait.CONSTANT}
    return op.dialect == "func" or not always.isdisjoint(op.traits)


def _made_by_refining(found: set[Op], table: Table, root: Path) -> set[Op]:
    """What dynamic ops may be replaced with, once their shapes are known."""
    text = "".join(path.read_text("utf-8") for path in root.glob("runtime/refine/*.c"))
    named = {name.lower() for name in re.findall(r"THLO_OP_(\w+)", text)}
    named |= {form.op.identifier for op in found for form in op.static_forms}
    return {op for op in table.ops if op.identifier in named}


def _in_text(text: str, table: Table) -> tuple[set[Op], set[str]]:
    code = NOT_CODE.sub("", text)
    held = set(ELEMENT.findall(code))
    for sign, bits, expressed in QUANTIZED.findall(code):
        held |= {f"{sign}i{bits}", expressed}
    words = set(OP_NAME.findall(code))
    dtypes = {name for name, dtype in table.dtypes.items() if dtype.spelling in held}
    return {op for op in table.ops if op.name in words}, dtypes


def _in_bytecode(contents: bytes, table: Table) -> tuple[set[Op], set[str]]:
    """Its ops are named in its table of strings. Its dtypes are numbers, so all are kept."""
    strings = b" ".join(re.findall(rb"[\w-]+(?=\0)", contents)).decode()
    words = set(re.sub(r"_v\d+\b", "", strings).split())
    ops = {op for op in table.ops if op.mnemonic in words}
    return ops, set(table.dtypes)


def select(table: Table, programs: Sequence[Path], root: Path) -> Selection:
    if not programs:
        return Selection.whole(table)
    ops = {op for op in table.ops if _is_structure(op)}
    dtypes: set[str] = set()
    for path in programs:
        contents = path.read_bytes()
        text = None if BYTECODE_MAGIC in contents else contents.decode("utf-8-sig", "replace")
        found, held = _in_bytecode(contents, table) if text is None else _in_text(text, table)
        if not found:
            message = "names no op of the table; is it a program, in UTF-8 or as bytecode?"
            raise BadTableError([TableError(Origin(str(path), 1), message)])
        if text is None or DYNAMIC.search(text):
            found |= _made_by_refining(found, table, root)
        ops |= found
        dtypes |= held
    return Selection(frozenset(op.key for op in ops), frozenset(dtypes))
