"""Renders a folder of templates on the table as `--json` gives it."""

import traceback
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError

from ..errors import BadTableError, Origin, TableError
from . import c_text, markdown

EACH_OP = "EACH_OP"


def environment(folder: Path) -> Environment:
    made = Environment(  # each filter below escapes for its own language
        loader=FileSystemLoader(folder, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters |= {
        "c_string": c_text.string,
        "c_comment": c_text.comment,
        "c_name": c_text.identifier,
        "markdown": markdown.text,
        "code_span": markdown.code_span,
        "camel": lambda name: "".join(word.capitalize() for word in name.split("_")),
    }
    return made


def _explain(error: Exception, template: Path) -> TableError:
    if isinstance(error, TemplateSyntaxError):
        return TableError(Origin(error.filename or str(template), error.lineno), str(error.message))
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
    file, line = (frames[-1].filename, frames[-1].lineno) if frames else (str(template), 1)
    return TableError(Origin(file, line or 1), f"{type(error).__name__}: {error}")


def render(folder: Path, table: dict[str, Any]) -> dict[str, str]:
    """`PATH.j2` gives `PATH`, once for each op if it holds EACH_OP, and nothing if its name starts
    with `_`. Raises BadTableError with what is wrong with the templates."""
    templates, errors = environment(folder), []
    texts: dict[str, str] = {}
    for name in templates.list_templates(extensions=["j2"]):
        path = name.removesuffix(".j2")
        jobs: dict[str, dict[str, Any]] = {path: {}}
        if EACH_OP in path:
            jobs = {path.replace(EACH_OP, op["identifier"]): {"op": op} for op in table["ops"]}
        elif PurePosixPath(path).name.startswith("_"):
            continue
        try:
            template = templates.get_template(name)
            texts |= {output: template.render(own, table=table) for output, own in jobs.items()}
        except Exception as error:  # a template can raise anything that Python can
            errors.append(_explain(error, folder / name))
    if errors:
        raise BadTableError(errors)
    return texts
