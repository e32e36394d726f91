"""What each version of StableHLO holds, and how a portable artifact stores it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..formulas.sorts import Expr

if TYPE_CHECKING:
    from .model import Attribute, Edits, Enum, Form, Op, Struct


class Opset(NamedTuple):
    """A version of the op set. Patch releases change nothing."""

    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.0"


class Feature(StrEnum):
    """What the runtime has built in, as its thlo_feature."""

    PER_AXIS = auto()
    NONE_TYPE = auto()
    RANGES = auto()
    OTHER_DIALECTS = auto()
    BUFFER = auto()
    FUTURE = auto()
    MESH = auto()


class Blank(StrEnum):
    """What an artifact holds in place of an absent attribute, as thlo_blank."""

    NEVER = auto()
    EMPTY = auto()
    VALUE = auto()
    REPEATED = auto()
    NONE = auto()


@dataclass(frozen=True)
class Release:
    version: Opset
    format: int  # of MLIR's bytecode
    dialects: tuple[str, ...]  # that it lets in beside VHLO
    features: dict[Feature, str]


@dataclass(frozen=True)
class StoredAttribute:
    name: str
    form: "Form"
    port: "Attribute | None"  # None if the op no longer has it
    since: Opset | None  # None if no version stores it
    blank: Blank
    fill: int = 0
    fallback: Expr | None = None  # the default, if the blank is as long as that
    code: int = 0
    kept_with: str = ""
    until: Opset | None = None


@dataclass(frozen=True)
class Gate:
    """Something that an op may do only from some version on."""

    since: Opset
    feature: str
    goes_without: Expr
    text: str
    used_by: "Edits | None"  # edits to the example that need it


@dataclass(frozen=True)
class StoredOp:
    op: "Op"
    since: Opset
    is_vhlo: bool  # otherwise it keeps its own dialect
    revisions: tuple[Opset, ...]  # when its name became NAME_v1, NAME_v2, ...
    attributes: tuple[StoredAttribute, ...]  # by name
    gates: tuple[Gate, ...]


@dataclass(frozen=True)
class StandIn:
    """The op that is written in place of one that no artifact has."""

    op: "Op"
    other: "Op"
    applies: Expr | None
    operands: tuple[int, ...]  # by their places in `op`; empty if they are the same
    call: str  # the target, if `other` is a custom call
    settings: tuple[str, ...]


@dataclass(frozen=True)
class StoredKind:
    """An enum or a struct with a code of its own. With neither, an i32 stored as an enum."""

    code: int
    since: Opset
    enum: "Enum | None" = None
    struct: "Struct | None" = None
    first: int = 0
    cases_since: tuple[Opset, ...] = ()


@dataclass(frozen=True)
class StoredDtype:
    name: str
    code: int
    mlir_code: int
    since: Opset


@dataclass(frozen=True)
class History:
    releases: tuple[Release, ...]  # from the oldest
    ops: tuple[StoredOp, ...]
    stand_ins: tuple[StandIn, ...]
    kinds: tuple[StoredKind, ...]
    dtypes: tuple[StoredDtype, ...]
