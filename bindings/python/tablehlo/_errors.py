"""The library's diagnostics as an exception."""

from collections.abc import Callable, Sequence
from ctypes import c_void_p
from dataclasses import dataclass

from ._library import Handle, lib

NO_MEMORY = 8


@dataclass(frozen=True)
class Diagnostic:
    label: str  # "slice_c3", "syntax", "input", ...
    op: str
    message: str
    values: dict[str, str]  # those that break the rule
    line: int  # 0 if it has no place in the text
    column: int
    origin: str  # the file and line of the source that the op was traced from

    def __str__(self) -> str:
        place = f"{self.line}:{self.column}: " if self.line else ""
        notes = [f"{name} = {text}" for name, text in self.values.items()]
        notes += [f"from {self.origin}"] if self.origin else []
        return "\n    ".join([f"{place}error[{self.label}]: {self.message}", *notes])


class Error(Exception):
    """A program was refused, or failed. `label` is that of the first of its `diagnostics`."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = tuple(diagnostics)
        self.label = self.diagnostics[0].label

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def _read(diag: c_void_p, index: int) -> Diagnostic:
    def text(fact: str, *which: int) -> str:
        return str(getattr(lib, f"thlo_diag_{fact}")(diag, index, *which), "utf-8", "replace")

    count = lib.thlo_diag_value_count(diag, index)
    return Diagnostic(
        label=text("label"),
        op=text("op"),
        message=text("message"),
        values={text("value_name", each): text("value_text", each) for each in range(count)},
        line=lib.thlo_diag_line(diag, index),
        column=lib.thlo_diag_column(diag, index),
        origin=text("origin"),
    )


def failure(status: int, diag: c_void_p) -> Exception:
    if status == NO_MEMORY:
        return MemoryError()
    return Error([_read(diag, index) for index in range(lib.thlo_diag_count(diag))])


class Checked:
    """Within `with`, calls a function whose last parameter is a `thlo_diag`, and raises."""

    def __init__(self, context: Handle) -> None:
        self._diag = c_void_p()
        if lib.thlo_diag_new(context, self._diag):
            raise MemoryError

    def __enter__(self) -> "Checked":
        return self

    def __exit__(self, *_: object) -> None:
        lib.thlo_diag_free(self._diag)

    def __call__(self, function: Callable[..., int], *arguments: object) -> None:
        status = function(*arguments, self._diag)
        if status:
            raise failure(status, self._diag)
