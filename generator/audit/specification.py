"""Drift between the specification's text and what the rows were written from.

Only a digest of each input and constraint is kept, in spec/specification.json.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..table.model import HOME_DIALECT, Table, label_order
from .report import Gap

RECORD_FILE = "specification.json"
Digests = dict[str, dict[str, str]]  # by op and label; an input's is its name, a space and a digest

OP_SECTION = re.compile(r"^### (\w+)\n(.*?)(?=^#{2,3} |\Z)", re.MULTILINE | re.DOTALL)
PART = re.compile(r"^#### ([^\n]+)\n(.*?)(?=^#### |\Z)", re.MULTILINE | re.DOTALL)
INPUT_ROW = re.compile(r"^\| *\((I\d+)\) *\|([^|]*)\|([^|]*)\|", re.MULTILINE)
BULLET = re.compile(r"^( *)\* (?:\((C\d+)\))?(.*?)(?=^ *\* |\Z)", re.MULTILINE | re.DOTALL)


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


def read(path: Path) -> Digests:
    found: Digests = {}
    for name, section in OP_SECTION.findall(path.read_text("utf-8-sig")):
        parts = dict(PART.findall(section))
        if "Semantics" in parts:
            rows = INPUT_ROW.findall(parts.get("Inputs", ""))
            inputs = {label: f"{port.strip(' `')} {_digest(kind)}" for label, port, kind in rows}
            found[name] = inputs | _constraints(parts.get("Constraints", ""))
    return found


def recorded(spec: Path) -> Digests:
    return dict(json.loads((spec / RECORD_FILE).read_bytes())["ops"])


def record(spec: Path, digests: Digests) -> None:
    text = json.dumps({"format": 1, "ops": digests}, indent=1)
    (spec / RECORD_FILE).write_text(text + "\n", "utf-8")


def drift(then: Digests, now: Digests) -> Iterator[Gap]:
    for name in sorted(then.keys() | now.keys()):
        op = f"{HOME_DIALECT}.{name}"
        if name not in then or name not in now:
            yield Gap(op, "", f"is {'new in' if name in now else 'not in'} this specification")
            continue
        for label in sorted(then[name].keys() | now[name].keys(), key=label_order):
            if label not in then[name] or label not in now[name]:
                where = "new in" if label in now[name] else "not in"
                yield Gap(op, label, f"is {where} this specification")
            elif then[name][label] != now[name][label]:
                yield Gap(op, label, "has changed in this specification since its row was written")


def missing_rows(table: Table, digests: Digests) -> Iterator[Gap]:
    """Where the table and the recorded specification differ in ops, labels or the inputs' names."""
    ops = {op.key: op for op in table.ops}
    for name, labels in digests.items():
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
