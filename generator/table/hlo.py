"""XLA's opcodes, and where each must agree with the row of its op."""

from collections.abc import Collection, Sequence

from ..errors import Problems, TableError, unknown
from .kinds import Trait, ValueKind
from .load import Mapping
from .model import HloOpcode, Named, Op

MOST_OPCODES = 256  # they fit in a byte


def _facts(op: Op) -> dict[str, object]:
    variadic = any(operand.variadic for operand in op.operands)
    return {
        "name": op.mnemonic,
        "arity": None if variadic else len(op.operands),
        "commutative": Trait.COMMUTATIVE in op.traits,
        "async": any(ValueKind.FUTURE in port.kinds for port in (*op.operands, *op.results)),
    }


def _compare(opcode: HloOpcode, op: Op, row: Mapping, problems: Problems) -> None:
    theirs = (opcode.identifier, opcode.arity, opcode.commutative, opcode.is_async)
    for (fact, ours), value in zip(_facts(op).items(), theirs, strict=True):
        if ours != value and fact not in row.part("differs"):
            shown = ["variadic" if each is None else each for each in (value, ours)]
            problems.add(
                row.origin,
                f"its {fact} is {shown[0]} here but {shown[1]} at {op.origin.place};"
                f" mend one, or say why under `differs: {{{fact}: ...}}`",
            )
        elif ours == value and fact in row.part("differs"):
            problems.add(row.at("differs"), f"its {fact} does not differ from {op.name}'s")


def _opcode(name: str, row: Mapping, ops: dict[str, Op], numbered: Collection[str]) -> HloOpcode:
    key = row.get("op", name.replace("-", "_"))
    if "no_op" in row and key in ops:
        raise TableError(row.origin, f"says that it has no op, but the table has `{key}`")
    if "no_op" not in row and key not in ops and Named(key).name not in numbered:
        fix = "name it under `op`, or say why there is none under `no_op`"
        raise TableError(row.origin, f"{unknown('op', key, ops)} ({fix})")
    return HloOpcode(
        name=name,
        arity=None if row["arity"] == "variadic" else row["arity"],
        commutative=row.get("commutative", False),
        is_async=row.get("async", False),
        op=ops.get(key),
        no_op=row.get("no_op", ""),
    )


def read(
    rows: Mapping, ops: Sequence[Op], numbered: Collection[str], problems: Problems
) -> tuple[HloOpcode, ...]:
    """An op that once had a number may be missing here: its loss is the lock file's to judge."""
    by_key = {op.key: op for op in ops}
    opcodes = []
    for name, row in rows.items():
        with problems.collect():
            opcodes.append(opcode := _opcode(name, row, by_key, numbered))
            if opcode.op:
                _compare(opcode, opcode.op, row, problems)
    if len(opcodes) > MOST_OPCODES:
        problems.add(rows.origin, f"XLA's opcodes must fit in a byte, and there are {len(opcodes)}")
    return tuple(opcodes)
