"""What each kind of output needs to know of the model, so that its templates decide nothing.

Each module here defines one class, `View`, which a template reaches as `views.<module>`.
"""

import dataclasses
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from ...selection import Selection
from ...sources import Sources
from ...table.model import Table
from ...table.numbers import Numbers


@dataclass(frozen=True, eq=False)
class BaseView:
    """What every view is made from."""

    table: Table
    sources: Sources
    numbers: Numbers
    root: Path  # holds spec/, templates/ and runtime/
    selection: Selection

    @property
    def fields(self) -> dict[str, Any]:
        """For making another view."""
        return {each.name: getattr(self, each.name) for each in dataclasses.fields(BaseView)}


class Views:
    """Makes each view when a template first asks for it."""

    def __init__(self, base: BaseView) -> None:
        self._base = base

    def __getattr__(self, name: str) -> BaseView:
        view: BaseView = import_module(f"{__name__}.{name}").View(**self._base.fields)
        setattr(self, name, view)
        return view
