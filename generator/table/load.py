"""Reads the table's YAML files, checks them against the schema, and keeps every key's line."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from ..errors import Origin, Problems, TableError, unknown

SECTIONS = (
    "dialects",
    "hlo",
    "versions",
    "dtypes",
    "sets",
    "enums",
    "structs",
    "builtins",
    "functions",
    "templates",
    "ops",
    "custom_calls",
    "targets",
)
DEEPEST = 32
ROW_DEPTH = 1  # a file holds sections, and a section holds rows


class Mapping(dict[str, Any]):
    """A YAML mapping that knows where it and each of its keys were written."""

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.origin = origin
        self.origins: dict[str, Origin] = {}

    def at(self, key: str) -> Origin:
        return self.origins.get(key, self.origin)

    def put(self, key: str, value: object, origin: Origin) -> None:
        self[key] = value
        self.origins[key] = origin

    def part(self, key: str) -> "Mapping":
        """The mapping under `key`, or an empty one."""
        found = self.get(key)
        return found if isinstance(found, Mapping) else Mapping(self.at(key))


def _scalar(node: Node) -> object:
    text = str(node.value)
    match str(node.tag).rpartition(":")[2]:
        case "null":
            return None
        case "bool":
            return text.lower() == "true"
        case "int" if text.lstrip("+-").isdigit():
            return int(text)
    return text  # floats stay as written, since they only ever become program text


def _convert(node: Node, origin: Origin, depth: int) -> object:
    if depth > DEEPEST:
        raise TableError(origin, f"nesting is past {DEEPEST} levels; does an alias contain itself?")
    if isinstance(node, SequenceNode):
        return [_convert(item, origin, depth + 1) for item in node.value]
    if not isinstance(node, MappingNode):
        return _scalar(node)
    mapping, written = Mapping(origin), set()
    for key_node, value_node in node.value:
        key = str(key_node.value)
        row = key if depth == ROW_DEPTH else origin.row
        here = Origin(origin.file, key_node.start_mark.line + 1, row)
        value = _convert(value_node, here, depth + 1)
        if key == "<<" and isinstance(value, Mapping):
            for name in [name for name in value if name not in written]:
                mapping.put(name, value[name], value.at(name))
            continue
        if key in written:
            raise TableError(
                here, f"`{key}` is repeated; it is also on line {mapping.at(key).line}"
            )
        written.add(key)
        mapping.put(key, value, here)
    return mapping


def _syntax_hint(contents: bytes, line: int) -> str:
    # A mistake often shows only on the line after it.
    nearby = contents.splitlines()[max(line - 2, 0) : line]
    if any(text.lstrip(b" ").startswith(b"\t") for text in nearby):
        return "indent with spaces, not tabs"
    if any("\N{NO-BREAK SPACE}".encode() in text for text in nearby):
        return "there is a no-break space here or just above; type a plain one"
    if any(text.startswith(b"```") for text in nearby):
        return "remove the Markdown fence"
    return "quote text that holds `: ` or starts with a bracket"


def _read(path: Path, name: str) -> Mapping:
    start = Origin(name, 1)
    contents = path.read_bytes()
    try:
        node = YAML(typ="safe").compose(contents)
    except MarkedYAMLError as error:
        where = replace(start, line=error.problem_mark.line + 1)
        hint = _syntax_hint(contents, where.line)
        raise TableError(where, f"not valid YAML: {error.problem} ({hint})") from None
    except YAMLError as error:
        raise TableError(start, f"not valid YAML: {error}") from None
    document = _convert(node, start, 0) if node else None
    if not isinstance(document, Mapping):
        raise TableError(start, "a table file is a mapping that starts with `format: 1`")
    for section in [name for name in SECTIONS if document.get(name, {}) is None]:
        del document[section]  # its last row has been taken out
    return document


def _explain(document: Mapping, error: ValidationError) -> TableError:
    origin, value = document.origin, document
    for step in error.absolute_path:
        origin = value.at(str(step)) if isinstance(value, Mapping) else origin
        value = value[step]  # type: ignore[index]
    if error.validator == "additionalProperties" and isinstance(error.schema, dict):
        known = error.schema["properties"]
        stray = next(key for key in value if key not in known)
        return TableError(value.at(stray), unknown("key", stray, known))
    if error.validator == "enum" and isinstance(error.validator_value, list):
        return TableError(origin, unknown("value", str(value), error.validator_value))
    if error.validator == "const" and list(error.absolute_path) == ["format"]:
        if not isinstance(error.instance, int):
            return TableError(
                origin, "`format` is a whole number without quotes, as in `format: 1`"
            )
        return TableError(origin, f"this generator reads format 1, not {value}; get a newer one")
    if error.validator == "type" and error.validator_value in ("string", ["string", "array"]):
        return TableError(origin, "text is wanted here; put quotes around it")
    if error.validator == "pattern" and "propertyNames" in error.schema_path:
        key = str(error.instance)
        return TableError(value.at(key), f"`{key}` should match {error.validator_value}")
    return TableError(origin, error.message)


def _inline(schema: Any, definitions: dict[str, Any]) -> Any:
    """Resolving references once makes validation several times faster."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inline(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return {key: _inline(value, definitions) for key, value in schema.items()}


def load(folders: Sequence[Path], problems: Problems) -> dict[str, Mapping]:
    """Each section of the table, gathered from the files under spec/ and any further folders."""
    schema = json.loads((folders[0] / "schema.json").read_bytes())
    validator = Draft7Validator(_inline(schema, schema.pop("definitions")))
    sections = {section: Mapping(Origin(folders[0].name, 1)) for section in SECTIONS}
    for folder in folders:
        for path in sorted(folder.rglob("*.yaml")):
            name = path.relative_to(folder.parent).as_posix()
            try:
                document = _read(path, name if folder is folders[0] else f"./{name}")
            except TableError as error:
                problems.errors.append(error)
                problems.fatal = True
            else:
                _gather(document, validator, sections, problems)
    if problems.fatal:
        problems.stop_if_any()
    return sections


def _gather(
    document: Mapping, validator: Draft7Validator, sections: dict[str, Mapping], problems: Problems
) -> None:
    """An op that breaks the schema is left out, so that the others are still checked."""
    errors = list(validator.iter_errors(document))
    problems.errors += [_explain(document, error) for error in errors]
    broken = {tuple(error.absolute_path)[:2] for error in errors}
    for section, rows in sections.items():
        for name, row in document.part(section).items():
            origin = document[section].at(name)
            if section == "sets" and name in rows and origin.file.startswith("./") and not errors:
                row = [*rows[name], *row]  # a further folder adds to the set
            elif name in rows:
                problems.add(origin, f"is already defined at {rows.at(name).place}")
            if not {(section,), (section, name)} & broken:
                rows.put(name, row, origin)
            elif section != "ops":
                problems.fatal = True
