"""Why some evidence cannot be had, from the reasons.toml beside the stored cases."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..errors import Origin, TableError

FILE = "reasons.toml"
FORMAT = 1
SECTIONS = {"same": "mutants", "differs": "cases", "unchecked": "dtypes"}  # and what each lists


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """`*` is the one wildcard, since formulas are full of brackets."""
    return re.compile("|".join(".*".join(map(re.escape, each.split("*"))) for each in patterns))


@dataclass(frozen=True)
class _Entry:
    section: str
    ops: re.Pattern[str]
    subjects: re.Pattern[str]
    why: str


class Reasons:
    def __init__(self, folder: Path) -> None:
        self._entries = _read(folder / FILE) if (folder / FILE).exists() else []

    def why(self, section: str, op: str, subject: str) -> str:
        """`op` is as the table names it; a function is `name()`."""
        for entry in self._entries:
            if (
                entry.section == section
                and entry.ops.fullmatch(op)
                and entry.subjects.fullmatch(subject)
            ):
                return entry.why
        return ""


def _read(path: Path) -> list[_Entry]:
    origin = Origin(str(path), 1)
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise TableError(origin, f"not valid TOML: {error}") from None
    if document.pop("format", None) != FORMAT or document.keys() - SECTIONS.keys():
        raise TableError(origin, f"expected `format = {FORMAT}`, and then {', '.join(SECTIONS)}")
    entries = []
    for section, written in document.items():
        listed = SECTIONS[section]
        for each in written:
            if (
                not isinstance(each, dict)
                or not each.get("why")
                or not all(isinstance(each.get(key), list) for key in ("ops", listed))
            ):
                raise TableError(
                    origin, f"a [[{section}]] needs lists `ops` and `{listed}`, and `why`"
                )
            why = " ".join(each["why"].split())
            entries.append(_Entry(section, _any_of(each["ops"]), _any_of(each[listed]), why))
    return entries
