"""Which rows of `dtypes` the runtime can store and compute in."""

from collections.abc import Mapping

from .kinds import DtypeKind
from .model import Dtype

BYTE = 8
WHOLE_WIDTHS = (8, 16, 32, 64)
MOST_DTYPES = 62  # a set has a bit for each, and two for quantized types


def _integer_flaw(dtype: Dtype) -> str | None:
    if dtype.bits > BYTE and dtype.bits not in WHOLE_WIDTHS:
        return f"an integer has up to 8 bits, or 16, 32 or 64; no kernel can store {dtype.bits}"
    return None


def _float_flaw(dtype: Dtype, lane: Dtype) -> str | None:
    if not dtype.exponent or dtype.exponent + dtype.mantissa > dtype.bits:
        return (
            "a float needs an `exponent`, a `mantissa` and a `bias`, and they must fit its `bits`"
        )
    if lane.name not in ("f32", "f64"):
        return "a float is computed in f32 or f64; say which under `lane`"
    if dtype.exponent > lane.exponent or dtype.mantissa > lane.mantissa:
        return f"{lane.name}, which it is computed in, cannot hold its values; say `lane: f64`"
    return None


def flaw(dtype: Dtype, dtypes: Mapping[str, Dtype]) -> str | None:
    """Why the runtime cannot have this dtype, if it cannot."""
    for key, name in (("lane", dtype.lane), ("part", dtype.part)):
        if name not in dtypes:
            return f"its `{key}` is `{name}`, which is no dtype"
    if list(dtypes).index(dtype.name) >= MOST_DTYPES:
        return f"a table holds at most {MOST_DTYPES} dtypes"
    lane, part = dtypes[dtype.lane], dtypes[dtype.part]
    match dtype.kind:
        case DtypeKind.BOOLEAN:
            return None if dtype.bits == 1 else "a boolean has 1 bit"
        case DtypeKind.FLOAT:
            return _float_flaw(dtype, lane)
        case DtypeKind.COMPLEX:
            is_pair = part.kind is DtypeKind.FLOAT and dtype.bits == 2 * part.bits
            return None if is_pair else "a complex type needs a float `part` of half its bits"
    return _integer_flaw(dtype)
