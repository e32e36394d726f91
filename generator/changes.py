"""Says what a regeneration changed, in terms of ops and labels."""

import hashlib
import json
from collections.abc import Iterator, Mapping

from .emit.kernels import Entry
from .table.model import Table

MANIFEST_FILE = "manifest.json"
Manifest = dict[str, dict[str, str]]  # a digest of each part of each op


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def manifest(table: Table, entries: Mapping[str, Entry]) -> Manifest:
    found: Manifest = {}
    for op in table.ops:
        parts: dict[str, list[object]] = {label: [] for label in op.labels}
        for port in op.ports.values():
            parts[port.label] += [port.name, port.wanted]
        for rule in op.rules:
            parts[rule.label] += [(v.profiles, v.text, v.bounds) for v in rule.versions]
        parts |= {
            f"`{name}`": [formula] for name, formula in (*op.lets.items(), *op.defaults.items())
        }
        parts |= {"summary": [op.summary], "traits": [op.traits, op.cost], "syntax": [op.syntax]}
        parts |= {"example": [op.example, op.more_examples]}
        parts |= {"kernel": []} if entries[op.key].runs else {}
        found[op.name] = {name: _digest(*values) for name, values in parts.items()}
    return found


def manifest_text(found: Manifest) -> str:
    rows = (f" {json.dumps(op)}: {json.dumps(parts)}" for op, parts in found.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def describe(before: Manifest, after: Manifest) -> Iterator[str]:
    for op in dict.fromkeys((*after, *before)):
        if op not in before or op not in after:
            pending = op in after and "kernel" not in after[op]
            yield f"{op}: {'added' if op in after else 'removed'}{', with no kernel' * pending}"
            continue
        old, new = before[op], after[op]
        groups = {
            "added": [part for part in new if part not in old],
            "changed": [part for part in new if old.get(part, new[part]) != new[part]],
            "removed": [part for part in old if part not in new],
        }
        if said := [f"{verb} {', '.join(parts)}" for verb, parts in groups.items() if parts]:
            yield f"{op}: {'; '.join(said)}"
