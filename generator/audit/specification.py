"""Drift between the specification's text and what the rows were written from.

spec/specification.json keeps no text of it: only digests, and the dtypes that each tensor may have.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..table.model import HOME_DIALECT, Op, Table, label_order
from .report import Gap

RECORD_FILE = "specification.json"
Digests = dict[str, dict[str, str]]  # by op and label; an input's is its name, a space and a digest

OP_SECTION = re.compile(r"^### (\w+)\n(.*?)(?=^#{2,3} |\Z)", re.MULTILINE | re.DOTALL)
PART = re.compile(r"^#### ([^\n]+)\n(.*?)(?=^#### |\Z)", re.MULTILINE | re.DOTALL)
INPUT_ROW = re.compile(r"^\| *\((I\d+)\) *\|([^|]*)\|([^|]*)\|", re.MULTILINE)
BULLET = re.compile(r"^( *)\* (?:\((C\d+)\))?(.*?)(?=^ *\* |\Z)", re.MULTILINE | re.DOTALL)
PORT_ROW = re.compile(r"^\|(?: *\(I\d+\) *\|)? *`(\w+)` *\|([^|]*)\|", re.MULTILINE)
KINDS = {
    "boolean": r"boolean",
    "signed": r"\bsigned integer",
    "integer": r"(?<!signed )integer",
    "float": r"floating-point",
    "complex": r"complex",
}
LABELLED_PARTS = {"Inputs": "I", "Constraints": "C"}


@dataclass(frozen=True)
class Record:
    ops: Digests = field(default_factory=dict)
    parts: Digests = field(default_factory=dict)  # by op and heading, such as Semantics
    dtypes: dict[str, dict[str, str]] = field(default_factory=dict)  # by op and tensor: sets' names

    def allowed(self, table: Table, op: Op, port: str) -> frozenset[str] | None:
        """What the specification lets a tensor hold, if it says."""
        names = self.dtypes.get(op.key, {}).get(port)
        members = (table.sets.get(name, [name]) for name in (names or "").split())
        return frozenset().union(*members) if names else None


def _digest(text: str) -> str:
    """Blind to how the lines are wrapped."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12]


def _constraints(text: str) -> dict[str, str]:
    """A constraint's text, with the conditions that it stands under and the items under it."""
    texts: dict[str, str] = {}
    enclosing: list[tuple[int, str, str]] = []  # indent, label and text
    for indent, label, body in BULLET.findall(re.sub(r"<!--.*?-->", "", text)):
        enclosing = [each for each in enclosing if each[0] < len(indent)]
        owner = next((each[1] for each in reversed(enclosing) if each[1]), "")
        if label:
            texts[label] = texts.get(label, "") + "".join(each[2] for each in enclosing) + body
        elif owner:
            texts[owner] += body
        enclosing.append((len(indent), label, body))
    return {label: _digest(text) for label, text in texts.items()}


def _dtypes(description: str) -> str:
    """Reads a table's cell such as `tensor of integer type or per-tensor quantized tensor`."""
    if not re.search(r"\btensors?\b(?! constant| future)", description):
        return ""
    names = [name.removeprefix("s") for name in re.findall(r"`(\w+)`", description)]
    names += [name for name, words in KINDS.items() if re.search(words, description)]
    if not names and not description.strip().startswith("quantized"):
        names = ["unquantized"]
    if "quantized" in description:
        names.append("per_tensor" if "per-tensor" in description else "quantized")
    return " ".join(names)


def read(path: Path) -> Record:
    found = Record()
    for name, section in OP_SECTION.findall(path.read_text("utf-8-sig")):
        parts = dict(PART.findall(section))
        if "Semantics" in parts:
            rows = INPUT_ROW.findall(parts.get("Inputs", ""))
            inputs = {label: f"{port.strip(' `')} {_digest(kind)}" for label, port, kind in rows}
            found.ops[name] = inputs | _constraints(parts.get("Constraints", ""))
            if introduction := section.partition("#### ")[0].strip():
                parts["Introduction"] = introduction
            found.parts[name] = {
                heading: _digest(re.sub(r"-{3,}", "", text)) for heading, text in parts.items()
            }
            ports = PORT_ROW.findall(parts.get("Inputs", "") + parts.get("Outputs", ""))
            found.dtypes[name] = {port: _dtypes(text) for port, text in ports if _dtypes(text)}
    return found


def recorded(spec: Path) -> Record:
    """An older file has only `ops`."""
    stored = json.loads((spec / RECORD_FILE).read_bytes())
    return Record(stored["ops"], stored.get("parts", {}), stored.get("dtypes", {}))


def record(spec: Path, found: Record) -> None:
    text = json.dumps({"format": 1, **asdict(found)}, indent=1)
    (spec / RECORD_FILE).write_text(text + "\n", "utf-8")


def _labels_drift(op: str, then: dict[str, str], now: dict[str, str]) -> Iterator[Gap]:
    for label in sorted(then.keys() | now.keys(), key=label_order):
        if label not in then or label not in now:
            yield Gap(op, label, f"is {'new in' if label in now else 'not in'} this specification")
        elif then[label] != now[label]:
            yield Gap(op, label, "has changed in this specification since its row was written")


def drift(then: Record, now: Record, to_reread: Callable[[str], str]) -> Iterator[Gap]:
    """`to_reread` names the code that implements an op."""
    for name in sorted(then.ops.keys() | now.ops.keys()):
        op = f"{HOME_DIALECT}.{name}"
        if name not in then.ops or name not in now.ops:
            yield Gap(op, "", f"is {'new in' if name in now.ops else 'not in'} this specification")
            continue
        labelled = list(_labels_drift(op, then.ops[name], now.ops[name]))
        yield from labelled
        before, after = then.parts.get(name, now.parts[name]), now.parts[name]
        for heading in sorted(before.keys() | after.keys()):
            reported = any(gap.label[0] == LABELLED_PARTS.get(heading) for gap in labelled)
            if before.get(heading) != after.get(heading) and not reported:
                yield Gap(
                    op, heading, f"has changed in this specification; reread {to_reread(name)}"
                )


def missing_rows(table: Table, record: Record) -> Iterator[Gap]:
    """Where the table and the recorded specification differ in ops, labels or the inputs' names."""
    ops = {op.key: op for op in table.ops}
    for name, labels in record.ops.items():
        if name not in ops:
            yield Gap(f"{HOME_DIALECT}.{name}", "", "is in the specification, but has no row")
            continue
        op = ops[name]
        inputs = {port.label: port.name for port in op.inputs}
        for label in sorted(labels.keys() | set(op.spec_labels), key=label_order):
            if label not in op.spec_labels:
                yield Gap(op.name, label, "is in the specification, but not in the row")
            elif label not in labels:
                yield Gap(op.name, label, "is in the row, but not in the specification")
            elif label in inputs and inputs[label] != labels[label].rpartition(" ")[0]:
                wanted = labels[label].rpartition(" ")[0]
                yield Gap(op.name, label, f"is called `{wanted}` in the specification")


def other_dtypes(table: Table, record: Record, op: Op) -> Iterator[Gap]:
    """Where the `spec` profile lets a tensor hold other dtypes than the specification does."""
    for port in (*op.operands, *op.results):
        wanted = record.allowed(table, op, port.name) or port.allowed.members
        for names, problem in (
            (wanted - port.allowed.members, "refuses {}, which the specification allows"),
            (port.allowed.members - wanted, "takes {}, which the specification does not allow"),
        ):
            if names:
                yield Gap(op.name, port.label, problem.format(", ".join(sorted(names))))
