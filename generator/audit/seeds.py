"""The programs that a search starts from: the row's own, and its example in every dtype."""

import json
import re
from collections.abc import Iterator

from ..emit.dtype_sweeps import principal
from ..emit.programs import SIGNATURE, Program, Tensor, listed
from ..table.model import QUANTIZED, Edits, Op, Table
from .cases import BARE, GRID, Case, Stored, Values

ONE_OF_EACH_CLASS = ("i1", "i32", "ui32", "f32", "c64", "index", *QUANTIZED)
WRITTEN_REGION = re.compile(
    r"\{\s*(?:\^bb0\((.*?)\):)?.*stablehlo\.return[^:]*: (.*?)\s*\}\s*", re.DOTALL
)


def _plain(op: Op, edits: Edits) -> Values:
    """Without the values of tensors, but for integers that a rule may read."""
    values = json.loads(json.dumps(edits).replace("$dtype", Program(op).dtype))

    def bare(written: object, is_operand: bool) -> str:
        tensor = Tensor.parse(written)
        read = is_operand and "checked_at_run" in op.traits and re.match("u?i", tensor.element)
        return str(written) if read or tensor.contents.startswith("%") else tensor.short

    dense = [port for port in op.attributes if port.form.kind == "elements"]
    for port in (*op.operands, *op.results, *dense):
        if (value := values.get(port.name)) is not None:
            items = [bare(each, port in op.operands) for each in listed(value)]
            values[port.name] = items if port.variadic or isinstance(value, list) else items[0]
    return dict(values)


def start(table: Table, op: Op) -> Stored:
    """The process grid is left unknown, as it is to a verifier. Checks of values are left out."""
    base = _plain(op, op.example or {})
    if "check.expect" in base.get("closing", ""):  # jaxlib cannot read them
        del base["closing"]
    return Stored(table, op, {key: value for key, value in base.items() if key not in GRID})


def written_edits(op: Op) -> list[Values]:
    """The example, and each edit of it that the row has."""
    edits = [
        {key: value for key, value in (op.example or {}).items() if key in GRID},
        *op.more_examples,
        *(port.broken_by for port in op.ports.values()),
        *(version.broken_by for rule in op.rules for version in rule.versions),
        *(
            each
            for difference in op.differences
            for each in (difference.accepts, difference.refuses)
        ),
    ]
    return [_plain(op, each) for each in edits if each is not None]


def _as_signature(written: object) -> object:
    if found := WRITTEN_REGION.fullmatch(str(written)):
        sides = (", ".join(re.findall(r"tensor<([^<>]*)>", side or "")) for side in found.groups())
        return "({}) -> ({})".format(*sides)
    return written


def with_signatures(op: Op, values: Values) -> Values:
    """Regions as signatures and operands as arguments, whose types can then be edited."""
    changed: Values = {"setup": None} if op.results else {}
    for port in op.ports.values():
        if (value := values.get(port.name)) is not None and isinstance(value, str | list):
            items = [_as_signature(each) for each in listed(value)]
            items = [each.partition(" = %")[0] if isinstance(each, str) else each for each in items]
            changed[port.name] = items if isinstance(value, list) else items[0]
    return values | changed


def _opened(written: object, element: str) -> object:
    if isinstance(written, list):
        return [_opened(each, element) for each in written]
    text = str(written)
    whole = re.compile(rf"(?<![A-Za-wyz_:]){re.escape(element)}(?![\w:])(?<!complex<f\d\d)")
    short = text.partition(" = ")[0] if SIGNATURE.fullmatch(text) else Tensor.parse(text).short
    return whole.sub("$T", short) if whole.search(short) and "{" not in text[:1] else written


def dtype_sweeps(stored: Stored) -> Iterator[Case]:
    """The data in each dtype, and each tensor alone in one dtype of each class."""
    op, data = stored.op, principal(stored.op)
    values = with_signatures(op, stored.base)
    ports = [p for p in (*op.operands, *op.results) if values.get(p.name)]
    tensors = [p for p in ports if "tensor" in p.kinds or "number" in p.kinds]
    if data in tensors and data:
        element = Tensor.parse(listed(values[data.name])[0]).element
        names = [
            p.name for p in tensors if p.allowed.members >= data.allowed.members - {"per_axis"}
        ]
        names += [p.name for p in op.regions]
        names += [p.name for p in op.attributes if p.form.kind in ("elements", "symbol")]
        opened = {name: _opened(values[name], element) for name in names if values.get(name)}
        edits = difference(stored.base, values | opened)
        yield from (Case(edits, dtype) for dtype in (*stored.table.dtypes, *QUANTIZED))
    for port in tensors:
        first = Tensor.parse(listed(values[port.name])[0])
        edits = {port.name: _opened(values[port.name], first.element.removeprefix(BARE))}
        narrow = len(port.allowed.members) < len(stored.table.sets["integer"])
        dtypes = (*stored.table.dtypes, *QUANTIZED) if narrow else ONE_OF_EACH_CLASS
        has_element = first.is_plain or first.short.startswith(BARE)
        yield from (Case(edits, dtype) for dtype in dtypes if has_element)


def difference(base: Values, values: Values) -> Values:
    return {key: values.get(key) for key in base | values if values.get(key) != base.get(key)}
