"""Adds a row to fill in, and says which kernel to write."""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import Any

from .emit.kernels import entries
from .errors import BadTableError, Problems, unknown
from .project import HOME, Project, regenerate
from .table.kinds import Trait
from .table.load import load
from .table.model import Named

NEW_FILE = "format: 1\n\nops:\n"
PLAIN_ROW = """
  {key}:
    summary: Say what it does, in one sentence.
    cost: memory
    syntax: "$operand @attributes : @signature"
    inputs:
      I1: {{name: operand, type: tensor}}
    outputs:
      O1: {{name: result, type: tensor}}
    example:
      operand: 2xf32 = [1.0, 2.0]
      result: 2xf32 = [1.0, 2.0]
    rules:
      C1:
        rule: type(result) = type(operand)
        broken_by: {{result: 3xf32}}
"""


def _row_like(key: str, template: str, spec: Path) -> str:
    """Starts from the example of an op that the template already serves."""
    sections = load([spec], Problems())
    if template not in sections["templates"]:
        raise SystemExit(unknown("template", template, sections["templates"]))
    siblings = [row for row in sections["ops"].values() if row.get("like") == template]
    plainest: dict[str, Any] = min(siblings, key=len, default={})
    lines = [
        f"\n  {key}:",
        f"    like: {template}",
        "    summary: Say what it does, in one sentence.",
    ]
    lines += [f"    of: [{', '.join(plainest['of'])}]"] if "of" in plainest else []
    if "example" in plainest:
        lines.append("    example:  # put this op's own values here")
        lines += [f"      {name}: {json.dumps(v)}" for name, v in plainest["example"].items()]
    return "\n".join(lines) + "\n"


def _kernel_advice(project: Project, key: str) -> str:
    table, sources = project.read()
    entry = entries(table, sources)[key]
    name = entry.op.identifier
    if Trait.ELEMENTWISE in entry.op.traits and all(not a.required for a in entry.op.attributes):
        parameters = ", ".join(f"T {operand.name}" for operand in entry.op.operands)
        return (
            "In runtime/kernels/scalar/, for each kind of element that it takes, write:\n"
            f"  static inline T SCALAR({name})({parameters})"
        )
    parameters = ", ".join(declaration for declaration, _ in entry.parameters)
    return (
        f"In any file of runtime/kernels/, write:\n  thlo_status thlo_kernel_{name}({parameters})"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev new-op", description=__doc__)
    parser.add_argument("name", help="such as `halve`, or `acme.halve` for another dialect")
    parser.add_argument("--like", metavar="TEMPLATE", help="such as unary or binary")
    parser.add_argument("--root", type=Path, default=HOME, help=argparse.SUPPRESS)
    options = parser.parse_args()
    key = options.name.removeprefix("stablehlo.")
    if not re.fullmatch(r"([a-z][a-z0-9_]*\.)?[a-z_][a-z0-9_]*", key):
        parser.error("a name is lower-case letters, digits and _, after an optional `dialect.`")
    project = Project(options.root, options.root / "generated")
    spec = project.root / "spec"
    path = spec / "ops" / f"{Named(key).identifier}.yaml"
    try:
        if path.exists() or any(op.key == key for op in project.read()[0].ops):
            parser.error(f"the table already has an op or a file called {key}")
        row = _row_like(key, options.like, spec) if options.like else PLAIN_ROW.format(key=key)
        path.write_text(NEW_FILE + row.lstrip("\n"), "utf-8")
        print(f"Fill in {path.relative_to(project.root)}, and then run ./dev generate.")
        regenerate(project).write()
    except BadTableError as error:
        print(error, file=sys.stderr)
        return 1
    print(_kernel_advice(project, key))
    return 0


if __name__ == "__main__":
    sys.exit(main())
