"""Renders every generated file from the model."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import Environment

from ..selection import Selection
from ..sources import Sources
from ..table.model import Attribute, Form, Region, Table, Value
from ..table.numbers import Numbers
from . import c_text, markdown, user_templates
from .views import BaseView, Views

# A template at templates/PATH.j2 gives generated/PATH. One whose name holds one of these words
# gives a file for each family, op or target, and one whose name starts with `_` only serves others.
FAMILY, EACH_OP, EACH_TARGET = "FAMILY", "EACH_OP", "EACH_TARGET"

# Its templates are written as a user's are, on the model that `--json` gives.
PYTHON = "python"

# Folders that are compiled with flags or dependencies of their own.
BUILT_APART = ("isa", "lapack", "mpi")


def _groups(ports: list[Value] | list[Region]) -> str:
    optional = [port for port in ports if isinstance(port, Value) and port.may_be_absent]
    variadic = sum(1 << port.index for port in ports if port.variadic or port in optional)
    return f"{{{len(ports)}, {variadic:#x}, {str(bool(optional)).lower()}}}"


def _attr_info(form: Form, name: str, holder: Attribute | None = None) -> str:
    struct = holder.form.struct if holder else form.struct
    fields = {
        "name": c_text.string(holder.spelled if holder else name),
        "field": holder and c_text.string(name),
        "form": f"THLO_AS_{form.kind.upper()}",
        "list": form.is_list and "true",
        "enumeration": form.enum and f"&thlo_enum_{form.enum.identifier}",
        "structure": struct and f"&thlo_struct_{struct.identifier}",
    }
    return "{" + ", ".join(f".{key} = {value}" for key, value in fields.items() if value) + "}"


def _environment(templates: Path) -> Environment:
    environment = user_templates.environment(templates)
    environment.filters |= {
        "c_lines": c_text.string_lines,
        "fenced": markdown.fenced,
        "groups": _groups,
        "attr_info": _attr_info,
    }
    return environment


def source_lists(sources: Sources, generated: Iterable[str]) -> dict[str, list[str]]:
    """C files by the layer that they serve, as paths from generated/."""
    lists: dict[str, list[str]] = {}
    written = [file if Path(file).is_absolute() else f"../{file}" for file in sources.files]
    for file in (*written, *sorted(path for path in generated if path.endswith(".c"))):
        folders = PurePosixPath(file.removeprefix("../").removeprefix("runtime/")).parts[:-1]
        key = "_".join([folders[0], *(name for name in folders[1:] if name in BUILT_APART)])
        lists.setdefault("kernels" if Path(file).is_absolute() else key, []).append(file)
    return dict(sorted(lists.items()))


def render(
    table: Table, sources: Sources, numbers: Numbers, templates: Path, selection: Selection
) -> dict[str, str]:
    """The text of each file, by its path under generated/."""
    environment = _environment(templates)
    jobs: dict[str, tuple[str, dict[str, Any]]] = {}
    for template in environment.list_templates(extensions=["j2"]):
        path = template.removesuffix(".j2")
        if path.startswith(f"{PYTHON}/"):
            continue
        if FAMILY in path:
            for family, ops in table.families.items():
                kept = [op for op in ops if op.key in selection.ops]
                jobs[path.replace(FAMILY, family)] = template, {"family": family, "ops": kept}
        elif EACH_OP in path:
            jobs |= {path.replace(EACH_OP, op.key): (template, {"op": op}) for op in table.ops}
        elif EACH_TARGET in path:
            for target in table.targets:
                jobs[path.replace(EACH_TARGET, target.name)] = template, {"target": target}
        elif not PurePosixPath(path).name.startswith("_"):
            jobs[path] = template, {}
    shared = {
        "table": table,
        "numbers": numbers,
        "sources": sources,
        "source_lists": source_lists(sources, jobs),
        "views": Views(BaseView(table, sources, numbers, templates.parent, selection)),
    }
    return {
        path: environment.get_template(template).render(shared, template=template, **own)
        for path, (template, own) in sorted(jobs.items())
    }
