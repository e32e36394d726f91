"""What one kind of output needs to know of the model, so that its templates decide nothing.

Each module here has `names(table, sources)`, whose result every template can use.
"""

import pkgutil
from importlib import import_module

from ...sources import Sources
from ...table.model import Table


def gather(table: Table, sources: Sources) -> dict[str, object]:
    found: dict[str, object] = {}
    for module in pkgutil.iter_modules(__path__):
        found |= import_module(f"{__name__}.{module.name}").names(table, sources)
    return found
