"""Errors in the table, each with its place and, where there is one, the likely fix."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

MOST_CHOICES_LISTED = 16


@dataclass(frozen=True, order=True)
class Origin:
    file: str
    line: int
    row: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def __str__(self) -> str:
        return self.place + (f": {self.row}" if self.row else "")


class TableError(Exception):
    def __init__(self, origin: Origin, message: str) -> None:
        super().__init__(f"{origin}: {message}")
        self.origin = origin


class BadTableError(Exception):
    """Every error that one run found."""

    def __init__(self, errors: Iterable[TableError]) -> None:
        ordered = sorted(errors, key=lambda error: error.origin)
        super().__init__("\n".join(dict.fromkeys(map(str, ordered))))


class Problems:
    """Collects errors, so that one does not hide the next."""

    def __init__(self) -> None:
        self.errors: list[TableError] = []
        self.fatal = False  # what rows refer to is broken, so their errors would mislead

    def add(self, origin: Origin, message: str) -> None:
        self.errors.append(TableError(origin, message))

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except TableError as error:
            self.errors.append(error)

    def stop_if_any(self) -> None:
        if self.errors:
            raise BadTableError(self.errors)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is not known, and what was probably meant."""
    choices = list(known)
    if close := get_close_matches(name, choices, n=1):
        return f"unknown {kind} `{name}`; did you mean `{close[0]}`?"
    fix = f"; choose from {', '.join(choices)}" if 0 < len(choices) <= MOST_CHOICES_LISTED else ""
    return f"unknown {kind} `{name}`{fix}"
