"""The public headers that <tablehlo.h> gathers."""

from pathlib import Path

from ...sources import Sources
from ...table.model import Table

HOME = Path(__file__).resolve().parents[3]


def names(table: Table, sources: Sources) -> dict[str, object]:
    paths = [*HOME.glob("runtime/include/tablehlo/*"), *HOME.glob("templates/include/tablehlo/*")]
    found = {path.name.removesuffix(".j2") for path in paths}
    return {"public_headers": sorted(found)}
